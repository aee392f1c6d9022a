//! The rules read literally, on arrays, sharing no game logic with the kernel. Tests compare the
//! engine and the solver with them. Not a stable API.

mod board;
mod players;
mod search;

pub use board::ArrayBoard;
pub use players::Player;
pub use search::{Reference, Solutions};
