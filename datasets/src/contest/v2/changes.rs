//! Boards that are much like a given one.

use mayan_engine::{
    Board, Color,
    kernel::{self, Grid, Planes},
};

use crate::contest::split_mix::SplitMix;

/// `board` with a random change that leaves it at rest. Of sixteen changes, so many are large:
/// they add or remove `whole_runs`, rename colors, mirror the board or one half of it, or rotate
/// its columns.
pub(super) fn changed(rng: &mut SplitMix, board: Board, whole_runs: usize) -> Option<Board> {
    let changed = match (rng.below(16) < whole_runs).then(|| rng.below(128)) {
        None => {
            (0..rng.between(1, 2)).try_fold(board, |board, _| with_block_changed(rng, board))?
        }
        Some(..4) => recolored(rng, board),
        Some(4..8) => with_columns(board, [[0, 1, 2, 1, 0], [4, 3, 2, 3, 4]][rng.below(2)]),
        Some(8..12) => board.mirrored(),
        Some(12..16) => with_columns(board, [[1, 2, 3, 4, 0], [4, 0, 1, 2, 3]][rng.below(2)]),
        Some(16..40) => without_triple(rng, board)?,
        Some(_) => with_triple(rng, board)?,
    };
    (changed != board && changed.runs().is_empty()).then_some(changed)
}

/// `board` with two blocks swapped, or with one recolored, added, removed or moved.
fn with_block_changed(rng: &mut SplitMix, board: Board) -> Option<Board> {
    let planes = kernel::planes(board);
    let mut block = || kernel::bits(planes.occupied()).nth(rng.below(board.blocks()));
    let (one, other) = (block()?, block()?);
    let without = |planes: Planes, bit: u32| planes.keep(planes.occupied() & !(1 << bit));
    let painted = |planes, bit, like| {
        without(planes, bit).inserted(bit, kernel::planes(board).color_at(like))
    };
    Some(kernel::board(match rng.below(5) {
        0 => painted(painted(planes, one, other), other, one),
        1 => painted(planes, one, other),
        2 => with_block(rng, planes, planes.color_at(one))?,
        3 => without(planes, one),
        _ => with_block(rng, without(planes, one), planes.color_at(one))?,
    }))
}

/// `planes` with one more block of `color`, anywhere in a random column, if that has room.
fn with_block(rng: &mut SplitMix, planes: Planes, color: u8) -> Option<Planes> {
    let x = rng.below(Board::WIDTH);
    let height = planes.height(x as u32) as usize;
    (height < Board::HEIGHT)
        .then(|| planes.inserted((8 * x + rng.between(0, height)) as u32, color))
}

/// `board` with three more blocks of one color: in one column, or in three side by side.
/// Half of them go on top, where they disturb the least.
fn with_triple(rng: &mut SplitMix, board: Board) -> Option<Board> {
    let color = 1 + rng.below((board.colors() + 1).min(Color::COUNT)) as u8;
    let (mut planes, step) = (kernel::planes(board), rng.below(4).min(1));
    let first = rng.below(Board::WIDTH - 2 * step);
    for x in [first, first + step, first + 2 * step] {
        let height = Some(planes.height(x as u32) as usize).filter(|&it| it < Board::HEIGHT)?;
        let y = rng.between(0, 2 * height).min(height);
        planes = planes.inserted((8 * x + y) as u32, color);
    }
    Some(kernel::board(planes))
}

/// `board` with three blocks of one color less.
fn without_triple(rng: &mut SplitMix, board: Board) -> Option<Board> {
    let planes = kernel::planes(board);
    let (mut cells, mut kept) = (
        planes.cells_of(1 + rng.below(board.colors()) as u8),
        planes.occupied(),
    );
    for _ in 0..3 {
        let cell = 1 << kernel::bits(cells).nth(rng.below(cells.count_ones() as usize))?;
        (cells, kept) = (cells & !cell, kept & !cell);
    }
    Some(kernel::board(planes.keep(kept)))
}

/// A board of the columns that `board` has at these `places`.
pub(super) fn with_columns(board: Board, places: [usize; Board::WIDTH]) -> Board {
    let columns = places.map(|x| board.column(x).map(Color::get).collect::<Vec<_>>());
    Board::from_columns(columns).expect("the columns are those of a board")
}

/// `board` with one of its colors exchanged for any of the ten.
pub(super) fn renumbered(rng: &mut SplitMix, board: Board) -> Board {
    let mut names: Vec<_> = Color::all().collect();
    let is_used = |&place: &usize| !board.cells_of(names[place]).is_empty();
    let used: Vec<_> = (0..Color::COUNT).filter(is_used).collect();
    names.swap(used[rng.below(used.len())], rng.below(Color::COUNT));
    with_names(board, &names)
}

/// `board` with two colors exchanged, or made one.
fn recolored(rng: &mut SplitMix, board: Board) -> Board {
    let mut names: Vec<_> = Color::all().collect();
    let [one, other] = [(); 2].map(|()| rng.below(board.colors()));
    match rng.below(2) {
        0 => names.swap(one, other),
        _ => names[one] = names[other],
    }
    with_names(board, &names)
}

/// `board`, which has three colors or more, with one of the highest or the lowest exchanged for
/// another. Those are the ones that a program confuses.
pub(super) fn renamed(rng: &mut SplitMix, board: Board) -> Board {
    let (mut names, colors): (Vec<_>, _) = (Color::all().collect(), board.colors());
    let choices = [colors - 1, colors - 1, colors - 2, colors - 3, 0, 1];
    let one = choices[rng.below(choices.len())];
    names.swap(one, (one + rng.between(1, colors - 1)) % colors);
    with_names(board, &names)
}

/// `board` with the blocks of color `old` in color `new`.
pub(super) fn with_color_replaced(board: Board, old: u8, new: u8) -> Board {
    let new = Color::new(new).expect("a color from 1 to 10");
    board.recolored(|color| if color.get() == old { new } else { color })
}

fn with_names(board: Board, names: &[Color]) -> Board {
    board.recolored(|color| names[usize::from(color.get()) - 1])
}
