//! Whether a power can be aimed in some way, and whom it then takes.

use smallvec::SmallVec;

use crate::combat::commands::{Aim, CombatantId, Refusal, Subjects};
use crate::combat::state::{Combatant, Fight, Instrument, Occasion};
use crate::grid::{Corner, Direction, Shape, Space, Square};
use crate::rules::{
    Ability, Affects, Change, ConditionId, Filter, Form, Power, Save, Stat, Switch, Tag, Test,
    Trigger,
};
use crate::sort::Sort;

impl Filter {
    /// Whether `user`'s power can affect `target`, which counts as having so many Hit Dice.
    #[inline]
    pub fn admits(&self, user: &Combatant<'_>, target: &Combatant<'_>, hit_dice: i32) -> bool {
        let is = |tag: &Tag| target.answers_to(*tag, user);
        self.only.iter().all(is)
            && !self.except.iter().any(is)
            && self.hit_dice.contains(&hit_dice)
            && target.creature.size <= self.max_size
            && (self.min_int == 0 || target.stats.abilities[Ability::Int] >= Some(self.min_int))
    }
}

impl Combatant<'_> {
    /// Whether a word names it, one of its conditions, or what it is to `user`.
    #[inline]
    pub fn answers_to(&self, tag: Tag, user: &Combatant<'_>) -> bool {
        match tag {
            Tag::SELF => self.id == user.id,
            Tag::SUMMONED => self.is_summoned,
            Tag::AIRBORNE => self.height > 0 || (self.height == 0 && self.only_flies()),
            Tag::ALLIES => !user.opposes(self),
            Tag::ENEMIES => user.opposes(self),
            Tag::OWN_KIND => self.creature.tags[0] == user.creature.tags[0],
            Tag::OTHER_TYPE => self.creature.creature_type != user.creature.creature_type,
            _ => {
                self.creature.is_tagged(tag)
                    || self.conditions.iter().any(|id| self.rules.condition(id).tag == tag)
            }
        }
    }

    /// Its Hit Dice as `power` counts them.
    pub(super) fn hit_dice_against(&self, power: &Power) -> i32 {
        self.creature.level - self.negative_levels
            + if power.turning { self.stats.totals[Stat::TurnResistance] } else { 0 }
    }
}

impl Power {
    /// The area of a burst, spread or cylinder, which does not depend on where its user stands.
    pub fn blast(&self) -> Option<Shape> {
        match self.affects {
            Affects::Burst(radius) => Some(Shape::Burst(radius)),
            Affects::Spread(radius) => Some(Shape::Spread(radius)),
            Affects::Cylinder(radius) => Some(Shape::Cylinder(radius)),
            _ => None,
        }
    }

    /// How it is aimed when it goes off by itself on `centre`.
    pub fn aim_around(&self, centre: &Combatant<'_>) -> Aim {
        match (self.affects, self.blast()) {
            (_, Some(shape)) => {
                Aim::Area { origin: centre.space.min.into(), shape, level: centre.height.max(0) }
            }
            (Affects::User | Affects::Aura(_), _) => Aim::Unaimed,
            _ => Aim::at(centre.id),
        }
    }

    /// Whether it allows a Reflex save, with which a wall may help.
    pub fn is_dodged(&self) -> bool {
        self.save.is_some_and(|throw| throw.save == Test::Save(Save::Ref))
    }

    /// The ways to point a cone or line out of `from` in a compass direction.
    pub fn aims_along(
        &self,
        from: Space,
        (dx, dy): Direction,
        level: i32,
    ) -> impl Iterator<Item = Aim> + use<> {
        let shape = match self.affects {
            Affects::Cone(length) => Some(Shape::Cone(length, (dx, dy))),
            Affects::HalfCircle(radius) => {
                (dx * dy == 0).then_some(Shape::HalfCircle(radius, (dx, dy)))
            }
            Affects::Line(length) => {
                Some(Shape::Line { length, towards: (dx, dy), clockwise: dx > 0 || dy < 0 })
            }
            _ => None,
        };
        // A line fills one row of the user's, so it has no use for the last corner of a side.
        let last = i32::from(!matches!(self.affects, Affects::Line(_)));
        let side = |step: i32, min: i32, max: i32| match step {
            1 => max + 1..=max + 1,
            -1 => min..=min,
            _ => min..=max + last,
        };
        let (xs, ys) = (side(dx, from.min.x, from.max.x), side(dy, from.min.y, from.max.y));
        let origins = xs.flat_map(move |x| ys.clone().map(move |y| Corner { x, y }));
        origins.filter_map(move |origin| Some(Aim::Area { origin, shape: shape?, level }))
    }

    /// The ways to point a cone or line out of `from` at `target`.
    pub fn aims_towards(&self, from: Space, target: Space, level: i32) -> SmallVec<[Aim; 4]> {
        let Affects::Line(length) = self.affects else {
            // Twice the offset between the centres; a slope under tan(22.5°), about 5/12, is straight.
            let dx = target.min.x + target.max.x - from.min.x - from.max.x;
            let dy = target.min.y + target.max.y - from.min.y - from.max.y;
            let part = |own: i32, other: i32| {
                if 12 * own.abs() < 5 * other.abs() { 0 } else { own.signum() }
            };
            let direction = match self.affects {
                Affects::HalfCircle(_) if dx.abs() < dy.abs() => (0, dy.signum()),
                Affects::HalfCircle(_) => (dx.signum(), 0),
                _ => (part(dx, dy), part(dy, dx)),
            };
            return self
                .aims_along(from, direction, level)
                .filter(|_| direction != (0, 0))
                .collect();
        };
        let heading = from.heading(target);
        let through_centre = |aim| match aim {
            Aim::Area { origin, .. } if heading.0 != 0 && heading.1 != 0 => {
                let x = target.min.x + target.max.x + 1 - 2 * origin.x;
                let y = target.min.y + target.max.y + 1 - 2 * origin.y;
                Aim::Area {
                    origin,
                    level,
                    shape: Shape::Line { length, towards: (x, y), clockwise: true },
                }
            }
            straight => straight,
        };
        self.aims_along(from, heading, level)
            .filter(|_| heading != (0, 0))
            .map(through_centre)
            .collect()
    }
}

impl<'a> Fight<'a> {
    /// Whether the actor could aim `power` so from `from`.
    pub fn check_aim(&self, power: &Power, from: Space, aim: &Aim) -> Result<(), Refusal> {
        match (power.affects, aim) {
            (Affects::User | Affects::Aura(_), Aim::Unaimed) => Ok(()),
            (Affects::Touch, Aim::Unaimed) if power.form.is_cast() => Ok(()),
            (
                Affects::Touch | Affects::Ray | Affects::Target | Affects::Gaze(_),
                Aim::Creatures(targets),
            ) => self.check_targets(power, from, targets),
            (
                Affects::HalfCircle(size),
                &Aim::Area { origin, shape: Shape::HalfCircle(length, _), .. },
            )
            | (Affects::Cone(size), &Aim::Area { origin, shape: Shape::Cone(length, _), .. })
            | (Affects::Line(size), &Aim::Area { origin, shape: Shape::Line { length, .. }, .. })
                if size == length && origin.squares().overlaps(from) =>
            {
                Ok(())
            }
            (
                Affects::Wall(most),
                &Aim::Area {
                    origin,
                    shape: shape @ Shape::Line { length, towards: (0, 1) | (1, 0), .. },
                    level: 0,
                },
            ) if length <= most => {
                if self.walls_in_someone(power, aim) {
                    return Err(Refusal::SomeoneThere);
                }
                let checks = self
                    .map
                    .area(origin, shape)
                    .into_iter()
                    .map(|square| self.check_place(power, from, square));
                checks.reduce(Result::or).unwrap_or(Err(Refusal::WrongAim))
            }
            (Affects::Place, &Aim::Place(square)) => self.check_place(power, from, square),
            (Affects::Trample(times), &Aim::Place(to)) => self.check_trample(power, times, to),
            (_, &Aim::Area { origin, shape, level }) if power.blast() == Some(shape) => {
                let me = self.actor();
                if self
                    .map
                    .slant(self.map.distance_from_corner(origin, from) - 1, me.rise_to_level(level))
                    > power.range
                {
                    Err(Refusal::OutOfRange)
                } else if !self.map.sees_corner(from, origin)
                    || self.is_walled_off((from, me.height), (origin.squares(), level))
                {
                    Err(Refusal::OutOfSight)
                } else if power.has(Change::is_placed) && self.walls_in_someone(power, aim) {
                    Err(Refusal::SomeoneThere)
                } else {
                    Ok(())
                }
            }
            _ => Err(Refusal::WrongAim),
        }
    }

    /// One who teleports needs neither to see the square nor to have a way there, but must fit in it.
    fn check_place(&self, power: &Power, from: Space, square: Square) -> Result<(), Refusal> {
        let (me, teleports) =
            (self.actor(), power.has(|change| matches!(change, Change::Teleport(_))));
        let rise = if teleports { me.height.max(0) } else { me.rise_to_level(0) };
        if !self.map.bounds().contains(square)
            || self.map.distance_with_rise(from, square.into(), rise) > power.range
        {
            Err(Refusal::OutOfRange)
        } else if teleports {
            self.fits(&me.at_height(0), square).then_some(()).ok_or(Refusal::Occupied)
        } else if self.map.is_wall(square)
            || !self.map.in_sight(from, square.into())
            || self.is_walled_off((from, me.height), (square.into(), 0))
        {
            Err(Refusal::OutOfSight)
        } else {
            Ok(())
        }
    }

    /// The squares that an aim covers or points to.
    pub fn squares_of(&self, aim: &Aim) -> Vec<Square> {
        match *aim {
            Aim::Area { origin, shape, .. } => self.map.area(origin, shape),
            Aim::Place(square) => vec![square],
            Aim::Unaimed | Aim::Creatures(_) => Vec::new(),
        }
    }

    fn check_targets(
        &self,
        power: &Power,
        from: Space,
        targets: &[CombatantId],
    ) -> Result<(), Refusal> {
        let me = self.actor();
        let space = |id: CombatantId| if id == me.id { from } else { self[id].space };
        if targets.is_empty() {
            return Err(Refusal::WrongAim);
        } else if targets.len() as i32 > power.shots.max(power.targets) {
            return Err(Refusal::TooManyTargets);
        }
        for (index, &id) in targets.iter().enumerate() {
            let conflicts = |&other: &CombatantId| {
                (other == id && power.shots == 1)
                    || self.map.distance(space(other), space(id)) > power.apart
            };
            if targets[..index].iter().any(conflicts) {
                return Err(Refusal::TooManyTargets);
            } else if id != me.id {
                self.check_target(power, from, self.other(id)?)?;
            }
            if power.requires.is_some()
                && !self.meets_requirement(
                    me,
                    power,
                    &Occasion::with(Trigger::Action, id, Instrument::Nothing),
                )
            {
                return Err(Refusal::Requirement);
            }
        }
        Ok(())
    }

    fn check_target(
        &self,
        power: &Power,
        from: Space,
        target: &Combatant<'a>,
    ) -> Result<(), Refusal> {
        let me = self.actor();
        let is_unseen = || {
            power.affects == Affects::Target && !self.sees_from((me, from), (target, target.space))
        };
        if power.form == Form::Potion && !target.has(Switch::Helpless) {
            Err(Refusal::NotHelpless)
        } else if power.affects == Affects::Touch {
            if self.can_touch(from, target) { Ok(()) } else { Err(Refusal::OutOfReach) }
        } else if self.distance(me, from, target) > power.range {
            Err(Refusal::OutOfRange)
        } else if is_unseen() {
            Err(if me.has(Switch::Blind) { Refusal::Blind } else { Refusal::OutOfSight })
        } else if !self.has_line_to(me, from, target) {
            Err(Refusal::OutOfSight)
        } else {
            Ok(())
        }
    }

    /// Whom `power` takes when `user` aims it so from `from`. An area passes over those that the
    /// power cannot affect.
    pub fn subjects(
        &self,
        user: &Combatant<'a>,
        power: &Power,
        from: Space,
        aim: &Aim,
    ) -> Subjects {
        let space = |one: &Combatant<'_>| if one.id == user.id { from } else { one.space };
        let admitted =
            |one: &&Combatant<'_>| power.filter.admits(user, one, one.hit_dice_against(power));
        let whole = |one: &Combatant<'_>| (one.id, 1);
        let mut subjects: Subjects = match (power.affects, aim) {
            (_, Aim::Creatures(targets)) => {
                let mut subjects = share_shots(targets, power.shots);
                if let Some(pool) = power.hit_dice_pool {
                    self.take_within_hit_dice(&mut subjects, power, pool.most());
                }
                return subjects;
            }
            (Affects::User, _) => return Subjects::from_slice(&[(user.id, 1)]),
            (Affects::Aura(radius) | Affects::Gaze(radius), _) => {
                let mut subjects = Subjects::new();
                for one in self.present() {
                    let space = space(one);
                    if self.map.distance_with_rise(from, space, user.rise_to(one)) <= radius
                        && admitted(&one)
                        && (power.through_walls || self.has_line((user, from), (one, space)))
                    {
                        subjects.push(whole(one));
                    }
                }
                subjects
            }
            (Affects::Trample(_), &Aim::Place(to)) => self.trampled(user, power, to),
            (_, &Aim::Area { origin, shape, .. }) => {
                let (bounds, mut subjects) = (shape.bounds(origin), Subjects::new());
                for one in &self.combatants {
                    let space = space(one);
                    if space.overlaps(bounds)
                        && one.is_present()
                        && (one.id != user.id
                            || power.blast().is_some()
                            || matches!(power.affects, Affects::Wall(_)))
                        && self.covers(user, aim, one, space)
                        && admitted(&one)
                    {
                        subjects.push(whole(one));
                    }
                }
                subjects
            }
            (_, Aim::Unaimed | Aim::Place(_)) => Subjects::new(),
        };

        self.pool(user, power, (from, aim), &mut subjects);
        subjects
    }

    /// Whom a power of `user`'s takes when it goes off by itself on `centre`, and how it is then aimed.
    pub(in crate::combat) fn subjects_on(
        &self,
        user: &Combatant<'a>,
        power: &Power,
        centre: &Combatant<'a>,
    ) -> (Aim, Subjects) {
        let aim = power.aim_around(centre);
        let (Affects::Aura(radius), true) = (power.affects, power.is_around_target) else {
            let subjects = self.subjects(user, power, user.space, &aim);
            return (aim, subjects);
        };
        let is_taken = |one: &&Combatant<'a>| {
            self.distance(centre, centre.space, one) <= radius
                && power.filter.admits(user, one, one.hit_dice_against(power))
                && (power.through_walls || self.has_line_to(centre, centre.space, one))
        };
        (aim, self.present().filter(is_taken).map(|one| (one.id, 1)).collect())
    }

    /// Of those whom an area covers, keeps the nearest, or those that the highest roll of a pool of Hit Dice would take.
    #[inline]
    pub fn pool(
        &self,
        user: &Combatant<'a>,
        power: &Power,
        (from, aim): (Space, &Aim),
        subjects: &mut Subjects,
    ) {
        let space = |one: &Combatant<'_>| if one.id == user.id { from } else { one.space };
        if power.picks_subjects() {
            let distance = |one: &Combatant<'_>| match *aim {
                Aim::Area { origin, .. } => self.map.distance_from_corner(origin, space(one)),
                _ => self.map.distance(from, space(one)),
            };
            let Some(pool) = power.hit_dice_pool else {
                subjects.order_by_key(|&(id, _)| (distance(&self[id]), self.tie_seed(id, 0)));
                return subjects.truncate(power.targets as usize);
            };
            // What only makes helpless is not wasted on one who is.
            let disables = power.effects.iter().all(|effect| matches!(effect.change, Change::Condition(given) if self.rules.condition(given).implies.contains(ConditionId::HELPLESS)));
            subjects.retain(|&mut (id, _)| {
                !(disables && self[id].has(Switch::Helpless))
                    && self.affects(user, power, &self[id])
            });
            subjects.order_by_key(|&(id, _)| {
                (self[id].hit_dice_against(power), distance(&self[id]), self.tie_seed(id, 0))
            });
            self.take_within_hit_dice(subjects, power, pool.most());
        }
    }

    /// Whether the actor's `power` takes `one` at all if its area covers it.
    pub fn admits(&self, power: &Power, one: &Combatant<'a>) -> bool {
        power.filter.admits(self.actor(), one, one.hit_dice_against(power))
    }

    /// Whether a wall helps `target`'s save against a power that is aimed so.
    #[inline]
    pub fn is_sheltered(&self, power: &Power, aim: &Aim, target: CombatantId) -> bool {
        power.is_dodged()
            && aim.source().is_some_and(|origin| self.map.shelters(origin, self[target].space))
    }

    /// Keeps those that `pool` Hit Dice can pay for, in order.
    pub(super) fn take_within_hit_dice(
        &self,
        subjects: &mut Subjects,
        power: &Power,
        mut pool: i32,
    ) {
        subjects.retain(|&mut (id, _)| {
            let cost = self[id].hit_dice_against(power);
            let affordable = cost <= pool;
            pool -= if affordable { cost } else { 0 };
            affordable
        });
    }
}

/// Deals out shots among targets in turn, each of which gets at least one.
fn share_shots(targets: &[CombatantId], shots: i32) -> Subjects {
    let mut subjects = Subjects::new();
    if let [only] = *targets {
        subjects.push((only, shots.max(1)));
        return subjects;
    }
    for &target in targets.iter().cycle().take(targets.len().max(shots as usize)) {
        add_shot(&mut subjects, target);
    }
    subjects
}

pub(super) fn add_shot(subjects: &mut Subjects, target: CombatantId) {
    match subjects.iter_mut().find(|(id, _)| *id == target) {
        Some((_, shots)) => *shots += 1,
        None => subjects.push((target, 1)),
    }
}
