//! Says which of a combatant's fields the odds depend on, so that they can be cached under those.
//!
//! Each pattern names every field and variant, so a new one does not compile until it is dealt with.

use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};

use crate::combat::commands::Style;
use crate::combat::state::{ActiveEffect, Cause, Combatant, EffectState, Inventory, Stats};
use crate::rules::Power;

impl Combatant<'_> {
    /// All of it that the odds of one of its powers depend on, if they take no attack roll and no turning check.
    pub fn as_user_of(&self, power: &Power) -> impl Hash + use<> {
        let numbers = (self.save_dc(power), self.penetration(power, false).total);
        (self.creature.serial, self.side.0, power.version, numbers)
    }

    /// Hashes all that the odds of an attack or power depend on, but for its wounds, its
    /// [`AttackGeometry`](crate::combat::AttackGeometry) to the other, and the style of its own attacks.
    #[rustfmt::skip]
    pub fn hash_for_odds<H: Hasher + Default>(&self, hasher: &mut H) {
        let Combatant {
            creature, side, conditions, grapplers, active_effects, inventory, pending_spell,
            ability_damage, negative_levels, standing, in_fight, style, has_bashed,
            height, host, is_hidden, is_summoned, home_side, labels, grabbed_with,
            // These follow from the fields above.
            stats, own_traits: _, rules: _, presence: _, slain: _, stabilized: _,
            true_form: _, is_altered: _,
            // A key has the wounds by themselves, if it needs them.
            hp: _, nonlethal: _, slow_wounds: _,
            // These count only through the geometry.
            id: _, at: _, space: _, last_target: _,
            // These decide what it may do, and not how that goes.
            name: _, last_fought: _, progress: _, surprised: _, has_acted: _, opportunities_taken: _,
            has_cleaved: _, has_been_an_opportunist: _, last_known: _, concentration: _, cut: _, owes_a_move: _,
            is_delaying: _,
        } = self;
        let Inventory { wielded, weapons, ruined, armor_damage, spare: _, pools: _, recharged_in: _, cooldowns: _ } = inventory;
        debug_assert_eq!(*stats, Stats::derive(self), "the numbers of {} are stale", self.name);

        let expertise = if let Style::Expertise(points) = style { Some(points) } else { None };
        let lacks_off_hand = weapons.get(1).is_some_and(|second| second.dropped.is_some());
        let damage = Some(ability_damage.as_slice()).filter(|all| all.iter().any(|&one| one != 0));
        (creature.serial, side.0, negative_levels, standing, in_fight, stats.max_hp).hash(hasher);
        (has_bashed, lacks_off_hand, grapplers.is_empty(), conditions).hash(hasher);
        (wielded, pending_spell, expertise, damage).hash(hasher);
        labels.iter().for_each(|label| label.hash(hasher));
        let is_worn = weapons.iter().any(|one| one.damage | one.more != 0);
        if *height != 0 || *is_hidden || *is_summoned || *ruined != 0 || *armor_damage != [0; 2] || is_worn || side != home_side || grabbed_with.is_some() {
            (height, host, is_hidden, is_summoned, ruined, armor_damage, home_side.0, grabbed_with).hash(hasher);
            weapons.iter().for_each(|one| (one.damage, one.more).hash(hasher));
        }
        // The order in which they came decides only which of two equal sneak attacks counts.
        let hashes = active_effects.iter().filter_map(ActiveEffect::hash_for_odds::<H>);
        (hashes.fold(0, u64::wrapping_add), stats.sneak_attack).hash(hasher);
    }
}

impl ActiveEffect<'_> {
    /// `None` if no odds depend on it.
    fn hash_for_odds<H: Hasher + Default>(&self) -> Option<u64> {
        let ActiveEffect { state, cause, source, until: _ } = *self;
        // Which traits and which ability it is about follows from its cause.
        let number = match state {
            EffectState::Faced { cancelled: _ } => source?.0.into(),
            // These count through the geometry.
            EffectState::Aid { enemy: _, defend: _ } | EffectState::Feinted => return None,
            EffectState::Condition(condition) => condition.index() as i32,
            EffectState::Traits(_) | EffectState::Allowed(_) | EffectState::Suppressed => 0,
            EffectState::Ward(_, points)
            | EffectState::Penalty(_, points)
            | EffectState::TemporaryHp(points)
            | EffectState::Decoys(points)
            | EffectState::Pending { last_damage: points, times: _ } => points,
        };
        let cause = cause.map(|Cause { power, index, dc: _, casting: _ }| (power.version, index));
        let parts = (std::mem::discriminant(&state), number, cause);
        Some(BuildHasherDefault::<H>::new().hash_one(parts))
    }
}
