//! One random step back: some waves, then an unmove.

use mayan_engine::kernel::{Grid, Planes};

use super::{dice::Dice, plan::Plan};
use crate::{
    recipe::RUN,
    reverse::{Triple, Unmove, Wave},
};

/// How often a wave is drawn before the step is abandoned.
const WAVE_TRIES: usize = 24;

/// A board on the way to a plan.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    pub(super) planes: Planes,
    blocks: usize,
    /// The colors in use are 1 to this.
    colors: usize,
}

impl Position {
    /// Draws a board at rest that is one move before this one. With no `later` step to come, it
    /// has all of the plan's blocks and colors.
    pub(super) fn step_back(mut self, dice: &mut Dice, plan: &Plan, later: usize) -> Option<Self> {
        let runs_to_come = (2 * (plan.blocks - self.blocks)).div_ceil(7);
        let mut waves = match later {
            0 => usize::MAX,
            _ => (0..runs_to_come)
                .filter(|_| dice.chance(plan.eagerness, plan.eagerness + later))
                .count(),
        };
        if self.blocks == 0 {
            waves = waves.max(1);
        }
        while waves > 0 && self.blocks < plan.blocks {
            self = (0..WAVE_TRIES).find_map(|_| self.with_wave(dice, plan))?;
            waves -= 1;
        }
        let mut unmoves = Vec::with_capacity(64);
        unmoves.extend(Unmove::all(self.planes));
        let planes = std::iter::from_fn(|| dice.take(&mut unmoves))
            .find_map(|unmove| unmove.apply(self.planes))?;
        Some(Self { planes, ..self })
    }

    /// Draws a wave: mostly one run of three, sometimes a longer run, a cross or several runs.
    fn with_wave(self, dice: &mut Dice, plan: &Plan) -> Option<Self> {
        let mut wave = Wave::new(self.planes);
        let mut next = self;
        let mut color = next.pick_color(dice, plan);
        let mut touching = u64::MAX;
        loop {
            wave = wave.with(pick_triple(dice, &wave, touching)?, color)?;
            next.blocks = self.blocks + wave.blocks().occupied().count_ones() as usize;
            let left = plan.blocks.checked_sub(next.blocks)?;
            let spare = left.checked_sub(RUN * (plan.colors - next.colors))?;
            // Spare blocks too few for a run of their own must join this run or a later one.
            let joins = match spare {
                0 => false,
                1 | 2 => dice.chance(1, 1 + left / RUN),
                _ => dice.chance(1, 4),
            };
            if joins {
                touching = wave.blocks().cells_of(color);
            } else if left > 0 && dice.chance(1, 6) {
                color = next.pick_color(dice, plan);
                touching = u64::MAX;
            } else {
                next.planes = wave.before()?;
                return Some(next);
            }
        }
    }

    /// The color of a new run: a new one, as often as the blocks still to come call for.
    fn pick_color(&mut self, dice: &mut Dice, plan: &Plan) -> u8 {
        let runs_to_come = (plan.blocks - self.blocks) / RUN;
        if self.colors == 0 || dice.chance(plan.colors - self.colors, runs_to_come) {
            self.colors += 1;
            self.colors as u8
        } else {
            dice.between(1, self.colors) as u8
        }
    }
}

/// One of the triples that fit `wave`, add to it, and have a cell in `touching`.
fn pick_triple(dice: &mut Dice, wave: &Wave, touching: u64) -> Option<Triple> {
    let own = wave.blocks().occupied();
    let useful = |stride: u32| {
        let touches = touching | touching >> stride | touching >> (2 * stride);
        touches & !(own & own >> stride & own >> (2 * stride))
    };
    let (rows, columns) = wave.places();
    // Row triples start in the first three columns, which leaves room to draw from one mask.
    let first = dice.bit(rows & useful(8) | (columns & useful(1)) << 24)?;
    Some(match first.checked_sub(24) {
        Some(first) => Triple::column(first),
        None => Triple::row(first),
    })
}
