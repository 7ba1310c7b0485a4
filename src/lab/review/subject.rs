//! Those who are reviewed in one scenario, and the archetypes that they are held against.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::combat::{Combatant, CombatantId};
use crate::dice::FightSeed;
use crate::encounter::{Play, is_stopped, with_planner};
use crate::lab::schedule::MOST_FIGHTS;
use crate::lab::statistics::{ALPHA, is_lopsided};
use crate::lab::workers::Workers;
use crate::load::{Library, Lineup, LoadError};
use crate::tactics::{AiStates, Archetype};

/// How many fights tell whether the stock archetype does better.
const TRIAL_FIGHTS: usize = 300;

pub struct Subject {
    pub lineup: Lineup,
    pupils: Vec<Pupil>,
}

struct Pupil {
    id: CombatantId,
    /// Its own archetype, with nothing that any action `requires`.
    ungated: Arc<Archetype>,
    /// The ruleset's default archetype, unless that is its own.
    stock: Option<Arc<Archetype>>,
}

impl Subject {
    pub fn new(library: &Library, lineup: Lineup) -> Result<Subject, LoadError> {
        let members = (0..).map(CombatantId).zip(&lineup.scenario.members);
        let mut pupils = Vec::new();
        for (id, member) in members.filter(|(id, _)| lineup.is_cast[id.index()]) {
            let (own, stock) = (&member.archetype, library.stock_archetype(&member.creature)?);
            // One that looks ahead is too slow to be tried against it.
            let stock =
                Some(stock).filter(|stock| stock.name != own.name && own.look_ahead.is_none());
            pupils.push(Pupil { id, ungated: Arc::new(own.without_gates()), stock });
        }
        Ok(Subject { lineup, pupils })
    }

    /// The archetypes whose choices show what that of `who` never offers.
    pub(super) fn advisers(&self, who: CombatantId) -> impl Iterator<Item = &Arc<Archetype>> {
        let own = self.pupils.iter().filter(move |pupil| pupil.id == who);
        own.flat_map(|pupil| [&pupil.ungated].into_iter().chain(&pupil.stock))
    }

    /// Has all who are reviewed play the stock archetype from now on.
    pub(super) fn give_stock<'s>(&'s self, ai_states: &mut AiStates<'s>) {
        for Pupil { id, stock, .. } in &self.pupils {
            stock.iter().for_each(|stock| ai_states.change(*id, stock));
        }
    }

    /// Whether the side clearly does better with the stock archetype, in fights that no report plays.
    pub(super) fn is_worse_than_stock(&self, seed: u64, workers: &Workers) -> bool {
        if self.pupils.iter().all(|pupil| pupil.stock.is_none())
            || self.lineup.scenario.looks_ahead()
        {
            return false;
        }
        let fights = Vec::from_iter(
            (MOST_FIGHTS..).take(TRIAL_FIGHTS).map(|fight| FightSeed { seed, fight }),
        );
        let results =
            workers.map(&fights, |&fight| self.result(fight, true).cmp(&self.result(fight, false)));
        let count = |wanted| results.iter().filter(|&&result| result == wanted).count() as u64;
        let (better, worse) = (count(Ordering::Greater), count(Ordering::Less));
        better > worse && is_lopsided(better, worse, ALPHA)
    }

    /// Whether the side wins a fight, and its lead in hit points.
    fn result(&self, fight_seed: FightSeed, as_stock: bool) -> (bool, i32) {
        let (mut play, side) =
            (Play::new(&self.lineup.scenario, fight_seed, &mut ()), self.lineup.side);
        if as_stock {
            self.give_stock(&mut play.ai_states);
        }
        while play.outcome.is_none() && !is_stopped() {
            with_planner(|planner| play.step(planner, &mut ()));
        }
        let lead = |one: &Combatant<'_>| {
            if one.home_side.index() == side { one.hp.max(0) } else { -one.hp.max(0) }
        };
        (
            play.outcome.is_some_and(|outcome| outcome.winner() == Some(side)),
            play.fight.combatants().iter().map(lead).sum(),
        )
    }
}
