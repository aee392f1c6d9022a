//! Moves that can be made in either order.
//!
//! A move is *quiet* if it clears nothing. Let s and t be quiet moves on one board, such that each
//! is still the same swap or drop after the other, and displaces the same blocks to the same cells.
//! Then s, t and t, s lead to one board, because all blocks are in the same cells before anything
//! vanishes. So if s is refuted here, it is refuted after t. It must be quiet *here*: that it was at
//! the board where it was first refuted is not enough.
//!
//! A swap displaces its two blocks. A drop displaces its block and those above it, and its landing
//! depends on the height of the other column, which has no block from the drop's row up. So moves
//! *commute* in these cases:
//!
//! 1. They have no column in common.
//! 2. Both are swaps, with no cell in common. Those in different rows have none.
//! 3. One is a swap, and the other a drop from a higher row. The swap changes no height, and no cell
//!    from that row up.

/// What a quiet move means for the moves after it.
#[derive(Clone, Copy)]
struct Commuting {
    /// The pairs that commute with it if they are swaps.
    swaps: u32,
    /// The pairs that commute with it if they are drops.
    drops: u32,
}

/// By pair, for a swap and for a drop.
static COMMUTING: [[Commuting; 2]; 32] = {
    const FLOOR: u32 = 0x0101_0101;
    let mut table = [[Commuting { swaps: 0, drops: 0 }; 2]; 32];
    let mut pair = 0;
    while pair < table.len() {
        let other_columns = !(0xff_ffff_u64 << (pair / 8 * 8) >> 8) as u32;
        let lower = (FLOOR << (pair % 8)) - FLOOR;
        let higher = !(lower | FLOOR << (pair % 8));
        table[pair] = [
            Commuting {
                swaps: other_columns | lower | higher,
                drops: other_columns | higher,
            },
            Commuting {
                swaps: other_columns | lower,
                drops: other_columns,
            },
        ];
        pair += 1;
    }
    table
};

/// The pairs that commute with `pair`, on a board whose drops are `drops`.
#[inline(always)]
pub(super) fn commuting(pair: u32, drops: u32) -> u32 {
    let those = COMMUTING[pair as usize % 32][(drops >> pair & 1) as usize];
    those.swaps & !drops | those.drops & drops
}

#[cfg(test)]
mod tests {
    use mayan_engine::kernel::{self, Grid};
    use proptest::prelude::*;

    use super::*;
    use crate::search::tests::boards;

    proptest! {
        #[test]
        fn commuting_moves_lead_to_one_board(board in boards(3..=10, 1..=35)) {
            let grid = kernel::planes(board);
            let pairs = |set: u32| kernel::bits((set & grid.changing_pairs()).into());
            for t in pairs(u32::MAX) {
                for s in pairs(commuting(t, grid.drop_pairs())) {
                    prop_assert_eq!(grid.moved(s).moved(t), grid.moved(t).moved(s));
                }
            }
        }
    }
}
