//! Effects that bring about something further: a free attack, another power, or a power's follow-ups.

use crate::combat::attack::Attempt;
use crate::combat::commands::{Aim, CombatantId, Strike, Subjects, Swing};
use crate::combat::health::{contest_chance, mean_of};
use crate::combat::powers::Casting;
use crate::combat::state::{
    ActiveEffect, CastingId, Combatant, EffectState, Fight, Instrument, Occasion, Referee,
    chance_of,
};
use crate::rules::{Change, Power, Tag};
use crate::sort::Sort;

impl Combatant<'_> {
    /// Whether a power is a follow-up that nothing allows it now.
    #[inline]
    pub(in crate::combat) fn lacks_allowance(&self, power: &Power) -> bool {
        power.is_follow_up && !self.active_effects.iter().any(|one| one.allows(power))
    }

    /// The casting that a power is a follow-up of.
    pub(in crate::combat) fn followed_casting(&self, power: &Power) -> Option<CastingId> {
        let is_allowance = |one: &&ActiveEffect<'_>| power.is_follow_up && one.allows(power);
        Some(self.active_effects.iter().find(is_allowance)?.cause?.casting)
    }
}

impl ActiveEffect<'_> {
    fn allows(&self, power: &Power) -> bool {
        matches!(self.state, EffectState::Allowed(1..)) && self.is_from(power)
    }
}

impl<'a> Fight<'a> {
    /// The first attack with a weapon of this name or tag that `me` could make on `target` as they stand.
    pub(super) fn free_attack(
        &self,
        me: &Combatant<'a>,
        with: Tag,
        target: &Combatant<'a>,
    ) -> Option<Attempt> {
        let reaches = |strike: Strike| match strike.ranged {
            true => self.distance(me, me.space, target) <= me.range(strike),
            false => me.weapon(strike.weapon).reaches(
                self.map,
                me.space,
                target.space,
                me.rise_to(target),
            ),
        };
        let is_held = me.grapplers.contains(&target.id) || target.host == Some(me.id);
        let strike = Strike::all(me.creature).find(|&strike| {
            me.instrument(strike).is(with)
                && me.readying_weapon(strike).is_ok_and(|readying| readying.is_done())
                && (is_held || reaches(strike))
        })?;
        (me.can_act() && me.id != target.id).then(|| Attempt::new(me, me.swing(strike), target.id))
    }

    /// The mean damage of a free attack that has this `bonus`, and deals its damage `count` times.
    pub(super) fn free_attack_damage(&self, attempt: Attempt, bonus: i32, count: i32) -> f64 {
        let swing = Swing { listed: [bonus as i16, 0], ..attempt.swing };
        f64::from(count) * self.mean_damage(&Attempt { swing, ..attempt })
    }

    /// How a power that goes off on `centre` is aimed, and whom it takes.
    pub(super) fn subjects_around(
        &self,
        user: &Combatant<'a>,
        change: &Change,
        centre: &Combatant<'a>,
    ) -> (Aim, Subjects) {
        let &Change::Then { ref power, spares_subject, most } = change else {
            return (Aim::Unaimed, Subjects::new());
        };
        let (aim, mut subjects) = self.subjects_on(user, power, centre);
        subjects.retain(|&mut (id, _)| {
            !(spares_subject && id == centre.id)
                && self.tries(user, power, &self[id])
                && self.meets_requirement(
                    user,
                    power,
                    &Occasion::with(power.trigger, id, Instrument::Nothing),
                )
        });
        subjects.order_by_key(|&(id, _)| self.map.distance(centre.space, self[id].space));
        subjects.truncate(most);
        (aim, subjects)
    }

    /// What a further power would do for the side of `centre`, in hit points. Each save is taken to be made half of the time.
    pub(super) fn further_worth(
        &self,
        user: &Combatant<'a>,
        (change, power): (&Change, &Power),
        centre: &Combatant<'a>,
    ) -> f64 {
        let saves = 0.5 * f64::from(power.save.is_some());
        let of_subject = |one: &Combatant<'a>| {
            let (effects, stake) = (self.effects_on(user, power, one), f64::from(one.hp_to_drop()));
            let effects = Vec::from_iter(effects);
            let lasting = effects
                .iter()
                .map(|(_, effect)| effect.likelihood(saves) * self.worth(effect, user, one));
            let damage =
                |saved| mean_of(&self.power_packets(power, &effects, one.id, saved, false));
            let worth =
                stake * lasting.sum::<f64>() - saves * damage(true) - (1.0 - saves) * damage(false);
            let wins = power.contest.map_or(1.0, |contest| {
                let [ours, theirs] = user.sides_of(contest, one, false);
                contest_chance(ours.total - theirs.total, false)
            });
            let passes = match one.resistance_to(power, user.id) {
                0 => 1.0,
                resistance => chance_of(resistance - user.penetration(power, false).total),
            };
            let sign = if one.opposes(centre) { -1.0 } else { 1.0 };
            passes * wins * worth.clamp(-stake, stake) * sign
        };
        self.subjects_around(user, change, centre)
            .1
            .iter()
            .map(|&(id, _)| of_subject(&self[id]))
            .sum()
    }
}

impl<'a> Referee<'_, 'a> {
    pub(super) fn attack_freely(
        &mut self,
        casting: &mut Casting<'a>,
        attempt: Attempt,
        bonus: i32,
        count: i32,
    ) {
        let Attempt { attacker: me, target, swing, .. } = attempt;
        let using = self[me].instrument(swing.strike);
        casting.has_missed = !self.gets_at(me, target, using) || {
            let mut numbers = self.attack_numbers(&attempt, self.detailed);
            numbers.bonus.add(&casting.power.name, bonus);
            !self.swing_by(&attempt, numbers)
        };
        casting.damage = if casting.has_missed { 0 } else { self.turn.last_damage };
        for time in 0..count {
            if time > 0 && !casting.has_missed && self[target].is_present() {
                self.strike((me, using), target, &self.sure_packets(&attempt, false));
            }
            if swing.strike.ranged && self[me].supply(swing.strike.weapon) != Some(0) {
                self.spend_missile(me, swing.strike.weapon, self[target].space.min);
            }
        }
    }

    /// Sets off the power that the effect at `index` has, on or around `centre`.
    pub(super) fn go_further(
        &mut self,
        first: &mut Casting<'a>,
        index: usize,
        power: &'a Power,
        centre: CombatantId,
    ) {
        let user = &self[first.user];
        let (aim, subjects) =
            self.subjects_around(user, &first.power.effects[index].change, &self[centre]);
        let mut casting = Casting { damage: first.damage, ..Casting::new(user, power).aimed(&aim) };
        casting.inherit(first.cause(index));
        casting.origin = casting.origin.or(first.origin);
        casting.dc +=
            if power.save.is_some_and(|throw| throw.plus_damage) { first.damage } else { 0 };
        if first.power.has_one_roll {
            for effect in &power.effects {
                if let Change::Damage { dice, kind, .. } = effect.change {
                    let rolled = self.roll_damage(first, dice, kind);
                    casting.shared_rolls.get_or_insert_default().push((dice, kind, rolled));
                }
            }
        } else if first.shared_rolls.is_some() && power.tags.contains(&Tag::AREA) {
            for effect in &power.effects {
                if let Change::Damage { dice, kind, .. } = effect.change {
                    let known = first
                        .later_rolls
                        .iter()
                        .find(|one| (one.0, one.1, one.2) == (index, dice, kind));
                    let rolled = known.map(|one| one.3).unwrap_or_else(|| {
                        let rolled = self.roller(first.user).roll(dice);
                        first.later_rolls.push((index, dice, kind, rolled));
                        rolled
                    });
                    casting.shared_rolls.get_or_insert_default().push((dice, kind, rolled));
                }
            }
        }
        self.let_loose(casting, (first.user, &aim), subjects);
    }

    /// Sends the power that has set off a `casting` back at its user.
    pub(super) fn reflect(&mut self, casting: &Casting<'a>) {
        if let Some((user, power)) = casting.counters {
            let reflected = Casting { has_hit: true, ..self.begin_casting(user, power) };
            self.deliver(&mut { reflected }, user, power.shots);
        }
    }

    /// Uses up one follow-up if `power` is one, and gives those that it allows.
    #[inline]
    pub(in crate::combat) fn count_follow_ups(&mut self, me: CombatantId, power: &'a Power) {
        if power.is_follow_up {
            let allowance =
                self.get_mut(me).active_effects.iter_mut().find(|one| one.allows(power));
            if let Some(EffectState::Allowed(left)) = allowance.map(|one| &mut one.state) {
                *left -= 1;
            }
            self.detach(me, |one| matches!(one.state, EffectState::Allowed(..=0)));
        }
        for (index, effect) in power.effects.iter().enumerate() {
            if let Change::Allow(times @ 1..) = effect.change {
                let casting = self.begin_casting(me, power);
                let until = self.end_of(&casting, effect, self.now());
                self.attach(me, casting.leaves(index, EffectState::Allowed(times), until));
            }
        }
    }
}
