//! One file for each judge, each filling in a [`Draft`].

mod dmoj;
mod domjudge;
mod fps;
mod hydro;
mod kattis;
mod kattis_2025;
mod lemon;
mod luogu;
mod polygon;
mod syzoj;
mod uoj;
mod uuid;

use std::{collections::BTreeMap, path::Path};

use super::{
    ExportError, Judge, Language, Package, Solution, Task,
    footprint::{Footprint, named_tests, numbered_tests},
    programs, solution_cost,
    statement::{Edition, Statement},
};
use crate::{Remedy, contest::Io, set::Run};

type Outcome<T = ()> = Result<T, ExportError>;

/// The files of any judge's earlier package in the folder `root`.
pub(super) fn earlier_files(root: &Path) -> Vec<String> {
    let footprint = |judge| match judge {
        Judge::Luogu => Some(luogu::FOOTPRINT),
        Judge::Lemon => Some(lemon::FOOTPRINT),
        Judge::Hydro => Some(hydro::FOOTPRINT),
        Judge::Kattis => Some(kattis::FOOTPRINT),
        Judge::Domjudge => Some(domjudge::FOOTPRINT),
        Judge::Uoj => Some(uoj::FOOTPRINT),
        Judge::Syzoj => Some(syzoj::FOOTPRINT),
        Judge::Dmoj => Some(dmoj::FOOTPRINT),
        Judge::Fps => None,
        Judge::Kattis2025 => Some(kattis_2025::FOOTPRINT),
        Judge::Polygon => Some(polygon::FOOTPRINT),
    };
    let footprints = Judge::ALL.iter().copied().filter_map(footprint);
    footprints.flat_map(|it| it.files(root)).collect()
}

pub(super) fn package(task: &Task, judge: Judge, run: &mut Run) -> Outcome<Package> {
    let build = match judge {
        Judge::Luogu => luogu::build,
        Judge::Lemon => lemon::build,
        Judge::Hydro => hydro::build,
        Judge::Kattis => kattis::build,
        Judge::Domjudge => domjudge::build,
        Judge::Uoj => uoj::build,
        Judge::Syzoj => syzoj::build,
        Judge::Dmoj => dmoj::build,
        Judge::Fps => fps::build,
        Judge::Kattis2025 => kattis_2025::build,
        Judge::Polygon => polygon::build,
    };
    let package = Package {
        judge,
        files: BTreeMap::new(),
        solution: Solution::NoPlace,
        steps: Vec::new(),
    };
    let mut draft = Draft { task, run, package };
    build(task, &mut draft)?;
    Ok(draft.package)
}

/// A package in the making.
struct Draft<'a, 'r> {
    task: &'a Task,
    run: &'a mut Run<'r>,
    package: Package,
}

impl Draft<'_, '_> {
    fn file(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.package.files.insert(path.into(), text.into());
    }

    /// A file of these lines.
    fn lines(&mut self, path: impl Into<String>, lines: &[String]) {
        self.file(path, lines.join("\n") + "\n");
    }

    /// Adds the tests as `mayan1.in`, `mayan1.out` and so on, after `prefix`.
    fn tests(&mut self, prefix: &str) {
        for test in &self.task.tests {
            self.file(format!("{prefix}{}", test.input_name()), test.input());
            self.file(format!("{prefix}{}", test.output_name()), test.output());
        }
    }

    /// Our solution, to go into the file at `path`, if it passes within the limits.
    fn solution_for(&mut self, path: &str) -> Outcome<Option<String>> {
        let too_hard = solution_cost::first_too_hard(self.task, self.run)?;
        self.package.solution =
            too_hard.map_or_else(|| Solution::Included(path.to_owned()), Solution::TooSlow);
        Ok(too_hard.is_none().then(|| programs::solution(self.task)))
    }

    /// Adds our solution if it passes within the limits, and tells whether it does.
    fn solution(&mut self, path: &str) -> Outcome<bool> {
        let Some(source) = self.solution_for(path)? else {
            self.step(format!(
                "If an earlier export left {path} there, remove it."
            ));
            return Ok(false);
        };
        self.file(path, source);
        Ok(true)
    }

    /// Like [`solution`](Self::solution), for a judge that builds it without `-O2`.
    fn self_optimizing_solution(&mut self, path: &str) -> Outcome {
        self.solution(path)?;
        if let Some(source) = self.package.files.get_mut(path) {
            source.insert_str(0, programs::OPTIMIZE);
        }
        Ok(())
    }

    fn statement(&self, language: Language) -> Statement {
        Statement::new(self.task, language, Edition::Usual)
    }

    fn step(&mut self, step: impl Into<String>) {
        self.package.steps.push(step.into());
    }

    fn ask_for_statement(&mut self) {
        self.step("Paste the statement, which `mayan statement` prints, into the web form.");
    }

    fn ask_for_limits(&mut self) {
        let (seconds, megabytes) = (self.task.seconds(), self.task.megabytes());
        self.step(format!(
            "Set the limits to {seconds} s and {megabytes} MB in the web form."
        ));
    }

    /// For judges that call a program accepted when it has 100 points.
    fn ask_for_full_score_of_100(&mut self) {
        let total = self.task.points();
        if total != 100 {
            self.step(format!(
                "Check the scores: they add up to {total}, and this judge expects 100."
            ));
        }
    }

    fn refuse<T>(&self, reason: impl Into<String>, remedy: Remedy) -> Outcome<T> {
        let (judge, reason) = (self.package.judge, reason.into());
        Err(ExportError::Refused {
            judge,
            reason,
            remedy,
        })
    }

    fn require_standard_io(&self) -> Outcome {
        if self.task.io() == Io::File {
            return self.refuse("it has no file I/O", Remedy::StandardIo);
        }
        Ok(())
    }
}

/// `text` as a string of YAML, which reads those of JSON.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
