//! All small boards, by the length of their shortest solution. The figures were found by two
//! independent programs.

mod common;

use mayan_engine::{Puzzle, kernel::Backend};
use mayan_solver::Solver;

/// For 3 to 8 blocks: the boards that are never solved, then those that need 1, 2, ... moves.
const BOARDS_BY_MOVES: [&[usize]; 6] = [
    &[0, 16, 9, 2],
    &[5, 8, 14, 4, 1],
    &[6, 2, 6, 4, 3, 2, 2],
    &[0, 120, 540, 533, 342, 153, 60, 10],
    &[240, 102, 746, 1673, 1968, 1501, 868, 526, 224, 98, 38, 14],
    &[
        5024, 50, 514, 1753, 3808, 4429, 3577, 2195, 1396, 691, 422, 326, 200, 106, 54, 32, 8, 2,
    ],
];

#[test]
fn boards_of_up_to_eight_blocks_need_the_known_numbers_of_moves() {
    for (blocks, expected) in (3..).zip(BOARDS_BY_MOVES) {
        let boards = common::every_board(blocks);
        for backend in Backend::available() {
            let mut solver = Solver::new().with_backend(backend);
            let mut found = vec![0; expected.len()];
            for &board in &boards {
                let puzzle = Puzzle::new(Puzzle::MAX_STEPS, board).unwrap();
                found[solver.min_moves(&puzzle).unwrap().unwrap_or(0)] += 1;
            }
            assert_eq!(found, expected, "{blocks} blocks on {backend:?}");
        }
    }
}
