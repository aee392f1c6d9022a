//! The choice of an algorithm.

use std::io::{self, IsTerminal};

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mayan_generator::{Algorithm, Generator, Recipe};
use mayan_solver::Kind;

use crate::output;

/// From so many moves on, algorithm 1 takes many seconds for a tight puzzle, or gives up.
const DEEP_FOR_V1: usize = 17;

#[derive(Clone, Copy, clap::Args)]
pub struct AlgorithmOption {
    /// 2 makes better puzzles and tests, of up to 28 moves; an option that only it has implies it [default: 1]
    #[arg(long, value_name = "N", value_parser = algorithm())]
    algorithm: Option<Algorithm>,
}

fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    PossibleValuesParser::new(["1", "2"])
        .try_map(|text| Ok::<_, anyhow::Error>(text.parse::<u32>()?.try_into()?))
}

impl AlgorithmOption {
    pub fn is_given(self) -> bool {
        self.algorithm.is_some()
    }

    /// The algorithm that was asked for, or else `implied`.
    pub fn or(self, implied: Algorithm) -> Algorithm {
        self.algorithm.unwrap_or(implied)
    }

    /// The algorithm that was asked for, or else the first that has the options of `recipe`.
    pub fn choose(self, recipe: &Recipe) -> anyhow::Result<Algorithm> {
        let algorithm = self.or(recipe.first_algorithm());
        (recipe.check_algorithm(algorithm))
            .map_err(|error| anyhow!("--{}: {error}", error.limit()))?;
        Ok(algorithm)
    }

    /// Points a run of algorithm 1 to the newer one: always if it is out of its depth, and else
    /// only where a person has taken the default.
    pub fn advise(self, algorithm: Algorithm, recipe: &Recipe) {
        if algorithm != Algorithm::V1 {
            return;
        }
        let deep = DEEP_FOR_V1..=Generator::DEEPEST_KNOWN;
        if recipe.kind() == Kind::Tight && deep.contains(&recipe.steps().max()) {
            output::warning(format_args!(
                "algorithm 1 is slow from {DEEP_FOR_V1} moves on, and may give up; --algorithm 2 reaches {}",
                deep.end()
            ));
        } else {
            self.mention_newer(algorithm, "makes better puzzles");
        }
    }

    /// Tells a person who has taken the default that there is a newer algorithm, and its `merit`.
    pub fn mention_newer(self, algorithm: Algorithm, merit: &str) {
        if algorithm == Algorithm::V1 && !self.is_given() && io::stderr().is_terminal() {
            output::note(format_args!(
                "using algorithm 1; the newer --algorithm 2 {merit}"
            ));
        }
    }
}
