//! The colors of blocks, the same in every picture.
//!
//! They are the ten of Petroff's "Accessible Color Sequences for Data Visualization", chosen to
//! stay apart under color blindness. Every block also shows its number.

use mayan_engine::Color;

const BLACK: Shade = Shade("#111111", 16);
const WHITE: Shade = Shade("#ffffff", 231);

/// For each color, the block and the number on it.
const PALETTE: [(Shade, Shade); Color::COUNT] = [
    (Shade("#3f90da", 68), BLACK),
    (Shade("#ffa90e", 214), BLACK),
    (Shade("#bd1f01", 124), WHITE),
    (Shade("#94a4a2", 109), BLACK),
    (Shade("#832db6", 91), WHITE),
    (Shade("#a96b59", 131), WHITE),
    (Shade("#e76300", 166), BLACK),
    (Shade("#b9ac70", 143), BLACK),
    (Shade("#717581", 243), WHITE),
    (Shade("#92dadd", 116), BLACK),
];

/// A color for the web, and the nearest of a terminal's 256.
#[derive(Clone, Copy)]
struct Shade(&'static str, u8);

fn shades(color: Color) -> (Shade, Shade) {
    PALETTE[usize::from(color.get()) - 1]
}

/// The fill of a block and the ink of its number, in CSS notation.
pub fn web(color: Color) -> (&'static str, &'static str) {
    let (fill, ink) = shades(color);
    (fill.0, ink.0)
}

/// The fill of a block and the ink of its number, among a terminal's 256 colors.
pub fn terminal(color: Color) -> (u8, u8) {
    let (fill, ink) = shades(color);
    (fill.1, ink.1)
}
