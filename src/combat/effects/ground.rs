//! Effects on the map: zones and their triggers, teleporting, and pushing.

use smallvec::SmallVec;

use super::worth::HORIZON;
use crate::combat::commands::{Aim, CombatantId, Pace, Subjects};
use crate::combat::powers::Casting;
use crate::combat::state::{
    CastingId, Cause, Combatant, Fight, Instrument, Moment, Occasion, Referee, Zone,
};
use crate::grid::{Shape, Space, Square};
use crate::rules::{Affects, Ground, Power, Trigger};

impl Zone<'_> {
    /// Whether `space` is on the side of a straight zone that its maker was not on. A round one has no near side.
    fn faces(&self, space: Space) -> bool {
        let across = |other: Space| match self.shape {
            Shape::Line { towards: (_, 0), .. } => self.extent.heading(other).1,
            Shape::Line { towards: (0, _), .. } => self.extent.heading(other).0,
            _ => 0,
        };
        across(space) == 0 || across(space) != across(self.made_from)
    }
}

impl<'a> Fight<'a> {
    /// The zone that `user` would lay with this aim.
    fn zone_at(
        &self,
        user: &Combatant<'a>,
        (ground, cause): (&'a Ground, Cause<'a>),
        aim: &Aim,
    ) -> Option<Zone<'a>> {
        let Aim::Area { origin, shape, .. } = *aim else { return None };
        let extent =
            self.map.area(origin, shape).into_iter().map(Space::from).reduce(Space::hull)?;
        Some(Zone {
            ground,
            origin,
            shape,
            extent,
            source: user.id,
            made_from: user.space,
            cause,
            until: Moment::NEVER,
        })
    }

    /// Whether a trigger of a zone's takes `one` in `space` each round. Of those with an aura, which reaches so far
    /// beyond the zone, only the first that reaches it does.
    pub fn is_under_zone(
        &self,
        zone: &Zone<'_>,
        power: &Power,
        one: &Combatant<'_>,
        space: Space,
    ) -> bool {
        power.trigger == Trigger::EachRound
            && match power.affects {
                Affects::Aura(_) => {
                    let distance = self.map.distance(zone.extent, space);
                    let reaches = |ring: &&Power| matches!(ring.affects, Affects::Aura(radius) if (1..=radius).contains(&distance));
                    zone.is_as_high_as(one.height)
                        && zone.faces(space)
                        && zone
                            .ground
                            .triggers
                            .iter()
                            .find(reaches)
                            .is_some_and(|ring| ring.part == power.part)
                }
                _ => zone.covers(self.map, one, space),
            }
    }

    /// The zones that go off on `one` when it steps to a square.
    pub(in crate::combat) fn zones_entered(
        &self,
        one: &Combatant<'a>,
        to: Square,
    ) -> impl Iterator<Item = &Zone<'a>> {
        let space = self.map.space(one.gait(), to);
        let has_trigger = |zone: &&Zone<'_>| {
            zone.ground.triggers.iter().any(|power| power.trigger == Trigger::Enter)
        };
        self.zones
            .iter()
            .filter(has_trigger)
            .filter(move |zone| space.is_some_and(|space| zone.covers(self.map, one, space)))
    }

    /// The mean damage that zones would do to `one` along a path, and in the round after it ends in `space`.
    pub fn zone_damage(&self, one: &Combatant<'a>, path: &[Square], space: Space) -> f64 {
        let of_zone = |zone: &Zone<'a>| -> f64 {
            let is_entered = path
                .iter()
                .any(|&to| self.zones_entered(one, to).any(|entered| std::ptr::eq(entered, zone)));
            let goes_off = |power: &&Power| {
                (power.trigger == Trigger::Enter && is_entered)
                    || self.is_under_zone(zone, power, one, space)
            };
            zone.ground
                .triggers
                .iter()
                .filter(goes_off)
                .map(|power| self.mean_harm(&self[zone.source], power, one))
                .sum()
        };
        self.zones.iter().map(of_zone).sum()
    }

    pub(super) fn ground_worth(&self, ground: &'a Ground, aim: &Aim) -> f64 {
        let me = self.actor();
        let Some(power) = me.creature.powers.first() else { return 0.0 };
        let Some(zone) = self.zone_at(
            me,
            (ground, Cause { power, index: 0, dc: 0, casting: CastingId::default() }),
            aim,
        ) else {
            return 0.0;
        };
        let is_laid = self.zones.iter().any(|laid| {
            laid.extent.overlaps(zone.extent)
                && (laid.ground.fog, laid.ground.solid) == (ground.fog, ground.solid)
        });
        if is_laid { 0.0 } else { self.zone_worth(&zone) }
    }

    /// What a zone costs the actor's enemies in the rounds that matter, less what it costs its allies, on the scale of a foe's lost use.
    pub fn zone_worth(&self, zone: &Zone<'a>) -> f64 {
        let (me, ground) = (self.actor(), zone.ground);
        let delay = |one: &Combatant<'a>| self.delay_by(zone, one);
        let holds_all_off = ground.solid && self.enemies(me).all(|foe| delay(foe) >= 1.0);
        let cost = |one: &Combatant<'a>| {
            let burns = |trigger| {
                let powers = ground.triggers.iter().filter(|power| power.trigger == trigger);
                let reached = powers.filter(|power| {
                    trigger == Trigger::Enter || self.is_under_zone(zone, power, one, one.space)
                });
                reached.map(|power| self.mean_harm(me, power, one)).sum::<f64>()
            };
            let (might, shoots) = (
                one.might(false).max(one.might(true)),
                one.might(true) > one.might(false) || one.creature.is_caster,
            );
            // One who is in the fog itself only has to step out of it.
            let is_blinded = ground.fog
                && shoots
                && (!one.opposes(me) || !zone.covers(self.map, one, one.space))
                && self.enemies(one).all(|foe| {
                    zone.comes_between(self.map, (one.space, one.height), (foe.space, foe.height))
                });
            let must_cross = !ground.triggers.is_empty() && !shoots && delay(one) >= 0.5;
            burns(Trigger::EachRound)
                + if must_cross { burns(Trigger::Enter) } else { 0.0 }
                + if is_blinded { might * HORIZON / 2.0 } else { 0.0 }
                + if ground.solid && !holds_all_off && one.opposes(me) {
                    might * delay(one)
                } else {
                    0.0
                }
        };
        let allies = self.allies(me).chain([me]);
        (self.enemies(me).map(cost).sum::<f64>() - 2.0 * allies.map(cost).sum::<f64>()) / 2.0
    }

    /// The rounds, of those that matter, that going round a zone would cost `one` on its way to the nearest enemy.
    fn delay_by(&self, zone: &Zone<'a>, one: &Combatant<'a>) -> f64 {
        let foe = self.enemies(one).min_by_key(|foe| self.map.distance(one.space, foe.space));
        let Some(foe) =
            foe.filter(|_| !one.gait().flies() && matches!(zone.shape, Shape::Line { .. }))
        else {
            return 0.0;
        };
        let [now, then] = [None, Some(zone.extent)]
            .map(|more| self.routes_past(one, (foe.space, 1), more).by_route(one.at));
        match (now, then) {
            (Some(now), Some(then)) => {
                (f64::from(then - now) / f64::from(4 * one.stats.speed.max(1))).min(HORIZON)
            }
            (Some(_), None) if !one.space.overlaps(zone.extent) => HORIZON,
            _ => 0.0,
        }
    }

    /// What the actor gains by being at a place and not where it is: the blows that it is spared, if it has no use for melee.
    pub(super) fn escape_worth(&self, aim: &Aim) -> f64 {
        let (me, &Aim::Place(to)) = (self.actor(), aim) else { return 0.0 };
        let danger = |space: Space| -> f64 {
            let moves = |foe: &Combatant<'_>| {
                f64::from((self.map.distance(foe.space, space) - foe.melee_reach()).max(0))
                    / f64::from(foe.stats.speed.max(1))
            };
            let foes =
                self.enemies(me).filter(|foe| foe.can_act() && self.could_close_with(foe, me));
            foes.map(|foe| foe.might(false) * (1.0 - moves(foe) / 2.0).clamp(0.0, 1.0).powi(2))
                .sum()
        };
        let is_held = !me.grapplers.is_empty() || me.host.is_some();
        let gain = danger(me.space) - danger(Space::new(to, me.gait().span)) - me.might(false);
        let is_pressed = is_held
            || (self.threats_to(me, me.space).next().is_some() && gain * 2.0 > f64::from(me.hp));
        f64::from(is_pressed)
            * (gain + if is_held { f64::from(me.hp) } else { 0.0 }).clamp(0.0, me.hp.max(0).into())
            / 2.0
    }

    /// How many of so many `squares` there is room to push `subject` straight away from `user`.
    pub(super) fn push_distance(
        &self,
        user: &Combatant<'a>,
        subject: &Combatant<'a>,
        squares: i32,
    ) -> i32 {
        let direction = user.space.heading(subject.space);
        let way = std::iter::successors(Some(subject.at), |at| Some(at.offset(direction)));
        let is_open = |(from, to): &(Square, Square)| {
            self.map.step_cost(subject.gait(), *from, *to).is_some() && self.fits(subject, *to)
        };
        let is_free = direction != (0, 0) && subject.grapplers.is_empty() && subject.height >= 0;
        way.clone()
            .zip(way.skip(1))
            .take(if is_free { squares as usize } else { 0 })
            .take_while(is_open)
            .count() as i32
    }
}

impl<'a> Referee<'_, 'a> {
    pub(super) fn lay(
        &mut self,
        casting: &Casting<'a>,
        index: usize,
        ground: &'a Ground,
        aim: &Aim,
    ) {
        if let Some(zone) = self.zone_at(&self[casting.user], (ground, casting.cause(index)), aim) {
            let until = self.end_of(casting, &casting.power.effects[index], self.now());
            self.add_zone(Zone { until, ..zone });
            let auras =
                ground.triggers.iter().filter(|power| matches!(power.affects, Affects::Aura(_)));
            auras.for_each(|power| self.tick_zone(&zone, power));
        }
    }

    /// Says whether it cancels the step.
    fn fire_zone(
        &mut self,
        zone: &Zone<'a>,
        power: &'a Power,
        subjects: impl Iterator<Item = CombatantId>,
        is_cancelled: bool,
    ) -> bool {
        let goes_off = |&id: &CombatantId| {
            self.meets_requirement(
                &self[zone.source],
                power,
                &Occasion {
                    is_cancelled,
                    ..Occasion::with(power.trigger, id, Instrument::Nothing)
                },
            )
        };
        let subjects: Subjects = subjects.filter(goes_off).map(|id| (id, 1)).collect();
        let mut casting = Casting::new(&self[zone.source], power);
        casting.inherit(zone.cause);
        self.deliver_to_each(casting, subjects)
    }

    /// Sets off the zones that a step would take `who` into, but for those that it has `entered` on this move. Says
    /// whether it may take the step.
    pub(in crate::combat) fn enter_zones(
        &mut self,
        who: CombatantId,
        to: Square,
        entered: &mut SmallVec<[CastingId; 2]>,
    ) -> bool {
        let mut may_step = true;
        for zone in Vec::from_iter(
            self.zones_entered(&self[who], to)
                .filter(|zone| !entered.contains(&zone.cause.casting))
                .copied(),
        ) {
            entered.push(zone.cause.casting);
            for power in zone.ground.triggers.iter().filter(|power| power.trigger == Trigger::Enter)
            {
                may_step &= !self.fire_zone(&zone, power, std::iter::once(who), !may_step);
            }
        }
        if !may_step {
            self.turn.budget = self.turn.budget.rooted();
        }
        may_step
    }

    /// Sets off what the zones of `maker` do each round.
    pub(in crate::combat) fn tick_zones(&mut self, maker: CombatantId) {
        for zone in Vec::from_iter(self.zones.iter().filter(|zone| zone.source == maker).copied()) {
            zone.ground.triggers.iter().for_each(|power| self.tick_zone(&zone, power));
        }
    }

    fn tick_zone(&mut self, zone: &Zone<'a>, power: &'a Power) {
        let under = self.present().filter(|one| self.is_under_zone(zone, power, one, one.space));
        self.fire_zone(zone, power, Vec::from_iter(under.map(|one| one.id)).into_iter(), false);
    }

    pub(super) fn teleport(&mut self, who: CombatantId, aim: &Aim) {
        let &Aim::Place(to) = aim else { return };
        self.let_out(who);
        self.release(who);
        self.get_mut(who).height = 0;
        self.displace(who, to, Pace::Teleport);
        self.refresh(who);
        self.make_room(who);
    }

    pub(super) fn push(&mut self, user: CombatantId, target: CombatantId, squares: i32) {
        let ((dx, dy), squares) = (
            self[user].space.heading(self[target].space),
            self.push_distance(&self[user], &self[target], squares),
        );
        self.shift(target, self[target].at.offset((dx * squares, dy * squares)));
        self.turn.interrupted |= target == self.turn.actor;
    }
}
