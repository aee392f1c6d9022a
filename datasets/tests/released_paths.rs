//! The released items that this crate may re-export from another one.
//!
//! cargo-semver-checks can't follow such a re-export, so `.ci/checks/api.sh` leaves these items
//! out, and this file holds them to release 1.0.0 instead.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use mayan_datasets::{
    input::{Entry, IdError, PuzzleId},
    set::{Figure, Selection},
};
use mayan_engine::Puzzle;
use serde::{Serialize, de::DeserializeOwned};

const ID: &str = "m1450691c6dd05bd8";

// What is released about the types and signatures. A break here fails to compile.
const _: () = {
    const fn common<T: Clone + Debug + Display + Eq + 'static>() {}
    const fn automatic<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn key<T: Copy + Hash>() {}
    const fn error<T: Error>() {}
    const fn id<T>()
    where
        T: Ord + Serialize + DeserializeOwned,
        T: FromStr<Err = IdError> + TryFrom<String, Error = IdError>,
    {
    }

    common::<PuzzleId>();
    automatic::<PuzzleId>();
    key::<PuzzleId>();
    id::<PuzzleId>();
    let _: fn(&Puzzle) -> PuzzleId = PuzzleId::of;
    let _: fn(&Entry) -> PuzzleId = Entry::id;

    common::<IdError>();
    automatic::<IdError>();
    error::<IdError>();

    common::<Figure>();
    automatic::<Figure>();
    key::<Figure>();
    let _: &'static [Figure] = Figure::ALL;
    let _: &'static str = Figure::Tier.name();
    let _: fn(Figure) -> &'static str = Figure::name;
    let _: fn(Selection, Figure) -> Selection = Selection::sorted_by;
};

#[test]
fn an_id_prints_and_parses_as_released() {
    let id = PuzzleId::of(&"1  1 1 0  0  1 0  0  0".parse().unwrap());
    assert_eq!(format!("{id:>19}"), format!("  {ID}"));
    assert_eq!(format!("{id:?}"), format!("PuzzleId({ID})"));
    assert_eq!(" M1450691C6DD05BD8\n".parse(), Ok(id));
    assert_eq!(PuzzleId::try_from(ID.to_owned()), Ok(id));
    assert_eq!(serde_json::to_value(id).unwrap(), ID);
    assert_eq!(serde_json::from_value::<PuzzleId>(ID.into()).unwrap(), id);
    assert!("m00000000000000ff".parse::<PuzzleId>().unwrap() < id);
}

#[test]
fn a_wrong_id_is_refused_as_released() {
    let long = "x".repeat(50);
    for text in ["", &ID[1..], &ID[..16], "m+450691c6dd05bd8", &long] {
        let shown = &text[..text.len().min(40)];
        assert_eq!(
            text.parse::<PuzzleId>().unwrap_err().to_string(),
            format!("expected a puzzle id (m and 16 hex digits), found {shown:?}")
        );
        assert!(serde_json::from_value::<PuzzleId>(text.into()).is_err());
    }
}

#[test]
fn figures_keep_their_names_order_and_discriminants() {
    let released = [
        (Figure::BlindBits, "blind_bits"),
        (Figure::Tier, "tier"),
        (Figure::Solutions, "solutions"),
        (Figure::MinMoves, "min_moves"),
        (Figure::SearchCost, "search_cost"),
        (Figure::WinningFirstMoves, "winning_first_moves"),
        (Figure::TemptingFirstMoves, "tempting_first_moves"),
        (Figure::FewestQuietMoves, "fewest_quiet_moves"),
        (Figure::LongestCascade, "longest_cascade"),
        (Figure::Steps, "steps"),
        (Figure::Blocks, "blocks"),
        (Figure::Colors, "colors"),
    ];
    for (place, (figure, name)) in released.into_iter().enumerate() {
        assert_eq!(figure as usize, place);
        assert_eq!(Figure::ALL[place], figure);
        assert_eq!(figure.name(), name);
        assert_eq!(format!("{figure:>25}"), format!("{name:>25}"));
    }
}
