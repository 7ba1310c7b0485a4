//! The commands, except those that play many fights, which are in `cli::lab`.

pub mod check;
pub mod completions;
pub mod import;
pub mod list;
pub mod new;
pub mod run;
pub mod schema;
pub mod serve;
pub mod show;
pub mod test;
mod topic;
mod verdict;
pub mod view;
