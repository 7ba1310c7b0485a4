//! A fight's events, as a game receives them and as JSON Lines.

use std::io::{self, Write};

use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::encounter::log::Entry;
use crate::encounter::log::events::EventData;
use crate::encounter::{LogWriter, Logger, Outcome, Scenario};
use crate::load::escaped;

/// Which events a log has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Log {
    /// What happens.
    Events,
    /// What happens, and each decision with its scores.
    Explained,
}

/// Something that has happened in a [`Fight`](crate::Fight).
#[derive(Clone, Debug)]
pub struct Event {
    kind: String,
    round: u32,
    data: EventData,
    json: String,
}

impl PartialEq for Event {
    fn eq(&self, other: &Event) -> bool {
        self.json == other.json
    }
}

impl Eq for Event {}

impl Event {
    /// Its kind, such as `attack`. Kinds may be added, so skip those that you do not know.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// Its round, which is 0 before the fight and in a surprise round.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Its fields, typed.
    pub fn data(&self) -> &EventData {
        &self.data
    }

    /// All its fields, as the line that `run --format jsonl` writes. `docs/events.md` lists them.
    pub fn json(&self) -> &str {
        &self.json
    }
}

/// Keeps a fight's events until they are taken.
#[derive(Clone, Debug)]
pub(super) struct EventBuffer {
    pub log: Log,
    pub events: Vec<Event>,
}

impl LogWriter for EventBuffer {
    fn explains(&self, _: CombatantId, _: i32) -> bool {
        self.log == Log::Explained
    }

    fn write(&mut self, entry: Entry) {
        let (line, round) = (entry.to_json(), entry.round.unsigned_abs());
        let kind = line["event"].as_str().unwrap_or_default().to_owned();
        let json = escaped(&line.to_string()).into_owned();
        self.events.push(Event { kind, round, data: entry.event, json });
    }
}

/// Plays one fight and writes its events, with each decision that `explains` asks for by its
/// combatant and round.
pub(crate) fn write_lines(
    scenario: &Scenario,
    fight_seed: FightSeed,
    explains: &dyn Fn(CombatantId, i32) -> bool,
    out: &mut dyn Write,
) -> io::Result<Outcome> {
    let mut logger = Logger::new(scenario, fight_seed, Writer { explains, out, status: Ok(()) });
    let outcome = scenario.play_with(fight_seed, &mut logger);
    logger.writer.status.and(Ok(outcome))
}

struct Writer<'w> {
    explains: &'w dyn Fn(CombatantId, i32) -> bool,
    out: &'w mut dyn Write,
    status: io::Result<()>,
}

impl LogWriter for Writer<'_> {
    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.status.is_ok() && (self.explains)(who, round)
    }

    fn write(&mut self, entry: Entry) {
        if self.status.is_ok() {
            self.status = writeln!(self.out, "{}", escaped(&entry.to_json().to_string()));
        }
    }
}
