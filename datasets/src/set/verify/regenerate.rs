//! A set against what its seed makes.

use std::collections::HashMap;

use mayan_generator::Checkpoint;

use super::Findings;
use crate::set::{
    MANIFEST, Origin, Problem, Run, Set, SetError, assembly::Assembly, generate::Press,
    output::Mode,
};

const DIFFERS: &str = "this is not what the seed makes";

pub(super) fn compare(set: &Set, run: &mut Run, findings: &mut Findings) -> Result<(), SetError> {
    let manifest = set.manifest();
    let assembly = rebuild(set, run)?;
    let rows = assembly.rows.iter();
    let lines: HashMap<_, _> = rows
        .map(|f| (f.name().to_owned(), f.first_difference()))
        .collect();
    let rebuilt = assembly.finish(manifest.origin().clone())?;

    for file in &rebuilt.files {
        run.pool.control().check()?;
        if set.inspect(file).is_some_and(|flaw| !flaw.is_harmless()) {
            let line = lines.get(&file.path).copied().flatten();
            findings.push(Problem::new(&file.path, line, DIFFERS));
        }
    }
    if findings.count == 0
        && (rebuilt.puzzles(), rebuilt.files.len()) != (manifest.puzzles(), manifest.files.len())
    {
        findings.file(MANIFEST, DIFFERS);
    }
    Ok(())
}

fn rebuild(set: &Set, run: &mut Run) -> Result<Assembly, SetError> {
    let layout = set.manifest().layout();
    match set.manifest().origin() {
        Origin::Generated(job) => {
            let mut press = Press::new(set.path(), set.path(), layout, Mode::Compare);
            press.fill(job, layout, Checkpoint::new(), run)?;
            press.close(job)
        }
        Origin::Selected { .. } | Origin::Contest(_) => Err(SetError::Request(format!(
            "{} was selected from other puzzles, and can't be rebuilt from a seed",
            set.path().display()
        ))),
    }
}
