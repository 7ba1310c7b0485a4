//! A compiled archetype: a tree of scored actions.

use crate::rules::{BasicAction, Constants, Creature, Form, Maneuver, Serial, Tag};
use enum_map::EnumMap;
use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::combat::{Cue, Reaction};
use crate::tactics::inputs::{CustomInput, Input};
use crate::utility;
use crate::utility::{Collection, Score};

/// A kind of thing to do, which expands into options.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Verb {
    Attack,
    Charge,
    Trip,
    Grapple,
    Disarm,
    Sunder,
    Overrun,
    Feint,
    BullRush,
    CoupDeGrace,
    Cast,
    UseItem,
    UseSpecial,
    Ready,
    Delay,
    Approach,
    Follow,
    Run,
    Move,
    Fly,
    Withdraw,
    Flee,
    TotalDefense,
    AidAnother,
    StandUp,
    Escape,
    PickUp,
    Stabilize,
    Concentrate,
    EndTurn,
}

impl Verb {
    /// The verb that uses powers of this form.
    pub fn for_form(form: Form) -> Verb {
        match form {
            Form::Spell => Verb::Cast,
            Form::Potion | Form::Scroll | Form::Wand => Verb::UseItem,
            Form::SpellLike | Form::Innate => Verb::UseSpecial,
        }
    }

    /// Its row: whether its options have a target, whether one who must flee may do it, and whether it can
    /// start a plan that has a next step.
    fn facts(self) -> [bool; 3] {
        use Verb::*;
        match self {
            Attack | Charge | Trip | Grapple | Disarm | Sunder | Overrun | Feint | BullRush
            | CoupDeGrace => [true, false, true],
            Cast | UseItem | UseSpecial | Approach | Follow | Run | AidAnother | Stabilize => {
                [true, false, true]
            }
            Ready | Delay => [true, false, false],
            Move | Withdraw | Flee | Escape => [false, true, true],
            StandUp | EndTurn => [false, true, false],
            Fly | PickUp | Concentrate => [false, false, true],
            TotalDefense => [false, false, false],
        }
    }

    /// Whether a ruleset has it at all.
    pub fn is_in(self, rules: &Constants) -> bool {
        use Verb::*;
        let basic = |action| rules.basic_actions.contains(action);
        let maneuver = |maneuver| rules.maneuvers.contains(&maneuver);
        match self {
            Charge => basic(BasicAction::Charge),
            Run => basic(BasicAction::Run),
            Withdraw => basic(BasicAction::Withdraw),
            BullRush => basic(BasicAction::BullRush),
            CoupDeGrace => basic(BasicAction::CoupDeGrace),
            TotalDefense => basic(BasicAction::TotalDefense),
            AidAnother => basic(BasicAction::AidAnother),
            Stabilize => basic(BasicAction::Stabilize),
            Ready => basic(BasicAction::Ready),
            Delay => basic(BasicAction::Delay),
            Trip => maneuver(Maneuver::Trip),
            Disarm => maneuver(Maneuver::Disarm),
            Sunder => maneuver(Maneuver::Sunder),
            Overrun => maneuver(Maneuver::Overrun),
            Feint => maneuver(Maneuver::Feint),
            // A power can start a hold under any rules.
            Grapple | Escape => true,
            Attack | Cast | UseItem | UseSpecial | Concentrate | EndTurn => true,
            Approach | Follow | Move | Fly | Flee | StandUp | PickUp => true,
        }
    }

    /// Whether its options are only squares, of which it takes the best.
    pub fn picks_a_square(self) -> bool {
        matches!(self, Verb::Move | Verb::Withdraw | Verb::Fly)
    }

    pub fn has_target(self) -> bool {
        self.facts()[0]
    }

    pub fn suits_fleeing(self) -> bool {
        self.facts()[1]
    }

    pub fn can_last(self) -> bool {
        self.facts()[2]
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

#[derive(Debug)]
pub struct Archetype {
    pub serial: Serial,
    pub name: String,
    pub actions: Collection<Input, Task>,
    /// A reaction that is given here is taken when it scores above 0.
    pub reactions: EnumMap<Reaction, Option<Score<Input>>>,
    /// What [`Input::Custom`] counts into.
    pub custom_inputs: Vec<CustomInput>,
}

impl Archetype {
    /// The number of its actions, groups and their children alike.
    pub fn size(&self) -> usize {
        self.actions.actions.len()
    }
}
