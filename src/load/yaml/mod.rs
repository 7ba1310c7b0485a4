//! From text to nodes that remember where they were written, and errors that point there.

mod error;
mod events;
mod fields;
mod file;
mod map_rows;
mod node;
mod null_names;
mod parser;
mod recovery;
mod snippet;
mod syntax_errors;
mod values;

pub use error::{Checked, Fault, LoadError, all, all_ok, both};
pub use events::MAX_NODES;
pub use fields::Fields;
pub use file::{File, MAX_BYTES};
pub use map_rows::{check_written, terrain_of};
pub use node::{Node, Origin, Value};
pub use null_names::restore;
pub use parser::{parse, to_string};
pub use recovery::with_all_errors;
pub use snippet::line_of;
pub use syntax_errors::{SyntaxError, name_hint};
pub use values::{LONGEST_NAME, Mention, Resolved, round_down};
