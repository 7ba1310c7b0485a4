//! What an option is likely to do.

use enum_map::EnumMap;

use super::appraisal;
use super::choice::Choice;
use super::inputs::Figure;
use crate::combat::{
    Aim, Attempt, CombatantId, Command, Fight, Hold, Oddsmaker, Strike, Style, Subjects, Swing,
    Swings, Toll,
};
use crate::dice::Distribution;
use crate::grid::Space;
use crate::rules::{Change, ConditionId, Effect, Maneuver, Power};

#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast(EnumMap<Figure, f64>);

impl Forecast {
    /// The forecast if the option is not spoiled in the casting, which [`Forecast::read`] allows for.
    pub fn of(fight: &Fight<'_>, choice: &Choice, odds: &mut Oddsmaker) -> Forecast {
        let (me, from) = (fight.actor(), choice.stance.space);
        let attempt =
            |swing, target, style| Attempt { from, style, ..Attempt::new(me, swing, target) };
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
                volley(swings(fight, choice, strike), target, style, false)
            }
            Some(Command::Charge { weapon: Some(weapon), target, style, .. }) => {
                volley(fight.charge_swings(weapon), target, style, true)
            }
            Some(Command::CoupDeGrace { strike, target }) => {
                let blow = attempt(me.swing(strike), target, Style::Plain);
                Forecast::against_one(1.0, 1.0, odds.of_blow(fight, &blow, 1.0, true))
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
            Some(Command::Use { power, ref aim, .. }) => {
                Forecast::of_power(fight, me.creature.power(power), from, aim, odds)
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
        use Figure::{AlliesHarmed, AlliesHelped, EnemiesHit, HitChance, Redundant};
        match choice.deed {
            _ if matches!(
                figure,
                HitChance | EnemiesHit | AlliesHarmed | AlliesHelped | Redundant
            ) =>
            {
                self.0[figure]
            }
            Some(Command::Use { power, defensively, .. }) => {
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

    fn of_power<'a>(
        fight: &Fight<'a>,
        power: &'a Power,
        from: Space,
        aim: &Aim,
        odds: &mut Oddsmaker,
    ) -> Forecast {
        let me = fight.actor();
        let mut figures = EnumMap::<Figure, f64>::default();
        let (mut intended, mut useful) = (0.0, false);
        for (id, shots) in subjects(fight, power, from, aim) {
            let (subject, is_enemy) = (&fight[id], me.opposes(&fight[id]));
            let effects = fight.effects_on(me, power, subject);
            if effects.is_empty() || (is_enemy && !subject.is_standing()) {
                continue;
            }
            let chances = odds.of_power(fight, power, (from, aim), (id, shots));
            let worth = appraisal::worth(fight, power, &effects, subject, &chances);
            let healing = chances.lands
                * effects.iter().map(|(_, effect)| healing(effect, subject.wounds())).sum::<f64>();
            let harmful = effects.iter().any(|(_, effect)| !effect.helpful);
            let matters = chances.toll.damage + healing + worth.good + worth.ill > 0.0;

            if is_enemy {
                figures[Figure::ExpectedDamage] += chances.toll.damage;
                figures[Figure::KillChance] =
                    figures[Figure::KillChance].max(chances.toll.drop_chance);
                figures[Figure::Control] += worth.ill - worth.good - healing;
                figures[Figure::EnemiesHit] += f64::from(harmful);
            } else {
                // One who is down has nothing left to lose but its life.
                let doom = if harmful && !subject.is_standing() {
                    f64::from(subject.stats.max_hp) / 2.0
                } else {
                    0.0
                };
                figures[Figure::Healing] += healing;
                figures[Figure::Support] += worth.good;
                figures[Figure::FriendlyHarm] += chances.toll.damage + worth.ill + doom;
                figures[Figure::AlliesHarmed] += f64::from(harmful && worth.good == 0.0);
                figures[Figure::AlliesHelped] += f64::from(healing + worth.good > 0.0);
            }
            if is_enemy == harmful || worth.good > 0.0 {
                intended += 1.0;
                useful |= matters;
                figures[Figure::HitChance] += chances.hit;
                figures[Figure::SuccessChance] += chances.lands * (1.0 - chances.saves);
            }
        }
        figures[Figure::HitChance] /= f64::max(intended, 1.0);
        figures[Figure::SuccessChance] /= f64::max(intended, 1.0);
        figures[Figure::Redundant] = f64::from(!useful);
        Forecast(figures)
    }
}

/// The swings that an attack would make this turn, starting with `lead`.
fn swings(fight: &Fight<'_>, choice: &Choice, lead: Strike) -> Swings {
    let me = fight.actor();
    let mut swings: Swings = fight.swings_left().skip_while(|swing| swing.strike != lead).collect();
    if swings.is_empty() {
        let whole = !choice.stance.is_walked()
            && choice.readying.after(fight.budget()).is_ok_and(|left| left.is_whole());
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
