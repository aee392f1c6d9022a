//! Marks for people, within the width of the terminal.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use anstyle::Style;
use mayan_solver::Verdict;
use unicode_width::UnicodeWidthStr;

use super::{
    marks::Marks,
    reasons,
    records::{megabytes, seconds},
};
use crate::{
    output::{self, BAD, BOLD, GOOD, paint, printable},
    program::{Outcome, Trial},
    render::{Field, Format, Rows, diagnosis, width},
    suite::Suite,
};

const FIGURES: [&str; 4] = ["score", "passed", "CPU s", "MB"];
/// The most that the columns of [`FIGURES`] take, each with the gap before it.
const FIGURES_WIDTH: usize = 7 + 8 + 8 + 8;
/// The most that the columns of `--per-test` take before the reason, without that of the test.
const TRIAL_WIDTH: usize = 18 + 8 + 8 + 2;
const GAP: usize = 2;
/// Names are shortened to make room for the tests, but to no less than this.
const MIN_NAME_WIDTH: usize = 16;

/// How much is shown of each test.
#[derive(Clone, Copy)]
enum TestColumns {
    /// A column for each, under its name.
    Each,
    /// One column, with a letter for each.
    Joined,
    None,
}

impl TestColumns {
    fn headings(self, suite: &Suite) -> Vec<&str> {
        match self {
            Self::Each => suite.names.iter().map(String::as_str).collect(),
            Self::Joined => vec!["tests"],
            Self::None => Vec::new(),
        }
    }

    fn width(self, suite: &Suite) -> usize {
        match self {
            Self::Each => suite.names.iter().map(|name| GAP + name.width()).sum(),
            Self::Joined => GAP + suite.names.len().max("tests".len()),
            Self::None => 0,
        }
    }

    fn fields(self, marks: &Marks) -> Vec<Field> {
        let letter = |trial: &Trial| symbol(trial.outcome).0;
        let field = |trial| Field::text(letter(trial)).styled(style(trial));
        match self {
            Self::Each => marks.trials.iter().map(field).collect(),
            Self::Joined => vec![Field::text(
                marks.trials.iter().map(letter).collect::<String>(),
            )],
            Self::None => Vec::new(),
        }
    }
}

/// A row for each program, and below them the reasons.
pub fn print(all: &[Marks], suite: &Suite) -> io::Result<()> {
    let room = width::available().saturating_sub(FIGURES_WIDTH);
    let longest = all.iter().map(|marks| printable(&marks.name).width()).max();
    let least = longest.unwrap_or(0).clamp("program".len(), MIN_NAME_WIDTH);
    let mut layouts = [TestColumns::Each, TestColumns::Joined].into_iter();
    let fitting = layouts.find(|tests| least + tests.width(suite) <= room);
    let tests = fitting.unwrap_or(TestColumns::None);
    // A table may be too wide, but two names must not look the same.
    let distinct_at = |width| {
        let names = all
            .iter()
            .map(|it| width::shortened(&printable(&it.name), width));
        names.collect::<HashSet<_>>().len()
    };
    let mut widths = (room - tests.width(suite)).max(least)..;
    let name_width = widths
        .find(|&width| distinct_at(width) == distinct_at(usize::MAX))
        .unwrap_or(usize::MAX);

    let headings = ["program"]
        .into_iter()
        .chain(FIGURES)
        .chain(tests.headings(suite));
    let mut rows = Rows::new(Format::Table, headings);
    for marks in all {
        let peak = marks.peak_usage();
        let mut row = vec![
            Field::text(width::shortened(&printable(&marks.name), name_width)),
            Field::number(marks.score(suite)),
            Field::number(marks.passed()),
            seconds(peak.cpu_time),
            megabytes(peak.memory),
        ];
        row.extend(tests.fields(marks));
        rows.write(row)?;
    }
    let mut out = rows.finish()?;
    if fitting.is_some() {
        write_legend(all, &mut out)?;
    }
    for marks in all {
        let mut lines = reasons::by_verdict(marks, suite);
        lines.extend(remarks(marks));
        if !lines.is_empty() {
            writeln!(out)?;
            write_name(marks, &mut out)?;
            lines
                .iter()
                .try_for_each(|line| write_indented(line, &mut out))?;
        }
    }
    out.flush()
}

/// A table for each program, with a row for each test.
pub fn print_trials(all: &[Marks], suite: &Suite) -> io::Result<()> {
    let test_width = suite
        .names
        .iter()
        .map(|name| name.width())
        .fold("test".len(), usize::max);
    let reason_width = width::available().saturating_sub(test_width + TRIAL_WIDTH);
    let mut out = output::stdout();
    for (index, marks) in all.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        write_name(marks, &mut out)?;
        let mut rows = Rows::to(
            out,
            Format::Table,
            ["test", "verdict", "CPU s", "MB", "reason"],
        );
        let mut previous = "";
        for (test, trial) in suite.names.iter().zip(&marks.trials) {
            let reason = match &*trial.reason {
                _ if trial.passed() => String::new(),
                reason if reason == previous => "as above".to_owned(),
                _ => trial.plain_reason(),
            };
            previous = &trial.reason;
            let mut cells = [
                Field::text(test),
                Field::text(trial.outcome).styled(style(trial)),
                seconds(trial.usage.cpu_time),
                megabytes(trial.usage.memory),
            ];
            for line in width::wrapped(&printable(&reason), reason_width, ["", ""]) {
                rows.write([&cells[..], &[Field::text(line)]].concat())?;
                cells.fill(Field::text(""));
            }
        }
        out = rows.finish()?;
        remarks(marks)
            .iter()
            .try_for_each(|line| write_indented(line, &mut out))?;
    }
    out.flush()
}

/// What there is to say about a program as a whole.
fn remarks(marks: &Marks) -> Vec<String> {
    let hint = marks.trials.iter().find_map(|trial| trial.hint);
    let mut lines = Vec::from_iter(hint.map(|hint| format!("Hint: {hint}.")));
    if marks.trials.iter().any(Trial::is_wrong_answer) {
        let has_answered_all = marks.trials.iter().all(|it| it.observation.is_some());
        lines.push(diagnosis::of_tests(&marks.diagnosis, has_answered_all));
    }
    lines.extend(
        marks
            .notes(&marks.trials)
            .iter()
            .map(|note| format!("Note: {note}.")),
    );
    lines
}

fn write_name(marks: &Marks, out: &mut impl Write) -> io::Result<()> {
    let lines = width::wrapped(&printable(&marks.name), width::available(), ["", ""]);
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}", paint(BOLD, line)))
}

fn write_indented(text: &str, out: &mut impl Write) -> io::Result<()> {
    let lines = width::wrapped(&printable(text), width::available(), ["  ", "    "]);
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// Explains the letters that the table has.
fn write_legend(all: &[Marks], out: &mut impl Write) -> io::Result<()> {
    let trials = all.iter().flat_map(|marks| &marks.trials);
    let mut symbols: Vec<_> = trials.map(|trial| symbol(trial.outcome)).collect();
    symbols.sort_unstable_by_key(|&(letter, _)| (letter != '.', letter));
    symbols.dedup();
    let mut line = String::new();
    writeln!(out)?;
    for (letter, meaning) in symbols {
        let entry = format!("{letter} {meaning}");
        if !line.is_empty() && line.len() + entry.len() > width::available() {
            writeln!(out, "{}", std::mem::take(&mut line).trim_end())?;
        }
        line += &(entry + "    ");
    }
    writeln!(out, "{}", line.trim_end())
}

/// The letter for `outcome`, and its meaning.
fn symbol(outcome: Outcome) -> (char, &'static str) {
    match outcome {
        Outcome::Answered(Verdict::Exact) => ('.', "passed"),
        Outcome::Answered(Verdict::Valid) => ('V', "wrong answer: valid, but not the smallest"),
        Outcome::Answered(_) => ('W', "wrong answer"),
        Outcome::TimeLimit => ('T', "time limit"),
        Outcome::MemoryLimit => ('M', "memory limit"),
        Outcome::OutputLimit => ('O', "output limit"),
        Outcome::Crash => ('R', "crash"),
        Outcome::CompileError => ('C', "compile error"),
        Outcome::NoCompiler => ('?', "no compiler"),
        Outcome::NoSource => ('-', "no source"),
    }
}

fn style(trial: &Trial) -> Style {
    if trial.passed() { GOOD } else { BAD }
}
