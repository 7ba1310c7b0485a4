//! Keeps the log of one fight: its events, and what they changed on each combatant's sheet.

use serde_json::{Map, Value};

use super::sheet::sheet;
use super::{Observer, Recorder, Report, Scenario};
use crate::combat::{Combatant, CombatantId};
use crate::dice::FightSeed;

/// Where a log goes.
pub trait LogWriter {
    /// Whether the decisions of `who` in this round belong in it.
    fn explains(&self, who: CombatantId, round: i32) -> bool;

    fn enter(&mut self, event: Value);
}

/// An observer that writes a fight's events in a log.
#[derive(Clone, Debug)]
pub struct JsonLogger<'r, L> {
    pub log_writer: L,
    recorder: Recorder<'r>,
    /// The last event and its round. It waits to learn whether it ends a command.
    held: Option<(i32, Value)>,
    /// Each combatant's sheet, as far as the log has told it.
    sheets: Vec<Map<String, Value>>,
    /// Those whom an event has named since the fight last settled. No other sheet can have changed.
    named: Vec<CombatantId>,
}

impl<'r, L: LogWriter> JsonLogger<'r, L> {
    pub fn new(scenario: &'r Scenario, luck: FightSeed, log_writer: L) -> Self {
        let recorder = Recorder { scenario, luck };
        JsonLogger { log_writer, recorder, held: None, sheets: Vec::new(), named: Vec::new() }
    }

    fn note_names(&mut self, event: &Value) {
        let names = ["actor", "target"].map(|field| event[field].as_str());
        let members = (0..).map(CombatantId).zip(&self.recorder.scenario.members);
        let named = members.filter(|(_, member)| names.contains(&Some(&member.name)));
        self.named.extend(named.map(|(id, _)| id));
    }
}

impl<L: LogWriter> Observer for JsonLogger<'_, L> {
    fn wants_details(&self) -> bool {
        true
    }

    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.log_writer.explains(who, round)
    }

    fn observe(&mut self, round: i32, report: Report<'_, '_>) {
        if let Some((_, event)) = self.held.take() {
            self.log_writer.enter(event);
        }
        if let Report::Start(combatants) = report {
            self.sheets = combatants.iter().map(|one| sheet(one, round)).collect();
        }
        let carries_changes = matches!(report, Report::Combat(_));
        let event = self.recorder.record(round, report);
        if carries_changes {
            self.note_names(&event);
            self.held = Some((round, event));
        } else {
            self.log_writer.enter(event);
        }
    }

    fn settled(&mut self, combatants: &[Combatant<'_>]) {
        let Some((round, mut event)) = self.held.take() else { return };
        self.named.sort_unstable();
        self.named.dedup();
        for id in self.named.drain(..) {
            let (one, told) = (&combatants[id.index()], &mut self.sheets[id.index()]);
            for (field, value) in sheet(one, round) {
                if told[&field] != value {
                    event["changes"][one.name][&field] = value.clone();
                    told.insert(field, value);
                }
            }
        }
        self.log_writer.enter(event);
    }
}
