//! Set format 2: format 1 with the model players' figures, and a data card that is the user's.
//!
//! Manifests hold the hashes of these bytes. They also rest on format 1, on the bounds of the stars,
//! and on the serde forms of the types in a row and in a manifest. The tests below pin those.

mod baselines;
mod card;
mod command;
mod row;

pub(super) use baselines::Baselines;
pub(super) use card::card;
pub(super) use command::options;
pub(crate) use command::quote;
pub(super) use row::MoreFields;

#[cfg(test)]
mod tests {
    use mayan_solver::{Bits, Figures, Solver};
    use serde_json::{Value, from_value, json, to_value};

    use crate::manifest::{Format, Origin, ROW_FIELDS};

    #[test]
    fn a_row_has_the_listed_fields_in_their_order() {
        let puzzle = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0".parse().unwrap();
        let mut solver = Solver::new();
        let (answer, figures) = (solver.answer(&puzzle), solver.figures(&puzzle));
        let text = (Format::V2.row(&puzzle, &answer.unwrap(), &figures.unwrap(), None)).text;
        let row: Value = serde_json::from_str(&text).unwrap();
        let pairs = ROW_FIELDS.map(|field| format!("\"{field}\":{}", row[field]));
        assert_eq!(text, format!("{{{}}}\n", pairs.join(",")));
    }

    #[test]
    fn the_stars_keep_their_bounds() {
        let least = |stars| Figures::least_player_bits(stars).map(Bits::hundredths);
        let bounds: Vec<_> = (1..).map_while(least).collect();
        assert_eq!(bounds, [0, 300, 600, 900, 1200]);
    }

    #[test]
    fn an_origin_keeps_its_form() {
        let origin = json!({
            "type": "generated", "algorithm": 2, "seed": "s", "count": 9,
            "recipe": {
                "steps": "6-7", "kind": "tight=80,unsolvable=0.5", "bottom_row": false,
                "unique": false, "stars": "2-4", "player_bits": "4.5-", "quiet_moves": "1",
                "height": "3-5",
            },
        });
        let read: Origin = from_value(origin.clone()).unwrap();
        assert_eq!(to_value(read).unwrap(), origin);
    }
}
