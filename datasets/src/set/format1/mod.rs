//! Set format 1: its rows and its data card.
//!
//! Frozen: manifests hold the hashes of these bytes. They also rest on the bounds of the tiers, and
//! on the serde forms of the types in a row and in a manifest. The tests below pin those.

mod card;
mod command;
mod row;

pub(super) use card::{card, configs, shard_note, splits_note, table};
pub(super) use command::{is_hidden, is_plain, options, quote};
pub use row::Row;

#[cfg(test)]
mod tests {
    use mayan_solver::{Bits, Count, Kind, Tier};
    use serde_json::{from_value, json, to_value};

    use crate::manifest::Origin;

    #[test]
    fn the_values_of_a_row_keep_their_forms() {
        let tiers = [599, 600, 1099, 1100, 1599, 1600].map(Bits::from_hundredths);
        let names = ["easy", "medium", "medium", "hard", "hard", "expert"];
        assert_eq!(json!(tiers.map(Tier::of)), json!(names));
        assert_eq!(json!(Kind::ALL), json!(["tight", "loose", "unsolvable"]));
        let counts = json!([1 << 53, (1 << 53) + 1].map(Count::from));
        assert_eq!(counts, json!([1_u64 << 53, "9007199254740993"]));
    }

    #[test]
    fn an_origin_keeps_its_form() {
        for band in ["easy", "medium", "hard", "expert", "12.5-16", "20-"] {
            let origin = json!({
                "type": "generated", "algorithm": 1, "seed": "s", "count": 9, "shard": "2/3",
                "recipe": {
                    "steps": "6-7", "blocks": "20", "colors": "4-6", "kind": "loose",
                    "bottom_row": false, "unique": true, "difficulty": band,
                },
            });
            let read: Origin = from_value(origin.clone()).unwrap();
            assert_eq!(to_value(read).unwrap(), origin);
        }
    }
}
