//! All the shortest solutions of a board, summed up.

use mayan_engine::kernel::{self, Grid};

use super::{Count, players::Choice};
use crate::{
    Stopped,
    search::{Key, Node, Search, Table},
};

#[derive(Clone, Copy, Default)]
pub(super) struct Ways {
    pub(super) count: Count,
    /// The chance that random changing moves follow one of them.
    pub(super) blind: f64,
    /// The same for each model player.
    pub(super) greedy: f64,
    pub(super) mixed: f64,
    /// This player's choices take long, so it is followed only to the boards that it reaches.
    pub(super) lookahead: Option<f64>,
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
        Self::with_lookahead(search, &mut memo, node, moves)
    }

    /// All but `lookahead`, unless that is known.
    fn sum<G: Grid>(
        search: &mut Search,
        memo: &mut Table<Self>,
        node: &Node<G>,
        moves: u8,
    ) -> Result<Self, Stopped> {
        if moves == 0 {
            return Ok(Self {
                count: Count::from(1),
                blind: 1.0,
                greedy: 1.0,
                mixed: 1.0,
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
            // Within two moves, the player sees the empty board.
            lookahead: (moves <= 2).then_some(1.0),
            ..Self::default()
        };
        let choices = f64::from(node.grid.changing_pairs().count_ones());
        let greedy = Choice::greedy(&node.grid);
        // Always in the contest's order: a sum of floats depends on it.
        for (_, pair) in kernel::moves(&node.grid, node.hopeful_pairs(moves)) {
            let (child, waves) = node.play(pair);
            // The child can't need fewer moves than that, or the node would too.
            if search.clears_within(&child, moves - 1)? {
                let rest = Self::sum(search, memo, &child, moves - 1)?;
                let quiet_moves = rest.fewest_quiet_moves + u8::from(waves == 0);
                let greedy = greedy.chance(pair);
                ways = Self {
                    count: ways.count.plus(rest.count),
                    blind: ways.blind + rest.blind,
                    greedy: ways.greedy + greedy * rest.greedy,
                    mixed: ways.mixed + greedy.midpoint(1.0 / choices) * rest.mixed,
                    lookahead: ways.lookahead,
                    first_pairs: ways.first_pairs | 1 << pair,
                    fewest_quiet_moves: ways.fewest_quiet_moves.min(quiet_moves),
                    longest_cascade: ways.longest_cascade.max(rest.longest_cascade).max(waves),
                };
            }
        }
        ways.blind /= choices;
        memo.insert(key, ways);
        Ok(ways)
    }

    fn with_lookahead<G: Grid>(
        search: &mut Search,
        memo: &mut Table<Self>,
        node: &Node<G>,
        moves: u8,
    ) -> Result<Self, Stopped> {
        let mut ways = Self::sum(search, memo, node, moves)?;
        if ways.lookahead.is_none() {
            let (choice, mut chance) = (Choice::lookahead(&node.grid), 0.0);
            for pair in kernel::bits((choice.pairs & ways.first_pairs).into()) {
                let rest = Self::with_lookahead(search, memo, &node.play(pair).0, moves - 1)?;
                chance += choice.chance(pair) * rest.lookahead.unwrap_or_default();
            }
            ways.lookahead = Some(chance);
            memo.insert(Key::new(&node.grid, 0), ways);
        }
        Ok(ways)
    }
}
