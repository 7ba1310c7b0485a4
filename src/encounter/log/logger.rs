//! Keeps the log of one fight: its events, and what they changed on each combatant's sheet.

use super::entry::Entry;
use super::recorder::Recorder;
use super::sheet::Sheet;
use crate::combat::{Combatant, CombatantId, Event};
use crate::dice::FightSeed;
use crate::encounter::{Observer, Report, Scenario};

/// Where a log goes.
pub trait LogWriter {
    /// Whether the decisions of `who` in this round belong in it.
    fn explains(&self, who: CombatantId, round: i32) -> bool;

    /// Whether it needs more of each change than [`Sheet::brief`] has.
    fn wants_whole_sheets(&self) -> bool {
        true
    }

    fn write(&mut self, entry: Entry);
}

/// An observer that writes a fight's events in a log.
#[derive(Clone, Debug)]
pub struct Logger<'r, W> {
    pub writer: W,
    recorder: Recorder<'r>,
    /// The last event, which waits to learn whether it ends a command.
    held: Option<Entry>,
    /// Each combatant's sheet, as far as the log has told it.
    sheets: Vec<Sheet>,
    /// Those whom an event has been about since the fight last settled. No other sheet can have changed.
    involved: Vec<CombatantId>,
}

impl<'r, W: LogWriter> Logger<'r, W> {
    pub fn new(scenario: &'r Scenario, fight_seed: FightSeed, writer: W) -> Self {
        let recorder = Recorder::new(scenario, fight_seed);
        Logger { writer, recorder, held: None, sheets: Vec::new(), involved: Vec::new() }
    }
}

impl<W: LogWriter> Observer for Logger<'_, W> {
    fn wants_details(&self) -> bool {
        true
    }

    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.writer.explains(who, round)
    }

    fn observe(&mut self, round: i32, report: Report<'_, '_>) {
        self.held.take().into_iter().for_each(|entry| self.writer.write(entry));
        self.recorder.follow(report);
        let joined = match report {
            Report::Start(combatants) => combatants,
            Report::Combat(Event::Summon { roster, .. }) => roster,
            _ => &[],
        };
        self.sheets.extend(joined.iter().map(|one| sheet_for(&self.writer, one, 0)));
        let entry = self.recorder.record(round, report);
        let Report::Combat(event) = report else { return self.writer.write(entry) };
        self.involved.extend(event.actor_and_target().into_iter().flatten());
        self.held = Some(entry);
    }

    fn settled(&mut self, combatants: &[Combatant<'_>]) {
        let Some(mut entry) = self.held.take() else { return };
        self.involved.sort_unstable();
        self.involved.dedup();
        for id in self.involved.drain(..) {
            let (one, told) = (&combatants[id.index()], &mut self.sheets[id.index()]);
            let sheet = sheet_for(&self.writer, one, entry.round);
            if sheet != *told {
                entry.changes.insert(one.name.to_owned(), sheet.changes_since(told));
                *told = sheet;
            }
        }
        self.writer.write(entry);
    }
}

fn sheet_for(writer: &impl LogWriter, one: &Combatant<'_>, round: i32) -> Sheet {
    if writer.wants_whole_sheets() { Sheet::of(one, round) } else { Sheet::brief(one) }
}
