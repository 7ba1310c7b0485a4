//! Plays one fight from initiative to the end.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering::Relaxed;

use super::compulsion::compelled_plan;
use super::look_ahead;
use super::outcome::{IdleRounds, verdict};
use super::rout::RoutWatch;
use super::{Draw, GivenCondition, Member, Observer, Order, Outcome, Report, Scenario, Trigger};
use crate::combat::{CombatantId, Command, Fight, Referee, Refusal, SideId};
use crate::dice::{FightSeed, Picks};
use crate::tactics::{
    AiStates, Alternative, Chosen, Decision, Input, InputReader, LookAhead, Planner,
};
use crate::utility::Expression;

/// Breaks when the fight is over.
type Flow<T = ()> = ControlFlow<Result<SideId, Draw>, T>;

/// A fight under way. Between steps it is a plain value.
#[derive(Clone, Debug)]
pub struct Play<'a> {
    pub(super) scenario: &'a Scenario,
    pub fight: Fight<'a>,
    pub ai_states: AiStates<'a>,
    /// The round that it starts with, until it has.
    first_round: Option<i32>,
    /// Whether the actor is still to decide.
    is_deciding: bool,
    /// Whether the observer wants each event's details.
    detailed: bool,
    /// Whether look-ahead only imagines it. Then it has no script, and nobody looks ahead.
    is_imagined: bool,
    /// By trigger.
    fired: Vec<bool>,
    idle_rounds: IdleRounds,
    routs: RoutWatch,
    pub outcome: Option<Outcome>,
}

/// A fight under way and its observer, for the length of one step.
struct Stepper<'s, 'a> {
    play: &'s mut Play<'a>,
    observer: &'s mut dyn Observer,
}

/// Lends this thread's planner, whose buffers and caches make a fight quicker, and no different.
pub fn with_planner<T>(work: impl FnOnce(&mut Planner) -> T) -> T {
    thread_local! {
        static PLANNER: Cell<Option<Box<Planner>>> = const { Cell::new(None) };
    }
    let mut planner = PLANNER.take().unwrap_or_default();
    let result = work(&mut planner);
    PLANNER.set(Some(planner));
    result
}

impl Scenario {
    /// Plays one fight. The same `seed` and `fight` number always give the same fight.
    pub fn play(&self, seed: u64, fight: u64) -> Outcome {
        self.play_with(FightSeed { seed, fight }, &mut ())
    }

    pub(crate) fn play_with(&self, fight_seed: FightSeed, observer: &mut dyn Observer) -> Outcome {
        let (mut play, stop) = (Play::new(self, fight_seed, observer), super::stop::flag());
        with_planner(|planner| {
            loop {
                match play.outcome {
                    Some(outcome) => return outcome,
                    None if stop.load(Relaxed) => play.abandon(observer),
                    None => play.step(planner, observer),
                }
            }
        })
    }
}

impl<'a> Play<'a> {
    /// Sets the scene and rolls initiative.
    pub fn new(
        scenario: &'a Scenario,
        fight_seed: FightSeed,
        observer: &mut dyn Observer,
    ) -> Play<'a> {
        let members = scenario.members.iter();
        let setups = members.clone().map(Member::setup);
        let fight = Fight::new(scenario.setting(), setups, fight_seed);
        let picks = |member: &Member| Picks::new(fight_seed, member.identity);
        let ai_states = AiStates::new(
            members.map(|member| (&member.archetype, picks(member))),
            &scenario.newcomer_archetypes,
        );
        observer.observe(0, Report::Start(fight.combatants()));
        let first_round = Some(i32::from(!fight.has_surprise_round()));
        let fired = vec![false; scenario.triggers.len()];
        let mut play = Play {
            scenario,
            fight,
            ai_states,
            first_round,
            is_deciding: false,
            detailed: observer.wants_details(),
            is_imagined: false,
            fired,
            idle_rounds: IdleRounds::default(),
            routs: RoutWatch::default(),
            outcome: None,
        };
        Stepper { play: &mut play, observer }.open();
        observer.settled(play.fight.combatants());
        play
    }

    /// Whose decision it is, if it is anyone's.
    pub fn decider(&self) -> Option<CombatantId> {
        (self.outcome.is_none() && self.is_deciding && self.fight.turn_continues())
            .then(|| self.fight.actor().id)
    }

    /// Has the actor's archetype make one decision, or else starts the next turn.
    pub fn step(&mut self, planner: &mut Planner, observer: &mut dyn Observer) {
        let deciding = self.decider().is_some();
        self.stepper(observer, |stepper| {
            if deciding { stepper.decide(planner) } else { stepper.next_turn() }
        });
    }

    /// Carries out the actor's commands in order, until one is refused or a blow interrupts them.
    pub fn carry_out(&mut self, plan: &[Command], observer: &mut dyn Observer) {
        self.stepper(observer, |stepper| stepper.carry_out(plan));
    }

    /// Has the actor take one option of its shortlist.
    pub(super) fn take(&mut self, option: &Alternative<'a>, observer: &mut dyn Observer) {
        self.stepper(observer, |stepper| stepper.take(option, None));
    }

    /// Gives it other dice from now on, and drops the scripted rolls.
    pub fn reseed(&mut self, fight_seed: FightSeed) {
        self.fight.reseed(fight_seed);
        self.ai_states.reseed(fight_seed);
    }

    /// A copy with only what the actor can know: no hidden enemy, nobody who is yet to arrive, no
    /// orders, and of the triggers only how they end the fight. It still has to be [reseeded](Play::reseed).
    pub(super) fn imagined(&self) -> Play<'a> {
        let mut play = Play { is_imagined: true, detailed: false, ..self.clone() };
        Stepper { play: &mut play, observer: &mut () }.referee().remove_hidden_enemies();
        // To be left out is not to be beaten.
        for (index, trigger) in self.scenario.triggers.iter().enumerate() {
            play.fired[index] |= play.holds(&trigger.when, CombatantId(0));
        }
        play
    }

    /// Ends it as if its rounds had run out.
    #[cold]
    pub(super) fn abandon(&mut self, observer: &mut dyn Observer) {
        self.stepper(observer, |_| Break(Err(Draw::RoundLimit)));
    }

    fn stepper(
        &mut self,
        observer: &mut dyn Observer,
        act: impl FnOnce(&mut Stepper<'_, 'a>) -> Flow,
    ) {
        if self.outcome.is_none()
            && let Break(result) = act(&mut Stepper { play: self, observer })
        {
            self.end(result, observer);
        }
    }

    fn end(&mut self, result: Result<SideId, Draw>, observer: &mut dyn Observer) {
        let outcome = *self.outcome.insert(Outcome { result, rounds: self.fight.round() });
        observer.settled(self.fight.combatants());
        let untold = &mut ();
        let mut referee = Referee::new(&mut self.fight, untold, false, &mut self.ai_states);
        if let Some(aftermath) = referee.play_out_the_dying() {
            observer.observe(outcome.rounds, Report::Aftermath(&aftermath));
        }
        observer.observe(outcome.rounds, Report::End(outcome, self.fight.combatants()));
    }

    fn members(&self) -> impl Iterator<Item = (CombatantId, &'a Member)> + use<'a> {
        (0..).map(CombatantId).zip(&self.scenario.members)
    }

    fn holds(&self, when: &Expression<Input>, who: CombatantId) -> bool {
        let reader = InputReader::of(&self.fight, who);
        when.holds(&|input| reader.read(input))
    }

    /// Whether an arrival, a trigger or an order that `matters` has yet to come with time alone.
    fn more_is_coming(&self, matters: fn(&Order) -> bool) -> bool {
        let fight = &self.fight;
        let ordered = |(id, member): (_, &Member)| {
            let mut later = member.orders.range(fight.round() + 1..);
            fight[id].is_standing() && later.any(|(_, orders)| orders.iter().any(matters))
        };
        let awaited = self.members().filter(|(id, _)| fight[*id].is_awaited());
        let arrivals = awaited.filter_map(|(_, member)| member.arrives.as_ref());
        let unfired = self.scenario.triggers.iter().zip(&self.fired).filter(|(_, fired)| !**fired);
        let mut is_timed = false;
        for when in arrivals.chain(unfired.map(|(trigger, _)| &trigger.when)) {
            when.each_input(&mut |input| is_timed |= input == Input::ROUND);
        }
        !self.is_imagined && (is_timed || self.members().any(ordered))
    }
}

impl<'a> Stepper<'_, 'a> {
    fn referee(&mut self) -> Referee<'_, 'a> {
        let Play { fight, ai_states, detailed, .. } = self.play;
        Referee::new(fight, self.observer, *detailed, ai_states)
    }

    fn tell(&mut self, report: Report<'_, '_>) {
        self.observer.observe(self.play.fight.round(), report);
    }

    fn give_condition(&mut self, who: CombatantId, given: GivenCondition) {
        self.referee().impose(who, given.condition, given.rounds, given.source);
    }

    fn open(&mut self) {
        let scenario = self.play.scenario;
        for (id, member) in self.play.members() {
            member.conditions.iter().for_each(|&given| self.give_condition(id, given));
            member.spells.iter().for_each(|spell| self.referee().start_under_spell(id, spell));
        }
        self.referee().roll_initiative(&scenario.initiative);
        for (id, member) in self.play.members() {
            self.play.fight.script_rolls(id, &member.rolls);
        }
    }

    /// Fires the triggers that have come due, and ends the fight if it is over.
    fn check_for_end(&mut self) -> Flow {
        self.observer.settled(self.play.fight.combatants());
        if !self.play.fired.is_empty() {
            self.fire_triggers()?;
        }
        if !self.play.fight.take_standing_changed() {
            return Continue(());
        }
        verdict(&self.play.fight).map_or(Continue(()), Break)
    }

    fn fire_triggers(&mut self) -> Flow {
        let triggers = &self.play.scenario.triggers;
        while let Some(index) = (0..triggers.len()).find(|&index| {
            !self.play.fired[index] && self.play.holds(&triggers[index].when, CombatantId(0))
        }) {
            let trigger = &triggers[index];
            self.play.fired[index] = true;
            self.tell(Report::Trigger(trigger));
            if !self.play.is_imagined {
                self.apply(trigger);
            }
            self.observer.settled(self.play.fight.combatants());
            trigger.end.map_or(Continue(()), Break)?;
        }
        Continue(())
    }

    /// Does to those who are there all that a trigger does to combatants.
    fn apply(&mut self, trigger: &'a Trigger) {
        for (who, archetype) in &trigger.archetypes {
            self.play.ai_states.change(*who, archetype);
        }
        let referee = &mut self.referee();

        for &(who, points) in &trigger.healing {
            if referee[who].is_present() {
                referee.revive(who, points);
            }
        }
        for &(who, condition) in &trigger.removals {
            referee.relieve(who, condition);
        }
        for &(who, GivenCondition { condition, rounds, source }) in &trigger.conditions {
            if referee[who].is_present() {
                referee.impose(who, condition, rounds, source);
            }
        }
        trigger.signals.iter().for_each(|&(side, signal)| referee.signal(signal, side, None));
    }

    fn next_turn(&mut self) -> Flow {
        let scenario = self.play.scenario;
        if self.play.fight.is_unusual() {
            self.referee().finish_turn();
            self.check_for_end()?;
        }
        let fight = &self.play.fight;
        let (round, later_place) = match (self.play.first_round.take(), fight.next_place()) {
            (Some(round), _) => (round, None),
            (None, None) => (fight.round() + 1, None),
            (None, place) => (fight.round(), place),
        };
        self.play.routs.end_turn(&self.play.fight);
        if later_place.is_none() {
            self.next_round(round)?;
        }
        self.referee().start_turn(later_place.unwrap_or(0));
        self.check_for_end()?;
        self.play.routs.start_turn(self.play.fight.actor());

        let mut was_compelled = false;
        while let Some(plan) = compelled_plan(&self.play.fight) {
            was_compelled = true;
            self.carry_out(&plan)?;
            if !self.play.is_deciding {
                return Continue(());
            }
        }
        let me = self.play.fight.actor();
        let member = scenario.members.get(me.id.index()).filter(|_| !self.play.is_imagined);
        let orders = member.and_then(|member| member.orders.get(&round));
        let orders = orders.and_then(|orders| Order::of_this_turn(orders, &self.play.fight));
        self.play.is_deciding = match orders.filter(|_| me.is_standing() && !was_compelled) {
            Some(orders) => !self.follow(orders)?,
            None => true,
        };
        Continue(())
    }

    /// Takes out a side that has only run, and ends a fight in which nothing is going to happen.
    fn end_round(&mut self) -> Flow {
        let play = &mut *self.play;
        let (fight, last_round) = (&play.fight, play.scenario.max_rounds);
        let standstill = play.idle_rounds.is_long(fight);
        play.routs.end_round(fight, last_round);
        if let Some(side) = play.routs.routed_side(fight, standstill)
            && !play.more_is_coming(Order::is_fighting)
        {
            self.referee().rout(side);
            self.check_for_end()?;
        }
        let play = &*self.play;
        let fight = &play.fight;
        if fight.round() >= last_round {
            Break(Err(Draw::RoundLimit))
        } else if standstill
            && !play.routs.is_anyone_running()
            && !play.more_is_coming(|_| true)
            && !fight.is_unsettled(last_round)
        {
            Break(Err(Draw::Standoff))
        } else {
            Continue(())
        }
    }

    fn next_round(&mut self, round: i32) -> Flow {
        self.end_round()?;
        self.referee().start_round(round);
        for (id, member) in self.play.members() {
            if self.play.fight[id].is_awaited()
                && !self.play.is_imagined
                && member.arrives.as_ref().is_some_and(|when| self.play.holds(when, id))
            {
                self.referee().arrive(id);
            }
        }
        self.check_for_end()
    }

    fn decide(&mut self, planner: &mut Planner) -> Flow {
        let Play { fight, ai_states, is_imagined, .. } = &mut *self.play;
        let explains = self.observer.explains(fight.actor().id, fight.round());
        if let Some(budget) = ai_states.archetype_of(fight.actor().id).look_ahead
            && !*is_imagined
        {
            return self.look_ahead(planner, budget, explains);
        }
        let decided = planner.decide(fight, ai_states, explains);
        self.announce(decided.chosen, decided.explanation.as_deref());
        self.carry_out(decided.plan)
    }

    #[cold]
    fn look_ahead(&mut self, planner: &mut Planner, budget: LookAhead, explains: bool) -> Flow {
        let (taken, explanation) = look_ahead::decide(self.play, planner, budget);
        self.take(&taken, explains.then_some(&explanation))
    }

    fn take(&mut self, option: &Alternative<'a>, explanation: Option<&Decision<'a>>) -> Flow {
        self.play.ai_states.clone_from(&option.ai_states);
        self.announce(option.chosen, explanation);
        self.carry_out(&option.plan)
    }

    /// Tells the observer of a choice, and sends its signals.
    #[inline(always)]
    fn announce(&mut self, chosen: Chosen<'_>, explanation: Option<&Decision<'a>>) {
        let me = self.play.fight.actor();
        let (sender, side) = (me.id, me.side);
        self.observer.chosen(sender, chosen);
        if let Some(decision) = explanation {
            self.tell(Report::Decision(decision));
        }
        for &signal in chosen.signals() {
            self.referee().signal(signal, side, Some(sender));
        }
    }

    fn carry_out(&mut self, plan: &[Command]) -> Flow {
        for command in plan {
            self.play.is_deciding = self.perform(command)?;
            if !self.play.is_deciding
                || self.play.fight.was_interrupted()
                || !self.play.fight.actor().can_act()
            {
                break;
            }
        }
        Continue(())
    }

    /// Carries out a turn's orders. Says whether they were all allowed.
    fn follow(&mut self, orders: &[Order]) -> Flow<bool> {
        for order in orders {
            loop {
                let plan = match order.plan(&self.play.fight) {
                    Ok(plan) => plan,
                    Err(reason) => return self.refuse(reason),
                };
                for command in &plan {
                    if !self.perform(command)? {
                        return Continue(false);
                    } else if !self.play.fight.actor().is_standing() {
                        return Continue(true);
                    }
                }
                if !order.goes_on(&self.play.fight) {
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
        if !matches!(command, Command::EndTurn) {
            self.check_for_end()?;
        }
        Continue(true)
    }

    fn refuse(&mut self, reason: Refusal) -> Flow<bool> {
        self.tell(Report::Refused { actor: self.play.fight.actor().id, reason });
        Continue(false)
    }
}
