//! The options of powers that cover an area.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::Lister;
use super::powers::Usage;
use crate::combat::{Aim, Combatant, CombatantId, Subjects};
use crate::dice::mix;
use crate::grid::{Corner, Direction, Shape, Space, Square};
use crate::rules::{Affects, Power, PowerSlot};
use crate::tactics::choice::Thing;
use crate::tactics::forecast::{Forecast, Outlook};
use crate::tactics::ground::Stance;
use crate::tactics::jury::Family;

/// A corner that a burst could be aimed at.
#[derive(Clone, Copy, Debug)]
pub struct Catch {
    origin: Corner,
    /// A hash of whom it catches, and how.
    whom: u64,
    /// Whether the power is meant for any of them.
    wanted: bool,
    /// Orders the corners that catch the same.
    lot: u64,
}

/// What is known of one set of subjects, however many aims catch it.
struct Haul {
    whom: u64,
    /// `None` if no walk to such an aim could be picked, or the power is meant for none of them.
    target: Option<CombatantId>,
    forecast: OnceCell<Forecast>,
}

/// A square from which nothing covers the user, for forecasts that leave it out.
const FAR_AWAY: Square = Square::new(-10_000, -10_000);

impl<'a> Lister<'_, '_, 'a> {
    /// The options of an aura, cone or line of this `size`, which comes out of its user.
    pub(super) fn emanations(&mut self, slot: PowerSlot, size: i32) {
        let Some(usage) = self.usage(slot, false) else { return };
        let (fight, ground, power) = (self.fight, self.ground, usage.power);
        let meant =
            fight.present().filter(|one| self.is_meant_for(power, one) && fight.admits(power, one));
        let meant: SmallVec<[&Combatant<'a>; 16]> = meant.collect();
        let Some(around) = meant.iter().map(|one| one.space).reduce(Space::hull) else { return };
        for walks in [false, true].into_iter().take(1 + usize::from(usage.may_walk)) {
            let mut hauls = SmallVec::<[Haul; 8]>::new();
            let area = if meant.iter().any(|one| one.id == self.me.id) {
                fight.map.bounds()
            } else {
                ground.around(around, size)
            };
            ground.each_stance(area, walks, |stance| {
                let near = meant
                    .iter()
                    .map(|one| one.space)
                    .filter(|&space| fight.map.distance(stance.space, space) <= size);
                for aim in aims(power, stance.space, near) {
                    self.offer_emanation(usage, stance, &aim, &mut hauls);
                }
            });
        }
    }

    fn offer_emanation(
        &mut self,
        usage: Usage<'a>,
        stance: Stance,
        aim: &Aim,
        hauls: &mut SmallVec<[Haul; 8]>,
    ) {
        let (fight, ground, power) = (self.fight, self.ground, usage.power);
        let subjects: Subjects = fight.subjects(self.me, power, stance.space, aim);
        let whom = subjects.iter().fold(0, |hash, &(id, _)| {
            mix(hash, u64::from(id.0) << 1 | u64::from(fight.is_sheltered(power, aim, id)))
        });
        let index = hauls.iter().position(|haul| haul.whom == whom).unwrap_or_else(|| {
            let forecast = OnceCell::new();
            let work_out = || Forecast::of_power(ground, usage.slot, stance.space, aim);
            let outlook = || Outlook::of_power(fight, usage.slot, *forecast.get_or_init(work_out));
            let target = self.nearest_meant(power, subjects.iter().map(|&(id, _)| id));
            let family = Family {
                thing: Some(Thing::Power(usage.slot)),
                target,
                walks: stance.is_walked(),
                outlook: &outlook,
            };
            let target = target.filter(|_| self.jury.would_hear(family));
            hauls.push(Haul { whom, target, forecast });
            hauls.len() - 1
        });
        if let Haul { target: Some(target), ref forecast, .. } = hauls[index] {
            self.offer_use(usage, stance, aim, target, forecast);
        }
    }

    /// Offers each distinct set of creatures that a burst can catch once from each stance, and not
    /// once for every corner that would catch it.
    pub(super) fn blasts(&mut self, slot: PowerSlot) {
        let Some(usage) = self.usage(slot, false) else { return };
        let (fight, me, ground, power) = (self.fight, self.me, self.ground, usage.power);
        let Some(shape) = power.blast() else { return };
        // Corners go by the squares that they are the top left of.
        let corners_around =
            |space: Space| Space { max: space.max.offset((1, 1)), ..space }.grown(shape.size() - 1);
        let meant =
            fight.present().filter(|one| self.is_meant_for(power, one)).map(|one| one.space);
        let Some(around) = meant.reduce(Space::hull) else { return };
        let window =
            corners_around(around).intersection(me.space.grown(power.range + me.stride() + 2));

        let mut catches = ground.buffers.catches.borrow_mut();
        catches.clear();
        catches.extend(window.squares().map(|square| Catch {
            origin: square.into(),
            whom: 0,
            wanted: false,
            lot: 0,
        }));
        for one in fight.present().filter(|one| one.id != me.id && fight.admits(power, one)) {
            let wanted = self.is_meant_for(power, one);
            for square in corners_around(one.space).intersection(window).squares() {
                let origin = square.into();
                if fight.map.covers(origin, shape, one.space) {
                    let sheltered = fight.is_sheltered(power, &Aim::Area { origin, shape }, one.id);
                    let nearness = power
                        .hit_dice_pool
                        .map_or(0, |_| fight.map.distance_from_corner(origin, one.space));
                    let catch = &mut catches[window.index(square)];
                    catch.whom = mix(
                        catch.whom,
                        (nearness as u64) << 17 | u64::from(one.id.0) << 1 | u64::from(sheltered),
                    );
                    catch.wanted |= wanted;
                }
            }
        }
        let wants_in = self.is_meant_for(power, me);
        catches.retain(|catch| {
            catch.wanted || (wants_in && fight.map.covers(catch.origin, shape, me.space))
        });
        catches
            .iter_mut()
            .for_each(|catch| catch.lot = mix(ground.lot, catch.origin.squares().max.key()));
        catches.sort_unstable_by_key(|catch| (catch.whom, catch.lot));
        for alike in catches.chunk_by(|one, other| one.whom == other.whom) {
            self.blast(usage, shape, alike, wants_in);
        }
    }

    /// Offers one catch from each stance. Its user is never in an area that would harm it, and is in
    /// one that would help it if it can be.
    fn blast(&mut self, usage: Usage<'a>, shape: Shape, alike: &[Catch], wants_in: bool) {
        let (fight, me, ground, power) = (self.fight, self.me, self.ground, usage.power);
        let (sample, forecast) = (Aim::Area { origin: alike[0].origin, shape }, OnceCell::new());
        let others = fight.subjects(me, power, FAR_AWAY.into(), &sample);
        let Some(target) = self.nearest_meant(
            power,
            others.iter().map(|&(id, _)| id).chain(wants_in.then_some(me.id)),
        ) else {
            return;
        };
        let work_out = || Forecast::of_power(ground, usage.slot, FAR_AWAY.into(), &sample);
        let outlook = || {
            if wants_in {
                Outlook::unknown()
            } else {
                Outlook::of_power(fight, usage.slot, *forecast.get_or_init(work_out))
            }
        };
        let keeps_out = !wants_in && fight.affects(me, power, me);

        self.each_hopeful_stance(
            usage,
            (fight.map.bounds(), target),
            &outlook,
            |lister, stance| {
                let takes_user =
                    |catch: &&Catch| fight.map.covers(catch.origin, shape, stance.space);
                let aim = |catch: &Catch| Aim::Area { origin: catch.origin, shape };
                let legal = |aim: &Aim| fight.check_aim(power, stance.space, aim).is_ok();
                if let Some(aim) =
                    alike.iter().filter(|catch| wants_in && takes_user(catch)).map(aim).find(legal)
                {
                    lister.offer_use(usage, stance, &aim, target, &OnceCell::new());
                } else if let Some(aim) = alike
                    .iter()
                    .filter(|catch| !(keeps_out && takes_user(catch)))
                    .map(aim)
                    .find(legal)
                {
                    lister.offer_use(usage, stance, &aim, target, &forecast);
                }
            },
        );
    }
}

/// The ways to point a power out of `from` that might catch any of `targets`.
fn aims(
    power: &Power,
    from: Space,
    targets: impl Iterator<Item = Space> + Clone,
) -> SmallVec<[Aim; 4]> {
    let mut aims = SmallVec::new();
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
    aims
}
