//! Plays moves for a program in another language, so that its rules can be held to these.
//!
//! Each line of input is `[columns, [x, y, g]]`. Each line of output is `null` for an illegal move,
//! or else the board and the vanishing cells of each wave, and the board after them.

use std::{
    error::Error,
    io::{self, BufWriter, Write},
};

use mayan_engine::{Board, Cell, Direction, Move, Trace, Wave};
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(io::stdout());
    for line in io::stdin().lines() {
        let (board, (x, y, g)): (Board, (usize, usize, isize)) = serde_json::from_str(&line?)?;
        let cell = Cell::try_from((x, y))?;
        let direction = if g > 0 {
            Direction::Right
        } else {
            Direction::Left
        };
        let trace = board.trace(Move::new(cell, direction));
        writeln!(out, "{}", trace.as_ref().map_or(Value::Null, describe))?;
    }
    Ok(out.flush()?)
}

fn describe(trace: &Trace) -> Value {
    let wave = |wave: &Wave| (wave.board(), wave.vanishing().iter().collect::<Vec<_>>());
    json!({"waves": trace.waves().iter().map(wave).collect::<Vec<_>>(), "after": trace.after()})
}
