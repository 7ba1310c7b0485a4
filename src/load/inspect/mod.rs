//! Looks into an archetype: its parts and numbers, and where each was written.

mod parts;
mod provenance;

pub use parts::{ArchetypeParts, Edit, KeyPath, Number, Piece, PieceKind};
