use mayan_engine::{
    Answer, Board, Puzzle,
    kernel::{self, Backend},
};

use crate::{
    Control, Count, Figures, Kind, Stopped, figures,
    search::{Node, Search},
};

/// An exact solver.
///
/// It remembers what it has proved, so related puzzles are quicker on one solver. Neither that,
/// nor the memory limit, nor the CPU ever changes a result.
///
/// # Errors
///
/// Every query fails in one way only: with [`Stopped`], when its [`Control`] says so.
#[derive(Debug)]
pub struct Solver {
    search: Search,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

#[expect(clippy::missing_errors_doc, reason = "said once, on the type")]
impl Solver {
    pub(crate) const DEFAULT_MEMORY: usize = 1 << 30;

    /// A solver that may grow to 1 GiB. Puzzles of five moves take a few megabytes at most.
    pub fn new() -> Self {
        Self {
            search: Search::new(Self::DEFAULT_MEMORY),
        }
    }

    /// Limits the solver's tables to `bytes`. Too little costs time, never correctness.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.search.set_memory(bytes);
        self
    }

    /// Reports to `control`, and stops when it says so.
    #[must_use]
    pub fn with_control(mut self, control: Control) -> Self {
        self.search.control = control;
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_backend(mut self, backend: Backend) -> Self {
        self.search.backend = backend;
        self
    }

    /// The control that this solver answers to.
    pub fn control(&self) -> &Control {
        &self.search.control
    }

    /// The contest's answer: the smallest sequence of exactly n moves that clears the board.
    pub fn answer(&mut self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        let root = self.begin(puzzle.board())?;
        self.search.answer(&root, puzzle.steps() as u8)
    }

    /// The smallest of the shortest solutions, if that has at most n moves.
    pub fn shortest(&mut self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        let root = self.begin(puzzle.board())?;
        match self.search.distance(&root, puzzle.steps() as u8)? {
            Some(moves) => self.search.answer(&root, moves),
            None => Ok(Answer::Impossible),
        }
    }

    /// The length of the shortest solution, if that is at most n.
    pub fn min_moves(&mut self, puzzle: &Puzzle) -> Result<Option<usize>, Stopped> {
        let root = self.begin(puzzle.board())?;
        let distance = self.search.distance(&root, puzzle.steps() as u8)?;
        Ok(distance.map(usize::from))
    }

    /// Whether the puzzle is tight, loose or unsolvable.
    pub fn kind(&mut self, puzzle: &Puzzle) -> Result<Kind, Stopped> {
        Ok(Kind::new(self.min_moves(puzzle)?, puzzle.steps()))
    }

    /// Whether n moves or fewer can clear the board. The cheapest question to ask.
    pub fn is_solvable(&mut self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let root = self.begin(puzzle.board())?;
        self.search.clears_within(&root, puzzle.steps() as u8)
    }

    /// The difficulty figures, all but [`search_cost`](Self::search_cost).
    pub fn figures(&mut self, puzzle: &Puzzle) -> Result<Figures, Stopped> {
        let root = self.begin(puzzle.board())?;
        Figures::compute(&mut self.search, &root, puzzle.steps() as u8)
    }

    /// How many moves the plain contest search plays up to its first answer, or in all if there is
    /// none.
    ///
    /// That search goes in the contest's order, tries swaps of equal colors, skips left moves
    /// onto a block, and remembers nothing. No bound can prune the count, so it is dear beyond
    /// five moves.
    pub fn search_cost(&mut self, puzzle: &Puzzle) -> Result<Count, Stopped> {
        let answer = self.answer(puzzle)?;
        figures::search_cost(&mut self.search, puzzle, &answer)
    }

    /// How many boards this solver has searched. It changes whenever the solver is tuned.
    pub fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    fn begin(&mut self, board: Board) -> Result<Node, Stopped> {
        self.search.begin()?;
        Ok(Node::new(kernel::planes(board)))
    }
}
