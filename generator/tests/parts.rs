//! A run made in parts, or with a break, is the run made whole.

use mayan_generator::{Checkpoint, Generated, Generator, Puzzles, Recipe, Seed, Shard};

const COUNT: u64 = 121;

/// Small boards, so that duplicates are common, and more so for some n than for others.
fn generator() -> Generator {
    let recipe = Recipe::builder().steps(1..=3).blocks(3..=6);
    Generator::new(Seed::new("parts"), recipe.build().unwrap())
}

fn all(puzzles: Puzzles) -> Vec<Generated> {
    puzzles.map(Result::unwrap).collect()
}

fn checkpoint(done: &[Generated]) -> Checkpoint {
    let mut checkpoint = Checkpoint::new();
    for made in done {
        assert!(checkpoint.add(made.puzzle(), made.candidate()));
    }
    checkpoint
}

#[test]
fn a_run_resumes_from_any_point() {
    for shard in [None, Shard::new(2, 3)] {
        let whole = all(generator().resume(COUNT, shard, Checkpoint::new()));
        for cut in (0..whole.len()).step_by(7).chain([whole.len()]) {
            let rest = generator().resume(COUNT, shard, checkpoint(&whole[..cut]));
            assert_eq!(all(rest), whole[cut..]);
        }
    }
}

#[test]
fn shards_and_their_shortfall_are_the_whole_run() {
    let whole = all(generator().puzzles(COUNT));
    for parts in [1, 2, 3, 7, 200] {
        let shards = (1..=parts).map(|part| Shard::new(part, parts).unwrap());
        let mut held: Vec<_> = shards
            .flat_map(|s| all(generator().shard(COUNT, s)))
            .collect();
        held.sort_by_key(Generated::candidate);
        let mut checkpoint = Checkpoint::new();
        held.retain(|made| checkpoint.add(made.puzzle(), made.candidate()));

        let lacking = whole.iter().filter(|made| !held.contains(made));
        let shortfall = all(generator().shortfall(COUNT, checkpoint));
        assert!(!shortfall.is_empty());
        assert!(shortfall.iter().eq(lacking));
        assert_eq!(held.len() + shortfall.len(), whole.len());
    }
}

#[test]
fn each_shard_gets_its_share_of_every_n() {
    let recipe = Recipe::builder()
        .steps(3..=5)
        .blocks(15..=20)
        .build()
        .unwrap();
    let generator = Generator::new(Seed::new("even"), recipe);
    for part in 1..=3 {
        let made = all(generator.shard(36, Shard::new(part, 3).unwrap()));
        let with = |steps| made.iter().filter(|m| m.puzzle().steps() == steps).count();
        assert_eq!([3, 4, 5].map(with), [4, 4, 4]);
    }
}

#[test]
fn a_shard_is_counted_from_one() {
    assert_eq!("2/4".parse().ok(), Shard::new(2, 4));
    for text in ["0/4", "5/4", "1/0", "1", "-1/2", "1/2/3"] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
}
