//! All the shortest solutions of a board, summed up.

use mayan_engine::kernel::{self, Grid};

use super::{
    Count,
    players::{Chances, Players},
};
use crate::{
    Stopped,
    search::{Key, Node, Search, Table},
};

#[derive(Clone, Copy, Default)]
pub(super) struct Ways {
    pub(super) count: Count,
    /// The chance that random changing moves follow one of them.
    pub(super) chance: f64,
    pub(super) players: Chances,
    /// The pairs that they begin with.
    pub(super) first_pairs: u32,
    pub(super) fewest_quiet_moves: u8,
    pub(super) longest_cascade: u8,
}

impl Ways {
    /// The shortest solution of `node` must have exactly `moves` moves.
    pub(super) fn of<G: Grid>(
        search: &mut Search,
        node: &Node<G>,
        moves: u8,
    ) -> Result<Self, Stopped> {
        let mut memo = search.memo();
        Self::sum(search, &mut memo, node, moves)
    }

    fn sum<G: Grid>(
        search: &mut Search,
        memo: &mut Table<Self>,
        node: &Node<G>,
        moves: u8,
    ) -> Result<Self, Stopped> {
        if moves == 0 {
            return Ok(Self {
                count: Count::from(1),
                chance: 1.0,
                players: Chances::SURE,
                ..Self::default()
            });
        }
        search.visit()?;
        let key = Key::new(&node.grid, 0);
        if let Some(ways) = memo.get(key) {
            return Ok(ways);
        }

        let mut ways = Self {
            fewest_quiet_moves: u8::MAX,
            ..Self::default()
        };
        let mut players = Players::new(node.grid, moves);
        // Always in the contest's order: a sum of floats depends on it.
        for (_, pair) in kernel::moves(&node.grid, node.hopeful_pairs(moves)) {
            let (child, waves) = node.play(pair);
            // The child can't need fewer moves than that, or the node would too.
            if search.clears_within(&child, moves - 1)? {
                let rest = Self::sum(search, memo, &child, moves - 1)?;
                let quiet_moves = rest.fewest_quiet_moves + u8::from(waves == 0);
                players.add(pair, rest.players);
                ways = Self {
                    count: ways.count.plus(rest.count),
                    chance: ways.chance + rest.chance,
                    players: players.chances,
                    first_pairs: ways.first_pairs | 1 << pair,
                    fewest_quiet_moves: ways.fewest_quiet_moves.min(quiet_moves),
                    longest_cascade: ways.longest_cascade.max(rest.longest_cascade).max(waves),
                };
            }
        }
        ways.chance /= f64::from(node.grid.changing_pairs().count_ones());
        memo.insert(key, ways);
        Ok(ways)
    }
}
