//! Class folders as coaches get them.

use std::fs;

use tempfile::TempDir;

use super::{NameEncoding, Student};

/// The students in a folder with `paths`, which are split at spaces. One that ends in `/` is a folder.
fn students(paths: &str) -> Vec<Student> {
    let root = TempDir::new().unwrap();
    for path in paths.split_whitespace() {
        let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
        fs::create_dir_all(root.path().join(folder)).unwrap();
        if !file.is_empty() {
            fs::write(root.path().join(path), "source").unwrap();
        }
    }
    Student::all(root.path(), NameEncoding::Escaped).unwrap()
}

/// Asserts the rows for `paths`, each given as `name=source`.
#[track_caller]
fn assert_rows(paths: &str, expected: &str) {
    let row = |student: &Student| format!("{}={}", student.name, student.source_name);
    let rows: Vec<_> = students(paths).iter().map(row).collect();
    assert_eq!(rows, expected.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn a_flat_folder_has_a_row_for_each_source() {
    assert_rows(
        "s10.cpp s2.PY ann.cpp ann.pas mayan.c notes.txt",
        "ann.cpp=ann.cpp ann.pas=ann.pas mayan=mayan.c s2=s2.PY s10=s10.cpp",
    );
}

#[test]
fn other_problems_are_not_judged() {
    assert_rows(
        "1/bus/bus.cpp 1/mayan/mayan.cpp 2/bus.cpp 2/MAYAN.CPP 3/bus/bus.cpp 3/mayan/ \
         4/bus.cpp 5/ 6/hotel/hotel.cpp 7/mayan/Main.java 7/bus/Main.java 8/bus/main.cpp",
        "1=1/mayan/mayan.cpp 2=2/MAYAN.CPP 3= 4= 5= 6= 7=7/mayan/Main.java 8=",
    );
}

#[test]
fn of_several_sources_the_one_in_the_usual_place_is_judged() {
    let best_first = [
        "mayan/mayan.cpp",
        "mayan/mayan.py",
        "mayan.cpp",
        "day1/mayan/mayan.cpp",
        "mayan/mayan2.cpp",
        "mayan/a.cpp",
        "mayan/gen.cpp",
        "backup/mayan.cpp",
        "mayan/mayan_old.cpp",
    ];
    for first in 0..best_first.len() {
        let paths = best_first[first..].iter().map(|path| format!("ann/{path}"));
        let paths: Vec<_> = paths.collect();
        assert_rows(&paths.join(" "), &format!("ann={}", paths[0]));
    }
    let note = students("ann/mayan.cpp ann/old/mayan.cpp ann/bus.cpp bob/mayan.cpp bob/bus.cpp")
        .remove(0)
        .note;
    assert_eq!(note.unwrap(), "judged mayan.cpp, and not old/mayan.cpp");
}

#[test]
fn a_source_by_another_name_is_judged_if_it_is_no_other_problem() {
    assert_rows(
        "ann/mayan.cpp ann/main.cpp bob/main.cpp bob/x.cpp cy/t3.cpp cy/gen.cpp di/P1312/P1312.cpp",
        "ann=ann/mayan.cpp bob=bob/main.cpp cy=cy/t3.cpp di=di/P1312/P1312.cpp",
    );
    assert_rows(
        "ann/sol/sol.cpp bob/a/a.c",
        "ann=ann/sol/sol.cpp bob=bob/a/a.c",
    );
}

#[test]
fn rooms_are_not_students() {
    assert_rows(
        "r1/ann/mayan/mayan.cpp r1/bob/mayan.cpp r1/cy/ r2/ann/mayan/mayan.cpp r3/di/bus/bus.cpp",
        "r1/ann=r1/ann/mayan/mayan.cpp r1/bob=r1/bob/mayan.cpp r1/cy= \
         r2/ann=r2/ann/mayan/mayan.cpp r3/di=",
    );
    assert_rows(
        "school/r1/ann/mayan/mayan.cpp school/r1/bob/bus/bus.cpp",
        "school/r1/ann=school/r1/ann/mayan/mayan.cpp school/r1/bob=",
    );
    assert_rows(
        "r1/ann.cpp r1/bob.cpp",
        "r1/ann.cpp=r1/ann.cpp r1/bob.cpp=r1/bob.cpp",
    );
    assert_rows(
        "mayan/ann.cpp mayan/bob.c",
        "mayan/ann=mayan/ann.cpp mayan/bob=mayan/bob.c",
    );
}

#[test]
fn no_student_of_a_room_is_lost() {
    let names = |paths| {
        students(paths)
            .into_iter()
            .map(|it| it.name)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        names("r/mayan.cpp r/a/mayan/mayan.cpp r/b/mayan/mayan.cpp"),
        "r/a r/b r/mayan"
    );
    assert_eq!(
        names("noip/source/a/mayan.cpp noip/source/b/mayan.cpp"),
        "noip/source/a noip/source/b"
    );
    assert_eq!(
        names("r/a_mayan.cpp r/b_mayan/main.cpp"),
        "r/a_mayan r/b_mayan"
    );
    assert_eq!(
        names("r/a/mayan.c r/b/mayan.c s/c.c s/d.c"),
        "r/a r/b s/c s/d"
    );
    assert_eq!(
        names("r/mayan_ann.cpp r/mayan-bob.cpp"),
        "r/mayan-bob r/mayan_ann"
    );
    assert_eq!(
        names("r/mayan.cpp r/a/mayan.cpp r/b/mayan.cpp"),
        "r/a r/b r/mayan"
    );
    assert_eq!(names("r/a/mayan/mayan.c r/b/"), "r/a r/b");
    assert_eq!(names("r/a.c r/b.c r/gen.c"), "r/a.c r/b.c r/gen.c");
}

#[test]
fn folders_within_a_students_work_are_not_students() {
    assert_rows(
        "ann/day1/mayan/mayan.cpp ann/day2/bus/bus.cpp bob/src/mayan.cpp bob/old/mayan.cpp cy/cy/mayan/mayan.cpp",
        "ann=ann/day1/mayan/mayan.cpp bob=bob/src/mayan.cpp cy=cy/cy/mayan/mayan.cpp",
    );
    assert_rows(
        "ann/第一天/mayan/mayan.cpp ann/第二天/bus/bus.cpp bob/mayan_1.cpp bob/mayan_2.cpp",
        "ann=ann/第一天/mayan/mayan.cpp bob=bob/mayan_1.cpp",
    );
}

#[test]
fn a_student_with_only_other_problems_is_no_room() {
    assert_rows(
        "cy/bus.cpp cy/hotel.cpp r/ann/mayan.cpp r/ann/bus.cpp r/bob/mayan.cpp r/bob/hotel.cpp",
        "cy= r/ann=r/ann/mayan.cpp r/bob=r/bob/mayan.cpp",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_gbk_name_is_read_only_on_request_and_a_loop_of_links_ends() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let root = TempDir::new().unwrap();
    let student = root.path().join(OsStr::from_bytes(b"\xd5\xc5\xc8\xfd"));
    fs::create_dir(&student).unwrap();
    fs::write(student.join("mayan.cpp"), "source").unwrap();
    std::os::unix::fs::symlink("..", student.join("up")).unwrap();
    let name = |encoding| Student::all(root.path(), encoding).unwrap().remove(0).name;
    assert_eq!(name(NameEncoding::Gbk), "张三");
    assert_eq!(name(NameEncoding::Escaped), r"\xd5\xc5\xc8\xfd");
}

#[test]
fn a_room_is_not_taken_for_its_one_solver() {
    assert_rows(
        "r/ann/mayan.cpp r/bob/main.cpp r/di/",
        "r/ann=r/ann/mayan.cpp r/bob=r/bob/main.cpp r/di=",
    );
    for [one, other] in [["V001", "V002"], ["ann", "mayank"], ["1311", "1312"]] {
        let [first, second] = [one, other].map(|name| format!("r/{name}/mayan/mayan.cpp"));
        assert_rows(
            &format!("{first} {second}"),
            &format!("r/{one}={first} r/{other}={second}"),
        );
    }
}

#[test]
fn sources_that_may_be_other_students_are_named() {
    let note = students("r/ann.cpp r/bob.cpp r/mayan.cpp").remove(0).note;
    assert_eq!(note.unwrap(), "judged mayan.cpp, and not ann.cpp, bob.cpp");
}
