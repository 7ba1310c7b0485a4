//! Zones: laying them, and setting off their triggers.

use crate::sort::Sort;
use smallvec::SmallVec;

use crate::combat::commands::{Aim, CombatantId, Subjects};
use crate::combat::powers::Casting;
use crate::combat::state::{
    CastingId, Cause, Combatant, Fight, Instrument, Moment, Occasion, Referee, Zone,
};
use crate::grid::{Corner, Shape, Space, Square};
use crate::rules::{Affects, Change, Ground, Power, Switch, Trigger};

impl Power {
    pub(super) fn is_met_by_a_step(&self) -> bool {
        matches!(self.trigger, Trigger::Enter | Trigger::EachStep)
    }
}

impl Zone<'_> {
    pub(super) fn is_same_as(&self, other: &Zone<'_>) -> bool {
        (self.cause.casting, self.cause.index) == (other.cause.casting, other.cause.index)
            && std::ptr::eq(self.ground, other.ground)
    }

    /// Whether `space` is on the side of a straight zone that its maker was not on. A ring faces inward.
    /// One that is `reversed` faces the other way.
    pub(super) fn faces(&self, space: Space) -> bool {
        let across = |other: Space| match self.shape {
            Shape::Line { towards: (_, 0), .. } => self.extent.heading(other).1,
            Shape::Line { towards: (0, _), .. } => self.extent.heading(other).0,
            _ => 0,
        };
        if self.ground.ring {
            return if self.ground.reversed {
                !space.squares().all(|square| self.encloses(square))
            } else {
                self.extent.overlaps(space)
            };
        }
        across(space) == 0 || (across(space) == across(self.made_from)) == self.ground.reversed
    }
}

impl<'a> Fight<'a> {
    /// The zone that `user` would lay with this aim.
    pub(super) fn zone_at<'z>(
        &self,
        user: &Combatant<'a>,
        (ground, cause): (&'z Ground, Cause<'z>),
        aim: &Aim,
    ) -> Option<Zone<'z>> {
        let Aim::Area { origin, shape, .. } = *aim else { return None };
        let area = self.map.lasting_area(origin, shape);
        let is_on_the_edge = |square: &&Square| {
            square.neighbours().any(|next| !area.contains(&next) && !self.map.is_wall(next))
        };
        let is_excluded = |square: Square| {
            self.zones.iter().any(|zone| {
                zone.ground.excludes.iter().any(|tag| cause.power.tags.contains(tag))
                    && zone.holds(square)
            }) || self.is_stopped_between(cause.power, (origin.squares(), 0), (square.into(), 0))
                || (ground.fog
                    && self
                        .walls()
                        .any(|wall| wall.comes_between((origin.squares(), 0), (square.into(), 0))))
        };
        let squares = area
            .iter()
            .filter(|square| (!ground.ring || is_on_the_edge(square)) && !is_excluded(**square));
        let mut squares = Vec::from_iter(squares.map(|&square| (square, 0)));
        squares.order_by_key(|(square, _)| (square.y, square.x));
        let extent = squares.iter().map(|&(square, _)| Space::from(square)).reduce(Space::hull)?;
        Some(Zone {
            ground,
            origin,
            shape,
            squares,
            extent,
            source: user.id,
            made_from: user.space,
            cause,
            until: Moment::NEVER,
        })
    }

    /// Whether `power`, aimed so by the actor, would raise a solid wall where someone stands.
    pub(in crate::combat) fn walls_in_someone(&self, power: &Power, aim: &Aim) -> bool {
        let cause = Cause { power, index: 0, dc: 0, casting: CastingId::default() };
        let wall = power.effects.iter().find_map(|effect| match &effect.change {
            Change::Zone(ground) if ground.solid => {
                self.zone_at(self.actor(), (ground, cause), aim)
            }
            _ => None,
        });
        wall.is_some_and(|wall| {
            self.present().any(|one| one.standing && wall.covers(one, one.space))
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
                    let distance = zone
                        .area()
                        .map(|square| self.map.distance(square.into(), space))
                        .fold(i32::MAX, i32::min);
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
                _ => zone.covers(one, space),
            }
    }

    /// The zones that go off on `one` when it steps to a square.
    pub(in crate::combat) fn zones_entered(
        &self,
        one: &Combatant<'a>,
        to: Square,
    ) -> impl Iterator<Item = &Zone<'a>> {
        let space = self.map.space(one.gait(), to);
        let has_trigger =
            |zone: &&Zone<'_>| zone.ground.triggers.iter().any(Power::is_met_by_a_step);
        self.zones
            .iter()
            .filter(has_trigger)
            .filter(move |zone| space.is_some_and(|space| zone.covers(one, space)))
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
        if self[casting.user].has(Switch::Ethereal) {
            return;
        } else if ground.steers > 0 {
            return self.steer(casting, ground.steers, aim);
        }
        let zone = self.zone_at(&self[casting.user], (ground, casting.cause(index)), aim);
        let Some(zone) = zone else {
            return;
        };
        let until = self.end_of(casting, &casting.power.effects[index], self.now());
        if ground.solid && ground.ring && !ground.spoiled_by_save {
            self.dodge_enclosure(casting, &zone);
        }
        self.add_zone(Zone { until, ..zone.clone() });
        // Those in a full area have had the power's own effects.
        let at_once = ground
            .triggers
            .iter()
            .filter(|power| ground.ring || matches!(power.affects, Affects::Aura(_)));
        at_once.for_each(|power| self.tick_zone(&zone, power));
    }

    /// If the effect at `index` is a wall that a save can spoil, gives each enemy beside it that save. Says whether one makes it.
    pub(in crate::combat) fn is_spoiled(
        &mut self,
        casting: &Casting<'a>,
        index: usize,
        aim: &Aim,
    ) -> bool {
        let wall = match &casting.power.effects[index].change {
            Change::Zone(ground) if ground.spoiled_by_save => {
                self.zone_at(&self[casting.user], (ground, casting.cause(index)), aim)
            }
            _ => None,
        };
        let Some((throw, wall)) = casting.power.save.zip(wall) else { return false };
        self.ids().any(|who| {
            let one = &self[who];
            one.can_act()
                && one.opposes(&self[casting.user])
                && wall.covers(one, one.space.grown(1))
                && {
                    let bonus = self.save_against(casting, throw.save, (who, false), self.detailed);
                    self.fails_by(who, throw.save, &casting.power.name, bonus, casting.dc).is_none()
                }
        })
    }

    /// Gives each enemy whom a wall is about to shut in the power's save, to get outside it.
    fn dodge_enclosure(&mut self, casting: &Casting<'a>, wall: &Zone<'a>) {
        let Some(throw) = casting.power.save else { return };
        let area = self.map.lasting_area(wall.origin, wall.shape);
        for who in self.ids() {
            let one = &self[who];
            let is_inside = |space: Space| area.iter().any(|&square| space.contains(square));
            let outside =
                wall.extent.grown(one.gait().span).squares().filter(|&at| {
                    self.fits(one, at) && !is_inside(Space::new(at, one.gait().span))
                });
            let nearest = outside.min_by_key(|&at| {
                (self.map.distance(one.at.into(), at.into()), self.tie_seed(who, at.key()))
            });
            let is_able = one.can_act() && one.stats.speed > 0 && one.opposes(&self[casting.user]);
            if let Some(to) = nearest
                .filter(|_| is_able && is_inside(one.space) && wall.is_as_high_as(one.height))
            {
                let bonus = self.save_against(casting, throw.save, (who, false), self.detailed);
                if self.fails_by(who, throw.save, &casting.power.name, bonus, casting.dc).is_none()
                {
                    self.shift(who, to);
                }
            }
        }
    }

    /// Says whether it cancels the step.
    fn fire_zone(
        &mut self,
        zone: &Zone<'a>,
        power: &'a Power,
        subjects: impl Iterator<Item = CombatantId>,
        occasion: Occasion<'a>,
    ) -> bool {
        let goes_off = |&id: &CombatantId| {
            self.meets_requirement(
                &self[zone.source],
                power,
                &Occasion { trigger: power.trigger, other: Some(id), ..occasion },
            )
        };
        let subjects: Subjects = subjects.filter(goes_off).map(|id| (id, 1)).collect();
        let mut casting = Casting::new(&self[zone.source], power);
        casting.inherit(zone.cause);
        casting.shared_rolls = Some(SmallVec::new());
        casting.origin = (power.trigger == Trigger::Ends).then_some(zone.origin);
        self.deliver_to_each(casting, subjects)
    }

    /// Sets off a zone's triggers of one kind on those who are in some of its `squares`.
    pub(in crate::combat) fn fire_on_squares(
        &mut self,
        zone: &Zone<'a>,
        trigger: Trigger,
        squares: &[Square],
    ) {
        for power in zone.ground.triggers.iter().filter(|power| power.trigger == trigger) {
            let is_there = |one: &&Combatant<'_>| {
                zone.is_as_high_as(one.height)
                    && squares.iter().any(|&square| one.space.contains(square))
            };
            let subjects = Vec::from_iter(self.present().filter(is_there).map(|one| one.id));
            self.fire_zone(zone, power, subjects.into_iter(), Occasion::alone(trigger));
        }
    }

    /// Takes an `area` out of a zone.
    pub(super) fn cut_zone(&mut self, old: &Zone<'a>, area: &[Square]) {
        let Some(place) = self.zones.iter().position(|zone| zone.is_same_as(old)) else { return };
        self.zones[place].squares.retain(|(square, _)| !area.contains(square));
        let new = self.zones[place].clone();
        if new.squares.is_empty() {
            self.zones.remove(place);
        }
        self.emit_zone(old, false);
        if !new.squares.is_empty() {
            self.emit_zone(&new, true);
        }
    }

    /// Sets off the zones that `who` has come into by changing its height from `before`.
    pub(in crate::combat) fn enter_zones_from_height(&mut self, who: CombatantId, before: i32) {
        let me = &self[who];
        let entered = self
            .zones
            .iter()
            .filter(|zone| zone.covers(me, me.space) && !zone.is_as_high_as(before));
        for zone in Vec::from_iter(entered.cloned()) {
            for power in zone.ground.triggers.iter().filter(|power| power.is_met_by_a_step()) {
                self.fire_zone(&zone, power, std::iter::once(who), Occasion::alone(Trigger::Enter));
            }
        }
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
                .filter(|zone| zone.goes_off_again() || !entered.contains(&zone.cause.casting))
                .cloned(),
        ) {
            let [now, then] =
                [self[who].at, to].map(|at| self.map.distance(at.into(), zone.made_from));
            let is_approaching = then < now;
            let is_first_step = !entered.contains(&zone.cause.casting);
            entered.extend(is_first_step.then_some(zone.cause.casting));
            if self[who].has(Switch::Lured)
                && zone.ground.triggers.iter().any(|power| power.harms)
                && self.resists_lure(who)
            {
                return false;
            }
            for power in zone.ground.triggers.iter().filter(|power| {
                power.trigger == Trigger::EachStep
                    || (is_first_step && power.trigger == Trigger::Enter)
            }) {
                may_step &= !self.fire_zone(
                    &zone,
                    power,
                    std::iter::once(who),
                    Occasion {
                        is_cancelled: !may_step,
                        is_approaching,
                        ..Occasion::alone(Trigger::Enter)
                    },
                );
            }
        }
        if !may_step {
            self.turn.budget = self.turn.budget.rooted();
        }
        may_step
    }

    /// Sets off the zones that a shot of `shooter`'s passes. Says whether one of them stops it.
    pub(in crate::combat) fn is_shot_stopped(
        &mut self,
        shooter: CombatantId,
        target: CombatantId,
        using: Instrument<'a>,
    ) -> bool {
        let [from, to] = [shooter, target].map(|id| (self[id].space, self[id].height));
        let is_met =
            |zone: &&Zone<'a>| !zone.ground.triggers.is_empty() && zone.comes_between(from, to);
        Vec::from_iter(self.zones.iter().filter(is_met).cloned()).iter().any(|zone| {
            let mut triggers =
                zone.ground.triggers.iter().filter(|power| power.trigger == Trigger::ShotThrough);
            triggers.any(|power| {
                self.fire_zone(
                    zone,
                    power,
                    std::iter::once(shooter),
                    Occasion { using, ..Occasion::alone(Trigger::ShotThrough) },
                )
            })
        })
    }

    /// Moves the zone at this `place` on, as far as its way is open.
    fn drift(&mut self, place: usize) {
        let old = &self.zones[place];
        let (dx, dy) = old.made_from.heading(old.origin.squares());
        let Corner { x, y } = old.origin;
        let way = (1..=old.ground.drifts)
            .map(|squares| Corner { x: x + dx * squares, y: y + dy * squares });
        self.move_zone(place, way);
    }

    /// Moves the latest zone that its user has made with the power of a `casting` up to so many `squares` towards where an aim points.
    fn steer(&mut self, casting: &Casting<'a>, squares: i32, aim: &Aim) {
        let place = self.zones.iter().rposition(|zone| {
            zone.source == casting.user && zone.cause.power.origin == casting.power.origin
        });
        let (Some(place), &Aim::Area { origin: goal, .. }) = (place, aim) else { return };
        let (map, start) = (self.map, self.zones[place].origin);
        let next = |at: &Corner| {
            (*at != goal).then(|| Corner {
                x: at.x + (goal.x - at.x).signum(),
                y: at.y + (goal.y - at.y).signum(),
            })
        };
        let is_near = |at: &Corner| {
            map.distance(start.squares().min.into(), at.squares().min.into()) <= squares
        };
        self.move_zone(place, std::iter::successors(next(&start), next).take_while(is_near));
    }

    fn move_zone(&mut self, place: usize, way: impl Iterator<Item = Corner>) {
        let old = self.zones[place].clone();
        let is_open = |corner: &Corner| {
            corner
                .squares()
                .squares()
                .all(|square| self.map.bounds().contains(square) && !self.map.is_wall(square))
                && !self.is_stopped_between(
                    old.cause.power,
                    (old.origin.squares().min.into(), 0),
                    (corner.squares().min.into(), 0),
                )
                && !self.walls().any(|wall| wall.meets(corner.squares()))
        };
        let Some(origin) = way.take_while(is_open).last() else { return };
        let aim = Aim::Area { origin, shape: old.shape, level: 0 };
        if let Some(new) = self.zone_at(&self[old.source], (old.ground, old.cause), &aim) {
            let mut new = Zone { made_from: old.made_from, until: old.until, ..new };
            new.squares.retain(|&(square, _)| {
                self.map.distance(old.made_from, square.into()) <= old.cause.power.range
            });
            self.zones[place] = new.clone();
            self.emit_zone(&old, false);
            self.emit_zone(&new, true);
        }
    }

    /// Sets off what the zones of `maker` do each round.
    pub(in crate::combat) fn tick_zones(&mut self, maker: CombatantId) {
        for place in 0..self.zones.len() {
            if self.zones[place].source == maker && self.zones[place].ground.drifts > 0 {
                self.drift(place);
            }
        }
        // Only a solid thing keeps its damage from round to round.
        let mending =
            self.zones.iter_mut().filter(|zone| zone.source == maker && !zone.ground.solid);
        mending.flat_map(|zone| &mut zone.squares).for_each(|(_, damage)| *damage = 0);
        for zone in Vec::from_iter(self.zones.iter().filter(|zone| zone.source == maker).cloned()) {
            zone.ground.triggers.iter().for_each(|power| self.tick_zone(&zone, power));
        }
    }

    fn tick_zone(&mut self, zone: &Zone<'a>, power: &'a Power) {
        let under = self.present().filter(|one| self.is_under_zone(zone, power, one, one.space));
        self.fire_zone(
            zone,
            power,
            Vec::from_iter(under.map(|one| one.id)).into_iter(),
            Occasion::alone(Trigger::EachRound),
        );
        if power.trigger == Trigger::EachRound && self.zones.len() > 1 {
            self.burn_other_zones(zone, power);
        }
    }
}
