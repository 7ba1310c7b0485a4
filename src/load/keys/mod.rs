//! Every key that a file can have, declared once. Its row gives the loader the valid keys of a map and
//! the limits of a value, and gives `skirmish schema` its shape and its help.

/// Declares groups of keys, each as `NAME, "what a map of them is": INCLUDED + GROUPS { rows }`. A row is
/// `"key": Shape, "help";`, or has a list of keys in brackets.
macro_rules! declare_keys {
    ($(
        $(#[$doc:meta])*
        $name:ident $(, $what:literal)? $(: $first:ident $(+ $more:ident)*)? {
            $($key:tt: $shape:expr, $help:literal;)*
        }
    )*) => {$(
        $(#[$doc])*
        pub static $name: Keys = Keys {
            name: stringify!($name),
            what: concat!($($what)?),
            included: &[$(&$first $(, &$more)*)?],
            own: &[$(Key { names: declare_keys!(@names $key), shape: $shape, help: $help }),*],
        };
    )*};
    (@names ($names:expr)) => { $names };
    (@names $name:literal) => { &[$name] };
}

pub(in crate::load) use declare_keys;

mod archetypes;
mod creatures;
mod file;
mod gear;
mod powers;
mod scenario;

use std::ops::RangeInclusive;

pub use archetypes::*;
pub use creatures::*;
pub use file::*;
pub use gear::*;
pub use powers::*;
pub use scenario::*;
use strum::VariantNames;

/// The range of any bonus or count that has no narrower one. It keeps all sums far from overflow.
pub const MODEST: RangeInclusive<i32> = -1000..=1000;
pub const COUNT: RangeInclusive<i32> = 0..=1000;
const ROUNDS: RangeInclusive<i32> = 1..=10_000;
pub const CASTER_LEVELS: RangeInclusive<i32> = 1..=100;

/// The keys of one kind of map, or some that several kinds share.
pub struct Keys {
    pub name: &'static str,
    /// What an error calls such a map.
    pub what: &'static str,
    pub included: &'static [&'static Keys],
    pub own: &'static [Key],
}

pub struct Key {
    pub names: &'static [&'static str],
    pub shape: Shape,
    pub help: &'static str,
}

/// What may be written after a key.
pub enum Shape {
    Text,
    Number,
    Flag,
    Whole(RangeInclusive<i32>),
    /// A whole number whose reader knows its unit and its limits, such as feet or a percentage.
    Quantity,
    /// A whole number, or an expression of its owner's levels and abilities that comes to one.
    Formula(RangeInclusive<i32>),
    Dice,
    DiceOrFormula,
    Pair,
    Anything,
    /// One of the variants of an enum, and what an error calls them.
    Choice(&'static str, &'static [&'static str]),
    Words(&'static [&'static str]),
    /// The name of a definition of this kind.
    Name(&'static str),
    /// Any name or tag of the ruleset.
    Tag,
    /// A map that may have any keys of these groups.
    Map(&'static [&'static Keys]),
    /// One effect of a power, whose keys are declared beside their reader.
    Effect,
    /// A map with any of these keys.
    Keyed(&'static [&'static str], &'static Shape),
    /// A map under names of the user's own.
    ByName(&'static Shape),
    /// A list, or one item by itself.
    List(&'static Shape),
    /// Names of definitions of this kind, each perhaps with details: `[NAME, NAME: DETAILS]`.
    Mentions(&'static str, &'static Shape),
    Either(&'static [Shape]),
}

impl Keys {
    pub fn find(&self, name: &str) -> Option<&'static Key> {
        let own = self.own.iter().find(|key| key.names.contains(&name));
        own.or_else(|| self.included.iter().find_map(|group| group.find(name)))
    }

    pub fn rows(&self) -> Vec<&'static Key> {
        self.included.iter().flat_map(|group| group.rows()).chain(self.own).collect()
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.rows().into_iter().flat_map(|key| key.names).copied().collect()
    }
}
