use super::Plan;

/// A plan like the original contest's: ten tests, with n rising from 1 to 5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// For a statement that settles swaps of equal colors and "exactly n moves".
    #[default]
    Strict,
    /// Without loose puzzles, so that no answer depends on those two points.
    Classic,
}

impl Preset {
    /// The plan as commented TOML, to copy and change.
    pub fn text(self) -> &'static str {
        match self {
            Self::Strict => concat!(
                include_str!("v1/presets/keys.toml"),
                include_str!("v1/presets/strict.toml"),
                include_str!("v1/presets/heavy.toml"),
            ),
            Self::Classic => concat!(
                include_str!("v1/presets/keys.toml"),
                include_str!("v1/presets/classic.toml"),
                include_str!("v1/presets/heavy.toml"),
            ),
        }
    }

    /// The plan.
    #[expect(clippy::missing_panics_doc, reason = "the tests parse each preset")]
    pub fn plan(self) -> Plan {
        self.text().parse().expect("a preset is a valid plan")
    }
}
