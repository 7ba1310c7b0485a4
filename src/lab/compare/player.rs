//! Plays one variant's scenarios.

use enum_map::Enum;

use super::{Record, Variant};
use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::encounter::{Observer, Report, Scenario};
use crate::lab::choices::{ActionNames, Choices};
use crate::lab::side_result::{FightResult, Measure, full_hp};
use crate::load::Lineup;
use crate::tactics::Chosen;

/// A variant, with what is worked out once for all its fights.
pub(in crate::lab) struct VariantPlayer<'v> {
    lineups: &'v [Lineup],
    action_names: ActionNames<'v>,
    /// By scenario and member.
    full_hp: Vec<Vec<i32>>,
}

impl<'v> VariantPlayer<'v> {
    pub fn new(lineups: &'v Variant) -> VariantPlayer<'v> {
        let cast = lineups.iter().flat_map(|Lineup { scenario, is_cast, .. }| {
            (0..is_cast.len()).filter(|&index| is_cast[index]).map(move |index| (scenario, index))
        });
        let full_hp = lineups.iter().map(|lineup| full_hp(&lineup.scenario)).collect();
        VariantPlayer { lineups, action_names: ActionNames::of(cast), full_hp }
    }

    /// The full hit points of each member of the side that counts, or of all the others.
    pub fn side_hp(&self, scenario: usize, is_ours: bool) -> impl Iterator<Item = i64> {
        let Lineup { scenario: Scenario { members, .. }, side, .. } = &self.lineups[scenario];
        let members = members.iter().zip(&self.full_hp[scenario]);
        let wanted = members.filter(move |(member, _)| (member.side.index() == *side) == is_ours);
        wanted.map(|(_, &hp)| hp.into())
    }

    pub(super) fn no_record(&self, measure: Measure) -> Record {
        let most_in = |scenario| {
            let ours = Vec::from_iter(self.side_hp(scenario, true));
            [1, ours.len() as i64, ours.iter().sum()]
        };
        let each = Vec::from_iter((0..self.lineups.len()).map(most_in));
        let most = std::array::from_fn(|index| each.iter().map(|most| most[index]).sum());
        let mut record = Record::new(each.len(), most, self.action_names.no_choices());
        for (own, most) in record.by_scenario.iter_mut().zip(each) {
            own.most = most[measure.into_usize()];
        }
        record
    }

    /// Plays one fight, and counts the `choices` of those who were cast, if they are wanted.
    pub fn play(
        &self,
        scenario: usize,
        fight_seed: FightSeed,
        choices: Option<&mut Choices>,
    ) -> FightResult {
        let result = FightResult::default();
        let mut observer = ResultObserver { player: self, scenario, choices, result };
        self.lineups[scenario].scenario.play_with(fight_seed, &mut observer);
        observer.result
    }
}

struct ResultObserver<'w> {
    player: &'w VariantPlayer<'w>,
    scenario: usize,
    choices: Option<&'w mut Choices>,
    result: FightResult,
}

impl Observer for ResultObserver<'_> {
    fn chosen(&mut self, who: CombatantId, chosen: Chosen<'_>) {
        if let Some(choices) = &mut self.choices
            && self.player.lineups[self.scenario].is_cast.get(who.index()) == Some(&true)
        {
            self.player.action_names.count(chosen, choices);
        }
    }

    #[inline]
    fn observe(&mut self, _: i32, report: Report<'_, '_>) {
        if let Report::End(outcome, combatants) = report {
            let (player, scenario) = (self.player, self.scenario);
            let side = player.lineups[scenario].side;
            self.result = FightResult::of(outcome, combatants, side, &player.full_hp[scenario]);
        }
    }
}
