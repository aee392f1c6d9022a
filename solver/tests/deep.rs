//! Deep searches, where a wrong prune or a wrong fact in a table shows, against the plain reference.

use mayan_engine::{Board, Color, Puzzle, kernel::Backend};
use mayan_solver::{
    Solver,
    reference::{ArrayBoard, Reference},
};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

/// Boards without a run that have so many blocks of each color. The same on every run.
fn boards(counts: &[usize]) -> impl Iterator<Item = Board> + use<> {
    let colors = Color::all().zip(counts);
    let blocks: Vec<_> = colors.flat_map(|(color, &n)| vec![color; n]).collect();
    let columns = prop::collection::vec(0..Board::WIDTH, blocks.len());
    let placings = (Just(blocks).prop_shuffle(), columns);
    let mut runner = TestRunner::deterministic();
    std::iter::repeat_with(move || {
        let (blocks, columns) = placings.new_tree(&mut runner).unwrap().current();
        let mut board = Board::EMPTY;
        for (color, x) in blocks.into_iter().zip(columns) {
            board.push(x, color).ok()?;
        }
        board.runs().is_empty().then_some(board)
    })
    .flatten()
}

/// For each CPU path, a solver with room and one whose tables are far too small.
fn solvers() -> Vec<Solver> {
    let pair = |backend| {
        [Solver::new(), Solver::new().with_memory(40_000)].map(|new| new.with_backend(backend))
    };
    Backend::available().flat_map(pair).collect()
}

/// The board as it is, mirrored, and with other colors.
fn variants(board: Board) -> [Board; 3] {
    let reversed = |color: Color| Color::new(11 - color.get()).unwrap();
    [board, board.mirrored(), board.recolored(reversed)]
}

fn puzzle(moves: usize, board: Board) -> Puzzle {
    Puzzle::new(moves, board).unwrap()
}

/// The solvers live on from board to board, so later answers rest on what earlier ones stored.
#[test]
fn answers_agree_around_the_shortest_length() {
    let mut solvers = solvers();
    for (counts, wanted) in [(&[4, 4][..], 300), (&[5, 4], 150), (&[3, 3, 3], 30)] {
        let mut reference = Reference::default();
        for board in boards(counts).take(wanted).flat_map(variants) {
            let grid = ArrayBoard::from(board);
            let shortest = reference.min_moves(grid, 14).unwrap_or(13);
            for moves in (shortest - 1).max(1)..=shortest + 1 {
                let (puzzle, answer) = (puzzle(moves, board), reference.answer(grid, moves));
                for solver in &mut solvers {
                    assert_eq!(solver.answer(&puzzle).unwrap(), answer, "{puzzle}");
                }
            }
        }
    }
}

/// The reference can't search these boards to the end, but the lengths must fit the moves that it
/// plays: a board needs one move more than the best board after a move. Each class has keys of
/// another kind, or is at the edge of one.
#[test]
fn a_board_needs_one_move_more_than_its_best_child() {
    let mut solvers = solvers();
    for (counts, limit, wanted) in [
        (&[4, 4, 4][..], 11, 12),
        (&[4, 4, 4, 4], 9, 6),
        (&[3, 3, 3, 3, 3], 8, 10),
        (&[5, 4, 4, 4], 8, 10),
        (&[9, 9], 6, 10),
    ] {
        let mut finder = Solver::new();
        let solvable = boards(counts)
            .filter_map(|board| Some((board, finder.min_moves(&puzzle(limit, board)).unwrap()?)));
        for (board, moves) in solvable.filter(|&(_, moves)| moves >= 4).take(wanted) {
            for solver in &mut solvers {
                let answer = solver.answer(&puzzle(moves, board)).unwrap();
                let play = |grid: ArrayBoard, &step| grid.play(step).0;
                assert!(answer.moves().iter().fold(board.into(), play).is_empty());

                let after = ArrayBoard::from(board).moves().filter_map(|step| {
                    let child = board.play(step).unwrap();
                    solver.min_moves(&puzzle(moves - 1, child)).unwrap()
                });
                assert_eq!(after.min(), Some(moves - 1), "{board}");
            }
        }
    }
}

/// Boards too large for the small keys, as deep as the reference can search them.
#[test]
fn answers_agree_on_large_boards() {
    let mut solvers = solvers();
    for (counts, moves, wanted) in [(&[3, 3, 3, 3, 3][..], 5, 3), (&[9, 8], 5, 3)] {
        let mut finder = Solver::new();
        let tight = boards(counts)
            .map(|board| puzzle(moves, board))
            .filter(|puzzle| finder.min_moves(puzzle).unwrap() == Some(moves));
        for puzzle in tight.take(wanted) {
            let mut reference = Reference::default();
            let grid = ArrayBoard::from(puzzle.board());
            assert_eq!(reference.min_moves(grid, moves), Some(moves), "{puzzle}");
            let answer = reference.answer(grid, moves);
            for solver in &mut solvers {
                assert_eq!(solver.answer(&puzzle).unwrap(), answer, "{puzzle}");
            }
        }
    }
}
