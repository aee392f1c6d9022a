//! The `mayan` command.

fn main() {}
