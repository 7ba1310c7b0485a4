//! The options of bursts and spreads.
//!
//! Each distinct set of creatures that one can catch is weighed up once, however many corners catch it.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::Lister;
use super::agenda::{Lead, Pursuit};
use super::powers::{Usage, is_meant_for, meant};
use crate::combat::{Aim, CombatantId, Stamp, Subjects};
use crate::dice::mix;
use crate::grid::{Corner, Shape, Space};
use crate::tactics::forecast;
use crate::tactics::outlook::Outlook;

const NONE: u32 = u32::MAX;

/// A corner that a burst could be aimed at.
#[derive(Clone, Copy, Debug)]
struct Catch {
    origin: Corner,
    /// The power, whom it catches besides its user, and how.
    whom: Stamp,
    /// Whether the power is meant for any that it catches.
    wanted: bool,
    /// The place of the last of them among the links.
    last: u32,
}

/// The corners that the bursts of one action could be aimed at.
#[derive(Debug, Default)]
pub(super) struct Catches {
    all: Vec<Catch>,
    /// For each corner of a window, the place of its catch.
    places: Vec<u32>,
    /// One whom a corner catches, and the place of the link before.
    links: Vec<(CombatantId, u32)>,
    weighed: FxHashSet<Stamp>,
}

impl Catches {
    pub fn clear(&mut self) {
        self.all.clear();
    }

    /// Starts on another power, which is aimed within `window`.
    fn begin(&mut self, window: Space) {
        self.places.clear();
        self.places.resize((window.width().max(0) * window.height().max(0)) as usize, NONE);
        self.links.clear();
        self.weighed.clear();
    }

    fn subjects(&self, catch: Catch) -> Subjects {
        let (mut subjects, mut place) = (Subjects::new(), catch.last);
        while let Some(&(id, before)) = self.links.get(place as usize) {
            subjects.push((id, 1));
            place = before;
        }
        subjects.reverse();
        subjects
    }
}

impl Lister<'_, '_, '_> {
    pub(super) fn note_blasts(&mut self, usage: Usage, shape: Shape) {
        let near = self.within(usage, shape.size() + self.farthest_corner(usage));
        if let Some(promise) = self.promise_of_area(usage, &near) {
            self.note(Pursuit::Blasts(usage), promise, false);
        }
    }

    fn farthest_corner(&self, usage: Usage) -> i32 {
        self.me.creature.power(usage.slot).range + self.me.stride() + 2
    }

    #[inline(never)]
    pub(super) fn blasts(&mut self, usage: Usage) {
        let Some(shape) = self.me.creature.power(usage.slot).blast() else { return };
        let first = self.agenda.catches.all.len();
        self.find_catches(usage, shape);
        for place in first..self.agenda.catches.all.len() {
            let catch = self.agenda.catches.all[place];
            if catch.wanted && self.agenda.catches.weighed.insert(catch.whom) {
                self.note_blast(usage, shape, catch);
            }
        }
    }

    fn find_catches(&mut self, usage: Usage, shape: Shape) {
        let (fight, me, power) = (self.fight, self.me, self.me.creature.power(usage.slot));
        // Corners go by the squares that they are the top left of.
        let corners_of = |space: Space| Space { max: space.max.offset((1, 1)), ..space };
        let corners_around = |space| corners_of(space).grown(shape.size() - 1);
        let Some(around) = meant(fight, power).map(|one| one.space).reduce(Space::hull) else {
            return;
        };
        let window = corners_around(around)
            .intersection(me.space.grown(self.farthest_corner(usage)))
            .intersection(corners_of(fight.map.bounds()));

        self.agenda.catches.begin(window);
        let Catches { all, places, links, .. } = &mut self.agenda.catches;
        let is_dodged = power.is_dodged() && !matches!(shape, Shape::Spread(_));
        let nobody = Stamp::of(usage.slot);
        for one in fight.present().filter(|one| corners_around(one.space).overlaps(window)) {
            let (is_user, wanted) = (one.id == me.id, is_meant_for(fight, power, one));
            if !(if is_user { wanted } else { fight.admits(power, one) }) {
                continue;
            }
            for &(origin, sheltered) in fight.map.catchment(shape, one.space).iter() {
                let square = origin.squares().max;
                if !window.contains(square) {
                    continue;
                }
                let place = &mut places[window.index(square)];
                if *place == NONE {
                    *place = all.len() as u32;
                    all.push(Catch { origin, whom: nobody, wanted: false, last: NONE });
                }
                let catch = &mut all[*place as usize];
                catch.wanted |= wanted;
                if !is_user {
                    let nearness = power
                        .hit_dice_pool
                        .map_or(0, |_| fight.map.distance_from_corner(origin, one.space));
                    let how = (nearness as u64) << 1 | u64::from(sheltered && is_dodged);
                    catch.whom = catch.whom.and(how << 16 | u64::from(one.id.0));
                    links.push((one.id, catch.last));
                    catch.last = links.len() as u32 - 1;
                }
            }
        }
    }

    /// Weighs up all the catches that are like `sample`.
    #[inline(never)]
    fn note_blast(&mut self, usage: Usage, shape: Shape, sample: Catch) {
        let (fight, me, ground, power) =
            (self.fight, self.me, self.ground, self.me.creature.power(usage.slot));
        let (aim, mut others) =
            (&Aim::Area { origin: sample.origin, shape }, self.agenda.catches.subjects(sample));
        fight.pool(me, power, (me.space, aim), &mut others);
        let wants_in = is_meant_for(fight, power, me);
        let subjects = others.iter().map(|&(id, _)| id).chain(wants_in.then_some(me.id));
        let Some(target) = self.nearest_meant(power, subjects.clone()) else { return };
        let promise = if wants_in {
            let outlook = || match power.hit_dice_pool {
                Some(_) => Outlook::Unknown,
                None => Outlook::of_any(
                    ground,
                    usage.slot,
                    &subjects.clone().collect::<SmallVec<[_; 16]>>(),
                ),
            };
            self.promise_of(usage, &[target], &outlook)
        } else {
            forecast::narrow(fight, power, &mut others);
            self.promise_of_catch(usage, target, (aim, &others))
        };
        if let Some(promise) = promise {
            self.note_ways(
                Pursuit::Blast(usage, target, sample.whom),
                promise,
                [true, usage.may_walk],
            );
        }
    }

    /// Offers one catch from each stance. Its user is never in an area that would harm it, and is in
    /// one that would help it if it can be.
    #[inline(never)]
    pub(super) fn blast(&mut self, lead: &Lead, usage: Usage, target: CombatantId, whom: Stamp) {
        let (fight, me, power) = (self.fight, self.me, self.me.creature.power(usage.slot));
        let Some(shape) = power.blast() else { return };
        let (wants_in, without_user) = (is_meant_for(fight, power, me), OnceCell::new());
        let keeps_out = !wants_in && fight.affects(me, power, me);
        let alike =
            self.agenda.catches.all.iter().filter(|catch| catch.whom == whom && catch.wanted);
        let mut origins: SmallVec<[Corner; 64]> = alike.map(|catch| catch.origin).collect();
        origins.sort_unstable_by_key(|origin| mix(self.ground.lot, origin.squares().max.key()));
        self.each_hopeful_stance(lead.hopes(), fight.map.bounds(), |lister, stance, known| {
            let takes_user = |&&origin: &&Corner| fight.map.covers(origin, shape, stance.space);
            let aim = |&origin: &Corner| Aim::Area { origin, shape };
            let legal = |aim: &Aim| fight.check_aim(power, stance.space, aim).is_ok();
            if let Some(aim) =
                origins.iter().filter(|origin| wants_in && takes_user(origin)).map(aim).find(legal)
            {
                lister.offer_use(usage, (stance, known), (&aim, target), &OnceCell::new());
            } else if let Some(aim) = origins
                .iter()
                .filter(|origin| !(keeps_out && takes_user(origin)))
                .map(aim)
                .find(legal)
            {
                lister.offer_use(usage, (stance, known), (&aim, target), &without_user);
            }
        });
    }
}
