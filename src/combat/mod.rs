//! The state of a fight, and the rules that check a command and resolve it into events.
//!
//! Questions are methods of [`Fight`], and are what both the AI and the executor ask. Changes are
//! methods of [`Referee`], which pairs a fight with a sink for its events. Each file holds both
//! halves of one rule.

mod aftermath;
mod aim;
mod attack;
mod attempt;
mod auras;
mod bearing;
mod budget;
mod bull_rush;
mod casting;
mod charge;
mod checks;
mod combatant;
mod command;
mod conditions;
mod effects;
mod event;
mod fear;
mod fight;
mod grapple;
mod harm;
mod health;
mod kit;
mod lasting;
mod long_actions;
mod maneuver;
mod memo;
mod movement;
mod odds;
mod power_numbers;
mod reach;
mod referee;
mod refusal;
mod regeneration;
mod speed;
mod stamp;
mod stats;
mod sum;
mod support;
mod swing;
mod threat;
mod triggers;
mod turn;
mod turning;

pub use aftermath::Aftermath;
pub use aim::{Aim, Subjects};
pub use attempt::Attempt;
pub use bearing::Bearing;
pub use budget::Budget;
pub use combatant::{Combatant, CombatantId, Entrant, SideId};
pub use command::{Command, Hold, Pace, Style};
pub use event::{Act, AttackRoll, Chance, Check, DamagePart, Event, Provocation, Unaffected};
pub use fear::Flight;
pub use fight::Fight;
pub use kit::Readying;
pub use lasting::Imprint;
pub use memo::Memo;
pub use odds::{Mark, Oddsmaker, PowerOdds, Toll};
pub use reach::Reach;
pub use referee::{Reaction, Reactions, Referee, Sink};
pub use refusal::Refusal;
pub use stamp::Stamp;
pub use stats::{Occasion, Stats};
pub use sum::{Roll, Sum};
pub use swing::{Strike, Swing, Swings};
