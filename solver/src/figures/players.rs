//! The moves that the model players choose. `docs/difficulty.md` describes them.

use mayan_engine::{
    Color,
    kernel::{self, Grid},
};

use super::Bits;

/// The player bits from which a puzzle has two, three, four and five stars.
const STAR_BITS: [u16; 4] = [3, 6, 9, 12];

/// The stars of a solvable puzzle.
pub(super) fn stars(player_bits: Bits) -> usize {
    let is_reached = |&&bits: &&u16| player_bits >= Bits::from_hundredths(100 * bits);
    1 + STAR_BITS.iter().filter(is_reached).count()
}

/// Each player's chance to clear a board along a shortest solution.
#[derive(Clone, Copy, Default)]
pub(super) struct Chances {
    pub(super) greedy: f64,
    pub(super) lookahead: f64,
    pub(super) mixed: f64,
}

impl Chances {
    /// On the empty board.
    pub(super) const SURE: Self = Self {
        greedy: 1.0,
        lookahead: 1.0,
        mixed: 1.0,
    };
}

/// Adds up the [`Chances`] on one board from those after each of its winning moves.
pub(super) struct Players<G> {
    grid: G,
    /// The length of the board's shortest solution.
    moves: u8,
    /// The chance of each move, for a player who picks any.
    any: f64,
    greedy: Choice,
    /// It takes long to find, and is needed only once the player can win after some move.
    lookahead: Option<Choice>,
    pub(super) chances: Chances,
}

impl<G: Grid> Players<G> {
    pub(super) fn new(grid: G, moves: u8) -> Self {
        grid.enter(
            #[inline(always)]
            || Self {
                grid,
                moves,
                any: 1.0 / f64::from(grid.changing_pairs().count_ones()),
                greedy: Choice::of::<false>(&grid),
                lookahead: None,
                chances: Chances::default(),
            },
        )
    }

    pub(super) fn add(&mut self, pair: u32, after: Chances) {
        let Self { grid, chances, .. } = self;
        let greedy = self.greedy.chance(pair);
        chances.greedy += greedy * after.greedy;
        chances.mixed += greedy.midpoint(self.any) * after.mixed;
        if self.moves <= 2 {
            // The player sees the empty board from here.
            chances.lookahead = 1.0;
        } else if after.lookahead > 0.0 {
            let choice = *self.lookahead.get_or_insert_with(|| {
                grid.enter(
                    #[inline(always)]
                    || Choice::of::<true>(grid),
                )
            });
            chances.lookahead += choice.chance(pair) * after.lookahead;
        }
    }
}

/// The best moves of one player on one board, among which it picks evenly.
#[derive(Clone, Copy)]
struct Choice {
    pairs: u32,
}

impl Choice {
    /// The choice of the lookahead player, or else of the greedy one. `grid` is not ruined.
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
    fn chance(self, pair: u32) -> f64 {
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
