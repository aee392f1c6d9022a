//! The boards that come before a board.
//!
//! A move is a swap or a drop, and then any number of waves. Backward, that is any number of
//! [`Wave`]s put in, and then an [`Unmove`]. Nothing here is random.

#[cfg(test)]
mod tests;
mod unmove;
mod wave;

pub(crate) use unmove::Unmove;
pub(crate) use wave::{Triple, Wave};
