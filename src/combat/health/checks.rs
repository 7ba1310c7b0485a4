//! Saves, checks, opposed checks and percentile rolls.

use crate::combat::commands::CombatantId;
use crate::combat::state::{Chance, Check, Event, Referee, Roll, Sum, least_die, succeeds};
use crate::rules::{Ending, Ruleset, Save, ScoreKind, Test};

/// The lowest die that passes. A skill does not fail on every 1 or succeed on every 20.
#[inline]
pub fn least_die_for(rules: &Ruleset, test: Test, bonus: i32, dc: i32) -> i32 {
    match test {
        Test::Own(name)
            if rules.own_score(name).is_some_and(|score| score.kind == ScoreKind::Skill) =>
        {
            dc - bonus
        }
        Test::Own(_) | Test::Save(_) => least_die(bonus, dc),
    }
}

/// The chance of winning an opposed check with a bonus `lead` higher than the other's. Equal totals
/// go to the higher bonus and then to a new roll, or if `ties_lose`, to the other.
pub fn contest_chance(lead: i32, ties_lose: bool) -> f64 {
    let ways = |difference: i32| f64::from((20 - difference.abs()).max(0)) / 400.0;
    let wins: f64 = (-19..=19).filter(|difference| difference + lead > 0).map(ways).sum();
    match lead.signum() {
        _ if ties_lose => wins,
        1 => wins + ways(lead),
        0 => 0.5,
        _ => wins,
    }
}

impl<'a> Referee<'_, 'a> {
    pub(in crate::combat) fn roll(&mut self, who: CombatantId, bonus: Sum<'a>) -> Roll<'a> {
        Roll { die: self.roller(who).d20(), bonus }
    }

    /// Ends what lasts only for one roll of this kind, or for one of any.
    #[inline]
    pub(in crate::combat) fn spend_on_a_roll(&mut self, who: CombatantId, kind: Ending) {
        if self.is_unusual {
            let is_contest = kind != Ending::Roll;
            self.detach(who, |one| {
                one.ends_on(kind)
                    || one.ends_on(Ending::Roll)
                    || (is_contest && one.ends_on(Ending::Contest))
            });
        }
    }

    pub(in crate::combat) fn roll_save(
        &mut self,
        actor: CombatantId,
        save: Save,
        against: &'a str,
        bonus: Sum<'a>,
        dc: i32,
    ) -> bool {
        self.fails_by(actor, Test::Save(save), against, bonus, dc).is_none()
    }

    /// Rolls a save, or a skill in place of one. Returns by how much it failed, if it did.
    pub(in crate::combat) fn fails_by(
        &mut self,
        actor: CombatantId,
        save: Test,
        against: &'a str,
        bonus: Sum<'a>,
        dc: i32,
    ) -> Option<i32> {
        let roll = self.roll(actor, bonus);
        let success = roll.die >= least_die_for(self.rules, save, roll.bonus.total, dc);
        let margin = (dc - roll.total()).max(0);
        self.note_activity();
        self.emit(Event::Save { actor, save, against, roll, dc, success });
        self.spend_on_a_roll(actor, Ending::Contest);
        (!success).then_some(margin)
    }

    /// Unlike a save, a check does not fail on every 1 or succeed on every 20.
    pub(in crate::combat) fn roll_check(
        &mut self,
        actor: CombatantId,
        check: Check,
        bonus: Sum<'a>,
        dc: i32,
    ) -> bool {
        let roll = self.roll(actor, bonus);
        let success = match check {
            // Aiding is an attack roll.
            Check::Aid => succeeds(roll.die, roll.bonus.total, dc),
            _ => roll.total() >= dc,
        };
        self.emit(Event::Check { actor, check, roll, dc, success });
        self.spend_on_a_roll(actor, Ending::Roll);
        success
    }

    /// An opposed check. Returns by how much the actor won, if it did.
    pub(in crate::combat) fn contest(
        &mut self,
        check: Check,
        (actor, bonus): (CombatantId, Sum<'a>),
        other: (CombatantId, Sum<'a>),
    ) -> Option<i32> {
        let roll = self.roll(actor, bonus);
        self.oppose(check, (actor, roll), other)
    }

    /// An opposed check in which the actor has rolled already.
    pub(in crate::combat) fn oppose(
        &mut self,
        check: Check,
        (actor, mut roll): (CombatantId, Roll<'a>),
        (target, against): (CombatantId, Sum<'a>),
    ) -> Option<i32> {
        let mut opposed = self.roll(target, against);
        let lead =
            if check == Check::BullRush { -1 } else { roll.bonus.total - opposed.bonus.total };
        while lead == 0 && roll.die == opposed.die {
            (roll.die, opposed.die) = (self.roller(actor).d20(), self.roller(target).d20());
        }
        let margin = roll.total() - opposed.total();
        let success = (margin, lead) > (0, 0);
        self.note_activity();
        self.emit(Event::Contest { actor, target, check, roll, opposed, success });
        [actor, target].into_iter().for_each(|who| self.spend_on_a_roll(who, Ending::Contest));
        success.then_some(margin)
    }

    #[inline(always)]
    pub(in crate::combat) fn roll_chance(
        &mut self,
        actor: CombatantId,
        chance: Chance,
        percent: i32,
    ) -> bool {
        let roll = self.roller(actor).percentile();
        let success = roll <= percent;
        self.emit(Event::Chance { actor, chance, roll, percent, success });
        success
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contest_odds_match_a_count_of_all_pairs_of_dice() {
        for lead in -25..=25 {
            let count = |wins: fn(i32) -> bool| {
                (0..400).filter(|pair| wins(pair / 20 - pair % 20 + lead)).count() as f64 / 400.0
            };
            let (beats, ties) = (count(|margin| margin > 0), count(|margin| margin == 0));
            let fair = [beats, beats / (1.0 - ties), beats + ties][(lead.signum() + 1) as usize];
            assert!((contest_chance(lead, false) - fair).abs() < 1e-12, "{lead}");
            assert!((contest_chance(lead, true) - beats).abs() < 1e-12, "{lead}");
        }
    }
}
