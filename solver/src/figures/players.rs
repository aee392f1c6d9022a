//! The moves that the model players choose. `docs/difficulty.md` describes them.

use mayan_engine::{
    Board, Color,
    kernel::{self, Backend, Grid},
    with_grid,
};

use super::Bits;

/// The player bits from which a puzzle has one star, two, and so on.
pub(super) const STAR_BITS: [u16; 5] = [0, 3, 6, 9, 12];

/// The stars of a solvable puzzle.
pub(super) fn stars(player_bits: Bits) -> usize {
    let is_reached = |&&bits: &&u16| player_bits >= Bits::from_hundredths(100 * bits);
    STAR_BITS.iter().filter(is_reached).count()
}

/// A model player.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Greedy,
    Lookahead,
}

impl Player {
    /// The pairs of its best moves. No color of `board` may have one or two blocks.
    pub fn best_pairs(self, board: Board) -> u32 {
        with_grid!(Backend::best(), board, |grid| match self {
            Self::Greedy => Choice::greedy(&grid).pairs,
            Self::Lookahead => Choice::lookahead(&grid).pairs,
        })
    }
}

/// The best moves of one player on one board, among which it picks evenly.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) pairs: u32,
}

impl Choice {
    pub(super) fn greedy(grid: &impl Grid) -> Self {
        grid.enter(
            #[inline(always)]
            || Self::of::<false>(grid),
        )
    }

    pub(super) fn lookahead(grid: &impl Grid) -> Self {
        grid.enter(
            #[inline(always)]
            || Self::of::<true>(grid),
        )
    }

    /// `grid` must not be ruined.
    #[inline(always)]
    fn of<const LOOKS_AHEAD: bool>(grid: &impl Grid) -> Self {
        const RUINED: (u32, u32) = (u32::MAX, u32::MAX);
        let (mut least, mut pairs) = (RUINED, 0);
        // To the greedy player, all moves that clear nothing are alike.
        if !LOOKS_AHEAD && grid.quiet_swaps() != 0 {
            (least, pairs) = ((blocks(grid), blocks(grid)), grid.quiet_swaps());
        }
        for pair in kernel::bits((grid.changing_pairs() & !pairs).into()) {
            let child = grid.played(pair);
            let score = match blocks(&child) {
                left if left < blocks(grid) && is_ruined(&child) => RUINED,
                left if LOOKS_AHEAD => (fewest_blocks_next(&child), left),
                left => (left, left),
            };
            if score < least {
                (least, pairs) = (score, 0);
            }
            pairs |= u32::from(score == least) << pair;
        }
        Self { pairs }
    }

    /// The chance that the player makes the move on `pair`.
    pub(super) fn chance(self, pair: u32) -> f64 {
        f64::from(self.pairs >> pair & 1) / f64::from(self.pairs.count_ones())
    }
}

#[inline(always)]
fn blocks(grid: &impl Grid) -> u32 {
    grid.occupied().count_ones()
}

/// Whether some color has one or two blocks, which can never vanish.
#[inline(always)]
fn is_ruined(grid: &impl Grid) -> bool {
    let mut is_ruined = false;
    for color in Color::all() {
        is_ruined |= matches!(grid.cells_of(color.get()).count_ones(), 1 | 2);
    }
    is_ruined
}

/// The fewest blocks after no move, or one that doesn't ruin the board.
#[inline(always)]
fn fewest_blocks_next(grid: &impl Grid) -> u32 {
    let mut fewest = blocks(grid);
    for pair in kernel::bits((grid.changing_pairs() & !grid.quiet_swaps()).into()) {
        let child = grid.played(pair);
        if blocks(&child) < fewest && !is_ruined(&child) {
            fewest = blocks(&child);
        }
    }
    fewest
}
