//! What a power is likely to do to one of its subjects.

use enum_map::EnumMap;
use smallvec::SmallVec;

use super::appraisal;
use super::ground::Ground;
use super::inputs::Figure;
use crate::combat::{Combatant, Mark};
use crate::dice::Distribution;
use crate::rules::{Change, Effect, Power, PowerSlot, Switch};

/// One subject's part in the forecast of a power.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub figures: EnumMap<Figure, f64>,
    /// Whether the power is meant for it, and if so, whether it would change anything.
    pub useful: Option<bool>,
}

impl Share {
    #[inline(always)]
    pub fn of(ground: &Ground<'_, '_>, slot: PowerSlot, mark: Mark) -> Share {
        let Combatant { hp, nonlethal, .. } = ground.fight[mark.target];
        let question =
            (mark.target, (hp, nonlethal, slot, mark.shots as u16, mark.sheltered, mark.bearing));
        let power = ground.fight.actor().creature.power(slot);
        ground.recall(&ground.buffers.shares, question, || Share::work_out(ground, power, mark))
    }

    #[inline(never)]
    fn work_out<'a>(ground: &Ground<'_, 'a>, power: &'a Power, mark: Mark) -> Share {
        let (fight, mut share) = (ground.fight, Share::default());
        let (me, subject, figures) = (fight.actor(), &fight[mark.target], &mut share.figures);
        let effects: SmallVec<[_; 4]> = fight.effects_on(me, power, subject).collect();
        let is_enemy = me.opposes(subject);
        if effects.is_empty() || (is_enemy && !subject.is_standing()) {
            return share;
        }
        let odds = ground.buffers.odds.borrow_mut().of_power(fight, power, mark);
        let worth = appraisal::worth(fight, power, &effects, subject, &odds);
        // Hit points are no use to a statue.
        let wounds = if subject.has(Switch::Beaten) { 0 } else { subject.wounds() };
        let healing =
            odds.lands * effects.iter().map(|(_, effect)| healing(effect, wounds)).sum::<f64>();
        let harmful = effects.iter().any(|(_, effect)| !effect.helpful);

        if is_enemy {
            figures[Figure::ExpectedDamage] = odds.toll.damage;
            figures[Figure::KillChance] = odds.toll.drop_chance;
            figures[Figure::Control] = worth.ill - worth.good - healing;
            figures[Figure::EnemiesHit] = harmful.into();
        } else {
            // One who is down has nothing left to lose but its life.
            let doom = f64::from(harmful && !subject.is_standing())
                * f64::from(subject.stats.max_hp)
                / 2.0;
            figures[Figure::Healing] = healing;
            figures[Figure::Support] = worth.good;
            figures[Figure::FriendlyHarm] = odds.toll.damage + worth.ill + doom;
            figures[Figure::AlliesHarmed] = (harmful && worth.good == 0.0).into();
            figures[Figure::AlliesHelped] = (healing + worth.good > 0.0).into();
        }
        if is_enemy == harmful || worth.good > 0.0 {
            figures[Figure::HitChance] = odds.hit;
            figures[Figure::SuccessChance] = odds.lands * (1.0 - odds.saves);
            share.useful = Some(odds.toll.damage + healing + worth.good + worth.ill > 0.0);
        }
        share
    }
}

/// The mean healing of an effect on someone with such `wounds`.
fn healing(effect: &Effect, wounds: i32) -> f64 {
    match effect.change {
        Change::Heal(dice) if wounds >= dice.count * dice.sides + dice.bonus => {
            dice.mean().max(0.0)
        }
        Change::Heal(dice) if wounds > 0 => {
            Distribution::of(dice).map(|points| points.clamp(0, wounds)).mean()
        }
        _ => 0.0,
    }
}
