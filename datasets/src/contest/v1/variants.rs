//! The variants of flaws that this algorithm knows, in its own order.

use std::sync::LazyLock;

use mayan_engine::kernel;

use crate::contest::known::KnownVariant;

pub(in crate::contest) const VARIANTS: &str = include_str!("variants.txt");

/// A set of [`variants`], a bit each.
pub(super) type VariantSet = u64;

pub(in crate::contest) fn variants() -> &'static [KnownVariant] {
    static ALL: LazyLock<Vec<KnownVariant>> = LazyLock::new(|| KnownVariant::list(VARIANTS));
    &ALL
}

/// The indices in [`variants`] of those in `set`.
pub(super) fn members(set: VariantSet) -> impl Iterator<Item = usize> {
    kernel::bits(set).map(|bit| bit as usize)
}
