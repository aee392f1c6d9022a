use mayan_engine::{Direction, Puzzle};
use mayan_solver::Solver;

use super::{
    Goal, Overlooked, failures, falls, inputs, moves, positions, sequences, traits::Trait,
    twins::Blind, unrestored::Lapse, waves, winners,
};
use crate::contest::v2::rated::Rated;

fn meets(puzzle: &str, goal: Goal) -> bool {
    let (puzzle, mut solver) = (puzzle.parse::<Puzzle>().unwrap(), Solver::new());
    let answer = solver.answer(&puzzle).unwrap();
    let rated = Rated::new(&mut solver, (puzzle, answer)).unwrap();
    rated.goals.contains(&goal)
}

/// A program with the mistake that a goal stands for fails the puzzle beside it.
#[test]
fn a_goal_is_met_where_its_mistake_shows() {
    use failures::Goal::{IdleAgain, Twin, Unrestored};
    let cases = [
        (
            "3  5 1 2 2 9 1 1 0  10 7 6 9 2 9 9 0  5 4 7 10 10 5 6 0  8 4 3 8 10 7 6 0  \
             10 3 8 3 3 4 0",
            Goal::Failure(Unrestored(Lapse::LastColor)),
        ),
        (
            "4  0  2 2 0  2 2 1 0  1 1 2 2 0  2 0",
            Goal::Failure(Unrestored(Lapse::SharedCopy)),
        ),
        (
            "5  3 1 0  0  1 1 3 2 0  3 0  2 2 0",
            Goal::Failure(Twin(Blind::Depth { had_more: true })),
        ),
        (
            "5  2 2 0  1 0  2 3 1 0  0  1 3 3 0",
            Goal::Failure(Twin(Blind::Base(waves::Axis::Column, 2))),
        ),
        (
            "5  0  0  3 1 3 3 0  1 0  3 3 2 2 1 2 3 0",
            Goal::Failure(Twin(Blind::Base(waves::Axis::Row, 2))),
        ),
        (
            "5  3 0  1 2 3 3 0  1 3 3 2 3 2 1 0  2 0  0",
            Goal::Move(moves::Goal::IdleAboveFloor),
        ),
        ("1  1 0  0  0  0  0", Goal::Input(inputs::Goal::LoneAtEdge)),
        (
            "4  1 1 3 1 3 0  3 2 1 3 2 3 0  3 0  2 2 0  0",
            Goal::Failure(IdleAgain),
        ),
        (
            "3  0  1 1 5 1 1 2 6 0  2 4 2 5 5 4 6 0  2 4 5 4 6 6 4 0  3 3 5 3 3 4 6 0",
            Goal::Wave(waves::Goal::Needs(Overlooked::TopRow)),
        ),
        (
            "3  1 1 2 2 1 2 2 0  2 2 1 1 2 1 2 0  1 2 2 1 2 2 1 0  1 1 2 2 1 1 2 0  2 2 1 1 2 2 0",
            Goal::Fall(falls::Goal::Changes(100)),
        ),
        (
            "3  10 4 10 10 1 10 10 0  1 3 4 3 3 2 4 0  4 1 2 4 4 3 10 0  4 3 3 4 2 10 4 0  0",
            Goal::Input(inputs::Goal::LongLine(20)),
        ),
        (
            "3  10 10 0  0  10 0  1 1 10 1 1 0  0",
            Goal::Failure(Twin(Blind::Separator)),
        ),
        (
            "3  7 7 5 7 0  8 4 7 8 8 9 0  9 6 5 4 4 6 3 0  9 10 5 10 10 6 1 0  2 1 3 1 2 2 3 0",
            Goal::Input(inputs::Goal::Merged(10, 9)),
        ),
        (
            "3  1 0  1 0  0  1 0  1 0",
            Goal::Winner(winners::Goal::OffTheEdge(Direction::Right)),
        ),
        (
            "1  1 0  1 0  0  1 0  1 0",
            Goal::Failure(failures::Goal::LeftOver(1)),
        ),
        (
            "1  2 1 1 0  0  0  0  1 2 2 0",
            Goal::Winner(winners::Goal::AroundTheEdge),
        ),
        (
            "1  2 0  1 0  1 0  0  1 0",
            Goal::Input(inputs::Goal::DeadEnd),
        ),
    ];
    for (puzzle, goal) in cases {
        assert!(meets(puzzle, goal), "{goal:?}");
        for plain in ["1  1 0  1 0  0  1 0  0", "1  1 0  0  1 0  0  1 0"] {
            assert!(!meets(plain, goal), "{goal:?} in {plain}");
        }
    }
}

#[test]
fn a_goal_takes_more_than_the_one_that_it_narrows() {
    let cases = [
        (
            Goal::Wave(waves::Goal::Needs(Overlooked::LastTriple)),
            "5  2 2 1 2 1 2 0  1 2 2 1 2 1 1 0  1 1 2 1 2 1 0  2 2 1 2 1 2 1 0  1 1 2 1 1 2 1 0",
            Goal::Wave(waves::Goal::Needs(Overlooked::TopRow)),
            "3  0  1 1 5 1 1 2 6 0  2 4 2 5 5 4 6 0  2 4 5 4 6 6 4 0  3 3 5 3 3 4 6 0",
        ),
        (
            Goal::Wave(waves::Goal::Needs(Overlooked::LastCell)),
            "5  2 2 1 2 1 2 0  1 2 2 1 2 1 1 0  1 1 2 1 2 1 0  2 2 1 2 1 2 1 0  1 1 2 1 1 2 1 0",
            Goal::Wave(waves::Goal::Needs(Overlooked::TopRow)),
            "3  0  1 1 5 1 1 2 6 0  2 4 2 5 5 4 6 0  2 4 5 4 6 6 4 0  3 3 5 3 3 4 6 0",
        ),
        (
            Goal::Failure(failures::Goal::Twin(Blind::Margin)),
            "5  0  2 3 3 1 3 3 0  0  2 4 1 0  1 2 4 1 4 1 1 0",
            Goal::Failure(failures::Goal::Twin(Blind::EmptyColumns)),
            "5  1 0  0  0  1 0  1 0",
        ),
        (
            Goal::Move(moves::Goal::LandsApart),
            "5  1 2 2 0  3 3 1 1 2 3 1 0  1 2 1 2 1 2 1 0  0  0",
            Goal::Move(moves::Goal::Lands(Direction::Left)),
            "5  0  1 10 0  0  1 10 1 10 0  1 10 0",
        ),
        (
            Goal::Wave(waves::Goal::Triples(8)),
            "5  2 2 3 2 2 3 2 0  2 2 0  1 3 3 2 2 3 1 0  2 1 1 3 2 3 1 0  2 2 3 1 0",
            Goal::Wave(waves::Goal::Triples(7)),
            "5  3 3 1 0  3 2 3 1 3 3 0  1 2 1 1 3 3 1 0  1 3 2 3 1 1 0  3 1 1 0",
        ),
    ];
    for (narrow, with, wide, only_wide) in cases {
        assert!(meets(with, narrow), "{narrow:?}");
        assert!(meets(only_wide, wide), "{wide:?}");
        assert!(!meets(only_wide, narrow), "{narrow:?} in {only_wide}");
    }
}

#[test]
fn a_run_in_the_top_row_is_not_needed_if_it_can_fall_in_one_piece() {
    let puzzle =
        "4  2 2 3 3 2 2 1 0  2 3 3 2 2 3 1 0  3 3 2 3 3 2 3 0  2 2 3 3 2 2 1 0  3 3 2 2 3 0";
    assert!(meets(puzzle, Goal::Wave(waves::Goal::InTopRow)));
    assert!(!meets(
        puzzle,
        Goal::Wave(waves::Goal::Needs(Overlooked::TopRow))
    ));
}

#[test]
fn a_goal_tells_two_puzzles_apart() {
    let (row, crowded) = (
        "1  1 0  1 0  0  1 0  0",
        "4  2 2 3 3 2 2 1 0  2 3 3 2 2 3 1 0  3 3 2 3 3 2 3 0  2 2 3 3 2 2 1 0  3 3 2 2 3 0",
    );
    let cases = [
        (
            Goal::Move(moves::Goal::LastInOrder),
            row,
            "1  0  1 0  0  1 0  1 0",
        ),
        (
            Goal::Move(moves::Goal::With(None, Trait::RunWithout)),
            "4  2 0  3 0  3 2 3 1 1 2 1 0  0  3 2 3 2 2 3 3 0",
            row,
        ),
        (
            Goal::Position(positions::Goal::LastBlocks(4)),
            "1  1 0  1 0  0  1 1 0  0",
            row,
        ),
        (
            Goal::Position(positions::Goal::Halved),
            "1  1 0  1 0  0  1 1 0  1 0",
            row,
        ),
        (
            Goal::Sequence(sequences::Goal::SameBlock { back: true }),
            "5  1 0  0  0  1 0  1 0",
            row,
        ),
        (
            Goal::Failure(failures::Goal::EarlyClear { is_odd: false }),
            "5  1 0  0  1 0  1 0  0",
            crowded,
        ),
        (
            Goal::Fall(falls::Goal::FromTopAndNeeded),
            "4  0  10 2 10 0  1 2 2 1 1 10 2 0  10 10 2 2 0  2 2 0",
            row,
        ),
        (
            Goal::Input(inputs::Goal::Merged(10, 8)),
            "5  0  0  10 8 10 10 8 8 10 0  8 10 8 8 0  8 10 8 10 10 0",
            "1  10 0  10 0  0  10 0  0",
        ),
        (
            Goal::Failure(failures::Goal::Twin(Blind::Overlap)),
            "4  3 0  1 1 0  3 2 2 3 2 1 3 0  0  0",
            row,
        ),
    ];
    for (goal, with, without) in cases {
        assert!(meets(with, goal), "{goal:?}");
        assert!(!meets(without, goal), "{goal:?} in {without}");
    }
}

#[test]
fn a_wave_is_not_needed_if_a_later_move_would_clear_it() {
    let (needed, made_up_for) = (
        "4  3 0  1 1 0  3 2 2 3 2 1 3 0  0  0",
        "5  1 2 1 1 2 0  2 2 1 1 2 1 2 0  1 1 2 2 1 2 2 0  2 2 1 1 2 0  1 2 1 1 2 2 0",
    );
    assert!(meets(needed, Goal::Wave(waves::Goal::NeededWaves(2))));
    assert!(meets(made_up_for, Goal::Wave(waves::Goal::Waves(2))));
    assert!(!meets(made_up_for, Goal::Wave(waves::Goal::NeededWaves(2))));
}

#[test]
fn a_goal_of_a_full_column_takes_more_than_the_column() {
    let other = "4  1 1 2 1 1 2 2 0  2 0  1 1 2 1 1 2 0  2 1 2 2 1 2 0  1 2 1 1 2 1 0";
    let cases = [
        (
            Goal::Wave(waves::Goal::Spill),
            "5  3 3 1 3 2 1 1 0  1 1 3 1 3 2 3 0  2 2 3 1 4 4 1 0  2 4 2 3 2 0  0",
        ),
        (
            Goal::Move(moves::Goal::FullDrop),
            "5  3 2 3 2 3 2 0  1 1 2 1 3 3 0  2 3 1 3 1 2 3 0  0  3 0",
        ),
    ];
    for (goal, with) in cases {
        assert!(meets(with, goal), "{goal:?}");
        assert!(!meets(other, goal), "{goal:?} in {other}");
    }
}
