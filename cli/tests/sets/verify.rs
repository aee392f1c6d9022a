use std::fs;

use mayan_datasets::{contest::Setter, set::Destination};
use mayan_generator::Seed;

use crate::common::{EXAMPLE, Sandbox, assert_has, json_rows};

const JOB: &str = "generate --steps 3 --blocks 9-15 --seed s";

fn with_set(options: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("{JOB} --count 12 {options} --out set"), 0);
    sandbox
}

/// `text` with its line `number`, counted from 1, changed.
fn with_line(text: &str, number: usize, change: impl Fn(&str) -> String) -> String {
    let lines = (1..).zip(text.split_inclusive('\n'));
    let line = |(at, line): (usize, &str)| {
        if at == number {
            change(line)
        } else {
            line.into()
        }
    };
    lines.map(line).collect()
}

#[test]
fn each_damaged_file_is_named() {
    let sandbox = with_set("");
    sandbox.write("set/.git/HEAD", "");
    fs::rename(
        sandbox.path("set/mayan1.out"),
        sandbox.path("set/mayan1.ans"),
    )
    .unwrap();
    assert_has(
        &sandbox.stdout("verify set/manifest.json --regenerate", 0),
        "12 puzzles",
    );

    fs::remove_file(sandbox.path("set/mayan2.in")).unwrap();
    sandbox.write("set/mayan3.out", "-1\n");
    sandbox.write("set/mayan4.in", [0xff; 100]);
    sandbox.write("set/mayan13.in", "");
    let report = sandbox.stdout("verify set", 1);
    for part in [
        "mayan2.in: the file is missing",
        "mayan3.out: the file was changed",
        "mayan3.out: wrong answer (false-unsolvable)",
        "mayan4.in: line 1: expected a number",
        "mayan13.in: an extra file",
        "6 problems",
    ] {
        assert_has(&report, part);
    }
}

#[test]
fn fresh_hashes_hide_no_edit_of_a_row() {
    type Edit = fn(&str) -> String;
    let edits: [(Edit, &str); 9] = [
        (
            |row| row.replace("\"answer\":\"", "\"answer\":\"0 0 1\\n"),
            "line 5: `answer`",
        ),
        (
            |row| row.replace("\"solutions\":", "\"solutions\":1"),
            "line 5: `solutions`",
        ),
        (
            |row| row.replace("\"id\":\"m", "\"id\":\"x"),
            "line 5: `id`",
        ),
        (
            |row| row.replace('{', "{\"x\":1,"),
            "line 5: \"x\" is no field",
        ),
        (
            |row| row.replace("\"steps\":3", "\"steps\":30"),
            "line 5: the recipe's steps",
        ),
        (|row| row.replace('}', ""), "line 5: column"),
        (|row| row.repeat(2), "line 6: a duplicate of row 5"),
        (|_| String::new(), "it has 11 rows"),
        (|row| format!("{row}\n"), "its line ends, blank lines"),
    ];
    for (edit, part) in edits {
        let sandbox = with_set("--format jsonl");
        sandbox.forge("set", "puzzles.jsonl", |text| with_line(text, 5, edit));
        assert_has(
            &sandbox.stdout("verify set", 1),
            &format!("puzzles.jsonl: {part}"),
        );
    }
}

#[test]
fn fresh_hashes_hide_no_edit_of_a_test_or_the_card() {
    let sandbox = with_set("");
    let large = sandbox.stdout("generate --steps 3 --blocks 20 --seed s", 0);
    sandbox.forge("set", "mayan1.in", |_| large);
    sandbox.forge("set", "mayan2.in", |_| sandbox.read("set/mayan3.in"));
    sandbox.forge("set", "mayan4.in", |text| text.replacen('\n', " \n", 1));
    sandbox.forge("set", "mayan5.in", |text| text.replace('\n', "\r"));
    let report = sandbox.stdout("verify set", 1);
    assert_has(&report, "mayan1.in: the recipe's blocks is 9-15");
    assert_has(&report, "mayan3.in: a duplicate of mayan2.in");
    assert_has(&report, "mayan4.in: line 1: a trailing space");
    assert_has(&report, "mayan5.in: its line ends");

    let sandbox = with_set("--format jsonl");
    sandbox.forge("set", "README.md", |card| {
        card.replace("--seed s", "--seed t")
    });
    assert_has(&sandbox.stdout("verify set", 1), "README.md");
}

#[test]
fn a_row_in_the_wrong_split_is_found() {
    let sandbox = with_set("--format jsonl --splits a=1,b=1");
    let stray = sandbox
        .read("set/a.jsonl")
        .lines()
        .next()
        .unwrap()
        .to_owned();
    sandbox.forge("set", "b.jsonl", |text| {
        with_line(text, 2, |_| format!("{stray}\n"))
    });
    assert_has(
        &sandbox.stdout("verify set", 1),
        "b.jsonl: line 2: the board belongs in the split a",
    );
}

#[test]
fn a_count_that_the_set_does_not_have_is_found() {
    for field in ["count", "puzzles"] {
        let sandbox = with_set("");
        let [old, new] = [12, 13].map(|number| format!("\"{field}\": {number}"));
        sandbox.edit("set/manifest.json", |text| text.replace(&old, &new));
        assert_has(&sandbox.stdout("verify set", 1), "13 puzzles");
    }
}

#[test]
fn only_regenerating_finds_a_puzzle_swapped_for_another_fit_one() {
    let sandbox = with_set("--format jsonl");
    let longer = sandbox.stdout(&format!("{JOB} --count 13 --format jsonl"), 0);
    let spare = format!("{}\n", longer.lines().last().unwrap());
    sandbox.forge("set", "puzzles.jsonl", |text| {
        with_line(text, 7, |_| spare.clone())
    });
    assert!(!sandbox.stdout("verify set", 1).contains("puzzles.jsonl"));
    let report = sandbox.stdout("verify set --regenerate", 1);
    assert_has(&report, "puzzles.jsonl: line 7");

    let sandbox = with_set("");
    for (extension, field) in [("in", "input"), ("out", "answer")] {
        let text = json_rows(&spare)[0][field].as_str().unwrap().to_owned();
        sandbox.forge("set", &format!("mayan7.{extension}"), |_| text);
    }
    sandbox.stdout("verify set", 0);
    assert_has(&sandbox.stdout("verify set --regenerate", 1), "mayan7.in");
}

#[test]
fn changed_line_ends_are_called_that() {
    for options in ["", "--format jsonl"] {
        let sandbox = with_set(options);
        let answers = sandbox.stdout("solve set", 0);
        for name in sandbox.names("set") {
            sandbox.edit(&format!("set/{name}"), |text| text.replace('\n', "\r\n"));
        }
        let report = sandbox.stdout("verify set --regenerate", 1);
        let told = report
            .lines()
            .filter(|line| line.contains("line ends were changed"));
        assert_eq!(told.count(), sandbox.names("set").len() - 1, "{report}");
        assert_eq!(report.lines().count(), sandbox.names("set").len());
        assert_eq!(sandbox.stdout("solve set", 0), answers);
    }
}

#[test]
fn a_manifest_that_cannot_be_used_is_explained() {
    let sandbox = with_set("");
    let manifest = sandbox.read("set/manifest.json");
    for (old, new, part) in [
        (
            "\"format_version\": 1",
            "\"format_version\": 3, \"x\": 0",
            "needs a newer mayan",
        ),
        ("\"algorithm\": 1", "\"algorithm\": 3", "algorithm 3"),
        ("mayan1.in", "/etc/hostname", "outside"),
        ("]", "", "damaged"),
    ] {
        sandbox.write("set/manifest.json", manifest.replace(old, new));
        assert_has(&sandbox.stderr("verify set", 2), part);
    }
    assert_has(&sandbox.stderr("verify .", 2), "not a finished set");
}

#[test]
fn a_contest_is_held_to_its_plan_and_rebuilt_around_its_included_tests() {
    let sandbox = Sandbox::new();
    let plan = "[[group]]\ncount = 2\nscore = 90\nsteps = 2\nbottom_row = true";
    let setter = Setter::new(Seed::new("s"), plan.parse().unwrap());
    let setter = setter.with_included([EXAMPLE.parse().unwrap()]);
    let destination = Destination::new(sandbox.path("set")).with_force(true);
    setter.write(&destination).unwrap();
    assert_has(&sandbox.stdout("verify set --regenerate", 0), "3 puzzles");

    sandbox.stdout("generate --steps 2 --blocks 12 --seed s --out other", 0);
    let forge = |test: &str| {
        for extension in ["in", "out"] {
            let text = sandbox.read(format!("other/mayan1.{extension}"));
            sandbox.forge("set", &format!("{test}.{extension}"), |_| text);
        }
    };
    forge("sample/mayan1");
    sandbox.stdout("verify set", 0);
    assert_has(
        &sandbox.stdout("verify set --regenerate", 1),
        "sample/mayan1.in",
    );
    forge("mayan2");
    assert_has(&sandbox.stdout("verify set", 1), "mayan2.in: the recipe's");

    // A sample folder that holds a file of the setter's outlives the set.
    sandbox.write("set/sample/notes.txt", "");
    setter.write(&destination).unwrap();
    assert_has(
        &sandbox.stdout("verify set", 1),
        "sample/notes.txt: an extra file",
    );
    sandbox.stdout("generate --seed s --out set --force", 0);
    assert_eq!(sandbox.names("set/sample"), ["notes.txt"]);
}
