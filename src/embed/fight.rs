//! A fight that a game steps from its own loop.

use std::fmt;
use std::sync::Arc;

use yoke::{Yoke, Yokeable};

use super::command::{Command, StateId};
use super::log::{Event, EventBuffer, Log};
use super::scenario::Scenario;
use crate::combat::{self, CombatantId};
use crate::dice::FightSeed;
use crate::encounter::{self, Combatant, Logger, Outcome, Play, with_planner};
use crate::tactics::{Intent, Verb};

/// A fight under way. Archetypes play everyone whom the game does not [`control`](Fight::control).
///
/// The same scenario, seed, number and commands always give the same fight. A clone goes on by
/// itself with the same dice to come, and a [`fork`](Fight::fork) with others. It keeps its scenario
/// alive, so it can be stored in a struct or sent to another thread.
///
/// ```
/// use skirmish::{Fight, Loader, Step};
///
/// let scenario = Loader::new().parse(
///     "
///     map: 8x3
///     sides:
///       ogres: [{name: Grak, creature: ogre, at: [0, 0]}]
///       goblins: [{creature: goblin, count: 2, at: [7, 1]}]
///     ",
/// )?;
/// let mut fight = Fight::new(&scenario, 1, 0);
/// fight.control("Grak")?;
///
/// let outcome = loop {
///     match fight.step() {
///         Step::Over(outcome) => break outcome,
///         Step::Waiting => {
///             let commands = fight.commands();
///             match commands.iter().find(|command| command.verb() == "attack") {
///                 Some(attack) => fight.perform(attack)?,
///                 None => fight.delegate()?,
///             }
///         }
///         _ => {}
///     }
/// };
///
/// assert_eq!(outcome.winner(), Some(0));
/// assert!(fight.take_events().iter().any(|event| event.kind() == "damage"));
/// assert_eq!(fight.combatants().filter(|one| one.is_standing()).count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Fight {
    parts: Yoke<Parts<'static>, Arc<encounter::Scenario>>,
    /// By combatant.
    controlled: Vec<bool>,
    state_id: StateId,
}

/// All of a [`Fight`] that borrows from its scenario.
#[derive(Clone, Yokeable)]
struct Parts<'a> {
    play: Play<'a>,
    logger: Logger<'a, EventBuffer>,
}

/// How a [`Fight`] stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It is ready for another.
    Going,
    /// It goes no further until the game has decided for [`Fight::waiting`].
    Waiting,
    /// It has ended.
    Over(Outcome),
}

/// Why a [`Fight`] did not do as it was asked. The fight is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FightError {
    /// Nobody in the fight has this name.
    #[error("nobody in the fight is called `{0}`")]
    UnknownCombatant(String),
    /// The fight is over, or it is not the turn of anyone whom the game controls.
    #[error("the fight is not waiting for a command")]
    NotWaiting,
    /// The command was listed by another fight, or before this one last changed.
    #[error("that command was listed for another moment; list the commands again")]
    StaleCommand,
}

impl Fight {
    /// Sets the scene and rolls initiative. Left to the archetypes, it is the fight that
    /// [`Scenario::play`] gives for this `seed` and `number`.
    pub fn new(scenario: &Scenario, seed: u64, number: u64) -> Fight {
        let fight_seed = FightSeed { seed, fight: number };
        let parts =
            Yoke::<Parts<'static>, _>::attach_to_cart(Arc::clone(&scenario.shared), |scenario| {
                let buffer = EventBuffer { log: Log::Events, events: Vec::new() };
                let mut logger = Logger::new(scenario, fight_seed, buffer);
                Parts { play: Play::new(scenario, fight_seed, &mut logger), logger }
            });
        Fight { parts, controlled: Vec::new(), state_id: StateId::default() }
    }

    /// A copy that goes on with the dice of this `seed`, and with no scripted rolls. Forks that have
    /// one seed have the same dice, and tell nothing of those that this fight will roll.
    ///
    /// It takes the [`commands`](Fight::commands) that this fight has listed, so each can be tried out.
    #[must_use]
    pub fn fork(&self, seed: u64) -> Fight {
        // No batch has a fight of this number.
        let (mut fork, fight_seed) = (self.clone(), FightSeed { seed, fight: u64::MAX });
        fork.parts.with_mut(move |parts| parts.play.reseed(fight_seed));
        fork
    }

    /// The scenario that it is a fight of.
    pub fn scenario(&self) -> Scenario {
        Scenario { shared: Arc::clone(self.parts.backing_cart()) }
    }

    /// Has the fight wait whenever this combatant has something to decide on its turn. It still
    /// follows any `orders` first, and its archetype still chooses its reactions.
    pub fn control(&mut self, name: &str) -> Result<(), FightError> {
        self.set_control(name, true)
    }

    /// Gives a combatant back to its archetype.
    pub fn release(&mut self, name: &str) -> Result<(), FightError> {
        self.set_control(name, false)
    }

    /// Sets which events are kept from now on. It is [`Log::Events`] until then.
    pub fn set_log(&mut self, log: Log) {
        self.parts.with_mut(move |parts| parts.logger.writer.log = log);
    }

    /// Starts the next turn, or plays one decision of an archetype's. A fight that is waiting or
    /// over stays as it is.
    pub fn step(&mut self) -> Step {
        if self.state() == Step::Going {
            self.advance();
        }
        self.state()
    }

    /// The controlled combatant that has to decide now, if there is one.
    pub fn waiting(&self) -> Option<Combatant<'_>> {
        self.awaited().map(|id| Combatant::new(&self.play().fight, id))
    }

    /// What the waiting combatant may do next: each move, each charge, and each action where it
    /// stands. The list is empty only when nobody is waiting.
    ///
    /// Within one version, the same state gives the same order, so an index can be saved for a replay.
    pub fn commands(&self) -> Vec<Command> {
        let fight = &self.play().fight;
        let Some(id) = self.awaited() else { return Vec::new() };
        let mut options = with_planner(|planner| planner.options(fight));
        // One who must flee may end its turn only when it cannot.
        let ends = |verb: &Verb| matches!(verb, Verb::EndTurn | Verb::Flee | Verb::StandUp);
        if !options.iter().any(|(verb, ..)| ends(verb)) {
            let intent = Intent { using: None, target: None, from: fight[id].at, height: None };
            options.push((Verb::EndTurn, intent, vec![combat::Command::EndTurn]));
        }
        options.into_iter().map(|option| Command::new(fight, &self.state_id, option)).collect()
    }

    /// Carries out one of the [`commands`](Fight::commands). An attack of opportunity may cut it
    /// short. If any of the turn is left, the fight goes on waiting.
    pub fn perform(&mut self, command: &Command) -> Result<(), FightError> {
        self.awaited().ok_or(FightError::NotWaiting)?;
        if command.state_id != self.state_id {
            return Err(FightError::StaleCommand);
        }
        self.state_id = StateId::default();
        let plan = command.plan.clone();
        self.parts.with_mut(move |Parts { play, logger }| play.carry_out(&plan, logger));
        Ok(())
    }

    /// Lets the waiting combatant's archetype make this one decision.
    pub fn delegate(&mut self) -> Result<(), FightError> {
        self.awaited().ok_or(FightError::NotWaiting)?;
        self.advance();
        Ok(())
    }

    /// The `decision` event that [`delegate`](Fight::delegate) would give now, with all its scores. The fight is unchanged.
    pub fn explain(&self) -> Result<Event, FightError> {
        let mut copy = self.clone();
        copy.set_log(Log::Explained);
        copy.delegate()?;
        let decision = copy.take_events().into_iter().rfind(|event| event.kind() == "decision");
        Ok(decision.expect("an archetype has decided"))
    }

    /// The events since the last call, in order. The first of a fight is `start`, and the last `end`.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.parts.with_mut_return(|parts| std::mem::take(&mut parts.logger.writer.events))
    }

    /// Everyone in the fight, in the scenario's order.
    pub fn combatants(&self) -> impl Iterator<Item = Combatant<'_>> {
        Combatant::all(&self.play().fight)
    }

    /// The combatant with exactly this name, if there is one.
    pub fn combatant(&self, name: &str) -> Option<Combatant<'_>> {
        self.combatants().find(|one| one.name() == name)
    }

    /// How it ended, if it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.play().outcome
    }

    /// The round, from 1. It is 0 before the first step and in a surprise round.
    pub fn round(&self) -> u32 {
        self.play().fight.round().unsigned_abs()
    }

    fn play(&self) -> &Play<'_> {
        &self.parts.get().play
    }

    fn set_control(&mut self, name: &str, controlled: bool) -> Result<(), FightError> {
        let index = self.combatants().position(|one| one.name() == name);
        let index = index.ok_or_else(|| FightError::UnknownCombatant(name.to_owned()))?;
        self.controlled.resize(self.controlled.len().max(index + 1), false);
        self.controlled[index] = controlled;
        Ok(())
    }

    fn awaited(&self) -> Option<CombatantId> {
        let fight = &self.play().fight;
        let is_controlled = |id: &CombatantId| {
            self.controlled.get(id.index()) == Some(&true)
                && fight[*id].side == fight[*id].home_side
        };
        self.play().decider().filter(is_controlled)
    }

    fn state(&self) -> Step {
        match self.play().outcome {
            Some(outcome) => Step::Over(outcome),
            None if self.awaited().is_some() => Step::Waiting,
            None => Step::Going,
        }
    }

    fn advance(&mut self) {
        self.state_id = StateId::default();
        self.parts
            .with_mut(|Parts { play, logger }| with_planner(|planner| play.step(planner, logger)));
    }
}

impl fmt::Debug for Fight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fight")
            .field("round", &self.round())
            .field("state", &self.state())
            .finish_non_exhaustive()
    }
}
