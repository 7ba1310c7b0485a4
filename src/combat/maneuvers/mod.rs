//! Special attacks and other actions that deal in something else than a weapon's damage.

mod bull_rush;
mod feint;
mod grapple;
mod maneuver;
mod sunder;
mod support;
