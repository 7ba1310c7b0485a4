//! Bounds on the forecasts of options that have not been listed.

use enum_map::{Enum, EnumMap};

use crate::combat::{Combatant, CombatantId};
use crate::rules::PowerSlot;
use crate::tactics::archetype::{Figure, Input, OptionFact};
use crate::tactics::forecast::{DecisionContext, Forecast, SubjectForecast};
use crate::utility::Bounds;

/// Odds that are equal in truth may differ in their last bits.
const LEEWAY: f64 = 1.000_001;

#[derive(Clone, Copy, Debug)]
pub enum ForecastBounds {
    Unknown,
    Exactly(Forecast),
    /// Anything from nothing to this, to the last bit.
    AtMost(Forecast),
    /// Anything from nothing to about this.
    UpTo(Forecast),
    /// This, of a power that is got off with one of two chances.
    Cast(Forecast, [f64; 2]),
    Between(Forecast, Forecast),
}

impl ForecastBounds {
    #[inline(always)]
    pub fn bounds(&self, figure: Figure) -> Bounds {
        match self {
            ForecastBounds::Unknown => Input::Option(OptionFact::Forecast(figure)).bounds(),
            ForecastBounds::Between(least, most) => {
                Bounds { least: least.0[figure], most: most.0[figure] }
            }
            ForecastBounds::Cast(forecast, chances) if figure.needs_casting() => {
                let [one, other] =
                    chances.map(|chance| Bounds::exactly(forecast.0[figure] * chance));
                one.hull(other)
            }
            ForecastBounds::UpTo(best) if figure != Figure::Redundant => {
                Bounds::exactly(best.0[figure] * LEEWAY).hull(Bounds::exactly(0.0))
            }
            ForecastBounds::AtMost(best) => Bounds { least: 0.0, most: best.0[figure] },
            ForecastBounds::Exactly(forecast)
            | ForecastBounds::UpTo(forecast)
            | ForecastBounds::Cast(forecast, _) => Bounds::exactly(forecast.0[figure]),
        }
    }

    /// Of attacks by `me` that go no better than this from the best square that there might be.
    pub fn up_to(me: &Combatant<'_>, best: Forecast) -> ForecastBounds {
        if me.stats.is_worse_up_close {
            ForecastBounds::Unknown
        } else {
            ForecastBounds::UpTo(best)
        }
    }

    /// Of an area that takes any number of these `subjects`.
    pub fn of_any(
        context: &DecisionContext<'_, '_>,
        slot: PowerSlot,
        subjects: &[CombatantId],
    ) -> ForecastBounds {
        let (fight, power) = (context.fight, context.fight.actor().power(slot));
        let has_shelter = power.is_dodged() && fight.map.has_walls_in(fight.map.bounds());
        let (mut least, mut most) = (Forecast::default(), Forecast::default());
        let (mut kill, mut useful) = (Bounds::exactly(0.0), false);
        for &target in subjects {
            let open = SubjectForecast::in_area(context, slot, target, false);
            let sheltered = if has_shelter {
                SubjectForecast::in_area(context, slot, target, true)
            } else {
                open
            };
            let bounds = |place: usize| {
                let [open, sheltered] =
                    [open.figures.as_array()[place], sheltered.figures.as_array()[place]];
                Bounds::exactly(open).hull(Bounds::exactly(sheltered)).hull(Bounds::exactly(0.0))
            };
            for place in 0..Figure::LENGTH {
                least.0.as_mut_array()[place] += bounds(place).least * LEEWAY;
                most.0.as_mut_array()[place] += bounds(place).most * LEEWAY;
            }
            kill = kill.hull(bounds(Figure::KillChance.into_usize()));
            useful |= open.useful == Some(true) || sheltered.useful == Some(true);
        }
        most.0[Figure::KillChance] = kill.most;
        (least.0[Figure::Redundant], most.0[Figure::Redundant]) = (f64::from(!useful), 1.0);
        ForecastBounds::Between(least, most)
    }

    /// Bounds that hold for options within these bounds or the `other`.
    pub fn or(self, other: ForecastBounds) -> ForecastBounds {
        let bounds = EnumMap::from_fn(|figure| self.bounds(figure).hull(other.bounds(figure)));
        ForecastBounds::Between(
            Forecast(bounds.map(|_, one| one.least)),
            Forecast(bounds.map(|_, one| one.most)),
        )
    }
}
