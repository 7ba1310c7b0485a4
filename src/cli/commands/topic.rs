//! The kinds of thing that `list` and `show` take.

use clap::ValueEnum;

use crate::load::Kind;

/// Each goes by its singular too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    #[value(alias = "scenario")]
    Scenarios,
    #[value(alias = "creature")]
    Creatures,
    #[value(alias = "archetype")]
    Archetypes,
    #[value(alias = "curve")]
    Curves,
    #[value(alias = "spell")]
    Spells,
    #[value(alias = "special")]
    Specials,
    #[value(alias = "item")]
    Items,
    #[value(alias = "weapon")]
    Weapons,
    #[value(alias = "armors")]
    Armor,
    #[value(alias = "feat")]
    Feats,
    #[value(alias = "race")]
    Races,
    #[value(alias = "class")]
    Classes,
    #[value(alias = "template")]
    Templates,
    #[value(alias = "property")]
    Properties,
    #[value(alias = "condition")]
    Conditions,
    #[value(alias = "type")]
    Types,
    #[value(alias = "rule")]
    Rules,
    #[value(alias = "input")]
    Inputs,
    #[value(alias = "tag")]
    Tags,
}

impl Topic {
    pub fn kind(self) -> Option<Kind> {
        <&str>::from(self).parse().ok()
    }
}
