//! The choices of the model players.

use super::ArrayBoard;

/// A model player.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Leaves the fewest blocks.
    Greedy,
    /// Leaves the fewest blocks after at most one more move, and then the fewest at once.
    Lookahead,
    /// Is greedy at half of its moves, and picks any of them at the others.
    Mixed,
}

impl Player {
    /// Each board that a changing move leads to, with the chance that the player makes that move.
    pub(super) fn choices(self, grid: ArrayBoard) -> Vec<(ArrayBoard, f64)> {
        let children = children(grid);
        let scores: Vec<_> = children.iter().map(|&child| self.score(child)).collect();
        let is_best = |score| Some(score) == scores.iter().min();
        let best = scores.iter().filter(|&score| is_best(score)).count();
        let chance = |score| {
            let chosen = if is_best(score) {
                1.0 / best as f64
            } else {
                0.0
            };
            match self {
                Self::Mixed => 0.5 * chosen + 0.5 / scores.len() as f64,
                Self::Greedy | Self::Lookahead => chosen,
            }
        };
        children
            .into_iter()
            .zip(scores.iter().map(chance))
            .collect()
    }

    /// Less is better.
    fn score(self, grid: ArrayBoard) -> [usize; 2] {
        if is_ruined(grid) {
            return [usize::MAX; 2];
        }
        let mut reachable = vec![grid];
        if let Self::Lookahead = self {
            reachable.extend(children(grid).into_iter().filter(|&it| !is_ruined(it)));
        }
        let fewest = reachable.into_iter().map(blocks).min();
        [fewest.unwrap_or_default(), blocks(grid)]
    }
}

fn children(grid: ArrayBoard) -> Vec<ArrayBoard> {
    let changing = grid.moves().filter(|&mv| !grid.is_idle(mv));
    changing.map(|mv| grid.play(mv).0).collect()
}

fn blocks(grid: ArrayBoard) -> usize {
    grid.0.as_flattened().iter().filter(|&&it| it != 0).count()
}

fn is_ruined(grid: ArrayBoard) -> bool {
    let mut counts = [0; 16];
    for &color in grid.0.as_flattened() {
        counts[usize::from(color)] += 1;
    }
    counts[1..].iter().any(|count| matches!(count, 1 | 2))
}
