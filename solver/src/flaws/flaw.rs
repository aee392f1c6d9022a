use mayan_engine::{Answer, Board, Color, Puzzle, Trace};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{
    Output,
    model::{Deviation, Ending, Model},
    settling::Physics,
};
use crate::{Kind, NameError, Solver, Stopped, impl_names};

/// A kind of mistake. The first nine are the commonest in published programs, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case", parse_err_ty = NameError, parse_err_fn = NameError::new::<Self>)]
#[non_exhaustive]
pub enum Flaw {
    /// Never swaps equal colors.
    NoIdleSwap,
    /// Accepts a board cleared in fewer than n moves.
    StopsEarly,
    /// Loops over pairs of cells, so that left drops come too early.
    PairOrder,
    /// Misses column runs near the top.
    MissesTopRuns,
    /// Tries left before right.
    LeftFirst,
    /// Erases a run as soon as it finds it.
    ClearsInPlace,
    /// Clears runs before all blocks have landed.
    ClearsWhileFalling,
    /// Looks for new runs only near what changed.
    LocalRecheck,
    /// Scans a run past the edge, into the next line.
    WrapsAround,
    /// Reads only seven numbers of a full column.
    ReadsSeven,
    /// Cuts cascades short.
    NoCascade,
    /// Clears only part of a long run.
    ClearsThree,
    /// Has no room for color 10.
    NineColors,
    /// Prints the shortest solution.
    Shortest,
    /// Never takes a move back.
    NoUndo,
    /// Nests or runs its loops the wrong way.
    WrongOrder,
    /// Misses row runs at the edge of the board.
    MissesEdgeRuns,
    /// Clears blocks that only touch a run.
    ClearsNeighbors,
    /// Prints nothing when there is no solution.
    NoMinusOne,
    /// Tries a left drop after the right moves of later cells.
    LeftDropsLate,
    /// Counts a row run across an empty cell.
    RunSpansGap,
    /// Lets blocks fall by a shift that wraps round in a full column.
    FullColumnRotates,
    /// Doesn't restore the board after a move that clears it too early.
    EarlyClearSticks,
    /// Stores the 0 after a full last column over other data.
    FullLastColumn,
    /// Erases crosses before straight runs, in place.
    CrossesFirst,
    /// Never tries some class of moves.
    SkipsMoves,
    /// Gives up on boards that can be cleared.
    WrongPrune,
    /// Takes different positions for one that it has seen.
    WrongMemory,
    /// Lets blocks fall too little, or sideways.
    WrongFall,
    /// Has too little room for the blocks of a large wave.
    ShortQueue,
    /// Finds the right moves, and prints them wrongly.
    WrongOutput,
}

impl_names!(Flaw);

impl Flaw {
    /// Whether it is one of the first six, which most published programs have.
    pub fn is_common(self) -> bool {
        self <= Self::ClearsInPlace
    }

    /// Whether it shows only on a puzzle that has a solution of fewer than n moves.
    pub fn needs_loose_puzzle(self) -> bool {
        use Flaw::{EarlyClearSticks, NoIdleSwap, Shortest, StopsEarly};
        matches!(self, NoIdleSwap | StopsEarly | Shortest | EarlyClearSticks)
    }
}

/// One way to commit a flaw. It prints as `flaw/name`.
#[derive(Debug, PartialEq, Eq, derive_more::Display)]
#[display("{flaw}/{name}")]
pub struct Variant {
    pub(super) flaw: Flaw,
    pub(super) name: &'static str,
    pub(super) deviation: Deviation,
    pub(super) description: &'static str,
}

impl Model {
    /// The model with all of `variants`, unless two of them rewrite the same part of the program.
    pub fn new(variants: &[&Variant]) -> Option<Self> {
        let mut model = Self::default();
        let fits = variants.iter().all(|variant| model.add(variant.deviation));
        fits.then_some(model)
    }
}

impl Variant {
    /// The flaw.
    pub fn flaw(&self) -> Flaw {
        self.flaw
    }

    /// Its name among the variants of its flaw.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the program does.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// The program with this mistake alone.
    pub fn model(&self) -> Model {
        Model::new(&[self]).unwrap_or_default()
    }

    /// Whether the program gets `puzzle` wrong, if that can be told. `answer` is the right one.
    pub fn is_caught(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle,
        answer: &Answer,
    ) -> Result<Option<bool>, Stopped> {
        solver.control().check()?;
        if self.is_exposed(solver, puzzle, answer)? {
            return Ok(Some(true));
        }
        let is_absent = |color| puzzle.board().cells_of(color).is_empty();
        let unaffected = self.flaw == Flaw::NineColors && Color::new(10).is_some_and(is_absent);
        let only_loses_solutions = matches!(
            self.deviation,
            Deviation::Skip(_) | Deviation::Prune(_) | Deviation::Printing(_)
        );
        if unaffected || only_loses_solutions || self.only_reorders() {
            return Ok(Some(false));
        }
        let output = self.model().run(puzzle);
        Ok(output.map(|output| output != Output::Answer(answer.clone())))
    }

    /// Whether the right `answer` itself proves the program wrong: the program wouldn't try one of
    /// its moves, sees blocks left after them, misprints them, or finds another true solution first.
    ///
    /// This needs no plain search, and the proof seldom depends on the rest of the program. It
    /// overlooks a program that finds a false solution first, or misremembers what it has seen.
    pub fn is_exposed(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle,
        answer: &Answer,
    ) -> Result<bool, Stopped> {
        let model = self.model();
        match (model.ending, answer) {
            (Some(Ending::Silent), _) => Ok(*answer == Answer::Impossible),
            (Some(Ending::Shortest), _) | (Some(_), Answer::Impossible) => {
                Ok(solver.kind(puzzle)? == Kind::Loose)
            }
            (None, Answer::Impossible) => Ok(false),
            (_, Answer::Moves(moves)) => Ok(!model.accepts(puzzle, moves)
                || !model.prints_right(moves)
                || self.only_reorders() && finds_another_first(&model, solver, puzzle, answer)?),
        }
    }

    /// Whether the program would play the move of `trace` to another board.
    pub fn misplays(&self, trace: &Trace) -> bool {
        let physics = self.model().physics;
        physics != Physics::default()
            && physics.play(trace.before().into(), trace.step()).0 != trace.after().into()
    }

    /// Whether the program would get a wave wrong, given the board that it vanishes from.
    pub fn misclears(&self, board: Board) -> bool {
        use Deviation::{Erasing, Falling, RunScanBug};
        let grid = board.into();
        matches!(self.deviation, RunScanBug(_) | Erasing(_) | Falling(_))
            && self.model().physics.wave(grid) != Physics::default().wave(grid)
    }

    /// Whether the program tries every move and plays it right.
    fn only_reorders(&self) -> bool {
        matches!(self.deviation, Deviation::Order(_) | Deviation::Ending(_))
    }
}

/// Whether a program that plays by the rules finds another solution before it reaches `answer`.
fn finds_another_first(
    model: &Model,
    solver: &mut Solver,
    puzzle: &Puzzle,
    answer: &Answer,
) -> Result<bool, Stopped> {
    let early = model.ending.is_some();
    let mut board = puzzle.board();
    for (&chosen, left) in answer.moves().iter().zip((0..puzzle.steps()).rev()) {
        let played = |mv| board.play(mv).expect("a legal move");
        let tried = model.choice.moves(board.into(), None).into_iter();
        // No move before the contest's choice leads to a solution of exactly n moves.
        for other in tried.take_while(|&mv| mv != chosen) {
            if (early || other > chosen) && clears(solver, played(other), left, early)? {
                return Ok(true);
            }
        }
        board = played(chosen);
    }
    Ok(false)
}

/// Whether `moves` moves clear `board`, or fewer if it may be `early`.
fn clears(solver: &mut Solver, board: Board, moves: usize, early: bool) -> Result<bool, Stopped> {
    Ok(match Puzzle::new(moves, board) {
        Ok(rest) => {
            solver.is_solvable(&rest)? && (early || solver.answer(&rest)? != Answer::Impossible)
        }
        Err(_) => board.is_empty() && (early || moves == 0),
    })
}
