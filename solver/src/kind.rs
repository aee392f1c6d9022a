use crate::names::named_enum;

named_enum! {
    /// How a puzzle's shortest solution compares with its n.
    #[derive(Default)]
    pub enum Kind {
        /// The shortest solution has exactly n moves.
        #[default]
        Tight = "tight",
        /// A shorter solution exists. The answer may still be `-1`.
        Loose = "loose",
        /// No solution has n moves or fewer.
        Unsolvable = "unsolvable",
    }
}

impl Kind {
    pub(crate) fn new(min_moves: Option<usize>, steps: usize) -> Self {
        match min_moves {
            Some(moves) if moves == steps => Self::Tight,
            Some(_) => Self::Loose,
            None => Self::Unsolvable,
        }
    }
}
