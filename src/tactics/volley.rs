//! What some swings in a row are likely to do to one target.

use super::forecast::{Forecast, Vantage};
use super::ground::Ground;
use crate::combat::{
    Attempt, Bearing, CombatantId, Fight, Readying, Stamp, Strike, Style, Swing, Swings, Toll,
};

/// Some swings in a row.
#[derive(Clone, Debug)]
pub struct Routine {
    pub swings: Swings,
    pub stamp: Stamp,
    /// Whether it has blows and shots, or shots of two weapons, which have no bearing in common.
    pub is_mixed: bool,
}

impl Routine {
    pub fn new(swings: Swings) -> Routine {
        let differ = |one: Strike, other: Strike| one != other && (one.ranged || other.ranged);
        let is_mixed = swings.windows(2).any(|pair| differ(pair[0].strike, pair[1].strike));
        let stamp = swings.iter().fold(Stamp::of(()), Stamp::and);
        Routine { swings, stamp, is_mixed }
    }
}

/// The swings that an attack would make this turn, starting with `lead`.
pub fn swings(fight: &Fight<'_>, lead: Strike, readying: Readying, walks: bool) -> Swings {
    let me = fight.actor();
    let mut swings = Swings::new();
    fight
        .swings_left()
        .skip_while(|swing| swing.strike != lead)
        .for_each(|swing| swings.push(swing));
    if swings.is_empty() {
        if !walks && readying.after(fight.budget()).is_ok_and(|left| left.is_whole()) {
            swings = me.routine(lead, true);
        } else {
            swings.push(me.swing(lead));
        }
    }
    if lead.ranged {
        let shots =
            if me.shoots_freely(lead) { me.supply(lead.weapon).unwrap_or(u32::MAX) } else { 1 };
        swings.truncate(shots as usize);
    }
    swings
}

/// How swings are made, and at whom.
#[derive(Clone, Copy, Debug)]
pub struct Volley {
    pub target: CombatantId,
    pub style: Style,
    pub charging: bool,
}

impl Volley {
    /// Of those `swings` that reach from the `vantage`.
    pub fn forecast(
        self,
        ground: &Ground<'_, '_>,
        mut swings: Swings,
        vantage: Vantage,
    ) -> Forecast {
        let (fight, target) = (ground.fight, self.target);
        let Some(&lead) = swings.first() else {
            return Forecast::against_one(0.0, 0.0, Toll::default());
        };
        if let (Vantage::From(from), 2..) = (vantage, swings.len()) {
            swings.retain(|swing| {
                swing.strike == lead.strike
                    || fight.check_strike(swing.strike, from, target).is_ok()
            });
        }
        let routine = &Routine::new(swings);
        let bearing = |swing| vantage.bearing(ground, Attempt::new(fight.actor(), swing, target));
        if routine.is_mixed {
            let attempts = routine.swings.iter().map(|&one| self.attempt(fight, one, bearing(one)));
            let odds = &mut ground.buffers.odds.borrow_mut();
            let (toll, (hit, _)) = odds.of_attacks(fight, target, attempts);
            return Forecast::against_one(hit, hit, toll);
        }
        let bearing = bearing(lead);
        let odds = self.odds(ground, routine, bearing);
        // Rounding must not make a covered foe the easier, or the search would miss it.
        let open = bearing.uncovered().map(|open| self.odds(ground, routine, open));
        open.map_or(odds, |open| odds.merge(open, f64::min)).into()
    }

    /// Of a routine that is not mixed.
    fn odds(self, ground: &Ground<'_, '_>, routine: &Routine, bearing: Bearing) -> Odds {
        self.best_odds(ground, (routine, bearing), &[self.style])
    }

    /// The best that each figure of those odds is in any of some `styles`.
    pub fn best_odds(
        self,
        ground: &Ground<'_, '_>,
        (routine, bearing): (&Routine, Bearing),
        styles: &[Style],
    ) -> Odds {
        let (fight, oddsmaker, target) = (ground.fight, &ground.buffers.odds, self.target);
        // Asking about the target's wounds apart from the rest makes both answers likelier to be known.
        let question = ground.stamp_with(target).and((routine.stamp, self.charging, bearing));
        let (limit, mut best) = (fight[target].hp_to_drop(), Odds::default());
        for &style in styles {
            let (volley, mut toll) = (Volley { style, ..self }, None);
            let work_out = || {
                let attempts =
                    routine.swings.iter().map(|&swing| volley.attempt(fight, swing, bearing));
                oddsmaker.borrow_mut().of_attacks(fight, target, attempts)
            };
            let (hit, blows) = ground.recall(&ground.buffers.volleys, question.and(style), || {
                let (fresh, blows) = work_out();
                toll = Some(fresh);
                blows
            });
            let known = toll.or_else(|| oddsmaker.borrow().known(blows, limit));
            let odds = Odds { hit, toll: known.unwrap_or_else(|| work_out().0) };
            best = best.merge(odds, |one, other| if one > other { one } else { other });
        }
        best
    }

    fn attempt(self, fight: &Fight<'_>, swing: Swing, bearing: Bearing) -> Attempt {
        let Volley { style, charging, target } = self;
        let attempt = Attempt::new(fight.actor(), swing, target);
        Attempt { style, charging, bearing: Some(bearing), ..attempt }
    }
}

/// The first swing's chance to hit, and the toll of them all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Odds {
    hit: f64,
    toll: Toll,
}

impl Odds {
    /// Of each of their figures, the one that `choose` takes.
    fn merge(self, other: Odds, choose: impl Fn(f64, f64) -> f64) -> Odds {
        let toll = Toll {
            damage: choose(self.toll.damage, other.toll.damage),
            drop_chance: choose(self.toll.drop_chance, other.toll.drop_chance),
        };
        Odds { hit: choose(self.hit, other.hit), toll }
    }
}

impl From<Odds> for Forecast {
    fn from(Odds { hit, toll }: Odds) -> Forecast {
        Forecast::against_one(hit, hit, toll)
    }
}
