//! The students of a class, each with the source to judge.

mod choice;
mod folder;
mod groups;
mod names;

use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_path;
use anyhow::ensure;
use choice::{Choice, Naming};
use folder::{Folder, Source};
use mayan_datasets::io::Shown;
pub use names::NameEncoding;
use strum::VariantArray;

use super::language::Language;
use crate::output;

/// How many files a message names.
const MAX_LISTED: usize = 5;

/// One row of the marks.
#[derive(Debug)]
pub struct Student {
    /// The path of the student's folder, or that of a lone source without its extension.
    pub name: String,
    /// What to judge, or why there is nothing.
    pub(super) source: Result<Source, String>,
    /// The source's path within the class's folder. It is empty if there is none.
    pub source_name: String,
    /// Why this source is judged, if there was any doubt.
    pub note: Option<String>,
}

impl Student {
    /// Every student under `path`, in natural order.
    pub fn all(path: &Path, encoding: NameEncoding) -> anyhow::Result<Vec<Self>> {
        let shown = path.shown();
        ensure!(
            !path.is_file(),
            "{shown}: --submissions needs a folder; if this is an archive, unpack it"
        );
        let root = Folder::read(path)?;
        let known: Vec<_> = Language::VARIANTS
            .iter()
            .map(|it| it.extensions()[0])
            .collect();
        let has_source = root.all_sources().next().is_some();
        ensure!(
            has_source,
            "{shown} has no source file (.{})",
            known.join(", .")
        );

        let mut members = Members::default();
        members.add(&root);
        let class = Class {
            root: &root,
            naming: Naming::of(&members.folders),
            encoding,
        };
        let in_folders = members.folders.iter().flat_map(|it| class.in_folder(it));
        let alone = members.sources.iter().map(|it| class.alone(it));
        let mut all: Vec<_> = in_folders.chain(alone).collect();
        all.sort_by(|a, b| compare_path(&a.0, &b.0));
        let mut all: Vec<_> = all.into_iter().map(|(_, student)| student).collect();

        let names: Vec<_> = all.iter().map(|it| it.name.clone()).collect();
        for student in all.iter_mut().filter(|it| it.source.is_ok()) {
            if names.iter().filter(|&name| *name == student.name).count() > 1 {
                student.name.clone_from(&student.source_name);
            }
        }
        Ok(all)
    }
}

/// The folders and the lone sources that stand for students.
#[derive(Default)]
struct Members<'a> {
    folders: Vec<&'a Folder>,
    sources: Vec<&'a Source>,
}

impl<'a> Members<'a> {
    fn add(&mut self, group: &'a Folder) {
        for file in &group.other_files {
            output::warning(format_args!(
                "passed over {}: not a source file",
                file.shown()
            ));
        }
        self.sources.extend(&group.sources);
        for (folder, is_group) in group.folders.iter().zip(groups::subgroups(group)) {
            if is_group {
                self.add(folder);
            } else {
                self.folders.push(folder);
            }
        }
    }
}

/// Makes students, each with the path that it is sorted by.
struct Class<'a> {
    root: &'a Folder,
    naming: Naming,
    encoding: NameEncoding,
}

impl Class<'_> {
    fn alone(&self, source: &Source) -> (PathBuf, Student) {
        self.student(&source.path.with_extension(""), source, None)
    }

    fn in_folder(&self, folder: &Folder) -> Vec<(PathBuf, Student)> {
        let with = |source, note| self.student(&folder.path, source, note);
        let name = |source: &Source| self.encoding.show(folder.relative(&source.path));
        match self.naming.choose(folder) {
            Choice::Named(source, others) => {
                let others = listed(others.into_iter().map(name).collect());
                let note =
                    others.map(|others| format!("judged {}, and not {others}", name(source)));
                vec![with(source, note)]
            }
            Choice::Guessed(source) => {
                let others = folder.all_sources().filter(|it| it.path != source.path);
                let note = format!("no source is named mayan, so judged {}", name(source));
                let note = match listed(others.map(name).collect()) {
                    Some(others) => Some(format!("{note}, and not {others}")),
                    None => self.naming.is_by_problem.then_some(note),
                };
                vec![with(source, note)]
            }
            Choice::Each(sources) => sources
                .into_iter()
                .map(|source| with(source, None))
                .collect(),
            Choice::None => vec![self.without_source(folder)],
        }
    }

    fn student(&self, path: &Path, source: &Source, note: Option<String>) -> (PathBuf, Student) {
        let student = Student {
            name: self.show(path),
            source: Ok(source.clone()),
            source_name: self.show(&source.path),
            note,
        };
        (source.path.clone(), student)
    }

    fn without_source(&self, folder: &Folder) -> (PathBuf, Student) {
        let others = folder
            .all_folders()
            .into_iter()
            .flat_map(|it| &it.other_files);
        let files = folder.all_sources().map(|it| &it.path).chain(others);
        let files = files.map(|path| self.encoding.show(folder.relative(path)));
        let reason = match listed(files.collect()) {
            Some(files) => format!("no source file for mayan, only {files}"),
            None => "no source file: the folder is empty".to_owned(),
        };
        output::warning(format_args!("{}: {reason}", folder.path.shown()));
        let student = Student {
            name: self.show(&folder.path),
            source: Err(reason),
            source_name: String::new(),
            note: None,
        };
        (folder.path.clone(), student)
    }

    fn show(&self, path: &Path) -> String {
        self.encoding.show(self.root.relative(path))
    }
}

/// The first few `names`, if there are any.
fn listed(mut names: Vec<String>) -> Option<String> {
    if let more @ 1.. = names.len().saturating_sub(MAX_LISTED) {
        names.truncate(MAX_LISTED);
        names.push(format!("and {more} more"));
    }
    (!names.is_empty()).then(|| names.join(", "))
}

#[cfg(test)]
mod tests;
