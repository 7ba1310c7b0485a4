//! The options of powers that cover an area.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::Lister;
use super::agenda::{Lead, Pursuit};
use super::powers::{Usage, is_meant_for, meant};
use crate::combat::{Aim, Combatant, CombatantId, Subjects};
use crate::dice::mix;
use crate::grid::{Corner, Direction, Shape, Space};
use crate::rules::{Affects, Power};
use crate::tactics::forecast::Forecast;
use crate::tactics::ground::Stance;
use crate::tactics::outlook::Outlook;
use crate::tactics::promise::{Promise, Whereabouts};

/// A corner that a burst could be aimed at.
#[derive(Clone, Copy, Debug)]
pub struct Catch {
    origin: Corner,
    /// A hash of whom it catches, and how.
    whom: u64,
    /// Whether the power is meant for any of them.
    wanted: bool,
    /// Where the last of them is among the agenda's links.
    last: u32,
}

/// One whom a corner catches, and the place of the link before.
pub(super) type Link = (CombatantId, u32);

type Aims = SmallVec<[Aim; 32]>;

/// What is known of one set of subjects, however many aims catch it.
struct Haul {
    whom: u64,
    /// With its ceiling. `None` if no such aim could be picked, or the power is meant for none of them.
    hope: Option<(CombatantId, Promise, f64)>,
    forecast: OnceCell<Forecast>,
}

impl<'a> Lister<'_, '_, 'a> {
    /// Weighs up an area as if it took the best choice of all whom it might reach.
    fn promise_of_area(&mut self, usage: Usage, reach: i32) -> Option<Promise> {
        let (fight, me, ground) = (self.fight, self.me, self.ground);
        let power = me.creature.power(usage.slot);
        let near = fight
            .near(me.space.grown(reach))
            .filter(|one| one.is_present() && fight.admits(power, one));
        let meant = near.clone().filter(|one| is_meant_for(fight, power, one));
        let mut meant: SmallVec<[_; 16]> = meant.map(|one| one.id).collect();
        if is_meant_for(fight, power, me) && !meant.contains(&me.id) {
            meant.push(me.id);
        }
        let outlook = || Outlook::of_any(ground, usage.slot, near.clone().map(|one| one.id));
        if meant.is_empty() { None } else { self.promise_of(usage, &meant, &outlook) }
    }

    pub(super) fn note_emanations(&mut self, usage: Usage) {
        let size = extent(self.me.creature.power(usage.slot));
        for walks in [false, true].into_iter().take(1 + usize::from(usage.may_walk)) {
            if let Some(promise) = self
                .promise_of_area(usage, size + self.ground.leeway(walks) + self.me.gait().span - 1)
            {
                self.note(Pursuit::Emanations(usage), promise, walks);
            }
        }
    }

    /// Offers each aim of an aura, cone or line, which comes out of its user, from each stance.
    #[inline(never)]
    pub(super) fn emanations(&mut self, lead: &Lead, usage: Usage) {
        let (fight, ground, power) = (self.fight, self.ground, self.me.creature.power(usage.slot));
        let meant = meant(fight, power).filter(|one| fight.admits(power, one));
        let (meant, size): (SmallVec<[&Combatant<'a>; 16]>, _) = (meant.collect(), extent(power));
        let Some(around) = meant.iter().map(|one| one.space).reduce(Space::hull) else { return };
        let area = if meant.iter().any(|one| one.id == self.me.id) {
            fight.map.bounds()
        } else {
            ground.around(around, size)
        };
        let (mut hauls, mut aims) = (SmallVec::<[Haul; 8]>::new(), Aims::new());
        self.each_hopeful_stance(lead.hopes(), area, |lister, stance, _| {
            let near = meant
                .iter()
                .map(|one| one.space)
                .filter(|&space| fight.map.distance(stance.space, space) <= size);
            list_aims(power, stance.space, near, &mut aims);
            for aim in &aims {
                lister.offer_emanation(usage, stance, aim, &mut hauls);
            }
        });
    }

    fn offer_emanation(
        &mut self,
        usage: Usage,
        stance: Stance,
        aim: &Aim,
        hauls: &mut SmallVec<[Haul; 8]>,
    ) {
        let (fight, ground, power) = (self.fight, self.ground, self.me.creature.power(usage.slot));
        let subjects: Subjects = fight.subjects(self.me, power, stance.space, aim);
        let whom = subjects.iter().fold(0, |hash, &(id, _)| {
            mix(hash, u64::from(id.0) << 1 | u64::from(fight.is_sheltered(power, aim, id)))
        });
        let index = hauls.iter().position(|haul| haul.whom == whom).unwrap_or_else(|| {
            let forecast = OnceCell::new();
            let work_out = || Forecast::of_area(ground, usage.slot, aim, subjects.clone());
            let outlook = || usage.outlook(ground, *forecast.get_or_init(work_out));
            let hope =
                self.nearest_meant(power, subjects.iter().map(|&(id, _)| id)).and_then(|target| {
                    let promise = self.promise_of(usage, &[target], &outlook)?;
                    Some((
                        target,
                        promise,
                        self.jury.ceiling(promise, Whereabouts::of(stance.is_walked()))?,
                    ))
                });
            hauls.push(Haul { whom, hope, forecast });
            hauls.len() - 1
        });
        if let Haul { hope: Some((target, promise, ceiling)), ref forecast, .. } = hauls[index]
            && let Some(known) = self.jury.hope(promise, ceiling, &stance)
        {
            self.offer_use(usage, (stance, known), (aim, target), forecast);
        }
    }

    pub(super) fn note_blasts(&mut self, usage: Usage) {
        let (me, power) = (self.me, self.me.creature.power(usage.slot));
        let Some(promise) =
            self.promise_of_area(usage, extent(power) + power.range + me.stride() + 2)
        else {
            return;
        };
        self.note(Pursuit::Blasts(usage), promise, false);
    }

    /// Weighs up each distinct set of creatures that a burst can catch, and not every corner that would
    /// catch it.
    #[inline(never)]
    pub(super) fn blasts(&mut self, usage: Usage) {
        let (fight, me, power) = (self.fight, self.me, self.me.creature.power(usage.slot));
        let Some(shape) = power.blast() else { return };
        // Corners go by the squares that they are the top left of.
        let corners_of = |space: Space| Space { max: space.max.offset((1, 1)), ..space };
        let corners_around = |space| corners_of(space).grown(shape.size() - 1);
        let meant = meant(fight, power).map(|one| one.space);
        let Some(around) = meant.reduce(Space::hull) else { return };
        let window = corners_around(around)
            .intersection(me.space.grown(power.range + me.stride() + 2))
            .intersection(corners_of(fight.map.bounds()));

        let (first, catches) = (self.agenda.catches.len(), &mut self.agenda.catches);
        catches.extend(window.squares().map(|square| Catch {
            origin: square.into(),
            whom: 0,
            wanted: false,
            last: u32::MAX,
        }));
        let (links, is_dodged) =
            (&mut self.agenda.links, power.is_dodged() && !matches!(shape, Shape::Spread(_)));
        links.clear();
        for one in fight.present().filter(|one| one.id != me.id && fight.admits(power, one)) {
            if !corners_around(one.space).overlaps(window) {
                continue;
            }
            let wanted = is_meant_for(fight, power, one);
            for &(origin, sheltered) in fight.map.catchment(shape, one.space).iter() {
                let square = origin.squares().max;
                if window.contains(square) {
                    let nearness = power
                        .hit_dice_pool
                        .map_or(0, |_| fight.map.distance_from_corner(origin, one.space));
                    let how = (nearness as u64) << 1 | u64::from(sheltered && is_dodged);
                    let catch = &mut catches[first + window.index(square)];
                    catch.whom = mix(catch.whom, how << 16 | u64::from(one.id.0));
                    catch.wanted |= wanted;
                    links.push((one.id, catch.last));
                    catch.last = links.len() as u32 - 1;
                }
            }
        }
        let wants_in = is_meant_for(fight, power, me);
        let mut kept = first;
        for place in first..catches.len() {
            let catch = catches[place];
            if catch.wanted || (wants_in && fight.map.covers(catch.origin, shape, me.space)) {
                catches[kept] = catch;
                kept += 1;
            }
        }
        catches.truncate(kept);
        catches[first..].sort_unstable_by_key(|catch| catch.whom);

        let mut start = first;
        while start < kept {
            let rest = &self.agenda.catches[start..kept];
            let end = start + rest.iter().take_while(|catch| catch.whom == rest[0].whom).count();
            let link = |place: u32| self.agenda.links.get(place as usize);
            let caught = std::iter::successors(link(rest[0].last), |&&(_, before)| link(before));
            let mut others = Subjects::new();
            caught.for_each(|&(id, _)| others.push((id, 1)));
            others.reverse();
            self.note_blast(
                usage,
                (&Aim::Area { origin: rest[0].origin, shape }, others),
                (start as u32, end as u32),
            );
            start = end;
        }
    }

    /// Weighs up the catches between two places, which all cover the same `others` as `sample`.
    #[inline(never)]
    fn note_blast(
        &mut self,
        usage: Usage,
        (sample, mut others): (&Aim, Subjects),
        places: (u32, u32),
    ) {
        let (fight, me, ground, power) =
            (self.fight, self.me, self.ground, self.me.creature.power(usage.slot));
        fight.pool(me, power, (me.space, sample), &mut others);
        let wants_in = is_meant_for(fight, power, me);
        let subjects = others.iter().map(|&(id, _)| id).chain(wants_in.then_some(me.id));
        let Some(target) = self.nearest_meant(power, subjects.clone()) else { return };
        let outlook = || match wants_in {
            true if power.hit_dice_pool.is_some() => Outlook::Unknown,
            true => Outlook::of_any(ground, usage.slot, subjects.clone()),
            false => {
                usage.outlook(ground, Forecast::of_area(ground, usage.slot, sample, others.clone()))
            }
        };
        let Some(promise) = self.promise_of(usage, &[target], &outlook) else { return };
        self.note_ways(Pursuit::Blast(usage, target, places), promise, [true, usage.may_walk]);
    }

    /// Offers one catch from each stance. Its user is never in an area that would harm it, and is in
    /// one that would help it if it can be.
    #[inline(never)]
    pub(super) fn blast(
        &mut self,
        lead: &Lead,
        usage: Usage,
        target: CombatantId,
        (start, end): (u32, u32),
    ) {
        let (fight, me, power) = (self.fight, self.me, self.me.creature.power(usage.slot));
        let Some(shape) = power.blast() else { return };
        let (wants_in, without_user) = (is_meant_for(fight, power, me), OnceCell::new());
        let keeps_out = !wants_in && fight.affects(me, power, me);
        let lot = |catch: &Catch| mix(self.ground.lot, catch.origin.squares().max.key());
        self.agenda.catches[start as usize..end as usize].sort_unstable_by_key(lot);
        self.each_hopeful_stance(lead.hopes(), fight.map.bounds(), |lister, stance, known| {
            let alike = lister.agenda.catches[start as usize..end as usize].iter();
            let takes_user = |catch: &&Catch| fight.map.covers(catch.origin, shape, stance.space);
            let aim = |catch: &Catch| Aim::Area { origin: catch.origin, shape };
            let legal = |aim: &Aim| fight.check_aim(power, stance.space, aim).is_ok();
            if let Some(aim) =
                alike.clone().filter(|catch| wants_in && takes_user(catch)).map(aim).find(legal)
            {
                lister.offer_use(usage, (stance, known), (&aim, target), &OnceCell::new());
            } else if let Some(aim) =
                alike.filter(|catch| !(keeps_out && takes_user(catch))).map(aim).find(legal)
            {
                lister.offer_use(usage, (stance, known), (&aim, target), &without_user);
            }
        });
    }
}

/// The radius or length of a power's area, in squares.
fn extent(power: &Power) -> i32 {
    use Affects::{Aura, Burst, Cone, Gaze, Line, Spread};
    match power.affects {
        Aura(size) | Burst(size) | Cone(size) | Gaze(size) | Line(size) | Spread(size) => size,
        Affects::User | Affects::Touch | Affects::Ray | Affects::Target => 0,
    }
}

/// Fills `aims` with the ways to point a power out of `from` that might catch any of `targets`.
fn list_aims(
    power: &Power,
    from: Space,
    targets: impl Iterator<Item = Space> + Clone,
    aims: &mut Aims,
) {
    aims.clear();
    match power.affects {
        Affects::Cone(_) => {
            let faces_any = |&(dx, dy): &Direction| {
                targets.clone().map(|target| from.heading(target)).any(|(x, y)| dx * x + dy * y > 0)
            };
            aims.extend(
                Shape::COMPASS
                    .into_iter()
                    .filter(faces_any)
                    .flat_map(|direction| power.aims_along(from, direction)),
            );
        }
        Affects::Line(_) => {
            aims.extend(targets.flat_map(|target| power.aims_towards(from, target)))
        }
        _ => aims.push(Aim::Unaimed),
    }
}
