//! What the statement's templates are told of a task.

use minijinja::{Value, context};

use super::{Edition, markup::escape_markdown, picture};
use crate::{
    contest::Io,
    export::{Task, group::Group, samples::Example},
};

pub(super) fn of(task: &Task, edition: Edition) -> Value {
    let samples = task.samples.iter().map(|sample| {
        context! { input => sample.input(), output => sample.output() }
    });
    let first = &task.samples[0];
    let tests_before = match edition {
        Edition::SamplesAreTests => task.samples.len(),
        _ => 0,
    };
    context! {
        seconds => task.seconds().to_string(),
        megabytes => task.megabytes(),
        file_io => task.io() == Io::File,
        max_steps => task.max_steps(),
        samples => samples.collect::<Value>(),
        tagged_samples => edition == Edition::TaggedSamples,
        solvable => !first.answer.moves().is_empty(),
        picture => picture::draw(first.puzzle.board(), first.answer.moves()),
        idle_swap => example(&task.idle_swap),
        no_solution => example(&task.no_solution),
        pass_fail => edition == Edition::PassFail,
        has_bundles => task.has_bundles(),
        groups => task.groups().map(|group| row(group, tests_before)).collect::<Value>(),
        author => task.author.as_deref().map(escape_markdown),
        license => task.license.as_deref().map(escape_markdown),
    }
}

/// Its picture shows the answer or, if that is `-1`, the move that clears the board too early.
fn example(example: &Example) -> Value {
    let answer = example.answer.moves();
    let shown = match answer {
        [] => &[example.clearing_move],
        moves => moves,
    };
    context! {
        input => example.puzzle.to_string(),
        moves => answer.iter().map(ToString::to_string).collect::<Value>(),
        clearing_move => example.clearing_move.to_string(),
        picture => picture::draw(example.puzzle.board(), shown),
    }
}

/// A row of the scoring table, with `tests_before` added to the tests' numbers.
fn row(group: Group<'_>, tests_before: usize) -> Value {
    let numbers = |part: Group| match [part.first(), part.last()].map(|it| it + tests_before) {
        [first, last] if first == last => first.to_string(),
        [first, last] => format!("{first}–{last}"),
    };
    let shares = group.even_parts().into_iter().map(|part| {
        let count = part.tests.len();
        context! { tests => numbers(part), count, each => part.points / count as u32 }
    });
    context! {
        tests => numbers(group),
        max_steps => group.max_steps(),
        bottom_row => group.is_bottom_row(),
        points => group.points,
        bundled => group.bundled,
        shares => shares.collect::<Value>(),
    }
}
