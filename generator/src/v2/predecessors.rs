//! One step back: put back the waves that a move cleared, and then take back the move.

use mayan_engine::{
    Board,
    kernel::{
        self, Backend, Grid, Planes,
        reverse::{Triple, Unmove, WaveBuilder},
    },
    with_grid,
};

use super::plan::Group;
use crate::{recipe::RUN, rng::Rng};

/// How often a wave is drawn before the cascade backtracks.
const WAVE_TRIES: usize = 6;
/// One group in this many vanishes in the same wave as the next, and not in a wave of its own.
const SAME_WAVE_ODDS: usize = 5;

/// Adds some boards at rest, no taller than `height`, on which a move clears `groups` and leaves
/// `after`. With no groups, those are all such boards.
pub(super) fn draw(
    rng: &mut Rng,
    after: Board,
    groups: &[Group],
    height: usize,
    found: &mut Vec<Planes>,
) {
    // Counting and finding bits is quicker with the CPU features that the kernel has found.
    with_grid!(Backend::best(), after, |grid| grid.enter(
        #[inline(always)]
        || draw_cascade(rng, kernel::planes(after), groups, height, found)
    ));
}

#[inline(always)]
fn draw_cascade(
    rng: &mut Rng,
    after: Planes,
    groups: &[Group],
    height: usize,
    found: &mut Vec<Planes>,
) {
    // Each wave must break the runs of the one after it, and the unmove those of the first. That
    // often can't be done, so a cascade backtracks by a wave or two and tries again.
    let mut waves = Vec::new();
    for _ in 0..=2 * groups.len() * groups.len() {
        let (board, left) = waves.last().copied().unwrap_or((after, groups));
        if left.is_empty() {
            let known = found.len();
            let runs = board.runs();
            for unmove in Unmove::all(board) {
                if (runs == 0 || runs & disturbed(unmove) != 0)
                    && let Some(before) = unmove.apply(board)
                    && before.tallest() <= height
                {
                    found.push(before);
                }
            }
            if found.len() > known {
                return;
            }
        } else if let Some(next) = with_wave(rng, board, left, height) {
            waves.push(next);
            continue;
        }
        waves.truncate(waves.len().saturating_sub(rng.between(1, 2)));
    }
}

/// The cells whose blocks `unmove` takes elsewhere.
fn disturbed(unmove: Unmove) -> u64 {
    match unmove {
        Unmove::Swap { pair } => 0x101 << pair,
        Unmove::Drop { top, origin } => 1 << top | kernel::upward(origin.into()),
    }
}

/// The board before a wave of the first of `groups`, and the groups that are left.
#[inline(always)]
fn with_wave<'a>(
    rng: &mut Rng,
    after: Planes,
    groups: &'a [Group],
    height: usize,
) -> Option<(Planes, &'a [Group])> {
    let empty = WaveBuilder::new(after);
    let first_places = places(&empty, u64::MAX) & breaking(after) & with_room(after, height);
    for _ in 0..WAVE_TRIES.min(2 * first_places.count_ones() as usize) {
        let (mut wave, mut used) = (with_group(rng, empty, groups[0], first_places), 1);
        while let Some(so_far) = wave
            && used < groups.len()
            && rng.one_in(SAME_WAVE_ODDS)
        {
            wave = with_group(rng, so_far, groups[used], places(&so_far, u64::MAX));
            used += 1;
        }
        if let Some(wave) = wave
            && let Some(before) = wave.before()
            && before.tallest() <= height
        {
            return Some((before, &groups[used..]));
        }
    }
    None
}

/// The triples that can break a run of `planes`: they go inside a column run, or lift part of a row
/// run. With no run, any will do.
fn breaking(planes: Planes) -> u64 {
    let runs = planes.runs();
    if runs == 0 {
        return u64::MAX;
    }
    let inside = runs & runs << 1;
    let in_rows = kernel::bits(runs & (runs << 8 | runs >> 8));
    let lifting = in_rows.fold(0, |cells, bit| {
        cells | kernel::upward(bit & !7) & !(kernel::upward(bit) << 1)
    });
    let rows = triples(inside, |a, b, c| a | b | c) | triples(lifting, |a, b, c| (a ^ b) | (b ^ c));
    both(rows, inside | lifting)
}

/// Adds a triple at one of `open`, and then triples that overlap the group until it has its size.
#[inline(always)]
fn with_group(
    rng: &mut Rng,
    mut wave: WaveBuilder,
    group: Group,
    mut open: u64,
) -> Option<WaveBuilder> {
    let mut missing = group.blocks;
    loop {
        let place = rng.bit(open)?;
        let triple =
            (place.checked_sub(COLUMN_PLACES)).map_or_else(|| Triple::row(place), Triple::column);
        let new = triple.0 & !wave.blocks().occupied();
        missing = missing.checked_sub(new.count_ones() as usize)?;
        wave = wave.with(triple, group.color)?;
        let own = wave.blocks().cells_of(group.color);
        open = match missing {
            0 => return Some(wave),
            1 => places(&wave, own) & triples(own, |a, b, c| a & b | a & c | b & c),
            _ => places(&wave, own),
        };
    }
}

/// One mask holds the places of both kinds of triple. Row triples start in the first three columns,
/// which are bits 0 to 23, so column triples are shifted up by this many bits.
const COLUMN_PLACES: u32 = 24;

fn both(rows: u64, columns: u64) -> u64 {
    rows & ((1 << COLUMN_PLACES) - 1) | columns << COLUMN_PLACES
}

/// The places of the triples whose three cells, each in `cells` or not, pass `test`.
fn triples(cells: u64, test: impl Fn(u64, u64, u64) -> u64) -> u64 {
    both(
        test(cells, cells >> 8, cells >> 16),
        test(cells, cells >> 1, cells >> 2),
    )
}

/// The triples that fit `wave`, add to it, and have a cell in `touching`.
fn places(wave: &WaveBuilder, touching: u64) -> u64 {
    let (rows, columns) = wave.places();
    let held = triples(wave.blocks().occupied(), |a, b, c| a & b & c);
    both(rows, columns) & triples(touching, |a, b, c| a | b | c) & !held
}

/// The triples that leave no column of `planes` taller than `height`.
fn with_room(planes: Planes, height: usize) -> u64 {
    let with_room_for = |blocks: usize| match height.checked_sub(blocks) {
        Some(row) => (!planes.occupied() >> row & kernel::FLOOR) * 0xff,
        None => 0,
    };
    let one = with_room_for(1);
    both(one & one >> 8 & one >> 16, with_room_for(RUN))
}
