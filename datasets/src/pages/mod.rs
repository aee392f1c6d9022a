//! Pictures and pages: a solution frame by frame, SVG, and the report. Not a stable API.

mod analysis;
mod frame;
pub mod palette;
mod recognize;
mod report;
mod summary;
mod svg;
mod templates;

pub use analysis::{Analysis, Column};
pub use frame::{Frame, Playback};
pub use recognize::is_ours;
pub use report::Report;
pub use summary::Summary;
pub use svg::Picture;
