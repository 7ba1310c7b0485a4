//! Says when a fight is over, and how.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::combat::{Combatant, Fight, SideId};
use crate::rules::Switch;

/// Why nobody won.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Draw {
    /// No side remains.
    AllBeaten,
    /// For some rounds nothing has happened, and nothing is going to.
    Standoff,
    RoundLimit,
    /// A trigger said so.
    Scripted,
}

/// How a fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) result: Result<SideId, Draw>,
    pub(crate) rounds: i32,
}

impl Outcome {
    /// The winning side's place in the scenario, from 0, or `None` for a draw.
    pub fn winner(&self) -> Option<usize> {
        self.result.ok().map(SideId::index)
    }

    /// The kind of draw, as the `end` event names it: `all_beaten`, `standoff`, `round_limit` or
    /// `scripted`. Kinds may be added. It is `None` if a side won.
    pub fn draw(&self) -> Option<&'static str> {
        self.result.err().map(Into::into)
    }

    /// The round in which the fight ended.
    pub fn rounds(&self) -> u32 {
        self.rounds.unsigned_abs()
    }
}

/// The result, if at most one side remains.
pub fn verdict(fight: &Fight<'_>) -> Option<Result<SideId, Draw>> {
    let mut sides = fight
        .combatants()
        .iter()
        .filter(|one| match one.has(Switch::Untouchable) {
            true => one.is_present() && one.has(Switch::MayReturn),
            false => one.is_in_fight(),
        })
        .map(|one| one.side);
    match sides.next() {
        Some(first) => sides.all(|side| side == first).then_some(Ok(first)),
        None => Some(Err(Draw::AllBeaten)),
    }
}

/// Watches for rounds in which nothing happens.
#[derive(Clone, Debug, Default)]
pub struct IdleRounds {
    /// The last round in which anything did.
    since: i32,
    /// The nearest that each combatant has been to an enemy since the last blow.
    nearest: Vec<i32>,
}

impl IdleRounds {
    /// Looks at the fight between two rounds, and says whether nothing has happened for long enough.
    pub fn is_long(&mut self, fight: &Fight<'_>) -> bool {
        let round = fight.round();
        if fight.last_activity() == round {
            self.nearest.clear();
            self.since = round;
            return false;
        }
        // A few idle rounds are the usual pause before contact, and not worth measuring.
        let patience = fight.rules.constants.standoff_rounds;
        if round - self.since < patience / 2 && self.nearest.is_empty() {
            return false;
        }
        let first_look = self.nearest.is_empty();
        self.nearest.resize(fight.combatants().len(), i32::MAX);
        for (one, nearest) in fight.combatants().iter().zip(&mut self.nearest) {
            let now = distance_to_battle(fight, one);
            if now < std::mem::replace(nearest, now.min(*nearest)) && !first_look {
                self.since = round;
            }
        }
        !first_look && round - self.since >= patience
    }
}

fn distance_to_battle(fight: &Fight<'_>, one: &Combatant<'_>) -> i32 {
    let distance = |enemy: &Combatant<'_>| fight.routes(one, enemy.space, 1).from(one.at);
    fight.enemies(one).filter(|_| one.is_standing()).map(distance).min().unwrap_or(i32::MAX)
}
