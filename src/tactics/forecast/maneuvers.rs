//! What a trip, a grab or a disarm is likely to do.

use super::context::DecisionContext;
use crate::combat::{AttackGeometry, Attempt, CombatantId, DamageOdds, Swing};
use crate::rules::Maneuver;

#[derive(Clone, Copy, Debug)]
pub struct ManeuverAttempt {
    pub maneuver: Maneuver,
    pub target: CombatantId,
    /// The swing that it takes the place of.
    pub swing: Swing,
    pub geometry: AttackGeometry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ManeuverOdds {
    pub contact: f64,
    pub success: f64,
    /// What a grab then crushes.
    pub damage: DamageOdds,
}

impl ManeuverAttempt {
    pub fn odds(self, context: &DecisionContext<'_, '_>) -> ManeuverOdds {
        let (fight, ManeuverAttempt { maneuver, target, swing, geometry }) = (context.fight, self);
        let (contact, success) = fight.maneuver_odds(maneuver, swing, geometry, target);
        let crushes = if maneuver == Maneuver::Grapple { success } else { 0.0 };
        let crush =
            Attempt { geometry: Some(geometry), ..fight.crush_attempt(fight.actor(), target) };
        let damage = context.damage_odds(&fight.sure_blow(&crush, crushes, false), target);
        ManeuverOdds { contact, success, damage }
    }
}
