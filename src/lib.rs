//! A turn-based tactical combat simulator: d20-style rules on a grid, played by utility AI that is
//! written in YAML.
//!
//! A [`Loader`] reads a [`Scenario`], which can then be played any number of times. A fight is a pure
//! function of the scenario, a seed and its number.
//!
//! ```
//! use skirmish::{Loader, Log};
//!
//! let scenario = Loader::new().parse(
//!     "
//!     map: 8x3
//!     sides:
//!       ogres: [{creature: ogre, at: [0, 0]}]
//!       goblins: [{creature: goblin, count: 2, at: [7, 1]}]
//!     ",
//! )?;
//! let wins = (0..100).filter(|&fight| scenario.play(1, fight).winner() == Some(0)).count();
//! assert!(wins > 50);
//!
//! let mut log = Vec::new();
//! assert_eq!(scenario.write_log(1, 42, Log::Events, &mut log)?, scenario.play(1, 42));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start from |
//! |---|---|
//! | step a fight from a game's loop, and command those in it | [`Fight`] |
//! | let archetypes read something of your own | [`Loader::input`] |
//! | score choices that have nothing to do with combat | [`Scorer`] |
//!
//! The default feature `cli` is the command line, which a game can leave out.

#![cfg_attr(
    not(feature = "cli"),
    expect(dead_code, unused_imports, reason = "only the command line uses some of each layer")
)]

// From the top layer down. Each uses only those after it.
#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
mod report;

mod embed;

#[cfg(feature = "cli")]
mod lab;

#[cfg(feature = "cli")]
mod import;

mod load;

mod encounter;

mod tactics;

mod combat;

mod rules;

mod dice;
mod grid;
mod sort;
mod utility;

#[cfg(feature = "cli")]
pub use cli::main;
pub use embed::{Command, Event, Fight, FightError, Log, Scenario, Scorer, ScorerBuilder, Step};
pub use encounter::log::events;
pub use encounter::{Combatant, Consideration, Outcome};
pub use load::{LoadError, Loader};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
