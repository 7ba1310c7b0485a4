//! The options of auras, cones and lines, and how any area is bounded.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::OptionLister;
use super::group_queue::{GroupKind, QueuedGroup};
use super::powers::{Usage, is_meant_for, meant};
use crate::combat::{Aim, Combatant, CombatantId, Fight, Subjects};
use crate::grid::{Direction, Shape, Space};
use crate::rules::{Affects, Power};
use crate::tactics::forecast::{Destination, Forecast, narrow};
use crate::tactics::shortcuts::{CacheKey, ForecastBounds, GroupBound, GroupSquares};

type Combatants = SmallVec<[CombatantId; 16]>;
type Aims = SmallVec<[Aim; 32]>;

/// What is known of one set of subjects, however many aims catch it.
struct SubjectSet {
    whom: CacheKey,
    /// With its upper bound. `None` if no such aim could be picked, or the power is meant for none of them.
    bounds: Option<(CombatantId, GroupBound, f64)>,
    forecast: OnceCell<Forecast>,
}

impl<'a> OptionLister<'_, '_, 'a> {
    /// Those within `reach` of the actor who would count if an area covered them.
    pub(super) fn within(&self, usage: Usage, reach: i32) -> Combatants {
        let (fight, power, mut near) = (self.fight, self.me.power(usage.slot), Combatants::new());
        for one in fight.near(self.me.space.grown(reach)) {
            if one.is_present() && !is_idle_in(fight, power, one) && fight.admits(power, one) {
                near.push(one.id);
            }
        }
        near
    }

    /// Bounds the scores of an area as if it took the best choice of all who are `near`.
    pub(super) fn bound_of_area(
        &mut self,
        usage: Usage,
        near: &[CombatantId],
    ) -> Option<GroupBound> {
        let (fight, me, context) = (self.fight, self.me, self.context);
        let (power, mut meant) = (me.power(usage.slot), Combatants::from_slice(near));
        if !meant.contains(&me.id) {
            meant.push(me.id);
        }
        meant.retain(|&mut id| is_meant_for(fight, power, &fight[id]));
        let forecast_bounds = || ForecastBounds::of_any(context, usage.slot, near);
        if meant.is_empty() { None } else { self.bound_of(usage, &meant, &forecast_bounds) }
    }

    /// Bounds the scores of the aims that take the same `subjects` as `sample`, in the same way.
    pub(super) fn bound_of_catch(
        &mut self,
        usage: Usage,
        target: CombatantId,
        (sample, subjects): (&Aim, &Subjects),
    ) -> Option<GroupBound> {
        let context = self.context;
        let forecast_bounds = || {
            usage.forecast_bounds(context, Forecast::of_area(context, usage.slot, sample, subjects))
        };
        self.bound_of(usage, &[target], &forecast_bounds)
    }

    pub(super) fn enqueue_emanations(&mut self, usage: Usage) {
        let size = extent(self.me.power(usage.slot)) + self.me.gait().span - 1;
        let (mut weighed, mut bound) = (None, None);
        for walks in [false, true].into_iter().take(1 + usize::from(usage.may_walk)) {
            let near = self.within(usage, size + self.context.movement_left(walks));
            if weighed.as_ref() != Some(&near) {
                (bound, weighed) = (self.bound_of_area(usage, &near), Some(near));
            }
            if let Some(bound) = bound {
                self.enqueue(GroupKind::Emanations(usage), bound, walks);
            }
        }
    }

    /// Offers each aim of an aura, cone or line, which comes out of its user, from each destination.
    #[inline(never)]
    pub(super) fn emanations(&mut self, queued: &QueuedGroup, usage: Usage) {
        let (fight, context, power) = (self.fight, self.context, self.me.power(usage.slot));
        let meant = meant(fight, power).filter(|one| fight.admits(power, one));
        let (meant, size): (SmallVec<[&Combatant<'a>; 16]>, _) = (meant.collect(), extent(power));
        let Some(around) = meant.iter().map(|one| one.space).reduce(Space::hull) else { return };
        let wants_in = meant.iter().any(|one| one.id == self.me.id);
        let area = if wants_in { fight.map.bounds() } else { context.around(around, size) };
        let (mut sets, mut aims) = (SmallVec::<[SubjectSet; 8]>::new(), Aims::new());
        self.each_promising_destination(queued.bounds(), area, |lister, destination, _| {
            let spaces = meant.iter().map(|one| one.space);
            let near = spaces.filter(|&space| fight.map.distance(destination.space, space) <= size);
            list_aims(power, (destination.space, usage.level), near, &mut aims);
            for aim in &aims {
                lister.offer_emanation(usage, destination, aim, &mut sets);
            }
        });
    }

    fn offer_emanation(
        &mut self,
        usage: Usage,
        destination: Destination,
        aim: &Aim,
        sets: &mut SmallVec<[SubjectSet; 8]>,
    ) {
        let (fight, power) = (self.fight, self.me.power(usage.slot));
        let subjects = &mut fight.subjects(self.me, power, destination.space, aim);
        let how = |&(id, _): &(CombatantId, _)| {
            u32::from(id.0) << 1 | u32::from(fight.is_sheltered(power, aim, id))
        };
        let counted = subjects.iter().filter(|&&(id, _)| !is_idle_in(fight, power, &fight[id]));
        let whom = counted.map(how).fold(CacheKey::of(()), CacheKey::and);
        let index = sets.iter().position(|set| set.whom == whom).unwrap_or_else(|| {
            let target = self.nearest_meant(power, subjects.iter().map(|&(id, _)| id));
            let bounds = target.and_then(|target| {
                narrow(fight, power, subjects);
                let bound = self.bound_of_catch(usage, target, (aim, subjects))?;
                let squares = GroupSquares::of(destination.is_walked());
                Some((target, bound, self.pruner.ceiling(bound, squares)?))
            });
            sets.push(SubjectSet { whom, bounds, forecast: OnceCell::new() });
            sets.len() - 1
        });
        if let SubjectSet { bounds: Some((target, bound, ceiling)), ref forecast, .. } = sets[index]
            && let Some(known) = self.pruner.square_bound(bound, ceiling, &destination)
        {
            self.offer_use(usage, (destination, known), (aim, target), forecast);
        }
    }
}

/// Whether it makes no difference to any input that the actor's area takes `one`: a foe who is beaten, and
/// uses up none of the power's Hit Dice.
pub(super) fn is_idle_in(fight: &Fight<'_>, power: &Power, one: &Combatant<'_>) -> bool {
    !one.is_in_fight() && one.opposes(fight.actor()) && !power.turning && !power.picks_subjects()
}

/// The radius or length of a power's area, in squares.
fn extent(power: &Power) -> i32 {
    use Affects::{Aura, Burst, Cone, Cylinder, Gaze, HalfCircle, Line, Spread};
    match power.affects {
        Aura(size) | Burst(size) | Cylinder(size) | Gaze(size) | Spread(size) => size,
        Cone(size) | HalfCircle(size) | Line(size) => size,
        Affects::User | Affects::Touch | Affects::Ray | Affects::Target => 0,
        Affects::Wall(_) | Affects::Place | Affects::Trample(_) => 0,
    }
}

/// Fills `aims` with the ways to point a power out of `from` that might catch any of `targets`.
fn list_aims(
    power: &Power,
    (from, level): (Space, i32),
    targets: impl Iterator<Item = Space> + Clone,
    aims: &mut Aims,
) {
    aims.clear();
    match power.affects {
        Affects::Cone(_) | Affects::HalfCircle(_) => {
            let faces_any = |&(dx, dy): &Direction| {
                targets.clone().map(|target| from.heading(target)).any(|(x, y)| dx * x + dy * y > 0)
            };
            let directions = Shape::COMPASS.into_iter().filter(faces_any);
            aims.extend(directions.flat_map(|direction| power.aims_along(from, direction, level)));
        }
        Affects::Line(_) => {
            aims.extend(targets.flat_map(|target| power.aims_towards(from, target, level)))
        }
        _ => aims.push(Aim::Unaimed),
    }
}
