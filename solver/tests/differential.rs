//! The fast engine and solver against the plain reference, on every CPU path.

mod common;

use std::collections::BTreeSet;

use mayan_engine::{
    Answer, Board, Cell, Color, Move, Puzzle,
    kernel::{self, Backend, Grid as _},
    with_grid,
};
use mayan_solver::{
    Count, Figures, Kind, Solver,
    reference::{ArrayBoard, Player, Reference},
};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

/// The same `count` values on every run.
fn sample<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

/// Boards without a run that have so many blocks of each color.
fn boards(counts: &[usize]) -> impl Strategy<Value = Board> + use<> {
    let blocks = Color::all()
        .zip(counts)
        .flat_map(|(color, &count)| vec![color; count]);
    let blocks: Vec<_> = blocks.collect();
    let columns = prop::collection::vec(0..Board::WIDTH, blocks.len());
    (Just(blocks).prop_shuffle(), columns).prop_filter_map("a run", |(blocks, columns)| {
        let mut board = Board::EMPTY;
        for (color, x) in blocks.into_iter().zip(columns) {
            (x..x + Board::WIDTH).find(|x| board.push(x % Board::WIDTH, color).is_ok());
        }
        board.runs().is_empty().then_some(board)
    })
}

/// One solver for each CPU path, and one whose table is far too small.
fn solvers() -> Vec<Solver> {
    let paths = Backend::available().map(|backend| Solver::new().with_backend(backend));
    paths.chain([Solver::new().with_memory(40_000)]).collect()
}

/// Compares every fact about `puzzle`, and returns its figures.
fn compare(solvers: &mut [Solver], reference: &mut Reference, puzzle: &Puzzle) -> Figures {
    let grid = ArrayBoard::from(puzzle.board());
    let answer = reference.answer(grid, puzzle.steps());
    let min_moves = reference.min_moves(grid, puzzle.steps());
    let shortest = min_moves.map_or(Answer::Impossible, |moves| reference.answer(grid, moves));
    let figures = solvers[0].figures(puzzle).unwrap();
    let wins = |step: &Move| {
        let next = ArrayBoard::from(puzzle.board().play(*step).unwrap());
        reference.clears(next, puzzle.steps() - 1)
    };
    let winning: Vec<_> = puzzle.board().legal_moves().filter(wins).collect();
    for solver in &mut *solvers {
        assert_eq!(solver.winning_moves(puzzle).unwrap(), winning, "{puzzle}");
        assert_eq!(solver.answer(puzzle).unwrap(), answer, "{puzzle}");
        assert_eq!(solver.shortest(puzzle).unwrap(), shortest, "{puzzle}");
        assert_eq!(
            solver.is_solvable(puzzle).unwrap(),
            min_moves.is_some(),
            "{puzzle}"
        );
        assert_eq!(solver.figures(puzzle).unwrap(), figures, "{puzzle}");
    }

    let all = reference.solutions(grid, min_moves.unwrap_or(0));
    let bits = min_moves.map_or(0.0, |_| all.chance.log2().abs());
    let quiet = |waves: &Vec<usize>| waves.iter().filter(|&&waves| waves == 0).count();
    let (mut winning, mut tempting) = (0, 0);
    for (child, waves) in grid.moves().map(|step| grid.play(step)) {
        let wins = min_moves.is_some_and(|moves| reference.clears(child, moves - 1));
        winning += usize::from(wins);
        tempting += usize::from(!wins && waves > 0);
    }
    assert_eq!(figures.min_moves(), min_moves, "{puzzle}");
    assert_eq!(
        figures.solutions(),
        Count::from(all.waves.len() as u64),
        "{puzzle}"
    );
    assert_eq!(
        figures.blind_bits().to_string(),
        format!("{bits:.2}"),
        "{puzzle}"
    );
    assert_eq!(
        [
            figures.winning_first_moves(),
            figures.tempting_first_moves(),
            figures.fewest_quiet_moves(),
            figures.longest_cascade()
        ],
        [
            winning,
            tempting,
            all.waves.iter().map(quiet).min().unwrap_or(0),
            all.waves.concat().into_iter().max().unwrap_or(0)
        ],
        "{puzzle}"
    );
    compare_players(reference, puzzle, &figures);
    for solver in solvers {
        let listed = solver.shortest_solutions(puzzle).unwrap();
        assert!(
            listed.eq(all.moves.iter().cloned().map(Answer::Moves)),
            "{puzzle}"
        );
    }
    figures
}

fn compare_players(reference: &mut Reference, puzzle: &Puzzle, figures: &Figures) {
    let moves = figures.min_moves();
    let mut chance = |player| reference.chance(player, puzzle.board().into(), moves.unwrap_or(0));
    for (player, rounded) in [
        (Player::Greedy, figures.greedy_chance()),
        (Player::Lookahead, figures.lookahead_chance()),
    ] {
        let error = (rounded.to_f64() - chance(player)).abs();
        assert!(error < 0.000_050_001, "{player:?} on {puzzle}");
    }
    let bits = moves.map_or(0.0, |_| chance(Player::Mixed).log2().abs());
    let bits = format!("{bits:.2}");
    assert_eq!(figures.player_bits().to_string(), bits, "{puzzle}");
    let stars = match bits.parse::<f64>().unwrap() {
        _ if moves.is_none() => 0,
        ..3.0 => 1,
        ..6.0 => 2,
        ..9.0 => 3,
        ..12.0 => 4,
        _ => 5,
    };
    assert_eq!(figures.stars(), stars, "{puzzle}");
}

#[test]
fn every_cpu_path_plays_as_the_arrays_do() {
    let shapes: [&[usize]; 4] = [
        &[7, 7],
        &[9, 9, 9],
        &[9, 9, 9, 8],
        &[3, 3, 3, 3, 3, 3, 3, 4, 4, 6],
    ];
    for board in shapes.iter().flat_map(|counts| sample(boards(counts), 100)) {
        let (grid, planes) = (ArrayBoard::from(board), kernel::planes(board));
        let moves: Vec<_> = kernel::moves(&planes, planes.all_pairs()).collect();
        assert!(grid.moves().eq(moves.iter().map(|&(step, _)| step)));
        for (step, pair) in moves {
            let (expected, waves) = grid.play(step);
            assert_eq!(board.trace(step).unwrap().waves().len(), waves);
            assert_eq!(ArrayBoard::from(board.play(step).unwrap()), expected);
            for backend in Backend::available() {
                let colors = with_grid!(backend, board, |grid| {
                    let after = grid.played(pair);
                    kernel::bits(kernel::CELLS)
                        .map(|bit| after.color_at(bit))
                        .collect::<Vec<_>>()
                });
                let after = board.play(step).unwrap();
                assert!(
                    Cell::all()
                        .map(|cell| after.get(cell).map_or(0, Color::get))
                        .eq(colors)
                );
            }
        }
    }
}

#[test]
fn all_boards_of_up_to_six_blocks_agree_at_any_n() {
    let (mut solvers, mut reference) = (solvers(), Reference::default());
    for board in (3..=6).flat_map(common::every_board) {
        for steps in [1, 2, 3, 6, 30] {
            compare(
                &mut solvers,
                &mut reference,
                &Puzzle::new(steps, board).unwrap(),
            );
        }
    }
}

#[test]
fn larger_boards_of_every_kind_agree() {
    let mut solvers = solvers();
    let mut kinds = BTreeSet::new();
    for (counts, steps) in [
        (&[3, 3, 3][..], 5),
        (&[6, 6], 4),
        (&[10, 9], 3),
        (&[6, 6, 4], 4),
    ] {
        for board in sample(boards(counts), 25) {
            // High color numbers use all four planes.
            let board = board.recolored(|color| Color::new(color.get() + 6).unwrap());
            let puzzle = Puzzle::new(steps, board).unwrap();
            kinds.insert(compare(&mut solvers, &mut Reference::default(), &puzzle).kind());
        }
    }
    assert!(kinds.iter().eq(Kind::ALL));
}

/// Deep searches are where a wrong prune shows: skipping commuted swaps too eagerly passes
/// thousands of five-move puzzles.
#[test]
fn deep_puzzles_agree() {
    let mut solvers = solvers();
    for (counts, wanted) in [(&[4, 4][..], 150), (&[4, 5], 60), (&[3, 3, 3], 20)] {
        let mut reference = Reference::default();
        let mut finder = Solver::new();
        let deep = sample(boards(counts), 3000).filter_map(|board| {
            let moves = finder
                .min_moves(&Puzzle::new(12, board).unwrap())
                .unwrap()?;
            (moves >= 8).then(|| Puzzle::new(moves, board).unwrap())
        });
        let compared = deep
            .take(wanted)
            .map(|puzzle| compare(&mut solvers, &mut reference, &puzzle));
        assert_eq!(compared.count(), wanted);
    }
}

#[test]
fn search_cost_is_what_the_plain_search_plays() {
    let mut solvers = solvers();
    for (counts, steps) in [
        (&[3][..], 7),
        (&[3, 3], 5),
        (&[6, 6], 3),
        (&[9, 9, 9], 2),
        (&[4, 3], 1),
    ] {
        for board in sample(boards(counts), 25) {
            let played = Reference::search_cost(board.into(), steps);
            for solver in &mut solvers {
                let cost = solver.search_cost(&Puzzle::new(steps, board).unwrap());
                assert_eq!(cost, Ok(played.into()), "{board}");
            }
        }
    }
}

#[test]
fn huge_counts_keep_every_digit() {
    let puzzle = "30 1 1 0 2 0 2 0 3 0 3 0".parse().unwrap();
    let cost = Solver::new().search_cost(&puzzle).unwrap();
    assert_eq!(cost.to_u64(), None);
    let json = serde_json::to_string(&cost).unwrap();
    assert_eq!(json, format!("\"{cost}\""));
    assert_eq!(serde_json::from_str::<Count>(&json).unwrap(), cost);
    assert_eq!(
        serde_json::to_string(&Count::from(1 << 53)).unwrap(),
        "9007199254740992"
    );
}
