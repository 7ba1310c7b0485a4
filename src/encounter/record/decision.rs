//! A decision as JSON.

use serde_json::{Map, Value, json};

use super::{Recorder, joined, square, squares, word};
use crate::tactics::{ActionReport, Decision, Drawn, Input, Intent, Scored};
use crate::utility::{Curve, Picker, Reading, Shaping, Source, Term};

/// How many straight pieces stand for a curve that has a formula.
const CURVE_PIECES: u32 = 40;

impl Recorder<'_> {
    pub(super) fn decision(&self, decision: &Decision<'_>) -> Value {
        let head = json!({
            "actor": self.name(decision.actor),
            "archetype": decision.archetype,
            "chosen": decision.chosen,
        });
        let tail = json!({
            "insisted": decision.insistence.map(word),
            "pick": pick(decision.pick),
            "band": band(decision.pick, decision.actions.iter().map(|one| (one.score, one.in_band))),
            "drawn": decision.drawn.as_ref().map(|drawn| self.drawn(drawn)),
            "actions": self.actions(&decision.actions),
        });
        joined(joined(head, self.intent(&decision.intent)), tail)
    }

    fn drawn(&self, drawn: &Drawn<'_>) -> Value {
        json!({
            "targets": self.scored(&drawn.targets),
            "squares": by_square(&drawn.squares),
            "area": squares(&drawn.area),
        })
    }

    fn actions(&self, actions: &[ActionReport<'_>]) -> Value {
        actions.iter().map(|report| self.action(report)).collect()
    }

    fn action(&self, report: &ActionReport<'_>) -> Value {
        let (action, inputs) = (report.action, report.inputs());
        let points = inputs.iter().map(|input| (input.name.to_owned(), score(input.points)));
        let things = report.candidates.iter().map(|one| (one.score, one.in_band));
        let children = report.children.iter().map(|one| (one.score, one.in_band));
        let requires = action.requires.as_ref().map(|(_, text)| text.split_whitespace());
        let mut fields = json!({
            "action": report.name(),
            "score": score(report.score),
            "available": report.unavailable.is_none(),
            "reason": report.unavailable.map(|why| why.to_string()),
            "requires": requires.map(|words| words.collect::<Vec<_>>().join(" ")),
            "cooldown": action.cooldown,
            "chosen": report.chosen,
            "in_band": report.in_band,
            "rank": action.rank,
            "base": score(action.score.base),
            "momentum": score(report.momentum),
            "inputs": points.collect::<Map<_, _>>(),
            "readings": readings(inputs, action.score.inputs.terms()),
            "total": stages(&report.reading, action.score.shaping.as_deref()),
            "pick": pick(action.pick),
            "band": band(action.pick, things.chain(children)),
            "candidates": self.scored(&report.candidates),
            "other_targets": self.scored(&report.other_targets),
            "other_squares": self.scored(&report.other_squares),
            "targets": self.scored(&report.targets),
            "squares": by_square(&report.squares),
            "area": squares(&report.area),
        });
        if !report.children.is_empty() {
            fields["actions"] = self.actions(&report.children);
        }
        fields
    }

    fn intent(&self, intent: &Intent<'_>) -> Value {
        json!({"using": intent.using, "target": self.maybe(intent.target), "from": square(intent.from)})
    }

    fn scored(&self, options: &[Scored<'_>]) -> Value {
        let option = |one: &Scored<'_>| {
            let standing =
                json!({"score": score(one.score), "in_band": one.in_band, "feet": one.feet});
            joined(self.intent(&one.intent), standing)
        };
        options.iter().map(option).collect()
    }
}

fn by_square(options: &[Scored<'_>]) -> Value {
    let entry = |Scored { intent: Intent { from, .. }, score, .. }: &Scored<'_>| {
        json!([from.x, from.y, rounded(*score)])
    };
    options.iter().map(entry).collect()
}

/// A whole score is written as a whole number.
fn score(score: f64) -> Value {
    if score.fract() == 0.0 && score.abs() < 1e15 { (score as i64).into() } else { score.into() }
}

/// To six significant digits, for the numbers that come by the hundred.
fn rounded(value: f64) -> Value {
    score(format!("{value:.5e}").parse().unwrap_or(value))
}

/// A picker as an archetype writes it.
fn pick(picker: Picker) -> Value {
    match picker {
        Picker::Best => json!("best"),
        Picker::Within(fraction) => json!({"within": fraction}),
        Picker::Top(size) => json!({"top": size}),
        Picker::Weighted => json!("weighted"),
    }
}

/// The least and the most score that a picker draws from, given each score and whether it is one.
fn band(picker: Picker, scores: impl Iterator<Item = (f64, bool)> + Clone) -> Value {
    let drawn = scores.filter_map(|(score, in_band)| in_band.then_some(score));
    let Some(most) = drawn.clone().reduce(f64::max) else { return Value::Null };
    let least = match picker {
        Picker::Within(fraction) => most * (1.0 - fraction),
        _ => drawn.fold(most, f64::min),
    };
    json!([score(least), score(most)])
}

fn readings(parts: &[Reading<'_>], terms: &[Term<Input>]) -> Value {
    let reading = |term: &Term<Input>| {
        let part = parts.iter().find(|part| part.name == term.name)?;
        let mut fields = stages(part, term.shaping.as_deref());
        if let Source::If { .. } = term.source {
            fields["holds"] = (part.raw != 0.0).into();
        }
        if let Some((_, parts)) = &part.parts {
            fields["readings"] = readings(parts, term.terms());
        }
        Some((term.name.clone(), fields))
    };
    Value::Object(terms.iter().filter_map(reading).collect())
}

fn stages(reading: &Reading<'_>, shaping: Option<&Shaping<Input>>) -> Value {
    let mut fields = json!({
        "raw": score(reading.raw),
        "normalized": reading.normalized.map(score),
        "curved": reading.curved.map(score),
        "weight": score(reading.weight),
        "points": score(reading.points),
    });
    if let Some(curve) = shaping.and_then(|shaping| shaping.curve.as_ref()) {
        fields["curve"] = samples(curve);
    }
    if let Some((combine, _)) = reading.parts {
        fields["combine"] = word(combine).into();
    }
    fields
}

/// Points that draw a curve when they are joined by lines.
fn samples(curve: &Curve) -> Value {
    let point = |(x, y)| json!([rounded(x), rounded(y)]);
    if let Curve::Points(points) = curve {
        return points.iter().copied().map(point).collect();
    }
    let steps = (0..=CURVE_PIECES).map(|step| f64::from(step) / f64::from(CURVE_PIECES));
    steps.map(|x| point((x, curve.at(x)))).collect()
}
