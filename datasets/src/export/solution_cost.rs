//! Whether `assets/solution.cpp` fits a task's limits, found by counting its work.
//!
//! This repeats that program's search move for move, so the counts are exact and the same on every
//! machine. A change to the search there must be made here too; CI compares the two.

use std::collections::{HashMap, HashSet};

use mayan_engine::{Board, Color, Direction};
use mayan_solver::{Control, Stopped};

use super::Task;
use crate::set::Run;

/// The program's assumed speed: under half of what it reaches at -O2.
const MOVES_PER_MILLISECOND: u64 = 1000;
/// Counting stops here, however long the time limit.
const MAX_MOVES: u64 = 30_000_000;
/// An upper bound on its memory: a fixed part, and a node, a key and buckets for each position.
const FIXED_BYTES: u64 = 8 << 20;
const BYTES_PER_POSITION: u64 = 160;

/// The number of the first test that the program can't be shown to pass.
pub(super) fn first_too_hard(task: &Task, run: &mut Run) -> Result<Option<usize>, Stopped> {
    let max_moves = (task.milliseconds() * MOVES_PER_MILLISECOND).min(MAX_MOVES);
    let max_positions = (task.megabytes() << 20).saturating_sub(FIXED_BYTES) / BYTES_PER_POSITION;
    let puzzles: Vec<_> = task.tests.iter().map(|test| test.puzzle).collect();
    let outcomes = run.pool.map(puzzles.into_iter(), move |solver, puzzle| {
        let mut search = CountingSearch {
            control: solver.control(),
            spare_moves: max_moves,
            max_positions,
            seen: HashSet::new(),
            travels: HashMap::new(),
        };
        search.solve(puzzle.board(), puzzle.steps() as i8)
    });
    for (number, outcome) in (1..).zip(outcomes) {
        match outcome {
            Ok(_) => run.progress(number as u64, task.tests.len() as u64),
            Err(Halt::OverBudget) => return Ok(Some(number)),
            Err(Halt::Stopped(stopped)) => return Err(stopped),
        }
    }
    Ok(None)
}

enum Halt {
    OverBudget,
    Stopped(Stopped),
}

/// How many blocks of one color each column has.
type Counts = [i8; Board::WIDTH];

struct CountingSearch<'a> {
    control: &'a Control,
    /// How many more moves the time limit allows.
    spare_moves: u64,
    max_positions: u64,
    seen: HashSet<(Board, i8)>,
    travels: HashMap<Counts, i8>,
}

impl CountingSearch<'_> {
    fn solve(&mut self, board: Board, moves_left: i8) -> Result<bool, Halt> {
        if moves_left == 0 {
            return Ok(board.is_empty());
        }
        if self.is_hopeless(board, moves_left) || !self.seen.insert((board, moves_left)) {
            return Ok(false);
        }
        self.control.check().map_err(Halt::Stopped)?;
        for mv in board.legal_moves() {
            let swaps = mv.target().and_then(|cell| board.get(cell)).is_some();
            if swaps && mv.direction() == Direction::Left {
                continue;
            }
            if self.spare_moves == 0 || self.seen.len() as u64 > self.max_positions {
                return Err(Halt::OverBudget);
            }
            self.spare_moves -= 1;
            let next = board.play(mv).expect("the move is legal");
            if self.solve(next, moves_left - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_hopeless(&mut self, board: Board, moves_left: i8) -> bool {
        let mut total = 0;
        for color in Color::all() {
            let blocks = board.cells_of(color);
            match blocks.len() {
                0 => continue,
                1 | 2 => return true,
                _ => {}
            }
            let mut counts = Counts::default();
            for cell in blocks.iter() {
                counts[cell.x()] += 1;
            }
            let shifts = *self.travels.entry(counts).or_insert_with(|| travel(counts));
            total += shifts;
            if shifts > moves_left || total > 2 * moves_left {
                return true;
            }
        }
        false
    }
}

/// The fewest sideways shifts after which the blocks of one color might all vanish.
fn travel(counts: Counts) -> i8 {
    let fewest = (0..i8::MAX).find(|&shifts| might_gather(counts, shifts, 0));
    fewest.expect("three or more blocks can always gather in one column")
}

fn might_gather(counts: Counts, shifts: i8, x: usize) -> bool {
    if x + 1 == Board::WIDTH {
        return might_vanish(counts);
    }
    (-shifts..=shifts).any(|rightward| {
        let mut shifted = counts;
        shifted[x] -= rightward;
        shifted[x + 1] += rightward;
        might_gather(shifted, shifts - rightward.abs(), x + 1)
    })
}

fn might_vanish(counts: Counts) -> bool {
    let mut stretches = counts.split(|&count| count == 0);
    stretches.all(|stretch| {
        let fewest = if stretch.len() < 3 { 3 } else { 1 };
        stretch.iter().all(|&count| count >= fewest)
    })
}
