//! Where a spell, item or special is pointed.

use smallvec::SmallVec;

use super::ids::CombatantId;
use crate::grid::{Corner, Shape, Square};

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
        /// How many squares above the floor it is centred, or for a cone or line, is pointed at.
        level: i32,
    },
    Place(Square),
}

impl Aim {
    pub fn at(target: CombatantId) -> Aim {
        Aim::Creatures(SmallVec::from_slice(&[target]))
    }

    /// A wall from one square to another. `None` unless they are in one row or column.
    pub fn row(one: Square, other: Square) -> Option<Aim> {
        let (is_across, origin) =
            (one.y == other.y, Corner { x: one.x.min(other.x), y: one.y.min(other.y) });
        let length = (one.x - other.x).abs() + (one.y - other.y).abs() + 1;
        let shape = Shape::Line {
            length,
            towards: if is_across { (1, 0) } else { (0, 1) },
            clockwise: is_across,
        };
        (is_across || one.x == other.x).then_some(Aim::Area { origin, shape, level: 0 })
    }

    /// Where an area bursts from, if walls can shelter from it, as they cannot from a spread or cylinder.
    pub fn source(&self) -> Option<Corner> {
        match *self {
            Aim::Area { origin, shape, .. } if shape.allows_cover() => Some(origin),
            _ => None,
        }
    }
}

/// Those whom a power takes, each with the number of its shots that they get.
pub type Subjects = SmallVec<[(CombatantId, i32); 12]>;
