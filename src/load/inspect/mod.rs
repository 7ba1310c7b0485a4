//! Looks into an archetype: its parts and numbers, and where each was written.

mod parts;
mod provenance;

pub use parts::{Anatomy, Edit, KeyPath, Number, Piece, PieceKind};
