//! Small puzzles to try a program on. Not a stable API, and not reproducible between releases.

use mayan_engine::{Answer, Board, Puzzle};
use mayan_generator::{GenerateError, Generator, Recipe, Seed};
use mayan_solver::{Kind, Pool, Stopped};

use super::v1::{self, Variants, aim::scattered, dice::Dice};

/// How many puzzles of a batch should expose each variant: enough to tell flaws apart.
const WITNESSES: usize = 3;

/// The batch of puzzles for one `round`, with their answers, the smallest first.
///
/// It has the smallest puzzles found that expose each known flaw and, for mistakes that nobody has
/// modeled, some of every kind and each n up to 5.
///
/// # Errors
///
/// If the pool is stopped.
pub fn batch(seed: &Seed, round: u64, pool: &Pool) -> Result<Vec<(Puzzle, Answer)>, Stopped> {
    let seed = Seed::new(format!("probes\n{round}\n{seed}"));
    let mut batch = generated(&seed, pool)?;
    let mut aimed = Vec::new();
    for test in pool.map(0..6000, move |solver, attempt| {
        let Some(puzzle) = crowded(&mut Dice::new(&seed, 0, attempt)) else {
            return Ok(None);
        };
        let solvable = solver.is_solvable(&puzzle)?;
        Ok::<_, Stopped>(solvable.then_some((puzzle, solver.answer(&puzzle)?)))
    }) {
        aimed.extend(test?);
    }
    aimed.sort_by_key(|(puzzle, _)| size(puzzle));
    aimed.dedup();

    let mut solver = pool.solver();
    let mut owed = vec![WITNESSES; v1::variants().len()];
    for test in aimed {
        let lacking = (0..owed.len()).filter(|&bit| owed[bit] > 0);
        let lacking: Variants = lacking.map(|bit| 1 << bit).sum();
        let exposed = v1::exposed(&mut solver, &test, lacking)?;
        for (bit, owed) in owed.iter_mut().enumerate() {
            *owed -= usize::from(exposed >> bit & 1 == 1);
        }
        if exposed != 0 {
            batch.push(test);
        }
    }
    batch.sort_by_key(|(puzzle, _)| size(puzzle));
    Ok(batch)
}

/// What makes one puzzle smaller than another.
pub fn size(puzzle: &Puzzle) -> (usize, usize, Board) {
    (puzzle.board().blocks(), puzzle.steps(), puzzle.board())
}

fn crowded(dice: &mut Dice) -> Option<Puzzle> {
    let ceiling = dice.between(1, Board::HEIGHT + 5).min(Board::HEIGHT);
    let floor = dice.below(2) * dice.between(0, ceiling);
    let colors = if ceiling <= 2 { dice.between(1, 2) } else { 2 };
    let board = scattered(dice, colors, floor, ceiling);
    Puzzle::new(dice.between(1, 3), board).ok()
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
