//! Turns YAML into checked values, or into errors that say where and why.
//!
//! Files become [`yaml::Node`]s that remember where they came from. Layers, `extends` and `--set`
//! work on those, and only then is each definition read, so an error lands in the right file however
//! the value got there.

mod archetypes;
pub(crate) mod content;
mod inspect;
pub(crate) mod keys;
pub(crate) mod layers;
pub(crate) mod library;
mod lint;
mod scenario;
mod schema;
pub(crate) mod text;
pub(crate) mod yaml;

pub use archetypes::{GameInput, standalone};
pub use inspect::{ArchetypeParts, Edit, KeyPath, Number, Piece, PieceKind};
pub use layers::{Functions, Kind, Loader, built_in_scenarios, is_yaml};
pub use library::Library;
pub use scenario::{Lineup, Recast, side_of};
pub use text::{canonical, decode, escaped, is_unprintable, plain, plain_lines, plainest, suggest};
pub use yaml::LoadError;
