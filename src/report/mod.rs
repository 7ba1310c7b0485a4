//! Shows a result as text, JSON or CSV. Nothing here computes one.

pub mod catalog;
pub mod curve;
pub mod expectations;
pub mod html;
pub mod lab;
pub mod left_out;
pub mod sheet;
pub mod shell;
pub mod story;
pub mod text;

use crate::combat::CombatantId;
use crate::encounter::{FORMAT, document, joined, word};

/// Which decisions of a fight are shown.
#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// With none, everyone's.
    pub actors: Vec<CombatantId>,
    /// With none, those of every round.
    pub rounds: Vec<i32>,
    /// An action to ask about, in place of showing the whole table.
    pub why_not: Option<String>,
    /// Whether each decision gets a few lines, in place of a table.
    pub is_brief: bool,
}

impl Focus {
    fn is_narrow(&self) -> bool {
        !self.actors.is_empty() || !self.rounds.is_empty()
    }

    /// Whether this combatant's decisions in this round are shown.
    pub fn takes(&self, who: CombatantId, round: i32) -> bool {
        (self.actors.is_empty() || self.actors.contains(&who))
            && (self.rounds.is_empty() || self.rounds.contains(&round))
    }
}
