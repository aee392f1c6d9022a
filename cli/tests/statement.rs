//! `mayan statement`.

mod common;

use common::{Sandbox, assert_has};
use mayan_engine::Puzzle;
use mayan_solver::Solver;

fn with_set(options: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("generate --seed s --out set {options}"), 0);
    sandbox
}

/// The contents of the fenced blocks.
fn blocks(statement: &str) -> Vec<&str> {
    let fenced = statement.split("```").skip(1).step_by(2);
    fenced.map(|block| &block["text\n".len()..]).collect()
}

#[test]
fn settles_what_the_original_leaves_open() {
    let sandbox = with_set("--steps 2");
    let english = sandbox.stdout("statement set", 0);
    assert_has(&english, "**exactly** $n$ moves");
    assert_has(&english, "two blocks of the same color is a legal move");
    let chinese = sandbox.stdout("statement set --lang zh", 0);
    assert_has(&chinese, "**恰好** $n$ 步");
    assert_has(&chinese, "交换两个颜色相同的方块是合法操作");
    assert_eq!(blocks(&english), blocks(&chinese));
}

#[test]
fn has_the_true_limits() {
    let sandbox = with_set("--steps 6-7 --count 4 --blocks 9-12 --format jsonl");
    let plain = sandbox.stdout("statement set", 0);
    for part in ["3 s", "128 MB", "standard input", r"$1 \le n \le 7$"] {
        assert_has(&plain, part);
    }
    assert_has(&plain, r"| 1–4 | $n \le 7$ | 100 | 25 for each test |");

    let options = "--io file --time-limit 1.5 --memory-limit 64 --scoring bundled";
    let changed = sandbox.stdout(&format!("statement set {options}"), 0);
    for part in ["1.5 s", "64 MB", "`mayan.in`", "only if all pass"] {
        assert_has(&changed, part);
    }
    assert!(!changed.contains("standard input"));
}

#[test]
fn says_when_all_blocks_are_in_the_bottom_row() {
    let statement = with_set("--steps 1 --bottom-row").stdout("statement set", 0);
    assert_has(
        &statement,
        r"| 1 | $n \le 1$, every block in the bottom row |",
    );
}

#[test]
fn an_invented_sample_is_right_and_gives_no_test_away() {
    let sandbox = with_set("--steps 2");
    let first = sandbox.stdout("statement set", 0);
    let [input, output, ..] = blocks(&first)[..] else {
        panic!("expected a sample in:\n{first}");
    };
    sandbox.write("sample.in", input);
    assert_eq!(sandbox.stdout("solve sample.in", 0), output);
    assert_eq!(output.lines().count(), 2);

    sandbox.stdout("select sample.in --out same", 0);
    assert_ne!(blocks(&sandbox.stdout("statement same", 0))[0], input);
}

/// The inputs of the two examples in the notes.
fn examples(statement: &str) -> [&str; 2] {
    let [_, _, _, idle_swap, _, no_solution, _] = blocks(statement)[..] else {
        panic!("expected a sample and two examples, each with a picture, in:\n{statement}");
    };
    [idle_swap, no_solution]
}

/// Holds what the notes of the statements for `set` say to the solver.
fn assert_true_examples(sandbox: &Sandbox, set: &str) {
    let [english, chinese] =
        ["en", "zh"].map(|lang| sandbox.stdout(&format!("statement {set} --lang {lang}"), 0));
    assert_eq!(examples(&english), examples(&chinese));
    let [idle_swap, no_solution] = examples(&english).map(|text| text.parse::<Puzzle>().unwrap());
    let mut solver = Solver::new();

    let answer = solver.answer(&idle_swap).unwrap();
    let ([first, second], board) = (answer.moves(), idle_swap.board()) else {
        panic!("expected two moves, found {answer}");
    };
    assert_eq!(board.get(first.cell()), board.get(first.target().unwrap()));
    assert_eq!(solver.min_moves(&idle_swap).unwrap(), Some(1));
    assert_has(&english, &format!("is `{first}` and then `{second}`."));
    assert_has(&chinese, &format!("先 `{first}`，再 `{second}`"));

    assert_eq!(solver.answer(&no_solution).unwrap().to_string(), "-1\n");
    let shortest = solver.shortest(&no_solution).unwrap();
    let [clearing] = shortest.moves() else {
        panic!("expected one move, found {shortest}");
    };
    assert_has(&english, &format!("The move `{clearing}` empties"));
    assert_has(&chinese, &format!("操作 `{clearing}` 能清空"));
}

#[test]
fn the_notes_show_a_swap_of_equal_colors_and_no_solution() {
    assert_true_examples(&with_set("--steps 2"), "set");
    let beyond_the_limit = "no test has $n = 2$";
    for (steps, is_said) in [(1, true), (2, false)] {
        let statement = with_set(&format!("--steps {steps}")).stdout("statement set", 0);
        assert_eq!(statement.contains(beyond_the_limit), is_said);
    }
}

#[test]
fn no_example_has_the_board_of_a_test_even_mirrored_or_with_another_n() {
    let sandbox = with_set("--steps 2");
    let boards = |set: &str| {
        let statement = sandbox.stdout(&format!("statement {set}"), 0);
        examples(&statement).map(|text| text.parse::<Puzzle>().unwrap().board())
    };
    let usual = boards("set");
    for (number, board) in (1..).zip(usual) {
        let text = Puzzle::new(3, board).unwrap().to_string();
        let mut lines: Vec<_> = text.lines().collect();
        lines[1..].reverse();
        sandbox.write(format!("tests/{number}.in"), lines.join("\n") + "\n");
    }
    sandbox.stdout("select tests --out taken", 0);
    for board in boards("taken") {
        assert!(
            usual
                .iter()
                .all(|test| test.canonical() != board.canonical())
        );
    }
    assert_true_examples(&sandbox, "taken");
}

#[test]
fn a_picture_has_axes() {
    let statement = with_set("--steps 2").stdout("statement set", 0);
    let [.., input, picture] = blocks(&statement)[..] else {
        panic!("expected an example in:\n{statement}");
    };
    assert_eq!(input, "2\n2 1 1 2 0\n1 0\n2 0\n0\n0\n");
    let expected = "\
y                          0 0 1
3 | 2  .  .  .  . |  | .  .  .  .  . |
2 | 1  .  .  .  . |  | .  .  .  .  . |
1 | 1  .  .  .  . |  | .  .  .  .  . |
0 | 2  1  2  .  . |  | .  .  .  .  . |
  +---------------+  +---------------+
x   0  1  2  3  4      0  1  2  3  4
";
    assert_eq!(picture, expected);
}

#[test]
fn gives_each_tests_points_when_they_differ() {
    let sandbox = with_set("--steps 1 --count 3");
    let english = sandbox.stdout("statement set", 0);
    assert_has(&english, "| 33 for each of tests 1–2, 34 for test 3 |\n");
    let chinese = sandbox.stdout("statement set --lang zh", 0);
    assert_has(&chinese, "| 测试点 1–2 各 33 分，测试点 3 为 34 分 |\n");
}

#[test]
fn has_the_shape_that_luogu_asks_for() {
    let sandbox = with_set("--steps 2 --count 2");
    let statement = sandbox.stdout("statement set --lang zh --scoring bundled", 0);
    let headings = statement.lines().filter_map(|it| it.strip_prefix("## "));
    assert!(headings.eq([
        "题目描述",
        "输入格式",
        "输出格式",
        "输入输出样例",
        "说明/提示"
    ]));
    let (_, notes) = statement.split_once("## 说明/提示").unwrap();
    assert_has(notes, r"$1 \le n \le 2$");
    assert_has(notes, "\n**本题采用捆绑测试。**\n");
    assert!(
        !sandbox
            .stdout("statement set --lang zh", 0)
            .contains("捆绑")
    );
}

#[test]
fn a_credit_stays_text() {
    let sandbox = with_set("--steps 1");
    let statement = sandbox.stdout("statement set --author <b>*小明*$x$ --license CC-BY", 0);
    let credit = "by &#60;b&#62;&#42;小明&#42;&#36;x&#36;. License: CC-BY.\n";
    assert!(statement.ends_with(credit), "{statement}");

    for unfit in ["two\n## lines", " ", &"x".repeat(201)] {
        let mut command = sandbox.mayan("statement set --author");
        command.arg(unfit).assert().code(2).stdout("");
    }
}

#[test]
fn refuses_a_damaged_set() {
    let sandbox = with_set("--steps 2");
    sandbox.write("set/mayan1.out", "-1\n");
    assert_has(&sandbox.stderr("statement set", 2), "mayan1.out");
}
