//! Watches fights and counts them into a batch. It runs for every event, so it only adds integers.

use super::costs::SidePools;
use super::totals::{
    Ending, EndingCount, Extreme, MatchingFights, MemberCounts, MemberTotals, SideSquare,
    SideTotals, SquareLosses, Supply,
};
use super::{Batch, Question, Row};
use crate::combat::{Combatant, CombatantId, Event};
use crate::dice::FightSeed;
use crate::encounter::{Observer, Outcome, Report};
use crate::lab::choices::ActionNames;
use crate::lab::expectations;
use crate::lab::side_result::{SideResult, full_hp, is_down};
use crate::lab::statistics::Sums;
use crate::lab::workers::{Tally, least};
use crate::rules::{ConditionId, Form, Power};
use crate::tactics::{Chosen, Verb};

/// What is worked out once for all the fights of a scenario.
pub(super) struct Roster<'s> {
    question: &'s Question,
    /// These two are by member.
    action_names: Vec<ActionNames<'s>>,
    full_hp: Vec<i32>,
    /// By side.
    pools: Vec<SidePools>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DownState {
    NeverDown,
    Down,
    UpAgain,
}

#[derive(Clone)]
pub(super) struct BatchCounter<'s> {
    roster: &'s Roster<'s>,
    pub batch: Batch,
    /// The fights that are yet to be passed on, if rows are wanted.
    pub rows: Option<Vec<Row>>,

    /// The rest is about the fight under way. `down_states` is by member, and `side_results` by side.
    down_states: Vec<DownState>,
    side_results: Vec<SideResult>,
    /// For each who has joined, the member that it comes from.
    origins: Vec<CombatantId>,
    may_have_fallen: bool,
    is_new_turn: bool,
}

impl<'s> Roster<'s> {
    pub fn new(question: &'s Question) -> Roster<'s> {
        let scenario = &question.scenario;
        let action_names = |index| ActionNames::of([(scenario, index)]);
        let action_names = (0..scenario.members.len()).map(action_names).collect();
        let pools = (0..scenario.sides.len()).map(|side| SidePools::new(scenario, side)).collect();
        Roster { question, action_names, full_hp: full_hp(scenario), pools }
    }

    fn no_fights(&self) -> Batch {
        let Question { scenario, side, find } = self.question;
        let totals = |(index, name): (usize, &String)| {
            let members = scenario.members.iter().zip(&self.full_hp);
            let own = members.filter(|(member, _)| member.side.index() == index);
            SideTotals {
                name: name.clone(),
                max_hp: own.map(|(_, &hp)| i64::from(hp)).sum(),
                any_death: 0,
                wipe_outs: 0,
                routs: 0,
                deaths: Sums::default(),
                hp_left: Sums::default(),
                costs: Some(self.pools[index].before_any_fight()),
            }
        };
        let members = scenario.members.iter().zip(&self.action_names).map(|(member, names)| {
            let powers = &member.creature.powers;
            MemberTotals {
                name: member.name.clone(),
                side: member.side.index(),
                archetype: member.archetype.name.clone(),
                at: [member.at.x, member.at.y],
                span: member.creature.span,
                unmodelled: member.creature.unmodelled.clone(),
                deeds: MemberCounts::default(),
                choices: names.no_choices(),
                powers: powers.iter().map(|power| (supply(power), power.name.clone())).collect(),
                uses: vec![0; powers.len()],
            }
        });
        Batch {
            scenario: scenario.name.clone(),
            map: scenario.map.rows().collect(),
            side: *side,
            sides: scenario.sides.iter().enumerate().map(totals).collect(),
            members: members.collect(),
            found: find.as_ref().map(|&(_, limit)| MatchingFights {
                count: 0,
                fights: Vec::new(),
                limit,
            }),
            ..Batch::default()
        }
    }
}

fn supply(power: &Power) -> Supply {
    match power.form {
        Form::Spell => Supply::Spell,
        Form::Potion | Form::Scroll | Form::Wand | Form::Flask => Supply::Item,
        Form::SpellLike | Form::Innate => Supply::Special,
    }
}

impl<'s> BatchCounter<'s> {
    pub fn new(roster: &'s Roster<'s>, keeps_rows: bool) -> BatchCounter<'s> {
        let batch = roster.no_fights();
        BatchCounter {
            roster,
            rows: keeps_rows.then(Vec::new),
            down_states: vec![DownState::NeverDown; batch.members.len()],
            side_results: vec![SideResult::default(); batch.sides.len()],
            origins: Vec::new(),
            may_have_fallen: false,
            is_new_turn: false,
            batch,
        }
    }

    pub fn play(&mut self, fight_seed: FightSeed) {
        let Question { scenario, find, .. } = self.roster.question;
        self.down_states.fill(DownState::NeverDown);
        self.side_results.fill(SideResult::default());
        self.may_have_fallen = true;
        self.origins.clear();
        let outcome = scenario.play_with(fight_seed, self);
        self.add(fight_seed.fight, outcome);

        let found =
            find.as_ref().map(|(claim, _)| expectations::holds(scenario, claim, fight_seed));
        if let (Some(true), Some(list)) = (found, &mut self.batch.found) {
            list.count += 1;
            // Fights come in the order of their numbers.
            list.fights.extend((list.fights.len() < list.limit).then_some(fight_seed.fight));
        }
        if let Some(rows) = &mut self.rows {
            let side_results = self.side_results.clone();
            rows.push(Row { fight: fight_seed.fight, outcome, side_results, found });
        }
    }

    /// `None` for one who has joined the fight.
    fn counts(&mut self, who: CombatantId) -> Option<&mut MemberCounts> {
        Some(&mut self.batch.members.get_mut(who.index())?.deeds)
    }

    /// The member that it is, or that has summoned it or split into it.
    fn origin(&self, who: CombatantId) -> CombatantId {
        who.index().checked_sub(self.batch.members.len()).map_or(who, |later| self.origins[later])
    }

    fn losses(&mut self, one: &Combatant<'_>) -> &mut SquareLosses {
        let spot = SideSquare { y: one.at.y as u16, x: one.at.x as u16, side: one.home_side.0 };
        self.batch.squares.entry(spot, SquareLosses::default())
    }

    fn note_falls(&mut self, combatants: &[Combatant<'_>]) {
        for (index, one) in combatants.iter().enumerate().take(self.down_states.len()) {
            let was = self.down_states[index];
            if is_down(one) && was != DownState::Down {
                self.down_states[index] = DownState::Down;
                self.batch.members[index].deeds.downs += u64::from(was == DownState::NeverDown);
                self.losses(one).downs += 1;
            } else if was == DownState::Down && !is_down(one) {
                self.down_states[index] = DownState::UpAgain;
            }
        }
    }

    fn note_use(&mut self, who: CombatantId, power: &Power) {
        let Some(member) = self.roster.question.scenario.members.get(who.index()) else { return };
        let is_it = |own: &Power| {
            own.serial == power.serial || (power.variant.is_some() && own.name == power.name)
        };
        if let Some(slot) = member.creature.powers.iter().position(is_it) {
            self.batch.members[who.index()].uses[slot] += 1;
        }
    }

    fn note_end(&mut self, combatants: &[Combatant<'_>]) {
        self.settled(combatants);
        for (one, &full) in combatants.iter().zip(&self.roster.full_hp) {
            self.side_results[one.home_side.index()].add(one, full);
            if one.is(ConditionId::DEAD) {
                self.batch.members[one.id.index()].deeds.deaths += 1;
                self.losses(one).deaths += 1;
            }
        }
        for (side, pools) in self.batch.sides.iter_mut().zip(&self.roster.pools) {
            side.costs.iter_mut().for_each(|costs| pools.add(costs, combatants));
        }
        for part in combatants[self.down_states.len()..].iter().filter(|one| !one.is_summoned) {
            self.side_results[part.home_side.index()].unbeaten += i64::from(part.is_in_fight());
        }
    }

    fn add(&mut self, fight: u64, outcome: Outcome) {
        let (batch, mut down, mut hp_left) = (&mut self.batch, 0, 0);
        for (side, side_result) in batch.sides.iter_mut().zip(&self.side_results) {
            side.any_death += u64::from(side_result.deaths > 0);
            side.wipe_outs += u64::from(side_result.down > 0 && side_result.unbeaten == 0);
            side.routs += u64::from(side_result.is_routed);
            side.deaths.add(side_result.deaths);
            side.hp_left.add(side_result.hp_left);
            (down, hp_left) = (down + side_result.down as u16, hp_left + side_result.hp_left);
        }
        let ending = Ending { result: batch.code(outcome), rounds: outcome.rounds() as u16, down };
        batch.fights += 1;
        batch
            .endings
            .entry(ending, EndingCount::NEVER)
            .merge(EndingCount { count: 1, first: fight });

        let ours = self.side_results[batch.side];
        let result = outcome.winner().map_or(0, |side| if side == batch.side { 1 } else { -1 });
        let rank = [result, -ours.deaths, ours.hp_left - (hp_left - ours.hp_left)];
        let extreme = |rank| Some(Extreme { rank, fight, ending });
        batch.worst = least(batch.worst, extreme(rank));
        batch.best = least(batch.best, extreme(rank.map(|merit| -merit)));
    }
}

impl Observer for BatchCounter<'_> {
    #[inline]
    fn chosen(&mut self, who: CombatantId, chosen: Chosen<'_>) {
        let Some(member) = self.batch.members.get_mut(who.index()) else { return };
        self.roster.action_names[who.index()].count(chosen, &mut member.choices);
        if std::mem::take(&mut self.is_new_turn) {
            member.deeds.turns += 1;
            member.deeds.idle_turns += u64::from(chosen.verb == Verb::EndTurn);
        }
    }

    #[inline]
    fn settled(&mut self, combatants: &[Combatant<'_>]) {
        if std::mem::take(&mut self.may_have_fallen) {
            self.note_falls(combatants);
        }
    }

    #[inline(always)]
    fn observe(&mut self, _: i32, report: Report<'_, '_>) {
        match report {
            Report::Combat(Event::Turn { .. }) => self.is_new_turn = true,
            Report::Combat(Event::Condition { .. } | Event::Arrive { .. }) => {
                self.may_have_fallen = true;
            }
            Report::Combat(Event::Attack(attack)) if attack.opportunity.is_some() => {
                self.counts(attack.target)
                    .into_iter()
                    .for_each(|counts| counts.openings_given += 1);
            }
            Report::Combat(&Event::Damage { source, target, amount, .. }) => {
                let amount = u64::from(amount.unsigned_abs());
                self.counts(target).into_iter().for_each(|counts| counts.damage_taken += amount);
                let dealer = source
                    .filter(|&source| source != target)
                    .and_then(|source| self.counts(self.origin(source)));
                dealer.into_iter().for_each(|counts| counts.damage_dealt += amount);
            }
            Report::Combat(&Event::Use { actor, power, .. }) => self.note_use(actor, power),
            Report::Combat(Event::Summon { actor, roster, .. }) => {
                self.origins.resize(self.origins.len() + roster.len(), self.origin(*actor));
            }
            Report::End(_, combatants) => self.note_end(combatants),
            _ => {}
        }
    }
}

impl Tally for BatchCounter<'_> {
    fn merge(&mut self, other: &Self) {
        self.batch.merge(&other.batch);
        if let (Some(ours), Some(theirs)) = (&mut self.rows, &other.rows) {
            ours.extend_from_slice(theirs);
        }
    }
}
