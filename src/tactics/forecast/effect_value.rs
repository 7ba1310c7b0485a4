//! A rule of thumb for what conditions and modifiers are worth, so that an archetype can weigh a
//! spell that it has never heard of against plain damage.
//!
//! An effect changes some share of a creature's use in the fight, for some share of the fight. Both
//! shares times the creature's hit points is its worth: putting a foe to sleep for good is worth as
//! much as cutting it down. The figures are judgement, not rules.

use smallvec::SmallVec;

use crate::combat::{Combatant, EffectState, Fight, PowerOdds};
use crate::rules::{Change, ConditionId, Effect, Ending, Power, Stat, Switch, Traits};
use crate::sort::Sort;

/// An effect that lasts this many rounds lasts for all that matters of a fight.
const HORIZON: f64 = 4.0;
/// The share that one point of an ability is worth.
const ABILITY_POINT: f64 = 0.03;
/// The share that one negative level is worth.
const LEVEL: f64 = 0.12;
/// How often a bonus that counts only against something does count.
const SOMETIMES: f64 = 0.25;

/// What a power does for one subject and against it, as shares of its hit points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EffectValue {
    pub good: f64,
    pub ill: f64,
}

pub fn effect_value(
    fight: &Fight<'_>,
    power: &Power,
    effects: &[(usize, &Effect)],
    subject: &Combatant<'_>,
    odds: &PowerOdds,
) -> EffectValue {
    let (mut gain, mut loss, mut duration) = (0.0, 0.0, 0.0);
    for &(index, effect) in effects {
        duration = effect.rounds.map_or(HORIZON, |rounds| rounds.mean())
            + if effect.lasts_longer { duration } else { 0.0 };
        if f64::from(effect.after) >= HORIZON
            || subject.active_effects.iter().any(|one| one.comes_from(power, index))
        {
            continue;
        }
        let after = |saved, chance| if effect.follows(saved) { chance } else { 0.0 };
        let chance = odds.lands * (after(true, odds.saves) + after(false, 1.0 - odds.saves));
        let mut rounds = duration;
        if effect.ends == Some(Ending::Save) {
            rounds = rounds.min(1.0 / odds.saves.max(0.05));
        }
        let change = chance * share(fight, effect, subject) * rounds.min(HORIZON) / HORIZON;
        gain += change.max(0.0);
        loss -= change.min(0.0);
    }
    // Whoever is out of action already has nothing more to lose or to gain, but a cure.
    let cures = effects.iter().any(|(_, effect)| matches!(effect.change, Change::Remove(_)));
    let active = f64::from(subject.can_act());
    EffectValue {
        good: f64::min(gain, 1.0) * active.max(cures.into()),
        ill: f64::min(loss, 1.0) * active,
    }
}

/// Whether the [`effect_value`] of a power depends on its subject's wounds.
pub fn depends_on_wounds(power: &Power) -> bool {
    power.effects.iter().any(|effect| match effect.change {
        Change::Damage { .. } => effect.after > 0,
        Change::TemporaryHp(_) => true,
        Change::Heal(_) | Change::Remove(_) | Change::Maneuver(_) | Change::Zone(_) => false,
        Change::Condition(_) | Change::Traits(_) | Change::NegativeLevels(_) => false,
        Change::AbilityDamage(..) | Change::AbilityPenalty(..) => false,
    })
}

/// How much an effect adds to a creature's use, from -1 to 1.
fn share(fight: &Fight<'_>, effect: &Effect, subject: &Combatant<'_>) -> f64 {
    let stake = f64::from(subject.hp_to_drop().max(1));
    let share = match effect.change {
        Change::Condition(condition) => condition_share(fight, condition, subject, false),
        Change::Traits(ref traits) => traits_share(traits, subject, false),
        Change::TemporaryHp(dice) => dice.mean() / stake,
        Change::Damage { dice, .. } if effect.after > 0 => {
            -dice.mean() * f64::from(effect.repeats).min(HORIZON) / stake
        }
        Change::AbilityDamage(_, dice) | Change::AbilityPenalty(_, dice) => {
            -ABILITY_POINT * dice.mean()
        }
        Change::NegativeLevels(dice) => -LEVEL * dice.mean(),
        Change::Remove(ref tags) => {
            let relief = |state| match state {
                EffectState::Condition(condition) => {
                    -condition_share(fight, condition, subject, true)
                }
                EffectState::Traits(traits) | EffectState::Ward(traits, _) => {
                    -traits_share(traits, subject, true)
                }
                EffectState::Penalty(_, points) => ABILITY_POINT * f64::from(points),
                _ => 0.0,
            };
            let ended =
                subject.active_effects.iter().filter(|one| one.answers_to(fight.rules, tags));
            let mut reliefs: SmallVec<[f64; 8]> = ended.map(|one| relief(one.state)).collect();
            // So that not even the last bit depends on the order in which they came.
            reliefs.order_by(f64::total_cmp);
            reliefs.iter().sum()
        }
        Change::Maneuver(_) => -0.1,
        Change::Damage { .. } | Change::Heal(_) | Change::Zone(_) => 0.0,
    };
    share.clamp(-1.0, 1.0)
}

/// `in_force` asks what it is worth to a subject that has it, and not what getting it would add.
fn condition_share(
    fight: &Fight<'_>,
    condition: ConditionId,
    subject: &Combatant<'_>,
    in_force: bool,
) -> f64 {
    let parts = fight.rules.condition(condition).implies.iter();
    let share = |part| traits_share(&fight.rules.condition(part).traits, subject, in_force);
    parts.filter(|&part| in_force || !subject.is(part)).map(share).sum::<f64>().max(-1.0)
}

fn traits_share(traits: &Traits, subject: &Combatant<'_>, in_force: bool) -> f64 {
    let switches =
        traits.switches.iter().filter(|&switch| in_force || !subject.has(switch)).map(switch_share);
    let bonuses = traits.bonuses.iter().map(|bonus| {
        let points = if in_force { bonus.amount } else { subject.gain_from(bonus) };
        f64::from(points)
            * point_share(bonus.stat)
            * if bonus.is_conditional() { SOMETIMES } else { 1.0 }
    });
    let reduction =
        traits.damage_reduction.iter().map(|reduction| reduction.amount).max().unwrap_or(0);
    let resistance: i32 = traits.resistances.iter().map(|(_, amount)| amount).sum();
    switches.chain(bonuses).sum::<f64>()
        + 0.01 * f64::from((traits.concealment - subject.stats.concealment).max(0))
        + 0.05 * f64::from(reduction + traits.fast_healing)
        + 0.005 * f64::from(resistance + traits.spell_resistance)
        + 0.02 * traits.immunities.len() as f64
}

fn switch_share(switch: Switch) -> f64 {
    match switch {
        Switch::NoActions | Switch::Beaten => -1.0,
        Switch::Flees | Switch::NoStandardAction => -0.7,
        Switch::Blind => -0.5,
        Switch::SingleAction | Switch::Immobile => -0.3,
        Switch::HalfSpeed | Switch::LosesDex => -0.08,
        Switch::ExtraAttack => 0.25,
        Switch::FullBaseAttack => 0.15,
        _ => 0.0,
    }
}

/// One point on a d20 is a twentieth. Attack and AC each come as a melee and a ranged part.
fn point_share(stat: Stat) -> f64 {
    match stat {
        Stat::Armor | Stat::NaturalArmor | Stat::Dodge => 0.05,
        Stat::MeleeAttack | Stat::MeleeAc | Stat::MeleeDamage => 0.035,
        Stat::RangedAttack | Stat::RangedAc | Stat::RangedDamage => 0.015,
        Stat::Str | Stat::Dex | Stat::Con => ABILITY_POINT,
        Stat::Fort | Stat::Ref | Stat::Will | Stat::Int | Stat::Wis | Stat::Cha => 0.008,
        Stat::LandSpeed => 0.002,
        _ => 0.0,
    }
}
