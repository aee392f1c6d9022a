//! Which of a student's sources is the one for our problem.

use std::{collections::HashMap, fs};

use super::{
    folder::{Folder, Source},
    names::Name,
};

/// What to judge for one student.
pub enum Choice<'a> {
    /// The best of the sources that are named after our problem, and the others that aren't
    /// plainly for another.
    Named(&'a Source, Vec<&'a Source>),
    /// None is so named, but this one isn't for any other problem.
    Guessed(&'a Source),
    /// Nobody names sources after the problem, so any of these may be for it.
    Each(Vec<&'a Source>),
    None,
}

/// What a whole class shows about the names of its sources.
pub struct Naming {
    /// Whether anybody names a source after our problem.
    pub is_by_problem: bool,
    /// The names of the other sources of those who do, and how often each occurs.
    other_problems: HashMap<Name, usize>,
}

impl Naming {
    pub fn of(students: &[&Folder]) -> Self {
        let mut naming = Self {
            is_by_problem: false,
            other_problems: HashMap::new(),
        };
        for student in students {
            let all = Candidate::all(student);
            if all.iter().any(Candidate::mentions_mayan) {
                naming.is_by_problem = true;
                let others = all
                    .into_iter()
                    .filter(|it| !it.mentions_mayan() && !it.name.is_main());
                for other in others {
                    *naming.other_problems.entry(other.name).or_default() += 1;
                }
            }
        }
        naming
    }

    pub fn choose<'a>(&self, student: &'a Folder) -> Choice<'a> {
        let mut all = Candidate::all(student);
        all.sort_by_cached_key(Candidate::rank);
        let (named, mut rest): (Vec<_>, Vec<_>) =
            all.into_iter().partition(Candidate::mentions_mayan);
        if let Some((best, others)) = named.split_first() {
            // A name that nobody else uses may be that of another student.
            let is_unusual = |it: &&Candidate| {
                !it.has_own_folder()
                    && self
                        .other_problems
                        .get(&it.name)
                        .is_none_or(|&uses| uses < 2)
            };
            let others = others.iter().chain(rest.iter().filter(is_unusual));
            return Choice::Named(best.source, others.map(|it| it.source).collect());
        }
        if self.is_by_problem
            && let Some(found) = rest.iter().find(|it| it.opens_mayan_files())
        {
            return Choice::Guessed(found.source);
        }
        rest.retain(|it| !self.is_for_other_problem(it));
        let possible: Vec<_> = rest.iter().map(|it| it.source).collect();
        // Each of these narrows the choice, unless it would leave nothing.
        let own_name = Name::of_folder(&student.path);
        let preferences: [&dyn Fn(&Candidate) -> bool; 2] =
            [&|it| !it.is_backup() && !it.name.is_test_tool(), &|it| {
                it.name.is_main() || it.name == own_name
            }];
        for is_preferred in preferences {
            if rest.iter().any(is_preferred) {
                rest.retain(is_preferred);
            }
        }
        match &rest[..] {
            [only] => Choice::Guessed(only.source),
            [_, ..] if !self.is_by_problem => Choice::Each(possible),
            _ => Choice::None,
        }
    }

    fn is_for_other_problem(&self, candidate: &Candidate) -> bool {
        let mut names = candidate.folders.iter().chain([&candidate.name]);
        self.is_by_problem && candidate.has_own_folder()
            || names.any(|it| self.other_problems.contains_key(it))
    }
}

/// A source, with the names on its path from the student's folder.
struct Candidate<'a> {
    source: &'a Source,
    folders: Vec<Name>,
    name: Name,
}

impl<'a> Candidate<'a> {
    fn all(student: &'a Folder) -> Vec<Self> {
        let new = |source: &'a Source| {
            let folders = student
                .relative(&source.path)
                .parent()
                .into_iter()
                .flatten();
            Self {
                source,
                folders: folders.map(Name::new).collect(),
                name: Name::of_file(&source.path),
            }
        };
        student.all_sources().map(new).collect()
    }

    fn mentions_mayan(&self) -> bool {
        self.name.mentions_mayan() || self.folders.iter().any(Name::mentions_mayan)
    }

    /// Whether it is like `bus/bus.cpp`.
    fn has_own_folder(&self) -> bool {
        self.folders.last() == Some(&self.name) && !self.name.is_main()
    }

    fn is_backup(&self) -> bool {
        self.name.is_backup() || self.folders.iter().any(Name::is_backup)
    }

    fn opens_mayan_files(&self) -> bool {
        let text = fs::read(&self.source.path).unwrap_or_default();
        String::from_utf8_lossy(&text).contains("\"mayan.in\"")
    }

    /// The lowest is the likeliest to be what the student meant to hand in.
    fn rank(&self) -> impl Ord + use<> {
        let is_empty = fs::metadata(&self.source.path).is_ok_and(|it| it.len() == 0);
        let other_folders = self.folders.iter().filter(|it| !it.is_mayan()).count();
        (
            is_empty,
            self.is_backup(),
            !self.name.is_mayan(),
            self.name.is_test_tool(),
            !self.name.mentions_mayan() && !self.name.is_main(),
            other_folders,
            !self.folders.iter().any(Name::is_mayan),
            self.source.language,
        )
    }
}
