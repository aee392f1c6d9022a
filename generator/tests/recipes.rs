//! Ranges, bands and recipes: what parses, and what arithmetic refuses.

use mayan_generator::{Difficulty, Kinds, Limit, Recipe, Span};
use mayan_solver::{Kind, Solver};

#[test]
fn spans_print_as_they_parse() {
    for text in ["20", "20-30", "20-"] {
        assert_eq!(text.parse::<Span>().unwrap().to_string(), text);
    }
    for text in ["", "-", "-3", "3-2", "1-2-3", "1.5", "x", "99999999999"] {
        assert!(text.parse::<Span>().is_err(), "{text:?}");
    }
}

#[test]
fn a_difficulty_is_a_tier_or_a_half_open_band() {
    for text in ["easy", "medium", "hard", "expert", "12.5-16", "20-"] {
        assert_eq!(text.parse::<Difficulty>().unwrap().to_string(), text);
    }
    let hard: Difficulty = "11-16".parse().unwrap();
    assert_eq!(hard.to_string(), "hard");
    let inside = ["10.99", "11", "15.99", "16"].map(|bits| hard.contains(bits.parse().unwrap()));
    assert_eq!(inside, [false, true, true, false]);
    for text in ["", "unsolvable", "12", "16-16", "1.234-", "nan-"] {
        assert!(text.parse::<Difficulty>().is_err(), "{text:?}");
    }
}

#[test]
fn kinds_are_one_name_or_shares() {
    for (text, printed) in [
        ("loose", "loose"),
        ("loose=5", "loose"),
        ("unsolvable=0.2, tight=0.8", "tight=0.8,unsolvable=0.2"),
    ] {
        assert_eq!(text.parse::<Kinds>().unwrap().to_string(), printed);
    }
    for text in [
        "",
        "tight,loose",
        "tight=1,tight=2",
        "tight=-1",
        "tight=1,",
        "hard=1",
    ] {
        assert!(text.parse::<Kinds>().is_err(), "{text:?}");
    }
}

#[test]
fn what_arithmetic_rules_out_is_refused() {
    let new = Recipe::builder;
    let bits = |text: &str| text.parse().unwrap();
    let cases = [
        (new().steps(0), Limit::Steps),
        (new().steps(5..=31), Limit::Steps),
        (new().blocks(2), Limit::Blocks),
        (new().blocks(36..), Limit::Blocks),
        (new().colors(11), Limit::Colors),
        (new().colors(4).blocks(9), Limit::Colors),
        (new().colors(1).blocks(9..), Limit::Blocks),
        (new().bottom_row(true).colors(2), Limit::BottomRow),
        (new().bottom_row(true).blocks(5), Limit::BottomRow),
        (new().kind(Kind::Loose).steps(1..=3), Limit::Steps),
        (new().kind(Kind::Unsolvable).unique(true), Limit::Unique),
        (
            new().kind(Kind::Unsolvable).difficulty(bits("easy")),
            Limit::Difficulty,
        ),
        (
            new().steps(3..=5).difficulty(bits("expert")),
            Limit::Difficulty,
        ),
        (
            new().kind(Kind::Loose).difficulty(bits("20-")),
            Limit::Difficulty,
        ),
        (new().stars(0), Limit::Stars),
        (new().steps(2).stars(5), Limit::Stars),
        (new().kind(Kind::Unsolvable).stars(1), Limit::Stars),
        (
            new().stars(2).player_bits("6-".parse().unwrap()),
            Limit::PlayerBits,
        ),
        (new().quiet_moves(5), Limit::QuietMoves),
        (new().quiet_moves(0..=1).blocks(11), Limit::QuietMoves),
        (new().height(8), Limit::Height),
        (new().height(3).blocks(16), Limit::Height),
        (new().height(3).colors(1), Limit::Height),
        (new().height(2).bottom_row(true), Limit::Height),
    ];
    for (builder, limit) in cases {
        assert_eq!(
            builder.clone().build().unwrap_err().limit(),
            limit,
            "{builder:?}"
        );
    }
}

#[test]
fn a_recipe_survives_serde_and_is_checked_on_the_way_in() {
    let recipe = Recipe::builder().steps(2..=4).blocks(20..).build().unwrap();
    let json =
        r#"{"steps":"2-4","blocks":"20-35","kind":"tight","bottom_row":false,"unique":false}"#;
    assert_eq!(serde_json::to_string(&recipe).unwrap(), json);
    assert_eq!(serde_json::from_str::<Recipe>(json).unwrap(), recipe);
    for bad in [r#"{"steps":31}"#, r#"{"colours":3}"#] {
        assert!(serde_json::from_str::<Recipe>(bad).is_err());
    }
}

#[test]
fn a_puzzle_outside_a_recipe_is_told_which_part() {
    let puzzle = "2 1 0 0 1 1 0 0 0".parse().unwrap();
    let figures = Solver::new().figures(&puzzle).unwrap();
    let new = || Recipe::builder().steps(2).kind(figures.kind());
    assert_eq!(new().build().unwrap().check(&puzzle, &figures), Ok(()));
    let cases = [
        (new().steps(3), Limit::Steps),
        (new().blocks(4), Limit::Blocks),
        (new().colors(2), Limit::Colors),
        (new().kind(Kind::Unsolvable), Limit::Kind),
        (new().bottom_row(true), Limit::BottomRow),
        (new().difficulty("4.5-".parse().unwrap()), Limit::Difficulty),
        (new().stars(2), Limit::Stars),
        (new().player_bits("5-".parse().unwrap()), Limit::PlayerBits),
        (new().height(1), Limit::Height),
    ];
    for (builder, limit) in cases {
        let violation = builder
            .build()
            .unwrap()
            .check(&puzzle, &figures)
            .unwrap_err();
        assert_eq!(violation.limit(), limit);
    }
}
