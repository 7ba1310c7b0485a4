//! What an option is likely to do.

use enum_map::EnumMap;

use super::attacks::{AttackSequence, planned_swings};
use super::choice::Choice;
use super::context::DecisionContext;
use super::effect_value::{concentration_value, placed_value};
use super::maneuvers::{ManeuverAttempt, ManeuverOdds};
use super::powers::SubjectForecast;
use crate::combat::{
    Aim, AttackGeometry, Attempt, CombatantId, Command, DamageOdds, Deed, Fight, Hold,
    PowerSubject, Strike, Style, Subjects, Swing,
};
use crate::grid::Space;
use crate::rules::{Affects, Change, ConditionId, Effect, Maneuver, Power, PowerSlot, Switch, Tag};
use crate::utility::Bounds;

/// A number from the forecast of an option.
#[derive(Clone, Copy, Debug, PartialEq, enum_map::Enum)]
pub enum Figure {
    HitChance,
    SuccessChance,
    ExpectedDamage,
    KillChance,
    Healing,
    Control,
    Support,
    FriendlyHarm,
    EnemiesHit,
    AlliesHarmed,
    AlliesHelped,
    Redundant,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast(pub EnumMap<Figure, f64>);

/// Where attack rolls are made from.
#[derive(Clone, Copy, Debug)]
pub enum AttackOrigin {
    From(Space),
    /// The best square that there might be, up to so many squares away.
    Best(i32),
    /// Any square that has this geometry.
    Given(AttackGeometry),
}

impl AttackOrigin {
    #[inline]
    pub fn geometry(self, context: &DecisionContext<'_, '_>, attempt: Attempt) -> AttackGeometry {
        let (fight, strike) = (context.fight, attempt.swing.strike);
        let best = || context.odds.best_geometry(fight, attempt.target, strike.ranged);
        let geometry = match self {
            AttackOrigin::From(from) => fight.geometry(&Attempt { from, ..attempt }),
            AttackOrigin::Given(geometry) => return geometry,
            AttackOrigin::Best(_) if !strike.ranged => return best(),
            AttackOrigin::Best(moved) => {
                best().at(*context.distances(&fight[attempt.target], moved).start())
            }
        };
        geometry.at(context.odds.alike_distance(fight, strike, geometry.distance))
    }
}

impl Figure {
    /// Whether it comes to nothing if the casting fails.
    #[inline]
    pub fn needs_casting(self) -> bool {
        use Figure::{AlliesHarmed, AlliesHelped, EnemiesHit, HitChance, Redundant};
        !matches!(self, HitChance | EnemiesHit | AlliesHarmed | AlliesHelped | Redundant)
    }
}

impl Forecast {
    /// The forecast if the option is not spoiled in the casting, which [`Forecast::read`] allows for.
    pub fn of(
        context: &DecisionContext<'_, '_>,
        choice: &Choice,
        origin: AttackOrigin,
    ) -> Forecast {
        let (fight, me, from) = (context.fight, context.fight.actor(), choice.destination.space);
        let swings =
            |lead| planned_swings(fight, lead, choice.readying, choice.destination.is_walked());
        let sequence = |swings: &[Swing], target, style, charging| {
            AttackSequence { swings, target, style, charging }.forecast(context, origin)
        };
        match choice.command {
            Some(Command::Use { power, ref aim, .. }) => {
                let forecast = Forecast::of_power(context, power, (from, aim), origin);
                if me.power(power).is_placed() {
                    let (safety, control) = placed_value(fight, me.power(power), aim);
                    forecast.with_placed((safety, control * chance_to_finish(context, power)))
                } else {
                    forecast
                }
            }
            Some(Command::Attack { strike, target, style, .. }) => {
                sequence(&swings(strike), target, style, me.is(ConditionId::CHARGING))
            }
            Some(Command::Charge { weapon: Some(weapon), target, style, .. }) => {
                sequence(&fight.charge_swings(weapon), target, style, true)
            }
            Some(Command::CoupDeGrace { strike, target }) => {
                let blow = Attempt::new(me, me.swing(strike), target);
                let blow = Attempt { from, style: Style::Plain, ..blow };
                let damage = context.damage_odds(&fight.sure_blow(&blow, 1.0, true), target);
                Forecast::against_one(1.0, 1.0, damage)
            }
            Some(Command::Maneuver { maneuver, target }) => {
                let swing = fight.replaced_swing();
                let geometry = origin.geometry(context, Attempt::new(me, swing, target));
                let attempt = ManeuverAttempt { maneuver, target, swing, geometry };
                let ManeuverOdds { contact, success, mut damage, control } =
                    context.odds.of_maneuver(context, attempt);
                if maneuver == Maneuver::Trip {
                    // The trip takes the place of the first swing, which Improved Trip gives back.
                    let all = swings(me.replaced_strike());
                    let damage_of = |swings, origin| {
                        AttackSequence { swings, target, style: Style::Plain, charging: false }
                            .forecast(context, origin)
                            .0[Figure::ExpectedDamage]
                    };
                    let if_tripped =
                        if me.has(Switch::ImprovedTrip) { &all[..] } else { &all[1..] };
                    damage.damage = (1.0 - success) * damage_of(&all[1..], origin)
                        + success * damage_of(if_tripped, AttackOrigin::Given(geometry.tripped()));
                }
                Forecast::against_one(contact, success, damage).with(Figure::Control, control)
            }
            Some(Command::Hold { hold, target }) => {
                let success = fight.hold_chance(target);
                let crushes = if me.hurts_by(hold) { success } else { 0.0 };
                let crush = fight.sure_blow(&fight.crush_attempt(me, target), crushes, false);
                let way = if hold == Hold::Pin { Tag::PIN } else { Tag::CRUSH };
                let (more, share) = fight.odds_of_a_hold(me, way, &fight[target]);
                let (mut odds, stake) =
                    (context.damage_odds(&crush, target), f64::from(fight[target].hp_to_drop()));
                odds.damage = (odds.damage + success * more).min(stake);
                Forecast::against_one(1.0, success, odds)
                    .with(Figure::Control, success * share * stake)
            }
            Some(Command::BullRush { target, .. }) => {
                let success = fight.bull_rush_chance(from, target);
                Forecast::against_one(1.0, success, DamageOdds::default())
            }
            Some(Command::Ready { deed, target, .. }) => {
                let foe = &fight[target];
                let when_it_comes = |ranged, range: i32| {
                    let distance = fight.distance(me, from, foe).min(range);
                    AttackOrigin::Given(fight.clear_geometry(me, foe, ranged).at(distance))
                };
                match deed {
                    Deed::Strike(strike) => {
                        let sequence = AttackSequence {
                            swings: &[me.swing(strike)],
                            target,
                            style: Style::Plain,
                            charging: false,
                        };
                        sequence.forecast(context, when_it_comes(strike.ranged, me.range(strike)))
                    }
                    Deed::Power(slot) => {
                        let power = me.power(slot);
                        let origin =
                            when_it_comes(power.affects != Affects::Touch, me.range_with(power));
                        Forecast::of_power(context, slot, (from, &Aim::at(target)), origin)
                    }
                }
            }
            Some(Command::Concentrate) => {
                Forecast::trying(1.0, 0.0).with(Figure::Control, concentration_value(fight))
            }
            Some(Command::Escape) => Forecast::trying(fight.escape_chance(), 0.0),
            Some(Command::Aid { enemy, .. }) => {
                Forecast::trying(fight.aid_chance(from, enemy), 1.0)
            }
            Some(Command::Stabilize(patient)) => {
                Forecast::trying(fight.stabilize_chance(patient), 1.0)
            }
            Some(
                Command::Charge { weapon: None, .. } | Command::TotalDefense | Command::EndTurn,
            )
            | Some(Command::Move { .. } | Command::Leave | Command::StandUp | Command::PickUp(_))
            | Some(
                Command::Fly { .. } | Command::Spring(_) | Command::Delay(_) | Command::Breach(_),
            )
            | Some(Command::DrawWeapon(_) | Command::Load(_) | Command::Fetch(_))
            | None => Forecast::trying(1.0, 0.0),
        }
    }

    pub fn read(&self, figure: Figure, context: &DecisionContext<'_, '_>, choice: &Choice) -> f64 {
        match choice.command {
            Some(Command::Use { power, defensively, .. })
                if self.0[figure] != 0.0 && figure.needs_casting() =>
            {
                self.0[figure]
                    * context.odds.of_casting(context.fight, power)[usize::from(defensively)]
            }
            _ => self.0[figure],
        }
    }

    #[inline]
    pub fn with(mut self, figure: Figure, value: f64) -> Forecast {
        self.0[figure] = value;
        self
    }

    fn with_placed(mut self, (safety, control): (f64, f64)) -> Forecast {
        self.0[Figure::Support] += safety;
        self.0[Figure::Control] += control;
        if safety + control > 0.0 && self.0[Figure::Redundant] > 0.0 {
            self = self
                .with(Figure::Redundant, 0.0)
                .with(Figure::HitChance, 1.0)
                .with(Figure::SuccessChance, 1.0);
        }
        self
    }

    fn trying(success: f64, allies_helped: f64) -> Forecast {
        let mut figures = EnumMap::default();
        figures[Figure::SuccessChance] = success;
        figures[Figure::AlliesHelped] = allies_helped;
        Forecast(figures)
    }

    pub fn against_one(hit: f64, success: f64, damage_odds: DamageOdds) -> Forecast {
        let Forecast(mut figures) = Forecast::trying(success, 0.0);
        figures[Figure::HitChance] = hit;
        figures[Figure::ExpectedDamage] = damage_odds.damage;
        figures[Figure::KillChance] = damage_odds.drop_chance;
        figures[Figure::EnemiesHit] = 1.0;
        Forecast(figures)
    }

    pub fn of_power(
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        (from, aim): (Space, &Aim),
        origin: AttackOrigin,
    ) -> Forecast {
        let (fight, power) = (context.fight, context.fight.actor().power(slot));
        let share = |target, shots| {
            let geometry = fight
                .roll_for(power, &fight[target])
                .map(|attempt| origin.geometry(context, attempt));
            let subject = PowerSubject { target, shots, sheltered: false, geometry };
            context.odds.of_subject(context, slot, subject).at_stake(context, target)
        };
        match aim {
            Aim::Creatures(targets) if targets.len() == 1 && !power.turning => {
                Forecast::sum(&[(targets[0], power.shots.max(1))], share)
            }
            Aim::Creatures(_) => Forecast::sum(&subjects(fight, power, from, aim), share),
            _ => Forecast::of_area(context, slot, aim, &subjects(fight, power, from, aim)),
        }
    }

    /// Of an area that takes these subjects.
    pub fn of_area(
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        aim: &Aim,
        subjects: &Subjects,
    ) -> Forecast {
        let (fight, power) = (context.fight, context.fight.actor().power(slot));
        let is_dodged = power.is_dodged();
        Forecast::sum(subjects, |target, _| {
            let sheltered = is_dodged && fight.is_sheltered(power, aim, target);
            context.odds.in_area(context, slot, (target, sheltered))
        })
    }

    #[inline(always)]
    fn sum(
        subjects: &[(CombatantId, i32)],
        share: impl Fn(CombatantId, i32) -> SubjectForecast,
    ) -> Forecast {
        let mut figures = EnumMap::<Figure, f64>::default();
        let (mut intended, mut useful, mut kill) = (0, false, Bounds::exactly(0.0));
        for &(target, shots) in subjects {
            let share = share(target, shots);
            let (totals, parts) = (figures.as_mut_array(), share.figures.as_array());
            (0..parts.len()).for_each(|place| totals[place] += parts[place]);
            kill = kill.hull(Bounds::exactly(share.figures[Figure::KillChance]));
            intended += i32::from(share.useful.is_some());
            useful |= share.useful == Some(true);
        }
        figures[Figure::KillChance] = kill.most;
        figures[Figure::HitChance] /= f64::from(intended.max(1));
        figures[Figure::SuccessChance] /= f64::from(intended.max(1));
        figures[Figure::Redundant] = f64::from(!useful);
        Forecast(figures)
    }
}

/// Roughly the chance that no blow spoils a power which takes a round, if it were begun where the actor stands.
fn chance_to_finish(context: &DecisionContext<'_, '_>, slot: PowerSlot) -> f64 {
    /// How often enemies who can strike at a caster do, and the danger at which that spoils half of its spells.
    const STRUCK: f64 = 0.7;
    const SPOILS_HALF: f64 = 8.0;
    let me = context.me();
    if !me.power(slot).takes_a_round || me.pending_spell() == Some(slot) {
        return 1.0;
    }
    let danger = context.danger(&context.here());
    1.0 - STRUCK * danger / (danger + SPOILS_HALF)
}

/// Those whom a power is likely to take.
#[inline]
fn subjects<'a>(fight: &Fight<'a>, power: &Power, from: Space, aim: &Aim) -> Subjects {
    let mut subjects = fight.subjects(fight.actor(), power, from, aim);
    narrow(fight, power, &mut subjects);
    subjects
}

/// Of the `subjects` that a power's aim takes, keeps those whom its own roll is likely to.
#[inline]
pub fn narrow(fight: &Fight<'_>, power: &Power, subjects: &mut Subjects) {
    if power.turning {
        fight.likely_turned(fight.actor(), power, subjects);
    }
}

/// How many enemies an option can give `condition`.
pub fn inflicts(fight: &Fight<'_>, choice: &Choice, condition: ConditionId) -> usize {
    let me = fight.actor();
    let brings = |given: ConditionId| fight.rules.condition(given).implies.contains(condition);
    let power_gives = |power: &Power, target: CombatantId| {
        let gives = |(_, effect): (usize, &Effect)| match effect.change {
            Change::Condition(given) => brings(given),
            Change::Maneuver(maneuver) => result_of(maneuver).is_some_and(brings),
            _ => false,
        };
        fight[target].opposes(me)
            && fight[target].is_standing()
            && fight.effects_on(me, power, &fight[target]).any(gives)
    };
    let weapon_gives =
        |slot, target| me.riders(slot).iter().any(|rider| power_gives(rider.power, target));
    match choice.command {
        Some(Command::Use { power, ref aim, .. }) => {
            let power = me.power(power);
            let subjects = subjects(fight, power, choice.destination.space, aim);
            subjects.iter().filter(|(id, _)| power_gives(power, *id)).count()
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
        Maneuver::Trip | Maneuver::Overrun => Some(ConditionId::PRONE),
        Maneuver::Grapple => Some(ConditionId::GRAPPLING),
        Maneuver::Disarm | Maneuver::Sunder | Maneuver::Feint => None,
    }
}
