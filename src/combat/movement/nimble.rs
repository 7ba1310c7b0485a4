//! Tumbling, and the moves that Flyby Attack and Spring Attack split in two.

use crate::combat::commands::{Budget, CombatantId, Command, Pace, Refusal};
use crate::combat::state::{Check, Combatant, Fight, Referee, chance_of};
use crate::rules::{ArmorKind, ConditionId, Effort, Locomotion, Switch, Tag};

/// The DC to tumble past one enemy, and what each further one adds.
const TUMBLE_DC: i32 = 15;
const EACH_FURTHER_ENEMY: i32 = 2;

impl Combatant<'_> {
    #[inline]
    pub fn can_tumble(&self) -> bool {
        let is_slowed = || {
            (self.wears(ArmorKind::Medium) || self.wears(ArmorKind::Heavy))
                && !self.has(Switch::UnslowedByArmor)
        };
        self.ranks_in(Tag::TUMBLE) > 0
            && self.height == 0
            && !self.is(ConditionId::PRONE)
            && !is_slowed()
    }

    /// The chance that it tumbles past an enemy, after so many `others`.
    pub fn tumble_chance(&self, others: i32) -> f64 {
        chance_of(
            TUMBLE_DC + EACH_FURTHER_ENEMY * others - self.own_score(Tag::TUMBLE, &[], false).total,
        )
    }

    #[inline]
    pub fn can_spring(&self) -> bool {
        self.has(Switch::SpringAttack) && !self.wears(ArmorKind::Heavy)
    }
}

impl Fight<'_> {
    pub fn check_spring(&self, target: CombatantId) -> Result<Budget, Refusal> {
        self.other(target)?;
        if !self.actor().can_spring() {
            Err(Refusal::Untrained)
        } else if self.turn.sprung_at.is_some() {
            Err(Refusal::AlreadyDone)
        } else {
            self.turn.budget.travel(Effort::Move)?.spend(Effort::Standard).and(Ok(self.turn.budget))
        }
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn spring_at(&mut self, target: CombatantId) {
        self.turn.sprung_at = Some(target);
        self.turn.passed.push(target);
    }

    /// Rolls against each enemy that would get an attack if the actor left its square.
    pub(super) fn tumble_past(&mut self, others: &mut i32) {
        let me = self.turn.actor;
        for enemy in self.ids() {
            let is_ready = self[enemy].opposes(&self[me])
                && self.opportunity(&self[enemy], &self[me], self[me].space).is_some();
            if is_ready && !self.turn.passed.contains(&enemy) {
                let (bonus, dc) = (
                    self[me].own_score(Tag::TUMBLE, &[], self.detailed),
                    TUMBLE_DC + EACH_FURTHER_ENEMY * *others,
                );
                *others += 1;
                if self.roll_check(me, Check::Tumble, bonus, dc) {
                    self.turn.passed.push(enemy);
                }
            }
        }
    }

    /// Leaves the actor the rest of its move after a `command` that may come in the middle of one. It had this
    /// budget `before`, and had `moved` so many squares.
    #[cold]
    pub(in crate::combat) fn split_move(&mut self, command: &Command, before: Budget, moved: i32) {
        let me = self.actor();
        if matches!(
            command,
            Command::Fly { .. } | Command::Move { pace: Pace::Walk | Pace::Tumble, .. }
        ) {
            let cost = (self.turn.moved - moved)
                << i32::from(matches!(command, Command::Move { pace: Pace::Tumble, .. }));
            self.turn.move_left = (self.turn.move_left - cost.max(1)).max(0);
            return;
        }
        let has_moved_once = moved > 0
            && !before.can_step()
            && before.travel(Effort::Move).is_ok()
            && before != self.turn.budget;
        let struck = match *command {
            Command::Attack { strike, target, .. } if !strike.ranged && me.can_spring() => {
                Some(target)
            }
            _ => None,
        };
        let struck =
            struck.filter(|&target| self.turn.sprung_at.is_none_or(|named| named == target));
        let flies_by =
            me.has(Switch::FlybyAttack) && me.can(Locomotion::Fly) && command.is_fighting();
        let shoots_on_the_run = me.has(Switch::ShotOnTheRun)
            && !me.wears(ArmorKind::Heavy)
            && matches!(command, Command::Attack { strike, .. } if strike.ranged);
        if has_moved_once
            && self.turn.budget.actions() == 0
            && (flies_by || shoots_on_the_run || struck.is_some())
        {
            self.turn.move_left = (me.stride() - moved).max(0);
            struck.into_iter().for_each(|target| self.spring_at(target));
        }
    }
}
