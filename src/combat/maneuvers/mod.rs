//! Special attacks and other actions that deal in something else than a weapon's damage.

mod bull_rush;
mod grapple;
mod maneuver;
mod support;
