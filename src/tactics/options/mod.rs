//! Expands a verb into its options.

mod attacks;
mod moves;
mod powers;

use std::cell::OnceCell;

use super::choice::{Choice, Thing};
use super::forecast::Forecast;
use super::ground::{Ground, Stance};
use super::{Task, Verb};
use crate::combat::{Budget, Combatant, Command, Fight, Refusal, Strike};
use crate::grid::Space;
use crate::rules::{ConditionId, Effort, Form, Maneuver, Tag};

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
    #[error("it can get no nearer")]
    NoNearer,
    #[error("it can get no farther away")]
    NoFarther,
    #[error("it has nowhere to go")]
    Nowhere,
    #[error("what it requires does not hold")]
    Requirement,
    #[error("none of its actions scores above 0")]
    NoChild,
}

/// Takes each option, with the cell that holds its forecast.
pub type Offer<'o> = dyn FnMut(&Choice, &OnceCell<Forecast>) + 'o;

struct Lister<'l, 'a> {
    fight: &'l Fight<'a>,
    me: &'l Combatant<'a>,
    ground: &'l Ground<'l, 'a>,
    task: &'l Task,
    offer: &'l mut Offer<'l>,
    why: Option<Unavailable>,
}

/// Offers every option of `task`. Returns the reason to give if there was none.
pub fn list<'l>(
    ground: &'l Ground<'l, '_>,
    task: &'l Task,
    offer: &'l mut Offer<'l>,
) -> Unavailable {
    let mut lister =
        Lister { fight: ground.fight, me: ground.fight.actor(), ground, task, offer, why: None };
    lister.list().err().or(lister.why).unwrap_or(Unavailable::NothingToUse)
}

impl Verb {
    /// The verb that uses powers of this form.
    pub(super) fn for_form(form: Form) -> Verb {
        match form {
            Form::Spell => Verb::Cast,
            Form::Potion | Form::Scroll | Form::Wand => Verb::UseItem,
            Form::SpellLike | Form::Innate => Verb::UseSpecial,
        }
    }
}

impl<'l, 'a> Lister<'l, 'a> {
    fn list(&mut self) -> Result<(), Unavailable> {
        use Verb::{EndTurn, Escape, Flee, Move, StandUp, Withdraw};
        if !matches!(self.task.verb, Move | Withdraw | Flee | StandUp | Escape | EndTurn) {
            self.fight.check_free()?;
        }
        match self.task.verb {
            Verb::Attack => self.attacks(),
            Verb::Charge => self.charges(),
            Verb::Trip => self.maneuvers(Maneuver::Trip),
            Verb::Grapple if !self.me.grapplers.is_empty() => self.holds(),
            Verb::Grapple => self.maneuvers(Maneuver::Grapple),
            Verb::Disarm => self.maneuvers(Maneuver::Disarm),
            Verb::BullRush => self.bull_rushes(),
            Verb::CoupDeGrace => self.coups_de_grace(),
            Verb::Cast | Verb::UseItem | Verb::UseSpecial => self.powers(),
            Verb::Approach => self.approaches(),
            Verb::Run => self.runs(),
            Verb::Move => self.moves(),
            Verb::Withdraw => self.withdrawals(),
            Verb::Flee => self.flights(),
            Verb::AidAnother => self.aids(),
            Verb::PickUp => self.pickings(),
            Verb::Stabilize => self.first_aid(),
            Verb::TotalDefense => self.just(Command::TotalDefense),
            Verb::StandUp => self.just(Command::StandUp),
            Verb::Escape => self.just(Command::Escape),
            Verb::EndTurn if self.fight.must_flee() => Err(Refusal::MustFlee.into()),
            Verb::EndTurn => self.just(Command::EndTurn),
        }
    }

    fn offer(&mut self, choice: Choice) {
        (self.offer)(&choice, &OnceCell::new());
    }

    /// Notes why something was not offered. The first reason stands.
    fn pass(&mut self, why: impl Into<Unavailable>) {
        self.why.get_or_insert(why.into());
    }

    /// The value of `result`, or nothing with its refusal noted.
    fn unless_refused<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.pass(refusal)).ok()
    }

    fn names(&self, thing: Thing) -> bool {
        self.task.using.iter().any(|&tag| thing.is(self.me, tag))
    }

    fn admits(&self, thing: Thing) -> bool {
        (self.task.using.is_empty() || self.names(thing))
            && !self.task.except.iter().any(|&tag| thing.is(self.me, tag))
    }

    fn just(&mut self, command: Command) -> Result<(), Unavailable> {
        self.fight.check(&command)?;
        self.offer(Choice::doing(self.ground.here(), command));
        Ok(())
    }

    /// Offers `choice` from each stance within `range` of `target` that `check` allows, given what
    /// would be left of the turn there.
    fn at_each_stance(
        &mut self,
        (target, range): (Space, i32),
        effort: Effort,
        check: impl Fn(Space, Budget) -> Result<Budget, Refusal>,
        choice: impl Fn(Stance) -> Choice,
    ) {
        let (ground, budget) = (self.ground, self.fight.budget());
        let walked = self.fight.after_walking(1).ok().filter(|left| left.spend(effort).is_ok());
        if self.unless_refused(budget.spend(effort)).is_none() {
            return;
        }
        ground.each_stance(target, range, walked.is_some(), |stance| {
            let left = walked.filter(|_| stance.is_walked()).unwrap_or(budget);
            if self.unless_refused(check(stance.space, left)).is_some() {
                self.offer(choice(stance));
            }
        });
    }

    fn aids(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let range =
            me.creature.weapons().map(|(slot, _)| me.range(Strike::melee(slot))).max().unwrap_or(1);
        for (way, defend) in [(Tag::AID_ATTACK, false), (Tag::AID_DEFENSE, true)] {
            let admitted = self.admits(Thing::Way(way));
            for (ally, foe) in fight
                .allies(me)
                .filter(|_| admitted)
                .flat_map(|ally| fight.enemies(me).map(move |foe| (ally.id, foe)))
            {
                let (enemy, aid) = (foe.id, Command::Aid { ally, enemy: foe.id, defend });
                self.at_each_stance(
                    (foe.space, range),
                    Effort::Standard,
                    |from, left| fight.check_aid(from, ally, enemy, left),
                    |stance| Choice::doing(stance, aid.clone()).on(ally).using(Thing::Way(way)),
                );
            }
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }

    fn pickings(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for (slot, weapon) in me.creature.weapons() {
            let thing = Thing::Weapon(Strike { weapon: slot, ranged: weapon.reach.is_none() });
            if let Some(lies) = me.dropped_at(slot).filter(|_| self.admits(thing)) {
                self.at_each_stance(
                    (lies.into(), 1),
                    Effort::Move,
                    |from, left| fight.check_pick_up(slot, from, left),
                    |stance| Choice::doing(stance, Command::PickUp(slot)).using(thing),
                );
                self.go_towards(lies.into(), thing);
                self.pass(Refusal::OutOfReach);
            }
        }
        self.pass(Refusal::NothingDropped);
        Ok(())
    }

    fn first_aid(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for ally in fight.present().filter(|one| !one.opposes(me) && one.is(ConditionId::DYING)) {
            self.at_each_stance(
                (ally.space, me.creature.reach),
                Effort::Standard,
                |from, left| fight.check_stabilize(from, ally.id, left),
                |stance| Choice::doing(stance, Command::Stabilize(ally.id)).on(ally.id),
            );
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }
}
