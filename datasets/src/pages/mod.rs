//! Pictures and pages: a solution frame by frame, SVG, the report and the game. Not a stable API.

mod analysis;
mod frame;
mod game;
pub mod palette;
mod recognize;
mod report;
mod summary;
mod svg;
mod templates;
mod web;

pub use analysis::{Analysis, Column};
pub use frame::{Frame, Playback};
pub use game::Game;
pub use recognize::is_ours;
pub use report::Report;
pub use summary::Summary;
pub use svg::Picture;
