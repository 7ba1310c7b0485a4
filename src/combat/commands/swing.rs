//! One attack with one weapon.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use crate::rules::{Creature, WeaponSlot};

/// A weapon, and whether it is shot or thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strike {
    pub weapon: WeaponSlot,
    pub ranged: bool,
}

impl Strike {
    pub fn melee(weapon: WeaponSlot) -> Strike {
        Strike { weapon, ranged: false }
    }

    /// Each way to use each of a creature's weapons.
    pub fn all(creature: &Creature) -> impl Iterator<Item = Strike> {
        creature.weapons().flat_map(|(slot, weapon)| {
            let ways = [weapon.reach.map(|_| false), weapon.ranged.map(|_| true)];
            ways.into_iter().flatten().map(move |ranged| Strike { weapon: slot, ranged })
        })
    }
}

/// One attack of a routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    pub strike: Strike,
    /// The penalty for coming later in the routine.
    pub later: i16,
    /// The penalty for using two weapons, or Rapid Shot.
    pub paired: i16,
    /// Whether it is a natural weapon that is not the main attack.
    pub secondary: bool,
    /// Whether Cleave earned it.
    pub is_cleave: bool,
    /// What a full attack that the sheet writes out adds to its attack and to its damage.
    pub listed: [i16; 2],
}

/// Two words hash faster than eight fields.
impl Hash for Swing {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Swing { strike, later, paired, secondary, is_cleave, listed } = *self;
        let truths = [strike.ranged, secondary, is_cleave].map(u32::from);
        state
            .write_u32(truths.iter().fold(strike.weapon.0.into(), |word, truth| word << 1 | truth));
        let numbers = [later, paired, listed[0], listed[1]].map(i16::cast_unsigned);
        state.write_u64(numbers.iter().fold(0, |word, &number| word << 16 | u64::from(number)));
    }
}

pub type Swings = SmallVec<[Swing; 6]>;
