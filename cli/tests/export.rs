//! `mayan export`: what holds for every judge, and where packages go.

mod common;

use std::{collections::BTreeMap, fs, io};

use common::{Sandbox, assert_has};
use mayan_datasets::export::Judge;
use zip::ZipArchive;

const SEED: &str = "a-secret-seed";

type Files = BTreeMap<String, String>;

fn with_set(options: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("generate --seed {SEED} --out set {options}"), 0);
    sandbox
}

fn unzip(sandbox: &Sandbox, name: &str) -> Files {
    let mut zip = ZipArchive::new(fs::File::open(sandbox.path(name)).unwrap()).unwrap();
    let files = (0..zip.len()).map(|index| {
        let file = zip.by_index(index).unwrap();
        let name = String::from_utf8(file.name_raw().to_vec()).unwrap();
        (name, io::read_to_string(file).unwrap())
    });
    files.collect()
}

#[test]
fn every_package_has_all_tests_and_no_secret() {
    let sandbox = with_set("--steps 1-3 --count 3");
    let mut tests = sandbox.tree("set");
    tests.remove("manifest.json").unwrap();
    for judge in Judge::ALL {
        let report = sandbox.stdout(&format!("export set --judge {judge} --out {judge}.zip"), 0);
        assert_has(&report, "I/O: standard input and output");
        assert_has(&report, "Left to do:\n  1. ");

        let files = unzip(&sandbox, &format!("{judge}.zip"));
        for test in tests.values() {
            let has_it = |text: &String| text == test || text.contains(&format!(">{test}<"));
            assert!(files.values().any(has_it), "{judge} lacks {test}");
        }
        for (name, text) in &files {
            assert!(!name.contains("manifest") && !text.contains(SEED), "{name}");
            assert!(text.ends_with('\n') && !text.contains('\r'), "{name}");
        }
    }
}

#[test]
fn a_folder_holds_what_the_zip_does() {
    let sandbox = with_set("--steps 2 --count 2");
    for judge in Judge::ALL {
        sandbox.stdout(&format!("export set --judge {judge} --out {judge}.ZIP"), 0);
        sandbox.stdout(&format!("export set --judge {judge} --out 新/{judge}"), 0);
        let zipped = unzip(&sandbox, &format!("{judge}.ZIP"));
        if *judge == Judge::Fps {
            assert_eq!(sandbox.read("新/fps"), zipped["mayan.xml"]);
        } else {
            assert_eq!(sandbox.tree(&format!("新/{judge}")), zipped);
        }
    }
}

#[test]
fn a_zip_depends_on_the_puzzles_alone() {
    let sandbox = with_set("--steps 1-3 --count 5");
    let rows = "--steps 1-3 --count 5 --format jsonl";
    sandbox.stdout(&format!("generate --seed {SEED} --out rows {rows}"), 0);
    sandbox.stdout("export set --judge kattis --out a.zip --threads 1", 0);
    sandbox.stdout("export rows --judge kattis --out b.zip --threads 3", 0);
    let [a, b] = ["a.zip", "b.zip"].map(|name| fs::read(sandbox.path(name)).unwrap());
    assert!(a == b);

    let mut zip = ZipArchive::new(io::Cursor::new(a)).unwrap();
    let date = zip.by_index(0).unwrap().last_modified();
    assert_eq!(date.unwrap().year(), 1980);
}

#[test]
fn a_solution_that_may_not_pass_is_left_out() {
    let sandbox = with_set("--steps 5 --kind unsolvable --blocks 27-30 --colors 4");
    let export = |out: &str, limit: &str| {
        let report = sandbox.stdout(&format!("export set --judge hydro --out {out} {limit}"), 0);
        (report, sandbox.path(out).join("mayan/std").exists())
    };
    for (out, limit) in [("a", "--time-limit 0.001"), ("b", "--memory-limit 8")] {
        let (report, included) = export(out, limit);
        assert_has(
            &report,
            "none is included, since ours can't be shown to pass test 1",
        );
        assert!(!included);
    }
    let (report, included) = export("c", "--time-limit 30");
    assert_has(&report, "Solution: in mayan/std/mayan.cpp");
    assert!(included);
}

#[test]
fn nothing_is_overwritten_without_force() {
    let sandbox = with_set("--steps 1");
    for (out, mine) in [("a.zip", "a.zip"), ("b", "b/mayan1.in")] {
        sandbox.write(mine, "mine");
        let command = format!("export set --judge luogu --out {out}");
        assert_has(&sandbox.stderr(&command, 2), "--force");
        assert_eq!(sandbox.read(mine), "mine");
        sandbox.stdout(&format!("{command} --force"), 0);
        assert_ne!(fs::read(sandbox.path(mine)).unwrap(), b"mine");
    }
}

#[test]
fn force_drops_earlier_tests_and_keeps_other_files() {
    let sandbox = with_set("--steps 2 --count 2");
    sandbox.stdout("generate --seed s --steps 2 --count 12 --out larger", 0);
    for judge in ["lemon", "kattis", "kattis-2025", "luogu", "polygon"] {
        let export = |set: &str, out: &str| {
            sandbox.stdout(
                &format!("export {set} --judge {judge} --out {out} --force"),
                0,
            )
        };
        let (fresh, used) = (format!("fresh-{judge}"), format!("used-{judge}"));
        export("larger", &used);
        for out in [&fresh, &used] {
            sandbox.write(format!("{out}/source/ann/mayan.cpp"), "hers");
            sandbox.write(format!("{out}/notes1.txt"), "mine");
            export("set", out);
            assert_eq!(sandbox.read(format!("{out}/source/ann/mayan.cpp")), "hers");
            assert_eq!(sandbox.read(format!("{out}/notes1.txt")), "mine");
        }
        assert_eq!(sandbox.tree(&used), sandbox.tree(&fresh));
    }
    assert!(
        !sandbox
            .path("used-kattis/mayan/data/secret/group2")
            .exists()
    );
}

#[test]
fn not_even_force_writes_into_a_set_or_over_a_folder() {
    let sandbox = with_set("--steps 1");
    sandbox.stdout("select set --out mayan", 0);
    sandbox.write("folder.zip/mine", "mine");
    sandbox.write("file", "mine");
    let before = sandbox.tree("");
    for (target, reason) in [
        ("luogu --out set", "holds a set"),
        ("dmoj --out .", "holds a set"),
        ("luogu --out folder.zip", "is not a plain file"),
        ("luogu --out file", "is not a folder"),
        ("fps --out -", "standard output"),
    ] {
        let error = sandbox.stderr(&format!("export set --force --judge {target}"), 2);
        assert_has(&error, reason);
    }
    assert_eq!(sandbox.tree(""), before);
}

#[test]
fn refuses_what_a_judge_would() {
    let sandbox = with_set("--steps 2 --count 21");
    for (options, reason) in [
        ("luogu --io file", "--io std"),
        ("kattis --io file", "--io std"),
        ("kattis-2025 --io file", "--io std"),
        ("domjudge --io file", "--io std"),
        ("uoj --io file", "--io std"),
        ("dmoj --io file", "--io std"),
        ("hydro", "21 at 3 s each"),
        ("hydro --time-limit 1 --memory-limit 513", "at most 512 MB"),
        ("uoj --time-limit 1.5", "--time-limit 2"),
        ("kattis --author A --license MIT", "cc by-sa"),
        ("kattis --license cc0", "--author"),
        ("kattis-2025 --author A --license MIT", "cc by-sa"),
        ("kattis-2025 --license cc0", "--author"),
    ] {
        let error = sandbox.stderr(&format!("export set --out out --judge {options}"), 2);
        assert_has(&error, reason);
        assert!(!sandbox.path("out").exists());
    }
    let most = "--time-limit 2.857 --memory-limit 512";
    sandbox.stdout(&format!("export set --out out --judge hydro {most}"), 0);
}
