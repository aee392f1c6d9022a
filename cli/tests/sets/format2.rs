//! Algorithm 2 from the command line, and the sets that it writes.

use serde_json::Value;

use crate::common::{Sandbox, assert_has, json_rows};

const JOB: &str =
    "generate --steps 3-4 --kind tight=3,unsolvable=1 --count 40 --seed s --format jsonl";

fn with_set() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("{JOB} --out set"), 0);
    sandbox
}

fn manifest(sandbox: &Sandbox, set: &str) -> Value {
    serde_json::from_str(&sandbox.read(format!("{set}/manifest.json"))).unwrap()
}

#[test]
fn an_option_of_algorithm_2_implies_it() {
    let sandbox = Sandbox::new();
    let run = |options| sandbox.stdout(&format!("generate --seed s {options}"), 0);
    assert_eq!(run(""), run("--algorithm 1"));
    assert_ne!(run(""), run("--algorithm 2"));
    assert_eq!(run("--height 4"), run("--height 4 --algorithm 2"));

    let error = sandbox.stderr("generate --algorithm 1 --quiet-moves 2 --out set", 2);
    assert_has(&error, "--quiet-moves: algorithm 1 takes no");
    assert!(sandbox.names(".").is_empty());
}

#[test]
fn algorithm_1_points_to_2_where_it_is_out_of_its_depth() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.stderr("generate --seed s", 0), "");
    let error = sandbox.stderr("generate --steps 22 --timeout 0.01", 3);
    assert_has(&error, "--algorithm 2 reaches 28");
    assert_has(
        &sandbox.stderr("generate --steps 29", 1),
        "none is ruled out",
    );
}

#[test]
fn rows_have_the_listed_fields_and_verify_checks_the_new_ones() {
    let sandbox = with_set();
    let (listed, rows) = (manifest(&sandbox, "set"), sandbox.read("set/puzzles.jsonl"));
    assert_eq!(listed["format_version"], 2);
    assert_eq!(rows, sandbox.stdout(JOB, 0));
    let fields = listed["fields"].as_array().unwrap();
    for row in json_rows(&rows) {
        assert_eq!(row.as_object().unwrap().len(), fields.len());
        assert!(
            fields
                .iter()
                .all(|field| !row[field.as_str().unwrap()].is_null())
        );
        assert!(row["greedy_chance"].is_f64() && row["player_bits"].is_f64());
    }
    sandbox.stdout("verify set --regenerate", 0);

    sandbox.forge("set", "puzzles.jsonl", |text| {
        text.replacen("\"stars\":0", "\"stars\":5", 1)
    });
    assert_has(&sandbox.stdout("verify set", 1), "`stars` is 5, not 0");
}

#[test]
fn a_set_with_a_later_field_opens_but_is_not_called_verified() {
    let sandbox = with_set();
    let text = sandbox.read("set/manifest.json");
    for (old, new, part) in [
        (
            "_quiet_moves\"",
            "_quiet_moves\", \"novelty\"",
            "a newer mayan",
        ),
        ("\"stars\",", "", "not those of format 2"),
        (
            "\"format_version\": 2",
            "\"format_version\": 1",
            "doesn't write format 1",
        ),
    ] {
        sandbox.write("set/manifest.json", text.replace(old, new));
        assert_has(&sandbox.stdout("verify set", 1), part);
        sandbox.stdout("validate set", 0);
    }
}

#[test]
fn the_card_gives_the_mean_chances_on_solvable_rows() {
    let sandbox = with_set();
    let mut rows = json_rows(&sandbox.read("set/puzzles.jsonl"));
    rows.retain(|row| row["steps"] == 4 && row["kind"] == "tight");
    let card = sandbox.read("set/README.md");
    let line = card
        .lines()
        .find(|line| line.starts_with("| `steps` 4 |"))
        .unwrap();
    let cells = line
        .split(['|', '%', ' '])
        .filter_map(|cell| cell.parse().ok());
    let [_, count, greedy, lookahead] = cells.collect::<Vec<f64>>()[..] else {
        panic!("{line}");
    };
    assert_eq!(count.to_string(), rows.len().to_string());
    for (shown, field) in [(greedy, "greedy_chance"), (lookahead, "lookahead_chance")] {
        let sum: f64 = rows.iter().map(|row| row[field].as_f64().unwrap()).sum();
        assert!((100.0 * sum / count - shown).abs() < 0.051, "{line}");
    }
}

#[test]
fn the_card_is_the_users_to_edit_and_is_never_replaced_once_edited() {
    let sandbox = with_set();
    sandbox.stdout(&format!("{JOB} --out set --force"), 0);
    sandbox.edit("set/README.md", |card| {
        card.replacen("tags:", "license: mit\ntags:", 1)
    });
    sandbox.write("set/LICENSE.txt", "MIT");
    sandbox.write("set/CITATION.cff", "title: Puzzles");
    let edited = sandbox.files("set");
    sandbox.stdout("verify set --regenerate", 0);
    sandbox.stdout("export set --judge luogu --out set.zip", 0);
    sandbox.stdout(&format!("{JOB} --out set --resume"), 0);

    let error = sandbox.stderr(&format!("{JOB} --out set --force"), 2);
    assert_has(&error, "README.md was edited");
    assert_eq!(sandbox.files("set"), edited);
    sandbox.stdout("generate --algorithm 2 --out set --force", 0);
    assert_eq!(sandbox.files("set")["README.md"], edited["README.md"]);

    sandbox.write("set/notes.txt", "");
    assert_has(&sandbox.stdout("verify set", 1), "notes.txt: an extra file");
}

#[cfg(unix)]
#[test]
fn the_command_on_the_card_rebuilds_the_set_in_a_posix_shell() {
    let options = "generate --steps 4-5 --blocks 12-20 --colors 3- --height 4-6 --stars 2-4 \
                   --player-bits 4.5- --difficulty 5- --quiet-moves 1-2 --unique \
                   --kind tight=0.9,unsolvable=0.1 --count 4 --format jsonl --splits a=1,b=1 --shard 1/2";
    let seeds = [
        "",
        "-x",
        "it's $(echo a) `b` !",
        "题\t%s\\n\u{202e}",
        "-a\n```\nb\n\n",
        "\n",
    ];
    for seed in seeds {
        let sandbox = Sandbox::new();
        let mut first = sandbox.mayan(&format!("{options} --out set"));
        first.arg(format!("--seed={seed}")).assert().success();
        let card = sandbox.read("set/README.md");
        let command = card.split_once("```sh\nmayan").unwrap().1;
        let command = command.split_once("\n```").unwrap().0;
        let mut shell = assert_cmd::Command::new("sh");
        shell.args([
            "-c",
            &format!("\"$0\"{command}"),
            env!("CARGO_BIN_EXE_mayan"),
        ]);
        shell.current_dir(sandbox.path(".")).assert().success();
        assert_eq!(sandbox.files("rebuilt"), sandbox.files("set"), "{seed:?}");
    }
}

#[test]
fn select_writes_format_2_if_any_of_its_input_has_it() {
    let sandbox = with_set();
    sandbox.stdout("generate --count 3 --seed s --format jsonl --out old", 0);
    sandbox.stdout("generate --algorithm 2 --count 3 --seed s --out tests", 0);
    sandbox.write(
        "analysis.jsonl",
        sandbox.stdout("analyze old --format jsonl", 0),
    );
    for (pool, format) in [
        ("old", 1),
        ("analysis.jsonl", 1),
        ("old set", 2),
        ("set/puzzles.jsonl old", 2),
        ("tests", 2),
    ] {
        sandbox.stdout(
            &format!("select {pool} --format jsonl --out new --force"),
            0,
        );
        assert_eq!(
            manifest(&sandbox, "new")["format_version"],
            format,
            "{pool}"
        );
        sandbox.stdout("verify new", 0);
    }
}

#[test]
fn a_plan_with_a_newer_option_gets_algorithm_2() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "plan.toml",
        "[[group]]\nscore = 100\nsteps = 2\nstars = 2\n",
    );
    let line = "contest --plan plan.toml --seed s --out set";
    let error = sandbox.stderr(&format!("{line} --algorithm 1"), 2);
    assert_has(&error, "group 1: algorithm 1 takes no stars");
    sandbox.stdout(line, 0);
    assert_has(&sandbox.read("set/manifest.json"), "\"algorithm\": 2");
    sandbox.stdout("verify set --regenerate", 0);
}
