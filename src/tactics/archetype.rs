//! A compiled archetype: a tree of scored actions.

use enum_map::EnumMap;
use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Input;
use crate::combat::Reaction;
use crate::rules::Tag;
use crate::utility::{Expression, Picker, Score};

/// A kind of thing to do, which expands into options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Verb {
    Attack,
    Charge,
    Trip,
    Grapple,
    Disarm,
    BullRush,
    CoupDeGrace,
    Cast,
    UseItem,
    UseSpecial,
    Approach,
    Run,
    Move,
    Withdraw,
    Flee,
    TotalDefense,
    AidAnother,
    StandUp,
    Escape,
    PickUp,
    Stabilize,
    EndTurn,
}

impl Verb {
    pub fn has_target(self) -> bool {
        use Verb::{EndTurn, Escape, Flee, Move, PickUp, StandUp, TotalDefense, Withdraw};
        !matches!(self, Move | Withdraw | Flee | TotalDefense | StandUp | Escape | PickUp | EndTurn)
    }
}

/// A style that an attack may be offered in.
#[derive(Debug, EnumSetType, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum StyleName {
    Plain,
    PowerAttack,
    Defensive,
    CombatExpertise,
}

/// A verb, narrowed to some of the things that it could use.
#[derive(Clone, Debug)]
pub struct Task {
    pub verb: Verb,
    /// Names and tags. With none, anything goes.
    pub using: Vec<Tag>,
    pub except: Vec<Tag>,
    pub styles: EnumSet<StyleName>,
}

impl Task {
    pub fn plain(verb: Verb) -> Task {
        Task { verb, using: Vec::new(), except: Vec::new(), styles: StyleName::Plain.into() }
    }
}

#[derive(Clone, Debug)]
pub enum Body {
    Task(Task),
    Group(Vec<Action>),
}

#[derive(Clone, Debug)]
pub struct Action {
    pub name: String,
    /// Its number among all the actions of its archetype, groups and their children alike.
    pub id: usize,
    pub requires: Option<Expression<Input>>,
    pub score: Score<Input>,
    /// Chooses among its candidates or children.
    pub pick: Picker,
    pub body: Body,
}

impl Action {
    /// A verb by itself, which scores 0.
    pub fn bare(verb: Verb, id: usize) -> Action {
        let (score, body) = (Score { base: 0.0, terms: Vec::new() }, Body::Task(Task::plain(verb)));
        Action {
            name: <&str>::from(verb).to_owned(),
            id,
            requires: None,
            score,
            pick: Picker::Best,
            body,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Archetype {
    pub name: String,
    pub pick: Picker,
    pub actions: Vec<Action>,
    /// One more than the greatest id.
    pub size: usize,
    /// A reaction that is given here is taken when it scores above 0.
    pub reactions: EnumMap<Reaction, Option<Score<Input>>>,
}
