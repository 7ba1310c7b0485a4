//! Reads stat blocks as they are printed, with no knowledge of the ruleset.

pub mod attacks;
pub mod block;
pub mod layouts;
pub mod markup;
pub mod prose;
pub mod spells;
pub mod text;

/// Of a creature or a weapon. YAML has a limit of its own for a key.
pub const LONGEST_NAME: usize = 100;
/// The most bytes in a cell or a paragraph. It keeps the time for a file in line with its length.
pub const LONGEST_CELL: usize = 2000;
