//! Actions that take more than one turn: a full-round action of one who has single actions, and a coup
//! de grace on a foe that has first to be found.

use crate::combat::commands::{Aim, Budget, Command};
use crate::combat::state::{Act, Fight, Progress, Referee, Task};
use crate::rules::Effort;

/// Work is counted in standard actions.
const FULL_ROUND: u8 = 2;

impl Fight<'_> {
    /// If `command` takes a full round or more, what it is and how much work.
    fn task_of(&self, command: &Command) -> Option<(Task, u8)> {
        let me = self.actor();
        let (task, effort) = match *command {
            Command::CoupDeGrace { target, .. } => {
                let rounds = if self.sees(me, &self[target]) { 1 } else { 2 };
                return Some((Task::CoupDeGrace(target), rounds * FULL_ROUND));
            }
            Command::Escape if me.grapplers.is_empty() && me.host.is_none() => {
                (Task::BreakFree, Effort::FullRound)
            }
            Command::Load(weapon) => (Task::Load(weapon), me.check_load(weapon).ok()?),
            Command::Use { power, ref aim, .. } => {
                (Task::Use(power), self.check_power(power, *aim != Aim::at(me.id)).ok()?.1)
            }
            _ => return None,
        };
        (effort == Effort::FullRound).then_some((task, FULL_ROUND))
    }
}

impl Referee<'_, '_> {
    /// Puts what the actor spends of this `budget` into `command`, and says whether that is enough.
    #[inline]
    pub(super) fn completes(&mut self, command: &Command, budget: Budget) -> bool {
        let splits = budget.splits_full_rounds();
        (!splits && !matches!(command, Command::CoupDeGrace { .. }))
            || self
                .task_of(command)
                .is_none_or(|task| self.work_on(task, if splits { 1 } else { FULL_ROUND }))
    }

    #[cold]
    fn work_on(&mut self, (task, needed): (Task, u8), work: u8) -> bool {
        let (me, round) = (self.turn.actor, self.round);
        let earlier = self.get_mut(me).progress.take();
        let earlier = earlier.filter(|earlier| earlier.task == task && earlier.round + 1 == round);
        let done = work + earlier.map_or(0, |earlier| earlier.done);
        if done < needed {
            self.get_mut(me).progress = Some(Progress { task, done, round });
            let (using, target) = match task {
                Task::BreakFree => ("break_free", None),
                Task::Load(weapon) => (self[me].weapon(weapon).name.as_str(), None),
                Task::Use(power) => (self[me].power(power).name.as_str(), None),
                Task::CoupDeGrace(target) => ("coup_de_grace", Some(target)),
            };
            self.announce(me, Act::BeginAction, Some(using), target);
        }
        done >= needed
    }
}
