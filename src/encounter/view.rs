//! What a game may see of a fight.

use std::fmt;

use crate::combat::{self, CombatantId, Fight};
use crate::grid::FEET_PER_SQUARE;
use crate::tactics::CustomQuery;

/// One creature in a fight, as it is now.
#[derive(Clone, Copy)]
pub struct Combatant<'v> {
    fight: &'v Fight<'v>,
    own: &'v combat::Combatant<'v>,
}

impl<'v> Combatant<'v> {
    pub(crate) fn new(fight: &'v Fight<'v>, id: CombatantId) -> Combatant<'v> {
        Combatant { fight, own: &fight[id] }
    }

    pub(crate) fn all(fight: &'v Fight<'v>) -> impl Iterator<Item = Combatant<'v>> {
        fight.combatants().iter().map(move |own| Combatant { fight, own })
    }

    /// Its name, which nobody else in the fight has.
    pub fn name(&self) -> &'v str {
        self.own.name
    }

    /// The name of the creature that it is one of.
    pub fn creature(&self) -> &'v str {
        &self.own.creature.name
    }

    /// The place in [`Scenario::sides`](crate::Scenario::sides), from 0, of the side that it fights for now.
    pub fn side(&self) -> usize {
        self.own.side.index()
    }

    /// Its hit points.
    pub fn hp(&self) -> i32 {
        self.own.hp
    }

    /// Its hit points when unhurt.
    pub fn max_hp(&self) -> i32 {
        self.own.stats.max_hp
    }

    /// Its top left square, as `[x, y]`.
    pub fn at(&self) -> [i32; 2] {
        [self.own.at.x, self.own.at.y]
    }

    /// How many feet it is above the floor. It is -5 if it has burrowed or is inside another.
    pub fn height(&self) -> i32 {
        self.own.height.max(combat::BURROWED) * FEET_PER_SQUARE
    }

    /// Whether its enemies do not know where it is.
    pub fn is_hidden(&self) -> bool {
        self.own.is_hidden
    }

    /// Its width in squares, which is also its depth.
    pub fn span(&self) -> i32 {
        self.own.creature.span
    }

    /// Whether it has arrived and has not left. The fallen stay on the map.
    pub fn is_on_map(&self) -> bool {
        !self.own.is_awaited() && !self.own.has_left()
    }

    /// Whether it is on the map and not beaten.
    pub fn is_standing(&self) -> bool {
        self.own.is_standing()
    }

    /// Its conditions, by the ruleset's names.
    pub fn conditions(&self) -> impl Iterator<Item = &'v str> + use<'v> {
        let rules = self.fight.rules;
        self.own.conditions.iter().map(|id| rules.condition(id).name.as_str())
    }

    /// The distance to another, in feet.
    pub fn distance_to(&self, other: &Combatant<'_>) -> i32 {
        self.fight.distance_to_go(self.own, self.own.space, other.own) * FEET_PER_SQUARE
    }
}

impl fmt::Debug for Combatant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Combatant")
            .field("name", &self.name())
            .field("hp", &self.hp())
            .field("at", &self.at())
            .finish_non_exhaustive()
    }
}

/// What an input of a game's own is asked about: who is deciding, and the option that is being scored.
#[derive(Clone, Copy)]
pub struct Consideration<'v> {
    pub(crate) fight: &'v Fight<'v>,
    pub(crate) query: CustomQuery,
}

impl<'v> Consideration<'v> {
    /// The one who is deciding.
    pub fn actor(&self) -> Combatant<'v> {
        Combatant::new(self.fight, self.query.actor)
    }

    /// The verb of the action that is being scored, as its `do` names it. A group and a reaction have none.
    pub fn verb(&self) -> Option<&'static str> {
        self.query.verb.map(Into::into)
    }

    /// The option's target, if it has one.
    pub fn target(&self) -> Option<Combatant<'v>> {
        self.query.target.map(|target| Combatant::new(self.fight, target))
    }

    /// The square that the option acts from or moves to, as `[x, y]`.
    pub fn square(&self) -> [i32; 2] {
        [self.query.from.x, self.query.from.y]
    }

    /// The round, from 1. A surprise round is 0.
    pub fn round(&self) -> u32 {
        self.fight.round().unsigned_abs()
    }

    /// Everyone in the fight, in the scenario's order.
    pub fn combatants(&self) -> impl Iterator<Item = Combatant<'v>> + use<'v> {
        Combatant::all(self.fight)
    }
}

impl fmt::Debug for Consideration<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Consideration")
            .field("actor", &self.actor())
            .field("verb", &self.verb())
            .field("target", &self.target())
            .field("square", &self.square())
            .finish_non_exhaustive()
    }
}
