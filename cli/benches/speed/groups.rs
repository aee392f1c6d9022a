//! The puzzles and recipes that are timed. The generator makes them anew on every run.

use mayan_generator::{Recipe, RecipeBuilder};
use mayan_solver::Kind;

/// A named recipe, and how many puzzles to take from it.
pub struct Group {
    pub name: &'static str,
    pub recipe: RecipeBuilder,
    pub count: u64,
}

fn group(name: &'static str, count: u64, recipe: RecipeBuilder) -> Group {
    Group {
        name,
        recipe,
        count,
    }
}

/// The groups whose solving is timed.
pub fn to_solve() -> Vec<Group> {
    let steps = |steps: usize| Recipe::builder().steps(steps);
    let deep = Recipe::builder().steps(16..=19).blocks(12).colors(3);
    vec![
        group("tight5", 2000, steps(5)),
        group("loose5", 2000, steps(5).kind(Kind::Loose)),
        group("near-miss5", 1000, steps(5).kind(Kind::Unsolvable)),
        group("dense5", 200, steps(5).blocks(30..=35).colors(3..=4)),
        group("tight8", 100, steps(8)),
        group("tight10", 30, steps(10)),
        group("tight15", 10, steps(15)),
        group("deep", 12, deep),
    ]
}

/// The groups whose generating is timed.
pub fn to_generate() -> Vec<Group> {
    let steps = |steps: usize| Recipe::builder().steps(steps);
    let fiendish = "20-".parse().expect("a range of bits");
    vec![
        group("make5", 5000, steps(5).blocks(18..=30)),
        group("make5-full", 500, steps(5).blocks(35).colors(10)),
        group(
            "make5-fiendish",
            300,
            steps(5).unique(true).difficulty(fiendish),
        ),
        group("make8", 400, steps(8).blocks(18..=30).colors(4..=6)),
        group("make10", 60, steps(10).blocks(28..=35)),
        group("make12", 16, steps(12).blocks(28..=35)),
        group("make15", 100, steps(15)),
    ]
}
