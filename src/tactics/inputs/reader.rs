//! Reads the inputs.

use crate::tactics::verb::Verb;
use std::cell::OnceCell;
use std::fmt;
use std::sync::Arc;

use super::input::{Input, Whose};
use super::row::{Source, Word};
use crate::combat::{Combatant, CombatantId, Fight};
use crate::grid::Square;
use crate::tactics::forecast::{AttackOrigin, Choice, DecisionContext, Figure, Forecast};
use crate::utility::{ActionContext, finite};

/// What an input that a game has added is asked about.
#[derive(Clone, Copy, Debug)]
pub struct CustomQuery {
    pub actor: CombatantId,
    pub verb: Option<Verb>,
    pub target: Option<CombatantId>,
    /// The square that it would act from.
    pub from: Square,
}

type Reader = dyn Fn(&Fight<'_>, CustomQuery) -> f64 + Send + Sync;

/// An input that a game has added.
#[derive(Clone)]
pub struct CustomInput {
    pub name: String,
    pub read: Arc<Reader>,
}

impl fmt::Debug for CustomInput {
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
    pub(in crate::tactics) own: &'s [CustomInput],
    /// The decision that `me` is making, if it is making one.
    pub(in crate::tactics) context: Option<&'s DecisionContext<'s, 'a>>,
    pub(in crate::tactics) target: Option<&'s Combatant<'a>>,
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
            context: None,
            target: None,
            is_closing: false,
            option: None,
        }
    }

    pub fn considering(self, option: OptionContext<'s, 'a>) -> InputReader<'s, 'a> {
        let Choice { target, means, ref command, .. } = *option.choice;
        let is_closing = command.is_none() && means.is_none();
        let target = target.map(|target| &self.fight[target]);
        InputReader { target, is_closing, option: Some(option), ..self }
    }

    /// A score with the momentum of the action that is being scored.
    pub(in crate::tactics) fn with_momentum(&self, score: f64) -> f64 {
        self.action_context.map_or(score, |action_context| action_context.with_momentum(score))
    }

    #[inline(never)]
    pub fn read(&self, input: Input) -> f64 {
        let value = match input {
            Input::Listed(row, whose, word) => self.read_listed(&row.source, whose, word),
            _ => self.read_unlisted(input),
        };
        debug_assert!(input.bounds().contains(value), "{input:?} reads as {value}");
        value
    }

    fn read_unlisted(&self, input: Input) -> f64 {
        match input {
            Input::Listed(..) => self.read(input),
            Input::Collection(input) => {
                self.action_context.map_or(0.0, |action| action.read(input))
            }
            Input::SideStanding(side) => {
                let all = self.fight.combatants().iter();
                all.filter(|one| one.side == side && one.is_in_fight()).count() as f64
            }
            Input::TaggedStanding(tag) => {
                let all = self.fight.combatants().iter();
                all.filter(|one| one.is_tagged(tag) && one.is_in_fight()).count() as f64
            }
            Input::Signalled(name) => self.fight.is_signalled(name).into(),
            Input::Custom(index, verb) => {
                let from = self.option.map_or(self.me.at, |one| one.choice.destination.at);
                let target = self.target.map(|target| target.id);
                let query = CustomQuery { actor: self.me.id, verb, target, from };
                finite((self.own[index as usize].read)(self.fight, query))
            }
        }
    }

    #[inline(always)]
    fn read_listed(&self, source: &Source, whose: Whose, word: Word) -> f64 {
        let (fight, me) = (self.fight, self.me);
        let subject = match whose {
            Whose::Own => Some(me),
            Whose::Target => self.target,
            Whose::Named(who) => Some(&fight[who]),
        };
        match (*source, subject, self.target, &self.option) {
            (Source::Fight(read), ..) => read(fight, me, word),
            (Source::Turn(read), ..) => read(fight.budget()),
            (Source::Creature(read), Some(one), ..) => read(one.creature, word),
            (Source::State(read), Some(one), ..) => read(one, word),
            (Source::Situation(read), Some(one), ..) => read(fight, one, word),
            (Source::Appraisal(read), Some(one), ..) => read(self, one),
            (Source::Relation(read), _, Some(target), _) => read(me, target),
            (Source::Target(read), _, Some(target), _) => read(self, target),
            (Source::Used(read), .., Some(one)) => {
                one.choice.means.map_or(0.0, |means| read(me.creature, means, word))
            }
            (Source::Supply(read), .., Some(one)) => read(fight, one.choice.means),
            (Source::Place(read), .., Some(one)) => {
                read(one.context, &one.choice.destination, word)
            }
            (Source::Choice(_, read), .., Some(one)) => read(one.context, one.choice, word),
            (Source::Forecast(figure), .., Some(one)) => one.figure(figure),
            // What these are about is not known.
            (
                Source::Creature(_)
                | Source::State(_)
                | Source::Situation(_)
                | Source::Appraisal(_),
                None,
                ..,
            )
            | (Source::Relation(_) | Source::Target(_), _, None, _)
            | (Source::Used(_) | Source::Supply(_) | Source::Place(_), .., None)
            | (Source::Choice(..) | Source::Forecast(_), .., None) => 0.0,
            // No input is listed under these.
            (Source::History(_) | Source::Archetype, ..) => 0.0,
        }
    }
}

impl OptionContext<'_, '_> {
    #[inline(never)]
    fn figure(&self, figure: Figure) -> f64 {
        let OptionContext { choice, context, forecast } = *self;
        let origin = AttackOrigin::From(choice.destination.space);
        forecast.get_or_init(|| Forecast::of(context, choice, origin)).read(figure, context, choice)
    }
}
