//! The options of bursts and spreads.
//!
//! Each distinct set of creatures that one can catch is bounded once, however many corners catch it.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::OptionLister;
use super::areas::is_idle_in;
use super::catches::{Addition, CatchId, Part, Sample};
use super::group_queue::{GroupKind, QueuedGroup};
use super::powers::{Usage, is_meant_for, meant};
use crate::combat::{Aim, CombatantId};
use crate::dice::mix;
use crate::grid::{Corner, Shape, Space};
use crate::sort::Sort;
use crate::tactics::forecast::narrow;
use crate::tactics::shortcuts::ForecastBounds;

impl OptionLister<'_, '_, '_> {
    pub(super) fn enqueue_blasts(&mut self, usage: Usage) {
        let Some(shape) = self.me.power(usage.slot).blast() else { return };
        let near = self.within(usage, shape.size() + self.farthest_corner(usage));
        if let Some(bound) = self.bound_of_area(usage, &near) {
            self.enqueue(GroupKind::Blasts(usage), bound, false);
        }
    }

    fn farthest_corner(&self, usage: Usage) -> i32 {
        self.me.power(usage.slot).range + self.me.stride() + 2
    }

    #[inline(never)]
    pub(super) fn blasts(&mut self, usage: Usage) {
        let Some(shape) = self.me.power(usage.slot).blast() else { return };
        let mut samples = std::mem::take(&mut self.queue.samples);
        self.find_catches(usage, shape, &mut samples);
        for alike in samples.chunk_by(|one, other| one.core == other.core) {
            self.enqueue_blast(usage, shape, alike);
        }
        samples.clear();
        self.queue.samples = samples;
    }

    fn find_catches(&mut self, usage: Usage, shape: Shape, samples: &mut Vec<Sample>) {
        let (fight, me, power) = (self.fight, self.me, self.me.power(usage.slot));
        // Corners go by the squares that they are the top left of.
        let corners_of = |space: Space| Space { max: space.max.offset((1, 1)), ..space };
        let corners_around = |space| corners_of(space).grown(shape.size() - 1);
        let Some(around) = meant(fight, power).map(|one| one.space).reduce(Space::hull) else {
            return;
        };
        let window = corners_around(around)
            .intersection(me.space.grown(self.farthest_corner(usage)))
            .intersection(corners_of(fight.map.bounds()));

        if window.width() <= 0 || window.height() <= 0 {
            return;
        }

        let (catches, is_dodged) =
            (&mut self.queue.catches, power.is_dodged() && shape.allows_cover());
        catches.begin(window);
        let near = fight.present().filter(|one| {
            corners_around(one.space).overlaps(window)
                && one.id != me.id
                && fight.admits(power, one)
        });
        let part = |one| match is_meant_for(fight, power, one) {
            true => Part::Wanted,
            false if is_idle_in(fight, power, one) => Part::Idle,
            false => Part::Unwanted,
        };
        let mut near: SmallVec<[_; 16]> = near.map(|one| (one, part(one))).collect();
        near.order_by_key(|&(_, part)| part == Part::Idle);
        let has_zones = fight.has_zones();
        for (one, part) in near {
            let Some(shape) = fight.section(me, (shape, usage.level), one) else { continue };
            let mut add = |&(origin, sheltered): &(Corner, bool), nearness: i32| {
                let how = (nearness as u32) << 1 | u32::from(sheltered & is_dodged);
                if !(has_zones
                    && fight
                        .is_walled_off((origin.squares(), usage.level), (one.space, one.height)))
                {
                    catches.add(origin, Addition { who: one.id, how }, part);
                }
            };
            let catchment = fight.map.catchment(shape, one.space);
            match power.picks_subjects() {
                true => catchment.iter().for_each(|corner| {
                    add(corner, fight.map.distance_from_corner(corner.0, one.space))
                }),
                false => catchment.iter().for_each(|corner| add(corner, 0)),
            }
        }
        let takes_user = |origin| {
            fight.covers(me, &Aim::Area { origin, shape, level: usage.level }, me, me.space)
        };
        catches.finish(is_meant_for(fight, power, me).then_some(takes_user), samples);
    }

    /// Bounds the scores of some catches that have one core.
    #[inline(never)]
    fn enqueue_blast(&mut self, usage: Usage, shape: Shape, alike: &[Sample]) {
        let Sample { origin, core, .. } = alike[0];
        let (fight, me, context, power) =
            (self.fight, self.me, self.context, self.me.power(usage.slot));
        let (aim, mut others) =
            (&Aim::Area { origin, shape, level: usage.level }, self.queue.catches.subjects(core));
        fight.pool(me, power, (me.space, aim), &mut others);
        let wants_in = is_meant_for(fight, power, me);
        let subjects = others.iter().map(|&(id, _)| id).chain(wants_in.then_some(me.id));
        let Some(target) = self.nearest_meant(power, subjects.clone()) else { return };
        let bound = if wants_in {
            let all = || subjects.clone().collect::<SmallVec<[_; 16]>>();
            let forecast_bounds = || match power.picks_subjects() {
                true => ForecastBounds::Unknown,
                false => ForecastBounds::of_any(context, usage.slot, &all()),
            };
            self.bound_of(usage, &[target], &forecast_bounds)
        } else {
            narrow(fight, power, &mut others);
            self.bound_of_catch(usage, target, (aim, &others))
        };
        let Some(bound) = bound else { return };
        for sample in alike {
            let kind = GroupKind::Blast(usage, target, sample.catch);
            self.enqueue_ways(kind, bound, [true, usage.may_walk]);
        }
    }

    /// Offers one catch from each destination. Its user is never in an area that would harm it, and is in
    /// one that would help it if it can be.
    #[inline(never)]
    pub(super) fn blast(
        &mut self,
        queued: &QueuedGroup,
        usage: Usage,
        target: CombatantId,
        catch: CatchId,
    ) {
        let (fight, me, power) = (self.fight, self.me, self.me.power(usage.slot));
        let Some(shape) = power.blast() else { return };
        let (wants_in, without_user) = (is_meant_for(fight, power, me), OnceCell::new());
        let keeps_out = !wants_in && fight.affects(me, power, me);
        let mut origins: SmallVec<[Corner; 64]> = self.queue.catches.corners(catch).collect();
        origins
            .sort_unstable_by_key(|origin| mix(self.context.tie_seed, origin.squares().max.key()));
        let anywhere = fight.map.bounds();
        self.each_promising_destination(queued.bounds(), anywhere, |lister, destination, known| {
            let takes_user = |origin| {
                fight.covers(
                    me,
                    &Aim::Area { origin, shape, level: usage.level },
                    me,
                    destination.space,
                )
            };
            let first_legal = |suits: &dyn Fn(Corner) -> bool| {
                let origins = origins.iter().copied().filter(|&origin| suits(origin));
                let mut aims =
                    origins.map(|origin| Aim::Area { origin, shape, level: usage.level });
                aims.find(|aim| fight.check_aim(power, destination.space, aim).is_ok())
            };
            if wants_in && let Some(aim) = first_legal(&takes_user) {
                lister.offer_use(usage, (destination, known), (&aim, target), &OnceCell::new());
            } else if let Some(aim) = first_legal(&|origin| !(keeps_out && takes_user(origin))) {
                lister.offer_use(usage, (destination, known), (&aim, target), &without_user);
            }
        });
    }
}
