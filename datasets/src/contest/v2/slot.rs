//! What one test must be like.

use mayan_engine::{Answer, Board, Color, Puzzle, kernel};
use mayan_generator::Span;
use mayan_solver::{Kind, Solver, Stopped};

use super::{Test, changes::with_color_replaced};
use crate::{contest::boards::without_gaps, plan::Group};

/// Up to this n, boards are quick enough to solve by the thousand.
pub(super) const SHALLOW: usize = 5;

/// A place in a group, with the n and the kind that it has been dealt.
#[derive(Clone)]
pub(super) struct Slot {
    pub(super) group: Group,
    /// Its place in the group, from 0.
    pub(super) turn: usize,
    pub(super) steps: usize,
    pub(super) kind: Kind,
}

impl Slot {
    /// Whether its answer has moves, and is not `-1`.
    pub(super) fn has_moves(&self) -> bool {
        self.group.has_moves(self.kind)
    }

    /// Whether better tests are looked for. An unsolvable one has no answer to meet goals with, so
    /// the generator's stays, except among the few boards of the bottom row.
    pub(super) fn can_improve(&self) -> bool {
        self.steps <= SHALLOW && (self.kind != Kind::Unsolvable || self.group.recipe().bottom_row())
    }

    /// The fewest and the most colors.
    pub(super) fn colors(&self) -> (usize, usize) {
        let span = self.group.recipe().colors();
        let most = Color::COUNT - usize::from(self.group.skips_color());
        span.map_or((1, most), |span| (span.min(), span.max().min(most)))
    }

    /// `board` with its colors numbered from 1, in the order that they had. Where a color is to be
    /// skipped, the highest becomes 10, and a board that has color 10 stays as it is.
    pub(super) fn numbered(&self, board: Board) -> Board {
        if !self.group.skips_color() {
            without_gaps(board)
        } else if self.group.colors_fit(board) {
            board
        } else {
            with_color_replaced(without_gaps(board), board.colors() as u8, 10)
        }
    }

    /// How many colors a reverse walk should have reached with so many moves `left`. A move seldom
    /// brings in more than three.
    pub(super) fn least_colors(&self, left: usize) -> usize {
        self.colors().0.saturating_sub(3 * (self.steps - left))
    }

    /// The fewest and the most blocks.
    pub(super) fn blocks(&self) -> (usize, usize) {
        let span = self.group.recipe().blocks();
        span.map_or((3, Board::WIDTH * Board::HEIGHT), |span| {
            (span.min(), span.max())
        })
    }

    /// The most blocks in a column.
    pub(super) fn ceiling(&self) -> usize {
        match self.group.recipe() {
            recipe if recipe.bottom_row() => 1,
            recipe => recipe.height().map_or(Board::HEIGHT, Span::max),
        }
    }

    /// Whether a reverse walk may yet lead from `board` to one of the right size. Neither blocks,
    /// colors nor the tallest column ever get fewer on the way.
    pub(super) fn has_room(&self, board: Board) -> bool {
        let lacking = self.colors().0.saturating_sub(board.colors());
        board.blocks() + 3 * lacking <= self.blocks().1
            && board.colors() <= self.colors().1
            && kernel::planes(board).tallest() <= self.ceiling()
    }

    /// Whether the answer may pass through `board`, with so many moves `left` there.
    pub(super) fn may_pass(&self, board: Board, left: usize) -> bool {
        self.has_room(board) && board.colors() >= self.least_colors(left)
    }

    /// Whether a `search_cost` may be in range, given a rough `guess` at it.
    pub(super) fn cost_may_fit(&self, guess: impl FnOnce() -> u64) -> bool {
        self.group.search_cost().is_none_or(|range| {
            let [least, most] = [range.min(), range.max()].map(|it| it as u64);
            (least - least / 16..=most.saturating_add(most / 16)).contains(&guess())
        })
    }

    /// The puzzle on `board`, [numbered](Self::numbered), if that is a valid input of the right
    /// size. This takes no search.
    pub(super) fn puzzle(&self, board: Board) -> Option<Puzzle> {
        let puzzle = Puzzle::new(self.steps, self.numbered(board)).ok()?;
        self.admits(board).then_some(puzzle)
    }

    /// Whether `board` is of the right size.
    pub(super) fn admits(&self, board: Board) -> bool {
        self.group.recipe().admits(board) && board.colors() <= self.colors().1
    }

    /// The test of `puzzle`, if it is of the right kind. The plan alone decides whether a loose one
    /// has the answer `-1`.
    pub(super) fn test(
        &self,
        solver: &mut Solver,
        puzzle: Puzzle,
    ) -> Result<Option<Test>, Stopped> {
        if solver.kind(&puzzle)? != self.kind {
            return Ok(None);
        }
        if self.kind == Kind::Unsolvable {
            return Ok(Some((puzzle, Answer::Impossible)));
        }
        let answer = solver.answer(&puzzle)?;
        let fits = (answer != Answer::Impossible) == self.has_moves();
        Ok(fits.then_some((puzzle, answer)))
    }

    /// Whether `puzzle` has the right figures, which are the most expensive to tell.
    pub(super) fn figures_fit(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle,
    ) -> Result<bool, Stopped> {
        let recipe = self.group.recipe();
        let fits =
            !recipe.limits_figures() || recipe.check(puzzle, &solver.figures(puzzle)?).is_ok();
        Ok(fits && self.group.cost_fits(solver, puzzle)?)
    }
}
