//! Skips the options that could not be picked, by the highest score that their group could have.
//!
//! A pruner with no floor skips nothing.

use super::bounds_table::{ActionFacts, BoundsTable, Entry, Row};
use super::cache_key::CacheKey;
use super::cached_odds::CachedOdds;
use super::forecast_bounds::ForecastBounds;
use super::option_group::{CacheableGroup, GroupBound, GroupSquares, OptionGroup, SquareBound};
use super::specialized::SpecializedAction;
use crate::combat::{CombatantId, Pace};
use crate::grid::Space;
use crate::tactics::archetype::Action;
use crate::tactics::forecast::{Candidate, DecisionContext, Destination, Means, Range, Travel};
use crate::tactics::inputs::{Bounded, Input, InputReader, Scope, Source};
use crate::utility::{Bounds, Input as _};

/// Knows the best options of one action so far, and says which others could still be picked.
pub struct Pruner<'p, 'a> {
    pub context: &'p DecisionContext<'p, 'a>,
    pub odds: &'p CachedOdds,
    pub action: &'p Action,
    pub specialized: &'p SpecializedAction,
    /// It knows the action, and no option.
    pub reader: InputReader<'p, 'a>,
    /// The least score with which an option could still be picked. With one, the action is a
    /// specialized archetype's.
    pub floor: Option<f64>,
    /// The best option for each thing.
    pub candidates: &'p mut Vec<Candidate>,
    pub table: &'p mut BoundsTable,
}

impl Pruner<'_, '_> {
    /// Whether the action could not be picked, as far as can be told before there is any option.
    pub fn is_hopeless(&self) -> bool {
        self.floor.is_some_and(|floor| {
            let most = self.action.score.ceiling(&|input| before_any_option(&self.reader, input));
            most <= 0.0 || self.reader.with_momentum(most) < floor
        })
    }

    /// Whether any option might be picked that uses `means`, or with `None` anything, on one of the
    /// `targets`, whatever its forecast.
    pub fn could_pick_any(&mut self, means: Option<Means>, targets: &[CombatantId]) -> bool {
        let bound = self.bound(OptionGroup::new(means, targets), &|| ForecastBounds::Unknown);
        bound.is_some_and(|bound| self.ceiling(bound, GroupSquares::Near).is_some())
    }

    /// Bounds a group, or gives `None` if none of it can pass the gate. `forecast_bounds` is only called
    /// if the action reads a forecast.
    pub fn bound(
        &mut self,
        group: OptionGroup<'_>,
        forecast_bounds: &dyn Fn() -> ForecastBounds,
    ) -> Option<GroupBound> {
        let entry = match self.action_facts() {
            Some(_) => self.compute_entry(group, forecast_bounds, false)?,
            None => Entry::default(),
        };
        Some(GroupBound { means: group.means, entry })
    }

    /// As [`Pruner::bound`], for a group on one target that may have come up before.
    #[inline]
    pub fn cached_bound(
        &mut self,
        (means, target, may_flank): (Means, CombatantId, bool),
        options: &impl CacheableGroup,
    ) -> Option<GroupBound> {
        let (context, targets) = (self.context, &[target]);
        let group = OptionGroup { means: Some(means), targets, may_flank, is_closing: false };
        let forecast_bounds = &|| options.forecast_bounds(context, target);
        let Some(action) = self.action_facts().and_then(|facts| facts.cache_key) else {
            return self.bound(group, forecast_bounds);
        };
        let pair = self.odds.keys(context.fight, target).wounded;
        let key = action.and((pair, means, may_flank, options));
        let entry = self.cached_entry(key, group, forecast_bounds)?;
        Some(GroupBound { means: group.means, entry })
    }

    #[inline]
    fn cached_entry(
        &mut self,
        key: CacheKey,
        group: OptionGroup<'_>,
        forecast_bounds: &dyn Fn() -> ForecastBounds,
    ) -> Option<Entry> {
        let Some(cached) = self.table.cached(key) else {
            let is_kept = !self.table.is_full();
            let entry = self.compute_entry(group, forecast_bounds, is_kept);
            return if is_kept { self.table.cache(key, entry) } else { entry };
        };
        if cfg!(debug_assertions) {
            let fresh = self.compute_entry(group, forecast_bounds, false);
            let spelt_out = |Entry { row, passes_gate, most }| {
                (self.table.row(&self.action.score, row), passes_gate, most)
            };
            let name = &self.action.name;
            assert_eq!(cached.map(spelt_out), fresh.map(spelt_out), "a cached bound of `{name}`");
        }
        cached
    }

    /// `None` if it skips nothing.
    #[inline]
    fn action_facts(&mut self) -> Option<ActionFacts> {
        self.table.action_facts.or_else(|| self.floor.map(|_| self.start_action()))
    }

    #[inline(never)]
    fn start_action(&mut self) -> ActionFacts {
        let read = |input| before_any_option(&self.reader, input);
        let (has_zones, rows) = (self.context.fight.has_zones(), self.table.new_row(false).1);
        let facts = self.specialized.action_bounds.borrow_mut().start(&read, has_zones, rows);
        *self.table.action_facts.insert(facts)
    }

    #[inline(never)]
    fn compute_entry(
        &mut self,
        group: OptionGroup<'_>,
        forecast_bounds: &dyn Fn() -> ForecastBounds,
        is_cached: bool,
    ) -> Option<Entry> {
        let (reader, (row, rows)) = (&self.reader, self.table.new_row(is_cached));
        let forecast_bounds = if self.specialized.reads_forecast {
            forecast_bounds()
        } else {
            ForecastBounds::Unknown
        };
        let target = group.targets.first().map(|&target| &reader.fight[target]);
        let reader = &InputReader { target, is_closing: group.is_closing, ..*reader };
        let gate = self.specialized.action_bounds.borrow_mut().option_group(
            #[inline(always)]
            |input| in_group(reader, &group, &forecast_bounds, input),
            rows,
        );
        let most = || self.table.ceiling(&self.action.score, [row, Row::ANYWHERE]);
        gate.may_hold().then(|| Entry { row, passes_gate: !gate.may_fail(), most: most() })
    }

    /// The most that a group could score in `squares`, if that might get it picked.
    #[inline(always)]
    pub fn ceiling(&mut self, bound: GroupBound, squares: GroupSquares<'_>) -> Option<f64> {
        if self.floor.is_none() {
            return Some(f64::INFINITY);
        }
        let common = self.common_row(squares);
        let ceiling = self.most(bound.entry, common);
        self.could_pick(bound, ceiling, squares).then_some(ceiling)
    }

    /// Whether the option of a group in one destination might be picked, and if so what is known of it. The
    /// group as a whole has this `ceiling`.
    #[inline]
    pub fn square_bound(
        &mut self,
        bound: GroupBound,
        ceiling: f64,
        destination: &Destination,
    ) -> Option<Option<SquareBound>> {
        let squares = GroupSquares::At(destination);
        if self.floor.is_none() {
            return Some(None);
        } else if !self.could_pick(bound, ceiling, squares) {
            return None;
        }
        let (entry, common) = (bound.entry, self.common_row(squares));
        let (rows, ceiling) = ([entry.row, common], self.most(entry, common));
        let known = SquareBound { rows, ceiling, passes_gate: entry.passes_gate };
        self.could_pick(bound, ceiling, squares).then_some(Some(known))
    }

    /// Whether an option that scores `ceiling` at best might be picked. Equal scores go to the least
    /// movement, and every walk is longer than a step.
    #[inline(always)]
    pub fn could_pick(&self, bound: GroupBound, ceiling: f64, squares: GroupSquares<'_>) -> bool {
        let Some(floor) = self.floor else { return true };
        let rival = || self.candidates.iter().find(|rival| rival.choice.means == bound.means);
        let may_be_nearer = |rival: &Destination| match squares {
            GroupSquares::Near => true,
            GroupSquares::Far => rival.is_walked(),
            GroupSquares::At(destination) => destination.feet <= rival.feet,
        };
        ceiling >= floor
            && ceiling > 0.0
            && rival().is_none_or(|rival| {
                ceiling > rival.score
                    || (ceiling == rival.score && may_be_nearer(&rival.choice.destination))
            })
    }

    #[inline(always)]
    fn most(&self, entry: Entry, common: Row) -> f64 {
        self.reader.with_momentum(match common {
            Row::ANYWHERE => entry.most,
            _ => self.table.ceiling(&self.action.score, [entry.row, common]),
        })
    }

    fn reads_place(&self) -> bool {
        self.table.action_facts.is_some_and(|facts| facts.reads_place)
    }

    #[inline(always)]
    fn common_row(&mut self, squares: GroupSquares<'_>) -> Row {
        match squares {
            GroupSquares::Near => Row::ANYWHERE,
            GroupSquares::At(destination) if !self.reads_place() && destination.is_safe() => {
                Row::ANYWHERE
            }
            _ => self.special_row(squares),
        }
    }

    fn special_row(&mut self, squares: GroupSquares<'_>) -> Row {
        let place = match squares {
            GroupSquares::At(destination) => match destination.travel {
                Travel::Stay | Travel::Straight(Pace::Step) => {
                    1 + Space::from(self.reader.me.at).grown(1).index(destination.at)
                }
                Travel::Route(Range::OneMove, arrival) => 10 + arrival.index(),
                Travel::Route(..) | Travel::Straight(_) | Travel::Flight(_) => {
                    return self.write_common_row(squares);
                }
            },
            _ => 0,
        };
        self.table.row_at(place).unwrap_or_else(|| {
            let row = self.write_common_row(squares);
            self.table.set_row_at(place, row);
            row
        })
    }

    fn write_common_row(&mut self, squares: GroupSquares<'_>) -> Row {
        let (context, reader, reads_place) = (self.context, &self.reader, self.reads_place());
        // Those who are sure of an attack of opportunity on the way.
        let on_the_way;
        let provoked = match squares {
            _ if reader.me.can_spring() || reader.me.can_tumble() => &[],
            GroupSquares::Far if self.specialized.reads_provoking => context.ready_enemies(),
            GroupSquares::At(destination)
                if self.specialized.reads_provoking && !destination.is_safe() =>
            {
                on_the_way = context.provoked(destination);
                &on_the_way[..]
            }
            _ => &[],
        };
        let known = |input: Input| match (*input.source()?, squares) {
            (Source::Choice(Bounded::ByOpportunityAttackers, _), _) if !provoked.is_empty() => {
                Some(Bounds::exactly(1.0))
            }
            (Source::Choice(Bounded::ByOpportunityDamage, _), _) => {
                let certain: f64 =
                    provoked.iter().map(|&enemy| context.opportunity_damage(enemy)).sum();
                // A shade less, since an option may add the same numbers in another order.
                Some(Bounds { least: certain * 0.999_999, ..input.bounds() })
            }
            (Source::Place(read), GroupSquares::At(destination))
                if reads_place && let Input::Listed(.., word) = input =>
            {
                Some(Bounds::exactly(read(context, destination, word)))
            }
            (Source::Place(_), GroupSquares::Far) => {
                Some(Bounds { least: input.row()?.least_after_a_walk?, ..input.bounds() })
            }
            _ => None,
        };
        let read = |input| known(input).unwrap_or_else(|| before_any_option(reader, input));
        let (row, rows) = self.table.new_row(false);
        self.specialized.action_bounds.borrow_mut().place(&read, rows);
        row
    }
}

/// An input's value if it needs no option, or else all that it could be.
fn before_any_option(reader: &InputReader<'_, '_>, input: Input) -> Bounds {
    match input.source() {
        _ if input.scope() <= Scope::Action => Bounds::exactly(reader.read(input)),
        Some(Source::Choice(Bounded::ByZones, _)) if !reader.fight.has_zones() => {
            Bounds::exactly(0.0)
        }
        _ => input.bounds(),
    }
}

/// What is known of an input for a `group`, with a `reader` that knows the first of its targets.
#[inline(always)]
fn in_group(
    reader: &InputReader<'_, '_>,
    group: &OptionGroup<'_>,
    forecast: &ForecastBounds,
    input: Input,
) -> Bounds {
    let Input::Listed(row, _, word) = input else { return before_any_option(reader, input) };
    let known = match (row.source, group.means) {
        (Source::Forecast(figure), _) => forecast.bounds(figure),
        (Source::Used(read), Some(means)) => {
            Some(Bounds::exactly(read(reader.me.creature, means, word)))
        }
        (Source::Supply(read), Some(_)) => Some(Bounds::exactly(read(reader.fight, group.means))),
        (Source::Choice(Bounded::ByFlanking, _), _) => {
            Some(Bounds { least: 0.0, most: group.may_flank.into() })
        }
        (Source::Used(_) | Source::Supply(_) | Source::Place(_) | Source::Choice(..), _) => None,
        _ if group.targets.len() == 1 => Some(Bounds::exactly(reader.read(input))),
        _ => on_any_of(reader, group.targets, input),
    };
    known.unwrap_or_else(|| before_any_option(reader, input))
}

#[inline(never)]
fn on_any_of(
    reader: &InputReader<'_, '_>,
    targets: &[CombatantId],
    input: Input,
) -> Option<Bounds> {
    let value =
        |&target| InputReader { target: Some(&reader.fight[target]), ..*reader }.read(input);
    targets.iter().map(value).map(Bounds::exactly).reduce(Bounds::hull)
}
