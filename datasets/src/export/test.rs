use mayan_engine::{Answer, Puzzle};

/// A test or a sample of a task.
#[derive(Clone, Debug)]
pub(super) struct Test {
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) puzzle: Puzzle,
    pub(super) answer: Answer,
}

impl Test {
    pub(super) fn numbered(answered: Vec<(Puzzle, Answer)>) -> Vec<Self> {
        let test = |(number, (puzzle, answer))| Self {
            number,
            puzzle,
            answer,
        };
        (1..).zip(answered).map(test).collect()
    }

    pub(super) fn input(&self) -> String {
        self.puzzle.to_string()
    }

    pub(super) fn output(&self) -> String {
        self.answer.to_string()
    }

    pub(super) fn input_name(&self) -> String {
        format!("mayan{}.in", self.number)
    }

    pub(super) fn output_name(&self) -> String {
        format!("mayan{}.out", self.number)
    }
}

/// The largest n among `tests`.
pub(super) fn max_steps(tests: &[Test]) -> usize {
    let steps = tests.iter().map(|test| test.puzzle.steps());
    steps.max().unwrap_or(0)
}
