//! Takes a power to each of its subjects, and its effects to each that it gets through to.

use smallvec::SmallVec;

use super::gates::{Effects, Gate, GateResult, Passed};
use super::targeting::add_shot;
use crate::combat::attack::Hit;
use crate::combat::commands::{Aim, CombatantId, Subjects};
use crate::combat::state::{
    ActiveEffect, CastingId, Cause, Chance, Combatant, EffectState, Event, Instrument, Moment,
    Occasion, Provocation, Referee, Unaffected,
};
use crate::dice::Dice;
use crate::grid::{Corner, Space, Square};
use crate::rules::{Affects, Change, Effect, Power, SaveResult, Switch, Tag, Trigger};

/// One use of a power, as it goes from subject to subject.
#[derive(Clone, Debug)]
pub struct Casting<'a> {
    pub id: CastingId,
    pub user: CombatantId,
    pub power: &'a Power,
    pub dc: i32,
    pub caster_level: i32,
    /// Where it bursts from, if walls can shelter from it.
    pub origin: Option<Corner>,
    pub opportunity: Option<Provocation>,
    /// Whether the blow that carries it has hit, so that it needs no touch of its own.
    pub has_hit: bool,
    /// The weapon's hit that it rides on.
    pub(in crate::combat) hit: Option<Hit>,
    /// Whether its present subject has given up its save.
    pub is_unresisted: bool,
    /// The damage that it has just dealt, or else that set it off.
    pub damage: i32,
    /// How the last save against it went.
    pub was_saved: Option<bool>,
    /// Whether it has cancelled what set it off.
    pub has_cancelled: bool,
    /// Whether a free attack among its effects has missed.
    pub has_missed: bool,
    /// The power that set it off, with its user, if it can dispel or reflect that.
    pub counters: Option<(CombatantId, &'a Power)>,
    /// Until when one who has faced it, if it tries each only once, is not tried again.
    pub faced_until: Moment,
    /// An area's damage is rolled once, for all whom it takes.
    pub shared_rolls: Option<SmallVec<[(Dice, Tag, i32); 2]>>,
    /// The same for each `then` that is a part of its area: that effect's place, and the roll.
    pub later_rolls: Vec<(usize, Dice, Tag, i32)>,
}

impl<'a> Casting<'a> {
    pub fn new(user: &Combatant<'a>, power: &'a Power) -> Casting<'a> {
        Casting::with_dc(user.id, power, user.save_dc(power).unwrap_or(0))
    }

    pub fn with_dc(user: CombatantId, power: &'a Power, dc: i32) -> Casting<'a> {
        Casting {
            user,
            power,
            dc,
            caster_level: power.caster_level,
            origin: None,
            opportunity: None,
            has_hit: false,
            hit: None,
            is_unresisted: false,
            damage: 0,
            was_saved: None,
            has_cancelled: false,
            has_missed: false,
            counters: None,
            faced_until: Moment::NEVER,
            id: CastingId::default(),
            shared_rolls: None,
            later_rolls: Vec::new(),
        }
    }

    /// What the power's effect at `index` leaves on a combatant.
    pub fn leaves(&self, index: usize, state: EffectState<'a>, until: Moment) -> ActiveEffect<'a> {
        ActiveEffect { state, source: Some(self.user), cause: Some(self.cause(index)), until }
    }

    /// Makes it a part of the casting that gave its trigger, with that one's caster level, and its DC unless it has a fixed one.
    pub fn inherit(&mut self, cause: Cause<'_>) {
        (self.id, self.caster_level) = (cause.casting, cause.power.caster_level);
        if cause.power.save.is_some()
            && self.power.save.is_some_and(|throw| throw.ability.is_some())
        {
            self.dc = cause.dc;
        }
    }

    pub fn cause(&self, index: usize) -> Cause<'a> {
        Cause { power: self.power, index, dc: self.dc, casting: self.id }
    }

    pub fn aimed(mut self, aim: &Aim) -> Casting<'a> {
        self.origin = aim.source();
        self.shared_rolls =
            (matches!(aim, Aim::Area { .. }) || self.power.has_one_roll).then(SmallVec::new);
        self
    }
}

impl<'a> Referee<'_, 'a> {
    pub(in crate::combat) fn begin_casting(
        &mut self,
        user: CombatantId,
        power: &'a Power,
    ) -> Casting<'a> {
        let id = self[user].followed_casting(power).unwrap_or_else(|| self.new_casting());
        Casting { id, ..Casting::new(&self[user], power) }
    }

    /// Lets a power loose on its subjects.
    pub(super) fn resolve_power(
        &mut self,
        user: CombatantId,
        power: &'a Power,
        mut subjects: Subjects,
        aim: &Aim,
    ) {
        if power.turning {
            self.turning_check(user, power, &mut subjects);
        } else if let Some(dice) = power.hit_dice_pool.filter(|dice| dice.count > 0) {
            let pool = self.roller(user).roll(dice);
            self.take_within_hit_dice(&mut subjects, power, pool);
        } else if power.affects == Affects::Ray {
            for (target, shots) in std::mem::take(&mut subjects) {
                (0..shots).for_each(|_| add_shot(&mut subjects, self.victim_of_shot(user, target)));
            }
        }
        let mut casting = self.begin_casting(user, power).aimed(aim);
        for (target, shots) in
            subjects.into_iter().filter(|_| power.has(|change| !change.is_placed()))
        {
            casting.was_saved = None;
            self.deliver(&mut casting, target, shots);
            if let Some(once) =
                power.once.filter(|_| casting.was_saved.is_some() && self[target].is_present())
            {
                self.note_faced(&casting, once, target);
            }
        }
        if self.has_zones() && power.affects.covers_ground() && !self[user].has(Switch::Ethereal) {
            self.damage_zones(&mut casting, &self.squares_of(aim));
            self.end_opposite_zones(power, aim);
        }
        self.place_effects(&casting, user, aim);
    }

    /// Brings about those of a power's effects that happen at the place where its `owner` aims it.
    pub(super) fn place_effects(&mut self, casting: &Casting<'a>, owner: CombatantId, aim: &Aim) {
        let placed = casting
            .power
            .effects
            .iter()
            .enumerate()
            .filter(|(_, effect)| effect.change.is_placed());
        let placed: Effects<'a> = placed.collect();
        let roll = self.roll_for_chances(owner, casting.power, &placed);
        for (index, effect) in placed.into_iter().filter(|(_, effect)| effect.happens_on(roll)) {
            let casting = &Casting { user: owner, ..casting.clone() };
            match effect.after {
                Some(_) => self.schedule(casting, index, owner, (effect.repeats, 0)),
                None if self.is_spoiled(casting, index, aim) => return,
                None => self.apply_at_place(casting, (index, effect), aim),
            }
        }
        if casting.power.has(|change| matches!(change, Change::Dispel(..))) {
            self.dispel_zones(casting, aim);
        }
    }

    /// The d100 that decides among `effects`, if any of them has a `chance`.
    fn roll_for_chances(
        &mut self,
        who: CombatantId,
        power: &Power,
        effects: &[(usize, &Effect)],
    ) -> i32 {
        let Some(percent) =
            effects.iter().filter_map(|(_, effect)| Some(*effect.chance.as_ref()?.end())).max()
        else {
            return 0;
        };
        let times = if effects.iter().any(|(_, effect)| effect.is_cumulative) {
            self.round.max(1)
        } else {
            1
        };
        let (roll, percent) = (self.roller(who).percentile(), (percent * times).min(100));
        self.emit(Event::Chance {
            actor: who,
            chance: if power.trigger == Trigger::Casts && power.cancels() {
                Chance::SpellFailure
            } else {
                Chance::Effect
            },
            roll,
            percent,
            success: roll <= percent,
        });
        (roll + times - 1) / times
    }

    /// When an effect that starts now will end.
    pub(in crate::combat) fn end_of(
        &mut self,
        casting: &Casting<'a>,
        effect: &Effect,
        start: Moment,
    ) -> Moment {
        if effect.concentration {
            self.start_concentrating(casting);
            return Moment::NEVER;
        }
        start.after(effect.rounds.map(|rounds| self.roller(casting.user).roll(rounds).max(0)))
    }

    /// Takes each shot at one subject through the gates, and applies it. Says whether any hit.
    pub(in crate::combat) fn deliver(
        &mut self,
        casting: &mut Casting<'a>,
        target: CombatantId,
        shots: i32,
    ) -> bool {
        let (user, power) = (casting.user, casting.power);
        if (self.has_zones() || self.is_unusual) && self.is_stopped_on_its_way(casting, target) {
            return true;
        }
        let all: Effects<'a> = self.effects_on(&self[user], power, &self[target]).collect();
        let (now, later): (Effects<'a>, Effects<'a>) =
            all.iter().copied().partition(|(_, effect)| effect.after.is_none());
        let (mut gates, mut has_hit) = (self.gates(casting, target, &all), false);
        // A delayed effect has its save when its time comes.
        gates.retain(|gate| {
            !matches!(gate, Gate::Save(_))
                || ((later.is_empty() || power.save_gate(&now).is_some()) && !casting.is_unresisted)
        });
        let is_a_blow = power.affects == Affects::Touch
            && gates.iter().any(|gate| matches!(gate, Gate::AttackRoll(_)));
        let answers = if is_a_blow { self[target].triggered(Trigger::Struck) } else { Vec::new() };
        for _ in 0..shots {
            if !self[target].is_present() {
                break;
            }
            let damage = match self.roll_gates(casting, target, &gates) {
                GateResult::Missed => continue,
                GateResult::Stopped => {
                    has_hit = true;
                    let answers_each = power.affects == Affects::Ray
                        && self[target].stats.triggers.contains(Trigger::Resists);
                    if answers_each { continue } else { break }
                }
                GateResult::Through(passed) => self.take_effect(casting, &now, target, passed),
            };
            for &(index, effect) in &later {
                self.schedule(casting, index, target, (effect.repeats, damage));
            }
            gates.retain(|gate| gate.is_for_each_shot(power));
            has_hit = true;
        }
        if has_hit && !answers.is_empty() {
            self.fire_each(
                target,
                answers,
                Occasion::with(Trigger::Struck, user, Instrument::Power(power)),
            );
        }
        has_hit
    }

    /// Whether a zone, or the silence around a creature, stops a casting between where it starts and `target`.
    fn is_stopped_on_its_way(&self, casting: &Casting<'a>, target: CombatantId) -> bool {
        let (user, power, target) = (&self[casting.user], casting.power, &self[target]);
        let from =
            casting.origin.filter(|_| power.blast().is_some()).map_or(user.space, Corner::squares);
        let is_sent =
            matches!(power.trigger, Trigger::Action | Trigger::Nearby) && user.id != target.id;
        is_sent
            && (self.is_stopped_between(power, (from, user.height), (target.space, target.height))
                || power.tags.iter().any(|tag| [Tag::SONIC, Tag::LANGUAGE_DEPENDENT].contains(tag))
                    && power.effects.iter().all(|effect| !effect.despite.contains(&Tag::SONIC))
                    && self.has_silence_between((from, user.height), (target.space, target.height)))
    }

    /// Whether the straight line between two positions passes through the aura of one who has `stops_sound`.
    #[cold]
    fn has_silence_between(&self, (from, low): (Space, i32), (to, high): (Space, i32)) -> bool {
        let steps = self.map.distance(from.min.into(), to.min.into()).max(1);
        let between = |start: i32, end: i32, step: i32| {
            (2 * (start * (steps - step) + end * step) + steps).div_euclid(2 * steps)
        };
        let is_crossed = |bearer: &Combatant<'_>, radius: i32| {
            (1..steps).any(|step| {
                let square = Square {
                    x: between(from.min.x, to.min.x, step),
                    y: between(from.min.y, to.min.y, step),
                };
                let rise = bearer.rise_to_level(between(low, high, step));
                self.map.distance_with_rise(bearer.space, square.into(), rise) <= radius
            })
        };
        self.present().any(|bearer| {
            let silent =
                bearer.traits().filter(|traits| traits.switches.contains(Switch::StopsSound));
            silent.flat_map(|traits| &traits.triggers).any(
                |aura| matches!(aura.affects, Affects::Aura(radius) if is_crossed(bearer, radius)),
            )
        })
    }

    /// Applies what follows from the save. Returns the damage done.
    fn take_effect(
        &mut self,
        casting: &mut Casting<'a>,
        effects: &[(usize, &'a Effect)],
        target: CombatantId,
        passed: Passed,
    ) -> i32 {
        let (user, power, Passed { critical, saved, .. }) = (casting.user, casting.power, passed);
        casting.was_saved = Some(saved);
        let (packets, mut damage) =
            (self.power_packets(power, effects, target, saved, critical), 0);

        let damaging =
            effects.iter().filter(|(_, effect)| matches!(effect.change, Change::Damage { .. }));
        let added: i32 = damaging.map(|(_, effect)| effect.share_of(casting.damage)).sum();
        let to_kill = self[target].hp + self[target].temporary_hp() - self.rules.constants.dead_at;
        if !packets.is_empty() {
            let dealt =
                self.wound((user, Instrument::Power(power)), target, &packets, |referee, index| {
                    referee.roll_damage(casting, packets[index].dice, packets[index].kind)
                        + if index == 0 { added } else { 0 }
                });
            let Some(dealt) = dealt else { return 0 };
            (damage, casting.damage) = (dealt, dealt.min(to_kill));
            if power.is_continuous && self[target].is_present() {
                let (note, until) = (
                    EffectState::Pending { times: 0, last_damage: dealt },
                    self.now().after(Some(1)),
                );
                self.attach(target, casting.leaves(0, note, until));
            }
        } else if saved && power.save.is_some_and(|throw| throw.result == SaveResult::Half) {
            self.emit(Event::Unaffected { target, by: &power.name, reason: Unaffected::Evasion });
        }
        let (critical, was_alive) =
            (critical || casting.hit.is_some_and(|hit| hit.critical), !self[target].slain);
        self.apply_all(casting, effects, target, Passed { critical, ..passed });
        if was_alive && self[target].slain {
            self.fire(user, Occasion::with(Trigger::Kills, target, Instrument::Power(power)));
        }
        if saved {
            self.fire(target, Occasion::with(Trigger::Saves, user, Instrument::Power(power)));
        }
        damage
    }

    /// Applies those of the `effects` that follow from the save, but for their damage.
    fn apply_all(
        &mut self,
        casting: &mut Casting<'a>,
        effects: &[(usize, &'a Effect)],
        target: CombatantId,
        passed: Passed,
    ) {
        let follows = |(_, effect): &(usize, &Effect)| {
            effect.follows(passed.saved) && passed.failed_by >= effect.failed_by
        };
        let effects: Effects<'a> = effects.iter().copied().filter(follows).collect();
        let (mut last_end, roll) =
            (self.now(), self.roll_for_chances(target, casting.power, &effects));
        casting.has_missed = false;
        for (index, effect) in effects.into_iter().filter(|(_, effect)| effect.happens_on(roll)) {
            let target = if effect.to_user { casting.user } else { target };
            // What goes off around a subject does so though that one has just died.
            if (self[target].is_present() || matches!(effect.change, Change::Then { .. }))
                && !casting.has_missed
                && let Some(state) = self.apply(casting, (index, effect), target, passed.critical)
            {
                last_end = self.end_of(
                    casting,
                    effect,
                    if effect.lasts_longer { last_end } else { self.now() },
                );
                self.attach(target, casting.leaves(index, state, last_end));
            }
        }
    }

    pub(in crate::combat) fn roll_damage(
        &mut self,
        casting: &mut Casting<'a>,
        dice: Dice,
        kind: Tag,
    ) -> i32 {
        let kind = if casting.power.has_one_roll { Tag::UNTYPED } else { kind };
        let known =
            casting.shared_rolls.iter().flatten().find(|roll| (roll.0, roll.1) == (dice, kind));
        known.map(|roll| roll.2).unwrap_or_else(|| {
            let rolled = self.roller(casting.user).roll(dice);
            casting.shared_rolls.iter_mut().for_each(|rolls| rolls.push((dice, kind, rolled)));
            rolled
        })
    }

    /// Notes a delayed effect that is to happen so many more `times`, after a blow of so much `damage`.
    fn schedule(
        &mut self,
        casting: &Casting<'a>,
        index: usize,
        target: CombatantId,
        (times, damage): (i32, i32),
    ) {
        let effect = &casting.power.effects[index];
        if let Some(after) = effect.after.filter(|_| times > 0 && self[target].is_present()) {
            let is_continuous =
                after == Dice::flat(1) && matches!(effect.change, Change::Damage { .. });
            let last_damage = if is_continuous { damage } else { 0 };
            let (state, now) = (EffectState::Pending { times, last_damage }, self.now());
            let rounds = self.roller(casting.user).roll(after).max(1);
            self.attach(target, casting.leaves(index, state, now.after(Some(rounds))));
        }
    }

    /// Sets off the delayed effects that are `due`, each with its place and how many more times it is to happen.
    pub(super) fn recur(
        &mut self,
        casting: &mut Casting<'a>,
        due: &[(usize, i32)],
        target: CombatantId,
    ) {
        let effects = due.iter().map(|&(index, _)| (index, &casting.power.effects[index]));
        let (placed, effects): (Effects<'a>, Effects<'a>) =
            effects.partition(|(_, effect)| effect.change.is_placed());
        placed.into_iter().for_each(|effect| self.apply_at_place(casting, effect, &Aim::Unaimed));
        let mut damage = 0;
        if !effects.is_empty()
            && let GateResult::Through(passed) =
                self.roll_gates(casting, target, casting.power.save_gate(&effects).as_slice())
        {
            damage = self.take_effect(casting, &effects, target, passed);
        }
        due.iter()
            .for_each(|&(index, times)| self.schedule(casting, index, target, (times - 1, damage)));
    }

    /// Puts a power on a combatant before the fight, as if it had cast it on itself.
    pub fn start_under_spell(&mut self, who: CombatantId, power: &'a Power) {
        let mut casting = self.begin_casting(who, power);
        let effects = self.effects_on(&self[who], power, &self[who]);
        let effects: Effects<'a> = effects.filter(|(_, effect)| effect.after.is_none()).collect();
        self.apply_all(&mut casting, &effects, who, Passed::default());
    }
}

impl ActiveEffect<'_> {
    /// Whether it is a condition or comes from a power that one of `tags` names, or is harm from a power with such a tag.
    pub fn answers_to(&self, rules: &crate::rules::Ruleset, tags: &[Tag]) -> bool {
        let named = matches!(self.state, EffectState::Condition(id) if tags.contains(&rules.condition(id).tag));
        let caused =
            self.cause.is_some_and(|cause| cause.power.tags.iter().any(|tag| tags.contains(tag)));
        (named || caused)
            && !matches!(self.state, EffectState::Faced { .. })
            && (named
                || !self.effect().is_some_and(|effect| effect.helpful)
                || self.cause.is_some_and(|cause| tags.contains(&cause.power.origin)))
    }
}
