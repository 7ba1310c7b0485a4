//! A fight's log, worded and packed for a page.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::entry::worded;
use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::encounter::log::Entry;
use crate::encounter::log::events::EventData;
use crate::encounter::{LogWriter, Logger, Scenario};
use crate::report::Focus;
use crate::report::story::board::Board;
use crate::report::story::ending;

/// How many bytes of decisions a page holds, before packing. A browser is slow to open more.
const DECISION_BYTES: usize = 64 << 20;

/// The events of one fight, as gzipped JSON Lines.
pub struct Replay {
    pub(super) title: String,
    /// The verdict, and what the combatants played without, a sentence to each.
    pub summary: Vec<String>,
    pub(super) board: Board,
    packer: GzEncoder<Vec<u8>>,
    /// The bytes that are left for decisions.
    room: usize,
    /// The round from which decisions were left out for lack of room, if any were.
    pub full_in: Option<i32>,
}

impl Default for Replay {
    fn default() -> Replay {
        Replay {
            title: String::new(),
            summary: Vec::new(),
            board: Board::default(),
            packer: GzEncoder::new(Vec::new(), Compression::default()),
            room: DECISION_BYTES,
            full_in: None,
        }
    }
}

impl Replay {
    /// Plays one fight, and keeps the decisions that are in `focus`.
    pub fn play(scenario: &Scenario, fight_seed: FightSeed, focus: &Focus) -> Replay {
        let recording = Recording { replay: Replay::default(), focus };
        let mut logger = Logger::new(scenario, fight_seed, recording);
        scenario.play_with(fight_seed, &mut logger);
        logger.writer.replay
    }

    pub(super) fn push(&mut self, entry: &Entry) {
        let text = worded(entry, &mut self.board).to_string();
        match &entry.event {
            EventData::Start(start) => {
                self.title.clone_from(&start.scenario);
                self.summary = ending::caveats(start);
            }
            EventData::End(end) => self.summary.insert(0, ending::verdict(end, entry.round)),
            EventData::Decision(_) => {
                self.room = self.room.saturating_sub(text.len());
                if self.room == 0 {
                    self.full_in.get_or_insert(entry.round);
                    return;
                }
            }
            _ => {}
        }
        // Writing to memory cannot fail.
        _ = writeln!(self.packer, "{text}");
    }

    pub(super) fn finish(self) -> io::Result<Value> {
        Ok(json!({"log": BASE64_STANDARD.encode(self.packer.finish()?), "full_in": self.full_in}))
    }
}

/// A replay that is being recorded.
struct Recording<'t> {
    replay: Replay,
    focus: &'t Focus,
}

impl LogWriter for Recording<'_> {
    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.replay.room > 0 && self.focus.takes(who, round)
    }

    fn write(&mut self, entry: Entry) {
        self.replay.push(&entry);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn decisions_stop_when_there_is_no_room_and_the_other_events_go_on() {
        let decision = |round| Entry::new(round, EventData::Decision(Box::default()));
        let mut replay = Replay::default();
        replay.push(&decision(0));
        let size = DECISION_BYTES - replay.room;

        let mut replay = Replay { room: 2 * size + 1, ..Replay::default() };
        for round in 1..=4 {
            replay.push(&decision(round));
            replay.push(&Entry::new(round, EventData::Turn { actor: "Ada".into() }));
        }
        let packed = replay.finish().unwrap();
        let bytes = BASE64_STANDARD.decode(packed["log"].as_str().unwrap()).unwrap();
        let mut log = String::new();
        flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut log).unwrap();
        assert_eq!(packed["full_in"], 3);
        assert_eq!([r#""decision""#, r#""turn""#].map(|kind| log.matches(kind).count()), [2, 4]);
    }
}
