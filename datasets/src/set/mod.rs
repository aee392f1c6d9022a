//! Sets: folders of puzzles with a manifest.
//!
//! A [`Job`] generates a set, [`merge`] joins its shards, and a [`Selection`] makes one from
//! existing puzzles. Each appears at its [`Destination`] whole, or not at all. A [`Set`] reads and
//! verifies one, and [`Scorer`] replays attempts at its puzzles.
//!
//! ```
//! use mayan_datasets::set::{Destination, Job, Layout, Run, Set};
//! use mayan_generator::{Recipe, Seed};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("puzzles");
//! let job = Job::new(Seed::new("demo"), Recipe::builder().steps(3..=5).build()?, 30);
//! let layout = Layout::JsonlSplits("train=90,test=10".parse()?);
//! job.write(&layout, &Destination::new(&path), &mut Run::new())?;
//!
//! let set = Set::open(&path)?;
//! assert_eq!(set.tests().count(), 30);
//! assert_eq!(set.verify(&mut Run::new(), |problem| eprintln!("{problem}"))?, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assembly;
mod card;
mod error;
mod generate;
mod inspect;
mod layout;
mod listing;
mod manifest;
mod open;
mod output;
mod row;
mod run;
mod score;
mod select;
mod splits;
mod stage;
mod verify;
mod writer;

pub use error::{Problem, SetError};
pub use generate::{Job, merge};
pub use layout::Layout;
pub(crate) use listing::{Listing, MANIFEST, ManifestError};
pub use manifest::{Manifest, Origin};
pub use mayan_solver::Figure;
pub use open::Set;
pub use row::Row;
pub use run::{Notice, Run};
pub use score::{Attempts, Sample, Scored, Scorer, Tally};
pub use select::Selection;
pub use splits::{Splits, SplitsError};
pub use stage::Destination;
pub(crate) use writer::Writer;
