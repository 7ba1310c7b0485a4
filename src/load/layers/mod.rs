//! Stacks files and settings on each other, and works out `extends`, until each definition is one node.

mod budget;
mod extends;
mod files;
mod functions;
mod left_out_lists;
mod loader;
mod matchup;
mod replaced;
mod selection;
mod setting;
mod sheets;
mod source;

pub use budget::Budget;
pub use files::{Main, built_in_scenarios, is_yaml};
pub use functions::{Functions, check_registered};
pub use loader::Loader;
pub use matchup::Matchup;
pub use source::{Kind, Source, parse_file};
