//! What a script, an archetype or a game can ask of the combatant whose turn it is.

use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::aim::Aim;
use super::ids::CombatantId;
use super::swing::Strike;
use crate::grid::{Path, Square};
use crate::rules::{Maneuver, PowerSlot, WeaponSlot};

/// A way of moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Pace {
    /// With as many move actions as it takes.
    Walk,
    Step,
    Withdraw,
    Run,
    /// At half speed, with a check against each attack of opportunity.
    Tumble,
    /// Only as a part of [`Command::Charge`].
    Charge,
    /// Pushed, pulled, or moved out of someone's way; never by a command.
    Forced,
    /// These two are never by a command to move either.
    Teleport,
    Fall,
}

/// What a combatant trades its aim for, from its first attack until its next turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Style {
    #[default]
    Plain,
    Power(i32),
    Defensive,
    Expertise(i32),
}

/// What a grappler does with its hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Crush,
    Pin,
}

/// What a readied action does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Strike(Strike),
    Power(PowerSlot),
}

/// What a readied action waits for.
#[derive(Debug, EnumSetType, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    /// Any foe moves to where the deed reaches it.
    Coming,
    /// Its target starts to cast.
    Casting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// `drawing` is a weapon drawn on the way.
    Move {
        path: Path,
        pace: Pace,
        drawing: Option<Strike>,
    },
    /// Flies, climbs or burrows to a `height` in squares. It goes up before it goes along `path`, and down after.
    Fly {
        path: Path,
        height: i32,
    },
    /// Names the foe of a Spring Attack, who then has no attack of opportunity for its moves.
    Spring(CombatantId),
    Concentrate,
    Leave,
    StandUp,
    DrawWeapon(Strike),
    Load(WeaponSlot),
    PickUp(WeaponSlot),
    Fetch(PowerSlot),
    /// One swing. The first of a turn fixes the style, and if `full` takes on the penalties that
    /// earn the extra swings of a second weapon or of Rapid Shot.
    Attack {
        strike: Strike,
        target: CombatantId,
        full: bool,
        style: Style,
    },
    /// Ends in a swing of `weapon`, or with none in a bull rush.
    Charge {
        to: Square,
        weapon: Option<WeaponSlot>,
        target: CombatantId,
        style: Style,
    },
    CoupDeGrace {
        strike: Strike,
        target: CombatantId,
    },
    Maneuver {
        maneuver: Maneuver,
        target: CombatantId,
    },
    BullRush {
        target: CombatantId,
        follow: bool,
    },
    Hold {
        hold: Hold,
        target: CombatantId,
    },
    /// A blow at a square of a wall that a power has made.
    Breach(Square),
    Escape,
    Use {
        power: PowerSlot,
        aim: Aim,
        defensively: bool,
    },
    TotalDefense,
    Aid {
        ally: CombatantId,
        enemy: CombatantId,
        defend: bool,
    },
    Stabilize(CombatantId),
    Ready {
        deed: Deed,
        target: CombatantId,
        cues: EnumSet<Cue>,
    },
    /// Puts off the whole turn until just after another's.
    Delay(CombatantId),
    EndTurn,
}

impl Command {
    /// Whether it is more than moving, getting ready, or keeping out of harm's way.
    pub fn is_fighting(&self) -> bool {
        use Command as C;
        match self {
            C::Attack { .. } | C::Charge { .. } | C::CoupDeGrace { .. } | C::Use { .. } => true,
            C::Maneuver { .. } | C::BullRush { .. } | C::Hold { .. } | C::Breach(_) => true,
            C::Aid { .. } | C::Stabilize(_) | C::Concentrate => true,
            C::Fly { .. } | C::Spring(_) | C::Ready { .. } | C::Delay(_) => false,
            C::Move { .. } | C::Leave | C::StandUp | C::Escape | C::TotalDefense => false,
            C::DrawWeapon(_) | C::Load(_) | C::PickUp(_) | C::Fetch(_) | C::EndTurn => false,
        }
    }
}
