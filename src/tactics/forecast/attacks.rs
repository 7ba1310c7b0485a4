//! What some swings in a row are likely to do to one target.

use super::context::DecisionContext;
use super::outcome::{AttackOrigin, Forecast};
use crate::combat::{
    AttackGeometry, Attempt, CacheKey, CombatantId, DamageOdds, Fight, Readying, Strike, Style,
    Swing, Swings,
};

/// Some swings in a row.
#[derive(Clone, Debug)]
pub struct Routine {
    pub swings: Swings,
    pub cache_key: CacheKey,
    /// Whether it has blows and shots, or shots of two weapons, which have no geometry in common.
    pub is_mixed: bool,
}

impl Routine {
    pub fn new(swings: Swings) -> Routine {
        let differ = |one: Strike, other: Strike| one != other && (one.ranged || other.ranged);
        let is_mixed = swings.windows(2).any(|pair| differ(pair[0].strike, pair[1].strike));
        let cache_key = swings.iter().fold(CacheKey::of(()), CacheKey::and);
        Routine { swings, cache_key, is_mixed }
    }
}

/// The swings that an attack would make this turn, starting with `lead`.
pub fn planned_swings(fight: &Fight<'_>, lead: Strike, readying: Readying, walks: bool) -> Swings {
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
pub struct AttackSequence {
    pub target: CombatantId,
    pub style: Style,
    pub charging: bool,
}

impl AttackSequence {
    /// Of those `swings` that reach from the `attack_origin`.
    pub fn forecast(
        self,
        context: &DecisionContext<'_, '_>,
        mut swings: Swings,
        attack_origin: AttackOrigin,
    ) -> Forecast {
        let (fight, target) = (context.fight, self.target);
        let Some(&lead) = swings.first() else {
            return Forecast::against_one(0.0, 0.0, DamageOdds::default());
        };
        if let (AttackOrigin::From(from), 2..) = (attack_origin, swings.len()) {
            swings.retain(|swing| {
                swing.strike == lead.strike
                    || fight.check_strike(swing.strike, from, target).is_ok()
            });
        }
        let routine = &Routine::new(swings);
        let geometry =
            |swing| attack_origin.geometry(context, Attempt::new(fight.actor(), swing, target));
        if routine.is_mixed {
            let attempts =
                routine.swings.iter().map(|&one| self.attempt(fight, one, geometry(one)));
            let odds = &mut context.buffers.odds.borrow_mut();
            let (damage_odds, (hit, _)) = odds.of_attacks(fight, target, attempts);
            return Forecast::against_one(hit, hit, damage_odds);
        }
        let geometry = geometry(lead);
        let odds = self.odds(context, routine, geometry);
        // Rounding must not make a covered foe the easier, or the search would miss it.
        let open = geometry.uncovered().map(|open| self.odds(context, routine, open));
        open.map_or(odds, |open| odds.merge(open, f64::min)).into()
    }

    /// Of a routine that is not mixed.
    fn odds(
        self,
        context: &DecisionContext<'_, '_>,
        routine: &Routine,
        geometry: AttackGeometry,
    ) -> Odds {
        self.best_odds(context, (routine, geometry), &[self.style])
    }

    /// The best that each figure of those odds is in any of some `styles`.
    pub fn best_odds(
        self,
        context: &DecisionContext<'_, '_>,
        (routine, geometry): (&Routine, AttackGeometry),
        styles: &[Style],
    ) -> Odds {
        let (fight, calculator, target) = (context.fight, &context.buffers.odds, self.target);
        // Asking about the target's wounds apart from the rest makes both answers likelier to be known.
        let question = context.key_with(target).and((routine.cache_key, self.charging, geometry));
        let (limit, mut best) = (fight[target].hp_to_drop(), Odds::default());
        for &style in styles {
            let (sequence, mut damage_odds) = (AttackSequence { style, ..self }, None);
            let work_out = || {
                let attempts =
                    routine.swings.iter().map(|&swing| sequence.attempt(fight, swing, geometry));
                calculator.borrow_mut().of_attacks(fight, target, attempts)
            };
            let (hit, blows) =
                context.recall(&context.buffers.sequences, question.and(style), || {
                    let (fresh, blows) = work_out();
                    damage_odds = Some(fresh);
                    blows
                });
            let known = damage_odds.or_else(|| calculator.borrow().known(blows, limit));
            let odds = Odds { hit, damage_odds: known.unwrap_or_else(|| work_out().0) };
            best = best.merge(odds, |one, other| if one > other { one } else { other });
        }
        best
    }

    fn attempt(self, fight: &Fight<'_>, swing: Swing, geometry: AttackGeometry) -> Attempt {
        let AttackSequence { style, charging, target } = self;
        let attempt = Attempt::new(fight.actor(), swing, target);
        Attempt { style, charging, geometry: Some(geometry), ..attempt }
    }
}

/// The first swing's chance to hit, and the toll of them all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Odds {
    hit: f64,
    damage_odds: DamageOdds,
}

impl Odds {
    /// Of each of their figures, the one that `choose` takes.
    fn merge(self, other: Odds, choose: impl Fn(f64, f64) -> f64) -> Odds {
        let damage_odds = DamageOdds {
            damage: choose(self.damage_odds.damage, other.damage_odds.damage),
            drop_chance: choose(self.damage_odds.drop_chance, other.damage_odds.drop_chance),
        };
        Odds { hit: choose(self.hit, other.hit), damage_odds }
    }
}

impl From<Odds> for Forecast {
    fn from(Odds { hit, damage_odds }: Odds) -> Forecast {
        Forecast::against_one(hit, hit, damage_odds)
    }
}
