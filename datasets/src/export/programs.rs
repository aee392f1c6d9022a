//! The C++ programs that go into packages. Each asset compiles as it stands, and a package's copy
//! differs only in the values of some constants.

use std::fmt::Display;

use super::Task;
use crate::contest::Io;

/// The exit codes with which a judge wants its validator to accept and to reject.
#[derive(Clone, Copy)]
pub(super) struct ExitCodes {
    pub(super) valid: u8,
    pub(super) invalid: u8,
}

pub(super) fn solution(task: &Task) -> String {
    let source = include_str!("assets/solution.cpp");
    with_constant(source, "kFileIo", task.io() == Io::File)
}

pub(super) fn validator(task: &Task, codes: ExitCodes) -> String {
    let source = include_str!("assets/validator.cpp");
    let source = with_constant(source, "kMaxSteps", task.max_steps());
    let source = with_constant(&source, "kExitValid", codes.valid);
    with_constant(&source, "kExitInvalid", codes.invalid)
}

fn with_constant(source: &str, name: &str, value: impl Display) -> String {
    let (before, rest) = source
        .split_once(&format!(" {name} = "))
        .expect("the asset defines the constant");
    let after = rest.trim_start_matches(|c| c != ';');
    format!("{before} {name} = {value}{after}")
}
