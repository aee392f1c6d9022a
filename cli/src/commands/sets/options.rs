//! Options that the commands for sets share.

use anyhow::{anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mayan_datasets::set::{Layout, Splits};
use mayan_generator::{Difficulty, Recipe, Span};
use mayan_solver::Kind;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Contest text; in a set, mayan1.in, mayan1.out and so on
    Contest,
    /// A row for each puzzle, with its answer and difficulty
    Jsonl,
}

/// The form of the output.
#[derive(clap::Args)]
pub struct LayoutOptions {
    /// How to write the puzzles [default: contest]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Named, approximate shares for jsonl, such as train=90,test=10
    #[arg(long, value_name = "NAME=SHARE,...")]
    splits: Option<Splits>,
}

impl LayoutOptions {
    pub fn is_given(&self) -> bool {
        self.format.is_some() || self.splits.is_some()
    }

    pub fn layout(&self) -> anyhow::Result<Layout> {
        Ok(match (self.format, &self.splits) {
            (Some(Format::Jsonl), Some(splits)) => Layout::JsonlSplits(splits.clone()),
            (Some(Format::Jsonl), None) => Layout::Jsonl,
            (_, Some(_)) => bail!("--splits needs --format jsonl"),
            (_, None) => Layout::Contest,
        })
    }
}

/// Which puzzles are wanted.
#[derive(Default, PartialEq, clap::Args)]
pub struct RecipeOptions {
    /// The number of moves, from 1 to 30; a range such as 3-5 is dealt in turn [default: 5]
    #[arg(long, value_name = "RANGE")]
    steps: Option<Span>,

    /// Blocks on the board, from 3 to 35: 20, 20-30 or 20- [default: a varied mix]
    #[arg(long, value_name = "RANGE")]
    blocks: Option<Span>,

    /// Colors in use, from 1 to 10 [default: a varied mix]
    #[arg(long, value_name = "RANGE")]
    colors: Option<Span>,

    /// Whether the shortest solution has n moves, fewer, or there is none [default: tight]
    #[arg(long, value_parser = named(Kind::ALL, Kind::name))]
    kind: Option<Kind>,

    /// Put every block in the bottom row
    #[arg(long)]
    bottom_row: bool,

    /// Allow exactly one shortest solution
    #[arg(long)]
    unique: bool,

    /// easy, medium, hard or expert, or blind bits from A up to B: 12.5-16, 20- [default: any]
    #[arg(long, value_name = "TIER|BITS")]
    difficulty: Option<Difficulty>,
}

impl RecipeOptions {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn recipe(&self) -> anyhow::Result<Recipe> {
        let mut recipe = Recipe::builder()
            .kind(self.kind.unwrap_or_default())
            .bottom_row(self.bottom_row)
            .unique(self.unique);
        if let Some(steps) = self.steps {
            recipe = recipe.steps(steps);
        }
        if let Some(blocks) = self.blocks {
            recipe = recipe.blocks(blocks);
        }
        if let Some(colors) = self.colors {
            recipe = recipe.colors(colors);
        }
        if let Some(difficulty) = self.difficulty {
            recipe = recipe.difficulty(difficulty);
        }
        recipe
            .build()
            .map_err(|error| anyhow!("--{}: {error}", error.limit()))
    }
}

/// How long the generator tries.
#[derive(Clone, Copy, clap::Args)]
pub struct Effort {
    /// Try this many times as long before giving up; it never changes which puzzles come
    #[arg(long = "effort", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub times: u32,
}

/// Parses one of `all` by its name, and lists the names in help and completions.
pub fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |text| {
        let found = all.iter().copied().find(|&value| name(value) == text);
        found.ok_or("not one of the names")
    })
}
