//! Joining shards.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
    fs::File,
    io::{self, BufReader, BufWriter, Seek},
};

use mayan_generator::{Checkpoint, Shard};

use super::ShardReader;
use crate::{
    io::Shown,
    manifest::{Job, Layout, Manifest, Origin},
    set::{Destination, Record, Run, Set, SetError, SetWriter},
};

/// Joins all the shards of a job, in any order, into the very set that one run makes.
///
/// Their puzzles are checked against their hashes and copied, not solved again. Only those that
/// replace duplicates are generated.
///
/// # Errors
///
/// If a shard is missing, repeated, damaged or of another job, if the set can't be written, if the
/// generator gives up, or if the run is stopped.
pub fn merge(
    shards: &[Set],
    destination: &Destination,
    run: &mut Run,
) -> Result<Manifest, SetError> {
    let (job, layout) = common_job(shards).map_err(SetError::Request)?;
    let mut writer = SetWriter::create(destination, job.format(), layout.clone(), job.count())?;
    let failed = SetError::writing(destination.path());
    for shard in shards {
        run.pool.control().check()?;
        shard.check_bytes()?;
    }

    // Duplicates make some n lag behind others, so each waits for its turn in a file of its own.
    let mut spools = BTreeMap::new();
    for steps in job.recipe().steps().range() {
        let file = tempfile::tempfile_in(writer.place.stage.scratch()).map_err(&failed)?;
        spools.insert(steps, BufWriter::new(file));
    }
    let mut held = Checkpoint::new();
    let mut done = 0;
    interleave(shards, &job, |candidate, record| {
        run.pool.control().check()?;
        done += 1;
        run.progress(done, job.count());
        match spools.get_mut(&record.puzzle.steps()) {
            Some(spool) if held.add(&record.puzzle, candidate) => {
                serde_json::to_writer(spool, &record).map_err(|error| failed(error.into()))
            }
            _ => Ok(()),
        }
    })?;

    let spools: io::Result<Vec<_>> = spools.into_values().map(read_back).collect();
    let mut spools = spools.map_err(&failed)?;
    let mut shortfall = job
        .generator(layout, run)
        .shortfall(job.count(), held)
        .impatient();
    for (done, turn) in (1..=job.count()).zip((0..spools.len()).cycle()) {
        run.pool.control().check()?;
        let next = match spools[turn].next() {
            Some(held) => Some(held.map_err(&failed)?),
            None => shortfall.next().transpose()?.map(|made| job.record(&made)),
        };
        next.map_or(Ok(()), |next| writer.assembly.push(&next))?;
        run.progress(done, job.count());
    }
    drop(spools);
    writer.finish(Origin::Generated(job))
}

/// The first of `shards`, and the first that is from another recipe, seed, layout or division.
pub fn mismatched_shards(shards: &[Set]) -> Option<[&Set; 2]> {
    let whole = |set: &Set| {
        let (job, shard) = part_of(set).ok()?;
        Some((job, shard.parts(), set.manifest().layout().clone()))
    };
    let (first, expected) = (shards.first()?, whole(shards.first()?)?);
    let differs = |set: &&Set| whole(set).is_some_and(|found| found != expected);
    Some([first, shards.iter().find(differs)?])
}

/// The job of which `shards` are each part exactly once.
fn common_job(shards: &[Set]) -> Result<(Job, &Layout), String> {
    const MOST_NAMED: usize = 20;
    if let Some(pair) = mismatched_shards(shards) {
        let [a, b] = pair.map(|set| set.path().shown());
        return Err(format!(
            "{a} and {b} are shards from different recipes or seeds"
        ));
    }
    let first = shards.first().ok_or("there are no shards to merge")?;
    let (job, parts) = part_of(first).map(|(job, shard)| (job, shard.parts()))?;
    let mut found = BTreeMap::new();
    for set in shards {
        let (shard, path) = (part_of(set)?.1, set.path());
        if let Some(earlier) = found.insert(shard.part(), path.shown()) {
            let path = path.shown();
            return Err(format!("shard {shard} is repeated: {earlier} and {path}"));
        }
    }
    let missing = (1..=parts).filter(|part| !found.contains_key(part));
    let named = missing.map(|part| format!("{part}/{parts}"));
    let named = named.take(MOST_NAMED).collect::<Vec<_>>().join(", ");
    match parts as usize - found.len() {
        0 => Ok((job, first.manifest().layout())),
        1 => Err(format!("shard {named} is missing")),
        count @ ..=MOST_NAMED => Err(format!("{count} shards are missing: {named}")),
        count => Err(format!("{count} shards are missing: {named}, ...")),
    }
}

fn part_of(set: &Set) -> Result<(Job, Shard), String> {
    let job = set.manifest().job();
    job.and_then(|job| Some((job.clone().with_shard(None), job.shard()?)))
        .ok_or_else(|| format!("{} is a whole set, and not a shard", set.path().shown()))
}

/// Gives `take` the puzzles of all `shards`, by candidate index and then by n.
fn interleave(
    shards: &[Set],
    job: &Job,
    mut take: impl FnMut(u64, Record) -> Result<(), SetError>,
) -> Result<(), SetError> {
    let readers = shards.iter().map(|set| ShardReader::new(set, job));
    let mut readers: Vec<_> = readers.collect();
    let advance = |reader: &mut ShardReader, index: usize| match reader.advance() {
        Ok(place) => Ok(place.map(|place| Reverse((place, index)))),
        Err(problem) => Err(shards[index].damaged(problem)),
    };
    let mut heap = BinaryHeap::new();
    for (index, reader) in readers.iter_mut().enumerate() {
        heap.extend(advance(reader, index)?);
    }
    while let Some(Reverse((_, index))) = heap.pop() {
        if let Some((candidate, record)) = readers[index].current.take() {
            take(candidate, record)?;
        }
        heap.extend(advance(&mut readers[index], index)?);
    }
    Ok(())
}

fn read_back(spool: BufWriter<File>) -> io::Result<impl Iterator<Item = io::Result<Record>>> {
    let mut file = spool.into_inner()?;
    file.rewind()?;
    let records = serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter();
    Ok(records.map(|record| Ok(record?)))
}
