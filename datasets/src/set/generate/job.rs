use std::fmt::Write;

use mayan_generator::{Algorithm, Generator, Recipe, Seed, Shard};
use mayan_solver::Kind;
use serde::{Deserialize, Serialize};

use crate::set::{Layout, Run};

/// Everything that decides the puzzles of a generated set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    algorithm: Algorithm,
    seed: Seed,
    count: u64,
    recipe: Recipe,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shard: Option<Shard>,
}

impl Job {
    /// The first `count` distinct puzzles of this seed and recipe.
    pub fn new(seed: Seed, recipe: Recipe, count: u64) -> Self {
        Self {
            algorithm: Algorithm::default(),
            seed,
            count,
            recipe,
            shard: None,
        }
    }

    /// Uses this version of the algorithm.
    #[must_use]
    pub fn with_algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Makes only one shard, for [`merge`](crate::set::merge) to join with the others, or all.
    #[must_use]
    pub fn with_shard(mut self, shard: Option<Shard>) -> Self {
        self.shard = shard;
        self
    }

    /// The version of the algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The seed.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The number of puzzles: of all shards together, if this is one.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The recipe.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Which shard this is, if it is one.
    pub fn shard(&self) -> Option<Shard> {
        self.shard
    }

    pub(in crate::set) fn generator(&self, layout: &Layout, run: &Run) -> Generator {
        Generator::new(self.seed.clone(), self.recipe.clone())
            .with_algorithm(self.algorithm)
            .with_figures(layout.has_rows())
            .with_pool(run.pool.clone())
            .with_effort(run.effort)
    }

    /// The options of `mayan generate` for this job, on one line, quoted for a Unix shell.
    ///
    /// Data cards hold them, so the text is a part of set format 1.
    pub(in crate::set) fn options(&self, layout: &Layout) -> String {
        let recipe = &self.recipe;
        let seed = quote(self.seed.as_str());
        let joint = if seed.starts_with(['-', '\'', '$']) {
            '='
        } else {
            ' '
        };
        let (steps, count) = (recipe.steps(), self.count);
        let options = [
            Some(format!(
                "--steps {steps} --count {count} --seed{joint}{seed}"
            )),
            recipe.blocks().map(|blocks| format!("--blocks {blocks}")),
            recipe.colors().map(|colors| format!("--colors {colors}")),
            (recipe.kind() != Kind::Tight).then(|| format!("--kind {}", recipe.kind())),
            recipe.bottom_row().then(|| "--bottom-row".to_owned()),
            recipe.unique().then(|| "--unique".to_owned()),
            recipe
                .difficulty()
                .map(|band| format!("--difficulty {band}")),
            layout.has_rows().then(|| "--format jsonl".to_owned()),
            layout.splits().map(|splits| format!("--splits {splits}")),
            self.shard.map(|shard| format!("--shard {shard}")),
        ];
        options.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// `text` as one word of a shell, with no line break in it.
fn quote(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./".contains(c);
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    if !text.contains(is_hidden) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    let mut escaped = String::new();
    for byte in text.bytes() {
        if is_plain(byte.into()) {
            escaped.push(byte.into());
        } else {
            let _ = write!(escaped, r"\x{byte:02x}");
        }
    }
    format!("$'{escaped}'")
}
