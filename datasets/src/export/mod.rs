//! Statements, and packages for online judges.
//!
//! A [`Task`] is a [set](crate::set) with its limits and scoring. It gives a statement, and a
//! [`Package`] for each [`Judge`]. Neither holds the set's seed or manifest, which would give the
//! tests away.
//!
//! ```no_run
//! use mayan_datasets::{
//!     export::{Judge, Task},
//!     set::{Run, Set},
//! };
//!
//! let task = Task::new(&Set::open("round1")?)?.with_author("The chess club")?;
//! println!("{}", task.statement());
//!
//! let package = task.package(Judge::Hydro, &mut Run::new())?;
//! package.write("round1.zip")?;
//! for step in package.steps() {
//!     println!("{step}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod destination;
mod error;
mod footprint;
mod group;
mod judges;
mod names;
mod package;
mod programs;
mod samples;
mod scheme;
mod solution_cost;
mod statement;
mod task;
mod test;

pub use error::ExportError;
pub use names::Judge;
pub use package::{Package, Solution};
pub use task::Task;

pub use crate::language::{Language, UnknownName};
