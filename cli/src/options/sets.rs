//! Options that the commands for sets share.

use std::{ffi::OsStr, str::FromStr};

use anyhow::{anyhow, bail};
use clap::builder::{PossibleValue, TypedValueParser};
use mayan_datasets::set::{Layout, Splits};
use mayan_generator::{Band, Difficulty, Kinds, Recipe, RecipeBuilder, Span};
use mayan_solver::Kind;
use serde::Serialize;
use serde_json::Map;

#[derive(Clone, Copy, clap::ValueEnum)]
enum SetFormat {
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
    format: Option<SetFormat>,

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
            (Some(SetFormat::Jsonl), Some(splits)) => Layout::JsonlSplits(splits.clone()),
            (Some(SetFormat::Jsonl), None) => Layout::Jsonl,
            (_, Some(_)) => bail!("--splits needs --format jsonl"),
            (_, None) => Layout::Contest,
        })
    }
}

/// Which puzzles are wanted.
#[derive(Default, PartialEq, Serialize, clap::Args)]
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

    /// The height of the tallest column, from 1 to 7 [algorithm 2]
    #[arg(long, value_name = "RANGE")]
    height: Option<Span>,

    /// tight (n moves are needed), loose (fewer) or unsolvable; or, with algorithm 2, shares such as tight=80,unsolvable=20 [default: tight]
    #[arg(long, value_name = "KIND[=SHARE,...]", value_parser = KindsParser, hide_possible_values = true)]
    kind: Option<Kinds>,

    /// Put every block in the bottom row
    #[arg(long)]
    bottom_row: bool,

    /// Allow exactly one shortest solution
    #[arg(long)]
    unique: bool,

    /// Stars, from 1 to 5 [algorithm 2]
    #[arg(long, value_name = "RANGE")]
    stars: Option<Span>,

    /// Player bits from A up to B: 7.5-10, 14- [algorithm 2]
    #[arg(long, value_name = "BITS")]
    player_bits: Option<Band>,

    /// The fewest moves that clear nothing in a shortest solution [algorithm 2]
    #[arg(long, value_name = "RANGE")]
    quiet_moves: Option<Span>,

    /// easy, medium, hard or expert, or blind bits from A up to B: 12.5-16, 20- [default: any]
    #[arg(long, value_name = "TIER|BITS")]
    difficulty: Option<Difficulty>,
}

impl RecipeOptions {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn recipe(&self) -> anyhow::Result<Recipe> {
        // The builder reads its options by name, here as in a plan.
        let mut given: Map<_, _> = serde_json::from_value(serde_json::to_value(self)?)?;
        given.retain(|_, value| !value.is_null());
        let builder: RecipeBuilder = serde_json::from_value(given.into())?;
        (builder.build()).map_err(|error| anyhow!("--{}: {error}", error.limit()))
    }
}

/// Reads one kind or shares of several, and offers the kinds' names as completions.
#[derive(Clone)]
struct KindsParser;

impl TypedValueParser for KindsParser {
    type Value = Kinds;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Kinds, clap::Error> {
        Kinds::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Kind::ALL.iter().map(|kind| kind.name().into())))
    }
}

/// How long the generator tries.
#[derive(Clone, Copy, clap::Args)]
pub struct Effort {
    /// Try this many times as long before giving up; it never changes which puzzles come
    #[arg(long = "effort", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub times: u32,
}
