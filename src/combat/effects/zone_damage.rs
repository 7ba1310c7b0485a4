//! Destroying the squares of a zone: hacking through a wall, or burning away fog.

use crate::combat::commands::{Aim, Budget, CombatantId, Refusal, Strike, Style};
use crate::combat::powers::Casting;
use crate::combat::state::{Cause, Combatant, Event, Fight, Instrument, Referee, Zone};
use crate::grid::{Shape, Square};
use crate::rules::{Affects, Change, Maneuver, Power, Switch, Trigger};

/// How far a zone that is `released_by` damage spreads, in squares.
const RELEASED_RADIUS: i32 = 2;

impl<'a> Fight<'a> {
    /// The place among the zones of a wall at `square` that blows could break.
    fn breakable_wall(&self, square: Square) -> Option<usize> {
        self.zones.iter().position(|zone| {
            zone.ground.solid && zone.ground.toughness.is_some() && zone.holds(square)
        })
    }

    pub fn check_breach(&self, square: Square) -> Result<Budget, Refusal> {
        let me = self.actor();
        let wall = &self.zones[self.breakable_wall(square).ok_or(Refusal::NothingToSunder)?];
        let (weapon, rise) = (
            me.weapon(me.tool_for(Maneuver::Sunder)),
            me.rise_to_level(me.height.clamp(0, wall.ground.height - 1)),
        );
        if me.has(Switch::NoAttacks) {
            Err(Refusal::CannotAttack)
        } else if !me.grapplers.is_empty() {
            Err(Refusal::Grappling)
        } else if !weapon.reaches(self.map, me.space, square.into(), rise) {
            Err(Refusal::OutOfReach)
        } else {
            self.turn.budget.spend(self.maneuver_effort())
        }
    }

    /// The squares of the walls that the best blow of `me` would damage.
    pub fn breakable_squares(&self, me: &Combatant<'a>) -> impl Iterator<Item = Square> {
        let yields = move |zone: &&Zone<'a>| {
            zone.ground.solid
                && zone
                    .ground
                    .toughness
                    .is_some_and(|own| me.sundering_dice().most() > own.hardness)
        };
        self.zones.iter().filter(yields).flat_map(Zone::area)
    }
}

impl<'a> Referee<'_, 'a> {
    /// A blow at a wall, which cannot miss.
    pub(in crate::combat) fn breach(&mut self, square: Square) {
        let me = self.turn.actor;
        self.take_swing(Strike::melee(self[me].tool_for(Maneuver::Sunder)), false, Style::Plain);
        let dice = self[me].sundering_dice();
        let rolled = self.roller(me).roll(dice);
        if let Some(wall) = self.breakable_wall(square) {
            self.damage_zone(me, wall, &[square], rolled);
        }
    }

    /// Deals an area's damage to the zones in it that are hurt by its types.
    pub(in crate::combat) fn damage_zones(&mut self, casting: &mut Casting<'a>, area: &[Square]) {
        for place in (0..self.zones.len()).rev() {
            let Some(zone) = self.zones.get(place) else { continue };
            let mut damage = 0;
            let (ground, is_met) = (
                zone.ground,
                zone.cause.casting != casting.id && area.iter().any(|&square| zone.holds(square)),
            );
            for &(hurting, percent) in ground.hurt_by.iter().filter(|_| is_met) {
                let dice = casting.power.effects.iter().find_map(|effect| match effect.change {
                    Change::Damage { dice, kind, .. } if kind == hurting => Some(dice),
                    _ => None,
                });
                damage +=
                    dice.map_or(0, |dice| self.roll_damage(casting, dice, hurting) * percent / 100);
            }
            if damage > 0 {
                let zone = self.zones[place].clone();
                let lost = self.damage_zone(casting.user, place, area, damage);
                self.release_zones(&zone, casting.power, &lost);
            }
        }
    }

    /// Deals what a `zone` does each round to the others that are within its reach.
    pub(in crate::combat) fn burn_other_zones(&mut self, zone: &Zone<'a>, power: &'a Power) {
        let radius = if let Affects::Aura(radius) = power.affects { radius } else { 0 };
        let is_reached = |&square: &Square| {
            zone.faces(square.into())
                && zone.area().any(|own| self.map.distance(own.into(), square.into()) <= radius)
        };
        let flammable = self.zones.iter().filter(|other| !other.ground.hurt_by.is_empty());
        let area = Vec::from_iter(flammable.flat_map(Zone::area).filter(is_reached));
        let mut casting = Casting::new(&self[zone.source], power);
        casting.inherit(zone.cause);
        self.damage_zones(&mut casting, &area);
    }

    /// Lays the zones that come of a `broken` one's having `lost` some squares to a power.
    fn release_zones(&mut self, broken: &Zone<'a>, by: &'a Power, lost: &[Square]) {
        let Some(&middle) = lost.get(lost.len() / 2) else { return };
        let Cause { power, dc, casting: id, .. } = broken.cause;
        let casting = Casting { id, ..Casting::with_dc(broken.source, power, dc) };
        let aim =
            Aim::Area { origin: middle.into(), shape: Shape::Spread(RELEASED_RADIUS), level: 0 };
        for (index, effect) in power.effects.iter().enumerate() {
            if let Change::Zone(ground) = &effect.change
                && ground.released_by.is_some_and(|kind| Instrument::Power(by).is(kind))
            {
                self.lay(&casting, index, ground, &aim);
            }
        }
    }

    /// Deals damage to each of the zone's squares in an `area`. Returns those that it destroys.
    fn damage_zone(
        &mut self,
        actor: CombatantId,
        place: usize,
        area: &[Square],
        rolled: i32,
    ) -> Vec<Square> {
        let zone = &mut self.zones[place];
        let (hardness, hit_points) =
            zone.ground.toughness.map_or((0, 1), |own| (own.hardness, own.hit_points));
        let (name, amount, mut lost) =
            (&zone.cause.power.name, (rolled - hardness).max(0), Vec::new());
        zone.squares.retain_mut(|(square, damage)| {
            *damage += if area.contains(square) { amount } else { 0 };
            lost.extend((*damage >= hit_points).then_some(*square));
            *damage < hit_points
        });
        let zone = zone.clone();
        self.emit(Event::ZoneDamage { actor, name, amount, lost: lost.clone() });
        self.fire_on_squares(&zone, Trigger::Destroyed, &lost);
        if amount > 0 {
            self.note_activity();
        }
        self.remove_zones(|zone| zone.squares.is_empty());
        self.ids().for_each(|who| self.reassess(who));
        lost
    }
}
