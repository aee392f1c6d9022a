//! Whether a set is what its manifest says, and right.

mod contents;
mod files;
mod puzzle;

use std::fmt::Display;

use super::{Problem, Run, Set, SetError};
use crate::manifest::{MANIFEST, Manifest};

/// Where problems go as they are found.
struct Findings<'a> {
    report: &'a mut dyn FnMut(Problem),
    count: u64,
}

impl Findings<'_> {
    fn extend(&mut self, problems: impl IntoIterator<Item = Problem>) {
        for problem in problems {
            self.count += 1;
            (self.report)(problem);
        }
    }

    fn file(&mut self, file: &str, cause: impl Display) {
        self.extend([Problem::new(file, None, cause)]);
    }
}

impl Set {
    /// Checks the set, gives each problem to `report`, and returns how many there were.
    ///
    /// It checks the hashes, looks for missing and extra files (hidden ones aside) and for
    /// duplicates, holds each puzzle to the recipe or plan, and solves it again to compare every
    /// answer and figure. It trusts no hash, so an edit is found even if the manifest was updated.
    /// Only [`regenerate`](Self::regenerate) finds a puzzle that was swapped for another fit one.
    ///
    /// # Errors
    ///
    /// If the folder can't be listed, or the run is stopped.
    pub fn verify(&self, run: &mut Run, mut report: impl FnMut(Problem)) -> Result<u64, SetError> {
        let report = &mut report;
        let mut findings = Findings { report, count: 0 };
        let files = files::check(self, run, &mut findings)?;
        match check_version(self.manifest()) {
            Ok(()) => contents::check(self, files, run, &mut findings)?,
            Err(cause) => findings.file(MANIFEST, cause),
        }
        Ok(findings.count)
    }
}

/// Whether the manifest's format, algorithm and fields go together, so that its rows can be checked.
fn check_version(manifest: &Manifest) -> Result<(), String> {
    let version = manifest.format_version();
    if let Some(job) = manifest.job() {
        (job.recipe().check_algorithm(job.algorithm())).map_err(|error| error.to_string())?;
        if job.format() != manifest.format {
            return Err(format!(
                "algorithm {} doesn't write format {version}",
                job.algorithm()
            ));
        }
    }
    let known = manifest.format.listed_fields(manifest.layout());
    match manifest.fields.split_at_checked(known.len()) {
        Some((first, [])) if first == known => Ok(()),
        Some((first, [later, ..])) if first == known && !known.is_empty() => Err(format!(
            "it lists the field {later:.40?}, which this release can't check; a newer mayan may"
        )),
        _ => Err(format!("its `fields` are not those of format {version}")),
    }
}
