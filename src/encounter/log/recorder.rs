//! From the engine's events, which go by ids, to the log's, which go by names.

use super::entry::Entry;
use super::events::{
    Act, Aim, Attack, ConditionChange, ConditionRule, Damage, DamagePart, End, EventData, Modifier,
    Recast, Roll, RosterEntry, Start, Summon,
};
use super::json::Header;
use super::sheet::Sheet;
use crate::combat::{self, AttackRoll, Combatant, CombatantId, Event, Sum};
use crate::dice::{Dice, FightSeed};
use crate::encounter::{Report, Scenario};
use crate::grid::{FEET_PER_SQUARE, Square};
use crate::rules::{Body, Condition, ConditionId, Form, Switch, Tag};

#[derive(Clone, Debug)]
pub struct Recorder<'r> {
    pub scenario: &'r Scenario,
    pub fight_seed: FightSeed,
    /// The name and the archetype of each who has joined.
    newcomers: Vec<(String, &'r str)>,
}

impl<'r> Recorder<'r> {
    pub fn new(scenario: &'r Scenario, fight_seed: FightSeed) -> Recorder<'r> {
        Recorder { scenario, fight_seed, newcomers: Vec::new() }
    }

    /// Must be shown every report before it records any later one, so that it knows who has joined.
    pub fn follow(&mut self, report: Report<'_, '_>) {
        if let Report::Combat(&Event::Summon { actor, newcomer, ref roster }) = report {
            let archetype = newcomer.map_or(self.archetype(actor), |place| {
                &self.scenario.newcomer_archetypes[place].name
            });
            self.newcomers.extend(roster.iter().map(|one| (one.name.to_owned(), archetype)));
        }
    }

    fn archetype(&self, id: CombatantId) -> &'r str {
        let members = &self.scenario.members;
        members.get(id.index()).map_or_else(
            || self.newcomers[id.index() - members.len()].1,
            |member| &member.archetype.name,
        )
    }

    pub fn record(&self, round: i32, report: Report<'_, '_>) -> Entry {
        let event = match report {
            Report::Start(combatants) => EventData::Start(Box::new(self.start(combatants))),
            Report::Combat(event) => self.combat(event),
            Report::Decision(decision) => EventData::Decision(Box::new(self.decision(decision))),
            Report::Trigger(trigger) => {
                let recast = trigger.archetypes.iter();
                let recast = recast.map(|(who, new)| Recast {
                    name: self.name(*who),
                    archetype: new.name.clone(),
                });
                EventData::Trigger { trigger: trigger.name.clone(), recast: recast.collect() }
            }
            Report::Refused { actor, reason } => {
                EventData::Refused { actor: self.name(actor), reason: reason.to_string() }
            }
            Report::Aftermath(combat::Aftermath { dead, stable }) => {
                EventData::Aftermath { dead: self.names(dead), stable: self.names(stable) }
            }
            Report::End(outcome, combatants) => {
                let (sides, routed) =
                    (&self.scenario.sides, combatants.iter().filter(|one| one.is_routed()));
                let is_routed = |&side: &usize| routed.clone().any(|one| one.side.index() == side);
                EventData::End(End {
                    winner: outcome.winner().map(|side| sides[side].clone()),
                    draw: outcome.draw().map(Into::into),
                    routed: (0..sides.len())
                        .filter(is_routed)
                        .map(|side| sides[side].clone())
                        .collect(),
                })
            }
        };
        Entry::new(round, event)
    }

    pub fn name(&self, id: CombatantId) -> String {
        let members = &self.scenario.members;
        members
            .get(id.index())
            .map_or_else(|| &self.newcomers[id.index() - members.len()].0, |member| &member.name)
            .clone()
    }

    fn names(&self, ids: &[CombatantId]) -> Vec<String> {
        ids.iter().map(|&id| self.name(id)).collect()
    }

    pub(super) fn maybe(&self, id: Option<CombatantId>) -> Option<String> {
        id.map(|id| self.name(id))
    }

    fn condition(&self, id: ConditionId) -> String {
        self.scenario.rules.condition(id).name.clone()
    }

    fn tag(&self, tag: Tag) -> String {
        self.scenario.rules.vocabulary.word(tag).into()
    }

    fn roster_entry(&self, one: &Combatant<'_>) -> RosterEntry {
        let scenario = self.scenario;
        RosterEntry {
            name: one.name.into(),
            side: scenario.sides[one.side.index()].clone(),
            creature: one.creature.name.clone(),
            archetype: self.archetype(one.id).to_owned(),
            size: word(one.creature.size),
            span: one.creature.span.unsigned_abs(),
            at: one.at,
            height: one.height * FEET_PER_SQUARE,
            hp: one.hp,
            max_hp: one.stats.max_hp,
            conditions: one.conditions.iter().map(|id| self.condition(id)).collect(),
            arrives_later: one.is_awaited(),
            feats: one.creature.feats.iter().map(|&feat| self.tag(feat)).collect(),
            worn: one.creature.worn.iter().map(|(tags, _)| self.tag(tags[0])).collect(),
            sheet: Sheet::of(one, 0),
        }
    }

    fn start(&self, combatants: &[Combatant<'_>]) -> Start {
        let (scenario, rules) = (self.scenario, &self.scenario.rules);
        let rule = |(index, condition): (usize, &Condition)| {
            let includes = condition.implies.iter().filter(|id| id.index() != index);
            let incapacitates = condition.implies.iter().any(|id| {
                !rules.condition(id).traits.switches.is_disjoint(Switch::NoActions | Switch::Beaten)
            });
            let includes = includes.map(|id| self.condition(id)).collect();
            ConditionRule { name: condition.name.clone(), includes, incapacitates }
        };
        Start {
            header: Header::new(self.fight_seed.seed, scenario.hash),
            fight: self.fight_seed.fight,
            scenario: scenario.name.clone(),
            map: scenario.map.rows().collect(),
            sides: scenario.sides.clone(),
            roster: combatants.iter().map(|one| self.roster_entry(one)).collect(),
            conditions: rules.conditions.iter().enumerate().map(rule).collect(),
            left_out: Some(scenario.left_out()),
        }
    }

    #[rustfmt::skip]
    fn combat(&self, event: &Event<'_>) -> EventData {
        use EventData as To;
        let (name, maybe) = (|id| self.name(id), |id| self.maybe(id));
        match *event {
            Event::Initiative { actor, ref roll } => To::Initiative { actor: name(actor), roll: d20(roll) },
            Event::Round => To::Round,
            Event::Turn { actor } => To::Turn { actor: name(actor) },
            Event::Arrive { actor, at } => To::Arrive { actor: name(actor), at: at.into() },
            Event::Move { actor, from, ref path, feet, height, pace } => To::Move {
                actor: name(actor), from: from.into(), to: path.last().copied().unwrap_or(from).into(), feet,
                path: squares(path), pace: word(pace), height: height.max(combat::BURROWED) * FEET_PER_SQUARE,
            },
            Event::Act { actor, act, using, target } => To::Act(Act {
                event: word(act), actor: name(actor), using: using.map(Into::into), target: maybe(target),
            }),
            Event::Attack(ref attack) => To::Attack(self.attack(attack)),
            Event::Save { actor, save, against, ref roll, dc, success } => To::Save {
                actor: name(actor), save: self.scenario.rules.name_of(save).into(), against: against.into(), roll: d20(roll), dc, success,
            },
            Event::Check { actor, check, ref roll, dc, success } => To::Check {
                actor: name(actor), check: word(check), roll: d20(roll), dc, success,
            },
            Event::Contest { actor, target, check, ref roll, ref opposed, success } => To::Contest {
                actor: name(actor), target: name(target), check: word(check), roll: d20(roll),
                opposed: d20(opposed), success,
            },
            Event::Chance { actor, chance, roll, percent, success } => To::Chance {
                actor: name(actor), chance: word(chance), roll, percent, happens: success,
            },
            Event::Use { actor, power, ref targets, ref area, defensively } => {
                let variant = power.variant.as_ref().map(|variant| variant.name.clone());
                let costs = power.costs.iter().map(|&(resource, cost)| (self.tag(resource), cost)).collect();
                let aim = Aim { targets: self.names(targets), area: squares(area), defensively, variant, costs };
                let (actor, used) = (name(actor), power.name.clone());
                match power.form {
                    Form::Spell => To::Cast { actor, spell: used, aim },
                    Form::Potion | Form::Scroll | Form::Wand | Form::Flask => {
                        To::UseItem { actor, item: used, aim, form: Some(word(power.form)) }
                    }
                    Form::SpellLike | Form::Innate => {
                        To::UseSpecial { actor, special: used, aim, trigger: Some(word(power.trigger)) }
                    }
                }
            }
            Event::Turning { actor, ref roll, max_hit_dice, total_hit_dice } => To::Turning {
                actor: name(actor), roll: d20(roll), max_hit_dice, total_hit_dice,
            },
            Event::Unaffected { target, by, reason } => To::Unaffected {
                target: name(target), by: by.into(), reason: word(reason),
            },
            Event::Damage { source, target, amount, nonlethal, hp, ref parts } => To::Damage(Damage {
                target: name(target), amount, hp, nonlethal, source: maybe(source),
                parts: parts.iter().map(|part| self.damage(part)).collect(),
            }),
            Event::Heal { source, target, amount, nonlethal, hp } => To::Heal {
                target: name(target), amount, hp, nonlethal, source: maybe(source),
            },
            Event::Drain { target, ability: Some(ability), amount, left } => To::AbilityDamage {
                target: name(target), ability: word(ability), amount, score: left,
            },
            Event::Drain { target, ability: None, amount, left } => To::NegativeLevels {
                target: name(target), amount, level: left,
            },
            Event::Condition { target, condition, active, implied, source } => To::Condition(ConditionChange {
                target: name(target), condition: self.condition(condition), active, implied, source: maybe(source),
            }),
            Event::Effect { target, name: effect, active } => To::Effect {
                target: name(target), effect: effect.into(), active,
            },
            Event::MaxHpChanged { target, hp, max_hp } => To::MaxHp { target: name(target), hp, max_hp },
            Event::Zone { actor, name: effect, ground, ref area, active } => To::Zone {
                effect: effect.into(), area: squares(area), active, solid: ground.solid, fog: ground.fog,
                height: Some(ground.height.min(self.scenario.rules.constants.ceiling) * FEET_PER_SQUARE), actor: Some(name(actor)),
            },
            Event::ZoneDamage { actor, name: effect, amount, ref lost } => To::ZoneDamage {
                actor: name(actor), effect: effect.into(), amount, lost: squares(lost),
            },
            Event::Summon { actor, newcomer, ref roster } => To::Summon(Summon {
                actor: name(actor), split: newcomer.is_none(),
                roster: roster.iter().map(|one| self.roster_entry(one)).collect(),
            }),
            Event::Form { target, creature, body, at } => To::Form {
                creature: if let Some(Body::Of(other, _)) = body { Some(self.tag(other)) } else { None },
                steps: if let Some(Body::Grown(steps)) = body { steps } else { 0 },
                target: name(target), size: word(creature.size), span: creature.span.unsigned_abs(), at: at.into(),
            },
            Event::GearDamage { target, gear, amount, hp } => To::GearDamage {
                target: name(target), gear: gear.into(), amount, hp,
            },
            Event::Restore { target, resource, amount } => To::Restore {
                target: name(target), resource: self.tag(resource), amount,
            },
        }
    }

    fn attack(&self, attack: &AttackRoll<'_>) -> Attack {
        Attack {
            actor: self.name(attack.actor),
            target: self.name(attack.target),
            using: attack.using.into(),
            opportunity: attack.opportunity.is_some(),
            roll: attack.roll.die,
            bonus: attack.roll.bonus.total,
            ac: attack.ac.total,
            hit: attack.hit,
            critical: attack.critical,
            confirmation: attack.confirmation,
            concealed: attack.concealed,
            ranged: attack.ranged,
            touch: attack.touch,
            provoked_by: attack.opportunity.map(word),
            modifiers: modifiers(&attack.roll.bonus),
            ac_modifiers: modifiers(&attack.ac),
            thrown: Some(attack.thrown),
            decoy: attack.decoy,
            defence: attack.defence.map(|name| self.tag(name)),
        }
    }

    fn damage(&self, part: &combat::DamagePart) -> DamagePart {
        let combat::DamagePart { dice, sneak_attack, kind, rolled, halved, dealt } = *part;
        let sneak_attack = (sneak_attack != Dice::NONE).then(|| sneak_attack.to_string());
        DamagePart {
            dice: dice.to_string(),
            sneak_attack,
            kind: self.tag(kind),
            rolled,
            halved,
            dealt,
        }
    }
}

fn word(variant: impl Into<&'static str>) -> String {
    variant.into().to_owned()
}

fn squares(squares: &[Square]) -> Vec<[i32; 2]> {
    squares.iter().map(|&square| square.into()).collect()
}

fn modifiers(sum: &Sum<'_>) -> Vec<Modifier> {
    sum.parts().iter().map(|&(name, amount)| Modifier { name: name.into(), amount }).collect()
}

fn d20(roll: &combat::Roll<'_>) -> Roll {
    Roll { roll: roll.die, bonus: roll.bonus.total, modifiers: modifiers(&roll.bonus) }
}
