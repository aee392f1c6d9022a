//! Each verdict, and which one wins when several apply.

use mayan_solver::{Solver, Verdict, check};

#[test]
fn attempts_get_their_verdict_and_reason() {
    let puzzle = "2\n0\n0\n1 0\n1 1 0\n0\n".parse().unwrap();
    let expected = Solver::new().answer(&puzzle).unwrap();
    let cases = [
        ("2 0 1\n3 0 1", Verdict::Exact, "contest's answer"),
        (
            "3 0 -1\n3 0 1",
            Verdict::Valid,
            "`2 0 1` as move 1, not `3 0 -1`",
        ),
        ("0 0 1\n3 0 1", Verdict::IllegalMove, "no block at (0, 0)"),
        ("2 0 1\n9 0 1", Verdict::IllegalMove, "line 2"),
        ("2 0 1\n2 0 1", Verdict::BlocksLeft, "leaves 3 blocks"),
        ("3 0 1", Verdict::ClearedEarly, "after move 1 of 2"),
        ("3 0 1\n0 0 0", Verdict::ClearedEarly, "after move 1 of 2"),
        ("2 0 1", Verdict::WrongLength, "expected 2 moves, found 1"),
        ("2 0 1\n3 0 1\n0 0 1", Verdict::WrongLength, "found 3"),
        ("2 0 1\n3 0 1\n9 9 1", Verdict::WrongLength, "line 3"),
        ("-1", Verdict::FalseUnsolvable, "exactly 2 moves"),
        ("2 0 1\n3 0 0", Verdict::Malformed, "line 2"),
        ("2 0 1\n3 0 1\ndone", Verdict::Malformed, "line 3"),
        (" \n", Verdict::Missing, "empty"),
    ];
    for (attempt, verdict, reason) in cases {
        let judgement = check(&puzzle, &expected, attempt.parse());
        assert_eq!(judgement.verdict(), verdict, "{attempt:?}");
        assert!(judgement.to_string().contains(reason), "{judgement}");
    }
}

#[test]
fn minus_one_is_exact_when_nothing_solves() {
    let puzzle = "1 1 0 0 0 0 0".parse().unwrap();
    let expected = Solver::new().answer(&puzzle).unwrap();
    assert_eq!(
        check(&puzzle, &expected, "-1".parse()).verdict(),
        Verdict::Exact
    );
}
