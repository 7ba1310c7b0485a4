//! What happens in a fight, in the order that it happens.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::combatant::Combatant;
use super::sum::{Roll, Sum};
use crate::combat::commands::{CombatantId, Pace};
use crate::dice::Dice;
use crate::grid::{Path, Square};
use crate::rules::{Ability, ConditionId, Creature, Ground, Power, Tag, Test};

/// What provoked an attack of opportunity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Provocation {
    Moving,
    Casting,
    Drinking,
    Shooting,
    Loading,
    Fetching,
    PickingUp,
    StandingUp,
    Punching,
    Maneuvering,
    Stabilizing,
    Finishing,
    /// Being wounded by another, which only an opportunist makes use of.
    Reeling,
}

/// Something done that has no roll of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Act {
    DrawWeapon,
    Drop,
    Load,
    Fetch,
    PickUp,
    StandUp,
    Leave,
    /// Is taken out of the fight, with a side that does nothing but run.
    Rout,
    TotalDefense,
    Charge,
    Cleave,
    CoupDeGrace,
    Trip,
    Grapple,
    Disarm,
    BullRush,
    AidAttack,
    AidDefense,
    Stabilize,
    /// Holds an attack or a power, and later makes it.
    Ready,
    TakeReadied,
    Delay,
    Signal,
    /// Spends its turn on an action that takes longer still.
    BeginAction,
    /// Starts a spell that takes a round.
    BeginCasting,
    /// Keeps a touch spell for later.
    HoldCharge,
    /// Loses a spell, or fails to drink.
    Disrupted,
    Sunder,
    Overrun,
    Feint,
    /// Loses a weapon or armor for good, or has a limb cut off.
    LoseGear,
    LoseLimb,
    Regrow,
    /// Loses one of its decoys.
    LoseDecoy,
    Wake,
    Swallow,
    /// Is no longer inside another.
    GetOut,
    /// Goes back to where it was summoned from.
    Vanish,
    /// Its enemies lose track of it, or find it.
    Hide,
    Found,
    /// Fights for another's side, or for its own again.
    Obey,
    BreakControl,
    Concentrate,
    Direct,
    StopConcentrating,
    /// A dispelling ends a casting.
    Dispel,
    /// A chain of triggers, or the number of newcomers, has reached its limit.
    TriggerLimit,
    NewcomerLimit,
}

/// What a d20 is rolled for, besides attacks and saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Check {
    Concentration,
    SpellResistance,
    Heal,
    Aid,
    BreakFree,
    Trip,
    Disarm,
    BullRush,
    Grab,
    Crush,
    Pin,
    Escape,
    /// To get a weapon out in a grapple.
    DrawWeapon,
    Sunder,
    Overrun,
    Feint,
    Tumble,
    Listen,
    Dispel,
}

/// What percentile dice are rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Chance {
    Stabilize,
    SpellFailure,
    AvertGaze,
    /// For the effects of a power that have a `chance`.
    Effect,
}

/// Why a power does nothing to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Unaffected {
    Immune,
    Evasion,
    /// By a trigger.
    Cancelled,
}

#[derive(Clone, Debug)]
pub struct AttackRoll<'a> {
    pub actor: CombatantId,
    pub target: CombatantId,
    pub using: &'a str,
    pub ranged: bool,
    pub thrown: bool,
    pub touch: bool,
    /// The ruleset's defence that `ac` is, if it is not Armor Class.
    pub defence: Option<Tag>,
    pub opportunity: Option<Provocation>,
    pub roll: Roll<'a>,
    pub ac: Sum<'a>,
    pub hit: bool,
    /// Whether it would have hit but for concealment.
    pub concealed: bool,
    /// Whether it went at a decoy.
    pub decoy: bool,
    /// The die that tried to confirm a threat.
    pub confirmation: Option<i32>,
    pub critical: bool,
}

/// One type of damage in a blow.
#[derive(Clone, Copy, Debug)]
pub struct DamagePart {
    pub dice: Dice,
    pub sneak_attack: Dice,
    pub kind: Tag,
    pub rolled: i32,
    pub halved: bool,
    /// What is left after saves, resistances and the like.
    pub dealt: i32,
}

#[derive(Clone, Debug)]
pub enum Event<'a> {
    Initiative {
        actor: CombatantId,
        roll: Roll<'a>,
    },
    Round,
    Turn {
        actor: CombatantId,
    },
    Arrive {
        actor: CombatantId,
        at: Square,
    },
    Move {
        actor: CombatantId,
        from: Square,
        path: Path,
        feet: i32,
        height: i32,
        pace: Pace,
    },
    Act {
        actor: CombatantId,
        act: Act,
        using: Option<&'a str>,
        target: Option<CombatantId>,
    },
    Attack(AttackRoll<'a>),
    Save {
        actor: CombatantId,
        save: Test,
        against: &'a str,
        roll: Roll<'a>,
        dc: i32,
        success: bool,
    },
    Check {
        actor: CombatantId,
        check: Check,
        roll: Roll<'a>,
        dc: i32,
        success: bool,
    },
    Contest {
        actor: CombatantId,
        target: CombatantId,
        check: Check,
        roll: Roll<'a>,
        opposed: Roll<'a>,
        success: bool,
    },
    Chance {
        actor: CombatantId,
        chance: Chance,
        roll: i32,
        percent: i32,
        success: bool,
    },
    /// `targets` and `area` are filled only for a sink that wants details.
    Use {
        actor: CombatantId,
        power: &'a Power,
        targets: Vec<CombatantId>,
        area: Vec<Square>,
        defensively: bool,
    },
    /// A turning check, the most Hit Dice that one creature may have, and how many it takes in all.
    Turning {
        actor: CombatantId,
        roll: Roll<'a>,
        max_hit_dice: i32,
        total_hit_dice: i32,
    },
    Unaffected {
        target: CombatantId,
        by: &'a str,
        reason: Unaffected,
    },
    /// Without a source, it is bleeding or strain. `parts` are details.
    Damage {
        source: Option<CombatantId>,
        target: CombatantId,
        amount: i32,
        nonlethal: i32,
        hp: i32,
        parts: Vec<DamagePart>,
    },
    /// Without a source, it is regeneration or fast healing. `nonlethal` is how much of that went.
    Heal {
        source: Option<CombatantId>,
        target: CombatantId,
        amount: i32,
        nonlethal: i32,
        hp: i32,
    },
    /// Without an ability, it is negative levels. `left` is the score or level that remains.
    Drain {
        target: CombatantId,
        ability: Option<Ability>,
        amount: i32,
        left: i32,
    },
    /// `implied` is whether it only comes or goes with another condition.
    Condition {
        target: CombatantId,
        condition: ConditionId,
        active: bool,
        implied: bool,
        source: Option<CombatantId>,
    },
    /// A power's modifiers begin or end.
    Effect {
        target: CombatantId,
        name: &'a str,
        active: bool,
    },
    /// Its most hit points have changed, as with Constitution, and its present ones with them.
    MaxHpChanged {
        target: CombatantId,
        hp: i32,
        max_hp: i32,
    },
    Zone {
        actor: CombatantId,
        name: &'a str,
        ground: &'a Ground,
        area: Vec<Square>,
        active: bool,
    },
    /// So much to each square that was struck, of which some are `lost`.
    ZoneDamage {
        actor: CombatantId,
        name: &'a str,
        amount: i32,
        lost: Vec<Square>,
    },
    /// Some join the fight. `newcomer` is their place among the reserves, or `None` for a split.
    Summon {
        actor: CombatantId,
        newcomer: Option<usize>,
        roster: Vec<Combatant<'a>>,
    },
    /// It has another body now, or its own again.
    Form {
        target: CombatantId,
        creature: &'a Creature,
        body: Option<crate::rules::Body>,
        at: Square,
    },
    /// What sundering has done to a piece of gear or a limb, and the hit points that it has left.
    GearDamage {
        target: CombatantId,
        gear: &'a str,
        amount: i32,
        hp: i32,
    },
    /// What it has of a resource has gone up, other than by its turn starting.
    Restore {
        target: CombatantId,
        resource: Tag,
        amount: u32,
    },
}

impl Event<'_> {
    #[rustfmt::skip]
    pub fn actor_and_target(&self) -> [Option<CombatantId>; 2] {
        use Event::*;
        match *self {
            Round | Zone { .. } | ZoneDamage { .. } => [None, None],
            Act { actor, target, .. } => [Some(actor), target],
            Attack(AttackRoll { actor, target, .. }) | Contest { actor, target, .. } => [Some(actor), Some(target)],
            Initiative { actor, .. } | Turn { actor } | Arrive { actor, .. } | Move { actor, .. }
            | Save { actor, .. } | Check { actor, .. } | Chance { actor, .. } | Use { actor, .. }
            | Turning { actor, .. } | Summon { actor, .. } => [Some(actor), None],
            Unaffected { target, .. } | Damage { target, .. } | Heal { target, .. } | Drain { target, .. }
            | Condition { target, .. } | Effect { target, .. } | MaxHpChanged { target, .. }
            | Form { target, .. } | GearDamage { target, .. } | Restore { target, .. } => [None, Some(target)],
        }
    }
}
