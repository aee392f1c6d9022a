//! The rates in all, by steps and by difficulty.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use mayan_datasets::score::{Scored, Tally};
use mayan_solver::{Tier, Verdict};

use crate::{
    output::counted,
    render::{Field, Format, Rows},
};

/// The k that are shown unasked, as far as there are samples.
const USUAL_K: [u64; 4] = [1, 5, 10, 100];

#[derive(Default)]
pub struct Summary {
    all: Tally,
    by_steps: BTreeMap<usize, Tally>,
    by_tier: BTreeMap<Tier, Tally>,
    by_stars: BTreeMap<usize, Tally>,
}

impl Summary {
    pub fn add(&mut self, scored: &Scored) {
        self.all.add(scored);
        let steps = scored.puzzle().steps();
        self.by_steps.entry(steps).or_default().add(scored);
        self.by_tier.entry(scored.tier()).or_default().add(scored);
        let stars = scored.figures().stars();
        self.by_stars.entry(stars).or_default().add(scored);
    }

    /// Prints a row for each group. A table has percentages, and the verdicts below it.
    pub fn print(&self, format: Format, ks: &[u64], unreadable: Option<u64>) -> io::Result<()> {
        let is_table = format == Format::Table;
        let ks = self.ks(ks);
        // `exact` has its column already.
        let verdicts = (Verdict::ALL.iter()).filter(|&&v| !is_table && v != Verdict::Exact);
        let totals = "group puzzles attempts solved solved_rate exact exact_rate";
        let names = (totals.split(' ').map(str::to_owned))
            .chain(ks.iter().map(|k| format!("pass@{k}")))
            .chain(verdicts.clone().map(Verdict::to_string));
        let rate = |rate: f64| {
            if is_table {
                Field::number(format_args!("{:.1}%", 100.0 * rate))
            } else {
                Field::number(format_args!("{rate:.6}"))
            }
        };

        let mut rows = Rows::new(format, names);
        for (group, tally) in self.groups(is_table) {
            let mut row = vec![
                Field::text(group),
                Field::number(tally.puzzles()),
                Field::number(tally.samples()),
                Field::number(tally.solved()),
                rate(tally.solved_rate()),
                Field::number(tally.count(Verdict::Exact)),
                rate(tally.exact_rate()),
            ];
            row.extend(ks.iter().map(|&k| rate(tally.pass_at(k))));
            row.extend(verdicts.clone().map(|&v| Field::number(tally.count(v))));
            rows.write(row)?;
        }
        let mut out = rows.finish()?;
        if is_table {
            self.write_footer(&mut out, unreadable)?;
        }
        out.flush()
    }

    /// Only scripts get the tiers. For people, the unsolvable puzzles go last, under that name.
    fn groups(&self, is_table: bool) -> Vec<(String, &Tally)> {
        let mut groups = vec![("all".to_owned(), &self.all)];
        groups.extend(
            self.by_steps
                .iter()
                .map(|(n, it)| (format!("steps {n}"), it)),
        );
        let stars = |(stars, tally)| (format!("stars {stars}"), tally);
        if is_table {
            groups.extend(self.by_stars.range(1..).map(stars));
            groups.extend(self.by_stars.get(&0).map(|it| ("unsolvable".into(), it)));
        } else {
            groups.extend(
                self.by_tier
                    .iter()
                    .map(|(tier, it)| (format!("tier {tier}"), it)),
            );
            groups.extend(self.by_stars.iter().map(stars));
        }
        groups
    }

    fn ks(&self, asked: &[u64]) -> Vec<u64> {
        let most = self.all.most_samples();
        let mut ks = asked.to_vec();
        if ks.is_empty() && most > 1 {
            ks.extend(USUAL_K.into_iter().filter(|&k| k < most).chain([most]));
        }
        ks.sort_unstable();
        ks.dedup();
        ks
    }

    fn write_footer(&self, out: &mut impl Write, unreadable: Option<u64>) -> io::Result<()> {
        let all = &self.all;
        let counts = Verdict::ALL.iter().filter(|&&v| all.count(v) > 0);
        let counts: Vec<_> = counts.map(|&v| format!("{} {v}", all.count(v))).collect();
        writeln!(out, "\nVerdicts: {}", counts.join(", "))?;
        if let Some(lines) = unreadable {
            let lines = counted(lines, "malformed line");
            writeln!(out, "Not scored: {lines} with no id")?;
        }
        if all.samples() != all.puzzles() * all.most_samples() {
            writeln!(
                out,
                "Puzzles have different numbers of attempts. Each puzzle weighs the same in a rate."
            )?;
        }
        Ok(())
    }
}
