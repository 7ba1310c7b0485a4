//! Reads the inputs.

use std::cell::OnceCell;
use std::fmt;
use std::sync::Arc;

use super::input::{Input, Whose};
use super::row::{Source, Word};
use crate::combat::{Combatant, CombatantId, Fight};
use crate::grid::Square;
use crate::tactics::forecast::{AttackOrigin, Choice, DecisionContext, Forecast};
use crate::utility::{ActionContext, finite};

/// Reads an input from the fight, the one deciding, the target, and the square that it would act from.
type Reader = dyn Fn(&Fight<'_>, CombatantId, Option<CombatantId>, Square) -> f64 + Send + Sync;

/// An input that a game has added.
#[derive(Clone)]
pub struct OwnInput {
    pub name: String,
    pub read: Arc<Reader>,
}

impl fmt::Debug for OwnInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// An option, with what it takes to read its inputs.
#[derive(Clone, Copy)]
pub struct OptionContext<'s, 'a> {
    pub choice: &'s Choice,
    pub context: &'s DecisionContext<'s, 'a>,
    /// Filled on first use. Options that differ only in their square may share one.
    pub forecast: &'s OnceCell<Forecast>,
}

/// All that is known when an expression is read. An input that needs more reads as 0.
#[derive(Clone, Copy)]
pub struct InputReader<'s, 'a> {
    pub(in crate::tactics) fight: &'s Fight<'a>,
    pub(in crate::tactics) me: &'s Combatant<'a>,
    pub(in crate::tactics) action_context: Option<&'s ActionContext<'s>>,
    pub(in crate::tactics) own: &'s [OwnInput],
    pub(in crate::tactics) target: Option<CombatantId>,
    /// Whether it is closing in on the target, which then is as far away as the route to it.
    pub(in crate::tactics) is_closing: bool,
    pub(in crate::tactics) option: Option<OptionContext<'s, 'a>>,
}

impl<'s, 'a> InputReader<'s, 'a> {
    /// The fight as one combatant sees it.
    pub fn of(fight: &'s Fight<'a>, who: CombatantId) -> InputReader<'s, 'a> {
        let (me, action_context, own) = (&fight[who], None, &[]);
        InputReader {
            fight,
            me,
            action_context,
            own,
            target: None,
            is_closing: false,
            option: None,
        }
    }

    pub fn considering(self, option: OptionContext<'s, 'a>) -> InputReader<'s, 'a> {
        let Choice { target, thing, ref command, .. } = *option.choice;
        let is_closing = command.is_none() && thing.is_none();
        InputReader { target, is_closing, option: Some(option), ..self }
    }

    /// A score with the momentum of the action that is being scored.
    pub(in crate::tactics) fn carry(&self, score: f64) -> f64 {
        self.action_context.map_or(score, |action_context| action_context.carry(score))
    }

    pub fn read(&self, input: Input) -> f64 {
        let value = match input {
            Input::Listed(row, whose, word) => self.read_listed(&row.source, whose, word),
            Input::HistoryInput(recall) => {
                self.action_context.map_or(0.0, |action| action.read(recall))
            }
            Input::SideStanding(side) => {
                let all = self.fight.combatants().iter();
                all.filter(|one| one.side == side && one.is_in_fight()).count() as f64
            }
            Input::Custom(index) => {
                let from = self.option.map_or(self.me.at, |one| one.choice.destination.at);
                finite((self.own[index as usize].read)(self.fight, self.me.id, self.target, from))
            }
        };
        debug_assert!(input.bounds().contains(value), "{input:?} reads as {value}");
        value
    }

    #[inline(always)]
    fn read_listed(&self, source: &Source, whose: Whose, word: Word) -> f64 {
        let (fight, me, option) = (self.fight, self.me, self.option.as_ref());
        let target = || self.target.map(|target| &fight[target]);
        let subject = || match whose {
            Whose::Own => Some(me),
            Whose::Target => target(),
            Whose::Named(who) => Some(&fight[who]),
        };
        let value = match *source {
            Source::Fight(read) => Some(read(fight, me)),
            Source::Creature(read) => subject().map(|one| read(one.creature, word)),
            Source::Sheet(read) => subject().map(|one| read(one, word)),
            Source::Situation(read) => subject().map(|one| read(fight, one, word)),
            Source::Relation(read) => target().map(|target| read(me, target)),
            Source::Target(read) => target().map(|target| read(self, target)),
            Source::Turn(read) => Some(read(fight.budget())),
            // No input is listed under these.
            Source::History(_) | Source::Archetype => None,
            Source::Used(read) => {
                option.and_then(|one| one.choice.thing).map(|thing| read(me.creature, thing, word))
            }
            Source::Supply(read) => option.map(|one| read(fight, one.choice.thing)),
            Source::Place(read) => option.map(|one| read(one.context, &one.choice.destination)),
            Source::Choice(_, read) => option.map(|one| read(one.context, one.choice, word)),
            Source::Forecast(figure) => {
                option.map(|&OptionContext { choice, context, forecast }| {
                    let origin = AttackOrigin::From(choice.destination.space);
                    let forecast = forecast.get_or_init(|| Forecast::of(context, choice, origin));
                    forecast.read(figure, context, choice)
                })
            }
        };
        value.unwrap_or(0.0)
    }
}
