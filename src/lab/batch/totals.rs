//! What a batch counts. It grows with the map and the roster, and never with the number of fights.

use serde::{Deserialize, Serialize};

use super::costs::Costs;
use crate::lab::choices::Choices;
use crate::lab::statistics::Sums;
use crate::lab::workers::add_each;

/// Values for the few keys that have come up, in the order of the keys.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sparse<K, V>(Vec<(K, V)>);

impl<K, V> Default for Sparse<K, V> {
    fn default() -> Self {
        Sparse(Vec::new())
    }
}

impl<K: Ord + Copy, V: Copy> Sparse<K, V> {
    /// The value for `key`, which is `fresh` if there was none.
    pub(super) fn entry(&mut self, key: K, fresh: V) -> &mut V {
        let index = self.0.binary_search_by_key(&key, |(key, _)| *key).unwrap_or_else(|index| {
            self.0.insert(index, (key, fresh));
            index
        });
        &mut self.0[index].1
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, V)> + Clone {
        self.0.iter().copied()
    }
}

/// How a fight ended, in few enough ways that all can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ending {
    /// The number of the side that won, or past those, of the kind of draw.
    pub result: u16,
    pub rounds: u16,
    /// How many were down at the end.
    pub down: u16,
}

/// How many fights ended in one way, and the first that did.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EndingCount {
    pub count: u64,
    pub first: u64,
}

impl EndingCount {
    pub(super) const NEVER: EndingCount = EndingCount { count: 0, first: u64::MAX };

    pub(super) fn merge(&mut self, other: EndingCount) {
        *self = EndingCount { count: self.count + other.count, first: self.first.min(other.first) };
    }
}

/// One fight among the best or the worst. The least is the most extreme, and then the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Extreme {
    pub rank: [i64; 3],
    pub fight: u64,
    pub ending: Ending,
}

/// A square, for the members of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SideSquare {
    pub y: u16,
    pub x: u16,
    pub side: u16,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SquareLosses {
    pub downs: u64,
    pub deaths: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SideTotals {
    pub name: String,
    pub max_hp: i64,
    /// These two count fights.
    pub any_death: u64,
    pub wipe_outs: u64,
    /// The fights that it lost by running away.
    #[serde(default)]
    pub routs: u64,
    pub deaths: Sums,
    pub hp_left: Sums,
    #[serde(default)]
    pub costs: Option<Costs>,
}

impl SideTotals {
    pub(super) fn merge(&mut self, other: &SideTotals) {
        self.any_death += other.any_death;
        self.wipe_outs += other.wipe_outs;
        self.routs += other.routs;
        self.deaths.merge(other.deaths);
        self.hp_left.merge(other.hp_left);
        if let Some((ours, theirs)) = self.costs.as_mut().zip(other.costs.as_ref()) {
            ours.merge(theirs);
        }
    }
}

/// What kind of thing a power is to whoever uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Supply {
    Spell,
    Item,
    Special,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct MemberCounts {
    /// These two count the fights in which it went down at any time, and in which it died.
    pub downs: u64,
    pub deaths: u64,
    pub damage_dealt: u64,
    pub damage_taken: u64,
    /// The attacks of opportunity that were made on it.
    pub openings_given: u64,
    /// The turns in which its archetype had a choice, and those that it only ended.
    pub turns: u64,
    pub idle_turns: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MemberTotals {
    pub name: String,
    pub side: usize,
    pub archetype: String,
    /// Where it starts, and how many squares across it is.
    pub at: [i32; 2],
    pub span: i32,
    /// The abilities that it has by the book and lacks here.
    pub unmodelled: Vec<String>,
    pub deeds: MemberCounts,
    pub choices: Choices,
    /// Its powers, and how often it used each.
    pub powers: Vec<(Supply, String)>,
    pub uses: Vec<u64>,
}

impl MemberTotals {
    pub(super) fn merge(&mut self, other: &MemberTotals) {
        let (ours, theirs) = (&mut self.deeds, other.deeds);
        ours.downs += theirs.downs;
        ours.deaths += theirs.deaths;
        ours.damage_dealt += theirs.damage_dealt;
        ours.damage_taken += theirs.damage_taken;
        ours.openings_given += theirs.openings_given;
        ours.turns += theirs.turns;
        ours.idle_turns += theirs.idle_turns;
        self.choices.merge(&other.choices);
        add_each(&mut self.uses, &other.uses);
    }
}

/// The fights in which something happened: how many, and the first few.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchingFights {
    pub count: u64,
    pub fights: Vec<u64>,
    pub limit: usize,
}

impl MatchingFights {
    pub(super) fn merge(&mut self, other: &MatchingFights) {
        self.count += other.count;
        self.fights.extend(&other.fights);
        self.fights.sort_unstable();
        self.fights.truncate(self.limit);
    }
}
