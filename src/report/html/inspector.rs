//! A decision as the page's inspector shows it. Each `figure` is text, and the number beside it is
//! only for measuring out a bar or a shade.

use std::ptr;

use serde_json::{Value, json};

use crate::encounter::log::decision::{
    Action, Decision, Intent, Options, Prospect, Reading, Scored,
};
use crate::report::story::decision::stages::Stage;
use crate::report::text::{number, signed, words};
use crate::sort::Sort;
use crate::utility::Picker;

pub fn decision(decision: &Decision) -> Value {
    json!({
        "actor": decision.actor,
        "archetype": decision.archetype,
        "chosen": decision.chosen,
        "reasons": decision.reasons(),
        "band": decision.band,
        "actions": actions(decision, &decision.actions, decision.pick),
        "look_ahead": decision.look_ahead.iter().map(prospect).collect::<Value>(),
    })
}

fn prospect(one: &Prospect) -> Value {
    json!({
        "action": one.action,
        "aim": one.intent.aim(),
        "place": one.intent.place(),
        "figures": one.figures(),
        "taken": one.chosen,
    })
}

/// In the order in which the picker would have them.
fn actions(decision: &Decision, siblings: &[Action], pick: Picker) -> Value {
    let standing = |action: &Action| (action.can_be_picked(), action.is_available(), action.rank);
    let mut ranked: Vec<_> = siblings.iter().collect();
    ranked.order_by(|one, other| {
        standing(other).cmp(&standing(one)).then(other.score.total_cmp(&one.score))
    });
    ranked.into_iter().map(|one| action(decision, one, pick)).collect()
}

fn action(decision: &Decision, action: &Action, pick: Picker) -> Value {
    let taken = decision.taken(action);
    let is_taken = |one: &Scored| taken.is_some_and(|taken| ptr::eq(taken, one));
    let options =
        |all: &[Scored]| Value::from_iter(all.iter().map(|one| option(one, is_taken(one))));
    let has_choice = action.candidates.len() > 1 || action.children.len() > 1;
    json!({
        "name": action.name,
        "score": action.score,
        "figure": number(action.score),
        "unavailable": action.unavailable(),
        "requires": action.requires,
        "chosen": action.chosen,
        "in_draw": action.in_band && pick != Picker::Best,
        "rank": action.rank,
        "band": action.band,
        "pick_rule": has_choice.then(|| action.pick_rule()),
        "ties": action.ties(),
        "parts": parts(action),
        "formula": (!action.is_sum()).then(|| action.parts(true).join(", ")),
        "rows": action.stages().iter().map(row).collect::<Value>(),
        "candidates": options(&action.candidates),
        "targets": options(&action.options.targets),
        "shading": shading(decision, action),
        "actions": actions(decision, &action.children, action.pick),
    })
}

fn option(Scored { intent, score, in_band, .. }: &Scored, is_taken: bool) -> Value {
    json!({
        "aim": intent.aim(),
        "place": intent.place(),
        "score": score,
        "figure": number(*score),
        "in_band": in_band,
        "taken": is_taken,
    })
}

/// What adds up to a score. Inputs that do not simply add are one part.
fn parts(action: &Action) -> Value {
    let own = if action.is_sum() {
        let stages = action.stages().into_iter().filter(|stage| stage.depth == 0);
        stages.map(|stage| (stage.name, stage.points)).collect()
    } else {
        let momentum = action.momentum;
        vec![("inputs".to_owned(), action.score - momentum), ("momentum".to_owned(), momentum)]
    };
    let part = |(name, points)| json!({"name": name, "points": points, "figure": signed(points)});
    own.into_iter().filter(|(_, points)| points.abs() >= 1e-9).map(part).collect()
}

fn row(stage: &Stage<'_>) -> Value {
    let value = |reading: &Reading| {
        let answer = reading.holds.map(|holds| String::from(if holds { "yes" } else { "no" }));
        let later = [reading.normalized, reading.curved].into_iter().flatten().map(number);
        let first = answer.unwrap_or_else(|| number(reading.raw));
        [first].into_iter().chain(later).collect::<Vec<_>>().join(" → ")
    };
    let weight = stage.reading.map(|reading| reading.weight).filter(|&weight| weight != 1.0);
    json!({
        "name": stage.name,
        "depth": stage.depth,
        "value": stage.reading.map(value),
        "weight": weight.map(|weight| format!("× {}", number(weight))),
        "figure": if stage.adds { signed(stage.points) } else { number(stage.points) },
        "idle": stage.adds && stage.points == 0.0,
        "curve": stage.reading.and_then(curve),
    })
}

/// The points of a curve, and on each axis the value that was read, the least and the most.
fn curve(reading: &Reading) -> Option<Value> {
    let read = [reading.normalized.unwrap_or(reading.raw), reading.curved?];
    // A point that lies past either end of the curve extends it.
    let mut points = [reading.curve.as_deref()?, &[read]].concat();
    points.order_by(|one, other| one[0].total_cmp(&other[0]));
    let ticks = |axis: usize, start: f64| {
        let values = points.iter().map(|point| point[axis]);
        let ends = (values.clone().fold(start, f64::min), values.fold(read[axis], f64::max));
        [read[axis], ends.0, ends.1].map(|value| json!({"value": value, "figure": number(value)}))
    };
    let label = format!("The curve gives {} at {}", number(read[1]), number(read[0]));
    let (across, up) = (ticks(0, read[0]), ticks(1, 0.0));
    Some(json!({"points": points, "across": across, "up": up, "label": label}))
}

/// What the map shows of an action: the option that it takes or would take, among its rivals. If the
/// picker drew another thing than the best, those are the options with that thing.
fn shading(decision: &Decision, action: &Action) -> Option<Value> {
    let best = action.candidates.first()?;
    let intent = if action.chosen { &decision.intent } else { &best.intent };
    let Some(taken) = decision.taken(action).filter(|&taken| !ptr::eq(taken, best)) else {
        return Some(shades(&action.name, intent, &action.options));
    };
    let title = words(intent.using.as_ref().unwrap_or(&action.name));
    if let Some(drawn) = &decision.drawn {
        return Some(shades(&title, intent, drawn));
    }
    let targets = Vec::from_iter(intent.target.is_some().then(|| taken.clone()));
    let squares = vec![(intent.from.x, intent.from.y, taken.score)];
    Some(shades(&title, intent, &Options { targets, squares, area: Vec::new() }))
}

fn shades(title: &str, intent: &Intent, Options { targets, squares, area }: &Options) -> Value {
    let positive = squares.iter().map(|&(.., score)| score).filter(|&score| score > 0.0);
    let range = positive.clone().reduce(f64::min).zip(positive.reduce(f64::max));
    // A square has room for about three digits.
    let decimals = match range {
        Some((_, ..1.0)) | None => 2,
        Some((least, most)) => usize::from(most < 100.0 && most - least < 8.0),
    };
    let square = |&(x, y, score): &(i32, i32, f64)| {
        json!([x, y, number(score), format!("{score:.decimals$}")])
    };
    let target = |one: &Scored| json!({"name": one.intent.target, "figure": number(one.score)});
    json!({
        "title": title,
        "from": [intent.from.x, intent.from.y],
        "altitude": intent.height.map(crate::report::story::sentences::altitude),
        "target": intent.target,
        "area": area,
        "range": range.map(|(least, most)| [number(least), number(most)]),
        "squares": squares.iter().map(square).collect::<Value>(),
        "targets": targets.iter().filter(|one| one.intent.target.is_some()).map(target).collect::<Value>(),
    })
}
