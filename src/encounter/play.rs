//! Plays one fight from initiative to the end.

use std::cell::RefCell;
use std::ops::ControlFlow::{self, Break, Continue};

use super::judge::{Lull, verdict};
use super::{Draw, Observer, Order, Outcome, Report, Scenario};
use crate::combat::{CombatantId, Command, Event, Fight, Referee, Refusal, SideId, Sink};
use crate::dice::{Luck, Roller};
use crate::tactics::{Minds, Planner, Situation};

/// Breaks when the fight is over.
type Flow<T = ()> = ControlFlow<Result<SideId, Draw>, T>;

/// Passes combat's events on to an observer.
struct Relay<'o, O>(&'o mut O);

impl<O: Observer> Sink for Relay<'_, O> {
    const DETAILED: bool = O::DETAILED;

    #[inline]
    fn event(&mut self, round: i32, event: Event<'_>) {
        self.0.observe(round, Report::Combat(event));
    }
}

struct Play<'p, 'a, O> {
    scenario: &'a Scenario,
    fight: Fight<'a>,
    minds: Minds<'a>,
    planner: &'p mut Planner,
    relay: Relay<'p, O>,
}

impl Scenario {
    /// Plays one fight. The same `seed` and `fight` number always give the same fight.
    pub fn play(&self, seed: u64, fight: u64) -> Outcome {
        thread_local! {
            /// Its buffers and memos make the next fight quicker, and no different.
            static PLANNER: RefCell<Planner> = RefCell::default();
        }
        PLANNER.with_borrow_mut(|planner| self.play_with(Luck { seed, fight }, planner, &mut ()))
    }

    pub(crate) fn play_with<O: Observer>(
        &self,
        luck: Luck,
        planner: &mut Planner,
        observer: &mut O,
    ) -> Outcome {
        let fight = Fight::new(
            &self.rules,
            &self.map,
            self.members.iter().map(|member| member.entrant()),
            luck,
        );
        let minds = Minds::new(
            self.members
                .iter()
                .map(|member| (&*member.archetype, Roller::new(luck, member.identity))),
        );
        observer.observe(0, Report::Start(fight.combatants()));

        let mut play = Play { scenario: self, fight, minds, planner, relay: Relay(observer) };
        let result = play.run().break_value().unwrap_or(Err(Draw::RoundLimit));
        let outcome = Outcome { result, rounds: play.fight.round() };
        play.relay.0.observe(outcome.rounds, Report::End(outcome, play.fight.combatants()));
        outcome
    }
}

impl<'p, 'a, O: Observer> Play<'p, 'a, O> {
    fn referee(&mut self) -> Referee<'_, 'a, Relay<'p, O>> {
        Referee::new(&mut self.fight, &mut self.relay, &mut self.minds)
    }

    fn judge(&self) -> Flow {
        verdict(&self.fight).map_or(Continue(()), Break)
    }

    fn members(&self) -> impl Iterator<Item = (CombatantId, &'a super::Member)> + use<'a, O> {
        (0..).map(CombatantId).zip(&self.scenario.members)
    }

    fn run(&mut self) -> Flow {
        let scenario = self.scenario;
        for (id, member) in self.members() {
            for affliction in &member.conditions {
                self.referee().impose(
                    id,
                    affliction.condition,
                    affliction.rounds,
                    affliction.source,
                );
            }
            member.spells.iter().for_each(|spell| self.referee().enchant(id, spell));
        }
        self.referee().roll_initiative(&scenario.initiative);
        for (id, member) in self.members() {
            self.fight.script_rolls(id, &member.rolls);
        }

        let mut lull = Lull::default();
        for round in i32::from(!self.fight.has_surprise_round())..=scenario.max_rounds {
            self.round(round)?;
            if round < scenario.max_rounds
                && lull.is_standoff(&self.fight, || self.more_is_coming())
            {
                return Break(Err(Draw::Standoff));
            }
        }
        Continue(())
    }

    fn more_is_coming(&self) -> bool {
        let scripted = self.members().any(|(id, member)| {
            let one = &self.fight[id];
            one.is_awaited()
                || (one.is_standing()
                    && member.orders.range(self.fight.round() + 1..).next().is_some())
        });
        scripted || self.fight.is_unsettled(self.scenario.max_rounds)
    }

    fn round(&mut self, round: i32) -> Flow {
        self.referee().start_round(round);
        for (id, member) in self.members() {
            let situation = Situation::of(&self.fight, id);
            let due =
                |when: &crate::utility::Expression<_>| when.holds(&|input| situation.read(input));
            if self.fight[id].is_awaited() && member.arrives.as_ref().is_some_and(due) {
                self.referee().arrive(id);
            }
        }
        for place in 0..self.scenario.members.len() {
            self.referee().start_turn(place);
            self.judge()?;
            self.turn()?;
        }
        Continue(())
    }

    fn turn(&mut self) -> Flow {
        let me = self.fight.actor();
        let orders = self
            .scenario
            .member(me.id)
            .orders
            .get(&self.fight.round())
            .filter(|_| me.is_standing());
        if let Some(orders) = orders
            && self.follow(orders)?
        {
            return Continue(());
        }
        while self.fight.turn_continues() {
            let explain = self.relay.0.explains();
            let resolve = self.planner.decide(&self.fight, &mut self.minds, explain);
            if let Some(decision) = resolve.explanation {
                self.relay.0.observe(self.fight.round(), Report::Decision(decision));
            }
            for command in &resolve.plan {
                if !self.perform(command)? {
                    return Continue(());
                } else if self.fight.was_interrupted() {
                    break;
                }
            }
        }
        Continue(())
    }

    /// Carries out a turn's orders. Says whether they were all allowed.
    fn follow(&mut self, orders: &[Order]) -> Flow<bool> {
        for order in orders {
            loop {
                let plan = match order.plan(&self.fight) {
                    Ok(plan) => plan,
                    Err(reason) => return self.refuse(reason),
                };
                for command in &plan {
                    if !self.perform(command)? {
                        return Continue(false);
                    } else if !self.fight.actor().is_standing() {
                        return Continue(true);
                    }
                }
                if !order.goes_on(&self.fight) {
                    break;
                }
            }
        }
        Continue(true)
    }

    /// Says whether the command was allowed.
    fn perform(&mut self, command: &Command) -> Flow<bool> {
        if let Err(reason) = self.referee().perform(command) {
            return self.refuse(reason);
        }
        self.judge()?;
        Continue(true)
    }

    fn refuse(&mut self, reason: Refusal) -> Flow<bool> {
        self.relay
            .0
            .observe(self.fight.round(), Report::Refused { actor: self.fight.actor().id, reason });
        Continue(false)
    }
}
