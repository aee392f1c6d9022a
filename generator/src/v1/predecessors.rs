//! One random step back: put back some waves of vanished blocks, then take back a move.

use std::iter;

use mayan_engine::{
    Board,
    kernel::{
        self, Grid, Planes,
        reverse::{Triple, Unmove, WaveBuilder},
    },
};

use super::params::StepTarget;
use crate::{recipe::RUN, rng::Rng};

/// How often a wave is drawn before the cascade backtracks.
const WAVE_TRIES: usize = 24;

/// A board part of the way through a walk.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    planes: Planes,
    blocks: usize,
    /// The colors in use are 1 to this.
    colors: usize,
}

/// Draws boards at rest that are one move before some position.
pub(super) struct Predecessors {
    position: Position,
    /// The unmoves not yet drawn, if the position has all its blocks and nothing else can vary.
    unmoves: Option<Vec<Unmove>>,
}

impl Predecessors {
    pub(super) fn of(position: Position, target: &StepTarget) -> Self {
        let unmoves = (position.blocks == target.blocks).then(|| position.unmoves());
        Self { position, unmoves }
    }

    pub(super) fn draw(&mut self, rng: &mut Rng, target: &StepTarget) -> Option<Position> {
        match &mut self.unmoves {
            Some(unmoves) => self.position.unmoved(rng, unmoves),
            None => self.position.step_back(rng, target),
        }
    }
}

impl Position {
    pub(super) fn board(&self) -> Board {
        kernel::board(self.planes)
    }

    fn step_back(self, rng: &mut Rng, target: &StepTarget) -> Option<Self> {
        let runs_to_come = (target.blocks - self.blocks) / RUN;
        let waves = match target.later {
            0 => runs_to_come,
            later => (0..runs_to_come)
                .filter(|_| rng.below(target.wave_weight + later) < target.wave_weight)
                .count(),
        };
        let waves = waves.max(usize::from(self.blocks == 0));

        // Each wave must break the runs of the one before, and the unmove those of the last. That
        // often can't be done, so a long cascade backtracks by a wave or two and tries again.
        let mut cascade = Vec::new();
        let mut backtracks = if target.retry_cascades {
            2 * waves * waves.saturating_sub(1)
        } else {
            waves / 3
        };
        loop {
            let last = cascade.last().copied().unwrap_or(self);
            if last.blocks == target.blocks || (cascade.len() == waves && target.later > 0) {
                if let Some(position) = last.unmoved(rng, &mut last.unmoves()) {
                    return Some(position);
                }
            } else if let Some(next) = last.with_wave(rng, target) {
                cascade.push(next);
                continue;
            }
            backtracks = backtracks.checked_sub(1)?;
            cascade.truncate(cascade.len().saturating_sub(rng.between(1, 2)));
        }
    }

    fn unmoves(self) -> Vec<Unmove> {
        let mut unmoves = Vec::with_capacity(64);
        unmoves.extend(Unmove::all(self.planes));
        unmoves
    }

    /// Takes out `unmoves` until one leaves the board at rest.
    fn unmoved(self, rng: &mut Rng, unmoves: &mut Vec<Unmove>) -> Option<Self> {
        let planes =
            iter::from_fn(|| rng.take(unmoves)).find_map(|unmove| unmove.apply(self.planes))?;
        Some(Self { planes, ..self })
    }

    fn with_wave(self, rng: &mut Rng, target: &StepTarget) -> Option<Self> {
        let empty = WaveBuilder::new(self.planes);
        let places = useful_places(&empty, u64::MAX);
        (0..WAVE_TRIES).find_map(|_| self.draw_wave(rng, target, empty, places))
    }

    /// Draws a wave: mostly one run of three, sometimes a longer run, a cross or several runs.
    fn draw_wave(
        self,
        rng: &mut Rng,
        target: &StepTarget,
        mut wave: WaveBuilder,
        mut places: u64,
    ) -> Option<Self> {
        // The odds that a run grows by another triple, and that the wave gets another run.
        let (grow_odds, new_run_odds) = if target.complex_waves { (2, 2) } else { (4, 6) };
        let mut next = self;
        let mut color = next.pick_color(rng, target);
        loop {
            wave = wave.with(triple(rng.bit(places)?), color)?;
            next.blocks = self.blocks + wave.blocks().occupied().count_ones() as usize;
            let left = target.blocks.checked_sub(next.blocks)?;
            let spare = left.checked_sub(RUN * (target.colors - next.colors))?;
            // Spare blocks too few for a run of their own must join this run or a later one.
            let joins = match spare {
                0 => false,
                _ if target.equal_runs => {
                    (next.blocks - self.blocks + 1) * (target.colors - self.colors)
                        <= target.blocks - self.blocks
                }
                1 | 2 => rng.one_in(1 + left / RUN),
                _ => rng.one_in(grow_odds),
            };
            if joins {
                places = useful_places(&wave, wave.blocks().cells_of(color));
            } else if left > 0 && !target.equal_runs && rng.one_in(new_run_odds) {
                color = next.pick_color(rng, target);
                places = useful_places(&wave, u64::MAX);
            } else {
                next.planes = wave.before()?;
                return Some(next);
            }
        }
    }

    /// The color of a new run. Its chance to be an unused one is the number of colors still
    /// missing, divided by the number of runs still to come.
    fn pick_color(&mut self, rng: &mut Rng, target: &StepTarget) -> u8 {
        let runs_to_come = (target.blocks - self.blocks) / RUN;
        if self.colors == 0
            || target.equal_runs && self.colors < target.colors
            || rng.below(runs_to_come) < target.colors - self.colors
        {
            self.colors += 1;
            self.colors as u8
        } else {
            rng.between(1, self.colors) as u8
        }
    }
}

/// One mask holds the places of both kinds of triple. Row triples start in the first three columns,
/// which are bits 0 to 23, so column triples are shifted up by this many bits.
const COLUMN_PLACES: u32 = 24;

/// The triples that fit `wave`, add to it, and have a cell in `touching`.
fn useful_places(wave: &WaveBuilder, touching: u64) -> u64 {
    let own = wave.blocks().occupied();
    let useful = |stride: u32| {
        let touches = touching | touching >> stride | touching >> (2 * stride);
        touches & !(own & own >> stride & own >> (2 * stride))
    };
    let (rows, columns) = wave.places();
    rows & useful(8) | (columns & useful(1)) << COLUMN_PLACES
}

fn triple(place: u32) -> Triple {
    (place.checked_sub(COLUMN_PLACES)).map_or_else(|| Triple::row(place), Triple::column)
}
