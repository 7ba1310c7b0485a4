//! The data of a fight, the numbers derived from it, and the `Referee` through which it changes.

mod active_effect;
mod combatant;
mod event;
mod fight;
mod inventory;
mod occasion;
mod referee;
mod reserves;
mod signals;
mod speed;
mod stats;
mod sum;
mod turn;

pub use active_effect::{ActiveEffect, CastingId, Cause, Concentration, EffectState, Moment, Zone};
pub use combatant::{
    BURROWED, Combatant, CombatantSetup, INSIDE, PendingSpell, Presence, TrueForm,
};
pub use event::{Act, AttackRoll, Chance, Check, DamagePart, Event, Provocation, Unaffected};
pub use fight::{Fight, Setting};
pub(super) use inventory::Inventory;
pub use inventory::{Readying, Spare};
pub use occasion::{Instrument, Occasion};
pub use referee::{Reaction, Reactions, Referee, Sink};
pub use reserves::{ChangedBody, MOST_NEWCOMERS, Newcomer, Reserves};
pub use stats::{AcParts, BonusContext, Stats, TOTAL_CONCEALMENT};
pub use sum::{Roll, Sum, chance_of, least_die, succeeds};
pub use turn::{Progress, Readied, Task, TriggerCount, Turn};

/// A fight is cloned and reset by the thousand, so whoever makes it larger should mean to.
#[test]
#[cfg(target_pointer_width = "64")]
fn the_state_of_a_fight_stays_small() {
    assert_eq!([size_of::<Fight<'_>>(), size_of::<Combatant<'_>>()], [624, 872]);
}
