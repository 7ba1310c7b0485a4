//! The kinds of thing that an action can do.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::rules::{BasicAction, Constants, Form, Maneuver};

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
            Form::Potion | Form::Scroll | Form::Wand | Form::Flask => Verb::UseItem,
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
