//! A checked scenario: the rules, the map, and each creature paired with its archetype.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Draw, Order};
use crate::combat::{CombatantId, CombatantSetup, Reserves, Setting, SideId, Stats};
use crate::grid::{Map, Space, Square};
use crate::rules::{ConditionId, Creature, Power, Ruleset, Tag};
use crate::tactics::{Archetype, Input};
use crate::utility::Expression;

/// A condition that a combatant starts with.
#[derive(Clone, Copy, Debug)]
pub struct GivenCondition {
    pub condition: ConditionId,
    pub rounds: Option<i32>,
    pub source: Option<CombatantId>,
}

/// One combatant as a scenario sets it up.
#[derive(Clone, Debug)]
pub struct Member {
    pub name: String,
    /// The tags of its entry, and its name if that is no other word of the ruleset.
    pub labels: Vec<Tag>,
    pub side: SideId,
    /// Its side, entry and place in the entry, as one number.
    pub identity: u64,
    /// Whether it only comes with the creature of its entry.
    pub is_companion: bool,
    pub creature: Arc<Creature>,
    /// The creature's numbers at rest.
    pub rested: Stats,
    pub archetype: Arc<Archetype>,
    pub at: Square,
    pub height: i32,
    pub hp: Option<i32>,
    pub conditions: Vec<GivenCondition>,
    /// The spells that are on it from the start.
    pub spells: Vec<Power>,
    pub surprised: bool,
    pub arrives: Option<Expression<Input>>,
    /// Its first d20s after initiative.
    pub rolls: Vec<i32>,
    /// By round.
    pub orders: BTreeMap<i32, Vec<Order>>,
}

impl Member {
    /// The place of its entry in its side.
    pub fn entry_index(&self) -> usize {
        (self.identity >> 16) as usize & 0xff_ffff
    }

    pub fn is_tagged(&self, tag: Tag) -> bool {
        self.creature.is_tagged(tag) || self.labels.contains(&tag)
    }

    pub fn setup(&self) -> CombatantSetup<'_> {
        let Member { side, identity, at, height, hp, surprised, .. } = *self;
        CombatantSetup {
            name: &self.name,
            labels: &self.labels,
            creature: &self.creature,
            rested: &self.rested,
            side,
            identity,
            at,
            height,
            hp,
            surprised,
            late: self.arrives.is_some(),
        }
    }
}

/// Something that happens once, as soon as `when` holds.
#[derive(Clone, Debug)]
pub struct Trigger {
    pub name: String,
    pub when: Expression<Input>,
    pub removals: Vec<(CombatantId, ConditionId)>,
    pub healing: Vec<(CombatantId, i32)>,
    pub conditions: Vec<(CombatantId, GivenCondition)>,
    pub signals: Vec<(SideId, Tag)>,
    pub archetypes: Vec<(CombatantId, Arc<Archetype>)>,
    pub end: Option<Result<SideId, Draw>>,
}

/// A fight that is ready to be played any number of times.
#[derive(Debug)]
pub struct Scenario {
    pub(crate) name: String,
    /// A hash of all the resolved inputs.
    pub(crate) hash: u64,
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) map: Map,
    pub(crate) markers: Vec<(Tag, Space)>,
    pub(crate) sides: Vec<String>,
    /// In the order of their ids.
    pub(crate) members: Vec<Member>,
    pub(crate) reserves: Reserves,
    /// In the order of the reserves.
    pub(crate) newcomer_archetypes: Vec<Arc<Archetype>>,
    /// Those who go first, in order.
    pub(crate) initiative: Vec<CombatantId>,
    pub(crate) triggers: Vec<Trigger>,
    pub(crate) max_rounds: i32,
}

impl Scenario {
    /// The names of its sides, in order.
    pub fn sides(&self) -> impl Iterator<Item = &str> {
        self.sides.iter().map(String::as_str)
    }

    /// Whether anyone in it may come to look ahead, which is slow.
    pub fn looks_ahead(&self) -> bool {
        let later =
            self.triggers.iter().flat_map(|trigger| &trigger.archetypes).map(|(_, one)| one);
        let first = self.members.iter().map(|member| &member.archetype);
        first.chain(later).chain(&self.newcomer_archetypes).any(|one| one.look_ahead.is_some())
    }

    pub(crate) fn setting(&self) -> Setting<'_> {
        Setting {
            rules: &self.rules,
            map: &self.map,
            markers: &self.markers,
            reserves: &self.reserves,
            read_input: Input::read_key,
        }
    }

    /// Those of its members, and then those that may join them.
    pub(crate) fn creatures(&self) -> impl Iterator<Item = &Arc<Creature>> {
        self.members
            .iter()
            .map(|member| &member.creature)
            .chain(self.reserves.newcomers.iter().map(|one| &one.creature))
    }

    pub(crate) fn member(&self, id: CombatantId) -> &Member {
        &self.members[id.index()]
    }
}
