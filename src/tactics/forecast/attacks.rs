//! What some swings in a row are likely to do to one target.

use super::context::DecisionContext;
use super::outcome::{AttackOrigin, Figure, Forecast};
use crate::combat::{
    AttackGeometry, AttackOdds, Attempt, Blows, Combatant, CombatantId, DamageOdds, Fight,
    Readying, Strike, Style, Swing, Swings,
};

/// Whether they have blows and shots, or shots of two weapons, which have no geometry in common.
pub fn is_mixed(swings: &[Swing]) -> bool {
    let differ = |one: Strike, other: Strike| one != other && (one.ranged || other.ranged);
    swings.windows(2).any(|pair| differ(pair[0].strike, pair[1].strike))
}

/// The swings that an attack would make this turn, starting with `lead`.
pub fn planned_swings(fight: &Fight<'_>, lead: Strike, readying: Readying, walks: bool) -> Swings {
    let me = fight.actor();
    let mut swings = Swings::new();
    let left = fight.swings_left().skip_while(|swing| swing.strike != lead);
    left.for_each(|swing| swings.push(swing));
    if swings.is_empty() {
        if !walks && readying.after(fight.budget()).is_ok_and(|left| left.is_whole()) {
            swings = me.routine(lead, true);
        } else if me.swings_at_once(lead) {
            swings = me.routine(lead, true);
            swings.retain(|swing| swing.strike == lead);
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

/// Some swings in a row: how they are made, and at whom.
#[derive(Clone, Copy, Debug)]
pub struct AttackSequence<'s> {
    pub swings: &'s [Swing],
    pub target: CombatantId,
    pub style: Style,
    pub charging: bool,
}

impl AttackSequence<'_> {
    /// Of those of its swings that reach from the `origin`.
    pub fn forecast(self, context: &DecisionContext<'_, '_>, origin: AttackOrigin) -> Forecast {
        let (fight, target, mut swings) = (context.fight, self.target, Swings::new());
        let Some(&lead) = self.swings.first() else { return SwingOdds::default().into() };
        for &swing in self.swings {
            let reaches = |from| fight.check_strike(swing.strike, from, target).is_ok();
            match origin {
                AttackOrigin::From(from) if swing.strike != lead.strike && !reaches(from) => {}
                _ => swings.push(swing),
            }
        }
        let sequence = AttackSequence { swings: &swings, ..self };
        let geometry = |swing| origin.geometry(context, Attempt::new(fight.actor(), swing, target));
        if is_mixed(&swings) {
            return sequence.odds(context, &geometry).into();
        }
        let (geometry, odds) =
            (geometry(lead), |one| context.odds.of_swings(context, sequence, one));
        let as_it_is = odds(geometry);
        // Rounding must not make a covered foe the easier, or the search would miss it.
        geometry.uncovered().map_or(as_it_is, |open| as_it_is.merge(odds(open), f64::min)).into()
    }

    pub fn odds(
        self,
        context: &DecisionContext<'_, '_>,
        geometry: &dyn Fn(Swing) -> AttackGeometry,
    ) -> SwingOdds {
        let (odds, blows) = self.blows(context.fight, geometry);
        SwingOdds::new(odds, context.damage_odds(&blows, self.target), &context.fight[self.target])
    }

    pub fn blows(
        self,
        fight: &Fight<'_>,
        geometry: &dyn Fn(Swing) -> AttackGeometry,
    ) -> (AttackOdds, Blows) {
        let AttackSequence { swings, target, style, charging } = self;
        fight.odds_of_attacks(&mut swings.iter().map(|&swing| {
            let attempt = Attempt::new(fight.actor(), swing, target);
            Attempt { style, charging, geometry: Some(geometry(swing)), ..attempt }
        }))
    }
}

/// The first swing's chance to hit, and the damage of them all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SwingOdds {
    pub hit: f64,
    pub damage: DamageOdds,
    /// What else rides on them, in hit points.
    pub control: f64,
}

impl SwingOdds {
    #[inline]
    pub fn new(
        AttackOdds { hit, control }: AttackOdds,
        damage: DamageOdds,
        target: &Combatant<'_>,
    ) -> SwingOdds {
        let control = if control > 0.0 && target.can_act() {
            control * f64::from(target.hp_to_drop())
        } else {
            0.0
        };
        SwingOdds { hit, damage, control }
    }

    /// Of each of their figures, the one that `choose` takes.
    pub fn merge(self, other: SwingOdds, choose: impl Fn(f64, f64) -> f64) -> SwingOdds {
        let damage = DamageOdds {
            damage: choose(self.damage.damage, other.damage.damage),
            drop_chance: choose(self.damage.drop_chance, other.damage.drop_chance),
        };
        SwingOdds {
            hit: choose(self.hit, other.hit),
            damage,
            control: choose(self.control, other.control),
        }
    }
}

impl From<SwingOdds> for Forecast {
    fn from(SwingOdds { hit, damage, control }: SwingOdds) -> Forecast {
        Forecast::against_one(hit, hit, damage).with(Figure::Control, control)
    }
}
