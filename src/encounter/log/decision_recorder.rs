//! From the AI's explanation of a decision to the log's.

use indexmap::IndexMap;

use super::decision::{Action, Decision, Intent, Options, Prospect, Reading, Scored};
use super::{Recorder, word};
use crate::grid::Square;
use crate::tactics::{self, ActionReport, Input};
use crate::utility::{self, Curve, Picker, Shaping, Source, Term};

/// How many straight pieces stand for a curve that has a formula.
const CURVE_PIECES: u32 = 40;

impl Recorder<'_> {
    pub fn decision(&self, decision: &tactics::Decision<'_>) -> Decision {
        Decision {
            actor: self.name(decision.actor),
            archetype: decision.archetype.into(),
            chosen: decision.chosen.into(),
            intent: self.intent(&decision.intent),
            insisted: decision.forced_by.map(|why| word(why).into()),
            pick: decision.pick,
            band: band(decision.pick, decision.actions.iter().map(|one| (one.score, one.in_band))),
            drawn: decision
                .drawn
                .as_ref()
                .map(|one| self.options(&one.targets, &one.squares, &one.area)),
            actions: decision.actions.iter().map(|report| self.action(report)).collect(),
            look_ahead: decision.prospects.iter().map(|one| self.prospect(one)).collect(),
        }
    }

    fn prospect(&self, prospect: &tactics::Prospect<'_>) -> Prospect {
        let tactics::Prospect { score, win_chance, worth, rollouts, is_taken, .. } = *prospect;
        let (action, intent) = (prospect.action.into(), self.intent(&prospect.intent));
        Prospect { action, intent, score, win_chance, worth, rollouts, chosen: is_taken }
    }

    fn action(&self, report: &ActionReport<'_>) -> Action {
        let (action, inputs) = (report.action, report.inputs());
        let things = report.candidates.iter().map(|one| (one.score, one.in_band));
        let children = report.children.iter().map(|one| (one.score, one.in_band));
        let requires = action.requires.as_ref().map(|(_, text)| text.split_whitespace());
        Action {
            name: action.name.clone(),
            score: report.score,
            available: report.unavailable.is_none(),
            reason: report.unavailable.map(|why| why.to_string()),
            requires: requires.map(|words| words.collect::<Vec<_>>().join(" ")),
            cooldown: Some(action.cooldown),
            chosen: report.chosen,
            in_band: report.in_band,
            rank: action.rank,
            base: action.score.base,
            momentum: report.momentum,
            inputs: inputs.iter().map(|input| (input.name.to_owned(), input.points)).collect(),
            readings: readings(inputs, action.score.inputs.terms()),
            total: stages(&report.reading, action.score.shaping.as_deref()),
            pick: action.pick,
            band: band(action.pick, things.chain(children)),
            candidates: self.scored(&report.candidates),
            other_targets: self.scored(&report.other_targets),
            other_squares: self.scored(&report.other_squares),
            options: self.options(&report.targets, &report.squares, &report.area),
            children: report.children.iter().map(|child| self.action(child)).collect(),
        }
    }

    fn options(
        &self,
        targets: &[tactics::Scored<'_>],
        squares: &[tactics::Scored<'_>],
        area: &[Square],
    ) -> Options {
        let square =
            |one: &tactics::Scored<'_>| (one.intent.from.x, one.intent.from.y, rounded(one.score));
        let squares = squares.iter().map(square).collect();
        Options { targets: self.scored(targets), squares, area: area.to_vec() }
    }

    fn intent(
        &self,
        &tactics::Intent { using, target, from, height }: &tactics::Intent<'_>,
    ) -> Intent {
        Intent {
            using: using.map(Into::into),
            target: self.maybe(target),
            from,
            height: height.map(|squares| squares * crate::grid::FEET_PER_SQUARE),
        }
    }

    fn scored(&self, options: &[tactics::Scored<'_>]) -> Vec<Scored> {
        let option = |&tactics::Scored { ref intent, score, feet, in_band }| Scored {
            intent: self.intent(intent),
            score,
            in_band,
            feet: Some(feet),
        };
        options.iter().map(option).collect()
    }
}

/// To six significant digits, for the numbers that come by the hundred.
fn rounded(value: f64) -> f64 {
    format!("{value:.5e}").parse().unwrap_or(value)
}

/// The least and the most score that a picker draws from, given each score and whether it is one.
fn band(picker: Picker, scores: impl Iterator<Item = (f64, bool)> + Clone) -> Option<[f64; 2]> {
    let drawn = scores.filter_map(|(score, in_band)| in_band.then_some(score));
    let most = drawn.clone().reduce(f64::max)?;
    let least = match picker {
        Picker::Within(fraction) => most * (1.0 - fraction),
        _ => drawn.fold(most, f64::min),
    };
    Some([least, most])
}

fn readings(parts: &[utility::Reading<'_>], terms: &[Term<Input>]) -> IndexMap<String, Reading> {
    let reading = |term: &Term<Input>| {
        let part = parts.iter().find(|part| part.name == term.name)?;
        let holds = matches!(term.source, Source::If { .. }).then_some(part.raw != 0.0);
        let readings = part.parts.as_ref().map(|(_, parts)| readings(parts, term.terms()));
        Some((
            term.name.clone(),
            Reading { holds, readings, ..stages(part, term.shaping.as_deref()) },
        ))
    };
    terms.iter().filter_map(reading).collect()
}

fn stages(reading: &utility::Reading<'_>, shaping: Option<&Shaping<Input>>) -> Reading {
    let utility::Reading { raw, normalized, curved, weight, points, .. } = *reading;
    let curve = shaping.and_then(|shaping| shaping.curve.as_ref()).map(samples);
    let combine = reading.parts.as_ref().map(|&(combine, _)| word(combine).into());
    Reading { raw, normalized, curved, weight, points, curve, combine, holds: None, readings: None }
}

/// Points that draw a curve when they are joined by lines.
fn samples(curve: &Curve) -> Vec<[f64; 2]> {
    let point = |(x, y)| [rounded(x), rounded(y)];
    if let Curve::Points(points) = curve {
        return points.iter().copied().map(point).collect();
    }
    let steps = (0..=CURVE_PIECES).map(|step| f64::from(step) / f64::from(CURVE_PIECES));
    steps.map(|x| point((x, curve.at(x)))).collect()
}
