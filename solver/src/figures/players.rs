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
    greedy: Choice,
    /// It takes long to find, and is needed only once the player can win after some move.
    lookahead: Option<Choice>,
    pub(super) chances: Chances,
}

impl<G: Grid> Players<G> {
    /// `grid` must not be ruined.
    pub(super) fn new(grid: G) -> Self {
        Self {
            grid,
            greedy: Choice::by_least(&grid, blocks),
            lookahead: None,
            chances: Chances::default(),
        }
    }

    pub(super) fn add(&mut self, pair: u32, after: Chances) {
        let greedy = self.greedy.chance(pair);
        let any = 1.0 / f64::from(self.grid.changing_pairs().count_ones());
        self.chances.greedy += greedy * after.greedy;
        self.chances.mixed += greedy.midpoint(any) * after.mixed;
        if after.lookahead > 0.0 {
            let score = |child: &G| (fewest_blocks_next(child), blocks(child));
            let choice =
                (self.lookahead).get_or_insert_with(|| Choice::by_least(&self.grid, score));
            self.chances.lookahead += choice.chance(pair) * after.lookahead;
        }
    }
}

/// The best moves of one player on one board, among which it picks evenly.
#[derive(Clone, Copy)]
struct Choice {
    pairs: u32,
}

impl Choice {
    /// The moves after which the board has the least `score`. One that ruins it is the worst.
    fn by_least<G: Grid, S: Ord + Copy>(grid: &G, score: impl Fn(&G) -> S) -> Self {
        grid.enter(
            #[inline(always)]
            || {
                let (mut least, mut pairs) = (None, 0);
                for pair in kernel::bits(grid.changing_pairs().into()) {
                    let child = grid.played(pair);
                    let is_ruined = blocks(&child) < blocks(grid) && is_ruined(&child);
                    let score = (is_ruined, (!is_ruined).then(|| score(&child)));
                    if least.is_none_or(|least| score < least) {
                        (least, pairs) = (Some(score), 0);
                    }
                    pairs |= u32::from(least == Some(score)) << pair;
                }
                Self { pairs }
            },
        )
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
fn fewest_blocks_next<G: Grid>(grid: &G) -> u32 {
    grid.enter(
        #[inline(always)]
        || {
            let mut fewest = blocks(grid);
            for pair in kernel::bits((grid.changing_pairs() & !grid.quiet_swaps()).into()) {
                let child = grid.played(pair);
                if blocks(&child) < fewest && !is_ruined(&child) {
                    fewest = blocks(&child);
                }
            }
            fewest
        },
    )
}
