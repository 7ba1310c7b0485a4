//! What zones are worth to the AI, and the harm that they do.

use super::worth::HORIZON;
use crate::combat::commands::Aim;
use crate::combat::state::{CastingId, Cause, Combatant, Fight, Zone};
use crate::grid::{Shape, Space, Square};
use crate::rules::{Ground, Power, Trigger};

impl<'a> Fight<'a> {
    /// The mean damage that zones would do to `one` along a path, and in the round after it ends in `space`.
    pub fn zone_damage(&self, one: &Combatant<'a>, path: &[Square], space: Space) -> f64 {
        let of_zone = |zone: &Zone<'a>| -> f64 {
            let is_entered = path
                .iter()
                .any(|&to| self.zones_entered(one, to).any(|entered| std::ptr::eq(entered, zone)));
            let goes_off = |power: &&Power| {
                (power.is_met_by_a_step() && is_entered)
                    || self.is_under_zone(zone, power, one, space)
            };
            zone.ground
                .triggers
                .iter()
                .filter(goes_off)
                .map(|power| self.mean_harm(&self[zone.source], power, one))
                .sum()
        };
        self.zones.iter().map(of_zone).sum()
    }

    pub(super) fn ground_worth(&self, ground: &'a Ground, aim: &Aim) -> f64 {
        let me = self.actor();
        let Some(power) = me.creature.powers.first() else { return 0.0 };
        let Some(zone) = self.zone_at(
            me,
            (ground, Cause { power, index: 0, dc: 0, casting: CastingId::default() }),
            aim,
        ) else {
            return 0.0;
        };
        let is_laid = self.zones.iter().any(|laid| {
            laid.extent.overlaps(zone.extent)
                && (laid.ground.fog, laid.ground.solid) == (ground.fog, ground.solid)
        });
        if is_laid { 0.0 } else { self.zone_worth(&zone) }
    }

    /// What a zone costs the actor's enemies in the rounds that matter, less what it costs its allies, on the scale of a foe's lost use.
    pub fn zone_worth(&self, zone: &Zone<'a>) -> f64 {
        let (me, ground) = (self.actor(), zone.ground);
        let delay = |one: &Combatant<'a>| self.delay_by(zone, one);
        let holds_all_off = ground.solid && self.enemies(me).all(|foe| delay(foe) >= 1.0);
        let cost = |one: &Combatant<'a>| {
            let burns = |trigger| {
                let powers = ground.triggers.iter().filter(|power| power.trigger == trigger);
                let reached = powers.filter(|power| {
                    trigger != Trigger::EachRound || self.is_under_zone(zone, power, one, one.space)
                });
                reached.map(|power| self.mean_harm(me, power, one)).sum::<f64>()
            };
            let (might, shoots) = (
                one.might(false).max(one.might(true)),
                one.might(true) > one.might(false) || one.creature.is_caster,
            );
            // One who is in the fog itself only has to step out of it.
            let stops_shots =
                ground.triggers.iter().any(|power| power.trigger == Trigger::ShotThrough);
            let is_blinded = (ground.fog
                || (ground.total_cover.is_some() && !one.opposes(me))
                || (stops_shots && !one.creature.is_caster))
                && shoots
                && (!one.opposes(me) || !zone.covers(one, one.space))
                && self.enemies(one).all(|foe| {
                    zone.comes_between((one.space, one.height), (foe.space, foe.height))
                });
            let must_cross = !ground.triggers.is_empty() && !shoots && delay(one) >= 0.5;
            let is_in_it = zone.covers(one, one.space);
            // A friend who fights hand to hand has to follow its foe into it.
            let foe = self.nearest_foe(one).filter(|_| !shoots && !one.opposes(me));
            let hindrance = one
                .gets_from(zone, one.space)
                .or_else(|| one.gets_from(zone, foe?.space))
                .map_or(0.0, |condition| -self.condition_worth(condition, one, false));
            // Most who are caught in it are out of it within a round.
            hindrance * f64::from(one.hp_to_drop()) / 2.0
                + if is_in_it && !shoots { 3.0 * burns(Trigger::EachStep) } else { 0.0 }
                + burns(Trigger::EachRound)
                + if must_cross { burns(Trigger::Enter) } else { 0.0 }
                + if is_blinded { might * HORIZON / 2.0 } else { 0.0 }
                + if ground.solid && !holds_all_off && one.opposes(me) {
                    might * delay(one)
                } else {
                    0.0
                }
        };
        let allies = self.allies(me).chain([me]);
        (self.enemies(me).map(cost).sum::<f64>() - 2.0 * allies.map(cost).sum::<f64>()) / 2.0
    }

    fn nearest_foe(&self, one: &Combatant<'a>) -> Option<&Combatant<'a>> {
        self.enemies(one).min_by_key(|foe| self.map.distance(one.space, foe.space))
    }

    /// The rounds, of those that matter, that going round a zone would cost `one` on its way to the nearest enemy.
    fn delay_by(&self, zone: &Zone<'a>, one: &Combatant<'a>) -> f64 {
        let Some(foe) = self.nearest_foe(one).filter(|_| {
            !one.gait().flies() && (zone.ground.ring || matches!(zone.shape, Shape::Line { .. }))
        }) else {
            return 0.0;
        };
        let [now, then] = [None, Some(zone)]
            .map(|more| self.routes_past(one, (foe.space, 1), more).by_route(one.at));
        match (now, then) {
            (Some(now), Some(then)) => {
                (f64::from(then - now) / f64::from(4 * one.stats.speed.max(1))).min(HORIZON)
            }
            (Some(_), None) if !zone.meets(one.space) => HORIZON,
            _ => 0.0,
        }
    }
}
