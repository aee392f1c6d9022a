//! What algorithm 2 promises beyond puzzles that meet their recipe.

use std::collections::HashSet;

use mayan_engine::{Board, Puzzle};
use mayan_generator::{Algorithm, Generated, Generator, Recipe, RecipeBuilder, Seed};
use mayan_solver::{Figures, Kind, Pool, Solver};

fn generator(recipe: RecipeBuilder) -> Generator {
    Generator::new(Seed::new("tests"), recipe.build().unwrap()).with_algorithm(Algorithm::V2)
}

fn make(recipe: RecipeBuilder, count: u64) -> Vec<Generated> {
    let puzzles = generator(recipe).with_figures(true).puzzles(count);
    puzzles.map(Result::unwrap).collect()
}

fn steps(steps: usize) -> RecipeBuilder {
    Recipe::builder().steps(steps)
}

fn mean(all: &[Generated], value: impl Fn(Board, &Figures) -> f64) -> f64 {
    let values = all
        .iter()
        .map(|made| value(made.puzzle().board(), made.figures().unwrap()));
    values.sum::<f64>() / all.len() as f64
}

fn heights(board: Board) -> impl Iterator<Item = usize> {
    (0..Board::WIDTH).map(move |x| board.height(x))
}

#[test]
fn shallow_play_seldom_wins_and_full_columns_are_few() {
    for (n, count) in [(4, 400), (5, 1000), (7, 100)] {
        let all = make(steps(n), count);
        assert!(
            mean(&all, |_, it| it.greedy_chance().to_f64()) < 0.15,
            "{n}"
        );
        assert!(
            mean(&all, |_, it| it.lookahead_chance().to_f64()) < 0.3,
            "{n}"
        );
        assert!(
            mean(&all, |board, _| heights(board).any(|it| it == 7).into()) < 0.45,
            "{n}"
        );
        assert!(
            mean(&all, |board, _| (board.blocks() <= 15).into()) > 0.15,
            "{n}"
        );
        // Or a player could win by never making the obvious move.
        assert!(
            mean(&all, |_, it| (it.lookahead_chance().to_f64() > 0.0).into()) > 0.05,
            "{n}"
        );
    }
}

#[test]
fn its_own_options_hold_at_both_ends() {
    let recipes = [
        (steps(5).stars(1), 5),
        (steps(5).stars(5), 5),
        (steps(8).stars(1..=2), 2),
        (steps(5).player_bits("17-".parse().unwrap()), 3),
        (steps(4).player_bits("7.25-7.5".parse().unwrap()), 5),
        (steps(7).quiet_moves(0), 3),
        (steps(7).quiet_moves(6), 3),
        (steps(4).height(2), 5),
        (steps(4).height(7).blocks(12), 5),
        (steps(9).unique(true), 2),
        (steps(9).difficulty("medium".parse().unwrap()), 1),
        (steps(3).blocks(35).colors(2), 3),
        (steps(3).blocks(35).colors(2).kind(Kind::Unsolvable), 3),
        (steps(6).kind(Kind::Loose).stars(3).quiet_moves(1), 3),
        (
            steps(5)
                .kinds("tight=1,unsolvable=1".parse().unwrap())
                .stars(4),
            10,
        ),
    ];
    for (builder, count) in recipes {
        let recipe = builder.clone().build().unwrap();
        for made in make(builder, count) {
            let figures = Solver::new().figures(made.puzzle()).unwrap();
            assert_eq!(recipe.check(made.puzzle(), &figures), Ok(()));
        }
    }
}

#[test]
fn deep_puzzles_have_many_colors_and_part_ways() {
    let all = make(steps(14), 60);
    assert!(mean(&all, |board, _| (board.colors() >= 3).into()) > 0.6);

    let boards = |made: &Generated| -> Vec<_> {
        let mut board = made.puzzle().board();
        let moves = made.answer().moves().iter();
        moves
            .map(|&step| {
                let before = board.canonical();
                board = board.play(step).unwrap();
                before
            })
            .collect()
    };
    let known: HashSet<_> = all[20..].iter().flat_map(boards).collect();
    let meets = |made: &&Generated| boards(made)[..3].iter().any(|board| known.contains(board));
    assert!(all[..20].iter().filter(meets).count() <= 2);
}

#[test]
fn no_cut_tells_unsolvable_puzzles_from_solvable_ones() {
    let measures: [fn(Board) -> usize; 5] = [
        |board| board.blocks(),
        |board| board.colors(),
        |board| heights(board).max().unwrap(),
        |board| heights(board).min().unwrap(),
        |board| heights(board).map(|height| height * height).sum(),
    ];
    for (n, count) in [(2, 400), (5, 400), (7, 200), (14, 200)] {
        let boards = |kind| -> Vec<_> {
            let puzzles = generator(steps(n).kind(kind)).puzzles(count);
            puzzles.map(|made| made.unwrap().puzzle().board()).collect()
        };
        let (tight, unsolvable) = (boards(Kind::Tight), boards(Kind::Unsolvable));
        for (measure, &at) in measures
            .iter()
            .flat_map(|it| tight.iter().map(move |at| (it, at)))
        {
            let below =
                |all: &[Board]| all.iter().filter(|&&it| measure(it) <= measure(at)).count();
            let right = count + below(&tight).abs_diff(below(&unsolvable)) as u64;
            assert!(
                right * 100 <= 62 * 2 * count,
                "n = {n}: {right} of {}",
                2 * count
            );
        }
        for &board in &unsolvable[..10] {
            let longer = Puzzle::new(n + 1, board).unwrap();
            assert_eq!(Solver::new().kind(&longer), Ok(Kind::Tight));
        }
    }
}

#[test]
fn kinds_come_in_their_shares_and_in_an_order_that_the_seed_decides() {
    let recipe = steps(4).kinds("tight=70,loose=10,unsolvable=20".parse().unwrap());
    let recipe = recipe.blocks(15..).build().unwrap();
    let kinds = |seed| -> Vec<_> {
        let puzzles = Generator::new(Seed::new(seed), recipe.clone()).puzzles(200);
        puzzles.map(|made| made.unwrap().kind()).collect()
    };
    let (first, second) = (kinds("a"), kinds("b"));
    let count = |&kind| first.iter().filter(|&&it| it == kind).count();
    assert!(Kind::ALL.iter().map(count).eq([140, 20, 40]));
    assert_ne!(first[..100], first[100..]);
    assert_ne!(first, second);
}

#[test]
fn no_setting_of_the_solvers_changes_a_steered_or_looked_up_puzzle() {
    let threads = |threads: usize| Pool::new().with_threads(threads.try_into().unwrap());
    for recipe in [
        steps(7).stars(2),
        steps(8).unique(true),
        steps(15).colors(2),
    ] {
        let run = |generator: Generator| generator.puzzles(4).collect::<Vec<_>>();
        let expected = run(generator(recipe.clone()).with_pool(threads(1)));
        assert!(expected.iter().all(Result::is_ok));
        let starved = generator(recipe).with_pool(threads(3).with_memory(1 << 20));
        assert_eq!(run(starved.with_effort(2)), expected);
    }
}

#[test]
fn the_puzzle_at_an_index_is_that_of_the_run() {
    let generator = generator(Recipe::builder().steps(4..=6).blocks(15..));
    let direct = (0..30).map(|index| generator.puzzle_at(index));
    assert!(generator.puzzles(30).eq(direct));
    let far = [u64::MAX - 2, u64::MAX - 1, u64::MAX].map(|index| generator.puzzle_at(index));
    assert_eq!(far.map(|made| made.unwrap().puzzle().steps()), [5, 6, 4]);
}
