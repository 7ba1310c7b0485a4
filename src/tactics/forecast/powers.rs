//! What a power is likely to do to one of its subjects.

use enum_map::EnumMap;
use smallvec::SmallVec;

use super::context::DecisionContext;
use super::effect_value::{EffectValue, effect_value, minds_wounds};
use crate::combat::{CacheKey, CombatantId, DamageOdds, PowerOdds, PowerSubject};
use crate::rules::{Change, Effect, Power, PowerSlot, Switch};
use crate::tactics::archetype::Figure;

/// One subject's part in the forecast of a power.
#[derive(Clone, Copy, Debug, Default)]
pub struct SubjectForecast {
    pub figures: EnumMap<Figure, f64>,
    /// Whether the power is meant for it, and if so, whether it would change anything.
    pub useful: Option<bool>,
}

/// The costly part of a share, which holds whatever the subject's wounds.
#[derive(Clone, Copy, Debug)]
pub struct PowerForecast {
    odds: PowerOdds,
    worth: EffectValue,
    harmful: bool,
    heals: bool,
}

impl PowerForecast {
    /// With the toll on the subject as it is now. `None` if the power would do nothing that matters.
    fn of<'a>(
        context: &DecisionContext<'_, 'a>,
        power: &'a Power,
        power_subject: PowerSubject,
    ) -> Option<(PowerForecast, DamageOdds)> {
        let (fight, me, subject) =
            (context.fight, context.fight.actor(), &context.fight[power_subject.target]);
        let effects: SmallVec<[_; 4]> = fight.effects_on(me, power, subject).collect();
        if effects.is_empty() || (me.opposes(subject) && !subject.is_in_fight()) {
            return None;
        }
        let (odds, damage_odds) =
            context.buffers.odds.borrow_mut().of_power(fight, power, power_subject);
        let worth = effect_value(fight, power, &effects, subject, &odds);
        let harmful = effects.iter().any(|(_, effect)| !effect.helpful);
        let heals = effects.iter().any(|(_, effect)| matches!(effect.change, Change::Heal(_)));
        Some((PowerForecast { odds, worth, harmful, heals }, damage_odds))
    }

    /// As [`PowerForecast::of`], for a `question` that stands for all but the subject and its wounds.
    fn recall<'a>(
        context: &DecisionContext<'_, 'a>,
        (power, question): (&'a Power, CacheKey),
        power_subject: PowerSubject,
    ) -> Option<(PowerForecast, DamageOdds)> {
        let (stake, mut damage_odds) = (context.fight[power_subject.target].hp_to_drop(), None);
        let wounds = minds_wounds(power).then_some(stake);
        let question = question.and((context.cache_keys(power_subject.target).sheet, wounds));
        let power_forecast = context.recall(&context.buffers.power_forecasts, question, || {
            let (power_forecast, fresh) = PowerForecast::of(context, power, power_subject)?;
            damage_odds = Some(fresh);
            Some(power_forecast)
        })?;
        let known = damage_odds
            .or_else(|| context.buffers.odds.borrow().known_of_power(&power_forecast.odds, stake));
        known
            .map(|damage_odds| (power_forecast, damage_odds))
            .or_else(|| PowerForecast::of(context, power, power_subject))
    }
}

impl SubjectForecast {
    #[inline(always)]
    pub fn of(
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        power_subject: PowerSubject,
    ) -> SubjectForecast {
        let mut question = context
            .delivery(slot)
            .cache_key
            .and(power_subject.shots << 1 | i32::from(power_subject.sheltered));
        if let Some(geometry) = power_subject.geometry {
            question = question.and((context.own_key(), geometry));
        }
        let power = context.fight.actor().power(slot);
        let work_out = || SubjectForecast::work_out(context, (power, question), power_subject);
        context.recall(
            &context.buffers.shares,
            question.and(context.cache_keys(power_subject.target).state),
            work_out,
        )
    }

    /// The share of one who is in a power's area.
    #[inline(always)]
    pub fn in_area(
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        target: CombatantId,
        sheltered: bool,
    ) -> SubjectForecast {
        let (edition, index) = (
            context.number << u16::BITS | u64::from(slot.0),
            2 * target.index() + usize::from(sheltered),
        );
        context.buffers.area_shares.get(edition, index, || {
            SubjectForecast::of(
                context,
                slot,
                PowerSubject { target, shots: 1, sheltered, geometry: None },
            )
        })
    }

    #[inline(never)]
    fn work_out<'a>(
        context: &DecisionContext<'_, 'a>,
        (power, question): (&'a Power, CacheKey),
        power_subject: PowerSubject,
    ) -> SubjectForecast {
        let (fight, mut share) = (context.fight, SubjectForecast::default());
        let (me, subject, figures) =
            (fight.actor(), &fight[power_subject.target], &mut share.figures);
        let Some((PowerForecast { odds, worth, harmful, heals }, damage_odds)) =
            PowerForecast::recall(context, (power, question), power_subject)
        else {
            return share;
        };
        let (is_enemy, stake) = (me.opposes(subject), f64::from(subject.hp_to_drop()));
        let (good, ill) = (worth.good * stake, worth.ill * stake);
        let healing = if heals { odds.lands * healing(context, power, power_subject) } else { 0.0 };

        if is_enemy {
            figures[Figure::ExpectedDamage] = damage_odds.damage;
            figures[Figure::KillChance] = damage_odds.drop_chance;
            figures[Figure::Control] = ill - good - healing;
            figures[Figure::EnemiesHit] = harmful.into();
        } else {
            // One who is down has nothing left to lose but its life.
            let doom = f64::from(harmful && !subject.is_standing())
                * f64::from(subject.stats.max_hp)
                / 2.0;
            figures[Figure::Healing] = healing;
            figures[Figure::Support] = good;
            figures[Figure::FriendlyHarm] = damage_odds.damage + ill + doom;
            figures[Figure::AlliesHarmed] = (harmful && good == 0.0).into();
            figures[Figure::AlliesHelped] = (healing + good > 0.0).into();
        }
        if is_enemy == harmful || good > 0.0 {
            figures[Figure::HitChance] = odds.hit;
            figures[Figure::SuccessChance] = odds.lands * (1.0 - odds.saves);
            share.useful = Some(damage_odds.damage + healing + good + ill > 0.0);
        }
        share
    }
}

/// The mean healing of a power that lands.
fn healing<'a>(
    context: &DecisionContext<'_, 'a>,
    power: &'a Power,
    power_subject: PowerSubject,
) -> f64 {
    let (fight, subject) = (context.fight, &context.fight[power_subject.target]);
    // Hit points are no use to a statue.
    if subject.has(Switch::Beaten) || subject.wounds() <= 0 {
        return 0.0;
    }
    let heals = |sum, (_, effect): (_, &Effect)| match effect.change {
        Change::Heal(dice) => {
            sum + context.buffers.odds.borrow_mut().mean_up_to(dice, subject.wounds())
        }
        _ => sum,
    };
    fight.effects_on(fight.actor(), power, subject).fold(0.0, heals)
}
