//! Small changes to a puzzle, toward the recipe's figures.
//!
//! Rare figures cluster: one of the neighbors of a near puzzle is often nearer.

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Bits, Count, Figures, Kind, Stopped};

use super::{
    Maker,
    work::{TRY, search_work, slack},
};
use crate::{Band, Recipe, recipe::RUN, rng::Rng};

/// A climb starts from the nearest of about so many boards. Common figures come by chance sooner.
pub(super) const STARTS: usize = 8;
/// It ends when so many searches of the usual size have led no nearer.
const PATIENCE: u64 = 100;

/// How far a puzzle is from the recipe's figures: in hundredths of a bit or of a quiet move, and
/// then in solutions.
pub(super) type Miss = (usize, Option<Count>);

impl Maker<'_> {
    /// `board`, which needs the moves that this try aims at, if it has the recipe's figures. Or else
    /// a board that has them, and that a chain of ever nearer neighbors leads to.
    pub(super) fn climb(&mut self, mut board: Board) -> Result<Option<Board>, Stopped> {
        let recipe = self.recipe;
        if !recipe.limits_figures() || self.kind == Kind::Unsolvable {
            return Ok(Some(board));
        }
        let mut figures = self.figures(board, self.moves)?;
        let mut least = miss(recipe, &figures);
        let nearer = self.misses.iter().filter(|&&miss| miss <= least).count();
        self.misses.push(least);
        let is_promising = nearer < self.misses.len() / STARTS;

        let mut gained_at = self.work();
        while recipe.check_figures(&figures).is_err() {
            if !is_promising || self.work() > gained_at + PATIENCE * self.usual_search() {
                return Ok(None);
            }
            let Some(next) = self.neighbor(board)? else {
                continue;
            };
            let next_figures = self.figures(next, self.moves)?;
            let next_miss = miss(recipe, &next_figures);
            if next_miss < least {
                gained_at = self.work();
            }
            if next_miss <= least {
                (board, figures, least) = (next, next_figures, next_miss);
            }
        }
        Ok(Some(board))
    }

    /// A random neighbor of `board`, if it needs as many moves.
    fn neighbor(&mut self, board: Board) -> Result<Option<Board>, Stopped> {
        self.charge(TRY / 8);
        let (moves, changed) = (self.moves, changed(&mut self.rng, kernel::planes(board)));
        let Some(next) = changed
            .map(kernel::board)
            .filter(|&next| next != board && self.recipe.admits(next))
        else {
            return Ok(None);
        };
        let is_tight = self.affords(search_work(next.blocks(), moves, slack(next, moves)))
            && !self.clears_within(next, moves - 1)?
            && self.clears_within(next, moves)?;
        Ok(is_tight.then_some(next))
    }
}

fn miss(recipe: &Recipe, figures: &Figures) -> Miss {
    let quiet = figures.fewest_quiet_moves();
    let quiet_off = (recipe.quiet_moves()).map_or(0, |span| {
        quiet.abs_diff(quiet.clamp(span.min(), span.max()))
    });
    let blind_off = recipe
        .difficulty()
        .map_or(0, |band| off(band.0, figures.blind_bits()));
    let player_off = recipe
        .player_band()
        .map_or(0, |band| off(band, figures.player_bits()));
    (
        100 * quiet_off + blind_off + player_off,
        recipe.unique().then(|| figures.solutions()),
    )
}

/// By how many hundredths `bits` miss `band`.
fn off(band: Band, bits: Bits) -> usize {
    let (bits, least) = (bits.hundredths(), band.least().hundredths());
    let over = band
        .below()
        .map_or(0, |below| (bits + 1).saturating_sub(below.hundredths()));
    usize::from(least.saturating_sub(bits) + over)
}

/// `planes` with one block moved, taken away or doubled, or with two exchanged, if that is at rest
/// and has enough blocks of each color.
fn changed(rng: &mut Rng, planes: Planes) -> Option<Planes> {
    let without = |planes: Planes, bit: u32| planes.keep(planes.occupied() & !(1 << bit));
    let with = |rng: &mut Rng, planes: Planes, color: u8| {
        let full_columns = (planes.occupied() >> 6 & kernel::FLOOR) * 0xff;
        Some(planes.inserted(
            rng.bit((planes.occupied() << 1 | kernel::FLOOR) & !full_columns)?,
            color,
        ))
    };
    let bit = rng.bit(planes.occupied())?;
    let color = planes.color_at(bit);
    let changed = match rng.below(6) {
        0 => without(planes, bit),
        1 => with(rng, planes, color)?,
        2 | 3 => {
            let other = rng.bit(planes.occupied() & !planes.cells_of(color))?;
            let recolored = |planes, bit, color| without(planes, bit).inserted(bit, color);
            recolored(recolored(planes, bit, planes.color_at(other)), other, color)
        }
        _ => with(rng, without(planes, bit), color)?,
    };
    (changed.runs() == 0 && changed.cells_of(color).count_ones() as usize >= RUN).then_some(changed)
}
