//! Works out which conditions a combatant has, from its wounds and from what lasts on it.

use crate::combat::commands::{CombatantId, Style};
use crate::combat::state::{
    Act, ActiveEffect, Combatant, EffectState, Event, Moment, PendingSpell, Presence, Referee, Zone,
};
use crate::grid::Space;
use crate::rules::{Ability, ConditionId, Conditions, Ruleset, Switch, Traits, Trigger};

impl Combatant<'_> {
    /// Calls `give` with each condition that it has in its own right, and not only through another.
    #[inline(always)]
    fn causes(&self, zones: &[Zone<'_>], mut give: impl FnMut(ConditionId)) {
        if self.is_past_saving() {
            return give(ConditionId::DEAD);
        }
        let mut give_if = |holds: bool, condition| {
            if holds {
                give(condition);
            }
        };
        give_if(!self.has_acted && !self.is_never_flat_footed(), ConditionId::FLAT_FOOTED);
        if self.is_gravely_hurt() {
            let is_down = self.hp < 0 && !self.fights_to_the_death();
            let is_spent = (self.hp == 0 && self.temporary_hp() == 0) || (self.hp < 0 && !is_down);
            give_if(is_spent && !self.has(Switch::Ferocity), ConditionId::DISABLED);
            give_if(is_down && !self.stabilized, ConditionId::DYING);
            give_if(is_down && self.stabilized, ConditionId::STABLE);
            give_if(
                self.nonlethal > 0 && self.nonlethal == self.hp + self.temporary_hp(),
                ConditionId::STAGGERED,
            );
            give_if(self.is_knocked_out(), ConditionId::UNCONSCIOUS);
        }
        give_if(!self.grapplers.is_empty() || self.host.is_some(), ConditionId::GRAPPLING);
        give_if(self.gait().is_squeezed(self.space), ConditionId::SQUEEZING);
        give_if(self.style == Style::Defensive, ConditionId::FIGHTING_DEFENSIVELY);
        let [strength, dexterity, mental @ ..] = self.stats.drained.into_array();
        give_if(strength | dexterity, ConditionId::HELPLESS);
        give_if(mental != [false; 4], ConditionId::UNCONSCIOUS);
        if !zones.is_empty() || !self.active_effects.is_empty() {
            self.outer_causes(zones, &mut give);
        }
    }

    /// Those that come from where it stands and from what lasts on it.
    #[inline(never)]
    fn outer_causes(&self, zones: &[Zone<'_>], mut give: impl FnMut(ConditionId)) {
        zones.iter().filter_map(|zone| self.gets_from(zone, self.space)).for_each(&mut give);
        let fear = self.fear();
        for effect in &self.active_effects {
            if let EffectState::Condition(condition) = effect.state
                && !ConditionId::FEARS.contains(&condition)
            {
                give(condition);
            }
        }
        if fear > 0 {
            give(ConditionId::FEARS[fear - 1]);
        }
    }

    /// The condition that a zone gives it in `space`.
    pub fn gets_from(&self, zone: &Zone<'_>, space: Space) -> Option<ConditionId> {
        zone.ground.condition.filter(|&condition| {
            zone.covers(self, space) && !self.is_immune(self.rules.condition(condition).tag)
        })
    }

    pub fn due_conditions(&self, zones: &[Zone<'_>]) -> Conditions {
        let mut all = Conditions::default();
        self.causes(zones, |condition| all.add_all(&self.rules.condition(condition).implies));
        if self.stats.has_immunities
            && !all.is_but_for(&Conditions::default(), ConditionId::FLAT_FOOTED)
        {
            return self.without_immunities(&all);
        }
        all
    }

    /// What it is immune to does not come with another condition, or from its wounds or its place.
    #[inline(never)]
    fn without_immunities(&self, all: &Conditions) -> Conditions {
        let mut kept = Conditions::default();
        let is_kept = |&id: &ConditionId| {
            id == ConditionId::DEAD || !self.is_immune(self.rules.condition(id).tag)
        };
        all.iter().filter(is_kept).for_each(|id| kept.insert(id));
        kept
    }

    /// Takes on the `due` conditions if that leaves its numbers as they are, and says whether it has.
    pub(in crate::combat) fn set_conditions(&mut self, due: Conditions) -> bool {
        let bare = ConditionId::FLAT_FOOTED;
        let harmless = self.stats.switches.is_disjoint(Switch::Beaten | Switch::FallsProne)
            && due.is_but_for(&self.conditions, bare)
            && (due == self.conditions || self.rules.condition(bare).traits.is_empty());
        if harmless {
            self.conditions = due;
        }
        harmless
    }

    /// Whether its wounds could give it any condition.
    pub(super) fn is_gravely_hurt(&self) -> bool {
        self.hp <= 0 || self.nonlethal > 0
    }

    fn is_knocked_out(&self) -> bool {
        self.nonlethal > 0 && self.nonlethal > self.hp.max(0) + self.temporary_hp()
    }

    /// Whether damage has brought a mental ability to 0, which no fight mends by itself.
    pub(super) fn is_in_a_coma(&self) -> bool {
        self.stats.drained.as_slice()[Ability::Int as usize..] != [false; 3]
    }

    fn is_past_saving(&self) -> bool {
        self.slain
            || self.hp <= self.rules.constants.dead_at
            || (self.hp <= 0 && (self.has(Switch::DestroyedAtZero) || self.is_summoned))
            || self.stats.drained[Ability::Con]
            || (self.negative_levels > 0 && self.negative_levels >= self.creature.level)
    }

    /// Makes it prone, unless it is. Says whether it fell.
    fn fall(&mut self) -> bool {
        let (falls, prone) = (!self.is(ConditionId::PRONE), ConditionId::PRONE);
        let effect = ActiveEffect::new(EffectState::Condition(prone), None, Moment::NEVER);
        self.active_effects.extend(falls.then_some(effect));
        falls
    }

    /// Brings its conditions and numbers up to date. Each can change the other: fatigue lowers
    /// Strength, and a Strength of 0 makes helpless.
    pub(in crate::combat) fn settle(&mut self, zones: &[Zone<'_>]) {
        /// Far more than any real chain needs; it ends the loop for conditions that undo each other.
        const PASSES: usize = 8;

        let mut due = self.due_conditions(zones);
        for _ in 0..PASSES {
            self.conditions = due;
            self.slain = self.is(ConditionId::DEAD);
            if self.slain {
                self.active_effects.clear();
            } else if self.traits().any(|traits| traits.switches.contains(Switch::FallsProne))
                && self.fall()
            {
                self.conditions = self.due_conditions(zones);
            }
            let stats = self.derive_stats();
            if !self.slain {
                self.hp += stats.max_hp - self.stats.max_hp;
            }
            self.stats = stats;
            if self.stats.drained[Ability::Str] && !self.slain {
                self.fall();
            }
            due = self.due_conditions(zones);
            if due == self.conditions {
                break;
            }
        }
        (self.standing, self.in_fight) = self.due_standing();
    }

    /// Whether it is now standing, and whether it is in the fight.
    fn due_standing(&self) -> (bool, bool) {
        let standing = self.presence == Presence::Here
            && !(self.slain
                || (self.hp < 0 && !self.fights_to_the_death())
                || self.is_knocked_out()
                || self.has(Switch::Beaten)
                || self.is_in_a_coma());
        (standing, standing || self.will_rise())
    }
}

impl Referee<'_, '_> {
    /// Refreshes a combatant if its conditions have changed. That is enough after anything that
    /// cannot have touched its numbers directly.
    pub(in crate::combat) fn reassess(&mut self, who: CombatantId) {
        let me = &self[who];
        if me.is(ConditionId::UNCONSCIOUS) && me.due_standing() != (me.standing, me.in_fight) {
            return self.refresh(who);
        }
        let due = me.due_conditions(&self.zones);
        if due != me.conditions {
            let before = self[who].conditions.clone();
            match self.get_mut(who).set_conditions(due) {
                true => self.emit_conditions(who, &before),
                false => self.refresh(who),
            }
        }
    }

    /// Brings a combatant's conditions and numbers up to date, with all that follows from them.
    pub(in crate::combat) fn refresh(&mut self, who: CombatantId) {
        if !self.is_unusual {
            self.refresh_conditions(who);
            if self[who].stats.is_unusual {
                self.has_barriers = self[who].stats.triggers.contains(Trigger::Approached);
                (self.is_unusual, self.has_veils) = (true, self[who].is_veiled());
            }
            return;
        }
        if self[who].is_altered {
            self.follow_alterations(who);
        }
        let was_alive = !self[who].is(ConditionId::DEAD);
        let floated = !self[who].stats.switches.is_disjoint(Switch::Floats | Switch::LandsSoftly);
        let was_ethereal = self[who].is_ethereal_in_walls();
        self.refresh_conditions(who);
        self.has_veils |= self[who].is_veiled();
        self.has_barriers |= self[who].stats.triggers.contains(Trigger::Approached);
        if was_alive && self[who].slain && !self.newly_dead.contains(&who) {
            self.newly_dead.push(who);
        }
        if !self[who].can_act() || self[who].has(Switch::NoCasting) {
            self.stop_concentrating(who);
        }
        if was_ethereal && !self[who].is_ethereal_in_walls() {
            self.shunt(who);
        }
        self.lose_footing(who, floated);
    }

    fn refresh_conditions(&mut self, who: CombatantId) {
        let before = self[who].conditions.clone();
        let (was_underfoot, most) = (!self[who].is_in_the_way(), self[who].stats.max_hp);
        let (had_grip, was_helpless) =
            (!self[who].has(Switch::DropsHeld), self[who].has(Switch::Helpless));
        let was_sealed = self[who].has(Switch::Sealed);
        let fight = &mut **self;
        fight.standing_changed = true;
        fight.combatants[who.index()].settle(&fight.zones);
        if self[who].has(Switch::Sealed) && !was_sealed {
            self.release(who);
        }
        let (hp, max_hp) = (self[who].hp, self[who].stats.max_hp);
        if max_hp != most && self[who].is_present() {
            self.emit(Event::MaxHpChanged { target: who, hp, max_hp });
        }
        if self[who].conditions == before && !(had_grip && self[who].has(Switch::DropsHeld)) {
            return;
        }
        self.emit_conditions(who, &before);

        // Cowering that it took on itself ends with the fear behind it.
        if self[who].is(ConditionId::COWERING) && !self[who].has(Switch::CowersIfCornered) {
            self.detach(who, |one| {
                one.is_condition(ConditionId::COWERING) && one.source == Some(who)
            });
        }
        if self[who].has(Switch::DropsHeld) {
            self.drop_everything(who);
        }
        if !self[who].can_act() {
            if let Some(PendingSpell::Casting(spell) | PendingSpell::Finished(spell)) =
                self[who].pending_spell
            {
                self.get_mut(who).pending_spell = None;
                self.announce(who, Act::Disrupted, Some(&self[who].power(spell).name), None);
            }
            if !self[who].standing || (self[who].has(Switch::Helpless) && !was_helpless) {
                self.release(who);
            }
        }
        if was_underfoot && self[who].is_present() && self[who].is_in_the_way() {
            self.make_room(who);
        }
    }

    pub(in crate::combat) fn emit_conditions(&mut self, target: CombatantId, before: &Conditions) {
        let (rules, after) = (self.rules, self[target].conditions.clone());
        for (active, from, to) in [(false, &after, before), (true, before, &after)] {
            let changed = to.without(from);
            for condition in changed.iter() {
                let brings = |other| {
                    other != condition && rules.condition(other).implies.contains(condition)
                };
                let implied = self.detailed && changed.iter().any(brings);
                let source =
                    (self.detailed && active).then(|| self[target].source_of(condition)).flatten();
                self.emit(Event::Condition { target, condition, active, implied, source });
            }
        }
    }
}

impl Combatant<'_> {
    /// Who last gave it something with this switch.
    pub fn source_of_switch(&self, switch: Switch) -> Option<CombatantId> {
        self.active_effects.iter().rfind(|effect| effect.gives(self.rules, switch))?.source
    }

    /// Who last gave it a condition, or for a degree of fear, any fear.
    fn source_of(&self, condition: ConditionId) -> Option<CombatantId> {
        if ConditionId::FEARS.contains(&condition) || condition == ConditionId::COWERING {
            return self.fear_source();
        }
        self.active_effects.iter().rev().find(|effect| effect.is_condition(condition))?.source
    }
}

impl ActiveEffect<'_> {
    pub(in crate::combat) fn gives(&self, rules: &Ruleset, switch: Switch) -> bool {
        self.has_traits(rules, |traits| traits.switches.contains(switch))
    }

    /// Whether it gives some traits that are such.
    pub(in crate::combat) fn has_traits(
        &self,
        rules: &Ruleset,
        is_such: impl Fn(&Traits) -> bool,
    ) -> bool {
        match self.state {
            EffectState::Condition(condition) => rules
                .condition(condition)
                .implies
                .iter()
                .any(|part| is_such(&rules.condition(part).traits)),
            EffectState::Traits(traits) => is_such(traits),
            _ => false,
        }
    }
}
