//! How a side comes out of one fight.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::combat::Combatant;
use crate::encounter::{Outcome, Scenario};
use crate::rules::ConditionId;

/// What a side is judged on.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Enum,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Wins,
    Deaths,
    HpLeft,
}

impl Measure {
    /// 1 if more is better, and -1 if less is.
    pub fn sense(self) -> i64 {
        if self == Measure::Deaths { -1 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SideResult {
    pub deaths: i64,
    /// Those who are down at the end, the dead among them.
    pub down: i64,
    /// Those who are still in the fight, or have left it alive.
    pub unbeaten: i64,
    pub hp_left: i64,
    pub is_routed: bool,
}

/// Whether it is dead, dying or beaten in some other way.
pub(super) fn is_down(one: &Combatant<'_>) -> bool {
    !(one.is_standing() || one.is_awaited() || one.has_left())
}

/// Each member's hit points when unhurt.
pub(super) fn full_hp(scenario: &Scenario) -> Vec<i32> {
    let members = scenario.members.iter();
    members.map(|member| Combatant::at_rest(&scenario.rules, &member.creature).hp).collect()
}

impl SideResult {
    /// Counts in one member. Whoever is down has no hit points left, and nobody has more than `full`.
    pub(super) fn add(&mut self, one: &Combatant<'_>, full: i32) {
        self.unbeaten +=
            i64::from((one.is_in_fight() && one.side == one.home_side) || one.has_left());
        self.is_routed |= one.is_routed();
        if is_down(one) {
            self.down += 1;
            self.deaths += i64::from(one.is(ConditionId::DEAD));
        } else {
            self.hp_left += i64::from(one.hp.min(full).max(0));
        }
    }
}

/// One fight, from the point of view of one side.
#[derive(Clone, Copy, Debug, Default)]
pub struct FightResult {
    pub won: bool,
    pub drawn: bool,
    pub ours: SideResult,
    /// All the other sides together.
    pub theirs: SideResult,
}

impl FightResult {
    pub(super) fn of(outcome: Outcome, all: &[Combatant<'_>], side: usize, full: &[i32]) -> Self {
        let (won, drawn) = (outcome.winner() == Some(side), outcome.winner().is_none());
        let mut result = FightResult { won, drawn, ..FightResult::default() };
        for (one, &full) in all.iter().zip(full) {
            let is_ours = one.home_side.index() == side;
            (if is_ours { &mut result.ours } else { &mut result.theirs }).add(one, full);
        }
        result
    }

    pub fn by(&self, measure: Measure) -> i64 {
        match measure {
            Measure::Wins => self.won.into(),
            Measure::Deaths => self.ours.deaths,
            Measure::HpLeft => self.ours.hp_left,
        }
    }
}
