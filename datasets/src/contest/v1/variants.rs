//! The variants of flaws that this algorithm knows, in its own order.

use std::sync::LazyLock;

use mayan_engine::kernel;
use mayan_generator::Recipe;
use mayan_solver::{Kind, flaws::Variant};

use crate::contest::{Group, Plan};

/// A set of [`variants`], a bit each.
pub(super) type VariantSet = u64;

/// A line of `variants.txt`: a variant, how many tests should expose it, and which tests can.
#[derive(derive_more::Display)]
#[display("{variant}")]
pub(in crate::contest) struct KnownVariant {
    pub(super) variant: &'static Variant,
    tests: usize,
    can_expose: fn(&Recipe) -> bool,
}

impl KnownVariant {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let name = words.next()?;
        Some(Self {
            variant: Variant::ALL.iter().find(|one| one.to_string() == name)?,
            tests: words.next()?.parse().ok()?,
            can_expose: match words.next()? {
                "solvable" => |recipe| recipe.kind() != Kind::Unsolvable,
                "unsolvable" => |recipe| recipe.kind() == Kind::Unsolvable,
                "loose" => |recipe| recipe.kind() == Kind::Loose,
                "ten-colors" => |recipe| recipe.colors().is_some_and(|span| span.contains(10)),
                _ => return None,
            },
        })
    }

    /// How many tests of `plan` should expose it: no more than the plan has that can.
    pub(super) fn tests_needed(&self, plan: &Plan) -> usize {
        let is_able = |group: &&Group| (self.can_expose)(group.recipe());
        let able = plan.groups().iter().filter(is_able).map(Group::count);
        self.tests.min(able.sum())
    }
}

pub(in crate::contest) fn variants() -> &'static [KnownVariant] {
    static ALL: LazyLock<Vec<KnownVariant>> = LazyLock::new(|| {
        let parse = |line| KnownVariant::parse(line).expect("released variants keep their names");
        include_str!("variants.txt").lines().map(parse).collect()
    });
    &ALL
}

/// The indices in [`variants`] of those in `set`.
pub(super) fn members(set: VariantSet) -> impl Iterator<Item = usize> {
    kernel::bits(set).map(|bit| bit as usize)
}
