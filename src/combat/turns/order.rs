//! Initiative, rounds, and what happens when a turn starts.

use smallvec::SmallVec;
use std::cmp::Reverse;

use crate::combat::commands::{Budget, CombatantId, Style};
use crate::combat::state::{
    Combatant, Event, Occasion, PendingSpell, Presence, Referee, Roll, TriggerCount, Turn,
};
use crate::rules::{Effort, Switch, Trigger};
use crate::sort::Sort;

/// Makes a tie for initiative break independently of a combatant's other ties.
const INITIATIVE_TIE_BREAKER: u64 = u32::MAX as u64;

impl Referee<'_, '_> {
    /// Sets the order for the whole fight. Those in `first` lead it, whatever they roll.
    pub fn roll_initiative(&mut self, first: &[CombatantId]) {
        if self.is_unusual {
            self.ids().for_each(|who| self.lose_footing(who, true));
            self.has_barriers =
                self.combatants.iter().any(|one| one.stats.triggers.contains(Trigger::Approached));
            self.follow_lasting_auras();
            self.look_around(true);
        }
        let mut rolls = SmallVec::<[_; 8]>::new();
        for id in self.ids() {
            let roll =
                Roll { bonus: self[id].initiative(self.detailed), die: self.roller(id).d20() };
            let fixed = first.iter().position(|&leader| leader == id).unwrap_or(first.len());
            let rank = (roll.total(), roll.bonus.total, self.tie_seed(id, INITIATIVE_TIE_BREAKER));
            rolls.push(((fixed, Reverse(rank)), id, roll));
        }
        rolls.order_by_key(|&(rank, ..)| rank);
        for (place, (_, actor, roll)) in rolls.iter().enumerate() {
            self.order[place] = *actor;
            self.emit(Event::Initiative { actor: *actor, roll: roll.clone() });
        }
    }

    /// Opens a round. Its first turn is still to be started.
    pub fn start_round(&mut self, round: i32) {
        (self.round, self.place) = (round, 0);
        self.turn = Turn { hits: std::mem::take(&mut self.turn.hits), ..Turn::none() };
        if self.is_unusual {
            let frozen = self.combatants.iter_mut().filter(|one| one.has(Switch::Timeless));
            let effects = frozen.flat_map(|one| &mut one.active_effects);
            effects.for_each(|effect| effect.until = effect.until.after(Some(1)));
        }
        self.emit(Event::Round);
    }

    /// Brings on a latecomer, in its square or else the nearest free one. With none, it waits.
    pub fn arrive(&mut self, who: CombatantId) {
        let Some(at) = self.free_square(who) else { return };
        self.put(who, at);
        self.get_mut(who).presence = Presence::Here;
        self.emit(Event::Arrive { actor: who, at });
        self.refresh(who);
        self.note_activity();
    }

    /// Starts the turn at this place in the order, with all that happens before its owner acts.
    pub fn start_turn(&mut self, place: usize) {
        let me = self.order[place];
        self.place = place;
        let mut hits = std::mem::take(&mut self.turn.hits);
        hits.retain(|hit| hit.0 != me);
        self.turn = Turn { actor: me, hits, ..Turn::none() };
        self.trigger_count = TriggerCount::default();
        self.expire();
        if self.is_unusual {
            self.follow_up();
        }
        let is_surprised =
            self.round == 0 && self[me].surprised && !self[me].has(Switch::NeverSurprised);
        let has_turn = self[me].is_present() && !is_surprised;
        if has_turn && (self[me].standing || self.is_changing(&self[me])) {
            self.emit(Event::Turn { actor: me });
        }
        if std::mem::take(&mut self.get_mut(me).is_delaying) {
            (self.turn.has_begun, self.turn.is_resumed) = (has_turn, true);
            return self.grant_actions(me);
        }
        if !self.readied.is_empty() {
            self.readied.retain(|readied| readied.owner != me);
        }
        if self.is_unusual && self.has_zones() {
            self.tick_zones(me);
        }
        if has_turn && self[me].is_present() {
            self.prepare(me);
        }
        if self.is_unusual {
            self.follow_up();
        }
    }

    /// Sets off what happens as the actor's turn ends.
    #[inline]
    pub fn finish_turn(&mut self) {
        if self.is_unusual && std::mem::take(&mut self.turn.has_begun) {
            let me = self.turn.actor;
            self.circle_or_land(self.turn.has_move_to_spare);
            if self[me].is_present() {
                self.fire(me, Occasion::alone(Trigger::TurnEnd));
            }
            if self[me].has(Switch::Untouchable) {
                self.seek_the_way_back(me);
            }
            self.lapse_concentration(me);
            self.follow_up();
        }
    }

    /// Sets off the triggers of the dead, and brings all that hangs on others up to date.
    #[cold]
    pub(super) fn follow_up(&mut self) {
        while let Some(dead) = self.newly_dead.pop() {
            self.fire(dead, Occasion::alone(Trigger::Dies));
        }
        // Most of the time nobody has any of this, which one quick look tells.
        let (mut is_altered, mut may_hide) = (false, self.has_veils);
        for one in &self.combatants {
            is_altered |= one.is_altered | one.stats.triggers.contains(Trigger::While);
            may_hide |= one.is_hidden
                | (one.height < 0)
                | !one.stats.switches.is_disjoint(Switch::Untouchable | Switch::Blind);
        }
        if is_altered {
            for who in self.ids() {
                if self[who].is_altered {
                    self.follow_alterers(who);
                }
            }
            self.follow_lasting_auras();
        }
        if (is_altered || may_hide) && self.may_hide() {
            self.look_around(false);
        } else {
            self.combatants.iter_mut().for_each(|one| one.last_known = one.at);
        }
        self.trigger_count = TriggerCount::default();
    }

    fn may_hide(&self) -> bool {
        // One pair of eyes does for a whole side.
        let leads = |one: &Combatant<'_>| one.can_act() && !one.has(Switch::Blind);
        let is_lost = |one: &Combatant<'_>| one.has(Switch::Blind) && !self.allies(one).any(leads);
        self.has_veils
            || self.combatants.iter().any(|one| {
                one.is_hidden | (one.height < 0) | one.has(Switch::Untouchable) || is_lost(one)
            })
    }

    fn prepare(&mut self, me: CombatantId) {
        self.turn.has_begun = true;
        let (rules, combatant) = (self.rules, self.get_mut(me));
        rules
            .resources
            .iter()
            .for_each(|resource| _ = combatant.regain(resource.name, resource.regains));
        combatant.opportunities_taken = 0;
        (combatant.has_cleaved, combatant.has_been_an_opportunist) = (false, false);
        let had_acted = std::mem::replace(&mut combatant.has_acted, true);
        let had_style = std::mem::take(&mut combatant.style) != Style::Plain;
        if let Some(PendingSpell::Casting(spell)) = combatant.pending_spell {
            combatant.pending_spell = Some(PendingSpell::Finished(spell));
        }
        if std::mem::take(&mut combatant.has_bashed) {
            self.refresh(me);
        } else if !had_acted || had_style {
            self.reassess(me);
        }
        self.bleed_or_regenerate(me);
        self.face_auras(me);
        if self.is_unusual && self[me].is_present() {
            self.fire(me, Occasion::alone(Trigger::TurnStart));
            self.listen(me);
        }
        if !self.repeat_saves(me) {
            self.grant_actions(me);
        }
    }

    #[inline(always)]
    fn grant_actions(&mut self, me: CombatantId) {
        if !self[me].can_act() {
            return;
        }

        let mut budget = Budget::whole_turn(&self.rules.constants);
        if self[me].has(Switch::SingleAction) {
            budget = budget.single_action();
        } else if self.round == 0 {
            budget = budget.restricted();
        } else if self[me].has(Switch::ExtraAction) {
            budget = budget.with_extra_action();
        }
        if self.is_unusual && std::mem::take(&mut self.get_mut(me).owes_a_move) {
            budget = budget.spend(Effort::Move).unwrap_or(budget);
        }
        if self[me].has(Switch::NoStandardAction) {
            budget = budget.without_standard();
        }
        (self.turn.budget, self.turn.over, self.turn.has_move_to_spare) = (budget, false, true);
        if self[me].has(Switch::Flees) {
            self.face_fear(me);
        }
    }
}
