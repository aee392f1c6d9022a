//! Laws that hold on every board.

use mayan_engine::{
    Board, Cell, Color, Direction, Move, PlayError, Puzzle,
    kernel::{self, Grid},
    text::Reader,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// Boards without a run.
fn boards() -> impl Strategy<Value = Board> {
    (1..=10_u8)
        .prop_flat_map(|colors| prop::array::uniform5(prop::collection::vec(1..=colors, 0..=7)))
        .prop_map(|columns| kernel::planes(Board::from_columns(columns).unwrap()))
        .prop_map(|planes| kernel::board(planes.resolved()))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(1000) })]

    #[test]
    fn puzzles_print_and_parse_back(board in boards(), steps in 1..=30_usize) {
        prop_assume!(!board.is_empty());
        let puzzle = Puzzle::new(steps, board).unwrap();
        prop_assert_eq!(Reader::strict(puzzle.to_string().as_bytes()).single().unwrap(), puzzle);
        let json = serde_json::to_string(&puzzle).unwrap();
        prop_assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), puzzle);
    }

    #[test]
    fn boards_order_as_their_columns(a in boards(), b in boards()) {
        prop_assert_eq!(a.cmp(&b), a.columns().cmp(&b.columns()));
    }

    #[test]
    fn the_canonical_form_ignores_mirroring_and_names(board in boards(), turn in 0..10_u8) {
        let renamed = board.recolored(|color| Color::new((color.get() + turn) % 10 + 1).unwrap());
        let canonical = board.canonical();
        prop_assert_eq!(renamed.mirrored().canonical(), canonical);
        prop_assert_eq!(canonical.canonical(), canonical);
        prop_assert_eq!((canonical.blocks(), canonical.colors()), (board.blocks(), board.colors()));
    }

    #[test]
    fn exactly_the_legal_moves_can_be_played(board in boards()) {
        let playable: Vec<_> = Cell::all()
            .flat_map(|cell| [Direction::Right, Direction::Left].map(|way| Move::new(cell, way)))
            .filter(|&step| board.play(step).is_ok())
            .collect();
        prop_assert!(playable.is_sorted());
        prop_assert_eq!(playable, board.legal_moves().collect::<Vec<_>>());
    }

    #[test]
    fn a_trace_accounts_for_every_block(board in boards()) {
        for step in board.legal_moves() {
            let trace = board.trace(step).unwrap();
            let vanished: usize = trace.waves().iter().map(|wave| wave.vanishing().len()).sum();
            prop_assert_eq!(trace.after(), board.play(step).unwrap());
            prop_assert_eq!(trace.after().blocks() + vanished, board.blocks());
        }
    }

    #[test]
    fn quiet_swaps_are_those_that_make_no_run(board in boards()) {
        let planes = kernel::planes(board);
        for pair in kernel::bits(planes.swap_pairs().into()) {
            let foreseen = planes.quiet_swaps() >> pair & 1 == 1;
            prop_assert_eq!(foreseen, planes.swapped(pair).runs() == 0);
        }
    }
}

#[test]
fn illegal_moves_say_why() {
    let board = Board::from_columns([&[1][..], &[], &[], &[], &[]]).unwrap();
    let step = |x, direction| Move::new(Cell::new(x, 0).unwrap(), direction);
    let (off, empty) = (step(0, Direction::Left), step(1, Direction::Left));
    assert_eq!(board.play(off), Err(PlayError::OffBoard(off)));
    assert_eq!(board.play(empty), Err(PlayError::NoBlock(empty)));
}

#[test]
fn serde_forms_are_pinned_and_checked() {
    let puzzle: Puzzle = "2 1 10 0 0 0 0 1 0".parse().unwrap();
    let json = r#"{"steps":2,"columns":[[1,10],[],[],[],[1]]}"#;
    assert_eq!(serde_json::to_string(&puzzle).unwrap(), json);
    for (from, to) in [
        ("10", "11"),
        ("10", "1,1"),
        (":2", ":31"),
        ("[],[],", "[],"),
    ] {
        assert!(serde_json::from_str::<Puzzle>(&json.replace(from, to)).is_err());
    }
    let step = Move::new(Cell::new(4, 6).unwrap(), Direction::Left);
    let json = r#"{"cell":[4,6],"direction":"left"}"#;
    assert_eq!(serde_json::to_string(&step).unwrap(), json);
    assert!(serde_json::from_str::<Move>(&json.replace('6', "7")).is_err());
}
