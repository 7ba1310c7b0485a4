//! The turning check, and whom it takes.

use crate::combat::commands::{CombatantId, Subjects};
use crate::combat::state::{Combatant, Event, Fight, Referee, chance_of};
use crate::dice::Dice;
use crate::rules::{Ability, Power, Stat};
use crate::sort::Sort;

/// The Hit Dice that a turning takes, before the user's level and Charisma.
const TURNING_DICE: Dice = Dice::new(2, 6);

/// The most Hit Dice that a creature turned by this check may have.
fn turning_limit(level: i32, check: i32) -> i32 {
    level + (check - 10).div_euclid(3).clamp(-4, 4)
}

impl Combatant<'_> {
    fn turning_level(&self, power: &Power) -> i32 {
        power.caster_level + self.stats.totals[Stat::TurningLevel]
    }
}

impl<'a> Fight<'a> {
    /// Puts those that a turning has yet to affect in the order that it takes them.
    fn sort_for_turning(&self, user: &Combatant<'a>, power: &Power, subjects: &mut Subjects) {
        subjects.retain(|&mut (id, _)| id != user.id && !self[id].is_under(power));
        subjects.order_by_key(|&(id, _)| {
            (self.map.distance(user.space, self[id].space), self.tie_seed(id, 0))
        });
    }

    /// The subjects that an average turning would take.
    pub fn likely_turned(&self, user: &Combatant<'a>, power: &Power, subjects: &mut Subjects) {
        let charisma = user.stats.modifiers[Ability::Cha];
        self.sort_for_turning(user, power, subjects);
        subjects.retain(|&mut (id, _)| self.turning_chance(user, power, &self[id]) > 0.0);
        let hit_dice = TURNING_DICE.mean() as i32 + user.turning_level(power) + charisma;
        self.take_within_hit_dice(subjects, power, hit_dice);
    }

    /// The chance that a turning check is high enough for `target`.
    pub fn turning_chance(
        &self,
        user: &Combatant<'a>,
        power: &Power,
        target: &Combatant<'a>,
    ) -> f64 {
        let bonus = user.ability_check(Ability::Cha, Some(Stat::TurningCheck), false).total;
        let enough = |die: &i32| {
            turning_limit(user.turning_level(power), die + bonus) >= target.hit_dice_against(power)
        };
        (1..=20).find(enough).map_or(0.0, chance_of)
    }
}

impl Referee<'_, '_> {
    /// Narrows `subjects` to those that the user's turning check and its dice take.
    pub(super) fn turning_check(
        &mut self,
        actor: CombatantId,
        power: &Power,
        subjects: &mut Subjects,
    ) {
        let roll = self.roll(
            actor,
            self[actor].ability_check(Ability::Cha, Some(Stat::TurningCheck), self.detailed),
        );
        let max_hit_dice = turning_limit(self[actor].turning_level(power), roll.total());
        let charisma = self[actor].stats.modifiers[Ability::Cha];
        let total_hit_dice =
            self.roller(actor).roll(TURNING_DICE) + self[actor].turning_level(power) + charisma;
        self.emit(Event::Turning { actor, roll, max_hit_dice, total_hit_dice });
        self.sort_for_turning(&self[actor], power, subjects);
        subjects.retain(|&mut (id, _)| self[id].hit_dice_against(power) <= max_hit_dice);
        self.take_within_hit_dice(subjects, power, total_hit_dice);
    }
}
