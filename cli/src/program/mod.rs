//! Running users' programs.

pub mod limits;
