//! The events of a fight, as types. `docs/events.md` says what each field means.
//!
//! Kinds of event and fields may be added, and so may the values of a word such as a `pace`, which is why
//! those are strings. A field that logs have not always had is optional.
#![expect(missing_docs, reason = "each field is the one of its name in `docs/events.md`")]

use serde::{Deserialize, Serialize};

pub use super::decision::Decision;
use super::json::Header;
use super::sheet::Sheet;
use crate::encounter::LeftOut;
use crate::grid::Square;

/// What an event says. Combatants go by name, and squares are `[x, y]`.
#[derive(Clone, Debug, Serialize, Deserialize, strum::EnumIter)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum EventData {
    Start(Box<Start>),
    #[non_exhaustive] Initiative { actor: String, #[serde(flatten)] roll: Roll },
    Round,
    #[non_exhaustive] Turn { actor: String },
    #[non_exhaustive] Arrive { actor: String, at: [i32; 2] },
    #[non_exhaustive]
    Move { actor: String, from: [i32; 2], to: [i32; 2], feet: i32, path: Vec<[i32; 2]>, pace: String, #[serde(default)] height: i32 },
    Attack(Attack),
    #[non_exhaustive]
    Save { actor: String, save: String, against: String, #[serde(flatten)] roll: Roll, dc: i32, success: bool },
    #[non_exhaustive]
    Check { actor: String, check: String, #[serde(flatten)] roll: Roll, dc: i32, success: bool },
    #[non_exhaustive]
    Contest {
        actor: String, target: String, check: String, #[serde(flatten)] roll: Roll, opposed: Roll, success: bool,
    },
    #[non_exhaustive] Chance { actor: String, chance: String, roll: i32, percent: i32, happens: bool },
    #[non_exhaustive] Cast { actor: String, spell: String, #[serde(flatten)] aim: Aim },
    #[non_exhaustive] UseItem { actor: String, item: String, #[serde(flatten)] aim: Aim, form: Option<String> },
    #[non_exhaustive]
    UseSpecial { actor: String, special: String, #[serde(flatten)] aim: Aim, trigger: Option<String> },
    #[non_exhaustive]
    Turning { actor: String, #[serde(flatten)] roll: Roll, max_hit_dice: i32, total_hit_dice: i32 },
    #[non_exhaustive] Unaffected { target: String, by: String, reason: String },
    Damage(Damage),
    #[non_exhaustive] Heal { target: String, amount: i32, hp: i32, nonlethal: i32, source: Option<String> },
    #[non_exhaustive] AbilityDamage { target: String, ability: String, amount: i32, score: i32 },
    #[non_exhaustive] NegativeLevels { target: String, amount: i32, level: i32 },
    #[non_exhaustive] MaxHp { target: String, hp: i32, max_hp: i32 },
    Condition(ConditionChange),
    #[non_exhaustive] Effect { target: String, effect: String, active: bool },
    #[non_exhaustive]
    Zone { effect: String, area: Vec<[i32; 2]>, active: bool, #[serde(default)] solid: bool, #[serde(default)] fog: bool, height: Option<i32>, actor: Option<String> },
    Summon(Summon),
    #[non_exhaustive] Form { target: String, creature: Option<String>, steps: i32, size: String, span: u32, at: [i32; 2] },
    #[non_exhaustive] ZoneDamage { actor: String, effect: String, amount: i32, lost: Vec<[i32; 2]> },
    #[non_exhaustive] GearDamage { target: String, gear: String, amount: i32, hp: i32 },
    #[non_exhaustive] Restore { target: String, resource: String, amount: u32 },
    #[serde(skip)] Act(Act),
    #[non_exhaustive] Trigger { trigger: String, #[serde(default)] recast: Vec<Recast> },
    #[non_exhaustive] Refused { actor: String, reason: String },
    Decision(Box<Decision>),
    #[non_exhaustive] Aftermath { dead: Vec<String>, stable: Vec<String> },
    End(End),
    /// From a later version's log. No fight gives it.
    #[doc(hidden)] #[serde(other)] #[strum(disabled)] Unknown,
}

/// The first event. The rest of it, such as the roster, is in its JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Start {
    #[serde(flatten)]
    pub(crate) header: Header,
    pub fight: u64,
    pub scenario: String,
    pub map: Vec<String>,
    pub sides: Vec<String>,
    pub(crate) roster: Vec<RosterEntry>,
    #[serde(default)]
    pub(crate) conditions: Vec<ConditionRule>,
    pub(crate) left_out: Option<Vec<LeftOut>>,
}

/// Some join the fight, summoned by `actor` or split off from it. Their `roster` is in its JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Summon {
    pub actor: String,
    #[serde(default)]
    pub split: bool,
    pub(crate) roster: Vec<RosterEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RosterEntry {
    pub name: String,
    pub side: String,
    pub creature: String,
    pub archetype: String,
    pub size: String,
    pub span: u32,
    pub at: Square,
    #[serde(default)]
    pub height: i32,
    pub hp: i32,
    pub max_hp: i32,
    pub conditions: Vec<String>,
    pub arrives_later: bool,
    pub feats: Vec<String>,
    pub worn: Vec<String>,
    #[serde(flatten)]
    pub sheet: Sheet,
}

/// What a reader needs to know of one of the ruleset's conditions, to say whether it matters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ConditionRule {
    pub name: String,
    pub includes: Vec<String>,
    pub incapacitates: bool,
}

/// Something that a combatant does with no roll of its own, such as `stand_up`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Act {
    pub event: String,
    pub actor: String,
    pub using: Option<String>,
    pub target: Option<String>,
}

/// A d20, and what is added to it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roll {
    pub roll: i32,
    pub bonus: i32,
    pub modifiers: Vec<Modifier>,
}

/// One part of a bonus or of an Armor Class.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Modifier {
    pub name: String,
    pub amount: i32,
}

/// One attack roll.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attack {
    pub actor: String,
    pub target: String,
    pub using: String,
    pub opportunity: bool,
    pub roll: i32,
    pub bonus: i32,
    pub ac: i32,
    pub hit: bool,
    pub critical: bool,
    pub confirmation: Option<i32>,
    pub concealed: bool,
    pub ranged: bool,
    pub touch: bool,
    pub provoked_by: Option<String>,
    pub modifiers: Vec<Modifier>,
    pub ac_modifiers: Vec<Modifier>,
    pub thrown: Option<bool>,
    #[serde(default)]
    pub decoy: bool,
    pub defence: Option<String>,
}

/// Whom a spell, an item or a special is used on, and how.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Aim {
    pub targets: Vec<String>,
    pub area: Vec<[i32; 2]>,
    pub defensively: bool,
    pub variant: Option<String>,
    #[serde(default)]
    pub costs: indexmap::IndexMap<String, u32>,
}

/// One blow, or with no `source`, bleeding or strain.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Damage {
    pub target: String,
    pub amount: i32,
    pub hp: i32,
    pub nonlethal: i32,
    pub source: Option<String>,
    pub parts: Vec<DamagePart>,
}

/// One type of damage in a blow.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DamagePart {
    pub dice: String,
    pub sneak_attack: Option<String>,
    #[serde(rename = "type")]
    pub kind: String,
    pub rolled: i32,
    pub halved: bool,
    pub dealt: i32,
}

/// A condition begins or ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ConditionChange {
    pub target: String,
    pub condition: String,
    pub active: bool,
    pub implied: bool,
    pub source: Option<String>,
}

/// A combatant that a trigger gives another archetype.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recast {
    pub name: String,
    pub archetype: String,
}

/// The last event.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct End {
    pub winner: Option<String>,
    pub draw: Option<String>,
    #[serde(default)]
    pub routed: Vec<String>,
}
