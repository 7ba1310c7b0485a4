//! Each kind of effect: what it does, and what it is worth.

mod alterations;
mod dispel;
mod ground;
mod kinds;
mod newcomers;
mod worth;

pub use worth::HORIZON;
