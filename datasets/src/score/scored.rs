use std::sync::Arc;

use mayan_engine::{Answer, Puzzle};
use mayan_solver::{Figures, Tier, Verdict, check};

use super::{
    Fields,
    attempts::{Attempt, Content},
    final_answer,
};

/// A puzzle with the verdicts on its attempts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub(super) id: String,
    pub(super) puzzle: Puzzle,
    pub(super) figures: Figures,
    pub(super) samples: Vec<Sample>,
}

impl Scored {
    /// The `id` of the puzzle's row, or else its [`PuzzleId`](crate::input::PuzzleId).
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's tier.
    pub fn tier(&self) -> Tier {
        self.figures.tier()
    }

    /// The puzzle's difficulty figures.
    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    /// One for each attempt, or a single missing one if there was none.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The samples of each [value that is scored apart](Sample::by), or else all in one. The values
    /// come in the same order for every puzzle, and each has at least a missing sample.
    pub fn samples_by_value(&self) -> impl Iterator<Item = &[Sample]> {
        self.samples.chunk_by(|a, b| a.by == b.by)
    }
}

/// The verdict on one attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    line: Option<u64>,
    verdict: Verdict,
    reason: String,
    answer: Option<String>,
    by: Option<Arc<str>>,
}

impl Sample {
    /// Judges the [`final_answer`] of a model's `reply`, given the contest's answer.
    pub fn of_reply(puzzle: &Puzzle, expected: &Answer, reply: &str) -> Self {
        match final_answer(reply, puzzle.steps()) {
            Some(answer) => {
                let judgement = check(puzzle, expected, answer.parse());
                Self {
                    answer: Some(answer),
                    ..Self::new(judgement.verdict(), judgement.to_string())
                }
            }
            None if reply.trim().is_empty() => Self::new(Verdict::Missing, "the reply is empty"),
            None => Self::new(Verdict::Malformed, "the reply has no final answer"),
        }
    }

    pub(super) fn of_attempt(
        puzzle: &Puzzle,
        expected: &Answer,
        attempt: Attempt,
        fields: &Fields,
    ) -> Self {
        let sample = match attempt.content {
            Content::Text(answer) => {
                let judgement = check(puzzle, expected, answer.map_err(|error| *error));
                Self::new(judgement.verdict(), judgement.to_string())
            }
            Content::Reply(reply) => Self::of_reply(puzzle, expected, &reply),
            Content::Absent => {
                let reason = format!("the row has no `{}`", fields.answer);
                Self::new(Verdict::Missing, reason)
            }
            Content::Broken(reason) => Self::new(Verdict::Malformed, reason),
        };
        let line = Some(attempt.line);
        Self { line, ..sample }
    }

    pub(super) fn missing() -> Self {
        Self::new(Verdict::Missing, "no attempt has this id")
    }

    pub(super) fn by_value(self, value: Option<&Arc<str>>) -> Self {
        let by = value.cloned();
        Self { by, ..self }
    }

    fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self {
            line: None,
            verdict,
            reason: reason.into(),
            answer: None,
            by: None,
        }
    }

    /// The contest text that was taken out of a reply, if any was.
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    /// The attempt's value in the field that is [scored by](Fields::with_by), if there is one.
    pub fn by(&self) -> Option<&str> {
        self.by.as_deref()
    }

    /// The attempt's line in its file, unless there was no attempt.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The reason for the verdict.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}
