//! What a trip, a grab or another maneuver is likely to do.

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
    /// What sundering or a feint gains, in hit points.
    pub control: f64,
}

impl ManeuverAttempt {
    pub fn odds(self, context: &DecisionContext<'_, '_>) -> ManeuverOdds {
        let (fight, ManeuverAttempt { maneuver, target, swing, geometry }) = (context.fight, self);
        let (contact, success) = fight.maneuver_odds(maneuver, swing, geometry, target);
        let crushes = if maneuver == Maneuver::Grapple { success } else { 0.0 };
        let crush =
            Attempt { geometry: Some(geometry), ..fight.crush_attempt(fight.actor(), target) };
        let damage = context.damage_odds(&fight.sure_blow(&crush, crushes, false), target);
        let gain = match maneuver {
            Maneuver::Sunder => {
                fight.actor().sundered_share(&fight[target]) * f64::from(fight[target].hp_to_drop())
            }
            Maneuver::Feint => fight.feint_gain(target).max(0.0),
            Maneuver::Trip | Maneuver::Grapple | Maneuver::Disarm | Maneuver::Overrun => 0.0,
        };
        ManeuverOdds { contact, success, damage, control: success * gain }
    }
}
