//! The C++ programs that go into packages. Each asset compiles as it stands, and a package's copy
//! differs only in the values of some constants, and in a first line that turns optimization on.

use std::fmt::Display;

use super::Task;
use crate::contest::Io;

const SOLUTION: &str = include_str!("assets/solution.cpp");
const VALIDATOR: &str = include_str!("assets/validator.cpp");
pub(super) const ANSWER_VALIDATOR: &str = include_str!("assets/answer_validator.cpp");
pub(super) const CHECKER: &str = include_str!("assets/checker.cpp");

/// Goes above the solution for a judge that builds without `-O2`. GCC inlines nothing there unless
/// it is told to, and with both options the solution is as fast as with `-O2`.
pub(super) const OPTIMIZE: &str = "#pragma GCC optimize(\"O2\", \"inline\")\n";

pub(super) fn solution(task: &Task) -> String {
    with_constant(SOLUTION, "kFileIo", task.io() == Io::File)
}

/// Whether `source` is one of these programs, with any values for its constants.
pub(super) fn is_ours(source: &str) -> bool {
    let source = source.strip_prefix(OPTIMIZE).unwrap_or(source);
    let code = |text| str::lines(text).filter(|line| !line.starts_with("constexpr "));
    [SOLUTION, VALIDATOR, ANSWER_VALIDATOR, CHECKER]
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
