use mayan_engine::{
    Answer, Move,
    text::{Cause, TextError},
};

/// What a program printed, as far as it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Moves, or `-1`.
    Answer(Answer),
    /// These moves, and then junk.
    Garbled(Vec<Move>),
    /// Nothing at all.
    Nothing,
}

impl Output {
    /// The output that was parsed to `attempt`.
    pub fn new(attempt: &Result<Answer, TextError>) -> Self {
        match attempt.as_ref().map_err(TextError::cause) {
            Ok(answer) => Self::Answer(answer.clone()),
            Err(Cause::Empty) => Self::Nothing,
            Err(Cause::NoSuchMove { earlier, .. }) => Self::Garbled(earlier.clone()),
            Err(_) => Self::Garbled(Vec::new()),
        }
    }

    pub(super) fn moves(&self) -> &[Move] {
        match self {
            Self::Answer(answer) => answer.moves(),
            Self::Garbled(moves) => moves,
            Self::Nothing => &[],
        }
    }

    /// Whether it says that there is no solution, or says nothing.
    pub(super) fn is_giving_up(&self) -> bool {
        matches!(self, Self::Nothing | Self::Answer(Answer::Impossible))
    }

    /// Whether this could be a model's `prediction`. Junk may happen to read as moves.
    pub(super) fn fits(&self, prediction: &Self) -> bool {
        match (self, prediction) {
            (Self::Answer(answer), Self::Garbled(start)) if answer.moves() == start => false,
            (_, Self::Garbled(start)) if !start.is_empty() => self.moves().starts_with(start),
            _ => self == prediction,
        }
    }
}
