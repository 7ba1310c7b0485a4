//! Saves, damage, healing, and the conditions that follow from them.

mod checks;
mod conditions;
mod damage;
mod hit_points;
mod regeneration;

pub use checks::{contest_chance, least_die_for};
pub(in crate::combat) use damage::mean_of;
pub use damage::{DamagePackets, Packet};
pub use hit_points::MOST_DAMAGE;
