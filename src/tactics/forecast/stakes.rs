//! How the fight stands, and so how much is at stake in each combatant.
//!
//! The currency is damage. What hinders or helps a combatant's attacks is worth a share of all that it
//! would still deal, and what guards it a share of all that it would still take.

use crate::combat::{Combatant, Fight};

/// Foes do not spread their blows evenly, so one may have to take this many times its share.
const FOCUS: f64 = 1.5;
/// What lasts is worth its full share in a fight that has this many rounds left.
const LONG_FIGHT: f64 = 3.0;

/// Sums over some combatants.
#[derive(Clone, Copy, Debug, Default)]
pub struct Force {
    pub count: f64,
    pub might: f64,
    pub might_at_range: f64,
    pub hp: f64,
    pub strength: f64,
}

/// The two forces as one combatant sees them. Its own has itself in it.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub ours: Force,
    pub theirs: Force,
}

/// In whole hit points, so that the same few come up again and again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stakes {
    pub deals: u32,
    pub takes: u32,
}

/// Might and hit points count alike, and two like creatures have twice the strength of one.
pub fn strength(one: &Combatant<'_>) -> f64 {
    (one.usual_might().overall * one.fitness() * hp(one)).sqrt()
}

fn hp(one: &Combatant<'_>) -> f64 {
    f64::from((one.hp - one.nonlethal).max(1))
}

impl Force {
    fn of<'f, 'a: 'f>(members: impl Iterator<Item = &'f Combatant<'a>>) -> Force {
        members.fold(Force::default(), |sum, one| Force {
            count: sum.count + 1.0,
            might: sum.might + one.usual_might().overall * one.fitness(),
            might_at_range: sum.might_at_range + one.usual_might().at_range * one.fitness(),
            hp: sum.hp + hp(one),
            strength: sum.strength + strength(one),
        })
    }

    pub fn ours(fight: &Fight<'_>, me: &Combatant<'_>) -> Force {
        Force::of(fight.combatants().iter().filter(|one| one.is_in_fight() && !one.opposes(me)))
    }

    /// With the hidden, who are known to be somewhere.
    pub fn theirs(fight: &Fight<'_>, me: &Combatant<'_>) -> Force {
        Force::of(fight.enemies(me).chain(fight.hidden_enemies(me)))
    }
}

impl Standing {
    pub fn of(fight: &Fight<'_>, me: &Combatant<'_>) -> Standing {
        Standing { ours: Force::ours(fight, me), theirs: Force::theirs(fight, me) }
    }

    pub fn stakes(&self, me: &Combatant<'_>, one: &Combatant<'_>) -> Stakes {
        let (Standing { ours, theirs }, might) = (self, one.usual_might().overall);
        let whole = |hp: f64| hp.round().max(1.0) as u32;
        if one.opposes(me) {
            // To stop a foe is as good as dealing its part of their hit points, by its might or by its own.
            let share = might / theirs.might.max(might).max(0.1);
            let stake = whole((share * theirs.hp + f64::from(one.hp_to_drop())) / 2.0);
            return Stakes { deals: stake, takes: stake };
        }
        let rounds = theirs.hp / ours.might.max(0.1);
        let lasting = (rounds / (rounds + 1.0) * (LONG_FIGHT + 1.0) / LONG_FIGHT).min(1.0);
        let blows = theirs.might * rounds * (FOCUS / ours.count.max(1.0)).min(1.0);
        Stakes {
            deals: whole(lasting * theirs.hp * might / ours.might.max(might).max(0.1)),
            takes: whole(blows.min(hp(one))),
        }
    }
}
