//! A fight as JSON, one event to a line.

use std::io::{self, Write};

use super::Focus;
use crate::combat::CombatantId;
use crate::dice::Luck;
use crate::encounter::{Observer, Recorder, Report, Scenario};

/// Plays one fight and writes its events, with the decisions that are in `focus`.
pub fn write(
    scenario: &Scenario,
    luck: Luck,
    focus: Option<&Focus>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut log = Log { recorder: Recorder { scenario, luck }, focus, out, status: Ok(()) };
    scenario.play_with(luck, &mut log);
    log.status
}

struct Log<'l> {
    recorder: Recorder<'l>,
    focus: Option<&'l Focus>,
    out: &'l mut dyn Write,
    status: io::Result<()>,
}

impl Observer for Log<'_> {
    const DETAILED: bool = true;

    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.status.is_ok() && self.focus.is_some_and(|focus| focus.takes(who, round))
    }

    fn observe(&mut self, round: i32, report: Report<'_, '_>) {
        if self.status.is_ok() {
            self.status = writeln!(self.out, "{}", self.recorder.record(round, report));
        }
    }
}
