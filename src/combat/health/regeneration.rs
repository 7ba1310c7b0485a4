//! Regeneration and fast healing, and whether they will have one who is down on its feet again.

use crate::combat::state::{Combatant, Presence};
use crate::rules::Switch;

impl Combatant<'_> {
    /// What it gets back each turn: by regeneration, and by fast healing.
    fn regeneration_rates(&self) -> (i32, i32) {
        let regeneration = self.traits().filter_map(|traits| traits.regeneration.as_ref());
        let fast_healing = self.traits().map(|traits| traits.fast_healing);
        (regeneration.map(|own| own.amount).max().unwrap_or(0), fast_healing.max().unwrap_or(0))
    }

    /// What so many turns would restore: nonlethal damage, then hit points.
    pub(super) fn regenerated_in(&self, turns: i32) -> (i32, i32) {
        let (regeneration, fast_healing) = self.regeneration_rates();
        let (regenerated, healed) = (regeneration * turns, fast_healing * turns);
        let nonlethal = self.nonlethal.min(regenerated + healed);
        let spare = healed - (nonlethal - regenerated).max(0);
        (nonlethal, spare.min(self.stats.max_hp - self.hp - self.slow_wounds).max(0))
    }

    pub(super) fn regenerates(&self) -> bool {
        self.stats.regains_hp && self.wounds() > 0 && self.regenerated_in(1) != (0, 0)
    }

    /// Whether its wounds would let it stand after so many turns of regenerating.
    fn stands_after(&self, turns: i32) -> bool {
        let (nonlethal, points) = self.regenerated_in(turns);
        let hp = self.hp + points;
        hp >= 0 && self.nonlethal - nonlethal <= hp + self.temporary_hp()
    }

    /// Whether it is down, but will be on its feet within `rules.regeneration_rounds`.
    pub(super) fn will_rise(&self) -> bool {
        self.stats.regains_hp
            && self.presence == Presence::Here
            && !self.slain
            && !self.has(Switch::Beaten)
            && !self.is_in_a_coma()
            && self.stands_after(self.rules.constants.regeneration_rounds)
    }

    /// How many of its turns must start before it is on its feet: 0 if it is, and `None` if it is beaten.
    pub fn rises_in(&self) -> Option<i32> {
        if self.standing || !self.in_fight {
            return self.standing.then_some(0);
        }
        (1..=self.rules.constants.regeneration_rounds).find(|&turns| self.stands_after(turns))
    }

    /// The further damage that would beat one who is down and [will rise](Combatant::will_rise).
    #[cold]
    pub fn hp_to_keep_down(&self) -> i32 {
        let (rules, (regeneration, fast_healing)) =
            (&self.rules.constants, self.regeneration_rates());
        let to_come = (regeneration + fast_healing) * rules.regeneration_rounds;
        let to_outlast = self.hp + self.temporary_hp() - self.nonlethal + to_come + 1;
        // Regeneration makes most damage nonlethal, so that it cannot kill.
        if regeneration > 0 { to_outlast } else { to_outlast.min(self.hp - rules.dead_at) }
    }
}
