use mayan_generator::{Algorithm, KnownAlgorithm};

use super::Plan;

/// A plan like the original contest's: ten tests, with n from 1 to 5.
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
    /// Algorithm 1's plan as commented TOML, to copy and change.
    pub fn text(self) -> &'static str {
        self.text_for(Algorithm::V1)
    }

    /// Algorithm 1's plan.
    pub fn plan(self) -> Plan {
        self.plan_for(Algorithm::V1)
    }

    /// The plan that suits `algorithm`, as commented TOML.
    pub fn text_for(self, algorithm: Algorithm) -> &'static str {
        macro_rules! text {
            ($version:literal, $name:literal) => {
                concat!(
                    include_str!(concat!($version, "/presets/keys.toml")),
                    include_str!(concat!($version, "/presets/", $name, ".toml")),
                    include_str!(concat!($version, "/presets/heavy.toml")),
                )
            };
        }
        match (algorithm.into(), self) {
            (KnownAlgorithm::V1, Self::Strict) => text!("v1", "strict"),
            (KnownAlgorithm::V1, Self::Classic) => text!("v1", "classic"),
            (KnownAlgorithm::V2, Self::Strict) => text!("v2", "strict"),
            (KnownAlgorithm::V2, Self::Classic) => text!("v2", "classic"),
        }
    }

    /// The plan that suits `algorithm`.
    #[expect(clippy::missing_panics_doc, reason = "the tests parse each preset")]
    pub fn plan_for(self, algorithm: Algorithm) -> Plan {
        (self.text_for(algorithm).parse()).expect("a preset is a valid plan")
    }
}
