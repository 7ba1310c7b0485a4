//! An input as an expression holds it, and how a name becomes one.

use super::row::{InputRow, Source, Word};
use super::table::INPUTS;
use crate::combat::{Combatant, CombatantId, SideId};
use crate::rules::{InputKey, Ruleset, Tag};
use crate::tactics::verb::Verb;
use crate::utility;
use crate::utility::{Bounds, CollectionInput};

/// What must be known before an input can be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    #[default]
    Fight,
    Actor,
    Action,
    Target,
    Option,
}

/// Something that an expression can read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Listed(&'static InputRow, Whose, Word),
    Collection(CollectionInput),
    /// Only a scenario reads these three: how many of a side or with a tag are not beaten, and whether any side has a signal.
    SideStanding(SideId),
    TaggedStanding(Tag),
    Signalled(Tag),
    /// One that a game has added, by its place among those, with the verb of the action that reads it.
    Custom(u32, Option<Verb>),
}

/// Whom an input whose row starts with `self.` is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Target,
    /// A combatant that a trigger names.
    Named(CombatantId),
}

impl utility::Input for Input {
    type Scope = Scope;

    fn scope(self) -> Scope {
        let (source, whose) = match self {
            Input::Listed(row, whose, _) => (row.source, whose),
            Input::Collection(_) => return Scope::Action,
            Input::SideStanding(_) | Input::TaggedStanding(_) | Input::Signalled(_) => {
                return Scope::Fight;
            }
            Input::Custom(..) => return Scope::Option,
        };
        match source {
            Source::Fight(_) => Scope::Fight,
            Source::Creature(_)
            | Source::State(_)
            | Source::Situation(_)
            | Source::Appraisal(_) => match whose {
                Whose::Named(_) => Scope::Fight,
                Whose::Own => Scope::Actor,
                Whose::Target => Scope::Target,
            },
            Source::Turn(_) | Source::History(_) | Source::Archetype => Scope::Action,
            Source::Relation(_) | Source::Target(_) => Scope::Target,
            Source::Used(_) | Source::Supply(_) | Source::Place(_) => Scope::Option,
            Source::Forecast(_) | Source::Choice(..) => Scope::Option,
        }
    }

    fn is_amount(self) -> bool {
        let has_own_scale = matches!(
            self,
            Input::Custom(..)
                | Input::Collection(CollectionInput::Score(_) | CollectionInput::BestChild)
        );
        !has_own_scale && self.bounds().most >= 2.0
    }
}

impl From<CollectionInput> for Input {
    fn from(input: CollectionInput) -> Input {
        Input::Collection(input)
    }
}

impl Input {
    pub const ROUND: Input = Input::Listed(&INPUTS[0], Whose::Own, Word(0));

    /// The values that it can have.
    pub fn bounds(self) -> Bounds {
        match self {
            Input::Listed(row, ..) => row.kind.bounds(),
            Input::Collection(input) => input.bounds(),
            Input::SideStanding(_) | Input::TaggedStanding(_) => Bounds::NOT_NEGATIVE,
            Input::Signalled(_) => Bounds::FRACTION,
            Input::Custom(..) => Bounds::ANY,
        }
    }

    /// How a power that `requires` it keeps it. `None` if it needs more than two combatants to be read.
    pub fn key(self) -> Option<InputKey> {
        let Input::Listed(row, whose, Word(word)) = self else { return None };
        let is_of_sheets =
            matches!(row.source, Source::Creature(_) | Source::State(_) | Source::Relation(_));
        let place = INPUTS.iter().position(|other| other == row).filter(|_| is_of_sheets)?;
        Some(InputKey { row: place as u16, is_of_target: whose == Whose::Target, word })
    }

    /// Reads one by its [key](Input::key). What is about an `other` is 0 if there is none.
    pub fn read_key(
        InputKey { row, is_of_target, word }: InputKey,
        me: &Combatant<'_>,
        other: Option<&Combatant<'_>>,
    ) -> f64 {
        match (INPUTS[usize::from(row)].source, if is_of_target { other } else { Some(me) }, other)
        {
            (Source::Creature(read), Some(one), _) => read(one.creature, Word(word)),
            (Source::State(read), Some(one), _) => read(one, Word(word)),
            (Source::Relation(read), _, Some(other)) => read(me, other),
            _ => 0.0,
        }
    }

    pub fn row(self) -> Option<&'static InputRow> {
        if let Input::Listed(row, ..) = self { Some(row) } else { None }
    }

    #[inline]
    pub(in crate::tactics) fn source(self) -> Option<&'static Source> {
        Some(&self.row()?.source)
    }

    pub fn named(name: &str, rules: &Ruleset) -> Option<Input> {
        let find = INPUTS.iter().find_map(|row| row.input(name, Whose::Own, rules));
        find.or_else(|| Input::about(Whose::Target, name.strip_prefix("target.")?, rules))
    }

    /// An input of one combatant, from what follows `self.` in its name.
    pub fn about(whose: Whose, fact: &str, rules: &Ruleset) -> Option<Input> {
        let name = format!("self.{fact}");
        INPUTS.iter().find_map(|row| row.input(&name, whose, rules))
    }

    /// Every valid name, for suggesting one.
    pub fn names(rules: &Ruleset) -> Vec<String> {
        INPUTS.iter().flat_map(|row| row.spellings(rules)).collect()
    }
}

impl PartialEq for InputRow {
    fn eq(&self, other: &InputRow) -> bool {
        self.name == other.name
    }
}

impl InputRow {
    /// What comes before the placeholder in its name, and that placeholder, which may be empty.
    fn parts(&self) -> (&'static str, &'static str) {
        self.name.split_at(
            self.name.bytes().position(|byte| byte.is_ascii_uppercase()).unwrap_or(self.name.len()),
        )
    }

    /// Every name that this row stands for.
    fn spellings(&self, rules: &Ruleset) -> Vec<String> {
        let (stem, placeholder) = self.parts();
        let endings: Vec<&str> = match placeholder {
            _ if matches!(self.source, Source::Archetype) => Vec::new(),
            "" => vec![""],
            "CONDITION" => rules.conditions.iter().map(|one| one.name.as_str()).collect(),
            _ => rules.vocabulary.words().collect(),
        };
        let of_target = stem.strip_prefix("self.").map(|rest| format!("target.{rest}"));
        let stems = std::iter::once(stem.to_owned()).chain(of_target);
        stems.flat_map(|stem| endings.iter().map(move |ending| format!("{stem}{ending}"))).collect()
    }

    fn input(&'static self, name: &str, whose: Whose, rules: &Ruleset) -> Option<Input> {
        // Most rows are told from a name by its end.
        let has_placeholder = self.name.ends_with(|last: char| last.is_ascii_uppercase());
        let (stem, placeholder) = if has_placeholder { self.parts() } else { (self.name, "") };
        let index = match (placeholder, name.strip_prefix(stem)?) {
            ("", ending) => ending.is_empty().then_some(0)?,
            ("CONDITION", ending) => rules.condition_named(ending)?.index(),
            (_, ending) => rules.vocabulary.get(ending)?.index(),
        };
        match self.source {
            Source::Archetype => None,
            Source::History(input) => Some(Input::Collection(input)),
            _ => Some(Input::Listed(self, whose, Word(index as u32))),
        }
    }
}
