//! Bounds on the forecasts of options that have not been listed.

use enum_map::{Enum, EnumMap};

use crate::combat::{Combatant, CombatantId};
use crate::rules::PowerSlot;
use crate::tactics::forecast::{DecisionContext, Figure, Forecast};
use crate::utility::Bounds;

/// Odds that are equal in truth may differ in their last bits.
const ROUNDING: f64 = 1.000_001;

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
    /// `None` if nothing is known.
    #[inline]
    pub fn bounds(&self, figure: Figure) -> Option<Bounds> {
        Some(match self {
            ForecastBounds::Unknown => return None,
            ForecastBounds::Between(least, most) => {
                Bounds { least: least.0[figure], most: most.0[figure] }
            }
            ForecastBounds::Cast(forecast, chances) if figure.needs_casting() => {
                let [one, other] =
                    chances.map(|chance| Bounds::exactly(forecast.0[figure] * chance));
                one.hull(other)
            }
            ForecastBounds::UpTo(best) if figure != Figure::Redundant => {
                Bounds::exactly(best.0[figure] * ROUNDING).hull(Bounds::exactly(0.0))
            }
            ForecastBounds::AtMost(best) => Bounds { least: 0.0, most: best.0[figure] },
            ForecastBounds::Exactly(forecast)
            | ForecastBounds::UpTo(forecast)
            | ForecastBounds::Cast(forecast, _) => Bounds::exactly(forecast.0[figure]),
        })
    }

    /// Of the actor's power that has this `forecast` if it is got off: plainly, or if it `may_defend`,
    /// defensively too.
    pub fn cast(
        context: &DecisionContext<'_, '_>,
        (slot, may_defend): (PowerSlot, bool),
        forecast: Forecast,
    ) -> ForecastBounds {
        let chances = context.odds.of_casting(context.fight, slot);
        ForecastBounds::Cast(forecast, [chances[0], chances[usize::from(may_defend)]])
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
        let has_shelter = power.is_dodged() && fight.map.has_walls;
        let (mut least, mut most) = (Forecast::default(), Forecast::default());
        let (mut kill, mut useful) = (Bounds::exactly(0.0), false);
        for &target in subjects {
            let forecast = |sheltered| context.odds.in_area(context, slot, (target, sheltered));
            let open = forecast(false);
            let sheltered = if has_shelter { forecast(true) } else { open };
            let bounds = |place: usize| {
                let [open, sheltered] =
                    [open.figures.as_array()[place], sheltered.figures.as_array()[place]];
                Bounds::exactly(open).hull(Bounds::exactly(sheltered)).hull(Bounds::exactly(0.0))
            };
            for place in 0..Figure::LENGTH {
                least.0.as_mut_array()[place] += bounds(place).least * ROUNDING;
                most.0.as_mut_array()[place] += bounds(place).most * ROUNDING;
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
        let both = |figure| Some(self.bounds(figure)?.hull(other.bounds(figure)?));
        if both(Figure::HitChance).is_none() {
            return ForecastBounds::Unknown;
        }
        let bounds = EnumMap::from_fn(|figure| both(figure).unwrap_or(Bounds::ANY));
        ForecastBounds::Between(
            Forecast(bounds.map(|_, one| one.least)),
            Forecast(bounds.map(|_, one| one.most)),
        )
    }
}
