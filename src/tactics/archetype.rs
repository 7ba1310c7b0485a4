//! A compiled archetype: a tree of scored actions.

use enum_map::EnumMap;
use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, VariantNames};

use crate::combat::{Cue, Reaction};
use crate::rules::{Creature, Serial, Tag};
use crate::tactics::inputs::{CustomInput, Input};
use crate::tactics::verb::Verb;
use crate::utility;
use crate::utility::{Collection, Score};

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
    /// What a readied action may wait for.
    pub cues: EnumSet<Cue>,
    /// What choosing it tells its allies.
    pub signals: Vec<Tag>,
}

impl Task {
    /// Whether `using` and `except` let it use something that `is` each of some names and tags.
    pub fn admits(&self, is: impl Fn(Tag) -> bool) -> bool {
        (self.using.is_empty() || self.using.iter().copied().any(&is))
            && !self.except.iter().copied().any(is)
    }

    /// In every style, and naming each of a creature's weapons so that none is held back.
    pub fn unrestricted(verb: Verb, creature: &Creature) -> Task {
        let weapons =
            creature.weapons.iter().filter(|_| matches!(verb, Verb::Attack | Verb::Charge));
        let using = weapons.flat_map(|weapon| weapon.tags.first().copied()).collect();
        Task { using, styles: EnumSet::all(), ..Task::plain(verb) }
    }

    pub fn plain(verb: Verb) -> Task {
        Task {
            verb,
            using: Vec::new(),
            except: Vec::new(),
            styles: StyleName::Plain.into(),
            cues: EnumSet::all(),
            signals: Vec::new(),
        }
    }
}

pub type Action = utility::Action<Input, Task>;

/// How much work look-ahead puts into one decision.
#[derive(Clone, Copy, Debug)]
pub struct LookAhead {
    /// The most that are shortlisted.
    pub options: usize,
    /// The most that are played, of all the options together.
    pub rollouts: usize,
}

impl LookAhead {
    pub const USUAL: LookAhead = LookAhead { options: 12, rollouts: 400 };

    /// The rollouts for a decision with so many `options`. One with few has less than the whole budget.
    pub fn rollouts_for(self, options: usize) -> usize {
        self.rollouts * options.min(self.shortlist()) / self.shortlist()
    }

    /// How many options are shortlisted, so that each has a few rollouts.
    pub fn shortlist(self) -> usize {
        self.options.min((self.rollouts / 4).max(2)).min(self.rollouts)
    }
}

#[derive(Clone, Debug)]
pub struct Archetype {
    pub serial: Serial,
    pub name: String,
    pub actions: Collection<Input, Task>,
    /// A reaction that is given here is taken when it scores above 0.
    pub reactions: EnumMap<Reaction, Option<Score<Input>>>,
    /// What [`Input::Custom`] counts into.
    pub custom_inputs: Vec<CustomInput>,
    pub look_ahead: Option<LookAhead>,
}

impl Archetype {
    /// The number of its actions, groups and their children alike.
    pub fn size(&self) -> usize {
        self.actions.actions.len()
    }

    /// The same, with nothing that any action `requires`.
    pub fn without_gates(&self) -> Archetype {
        let mut ungated = Archetype { serial: Serial::next(), ..self.clone() };
        ungated.actions.actions.iter_mut().for_each(|action| action.requires = None);
        ungated
    }
}
