//! The options that make a set into a task, the same for its statement and its packages.

use std::path::PathBuf;

use mayan_datasets::{
    contest::Scoring,
    export::{Language, Task},
};

use super::{limits::AllLimits, named};
use crate::inputs;

#[derive(clap::Args)]
pub struct TaskOptions {
    /// The set
    #[arg(value_name = "DIR")]
    set: PathBuf,
    /// The statement's language
    #[arg(long, default_value_t, ignore_case = true, value_parser = named::<Language>())]
    lang: Language,
    #[command(flatten)]
    limits: AllLimits,
    /// Points for each test, or for whole groups only [default: the plan's, or per-test]
    #[arg(long, value_parser = named::<Scoring>())]
    scoring: Option<Scoring>,
    /// Who prepared the task
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// The task's license, such as cc0 or "cc by-sa"
    #[arg(long, value_name = "TEXT")]
    license: Option<String>,
}

impl TaskOptions {
    pub fn read(&self) -> anyhow::Result<Task> {
        let task = Task::new(&inputs::set(&self.set)?)?;
        let limits = self.limits.over(task.limits())?;
        let mut task = task.with_limits(limits).with_language(self.lang);
        if let Some(scoring) = self.scoring {
            task = task.with_scoring(scoring);
        }
        if let Some(author) = &self.author {
            task = task.with_author(author)?;
        }
        if let Some(license) = &self.license {
            task = task.with_license(license)?;
        }
        Ok(task)
    }
}
