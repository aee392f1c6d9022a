//! Builds the travel table, so that a process doesn't pay for it at start-up.
//!
//! Forget rows, and all colors but one: what is left is how many blocks of that color each column
//! has. In the real game these counts change in two ways. A move *shifts* at most one block of the
//! color to the next column, and a wave takes away counts that [`can_vanish`]. The table holds,
//! for all counts, the fewest shifts that lead to zero when such waves are free and may come at
//! any time. Every real solution is one such way, so it shifts the color at least that often.
//! The same goes for the cheapest way when shifts pay tolls.

use std::{
    array,
    cmp::Ordering::{Greater, Less},
    env, fs, io,
    path::Path,
};

const COLUMNS: usize = 5;
const FULL: u8 = 7;
const STATES: usize = 8_usize.pow(COLUMNS as u32);
/// More than any number of moves can shift or pay: no way leads to zero.
const NEVER: u8 = 127;

/// What it costs to cross each boundary rightward; leftward costs 4 less that. Any such tolls give
/// a true bound. These, in mirrored pairs, were picked one by one for pruning the most.
const TOLLS: [[u8; COLUMNS - 1]; 13] = [
    [3, 2, 2, 1],
    [3, 3, 0, 2],
    [2, 4, 1, 1],
    [4, 0, 3, 2],
    [2, 1, 4, 0],
    [2, 3, 2, 2],
    [2, 2, 1, 2],
    [2, 2, 2, 1],
    [3, 2, 2, 2],
    [3, 4, 0, 2],
    [2, 4, 0, 1],
    [2, 1, 2, 3],
    [1, 2, 3, 2],
];

type Counts = [u8; COLUMNS];

/// Counts as an index: an octal digit a column. Adding counts that fit adds their indices.
fn index(counts: Counts) -> usize {
    (counts.iter().rev()).fold(0, |index, &count| 8 * index + usize::from(count))
}

fn counts(index: usize) -> Counts {
    array::from_fn(|x| (index >> (3 * x)) as u8 & FULL)
}

/// `a + b`, unless a column overflows: unless there is a carry into some digit.
fn sum(a: usize, b: usize) -> Option<usize> {
    const DIGIT_STARTS: usize = 0o111_110;
    ((a ^ b ^ (a + b)) & DIGIT_STARTS == 0).then_some(a + b)
}

/// A necessary condition for blocks with these counts to vanish in one wave.
///
/// One or two blocks make no column run, so each is in a row run of its own, and that run has a
/// block in each of three adjacent columns.
fn can_vanish(counts: Counts) -> bool {
    fn rows_through(x: usize, rows: u8, counts: Counts) -> bool {
        rows == 0
            || (x.saturating_sub(2)..=x.min(COLUMNS - 3)).any(|start| {
                let run = start..start + 3;
                let rest = || array::from_fn(|i| counts[i] - u8::from(run.contains(&i)));
                !counts[run.clone()].contains(&0) && rows_through(x, rows - 1, rest())
            })
    }
    (0..COLUMNS).all(|x| counts[x] >= 3 || rows_through(x, counts[x], counts))
}

/// The counts that can vanish in one wave, less those that two smaller waves add up to.
fn waves() -> Vec<usize> {
    let mut waves = Vec::new();
    let mut composite = vec![false; STATES];
    for state in 1..STATES {
        if !composite[state] && can_vanish(counts(state)) {
            waves.push(state);
            composite[state] = true;
            for from in 1..STATES {
                if let Some(to) = sum(from, state).filter(|_| composite[from]) {
                    composite[to] = true;
                }
            }
        }
    }
    waves
}

/// The states one shift away, each with its number: `x` from column `x` to the right, and
/// `4 + x` to column `x` from the right.
fn shifts(state: usize) -> impl Iterator<Item = (usize, usize)> {
    let rightward = (0..COLUMNS - 1).map(|x| (x, x + 1));
    let leftward = rightward.clone().map(|(left, right)| (right, left));
    let numbered = rightward.chain(leftward).enumerate();
    numbered.filter_map(move |(number, (from, to))| {
        let mut counts = counts(state);
        counts[from] = counts[from].checked_sub(1)?;
        counts[to] += 1;
        (counts[to] <= FULL).then(|| (number, index(counts)))
    })
}

/// For each state, the cheapest way to zero, given the cost of each shift by its number.
///
/// A wave only takes blocks away, so states are settled by their number of blocks, and within one
/// number by relaxing shifts until nothing improves.
fn distances(steps: &[Steps], cost: impl Fn(usize) -> u8) -> Vec<u8> {
    let mut distances = vec![NEVER; STATES];
    distances[0] = 0;
    for level in steps.chunk_by(|a, b| a.blocks == b.blocks) {
        for steps in level {
            let best = steps.waves.iter().map(|&next| distances[next]).min();
            distances[steps.state] = best.unwrap_or(NEVER);
        }
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for steps in level {
                for &(shift, next) in &steps.shifts {
                    if distances[next] + cost(shift) < distances[steps.state] {
                        distances[steps.state] = distances[next] + cost(shift);
                        improved = true;
                    }
                }
            }
        }
    }
    distances
}

/// The ways on from one state.
struct Steps {
    state: usize,
    blocks: u8,
    waves: Vec<usize>,
    shifts: Vec<(usize, usize)>,
}

/// Every state but zero, fewest blocks first.
fn steps() -> Vec<Steps> {
    let waves = waves();
    let after = |state: usize, wave| {
        state
            .checked_sub(wave)
            .filter(|&rest| sum(rest, wave).is_some())
    };
    let steps = (1..STATES).map(|state| Steps {
        state,
        blocks: counts(state).iter().sum(),
        waves: waves
            .iter()
            .filter_map(|&wave| after(state, wave))
            .collect(),
        shifts: shifts(state).collect(),
    });
    let mut steps: Vec<_> = steps.collect();
    steps.sort_by_key(|steps| steps.blocks);
    steps
}

/// Writes 16 bytes a state: the cheapest way under each set of tolls, the fewest shifts, the shifts
/// that lower that number, and those that raise it.
fn main() -> io::Result<()> {
    let steps = steps();
    let travels = distances(&steps, |_| 1);
    let tolled = TOLLS.map(|tolls| {
        let costs = [tolls, tolls.map(|toll| 4 - toll)].concat();
        distances(&steps, |shift| costs[shift])
    });

    let mut table = Vec::new();
    for (state, travel) in travels.iter().enumerate() {
        let those = |order| {
            shifts(state)
                .filter(|&(_, next)| travels[next].cmp(travel) == order)
                .fold(0, |set, (shift, _)| set | 1 << shift)
        };
        table.extend(tolled.iter().map(|distances| distances[state]));
        table.extend([*travel, those(Less), those(Greater)]);
    }
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(Path::new(&folder).join("travel.bin"), table)
}
