//! Finding, building and running users' programs. This is no sandbox: it only measures them, and
//! sees to it that they end.

mod build;
mod class;
mod command_line;
mod io_hint;
mod language;
mod limits;
mod run;
mod trial;

pub use build::{Build, Builder};
pub use class::{NameEncoding, Student};
pub use command_line::CommandLine;
pub use io_hint::IoHint;
pub use limits::{IoMode, MEGABYTE, TestLimits};
pub use run::{Usage, launch_if_asked, supervised};
pub use trial::{Outcome, Program, Trial, diagnose};
