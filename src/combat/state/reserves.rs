//! All whom a fight's powers can bring into it, and all the bodies that they can give.

use super::stats::Stats;
use crate::rules::{Body, Creature, Serial, Tag};

/// How many can join one fight, by summoning and splitting together.
pub const MOST_NEWCOMERS: usize = 100;

#[derive(Debug, Default)]
pub struct Reserves {
    pub newcomers: Vec<Newcomer>,
    pub bodies: Vec<ChangedBody>,
}

#[derive(Debug)]
pub struct Newcomer {
    pub creature: std::sync::Arc<Creature>,
    pub rested: Stats,
    /// For the first of its kind to join, the second, and so on.
    pub names: Vec<String>,
}

/// A creature as it is in another body.
#[derive(Debug)]
pub struct ChangedBody {
    pub of: Serial,
    pub body: Body,
    pub creature: Creature,
    pub rested: Stats,
}

impl Reserves {
    /// The creature with this name, and its place among the newcomers.
    pub fn newcomer(&self, name: Tag) -> Option<(usize, &Newcomer)> {
        self.newcomers.iter().enumerate().find(|(_, one)| one.creature.tags[0] == name)
    }

    pub fn body(&self, own: &Creature, body: Body) -> Option<&ChangedBody> {
        self.bodies.iter().find(|one| (one.of, one.body) == (own.serial, body))
    }
}
