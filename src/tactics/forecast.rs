//! What an option is likely to do.

use enum_map::EnumMap;
use smallvec::SmallVec;

use super::appraisal;
use super::choice::Choice;
use super::ground::Ground;
use super::inputs::Figure;
use crate::combat::{
    Aim, Attempt, Bearing, Combatant, CombatantId, Command, Fight, Hold, Mark, Readying, Strike,
    Style, Subjects, Swing, Swings, Toll,
};
use crate::dice::Distribution;
use crate::grid::Space;
use crate::rules::{Change, ConditionId, Effect, Maneuver, Power, PowerSlot, Switch};

#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast(pub EnumMap<Figure, f64>);

/// Where attack rolls are made from.
#[derive(Clone, Copy, Debug)]
pub enum Vantage {
    From(Space),
    /// The best square that there might be, up to so many squares away.
    Best(i32),
}

impl Vantage {
    #[inline]
    pub fn bearing(self, ground: &Ground<'_, '_>, attempt: Attempt) -> Bearing {
        let fight = ground.fight;
        let moved = match self {
            Vantage::From(from) => return fight.bearing(&Attempt { from, ..attempt }),
            Vantage::Best(moved) => moved,
        };
        let (me, target, ranged) =
            (fight.actor(), &fight[attempt.target], attempt.swing.strike.ranged);
        let mut best = ground.best_bearing(target.id, ranged);
        if ranged {
            // Half squares round down, and a big creature's edge shifts when it squeezes.
            best.distance =
                (fight.map.distance(me.space, target.space) - moved - 2 * me.gait().span).max(0);
        }
        best
    }
}

/// Some swings in a row at one target.
#[derive(Clone, Copy, Debug)]
pub struct Volley<'v> {
    pub swings: &'v [Swing],
    pub target: CombatantId,
    pub style: Style,
    pub charging: bool,
}

impl Volley<'_> {
    /// Whether it has both blows and shots, which have no bearing in common.
    pub fn is_mixed(&self) -> bool {
        self.swings.windows(2).any(|pair| pair[0].strike.ranged != pair[1].strike.ranged)
    }

    fn attempt(&self, me: &Combatant<'_>, swing: Swing, bearing: Bearing) -> Attempt {
        let Volley { style, charging, target, .. } = *self;
        Attempt { style, charging, bearing: Some(bearing), ..Attempt::new(me, swing, target) }
    }
}

/// One subject's part in the forecast of a power.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub figures: EnumMap<Figure, f64>,
    /// Whether the power is meant for it, and if so, whether it would change anything.
    pub useful: Option<bool>,
}

impl Figure {
    /// Whether it comes to nothing if the casting fails.
    pub fn needs_casting(self) -> bool {
        use Figure::{AlliesHarmed, AlliesHelped, EnemiesHit, HitChance, Redundant};
        !matches!(self, HitChance | EnemiesHit | AlliesHarmed | AlliesHelped | Redundant)
    }
}

impl Forecast {
    /// The forecast if the option is not spoiled in the casting, which [`Forecast::read`] allows for.
    pub fn of(ground: &Ground<'_, '_>, choice: &Choice, vantage: Vantage) -> Forecast {
        let (fight, odds) = (ground.fight, || ground.buffers.odds.borrow_mut());
        let (me, from) = (fight.actor(), choice.stance.space);
        let swings = |lead| swings(fight, lead, choice.readying, choice.stance.is_walked());
        let volley = |mut swings: Swings, target, style, charging| {
            let Some(&lead) = swings.first() else {
                return Forecast::against_one(0.0, 0.0, Toll::default());
            };
            if let Vantage::From(from) = vantage {
                swings.retain(|swing| {
                    swing.strike == lead.strike
                        || fight.check_strike(swing.strike, from, target).is_ok()
                });
            }
            let volley = Volley { swings: &swings, target, style, charging };
            let bearing = |swing| vantage.bearing(ground, Attempt::new(me, swing, target));
            if volley.is_mixed() {
                let attempts =
                    swings.iter().map(|&swing| volley.attempt(me, swing, bearing(swing)));
                let (toll, (hit, _)) = odds().of_attacks(fight, target, attempts);
                return Forecast::against_one(hit, hit, toll);
            }
            let bearing = bearing(lead);
            let Forecast(figures) = Forecast::of_volley(ground, &volley, bearing);
            // Rounding must not make a covered foe the easier, or the search would miss it.
            match bearing.uncovered().filter(|_| !lead.strike.ranged) {
                Some(open) => {
                    let Forecast(most) = Forecast::of_volley(ground, &volley, open);
                    Forecast(figures.map(|figure, value| value.min(most[figure])))
                }
                None => Forecast(figures),
            }
        };
        match choice.deed {
            Some(Command::Use { power, ref aim, .. }) => {
                Forecast::of_power(ground, power, (from, aim), vantage)
            }
            Some(Command::Attack { strike, target, style, .. }) => {
                volley(swings(strike), target, style, me.is(ConditionId::CHARGING))
            }
            Some(Command::Charge { weapon: Some(weapon), target, style, .. }) => {
                volley(fight.charge_swings(weapon), target, style, true)
            }
            Some(Command::CoupDeGrace { strike, target }) => {
                let blow = Attempt {
                    from,
                    style: Style::Plain,
                    ..Attempt::new(me, me.swing(strike), target)
                };
                Forecast::against_one(1.0, 1.0, odds().of_blow(fight, &blow, 1.0, true))
            }
            Some(Command::Maneuver { maneuver, target }) => {
                let (contact, success, mut toll) = maneuver_odds(ground, maneuver, target, vantage);
                if maneuver == Maneuver::Trip {
                    // The trip takes the place of the first swing, which Improved Trip gives back.
                    let all = swings(me.replaced_strike());
                    let [rest, all] = [Swings::from_slice(&all[1..]), all].map(|swings| {
                        volley(swings, target, Style::Plain, false).0[Figure::ExpectedDamage]
                    });
                    let regained = if me.has(Switch::ImprovedTrip) { success } else { 0.0 };
                    toll.damage = rest + regained * (all - rest).max(0.0);
                }
                Forecast::against_one(contact, success, toll)
            }
            Some(Command::Hold { hold, target }) => {
                let success = fight.hold_chance(target);
                let crushes = if hold == Hold::Crush { success } else { 0.0 };
                Forecast::against_one(
                    1.0,
                    success,
                    odds().of_blow(fight, &fight.crushing(me, target), crushes, false),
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

    /// Of a volley that is not mixed.
    pub fn of_volley(ground: &Ground<'_, '_>, volley: &Volley<'_>, bearing: Bearing) -> Forecast {
        let (fight, &Volley { swings, target, style, charging }) = (ground.fight, volley);
        let (odds, mut toll) = (&ground.buffers.odds, None);
        let work_out = || {
            let attempt = |&swing| volley.attempt(fight.actor(), swing, bearing);
            odds.borrow_mut().of_attacks(fight, target, swings.iter().map(attempt))
        };
        // Asking about the target's wounds apart from the rest makes both answers likelier to be known.
        let (hit, blows) = ground.recall(
            &ground.buffers.volleys,
            (target, (swings, style, charging, bearing)),
            || {
                let (fresh, blows) = work_out();
                toll = Some(fresh);
                blows
            },
        );
        let known = toll.or_else(|| odds.borrow().known(blows, fight[target].hp_to_drop()));
        let toll = known.unwrap_or_else(|| work_out().0);
        Forecast::against_one(hit, hit, toll)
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

    pub fn of_power(
        ground: &Ground<'_, '_>,
        slot: PowerSlot,
        (from, aim): (Space, &Aim),
        vantage: Vantage,
    ) -> Forecast {
        let (fight, power) = (ground.fight, ground.fight.actor().creature.power(slot));
        Forecast::of_subjects(
            ground,
            slot,
            (aim, fight.subjects(fight.actor(), power, from, aim)),
            vantage,
        )
    }

    /// Of an area that takes these subjects.
    pub fn of_area(
        ground: &Ground<'_, '_>,
        slot: PowerSlot,
        aim: &Aim,
        subjects: Subjects,
    ) -> Forecast {
        Forecast::of_subjects(ground, slot, (aim, subjects), Vantage::From(ground.here().space))
    }

    fn of_subjects(
        ground: &Ground<'_, '_>,
        slot: PowerSlot,
        (aim, mut subjects): (&Aim, Subjects),
        vantage: Vantage,
    ) -> Forecast {
        let (fight, power) = (ground.fight, ground.fight.actor().creature.power(slot));
        if power.turning {
            fight.likely_turned(fight.actor(), power, &mut subjects);
        }
        let mut figures = EnumMap::<Figure, f64>::default();
        let (mut intended, mut useful) = (0.0, false);
        for &(target, shots) in &subjects {
            let (sheltered, bearing) = (
                fight.is_sheltered(power, aim, target),
                fight
                    .roll_for(power, &fight[target])
                    .map(|attempt| vantage.bearing(ground, attempt)),
            );
            let share = Share::of(ground, slot, Mark { target, shots, sheltered, bearing });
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
    pub fn of(ground: &Ground<'_, '_>, slot: PowerSlot, mark: Mark) -> Share {
        let Combatant { hp, nonlethal, .. } = ground.fight[mark.target];
        let question =
            (mark.target, (hp, nonlethal, slot, mark.shots as u16, mark.sheltered, mark.bearing));
        let power = ground.fight.actor().creature.power(slot);
        ground.recall(&ground.buffers.shares, question, || Share::work_out(ground, power, mark))
    }

    fn work_out<'a>(ground: &Ground<'_, 'a>, power: &'a Power, mark: Mark) -> Share {
        let (fight, mut share) = (ground.fight, Share::default());
        let (me, subject, figures) = (fight.actor(), &fight[mark.target], &mut share.figures);
        let effects: SmallVec<[_; 4]> = fight.effects_on(me, power, subject).collect();
        let is_enemy = me.opposes(subject);
        if effects.is_empty() || (is_enemy && !subject.is_standing()) {
            return share;
        }
        let odds = ground.buffers.odds.borrow_mut().of_power(fight, power, mark);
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

/// The chances that a maneuver makes contact and that it works, and what a grab then crushes.
fn maneuver_odds(
    ground: &Ground<'_, '_>,
    maneuver: Maneuver,
    target: CombatantId,
    vantage: Vantage,
) -> (f64, f64, Toll) {
    let (fight, me, swing) = (ground.fight, ground.fight.actor(), ground.fight.replaced_swing());
    let bearing = vantage.bearing(ground, Attempt::new(me, swing, target));
    ground.recall(
        &ground.buffers.maneuvers,
        (target, (maneuver as u8, swing, bearing, fight[target].hp_to_drop())),
        || {
            let (contact, success) = fight.maneuver_odds(maneuver, bearing, target);
            let crushes = if maneuver == Maneuver::Grapple { success } else { 0.0 };
            let crush = Attempt { bearing: Some(bearing), ..fight.crushing(me, target) };
            (
                contact,
                success,
                ground.buffers.odds.borrow_mut().of_blow(fight, &crush, crushes, false),
            )
        },
    )
}

/// The swings that an attack would make this turn, starting with `lead`.
pub fn swings(fight: &Fight<'_>, lead: Strike, readying: Readying, walks: bool) -> Swings {
    let me = fight.actor();
    let mut swings = Swings::new();
    fight
        .swings_left()
        .skip_while(|swing| swing.strike != lead)
        .for_each(|swing| swings.push(swing));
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
        let gives = |(_, effect): (usize, &Effect)| match effect.change {
            Change::Condition(given) => brings(given),
            Change::Maneuver(maneuver) => result_of(maneuver).is_some_and(brings),
            _ => false,
        };
        fight[target].opposes(me)
            && fight[target].is_standing()
            && fight.effects_on(me, power, &fight[target]).any(gives)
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
