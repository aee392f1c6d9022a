//! A puzzle to play, with all that its hints need. `hints.js` reads it.
//!
//! A position is a board with its moves left. A game that can still be won has only passed through
//! positions that can be won, and those are few. So a level lists them, each with all its winning
//! moves, and any other move loses.

use std::collections::{HashMap, VecDeque};

use mayan_engine::{Board, Move, Puzzle};
use mayan_solver::{Solver, Stopped};
use serde::{Serialize, Serializer};

#[derive(Debug, Serialize)]
pub struct Level {
    id: String,
    #[serde(flatten)]
    puzzle: Puzzle,
    stars: usize,
    /// The winning moves of each position, from the start on. It is empty if the answer is `-1`.
    wins: Vec<Vec<Win>>,
}

#[derive(Debug)]
struct Win {
    /// The left one of the move's two cells, as 7x + y.
    pair: usize,
    /// The board after it.
    board: Board,
    /// The place of that position, unless it is left out.
    next: Option<usize>,
}

impl Level {
    /// Lists about `most_positions`, those nearest the start first. Each has at least its first
    /// winning move listed to the end, so a player who follows the hints never runs out of them.
    pub fn new(
        solver: &mut Solver,
        id: String,
        puzzle: Puzzle,
        most_positions: usize,
    ) -> Result<Self, Stopped> {
        let stars = solver.figures(&puzzle)?.stars();
        let mut list = Positions::default();
        list.add(solver, puzzle.board(), puzzle.steps())?;
        while let Some((place, left)) = list.waiting.pop_front() {
            for index in 1..list.wins[place].len() {
                let board = list.wins[place][index].board;
                if list.wins.len() < most_positions || list.places.contains_key(&(board, left - 1))
                {
                    list.wins[place][index].next = Some(list.add(solver, board, left - 1)?);
                }
            }
        }
        let mut wins = list.wins;
        if wins[0].is_empty() {
            wins.clear();
        }
        Ok(Self {
            id,
            puzzle,
            stars,
            wins,
        })
    }

    /// Whether every position that can be won is listed.
    pub fn is_complete(&self) -> bool {
        self.wins.iter().flatten().all(|win| win.next.is_some())
    }
}

#[derive(Default)]
struct Positions {
    wins: Vec<Vec<Win>>,
    places: HashMap<(Board, usize), usize>,
    /// The places, and the moves left, of the positions of which only the first move is followed.
    waiting: VecDeque<(usize, usize)>,
}

impl Positions {
    /// The place of a position, which is added with its first line of play if it is new.
    fn add(&mut self, solver: &mut Solver, board: Board, left: usize) -> Result<usize, Stopped> {
        if let Some(&place) = self.places.get(&(board, left)) {
            return Ok(place);
        }
        let moves = match Puzzle::new(left, board) {
            Ok(rest) => solver.winning_moves(&rest)?,
            // The game is won.
            Err(_) => Vec::new(),
        };
        let mut wins: Vec<_> = moves.iter().filter_map(|&it| Win::of(board, it)).collect();
        // Both ways to write a swap are one move. One that changes nothing makes a poor hint.
        wins.sort_by_key(|win| (win.board == board, win.pair));
        wins.dedup_by_key(|win| win.pair);

        let (place, first) = (self.wins.len(), wins.first().map(|win| win.board));
        self.places.insert((board, left), place);
        self.wins.push(wins);
        self.waiting.push_back((place, left));
        if let Some(first) = first {
            self.wins[place][0].next = Some(self.add(solver, first, left - 1)?);
        }
        Ok(place)
    }
}

impl Win {
    fn of(board: Board, step: Move) -> Option<Self> {
        let cell = step.cell().min(step.target()?);
        Some(Self {
            pair: cell.x() * Board::HEIGHT + cell.y(),
            board: board.play(step).ok()?,
            next: None,
        })
    }
}

impl Serialize for Win {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq([self.pair].into_iter().chain(self.next))
    }
}

#[cfg(test)]
mod tests {
    use mayan_engine::{Board, Puzzle};
    use mayan_solver::Solver;

    use super::{Level, Win};

    /// Two moves would do.
    const LOOSE: &str = "4  1 2 0  1 0  2 2 0  0  1 0";

    fn level(puzzle: Puzzle, most_positions: usize) -> Level {
        Level::new(&mut Solver::new(), String::new(), puzzle, most_positions).unwrap()
    }

    /// Tries every game, and holds each listed position on the way to what that finds.
    fn can_win(level: &Level, place: Option<usize>, board: Board, left: usize) -> bool {
        if left == 0 || board.is_empty() {
            return left == 0 && board.is_empty();
        }
        let mut any = false;
        for step in board.legal_moves() {
            let Win { pair, board, .. } = Win::of(board, step).unwrap();
            let listed = place.map(|it| level.wins[it].iter().find(|win| win.pair == pair));
            let wins = can_win(
                level,
                listed.flatten().and_then(|it| it.next),
                board,
                left - 1,
            );
            assert!(listed.is_none_or(|it| it.is_some() == wins));
            any |= wins;
        }
        any
    }

    #[test]
    fn the_listed_moves_are_exactly_those_that_win() {
        let puzzle: Puzzle = LOOSE.parse().unwrap();
        for (most_positions, is_complete) in [(10_000, true), (8, false)] {
            let level = level(puzzle, most_positions);
            assert_eq!(level.is_complete(), is_complete);
            assert!(can_win(&level, Some(0), puzzle.board(), puzzle.steps()));
            let mut firsts = level.wins.iter().filter_map(|it| it.first());
            assert!(firsts.all(|win| win.next.is_some()));
        }
    }

    #[test]
    fn a_puzzle_without_an_answer_has_no_positions() {
        assert!(
            level("2  1 1 0  0  0  0  0".parse().unwrap(), 10)
                .wins
                .is_empty()
        );
    }
}
