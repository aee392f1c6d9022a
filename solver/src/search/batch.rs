//! Boards that are searched together.
//!
//! How many moves a board has, whether one clears blocks and how long its cascade lasts are all
//! unpredictable, and with one board at a time the CPU would mostly wait. So each step is a loop
//! over a batch of boards, which notes its outcomes in a set instead of branching on them.
//!
//! A move is *refuted* once it is known not to begin a solution within the moves left. The boards
//! of a batch are in depth-first order, and a board may count a move as refuted on the assumption
//! that no board before it can be cleared. That holds for the first board that can, so the search
//! still finds a solution if there is one. And if it finds none, it held for them all.

use std::hint::select_unpredictable;

use mayan_engine::kernel::{self, Grid};

use super::{Node, commute::commuting, move_list::MoveList};

/// The most boards in a batch.
pub(super) const BATCH: usize = 32;

/// The places in `set`, which has a bit for each board of a batch.
#[inline(always)]
pub(super) fn members(set: u64) -> impl Iterator<Item = usize> {
    kernel::bits(set).map(|place| place as usize % BATCH)
}

/// The set of all places below `place`.
#[inline(always)]
pub(super) fn below(place: usize) -> u64 {
    !u64::MAX.unbounded_shl(place as u32)
}

/// Boards that have equally many moves left.
pub(super) struct Batch<G> {
    pub(super) nodes: [Node<G>; BATCH],
    /// The boards to search.
    pub(super) open: u64,
    /// For each board, the place of its parent in the batch before, and the pair that led here.
    origins: [(u8, u8); BATCH],
    /// For each board, the blocks that are about to vanish.
    runs: [u64; BATCH],
    /// For each board, pairs that are refuted from the start.
    refuted: [u32; BATCH],
    /// For each board whose moves are listed, the pairs that are known to clear nothing.
    quiet: [u32; BATCH],
    /// For each board whose moves are listed, the pairs that are drops.
    drops: [u32; BATCH],
}

impl<G: Grid> Batch<G> {
    /// A batch with no open boards. Any `filler` will do.
    pub(super) fn new(filler: &Node<G>) -> Self {
        Self {
            nodes: [*filler; BATCH],
            open: 0,
            origins: [(0, 0); BATCH],
            runs: [0; BATCH],
            refuted: [0; BATCH],
            quiet: [0; BATCH],
            drops: [0; BATCH],
        }
    }

    /// Makes `root` the only board.
    pub(super) fn start(&mut self, root: &Node<G>) {
        (self.nodes[0], self.refuted[0], self.open) = (*root, 0, 1);
    }

    /// The place of a board's parent in the batch before.
    #[inline(always)]
    pub(super) fn parent(&self, board: usize) -> usize {
        usize::from(self.origins[board].0) % BATCH
    }

    /// The moves to try on the open boards, if `later` moves may follow.
    #[inline(always)]
    pub(super) fn moves<'a>(&mut self, buffer: &'a mut [u64; BATCH], later: u8) -> MoveList<'a> {
        MoveList::new(
            buffer,
            members(self.open),
            #[inline(always)]
            |board| {
                let Node { grid, counts } = &self.nodes[board];
                let pairs = distinct_pairs(grid) & counts.near_enough(grid, later);
                (self.quiet[board], self.drops[board]) = (grid.quiet_swaps(), grid.drop_pairs());
                pairs & !self.refuted[board]
            },
        )
    }

    /// Replaces the boards with up to `size` that the next `moves` on `parents` lead to, leaving
    /// out those that the tolls don't allow `later` moves to clear. Returns one that is empty, if
    /// any is.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        parents: &mut Self,
        moves: &mut MoveList,
        size: usize,
        later: u8,
    ) -> Option<usize> {
        // A function for each loop leaves it all the registers.
        let cpu = parents.nodes[0].grid;
        let len = cpu.enter(
            #[inline(always)]
            || self.take_moves(parents, moves, size, later),
        );
        let clearing = cpu.enter(
            #[inline(always)]
            || self.make_moves(parents, len),
        );
        self.open = below(len);
        cpu.enter(
            #[inline(always)]
            || self.resolve(clearing, Some(later)),
        )
    }

    /// Sets the origins and the counts of up to `size` boards, and returns their number.
    #[inline(always)]
    fn take_moves(
        &mut self,
        parents: &Self,
        moves: &mut MoveList,
        size: usize,
        later: u8,
    ) -> usize {
        let (mut len, mut rest) = (0, *moves);
        while len < size.min(BATCH)
            && let Some((parent, pair)) = rest.pop()
        {
            let Node { grid, counts } = &parents.nodes[parent];
            self.nodes[len].counts.set_exchanged(counts, grid, pair);
            let allowed = self.nodes[len].counts.allows(later);
            self.origins[len] = (parent as u8, pair as u8);
            len += usize::from(allowed);
        }
        *moves = rest;
        len
    }

    /// Makes the moves that lead to the first `len` boards, and returns the boards with a run.
    #[inline(always)]
    fn make_moves(&mut self, parents: &mut Self, len: usize) -> u64 {
        let mut clearing = 0;
        for board in 0..len.min(BATCH) {
            let (parent, pair) = (self.parent(board), u32::from(self.origins[board].1 % 32));
            let swapped = parents.nodes[parent].grid.swapped(pair);
            let grid = swapped.keep(swapped.occupied());
            let runs = grid.runs();
            (self.nodes[board].grid, self.runs[board]) = (grid, runs);
            clearing |= u64::from(runs != 0) << board;

            // Each lower pair has been refuted at the parent, or has led to a board before this.
            let refuted = parents.refuted[parent] | ((1 << pair) - 1);
            let inherited =
                refuted & parents.quiet[parent] & commuting(pair, parents.drops[parent]);
            // If nothing fell, the same pair leads back to the parent with two moves fewer, which
            // are too few: see `Search::clears_within`.
            let back = u32::from(grid.occupied() == swapped.occupied()) << pair;
            self.refuted[board] = select_unpredictable(runs == 0, inherited | back, 0);
            parents.quiet[parent] |= u32::from(runs == 0) << pair;
        }
        clearing
    }

    /// Plays out the cascades of the `clearing` boards, and returns one that ends empty, if any
    /// does. If `later` moves are to follow, it also keeps the counts, and closes each board once
    /// the tolls rule it out: further waves can't lower them.
    #[inline(always)]
    fn resolve(&mut self, mut clearing: u64, later: Option<u8>) -> Option<usize> {
        let mut closed = 0;
        while clearing != 0 {
            for board in members(clearing) {
                let (Node { grid, counts }, runs) = (&mut self.nodes[board], self.runs[board]);
                let kept = grid.occupied() & !runs;
                if kept == 0 {
                    return Some(board);
                }
                let fallen = grid.keep(kept);
                if let Some(later) = later {
                    counts.remove(grid, runs);
                    closed |= u64::from(!counts.allows(later)) << board;
                }
                (*grid, self.runs[board]) = (fallen, fallen.runs());
                clearing ^= u64::from(fallen.runs() == 0) << board;
            }
            clearing &= !closed;
        }
        self.open &= !closed;
        None
    }

    /// An open board that one move clears, if there is one. That move must make a run.
    #[inline(always)]
    pub(super) fn cleared_at_once(&self, children: &mut Self) -> Option<usize> {
        let mut buffer = [0; BATCH];
        let mut moves = MoveList::new(
            &mut buffer,
            members(self.open),
            #[inline(always)]
            |board| {
                let Node { grid, counts } = &self.nodes[board];
                let pairs = distinct_pairs(grid) & counts.finishing(grid);
                pairs & !(grid.quiet_swaps() | self.refuted[board])
            },
        );
        while !moves.is_empty() {
            let mut len = 0;
            while len < BATCH
                && let Some((parent, pair)) = moves.pop()
            {
                let swapped = self.nodes[parent].grid.swapped(pair);
                let grid = swapped.keep(swapped.occupied());
                (children.nodes[len].grid, children.runs[len]) = (grid, grid.runs());
                children.origins[len] = (parent as u8, pair as u8);
                len += usize::from(grid.runs() != 0);
            }
            if let Some(child) = children.resolve(below(len), None) {
                return Some(children.parent(child));
            }
        }
        None
    }
}

/// The changing pairs, less each drop of a block that lies on one of its color which can drop too.
/// The lower of the two drops leads to the same board, and comes first.
#[inline(always)]
fn distinct_pairs(grid: &impl Grid) -> u32 {
    let under_alike = grid.matches::<1>();
    let lower_drops = grid.drop_pairs() & (under_alike | under_alike >> 8) as u32;
    grid.changing_pairs() & !(lower_drops << 1)
}
