//! What comes out of the generator.

use std::collections::HashSet;

use mayan_engine::{Board, Cell, Direction, Trace, kernel::Backend};
use mayan_generator::{
    Algorithm, GenerateError, Generated, Generator, Limit, Recipe, RecipeBuilder, Seed,
};
use mayan_solver::{
    Control, Kind, Pool, Solver, Stopped,
    reference::{ArrayBoard, Reference},
};

/// Runs each of these tests for each algorithm.
macro_rules! for_each_algorithm {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn v1() {
                super::$test(super::Algorithm::V1);
            }

            #[test]
            fn v2() {
                super::$test(super::Algorithm::V2);
            }
        }
    )*};
}

for_each_algorithm!(
    every_tight_puzzle_of_up_to_six_blocks_is_reached,
    an_exhausted_search_gives_up_and_says_how_far_it_got,
    options_hold_alone_and_together,
    the_plain_reference_agrees_on_every_kind_and_cpu_path,
    unsolvable_puzzles_are_near_misses,
    only_the_seed_and_the_recipe_decide,
    the_default_mix_is_varied_and_even,
    cancelling_ends_the_run_with_an_error,
);

fn generator(algorithm: Algorithm, recipe: RecipeBuilder) -> Generator {
    Generator::new(Seed::new("tests"), recipe.build().unwrap()).with_algorithm(algorithm)
}

fn make(algorithm: Algorithm, recipe: RecipeBuilder, count: u64) -> Vec<Generated> {
    let puzzles = generator(algorithm, recipe).puzzles(count);
    puzzles.collect::<Result<_, _>>().unwrap()
}

fn traces(generated: &Generated) -> impl Iterator<Item = Trace> {
    let mut board = generated.puzzle().board();
    generated.answer().moves().iter().map(move |&step| {
        let trace = board.trace(step).unwrap();
        board = trace.after();
        trace
    })
}

fn every_tight_puzzle_of_up_to_six_blocks_is_reached(algorithm: Algorithm) {
    for (steps, count) in (1..).zip([73, 292, 275, 178, 78, 33, 5]) {
        let all = make(
            algorithm,
            Recipe::builder().steps(steps).blocks(3..=6),
            count,
        );
        let distinct: HashSet<_> = all.iter().map(|made| made.puzzle().canonical()).collect();
        assert_eq!(distinct.len() as u64, count);
    }
}

#[test]
fn the_rarest_tiny_puzzle_is_waited_for() {
    // With this seed, the last one comes after an unusually long run of duplicates.
    let recipe = Recipe::builder().steps(3).blocks(3..=6).build().unwrap();
    let generator = Generator::new(Seed::new("f"), recipe).with_algorithm(Algorithm::V2);
    assert_eq!(generator.puzzles(275).flatten().count(), 275);
}

fn an_exhausted_search_gives_up_and_says_how_far_it_got(algorithm: Algorithm) {
    let mut puzzles = generator(algorithm, Recipe::builder().steps(2).bottom_row(true)).puzzles(3);
    assert!(puzzles.by_ref().take(2).all(|made| made.is_ok()));
    let Some(Err(GenerateError::GaveUp(gave_up))) = puzzles.next() else {
        panic!("there are only two");
    };
    assert_eq!(
        (gave_up.steps(), gave_up.found(), gave_up.wanted()),
        (2, 2, 3)
    );
    assert_eq!(gave_up.limits()[0], Limit::BottomRow);
    assert!(puzzles.next().is_none());
}

fn options_hold_alone_and_together(algorithm: Algorithm) {
    let new = Recipe::builder;
    let bits = |text: &str| text.parse().unwrap();
    let recipes = [
        (new().steps(1..=7), 28),
        (new().blocks(35).colors(10), 5),
        (new().blocks(35).colors(3).steps(4), 2),
        (new().colors(1).steps(1..=6), 6),
        (new().steps(1).blocks(30..), 5),
        (new().steps(1..=2).bottom_row(true), 4),
        (new().steps(1).bottom_row(true).kind(Kind::Unsolvable), 3),
        (new().steps(30).bottom_row(true).kind(Kind::Loose), 4),
        (new().steps(2..=12).kind(Kind::Loose), 22),
        (new().steps(1..=6).kind(Kind::Unsolvable), 12),
        (new().steps(7).colors(1).kind(Kind::Unsolvable), 3),
        (new().steps(20).blocks(8..=9).kind(Kind::Unsolvable), 3),
        (new().unique(true).difficulty(bits("20-")), 10),
        (new().difficulty(bits("easy")), 5),
        (new().difficulty(bits("12.5-12.75")).colors(4), 5),
        (
            new()
                .kind(Kind::Loose)
                .unique(true)
                .difficulty(bits("hard")),
            5,
        ),
        (new().steps(10).blocks(9..=12), 3),
        (new().steps(15).blocks(8..=10), 2),
    ];
    let mut solver = Solver::new();
    for (builder, count) in recipes {
        let recipe = builder.clone().build().unwrap();
        for made in make(algorithm, builder, count) {
            let (puzzle, board) = (made.puzzle(), made.puzzle().board());
            assert_eq!(
                recipe.check(puzzle, &solver.figures(puzzle).unwrap()),
                Ok(())
            );
            assert_eq!(&solver.answer(puzzle).unwrap(), made.answer());
            let highest = Cell::all()
                .filter_map(|cell| board.get(cell))
                .max()
                .unwrap();
            assert_eq!(usize::from(highest.get()), board.colors());
        }
    }
}

/// Random boards are seldom solvable, so this is where the solver's prunes meet large boards with
/// few solutions.
fn the_plain_reference_agrees_on_every_kind_and_cpu_path(algorithm: Algorithm) {
    let sizes = [
        (3, 20..=35, 8),
        (4, 15..=24, 6),
        (6, 10..=14, 4),
        (9, 9..=11, 2),
    ];
    for &kind in Kind::ALL {
        for (steps, blocks, count) in sizes.clone() {
            for made in make(
                algorithm,
                Recipe::builder().kind(kind).steps(steps).blocks(blocks),
                count,
            ) {
                let expected =
                    Reference::default().answer(ArrayBoard::from(made.puzzle().board()), steps);
                assert_eq!(made.answer(), &expected, "{}", made.puzzle());
                for backend in Backend::available() {
                    let answer = Solver::new().with_backend(backend).answer(made.puzzle());
                    assert_eq!(answer.as_ref(), Ok(&expected), "{}", made.puzzle());
                }
            }
        }
    }
}

fn unsolvable_puzzles_are_near_misses(algorithm: Algorithm) {
    for made in make(
        algorithm,
        Recipe::builder().steps(4).kind(Kind::Unsolvable),
        30,
    ) {
        let longer = mayan_engine::Puzzle::new(5, made.puzzle().board()).unwrap();
        assert_eq!(Solver::new().kind(&longer), Ok(Kind::Tight));
    }
}

fn only_the_seed_and_the_recipe_decide(algorithm: Algorithm) {
    // So few blocks that duplicates are common.
    let generator = generator(algorithm, Recipe::builder().steps(1..=3).blocks(3..=6));
    let run = |generator: Generator, count| -> Vec<_> {
        generator
            .puzzles(count)
            .map(|made| *made.unwrap().puzzle())
            .collect()
    };
    let threads = |threads: usize| Pool::new().with_threads(threads.try_into().unwrap());
    let expected = run(generator.clone().with_pool(threads(1)), 150);
    assert!(
        expected
            .iter()
            .map(mayan_engine::Puzzle::steps)
            .eq([1, 2, 3].repeat(50))
    );

    let other = generator
        .with_pool(threads(5).with_memory(0))
        .with_effort(3)
        .with_figures(true);
    assert_eq!(run(other.clone(), 150), expected);
    assert_eq!(run(other, 40), expected[..40]);
}

fn the_default_mix_is_varied_and_even(algorithm: Algorithm) {
    let all = make(algorithm, Recipe::builder().steps(4), 2000);
    let boards = || all.iter().map(|made| made.puzzle().board());
    let values = |of: fn(Board) -> usize| boards().map(of).collect::<HashSet<_>>().len();
    assert!(values(|board| board.blocks()) >= 18);
    assert!(values(|board| board.colors()) >= 7);

    let close = |a: usize, b: usize| a.abs_diff(b) * 20 < a + b;
    let column = |x| boards().map(|board| board.height(x)).sum();
    assert!(close(column(0), column(4)) && close(column(1), column(3)));
    let color = |n: u8| {
        boards()
            .map(|board| board.cells_of(n.try_into().unwrap()).len())
            .sum()
    };
    assert!(close(color(1), color(2)));

    let traces: Vec<_> = all.iter().flat_map(traces).collect();
    let common = |holds: &dyn Fn(&Trace) -> bool| traces.iter().filter(|&t| holds(t)).count() > 40;
    let drops = |trace: &Trace| trace.before().get(trace.step().target().unwrap()).is_none();
    let crosses = |trace: &Trace| {
        trace.waves().iter().any(|wave| {
            let cells = wave.vanishing();
            let spans = |of: fn(Cell) -> usize| cells.iter().map(of).collect::<HashSet<_>>().len();
            (cells.len(), spans(Cell::x), spans(Cell::y)) == (5, 3, 3)
        })
    };
    assert!(common(&|trace| trace.waves().is_empty()));
    assert!(common(&|trace| trace.waves().len() >= 3));
    assert!(common(&|trace| !drops(trace)));
    assert!(common(
        &|trace| drops(trace) && trace.step().direction() == Direction::Left
    ));
    assert!(common(
        &|trace| drops(trace) && trace.step().direction() == Direction::Right
    ));
    assert!(common(&crosses));
}

fn cancelling_ends_the_run_with_an_error(algorithm: Algorithm) {
    let control = Control::new();
    control.cancel();
    let generator =
        generator(algorithm, Recipe::builder()).with_pool(Pool::new().with_control(control));
    assert_eq!(
        generator.puzzles(5).collect::<Vec<_>>(),
        [Err(Stopped::Cancelled.into())]
    );
}
