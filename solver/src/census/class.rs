use std::{collections::BTreeSet, fmt, str::FromStr};

use mayan_engine::{Board, Color};

/// The fewest blocks of a color that can vanish.
pub(super) const RUN: u8 = 3;
/// The most blocks that a board holds.
pub(super) const MAX_BLOCKS: usize = Board::WIDTH * Board::HEIGHT;

/// The boards with given color counts, whatever the colors are.
///
/// A class prints and parses as its counts, with commas between them. Classes are ordered by their
/// counts, largest first, as lists are.
///
/// ```
/// use mayan_solver::Class;
///
/// let class: Class = "4,5,4".parse()?;
/// assert_eq!((class.to_string(), class.blocks()), ("5,4,4".into(), 13));
/// # Ok::<(), mayan_solver::ClassError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Class {
    /// Largest first, then zeros.
    counts: [u8; Color::COUNT],
}

impl Class {
    /// The class with so many blocks of each color, given in any order.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 10 counts, each of 3 or more, that add up to 35 at most.
    pub fn new(counts: impl IntoIterator<Item = usize>) -> Result<Self, ClassError> {
        let given: Vec<usize> = counts.into_iter().collect();
        if !(1..=Color::COUNT).contains(&given.len()) {
            return Err(ClassError::Colors(given.len()));
        }
        if let Some(&count) = given.iter().find(|&&count| count < RUN.into()) {
            return Err(ClassError::Count(count));
        }
        let blocks = given.iter().copied().fold(0, usize::saturating_add);
        if blocks > MAX_BLOCKS {
            return Err(ClassError::Blocks(blocks));
        }
        let count = |color| given.get(color).map_or(0, |&count| count as u8);
        Ok(Self::sorted(std::array::from_fn(count)))
    }

    /// The class of `board`.
    ///
    /// # Errors
    ///
    /// If the board is empty, or a color has one or two blocks.
    pub fn of(board: &Board) -> Result<Self, ClassError> {
        let counts = Color::all().map(|color| board.cells_of(color).len());
        Self::new(counts.filter(|&count| count > 0))
    }

    /// Every class of so many blocks: those with fewer colors first, and then in falling order.
    pub fn with_blocks(blocks: usize) -> impl Iterator<Item = Self> {
        fn extend(counts: &mut Vec<usize>, left: usize, all: &mut Vec<Class>) {
            if left == 0 {
                all.extend(Class::new(counts.iter().copied()));
            }
            let most = counts.last().map_or(MAX_BLOCKS, |&last| last).min(left);
            for count in (RUN.into()..=most).rev() {
                counts.push(count);
                extend(counts, left - count, all);
                counts.pop();
            }
        }
        let mut all = Vec::new();
        if blocks <= MAX_BLOCKS {
            extend(&mut Vec::new(), blocks, &mut all);
        }
        all.sort_by_key(Self::colors);
        all.into_iter()
    }

    /// How many blocks each color has, largest first.
    pub fn counts(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.counts.into_iter().take(self.colors()).map(usize::from)
    }

    /// The number of blocks.
    pub fn blocks(&self) -> usize {
        self.counts().sum()
    }

    /// The number of colors.
    pub fn colors(&self) -> usize {
        self.counts.partition_point(|&count| count > 0)
    }

    fn sorted(mut counts: [u8; Color::COUNT]) -> Self {
        counts.sort_unstable_by(|a, b| b.cmp(a));
        Self { counts }
    }

    /// The classes that clearing can lead to, each after those that it leads to in turn.
    pub(super) fn smaller(self) -> Vec<Self> {
        // Each color in turn takes its place in the classes so far, with all its blocks, with none,
        // or with at least a run gone and a run left.
        let mut classes = BTreeSet::from([Self::sorted([0; Color::COUNT])]);
        for count in self.counts().map(|count| count as u8) {
            for smaller in classes.clone() {
                classes.extend((RUN..=count - RUN).chain([count]).map(|left| {
                    let mut counts = smaller.counts;
                    counts[Color::COUNT - 1] = left;
                    Self::sorted(counts)
                }));
            }
        }
        // Removing blocks makes a class sort earlier. So the first has none, and the last has all.
        classes.pop_first();
        classes.pop_last();
        classes.into_iter().collect()
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<String> = self.counts().map(|count| count.to_string()).collect();
        f.pad(&counts.join(","))
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Class({self})")
    }
}

impl FromStr for Class {
    type Err = ClassError;

    fn from_str(text: &str) -> Result<Self, ClassError> {
        let counts = text.split(',').map(|count| count.trim().parse());
        let counts: Result<Vec<usize>, _> = counts.collect();
        Self::new(counts.map_err(|_| ClassError::Syntax)?)
    }
}

/// Why color counts don't make a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClassError {
    /// The text is not a list of numbers.
    #[error("expected color counts with commas between them, such as 5,4,4")]
    Syntax,
    /// There are no colors, or too many.
    #[error("expected 1 to {max} colors, found {0}", max = Color::COUNT)]
    Colors(usize),
    /// A color has too few blocks to vanish.
    #[error("expected at least {RUN} blocks of each color, found {0}")]
    Count(usize),
    /// The blocks don't fit on a board.
    #[error("expected at most {MAX_BLOCKS} blocks, found {0}")]
    Blocks(usize),
}
