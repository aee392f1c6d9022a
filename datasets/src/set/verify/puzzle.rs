//! One stored puzzle against the solver.

use std::{fs::File, sync::Arc};

use mayan_engine::{Answer, Puzzle, PuzzleId, text::Reader};
use mayan_generator::Recipe;
use mayan_solver::{Solver, Stopped, Verdict, check};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::files::{Found, RESAVED, Test};
use crate::{
    io::{Cause, Line, text},
    manifest::{Format, Layout},
    set::Problem,
};

/// Far more than a test file has.
const TEST_LIMIT: u64 = 1 << 16;

/// What every puzzle of a set is held to.
pub(super) struct Rules {
    pub(super) format: Format,
    pub(super) layout: Layout,
    pub(super) recipe: Option<Recipe>,
}

/// The outcome for one row or test.
#[derive(Default)]
pub(super) struct Checked {
    pub(super) file: Arc<str>,
    pub(super) line: Option<u64>,
    /// The id and n of the puzzle, if it could be read.
    pub(super) puzzle: Option<(PuzzleId, usize)>,
    /// The text of a row, as it was read.
    pub(super) row: Vec<u8>,
    pub(super) problems: Vec<Problem>,
}

impl Checked {
    fn of(file: Arc<str>) -> Self {
        let empty = Self::default();
        Self { file, ..empty }
    }

    fn fault(&mut self, cause: impl std::fmt::Display) {
        self.problems
            .push(Problem::new(&self.file, self.line, cause));
    }

    fn unreadable(mut self, cause: &Cause) -> Self {
        self.line = cause.line();
        self.fault(cause.detail());
        self
    }
}

impl Rules {
    /// Checks a line of the row file `file`, which is number `split` in the layout.
    pub(super) fn check_row(
        &self,
        (file, split): (Arc<str>, usize),
        line: Result<Line, Cause>,
        solver: &mut Solver,
    ) -> Result<Checked, Stopped> {
        let mut checked = Checked::of(file);
        checked.row = line.as_ref().map_or(Vec::new(), |line| line.bytes.clone());
        let (puzzle, line) = match line.and_then(|line| Ok((line.parse::<Puzzle>()?, line))) {
            Ok(read) => read,
            Err(cause) => return Ok(checked.unreadable(&cause)),
        };
        checked.puzzle = Some((PuzzleId::of(&puzzle), puzzle.steps()));
        checked.line = Some(line.number);
        if let Some(splits) = self.layout.splits()
            && splits.index(puzzle.board()) != split
        {
            let name = splits.name_of(puzzle.board());
            checked.fault(format_args!("the board belongs in the split {name}"));
        }
        if self.check_steps(&puzzle, &mut checked) {
            let figures = solver.figures(&puzzle)?;
            if let Some(Err(violation)) = self.recipe.as_ref().map(|r| r.check(&puzzle, &figures)) {
                checked.fault(violation);
            }
            let answer = solver.answer(&puzzle)?;
            let expected = self.format.row(&puzzle, &answer, &figures, None).text;
            if expected.trim_end().as_bytes() != line.bytes {
                checked.fault(difference(&line.bytes, expected.as_bytes()));
            }
        }
        Ok(checked)
    }

    pub(super) fn check_test(&self, files: &Test, solver: &mut Solver) -> Result<Checked, Stopped> {
        let Test { input, answer } = files;
        let mut checked = Checked::of(input.name.as_str().into());
        let parse = |text: String| Ok((text.parse::<Puzzle>()?, text));
        let (puzzle, text) = match read(input).and_then(parse) {
            Ok(read) => read,
            Err(cause) => return Ok(checked.unreadable(&cause)),
        };
        checked.puzzle = Some((PuzzleId::of(&puzzle), puzzle.steps()));
        if let Err(error) = Reader::strict(text.as_bytes()).single() {
            let problem = Problem::new(&input.name, Some(error.line()), error.cause());
            checked.problems.push(problem);
        } else if input.is_resaved(Sha256::new_with_prefix(&text)) {
            checked.fault(RESAVED);
        }
        if !self.check_steps(&puzzle, &mut checked) {
            return Ok(checked);
        }
        if let Some(recipe) = &self.recipe
            && let Err(violation) = recipe.check(&puzzle, &solver.figures(&puzzle)?)
        {
            checked.fault(violation);
        }
        if let Some(file) = answer
            && let Some(cause) = answer_fault(file, &puzzle, &solver.answer(&puzzle)?)
        {
            checked.problems.push(Problem::new(&file.name, None, cause));
        }
        Ok(checked)
    }

    /// Says whether the puzzle is worth solving: a wrong n could make that take for ever.
    fn check_steps(&self, puzzle: &Puzzle, checked: &mut Checked) -> bool {
        let (wanted, found) = (self.recipe.as_ref().map(Recipe::steps), puzzle.steps());
        let Some(wanted) = wanted.filter(|wanted| !wanted.contains(found)) else {
            return true;
        };
        let cause = format!("the recipe's steps is {wanted}, but the puzzle has {found}");
        checked.fault(cause);
        false
    }
}

/// A test file with its encoding and line ends put right; those are reported for the whole file.
fn read(file: &Found) -> Result<String, Cause> {
    Ok(text::read(File::open(&file.path)?, TEST_LIMIT)?)
}

/// What is wrong with an answer file.
fn answer_fault(file: &Found, puzzle: &Puzzle, expected: &Answer) -> Option<String> {
    let text = match read(file) {
        Ok(text) => text,
        Err(cause) => return Some(cause.detail()),
    };
    if text == expected.to_string() {
        return (file.is_resaved(Sha256::new_with_prefix(text))).then(|| RESAVED.to_owned());
    }
    let judgement = check(puzzle, expected, text.parse());
    Some(match judgement.verdict() {
        Verdict::Exact => "the answer is right, but not in the byte-exact format".to_owned(),
        verdict => format!("wrong answer ({verdict}): {judgement}"),
    })
}

/// How a row differs from the right one.
fn difference(found: &[u8], expected: &[u8]) -> String {
    let fields = |row| serde_json::from_slice::<Map<String, Value>>(row).unwrap_or_default();
    let (mut found, expected) = (fields(found), fields(expected));
    let brief = |value: &Value| value.to_string().chars().take(200).collect::<String>();
    let mut faults = Vec::new();
    for (name, right) in &expected {
        match found.remove(name) {
            None => faults.push(format!("`{name}` is missing")),
            Some(value) if value == *right => {}
            Some(value) => faults.push(format!("`{name}` is {}, not {right}", brief(&value))),
        }
    }
    let extra = found.keys().take(5).map(|name| brief(&name[..].into()));
    faults.extend(extra.map(|name| format!("{name} is no field of a row")));
    if faults.is_empty() {
        return "the values are right, but spacing, order or spelling was changed".to_owned();
    }
    faults.join("; ")
}
