//! The waves of one move, put back by a beam search.

use std::cmp::Reverse;

use mayan_engine::{
    Trace,
    kernel::{
        self, Grid, Planes,
        reverse::{Triple, Unmove, WaveBuilder},
    },
};

use super::{gap::Gain, goals, slot::Slot};
use crate::contest::split_mix::SplitMix;

/// For each number of waves, how many cascades are offered, and how many grow on.
const OFFERED: usize = 3;
const WIDTH: usize = 4;
/// How many of the best are shown to the models of flaws, which are slow.
const MAX_MODELED: usize = 4;
/// How many draws may fail to find a wave's first triple, and each further one.
const FIRST_TRIES: usize = 24;
const MORE_TRIES: usize = 6;
/// A test of this many colors has little room for a second run of any.
const MANY_COLORS: usize = 9;

/// What the waves of one move may be like.
#[derive(Clone, Copy)]
pub(super) struct Cascades<'a> {
    pub(super) slot: &'a Slot,
    /// How many blocks the board may have before them.
    pub(super) most_blocks: usize,
    /// The colors are drawn from the first so many.
    pub(super) colors: usize,
    /// How many waves are drawn for each length of a cascade.
    pub(super) draws: usize,
}

impl Cascades<'_> {
    /// Boards that a move can land, and that cascade to `after`: for each number of waves from
    /// one, those that add the most to `gain`.
    pub(super) fn best(self, rng: &mut SplitMix, after: Planes, gain: Gain) -> Vec<Planes> {
        let mut offered = Vec::new();
        let mut beam = vec![(after, gain)];
        while !beam.is_empty() {
            let mut longer = Vec::new();
            for (planes, gain) in beam.iter().cycle().take(self.draws) {
                let wave = self.wave(rng, *planes);
                if let Some(before) = wave.filter(|&it| self.slot.has_room(kernel::board(it))) {
                    let mut gain = gain.clone();
                    goals::of_wave(before, &mut |goal| gain.meet(goal));
                    longer.push((before, gain));
                }
            }
            let rank = |(planes, gain): &(Planes, Gain)| (Reverse(gain.worth), blocks(*planes));
            longer.sort_by_key(rank);
            longer.dedup_by_key(|(planes, _)| *planes);
            for (planes, gain) in longer.iter_mut().take(MAX_MODELED) {
                gain.expose(|variant| variant.misclears(kernel::board(*planes)));
            }
            longer.sort_by_key(rank);
            let boards = longer.iter().map(|&(planes, _)| planes);
            offered.extend(
                boards
                    .filter(|&it| moves_to(it).next().is_some())
                    .take(OFFERED),
            );
            longer.truncate(WIDTH);
            beam = longer;
        }
        offered
    }

    /// `planes` with a random wave put back, a triple at a time.
    fn wave(self, rng: &mut SplitMix, planes: Planes) -> Option<Planes> {
        if blocks(planes) + 3 > self.most_blocks {
            return None;
        }
        // The wave must break the runs of the next, so it starts no higher than those.
        let near = match planes.runs() {
            0 => kernel::CELLS,
            runs => (0..7).fold(0, |cells, by| cells | (runs & !kernel::rows(by)) >> by),
        };
        let needs_colors = self.slot.colors().0 >= MANY_COLORS && rng.below(8) != 0;
        let (mut wave, mut before) = (0..FIRST_TRIES).find_map(|_| {
            let color = self.color(rng, planes, needs_colors);
            self.grown(rng, WaveBuilder::new(planes), color, near)
        })?;
        let growth_in_eight = rng.below(8);
        while blocks(before) < self.most_blocks && rng.below(8) < growth_in_eight {
            let has_room = blocks(before) + 3 <= self.most_blocks;
            let larger = (0..MORE_TRIES).find_map(|_| {
                if has_room && (needs_colors || rng.below(2) == 0) {
                    let color = self.color(rng, before, needs_colors);
                    return self.grown(rng, wave, color, kernel::CELLS);
                }
                // A longer run, or one that crosses this one or lies beside it.
                let color = (wave.blocks()).color_at(wave.blocks().occupied().trailing_zeros());
                let cells = wave.blocks().cells_of(color);
                let beside = if rng.below(4) == 0 {
                    cells << 1 | cells << 8
                } else {
                    0
                };
                self.grown(rng, wave, color, cells | beside)
            });
            match larger {
                Some(larger) => (wave, before) = larger,
                None => break,
            }
        }
        Some(before)
    }

    /// `wave` with a random triple that has one of the cells `near`, and the board before it.
    fn grown(
        self,
        rng: &mut SplitMix,
        wave: WaveBuilder,
        color: u8,
        near: u64,
    ) -> Option<(WaveBuilder, Planes)> {
        let (rows, columns) = wave.places();
        let rows = rows & (near | near >> 8 | near >> 16);
        let columns = columns & (near | near >> 1 | near >> 2);
        let count = (rows.count_ones() + columns.count_ones()) as usize;
        let (rows, columns) = (kernel::bits(rows), kernel::bits(columns));
        let mut triples = rows.map(Triple::row).chain(columns.map(Triple::column));
        let larger = wave.with(triples.nth(rng.below(count))?, color)?;
        let before = larger
            .before()
            .filter(|&it| blocks(it) <= self.most_blocks)?;
        (larger.blocks() != wave.blocks()).then_some((larger, before))
    }

    /// A random color. It is one that `planes` lacks, if there is any, half of the time or always.
    fn color(self, rng: &mut SplitMix, planes: Planes, always_new: bool) -> u8 {
        let first = rng.below(self.colors);
        let color = |place: usize| 1 + (place % self.colors) as u8;
        let mut colors = (first..first + self.colors).map(color);
        let lacking = colors.find(|&color| planes.cells_of(color) == 0);
        lacking
            .filter(|_| always_new || rng.below(2) == 0)
            .unwrap_or(color(first))
    }
}

/// Every move that lands the blocks as in `planes`, from a board at rest.
pub(super) fn moves_to(planes: Planes) -> impl Iterator<Item = Trace> {
    Unmove::all(planes).filter_map(move |unmove| {
        let before = unmove.apply(planes)?;
        let pair = match unmove {
            Unmove::Swap { pair } => pair,
            Unmove::Drop { top, origin } if top / 8 < origin / 8 => origin - 8,
            Unmove::Drop { origin, .. } => origin,
        };
        let (mv, _) = kernel::moves(&before, 1 << pair).next()?;
        kernel::board(before).trace(mv).ok()
    })
}

fn blocks(planes: Planes) -> usize {
    planes.occupied().count_ones() as usize
}
