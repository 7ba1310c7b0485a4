//! The moments at which a power can go off, and what it can require of them.

use enumset::EnumSetType;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Tag;
use crate::utility::{Expression, Input};

/// What sets a power off.
#[derive(Debug, EnumSetType, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Trigger {
    /// Its owner chooses to use it.
    Action,
    /// A weapon that lists it hits, or if it is among some traits, any weapon of their bearer's.
    Hit,
    /// Such a weapon hits one target for the second time in a turn.
    SecondHit,
    /// Its owner wins a grapple check to grab, crush or pin.
    Grapple,
    /// Its owner attacks in any way: with a weapon, a maneuver or a harmful power.
    Attack,
    /// A creature starts its turn in the area. A power that is faced `once` does not wait for that.
    Nearby,
    /// Its effects last for as long as their subject is in its area, and what it `requires` holds.
    While,
    TurnStart,
    TurnEnd,
    /// Its owner has spent a spell, a scroll or a spell-like ability, which has yet to go off.
    Casts,
    /// The same for any other item.
    UsesItem,
    /// A creature is about to step into the aura.
    Approached,
    /// Its owner is about to be attacked, or to be the target of a harmful power.
    Targeted,
    /// A weapon or a touch has hit its owner.
    Struck,
    /// Its owner is about to take damage.
    BeforeDamage,
    Damaged,
    DealsDamage,
    /// Its owner has made a save against a power.
    Saves,
    /// Its owner has failed a save against a power. To cancel that is to roll again.
    FailsSave,
    /// Its owner has summoned a creature.
    Summons,
    /// Its owner's spell resistance has stopped a power, or its immunity some damage.
    Resists,
    /// One of its owner's natural weapons has been cut off.
    Severed,
    /// Its owner has fallen from a height.
    Falls,
    Dies,
    Kills,
    /// Of a zone: a creature moves into or through it.
    Enter,
    /// Of a zone: the same, for each square.
    EachStep,
    /// Of a zone: a ranged weapon is shot or thrown into, out of or through it.
    ShotThrough,
    /// Of a zone: its maker's turn comes round.
    EachRound,
    /// Of a zone: its time runs out.
    Ends,
    /// Of a zone: damage destroys the squares that a creature is in.
    Destroyed,
}

impl Trigger {
    /// Whether the moment has another party, who is then the usual subject.
    pub fn has_other(self) -> bool {
        use Trigger::{Action, Casts, Dies, Falls, TurnEnd, TurnStart, UsesItem, While};
        !(Action | Casts | TurnStart | TurnEnd | Falls | Dies | While | UsesItem).contains(self)
    }

    /// Whether it comes before what it is about, and so can cancel that.
    pub fn can_cancel(self) -> bool {
        use Trigger::*;
        (Attack
            | Casts
            | UsesItem
            | Approached
            | Targeted
            | BeforeDamage
            | FailsSave
            | Enter
            | ShotThrough)
            .contains(self)
    }

    pub fn is_for_zones(self) -> bool {
        use Trigger::{Destroyed, EachRound, EachStep, Ends, Enter, ShotThrough};
        (Enter | EachStep | ShotThrough | EachRound | Ends | Destroyed).contains(self)
    }
}

/// What must hold for a power to go off or to be used.
pub type Requirement = Expression<Fact>;

/// Something that a [`Requirement`] reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// Whether the blow or the power that the moment is about has this name or tag.
    Using(Tag),
    Damage,
    /// Whether the hit is a critical one.
    IsCritical,
    IsSneakAttack,
    /// These two are between the power's owner and the other party. The distance is in feet.
    Distance,
    IsHeld,
    /// Whether the other party is the one who gave the trigger.
    IsSource,
    /// The die of the latest attack roll, and the critical multiplier of the weapon at hand.
    Die,
    Multiplier,
    /// Whether two enemies stand so as to flank the power's owner.
    IsFlanked,
    /// Whether a step into a zone goes towards where that was made from.
    IsApproaching,
    /// Whether an earlier trigger has cancelled the moment.
    IsCancelled,
    /// Whether damage has brought an ability of the other party's to 0.
    IsDrained,
    Input(InputKey),
}

/// One of the inputs that archetypes read, as numbers that only the table of inputs understands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputKey {
    pub row: u16,
    pub is_of_target: bool,
    pub word: u32,
}

impl Input for Fact {
    type Scope = ();
    fn scope(self) {}
}
