//! A set from existing puzzles.

use std::{
    collections::{HashMap, HashSet},
    num::NonZeroUsize,
};

use mayan_engine::Puzzle;
use mayan_solver::Figure;

use super::{Destination, Notice, Run, SetError, record::Record, writer::SetWriter};
use crate::{
    input::{Input, PuzzleId},
    manifest::{Format, Layout, Manifest, Origin},
};

/// A way to choose puzzles from a pool, and to order them.
///
/// Its parts apply in this order: ids, sorting, reversing, spreading. Of puzzles that are the same
/// up to mirroring and recoloring, only the first counts.
///
/// ```
/// use mayan_datasets::{input::Input, set::{Destination, Figure, Run, Selection}};
///
/// # let folder = tempfile::tempdir()?;
/// let pool = Input::from_reader("pool", &b"2 1 0 1 0 0 0 1 0\n1 1 1 0 0 1 0 1 0 0"[..]);
/// let levels = Destination::new(folder.path().join("levels"));
/// let manifest = Selection::new().sorted_by(Figure::BlindBits).write(pool, &levels, &mut Run::new())?;
/// assert_eq!(manifest.puzzles(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Selection {
    ids: Option<Vec<PuzzleId>>,
    figure: Option<Figure>,
    reversed: bool,
    spread: Option<NonZeroUsize>,
    layout: Layout,
}

impl Selection {
    /// Every puzzle, in the pool's order, as contest files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes only these puzzles, in this order.
    #[must_use]
    pub fn with_ids(mut self, ids: impl IntoIterator<Item = PuzzleId>) -> Self {
        self.ids = Some(ids.into_iter().collect());
        self
    }

    /// Sorts by `figure`, smallest first. Ties keep their order.
    #[must_use]
    pub fn sorted_by(mut self, figure: Figure) -> Self {
        self.figure = Some(figure);
        self
    }

    /// Whether to turn the order around.
    #[must_use]
    pub fn with_reverse(mut self, reversed: bool) -> Self {
        self.reversed = reversed;
        self
    }

    /// Takes so many puzzles at even distances along the order, the first and the last included.
    /// Unless another figure is given, the order is by [`Figure::BlindBits`].
    #[must_use]
    pub fn with_spread(mut self, puzzles: NonZeroUsize) -> Self {
        self.spread = Some(puzzles);
        self
    }

    /// Writes the set in `layout`.
    #[must_use]
    pub fn with_layout(mut self, layout: Layout) -> Self {
        self.layout = layout;
        self
    }

    /// Chooses from `pool`, solves what was chosen, and writes that as a set: in format 2 if any of
    /// the pool is, and else in format 1.
    ///
    /// # Errors
    ///
    /// If the pool can't be read, lacks an id or is smaller than the spread, if the set can't be
    /// written, or if the run is stopped.
    pub fn write(
        &self,
        pool: Input,
        destination: &Destination,
        run: &mut Run,
    ) -> Result<Manifest, SetError> {
        let mut writer = SetWriter::create(destination, Format::V1, self.layout.clone(), 1)?;
        let (puzzles, format) = self.gather(pool, run)?;
        let puzzles = self.arrange(puzzles, run)?;
        writer.assembly.format = format;
        let total = puzzles.len() as u64;
        writer.place.check_space(&self.layout, total, 0)?;

        let has_rows = self.layout.has_rows();
        let records = run.pool.map(puzzles.into_iter(), move |solver, puzzle| {
            let figures = has_rows.then(|| solver.figures(&puzzle)).transpose()?;
            let answer = solver.answer(&puzzle)?;
            Ok::<_, SetError>(match figures {
                Some(figures) => format.row(&puzzle, &answer, &figures, None),
                None => Record::test(&puzzle, &answer),
            })
        });
        for (done, record) in (1..).zip(records) {
            writer.assembly.push(&record?)?;
            run.progress(done, total);
        }
        let note = "The puzzles were selected from others, and can't be rebuilt.".to_owned();
        writer.finish(Origin::Selected { note })
    }

    fn arrange(&self, mut puzzles: Vec<Puzzle>, run: &mut Run) -> Result<Vec<Puzzle>, SetError> {
        let (found, wanted) = (puzzles.len(), self.spread.map_or(1, NonZeroUsize::get));
        if found < wanted {
            return Err(SetError::Request(format!(
                "cannot choose {wanted} of only {found} distinct puzzles"
            )));
        }
        match self.figure.or(self.spread.and(Some(Figure::BlindBits))) {
            Some(figure) => puzzles = sort(puzzles, figure, self.reversed, run)?,
            None if self.reversed => puzzles.reverse(),
            None => {}
        }
        if self.spread.is_some() {
            puzzles = spread(found, wanted).map(|index| puzzles[index]).collect();
        }
        Ok(puzzles)
    }

    /// The distinct puzzles of `pool`, or those with the ids, and the latest format in the pool.
    fn gather(&self, pool: Input, run: &mut Run) -> Result<(Vec<Puzzle>, Format), SetError> {
        let wanted: Option<HashSet<_>> = self.ids.as_ref().map(|ids| ids.iter().collect());
        let (mut puzzles, mut places, mut repeats) = (Vec::new(), HashMap::new(), 0);
        let mut format = Format::V1;
        for (done, entry) in (1..).zip(pool) {
            run.pool.control().check()?;
            run.progress(done, None);
            let entry = entry?;
            format = format.max(entry.format());
            let id = entry.id();
            if wanted.as_ref().is_some_and(|wanted| !wanted.contains(&id)) {
                continue;
            }
            if *places.entry(id).or_insert(puzzles.len()) == puzzles.len() {
                puzzles.push(*entry.puzzle());
            } else {
                repeats += 1;
            }
        }
        if let Some(ids) = &self.ids {
            check_found(ids.iter().filter(|id| !places.contains_key(id)))?;
            let places = ids.iter().filter_map(|id| places.remove(id));
            puzzles = places.map(|place| puzzles[place]).collect();
            repeats += (ids.len() - puzzles.len()) as u64;
        }
        if repeats > 0 {
            run.tell(Notice::Repeats(repeats));
        }
        Ok((puzzles, format))
    }
}

fn check_found<'a>(mut missing: impl Iterator<Item = &'a PuzzleId>) -> Result<(), SetError> {
    let named: Vec<_> = missing.by_ref().take(10).map(PuzzleId::to_string).collect();
    let (list, more) = (named.join(", "), missing.count());
    Err(SetError::Request(match more {
        _ if named.is_empty() => return Ok(()),
        0 => format!("no puzzle has the id {list}"),
        _ => format!("no puzzle has the id {list}, or {more} more"),
    }))
}

fn sort(
    puzzles: Vec<Puzzle>,
    figure: Figure,
    descending: bool,
    run: &mut Run,
) -> Result<Vec<Puzzle>, SetError> {
    let total = puzzles.len();
    let mut keyed = Vec::with_capacity(total);
    for pair in run.pool.map(puzzles.into_iter(), move |solver, puzzle| {
        solver.figure(&puzzle, figure).map(|key| (key, puzzle))
    }) {
        keyed.push(pair?);
        run.progress(keyed.len() as u64, total as u64);
    }
    keyed.sort_by(|(a, _), (b, _)| if descending { b.cmp(a) } else { a.cmp(b) });
    Ok(keyed.into_iter().map(|(_, puzzle)| puzzle).collect())
}

/// `wanted` indices from the first to the last of `found`, each rounded to the nearest. One alone
/// is the middle.
fn spread(found: usize, wanted: usize) -> impl Iterator<Item = usize> {
    let (last, gaps) = (found as u64 - 1, wanted as u64 - 1);
    (0..=gaps).map(move |i| (i * last + gaps / 2).checked_div(gaps).unwrap_or(last / 2) as usize)
}
