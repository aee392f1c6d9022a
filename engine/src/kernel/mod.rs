//! The rules on masks, and CPU dispatch, shared with the solver and the generator. Not a stable API.
//!
//! A *mask* is a set of cells with a byte for each column. Bit 7 of each byte is always clear, so
//! that neither a shift nor a carry joins the top of one column to the bottom of the next.
//!
//! ```text
//! y = 6 |  6 14 22 30 38
//!   ... |
//! y = 1 |  1  9 17 25 33
//! y = 0 |  0  8 16 24 32
//!       +---------------
//!    x =   0  1  2  3  4
//! ```
//!
//! A *pair* is two side-by-side cells, named by the bit of the left one. A set of pairs fits a
//! `u32`. Every move exchanges the contents of one pair.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod backend;
mod grid;
mod planes;
pub mod reverse;

pub use backend::Backend;
pub use grid::{Grid, ShiftTable};
pub use planes::Planes;

use crate::{Board, CellSet, Direction, Move};

/// The bottom cell of each column.
pub const FLOOR: u64 = 0x01_0101_0101;
/// Every cell.
pub const CELLS: u64 = 0x7f * FLOOR;

/// The set bits of `mask`, lowest first.
#[inline(always)]
pub fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The cell at `bit`, and those above it in its column.
#[inline(always)]
pub fn upward(bit: u32) -> u64 {
    0x7f << (bit & !7) & u64::MAX << bit
}

/// The cells of the lowest `height` rows.
#[inline(always)]
pub fn rows(height: usize) -> u64 {
    ((1 << height) - 1) * FLOOR
}

/// The planes of `board`.
#[inline]
pub fn planes(board: Board) -> Planes {
    board.0
}

/// The board of `planes`, whose blocks must all have landed.
#[inline]
pub fn board(planes: Planes) -> Board {
    debug_assert_eq!(planes, planes.keep(planes.occupied()));
    Board(planes)
}

/// The moves on `grid` that exchange one of `pairs`, each with its pair, in the contest's order.
///
/// A pair has one move here: its left block goes right or, if there is none, its right block left.
#[inline]
pub fn moves<G: Grid>(grid: &G, pairs: u32) -> impl Iterator<Item = (Move, u32)> + use<G> {
    let (occupied, pairs) = (grid.occupied(), u64::from(pairs));
    let rightward = pairs & occupied;
    let leftward = (pairs & !occupied) << 8 & occupied;
    CellSet(rightward | leftward).iter().flat_map(move |cell| {
        let step = |movers, direction, back| {
            CellSet(movers)
                .contains(cell)
                .then(|| (Move::new(cell, direction), cell.bit() - back))
        };
        step(rightward, Direction::Right, 0)
            .into_iter()
            .chain(step(leftward, Direction::Left, 8))
    })
}
