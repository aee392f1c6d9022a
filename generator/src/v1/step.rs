//! One random step back: some waves, then an unmove.

use std::iter;

use mayan_engine::{
    Board,
    kernel::{
        self, Grid, Planes,
        reverse::{Triple, Unmove, WaveBuilder},
    },
};

use super::{dice::Dice, plan::Goal};
use crate::recipe::RUN;

/// How often a wave is drawn before the one under it is taken back.
const WAVE_TRIES: usize = 24;

/// A board on the way to a goal.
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
    pub(super) fn of(position: Position, goal: &Goal) -> Self {
        let unmoves = (position.blocks == goal.blocks).then(|| position.unmoves());
        Self { position, unmoves }
    }

    pub(super) fn draw(&mut self, dice: &mut Dice, goal: &Goal) -> Option<Position> {
        match &mut self.unmoves {
            Some(unmoves) => self.position.unmoved(dice, unmoves),
            None => self.position.step_back(dice, goal),
        }
    }
}

impl Position {
    pub(super) fn board(&self) -> Board {
        kernel::board(self.planes)
    }

    fn step_back(self, dice: &mut Dice, goal: &Goal) -> Option<Self> {
        let runs_to_come = (goal.blocks - self.blocks) / RUN;
        let waves = match goal.later {
            0 => runs_to_come,
            later => (0..runs_to_come)
                .filter(|_| dice.chance(goal.eagerness, goal.eagerness + later))
                .count(),
        };
        let waves = waves.max(usize::from(self.blocks == 0));

        // Each wave must break the runs of the one before, and the unmove those of the last. That
        // often can't be done, so a long cascade takes waves back rather than starting over.
        let mut cascade = Vec::new();
        let mut retreats = if goal.stubborn {
            2 * waves * waves.saturating_sub(1)
        } else {
            waves / 3
        };
        loop {
            let last = cascade.last().copied().unwrap_or(self);
            if last.blocks == goal.blocks || (cascade.len() == waves && goal.later > 0) {
                if let Some(position) = last.unmoved(dice, &mut last.unmoves()) {
                    return Some(position);
                }
            } else if let Some(next) = last.with_wave(dice, goal) {
                cascade.push(next);
                continue;
            }
            retreats = retreats.checked_sub(1)?;
            cascade.truncate(cascade.len().saturating_sub(dice.between(1, 2)));
        }
    }

    fn unmoves(self) -> Vec<Unmove> {
        let mut unmoves = Vec::with_capacity(64);
        unmoves.extend(Unmove::all(self.planes));
        unmoves
    }

    /// Takes out `unmoves` until one leaves the board at rest.
    fn unmoved(self, dice: &mut Dice, unmoves: &mut Vec<Unmove>) -> Option<Self> {
        let planes =
            iter::from_fn(|| dice.take(unmoves)).find_map(|unmove| unmove.apply(self.planes))?;
        Some(Self { planes, ..self })
    }

    fn with_wave(self, dice: &mut Dice, goal: &Goal) -> Option<Self> {
        let empty = WaveBuilder::new(self.planes);
        let places = useful_places(&empty, u64::MAX);
        (0..WAVE_TRIES).find_map(|_| self.draw_wave(dice, goal, empty, places))
    }

    /// Draws a wave: mostly one run of three, sometimes a longer run, a cross or several runs.
    fn draw_wave(
        self,
        dice: &mut Dice,
        goal: &Goal,
        mut wave: WaveBuilder,
        mut places: u64,
    ) -> Option<Self> {
        let mut next = self;
        let mut color = next.pick_color(dice, goal);
        loop {
            wave = wave.with(triple(dice.bit(places)?), color)?;
            next.blocks = self.blocks + wave.blocks().occupied().count_ones() as usize;
            let left = goal.blocks.checked_sub(next.blocks)?;
            let spare = left.checked_sub(RUN * (goal.colors - next.colors))?;
            // Spare blocks too few for a run of their own must join this run or a later one.
            let joins = match spare {
                0 => false,
                _ if goal.even => {
                    (next.blocks - self.blocks + 1) * (goal.colors - self.colors)
                        <= goal.blocks - self.blocks
                }
                1 | 2 => dice.chance(1, 1 + left / RUN),
                _ => dice.chance(1, if goal.ornate { 2 } else { 4 }),
            };
            if joins {
                places = useful_places(&wave, wave.blocks().cells_of(color));
            } else if left > 0 && !goal.even && dice.chance(1, if goal.ornate { 2 } else { 6 }) {
                color = next.pick_color(dice, goal);
                places = useful_places(&wave, u64::MAX);
            } else {
                next.planes = wave.before()?;
                return Some(next);
            }
        }
    }

    /// The color of a new run: a new one, as often as the blocks still to come call for.
    fn pick_color(&mut self, dice: &mut Dice, goal: &Goal) -> u8 {
        let runs_to_come = (goal.blocks - self.blocks) / RUN;
        if self.colors == 0
            || goal.even && self.colors < goal.colors
            || dice.chance(goal.colors - self.colors, runs_to_come)
        {
            self.colors += 1;
            self.colors as u8
        } else {
            dice.between(1, self.colors) as u8
        }
    }
}

/// Row triples start in the first three columns, so one mask has room for column triples above them.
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
