//! What the combatant whose turn it is has done, and may still do.

use enumset::EnumSet;
use smallvec::SmallVec;

use super::fight::Fight;
use crate::combat::commands::{Budget, CombatantId, Cue, Deed, Swing, Swings};
use crate::rules::{PowerSlot, WeaponSlot};

/// What the actor has done and may still do.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub actor: CombatantId,
    pub budget: Budget,
    /// Whether the actor is there to have it.
    pub has_begun: bool,
    pub over: bool,
    /// Whether it could still take a move action, or could when it chose to stop.
    pub has_move_to_spare: bool,
    pub must_flee: bool,
    /// Whether something struck the actor during its last command.
    pub interrupted: bool,
    /// The half square that its movement so far has left over, which makes the next diagonal dearer.
    pub carry: i32,
    /// Those who have had their one attack for its movement.
    pub passed: SmallVec<[CombatantId; 8]>,
    /// What is left of its routine once it has attacked.
    pub swings: Swings,
    /// Whether a second swing has made it a full attack.
    pub full_attack: bool,
    /// A swing earned by dropping a foe, if it is taken at once.
    pub cleave: Option<Swing>,
    /// Who has hit whom with what, since the start of its own last turn. Only `second_hit` needs it.
    pub hits: SmallVec<[(CombatantId, WeaponSlot, CombatantId); 4]>,
    /// The powers that it has used, since a free one may be used only once.
    pub used: SmallVec<[PowerSlot; 4]>,
    /// Whether it has cast a touch spell this turn, and not yet made the touch that comes with it.
    pub free_touch: bool,
    /// The squares that it has moved.
    pub moved: i32,
    /// What is left of a move that Flyby Attack or Spring Attack has let it split, in squares.
    pub move_left: i32,
    /// The foe of its Spring Attack.
    pub sprung_at: Option<CombatantId>,
    /// Those whom it has shot at with a weapon whose targets must be near each other.
    pub shot_at: Vec<CombatantId>,
    /// Whether it has spent an action on moving.
    pub has_travelled: bool,
    /// That of the latest attack roll, whoever made it.
    pub last_die: u8,
    /// What the latest hit with a weapon dealt, without all that it set off.
    pub last_damage: i32,
    /// Whether it had a full round for its present command.
    pub had_a_full_round: bool,
    /// The squares that it can still struggle through a zone, once it has rolled for that.
    pub struggle_left: Option<i32>,
    /// Whether the actor has put it off, and whether it is one that was put off.
    pub is_put_off: bool,
    pub is_resumed: bool,
    /// Whether it is only a readied action, in the middle of another's turn.
    pub is_readied: bool,
}

/// An action that is held until its cue, or until its owner's next turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readied {
    pub owner: CombatantId,
    pub deed: Deed,
    pub target: CombatantId,
    pub cues: EnumSet<Cue>,
}

/// How far the triggers that one deed has set off have gone.
#[derive(Clone, Copy, Debug, Default)]
pub struct TriggerCount {
    /// How many are under way, each inside the one before.
    pub depth: u16,
    pub total: u16,
}

impl Turn {
    pub fn none() -> Turn {
        Turn { over: true, ..Turn::default() }
    }
}

impl Fight<'_> {
    /// Whether the actor can still do something.
    pub fn turn_continues(&self) -> bool {
        let Turn { over, budget, swings, full_attack, cleave, move_left, .. } = &self.turn;
        let can_swing = cleave.is_some() || (*full_attack && !swings.is_empty());
        !over
            && self.actor().can_act()
            && (budget.actions() > 0 || budget.can_step() || can_swing || *move_left > 0)
    }

    /// Whether something struck the actor during its last command, so that its plan may be stale.
    pub fn was_interrupted(&self) -> bool {
        self.turn.interrupted
    }

    pub fn move_left(&self) -> i32 {
        self.turn.move_left
    }

    /// Whether the actor's turn is one that it put off.
    pub fn is_turn_resumed(&self) -> bool {
        self.turn.is_resumed
    }

    pub fn must_flee(&self) -> bool {
        self.turn.must_flee
    }

    /// Whether some, but not all, are caught unawares.
    pub fn has_surprise_round(&self) -> bool {
        self.present().any(|one| one.surprised) && self.present().any(|one| !one.surprised)
    }
}

/// Something that can take more than one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    BreakFree,
    Load(WeaponSlot),
    Use(PowerSlot),
    CoupDeGrace(CombatantId),
}

/// The work done on a task, which is lost unless it goes on in the next round.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub task: Task,
    /// In standard actions.
    pub done: u8,
    pub round: i32,
}
