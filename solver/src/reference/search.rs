use std::collections::HashMap;

use mayan_engine::Answer;

use super::ArrayBoard;

/// A search of every move, with no prune but a memo.
#[derive(Debug, Default)]
pub struct Reference {
    solvable: HashMap<(ArrayBoard, usize), bool>,
}

/// The sequences of changing moves of one length that clear a board.
#[derive(Clone, Debug, Default)]
pub struct Solutions {
    /// For each sequence, the waves that each of its moves sets off.
    pub waves: Vec<Vec<usize>>,
    /// The chance that random changing moves are one of the sequences.
    pub chance: f64,
}

impl Reference {
    /// Whether exactly `moves` moves can clear `grid`.
    pub fn clears(&mut self, grid: ArrayBoard, moves: usize) -> bool {
        if moves == 0 {
            return grid.is_empty();
        }
        if let Some(&known) = self.solvable.get(&(grid, moves)) {
            return known;
        }
        let found = grid
            .moves()
            .any(|step| self.clears(grid.play(step).0, moves - 1));
        self.solvable.insert((grid, moves), found);
        found
    }

    /// The smallest sequence of exactly `moves` moves that clears `grid`.
    pub fn answer(&mut self, mut grid: ArrayBoard, moves: usize) -> Answer {
        let sequence = (0..moves).rev().map(|later| {
            let step = grid
                .moves()
                .find(|&step| self.clears(grid.play(step).0, later))?;
            grid = grid.play(step).0;
            Some(step)
        });
        sequence
            .collect::<Option<_>>()
            .map_or(Answer::Impossible, Answer::Moves)
    }

    /// The length of the shortest solution, if it is at most `limit`.
    pub fn min_moves(&mut self, grid: ArrayBoard, limit: usize) -> Option<usize> {
        (1..=limit).find(|&moves| self.clears(grid, moves))
    }

    /// Lists the solutions of exactly `moves` changing moves.
    pub fn solutions(&mut self, grid: ArrayBoard, moves: usize) -> Solutions {
        let mut all = Solutions::default();
        if !self.clears(grid, moves) {
            return all;
        }
        if moves == 0 {
            return Solutions {
                waves: vec![Vec::new()],
                chance: 1.0,
            };
        }
        let steps: Vec<_> = grid.moves().filter(|&step| !grid.is_idle(step)).collect();
        for &step in &steps {
            let (child, waves) = grid.play(step);
            let rest = self.solutions(child, moves - 1);
            all.chance += rest.chance / steps.len() as f64;
            all.waves
                .extend(rest.waves.iter().map(|rest| [&[waves], &rest[..]].concat()));
        }
        all
    }

    /// Runs the plain contest search, and counts the moves that it plays.
    pub fn search_cost(grid: ArrayBoard, moves: usize) -> u64 {
        fn search(grid: ArrayBoard, moves: usize, played: &mut u64) -> bool {
            if moves == 0 {
                return grid.is_empty();
            }
            grid.moves().any(|step| {
                *played += 1;
                search(grid.play(step).0, moves - 1, played)
            })
        }
        let mut played = 0;
        search(grid, moves, &mut played);
        played
    }
}
