//! Events as JSON: the form in which they are promised to users.

mod decision;

use serde_json::{Map, Value, json};

use super::sheet::sheet;
use super::{Report, Scenario};
use crate::combat::{Aftermath, AttackRoll, Combatant, CombatantId, DamagePart, Event, Roll, Sum};
use crate::dice::{Dice, FightSeed};
use crate::grid::Square;
use crate::rules::{Condition, ConditionId, Form, Switch};

/// The kinds of event, and the fields that they have besides `event` and `round`.
pub const EVENTS: &[(&str, &str)] = &[
    ("start", "format version seed hash fight scenario map sides roster conditions left_out"),
    ("initiative", "actor roll bonus modifiers"),
    ("round", ""),
    ("turn", "actor"),
    ("arrive", "actor at"),
    ("move", "actor from to feet path pace"),
    (
        "attack",
        "actor target using opportunity roll bonus ac hit critical confirmation concealed ranged \
         touch provoked_by modifiers ac_modifiers thrown",
    ),
    ("save", "actor save against roll bonus modifiers dc success"),
    ("check", "actor check roll bonus modifiers dc success"),
    ("contest", "actor target check roll bonus modifiers opposed success"),
    ("chance", "actor chance roll percent happens"),
    ("cast", "actor spell targets area defensively"),
    ("use_item", "actor item targets area defensively form"),
    ("use_special", "actor special targets area defensively trigger"),
    ("turning", "actor roll bonus modifiers max_hit_dice total_hit_dice"),
    ("unaffected", "target by reason"),
    ("damage", "target amount hp nonlethal source parts"),
    ("heal", "target amount hp nonlethal source"),
    ("ability_damage", "target ability amount score"),
    ("negative_levels", "target amount level"),
    ("max_hp", "target hp max_hp"),
    ("condition", "target condition active implied source"),
    ("effect", "target effect active"),
    ("zone", "effect area active"),
    (
        "draw_weapon drop load fetch pick_up stand_up leave rout total_defense charge cleave coup_de_grace \
         trip grapple disarm bull_rush aid_attack aid_defense stabilize begin_action begin_casting hold_charge \
         disrupted",
        "actor using target",
    ),
    ("trigger", "trigger recast"),
    ("refused", "actor reason"),
    ("decision", "actor archetype chosen using target from insisted pick band drawn actions"),
    ("aftermath", "dead stable"),
    ("end", "winner draw routed"),
];

/// The version of the JSON documents and of the event log.
pub const FORMAT: u32 = 1;

/// The fields that open every document, followed by `rest`.
pub fn document(seed: u64, hash: u64, rest: Value) -> Value {
    let head = json!({"format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "seed": seed, "hash": format!("{hash:016x}")});
    joined(head, rest)
}

/// The fields of one object followed by those of another.
pub fn joined(first: Value, second: Value) -> Value {
    let fields = |value| if let Value::Object(fields) = value { fields } else { Map::new() };
    Value::Object(fields(first).into_iter().chain(fields(second)).collect())
}

pub fn word(value: impl Into<&'static str>) -> &'static str {
    value.into()
}

/// Turns the reports of one fight into JSON.
#[derive(Clone, Copy, Debug)]
pub struct Recorder<'r> {
    pub scenario: &'r Scenario,
    pub luck: FightSeed,
}

impl Recorder<'_> {
    pub fn record(&self, round: i32, report: Report<'_, '_>) -> Value {
        let (event, fields) = match report {
            Report::Start(combatants) => ("start", self.start(combatants)),
            Report::Combat(event) => self.combat(event.clone()),
            Report::Decision(decision) => ("decision", self.decision(&decision)),
            Report::Trigger(trigger) => {
                let recast = trigger.archetypes.iter().map(
                    |(who, archetype)| json!({"name": self.name(*who), "archetype": archetype.name}),
                );
                ("trigger", json!({"trigger": trigger.name, "recast": recast.collect::<Value>()}))
            }
            Report::Refused { actor, reason } => {
                ("refused", json!({"actor": self.name(actor), "reason": reason.to_string()}))
            }
            Report::Aftermath(Aftermath { dead, stable }) => {
                let names = |ids: &[_]| ids.iter().map(|&id| self.name(id)).collect::<Value>();
                ("aftermath", json!({"dead": names(dead), "stable": names(stable)}))
            }
            Report::End(outcome, combatants) => {
                let is_routed = |side: usize| {
                    combatants.iter().any(|one| one.side.index() == side && one.is_routed())
                };
                let sides = self.scenario.sides.iter().enumerate();
                let routed: Vec<_> =
                    sides.filter(|&(side, _)| is_routed(side)).map(|(_, name)| name).collect();
                let winner = outcome.winner().map(|side| &self.scenario.sides[side]);
                ("end", json!({"winner": winner, "draw": outcome.draw(), "routed": routed}))
            }
        };
        debug_assert!(is_listed(event, &fields), "`EVENTS` does not list all of {event}: {fields}");
        joined(json!({"event": event, "round": round}), fields)
    }
}

fn is_listed(event: &str, fields: &Value) -> bool {
    let names = fields.as_object().into_iter().flat_map(Map::keys).map(String::as_str);
    let row = EVENTS.iter().find(|(kinds, _)| kinds.split_whitespace().any(|kind| kind == event));
    row.is_some_and(|(_, listed)| listed.split_whitespace().eq(names))
}

fn square(Square { x, y }: Square) -> Value {
    json!([x, y])
}

fn squares(squares: &[Square]) -> Value {
    squares.iter().copied().map(square).collect()
}

fn parts(sum: &Sum<'_>) -> Value {
    sum.parts().iter().map(|(name, amount)| json!({"name": name, "amount": amount})).collect()
}

fn roll(roll: &Roll<'_>) -> Value {
    json!({"roll": roll.die, "bonus": roll.bonus.total, "modifiers": parts(&roll.bonus)})
}

impl Recorder<'_> {
    fn name(&self, id: CombatantId) -> &str {
        &self.scenario.member(id).name
    }

    fn maybe(&self, id: Option<CombatantId>) -> Option<&str> {
        id.map(|id| self.name(id))
    }

    fn condition(&self, id: ConditionId) -> &str {
        &self.scenario.rules.condition(id).name
    }

    fn start(&self, combatants: &[Combatant<'_>]) -> Value {
        let scenario = self.scenario;
        let entry = |one: &Combatant<'_>| {
            let member = scenario.member(one.id);
            let word_for = |&tag| scenario.rules.vocabulary.word(tag);
            let worn = one.creature.worn.iter().map(|(tags, _)| word_for(&tags[0]));
            let fixed = json!({
                "name": member.name,
                "side": scenario.sides[one.side.index()],
                "creature": one.creature.name,
                "archetype": member.archetype.name,
                "size": word(one.creature.size),
                "span": one.creature.size.span(),
                "at": square(one.at),
                "hp": one.hp,
                "max_hp": one.stats.max_hp,
                "conditions": one.conditions.iter().map(|id| self.condition(id)).collect::<Value>(),
                "arrives_later": one.is_awaited(),
                "feats": one.creature.feats.iter().map(word_for).collect::<Value>(),
                "worn": worn.collect::<Value>(),
            });
            joined(fixed, sheet(one, 0).into())
        };
        let rest = json!({
            "fight": self.luck.fight,
            "scenario": scenario.name,
            "map": scenario.map.rows().collect::<Value>(),
            "sides": scenario.sides,
            "roster": combatants.iter().map(entry).collect::<Value>(),
            "conditions": self.conditions(),
            "left_out": scenario.left_out(),
        });
        document(self.luck.seed, scenario.hash, rest)
    }

    /// What a reader needs to know of the ruleset's conditions, to say which of them matter.
    fn conditions(&self) -> Value {
        let rules = &self.scenario.rules;
        let entry = |(index, condition): (usize, &Condition)| {
            let includes = condition.implies.iter().filter(|id| id.index() != index);
            let incapacitates = condition.implies.iter().any(|id| {
                !rules.condition(id).traits.switches.is_disjoint(Switch::NoActions | Switch::Beaten)
            });
            json!({
                "name": condition.name,
                "includes": includes.map(|id| self.condition(id)).collect::<Value>(),
                "incapacitates": incapacitates,
            })
        };
        rules.conditions.iter().enumerate().map(entry).collect()
    }

    fn combat(&self, event: Event<'_>) -> (&'static str, Value) {
        let by = |actor, rest| joined(json!({"actor": self.name(actor)}), rest);
        let on = |target, rest| joined(json!({"target": self.name(target)}), rest);
        match event {
            Event::Initiative { actor, roll: rolled } => ("initiative", by(actor, roll(&rolled))),
            Event::Round => ("round", json!({})),
            Event::Turn { actor } => ("turn", by(actor, json!({}))),
            Event::Arrive { actor, at } => ("arrive", by(actor, json!({"at": square(at)}))),
            Event::Move { actor, from, path, feet, pace } => {
                let to = square(path.last().copied().unwrap_or(from));
                (
                    "move",
                    by(
                        actor,
                        json!({"from": square(from), "to": to, "feet": feet, "path": squares(&path), "pace": word(pace)}),
                    ),
                )
            }
            Event::Act { actor, act, using, target } => {
                (word(act), by(actor, json!({"using": using, "target": self.maybe(target)})))
            }
            Event::Attack(attack) => ("attack", by(attack.actor, self.attack(&attack))),
            Event::Save { actor, save, against, roll: rolled, dc, success } => {
                let what = joined(json!({"save": word(save), "against": against}), roll(&rolled));
                ("save", by(actor, joined(what, json!({"dc": dc, "success": success}))))
            }
            Event::Check { actor, check, roll: rolled, dc, success } => {
                let what = joined(json!({"check": word(check)}), roll(&rolled));
                ("check", by(actor, joined(what, json!({"dc": dc, "success": success}))))
            }
            Event::Contest { actor, target, check, roll: rolled, opposed, success } => {
                let what = joined(on(target, json!({"check": word(check)})), roll(&rolled));
                (
                    "contest",
                    by(actor, joined(what, json!({"opposed": roll(&opposed), "success": success}))),
                )
            }
            Event::Chance { actor, chance, roll, percent, success } => (
                "chance",
                by(
                    actor,
                    json!({"chance": word(chance), "roll": roll, "percent": percent, "happens": success}),
                ),
            ),
            Event::Use { actor, power, targets, area, defensively } => {
                let (event, key, manner) = match power.form {
                    Form::Spell => ("cast", "spell", json!({})),
                    Form::Potion | Form::Scroll | Form::Wand => {
                        ("use_item", "item", json!({"form": word(power.form)}))
                    }
                    Form::SpellLike | Form::Innate => {
                        ("use_special", "special", json!({"trigger": word(power.trigger)}))
                    }
                };
                let targets: Value = targets.iter().map(|&id| self.name(id)).collect();
                let usage = json!({key: power.name, "targets": targets, "area": squares(&area), "defensively": defensively});
                (event, by(actor, joined(usage, manner)))
            }
            Event::Turning { actor, roll: rolled, max_hit_dice, total_hit_dice } => (
                "turning",
                by(
                    actor,
                    joined(
                        roll(&rolled),
                        json!({"max_hit_dice": max_hit_dice, "total_hit_dice": total_hit_dice}),
                    ),
                ),
            ),
            Event::Unaffected { target, by, reason } => {
                ("unaffected", on(target, json!({"by": by, "reason": word(reason)})))
            }
            Event::Damage { source, target, amount, nonlethal, hp, parts } => {
                let parts: Value = parts.iter().map(|part| self.damage(part)).collect();
                (
                    "damage",
                    on(
                        target,
                        json!({"amount": amount, "hp": hp, "nonlethal": nonlethal, "source": self.maybe(source), "parts": parts}),
                    ),
                )
            }
            Event::Heal { source, target, amount, nonlethal, hp } => (
                "heal",
                on(
                    target,
                    json!({"amount": amount, "hp": hp, "nonlethal": nonlethal, "source": self.maybe(source)}),
                ),
            ),
            Event::Drain { target, ability: Some(ability), amount, left } => (
                "ability_damage",
                on(target, json!({"ability": word(ability), "amount": amount, "score": left})),
            ),
            Event::Drain { target, amount, left, .. } => {
                ("negative_levels", on(target, json!({"amount": amount, "level": left})))
            }
            Event::Condition { target, condition, active, implied, source } => {
                let fields = json!({"condition": self.condition(condition), "active": active, "implied": implied, "source": self.maybe(source)});
                ("condition", on(target, fields))
            }
            Event::Effect { target, name, active } => {
                ("effect", on(target, json!({"effect": name, "active": active})))
            }
            Event::MaxHpChanged { target, hp, max_hp } => {
                ("max_hp", on(target, json!({"hp": hp, "max_hp": max_hp})))
            }
            Event::Zone { name, area, active } => {
                ("zone", json!({"effect": name, "area": squares(&area), "active": active}))
            }
        }
    }

    fn attack(&self, attack: &AttackRoll<'_>) -> Value {
        json!({
            "target": self.name(attack.target),
            "using": attack.using,
            "opportunity": attack.opportunity.is_some(),
            "roll": attack.roll.die,
            "bonus": attack.roll.bonus.total,
            "ac": attack.ac.total,
            "hit": attack.hit,
            "critical": attack.critical,
            "confirmation": attack.confirmation,
            "concealed": attack.concealed,
            "ranged": attack.ranged,
            "touch": attack.touch,
            "provoked_by": attack.opportunity.map(word),
            "modifiers": parts(&attack.roll.bonus),
            "ac_modifiers": parts(&attack.ac),
            "thrown": attack.thrown,
        })
    }

    fn damage(&self, part: &DamagePart) -> Value {
        json!({
            "dice": part.dice.to_string(),
            "sneak_attack": (part.sneak_attack != Dice::NONE).then(|| part.sneak_attack.to_string()),
            "type": self.scenario.rules.vocabulary.word(part.kind),
            "rolled": part.rolled,
            "halved": part.halved,
            "dealt": part.dealt,
        })
    }
}
