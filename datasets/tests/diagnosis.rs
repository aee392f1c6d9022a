//! Naming the flaws of a program from its outputs.

use mayan_datasets::contest::probes;
use mayan_engine::{Answer, Puzzle};
use mayan_generator::Seed;
use mayan_solver::{
    Pool, Solver,
    flaws::{Diagnosis, Flaw, Model, Observation, Output, Variant},
};

type Test = (Puzzle, Answer);

fn small_probes() -> Vec<Test> {
    let mut batch = probes::batch(&Seed::new("a"), 0, &Pool::new()).unwrap();
    batch.retain(|(puzzle, _)| {
        puzzle.steps() <= 3 && puzzle.steps() * puzzle.board().blocks() <= 80
    });
    batch
}

fn model(names: &[&str]) -> Model {
    let is_named = |variant: &&Variant| names.contains(&variant.to_string().as_str());
    let variants: Vec<_> = Variant::ALL.iter().filter(is_named).collect();
    assert_eq!(variants.len(), names.len());
    Model::new(&variants).unwrap()
}

fn observe(tests: &[Test], program: impl Fn(&Puzzle) -> Output) -> Vec<Observation> {
    let run = |(puzzle, answer): &Test| Observation::new(*puzzle, answer, program(puzzle));
    tests.iter().map(run).collect()
}

fn flaws(diagnosis: &Diagnosis) -> Vec<Vec<Flaw>> {
    let sets = diagnosis.explanations().iter();
    sets.map(|set| set.iter().map(|it| it.flaw()).collect())
        .collect()
}

#[test]
fn each_variant_is_diagnosed_from_its_outputs() {
    let (tests, mut solver) = (small_probes(), Solver::new());
    for variant in Variant::ALL {
        let mut seen = Vec::new();
        for (puzzle, answer) in &tests {
            let output = variant.model().run(puzzle).unwrap();
            let wrong = output != Output::Answer(answer.clone());
            let caught = variant.is_caught(&mut solver, puzzle, answer).unwrap();
            assert_eq!(caught, Some(wrong), "{variant}:\n{puzzle}");
            seen.push(Observation::new(*puzzle, answer, output));
        }
        let diagnosis = Diagnosis::new(&seen);
        assert_eq!(flaws(&diagnosis), [[variant.flaw()]], "{variant}");
        assert_eq!(diagnosis.unexplained(), 0, "{variant}");
    }
}

#[test]
fn an_unknown_mistake_hides_no_known_one() {
    let known = model(&["no-idle-swap/always", "pair-order/left-drop"]);
    let overflows = |puzzle: &Puzzle| puzzle.board().blocks().is_multiple_of(5);
    let tests = small_probes();
    let seen = observe(&tests, |puzzle| match known.run(puzzle).unwrap() {
        _ if overflows(puzzle) => Output::Answer(Answer::Impossible),
        output => output,
    });
    let diagnosis = Diagnosis::new(&seen);
    let mut named = flaws(&diagnosis).concat();
    named.sort();
    assert_eq!(named, [Flaw::NoIdleSwap, Flaw::PairOrder]);
    assert!(diagnosis.unexplained() > 0);

    // The smallest probe has three blocks and a move to spare.
    let cause = diagnosis.cause_of(&seen[0]).unwrap();
    assert_eq!(
        cause.iter().map(|it| it.flaw()).collect::<Vec<_>>(),
        [Flaw::NoIdleSwap]
    );
    let is_lost = |(puzzle, answer): &Test| {
        overflows(puzzle)
            && known.run(puzzle) == Some(Output::Answer(answer.clone()))
            && *answer != Answer::Impossible
    };
    assert_eq!(
        diagnosis.cause_of(&seen[tests.iter().position(is_lost).unwrap()]),
        None
    );
}

#[test]
fn a_program_that_always_prints_the_same_has_no_known_flaw() {
    let tests = small_probes();
    for output in [Output::Nothing, Output::Answer(Answer::Impossible)] {
        for count in [1, 2, 10, tests.len()] {
            let diagnosis = Diagnosis::new(&observe(&tests[..count], |_| output.clone()));
            assert_eq!(flaws(&diagnosis), [[]; 0], "{output:?} on {count}");
        }
    }
}

#[test]
fn a_few_lost_solutions_name_no_rare_flaw() {
    let flawed = model(&["local-recheck/cells"]);
    let gives_up = |(puzzle, answer): &Test| {
        *answer != Answer::Impossible
            && flawed.run(puzzle) == Some(Output::Answer(Answer::Impossible))
    };
    let passes =
        |(puzzle, answer): &Test| flawed.run(puzzle) == Some(Output::Answer(answer.clone()));
    let all = small_probes();
    let ten = all
        .iter()
        .filter(|it| gives_up(it))
        .take(3)
        .chain(all.iter().filter(|it| passes(it)).take(7));
    let diagnosis = Diagnosis::new(&observe(&ten.cloned().collect::<Vec<_>>(), |it| {
        flawed.run(it).unwrap()
    }));
    assert_eq!(
        (diagnosis.explanations(), diagnosis.unexplained()),
        (&[][..], 3)
    );
}
