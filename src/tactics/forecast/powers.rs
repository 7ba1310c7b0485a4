//! What a power is likely to do to one of its subjects.

use enum_map::EnumMap;
use smallvec::SmallVec;

use super::context::DecisionContext;
use super::effect_value::{EffectValue, effect_value};
use super::outcome::Figure;
use super::stakes::Stakes;
use crate::combat::{Blows, Combatant, CombatantId, DamageOdds, Fight, PowerOdds, PowerSubject};
use crate::dice::{Dice, Distribution};
use crate::rules::{Change, Effect, Power, PowerSlot, Switch};

/// The share of its use that a fallen ally has once healing has woken it, prone and near to falling again.
const RISEN: f64 = 0.4;

/// One subject's part in the forecast of a power.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SubjectForecast {
    pub figures: EnumMap<Figure, f64>,
    /// Whether the power is meant for it, and if so, whether it would change anything.
    pub useful: Option<bool>,
    /// What the figures lack until [`SubjectForecast::at_stake`] has added it.
    shares: EffectValue,
}

impl SubjectForecast {
    pub fn of(
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        subject: PowerSubject,
    ) -> SubjectForecast {
        let (fight, target) = (context.fight, subject.target);
        let Some((forecast, blows)) = PowerForecast::of(fight, slot, subject) else {
            return SubjectForecast::default();
        };
        forecast.with_wounds(fight, (slot, target), context.damage_odds(&blows, target))
    }

    /// With what its lasting effects are worth as the fight stands.
    #[inline]
    pub fn at_stake(
        mut self,
        context: &DecisionContext<'_, '_>,
        target: CombatantId,
    ) -> SubjectForecast {
        let EffectValue { good, guard, ill } = std::mem::take(&mut self.shares);
        if good + ill > 0.0 {
            let (subject, Stakes { deals, takes }) =
                (&context.fight[target], context.stakes(target));
            let good = (good - guard) * f64::from(deals) + guard * f64::from(takes);
            if subject.opposes(context.me()) {
                self.figures[Figure::Control] += ill * f64::from(deals) - good;
            } else {
                self.figures[Figure::Support] += good;
                self.figures[Figure::FriendlyHarm] +=
                    ill * f64::from(deals).max(subject.hp_to_drop().into());
            }
        }
        self
    }
}

/// The costly part of a [`SubjectForecast`], which for most powers holds whatever the subject's wounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PowerForecast {
    odds: PowerOdds,
    worth: EffectValue,
    harmful: bool,
    heals: bool,
}

impl PowerForecast {
    /// With the power's blows. `None` if it would do nothing that matters.
    pub fn of(
        fight: &Fight<'_>,
        slot: PowerSlot,
        subject: PowerSubject,
    ) -> Option<(PowerForecast, Blows)> {
        let (me, target) = (fight.actor(), &fight[subject.target]);
        let power = me.power(slot);
        let effects: SmallVec<[_; 4]> =
            fight.effects_on(me, power, target).filter(|(_, effect)| !effect.to_user).collect();
        if effects.is_empty() || (me.opposes(target) && (!target.is_in_fight() || target.is_hidden))
        {
            return None;
        }
        let (odds, blows) = fight.odds_of_power(power, &effects, subject);
        let worth = effect_value(fight, power, &effects, target, &odds);
        let harmful = effects.iter().any(|(_, effect)| !effect.helpful);
        let heals = effects.iter().any(|(_, effect)| matches!(effect.change, Change::Heal { .. }));
        Some((PowerForecast { odds, worth, harmful, heals }, blows))
    }

    /// The whole forecast, given what the power's blows would do to the subject as it is now.
    pub fn with_wounds(
        self,
        fight: &Fight<'_>,
        (slot, target): (PowerSlot, CombatantId),
        blows: DamageOdds,
    ) -> SubjectForecast {
        let PowerForecast { odds, mut worth, harmful, heals } = self;
        let (me, subject, mut share) = (fight.actor(), &fight[target], SubjectForecast::default());
        let (figures, damage_odds) = (&mut share.figures, blows.times(odds.passes));
        let (is_enemy, EffectValue { good, ill, .. }) = (me.opposes(subject), worth);
        let healing =
            if heals { odds.lands * healing(fight, me.power(slot), subject) } else { 0.0 };

        if is_enemy {
            figures[Figure::ExpectedDamage] = damage_odds.damage;
            figures[Figure::KillChance] = damage_odds.drop_chance;
            figures[Figure::Control] = -healing;
            figures[Figure::EnemiesHit] = harmful.into();
        } else {
            // One who falls loses all that it would have done, and one who is down its life.
            let falls =
                if subject.is_standing() { damage_odds.drop_chance } else { harmful.into() };
            let doom = falls * f64::from(subject.stats.max_hp) / 2.0;
            worth.ill += damage_odds.drop_chance;
            if !subject.is_standing() && f64::from(subject.hp - subject.nonlethal) + healing > 0.0 {
                worth.good += RISEN;
            }

            figures[Figure::Healing] = healing;

            figures[Figure::FriendlyHarm] = damage_odds.damage + doom;
            figures[Figure::AlliesHarmed] = (harmful && good == 0.0).into();
            figures[Figure::AlliesHelped] = (healing + good > 0.0).into();
        }
        if is_enemy == harmful || good > 0.0 {
            figures[Figure::HitChance] = odds.hit;
            figures[Figure::SuccessChance] = odds.lands * (1.0 - odds.saves);
            share.useful = Some(damage_odds.damage + healing + good + ill > 0.0);
        }
        SubjectForecast { shares: worth, ..share }
    }
}

/// The mean healing of a power that lands.
fn healing<'a>(fight: &Fight<'a>, power: &Power, subject: &Combatant<'a>) -> f64 {
    // Hit points are no use to a statue.
    if subject.has(Switch::Beaten) || subject.wounds() <= 0 {
        return 0.0;
    }
    let heals = |sum, (_, effect): (_, &Effect)| match effect.change {
        Change::Heal { dice, per_hit_die, .. } => {
            let times = subject.times_healed(per_hit_die);
            sum + mean_up_to(dice, times, subject.wounds())
        }
        _ => sum,
    };
    fight.effects_on(fight.actor(), power, subject).fold(0.0, heals)
}

/// The mean of so many `times` a roll, which counts for no less than 0 and no more than `limit`.
fn mean_up_to(dice: Dice, times: i32, limit: i32) -> f64 {
    if limit >= dice.most().saturating_mul(times) {
        return dice.mean().max(0.0) * f64::from(times);
    }
    Distribution::of(dice).map(|points| points.saturating_mul(times).clamp(0, limit)).mean()
}
