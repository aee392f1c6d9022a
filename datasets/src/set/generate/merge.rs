//! Joining shards.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write},
    path::Path,
};

use mayan_generator::{Checkpoint, Shard};

use super::ShardReader;
use crate::{
    manifest::{Job, Layout, Manifest, Origin},
    set::{Destination, Run, Set, SetError, record::Record, writer::SetWriter},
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
        spools.insert(
            steps,
            Spool::new(writer.place.stage.scratch()).map_err(&failed)?,
        );
    }
    let mut held = Checkpoint::new();
    let mut done = 0;
    interleave(shards, &job, |candidate, record| {
        run.pool.control().check()?;
        done += 1;
        run.progress(done, job.count());
        match spools.get_mut(&record.puzzle.steps()) {
            Some(spool) if held.add(&record.puzzle, candidate) => {
                spool.push(&record).map_err(&failed)
            }
            _ => Ok(()),
        }
    })?;

    let spools = spools.into_values().map(Spool::rewind);
    let mut spools = spools.collect::<io::Result<Vec<_>>>().map_err(&failed)?;
    let mut shortfall = job.generator(layout, run).shortfall(job.count(), held);
    for (done, turn) in (1..=job.count()).zip((0..spools.len()).cycle()) {
        run.pool.control().check()?;
        let next = match Spool::pop(&mut spools[turn]).map_err(&failed)? {
            Some(held) => Some(held),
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
        let [a, b] = pair.map(|set| set.path().display());
        return Err(format!(
            "{a} and {b} are shards from different recipes or seeds"
        ));
    }
    let first = shards.first().ok_or("there are no shards to merge")?;
    let (job, parts) = part_of(first).map(|(job, shard)| (job, shard.parts()))?;
    let mut found = BTreeMap::new();
    for set in shards {
        let (shard, path) = (part_of(set)?.1, set.path());
        if let Some(earlier) = found.insert(shard.part(), path.display()) {
            let path = path.display();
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
        .ok_or_else(|| format!("{} is a whole set, and not a shard", set.path().display()))
}

/// Gives `take` the puzzles of all `shards`, by candidate index and then by n.
fn interleave(
    shards: &[Set],
    job: &Job,
    mut take: impl FnMut(u64, Record) -> Result<(), SetError>,
) -> Result<(), SetError> {
    let mut readers: Vec<_> = shards
        .iter()
        .map(|set| ShardReader::new(set, job))
        .collect();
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

/// Records in a nameless file: for each a line with its puzzle, id and length, and then its text.
struct Spool(BufWriter<File>);

impl Spool {
    fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self(BufWriter::new(tempfile::tempfile_in(folder)?)))
    }

    fn push(&mut self, Record { puzzle, id, text }: &Record) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, &(puzzle, id, text.len()))?;
        self.0.write_all(b"\n")?;
        self.0.write_all(text)
    }

    fn rewind(self) -> io::Result<BufReader<File>> {
        let mut file = self.0.into_inner()?;
        file.rewind()?;
        Ok(BufReader::new(file))
    }

    fn pop(file: &mut BufReader<File>) -> io::Result<Option<Record>> {
        let mut line = String::new();
        if file.read_line(&mut line)? == 0 {
            return Ok(None);
        }
        let (puzzle, id, length) = serde_json::from_str(&line)?;
        let mut text = vec![0; length];
        file.read_exact(&mut text)?;
        Ok(Some(Record { puzzle, id, text }))
    }
}
