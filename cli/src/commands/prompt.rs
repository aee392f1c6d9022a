//! `mayan prompt`

use std::{collections::HashSet, path::PathBuf};

use mayan_datasets::score::{Language, id_of, in_split, prompt};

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
        let puzzles = in_split(inputs::puzzles(&[&self.path])?, self.split.as_deref());
        let mut rows = Rows::new(Format::Jsonl, ["id", "prompt"]);
        // `score` holds every attempt to the first puzzle with its id, so only that one is posed.
        let (mut seen, mut repeats) = (HashSet::new(), 0);
        for entry in puzzles {
            let entry = entry?;
            let id = id_of(&entry);
            if seen.insert(id.clone()) {
                let text = prompt(entry.puzzle(), self.lang);
                rows.write([Field::text(id), Field::text(text)])?;
            } else {
                repeats += 1;
            }
        }
        rows.finish()?;
        inputs::warn_of_repeats(repeats);
        Ok(Status::Done)
    }
}
