//! Roughly how much harm a combatant does, whoever its foes are. The figures are judgement, not rules.

use crate::combat::commands::Strike;
use crate::combat::state::{BonusContext, Combatant, Fight};
use crate::rules::{Affects, Change, Effort, Form, Might, Power, Switch, Trigger};
use crate::sort::Sort;

/// A creature's might is the mean of its best so many rounds, so that a spell counts only as often as it can be cast.
const ROUNDS: usize = 3;
/// How many foes an area takes.
const CAUGHT: f64 = 1.5;
/// The damage that a power is as good as for each of its levels, if it hinders and does not wound.
const HINDRANCE: f64 = 3.0;

impl Power {
    /// Its mean damage to one subject, with a save made half of the time.
    pub fn rough_damage(&self) -> f64 {
        let damage = |effect: &crate::rules::Effect| {
            if let Change::Damage { dice, .. } = effect.change { dice.mean() } else { 0.0 }
        };
        self.effects.iter().map(damage).sum::<f64>() * if self.save.is_some() { 0.7 } else { 1.0 }
    }
}

impl<'a> Combatant<'a> {
    /// The damage that it does in a round to a foe of its own level, in melee or at range.
    pub fn might(&self, ranged: bool) -> f64 {
        let plain = BonusContext::default();
        let of_routine = |lead: Strike| -> f64 {
            let of_swing = |swing| {
                let lead = self.attack_bonus(swing, &plain, false).total - self.creature.level;
                let riders: f64 = self
                    .riders(swing.strike.weapon)
                    .iter()
                    .map(|rider| rider.power.rough_damage().max(2.0))
                    .sum();
                (self.damage(swing, &plain).map_or(0.0, |dice| dice.mean()) + riders)
                    * (0.45 + 0.05 * f64::from(lead)).clamp(0.05, 0.95)
            };
            let is_slow = lead.ranged
                && self
                    .weapon(lead.weapon)
                    .ranged
                    .is_some_and(|own| own.reload == Some(Effort::FullRound));
            let swings = if lead.ranged && !self.shoots_freely(lead) { 1 } else { usize::MAX };
            self.routine(lead, true).into_iter().take(swings).map(of_swing).sum::<f64>()
                / if is_slow { 2.0 } else { 1.0 }
        };
        let is_usable = |strike: &Strike| {
            strike.ranged == ranged
                && self.readying_weapon(*strike).is_ok()
                && !self.has(Switch::NoAttacks)
        };
        let auras = self
            .triggered(Trigger::TurnEnd)
            .into_iter()
            .filter(|one| !ranged && one.power.affects != Affects::User);
        Strike::all(self.creature)
            .filter(is_usable)
            .map(of_routine)
            .chain(auras.map(|one| one.power.rough_damage()))
            .fold(0.0, f64::max)
    }

    /// How far one of its powers does harm, in squares.
    pub fn range_with(&self, power: &Power) -> i32 {
        match power.affects {
            Affects::Cone(length)
            | Affects::HalfCircle(length)
            | Affects::Line(length)
            | Affects::Aura(length) => length,
            Affects::Touch => self.creature.reach,
            _ => power.range,
        }
    }

    /// That of its creature when it is rested and unhurt.
    #[inline]
    pub fn usual_might(&self) -> &'a Might {
        self.creature
            .might
            .get_or_init(|| Combatant::at_rest(self.rules, self.creature).work_out_might())
    }

    /// Whether it does more with shots than with blows.
    pub fn is_an_archer(&self) -> bool {
        self.usual_might().by_weapons > self.usual_might().in_melee
    }

    /// The share of its usual might that it can bring to bear for now.
    #[inline]
    pub fn fitness(&self) -> f64 {
        if !self.can_act() {
            0.25
        } else if self.stats.switches.is_disjoint(
            Switch::Flees | Switch::NoAttacks | Switch::NoStandardAction | Switch::Blind,
        ) {
            1.0
        } else {
            0.5
        }
    }

    #[cold]
    fn work_out_might(&self) -> Might {
        let (melee, ranged) = (self.might(false), self.might(true));
        let is_attack =
            |power: &Power| power.is_active() && power.harms && !power.is_further_variant();
        let mut powers =
            Vec::from_iter(self.creature.powers().filter(|(_, power)| is_attack(power)));
        powers.order_by(|one, other| self.might_with(other.1).total_cmp(&self.might_with(one.1)));
        let mean = |weapons: f64, least_range: i32| {
            let usable = powers.iter().filter(|(_, power)| self.range_with(power) >= least_range);
            let uses = usable.flat_map(|&(slot, power)| {
                let times = if power.recharge.is_some() {
                    1
                } else {
                    self.uses_left(slot).unwrap_or(u32::MAX)
                };
                std::iter::repeat_n(self.might_with(power).max(weapons), times as usize)
            });
            uses.chain(std::iter::repeat(weapons)).take(ROUNDS).sum::<f64>() / ROUNDS as f64
        };
        let blows = Strike::all(self.creature)
            .filter_map(|strike| self.damage(self.swing(strike), &BonusContext::default()));
        let wounding = powers.iter().filter(|(_, power)| power.rough_damage() > 0.0);
        Might {
            overall: mean(melee.max(ranged), 0),
            in_melee: melee,
            at_range: mean(ranged, 2 * self.stats.speed.max(self.creature.reach) + 1),
            by_weapons: melee.max(ranged),
            heaviest_blow: blows.map(|dice| dice.mean()).fold(1.0, f64::max),
            wounding_powers: wounding.map(|&(slot, _)| slot).collect(),
        }
    }

    fn might_with(&self, power: &Power) -> f64 {
        let level =
            if power.form == Form::Innate { self.creature.level / 3 } else { power.spell_level };
        let damage = power.rough_damage()
            * f64::from(power.shots.max(1))
            * if power.affects.covers_ground() { CAUGHT } else { 1.0 };
        if damage > 0.0 { damage } else { HINDRANCE * f64::from(level) }
    }
}

impl<'a> Fight<'a> {
    /// The farthest that `one` can do harm from afar with what it has left, in squares. A thrown weapon counts for two increments.
    pub fn range_of(&self, one: &Combatant<'_>) -> i32 {
        let shots = Strike::all(one.creature)
            .filter(|&strike| strike.ranged && one.readying_weapon(strike).is_ok())
            // Nobody counts on throwing away its only club.
            .filter(|strike| {
                one.weapon(strike.weapon).reach.is_none() || one.supply(strike.weapon) != Some(1)
            });
        let shots = shots.map(|strike| one.range(strike) * 2 / 5);
        let powers = one.creature.powers().filter(|&(slot, power)| {
            power.harms
                && power.trigger == Trigger::Action
                && power.once.is_none()
                && one.check_available(slot, self.round).is_ok()
        });
        shots.chain(powers.map(|(slot, _)| one.range_with(one.power(slot)))).fold(0, i32::max)
    }
}
