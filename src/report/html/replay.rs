//! A fight's log, packed for a page.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::combat::CombatantId;
use crate::dice::Luck;
use crate::encounter::{Ledger, Scenario, Scribe};
use crate::report::Focus;

/// How many bytes of decisions a page holds, before packing. A browser is slow to open more.
const DECISION_BYTES: usize = 64 << 20;

/// The events of one fight, as gzipped JSON Lines.
pub struct Replay {
    title: String,
    packer: GzEncoder<Vec<u8>>,
    status: io::Result<()>,
    /// The bytes that are left for decisions.
    room: usize,
    /// The round in which that room ran out.
    full_in: Option<i64>,
}

impl Default for Replay {
    fn default() -> Replay {
        let packer = GzEncoder::new(Vec::new(), Compression::default());
        Replay { title: String::new(), packer, status: Ok(()), room: DECISION_BYTES, full_in: None }
    }
}

impl Replay {
    /// Plays one fight, and keeps the decisions that are in `focus`.
    pub fn play(scenario: &Scenario, luck: Luck, focus: &Focus) -> Replay {
        let mut scribe = Scribe::new(scenario, luck, Take { replay: Replay::default(), focus });
        scenario.play_with(luck, &mut scribe);
        scribe.ledger.replay
    }

    /// Adds an event, given also as its `line` of the log.
    pub(super) fn push(&mut self, event: &Value, line: &str) {
        if event["event"] == "start" {
            self.title = event["scenario"].as_str().unwrap_or_default().to_owned();
        } else if event["event"] == "decision" {
            self.room = self.room.saturating_sub(line.len());
            if self.room == 0 {
                self.full_in = self.full_in.or(event["round"].as_i64());
                return;
            }
        }
        if self.status.is_ok() {
            self.status = writeln!(self.packer, "{line}");
        }
    }

    /// The round from which decisions were left out for want of room, if any were.
    pub fn full_in(&self) -> Option<i64> {
        self.full_in
    }

    pub(super) fn title(&self) -> &str {
        &self.title
    }

    pub(super) fn finish(self) -> io::Result<Value> {
        self.status?;
        Ok(json!({"log": BASE64_STANDARD.encode(self.packer.finish()?), "full_in": self.full_in}))
    }
}

/// A replay that is being recorded.
struct Take<'t> {
    replay: Replay,
    focus: &'t Focus,
}

impl Ledger for Take<'_> {
    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.replay.room > 0 && self.focus.takes(who, round)
    }

    fn enter(&mut self, event: Value) {
        self.replay.push(&event, &event.to_string());
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn decisions_stop_when_there_is_no_room_and_the_other_events_go_on() {
        let mut replay = Replay { room: 80, ..Replay::default() };
        for round in 1..=4 {
            for event in ["decision", "turn"].map(|kind| json!({"event": kind, "round": round})) {
                replay.push(&event, &event.to_string());
            }
        }
        let packed = replay.finish().unwrap();
        let bytes = BASE64_STANDARD.decode(packed["log"].as_str().unwrap()).unwrap();
        let mut log = String::new();
        flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut log).unwrap();
        assert_eq!(packed["full_in"], 3);
        assert_eq!([log.matches("decision").count(), log.matches("turn").count()], [2, 4]);
    }
}
