//! What the lasting effects of a power are worth, from the worth of each and how long it lasts.

use crate::combat::{Aim, Combatant, Fight, HORIZON, PowerOdds};
use crate::rules::{Bonus, Change, Effect, Ending, Locomotion, Power, Stat, Switch};

/// What a power does for one subject and against it, as shares of what is at stake in it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EffectValue {
    pub good: f64,
    /// The part of that which only keeps harm from it.
    pub guard: f64,
    pub ill: f64,
}

/// The mean rounds that an effect lasts by its own terms. One who concentrates is taken to keep it up.
fn mean_rounds(effect: &Effect) -> f64 {
    effect.rounds.filter(|_| !effect.concentration).map_or(HORIZON, |rounds| rounds.mean())
}

pub fn effect_value<'a>(
    fight: &Fight<'a>,
    power: &Power,
    effects: &[(usize, &Effect)],
    subject: &Combatant<'a>,
    odds: &PowerOdds,
) -> EffectValue {
    let (mut gain, mut guard, mut loss, mut duration) = (0.0, 0.0, 0.0, 0.0);
    if !power.dispels.is_empty()
        && let Some(worth) = fight.worth_of_opposites(power, subject)
    {
        let change = -odds.lands * worth.clamp(-1.0, 1.0);
        return EffectValue { good: change.max(0.0), guard: 0.0, ill: -change.min(0.0) };
    }
    for &(index, effect) in effects {
        duration = mean_rounds(effect) + if effect.lasts_longer { duration } else { 0.0 };
        // What a power allows later counts only if it does nothing now.
        if (matches!(effect.change, Change::Allow(_)) && effects.len() > 1)
            || effect.after.is_some_and(|after| after.mean() >= HORIZON)
            || subject.active_effects.iter().any(|one| one.comes_from(power, index))
        {
            continue;
        }
        let rounds = match effect.ends {
            Some(Ending::Save) => duration.min(1.0 / odds.saves.max(0.05)),
            Some(Ending::Attack) => duration.min(has_foe_to_match(fight, effect, subject).into()),
            _ => duration,
        };
        let chance = odds.lands * effect.likelihood(odds.saves);
        let change =
            chance * fight.worth(effect, fight.actor(), subject) * rounds.min(HORIZON) / HORIZON;
        gain += change.max(0.0);
        guard += if only_guards(&effect.change) { change.max(0.0) } else { 0.0 };
        loss -= change.min(0.0);
    }
    // What a helpful power costs its subject is a part of the bargain.
    if loss > 0.0 && effects.iter().all(|(_, effect)| effect.helpful) {
        (gain, loss) = (f64::max(gain - loss, 0.0), 0.0);
    }
    // Whoever is out of action already has nothing more to lose or to gain, but a cure.
    let cures = effects
        .iter()
        .any(|(_, effect)| matches!(effect.change, Change::Remove(..) | Change::Dispel(..)));
    let active = f64::from(subject.can_act());
    let good = f64::min(gain, 1.0) * active.max(cures.into());
    EffectValue { good, guard: good.min(guard), ill: f64::min(loss, 1.0) * active }
}

/// Whether it does nothing for its subject's own attacks.
fn only_guards(change: &Change) -> bool {
    use Stat::{BaseAttack, MeleeAttack, MeleeDamage, RangedAttack, RangedDamage, Str};
    let attacking = Str | MeleeAttack | RangedAttack | MeleeDamage | RangedDamage | BaseAttack;
    let switches =
        Switch::ExtraAttack | Switch::ExtraAction | Switch::FullBaseAttack | Switch::SeesInvisible;
    match change {
        Change::Traits(traits) => {
            traits.enchantments.is_empty()
                && traits.switches.is_disjoint(switches)
                && traits.triggers.iter().all(Power::cancels)
                && traits.speeds[Locomotion::Fly].is_none()
                && traits
                    .bonuses
                    .iter()
                    .all(|bonus| bonus.amount < 0 || !attacking.contains(bonus.stat))
        }
        change => matches!(change, Change::Decoys { .. } | Change::TemporaryHp(_)),
    }
}

/// Whether bonuses to one attack, if that is what an effect gives, would count against the nearest enemy.
fn has_foe_to_match<'a>(fight: &Fight<'a>, effect: &Effect, subject: &Combatant<'a>) -> bool {
    let nearest =
        fight.enemies(subject).min_by_key(|foe| fight.distance_to_go(subject, subject.space, foe));
    let counts = |bonus: &Bonus| {
        bonus.against.is_none_or(|tag| nearest.is_some_and(|foe| foe.creature.tags.contains(&tag)))
    };
    effect
        .change
        .traits()
        .is_none_or(|traits| traits.bonuses.is_empty() || traits.bonuses.iter().any(counts))
}

/// What a power puts at a place, in hit points: for its user's safety, and against its enemies.
pub fn placed_value<'a>(fight: &Fight<'a>, power: &'a Power, aim: &Aim) -> (f64, f64) {
    let (mut safety, mut control) = (0.0, 0.0);
    for effect in &power.effects {
        let worth = effect.likelihood(0.0)
            * fight.placed_worth(effect, aim)
            * mean_rounds(effect).min(HORIZON)
            / HORIZON;
        *(if matches!(effect.change, Change::Teleport(_)) { &mut safety } else { &mut control }) +=
            worth;
    }
    (safety, control)
}

/// What one more round of that which the actor concentrates on is worth, in hit points. It is nothing for what would last long anyway.
pub fn concentration_value(fight: &Fight<'_>) -> f64 {
    let me = fight.actor();
    let Some((power, casting)) = me.concentrates_on() else { return 0.0 };
    let is_at_stake = |index: usize| {
        power.effects.get(index).is_some_and(|effect| {
            effect.concentration && effect.rounds.is_none_or(|rounds| rounds.mean() < HORIZON)
        })
    };
    // To hold a foe is of use only while someone else can strike at it.
    let has_help = fight.allies(me).any(|ally| ally.can_act() && ally.concentrates_on().is_none());
    let on_combatants = fight.present().map(|one| {
        let effects = one.active_effects.iter().filter(|effect| {
            effect.is_of(casting) && effect.cause.is_some_and(|cause| is_at_stake(cause.index))
        });
        let share =
            effects.map(|effect| fight.worth_in_force(effect, one)).sum::<f64>().clamp(-1.0, 1.0);
        share
            * f64::from(one.hp_to_drop())
            * if one.opposes(me) { -f64::from(has_help) } else { 1.0 }
    });
    let zones = fight
        .zones()
        .iter()
        .filter(|zone| zone.cause.casting == casting && is_at_stake(zone.cause.index));
    on_combatants.sum::<f64>() / HORIZON + zones.map(|zone| fight.zone_worth(zone)).sum::<f64>()
}
