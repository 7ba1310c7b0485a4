//! Plays one variant's scenarios.

use super::{Record, Variant};
use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::encounter::{Observer, Report, Scenario};
use crate::lab::choices::{Choices, Repertoire};
use crate::lab::side_result::{Showing, full_hp};
use crate::load::Lineup;
use crate::tactics::Chosen;

/// A variant, with what is worked out once for all its fights.
pub(in crate::lab) struct Entrant<'v> {
    lineups: &'v [Lineup],
    repertoire: Repertoire<'v>,
    /// By scenario and member.
    full_hp: Vec<Vec<i32>>,
}

impl<'v> Entrant<'v> {
    pub fn new(lineups: &'v Variant) -> Entrant<'v> {
        let cast = lineups.iter().flat_map(|Lineup { scenario, is_cast, .. }| {
            (0..is_cast.len()).filter(|&index| is_cast[index]).map(move |index| (scenario, index))
        });
        let full_hp = lineups.iter().map(|lineup| full_hp(&lineup.scenario)).collect();
        Entrant { lineups, repertoire: Repertoire::of(cast), full_hp }
    }

    /// The full hit points of each member of the side that counts, or of all the others.
    pub fn strength(&self, scenario: usize, is_ours: bool) -> impl Iterator<Item = i64> {
        let Lineup { scenario: Scenario { members, .. }, side, .. } = &self.lineups[scenario];
        let members = members.iter().zip(&self.full_hp[scenario]);
        let wanted = members.filter(move |(member, _)| (member.side.index() == *side) == is_ours);
        wanted.map(|(_, &hp)| hp.into())
    }

    pub(super) fn no_record(&self) -> Record {
        let scenarios = self.lineups.len();
        let ours: Vec<_> = (0..scenarios).flat_map(|index| self.strength(index, true)).collect();
        let most = [scenarios as i64, ours.len() as i64, ours.iter().sum()];
        Record::new(scenarios, most, self.repertoire.no_choices())
    }

    /// Plays one fight, and counts the `choices` of those who were cast, if they are wanted.
    pub fn play(&self, scenario: usize, luck: FightSeed, choices: Option<&mut Choices>) -> Showing {
        let mut watch = Watch { entrant: self, scenario, choices, showing: Showing::default() };
        self.lineups[scenario].scenario.play_with(luck, &mut watch);
        watch.showing
    }
}

struct Watch<'w> {
    entrant: &'w Entrant<'w>,
    scenario: usize,
    choices: Option<&'w mut Choices>,
    showing: Showing,
}

impl Observer for Watch<'_> {
    fn chosen(&mut self, who: CombatantId, chosen: Chosen<'_>) {
        if let Some(choices) = &mut self.choices
            && self.entrant.lineups[self.scenario].is_cast[who.index()]
        {
            self.entrant.repertoire.count(chosen, choices);
        }
    }

    #[inline]
    fn observe(&mut self, _: i32, report: Report<'_, '_>) {
        if let Report::End(outcome, combatants) = report {
            let (entrant, scenario) = (self.entrant, self.scenario);
            let side = entrant.lineups[scenario].side;
            self.showing = Showing::of(outcome, combatants, side, &entrant.full_hp[scenario]);
        }
    }
}
