//! What an export deletes, and what it leaves when it is cut short.

use std::{
    fs::File,
    time::{Duration, SystemTime},
};

use mayan_datasets::export::Judge;

use crate::{
    common::{EXAMPLE, Sandbox, assert_has},
    with_set,
};

fn export(sandbox: &Sandbox, set: &str, judge: impl std::fmt::Display, out: &str) -> String {
    sandbox.stderr(
        &format!("export {set} --judge {judge} --out {out} --force"),
        0,
    )
}

#[test]
fn a_users_test_stays_whatever_its_number_and_is_pointed_out() {
    let sandbox = with_set();
    sandbox.stdout("generate --steps 1-2 --count 11 --seed s --out larger", 0);
    for (judge, folder) in [
        ("luogu", ""),
        ("hydro", "mayan/testdata/"),
        ("kattis", "mayan/data/secret/"),
    ] {
        let mine = ["mayan2011.in", "mayan12.in"].map(|name| format!("{judge}/{folder}{name}"));
        sandbox.write(&mine[0], EXAMPLE);
        assert_has(&export(&sandbox, "larger", judge, judge), "mayan2011.in");
        sandbox.write(&mine[1], EXAMPLE);
        assert_has(&export(&sandbox, "set", judge, judge), "mayan12.in");
        assert_eq!(mine.map(|name| sandbox.read(name)), [EXAMPLE; 2]);
    }
}

#[test]
fn an_earlier_package_goes_whole_whichever_judge_it_was_for() {
    let sandbox = with_set();
    sandbox.stdout("generate --steps 1-3 --count 11 --seed t --out larger", 0);
    export(&sandbox, "set", "luogu", "fresh");
    for judge in Judge::ALL.iter().filter(|&&judge| judge != Judge::Fps) {
        export(&sandbox, "larger", judge, "used");
        export(&sandbox, "set", "luogu", "used");
        assert_eq!(sandbox.tree("used"), sandbox.tree("fresh"), "{judge}");
    }
}

#[test]
fn a_solution_of_the_users_own_stays() {
    let sandbox = with_set();
    export(&sandbox, "set", "hydro", "out");
    sandbox.write("out/mayan/std/mayan.cpp", "mine");
    export(&sandbox, "set", "luogu", "out");
    assert_eq!(sandbox.read("out/mayan/std/mayan.cpp"), "mine");
}

#[test]
fn a_solution_without_the_pragma_is_the_first_releases_and_goes() {
    let sandbox = with_set();
    export(&sandbox, "set", "hydro", "out");
    let path = "out/mayan/std/mayan.cpp";
    let solution = sandbox.read(path);
    let (pragma, released) = solution.split_once('\n').unwrap();
    assert_has(pragma, "#pragma");
    sandbox.write(path, released);
    export(&sandbox, "set", "luogu", "out");
    assert!(!sandbox.path("out/mayan").exists());
}

#[test]
fn a_package_that_polygon_wrote_is_not_ours() {
    let sandbox = with_set();
    export(&sandbox, "set", "polygon", "out");
    let ours = sandbox.read("out/problem.xml");
    let theirs: Vec<_> = ours.lines().filter(|it| !it.starts_with("<!--")).collect();
    sandbox.write("out/problem.xml", theirs.join("\n"));
    let before = sandbox.tree("out");
    export(&sandbox, "set", "hydro", "out");
    let mut after = sandbox.tree("out");
    after.retain(|name, _| !name.starts_with("mayan/"));
    assert_eq!(after, before);
}

#[test]
fn exports_at_the_same_time_leave_one_of_the_packages() {
    let sandbox = with_set();
    sandbox.stdout("generate --steps 1-2 --count 60 --seed t --out other", 0);
    let packages = ["set", "other"].map(|set| {
        export(&sandbox, set, "luogu", "out");
        sandbox.tree("out")
    });
    for _ in 0..5 {
        let runs = ["set", "other", "set", "other"].map(|set| {
            let line = format!("export {set} --judge luogu --out out --force");
            let mut run = sandbox.process(&line);
            std::thread::spawn(move || run.output().unwrap())
        });
        for run in runs.map(|run| run.join().unwrap()) {
            let errors = String::from_utf8_lossy(&run.stderr);
            assert!(
                run.status.success() || errors.contains("another run"),
                "{errors}"
            );
        }
        assert!(packages.contains(&sandbox.tree("out")));
        assert_eq!(sandbox.names("."), ["other", "out", "p.in", "set"]);
    }
}

#[cfg(unix)]
#[test]
fn a_kill_leaves_the_earlier_package_and_the_next_export_cleans_up() {
    let sandbox = with_set();
    export(&sandbox, "set", "luogu", "out");
    let earlier = sandbox.tree("out");
    sandbox.with_small_disk("export set --judge hydro --out out --force", 1, false);
    assert_eq!(sandbox.tree("out"), earlier);

    // What the first release left when it was killed.
    sandbox.write(".mayan-package-a1B2c3/package/mayan1.in", EXAMPLE);
    export(&sandbox, "set", "hydro", "out");
    assert_eq!(sandbox.names("."), ["out", "p.in", "set"]);
}

#[test]
fn what_a_user_wrote_or_changed_in_a_package_stays() {
    let sandbox = with_set();
    export(&sandbox, "set", "lemon", "out");
    let mine = [
        "data/mayan/mayan4.in",
        "source/std/mayan.cpp",
        "statement.zh.md",
    ];
    let later = SystemTime::now() + Duration::from_mins(10);
    for name in mine.map(|name| format!("out/{name}")) {
        sandbox.write(&name, sandbox.read(&name) + "// mine\n");
        // A program is known by its text.
        if !name.contains("source") {
            let file = File::options().write(true).open(sandbox.path(name));
            file.unwrap().set_modified(later).unwrap();
        }
    }
    assert_has(&export(&sandbox, "set", "luogu", "out"), "removed out");
    let mut left = sandbox.tree("out");
    left.retain(|name, _| !name.starts_with("mayan") && name != "config.yml");
    assert!(left.keys().eq(mine), "{left:?}");
}

#[test]
fn a_package_made_by_hand_is_not_ours() {
    let sandbox = with_set();
    let config = "n_tests 1\ninput_pre mayan\ninput_suf in\noutput_pre mayan\n";
    for (name, text) in [
        ("problem.conf", config),
        ("val.cpp", "int main() {}"),
        ("mayan1.in", EXAMPLE),
        ("mayan.cdf", "mayan/mayan1.in"),
        ("data/mayan/mayan1.in", EXAMPLE),
    ] {
        sandbox.write(format!("out/{name}"), text);
    }
    let before = sandbox.tree("out");
    export(&sandbox, "set", "hydro", "out");
    let mut after = sandbox.tree("out");
    after.retain(|name, _| !name.starts_with("mayan/"));
    assert_eq!(after, before);
}
