//! A fight as JSON, one event to a line.

use std::io::{self, Write};

use serde_json::Value;

use super::Focus;
use crate::combat::CombatantId;
use crate::dice::Luck;
use crate::encounter::{Ledger, Scenario, Scribe};

/// Plays one fight and writes its events, with the decisions that are in `focus`.
pub fn write(
    scenario: &Scenario,
    luck: Luck,
    focus: Option<&Focus>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut scribe = Scribe::new(scenario, luck, Log { focus, out, status: Ok(()) });
    scenario.play_with(luck, &mut scribe);
    scribe.ledger.status
}

struct Log<'l> {
    focus: Option<&'l Focus>,
    out: &'l mut dyn Write,
    status: io::Result<()>,
}

impl Ledger for Log<'_> {
    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.status.is_ok() && self.focus.is_some_and(|focus| focus.takes(who, round))
    }

    fn enter(&mut self, event: Value) {
        if self.status.is_ok() {
            self.status = writeln!(self.out, "{event}");
        }
    }
}
