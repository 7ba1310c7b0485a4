//! Says which of a combatant's fields the odds depend on, so that they can be cached under those.
//!
//! Each pattern names every field and variant, so a new one does not compile until it is dealt with.

use std::hash::{Hash, Hasher};

use crate::combat::commands::Style;
use crate::combat::state::{ActiveEffect, Cause, Combatant, EffectState, Inventory, Stats};

impl Combatant<'_> {
    /// Hashes all that the odds of an attack or power depend on, but for its wounds, its
    /// [`AttackGeometry`](crate::combat::AttackGeometry) to the other, and the style of its own attacks.
    #[rustfmt::skip]
    pub fn hash_for_odds(&self, hasher: &mut impl Hasher) {
        let Combatant {
            creature, side, conditions, grapplers, active_effects, inventory, pending_spell,
            ability_damage, negative_levels, standing, in_fight, style, has_bashed,
            // These follow from the fields above.
            stats, own_traits: _, rules: _, presence: _, slain: _, stabilized: _,
            // A key has the wounds by themselves, if it needs them.
            hp: _, nonlethal: _,
            // These count only through the geometry.
            id: _, at: _, space: _, last_target: _,
            // These decide what it may do, and not how that goes.
            name: _, last_fought: _, progress: _, surprised: _, has_acted: _, opportunities_taken: _,
            has_cleaved: _,
        } = self;
        let Inventory { wielded, weapons, spare: _, pools: _, recharged_in: _ } = inventory;
        debug_assert_eq!(*stats, Stats::derive(self), "the numbers of {} are stale", self.name);

        let expertise = if let Style::Expertise(points) = style { Some(points) } else { None };
        let lacks_off_hand = weapons.get(1).is_some_and(|second| second.dropped.is_some());
        let damage = Some(ability_damage.as_slice()).filter(|all| all.iter().any(|&one| one != 0));
        (creature.serial, side.0, negative_levels, standing, in_fight).hash(hasher);
        (has_bashed, lacks_off_hand, grapplers.is_empty(), conditions).hash(hasher);
        (wielded, pending_spell, expertise, damage).hash(hasher);
        active_effects.iter().for_each(|effect| effect.hash_for_odds(hasher));
    }
}

impl ActiveEffect<'_> {
    fn hash_for_odds(&self, hasher: &mut impl Hasher) {
        let ActiveEffect { state, cause, source: _, until: _ } = *self;
        // Which traits and which ability it is about follows from its cause.
        let number = match state {
            EffectState::Pending { last_damage: 0, times: _ } | EffectState::Faced => return,
            // Aid counts through the geometry.
            EffectState::Aid { enemy: _, defend: _ } => return,
            EffectState::Condition(condition) => condition.index() as i32,
            EffectState::Traits(_) => 0,
            EffectState::Ward(_, points)
            | EffectState::Penalty(_, points)
            | EffectState::TemporaryHp(points)
            | EffectState::Pending { last_damage: points, times: _ } => points,
        };
        let cause = cause.map(|Cause { power, index, dc: _ }| (power.version, index));
        (std::mem::discriminant(&state), number, cause).hash(hasher);
    }
}
