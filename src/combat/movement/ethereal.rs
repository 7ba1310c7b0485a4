//! What passes between the ethereal and the material.

use crate::combat::commands::CombatantId;
use crate::combat::state::{Chance, Combatant, Instrument, Referee};
use crate::dice::Dice;
use crate::rules::{Change, Power, Switch, Tag, Trigger};

impl Power {
    pub(in crate::combat) fn reaches_the_ethereal(&self) -> bool {
        self.is_gaze() || self.tags.iter().any(|&tag| tag == Tag::FORCE || tag == Tag::ABJURATION)
    }
}

impl Combatant<'_> {
    pub(in crate::combat) fn is_ethereal_in_walls(&self) -> bool {
        self.has(Switch::Ethereal) || (self.has(Switch::Blinks) && self.has(Switch::PassesWalls))
    }

    /// Whether a power of its own cannot reach `target`, because only one of them is ethereal.
    #[inline]
    pub(in crate::combat) fn is_on_another_plane(
        &self,
        power: &Power,
        target: &Combatant<'_>,
    ) -> bool {
        use Trigger::{Destroyed, EachRound, EachStep, Ends, Enter, ShotThrough};
        // A zone stays behind when its maker leaves.
        let is_of_a_zone = || {
            (Destroyed | EachRound | EachStep | Ends | Enter | ShotThrough).contains(power.trigger)
        };
        let takes_along = || {
            power.has(|change| matches!(*change, Change::Condition(id) if self.rules.condition(id).traits.switches.contains(Switch::Ethereal)))
        };
        match (self.has(Switch::Ethereal) && !is_of_a_zone(), target.has(Switch::Ethereal)) {
            (true, false) => !(takes_along() || target.has(Switch::Blinks)),
            (false, true) => {
                !(power.reaches_the_ethereal() || self.has(Switch::Blinks) && !is_of_a_zone())
            }
            _ => false,
        }
    }
}

impl Referee<'_, '_> {
    /// Rolls for one who blinks and has just taken a step, if that was into a wall. Says whether it is thrown out.
    #[cold]
    pub(super) fn blinks_back_in_a_wall(&mut self, who: CombatantId) -> bool {
        let (me, rules) = (&self[who], self.rules);
        let is_inside =
            self.map.has_walls_in(me.space) || self.walls().any(|wall| wall.covers(me, me.space));
        let is_back =
            is_inside && !me.has(Switch::Incorporeal) && self.roll_chance(who, Chance::Effect, 50);
        if is_back {
            self.detach(who, |one| one.gives(rules, Switch::PassesWalls));
            self.turn.interrupted = true;
        }
        is_back
    }

    /// Puts one who has come back inside a wall in the nearest free square, for a die of damage for each square of the way.
    #[cold]
    pub(in crate::combat) fn shunt(&mut self, who: CombatantId) {
        let (me, from) = (&self[who], self[who].at);
        let is_in_stone =
            self.map.space(me.gait(), from).is_none() && self.map.has_walls_in(me.space);
        if me.is_present() && (is_in_stone || self.is_in_a_wall(me, me.space)) {
            self.make_room(who);
            let dice = Dice::new(self.map.distance(from.into(), self[who].at.into()).max(1), 6);
            let packet = self[who].packet(dice, Tag::UNTYPED, None, false);
            self.strike((who, Instrument::Nothing), who, &[packet]);
        }
    }
}
