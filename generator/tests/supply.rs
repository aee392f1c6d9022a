//! What either algorithm says when too few puzzles exist.

use mayan_generator::{
    Algorithm, GaveUp, GenerateError, Generator, Limit, Recipe, RecipeBuilder, Seed, Supply,
};
use mayan_solver::Kind;

fn generator(recipe: RecipeBuilder, algorithm: Algorithm) -> Generator {
    Generator::new(Seed::new("supply"), recipe.build().unwrap()).with_algorithm(algorithm)
}

fn gave_up(recipe: RecipeBuilder, algorithm: Algorithm, count: u64) -> GaveUp {
    match generator(recipe, algorithm).puzzles(count).last() {
        Some(Err(GenerateError::GaveUp(gave_up))) => gave_up,
        other => panic!("{other:?}"),
    }
}

#[test]
fn where_the_boards_can_be_counted_all_are_found_and_their_number_is_told() {
    let new = Recipe::builder;
    for algorithm in [Algorithm::V1, Algorithm::V2] {
        for (recipe, all) in [
            (new().steps(1).blocks(3), 8),
            (new().steps(7).blocks(3..=6), 5),
            (new().steps(2).bottom_row(true), 2),
            (new().steps(8).colors(1), 0),
            (
                new()
                    .steps(5)
                    .unique(true)
                    .difficulty("easy".parse().unwrap()),
                0,
            ),
        ] {
            let gave_up = gave_up(recipe, algorithm, all + 1);
            assert_eq!(
                (gave_up.found(), gave_up.supply()),
                (all, Supply::Exactly(all))
            );
        }
    }
}

#[test]
fn a_depth_that_no_known_board_has_is_refused_before_any_puzzle() {
    for algorithm in [Algorithm::V1, Algorithm::V2] {
        let recipe = Recipe::builder().steps(27..=29);
        assert_eq!(generator(recipe.clone(), algorithm).puzzles(3).count(), 1);
        let gave_up = gave_up(recipe, algorithm, 3);
        assert_eq!((gave_up.steps(), gave_up.supply()), (29, Supply::NoneKnown));

        let loose = generator(Recipe::builder().steps(30).kind(Kind::Loose), algorithm);
        assert_eq!(loose.puzzle_at(0).unwrap().kind(), Kind::Loose);
    }
}

#[test]
fn algorithm_1_refuses_the_options_that_it_lacks() {
    let new = Recipe::builder;
    for (builder, limit) in [
        (new().stars(3), Limit::Stars),
        (new().player_bits("5-".parse().unwrap()), Limit::PlayerBits),
        (new().quiet_moves(1), Limit::QuietMoves),
        (new().height(4), Limit::Height),
        (new().kinds("tight=1,loose=1".parse().unwrap()), Limit::Kind),
    ] {
        assert_eq!(
            builder.clone().build().unwrap().first_algorithm(),
            Algorithm::V2
        );
        let first = generator(builder, Algorithm::V1).puzzles(1).next();
        assert!(matches!(first, Some(Err(GenerateError::Recipe(error))) if error.limit() == limit));
    }
    let one_kind = new().kinds("loose=100".parse().unwrap()).build().unwrap();
    assert_eq!(one_kind.first_algorithm(), Algorithm::V1);
}
