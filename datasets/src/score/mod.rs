//! Posing puzzles to models, and scoring what comes back.
//!
//! [`prompt`] poses a puzzle, and [`Sample::of_reply`] judges a reply by its [`final_answer`]. A
//! [`Scorer`] does that for a file of [`Attempts`], and a [`Summary`] has the rates.

mod attempts;
mod comparison;
mod fields;
mod keys;
mod prompt;
mod reply;
mod scored;
mod scorer;
mod split;
mod summary;
mod tally;

pub use attempts::Attempts;
pub use comparison::Comparison;
pub use fields::Fields;
pub use prompt::prompt;
pub use reply::final_answer;
pub use scored::{Sample, Scored};
pub use scorer::{Scorer, id_of};
pub use split::in_split;
pub use summary::{Group, Summary};
pub use tally::Tally;

pub use crate::language::Language;
