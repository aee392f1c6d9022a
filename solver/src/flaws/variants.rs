//! The table of mistakes.

use super::{
    choice::{IdleSwaps, Order, Repeat, Skip},
    erasing::Erasing,
    falling::Falling,
    flaw::{Flaw, Variant},
    model::{Deviation, Ending},
    prune::{Memory, Prune},
    run_scan::{
        Axis::{Column, Row},
        RunScanBug,
    },
    settling::{Recheck, Timing},
    text::{Printing, Reading},
};

macro_rules! table {
    ($($flaw:ident { $($name:literal: $part:ident::$way:ident $(($($detail:expr),*))? => $text:literal,)* })*) => {
        &[$($(Variant {
            flaw: Flaw::$flaw,
            name: $name,
            deviation: Deviation::$part($part::$way $(($($detail),*))?),
            description: $text,
        },)*)*]
    };
}

impl Flaw {
    /// The ways in which programs commit it.
    pub fn variants(self) -> impl Iterator<Item = &'static Variant> {
        Variant::ALL.iter().filter(move |way| way.flaw == self)
    }
}

impl Variant {
    /// Every variant. Each contest algorithm lists those that it knows by name, so a released one
    /// keeps its name and its behavior. New ones go under a new flaw, so that a test which catches
    /// all of a flaw goes on doing so.
    pub const ALL: &[Self] = table! {
        NoIdleSwap {
            "always": IdleSwaps::Never => "never swaps equal colors",
            "right-only": IdleSwaps::Leftward => "skips equal colors on right moves only, and so swaps them leftward",
        }
        StopsEarly {
            "fewer-lines": Ending::Early => "prints its moves as soon as the board is empty",
            "padded": Ending::Padded => "stops when the board is empty, and pads its moves with junk",
        }
        PairOrder {
            "left-drop": Order::Pairs => "tries a left drop from (x+1, y) as if it were at (x, y)",
            "empty-cell": Order::PairsAsFound => "prints a left drop as a right move of the empty cell",
        }
        MissesTopRuns {
            "top-row": RunScanBug::Rows(Column, 6) => "never looks at the top row for column runs",
            "top-two-rows": RunScanBug::Rows(Column, 5) => "never looks at the top two rows for column runs",
            "last-start": RunScanBug::Starts(4) => "misses a column run that starts at y = 4",
            "last-two-starts": RunScanBug::Starts(3) => "misses a column run that starts at y = 3 or 4",
            "unfinished": RunScanBug::DropsAtEdge(Column) => "drops the whole of a column run that ends at the top",
        }
        LeftFirst {
            "each-block": Order::LeftFirst => "tries each block left before right",
        }
        ClearsInPlace {
            "rows-first": Erasing::Passes(Row) => "erases row runs, then looks for column runs",
            "columns-first": Erasing::Passes(Column) => "erases column runs, then looks for row runs",
            "scan-by-column": Erasing::Cells(Column, Row) => "scans column by column, and erases the run that starts at each cell",
            "scan-by-row": Erasing::Cells(Row, Column) => "scans row by row, and erases the run that starts at each cell",
            "cross-by-column": Erasing::Crosses(Column) => "scans column by column, and erases both runs through each cell",
            "cross-by-row": Erasing::Crosses(Row) => "scans row by row, and erases both runs through each cell",
            "branch-by-column": Erasing::Branches(Column, Row) => "scans column by column, and erases a run with those that cross it, rows first",
            "branch-by-column-up": Erasing::Branches(Column, Column) => "scans column by column, and erases a run with those that cross it, columns first",
            "branch-by-row": Erasing::Branches(Row, Row) => "scans row by row, and erases a run with those that cross it, rows first",
            "branch-by-row-up": Erasing::Branches(Row, Column) => "scans row by row, and erases a run with those that cross it, columns first",
            "one-color": Erasing::OneColor => "erases the runs of one color, and lets blocks fall before the next",
        }
        ClearsWhileFalling {
            "before-falling": Timing::BeforeFalling => "clears straight after the swap, before anything falls",
            "each-cell": Timing::EachCell => "clears, lets blocks sink one cell, and repeats",
            "after-each-cell": Timing::AfterEachCell => "lets blocks sink one cell, clears, and repeats",
            "after-each-block": Timing::AfterEachBlock => "lets only the block above each gap sink, clears, and repeats",
        }
        LocalRecheck {
            "cells": Recheck::Cells => "looks only at the cells just moved or cleared",
            "moved": Recheck::Moved => "looks only at the moved cells, until something vanishes",
            "cleared": Recheck::Cleared => "after a wave, looks only at the cleared cells",
            "lines": Recheck::Lines => "looks only in the rows and columns of moved and cleared cells",
        }
        WrapsAround {
            "any": RunScanBug::Wraps(Row, 1) => "scans all rows as one long line",
            "one-cell": RunScanBug::Wraps(Row, 2) => "starts row runs one column too far right",
            "extends": RunScanBug::Wraps(Row, 3) => "follows a row run past the right edge",
            "columns": RunScanBug::Wraps(Column, 1) => "scans all columns as one long line",
        }
        ReadsSeven {
            "shifts": Reading::Seven => "takes the 0 after a full column for the next column",
        }
        NoCascade {
            "one-wave": Timing::Waves(1) => "clears once after each move",
            "two-waves": Timing::Waves(2) => "clears twice after each move",
        }
        ClearsThree {
            "row": RunScanBug::Longest(Row, 3) => "clears three blocks of a longer row run",
            "column": RunScanBug::Longest(Column, 3) => "clears three blocks of a longer column run",
            "row-of-five": RunScanBug::Longest(Row, 4) => "clears four blocks of a row run of five",
            "column-of-five": RunScanBug::Longest(Column, 4) => "clears four blocks of a longer column run",
        }
        NineColors {
            "unseen": RunScanBug::NineColors => "never clears color 10",
        }
        Shortest {
            "deepening": Ending::Shortest => "prints the smallest of the shortest solutions",
        }
        NoUndo {
            "same-cells": Repeat::Never => "never moves on the same two cells twice in a row",
            "quiet": Repeat::AfterClearing => "never repeats or takes back a move that cleared nothing",
        }
        WrongOrder {
            "row-by-row": Order::RowByRow => "orders moves by y before x",
            "rights-first": Order::RightsFirst => "tries every right move before any left move",
            "top-down": Order::TopDown => "tries each column from the top",
            "last-found": Order::Reversed => "prints the last solution that it finds",
        }
        MissesEdgeRuns {
            "top-two-rows": RunScanBug::Rows(Row, 5) => "misses row runs in the top two rows",
            "right-edge": RunScanBug::DropsAtEdge(Row) => "drops a row run that ends at the right edge",
        }
        ClearsNeighbors {
            "flood": Erasing::Flood => "clears every block joined to a run by its color",
        }
        NoMinusOne {
            "silent": Ending::Silent => "prints nothing in place of -1",
        }
        LeftDropsLate {
            "same-column": Order::RightsFirstInColumn => "tries a column's left drops after all of its right moves",
            "next-column": Order::LeftsLate(1) => "tries a left drop from (x, y) as if it were at (x+1, y)",
            "two-columns": Order::LeftsLate(2) => "tries a left drop from (x, y) as if it were at (x+2, y)",
        }
        RunSpansGap {
            "skipped": RunScanBug::SkipsGaps => "passes over empty cells when it counts a row run",
            "counted": RunScanBug::CountsGap => "counts an empty cell between two equal blocks as a third",
        }
        FullColumnRotates {
            "above-gap": Falling::TopIntoGap => "lets the top block of a full column fall into the gap",
            "whole-column": Falling::BottomToTop => "moves the bottom block to the top when a full column falls",
        }
        EarlyClearSticks {
            "unrestored": Prune::AfterEarlyClear => "leaves the board empty after a move that clears it too early",
        }
        FullLastColumn {
            "over-n": Reading::OverSteps => "stores the 0 after a full last column over n",
        }
        CrossesFirst {
            "in-place": Erasing::CrossesFirst => "erases each cross, and then looks for straight runs",
        }
        SkipsMoves {
            "left": Skip::LeftDrops => "never moves left",
            "right-drops": Skip::RightDrops => "moves right only onto a block",
            "buried": Skip::BuriedDrops => "drops only the top block of a column",
            "empty-column": Skip::OntoFloor => "never moves into an empty column",
            "top-row": Skip::TopRow => "never moves a block of the top row",
            "last-column": Skip::LastColumn => "never moves into or out of the last column",
        }
        WrongPrune {
            "thirds": Prune::NotThirds => "gives up when a color's blocks are no multiple of three",
            "three-blocks": Prune::ThreeBlocks => "gives up on a color of three blocks, before the last move",
            "colors": Prune::ColorPerMove => "gives up when there are more colors than moves left",
            "blocks": Prune::BlocksPerMove(15) => "gives up when there are more than 15 blocks for each move left",
            "quiet": Prune::QuietMove => "tries only moves that clear something",
        }
        WrongMemory {
            "no-depth": Memory::NoDepth => "skips a board that it has seen, whatever the moves left",
            "heights": Memory::HeightsOnly => "remembers a board by its heights alone",
        }
        WrongFall {
            "no-gravity": Falling::Never => "never lets blocks fall",
            "after-waves": Falling::AfterWavesOnly => "lets blocks fall only after something has vanished",
            "one-cell": Falling::OneCell => "lets blocks fall by one cell at most",
            "lowest-gap": Falling::LowestGap => "closes only the lowest gap of a column",
            "top-row": Falling::BelowTopRow => "never lets a block of the top row fall",
            "closes-columns": Falling::Leftward => "closes up empty columns",
        }
        ShortQueue {
            "nine": Erasing::AtMost(9) => "has room for only nine blocks of a wave",
        }
        WrongOutput {
            "from-one": Printing::FromOne => "counts columns and rows from 1",
            "row-first": Printing::RowFirst => "prints y before x",
            "backward": Printing::Backward => "prints the last move first",
        }
    };
}
