//! Keys for the tables. Each holds a whole board: nothing is ever matched by hash alone.

use std::hint::select_unpredictable;

use mayan_engine::{
    Color,
    kernel::{Grid, ShiftTable},
};

use super::{Node, travel::column_counts};

/// What a [`Table`](super::Table) needs of a key. The default key, of the empty board, marks a
/// free slot.
pub(crate) trait TableKey: Copy + Default {
    /// Equality, without a branch.
    fn is(self, other: Self) -> bool;

    /// A hash whose high bits are well mixed.
    fn hash(self) -> u64;
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Any board, as it is, and a small tag.
#[derive(Clone, Copy, Default)]
pub(crate) struct Key([u64; 3]);

impl Key {
    /// The board must not be empty.
    #[inline(always)]
    pub(crate) fn new(grid: &impl Grid, tag: u8) -> Self {
        let [a, b, c] = grid.packed();
        Self([a, b, c | u64::from(tag) << 56])
    }
}

impl TableKey for Key {
    #[inline(always)]
    fn is(self, Self([a, b, c]): Self) -> bool {
        (self.0[0] ^ a) | (self.0[1] ^ b) | (self.0[2] ^ c) == 0
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        let [a, b, c] = self.0;
        let product = u128::from(a ^ 0x243f_6a88_85a3_08d3) * u128::from(b ^ 0x1319_8a2e_0370_7344);
        ((product >> 64) as u64 ^ product as u64 ^ c).wrapping_mul(GOLDEN_RATIO)
    }
}

/// A board of up to 16 blocks and 4 colors, in six bytes: the heights of its columns, and two bits
/// for each block. Boards with one key are mirror images or recolorings of each other, so they need
/// equally many moves.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub(super) struct SmallKey {
    colors: u32,
    heights: u16,
}

impl SmallKey {
    const MAX_BLOCKS: u32 = 16;

    /// The key of `grid`, which is the same for all its recolorings, and also for its mirror image
    /// unless the heights are symmetric.
    ///
    /// Flipping one bit of every code renames the colors, and can give the first block code 0. The
    /// other three colors can still be named in six ways. The masks `low`, `high` and `low ^ high`
    /// each hold two of those three, and any two of the masks are the bits of one such naming. The
    /// least and the greatest don't depend on the naming that they came from.
    #[inline(always)]
    pub(super) fn new(grid: &impl Grid, codes: &ColorCodes) -> Self {
        let mirrored = |cells: u64| cells.swap_bytes() >> 24;
        let flip = mirrored(grid.occupied()) < grid.occupied();
        let oriented = |cells| select_unpredictable(flip, mirrored(cells), cells);
        let occupied = oriented(grid.occupied());

        let [low, high] = grid.shifting(codes.0);
        let normalized = |[left, right]: [u32; 2]| {
            let cells = oriented(u64::from(left) | u64::from(right) << 8);
            let has_first = cells & occupied & occupied.wrapping_neg() != 0;
            select_unpredictable(has_first, cells ^ occupied, cells)
        };
        let low = grid.compressed(normalized(low), occupied) as u32;
        let high = grid.compressed(normalized(high), occupied) as u32;
        Self {
            colors: low.min(high).min(low ^ high) << 16 | low.max(high).max(low ^ high),
            heights: column_counts(occupied),
        }
    }
}

impl TableKey for SmallKey {
    #[inline(always)]
    fn is(self, other: Self) -> bool {
        (self.colors ^ other.colors) | u32::from(self.heights ^ other.heights) == 0
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        let mixed =
            (u64::from(self.heights) << 32 | u64::from(self.colors)).wrapping_mul(GOLDEN_RATIO);
        (mixed ^ mixed >> 32).wrapping_mul(GOLDEN_RATIO)
    }
}

/// A code of two bits for each color of a small board, and so of all boards that follow from it.
/// Table `k` is all ones for the colors whose code has bit `k`.
#[derive(Clone, Copy)]
pub(super) struct ColorCodes([ShiftTable; 2]);

impl ColorCodes {
    /// The codes for `node`, if it fits a [`SmallKey`].
    pub(super) fn new<G: Grid>(node: &Node<G>) -> Option<Self> {
        if node.blocks() > SmallKey::MAX_BLOCKS {
            return None;
        }
        let [mut low, mut high] = [ShiftTable::default(); 2];
        // A color's code is the number of colors before it that have blocks.
        let mut code = 0_u8;
        for color in Color::all().map(Color::get) {
            low[usize::from(color)] = 0xff * (code & 1);
            high[usize::from(color)] = 0xff * (code >> 1 & 1);
            code += u8::from(node.counts.has(color));
        }
        (code <= 4).then_some(Self([low, high]))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use mayan_engine::{Board, kernel::Backend, with_grid};
    use proptest::prelude::*;

    use super::*;
    use crate::search::tests::boards;

    fn small_key(backend: Backend, board: Board) -> Option<(u16, u32)> {
        with_grid!(backend, board, |grid| {
            let key = SmallKey::new(&grid, &ColorCodes::new(&Node::new(grid))?);
            Some((key.heights, key.colors))
        })
    }

    /// The board that a key spells out.
    fn decode((heights, colors): (u16, u32)) -> Board {
        let columns = (0..Board::WIDTH).flat_map(|x| vec![x; usize::from(heights >> (3 * x) & 7)]);
        let mut board = Board::EMPTY;
        for (block, x) in columns.enumerate() {
            let code = 2 * (colors >> (16 + block) & 1) + (colors >> block & 1);
            board.push(x, Color::new(code as u8 + 1).unwrap()).unwrap();
        }
        board
    }

    proptest! {
        #[test]
        fn a_small_key_holds_the_whole_board(board in boards(1..=5, 1..=18)) {
            let fits = board.blocks() <= 16 && board.colors() <= 4;
            for backend in Backend::available() {
                let decoded = small_key(backend, board).map(|key| decode(key).canonical());
                prop_assert_eq!(decoded, fits.then(|| board.canonical()));
            }
        }

        #[test]
        fn recolorings_and_mirror_images_share_a_small_key(
            board in boards(1..=4, 1..=16),
            names in Just(Color::all().collect::<Vec<_>>()).prop_shuffle(),
        ) {
            let names: HashMap<_, _> = Color::all().zip(names).collect();
            let key = |board| small_key(Backend::best(), board);
            prop_assert_eq!(key(board.recolored(|color| names[&color])), key(board));

            let occupied = |board| mayan_engine::kernel::planes(board).occupied();
            if occupied(board.mirrored()) != occupied(board) {
                prop_assert_eq!(key(board.mirrored()), key(board));
            }
        }
    }
}
