//! Skips the options that could not be picked, by the highest score that their group could have.
//!
//! Nothing here may change a pick. A scorer with no floor uses none of it, and is tested to give the same
//! fights.

use super::scorer::OptionScorer;
use crate::combat::{CacheKey, CombatantId, Pace};
use crate::grid::{FEET_PER_SQUARE, Space};
use crate::tactics::archetype::{Input, OptionFact, PlaceFact, Scope};
use crate::tactics::forecast::{Destination, Range, Thing, Travel};
use crate::tactics::shortcuts::{
    ActionFacts, Entry, ForecastBounds, GroupBound, GroupSquares, OptionGroup, Row, SquareBound,
};
use crate::utility::Bounds;

impl OptionScorer<'_, '_> {
    /// Whether the action could not be picked, as far as can be told before there is any option.
    pub fn is_hopeless(&self) -> bool {
        self.floor.is_some_and(|floor| {
            let most = self.action.score.ceiling(&|input| self.reader.bound(input, Scope::Action));
            most <= 0.0 || self.reader.carry(most) < floor
        })
    }

    /// Whether any option might be picked that uses `thing`, or with `None` anything, on one of the
    /// `targets`, whatever its forecast.
    pub fn has_hope(&mut self, thing: Option<Thing>, targets: &[CombatantId]) -> bool {
        let group_bound =
            self.group_bound(OptionGroup::new(thing, targets), &|| ForecastBounds::Unknown);
        group_bound
            .is_some_and(|group_bound| self.ceiling(group_bound, GroupSquares::Near).is_some())
    }

    /// Weighs a group up, or gives `None` if none of it can pass the gate. `forecast_bounds` is only called
    /// if the action reads a forecast.
    pub fn group_bound(
        &mut self,
        option_group: OptionGroup<'_>,
        forecast_bounds: &dyn Fn() -> ForecastBounds,
    ) -> Option<GroupBound> {
        let entry = match self.opening() {
            Some(_) => self.weigh(option_group, forecast_bounds, false)?,
            None => Entry::default(),
        };
        Some(GroupBound { thing: option_group.thing, entry })
    }

    /// As [`OptionScorer::group_bound`], for a group that may have come up before. With the sheets and wounds of its
    /// targets, `question` must decide the group and its forecast bounds.
    #[inline(always)]
    pub fn cached_bound(
        &mut self,
        option_group: OptionGroup<'_>,
        question: CacheKey,
        forecast_bounds: &dyn Fn() -> ForecastBounds,
    ) -> Option<GroupBound> {
        let Some(opening) = self.opening().and_then(|opening| opening.cache_key) else {
            return self.group_bound(option_group, forecast_bounds);
        };
        let mut cache_key = opening.and(question);
        for &target in option_group.targets {
            cache_key = cache_key.and(self.context.cache_keys(target).state);
        }
        let entry = match self.bounds_table.look_up(cache_key) {
            Some(entry) => entry,
            None if self.bounds_table.is_full() => self.weigh(option_group, forecast_bounds, false),
            None => {
                let entry = self.weigh(option_group, forecast_bounds, true);
                self.bounds_table.archive(cache_key, entry)
            }
        }?;
        Some(GroupBound { thing: option_group.thing, entry })
    }

    /// Opens the table of bounds, unless this scorer skips nothing.
    #[inline(always)]
    fn opening(&mut self) -> Option<ActionFacts> {
        self.bounds_table.opening.or_else(|| self.floor.map(|_| self.open()))
    }

    #[inline(never)]
    fn open(&mut self) -> ActionFacts {
        let action_bounds = &mut *self.specialized_action.action_bounds.borrow_mut();
        let before_any_option = |input| self.reader.bound(input, Scope::Action);
        let (has_zones, book) =
            (self.context.fight.has_zones(), self.bounds_table.new_row(false).1);
        let opening = action_bounds.open(&before_any_option, has_zones, book);
        *self.bounds_table.opening.insert(opening)
    }

    #[inline(never)]
    fn weigh(
        &mut self,
        option_group: OptionGroup<'_>,
        forecast_bounds: &dyn Fn() -> ForecastBounds,
        is_archived: bool,
    ) -> Option<Entry> {
        let (reader, (row, book)) = (&self.reader, self.bounds_table.new_row(is_archived));
        let lone =
            if let &[target] = option_group.targets { Some(&reader.fight[target]) } else { None };
        let forecast_bounds = if self.specialized_action.reads_forecast {
            forecast_bounds()
        } else {
            ForecastBounds::Unknown
        };
        let gate = self.specialized_action.action_bounds.borrow_mut().option_group(
            #[inline(always)]
            |input| match (input, lone) {
                (Input::Option(OptionFact::Forecast(figure)), _) => forecast_bounds.bounds(figure),
                (Input::Targets(fact), Some(target)) => {
                    Bounds::exactly(reader.of_creature(target, fact))
                }
                (Input::Option(OptionFact::Flanks), _) => {
                    Bounds { least: 0.0, most: option_group.may_flank.into() }
                }
                _ => option_group.bound(reader, input),
            },
            book,
        );
        let most = || self.bounds_table.ceiling(&self.action.score, [row, Row::ANYWHERE]);
        gate.may_hold().then(|| Entry { row, passes_gate: !gate.may_fail(), most: most() })
    }

    /// The most that a group could score in `group_squares`, if that might get it picked.
    #[inline(always)]
    pub fn ceiling(
        &mut self,
        group_bound: GroupBound,
        group_squares: GroupSquares<'_>,
    ) -> Option<f64> {
        if self.floor.is_none() {
            return Some(f64::INFINITY);
        }
        let common = self.common_row(group_squares);
        let ceiling = self.most(group_bound.entry, common);
        self.could_pick(group_bound, ceiling, group_squares).then_some(ceiling)
    }

    /// Whether the option of a group in one destination might be picked, and if so what is known of it. The
    /// group as a whole has this `ceiling`.
    #[inline]
    pub fn hope(
        &mut self,
        group_bound: GroupBound,
        ceiling: f64,
        destination: &Destination,
    ) -> Option<Option<SquareBound>> {
        let group_squares = GroupSquares::At(destination);
        if self.floor.is_none() {
            return Some(None);
        } else if !self.could_pick(group_bound, ceiling, group_squares) {
            return None;
        }
        let (entry, common) = (group_bound.entry, self.common_row(group_squares));
        let (rows, ceiling) = ([entry.row, common], self.most(entry, common));
        self.could_pick(group_bound, ceiling, group_squares).then_some(Some(SquareBound {
            rows,
            ceiling,
            passes_gate: entry.passes_gate,
        }))
    }

    /// Whether an option that scores `ceiling` at best might be picked. Equal scores go to the least
    /// movement, and every walk is longer than a step.
    #[inline(always)]
    pub fn could_pick(
        &self,
        group_bound: GroupBound,
        ceiling: f64,
        group_squares: GroupSquares<'_>,
    ) -> bool {
        let Some(floor) = self.floor else { return true };
        let rival = || self.candidates.iter().find(|rival| rival.choice.thing == group_bound.thing);
        let may_be_nearer = |rival: &Destination| match group_squares {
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
        self.reader.carry(match common {
            Row::ANYWHERE => entry.most,
            _ => self.bounds_table.ceiling(&self.action.score, [entry.row, common]),
        })
    }

    fn minds_place(&self) -> bool {
        self.bounds_table.opening.is_some_and(|opening| opening.minds_place)
    }

    #[inline(always)]
    fn common_row(&mut self, group_squares: GroupSquares<'_>) -> Row {
        match group_squares {
            GroupSquares::Near => Row::ANYWHERE,
            GroupSquares::At(destination) if !self.minds_place() && destination.is_safe() => {
                Row::ANYWHERE
            }
            _ => self.special_row(group_squares),
        }
    }

    fn special_row(&mut self, group_squares: GroupSquares<'_>) -> Row {
        let place = match group_squares {
            GroupSquares::At(destination) => match destination.travel {
                Travel::Stay | Travel::Straight(Pace::Step) => {
                    1 + Space::from(self.reader.me.at).grown(1).index(destination.at)
                }
                Travel::Route(Range::OneMove, arrival) => 10 + arrival.index(),
                Travel::Route(..) | Travel::Straight(_) => {
                    return self.write_common_row(group_squares);
                }
            },
            _ => 0,
        };
        self.bounds_table.row_at(place).unwrap_or_else(|| {
            let row = self.write_common_row(group_squares);
            self.bounds_table.set_row_at(place, row);
            row
        })
    }

    fn write_common_row(&mut self, group_squares: GroupSquares<'_>) -> Row {
        let (context, reader, minds_place) = (self.context, &self.reader, self.minds_place());
        // Those who are sure of an attack of opportunity on the way.
        let on_the_way;
        let guards = match group_squares {
            GroupSquares::Far if self.specialized_action.reads_openings => context.watchers(),
            GroupSquares::At(destination)
                if self.specialized_action.reads_openings && !destination.is_safe() =>
            {
                on_the_way = context.guards(destination);
                &on_the_way[..]
            }
            _ => &[],
        };
        let step = f64::from(FEET_PER_SQUARE);
        let bound = |input| match (input, group_squares) {
            (Input::Option(OptionFact::Provokes), _) if !guards.is_empty() => Bounds::exactly(1.0),
            (Input::Option(OptionFact::IncomingDamage), _) => {
                let certain: f64 =
                    guards.iter().map(|&guard| context.opportunity_damage(guard)).sum();
                // A shade less, since an option may add the same numbers in another order.
                Bounds { least: certain * 0.999_999, ..Bounds::NOT_NEGATIVE }
            }
            (Input::Option(OptionFact::Place(fact)), GroupSquares::At(destination))
                if minds_place =>
            {
                Bounds::exactly(reader.of_place(context, destination, fact))
            }
            (Input::Option(OptionFact::Place(PlaceFact::FeetMoved)), GroupSquares::Far) => {
                Bounds { least: step, ..Bounds::NOT_NEGATIVE }
            }
            _ => reader.bound(input, Scope::Action),
        };
        let (row, book) = self.bounds_table.new_row(false);
        self.specialized_action.action_bounds.borrow_mut().place(&bound, book);
        row
    }
}
