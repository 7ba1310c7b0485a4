//! A fight's sentences laid out as text, by round and by turn.

use std::io::{self, Write};
use std::mem;

use super::board::Board;
use super::decision::table::{self, Detail};
use super::decision::why_not;
use super::map_view::{MapView, side_style, tokens};
use super::sentence::{Piece, Sentence, Tone, pieces};
use super::{ending, sentences};
use crate::combat::{Act, Chance, CombatantId, Pace};
use crate::dice::FightSeed;
use crate::encounter::log::Entry;
use crate::encounter::log::events::{Attack, Decision, End, EventData, Roll, Start};
use crate::encounter::{LogWriter, Logger, Scenario, word};
use crate::report::Focus;
use crate::report::text::{BOLD, DIM, Table, plain, words};
use crate::rules::Trigger;

/// Plays one fight and tells it. Each decision that is in `focus` is explained, and if that names any
/// actors, only their part is told.
pub fn tell(
    scenario: &Scenario,
    fight_seed: FightSeed,
    focus: Option<&Focus>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let actors = focus.iter().flat_map(|focus| &focus.actors);
    let story = Story {
        focus,
        followed: actors.map(|&id| scenario.member(id).name.as_str()).collect(),
        has_explained: false,
        out,
        status: Ok(()),
        board: Board::default(),
        map_view: MapView::new(&scenario.map),
        turn: Turn::default(),
        headings: Headings::default(),
        initiative: Vec::new(),
        aftermath: Vec::new(),
        caveats: Vec::new(),
    };
    let mut logger = Logger::new(scenario, fight_seed, story);
    scenario.play_with(fight_seed, &mut logger);
    let Story { status, has_explained, out, .. } = logger.writer;
    status?;
    let hint = match focus {
        Some(_) if !has_explained => "No decision in this fight matches what was asked.",
        Some(focus) if focus.is_brief => {
            "Add --explain for the table of each decision, or --round N for one round's."
        }
        _ => return Ok(()),
    };
    writeln!(out, "\n{hint}")
}

struct Story<'s> {
    focus: Option<&'s Focus>,
    /// Those whose part is told. With none, everyone's is.
    followed: Vec<&'s str>,
    has_explained: bool,
    out: &'s mut dyn Write,
    status: io::Result<()>,
    board: Board,
    map_view: MapView<'s>,
    turn: Turn,
    headings: Headings,
    /// The rolls that wait to be told together.
    initiative: Vec<[String; 3]>,
    /// What became of the dying, which is printed at the end.
    aftermath: Vec<Sentence>,
    caveats: Vec<String>,
}

/// How far the telling of a turn has come. Between turns it has no actor.
#[derive(Default)]
struct Turn {
    actor: Option<String>,
    /// Who did the last action.
    doer: Option<String>,
    /// Whom the last line was about. While that is the actor, its name is left out.
    subject: Option<String>,
    /// Whether anything has been told of it.
    is_eventful: bool,
    /// Whether the last action was another's, so that what happens to the actor comes under it.
    is_interrupted: bool,
}

/// Headings that are printed only once there is a line to go under them.
#[derive(Default)]
struct Headings {
    round: Option<String>,
    turn: Option<String>,
}

impl LogWriter for Story<'_> {
    fn explains(&self, who: CombatantId, round: i32) -> bool {
        self.status.is_ok() && self.focus.is_some_and(|focus| focus.takes(who, round))
    }

    fn wants_whole_sheets(&self) -> bool {
        false
    }

    fn write(&mut self, entry: Entry) {
        if self.status.is_ok() {
            self.status = self.tell(&entry);
        }
    }
}

impl Story<'_> {
    fn tell(&mut self, entry: &Entry) -> io::Result<()> {
        self.board.follow(entry);
        let sentences = sentences::of_event(entry, &self.board);
        match &entry.event {
            EventData::Start(start) => self.opening(start)?,
            EventData::Initiative { actor, roll } => self.note_initiative(actor, roll),
            EventData::Round => self.round(entry.round)?,
            EventData::Turn { actor } => self.open_turn(actor)?,
            EventData::Decision(decision) => self.decision(decision)?,
            EventData::Trigger { .. } => self.trigger(&sentences)?,
            EventData::Aftermath { .. } => self.aftermath = sentences,
            EventData::End(end) => self.ending(end, entry.round)?,
            event => self.event(event, &sentences)?,
        }
        sentences::of_changes(entry, &self.board).iter().try_for_each(|sentence| self.say(sentence))
    }

    fn event(&mut self, event: &EventData, sentences: &[Sentence]) -> io::Result<()> {
        if matches!(event, EventData::Act(act) if act.event == word(Act::Rout)) {
            self.close_turn()?;
        }
        if let Some(doer) = deliberate_doer(event) {
            self.turn.is_interrupted &= !self.is_actor(doer);
            self.turn.doer = Some(doer.to_owned());
        }
        for sentence in sentences {
            match event {
                _ if !self.is_wanted(sentence) => {}
                _ if self.interrupts(event) => {
                    let turn = &mut self.turn;
                    (turn.subject, turn.is_eventful, turn.is_interrupted) = (None, true, true);
                    self.line(4, sentence, true)?;
                }
                EventData::Zone { .. } => self.line(4, sentence, true)?,
                // A spell's caster is listed like any other whom it affects.
                EventData::Effect { target, active: true, .. } if self.is_actor(target) => {
                    self.line(6, sentence, true)?;
                }
                _ => self.say(sentence)?,
            }
        }
        Ok(())
    }

    fn is_actor(&self, name: &str) -> bool {
        self.turn.actor.as_deref() == Some(name)
    }

    /// Whether an event is an attack of opportunity or a readied action, or a gaze or aura that the actor meets.
    fn interrupts(&self, event: &EventData) -> bool {
        let is_reaction = match event {
            EventData::Attack(attack) => attack.provoked_by.is_some(),
            EventData::Act(act) => act.event == word(Act::TakeReadied),
            EventData::UseSpecial { trigger: Some(trigger), .. } => {
                trigger == word(Trigger::Nearby)
            }
            _ => false,
        };
        is_reaction && self.turn.actor.is_some() && self.turn.actor.as_deref() != doer(event)
    }

    /// Whether a sentence is of the turn or the action of someone who is followed, or names one.
    fn is_wanted(&self, sentence: &Sentence) -> bool {
        let concerns = |name: &&str| {
            self.is_actor(name)
                || self.turn.doer.as_deref() == Some(name)
                || sentence.mentions(name)
        };
        self.followed.is_empty() || self.followed.iter().any(concerns)
    }

    /// Tells what the actor does, or further in, what comes of it.
    fn say(&mut self, sentence: &Sentence) -> io::Result<()> {
        if !self.is_wanted(sentence) {
            return Ok(());
        }
        let turn = &mut self.turn;
        turn.is_eventful = true;
        let subject = sentence.subject.clone().filter(|_| !turn.is_interrupted);
        let continues = mem::replace(&mut turn.subject, subject) == sentence.subject;
        match &turn.actor {
            None => self.line(2, sentence, true),
            actor if *actor == turn.subject => self.line(4, sentence, !continues),
            Some(_) => self.line(6, sentence, true),
        }
    }

    fn line(&mut self, indent: usize, sentence: &Sentence, with_subject: bool) -> io::Result<()> {
        self.write_headings()?;
        let subject = sentence.subject.as_ref().filter(|_| with_subject);
        let mut line = subject.map(|name| self.name(name) + " ").unwrap_or_default();
        line.extend(sentence.pieces.iter().map(|piece| match piece {
            Piece::Name { name } => self.name(name),
            Piece::Toned { text, tone: Tone::Strong | Tone::Magic } => {
                format!("{BOLD}{}{BOLD:#}", plain(text))
            }
            Piece::Text(text) | Piece::Toned { text, .. } => plain(text),
        }));
        if !sentence.details.is_empty() {
            line += &format!("  {DIM}[{}]{DIM:#}", plain(&sentence.details));
        }
        writeln!(self.out, "{:indent$}{line}", "")
    }

    fn name(&self, name: &str) -> String {
        let style = side_style(self.board.fighters[name].side);
        format!("{style}{}{style:#}", plain(name))
    }

    fn write_headings(&mut self) -> io::Result<()> {
        let Headings { round, turn } = mem::take(&mut self.headings);
        round.into_iter().chain(turn).try_for_each(|heading| writeln!(self.out, "{heading}"))
    }

    fn decision(&mut self, decision: &Decision) -> io::Result<()> {
        let Some(focus) = self.focus else { return Ok(()) };
        self.write_headings()?;
        match focus.why_not.as_ref().map(|action| decision.lineage(action)) {
            // This actor's archetype has no such action.
            Some(None) => return Ok(()),
            Some(Some(lineage)) => why_not::write(self.out, decision, &lineage)?,
            None if focus.is_brief => self.brief(decision)?,
            None if focus.is_narrow() => table::write(self.out, decision, Detail::Stages)?,
            None => table::write(self.out, decision, Detail::Points)?,
        }
        self.has_explained = true;
        Ok(())
    }

    /// A choice and its reasons. The end of a turn takes only one line.
    fn brief(&mut self, decision: &Decision) -> io::Result<()> {
        self.turn.is_interrupted = false;
        let Some(breakdown) = decision.breakdown() else { return self.say(&decision.sentence()) };
        self.say(&decision.sentence().with_details(String::new()))?;
        let mut lines = decision.reasons().into_iter().chain([breakdown]);
        lines.try_for_each(|line| writeln!(self.out, "      {DIM}{}{DIM:#}", plain(&line)))
    }

    fn trigger(&mut self, sentences: &[Sentence]) -> io::Result<()> {
        let indent = if self.turn.actor.is_some() { 4 } else { 2 };
        (self.turn.subject, self.turn.is_interrupted) = (None, false);
        sentences.iter().try_for_each(|sentence| {
            self.line(indent + 2 * usize::from(sentence.subject.is_some()), sentence, true)
        })
    }

    fn opening(&mut self, start: &Start) -> io::Result<()> {
        let (Start { scenario, fight, roster, .. }, seed) = (start, start.header.seed);
        self.caveats = ending::caveats(start);
        writeln!(self.out, "{BOLD}{}{BOLD:#} (seed {seed}, fight {fight})\n", plain(scenario))?;
        self.map_view.draw(self.out, &self.board, true)?;
        let mut table = Table::new();
        for (one, token) in roster.iter().zip(&tokens(&self.board)) {
            let creature = format!("{} ({})", words(&one.creature), one.archetype);
            let hp = format!("{}/{} hp", one.hp, one.max_hp);
            let ac = format!("AC {}", one.sheet.details["ac"]);
            let arrival = if one.arrives_later { "arrives later" } else { "" };
            table.row([token.as_str(), &one.name, &one.side, &creature, &hp, &ac, arrival]);
        }
        writeln!(self.out)?;
        table.write(self.out, 2, &[4])?;
        if self.followed.is_empty() { writeln!(self.out) } else { Ok(()) }
    }

    fn note_initiative(&mut self, actor: &str, roll: &Roll) {
        if self.followed.is_empty() {
            let rolled = format!("d20 {}, {}", roll.roll, sentences::modifiers(&roll.modifiers));
            let rolled = rolled.trim_end_matches(", ").to_owned();
            self.initiative.push([actor.to_owned(), (roll.roll + roll.bonus).to_string(), rolled]);
        }
    }

    fn open_turn(&mut self, actor: &str) -> io::Result<()> {
        self.close_turn()?;
        let state = self.board.state(&self.board.fighters[actor]);
        self.headings.turn = Some(format!("  {} ({state})", self.name(actor)));
        (self.turn.actor, self.turn.subject) = (Some(actor.to_owned()), Some(actor.to_owned()));
        Ok(())
    }

    fn close_turn(&mut self) -> io::Result<()> {
        if let Some(actor) = self.turn.actor.clone().filter(|_| !self.turn.is_eventful) {
            self.say(&Sentence::about(&actor, pieces!["does nothing"]))?;
        }
        (self.turn, self.headings.turn) = (Turn::default(), None);
        Ok(())
    }

    fn round(&mut self, round: i32) -> io::Result<()> {
        self.close_turn()?;
        if !self.initiative.is_empty() {
            let mut table = Table::new();
            self.initiative.drain(..).for_each(|row| table.row(row));
            writeln!(self.out, "{BOLD}Initiative{BOLD:#}")?;
            table.write(self.out, 2, &[1])?;
        }
        self.headings.round = Some(format!("\n{BOLD}{}{BOLD:#}", sentences::round_title(round)));
        if self.redraw()? { writeln!(self.out) } else { Ok(()) }
    }

    /// Draws the map if it has changed and the whole fight is being told. Says whether it did.
    fn redraw(&mut self) -> io::Result<bool> {
        let is_due = self.followed.is_empty() && self.map_view.is_stale(&self.board);
        if is_due {
            self.write_headings()?;
            writeln!(self.out)?;
            self.map_view.draw(self.out, &self.board, false)?;
        }
        Ok(is_due)
    }

    fn ending(&mut self, end: &End, round: i32) -> io::Result<()> {
        if end.winner.is_none() {
            self.close_turn()?;
        }
        self.turn = Turn::default();
        let title = format!("\n{BOLD}{}{BOLD:#}", ending::AFTERMATH_TITLE);
        self.headings = Headings { round: Some(title), turn: None };
        mem::take(&mut self.aftermath).iter().try_for_each(|sentence| self.say(sentence))?;
        self.headings = Headings::default();

        writeln!(self.out, "\n{BOLD}{}{BOLD:#}", plain(&ending::verdict(end, round)))?;
        self.caveats.iter().try_for_each(|caveat| writeln!(self.out, "{caveat}"))?;
        writeln!(self.out)?;
        for (side, name) in self.board.sides.iter().enumerate() {
            writeln!(self.out, "  {}: {}", plain(name), ending::casualties(&self.board, side))?;
        }
        self.redraw()?;
        let mut table = Table::new();
        for ((name, fighter), token) in self.board.fighters.iter().zip(&tokens(&self.board)) {
            if self.followed.is_empty() || self.followed.contains(&name.as_str()) {
                let side = &self.board.sides[fighter.side];
                table.row([token, name, side, &self.board.state(fighter)]);
            }
        }
        writeln!(self.out)?;
        table.write(self.out, 2, &[])
    }
}

/// Who does an event of its own accord, so that it is no part of what another has done to it.
fn deliberate_doer(event: &EventData) -> Option<&str> {
    match event {
        EventData::Act(act) if matches!(act.event.parse(), Ok(Act::Drop | Act::Disrupted)) => None,
        EventData::Move { pace, .. } if pace == word(Pace::Forced) => None,
        EventData::Chance { chance, .. } if chance == word(Chance::AvertGaze) => None,
        EventData::Chance { actor, .. } | EventData::Refused { actor, .. } => Some(actor),
        _ => doer(event),
    }
}

/// Who does an event, if it is something done and not the result of that.
fn doer(event: &EventData) -> Option<&str> {
    match event {
        EventData::Act(act) => Some(&act.actor),
        EventData::Move { actor, .. }
        | EventData::Attack(Attack { actor, .. })
        | EventData::Contest { actor, .. }
        | EventData::Cast { actor, .. }
        | EventData::UseItem { actor, .. }
        | EventData::UseSpecial { actor, .. } => Some(actor),
        _ => None,
    }
}
