//! Each combatant's archetype, and what it remembers of its own choices.

use super::{Archetype, Situation};
use crate::combat::{CombatantId, Fight, Reaction, Reactions};
use crate::dice::Roller;

/// When an action has been chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct History {
    pub uses: u32,
    pub last_round: Option<i32>,
    /// How many rounds in a row, up to the last.
    pub streak: i32,
}

impl History {
    pub fn note(&mut self, round: i32) {
        self.uses += 1;
        match self.last_round.replace(round) {
            Some(last) if last == round => {}
            Some(last) if last == round - 1 => self.streak += 1,
            _ => self.streak = 1,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Mind<'a> {
    pub archetype: &'a Archetype,
    pub decisions: u64,
    /// Used only for picks, which have a stream of their own.
    pub roller: Roller<'a>,
    /// Where its actions' histories start.
    first: usize,
}

/// The minds of one fight, in the order of its combatants.
#[derive(Clone, Debug)]
pub struct Minds<'a> {
    minds: Vec<Mind<'a>>,
    histories: Vec<History>,
}

impl<'a> Minds<'a> {
    pub fn new(archetypes: impl Iterator<Item = (&'a Archetype, Roller<'a>)>) -> Minds<'a> {
        let mut total = 0;
        let mind = |(archetype, roller): (&'a Archetype, Roller<'a>)| {
            total += archetype.size;
            Mind { archetype, decisions: 0, roller, first: total - archetype.size }
        };
        let minds = archetypes.map(mind).collect();
        Minds { minds, histories: vec![History::default(); total] }
    }

    pub(super) fn get_mut(&mut self, who: CombatantId) -> (&mut Mind<'a>, &mut [History]) {
        let mind = &mut self.minds[who.index()];
        let histories = &mut self.histories[mind.first..][..mind.archetype.size];
        (mind, histories)
    }
}

impl Reactions for Minds<'_> {
    fn reacts(
        &mut self,
        fight: &Fight<'_>,
        who: CombatantId,
        reaction: Reaction,
        other: CombatantId,
    ) -> bool {
        let situation = Situation { target: Some(other), ..Situation::of(fight, who) };
        match &self.minds[who.index()].archetype.reactions[reaction] {
            Some(score) => score.value(&|input| situation.read(input)) > 0.0,
            None => reaction.is_usual(),
        }
    }
}
