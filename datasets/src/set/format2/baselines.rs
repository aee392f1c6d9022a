//! How the model players do on a set's solvable puzzles.

use std::{collections::BTreeMap, fmt::Write};

use serde::Deserialize;

/// The rows so far, in each of the ways that the data card groups them.
#[derive(Default)]
pub(in crate::set) struct Baselines {
    files: BTreeMap<usize, Sums>,
    steps: BTreeMap<usize, Sums>,
    stars: BTreeMap<usize, Sums>,
}

/// Chances are summed in ten-thousandths, so that no rounding depends on the rows' order.
#[derive(Default)]
struct Sums {
    puzzles: u64,
    greedy: u64,
    lookahead: u64,
}

impl Baselines {
    /// Counts a row of the layout's row file number `file`.
    ///
    /// It takes the text, since that is all there is of a row that is merged or resumed. Whether
    /// that is a sound row is for `verify` to say.
    pub(in crate::set) fn add(&mut self, file: usize, text: &str) {
        #[derive(Deserialize)]
        struct Row {
            steps: usize,
            stars: usize,
            greedy_chance: f64,
            lookahead_chance: f64,
        }

        #[expect(clippy::cast_sign_loss, reason = "a chance is not negative")]
        let whole = |chance: f64| u64::from((chance * 1e4).round() as u16);
        let Ok(row @ Row { stars: 1.., .. }) = serde_json::from_str(text) else {
            return;
        };
        let groups = [&mut self.files, &mut self.steps, &mut self.stars];
        for (groups, key) in groups.into_iter().zip([file, row.steps, row.stars]) {
            let sums = groups.entry(key).or_default();
            sums.puzzles += 1;
            sums.greedy += whole(row.greedy_chance);
            sums.lookahead += whole(row.lookahead_chance);
        }
    }

    /// A Markdown table, given the names of the layout's row `files`.
    pub(super) fn table(&self, files: &[String]) -> String {
        if self.files.is_empty() {
            return "No puzzle of this set is solvable.\n".to_owned();
        }
        let by_file = (self.files.iter()).map(|(&file, sums)| (format!("`{}`", files[file]), sums));
        let by_steps = (self.steps.iter()).map(|(steps, sums)| (format!("`steps` {steps}"), sums));
        let by_stars = (self.stars.iter()).map(|(stars, sums)| (format!("`stars` {stars}"), sums));
        let mut table =
            "| group | solvable puzzles | greedy | lookahead |\n|---|---|---|---|\n".to_owned();
        for (group, sums) in by_file.chain(by_steps).chain(by_stars) {
            let [greedy, lookahead] =
                [sums.greedy, sums.lookahead].map(|sum| mean(sum, sums.puzzles));
            let _ = writeln!(
                table,
                "| {group} | {} | {greedy} | {lookahead} |",
                sums.puzzles
            );
        }
        table
    }
}

/// In percent, to one decimal. A half rounds up.
fn mean(ten_thousandths: u64, count: u64) -> String {
    let thousandths = (ten_thousandths + 5 * count) / (10 * count);
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}
