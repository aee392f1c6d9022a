//! Builds the travel table, so that a process doesn't pay for it at start-up.
//!
//! Forget rows, and all colors but one: what is left is how many blocks of that color each column
//! has. In the real game these counts change in two ways. A move *shifts* at most one block of the
//! color to the next column, and a wave takes away counts that [`can_vanish`]. The table holds,
//! for all counts, the fewest shifts that lead to zero when such waves are free and may come at
//! any time. Every real solution is one such way, so it shifts the color at least that often.

use std::{
    array,
    cmp::Ordering::{Greater, Less},
    collections::VecDeque,
    env, fs, io,
    path::Path,
};

const COLUMNS: usize = 5;
const FULL: u8 = 7;
const STATES: usize = 8_usize.pow(COLUMNS as u32);
/// More than any number of moves: no way leads to zero.
const NEVER: u8 = 63;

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

/// A 0-1 breadth-first search, backward from zero.
fn distances() -> Vec<u8> {
    let waves = waves();
    let mut distances = vec![NEVER; STATES];
    distances[0] = 0;
    let mut queue = VecDeque::from([0]);
    while let Some(state) = queue.pop_front() {
        let distance = distances[state];
        for earlier in waves.iter().filter_map(|&wave| sum(state, wave)) {
            if distances[earlier] > distance {
                distances[earlier] = distance;
                queue.push_front(earlier);
            }
        }
        for (_, earlier) in shifts(state) {
            if distances[earlier] > distance + 1 {
                distances[earlier] = distance + 1;
                queue.push_back(earlier);
            }
        }
    }
    distances
}

/// Writes four bytes a state: its distance, the shifts that lower it, those that raise it, and 0.
fn main() -> io::Result<()> {
    let distances = distances();
    let entry = |state: usize| {
        let those = |order| {
            shifts(state)
                .filter(|&(_, next)| distances[next].cmp(&distances[state]) == order)
                .fold(0, |set, (number, _)| set | 1 << number)
        };
        [distances[state], those(Less), those(Greater), 0]
    };
    let table: Vec<u8> = (0..STATES).flat_map(entry).collect();
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(Path::new(&folder).join("travel.bin"), table)
}
