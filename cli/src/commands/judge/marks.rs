//! How one program did.

use mayan_solver::flaws::Diagnosis;

use crate::{
    program::{Student, Trial, Usage, diagnose},
    suite::Suite,
};

pub struct Marks {
    pub name: String,
    /// The path of the student's source. It is empty for a command.
    pub source: String,
    /// Why that source was judged, if there was any doubt.
    source_note: Option<String>,
    pub trials: Vec<Trial>,
    pub diagnosis: Diagnosis,
}

impl Marks {
    pub fn new(name: String, trials: Vec<Trial>) -> Self {
        Self {
            name,
            source: String::new(),
            source_note: None,
            diagnosis: diagnose(&trials),
            trials,
        }
    }

    pub fn of_student(student: Student, trials: Vec<Trial>) -> Self {
        Self {
            source: student.source_name,
            source_note: student.note,
            ..Self::new(student.name, trials)
        }
    }

    pub fn is_perfect(&self) -> bool {
        self.trials.iter().all(Trial::passed)
    }

    pub fn passed(&self) -> usize {
        self.trials.iter().filter(|trial| trial.passed()).count()
    }

    pub fn score(&self, suite: &Suite) -> f64 {
        suite.score(|test| self.trials[test].passed())
    }

    /// The most that any test took of each resource.
    pub fn peak_usage(&self) -> Usage {
        let usages = self.trials.iter().map(|trial| trial.usage);
        usages.fold(Usage::default(), Usage::max)
    }

    /// The note on the source, and those of `trials`.
    pub fn notes(&self, trials: &[Trial]) -> Vec<String> {
        self.source_note
            .iter()
            .cloned()
            .chain(Trial::all_notes(trials))
            .collect()
    }
}
