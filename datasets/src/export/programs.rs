//! The C++ programs that go into packages. Each asset compiles as it stands, and a package's copy
//! differs only in the values of some constants.

use std::fmt::Display;

use super::Task;
use crate::contest::Io;

pub(super) fn solution(task: &Task) -> String {
    let source = include_str!("assets/solution.cpp");
    with_constant(source, "kFileIo", task.io() == Io::File)
}

/// Whether `source` is our solution, by its first line, which never changes.
pub(super) fn is_solution(source: &str) -> bool {
    source.lines().next() == include_str!("assets/solution.cpp").lines().next()
}

/// The validator, with the exit codes that the judge wants for a `valid` and an `invalid` input.
pub(super) fn validator(task: &Task, valid: u8, invalid: u8) -> String {
    let source = include_str!("assets/validator.cpp");
    let source = with_constant(source, "kMaxSteps", task.max_steps());
    let source = with_constant(&source, "kExitValid", valid);
    with_constant(&source, "kExitInvalid", invalid)
}

fn with_constant(source: &str, name: &str, value: impl Display) -> String {
    let (before, rest) = source
        .split_once(&format!(" {name} = "))
        .expect("the asset defines the constant");
    let after = rest.trim_start_matches(|c| c != ';');
    format!("{before} {name} = {value}{after}")
}
