//! Reads a scenario's triggers, and what its latecomers wait for.

use crate::load::layers::Kind;
use crate::rules::ConditionId;
use indexmap::IndexSet;

use super::sides::{given_conditions, member_called, side_called, winner_at};
use crate::combat::{CombatantId, SideId};
use crate::encounter::{Draw, Member, Trigger};
use crate::load::keys;
use crate::load::library::Library;
use crate::load::text::{canonical, suggest};
use crate::load::yaml::{Checked, Fault, Node, Resolved};
use crate::tactics::{Input, Scope, Whose};
use crate::utility::{Expression, Input as _};

const HELP: &str = "a trigger or an arrival reads `round`, `sides.SIDE.standing`, `tags.TAG.standing`, \
                    `signal.NAME`, and a combatant's inputs, as in `orc_1.hp`";
const MOST_HEALED: i32 = 1_000_000;

/// All whom a trigger can name.
#[derive(Clone, Copy)]
pub struct Cast<'c> {
    pub library: &'c Library,
    pub sides: &'c [String],
    pub members: &'c [Member],
}

impl Cast<'_> {
    /// The trigger that is `number`th in its list, from 1.
    pub fn trigger(self, node: &Node, number: usize) -> Checked<Trigger> {
        let (Cast { library, sides, members }, reader) = (self, self.library.definition_reader());
        let fields = node.fields(&keys::TRIGGER)?;
        let when = fields.need("when")?.timing(&|name| self.input(name))?;
        let given = given_conditions(library, fields, members)?;
        let removed = fields.each("remove", |node| {
            let help = "`heal` ends what wounds bring, and nothing brings back the dead";
            let name = node.name()?;
            library.source.find(Kind::Conditions, &name, node.origin)?;
            let condition = library
                .rules
                .condition_named(&name)
                .filter(|&one| !one.is_derived() && one != ConditionId::DEAD);
            condition.ok_or_else(|| node.fault(format!("`{name}` cannot be removed")).help(help))
        })?;
        let (archetype, heal) = (fields.get("archetype"), fields.get("heal"));
        let signals = reader.tags(fields, "signals")?;
        let end = fields.maybe("end", |node| Ok(winner_at(sides, node)?.ok_or(Draw::Scripted)))?;
        if archetype.or(heal).is_some() || !given.is_empty() || !removed.is_empty() {
            let who = fields.need("who")?;
            if who.items().is_empty() {
                return Err(who.fault("this names nobody"));
            }
        } else if end.is_none() && signals.is_empty() {
            let keys = "`conditions`, `remove`, `heal`, `archetype`, `signals` or `end`";
            return Err(node.key_fault(format!("a trigger needs {keys}")));
        }

        let name = fields.or("name", &*format!("trigger {number}"), Node::text)?.to_owned();
        let (removals, healing, conditions, archetypes) = Default::default();
        let mut trigger = Trigger {
            name,
            when,
            removals,
            healing,
            conditions,
            archetypes,
            signals: Vec::new(),
            end,
        };
        let named = IndexSet::<_>::from_iter(fields.each("who", |node| self.named(node))?.concat());
        for &who in &named {
            let member = &members[who.index()];
            library.source.budget.spend(given.len() + removed.len(), node.origin)?;
            trigger.removals.extend(removed.iter().map(|&condition| (who, condition)));
            trigger.conditions.extend(given.iter().map(|&given| (who, given)));
            if let Some(heal) = heal {
                trigger.healing.push((who, healing_for(member, heal)?));
            }
            if archetype.is_some() {
                let (creature, params) = (&member.creature.name, library.params_of(member));
                trigger.archetypes.push((who, library.archetype_of(creature, archetype, params)?));
            }
        }
        let hears = |side: &SideId| {
            named.is_empty() || named.iter().any(|who| members[who.index()].side == *side)
        };
        for side in (0..sides.len() as u16).map(SideId).filter(hears) {
            library.source.budget.spend(signals.len(), node.origin)?;
            trigger.signals.extend(signals.iter().map(|&signal| (side, signal)));
        }
        Ok(trigger)
    }

    /// Besides what a trigger reads, it has the fight as the latecomer's side sees it.
    pub fn arrival(self, node: &Node) -> Checked<Expression<Input>> {
        node.timing(&|name| match Input::named(name, &self.library.rules) {
            Some(input) if input.scope() == Scope::Fight => Ok(Expression::Input(input)),
            _ => self.input(name),
        })
    }

    /// The combatant of this name, or else all of such a side, or else all with such a tag.
    fn named(self, node: &Node) -> Checked<Vec<CombatantId>> {
        let name = node.text()?;
        if let Ok(who) = member_called(self.members, name) {
            return Ok(vec![who]);
        }
        let (side, tag) = (
            side_called(self.sides, name).ok(),
            self.library.rules.vocabulary.get(&canonical(name)),
        );
        let is_named = |(_, member): &(_, &Member)| match side {
            Some(side) => member.side == side,
            None => tag.is_some_and(|tag| member.is_tagged(tag)),
        };
        let all = Vec::from_iter(
            (0..).map(CombatantId).zip(self.members).filter(is_named).map(|(who, _)| who),
        );
        if all.is_empty() && side.is_none() {
            let labels = self.members.iter().flat_map(|member| &member.labels);
            let labels = labels.map(|&label| self.library.rules.vocabulary.word(label));
            let names = self.members.iter().map(|member| &member.name).chain(self.sides);
            let known = names.map(String::as_str).chain(labels);
            return Err(Fault::unknown("combatant, side or tag", name, known).at(node.origin));
        }
        Ok(all)
    }

    fn input(self, name: &str) -> Resolved<Input> {
        let (reader, rules) = (self.library.definition_reader(), &self.library.rules);
        let Some((subject, fact)) = name.split_once('.') else {
            return reader.built_in(name, &|input| (input != Input::ROUND).then(|| HELP.into()));
        };
        let who = member_called(self.members, subject).ok();
        let of_all = || match (subject, fact.strip_suffix(".standing")) {
            ("sides", Some(side)) => side_called(self.sides, side).ok().map(Input::SideStanding),
            ("tags", Some(tag)) => rules.vocabulary.get(tag).map(Input::TaggedStanding),
            ("signal", _) => rules.vocabulary.get(fact).map(Input::Signalled),
            _ => None,
        };
        if let Some(input) =
            who.and_then(|who| Input::about(Whose::Named(who), fact, rules)).or_else(of_all)
        {
            return Ok(Expression::Input(input));
        }
        reader.refuse_own_input(name)?;
        let listed = "`skirmish list inputs` gives them, under `self.`";
        let (message, help) = match who {
            None => (format!("`{name}` names no combatant, side, tag or signal"), HELP),
            Some(_) => (format!("a combatant has no input `{fact}`"), listed),
        };
        Err((message, self.likely_meant(subject, fact).or(Some(help.into()))))
    }

    /// Suggests a name for the part of an input's that is nobody's and nothing's.
    fn likely_meant(self, subject: &str, fact: &str) -> Option<String> {
        let words = self.library.rules.vocabulary.words();
        let names = Vec::from_iter(self.members.iter().map(|member| canonical(&member.name)));
        match (subject, fact.split_once('.')) {
            ("sides", Some((side, _))) => suggest(side, self.sides.iter().map(String::as_str)),
            ("tags", Some((tag, _))) => suggest(tag, words),
            ("signal", _) => suggest(fact, words),
            _ if member_called(self.members, subject).is_err() => {
                suggest(subject, names.iter().map(String::as_str))
            }
            (_, Some((_, word))) => suggest(word, words),
            (_, None) => None,
        }
    }
}

/// Hit points, or a share of all that `member` has, rounded up.
fn healing_for(member: &Member, node: &Node) -> Checked<i32> {
    match node.is_percentage() {
        true => Ok((member.rested.max_hp.saturating_mul(node.percent()?) + 99) / 100),
        false => node
            .int(1..=MOST_HEALED)
            .map_err(|fault| fault.help("write hit points, or a share as in `50%`")),
    }
}
