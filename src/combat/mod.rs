//! The state of a fight, and the rules that check a command and resolve it into events.
//!
//! Questions are methods of [`Fight`], and are what both the AI and the executor ask. Changes are
//! methods of [`Referee`], which pairs a fight with a sink for its events. Each rule has both
//! halves in one file. `docs/architecture.md` lists the rooms in the order in which they use each other.

mod attack;
mod commands;
mod effects;
mod health;
mod maneuvers;
mod movement;
mod odds;
mod powers;
mod state;
mod turns;

pub use attack::{AttackGeometry, Attempt};
pub use commands::{
    Aim, Budget, CombatantId, Command, Cue, Deed, Hold, Pace, Refusal, SideId, Strike, Style,
    Subjects, Swing, Swings,
};
pub use effects::HORIZON;
pub use movement::{EscapeRoute, ReachableSquares};
pub use odds::{AttackOdds, Blows, DamageOdds, Harm, Menace, PowerOdds, PowerSubject};
pub use powers::{MOST_NESTED_TRIGGERS, MOST_TRIGGERS};
pub use state::{
    AcParts, Act, AttackRoll, BURROWED, BonusContext, Chance, ChangedBody, Check, Combatant,
    CombatantSetup, DamagePart, Event, Fight, MOST_NEWCOMERS, Newcomer, Provocation, Reaction,
    Reactions, Readying, Referee, Reserves, Roll, Setting, Sink, Stats, Sum, Unaffected,
};
pub use turns::Aftermath;
