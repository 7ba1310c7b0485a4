//! Misleading a foe, so that it cannot dodge the next blow.

use crate::combat::attack::Attempt;
use crate::combat::commands::{CombatantId, Strike};
use crate::combat::state::{Act, ActiveEffect, Combatant, EffectState, Fight, Referee, Sum};
use crate::rules::{Ability, Maneuver, Tag};

/// The penalties against a creature of another type, and against one with an animal's Intelligence.
const STRANGE_FOE: i32 = 4;
const ANIMAL_FOE: i32 = 8;
const ANIMAL_INTELLIGENCE: i32 = 2;

impl<'a> Combatant<'a> {
    /// Its Bluff, and the target's Sense Motive.
    pub(super) fn feint_sides(&self, target: &Combatant<'a>, itemised: bool) -> [Sum<'a>; 2] {
        let mut bluff = self.own_score(Tag::BLUFF, &[], itemised);
        match target.stats.abilities[Ability::Int] {
            Some(..=ANIMAL_INTELLIGENCE) => bluff.add("animal", -ANIMAL_FOE),
            _ => bluff.add_if(
                target.creature.creature_type != self.creature.creature_type,
                "other type",
                -STRANGE_FOE,
            ),
        }
        let mut wariness = target.own_score(Tag::SENSE_MOTIVE, &[], itemised);
        wariness.add("base attack", target.stats.base_attack);
        [bluff, wariness]
    }
}

impl Fight<'_> {
    /// What a feint that works adds to the mean damage of the actor's next blow.
    pub fn feint_gain(&self, target: CombatantId) -> f64 {
        let me = self.actor();
        let attempt =
            Attempt::new(me, me.swing(Strike::melee(me.tool_for(Maneuver::Feint))), target);
        let wary = self.clear_geometry(me, &self[target], false);
        let mut off_guard = wary;
        off_guard.denied_dex = true;
        let [wary, off_guard] = [wary, off_guard]
            .map(|geometry| self.mean_damage(&Attempt { geometry: Some(geometry), ..attempt }));
        off_guard - wary
    }
}

impl Referee<'_, '_> {
    pub(super) fn feint(&mut self, target: CombatantId) {
        let me = self.turn.actor;
        self.announce(me, Act::Feint, None, Some(target));
        self.resolve_maneuver(Maneuver::Feint, me, self.replaced_swing(), target, false);
    }

    /// It lasts through the feinter's next turn.
    pub(super) fn put_off_guard(&mut self, me: CombatantId, target: CombatantId) {
        self.is_unusual = true;
        self.attach(
            target,
            ActiveEffect::new(EffectState::Feinted, Some(me), self.now().after(Some(2))),
        );
    }
}
