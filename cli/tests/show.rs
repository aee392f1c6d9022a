//! `mayan show`, in the terminal and as SVG.

mod common;

use common::{EXAMPLE, HOPELESS, Sandbox, assert_has, json_rows};

const SMALL: &str = "1\n10 0\n10 0\n0\n10 0\n0\n";

#[test]
fn a_solution_is_played_wave_by_wave() {
    let sandbox = Sandbox::new();
    sandbox.write("small.in", SMALL);
    let drawing = sandbox.stdout("show small.in --solution", 0);
    assert_has(&drawing, "Clear in 1 move: 3 blocks, 1 color\n");
    let played = "\
Move 1: 3 0 -1             Move 1, wave 1             Cleared
drag (3, 0) left           3 blocks vanish            in 1 move
0| 10  10   . <10]  .      0|*10**10**10*  .   .      0|  .   .   .   .   .
";
    assert_has(&drawing, played);
    assert!(!sandbox.stdout("show small.in", 0).contains("Move 1"));
}

#[test]
fn an_answer_of_minus_one_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.write("never.in", EXAMPLE.replacen('3', "2", 1));
    let drawing = sandbox.stdout("show never.in --solution", 0);
    assert!(drawing.ends_with("The answer is -1. No way within 2 moves.\n"));
}

#[test]
fn a_board_has_its_stars_unless_they_may_take_long() {
    let sandbox = Sandbox::new();
    for (puzzle, rating) in [
        (EXAMPLE, "4 stars, 9.64 player bits\n"),
        (&EXAMPLE.replacen('3', "2", 1), "No stars"),
        (HOPELESS, "Not rated"),
    ] {
        sandbox.write("1.in", puzzle);
        assert_has(&sandbox.stdout("show 1.in", 0), rating);
    }
}

#[test]
fn an_id_picks_one_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.write("two.in", [SMALL, EXAMPLE].concat());
    assert_eq!(sandbox.stdout("show two.in", 0).matches("Clear").count(), 2);
    let rows = json_rows(&sandbox.stdout("solve two.in --format jsonl", 0));
    let id = rows[1]["id"].as_str().unwrap();
    let drawing = sandbox.stdout(&format!("show two.in --id {id}"), 0);
    assert!(drawing.starts_with(&format!("two.in:7  {id}\nClear in 3")));
    assert_has(&drawing, "1|  .   1   3   1   4\n0|  1   2   2   3   2\n");
    let error = sandbox.stderr("show two.in --id m0000000000000000", 2);
    assert_has(&error, "no puzzle has the id");
}

#[test]
fn color_follows_the_environment() {
    let sandbox = Sandbox::new();
    sandbox.write("small.in", SMALL);
    let is_colored = |variables: &[&str]| {
        let mut mayan = sandbox.mayan("show small.in");
        mayan.env_remove("NO_COLOR").env("TERM", "xterm");
        mayan.envs(variables.iter().map(|name| (name, "1")));
        mayan.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_colored(&[]));
    assert!(is_colored(&["CLICOLOR_FORCE"]));
    assert!(!is_colored(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_picture_has_every_block_of_every_frame() {
    let sandbox = Sandbox::new();
    sandbox.write("a&b.in", EXAMPLE);
    let blocks = |svg: &str| svg.matches(r#"<rect x="-12""#).count();
    assert_eq!(sandbox.stdout("show a&b.in --svg out.svg", 0), "");
    let board = sandbox.read("out.svg");
    assert_eq!(blocks(&board), 12);
    assert_has(&board, "from a&amp;b.in</title>");

    sandbox.stdout("show a&b.in --solution --svg out.svg", 0);
    let strip = sandbox.read("out.svg");
    assert_eq!(blocks(&strip), 4 * 12 + 6 + 3);
    assert_eq!(sandbox.stdout("show a&b.in --solution --svg -", 0), strip);
}

#[test]
fn a_picture_that_fails_destroys_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", EXAMPLE);
    assert_has(&sandbox.stderr("show --svg 1.in 1.in", 2), "it exists");
    assert_eq!(sandbox.read("1.in"), EXAMPLE);
    let error = sandbox.stderr("show 1.in --svg no/where.svg", 2);
    assert_has(&error, "cannot write no/where.svg");

    sandbox.write("many.in", EXAMPLE.repeat(101));
    sandbox.write("old.svg", "<svg/>");
    for name in ["old.svg", "new.svg"] {
        let error = sandbox.stderr(&format!("show many.in --svg {name}"), 2);
        assert_has(&error, "1 to 100 puzzles");
    }
    assert_eq!(sandbox.read("old.svg"), "<svg/>");
    assert!(!sandbox.path("new.svg").exists());
}
