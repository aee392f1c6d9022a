//! The random parameters of one walk, and the target that they give each of its steps back.

use mayan_solver::Kind;

use super::{
    filter::FigureFilter,
    sizes::{self, DEEP, TINY},
};
use crate::{Recipe, recipe::RUN, rng::Rng};

/// One walk in this many gets an uneven `wave_weight`, and one in this many gets `complex_waves`.
const VARIETY_ODDS: usize = 8;

pub(super) struct WalkParams {
    /// The length of the walk, and so of the shortest solution.
    pub(super) moves: usize,
    pub(super) blocks: usize,
    pub(super) colors: usize,
    pub(super) filter: Option<FigureFilter>,
    wave_weight: usize,
    complex_waves: bool,
    start: Option<TwoColorStart>,
}

/// The first part of a deep walk: two colors, of four or five blocks each.
///
/// Such a color must vanish all at once, and most moves ruin it by making a run of three, so these
/// boards need many moves. They are also few, so the solver soon knows them all, and the walk can
/// keep many at a time. Further colors come last, when only a few expensive searches are left.
#[derive(Clone, Copy)]
struct TwoColorStart {
    blocks: usize,
    moves: usize,
}

/// What one step back works toward.
pub(super) struct StepTarget {
    pub(super) blocks: usize,
    pub(super) colors: usize,
    /// How many more steps may bring blocks. With none, this step brings all that are missing.
    pub(super) later: usize,
    /// The weight of this step when waves are shared out; each later step has 1. Above 1, blocks
    /// come early in the walk, so the solution keeps a large board, with many wrong moves, longer.
    pub(super) wave_weight: usize,
    /// Whether waves of several runs are common, and not just possible.
    pub(super) complex_waves: bool,
    /// Whether to retry a stuck cascade many times. That is not worth it where other steps can
    /// bring the blocks, and another walk is cheap.
    pub(super) retry_cascades: bool,
    /// Whether each color is one run, and all are about equally long.
    pub(super) equal_runs: bool,
    /// How many boards to keep.
    pub(super) beam_width: usize,
}

impl WalkParams {
    pub(super) fn draw(rng: &mut Rng, recipe: &Recipe, steps: usize) -> Self {
        let moves = match recipe.kind() {
            Kind::Tight => steps,
            // Half of the loose puzzles are just one move short, unless that is expensive.
            Kind::Loose if steps <= 8 && rng.one_in(2) => steps - 1,
            Kind::Loose => rng.between(1, (steps - 1).min(DEEP)),
            Kind::Unsolvable => steps + 1,
        };
        let blocks = sizes::blocks(rng, recipe, steps);
        let colors = sizes::colors(rng, recipe, blocks, moves);
        // An uneven weight is a power of two, from 1 to 16.
        let uneven = recipe.difficulty().is_some() || blocks <= TINY || rng.one_in(VARIETY_ODDS);
        Self {
            moves,
            blocks,
            colors,
            filter: FigureFilter::draw(rng, recipe, moves),
            wave_weight: if uneven { 1 << rng.below(5) } else { 1 },
            complex_waves: rng.one_in(VARIETY_ODDS),
            start: TwoColorStart::draw(rng, moves, blocks, colors),
        }
    }

    /// The target of the step that leads to a board of `depth` moves.
    pub(super) fn target(&self, depth: usize) -> StepTarget {
        let later = self.moves - depth;
        // Among tiny boards a wide beam is cheap, and evens out how often each of them comes.
        let tiny = self.blocks <= TINY;
        let narrow = (self.moves / 4).clamp(1, later + 1);
        let whole = StepTarget {
            blocks: self.blocks,
            colors: self.colors,
            later,
            wave_weight: self.wave_weight,
            complex_waves: self.complex_waves,
            retry_cascades: !(3..DEEP).contains(&self.moves) || tiny,
            equal_runs: false,
            beam_width: if tiny { 1 + 2 * later } else { narrow },
        };
        match self.start {
            Some(start) if depth <= start.moves => StepTarget {
                blocks: start.blocks,
                colors: 2,
                // All its blocks come in the first four steps.
                later: 4_usize.saturating_sub(depth),
                equal_runs: true,
                beam_width: if later == 0 { 1 } else { start.beam_width() },
                ..whole
            },
            Some(_) => StepTarget {
                later: later / 2,
                equal_runs: self.blocks <= sizes::BLOCKS_PER_COLOR * self.colors,
                ..whole
            },
            None => whole,
        }
    }
}

impl TwoColorStart {
    const MIN_BLOCKS: usize = 8;
    const MAX_BLOCKS: usize = 10;
    /// The limits are lower if other colors follow, in a last two to five moves.
    const MAX_BLOCKS_AS_PART: usize = 9;
    const MAX_MOVES_AS_PART: usize = 16;

    fn draw(rng: &mut Rng, moves: usize, blocks: usize, colors: usize) -> Option<Self> {
        let available = blocks.checked_sub(RUN * colors.checked_sub(2)?)?;
        if moves < DEEP || available < Self::MIN_BLOCKS || rng.one_in(sizes::EXCEPTION_ODDS) {
            return None;
        }
        if colors == 2 {
            return (blocks <= Self::MAX_BLOCKS).then_some(Self { blocks, moves });
        }
        let blocks = rng.between(Self::MIN_BLOCKS, available.min(Self::MAX_BLOCKS_AS_PART));
        let moves = (moves - rng.between(2, 5)).min(Self::MAX_MOVES_AS_PART);
        Some(Self { blocks, moves })
    }

    /// How many boards to keep: 8 for up to 10 moves, doubling with each further move up to 15.
    fn beam_width(self) -> usize {
        8 << (self.moves.clamp(10, 15) - 10)
    }
}
