use std::collections::HashMap;

use mayan_engine::{Answer, Move};

use super::{ArrayBoard, Player};

/// A search of every move, which remembers results and prunes nothing.
#[derive(Debug, Default)]
pub struct Reference {
    solvable: HashMap<(ArrayBoard, usize), bool>,
}

/// The sequences of changing moves of one length that clear a board.
#[derive(Clone, Debug, Default)]
pub struct Solutions {
    /// For each sequence, the waves that each of its moves sets off.
    pub waves: Vec<Vec<usize>>,
    /// The sequences, in the contest's order.
    pub moves: Vec<Vec<Move>>,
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
        let leads_on = |mv| self.clears(grid.play(mv).0, moves - 1);
        let found = grid.moves().any(leads_on);
        self.solvable.insert((grid, moves), found);
        found
    }

    /// The smallest sequence of exactly `moves` moves that clears `grid`.
    pub fn answer(&mut self, mut grid: ArrayBoard, moves: usize) -> Answer {
        let mut sequence = Vec::new();
        for later in (0..moves).rev() {
            let Some(mv) = grid.moves().find(|&mv| self.clears(grid.play(mv).0, later)) else {
                return Answer::Impossible;
            };
            sequence.push(mv);
            grid = grid.play(mv).0;
        }
        Answer::Moves(sequence)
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
            (all.waves, all.moves, all.chance) = (vec![Vec::new()], vec![Vec::new()], 1.0);
            return all;
        }
        let changing: Vec<_> = grid.moves().filter(|&mv| !grid.is_idle(mv)).collect();
        for &mv in &changing {
            let (child, waves) = grid.play(mv);
            let rest = self.solutions(child, moves - 1);
            all.chance += rest.chance / changing.len() as f64;
            let prefixed = |later: Vec<usize>| [vec![waves], later].concat();
            all.waves.extend(rest.waves.into_iter().map(prefixed));
            let prefixed = |later: Vec<Move>| [vec![mv], later].concat();
            all.moves.extend(rest.moves.into_iter().map(prefixed));
        }
        all
    }

    /// The chance that `player` clears `grid` in exactly `moves` changing moves.
    pub fn chance(&mut self, player: Player, grid: ArrayBoard, moves: usize) -> f64 {
        match (self.clears(grid, moves), moves) {
            (false, _) => 0.0,
            (true, 0) => 1.0,
            (true, _) => (player.choices(grid).into_iter())
                .filter(|&(_, chance)| chance > 0.0)
                .map(|(child, chance)| chance * self.chance(player, child, moves - 1))
                .sum(),
        }
    }

    /// Runs the plain contest search, and counts the moves that it plays.
    pub fn search_cost(grid: ArrayBoard, moves: usize) -> u64 {
        fn search(grid: ArrayBoard, moves: usize, played: &mut u64) -> bool {
            if moves == 0 {
                return grid.is_empty();
            }
            grid.moves().any(|mv| {
                *played += 1;
                search(grid.play(mv).0, moves - 1, played)
            })
        }
        let mut played = 0;
        search(grid, moves, &mut played);
        played
    }
}
