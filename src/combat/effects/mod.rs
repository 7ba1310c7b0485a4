//! Each kind of effect: what it does, and what it is worth.

mod alterations;
mod dispel;
mod displacement;
mod further;
mod ground;
mod kinds;
mod might;
mod newcomers;
mod suppression;
mod worth;
mod zone_damage;
mod zone_worth;

pub use worth::HORIZON;
