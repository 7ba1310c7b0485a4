//! A fight told as text, from its events alone.

mod board;
pub(super) mod decision;
mod sentences;
mod why_not;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use self::board::Board;
use self::decision::Detail;
use super::Focus;
use super::text::{BOLD, Table, counted, plain, words};
use crate::combat::{Act, Aftermath, AttackRoll, Chance, Combatant, CombatantId, Event, Pace};
use crate::dice::Luck;
use crate::encounter::{Observer, Outcome, Report, Scenario, Trigger};
use crate::rules::{self, ConditionId};
use crate::tactics::Decision;

/// Plays one fight and tells it. Each decision that is in `focus` is explained.
pub fn tell(
    scenario: &Scenario,
    luck: Luck,
    focus: Option<&Focus>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let board = Board::new(scenario);
    let mut story = Story {
        scenario,
        luck,
        focus,
        has_explained: false,
        out,
        status: Ok(()),
        board,
        actor: None,
        subject: None,
        is_idle: false,
        is_interrupted: false,
        initiative: Vec::new(),
    };
    scenario.play_with(luck, &mut story);
    story.status?;
    if focus.is_some() && !story.has_explained {
        writeln!(story.out, "\nNo decision in this fight matches what was asked.")?;
    }
    Ok(())
}

struct Story<'s> {
    scenario: &'s Scenario,
    luck: Luck,
    focus: Option<&'s Focus>,
    has_explained: bool,
    out: &'s mut dyn Write,
    status: io::Result<()>,
    board: Board<'s>,
    /// Whose turn it is.
    actor: Option<CombatantId>,
    /// Whom the last line was about. While that is the actor, its name is left out.
    subject: Option<CombatantId>,
    /// Whether nothing has been told of this turn yet.
    is_idle: bool,
    /// Whether the last deed was another's, so that what befalls the actor comes under it.
    is_interrupted: bool,
    /// The rolls that wait to be told together.
    initiative: Vec<[String; 3]>,
}

fn side_style(side: usize) -> Style {
    [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta, AnsiColor::Green][side % 4]
        .on_default()
}

impl Observer for Story<'_> {
    const DETAILED: bool = true;

    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.status.is_ok() && self.focus.is_some_and(|focus| focus.takes(who, round))
    }

    fn observe(&mut self, round: i32, report: Report<'_, '_>) {
        if self.status.is_ok() {
            self.status = match report {
                Report::Start(combatants) => self.opening(combatants),
                Report::Combat(event) => self.event(round, &event),
                Report::Decision(decision) => self.decision(&decision),
                Report::Trigger(trigger) => self.trigger(trigger),
                Report::Refused { actor, reason } => {
                    self.is_interrupted = false;
                    self.say(actor, &format!("cannot go on as planned: {reason}"))
                }
                Report::Aftermath(aftermath) => self.aftermath(aftermath),
                Report::End(outcome, _) => self.ending(outcome),
            };
        }
    }
}

impl Story<'_> {
    fn name(&self, id: CombatantId) -> String {
        let member = self.scenario.member(id);
        let style = side_style(member.side.index());
        format!("{style}{}{style:#}", plain(&member.name))
    }

    /// Tells one thing that `subject` does.
    fn say(&mut self, subject: CombatantId, predicate: &str) -> io::Result<()> {
        self.is_idle = false;
        let last = std::mem::replace(&mut self.subject, (!self.is_interrupted).then_some(subject));
        let continues = last == Some(subject);
        match self.actor {
            Some(_) if self.is_interrupted => self.say_result(subject, predicate),
            Some(actor) if actor == subject && continues => writeln!(self.out, "    {predicate}"),
            Some(actor) if actor == subject => {
                writeln!(self.out, "    {} {predicate}", self.name(subject))
            }
            Some(_) => self.say_result(subject, predicate),
            None => writeln!(self.out, "  {} {predicate}", self.name(subject)),
        }
    }

    /// Tells a deed of another's that breaks into the actor's turn.
    fn interrupt(&mut self, subject: CombatantId, predicate: &str) -> io::Result<()> {
        (self.subject, self.is_idle, self.is_interrupted) = (None, false, true);
        writeln!(self.out, "    {} {predicate}", self.name(subject))
    }

    /// Tells what comes of the last deed.
    fn say_result(&mut self, subject: CombatantId, predicate: &str) -> io::Result<()> {
        writeln!(self.out, "      {} {predicate}", self.name(subject))
    }

    fn decision(&mut self, decision: &Decision<'_>) -> io::Result<()> {
        let Some(focus) = self.focus else { return Ok(()) };
        match focus.why_not.as_ref().map(|action| decision.lineage(action)) {
            // This actor's archetype has no such action.
            Some(None) => return Ok(()),
            Some(Some(lineage)) => why_not::write(self.out, self.scenario, decision, &lineage)?,
            None => {
                let detail = if focus.is_narrow() { Detail::Stages } else { Detail::Points };
                decision::write(self.out, self.scenario, decision, detail)?;
            }
        }
        self.has_explained = true;
        Ok(())
    }

    fn trigger(&mut self, trigger: &Trigger) -> io::Result<()> {
        let indent = if self.actor.is_some() { 4 } else { 2 };
        writeln!(self.out, "{:indent$}{BOLD}Trigger: {}{BOLD:#}", "", plain(&trigger.name))?;
        (self.subject, self.is_interrupted) = (None, false);
        trigger.archetypes.iter().try_for_each(|(who, archetype)| {
            let (name, archetype) = (self.name(*who), plain(&archetype.name));
            writeln!(self.out, "{:indent$}  {name} now plays as {archetype}", "")
        })
    }

    fn opening(&mut self, combatants: &[Combatant<'_>]) -> io::Result<()> {
        let Luck { seed, fight } = self.luck;
        writeln!(
            self.out,
            "{BOLD}{}{BOLD:#} (seed {seed}, fight {fight})\n",
            plain(&self.scenario.name)
        )?;
        self.board.enter(combatants);
        self.board.draw(self.out, true)?;

        let mut table = Table::new();
        for one in combatants {
            let member = self.scenario.member(one.id);
            let later = if one.is_awaited() { "arrives later" } else { "" };
            let (kind, hp) = (
                format!("{} ({})", words(&one.creature.name), member.archetype.name),
                format!("{}/{} hp", one.hp, one.stats.max_hp),
            );
            let side = &self.scenario.sides[one.side.index()];
            table.row([
                self.board.token(one.id),
                &member.name,
                side,
                &kind,
                &hp,
                &format!("AC {}", one.printed_ac()[0]),
                later,
            ]);
        }
        writeln!(self.out)?;
        table.write(self.out, 2, &[4])?;
        writeln!(self.out)
    }

    fn event(&mut self, round: i32, event: &Event<'_>) -> io::Result<()> {
        self.board.follow(event);
        self.is_interrupted &= !self.moves_on(event);
        match *event {
            Event::Initiative { actor, ref roll } => {
                let rolled = format!("d20 {}{}", roll.die, sentences::modifiers(&roll.bonus, ", "));
                self.initiative.push([
                    self.scenario.member(actor).name.clone(),
                    roll.total().to_string(),
                    rolled,
                ]);
                Ok(())
            }
            Event::Round => self.round(round),
            Event::Turn { actor } => {
                self.close_turn()?;
                (self.actor, self.subject, self.is_idle) = (Some(actor), Some(actor), true);
                writeln!(
                    self.out,
                    "  {} ({})",
                    self.name(actor),
                    self.board.state(actor, &[ConditionId::FLAT_FOOTED])
                )
            }
            Event::Zone { name, active, .. } => {
                writeln!(
                    self.out,
                    "    The {} {}",
                    words(name),
                    if active { "fills the area" } else { "is gone" }
                )
            }
            _ if self.breaks_in(event) => self
                .sentence(event)
                .map_or(Ok(()), |(subject, predicate)| self.interrupt(subject, &predicate)),
            // All whom a spell takes are told of alike, its caster among them.
            Event::Effect { target, active: true, .. } if self.actor == Some(target) => self
                .sentence(event)
                .map_or(Ok(()), |(_, predicate)| self.say_result(target, &predicate)),
            _ => self
                .sentence(event)
                .map_or(Ok(()), |(subject, predicate)| self.say(subject, &predicate)),
        }
    }

    /// Whether an event is an attack of opportunity, or a gaze or aura that the actor meets.
    fn breaks_in(&self, event: &Event<'_>) -> bool {
        let is_other = |id| self.actor.is_some_and(|actor| actor != id);
        match event {
            Event::Attack(attack) => attack.opportunity.is_some() && is_other(attack.actor),
            Event::Use { actor, power, .. } => {
                power.trigger == rules::Trigger::Nearby && is_other(*actor)
            }
            _ => false,
        }
    }

    /// Whether an event is the actor's own next deed, or ends its turn.
    fn moves_on(&self, event: &Event<'_>) -> bool {
        match *event {
            Event::Round | Event::Turn { .. } => true,
            Event::Act { act: Act::Drop | Act::Disrupted, .. }
            | Event::Move { pace: Pace::Forced, .. } => false,
            Event::Act { actor, .. }
            | Event::Move { actor, .. }
            | Event::Attack(AttackRoll { actor, .. })
            | Event::Contest { actor, .. }
            | Event::Chance { actor, chance: Chance::Stabilize | Chance::SpellFailure, .. }
            | Event::Use { actor, .. } => self.actor == Some(actor),
            _ => false,
        }
    }

    fn close_turn(&mut self) -> io::Result<()> {
        match self.actor.filter(|_| self.is_idle) {
            Some(actor) => self.say(actor, "does nothing"),
            None => Ok(()),
        }
    }

    fn round(&mut self, round: i32) -> io::Result<()> {
        self.close_turn()?;
        self.actor = None;
        if !self.initiative.is_empty() {
            let mut table = Table::new();
            self.initiative.drain(..).for_each(|row| table.row(row));
            writeln!(self.out, "{BOLD}Initiative{BOLD:#}")?;
            table.write(self.out, 2, &[1])?;
        }
        let title = if round == 0 { "Surprise round".to_owned() } else { format!("Round {round}") };
        writeln!(self.out, "\n{BOLD}{title}{BOLD:#}")?;
        self.redraw()
    }

    fn redraw(&mut self) -> io::Result<()> {
        if self.board.has_changed() {
            writeln!(self.out)?;
            self.board.draw(self.out, false)?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn aftermath(&mut self, Aftermath { dead, stable }: &Aftermath) -> io::Result<()> {
        writeln!(self.out, "\nAfter the fight")?;
        let fates = [(dead, ConditionId::DEAD, "dies"), (stable, ConditionId::STABLE, "is stable")];
        for (ids, condition, fate) in fates {
            for &target in ids {
                for (condition, active) in [(ConditionId::DYING, false), (condition, true)] {
                    let (implied, source) = (false, None);
                    self.board.follow(&Event::Condition {
                        target,
                        condition,
                        active,
                        implied,
                        source,
                    });
                }
                writeln!(self.out, "  {} {fate}", self.name(target))?;
            }
        }
        Ok(())
    }

    fn ending(&mut self, outcome: Outcome) -> io::Result<()> {
        let rounds = counted(outcome.rounds().max(1).into(), "round");
        let verdict = match outcome.result {
            Ok(side) => {
                format!("Victory for {} after {rounds}.", plain(&self.scenario.sides[side.index()]))
            }
            Err(draw) => {
                self.close_turn()?;
                format!("A draw after {rounds}: {}.", draw.phrase())
            }
        };
        writeln!(self.out, "\n{BOLD}{verdict}{BOLD:#}")?;
        if !self.board.has_changed() {
            writeln!(self.out)?;
        }
        self.redraw()?;
        let mut table = Table::new();
        for (id, member) in (0..).map(CombatantId).zip(&self.scenario.members) {
            let state = self.board.state(id, &[ConditionId::FLAT_FOOTED]);
            table.row([
                self.board.token(id),
                &member.name,
                &self.scenario.sides[member.side.index()],
                &state,
            ]);
        }
        table.write(self.out, 2, &[])
    }
}
