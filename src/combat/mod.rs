//! The state of a fight, and the rules that check a command and resolve it into events.
//!
//! Questions are methods of [`Fight`], and are what both the AI and the executor ask. Changes are
//! methods of [`Referee`], which pairs a fight with a sink for its events. Each rule has both
//! halves in one file. `docs/architecture.md` lists the rooms in the order in which they use each other.

mod attack;
mod commands;
mod health;
mod maneuvers;
mod movement;
mod odds;
mod powers;
mod state;
mod turns;

pub use attack::{AttackGeometry, Attempt};
pub use commands::{
    Aim, Budget, CombatantId, Command, Hold, Pace, Refusal, SideId, Strike, Style, Subjects, Swing,
    Swings,
};
pub use movement::{EscapeRoute, ReachableSquares};
pub use odds::{Blows, DamageOdds, PowerOdds, PowerSubject};
pub use state::{
    Act, AttackRoll, BonusContext, Chance, Check, Combatant, CombatantSetup, DamagePart,
    EffectState, Event, Fight, Provocation, Reaction, Reactions, Readying, Referee, Roll, Sink,
    Stats, Sum, Unaffected,
};
pub use turns::Aftermath;
