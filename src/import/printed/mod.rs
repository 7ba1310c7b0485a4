//! Reads stat blocks as they are printed, with no knowledge of the ruleset.

pub mod attacks;
pub mod block;
pub mod columns;
pub mod layout;
pub mod prose;
pub mod text;

/// Of a creature or a weapon. YAML has a limit of its own for a key.
pub const LONGEST_NAME: usize = 100;
