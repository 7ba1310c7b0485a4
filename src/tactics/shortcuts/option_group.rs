//! Groups of options that differ only in their squares, and what is known of their scores before any is listed.

use std::hash::Hash;

use super::bounds_table::{Entry, Row};
use super::forecast_bounds::ForecastBounds;
use crate::combat::{Aim, AttackGeometry, CombatantId, Command, Style, Swing};
use crate::rules::{Affects, Maneuver, PowerSlot};
use crate::tactics::forecast::{
    AttackOrigin, AttackSequence, Choice, DecisionContext, Destination, Forecast, Means, Stakes,
    SwingOdds,
};

/// Options that differ only in their squares, or also in which of a few targets they have.
#[derive(Clone, Copy)]
pub struct OptionGroup<'f> {
    pub means: Option<Means>,
    pub targets: &'f [CombatantId],
    /// Whether any of their squares could flank.
    pub may_flank: bool,
    /// Whether they only close in on the target.
    pub is_closing: bool,
}

impl<'f> OptionGroup<'f> {
    pub fn new(means: Option<Means>, targets: &'f [CombatantId]) -> OptionGroup<'f> {
        OptionGroup { means, targets, may_flank: true, is_closing: false }
    }
}

/// What is known of a group's scores.
#[derive(Clone, Copy, Debug, Default)]
pub struct GroupBound {
    pub means: Option<Means>,
    pub entry: Entry,
}

/// What is known of the scores of a group's options in one square.
#[derive(Clone, Copy, Debug)]
pub struct SquareBound {
    pub rows: [Row; 2],
    pub ceiling: f64,
    pub passes_gate: bool,
}

/// Where the options of a group are.
#[derive(Clone, Copy)]
pub enum GroupSquares<'w> {
    /// Where the actor stands, or a step away. No upper bound is higher anywhere else.
    Near,
    /// Wherever it has to walk, run or charge to.
    Far,
    At(&'w Destination),
}

impl GroupSquares<'_> {
    pub fn of(walks: bool) -> GroupSquares<'static> {
        if walks { GroupSquares::Far } else { GroupSquares::Near }
    }
}

/// A group of options on one target whose bounds can be cached. Its forecasts depend on nothing but its
/// fields, the sheets of the actor and the target, and the target's wounds.
pub trait CacheableGroup: Hash {
    fn forecast_bounds(
        &self,
        context: &DecisionContext<'_, '_>,
        target: CombatantId,
    ) -> ForecastBounds;
}

/// Some swings in any of some `styles`, from squares of which none has a better `geometry`.
#[derive(Hash)]
pub struct AttackGroup<'g> {
    pub swings: &'g [Swing],
    pub styles: &'g [Style],
    pub geometry: AttackGeometry,
    pub spread: Spread,
    pub charging: bool,
}

/// How the odds of some swings can differ among the squares of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spread {
    None,
    /// Only in that some squares give the target cover.
    Cover,
    Wide,
}

impl CacheableGroup for AttackGroup<'_> {
    fn forecast_bounds(
        &self,
        context: &DecisionContext<'_, '_>,
        target: CombatantId,
    ) -> ForecastBounds {
        let AttackGroup { swings, styles, geometry, spread, charging } = *self;
        let best = styles.iter().fold(SwingOdds::default(), |best, &style| {
            let sequence = AttackSequence { swings, target, style, charging };
            best.merge(context.odds.of_swings(context, sequence, geometry), f64::max)
        });
        match spread {
            Spread::None if styles.len() == 1 => ForecastBounds::Exactly(best.into()),
            Spread::None | Spread::Cover => ForecastBounds::AtMost(best.into()),
            Spread::Wide => ForecastBounds::up_to(context.me(), best.into()),
        }
    }
}

/// A maneuver from squares of which none has a better `geometry`.
#[derive(Hash)]
pub struct ManeuverGroup<'g> {
    pub maneuver: Maneuver,
    /// The swing that it takes the place of, and for a trip, all those that the actor could have made.
    pub swings: (Swing, &'g [Swing]),
    pub geometry: AttackGeometry,
}

impl CacheableGroup for ManeuverGroup<'_> {
    fn forecast_bounds(
        &self,
        context: &DecisionContext<'_, '_>,
        target: CombatantId,
    ) -> ForecastBounds {
        let choice =
            Choice::doing(context.here(), Command::Maneuver { maneuver: self.maneuver, target });
        ForecastBounds::up_to(context.me(), Forecast::of(context, &choice, AttackOrigin::Best(0)))
    }
}

/// A power that takes one creature.
#[derive(Clone, Copy, Hash)]
pub struct PowerGroup {
    pub slot: PowerSlot,
    /// Whether it would be cast defensively where it provokes.
    pub may_defend: bool,
    /// The best that its attack roll could have, if it needs one.
    pub geometry: Option<AttackGeometry>,
    /// Those of its target, unless it only wounds.
    pub stakes: Option<Stakes>,
}

impl CacheableGroup for PowerGroup {
    fn forecast_bounds(
        &self,
        context: &DecisionContext<'_, '_>,
        target: CombatantId,
    ) -> ForecastBounds {
        let (me, PowerGroup { slot, may_defend, geometry, stakes: _ }) = (context.me(), *self);
        let aim =
            if me.power(slot).affects == Affects::User { Aim::Unaimed } else { Aim::at(target) };
        let origin = geometry.map_or(AttackOrigin::From(me.space), AttackOrigin::Given);
        let forecast = Forecast::of_power(context, slot, (me.space, &aim), origin);
        match geometry {
            Some(_) => ForecastBounds::up_to(me, forecast),
            None => ForecastBounds::cast(context, (slot, may_defend), forecast),
        }
    }
}
