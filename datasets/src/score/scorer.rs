use std::collections::{HashMap, HashSet};

use mayan_engine::{Answer, fingerprint};
use mayan_solver::{Figures, Pool, Results};

use super::{
    Attempts, Sample, Scored,
    attempts::{self, Attempt},
    split::SplitFilter,
};
use crate::{
    input::{Entry, Input, InputError},
    set::SetError,
};

/// The id under which attempts at a puzzle are expected: that of its row, or else its
/// [`PuzzleId`](crate::input::PuzzleId).
pub fn id_of(entry: &Entry) -> String {
    (entry.stored_id()).map_or_else(|| entry.id().to_string(), attempts::key)
}

/// The puzzles of an [`Input`], each with the verdicts on its attempts.
///
/// Every puzzle is solved afresh, so no stored answer has to be trusted. Of puzzles that share an
/// id, only the first is scored.
///
/// ```
/// use mayan_datasets::{input::Input, score::{Attempts, Scorer, Tally}};
/// use mayan_solver::Pool;
///
/// let puzzles = r#"{"id": "a", "steps": 1, "columns": [[1, 1], [], [1], [1], []]}"#;
/// let attempts = r#"{"id": "a", "answer": "0 1 1"}
///                   {"id": "a", "answer": "-1"}"#;
/// let puzzles = Input::from_reader("puzzles", puzzles.as_bytes());
/// let attempts = Attempts::from_reader("attempts", attempts.as_bytes())?;
///
/// let mut tally = Tally::new();
/// for scored in Scorer::new(puzzles, None, attempts, &Pool::new()) {
///     tally.add(&scored?);
/// }
/// assert_eq!((tally.solved_rate(), tally.pass_at(2)), (0.5, 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Scorer {
    solved: Results<Result<Solved, SetError>>,
    attempts: Attempts,
    split: SplitFilter,
    seen: HashSet<u64>,
    repeats: u64,
    /// Whether some puzzle has had an attempt with an answer.
    matched: bool,
    /// Attempts whose id is, so far, only that of a puzzle in another split.
    out_of_split: HashMap<String, Vec<Attempt>>,
}

/// A puzzle, with its answer and figures unless it is in another split.
type Solved = (Entry, Option<(Answer, Figures)>);

impl Scorer {
    /// Scores `attempts` against `puzzles`, or only against those of one `split`.
    pub fn new(puzzles: Input, split: Option<&str>, attempts: Attempts, pool: &Pool) -> Self {
        let split = SplitFilter::new(split);
        let filter = split.clone();
        let solved = pool.map(puzzles, move |solver, entry| {
            let entry = entry?;
            if !filter.includes(&entry) {
                return Ok((entry, None));
            }
            let figures = solver.figures(entry.puzzle())?;
            let answer = solver.answer(entry.puzzle())?;
            Ok((entry, Some((answer, figures))))
        });
        Self {
            solved,
            attempts,
            split,
            seen: HashSet::new(),
            repeats: 0,
            matched: false,
            out_of_split: HashMap::new(),
        }
    }

    /// The line and id of each attempt whose puzzle has not come so far, in order.
    pub fn unmatched(&self) -> Vec<(u64, &str)> {
        let by_id = self.attempts.by_id.iter();
        let lines = by_id.flat_map(|(id, all)| all.iter().map(|one| (one.line, id.as_str())));
        let mut unmatched: Vec<_> = lines.collect();
        unmatched.sort_unstable();
        unmatched
    }

    /// How many attempts so far were at puzzles of other splits, and so not scored.
    pub fn out_of_split(&self) -> u64 {
        self.out_of_split.values().map(Vec::len).sum::<usize>() as u64
    }

    /// How many puzzles so far were passed over because an earlier one has their id.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    /// Whether some puzzle so far has had an attempt with an `answer`.
    pub fn has_matched(&self) -> bool {
        self.matched
    }

    /// Fails unless [`has_matched`](Self::has_matched). Call it after the last puzzle: a score of 0
    /// would then say nothing of the attempts.
    ///
    /// # Errors
    ///
    /// It says why nothing matched, and names the keys that the rows have.
    pub fn check_matched(&self) -> Result<(), InputError> {
        if self.matched {
            return Ok(());
        }
        Err(self.attempts.useless(&match self.unmatched().first() {
            _ if self.out_of_split() > 0 => "the known ids are in other splits".to_owned(),
            Some((line, id)) => format!("no puzzle has the id {id:.80}, on line {line}"),
            None => self.attempts.none_answered(),
        }))
    }

    fn score(&mut self, (entry, solved): Solved) -> Option<Scored> {
        let (id, computed) = (id_of(&entry), entry.id().to_string());
        let found = [&id, &computed]
            .map(|id| (self.attempts.by_id.remove(id)).or_else(|| self.out_of_split.remove(id)));
        let attempts: Vec<_> = found.into_iter().flatten().flatten().collect();

        let is_in_split = self.split.admits(&entry);
        let Some((answer, figures)) = solved.filter(|_| is_in_split) else {
            if !attempts.is_empty() {
                self.out_of_split.insert(id, attempts);
            }
            return None;
        };
        if !self.seen.insert(fingerprint(&id)) && attempts.is_empty() {
            self.repeats += 1;
            return None;
        }
        self.matched |= attempts.iter().any(Attempt::is_answered);
        let puzzle = *entry.puzzle();
        let Attempts { fields, values, .. } = &self.attempts;
        let mut by_value = vec![Vec::new(); values.len().max(1)];
        for attempt in attempts {
            let samples = &mut by_value[attempt.value];
            samples.push(Sample::of_attempt(&puzzle, &answer, attempt, fields));
        }
        let mut samples = Vec::new();
        for (place, mut own) in by_value.into_iter().enumerate() {
            if own.is_empty() {
                own.push(Sample::missing());
            }
            samples.extend(own.into_iter().map(|it| it.by_value(values.get(place))));
        }
        Some(Scored {
            id,
            puzzle,
            figures,
            samples,
        })
    }
}

impl Iterator for Scorer {
    type Item = Result<Scored, SetError>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(solved) = self.solved.next() {
            if let Some(item) = solved.map(|solved| self.score(solved)).transpose() {
                return Some(item);
            }
        }
        self.split.finish().map(Err)
    }
}
