//! Where forecasts get the odds that are costly to work out.

use super::attacks::{AttackSequence, SwingOdds};
use super::context::DecisionContext;
use super::maneuvers::{ManeuverAttempt, ManeuverOdds};
use super::powers::SubjectForecast;
use crate::combat::{
    AttackGeometry, Attempt, Blows, Combatant, CombatantId, DamageOdds, Fight, Harm, Menace,
    PowerSubject, Strike,
};
use crate::rules::PowerSlot;

/// Each method that has a body here works its answer out afresh, and is what a cache must agree with.
pub trait OddsSource {
    /// Against a target that `limit` damage would drop.
    fn of_blows(&self, blows: &Blows, limit: i32) -> DamageOdds;

    /// Of swings that all have this `geometry`.
    fn of_swings(
        &self,
        context: &DecisionContext<'_, '_>,
        sequence: AttackSequence<'_>,
        geometry: AttackGeometry,
    ) -> SwingOdds {
        sequence.odds(context, &|_| geometry)
    }

    fn of_maneuver(
        &self,
        context: &DecisionContext<'_, '_>,
        attempt: ManeuverAttempt,
    ) -> ManeuverOdds {
        attempt.odds(context)
    }

    fn of_subject(
        &self,
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        subject: PowerSubject,
    ) -> SubjectForecast {
        SubjectForecast::of(context, slot, subject)
    }

    /// Of one who is in a power's area. `sheltered` is whether a wall helps its save.
    fn in_area(
        &self,
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        (target, sheltered): (CombatantId, bool),
    ) -> SubjectForecast {
        let subject = PowerSubject { target, shots: 1, sheltered, geometry: None };
        self.of_subject(context, slot, subject).at_stake(context, target)
    }

    /// The chances that the actor gets a power off, plainly and defensively.
    fn of_casting(&self, fight: &Fight<'_>, slot: PowerSlot) -> [f64; 2] {
        [false, true].map(|defensively| fight.casting_chance(fight.actor().id, slot, defensively))
    }

    /// The mean damage of an attack of opportunity on the actor.
    fn of_opportunity(&self, fight: &Fight<'_>, attempt: &Attempt) -> f64 {
        fight.mean_damage(attempt)
    }

    /// What an `enemy` could do to the actor with its weapons.
    fn of_weapons(
        &self,
        fight: &Fight<'_>,
        enemy: CombatantId,
        ranged: bool,
        geometry: AttackGeometry,
    ) -> Harm {
        fight.harm_by_weapons((&fight[enemy], fight.actor()), ranged, geometry)
    }

    fn best_geometry(
        &self,
        fight: &Fight<'_>,
        target: CombatantId,
        ranged: bool,
    ) -> AttackGeometry {
        best_geometry(fight, target, ranged)
    }

    /// A distance from which the actor's `strike` has the same odds as from this one.
    fn alike_distance(&self, _: &Fight<'_>, _: Strike, distance: i32) -> i32 {
        distance
    }
}

/// The actor's geometry on `target` from no distance, with no cover, and with a flank if it could get one.
pub fn best_geometry(fight: &Fight<'_>, target: CombatantId, ranged: bool) -> AttackGeometry {
    let mut best = fight.clear_geometry(fight.actor(), &fight[target], ranged);
    best.flanking = !ranged && fight.could_flank(fight.actor(), target);
    best
}

/// What `enemy` could do to `victim`, given what its `weapons` would in melee or at range.
pub fn menace<'a>(
    fight: &Fight<'a>,
    (enemy, victim): (&Combatant<'a>, &Combatant<'a>),
    weapons: impl Fn(bool, AttackGeometry) -> Harm,
) -> Menace<'a> {
    let melee = weapons(false, fight.clear_geometry(enemy, victim, false).at(1));
    // Its shots are judged from as far off as the two are now.
    let shots = enemy.usable_strikes(true).next().map_or_else(Harm::default, |strike| {
        let distance = fight.distance(enemy, enemy.space, victim).min(enemy.range(strike));
        weapons(true, fight.clear_geometry(enemy, victim, true).at(enemy.band(strike, distance)))
    });
    Menace::new(enemy.id, melee, [shots, fight.harm_by_powers(enemy, victim)])
}
