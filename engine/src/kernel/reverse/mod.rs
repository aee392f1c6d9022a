//! The boards that come before a board.
//!
//! A move is a swap or a drop, and then any number of waves. Backward, that is any number of
//! waves put in by a [`WaveBuilder`], and then an [`Unmove`]. Nothing here is random.
//!
//! Frozen: the generator draws from these lists by position, so their order never changes.

mod unmove;
mod wave;

pub use unmove::Unmove;
pub use wave::{Triple, WaveBuilder};
