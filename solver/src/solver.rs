use std::collections::HashMap;

use mayan_engine::{Answer, Board, Move, Puzzle, kernel::Backend, with_grid};

use crate::{
    Control, Count, Figure, Figures, Kind, ShortestSolutions, Stopped, Value,
    figures::{self, Source},
    search::{Node, Search},
};

/// Starts a question: evaluates `$body` with the solver's search, the puzzle's board in the
/// backend's layout, and its n.
macro_rules! ask {
    ($solver:ident, $puzzle:ident, |$search:ident, $root:ident, $steps:ident| $body:expr) => {{
        let ($search, $steps) = (&mut $solver.search, $puzzle.steps() as u8);
        $search.begin($puzzle)?;
        with_grid!($solver.backend, $puzzle.board(), |grid| {
            let $root = &Node::new(grid);
            $body
        })
    }};
}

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
    backend: Backend,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

#[expect(clippy::missing_errors_doc, reason = "said once, on the type")]
impl Solver {
    pub(crate) const DEFAULT_MEMORY: usize = 1 << 30;

    /// A solver that may grow to 1,024 MB. Puzzles of five moves take a few megabytes at most.
    pub fn new() -> Self {
        Self {
            search: Search::new(Self::DEFAULT_MEMORY),
            backend: Backend::best(),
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
        self.backend = backend;
        self
    }

    /// The control that this solver answers to.
    pub fn control(&self) -> &Control {
        &self.search.control
    }

    /// The contest's answer: the smallest sequence of exactly n moves that clears the board.
    pub fn answer(&mut self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        ask!(self, puzzle, |search, root, steps| search
            .answer(root, steps))
    }

    /// The smallest of the shortest solutions, if that has at most n moves.
    pub fn shortest(&mut self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        ask!(self, puzzle, |search, root, steps| {
            let distance = search.distance(root, steps)?;
            distance.map_or(Ok(Answer::Impossible), |moves| search.answer(root, moves))
        })
    }

    /// All the shortest solutions, if they have at most n moves.
    ///
    /// ```
    /// let puzzle = "2  1 0  0  1 0  0  1 0".parse()?;
    /// let mut all = mayan_solver::Solver::new().shortest_solutions(&puzzle)?;
    /// assert_eq!(all.next().unwrap().to_string(), "0 0 1\n4 0 -1\n");
    /// assert_eq!(all.next().unwrap().to_string(), "4 0 -1\n0 0 1\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortest_solutions(&mut self, puzzle: &Puzzle) -> Result<ShortestSolutions, Stopped> {
        ask!(self, puzzle, |search, root, steps| {
            ShortestSolutions::find(search, root, steps)
        })
    }

    /// The moves, in the contest's order, after which exactly n - 1 more can clear the board.
    ///
    /// Swaps of equal colors are among them, and so are both ways to write a swap.
    ///
    /// ```
    /// let puzzle = "2  1 0  0  1 0  0  1 0".parse()?;
    /// let moves = mayan_solver::Solver::new().winning_moves(&puzzle)?;
    /// assert_eq!(moves.iter().map(|it| it.to_string()).collect::<Vec<_>>(), ["0 0 1", "4 0 -1"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_moves(&mut self, puzzle: &Puzzle) -> Result<Vec<Move>, Stopped> {
        let (board, left) = (puzzle.board(), puzzle.steps() - 1);
        self.search.begin(puzzle)?;
        // Moves that lead to one board are searched once.
        let mut outcomes = HashMap::<Board, bool>::new();
        let mut winning = Vec::new();
        let played = |step| Some((step, board.play(step).ok()?));
        for (step, next) in board.legal_moves().filter_map(played) {
            let wins = match outcomes.get(&next) {
                Some(&wins) => wins,
                None => with_grid!(self.backend, next, |grid| {
                    self.search.answer(&Node::new(grid), left as u8)? != Answer::Impossible
                }),
            };
            outcomes.insert(next, wins);
            winning.extend(wins.then_some(step));
        }
        Ok(winning)
    }

    /// The length of the shortest solution, if that is at most n.
    pub fn min_moves(&mut self, puzzle: &Puzzle) -> Result<Option<usize>, Stopped> {
        ask!(self, puzzle, |search, root, steps| {
            Ok(search.distance(root, steps)?.map(usize::from))
        })
    }

    /// Whether the puzzle is tight, loose or unsolvable.
    pub fn kind(&mut self, puzzle: &Puzzle) -> Result<Kind, Stopped> {
        Ok(Kind::new(self.min_moves(puzzle)?, puzzle.steps()))
    }

    /// Whether n moves or fewer can clear the board. The cheapest question to ask.
    pub fn is_solvable(&mut self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        ask!(self, puzzle, |search, root, steps| {
            search.clears_within(root, steps)
        })
    }

    /// The difficulty figures, all but [`search_cost`](Self::search_cost).
    pub fn figures(&mut self, puzzle: &Puzzle) -> Result<Figures, Stopped> {
        ask!(self, puzzle, |search, root, steps| {
            Figures::compute(search, root, steps)
        })
    }

    /// How many moves the plain contest search plays up to its first answer, or in all if there is
    /// none.
    ///
    /// That search goes in the contest's order, tries swaps of equal colors, skips left moves
    /// onto a block, and remembers nothing. No bound can prune the count, so it is expensive beyond
    /// five moves.
    pub fn search_cost(&mut self, puzzle: &Puzzle) -> Result<Count, Stopped> {
        ask!(self, puzzle, |search, root, steps| {
            let answer = search.answer(root, steps)?;
            figures::search_cost(search, root.grid, steps, &answer, steps)
        })
    }

    /// The [`search_cost`](Self::search_cost), unless it is above `most`. The lower that is, the
    /// quicker this is.
    #[doc(hidden)]
    pub fn search_cost_up_to(
        &mut self,
        puzzle: &Puzzle,
        most: u64,
    ) -> Result<Option<u64>, Stopped> {
        ask!(self, puzzle, |search, root, steps| {
            let answer = search.answer(root, steps)?;
            let mut cost = None;
            for depth in 1..=steps {
                let count = figures::search_cost(search, root.grid, steps, &answer, depth)?;
                cost = count.to_u64().filter(|&count| count <= most);
                if cost.is_none() {
                    break;
                }
            }
            Ok(cost)
        })
    }

    /// One figure, with no more search than it needs.
    pub fn figure(&mut self, puzzle: &Puzzle, figure: Figure) -> Result<Value, Stopped> {
        Ok(match figure.source() {
            _ if figure == Figure::MinMoves => {
                self.min_moves(puzzle)?.map_or(Value::Absent, Value::count)
            }
            Source::Puzzle(read) => read(puzzle),
            Source::Figures(read) => read(&self.figures(puzzle)?),
            Source::SearchCost => Value::Count(self.search_cost(puzzle)?),
        })
    }

    /// How many boards this solver has searched. It changes whenever the solver is tuned.
    pub fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}
