//! Numbers that follow a creature's levels and abilities through a fight.

use std::fmt;

use elsa::sync::FrozenMap;
use enum_map::EnumMap;
use enumset::EnumSet;

use super::{Ability, Size};

/// What the numbers of a power or trait are worked out from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale {
    pub caster_level: i32,
    pub hit_dice: i32,
    pub base_attack: i32,
    pub size: Size,
    pub scores: EnumMap<Ability, Option<i32>>,
}

impl Scale {
    /// For a definition that no creature has.
    pub const SAMPLE: Scale = Scale {
        caster_level: 9,
        hit_dice: 9,
        base_attack: 6,
        size: Size::Medium,
        scores: EnumMap::from_array([Some(10); 6]),
    };
}

/// Works out a new value from the one at rest.
type Rescale<T> = Box<dyn Fn(&T, &Scale) -> T + Send + Sync>;

/// The versions of a value for an owner that has lost levels, or whose abilities have changed. Each is
/// worked out when it is first needed, and then shared by all fights.
pub struct Scaling<T> {
    at_rest: Scale,
    /// Those that the value depends on.
    abilities: EnumSet<Ability>,
    rescale: Rescale<T>,
    versions: FrozenMap<Scale, Box<T>>,
}

impl<T> Scaling<T> {
    pub fn new(at_rest: Scale, abilities: EnumSet<Ability>, rescale: Rescale<T>) -> Scaling<T> {
        Scaling { at_rest, abilities, rescale, versions: FrozenMap::new() }
    }

    /// What the value `at_rest` comes to for an owner in this state.
    #[inline]
    pub fn version<'a>(
        &'a self,
        at_rest: &'a T,
        levels_lost: i32,
        scores: &EnumMap<Ability, Option<i32>>,
    ) -> &'a T {
        if levels_lost == 0 && self.abilities.is_empty() {
            return at_rest;
        }
        self.changed_version(at_rest, levels_lost, scores)
    }

    #[inline(never)]
    fn changed_version<'a>(
        &'a self,
        at_rest: &'a T,
        levels_lost: i32,
        scores: &EnumMap<Ability, Option<i32>>,
    ) -> &'a T {
        let mut scale = self.at_rest;
        scale.caster_level = (scale.caster_level - levels_lost).max(1);
        scale.hit_dice = (scale.hit_dice - levels_lost).max(1);
        self.abilities.iter().for_each(|ability| scale.scores[ability] = scores[ability]);
        if scale == self.at_rest {
            return at_rest;
        }
        let work_out = || self.versions.insert(scale, Box::new((self.rescale)(at_rest, &scale)));
        self.versions.get(&scale).unwrap_or_else(work_out)
    }
}

impl<T> fmt::Debug for Scaling<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scaling").field("abilities", &self.abilities).finish_non_exhaustive()
    }
}
