//! Telling a folder of students, such as a room or a school, from the folder of one student.
//!
//! In doubt it is a group: a row too many costs nobody marks, and a row too few does.

use std::collections::HashSet;

use super::{folder::Folder, names::Name};

/// For each folder in `group`, whether it is a group too.
pub fn subgroups(group: &Folder) -> Vec<bool> {
    let is_among_groups = group.folders.iter().any(is_surely_group);
    let problems = problem_names(group);
    let is_group =
        |folder| is_surely_group(folder) || is_among_groups && may_be_group(folder, &problems);
    group.folders.iter().map(is_group).collect()
}

/// The names that stand beside `mayan` anywhere under `group`, such as `bus`.
fn problem_names(group: &Folder) -> HashSet<Name> {
    let under = group.folders.iter().flat_map(Folder::all_folders);
    let work = under.filter(|it| has_own_mayan(it) && !is_surely_group(it));
    work.flat_map(names).collect()
}

/// Whether it could be a room of one student, or of students who named their files after themselves.
fn may_be_group(folder: &Folder, problems: &HashSet<Name>) -> bool {
    let has_problem = names(folder).any(|name| problems.contains(&name) && !name.is_main());
    let has_several_sources = folder.sources.len() > 1 && !has_mayan_source(folder);
    !has_problem
        && (members(folder).next().is_some() || has_several_sources)
        && !has_own_mayan(folder)
}

fn is_surely_group(folder: &Folder) -> bool {
    let contestants = members(folder)
        .filter(|it| it.folders.iter().any(is_problem))
        .count();
    let solvers = members(folder).filter(|it| has_mayan_source(it)).count();
    if has_own_mayan(folder) {
        // A student may keep a copy, and a room may have a stray source.
        return contestants > 1 || solvers > 1;
    }
    // As in `mayan/ann.cpp` and `mayan/bob.cpp`.
    let is_one_problem_for_all =
        Name::of_folder(&folder.path).is_mayan() && folder.sources.len() > 1;
    contestants > 0 && members(folder).count() > 1
        || solvers > 0
            && folder
                .folders
                .iter()
                .filter(|it| !is_part_of_work(it))
                .count()
                > 1
        || is_one_problem_for_all
        || has_several_authors(folder)
        || folder.folders.iter().any(is_surely_group)
}

/// The folders in `folder` that could be those of students.
fn members(folder: &Folder) -> impl Iterator<Item = &Folder> {
    (folder.folders.iter()).filter(|it| !is_problem(it) && !is_part_of_work(it))
}

fn is_part_of_work(folder: &Folder) -> bool {
    Name::of_folder(&folder.path).is_part_of_work()
}

/// The names of the sources and the folders right in `folder`.
fn names(folder: &Folder) -> impl Iterator<Item = Name> {
    let files = folder.sources.iter().map(|it| Name::of_file(&it.path));
    files.chain(folder.folders.iter().map(|it| Name::of_folder(&it.path)))
}

/// Whether `mayan.cpp` or `mayan/` is right in `folder`.
fn has_own_mayan(folder: &Folder) -> bool {
    names(folder).any(|name| name.is_mayan())
}

/// Whether it has such as `ann_mayan.cpp` and `mayan_bob.cpp`.
fn has_several_authors(folder: &Folder) -> bool {
    let authors: HashSet<_> = names(folder).filter_map(|name| name.author()).collect();
    authors.len() > 1
}

/// Whether it is like `bus/`, with `bus.cpp`, or is named after our problem.
fn is_problem(folder: &Folder) -> bool {
    let name = Name::of_folder(&folder.path);
    // A student's name may mention the problem by chance, as `mayank` does.
    let holds_problem = (folder.folders.iter()).any(|it| Name::of_folder(&it.path).is_mayan());
    name.is_mayan()
        || name.mentions_mayan() && !holds_problem
        || folder
            .sources
            .iter()
            .any(|it| Name::of_file(&it.path) == name)
}

fn has_mayan_source(folder: &Folder) -> bool {
    let mut paths = folder.all_sources().map(|it| folder.relative(&it.path));
    paths.any(|path| path.iter().any(|part| Name::new(part).mentions_mayan()))
}
