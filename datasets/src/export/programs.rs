//! The C++ programs that go into packages. Each asset compiles as it stands, and a package's copy
//! differs only in the values of some constants.

use std::fmt::Display;

use super::Task;
use crate::contest::Io;

const SOLUTION: &str = include_str!("assets/solution.cpp");
const VALIDATOR: &str = include_str!("assets/validator.cpp");

pub(super) fn solution(task: &Task) -> String {
    with_constant(SOLUTION, "kFileIo", task.io() == Io::File)
}

/// Whether `source` is one of these programs, with any values for its constants.
pub(super) fn is_ours(source: &str) -> bool {
    let code = |text| str::lines(text).filter(|line| !line.starts_with("constexpr "));
    [SOLUTION, VALIDATOR]
        .iter()
        .any(|ours| code(ours).eq(code(source)))
}

/// The validator, with the exit codes that the judge wants for a `valid` and an `invalid` input.
pub(super) fn validator(task: &Task, valid: u8, invalid: u8) -> String {
    let source = with_constant(VALIDATOR, "kMaxSteps", task.max_steps());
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
