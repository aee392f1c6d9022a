//! Choosing tests, and the flaws that they are chosen to catch.

use std::{collections::HashSet, num::NonZeroUsize};

use mayan_datasets::contest::{Contest, ContestError, Plan, Preset, Setter};
use mayan_engine::{Answer, Color, Puzzle};
use mayan_generator::{Algorithm, Seed};
use mayan_solver::{
    Control, Kind, Pool, Solver, Stopped,
    flaws::{Flaw, Model, Output, Variant},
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

/// The default contest of `algorithm`, held to its plan, and the `search_cost` of each test.
fn default_contest(algorithm: Algorithm) -> (Contest, Vec<u64>) {
    let setter = Setter::new(Seed::new("a"), Preset::Strict.plan_for(algorithm));
    let contest = setter.with_algorithm(algorithm).build().unwrap();
    let (puzzles, mut solver) = (puzzles(&contest), Solver::new());
    assert_eq!(contest.origin().check(&puzzles, &mut solver).unwrap(), []);
    assert!(puzzles[..2].iter().all(|it| it.board().is_bottom_row()));
    assert!(!puzzles.contains(&contest.samples()[0].0));
    assert!(!(contest.tests().iter()).any(|test| fails(&Model::default(), test)));
    let cost = |puzzle| solver.search_cost(puzzle).unwrap().to_u64().unwrap();
    let costs = puzzles.iter().map(cost).collect();
    (contest, costs)
}

/// Confirms each catch that the tests were chosen for by running the model, alone and together with
/// each variant of the flaws that `may_mask` it.
fn assert_catches(contest: &Contest, may_mask: impl Fn(Flaw) -> bool) {
    let mut solver = Solver::new();
    let mut catchers: Vec<(&Variant, Vec<_>)> = Vec::new();
    for variant in (Variant::ALL.iter()).filter(|it| contest.origin().aims_at(it.flaw())) {
        let exposing = (contest.tests().iter())
            .filter(|(puzzle, answer)| variant.is_exposed(&mut solver, puzzle, answer).unwrap());
        let exposing: Vec<_> = exposing.collect();
        let needed = 1 + usize::from(variant.flaw().is_common());
        assert!(exposing.len() >= needed, "{variant}");
        let model = variant.model();
        assert!(
            exposing[..needed].iter().all(|test| fails(&model, test)),
            "{variant}"
        );
        for (other, others) in catchers.iter().filter(|(other, _)| may_mask(other.flaw())) {
            let mut either = [&exposing[..], others].concat();
            either.sort_by_key(|(puzzle, _)| puzzle.steps());
            let is_caught = |model| either.iter().any(|test| fails(&model, test));
            assert!(
                Model::new(&[variant, other]).is_none_or(is_caught),
                "{other} masks {variant}"
            );
        }
        catchers.push((variant, exposing));
    }
    assert!(catchers.len() >= 54);
}

#[test]
fn the_default_contest_of_algorithm_1_keeps_its_promises() {
    let (contest, costs) = default_contest(Algorithm::V1);
    let puzzles = puzzles(&contest);
    let steps: Vec<_> = puzzles.iter().map(Puzzle::steps).collect();
    assert_eq!(steps, [1, 2, 2, 2, 3, 3, 4, 5, 5, 5]);
    assert!(puzzles[2].board().is_bottom_row());
    let unsolvable = contest
        .tests()
        .iter()
        .filter(|it| it.1 == Answer::Impossible);
    assert_eq!(unsolvable.count(), 2);
    assert_eq!(
        (puzzles[6].board().blocks(), puzzles[6].board().colors()),
        (35, 10)
    );
    assert!(costs.iter().all(|&cost| cost <= 2_500_000), "{costs:?}");
    assert!(costs[8..].iter().all(|&cost| cost > 1_500_000), "{costs:?}");
    assert_catches(&contest, |_| true);
}

#[test]
fn the_default_contest_of_algorithm_2_keeps_its_promises() {
    let (contest, costs) = default_contest(Algorithm::V2);
    assert!(costs.iter().all(|&cost| cost <= 1_500_000), "{costs:?}");
    assert!(costs[8..].iter().all(|&cost| cost > 1_000_000), "{costs:?}");
    assert!(contest.origin().aims_at(Flaw::LeftDropsLate));
    assert_catches(&contest, Flaw::is_common);
    assert!(puzzles(&contest).iter().any(skips_a_color));
    assert_eq!(puzzles(&contest)[9].board().colors(), 10);

    // A count of the colors rules out one test with the answer -1, and only a search the other.
    let is_dead_end = |(puzzle, _): &(Puzzle, Answer)| {
        Color::all().any(|color| matches!(puzzle.board().cells_of(color).len(), 1 | 2))
    };
    let unsolvable = (contest.tests().iter()).filter(|it| it.1 == Answer::Impossible);
    let mut dead_ends: Vec<_> = unsolvable.map(is_dead_end).collect();
    dead_ends.sort_unstable();
    assert_eq!(dead_ends, [false, true]);

    let moves = contest
        .tests()
        .iter()
        .flat_map(|(_, answer)| answer.moves());
    let (columns, rows): (HashSet<_>, HashSet<_>) = moves
        .map(|mv| mv.cell().into())
        .unzip::<usize, usize, _, _>();
    assert_eq!((columns.len(), rows.len()), (5, 7));
}

#[test]
fn an_option_of_algorithm_2_implies_it() {
    let plan =
        "[[group]]\ncount = 5\nscore = 5\nsteps = 2\nheight = 3\nkind = 'tight=3,unsolvable=2'";
    let contest = setter(plan).build().unwrap();
    assert_eq!(contest.origin().algorithm(), Algorithm::V2);
    let (puzzles, mut solver) = (puzzles(&contest), Solver::new());
    assert_eq!(contest.origin().check(&puzzles, &mut solver).unwrap(), []);
    let tight = puzzles
        .iter()
        .filter(|it| solver.kind(it) == Ok(Kind::Tight));
    assert_eq!(tight.count(), 3);

    let error = setter(plan)
        .with_algorithm(Algorithm::V1)
        .build()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "group 1: algorithm 1 takes no height; algorithm 2 does"
    );
}

/// Whether the colors of `puzzle` are other than 1 to k.
fn skips_a_color(puzzle: &Puzzle) -> bool {
    let mut lowest = Color::all().take(puzzle.board().colors());
    lowest.any(|color| puzzle.board().cells_of(color).is_empty())
}

#[test]
fn only_a_group_that_asks_for_it_skips_a_color() {
    let group = "[[group]]\ncount = 2\nscore = 2\nsteps = '1-2'\nkind = 'tight=1,unsolvable=1'\n";
    let plan = format!("{group}{group}skips_color = true");
    let contest = setter(&plan).build().unwrap();
    let (mut puzzles, mut solver) = (puzzles(&contest), Solver::new());
    let skipping: Vec<_> = puzzles.iter().map(skips_a_color).collect();
    assert_eq!(skipping, [false, false, true, true]);
    assert_eq!(contest.origin().check(&puzzles, &mut solver).unwrap(), []);

    puzzles.swap(0, 2);
    let problems = contest.origin().check(&puzzles, &mut solver).unwrap();
    assert!(
        matches!(&problems[..], [(Some(2), reason)] if reason.contains("needs color 10")),
        "{problems:?}"
    );
}

#[test]
fn skips_color_implies_algorithm_2() {
    let setter = setter("[[group]]\nscore = 1\nsteps = 1\nbottom_row = true\nskips_color = true");
    assert_eq!(setter.build().unwrap().origin().algorithm(), Algorithm::V2);
    let error = setter.with_algorithm(Algorithm::V1).build().unwrap_err();
    assert_eq!(
        error.to_string(),
        "group 1: algorithm 1 takes no skips_color; algorithm 2 does"
    );
}

#[test]
fn only_a_loose_group_that_asks_for_it_has_the_answer_minus_one() {
    let group = "[[group]]\ncount = 2\nscore = 2\nsteps = '2-3'\nkind = 'loose'\n";
    let setter = setter(&format!("{group}{group}minus_one = true"));
    let contest = setter.build().unwrap();
    let impossible = contest.tests().iter().map(|it| it.1 == Answer::Impossible);
    assert_eq!(impossible.collect::<Vec<_>>(), [false, false, true, true]);
    let (mut puzzles, mut solver) = (puzzles(&contest), Solver::new());
    assert!(puzzles.iter().all(|it| solver.kind(it) == Ok(Kind::Loose)));
    assert_eq!(contest.origin().check(&puzzles, &mut solver).unwrap(), []);

    puzzles.swap(0, 2);
    let problems = contest.origin().check(&puzzles, &mut solver).unwrap();
    assert!(
        matches!(&problems[..], [(Some(2), reason)] if reason.contains("the answer -1")),
        "{problems:?}"
    );

    let error = setter.with_algorithm(Algorithm::V1).build().unwrap_err();
    assert_eq!(
        error.to_string(),
        "group 2: algorithm 1 takes no minus_one; algorithm 2 does"
    );
}

#[test]
fn a_search_cost_out_of_reach_is_given_up_on() {
    let plan = "[[group]]\nscore = 1\nsteps = 5\nblocks = 20\nsearch_cost = '0-4'";
    for algorithm in [Algorithm::V1, Algorithm::V2] {
        let error = setter(plan).with_algorithm(algorithm).build().unwrap_err();
        assert!(
            error.to_string().contains("widen its search_cost"),
            "{error}"
        );
    }
}

#[test]
fn the_seed_matters_and_the_threads_do_not() {
    let plan =
        "[[group]]\ncount = 2\nscore = 9\nsteps = '3-4'\nblocks = '9-15'\nsearch_cost = '30-'";
    for algorithm in [Algorithm::V1, Algorithm::V2] {
        let build = |seed, threads| {
            let pool = Pool::new().with_threads(NonZeroUsize::new(threads).unwrap());
            let setter = Setter::new(Seed::new(seed), plan.parse().unwrap());
            setter
                .with_algorithm(algorithm)
                .with_pool(pool)
                .build()
                .unwrap()
        };
        let contest = build("a", 1);
        assert_eq!(contest, build("a", 5));
        assert_ne!(contest.tests(), build("b", 2).tests());
    }
}

#[test]
fn a_repeated_test_breaks_the_plan() {
    let contest = setter("[[group]]\ncount = 2\nscore = 9\nsteps = 1")
        .build()
        .unwrap();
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
