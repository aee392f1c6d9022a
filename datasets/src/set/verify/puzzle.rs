//! One stored puzzle against the solver.

use std::{fs::File, io::Read, sync::Arc};

use mayan_engine::{
    Puzzle,
    text::{self, Reader},
};
use mayan_generator::Recipe;
use mayan_solver::{Solver, Stopped, Verdict, check};
use serde_json::{Map, Value};

use super::files::{Found, RESAVED};
use crate::{
    input::{Cause, PuzzleId, lines::Line},
    set::{Layout, Problem, row::Record},
};

/// Far more than a test file has.
const TEST_LIMIT: u64 = 1 << 16;

/// What every puzzle of a set is held to.
pub(super) struct Rules {
    pub(super) layout: Layout,
    pub(super) recipe: Option<Recipe>,
}

/// The outcome for one row or test.
pub(super) struct Checked {
    pub(super) file: Arc<str>,
    pub(super) line: Option<u64>,
    /// The id and n of the puzzle, if it could be read.
    pub(super) puzzle: Option<(PuzzleId, usize)>,
    /// The length of a row with its LF.
    pub(super) bytes: u64,
    pub(super) problems: Vec<Problem>,
}

impl Checked {
    fn new(file: Arc<str>, line: Option<u64>) -> Self {
        Self {
            file,
            line,
            puzzle: None,
            bytes: 0,
            problems: Vec::new(),
        }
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
        let mut checked = Checked::new(file, None);
        checked.bytes = line.as_ref().map_or(0, |line| line.bytes.len() as u64 + 1);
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
            let expected = Record::new(&puzzle, &solver.answer(&puzzle)?, Some(&figures)).text;
            if expected.trim_ascii_end() != line.bytes {
                checked.fault(difference(&line.bytes, &expected));
            }
        }
        Ok(checked)
    }

    pub(super) fn check_test(
        &self,
        input: &Found,
        answer: Option<&Found>,
        solver: &mut Solver,
    ) -> Result<Checked, Stopped> {
        let mut checked = Checked::new(input.name.as_str().into(), None);
        let parse = |text: Vec<u8>| Ok((Reader::new(&text[..]).single()?, text));
        let (puzzle, text) = match read(input).and_then(parse) {
            Ok(read) => read,
            Err(cause) => return Ok(checked.unreadable(&cause)),
        };
        checked.puzzle = Some((PuzzleId::of(&puzzle), puzzle.steps()));
        if let Err(error) = Reader::strict(&text[..]).single() {
            let problem = Problem::new(&input.name, Some(error.line()), error.cause());
            checked.problems.push(problem);
        } else if input.is_resaved(text.len() as u64) {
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
        if let Some(file) = answer {
            let expected = solver.answer(&puzzle)?;
            let cause = match read(file) {
                Ok(text) if text == expected.to_string().as_bytes() => {
                    if !file.is_resaved(text.len() as u64) {
                        return Ok(checked);
                    }
                    RESAVED.to_owned()
                }
                Ok(text) => match check(&puzzle, &expected, text::read_answer(&text[..])) {
                    judgement if judgement.verdict() == Verdict::Exact => {
                        "the answer is right, but not in the byte-exact format".to_owned()
                    }
                    wrong => format!("wrong answer ({}): {wrong}", wrong.verdict()),
                },
                Err(cause) => cause.detail(),
            };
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
        checked.fault(format_args!(
            "the recipe's steps is {wanted}, but the puzzle has {found}"
        ));
        false
    }
}

/// A test file with its encoding and line ends put right; those are reported for the whole file.
fn read(file: &Found) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    text::decode(File::open(&file.path)?.take(TEST_LIMIT)).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").into())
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
