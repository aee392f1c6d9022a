//! `mayan prompt`

use std::path::PathBuf;

use mayan_datasets::score::{Language, prompt};

use crate::{
    exit::Status,
    inputs,
    options::named,
    render::{Field, Format, Rows},
};

const EXAMPLES: &str = "\
Examples:
  mayan prompt data --split test > prompts.jsonl
  mayan prompt data --lang zh | jq -r .prompt";

/// Pose each puzzle to a model, as JSONL rows of id and prompt
///
/// A prompt has the rules, the board and how to answer, and no hint of the answer. Its text never
/// changes. `mayan score --reply` scores the replies.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Prompt {
    /// The puzzles: a set, a JSONL file, a puzzle file or a folder, or - for standard input
    path: PathBuf,

    /// Only this split of the set
    #[arg(long, value_name = "NAME")]
    split: Option<String>,

    /// The prompts' language
    #[arg(long, default_value_t, ignore_case = true, value_parser = named::<Language>())]
    lang: Language,
}

impl Prompt {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut rows = Rows::new(Format::Jsonl, ["id", "prompt"]);
        inputs::each_to_pose(&self.path, self.split.as_deref(), |id, puzzle| {
            rows.write([Field::text(id), Field::text(prompt(puzzle, self.lang))])
        })?;
        rows.finish()?;
        Ok(Status::Done)
    }
}
