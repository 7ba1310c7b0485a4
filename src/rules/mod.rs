//! The resolved ruleset: immutable, checked, and addressed by typed ids.

mod bonus;
mod condition;
mod constants;
mod creature;
mod power;
mod scale;
mod scores;
mod tag;
mod traits;
mod weapon;

pub use bonus::{Bonus, BonusType, Stat, stacked};
pub use condition::{Condition, ConditionId, Conditions};
pub use constants::Constants;
pub use creature::{Armor, ArmorKind, Creature, ListedSwing, PowerSlot, Serial, WeaponSlot};
pub use power::{
    Affects, Change, Effect, Effort, Ending, Escape, Filter, Form, Maneuver, Once, Power,
    SaveResult, SavingThrow, Trigger, When,
};
pub use scale::{Scale, Scaling};
pub use scores::{Ability, Save, Size, Skill, modifier, strength_damage};
pub use tag::{Tag, Vocabulary};
pub use traits::{DamageReduction, Regeneration, Switch, Traits};
pub use weapon::{ChargeDamage, Grip, Natural, Ranged, Technique, Weapon, WeaponKind};

/// What all the creatures of a fight have in common.
#[derive(Clone, Debug)]
pub struct Ruleset {
    pub constants: Constants,
    pub vocabulary: Vocabulary,
    /// In the order of their ids, which starts with [`ConditionId::KNOWN`].
    pub conditions: Vec<Condition>,
}

impl Ruleset {
    pub fn condition(&self, id: ConditionId) -> &Condition {
        &self.conditions[id.index()]
    }

    pub fn condition_named(&self, name: &str) -> Option<ConditionId> {
        self.conditions.iter().position(|condition| condition.name == name).map(ConditionId::new)
    }
}
