//! Plans of contests. A manifest holds one, so they come before it; [`crate::contest`] exports them.

mod error;
mod group;
mod limits;
mod subtask;

use std::{
    io::{self, Read},
    str::FromStr,
};

pub use error::PlanError;
pub use group::Group;
use group::WrittenGroup;
pub use limits::{Io, LimitError, Limits};
use mayan_engine::text::Cause::NotText;
use mayan_generator::Algorithm;
use serde::{Deserialize, Deserializer, Serialize, de};
pub(crate) use subtask::score_mistake;
pub use subtask::{Scoring, Subtask};
use toml::de::DeTable;

use crate::io::text;

/// What a contest is like: its limits, and its groups of tests.
///
/// It parses from TOML. The text of a [`Preset`](crate::contest::Preset) explains every key.
///
/// ```
/// use mayan_datasets::contest::Plan;
///
/// let text = "[[group]]\ncount = 4\nscore = 100\nsteps = \"2-3\"\n";
/// assert_eq!(text.parse::<Plan>()?.tests(), 4);
///
/// let error = format!("{text}colors = 11").parse::<Plan>().unwrap_err();
/// assert_eq!(error.to_string(), "line 5: expected colors from 1 to 10, found 11");
/// # Ok::<(), mayan_datasets::contest::PlanError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Plan {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) included_score: Option<u32>,
    limits: Limits,
    #[serde(rename = "group")]
    groups: Vec<Group>,
}

impl Plan {
    /// The most tests that a plan may ask for.
    pub const MAX_TESTS: usize = 1000;

    /// Reads a plan of up to 1 MB, with any line ends, in UTF-8 or in UTF-16 with a byte order
    /// mark.
    ///
    /// # Errors
    ///
    /// If it can't be read, is too large, or has a mistake.
    pub fn read(source: impl Read) -> Result<Self, PlanError> {
        const LIMIT: u64 = 1 << 20;
        // Only a comment may hold anything but ASCII, so a legacy code page does no harm.
        let text = text::read(source, LIMIT + 1)?;
        if text.len() as u64 > LIMIT {
            Err(PlanError::TooLarge)
        } else if text.contains('\0') {
            Err(io::Error::new(io::ErrorKind::InvalidData, NotText).into())
        } else {
            text.parse()
        }
    }

    /// What contestants' programs are held to.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The groups, in the order of their tests. There is at least one.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The first algorithm that has the options of all groups.
    pub fn first_algorithm(&self) -> Algorithm {
        let needed = self.groups.iter().map(Group::first_algorithm);
        needed.max_by_key(|&it| u32::from(it)).unwrap_or_default()
    }

    /// The number of tests in all groups.
    pub fn tests(&self) -> usize {
        self.groups.iter().map(Group::count).sum()
    }
}

impl FromStr for Plan {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let text = text::read(text.as_bytes(), u64::MAX)?;
        let text = text.trim_end_matches(char::from(text::CTRL_Z));
        let at = |offset: usize, reason| PlanError::Mistake {
            line: 1 + text.bytes().take(offset).filter(|&b| b == b'\n').count(),
            reason,
        };
        let written: WrittenPlan = toml::from_str(text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let hint = quoting_hint(text, span.start).unwrap_or_default();
            let bounded = format!("expected a whole number from 0 to {}", u32::MAX);
            let message = error.message().replace("expected u32", &bounded);
            let message = message.replace("expected usize", "expected a whole number");
            at(span.start, message + &hint)
        })?;
        (written.check()).map_err(|mistake| at(mistake.offset(text).unwrap_or(0), mistake.reason))
    }
}

/// TOML's own message for `steps = 1-5` speaks of dates.
fn quoting_hint(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    let (_, value) = text[start..].split(['\n', '#']).next()?.split_once('=')?;
    let value = value.trim();
    let is_range = value.starts_with(|c: char| c.is_ascii_digit()) && value.contains('-');
    is_range.then(|| format!(" (a range needs quotes: \"{value}\")"))
}

impl<'de> Deserialize<'de> for Plan {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = WrittenPlan::deserialize(deserializer)?;
        (written.check()).map_err(|mistake| de::Error::custom(mistake.reason))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPlan {
    included_score: Option<u32>,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    group: Vec<WrittenGroup>,
}

impl WrittenPlan {
    fn check(self) -> Result<Plan, Mistake> {
        let mistake = |group, key: &str, reason| {
            let key = key.replace('-', "_");
            Mistake { group, key, reason }
        };
        let mut plan = Plan {
            included_score: self.included_score,
            limits: self.limits,
            groups: Vec::new(),
        };
        for (index, group) in self.group.into_iter().enumerate() {
            let here = |(key, reason): (String, _)| mistake(Some(index), &key, reason);
            plan.groups.push(group.check().map_err(here)?);
            if plan.tests() > Plan::MAX_TESTS {
                let reason = format!("a plan has at most {} tests", Plan::MAX_TESTS);
                return Err(mistake(Some(index), "count", reason));
            }
        }
        if let Some(reason) = score_mistake(plan.included_score.unwrap_or(0), Scoring::PerTest, 1) {
            return Err(mistake(None, "included_score", reason));
        }
        if plan.groups.iter().all(|group| group.score() == 0) {
            let reason = "a plan needs a [[group]] with a score above 0".to_owned();
            return Err(mistake(Some(0), "score", reason));
        }
        Ok(plan)
    }
}

/// A value that is well formed, but wrong.
struct Mistake {
    group: Option<usize>,
    key: String,
    reason: String,
}

impl Mistake {
    /// Where its key is in `text`, or else its group.
    fn offset(&self, text: &str) -> Option<usize> {
        let root = DeTable::parse(text).ok()?.into_inner();
        let find = |table: &DeTable| {
            let mut keys = table.keys();
            let key = keys.find(|key| key.get_ref().replace('-', "_") == self.key)?;
            Some(key.span().start)
        };
        let Some(index) = self.group else {
            return find(&root);
        };
        let group = root.get("group")?.get_ref().get(index)?;
        find(group.get_ref().as_table()?).or(Some(group.span().start))
    }
}
