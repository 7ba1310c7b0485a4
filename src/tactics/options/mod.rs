//! Expands each verb into its options, and scores them.

mod areas;
mod attack_groups;
mod attacks;
mod blasts;
mod catches;
mod charges;
mod flights;
mod group_queue;
mod maneuvers;
mod moves;
mod places;
mod powers;
mod scorer;
mod waiting;

pub use group_queue::GroupQueue;
pub use scorer::OptionScorer;

use std::cell::OnceCell;

use crate::combat::{Budget, Combatant, Command, Fight, Refusal, Strike};
use crate::grid::Space;
use crate::rules::{Effort, Maneuver, Tag};
use crate::tactics::archetype::{Action, Task};
use crate::tactics::forecast::{Candidate, Choice, DecisionContext, Forecast, Means};
use crate::tactics::inputs::InputReader;
use crate::tactics::shortcuts::{
    BoundsTable, CachedOdds, ForecastBounds, GroupSquares, OptionGroup, Pruner, SpecializedAction,
    SquareBound,
};
use crate::tactics::verb::Verb;
use crate::utility::Barred;

/// Why an action has no option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("it has nothing of the kind")]
    NothingToUse,
    #[error("nobody to use it on is in reach this turn")]
    NobodyInReach,
    #[error("it is already in melee")]
    Engaged,
    #[error("it has no ally to go to")]
    NobodyToFollow,
    #[error("it is beside its allies already")]
    Beside,
    #[error("no foe is yet to come within its reach, or could cast there")]
    NothingToWaitFor,
    #[error("it can get no nearer")]
    NoNearer,
    #[error("it can get no farther away")]
    NoFarther,
    #[error("it has nowhere to go")]
    Nowhere,
    #[error(transparent)]
    Barred(#[from] Barred),
}

/// Lists the options of one action, as far as the pruner lets it, and offers them to the scorer.
struct OptionLister<'l, 'j, 'a> {
    fight: &'j Fight<'a>,
    me: &'j Combatant<'a>,
    context: &'j DecisionContext<'j, 'a>,
    task: &'l Task,
    scorer: OptionScorer<'l>,
    pruner: Pruner<'j, 'a>,
    queue: &'l mut GroupQueue,
    why: Option<Unavailable>,
}

/// Scores every option of `task` that might be picked. Returns the reason to give if there was none.
#[inline]
pub fn list_options<'l>(
    task: &'l Task,
    scorer: OptionScorer<'l>,
    pruner: Pruner<'_, '_>,
    queue: &'l mut GroupQueue,
) -> Unavailable {
    let (context, fight) = (pruner.context, pruner.context.fight);
    let mut lister =
        OptionLister { fight, me: fight.actor(), context, task, scorer, pruner, queue, why: None };
    let listed = lister.list();
    if !lister.queue.is_empty() {
        lister.work_through_queue();
    }
    lister.queue.catches.clear();
    let barred = lister.scorer.gated.then_some(Barred::Requirement.into());
    barred.or(listed.err()).or(lister.why).unwrap_or(Unavailable::NothingToUse)
}

/// Every option of a task, with no score.
pub fn all_options(context: &DecisionContext<'_, '_>, task: &Task) -> Vec<Candidate> {
    let (action, me, mut all) = (&Action::bare("", 0, task.clone()), context.me(), Vec::new());
    let pruner = Pruner {
        context,
        odds: &CachedOdds::default(),
        action,
        specialized: &SpecializedAction::new(action, me.creature),
        reader: InputReader::of(context.fight, me.id),
        floor: None,
        candidates: &mut Vec::new(),
        table: &mut BoundsTable::default(),
    };
    let scorer = OptionScorer { scored_options: Some(&mut all), ..OptionScorer::default() };
    list_options(task, scorer, pruner, &mut GroupQueue::default());
    all
}

impl OptionLister<'_, '_, '_> {
    fn list(&mut self) -> Result<(), Unavailable> {
        use Verb::{Flee, Move, Run, Withdraw};
        if !self.task.verb.suits_fleeing() {
            self.fight.check_free()?;
        }
        // These have no groups to bound one by one.
        if matches!(
            self.task.verb,
            Move | Withdraw | Flee | Run | Verb::Fly | Verb::Follow | Verb::Ready
        ) && self.pruner.is_hopeless()
        {
            return Ok(());
        }
        match self.task.verb {
            Verb::Attack => self.attacks(),
            Verb::Charge => self.charges(),
            Verb::Trip => self.maneuvers(Maneuver::Trip),
            Verb::Grapple if !self.me.grapplers.is_empty() => self.holds(),
            Verb::Grapple => self.maneuvers(Maneuver::Grapple),
            Verb::Disarm => self.maneuvers(Maneuver::Disarm),
            Verb::Sunder => self.maneuvers(Maneuver::Sunder),
            Verb::Overrun => self.maneuvers(Maneuver::Overrun),
            Verb::Feint => self.maneuvers(Maneuver::Feint),
            Verb::Fly => self.flights(),
            Verb::Concentrate => self.offer_command(Command::Concentrate),
            Verb::BullRush => self.bull_rushes(),
            Verb::CoupDeGrace => self.coups_de_grace(),
            Verb::Cast | Verb::UseItem | Verb::UseSpecial => self.powers(),
            Verb::Approach => self.approaches(),
            Verb::Follow => self.follows(),
            Verb::Ready => self.readied_actions(),
            Verb::Delay => self.delays(),
            Verb::Run => self.runs(),
            Verb::Move => self.moves(),
            Verb::Withdraw => self.withdrawals(),
            Verb::Flee => self.escape_routes(),
            Verb::AidAnother => self.aids(),
            Verb::PickUp => self.pick_ups(),
            Verb::Stabilize => self.first_aid(),
            Verb::TotalDefense => self.offer_command(Command::TotalDefense),
            Verb::StandUp => self.offer_command(Command::StandUp),
            Verb::Escape => self.offer_command(Command::Escape),
            Verb::EndTurn if self.fight.must_flee() => Err(Refusal::MustFlee.into()),
            Verb::EndTurn => self.offer_command(Command::EndTurn),
        }
    }

    fn offer(&mut self, choice: Choice) {
        self.offer_with(choice, &OnceCell::new(), None);
    }

    fn offer_with(
        &mut self,
        choice: Choice,
        forecast: &OnceCell<Forecast>,
        known: Option<SquareBound>,
    ) {
        self.scorer.offer(&mut self.pruner, choice, forecast, known);
    }

    /// Notes why something was not offered. The first reason stands.
    fn note_reason(&mut self, why: impl Into<Unavailable>) {
        self.why.get_or_insert(why.into());
    }

    /// The value of `result`, or nothing with its refusal noted.
    fn unless_refused<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.note_reason(refusal)).ok()
    }

    fn admits(&self, means: Means) -> bool {
        self.task.admits(|tag| means.is(self.me.creature, tag))
    }

    fn offer_command(&mut self, command: Command) -> Result<(), Unavailable> {
        self.fight.check(&command)?;
        self.offer(Choice::doing(self.context.here(), command));
        Ok(())
    }

    /// Offers `choice` from each destination within `range` of `target` that `check` allows, given what
    /// would be left of the turn there.
    fn at_each_destination(
        &mut self,
        (target, range): (Space, i32),
        effort: Effort,
        check: &dyn Fn(Space, Budget) -> Result<Budget, Refusal>,
        choice: Choice,
    ) {
        let (context, budget) = (self.context, self.fight.budget());
        let walked = self.fight.after_walking(1).ok().filter(|left| left.spend(effort).is_ok());
        if self.unless_refused(budget.spend(effort)).is_none() {
            return;
        }
        let area = context.around(target, range);
        let ways = [(false, Some(budget)), (true, walked)]
            .map(|(walks, left)| (walks, left.filter(|_| context.could_get_to(area, walks))));
        if ways.iter().all(|(_, left)| left.is_none()) {
            return;
        }

        let bound = match (&choice.command, choice.means) {
            (&Some(Command::Maneuver { maneuver, target }), Some(means)) => {
                self.bound_of_maneuver(maneuver, means, target)
            }
            _ => {
                let group = OptionGroup::new(choice.means, choice.target.as_slice());
                self.pruner.bound(group, &|| ForecastBounds::Unknown)
            }
        };
        let Some(bound) = bound else { return };
        for (walks, left) in ways {
            let Some(left) = left else { continue };
            let Some(ceiling) = self.pruner.ceiling(bound, GroupSquares::of(walks)) else {
                continue;
            };
            let bounds = (bound, ceiling, walks);
            self.each_promising_destination(bounds, area, |lister, destination, known| {
                if lister.unless_refused(check(destination.space, left)).is_some() {
                    let choice = Choice { destination, ..choice.clone() };
                    lister.offer_with(choice, &OnceCell::new(), known);
                }
            });
        }
    }

    fn aids(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let (range, here) = (me.creature.longest_reach(), self.context.here());
        for (way, defend) in [(Tag::AID_ATTACK, false), (Tag::AID_DEFENSE, true)] {
            let admitted = self.admits(Means::Mode(way));
            for ally in fight.allies(me).map(|ally| ally.id).filter(|_| admitted) {
                for foe in fight.enemies(me) {
                    let aid = Command::Aid { ally, enemy: foe.id, defend };
                    let check = |from, left| fight.check_aid(from, ally, foe.id, left);
                    let choice = Choice::doing(here, aid).on(ally).using(Means::Mode(way));
                    self.at_each_destination((foe.space, range), Effort::Standard, &check, choice);
                }
            }
        }
        self.note_reason(Unavailable::NobodyInReach);
        Ok(())
    }

    fn pick_ups(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for (slot, weapon) in me.creature.weapons() {
            let means = Means::Weapon(Strike { weapon: slot, ranged: weapon.reach.is_none() });
            if let Some(lies) = me.dropped_at(slot).filter(|_| self.admits(means)) {
                let check = |from, left| fight.check_pick_up(slot, from, left);
                let choice = Choice::doing(self.context.here(), Command::PickUp(slot)).using(means);
                self.at_each_destination((lies.into(), 1), Effort::Move, &check, choice);
                self.go_towards(lies.into(), Some(means), me.stride());
                self.note_reason(Refusal::OutOfReach);
            }
        }
        self.note_reason(Refusal::NothingDropped);
        Ok(())
    }

    fn first_aid(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for ally in fight.present().filter(|one| {
            !one.opposes(me) && one.id != me.id && (one.needs_first_aid() || one.can_be_woken())
        }) {
            let check = |from, left| fight.check_stabilize(from, ally.id, left);
            let choice = Choice::doing(self.context.here(), Command::Stabilize(ally.id));
            let place = (ally.space, me.creature.reach);
            self.at_each_destination(place, Effort::Standard, &check, choice.on(ally.id));
        }
        self.note_reason(Unavailable::NobodyInReach);
        Ok(())
    }
}
