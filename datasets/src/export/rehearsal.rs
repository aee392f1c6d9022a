//! Whether `assets/solution.cpp` fits a task's limits, found by counting its work.
//!
//! This is that program's search, step for step, so the counts are exact and the same on every
//! machine. A change to the search there must be made here too; CI compares the two.

use std::collections::{HashMap, HashSet};

use mayan_engine::{Board, Color, Direction, Puzzle};
use mayan_solver::{Control, Stopped};

use super::Task;
use crate::set::Run;

/// The moves that the program is trusted to play: under half of what it does at -O2.
const MOVES_A_MILLISECOND: u64 = 1000;
/// Counting stops here, however long the time limit.
const MOST_MOVES: u64 = 30_000_000;
/// The program's memory, from above: a fixed part, and a node, a key and buckets for each position.
const FIXED_BYTES: u64 = 8 << 20;
const BYTES_A_POSITION: u64 = 160;

/// The number of the first test that the program can't be shown to pass.
pub(super) fn first_too_hard(task: &Task, run: &mut Run) -> Result<Option<usize>, Stopped> {
    let budget = Budget {
        moves: (task.milliseconds() * MOVES_A_MILLISECOND).min(MOST_MOVES),
        positions: (task.megabytes() << 20).saturating_sub(FIXED_BYTES) / BYTES_A_POSITION,
    };
    let puzzles: Vec<_> = task.tests.iter().map(|test| test.puzzle).collect();
    let outcomes = run.pool.map(puzzles.into_iter(), move |solver, puzzle| {
        rehearse(&puzzle, budget, solver.control())
    });
    for (number, outcome) in (1..).zip(outcomes) {
        match outcome {
            Ok(()) => run.progress(number as u64, task.tests.len() as u64),
            Err(Halt::OverBudget) => return Ok(Some(number)),
            Err(Halt::Stopped(stopped)) => return Err(stopped),
        }
    }
    Ok(None)
}

#[derive(Clone, Copy)]
struct Budget {
    moves: u64,
    positions: u64,
}

enum Halt {
    OverBudget,
    Stopped(Stopped),
}

fn rehearse(puzzle: &Puzzle, budget: Budget, control: &Control) -> Result<(), Halt> {
    let mut search = Search {
        budget,
        control,
        moves: 0,
        seen: HashSet::new(),
        travels: HashMap::new(),
    };
    search.solve(puzzle.board(), puzzle.steps() as i8).map(drop)
}

/// How many blocks of one color each column has.
type Counts = [i8; Board::WIDTH];

struct Search<'a> {
    budget: Budget,
    control: &'a Control,
    moves: u64,
    seen: HashSet<(Board, i8)>,
    travels: HashMap<Counts, i8>,
}

impl Search<'_> {
    fn solve(&mut self, board: Board, moves_left: i8) -> Result<bool, Halt> {
        if moves_left == 0 {
            return Ok(board.is_empty());
        }
        if self.is_hopeless(board, moves_left) || !self.seen.insert((board, moves_left)) {
            return Ok(false);
        }
        self.control.check().map_err(Halt::Stopped)?;
        for step in board.legal_moves() {
            let swaps = step.target().and_then(|cell| board.get(cell)).is_some();
            if swaps && step.direction() == Direction::Left {
                continue;
            }
            self.moves += 1;
            if self.moves > self.budget.moves || self.seen.len() as u64 > self.budget.positions {
                return Err(Halt::OverBudget);
            }
            let next = board.play(step).expect("the move is legal");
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

fn travel(counts: Counts) -> i8 {
    let mut shifts = 0;
    while !might_gather(counts, shifts, 0) {
        shifts += 1;
    }
    shifts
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
