//! What an option is likely to do.

use enum_map::EnumMap;
use rustc_hash::FxHashMap;

use super::appraisal;
use super::choice::Choice;
use super::ground::Ground;
use super::inputs::{Figure, Input, OptionFact};
use crate::combat::{
    Aim, Attempt, CombatantId, Command, Fight, Hold, Readying, Strike, Style, Subjects, Swing,
    Swings, Toll,
};
use crate::dice::Distribution;
use crate::grid::Space;
use crate::rules::{Change, ConditionId, Effect, Maneuver, Power, PowerSlot, Switch};
use crate::utility::Bounds;

#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast(EnumMap<Figure, f64>);

/// Bounds on the forecasts of several options.
#[derive(Clone, Copy, Debug)]
pub struct Outlook(pub EnumMap<Figure, Bounds>);

/// One subject's part in the forecast of a power.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    figures: EnumMap<Figure, f64>,
    /// Whether the power is meant for it, and if so, whether it would change anything.
    useful: Option<bool>,
}

/// The shares that need no attack roll, by power, subject, shots and whether a wall shelters it.
pub type Shares = FxHashMap<(PowerSlot, CombatantId, i32, bool), Share>;

impl Outlook {
    pub fn unknown() -> Outlook {
        Outlook(EnumMap::from_fn(|figure| Input::Option(OptionFact::Forecast(figure)).bounds()))
    }

    /// Anything from nothing to what `best` forecasts.
    pub fn up_to(best: Forecast) -> Outlook {
        Outlook(best.0.map(|figure, value| match figure {
            Figure::Redundant => Bounds::exactly(value),
            // Odds that are equal in truth may differ in their last bit.
            _ => Bounds { least: value.min(0.0) * 1.000_001, most: value.max(0.0) * 1.000_001 },
        }))
    }

    /// Exactly `forecast`, whether the power is cast defensively or not.
    pub fn of_power(fight: &Fight<'_>, slot: PowerSlot, forecast: Forecast) -> Outlook {
        let chances =
            [true, false].map(|defensively| fight.actor().casting_chance(slot, defensively));
        Outlook(forecast.0.map(|figure, value| {
            let [one, other] =
                chances.map(|chance| if figure.needs_casting() { value * chance } else { value });
            Bounds { least: one.min(other), most: one.max(other) }
        }))
    }

    /// What `swings` could do from the best square that there might be.
    pub fn of_swings(
        ground: &Ground<'_, '_>,
        swings: Swings,
        target: CombatantId,
        style: Style,
        charging: bool,
    ) -> Outlook {
        let (fight, me) = (ground.fight, ground.fight.actor());
        // From the target's own space there is neither cover nor range.
        let (from, flanking) = (fight[target].space, Some(fight.could_flank(me, target)));
        let attempts = swings.into_iter().map(|swing| Attempt {
            from,
            style,
            charging,
            flanking,
            ..Attempt::new(me, swing, target)
        });
        let (toll, hit) = ground.buffers.odds.borrow_mut().of_attacks(fight, target, attempts);
        Outlook::up_to(Forecast::against_one(hit, hit, toll))
    }
}

impl Figure {
    /// Whether it comes to nothing if the casting fails.
    fn needs_casting(self) -> bool {
        use Figure::{AlliesHarmed, AlliesHelped, EnemiesHit, HitChance, Redundant};
        !matches!(self, HitChance | EnemiesHit | AlliesHarmed | AlliesHelped | Redundant)
    }
}

impl Forecast {
    /// The forecast if the option is not spoiled in the casting, which [`Forecast::read`] allows for.
    pub fn of(ground: &Ground<'_, '_>, choice: &Choice) -> Forecast {
        if let Some(Command::Use { power, ref aim, .. }) = choice.deed {
            return Forecast::of_power(ground, power, choice.stance.space, aim);
        }
        let (fight, odds) = (ground.fight, &mut *ground.buffers.odds.borrow_mut());
        let (me, from) = (fight.actor(), choice.stance.space);
        let attempt =
            |swing, target, style| Attempt { from, style, ..Attempt::new(me, swing, target) };
        let swings = |lead| swings(fight, lead, choice.readying, choice.stance.is_walked());
        let mut volley = |swings: Swings, target, style, charging| {
            let lead = swings.first().map(|swing| swing.strike);
            let reaches = |swing: &Swing| {
                Some(swing.strike) == lead || fight.check_strike(swing.strike, from, target).is_ok()
            };
            let attempts = swings
                .into_iter()
                .filter(reaches)
                .map(|swing| Attempt { charging, ..attempt(swing, target, style) });
            let (toll, hit) = odds.of_attacks(fight, target, attempts);
            Forecast::against_one(hit, hit, toll)
        };
        match choice.deed {
            Some(Command::Attack { strike, target, style, .. }) => {
                volley(swings(strike), target, style, me.is(ConditionId::CHARGING))
            }
            Some(Command::Charge { weapon: Some(weapon), target, style, .. }) => {
                volley(fight.charge_swings(weapon), target, style, true)
            }
            Some(Command::CoupDeGrace { strike, target }) => {
                let blow = attempt(me.swing(strike), target, Style::Plain);
                Forecast::against_one(1.0, 1.0, odds.of_blow(fight, &blow, 1.0, true))
            }
            Some(Command::Maneuver { maneuver: Maneuver::Trip, target }) => {
                let (contact, success) = fight.maneuver_odds(Maneuver::Trip, from, target);
                // The trip takes the place of the first swing, which Improved Trip gives back.
                let all = swings(me.replaced_strike());
                let [rest, all] = [Swings::from_slice(&all[1..]), all].map(|swings| {
                    volley(swings, target, Style::Plain, false).0[Figure::ExpectedDamage]
                });
                let regained = if me.has(Switch::ImprovedTrip) { success } else { 0.0 };
                Forecast::against_one(
                    contact,
                    success,
                    Toll { damage: rest + regained * (all - rest).max(0.0), drop_chance: 0.0 },
                )
            }
            Some(Command::Maneuver { maneuver, target }) => {
                let (contact, success) = fight.maneuver_odds(maneuver, from, target);
                let crushes = if maneuver == Maneuver::Grapple { success } else { 0.0 };
                Forecast::against_one(
                    contact,
                    success,
                    odds.of_blow(fight, &fight.crushing(me, target), crushes, false),
                )
            }
            Some(Command::Hold { hold, target }) => {
                let success = fight.hold_chance(target);
                let crushes = if hold == Hold::Crush { success } else { 0.0 };
                Forecast::against_one(
                    1.0,
                    success,
                    odds.of_blow(fight, &fight.crushing(me, target), crushes, false),
                )
            }
            Some(Command::BullRush { target, .. }) => {
                Forecast::against_one(1.0, fight.bull_rush_chance(from, target), Toll::default())
            }
            Some(Command::Escape) => Forecast::trying(fight.escape_chance(), 0.0),
            Some(Command::Aid { enemy, .. }) => {
                Forecast::trying(fight.aid_chance(from, enemy), 1.0)
            }
            Some(Command::Stabilize(_)) => Forecast::trying(fight.stabilize_chance(), 1.0),
            _ => Forecast::trying(1.0, 0.0),
        }
    }

    pub fn read(&self, figure: Figure, fight: &Fight<'_>, choice: &Choice) -> f64 {
        match choice.deed {
            Some(Command::Use { power, defensively, .. })
                if self.0[figure] != 0.0 && figure.needs_casting() =>
            {
                self.0[figure] * fight.actor().casting_chance(power, defensively)
            }
            _ => self.0[figure],
        }
    }

    fn trying(success: f64, allies_helped: f64) -> Forecast {
        let mut figures = EnumMap::default();
        figures[Figure::SuccessChance] = success;
        figures[Figure::AlliesHelped] = allies_helped;
        Forecast(figures)
    }

    fn against_one(hit: f64, success: f64, toll: Toll) -> Forecast {
        let Forecast(mut figures) = Forecast::trying(success, 0.0);
        figures[Figure::HitChance] = hit;
        figures[Figure::ExpectedDamage] = toll.damage;
        figures[Figure::KillChance] = toll.drop_chance;
        figures[Figure::EnemiesHit] = 1.0;
        Forecast(figures)
    }

    pub fn of_power(ground: &Ground<'_, '_>, slot: PowerSlot, from: Space, aim: &Aim) -> Forecast {
        let (fight, power) = (ground.fight, ground.fight.actor().creature.power(slot));
        let mut figures = EnumMap::<Figure, f64>::default();
        let (mut intended, mut useful) = (0.0, false);
        for (id, shots) in subjects(fight, power, from, aim) {
            let work_out = || Share::of(ground, power, (from, aim), (id, shots));
            let share = match power.rolls_to_hit() && id != fight.actor().id {
                true => work_out(),
                false => {
                    let key = (slot, id, shots, fight.is_sheltered(power, aim, id));
                    *ground.buffers.shares.borrow_mut().entry(key).or_insert_with(work_out)
                }
            };
            let best_kill = figures[Figure::KillChance].max(share.figures[Figure::KillChance]);
            figures
                .values_mut()
                .zip(share.figures.values())
                .for_each(|(total, part)| *total += part);
            figures[Figure::KillChance] = best_kill;
            intended += f64::from(share.useful.is_some());
            useful |= share.useful == Some(true);
        }
        figures[Figure::HitChance] /= f64::max(intended, 1.0);
        figures[Figure::SuccessChance] /= f64::max(intended, 1.0);
        figures[Figure::Redundant] = f64::from(!useful);
        Forecast(figures)
    }
}

impl Share {
    fn of<'a>(
        ground: &Ground<'_, 'a>,
        power: &'a Power,
        aimed: (Space, &Aim),
        (id, shots): (CombatantId, i32),
    ) -> Share {
        let (fight, mut share) = (ground.fight, Share::default());
        let (me, subject, figures) = (fight.actor(), &fight[id], &mut share.figures);
        let (effects, is_enemy) = (fight.effects_on(me, power, subject), me.opposes(subject));
        if effects.is_empty() || (is_enemy && !subject.is_standing()) {
            return share;
        }
        let odds = ground.buffers.odds.borrow_mut().of_power(fight, power, aimed, (id, shots));
        let worth = appraisal::worth(fight, power, &effects, subject, &odds);
        // Hit points are no use to a statue.
        let wounds = if subject.has(Switch::Beaten) { 0 } else { subject.wounds() };
        let healing =
            odds.lands * effects.iter().map(|(_, effect)| healing(effect, wounds)).sum::<f64>();
        let harmful = effects.iter().any(|(_, effect)| !effect.helpful);

        if is_enemy {
            figures[Figure::ExpectedDamage] = odds.toll.damage;
            figures[Figure::KillChance] = odds.toll.drop_chance;
            figures[Figure::Control] = worth.ill - worth.good - healing;
            figures[Figure::EnemiesHit] = harmful.into();
        } else {
            // One who is down has nothing left to lose but its life.
            let doom = f64::from(harmful && !subject.is_standing())
                * f64::from(subject.stats.max_hp)
                / 2.0;
            figures[Figure::Healing] = healing;
            figures[Figure::Support] = worth.good;
            figures[Figure::FriendlyHarm] = odds.toll.damage + worth.ill + doom;
            figures[Figure::AlliesHarmed] = (harmful && worth.good == 0.0).into();
            figures[Figure::AlliesHelped] = (healing + worth.good > 0.0).into();
        }
        if is_enemy == harmful || worth.good > 0.0 {
            figures[Figure::HitChance] = odds.hit;
            figures[Figure::SuccessChance] = odds.lands * (1.0 - odds.saves);
            share.useful = Some(odds.toll.damage + healing + worth.good + worth.ill > 0.0);
        }
        share
    }
}

/// The swings that an attack would make this turn, starting with `lead`.
pub fn swings(fight: &Fight<'_>, lead: Strike, readying: Readying, walks: bool) -> Swings {
    let me = fight.actor();
    let mut swings: Swings = fight.swings_left().skip_while(|swing| swing.strike != lead).collect();
    if swings.is_empty() {
        let whole = !walks && readying.after(fight.budget()).is_ok_and(|left| left.is_whole());
        swings = if whole { me.routine(lead, true) } else { Swings::from_slice(&[me.swing(lead)]) };
    }
    if lead.ranged {
        let shots =
            if me.shoots_freely(lead) { me.supply(lead.weapon).unwrap_or(u32::MAX) } else { 1 };
        swings.truncate(shots as usize);
    }
    swings
}

fn subjects<'a>(fight: &Fight<'a>, power: &Power, from: Space, aim: &Aim) -> Subjects {
    let mut subjects = fight.subjects(fight.actor(), power, from, aim);
    if power.turning {
        fight.likely_turned(fight.actor(), power, &mut subjects);
    }
    subjects
}

/// The mean healing of an effect on someone with such `wounds`.
fn healing(effect: &Effect, wounds: i32) -> f64 {
    match effect.change {
        Change::Heal(dice) if wounds >= dice.count * dice.sides + dice.bonus => {
            dice.mean().max(0.0)
        }
        Change::Heal(dice) if wounds > 0 => {
            Distribution::of(dice).map(|points| points.clamp(0, wounds)).mean()
        }
        _ => 0.0,
    }
}

/// How many enemies an option can give `condition`.
pub fn inflicts(fight: &Fight<'_>, choice: &Choice, condition: ConditionId) -> usize {
    let me = fight.actor();
    let brings = |given: ConditionId| fight.rules.condition(given).implies.contains(condition);
    let power_gives = |power: &Power, target: CombatantId| {
        let gives = |(_, effect): &(usize, &Effect)| match effect.change {
            Change::Condition(given) => brings(given),
            Change::Maneuver(maneuver) => result_of(maneuver).is_some_and(brings),
            _ => false,
        };
        fight[target].opposes(me)
            && fight[target].is_standing()
            && fight.effects_on(me, power, &fight[target]).iter().any(gives)
    };
    let weapon_gives = |slot, target| {
        me.weapon(slot).on_hit.iter().any(|&rider| power_gives(me.creature.power(rider), target))
    };
    match choice.deed {
        Some(Command::Use { power, ref aim, .. }) => {
            let power = me.creature.power(power);
            subjects(fight, power, choice.stance.space, aim)
                .iter()
                .filter(|(id, _)| power_gives(power, *id))
                .count()
        }
        Some(
            Command::Attack { strike: Strike { weapon, .. }, target, .. }
            | Command::Charge { weapon: Some(weapon), target, .. },
        ) => weapon_gives(weapon, target).into(),
        Some(Command::Maneuver { maneuver, .. }) => result_of(maneuver).is_some_and(brings).into(),
        Some(Command::Hold { hold: Hold::Pin, .. }) => brings(ConditionId::PINNED).into(),
        _ => 0,
    }
}

fn result_of(maneuver: Maneuver) -> Option<ConditionId> {
    match maneuver {
        Maneuver::Trip => Some(ConditionId::PRONE),
        Maneuver::Grapple => Some(ConditionId::GRAPPLING),
        Maneuver::Disarm => None,
    }
}
