use mayan_engine::{Answer, Board, Puzzle};
use mayan_solver::{Figures, Kind, Solver, Stopped};

/// A puzzle that the solver has confirmed, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    puzzle: Puzzle,
    answer: Answer,
    kind: Kind,
    figures: Option<Figures>,
    candidate: u64,
}

/// A puzzle from an algorithm, which the solver has yet to confirm.
pub(crate) struct Draft {
    /// The puzzle in the colors that it was built with, which the solver's table knows.
    pub(crate) working: Puzzle,
    /// The same puzzle with its colors renamed.
    pub(crate) puzzle: Puzzle,
    pub(crate) kind: Kind,
}

impl Generated {
    /// Has the solver confirm that a draft is of its kind, and the engine replay its answer.
    ///
    /// # Panics
    ///
    /// If either disagrees. That is a bug, and a wrong puzzle must never be written.
    pub(crate) fn confirm(
        solver: &mut Solver,
        &Draft {
            working,
            puzzle,
            kind,
        }: &Draft,
        candidate: u64,
        with_figures: bool,
    ) -> Result<Self, Stopped> {
        let answer = solver.answer(&working)?;
        assert_eq!(solver.kind(&working)?, kind, "wrong kind:\n{puzzle}");
        let replayed = (answer.moves().iter()).try_fold(puzzle.board(), |b, &mv| b.play(mv));
        let holds = match &answer {
            Answer::Moves(moves) => moves.len() == puzzle.steps() && replayed == Ok(Board::EMPTY),
            Answer::Impossible => kind != Kind::Tight,
        };
        assert!(holds, "wrong answer:\n{puzzle}{answer}");
        Ok(Self {
            puzzle,
            answer,
            kind,
            figures: with_figures.then(|| solver.figures(&working)).transpose()?,
            candidate,
        })
    }

    /// The puzzle. Its colors are numbered from 1 with no gap.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The contest's answer.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Whether it is tight, loose or unsolvable.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its difficulty, if that was [asked for](crate::Generator::with_figures).
    pub fn figures(&self) -> Option<&Figures> {
        self.figures.as_ref()
    }

    /// Its index, from 0, in the sequence of candidates for its n.
    pub fn candidate(&self) -> u64 {
        self.candidate
    }
}
