//! Expands a verb into its options.

mod agenda;
mod areas;
mod attacks;
mod blasts;
mod catches;
mod charges;
mod maneuvers;
mod moves;
mod powers;
mod strokes;

use std::cell::OnceCell;

pub use agenda::Agenda;

use super::choice::{Choice, Thing};
use super::ground::{Ground, Stance};
use super::jury::Jury;
use super::outlook::Outlook;
use super::promise::{Family, Whereabouts};
use super::{Task, Verb};
use crate::combat::{Budget, Combatant, Command, Fight, Refusal, Strike};
use crate::grid::Space;
use crate::rules::{ConditionId, Effort, Form, Maneuver, Switch, Tag};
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
    #[error("it can get no nearer")]
    NoNearer,
    #[error("it can get no farther away")]
    NoFarther,
    #[error("it has nowhere to go")]
    Nowhere,
    #[error(transparent)]
    Barred(#[from] Barred),
}

struct Lister<'l, 'j, 'a> {
    fight: &'j Fight<'a>,
    me: &'j Combatant<'a>,
    ground: &'j Ground<'j, 'a>,
    task: &'l Task,
    jury: &'l mut Jury<'j, 'a>,
    agenda: &'l mut Agenda,
    why: Option<Unavailable>,
}

/// Offers the jury every option of `task` that it would hear. Returns the reason to give if there was
/// none.
#[inline(always)]
pub fn list(task: &Task, jury: &mut Jury<'_, '_>, agenda: &mut Agenda) -> Unavailable {
    let ground = jury.ground;
    let mut lister = Lister {
        fight: ground.fight,
        me: ground.fight.actor(),
        ground,
        task,
        jury,
        agenda,
        why: None,
    };
    let listed = lister.list();
    if !lister.agenda.is_empty() {
        lister.work_through_agenda();
    }
    lister.agenda.catches.clear();
    listed.err().or(lister.why).unwrap_or(Unavailable::NothingToUse)
}

/// Whether a glance shows that a verb has no option. Most of an archetype's have none at any time.
#[inline(always)]
pub fn is_idle(fight: &Fight<'_>, verb: Verb) -> bool {
    let (me, budget) = (fight.actor(), fight.budget());
    let spent = |effort| budget.spend(effort).is_err();
    match verb {
        Verb::Attack => {
            spent(Effort::Standard)
                && fight.swings_left().next().is_none()
                && me.needs_no_readying()
        }
        Verb::Charge | Verb::BullRush | Verb::TotalDefense | Verb::AidAnother | Verb::Stabilize => {
            spent(Effort::Standard)
        }
        Verb::CoupDeGrace => {
            spent(Effort::FullRound) || !fight.combatants().iter().any(|one| is_at_mercy(one, me))
        }
        Verb::Run => !budget.is_whole(),
        Verb::Trip | Verb::Grapple | Verb::Disarm => spent(fight.maneuver_effort()),
        Verb::Cast | Verb::UseItem | Verb::UseSpecial => me.creature.powers.is_empty(),
        Verb::StandUp => !me.is(ConditionId::PRONE),
        Verb::Escape => me.grapplers.is_empty() && me.lasting.is_empty(),
        Verb::PickUp => me.creature.weapons().all(|(slot, _)| me.dropped_at(slot).is_none()),
        Verb::Approach => budget.actions() == 0,
        Verb::Move | Verb::Withdraw | Verb::Flee | Verb::EndTurn => false,
    }
}

fn is_at_mercy(one: &Combatant<'_>, me: &Combatant<'_>) -> bool {
    one.has(Switch::Helpless) && one.is_present() && one.opposes(me) && !one.has(Switch::Beaten)
}

impl Verb {
    /// The verb that uses powers of this form.
    pub fn for_form(form: Form) -> Verb {
        match form {
            Form::Spell => Verb::Cast,
            Form::Potion | Form::Scroll | Form::Wand => Verb::UseItem,
            Form::SpellLike | Form::Innate => Verb::UseSpecial,
        }
    }
}

impl Lister<'_, '_, '_> {
    #[inline(always)]
    fn list(&mut self) -> Result<(), Unavailable> {
        use Verb::{EndTurn, Escape, Flee, Move, Run, StandUp, Withdraw};
        if !matches!(self.task.verb, Move | Withdraw | Flee | StandUp | Escape | EndTurn) {
            self.fight.check_free()?;
        }
        // These have no families to weigh up one by one.
        if matches!(self.task.verb, Move | Withdraw | Flee | Run) && self.jury.is_hopeless() {
            return Ok(());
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
        self.jury.offer(choice, &OnceCell::new(), None);
    }

    /// Notes why something was not offered. The first reason stands.
    fn pass(&mut self, why: impl Into<Unavailable>) {
        self.why.get_or_insert(why.into());
    }

    /// The value of `result`, or nothing with its refusal noted.
    fn unless_refused<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.pass(refusal)).ok()
    }

    fn admits(&self, thing: Thing) -> bool {
        self.task.admits(|tag| thing.is(self.me.creature, tag))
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
        let area = ground.around(target, range);
        let ways = [(false, Some(budget)), (true, walked)]
            .map(|(walks, left)| (walks, left.filter(|_| ground.could_get_to(area, walks))));
        if ways.iter().all(|(_, left)| left.is_none()) {
            return;
        }
        let sample = choice(ground.here());
        let promise = match sample.deed {
            Some(Command::Maneuver { maneuver, target }) => {
                self.promise_of_maneuver(&sample, (maneuver, target))
            }
            _ => {
                let family = Family::new(sample.thing, sample.target.as_slice());
                self.jury.promise(family, &|| Outlook::Unknown)
            }
        };
        let Some(promise) = promise else { return };
        for (walks, left) in ways {
            let Some(left) = left else { continue };
            let Some(ceiling) = self.jury.ceiling(promise, Whereabouts::of(walks)) else {
                continue;
            };
            self.each_hopeful_stance((promise, ceiling, walks), area, |lister, stance, known| {
                if lister.unless_refused(check(stance.space, left)).is_some() {
                    lister.jury.offer(choice(stance), &OnceCell::new(), known);
                }
            });
        }
    }

    fn aids(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let range = me.creature.longest_reach();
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
