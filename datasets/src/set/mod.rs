//! Sets: folders of puzzles with a manifest.
//!
//! A [`Job`] generates a set, [`merge`] joins its shards, and a [`Selection`] makes one from
//! existing puzzles. Each appears at its [`Destination`] whole, or not at all. A [`Set`] reads and
//! verifies one.
//!
//! ```
//! use mayan_datasets::set::{Destination, Job, Layout, Run, Set};
//! use mayan_generator::{Algorithm, Recipe, Seed};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("puzzles");
//! let recipe = Recipe::builder().steps(3..=5).build()?;
//! let job = Job::new(Seed::new("demo"), recipe, 30).with_algorithm(Algorithm::V2);
//! let layout = Layout::JsonlSplits("train=90,test=10".parse()?);
//! job.write(&layout, &Destination::new(&path), &mut Run::new())?;
//!
//! let set = Set::open(&path)?;
//! assert_eq!(set.tests().count(), 30);
//! assert_eq!(set.verify(&mut Run::new(), |problem| eprintln!("{problem}"))?, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assembly;
mod contents;
mod destination;
mod error;
mod format;
mod format1;
mod format2;
mod generate;
mod inspect;
mod line_file;
mod open;
mod record;
mod run;
mod select;
mod stage;
mod verify;
mod writer;

pub(crate) use assembly::Assembly;
pub use destination::Destination;
pub use error::{Problem, SetError};
pub use format1::Row;
pub(crate) use format2::quote as shell_word;
pub(crate) use generate::GeneratedSetWriter;
pub use generate::merge;
#[doc(hidden)]
pub use generate::mismatched_shards;
pub(crate) use line_file::Mode;
pub use mayan_solver::Figure;
pub use open::Set;
pub(crate) use record::Record;
pub use run::{Notice, Run};
pub use select::Selection;
pub(crate) use writer::SetWriter;

pub use crate::manifest::{Job, Layout, Manifest, Origin, Splits, SplitsError};
// These were released under this path.
#[doc(no_inline)]
pub use crate::score::{Attempts, Sample, Scored, Scorer, Tally};
