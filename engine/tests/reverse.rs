//! Reverse moves against forward ones.

use mayan_engine::{
    Board,
    kernel::{
        self, Grid, Planes,
        reverse::{Triple, Unmove, WaveBuilder},
    },
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// Boards at rest, with few colors, so that moves set off crosses and cascades.
fn boards() -> impl Strategy<Value = Board> {
    (2..=4_u8)
        .prop_flat_map(|colors| prop::collection::vec((0..Board::WIDTH, 1..=colors), 0..90))
        .prop_map(|blocks| {
            blocks.into_iter().fold(Board::EMPTY, |board, (x, color)| {
                let mut next = board;
                let fits = next.push(x, color.try_into().unwrap()).is_ok();
                if fits && next.runs().is_empty() {
                    next
                } else {
                    board
                }
            })
        })
}

fn triples(wave: &WaveBuilder) -> impl Iterator<Item = Triple> + use<> {
    let (rows, columns) = wave.places();
    (kernel::bits(rows).map(Triple::row)).chain(kernel::bits(columns).map(Triple::column))
}

/// Puts back the wave that vanishes from `before`, using only the places on offer.
fn put_back(before: Planes, after: Planes) -> Option<Planes> {
    let mut wave = WaveBuilder::new(after);
    while let Some((triple, color)) = triples(&wave).find_map(|triple| {
        let color = before.color_at(triple.0.trailing_zeros());
        let belongs = color != 0 && triple.0 & !before.cells_of(color) == 0;
        (belongs && triple.0 & !wave.blocks().occupied() != 0).then_some((triple, color))
    }) {
        wave = wave.with(triple, color)?;
    }
    wave.before()
}

/// Checks that `landed`, with its runs, is one forward move from each board that it unmoves to.
fn check_unmoves(landed: Planes) {
    for before in Unmove::all(landed).filter_map(|unmove| unmove.apply(landed)) {
        let board = kernel::board(before);
        assert!(board.runs().is_empty());
        let lands_there = |step| {
            let trace = board.trace(step).unwrap();
            trace
                .waves()
                .first()
                .map_or(trace.after(), mayan_engine::Wave::board)
                == kernel::board(landed)
        };
        assert!(board.legal_moves().any(lands_there), "{board:?}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(300) })]

    #[test]
    fn every_move_of_a_random_game_has_a_reverse(mut board in boards(), picks in any::<[prop::sample::Index; 8]>()) {
        for pick in picks {
            let traces: Vec<_> = board.legal_moves().map(|step| board.trace(step).unwrap()).collect();
            for trace in traces.iter().filter(|trace| trace.after() != board) {
                let mut planes = kernel::planes(trace.after());
                for wave in trace.waves().iter().rev() {
                    let before = kernel::planes(wave.board());
                    prop_assert_eq!(put_back(before, planes), Some(before));
                    planes = before;
                }
                let start = Some(kernel::planes(board));
                prop_assert!(Unmove::all(planes).any(|unmove| unmove.apply(planes) == start));
            }
            if !board.is_empty() {
                board = pick.get(&traces).after();
            }
        }
    }

    #[test]
    fn forward_undoes_reverse(board in boards(), colors in [1..=5_u8, 1..=5_u8]) {
        let after = kernel::planes(board);
        check_unmoves(after);
        let empty = WaveBuilder::new(after);
        for single in triples(&empty).filter_map(|triple| empty.with(triple, colors[0])) {
            let doubles = triples(&single).filter_map(|triple| single.with(triple, colors[1]));
            for before in doubles.filter_map(|wave| wave.before()) {
                prop_assert_eq!(before.keep(before.occupied()), before);
                prop_assert_eq!(before.resolved(), after);
                check_unmoves(before);
            }
        }
    }
}
