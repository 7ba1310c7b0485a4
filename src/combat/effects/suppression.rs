//! Effects that are held off for a while, and come back when what `suppresses` them ends.

use crate::combat::commands::CombatantId;
use crate::combat::state::{ActiveEffect, CastingId, EffectState, Event, Referee};
use crate::rules::{Change, Ruleset, Tag};

impl<'a> ActiveEffect<'a> {
    /// The state that it should have while these `tags` are suppressed, if that is not the one that it has.
    /// Its bearer is in some `zones`, each with the tags that it excludes.
    fn state_under(
        &self,
        rules: &Ruleset,
        tags: &[Tag],
        zones: &[(CastingId, &[Tag])],
    ) -> Option<EffectState<'a>> {
        let (cause, effect) = (self.cause?, self.effect()?);
        let (power, change) = (cause.power, &effect.change);
        let (usual, name) = match change {
            &Change::Condition(id) => (EffectState::Condition(id), Some(rules.condition(id).tag)),
            Change::Traits(traits) => (EffectState::Traits(traits), None),
            _ => return None,
        };
        let is_excluded = |&(zone, tags): &(CastingId, &[Tag])| {
            zone < cause.casting
                && !effect.instant
                && power.tags.iter().any(|tag| tags.contains(tag))
        };
        let is_named = power.tags.iter().chain(&name).any(|tag| tags.contains(tag))
            || zones.iter().any(is_excluded);
        let suppresses = self.has_traits(rules, |traits| !traits.suppresses.is_empty());
        match self.state {
            EffectState::Suppressed if !is_named => Some(usual),
            EffectState::Condition(_) | EffectState::Traits(_) if is_named && !suppresses => {
                Some(EffectState::Suppressed)
            }
            _ => None,
        }
    }
}

impl Referee<'_, '_> {
    pub(super) fn follow_suppression(&mut self, who: CombatantId) {
        let (me, rules) = (&self[who], self.rules);
        let tags = Vec::from_iter(me.traits().flat_map(|traits| &traits.suppresses).copied());
        let around = self
            .zones
            .iter()
            .filter(|zone| !zone.ground.excludes.is_empty() && zone.covers(me, me.space));
        let zones =
            Vec::from_iter(around.map(|zone| (zone.cause.casting, &zone.ground.excludes[..])));
        let mut has_changed = false;
        for place in 0..me.active_effects.len() {
            let effect = &mut self.get_mut(who).active_effects[place];
            let Some(state) = effect.state_under(rules, &tags, &zones) else { continue };
            let before = effect.title();
            (effect.state, has_changed) = (state, true);
            if let Some(name) = before.or(effect.title()) {
                self.emit(Event::Effect { target: who, name, active: before.is_none() });
            }
        }
        if has_changed {
            self.refresh(who);
        }
    }
}
