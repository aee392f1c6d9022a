//! `mayan stress`

use crate::{
    common::{Sandbox, assert_has},
    solver, unruly, with_program,
};

#[test]
fn stress_passes_a_correct_program() {
    let line = "stress --seed a --count 30 --budget 600 --time-limit 60";
    let [puzzle, note] = with_program(&Sandbox::new(), line, &solver(""), 0);
    assert_eq!((&*puzzle, &*note), ("", "no wrong answer in 30 puzzles\n"));
}

#[test]
fn stress_finds_a_small_puzzle_and_names_the_flaw() {
    let line = "stress --seed a --budget 600 --time-limit 60";
    let [puzzle, note] = with_program(&Sandbox::new(), line, &solver("--shortest"), 1);
    let puzzle: mayan_engine::Puzzle = puzzle.parse().unwrap();
    assert_eq!(puzzle.board().blocks(), 3);
    assert_has(&note, "it behaves like shortest.");
}

#[test]
fn stress_says_when_no_flaw_explains_a_program() {
    let line = "stress --seed a --count 30 --budget 600 --time-limit 60";
    let [_, note] = with_program(&Sandbox::new(), line, &unruly(""), 1);
    assert_has(&note, "No known flaw explains");
}

#[test]
fn stress_has_the_limits_and_hints_of_the_judge() {
    let line = "stress --seed a --count 1 --budget 600 --time-limit 60";
    let [_, note] = with_program(&Sandbox::new(), line, &unruly("file"), 1);
    assert_has(&note, "it opens mayan.in");
    let limited = format!("{line} --io either --memory-limit 16");
    let [_, note] = with_program(&Sandbox::new(), &limited, &unruly("touch 20"), 1);
    assert_has(&note, "memory-limit: it needs more than 16 MB");
}
