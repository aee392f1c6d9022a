//! The census, against known counts, the solver, and a plain listing of boards.

mod common;

use std::{cmp::Reverse, num::NonZeroUsize, time::Duration};

use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Census, CensusError, Class, ClassError, Control, Pool, Solver, Stopped};

/// For some classes: the boards that are never cleared, then those that need 1, 2, ... moves. Two
/// other programs found the same.
#[rustfmt::skip]
const BOARDS_BY_MOVES: [(&str, &[u64]); 10] = [
    ("3", &[0, 16, 9, 2]),
    ("5", &[6, 2, 6, 4, 3, 2, 2]),
    ("8", &[0, 0, 0, 1]),
    ("9", &[0]),
    ("3,3", &[0, 120, 537, 529, 336, 153, 60, 10]),
    ("4,3", &[240, 102, 746, 1673, 1966, 1499, 868, 526, 224, 98, 38, 14]),
    ("4,4", &[4255, 24, 223, 588, 1169, 1103, 1032, 724, 552, 335, 255, 226, 160, 100, 54, 32, 8, 2]),
    ("6,3", &[0, 236, 3024, 6888, 4810, 2397, 697, 102]),
    ("5,4", &[4823, 22, 244, 1117, 3022, 5556, 7387, 6288, 4925, 4062, 3219, 2132, 970, 316, 108, 58, 20, 2]),
    ("3,3,3", &[4500, 450, 8713, 32994, 45436, 34382, 21830, 10742, 5327, 1688, 187, 46, 8]),
];

fn class(counts: &str) -> Class {
    counts.parse().unwrap()
}

fn census(counts: &str) -> Census {
    Census::new(class(counts), &Pool::new()).unwrap()
}

fn board(text: &str) -> Board {
    format!("1 {text}").parse::<Puzzle>().unwrap().board()
}

fn threads(count: usize) -> Pool {
    Pool::new().with_threads(NonZeroUsize::new(count).unwrap())
}

/// The first and the last board of each length, and some between, each with its length.
fn samples(census: &Census) -> Vec<(usize, Board)> {
    let lengths = (1..).zip(census.by_moves());
    let spread_out = |(moves, &count): (usize, &u64)| {
        (0..=4).map(move |part| (moves, census.board(moves, (count - 1) * part / 4).unwrap()))
    };
    lengths.flat_map(spread_out).collect()
}

fn solver_moves(solver: &mut Solver, board: Board) -> Option<usize> {
    let puzzle = Puzzle::new(Puzzle::MAX_STEPS, board).unwrap();
    solver.min_moves(&puzzle).unwrap()
}

#[test]
fn small_classes_have_the_known_counts() {
    for (counts, expected) in BOARDS_BY_MOVES {
        let census = census(counts);
        assert_eq!(census.class(), class(counts));
        assert_eq!(census.never(), expected[0], "{counts}");
        assert_eq!(census.by_moves(), &expected[1..], "{counts}");
        assert_eq!(census.deepest(), expected.len() - 1, "{counts}");
        assert_eq!(census.boards(), expected.iter().sum::<u64>(), "{counts}");
    }
}

#[test]
fn the_solver_agrees_on_every_board_of_up_to_eight_blocks() {
    let mut solver = Solver::new();
    for blocks in 3..=8 {
        let boards = common::every_board(blocks);
        for class in Class::with_blocks(blocks) {
            let census = Census::new(class, &Pool::new()).unwrap();
            for board in boards.iter().filter(|board| Class::of(board) == Ok(class)) {
                let expected = solver_moves(&mut solver, *board);
                assert_eq!(census.min_moves(board), Ok(expected), "{board:?}");
            }
        }
    }
}

#[test]
fn the_solver_agrees_on_samples_of_every_length() {
    let mut solver = Solver::new();
    for counts in ["5,4", "4,3,3", "7,6"] {
        for (moves, board) in samples(&census(counts)) {
            assert_eq!(solver_moves(&mut solver, board), Some(moves), "{board:?}");
        }
    }
}

#[test]
fn every_move_leads_to_a_known_board_and_the_best_saves_one_move() {
    for counts in ["4,3,3", "11,3"] {
        let census = census(counts);
        for (moves, mut board) in samples(&census) {
            for left in (0..moves).rev() {
                let next = board.legal_moves().map(|step| board.play(step).unwrap());
                let solvable =
                    next.filter_map(|next| Some((census.min_moves(&next).unwrap()?, next)));
                let (fewest, best) = solvable.min().unwrap();
                assert_eq!(fewest, left, "{board:?}");
                board = best;
            }
            assert!(board.is_empty());
        }
    }
}

#[test]
fn colors_and_mirroring_change_no_length() {
    let census = census("4,3,3");
    for (moves, board) in samples(&census) {
        let recolored = board.recolored(|color| Color::new(13 - 3 * color.get()).unwrap());
        for board in [board, board.mirrored(), recolored, recolored.mirrored()] {
            assert_eq!(census.min_moves(&board), Ok(Some(moves)), "{board:?}");
        }
    }
}

#[test]
fn boards_with_a_run_or_of_another_class_are_not_counted() {
    let census = census("4,3");
    let with_run = Board::from_columns([&[1, 1, 1][..], &[], &[], &[], &[]]).unwrap();
    assert!(census.min_moves(&with_run).is_err());
    assert!(census.min_moves(&board("1 1 2 0 2 2 1 0 0 0 0")).is_err());
    assert_eq!(census.min_moves(&board("1 1 2 0 0 0 0 0")), Ok(None));
}

fn heights(board: &Board) -> [usize; Board::WIDTH] {
    board.columns().map(|column| column.len())
}

fn is_listed(board: &Board) -> bool {
    heights(board) >= heights(&board.mirrored())
}

fn sort_key(board: &Board) -> impl Ord + use<> {
    (heights(board), board.columns())
}

/// Generators rely on this order, so it must never change.
#[test]
fn the_boards_of_a_length_come_once_each_in_the_documented_order() {
    let renumbered = |board: Board| {
        let mut colors: Vec<Color> = Color::all().collect();
        colors.sort_by_key(|&color| Reverse(board.cells_of(color).len()));
        let number = |color| colors.iter().position(|&other| other == color).unwrap() + 1;
        board.recolored(|color| Color::new(number(color) as u8).unwrap())
    };
    for counts in ["4", "4,3", "4,4", "3,3,3"] {
        let census = census(counts);
        let mut boards = common::every_board(census.class().blocks());
        boards.retain(|board| Class::of(board) == Ok(census.class()));
        boards.retain(is_listed);
        let mut boards: Vec<Board> = boards.into_iter().map(renumbered).collect();
        boards.sort_by_cached_key(sort_key);

        let mut expected = vec![Vec::new(); census.deepest() + 2];
        for board in boards {
            if let Some(moves) = census.min_moves(&board).unwrap() {
                expected[moves].push(board);
                if heights(&board) != heights(&board.mirrored()) {
                    expected[moves].push(board.mirrored());
                }
            }
        }
        for (moves, expected) in expected.iter().enumerate() {
            let found: Vec<Board> = (0..).map_while(|i| census.board(moves, i)).collect();
            assert!(found == *expected, "{counts} at {moves} moves");
            assert_eq!(census.board(moves, u64::MAX), None);
        }
    }
}

/// In this class, the boards of one outline are too many to be counted in one piece.
#[test]
fn the_order_holds_in_a_larger_class() {
    let census = census("5,4,3");
    let boards: Vec<Board> = (0..).map_while(|i| census.board(2, i)).collect();
    assert_eq!(boards.len(), 7252);
    assert!(
        boards
            .iter()
            .all(|board| census.min_moves(board) == Ok(Some(2)))
    );
    let listed = boards.iter().filter(|board| is_listed(board));
    assert!(listed.map(sort_key).is_sorted_by(|a, b| a < b));
}

#[test]
fn threads_change_no_result() {
    let [one, many] = [1, 5].map(|count| Census::new(class("4,3,3"), &threads(count)).unwrap());
    assert_eq!(one.boards(), many.boards());
    assert_eq!(one.by_moves(), many.by_moves());
    assert_eq!(samples(&one), samples(&many));
}

#[test]
fn progress_rises_to_its_total() {
    let (mut reports, pool) = (Vec::new(), threads(3));
    Census::with_progress(class("4,3,3"), &pool, |done, total| {
        reports.push((done, total));
    })
    .unwrap();
    let (done, total) = reports.pop().unwrap();
    assert_eq!(done, total);
    assert!(reports.is_sorted() && reports.iter().all(|report| report.1 == total));
    assert!((total * 9 / 10..=total).contains(&reports.last().unwrap().0));
    assert!(pool.control().nodes() > 0);
}

#[test]
fn a_class_that_is_too_large_is_refused_with_what_it_needs() {
    let needed = |counts, memory| {
        let pool = Pool::new().with_memory(memory);
        let Err(CensusError::TooLarge { needed, .. }) = Census::new(class(counts), &pool) else {
            panic!("{counts} was not refused");
        };
        assert_eq!(pool.control().nodes(), 0);
        needed
    };
    let bytes = needed("5,4,4", 1 << 20) as usize;
    assert!((35_000_000..45_000_000).contains(&bytes), "{bytes}");
    assert_eq!(needed("5,4,4", bytes - 1), bytes as u128);
    let just_enough = Pool::new().with_memory(bytes);
    assert_eq!(Census::check_memory(class("5,4,4"), &just_enough), Ok(()));

    // This class has few boards itself, but leads to classes with many.
    assert!(needed("30,5", 1 << 20) > 100_000_000);
    assert!(needed("4,4,4,4,4,3,3,3,3,3", usize::MAX) > 10_u128.pow(25));
}

#[test]
fn cancelling_stops_the_work_under_way() {
    let pool = threads(2);
    let mut share_done = 0;
    let result = Census::with_progress(class("5,4,3"), &pool, |done, total| {
        share_done = 100 * done / total;
        if share_done >= 10 {
            pool.control().cancel();
        }
    });
    assert_eq!(result.unwrap_err(), Stopped::Cancelled.into());
    assert_eq!(share_done, 10);
}

#[test]
fn a_timeout_stops_the_work() {
    let pool = Pool::new().with_control(Control::new().with_timeout(Duration::ZERO));
    let result = Census::new(class("3"), &pool);
    assert_eq!(result.unwrap_err(), Stopped::TimedOut.into());
}

#[test]
fn classes_are_listed_by_colors_and_then_by_falling_counts() {
    let names = |blocks| Class::with_blocks(blocks).map(|class| class.to_string());
    assert_eq!(
        names(12).collect::<Vec<_>>().join(" "),
        "12 9,3 8,4 7,5 6,6 6,3,3 5,4,3 4,4,4 3,3,3,3"
    );
    for blocks in [0, 2, 36, usize::MAX] {
        assert_eq!(names(blocks).count(), 0);
    }
}

#[test]
fn bad_counts_make_no_class() {
    for (text, error) in [
        ("", ClassError::Syntax),
        ("4,,3", ClassError::Syntax),
        ("4,-3", ClassError::Syntax),
        ("4,2", ClassError::Count(2)),
        ("3,3,3,3,3,3,3,3,3,3,3", ClassError::Colors(11)),
        ("33,3", ClassError::Blocks(36)),
    ] {
        assert_eq!(text.parse::<Class>(), Err(error), "{text}");
    }
    let too_many = Class::new([usize::MAX, 3]);
    assert_eq!(too_many, Err(ClassError::Blocks(usize::MAX)));
    assert_eq!(Class::of(&Board::EMPTY), Err(ClassError::Colors(0)));
}
