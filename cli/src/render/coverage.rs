//! The matrix of the flaws that tests catch.

use std::io::{self, Write};

use mayan_datasets::contest::coverage::{Caught, Coverage};
use mayan_solver::flaws::{Flaw, Variant};

use super::{Field, Format, Rows};
use crate::{
    output::{BAD, GOOD},
    suite::Suite,
};

const LEGEND: &str = "\
x  the test catches every variant of the flaw    +  some variants    .  none    ?  too deep to tell
tests: how many catch the variant that is caught least";

/// Writes a row for each flaw or, if `by_variant`, for each variant.
pub fn print(
    coverage: &Coverage,
    suite: &Suite,
    format: Format,
    by_variant: bool,
) -> io::Result<()> {
    let is_table = format == Format::Table;
    let tests = if is_table { suite.columns() } else { &[] };
    let mut names = vec!["flaw", "caught", "tests"];
    names.extend(tests.iter().map(String::as_str));
    names.extend((!is_table).then_some("caught_by"));
    names.extend(by_variant.then_some("description"));
    let mut rows = Rows::new(format, names);

    let mut write = |name: String, variants: &[&Variant]| {
        let caught = match coverage.by_all(variants) {
            Caught::All => Field::text("yes").styled(GOOD),
            Caught::Some => Field::text("partly").styled(BAD),
            Caught::Unknown => Field::text("unknown"),
            Caught::None => Field::text("no").styled(BAD),
        };
        let fewest = Field::number(coverage.fewest_tests(variants));
        let mut row = vec![Field::text(name), caught, fewest];
        let by_test = (0..).map(|test| coverage.by_test(test, variants));
        if is_table {
            row.extend(by_test.take(tests.len()).map(mark));
        } else {
            let pairs = suite.names.iter().zip(by_test);
            let catching = pairs.filter(|(_, it)| matches!(it, Caught::All | Caught::Some));
            let catching: Vec<_> = catching.map(|(name, _)| name).collect();
            row.push(Field::json(&catching)?);
        }
        row.extend(by_variant.then(|| Field::text(variants[0].description())));
        rows.write(row)
    };
    for flaw in Flaw::ALL {
        if by_variant {
            (flaw.variants()).try_for_each(|variant| write(variant.to_string(), &[variant]))?;
        } else {
            write(flaw.to_string(), &flaw.variants().collect::<Vec<_>>())?;
        }
    }
    let mut out = rows.finish()?;
    if is_table {
        let known = Flaw::ALL.len();
        let caught = known - coverage.short_of(|_| 1).len();
        let total = format!("{caught} of {known} known flaws are caught in every variant.");
        writeln!(out, "\n{LEGEND}\n\n{total}")?;
    }
    out.flush()
}

fn mark(caught: Caught) -> Field {
    Field::text(match caught {
        Caught::All => 'x',
        Caught::Some => '+',
        Caught::Unknown => '?',
        Caught::None => '.',
    })
}
