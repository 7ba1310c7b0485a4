//! Where a spell, item or special is pointed.

use smallvec::SmallVec;

use super::ids::CombatantId;
use crate::grid::{Corner, Shape};

/// Where a power is pointed.
#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// At its user or around it. For a touch spell, at nobody yet.
    Unaimed,
    /// Missiles and rays are dealt out among them in turn.
    Creatures(SmallVec<[CombatantId; 8]>),
    Area {
        origin: Corner,
        shape: Shape,
    },
}

impl Aim {
    pub fn at(target: CombatantId) -> Aim {
        Aim::Creatures(SmallVec::from_slice(&[target]))
    }

    /// Where an area bursts from, if walls can shelter from it, as they cannot from a spread or cylinder.
    pub fn source(&self) -> Option<Corner> {
        match *self {
            Aim::Area { origin, shape } if shape.allows_cover() => Some(origin),
            _ => None,
        }
    }
}

/// Those whom a power takes, each with the number of its shots that they get.
pub type Subjects = SmallVec<[(CombatantId, i32); 12]>;
