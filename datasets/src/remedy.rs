use crate::manifest::{Job, Layout};

/// What would get a caller past an error, for a program to put in terms of its own options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Force the write, which replaces what is there.
    Replace,
    /// Force the write, which keeps the other files of the folder.
    WriteBeside,
    /// Force the write, which replaces any earlier package in the folder.
    ReplacePackage,
    /// Resume the interrupted run, or force the write, which drops that run.
    ResumeOrDrop,
    /// Resume this job, which is the interrupted one, or start over.
    ResumeJob(Box<(Job, Layout)>),
    /// Use a JSONL layout.
    Jsonl,
    /// Use standard input and output.
    StandardIo,
    /// Score each test by itself.
    PerTestScoring,
    /// Set the time limit to so many seconds.
    TimeLimit(u64),
    /// Take fewer tests.
    FewerTests,
    /// Take fewer tests, or lower the time limit.
    LessTime,
    /// Name an author.
    Author,
    /// Choose another license.
    License,
    /// Set the memory limit to at most so many megabytes.
    MemoryLimit(u64),
}
