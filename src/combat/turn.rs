//! Initiative, rounds, and what happens when a turn starts.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::combatant::{Presence, Primed};
use super::referee::{Referee, Sink};
use super::{Budget, CombatantId, Event, Fight, Roll, Style, Swing, Swings};
use crate::rules::{PowerSlot, Switch, WeaponSlot};

/// What the actor has done and may still do.
#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    pub actor: CombatantId,
    pub budget: Budget,
    pub over: bool,
    pub must_flee: bool,
    /// Whether something struck the actor during its last command.
    pub interrupted: bool,
    /// The half square that its movement so far has left over, which makes the next diagonal dearer.
    pub carry: i32,
    /// Those who have had their one attack for its movement.
    pub passed: SmallVec<[CombatantId; 8]>,
    /// What is left of its routine once it has attacked.
    pub swings: Swings,
    /// Whether a second swing has made it a full attack.
    pub full_attack: bool,
    /// A swing earned by dropping a foe, if it is taken at once.
    pub cleave: Option<Swing>,
    pub hits: SmallVec<[(WeaponSlot, CombatantId); 4]>,
    /// The powers that it has used, since a free one may be used only once.
    pub used: SmallVec<[PowerSlot; 4]>,
    /// Whether it has cast a touch spell this turn, and not yet made the touch that comes with it.
    pub free_touch: bool,
}

impl Turn {
    pub fn none() -> Turn {
        Turn { over: true, ..Turn::default() }
    }
}

/// Keeps the lots for initiative apart from a combatant's other ties.
const INITIATIVE_LOT: u64 = u32::MAX as u64;

impl Fight<'_> {
    /// Whether the actor can still do something.
    pub fn turn_continues(&self) -> bool {
        let Turn { over, budget, swings, full_attack, cleave, .. } = &self.turn;
        let can_swing = cleave.is_some() || (*full_attack && !swings.is_empty());
        !over && self.actor().can_act() && (budget.actions() > 0 || budget.can_step() || can_swing)
    }

    /// Whether something struck the actor during its last command, so that its plan may be stale.
    pub fn was_interrupted(&self) -> bool {
        self.turn.interrupted
    }

    pub fn must_flee(&self) -> bool {
        self.turn.must_flee
    }

    /// Whether some, but not all, are caught unawares.
    pub fn has_surprise_round(&self) -> bool {
        self.present().any(|one| one.surprised) && self.present().any(|one| !one.surprised)
    }
}

impl<S: Sink> Referee<'_, '_, S> {
    /// Sets the order for the whole fight. Those in `first` lead it, whatever they roll.
    pub fn roll_initiative(&mut self, first: &[CombatantId]) {
        let mut rolls = SmallVec::<[_; 8]>::new();
        for id in self.ids() {
            let roll = Roll { bonus: self[id].initiative(S::DETAILED), die: self.roller(id).d20() };
            let fixed = first.iter().position(|&leader| leader == id).unwrap_or(first.len());
            let rank = (roll.total(), roll.bonus.total, self.lot(id, INITIATIVE_LOT));
            rolls.push(((fixed, Reverse(rank)), id, roll));
        }
        rolls.sort_by_key(|&(rank, ..)| rank);
        for (place, (_, actor, roll)) in rolls.iter().enumerate() {
            self.order[place] = *actor;
            self.emit(Event::Initiative { actor: *actor, roll: roll.clone() });
        }
    }

    /// Opens a round. Its first turn is still to be started.
    pub fn start_round(&mut self, round: i32) {
        (self.round, self.place) = (round, 0);
        self.turn = Turn::none();
        self.emit(Event::Round);
    }

    /// Brings on a latecomer, in its square or else the nearest free one. With none, it waits.
    pub fn arrive(&mut self, who: CombatantId) {
        let Some(at) = self.free_square(who) else { return };
        self.put(who, at);
        self.get_mut(who).presence = Presence::Here;
        self.emit(Event::Arrive { actor: who, at });
        self.refresh(who);
        self.stir();
    }

    /// Starts the turn at this place in the order, with all that happens before its owner acts.
    pub fn start_turn(&mut self, place: usize) {
        let me = self.order[place];
        self.place = place;
        self.turn = Turn { actor: me, ..Turn::none() };
        self.expire();
        if !self[me].is_present() || (self.round == 0 && self[me].surprised) {
            return;
        }
        if self[me].standing || self.is_changing(&self[me]) {
            self.emit(Event::Turn { actor: me });
        }

        let combatant = self.get_mut(me);
        combatant.opportunities_taken = 0;
        combatant.has_cleaved = false;
        let had_acted = std::mem::replace(&mut combatant.has_acted, true);
        let had_style = std::mem::take(&mut combatant.style) != Style::Plain;
        if let Some(Primed::Casting(spell)) = combatant.primed {
            combatant.primed = Some(Primed::Finished(spell));
        }
        if std::mem::take(&mut combatant.has_bashed) {
            self.refresh(me);
        } else if !had_acted || had_style {
            self.reassess(me);
        }
        self.bleed_or_mend(me);
        self.face_auras(me);
        if self.struggle(me) || !self[me].can_act() {
            return;
        }

        let mut budget = Budget::FULL;
        if self[me].has(Switch::SingleAction) {
            budget = budget.single_action();
        } else if self.round == 0 {
            budget = budget.restricted();
        }
        if self[me].has(Switch::NoStandardAction) {
            budget = budget.without_standard();
        }
        (self.turn.budget, self.turn.over) = (budget, false);
        if self[me].has(Switch::Flees) {
            self.face_fear(me);
        }
    }
}
