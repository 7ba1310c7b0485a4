//! Odds that are kept from fight to fight, since the same few questions come up again and again.
//!
//! Each key is made of the sheets of the two combatants and of every field of the question, which is
//! taken apart by a pattern that a new field would not match.

use super::cache::{Cache, DecisionCache};
use super::cache_key::CacheKey;
use super::damage_tables::DamageTables;
use crate::combat::{
    AttackGeometry, AttackOdds, Attempt, Blows, CombatantId, DamageOdds, Fight, Harm, PowerSubject,
    Strike,
};
use crate::rules::{Dependence, PowerSlot};
use crate::tactics::forecast::{
    AttackSequence, DecisionContext, ManeuverAttempt, ManeuverOdds, OddsSource, PowerForecast,
    SubjectForecast, SwingOdds, best_geometry,
};

/// The keys of the actor and one other, who may be itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PairKeys {
    /// Their sheets.
    pub sheets: CacheKey,
    /// The other's sheet alone.
    other: CacheKey,
    /// Their sheets, and the other's wounds.
    pub wounded: CacheKey,
}

#[derive(Debug, Default)]
pub struct CachedOdds {
    pub tables: DamageTables,
    /// These two leave the target's wounds out, and have the key of their blows in the `tables`.
    swings: Cache<(AttackOdds, CacheKey)>,
    powers: Cache<Option<(PowerForecast, CacheKey)>>,
    subjects: Cache<SubjectForecast>,
    maneuvers: Cache<ManeuverOdds>,
    castings: Cache<[f64; 2]>,
    opportunities: Cache<f64>,
    weapons: Cache<Harm>,

    /// The number of the decision under way, for which alone the rest hold. They are by combatant.
    decision: u64,
    keys: DecisionCache<PairKeys>,
    /// In melee and at range.
    geometries: [DecisionCache<AttackGeometry>; 2],
    /// For one power at a time: in the open and sheltered.
    area_subjects: [DecisionCache<SubjectForecast>; 2],
}

impl CachedOdds {
    pub fn start_decision(&mut self) {
        self.decision += 1;
    }

    #[inline]
    pub(super) fn keys(&self, fight: &Fight<'_>, other: CombatantId) -> PairKeys {
        self.keys.get_or(self.decision, other.index(), || self.compute_keys(fight, other))
    }

    fn compute_keys(&self, fight: &Fight<'_>, other: CombatantId) -> PairKeys {
        let (me, other) = (fight.actor(), &fight[other]);
        let mut own = CacheKey::of_sheet(other);
        if other.stats.intercepts || (other.id == me.id && fight.is_swarmed(me)) {
            // Its odds turn on more than sheets, so they are kept only for this decision.
            own = own.and((self.decision, other.id));
        }
        let sheets = match other.id == me.id {
            true => own.and(me.style()),
            false => self.keys(fight, me.id).sheets.and(own),
        };
        PairKeys { sheets, other: own, wounded: sheets.and((other.hp, other.nonlethal)) }
    }

    /// The key of some `blows`, which then have a table for a target that `limit` damage would drop.
    fn tabulated(&self, blows: &Blows, limit: i32) -> CacheKey {
        let key = CacheKey::of(blows);
        self.tables.get_or_add(key, blows, limit);
        key
    }
}

impl OddsSource for CachedOdds {
    fn of_blows(&self, blows: &Blows, limit: i32) -> DamageOdds {
        self.tables.of_blows(blows, limit)
    }

    fn of_swings(
        &self,
        context: &DecisionContext<'_, '_>,
        sequence: AttackSequence<'_>,
        geometry: AttackGeometry,
    ) -> SwingOdds {
        let (fight, AttackSequence { swings, target, style, charging }) = (context.fight, sequence);
        let key = self.keys(fight, target).sheets.and((swings, geometry, style, charging));
        let limit = fight[target].hp_to_drop();
        let (odds, blows) = self.swings.get_or(key, || {
            let (odds, blows) = sequence.blows(fight, &|_| geometry);
            (odds, self.tabulated(&blows, limit))
        });
        match self.tables.get(blows, limit) {
            Some(damage) => SwingOdds::new(odds, damage, &fight[target]),
            None => sequence.odds(context, &|_| geometry),
        }
    }

    fn of_maneuver(
        &self,
        context: &DecisionContext<'_, '_>,
        attempt: ManeuverAttempt,
    ) -> ManeuverOdds {
        let ManeuverAttempt { maneuver, target, swing, geometry } = attempt;
        let key = self.keys(context.fight, target).wounded.and((maneuver, swing, geometry));
        self.maneuvers.get_or(key, || attempt.odds(context))
    }

    fn of_subject(
        &self,
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        subject: PowerSubject,
    ) -> SubjectForecast {
        let (fight, PowerSubject { target, shots, sheltered, geometry }) = (context.fight, subject);
        let (keys, question) = (self.keys(fight, target), (slot, shots, sheltered, geometry));
        if fight.actor().power(slot).depends_on_the_fight() {
            let key = keys.wounded.and((question, self.decision, target));
            return self.subjects.get_or(key, || SubjectForecast::of(context, slot, subject));
        }
        self.subjects.get_or(keys.wounded.and(question), || {
            let limit = fight[target].hp_to_drop();
            let (me, power) = (fight.actor(), fight.actor().power(slot));
            let wounds = (power.dependence == Dependence::Wounds).then_some(limit);
            let sheets =
                match geometry.is_some() || power.turning || target == me.id || me.stats.intercepts
                {
                    true => keys.sheets,
                    false => keys.other.and(me.as_user_of(power)),
                };
            let cached = self.powers.get_or(sheets.and((question, wounds)), || {
                let (forecast, blows) = PowerForecast::of(fight, slot, subject)?;
                Some((forecast, self.tabulated(&blows, limit)))
            });
            let Some((forecast, blows)) = cached else { return SubjectForecast::default() };
            match self.tables.get(blows, limit) {
                Some(damage) => forecast.with_wounds(fight, (slot, target), damage),
                None => SubjectForecast::of(context, slot, subject),
            }
        })
    }

    fn in_area(
        &self,
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        (target, sheltered): (CombatantId, bool),
    ) -> SubjectForecast {
        let with_power = self.decision << u16::BITS | u64::from(slot.0);
        self.area_subjects[usize::from(sheltered)].get_or(with_power, target.index(), || {
            let subject = PowerSubject { target, shots: 1, sheltered, geometry: None };
            self.of_subject(context, slot, subject).at_stake(context, target)
        })
    }

    fn of_casting(&self, fight: &Fight<'_>, slot: PowerSlot) -> [f64; 2] {
        let key = self.keys(fight, fight.actor().id).sheets.and(slot);
        self.castings.get_or(key, || self.tables.of_casting(fight, slot))
    }

    fn of_opportunity(&self, fight: &Fight<'_>, attempt: &Attempt) -> f64 {
        let geometry = fight.geometry(attempt);
        let attempt = Attempt { geometry: Some(geometry), ..*attempt };
        #[rustfmt::skip]
        let Attempt {
            attacker, swing, touch, technique, style, charging, opportunity,
            // The target is the actor, and the geometry stands for the square.
            target: _, from: _, geometry: _,
        } = attempt;
        let manner = (touch, technique, style, charging, opportunity.is_some());
        let key = self.keys(fight, attacker).sheets.and((swing, geometry, manner));
        self.opportunities.get_or(key, || fight.mean_damage(&attempt))
    }

    fn of_weapons(
        &self,
        fight: &Fight<'_>,
        enemy: CombatantId,
        ranged: bool,
        geometry: AttackGeometry,
    ) -> Harm {
        // Whether a weapon is loaded or used up is on no sheet.
        let attacker = &fight[enemy];
        let key =
            attacker.usable_strikes(ranged).fold(self.keys(fight, enemy).sheets, CacheKey::and);
        self.weapons.get_or(key.and((ranged, geometry)), || {
            self.tables.of_weapons(fight, enemy, ranged, geometry)
        })
    }

    fn best_geometry(
        &self,
        fight: &Fight<'_>,
        target: CombatantId,
        ranged: bool,
    ) -> AttackGeometry {
        let cache = &self.geometries[usize::from(ranged)];
        cache.get_or(self.decision, target.index(), || best_geometry(fight, target, ranged))
    }

    /// The fewer the distances, the more often odds are known already.
    fn alike_distance(&self, fight: &Fight<'_>, strike: Strike, distance: i32) -> i32 {
        fight.actor().band(strike, distance)
    }
}
