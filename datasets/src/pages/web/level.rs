//! A puzzle to play, with all that its hints need. `hints.js` reads it.
//!
//! A position is a board with its moves left. A game that can still be won has only passed through
//! positions that can be won, and those are few. So a level lists them, each with all its winning
//! moves, and any other move loses.

use std::collections::{HashMap, VecDeque};

use mayan_engine::{Board, Move, Puzzle};
use mayan_solver::{Solver, Stopped};
use serde::Serialize;

use crate::set::Run;

/// The most winning moves that one level lists.
const MAX_MOVES: usize = 100_000;

#[derive(Debug, Serialize)]
pub struct Level {
    id: String,
    #[serde(flatten)]
    puzzle: Puzzle,
    stars: usize,
    /// The positions from the start on, parted by `;`. Each is its winning moves, parted by spaces.
    /// It is empty if the answer is `-1`.
    wins: String,
    /// Whether every position that can be won is listed.
    #[serde(skip)]
    pub is_complete: bool,
    #[serde(skip)]
    moves: usize,
}

impl Level {
    /// A level for each id and puzzle. Between them they list about `most_moves` at most.
    pub fn all(
        puzzles: Vec<(String, Puzzle)>,
        most_moves: usize,
        run: &mut Run,
    ) -> Result<Vec<Self>, Stopped> {
        let mut make = |puzzles: Vec<(String, Puzzle)>, share: usize| {
            let total = puzzles.len() as u64;
            let level = move |solver: &mut _, (id, puzzle)| Self::new(solver, id, puzzle, share);
            let levels = (1..).zip(run.pool.map(puzzles.into_iter(), level));
            let levels = levels.inspect(|(done, _)| run.progress(*done, total));
            levels.map(|(_, it)| it).collect::<Result<Vec<_>, _>>()
        };
        let share = |moves: usize, levels: usize| MAX_MOVES.min(moves / levels.max(1));
        let first_share = share(most_moves, puzzles.len());
        let mut levels = make(puzzles, first_share)?;

        // Most levels need far less than their share, and the others get the rest.
        let (complete, cut): (Vec<_>, Vec<_>) = levels.iter_mut().partition(|it| it.is_complete);
        let rest = most_moves.saturating_sub(complete.iter().map(|it| it.moves).sum());
        let second_share = share(rest, cut.len());
        if second_share > 2 * first_share {
            let puzzles = cut.iter().map(|it| (it.id.clone(), it.puzzle)).collect();
            for (old, new) in cut.into_iter().zip(make(puzzles, second_share)?) {
                *old = new;
            }
        }
        Ok(levels)
    }

    /// Lists positions until they have about `most_moves` winning moves between them.
    fn new(
        solver: &mut Solver,
        id: String,
        puzzle: Puzzle,
        most_moves: usize,
    ) -> Result<Self, Stopped> {
        let Positions {
            wins: all, moves, ..
        } = Positions::of(solver, &puzzle, most_moves)?;
        let text = |wins: &Vec<Win>| wins.iter().map(Win::text).collect::<Vec<_>>().join(" ");
        Ok(Self {
            id,
            puzzle,
            stars: solver.figures(&puzzle)?.stars(),
            wins: all.iter().map(text).collect::<Vec<_>>().join(";"),
            is_complete: all.iter().flatten().all(|win| win.next.is_some()),
            moves,
        })
    }
}

#[derive(Default)]
struct Positions {
    wins: Vec<Vec<Win>>,
    /// How many winning moves they have in all.
    moves: usize,
    places: HashMap<(Board, usize), usize>,
    /// The places, and the moves left, of the positions of which only the first move is followed.
    waiting: VecDeque<(usize, usize)>,
}

impl Positions {
    /// Those nearest the start come first. Each has at least its first winning move listed to the
    /// end, so a player who follows the hints never runs out of them.
    fn of(solver: &mut Solver, puzzle: &Puzzle, most_moves: usize) -> Result<Self, Stopped> {
        let mut all = Self::default();
        all.add(solver, puzzle.board(), puzzle.steps())?;
        while let Some((place, left)) = all.waiting.pop_front() {
            for index in 1..all.wins[place].len() {
                let board = all.wins[place][index].board;
                if all.moves < most_moves || all.places.contains_key(&(board, left - 1)) {
                    all.wins[place][index].next = Some(all.add(solver, board, left - 1)?);
                }
            }
        }
        Ok(all)
    }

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
        self.moves += wins.len();
        self.wins.push(wins);
        self.waiting.push_back((place, left));
        if let Some(first) = first {
            self.wins[place][0].next = Some(self.add(solver, first, left - 1)?);
        }
        Ok(place)
    }
}

struct Win {
    /// The left one of the move's two cells, as 7x + y.
    pair: usize,
    /// The board after it.
    board: Board,
    /// The place of that position, unless it is left out.
    next: Option<usize>,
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

    fn text(&self) -> String {
        let next = self.next.map(|next| format!(":{next}"));
        format!("{}{}", self.pair, next.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use mayan_engine::{Board, Puzzle};
    use mayan_solver::Solver;

    use super::{Level, Positions, Run, Win};

    /// Two moves would do.
    const LOOSE: &str = "4  1 2 0  1 0  2 2 0  0  1 0";

    /// Tries every game, and holds each listed position on the way to what that finds.
    fn can_win(all: &Positions, place: Option<usize>, board: Board, left: usize) -> bool {
        if left == 0 || board.is_empty() {
            return left == 0 && board.is_empty();
        }
        let mut any = false;
        for step in board.legal_moves() {
            let Win { pair, board, .. } = Win::of(board, step).unwrap();
            let listed = place.map(|it| all.wins[it].iter().find(|win| win.pair == pair));
            let wins = can_win(
                all,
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
        let (puzzle, solver): (Puzzle, _) = (LOOSE.parse().unwrap(), &mut Solver::new());
        for (most_moves, is_complete) in [(10_000, true), (20, false)] {
            let all = Positions::of(solver, &puzzle, most_moves).unwrap();
            assert!(can_win(&all, Some(0), puzzle.board(), puzzle.steps()));
            let mut firsts = all.wins.iter().filter_map(|it| it.first());
            assert!(firsts.all(|win| win.next.is_some()));
            let level = Level::new(solver, String::new(), puzzle, most_moves).unwrap();
            assert_eq!(level.is_complete, is_complete);
        }
    }

    #[test]
    fn a_level_gets_the_room_that_others_leave() {
        let all = |puzzles: &[&str], most_moves| {
            let named = puzzles
                .iter()
                .map(|it| (String::new(), it.parse().unwrap()));
            Level::all(named.collect(), most_moves, &mut Run::new()).unwrap()
        };
        let needed = all(&[LOOSE], 10_000)[0].moves;
        let mut puzzles = ["1  1 0  0  0  0  0"; 10];
        puzzles[3] = LOOSE;
        assert!(all(&puzzles, needed).iter().all(|it| it.is_complete));
    }
}
