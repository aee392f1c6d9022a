//! Choosing tests, and the flaws that they are chosen to catch.

use std::num::NonZeroUsize;

use mayan_datasets::contest::{Contest, ContestError, Plan, Preset, Setter, probes};
use mayan_engine::{Answer, Puzzle};
use mayan_generator::Seed;
use mayan_solver::{
    Control, Pool, Solver, Stopped,
    flaws::{Model, Observation, Output, Variant, diagnose},
};

fn setter(plan: &str) -> Setter {
    Setter::new(Seed::new("a"), plan.parse::<Plan>().unwrap())
}

fn puzzles(contest: &Contest) -> Vec<Puzzle> {
    contest.tests().iter().map(|(puzzle, _)| *puzzle).collect()
}

fn fails(model: &Model, (puzzle, answer): &(Puzzle, Answer)) -> bool {
    model.run(puzzle).unwrap() != Output::Answer(answer.clone())
}

#[test]
fn the_default_contest_keeps_its_promises() {
    let setter = Setter::new(Seed::new("a"), Preset::Strict.plan());
    let contest = setter.build().unwrap();
    let (tests, puzzles) = (contest.tests(), puzzles(&contest));
    let mut solver = Solver::new();
    assert_eq!(contest.origin().check(&puzzles, &mut solver).unwrap(), []);

    let steps: Vec<_> = puzzles.iter().map(Puzzle::steps).collect();
    assert_eq!(steps, [1, 2, 2, 2, 3, 3, 4, 5, 5, 5]);
    let count =
        |is: &dyn Fn(&(Puzzle, Answer)) -> bool| tests.iter().filter(|test| is(test)).count();
    assert_eq!(count(&|(puzzle, _)| puzzle.board().is_bottom_row()), 3);
    assert_eq!(count(&|(_, answer)| *answer == Answer::Impossible), 2);
    assert_eq!(
        (puzzles[6].board().blocks(), puzzles[6].board().colors()),
        (35, 10)
    );
    assert!(!puzzles.contains(&contest.samples()[0].0));
    let costs = puzzles
        .iter()
        .map(|puzzle| solver.search_cost(puzzle).unwrap());
    let costs: Vec<_> = costs.map(|cost| cost.to_u64().unwrap()).collect();
    assert!(costs.iter().all(|&cost| cost <= 2_500_000), "{costs:?}");
    assert!(costs[8..].iter().all(|&cost| cost > 1_500_000), "{costs:?}");

    // Each catch that a test was chosen for is confirmed by running the model.
    assert_eq!(count(&|test| fails(&Model::default(), test)), 0);
    let mut catchers: Vec<Vec<_>> = Vec::new();
    for variant in Variant::ALL {
        let exposing = (tests.iter())
            .filter(|(puzzle, answer)| variant.is_exposed(&mut solver, puzzle, answer).unwrap());
        let exposing: Vec<_> = exposing.collect();
        let needed = 1 + usize::from(variant.flaw().is_common());
        assert!(exposing.len() >= needed, "{variant}");
        assert!(
            exposing[..needed]
                .iter()
                .all(|test| fails(&variant.model(), test)),
            "{variant}"
        );
        for (other, others) in Variant::ALL.iter().zip(&catchers) {
            let mut either = [&exposing[..], others].concat();
            either.sort_by_key(|(puzzle, _)| puzzle.steps());
            let is_caught = |model| either.iter().any(|test| fails(&model, test));
            assert!(
                Model::new(&[variant, other]).is_none_or(is_caught),
                "{other} masks {variant}"
            );
        }
        catchers.push(exposing);
    }
}

#[test]
fn the_seed_matters_and_the_threads_do_not() {
    let plan =
        "[[group]]\ncount = 2\nscore = 9\nsteps = '1-2'\nblocks = '9-15'\nsearch_cost = '3-'";
    let on = |threads| {
        let pool = Pool::new().with_threads(NonZeroUsize::new(threads).unwrap());
        setter(plan).with_pool(pool).build().unwrap()
    };
    let contest = on(1);
    assert_eq!(contest, on(5));
    let other = Setter::new(Seed::new("b"), plan.parse().unwrap()).build();
    assert_ne!(contest.tests(), other.unwrap().tests());

    let mut swapped = puzzles(&contest);
    swapped[0] = swapped[1];
    let problems = contest
        .origin()
        .check(&swapped, &mut Solver::new())
        .unwrap();
    assert_eq!(
        problems,
        [(Some(1), "it is the same puzzle as test 1".to_owned())]
    );
}

#[test]
fn included_tests_come_last_and_are_scored() {
    let plan = "[[group]]\nscore = 10\nscoring = 'bundled'\nsteps = 1\nblocks = 12";
    let first = setter(plan).build().unwrap().tests()[0].0;
    let contest = setter(plan).with_included([first]).build().unwrap();
    let tests = puzzles(&contest);
    assert_eq!(tests[1], first);
    assert_ne!(tests[0].canonical(), first.canonical());
    assert_eq!(
        contest.origin().rebuild(&tests, &Pool::new()).unwrap(),
        contest
    );
    let subtask = &contest.origin().subtasks()[0];
    assert_eq!(
        (subtask.earned(|_| true), subtask.earned(|test| test == 0)),
        (10, 0)
    );

    let apart = setter(&format!("included_score = 5\n{plan}")).with_included([first]);
    let subtasks = apart.build().unwrap().origin().subtasks();
    assert_eq!((subtasks[1].tests(), subtasks[1].score()), (1..2, 5));

    let bottom_row = setter("[[group]]\ncount = 2\nscore = 2\nsteps = 1\nbottom_row = true");
    let contest = bottom_row.build().unwrap();
    assert_eq!(
        bottom_row.with_included(puzzles(&contest)).build().unwrap(),
        contest
    );

    let twice = setter(plan).with_included([first, first]).build();
    assert!(matches!(twice, Err(ContestError::Duplicate(1, 2))));
}

#[test]
fn a_contest_can_be_cancelled() {
    let control = Control::new();
    control.cancel();
    let setter = setter(Preset::Strict.text()).with_pool(Pool::new().with_control(control));
    assert!(matches!(
        setter.build(),
        Err(ContestError::Stopped(Stopped::Cancelled))
    ));
}

#[test]
fn each_variant_is_diagnosed_from_its_outputs() {
    let mut batch = probes::batch(&Seed::new("a"), 0, &Pool::new()).unwrap();
    batch.retain(|(puzzle, _)| {
        puzzle.steps() <= 3 && puzzle.steps() * puzzle.board().blocks() <= 80
    });

    let mut solver = Solver::new();
    for variant in Variant::ALL {
        let mut seen = Vec::new();
        for (puzzle, answer) in &batch {
            let output = variant.model().run(puzzle).unwrap();
            let wrong = output != Output::Answer(answer.clone());
            let caught = variant.is_caught(&mut solver, puzzle, answer).unwrap();
            assert_eq!(caught, Some(wrong), "{variant}:\n{puzzle}");
            seen.push(Observation::new(*puzzle, answer, output));
        }
        let flaws: Vec<Vec<_>> = (diagnose(&seen).iter())
            .map(|explanation| explanation.iter().map(|way| way.flaw()).collect())
            .collect();
        assert_eq!(flaws, [[variant.flaw()]], "{variant}");
    }
}
