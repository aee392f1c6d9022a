//! `mayan play`. A check in a browser plays the page.

mod common;

use common::{EXAMPLE, HOPELESS, Sandbox, assert_has};
use serde_json::{Value, json};

/// What the page's script is given.
fn game(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn levels_keep_their_order_and_the_ids_that_are_scored() {
    let sandbox = Sandbox::new();
    let rows = [
        json!({"id": "</script><b>", "input": EXAMPLE}),
        json!({"input": "1  1 1 0  0  0  0  0"}),
        json!({"input": "1  0  0  0  0  2 2 0"}),
    ];
    sandbox.write("in/rows", rows.map(|it| it.to_string()).join("\n"));
    let warning = sandbox.stderr("play in/rows --out game.html --lang zh", 0);
    assert_has(&warning, "1 puzzle with the id of an earlier one");

    let page = sandbox.read("game.html");
    assert_has(&page, "<title>Mayan puzzles: rows</title>");
    let game = game(&page);
    assert_eq!(game["language"], "zh");
    let [example, impossible] = &game["levels"].as_array().unwrap()[..] else {
        panic!("{game}");
    };
    assert_eq!(example["id"], "</script><b>");
    assert!(example["wins"].as_str().unwrap().starts_with("15:1"));
    assert_eq!(impossible["wins"], "");
}

#[test]
fn a_long_set_is_cut_with_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.stdout(
        "generate --steps 1 --count 1001 --seed s --format jsonl --out set",
        0,
    );
    assert_has(
        &sandbox.stderr("play set --out page", 0),
        "first 1000 of 1001",
    );
    let game = game(&sandbox.read("page"));
    assert_eq!(game["levels"].as_array().unwrap().len(), 1000);
}

#[test]
fn an_unfinished_game_writes_no_page() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", HOPELESS);
    sandbox.stderr("play 1.in --out page --timeout 0.1", 3);
    assert_eq!(sandbox.names("."), ["1.in"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_gets_the_page_and_one_that_fails_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", EXAMPLE);
    let run = |browser| {
        let mut mayan = sandbox.mayan("play 1.in");
        let mayan = mayan
            .env("TMPDIR", sandbox.path(""))
            .env("BROWSER", browser);
        mayan.output().unwrap()
    };
    assert!(run("true").status.success());
    let name = &sandbox.names(".")[1];
    assert_eq!(sandbox.read(name), sandbox.stdout("play 1.in --out -", 0));

    let failed = run("no-such-browser");
    assert_eq!(failed.status.code(), Some(2));
    assert_has(
        &String::from_utf8_lossy(&failed.stderr),
        "cannot start a browser",
    );
}
