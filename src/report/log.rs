//! A fight as JSON, one event to a line.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::{document, joined, word};
use crate::combat::{AttackRoll, Combatant, CombatantId, DamagePart, Event, Roll, Sum};
use crate::dice::{Dice, Luck};
use crate::encounter::{Observer, Outcome, Report, Scenario};
use crate::grid::Square;
use crate::rules::{ConditionId, Form};
use crate::tactics::{ActionReport, Decision, Intent, Planner};

/// Which events a log has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Log {
    /// What happens.
    Events,
    /// What happens, and each decision with its scores.
    Explained,
}

impl Scenario {
    /// Plays one fight and writes it as JSON Lines, as `run --format jsonl` does.
    pub fn write_log(
        &self,
        seed: u64,
        fight: u64,
        log: Log,
        out: &mut impl Write,
    ) -> io::Result<Outcome> {
        let luck = Luck { seed, fight };
        let mut writer = Writer { scenario: self, luck, log, out, status: Ok(()) };
        let outcome = self.play_with(luck, &mut Planner::default(), &mut writer);
        writer.status.and(Ok(outcome))
    }
}

struct Writer<'w> {
    scenario: &'w Scenario,
    luck: Luck,
    log: Log,
    out: &'w mut dyn Write,
    status: io::Result<()>,
}

impl Observer for Writer<'_> {
    const DETAILED: bool = true;

    fn explains(&self) -> bool {
        self.log == Log::Explained && self.status.is_ok()
    }

    fn observe(&mut self, round: i32, report: Report<'_, '_>) {
        if self.status.is_err() {
            return;
        }
        let (event, fields) = match report {
            Report::Start(combatants) => ("start", self.start(combatants)),
            Report::Combat(event) => self.combat(event),
            Report::Decision(decision) => ("decision", self.decision(&decision)),
            Report::Refused { actor, reason } => {
                ("refused", json!({"actor": self.name(actor), "reason": reason.to_string()}))
            }
            Report::End(outcome, _) => {
                let winner = outcome.winner().map(|side| &self.scenario.sides[side]);
                ("end", json!({"winner": winner, "draw": outcome.result.err().map(word)}))
            }
        };
        self.status =
            writeln!(self.out, "{}", joined(json!({"event": event, "round": round}), fields));
    }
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

/// A whole score is written as a whole number.
fn score(score: f64) -> Value {
    if score.fract() == 0.0 && score.abs() < 1e15 { (score as i64).into() } else { score.into() }
}

impl Writer<'_> {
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
            json!({
                "name": member.name,
                "side": scenario.sides[one.side.index()],
                "creature": one.creature.name,
                "archetype": member.archetype.name,
                "size": word(one.creature.size),
                "span": one.creature.size.span(),
                "at": square(one.at),
                "hp": one.hp,
                "max_hp": one.stats.max_hp,
                "ac": one.printed_ac()[0],
                "conditions": one.conditions.iter().map(|id| self.condition(id)).collect::<Value>(),
                "arrives_later": one.is_awaited(),
            })
        };
        let rest = json!({
            "fight": self.luck.fight,
            "scenario": scenario.name,
            "map": scenario.map.rows().collect::<Value>(),
            "sides": scenario.sides,
            "roster": combatants.iter().map(entry).collect::<Value>(),
        });
        document(self.luck.seed, scenario.hash, rest)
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
                let (event, key) = match power.form {
                    Form::Spell => ("cast", "spell"),
                    Form::Potion | Form::Scroll | Form::Wand => ("use_item", "item"),
                    Form::SpellLike | Form::Innate => ("use_special", "special"),
                };
                let targets: Value = targets.iter().map(|&id| self.name(id)).collect();
                (
                    event,
                    by(
                        actor,
                        json!({key: power.name, "targets": targets, "area": squares(&area), "defensively": defensively}),
                    ),
                )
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
            Event::Unaffected { target, by, why } => {
                ("unaffected", on(target, json!({"by": by, "why": word(why)})))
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
            Event::Vigor { target, hp, max_hp } => {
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

    fn intent(&self, intent: &Intent<'_>) -> Value {
        json!({"using": intent.using, "target": self.maybe(intent.target), "from": square(intent.from)})
    }

    fn decision(&self, decision: &Decision<'_>) -> Value {
        let head = json!({"actor": self.name(decision.actor), "archetype": decision.archetype, "chosen": decision.chosen});
        joined(
            joined(head, self.intent(&decision.intent)),
            json!({"actions": self.actions(&decision.actions)}),
        )
    }

    fn actions(&self, actions: &[ActionReport<'_>]) -> Value {
        let action = |action: &ActionReport<'_>| {
            let inputs: Map<_, _> = action
                .inputs
                .iter()
                .filter_map(|&(name, points)| Some((name.to_owned(), score(points?))))
                .collect();
            let candidate = |(intent, points): &(Intent<'_>, f64)| {
                joined(self.intent(intent), json!({"score": score(*points)}))
            };
            let fields = json!({
                "action": action.name,
                "score": score(action.score),
                "available": action.unavailable.is_none(),
                "reason": action.unavailable.map(|why| why.to_string()),
                "base": score(action.base),
                "inputs": inputs,
                "candidates": action.candidates.iter().map(candidate).collect::<Value>(),
            });
            if action.children.is_empty() {
                fields
            } else {
                joined(fields, json!({"actions": self.actions(&action.children)}))
            }
        };
        actions.iter().map(action).collect()
    }
}
