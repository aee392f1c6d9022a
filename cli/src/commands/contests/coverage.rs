//! Which known flaws a set of tests catches.

use std::io::{self, Write};

use mayan_solver::{
    Pool, Stopped,
    flaws::{Explanation, Flaw, Variant},
};

use super::suite::Suite;
use crate::{
    output::{BAD, GOOD},
    progress::Progress,
    render::rows::{Field, Format, Rows},
};

const LEGEND: &str = "\
x  the test catches every variant of the flaw    +  some variants    .  none    ?  too deep to tell
tests: how many catch the variant that is caught least";

pub struct Coverage<'a> {
    suite: &'a Suite,
    /// For each test, whether it catches each of [`Variant::ALL`], if that can be told.
    catches: Vec<Vec<Option<bool>>>,
}

/// A flaw, or one variant of it.
struct Line {
    name: String,
    /// Places in [`Variant::ALL`].
    variants: Vec<usize>,
}

impl Line {
    fn of_flaw(flaw: Flaw) -> Self {
        let places = 0..Variant::ALL.len();
        Self {
            name: flaw.to_string(),
            variants: places
                .filter(|&place| Variant::ALL[place].flaw() == flaw)
                .collect(),
        }
    }

    fn split(self) -> impl Iterator<Item = Self> {
        self.variants.into_iter().map(|place| Self {
            name: Variant::ALL[place].to_string(),
            variants: vec![place],
        })
    }
}

impl<'a> Coverage<'a> {
    pub fn new(suite: &'a Suite, pool: &Pool) -> Result<Self, Stopped> {
        let progress = Progress::new("tests", Some(suite.tests.len() as u64));
        let catches = pool.map(
            suite.tests.clone().into_iter(),
            |solver, (puzzle, answer)| {
                let variants = Variant::ALL.iter();
                variants
                    .map(|variant| variant.is_caught(solver, &puzzle, &answer))
                    .collect()
            },
        );
        let catches = catches
            .inspect(|_| progress.inc())
            .collect::<Result<_, _>>()?;
        Ok(Self { suite, catches })
    }

    /// The flaws that have a variant which fewer than `wanted` tests are known to catch.
    pub fn short_of(&self, wanted: impl Fn(Flaw) -> usize) -> Vec<Flaw> {
        let flaws = Flaw::ALL.iter().copied();
        flaws
            .filter(|&flaw| self.depth(&Line::of_flaw(flaw)) < wanted(flaw))
            .collect()
    }

    /// Writes a row for each flaw, or for each of their `variants`.
    pub fn print(&self, format: Format, variants: bool) -> io::Result<()> {
        let flaws = Flaw::ALL.iter().copied().map(Line::of_flaw);
        let lines: Vec<_> = if variants {
            flaws.flat_map(Line::split).collect()
        } else {
            flaws.collect()
        };
        let tests = if format == Format::Table {
            self.suite.columns()
        } else {
            &[]
        };
        let names = ["flaw", "caught", "tests"].into_iter();
        let names = names.chain(tests.iter().map(String::as_str));
        let names = names.chain((format != Format::Table).then_some("caught_by"));
        let mut rows = Rows::new(format, names.chain(variants.then_some("description")));
        for line in &lines {
            let mut row = vec![
                Field::text(&line.name),
                self.summary(line),
                Field::number(self.depth(line)),
            ];
            row.extend((0..tests.len()).map(|test| Field::text(self.mark(line, test))));
            if format != Format::Table {
                let names = self.suite.names.iter().enumerate();
                let catching =
                    names.filter(|&(test, _)| matches!(self.mark(line, test), 'x' | '+'));
                row.push(Field::json(
                    &catching.map(|(_, name)| name).collect::<Vec<_>>(),
                )?);
            }
            row.extend(variants.then(|| Field::text(Variant::ALL[line.variants[0]].description())));
            rows.write(row)?;
        }
        let mut out = rows.finish()?;
        if format == Format::Table {
            let known = Flaw::ALL.len();
            let caught = known - self.short_of(|_| 1).len();
            writeln!(
                out,
                "\n{LEGEND}\n\n{caught} of {known} known flaws are caught in every variant."
            )?;
        }
        out.flush()
    }

    fn count(&self, variant: usize, state: Option<bool>) -> usize {
        self.catches
            .iter()
            .filter(|test| test[variant] == state)
            .count()
    }

    /// How many tests catch the variant of `line` that is caught least.
    fn depth(&self, line: &Line) -> usize {
        let counts = line
            .variants
            .iter()
            .map(|&variant| self.count(variant, Some(true)));
        counts.min().unwrap_or(0)
    }

    fn summary(&self, line: &Line) -> Field {
        let any = |state| {
            line.variants
                .iter()
                .any(|&variant| self.count(variant, state) > 0)
        };
        match self.depth(line) {
            1.. => Field::text("yes").styled(GOOD),
            0 if any(Some(true)) => Field::text("partly").styled(BAD),
            0 if any(None) => Field::text("unknown"),
            0 => Field::text("no").styled(BAD),
        }
    }

    fn mark(&self, line: &Line, test: usize) -> char {
        let mut states = line
            .variants
            .iter()
            .map(|&variant| self.catches[test][variant]);
        match states.clone().filter(|&state| state == Some(true)).count() {
            0 if states.any(|state| state.is_none()) => '?',
            0 => '.',
            caught if caught == line.variants.len() => 'x',
            _ => '+',
        }
    }
}

/// The sets of flaws that explain a program equally well, in words.
pub fn alternatives(explanations: &[Explanation]) -> String {
    let sets = explanations.iter().map(|variants| {
        let names: Vec<_> = variants
            .iter()
            .map(|variant| variant.flaw().name())
            .collect();
        names.join(" + ")
    });
    sets.collect::<Vec<_>>().join(" or ")
}
