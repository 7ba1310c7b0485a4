//! The events of a log, read back as far as it takes to tell them.
//!
//! A log may come from another version. So a field that format 1 has not always had is optional, and a
//! word such as a `pace` stays a string until it is told.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::decision::Decision;
use crate::combat::Act;
use crate::encounter::LeftOut;
use crate::grid::Square;
use crate::report::left_out;

/// One line of a log.
pub struct Entry {
    pub round: i32,
    pub event: Event,
    /// By combatant.
    pub changes: IndexMap<String, SheetChange>,
}

impl Entry {
    pub fn read(line: &Value) -> Result<Entry, serde_json::Error> {
        let event = match line["event"].as_str().and_then(|kind| kind.parse().ok()) {
            Some(act) => Event::Act { act, deed: Deed::deserialize(line)? },
            None => Event::deserialize(line)?,
        };
        let changes = Option::deserialize(&line["changes"])?.unwrap_or_default();
        Ok(Entry { round: i32::deserialize(&line["round"])?, event, changes })
    }
}

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Start(Start),
    Initiative {
        actor: String,
        #[serde(flatten)]
        roll: Roll,
    },
    Round,
    Turn {
        actor: String,
    },
    Arrive {
        actor: String,
        #[serde(deserialize_with = "square")]
        at: Square,
    },
    Move {
        actor: String,
        #[serde(deserialize_with = "square")]
        to: Square,
        feet: i32,
        pace: String,
    },
    #[serde(skip)]
    Act {
        act: Act,
        deed: Deed,
    },
    Attack(Attack),
    Save {
        actor: String,
        save: String,
        against: String,
        #[serde(flatten)]
        roll: Roll,
        dc: i32,
        success: bool,
    },
    Check {
        actor: String,
        check: String,
        #[serde(flatten)]
        roll: Roll,
        dc: i32,
        success: bool,
    },
    Contest {
        actor: String,
        target: String,
        check: String,
        #[serde(flatten)]
        roll: Roll,
        opposed: Roll,
        success: bool,
    },
    Chance {
        actor: String,
        chance: String,
        roll: i32,
        percent: i32,
        happens: bool,
    },
    Cast(Usage),
    UseItem(Usage),
    UseSpecial(Usage),
    Turning {
        actor: String,
        #[serde(flatten)]
        roll: Roll,
        max_hit_dice: i32,
        total_hit_dice: i32,
    },
    Unaffected {
        target: String,
        by: String,
        reason: String,
    },
    Damage(HitPoints),
    Heal(HitPoints),
    AbilityDamage {
        target: String,
        ability: String,
        amount: i32,
        score: i32,
    },
    NegativeLevels {
        target: String,
        amount: i32,
        level: i32,
    },
    MaxHp {
        target: String,
        hp: i32,
        max_hp: i32,
    },
    Condition(ConditionChange),
    Effect {
        target: String,
        effect: String,
        active: bool,
    },
    Zone {
        effect: String,
        active: bool,
    },
    Trigger {
        trigger: String,
        #[serde(default)]
        recast: Vec<Recast>,
    },
    Refused {
        actor: String,
        reason: String,
    },
    Decision(Box<Decision>),
    Aftermath {
        dead: Vec<String>,
        stable: Vec<String>,
    },
    End(End),
    #[serde(other)]
    Unknown,
}

impl Event {
    /// Who does it, if it is a deed and not the result of one.
    pub fn doer(&self) -> Option<&str> {
        match self {
            Event::Move { actor, .. }
            | Event::Act { deed: Deed { actor, .. }, .. }
            | Event::Attack(Attack { actor, .. })
            | Event::Contest { actor, .. }
            | Event::Cast(Usage { actor, .. })
            | Event::UseItem(Usage { actor, .. })
            | Event::UseSpecial(Usage { actor, .. }) => Some(actor),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
pub struct Start {
    pub scenario: String,
    pub seed: u64,
    pub fight: u64,
    pub sides: Vec<String>,
    pub roster: Vec<RosterEntry>,
    #[serde(default)]
    pub conditions: Vec<ConditionRule>,
    left_out: Option<Vec<LeftOut>>,
}

impl Start {
    /// What the combatants play without, in sentences.
    pub fn caveats(&self) -> Vec<String> {
        match &self.left_out {
            Some(all) => left_out::sentences(all),
            None => vec!["This log does not record what its combatants play without.".to_owned()],
        }
    }
}

#[derive(Deserialize)]
pub struct RosterEntry {
    pub name: String,
    pub side: String,
    pub creature: String,
    pub archetype: String,
    #[serde(deserialize_with = "square")]
    pub at: Square,
    pub hp: i32,
    pub max_hp: i32,
    pub ac: i32,
    pub conditions: Vec<String>,
    pub arrives_later: bool,
    #[serde(flatten)]
    pub sheet: SheetChange,
}

/// The fields of a sheet that say how its owner is faring.
#[derive(Deserialize)]
pub struct SheetChange {
    pub standing: Option<bool>,
    pub will_rise: Option<bool>,
    pub nonlethal: Option<i32>,
    pub temporary_hp: Option<i32>,
}

#[derive(Clone, Deserialize)]
pub struct ConditionRule {
    pub name: String,
    pub includes: Vec<String>,
    pub incapacitates: bool,
}

/// A deed that has no roll of its own.
#[derive(Deserialize)]
pub struct Deed {
    pub actor: String,
    pub using: Option<String>,
    pub target: Option<String>,
}

#[derive(Deserialize)]
pub struct Roll {
    #[serde(rename = "roll")]
    pub die: i32,
    pub bonus: i32,
    pub modifiers: Vec<Modifier>,
}

impl Roll {
    pub fn total(&self) -> i32 {
        self.die.saturating_add(self.bonus)
    }
}

#[derive(Deserialize)]
pub struct Modifier {
    pub name: String,
    pub amount: i32,
}

#[derive(Deserialize)]
pub struct Attack {
    pub actor: String,
    pub target: String,
    pub using: String,
    #[serde(flatten)]
    pub roll: Roll,
    pub ac: i32,
    pub ac_modifiers: Vec<Modifier>,
    pub hit: bool,
    pub critical: bool,
    pub confirmation: Option<i32>,
    pub concealed: bool,
    pub ranged: bool,
    pub thrown: Option<bool>,
    pub touch: bool,
    pub provoked_by: Option<String>,
}

/// The use of a spell, an item or a special.
#[derive(Deserialize)]
pub struct Usage {
    pub actor: String,
    #[serde(alias = "spell", alias = "item", alias = "special")]
    pub power: String,
    pub targets: Vec<String>,
    pub defensively: bool,
    pub form: Option<String>,
    pub trigger: Option<String>,
}

/// Damage or healing.
#[derive(Deserialize)]
pub struct HitPoints {
    pub target: String,
    pub source: Option<String>,
    pub amount: i32,
    pub nonlethal: i32,
    pub hp: i32,
    #[serde(default)]
    pub parts: Vec<DamagePart>,
}

#[derive(Deserialize)]
pub struct DamagePart {
    pub dice: String,
    pub sneak_attack: Option<String>,
    #[serde(rename = "type")]
    pub kind: String,
    pub rolled: i32,
    pub halved: bool,
    pub dealt: i32,
}

#[derive(Deserialize)]
pub struct ConditionChange {
    pub target: String,
    pub condition: String,
    pub active: bool,
    pub implied: bool,
    pub source: Option<String>,
}

#[derive(Deserialize)]
pub struct Recast {
    pub name: String,
    pub archetype: String,
}

#[derive(Deserialize)]
pub struct End {
    pub winner: Option<String>,
    pub draw: Option<String>,
    #[serde(default)]
    pub routed: Vec<String>,
}

pub(super) fn square<'de, D: Deserializer<'de>>(json: D) -> Result<Square, D::Error> {
    <[i32; 2]>::deserialize(json).map(|[x, y]| Square::new(x, y))
}
