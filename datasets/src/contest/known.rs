//! The variants of flaws that an algorithm chooses tests to catch.

use mayan_solver::{Kind, flaws::Variant};

use crate::plan::{Group, Plan};

/// A line of a `variants.txt`: a variant, how many tests should expose it, and which tests can.
#[derive(derive_more::Display)]
#[display("{variant}")]
pub(super) struct KnownVariant {
    pub(super) variant: &'static Variant,
    tests: usize,
    can_expose: fn(&Group) -> bool,
}

impl KnownVariant {
    pub(super) fn list(text: &str) -> Vec<Self> {
        let parse = |line| Self::parse(line).expect("released variants keep their names");
        text.lines().map(parse).collect()
    }

    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let name = words.next()?;
        Some(Self {
            variant: Variant::ALL.iter().find(|one| one.to_string() == name)?,
            tests: words.next()?.parse().ok()?,
            can_expose: match words.next()? {
                "solvable" => |group| group.has_moves(Kind::Tight) || group.has_moves(Kind::Loose),
                "unsolvable" => {
                    |group| group.minus_one() || group.recipe().kinds().contains(Kind::Unsolvable)
                }
                "loose" => |group| group.has_moves(Kind::Loose),
                "ten-colors" => |group| {
                    group.skips_color()
                        || (group.recipe().colors()).is_some_and(|span| span.contains(10))
                },
                _ => return None,
            },
        })
    }

    /// How many tests of `plan` should expose it: no more than the plan has that can.
    pub(super) fn tests_needed(&self, plan: &Plan) -> usize {
        let is_able = |group: &&Group| (self.can_expose)(group);
        let able = plan.groups().iter().filter(is_able).map(Group::count);
        self.tests.min(able.sum())
    }
}
