//! Small puzzles to try a program on. Not a stable API, and not reproducible between releases.

use mayan_engine::{Answer, Board, Puzzle, text::Reader};
use mayan_generator::{GenerateError, Generator, Recipe, Seed};
use mayan_solver::{Kind, Pool, Stopped};

use super::{
    boards::{scattered, skips_a_color},
    split_mix::SplitMix,
};

/// Small puzzles, one a line, that together expose each variant of each flaw twice. The rare ones
/// take too long to find afresh.
const WITNESSES: &str = include_str!("witnesses.txt");

/// The batch of puzzles for one `round`, with their answers, the smallest first.
///
/// Round 0 has puzzles that tell all known flaws apart. For mistakes that nobody has modeled, every
/// round has crowded boards, and some of every kind and each n up to 5.
pub fn batch(seed: &Seed, round: u64, pool: &Pool) -> Result<Vec<(Puzzle, Answer)>, Stopped> {
    let seed = Seed::new(format!("probes\n{round}\n{seed}"));
    let mut batch = generated(&seed, pool)?;
    let mut solver = pool.solver();
    if round == 0 {
        for puzzle in Reader::new(WITNESSES.as_bytes()).flatten() {
            batch.push((puzzle, solver.answer(&puzzle)?));
        }
    }
    for puzzle in (0..600).filter_map(|attempt| crowded(&mut SplitMix::new(&seed, 0, attempt))) {
        if solver.is_solvable(&puzzle)? {
            batch.push((puzzle, solver.answer(&puzzle)?));
        }
    }
    batch.sort_by_key(|(puzzle, _)| (puzzle.board().blocks(), *puzzle));
    batch.dedup();
    Ok(batch)
}

fn crowded(rng: &mut SplitMix) -> Option<Puzzle> {
    let ceiling = rng.between(1, Board::HEIGHT + 5).min(Board::HEIGHT);
    let floor = rng.below(2) * rng.between(0, ceiling);
    let colors = if ceiling <= 2 { rng.between(1, 2) } else { 2 };
    let board = scattered(rng, colors, floor, ceiling);
    let puzzle = Puzzle::new(rng.between(1, 3), board).ok();
    puzzle.filter(|_| !skips_a_color(board))
}

fn generated(seed: &Seed, pool: &Pool) -> Result<Vec<(Puzzle, Answer)>, Stopped> {
    let any = Recipe::builder;
    let recipes = [
        (any().steps(1..=4), 24),
        (any().steps(2..=4).kind(Kind::Loose), 12),
        (any().steps(1..=4).kind(Kind::Unsolvable), 8),
        (any().steps(3).colors(10), 2),
        // Small, so that a correct plain search is quick.
        (any().blocks(6..=14), 4),
        (any().blocks(6..=14).kind(Kind::Loose), 2),
    ];
    let mut tests = Vec::new();
    for (recipe, count) in recipes {
        let recipe = recipe.build().expect("such puzzles exist");
        let generator = Generator::new(seed.clone(), recipe).with_pool(pool.clone());
        for generated in generator.puzzles(count) {
            match generated {
                Ok(found) => tests.push((*found.puzzle(), found.answer().clone())),
                Err(GenerateError::Stopped(stopped)) => return Err(stopped),
                Err(_) => {}
            }
        }
    }
    Ok(tests)
}
