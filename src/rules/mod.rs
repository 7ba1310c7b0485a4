//! The resolved ruleset: immutable, checked, and addressed by typed ids.

mod bonus;
mod condition;
mod constants;
mod creature;
mod effect;
mod power;
mod scale;
mod scores;
mod tag;
mod traits;
mod trigger;
mod weapon;

pub use bonus::{Bonus, BonusType, Stat, stacked};
pub use condition::{Condition, ConditionId, Conditions};
pub use constants::{BasicAction, Constants, Opportunities, Resource};
pub use creature::{Armor, ArmorKind, Creature, ListedSwing, Might, PowerSlot, Serial, WeaponSlot};
pub use effect::{
    Body, Change, Dependence, Effect, Ending, Escape, EscapeCheck, Filter, FormChoices, Gear,
    Ground, Gullet, Maneuver, Ruin, When,
};
pub use power::{
    Affects, Contest, ContestKind, Effort, Form, Once, Power, SaveResult, SavingThrow, Variant,
};
pub use scale::{Scale, Scaling};
pub use scores::{
    Ability, OwnScore, Save, ScoreKind, Size, Skill, Test, modifier, strength_damage,
};
pub use tag::{Tag, Vocabulary};
pub use traits::{
    AT_LAND_SPEED, CasterCheck, DamageReduction, Enchantment, Locomotion, Regeneration, SecondSave,
    Sense, Switch, Traits,
};
pub use trigger::{Fact, InputKey, Requirement, Trigger};
pub use weapon::{
    ChargeDamage, Flurry, Grip, Natural, Ranged, Technique, Toughness, Weapon, WeaponKind,
};

/// What all the creatures of a fight have in common.
#[derive(Clone, Debug)]
pub struct Ruleset {
    pub constants: Constants,
    pub vocabulary: Vocabulary,
    /// In the order of their ids, which starts with [`ConditionId::KNOWN`].
    pub conditions: Vec<Condition>,
    /// The saves that it has, by name.
    pub saves: Vec<(String, Test)>,
    /// Its saves, skills and defences that the engine has no number of its own for.
    pub own_scores: Vec<OwnScore>,
    pub resources: Vec<Resource>,
}

impl Ruleset {
    pub fn own_score(&self, name: Tag) -> Option<&OwnScore> {
        self.own_scores.iter().find(|score| score.name == name)
    }

    pub fn name_of(&self, test: Test) -> &str {
        match test {
            Test::Save(save) => save.into(),
            Test::Own(name) => self.vocabulary.word(name),
        }
    }

    pub fn condition(&self, id: ConditionId) -> &Condition {
        &self.conditions[id.index()]
    }

    pub fn condition_named(&self, name: &str) -> Option<ConditionId> {
        self.conditions.iter().position(|condition| condition.name == name).map(ConditionId::new)
    }
}
