//! The rates in all, by steps and by difficulty.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use mayan_datasets::score::{Comparison, Group, Summary, Tally};
use mayan_solver::Verdict;

use crate::{
    output::{self, BOLD, Output, counted},
    render::{Field, Format, Rows},
};

/// The k that are shown unasked, as far as there are samples.
const USUAL_K: [u64; 4] = [1, 5, 10, 100];

type Tallies = BTreeMap<Group, Tally>;
/// Fields with the names of their columns.
type Row = Vec<(String, Field)>;

/// Prints a row for each group and value. `unreadable` lines were not scored.
pub fn print(
    summary: &Summary,
    format: Format,
    ks: &[u64],
    unreadable: Option<u64>,
) -> io::Result<()> {
    let ks = choose_ks(summary, ks);
    let out = &mut output::stdout();
    if format == Format::Table {
        write_tables(out, summary, &ks)?;
        if let Some(lines) = unreadable {
            let lines = counted(lines, "malformed line");
            writeln!(out, "Not scored: {lines} with no id")?;
        }
    } else {
        write_rows(out, format, records(summary, &ks))?;
    }
    out.flush()
}

fn choose_ks(summary: &Summary, asked: &[u64]) -> Vec<u64> {
    let tallies = summary.by_value().flat_map(|(_, it)| it.values());
    let most = tallies.map(Tally::most_samples).max().unwrap_or(0);
    let mut ks = asked.to_vec();
    if ks.is_empty() && most > 1 {
        ks.extend(USUAL_K.into_iter().filter(|&k| k < most).chain([most]));
    }
    ks.sort_unstable();
    ks.dedup();
    ks
}

/// The rows for scripts.
fn records(summary: &Summary, ks: &[u64]) -> Vec<Row> {
    let rate = |rate: f64| Field::number(format_args!("{rate:.6}"));
    let mut rows = Vec::new();
    for (place, (value, tallies)) in summary.by_value().enumerate() {
        for (&group, tally) in tallies {
            let mut row = totals(group.to_string(), tally, ks, rate);
            // `exact` has its column already.
            let verdicts = Verdict::ALL.iter().filter(|&&it| it != Verdict::Exact);
            row.extend(verdicts.map(|&it| (it.to_string(), Field::number(tally.count(it)))));
            let (low, high) = tally.solved_interval();
            row.extend(named([
                ("solved_low", rate(low)),
                ("solved_high", rate(high)),
                ("greedy_rate", rate(tally.greedy_rate())),
                ("lookahead_rate", rate(tally.lookahead_rate())),
            ]));
            row.extend(value.map(|value| ("by".to_owned(), Field::text(value))));
            if let Some(first) = summary.comparison(group) {
                let own = if place == 0 { first } else { first.reversed() };
                let (low, high) = own.interval();
                row.extend(named([
                    ("wins", Field::number(own.wins())),
                    ("losses", Field::number(own.losses())),
                    ("difference", rate(own.difference())),
                    ("difference_low", rate(low)),
                    ("difference_high", rate(high)),
                    ("p_value", Field::number(format!("{:.4e}", own.p_value()))),
                ]));
            }
            rows.push(row);
        }
    }
    rows
}

/// A table for each value, with its verdicts below it, and then any comparison.
fn write_tables(out: &mut Output, summary: &Summary, ks: &[u64]) -> io::Result<()> {
    let percent = |rate: f64| Field::number(format_args!("{:.1}%", 100.0 * rate));
    for (place, (value, tallies)) in summary.by_value().enumerate() {
        if let Some(value) = value {
            write_heading(out, value, place == 0)?;
        }
        let rows = for_people(tallies).map(|(name, _, tally)| {
            let (low, high) = tally.solved_interval();
            let interval = format!("{:.1}-{:.1}%", 100.0 * low, 100.0 * high);
            let mut row = totals(name, tally, ks, percent);
            row.extend(named([
                ("solved_95%", Field::number(interval)),
                ("greedy", percent(tally.greedy_rate())),
                ("lookahead", percent(tally.lookahead_rate())),
            ]));
            row
        });
        write_rows(out, Format::Table, rows.collect())?;
        write_footer(out, &tallies[&Group::All])?;
    }
    if let [(Some(first), tallies), (Some(second), _)] = summary.by_value().collect::<Vec<_>>()[..]
    {
        write_heading(
            out,
            &format!("{first} against {second}, puzzle by puzzle"),
            false,
        )?;
        let rows = for_people(tallies)
            .filter_map(|(name, group, _)| Some(compared(name, summary.comparison(group)?)));
        write_rows(out, Format::Table, rows.collect())?;
    }
    Ok(())
}

/// The groups without the tiers. The unsolvable puzzles go last, under that name.
fn for_people(tallies: &Tallies) -> impl Iterator<Item = (String, Group, &Tally)> {
    let is_usual = |(group, _): &(&Group, _)| !matches!(group, Group::Tier(_) | Group::Stars(0));
    let usual = tallies.iter().filter(is_usual);
    let unsolvable = tallies.get_key_value(&Group::Stars(0));
    (usual.map(|(&group, tally)| (group.to_string(), group, tally)))
        .chain(unsolvable.map(|(&group, tally)| ("unsolvable".to_owned(), group, tally)))
}

fn totals(group: String, tally: &Tally, ks: &[u64], rate: fn(f64) -> Field) -> Row {
    let mut row = named([
        ("group", Field::text(group)),
        ("puzzles", Field::number(tally.puzzles())),
        ("attempts", Field::number(tally.samples())),
        ("solved", Field::number(tally.solved())),
        ("solved_rate", rate(tally.solved_rate())),
        ("exact", Field::number(tally.count(Verdict::Exact))),
        ("exact_rate", rate(tally.exact_rate())),
    ]);
    row.extend((ks.iter()).map(|&k| (format!("pass@{k}"), rate(tally.pass_at(k)))));
    row
}

fn compared(group: String, comparison: Comparison) -> Row {
    let points = |rate: f64| format!("{:+.1}%", 100.0 * rate);
    let (low, high) = comparison.interval();
    let interval = format!("{} to {}", points(low), points(high));
    let p_value = match comparison.p_value() {
        ..0.001 => "<0.001".to_owned(),
        p_value => format!("{p_value:.3}"),
    };
    named([
        ("group", Field::text(group)),
        ("wins", Field::number(comparison.wins())),
        ("losses", Field::number(comparison.losses())),
        ("difference", Field::number(points(comparison.difference()))),
        ("difference_95%", Field::number(interval)),
        ("p_value", Field::number(p_value)),
    ])
}

fn named<const N: usize>(fields: [(&str, Field); N]) -> Row {
    fields.map(|(name, field)| (name.to_owned(), field)).into()
}

fn write_rows(out: &mut Output, format: Format, all: Vec<Row>) -> io::Result<()> {
    let names = all.iter().take(1).flatten().map(|(name, _)| name.clone());
    let mut rows = Rows::to(out, format, names);
    for row in all {
        rows.write(row.into_iter().map(|(_, it)| it).collect::<Vec<_>>())?;
    }
    rows.finish().map(drop)
}

fn write_heading(out: &mut Output, text: &str, is_first: bool) -> io::Result<()> {
    let heading = output::paint(BOLD, output::printable(text));
    writeln!(out, "{}{heading}", if is_first { "" } else { "\n" })
}

fn write_footer(out: &mut Output, all: &Tally) -> io::Result<()> {
    let counts = Verdict::ALL.iter().filter(|&&v| all.count(v) > 0);
    let counts: Vec<_> = counts.map(|&v| format!("{} {v}", all.count(v))).collect();
    writeln!(out, "\nVerdicts: {}", counts.join(", "))?;
    if all.samples() != all.puzzles() * all.most_samples() {
        writeln!(
            out,
            "Puzzles have different numbers of attempts. Each puzzle weighs the same in a rate."
        )?;
    }
    Ok(())
}
