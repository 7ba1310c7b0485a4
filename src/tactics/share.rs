//! What a power is likely to do to one of its subjects.

use enum_map::EnumMap;
use smallvec::SmallVec;

use super::appraisal::{self, Worth};
use super::ground::Ground;
use super::inputs::Figure;
use crate::combat::{CombatantId, Mark, PowerOdds, Stamp, Toll};
use crate::rules::{Change, Effect, Power, PowerSlot, Switch};

/// One subject's part in the forecast of a power.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub figures: EnumMap<Figure, f64>,
    /// Whether the power is meant for it, and if so, whether it would change anything.
    pub useful: Option<bool>,
}

/// The costly part of a share, which holds whatever the subject's wounds.
#[derive(Clone, Copy, Debug)]
pub struct Prognosis {
    odds: PowerOdds,
    worth: Worth,
    harmful: bool,
    heals: bool,
}

impl Prognosis {
    /// With the toll on the subject as it is now. `None` if the power would do nothing that matters.
    fn of<'a>(ground: &Ground<'_, 'a>, power: &'a Power, mark: Mark) -> Option<(Prognosis, Toll)> {
        let (fight, me, subject) = (ground.fight, ground.fight.actor(), &ground.fight[mark.target]);
        let effects: SmallVec<[_; 4]> = fight.effects_on(me, power, subject).collect();
        if effects.is_empty() || (me.opposes(subject) && !subject.is_in_fight()) {
            return None;
        }
        let (odds, toll) = ground.buffers.odds.borrow_mut().of_power(fight, power, mark);
        let worth = appraisal::worth(fight, power, &effects, subject, &odds);
        let harmful = effects.iter().any(|(_, effect)| !effect.helpful);
        let heals = effects.iter().any(|(_, effect)| matches!(effect.change, Change::Heal(_)));
        Some((Prognosis { odds, worth, harmful, heals }, toll))
    }

    /// As [`Prognosis::of`], for a `question` that stands for all but the subject and its wounds.
    fn recall<'a>(
        ground: &Ground<'_, 'a>,
        (power, question): (&'a Power, Stamp),
        mark: Mark,
    ) -> Option<(Prognosis, Toll)> {
        let (stake, mut toll) = (ground.fight[mark.target].hp_to_drop(), None);
        let wounds = appraisal::minds_wounds(power).then_some(stake);
        let question = question.and((ground.stamps(mark.target).sheet, wounds));
        let prognosis = ground.recall(&ground.buffers.prognoses, question, || {
            let (prognosis, fresh) = Prognosis::of(ground, power, mark)?;
            toll = Some(fresh);
            Some(prognosis)
        })?;
        let known =
            toll.or_else(|| ground.buffers.odds.borrow().known_of_power(&prognosis.odds, stake));
        known.map(|toll| (prognosis, toll)).or_else(|| Prognosis::of(ground, power, mark))
    }
}

impl Share {
    #[inline(always)]
    pub fn of(ground: &Ground<'_, '_>, slot: PowerSlot, mark: Mark) -> Share {
        let mut question =
            ground.delivery(slot).stamp.and(mark.shots << 1 | i32::from(mark.sheltered));
        if let Some(bearing) = mark.bearing {
            question = question.and((ground.own_stamp(), bearing));
        }
        let power = ground.fight.actor().power(slot);
        let work_out = || Share::work_out(ground, (power, question), mark);
        ground.recall(
            &ground.buffers.shares,
            question.and(ground.stamps(mark.target).state),
            work_out,
        )
    }

    /// The share of one who is in a power's area.
    #[inline(always)]
    pub fn in_area(
        ground: &Ground<'_, '_>,
        slot: PowerSlot,
        target: CombatantId,
        sheltered: bool,
    ) -> Share {
        let (edition, index) = (
            ground.number << u16::BITS | u64::from(slot.0),
            2 * target.index() + usize::from(sheltered),
        );
        ground.buffers.area_shares.get(edition, index, || {
            Share::of(ground, slot, Mark { target, shots: 1, sheltered, bearing: None })
        })
    }

    #[inline(never)]
    fn work_out<'a>(
        ground: &Ground<'_, 'a>,
        (power, question): (&'a Power, Stamp),
        mark: Mark,
    ) -> Share {
        let (fight, mut share) = (ground.fight, Share::default());
        let (me, subject, figures) = (fight.actor(), &fight[mark.target], &mut share.figures);
        let Some((Prognosis { odds, worth, harmful, heals }, toll)) =
            Prognosis::recall(ground, (power, question), mark)
        else {
            return share;
        };
        let (is_enemy, stake) = (me.opposes(subject), f64::from(subject.hp_to_drop()));
        let (good, ill) = (worth.good * stake, worth.ill * stake);
        let healing = if heals { odds.lands * healing(ground, power, mark) } else { 0.0 };

        if is_enemy {
            figures[Figure::ExpectedDamage] = toll.damage;
            figures[Figure::KillChance] = toll.drop_chance;
            figures[Figure::Control] = ill - good - healing;
            figures[Figure::EnemiesHit] = harmful.into();
        } else {
            // One who is down has nothing left to lose but its life.
            let doom = f64::from(harmful && !subject.is_standing())
                * f64::from(subject.stats.max_hp)
                / 2.0;
            figures[Figure::Healing] = healing;
            figures[Figure::Support] = good;
            figures[Figure::FriendlyHarm] = toll.damage + ill + doom;
            figures[Figure::AlliesHarmed] = (harmful && good == 0.0).into();
            figures[Figure::AlliesHelped] = (healing + good > 0.0).into();
        }
        if is_enemy == harmful || good > 0.0 {
            figures[Figure::HitChance] = odds.hit;
            figures[Figure::SuccessChance] = odds.lands * (1.0 - odds.saves);
            share.useful = Some(toll.damage + healing + good + ill > 0.0);
        }
        share
    }
}

/// The mean healing of a power that lands.
fn healing<'a>(ground: &Ground<'_, 'a>, power: &'a Power, mark: Mark) -> f64 {
    let (fight, subject) = (ground.fight, &ground.fight[mark.target]);
    // Hit points are no use to a statue.
    if subject.has(Switch::Beaten) || subject.wounds() <= 0 {
        return 0.0;
    }
    let heals = |sum, (_, effect): (_, &Effect)| match effect.change {
        Change::Heal(dice) => {
            sum + ground.buffers.odds.borrow_mut().mean_up_to(dice, subject.wounds())
        }
        _ => sum,
    };
    fight.effects_on(fight.actor(), power, subject).fold(0.0, heals)
}
