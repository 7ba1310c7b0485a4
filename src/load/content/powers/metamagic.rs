//! The keys with which a feat makes a spell stronger, longer or larger.

use crate::dice::Dice;
use crate::load::yaml::{Checked, Node};
use crate::rules::{Affects, Change, Power};

#[derive(Clone, Copy)]
pub(super) struct Metamagic {
    empowered: bool,
    maximized: bool,
    extended: bool,
    enlarged: bool,
    widened: bool,
}

impl Metamagic {
    pub fn read(power: &Node) -> Checked<Metamagic> {
        let flag = |key| power.get(key).map_or(Ok(false), Node::flag);
        if flag("empowered")? && flag("maximized")? {
            return Err(power.key_fault("a spell cannot be both empowered and maximized here"));
        }
        Ok(Metamagic {
            empowered: flag("empowered")?,
            maximized: flag("maximized")?,
            extended: flag("extended")?,
            enlarged: flag("enlarged")?,
            widened: flag("widened")?,
        })
    }

    pub fn apply(self, mut power: Power) -> Power {
        self.strengthen(&mut power);
        power.range <<= i32::from(self.enlarged);
        if let Affects::Burst(size)
        | Affects::Spread(size)
        | Affects::Cone(size)
        | Affects::Line(size)
        | Affects::Aura(size) = &mut power.affects
        {
            *size <<= i32::from(self.widened);
        }
        for effect in &mut power.effects {
            effect.rounds = effect.rounds.map(|rounds| rounds.times(1 + i32::from(self.extended)));
        }
        power
    }

    /// Empowers or maximizes a power, and those that are written inside it.
    fn strengthen(self, power: &mut Power) {
        power.is_empowered = self.empowered;
        for effect in power.effects.iter_mut().filter(|_| self.empowered || self.maximized) {
            effect.change.parts_mut().iter_mut().for_each(|part| self.strengthen(part));
            use Change::{
                AbilityDamage, AbilityPenalty, Damage, Heal, NegativeLevels, TemporaryHp,
            };
            if let Damage { dice, .. }
            | Heal { dice, .. }
            | TemporaryHp(dice)
            | AbilityDamage(_, dice)
            | AbilityPenalty(_, dice)
            | NegativeLevels(dice) = &mut effect.change
                && self.maximized
            {
                *dice = Dice::flat(dice.most());
            }
        }
    }
}
