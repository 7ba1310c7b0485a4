//! What an expression can read of a fight.

mod input;
mod position;
mod reader;
mod row;
mod table;

pub use input::{Input, Scope, Whose};
pub use reader::{CustomInput, CustomQuery, InputReader, OptionContext};
pub use row::{Bounded, Kind as InputKind, Source};
pub use table::INPUTS;
