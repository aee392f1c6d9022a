//! Running users' programs. This is no sandbox: it only sees to it that they end.

mod command_line;
mod orphans;
mod process;
mod submissions;
mod trial;

pub use command_line::CommandLine;
pub use process::supervised;
pub use submissions::{Build, Submission};
pub use trial::{Outcome, Trial, behaves_like};
