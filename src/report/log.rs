//! A fight as JSON, one event to a line.

use std::io::{self, Write};

use super::Focus;
use crate::dice::FightSeed;
use crate::embed::write_lines;
use crate::encounter::Scenario;

/// Plays one fight and writes its events, with the decisions that are in `focus`.
pub fn write(
    scenario: &Scenario,
    fight_seed: FightSeed,
    focus: Option<&Focus>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let explains = |who, round| focus.is_some_and(|focus| focus.takes(who, round));
    write_lines(scenario, fight_seed, &explains, out).map(drop)
}
