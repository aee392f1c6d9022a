//! Nothing of a user's is lost, skipped or misread in silence.

#[path = "../common/mod.rs"]
mod common;

mod left_out;
mod messages;
mod packages;
mod pages;

use common::Sandbox;

/// A sandbox with `p.in`, the statement's example, and `set`, a set of four.
fn with_set() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("p.in", common::EXAMPLE);
    sandbox.stdout("generate --steps 1-2 --count 4 --seed s --out set", 0);
    sandbox
}
