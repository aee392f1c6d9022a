//! `mayan analyze`. The page's script is tested in a browser, by `.ci/checks/report.sh`.

mod common;

use std::fmt::Write;

use common::{EXAMPLE, EXAMPLE_ANSWER, HOPELESS, Sandbox, assert_has, json_rows};
use serde_json::{Value, json};

fn example_with(steps: &str) -> String {
    EXAMPLE.replacen('3', steps, 1)
}

/// The puzzles that a page draws.
fn cards(page: &str) -> Vec<Value> {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn a_row_has_every_figure() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", EXAMPLE);
    let expected = json!({
        "id": "mb674427cb0b54458", "steps": 3, "kind": "tight", "blocks": 12, "colors": 4,
        "min_moves": 3, "solutions": 1, "blind_bits": 10.1, "tier": "medium", "search_cost": 876,
        "winning_first_moves": 1, "tempting_first_moves": 1,
        "fewest_quiet_moves": 2, "longest_cascade": 3,
        "player_bits": 9.64, "stars": 4, "greedy_chance": 0.0, "lookahead_chance": 0.0,
        "file": "1.in", "line": 1, "input": EXAMPLE, "answer": EXAMPLE_ANSWER,
        "columns": [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]],
    });
    let rows = json_rows(&sandbox.stdout("analyze 1.in --format jsonl", 0));
    assert_eq!(rows, [expected]);
}

#[test]
fn csv_has_the_same_figures_and_no_formula() {
    let sandbox = Sandbox::new();
    sandbox.write("=1+1,2.in", example_with("2"));
    let rows = json_rows(&sandbox.stdout("analyze =1+1,2.in --format jsonl", 0));
    let text = sandbox.stdout("analyze =1+1,2.in --format csv", 0);
    let mut csv = csv::Reader::from_reader(text.as_bytes());
    let names = csv.headers().unwrap().clone();
    let record = csv.records().next().unwrap().unwrap();
    let released = "id,steps,kind,blocks,colors,min_moves,solutions,blind_bits,tier,search_cost,\
        winning_first_moves,tempting_first_moves,fewest_quiet_moves,longest_cascade,file,line";
    assert!(text.starts_with(&format!("{released},player_bits,stars,")));
    for (name, text) in names.iter().zip(&record) {
        let value = serde_json::from_str(text).unwrap_or_else(|_| json!(text));
        match name {
            "file" => assert_eq!(text, "'=1+1,2.in"),
            _ => assert_eq!(value, rows[0][name]),
        }
    }
    assert_has(&text, ",2,unsolvable,12,4,-1,0,0.00,unsolvable,");
    assert!(text.ends_with(",0.00,0,0.0000,0.0000\n"));
}

#[test]
fn the_table_ends_with_a_summary_by_steps_and_stars() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", [EXAMPLE, &example_with("2"), EXAMPLE].concat());
    let table = sandbox.stdout("analyze 1.in", 0);
    let summary = "  1.in:13

steps  puzzles  1-star  2-star  3-star  4-star  5-star  unsolvable  median_player_bits  most_player_bits
    2        1       0       0       0       0       0           1                   -                 -
    3        2       0       0       0       2       0           0                9.64              9.64
  all        3       0       0       0       2       0           1                9.64              9.64
";
    assert!(table.ends_with(summary), "{table}");
}

#[test]
fn search_cost_beyond_five_moves_is_on_request() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", example_with("5") + &example_with("6"));
    let counted = |flag| {
        let text = sandbox.stdout(&format!("analyze 1.in --format jsonl {flag}"), 0);
        let rows = json_rows(&text);
        [0, 1].map(|row| rows[row]["search_cost"] != -1)
    };
    assert_eq!(counted(""), [true, false]);
    assert_eq!(counted("--search-cost"), [true, true]);
    assert_eq!(counted("--no-search-cost"), [false, false]);
}

#[cfg(unix)]
#[test]
fn a_file_name_steers_neither_terminal_nor_page() {
    let sandbox = Sandbox::new();
    sandbox.write("set/\x1b[2J<b>\n.in", EXAMPLE);
    for line in ["analyze set", "analyze set --html -", "show set"] {
        let text = sandbox.stdout(line, 0);
        assert_has(&text, "u{1b}[2J");
        assert!(!text.contains('\x1b'));
    }
    assert!(!sandbox.stdout("analyze set --html -", 0).contains("<b>"));
}

#[test]
fn a_page_has_each_board_with_its_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("it's.in", EXAMPLE);
    let summary = sandbox.stdout("analyze it's.in --html page.html", 0);
    assert!(summary.starts_with("steps  puzzles"));
    let page = sandbox.read("page.html");
    let card = &cards(&page)[0];
    assert_eq!(card["level"]["columns"][4], json!([2, 4, 3, 4]));
    assert_eq!(card["solution"], json!([[2, 1, 1], [3, 1, 1], [3, 0, 1]]));
    let text = page.replace("&#x27;", "'");
    assert_has(&text, r"mayan select 'it'\''s.in' --ids");
}

#[test]
fn a_page_of_many_puzzles_has_the_hardest_of_each_length() {
    let sandbox = Sandbox::new();
    let recipe = "--algorithm 2 --steps 2-4 --blocks 9-15 --count 2400 --seed s";
    sandbox.stdout(&format!("generate {recipe} --format jsonl --out set"), 0);
    let cards = cards(&sandbox.stdout("analyze set --no-search-cost --html -", 0));
    let rows = json_rows(&sandbox.read("set/puzzles.jsonl"));
    for steps in 2..=4 {
        let own = rows.iter().filter(|row| row["steps"] == steps);
        let most = own.map(|row| row["player_bits"].as_f64().unwrap());
        let most = format!("{:.2}", most.fold(0.0, f64::max));
        let mut drawn = cards.iter().filter(|it| it["level"]["steps"] == steps);
        assert!(drawn.any(|it| it["figures"]["player_bits"] == most));
    }
}

#[test]
fn a_page_of_many_puzzles_draws_the_hardest_and_a_sample() {
    // Five towers of two colors: every way to give them different heights is another puzzle.
    let tower = |height: usize, x: usize| {
        let blocks = (0..height).map(|y| ["1 ", "2 "][(x + y) % 2]);
        blocks.collect::<String>()
    };
    let mut pool = String::new();
    for code in 1..1500 {
        pool += "1\n";
        for x in 0..5 {
            let height = code / 8_usize.pow(x as u32) % 8;
            writeln!(pool, "{}0", tower(height, x)).unwrap();
        }
    }
    let sandbox = Sandbox::new();
    sandbox.write("pool.in", pool + EXAMPLE);
    let page = sandbox.stdout("analyze pool.in --html -", 0);
    assert_has(
        &page,
        "all 1,500 puzzles. The rest of this report draws 500",
    );
    let cards = cards(&page);
    assert_eq!(cards.len(), 500);
    assert_eq!(cards[499]["figures"]["number"], "1500");
}

#[test]
fn a_page_is_written_even_if_nobody_reads_the_rows() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", EXAMPLE.repeat(3));
    let (_, writer) = std::io::pipe().unwrap();
    let mut mayan = sandbox.process("analyze 1.in --format csv --html page.html");
    assert!(mayan.stdout(writer).output().unwrap().status.success());
    assert_eq!(cards(&sandbox.read("page.html")).len(), 3);
}

#[test]
fn an_unfinished_analysis_writes_no_page() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", HOPELESS);
    sandbox.stderr("analyze 1.in --html page.html --timeout 0.1", 3);
    assert!(!sandbox.path("page.html").exists());
    let error = sandbox.stderr("analyze 1.in --html no/page.html --timeout 9", 2);
    assert_has(&error, "cannot write no/page.html");
}
