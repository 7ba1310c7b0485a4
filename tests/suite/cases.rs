//! Runs the known answers in `tests/cases`.
//!
//! Each file has `cases`, and may have a `common` part that every case's scenario is laid over.
//! `CASES=FILE` runs one file, and `SHOW=TEXT` prints the events of the cases with that in their name.

use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};
use skirmish::{Loader, Log};

use crate::support::{matches, path, play};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    common: Value,
    cases: Vec<Case>,
}

/// An event in these lists is a pattern; see [`matches`]. No `refused` event may go unexpected, and
/// no scripted roll unused.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    scenario: Value,
    /// The number of fights in which all must hold.
    #[serde(default = "one")]
    fights: u64,
    /// Events that come in this order, with any others between them.
    #[serde(default)]
    expect: Vec<Value>,
    #[serde(default)]
    never: Vec<Value>,
    /// How often an event comes in each fight.
    #[serde(default)]
    count: Vec<Counted>,
    /// The share of the fights in which an event comes.
    #[serde(default)]
    share: Vec<Counted>,
    /// How many scripted d20s no event shows, as happens when a tied contest is rolled again.
    #[serde(default)]
    rerolled: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Counted {
    of: Value,
    is: Value,
}

fn one() -> u64 {
    1
}

fn overlay(base: &mut Value, top: &Value) {
    match (base, top) {
        (Value::Object(base), Value::Object(top)) => {
            top.iter()
                .for_each(|(key, value)| overlay(base.entry(key).or_insert(Value::Null), value));
        }
        (base, top) => *base = top.clone(),
    }
}

/// How many d20s after initiative the events show `who` rolling.
fn d20s(events: &[Value], who: &str) -> usize {
    let own = |event: &Value| match event["event"].as_str().unwrap() {
        "attack" | "save" | "check" | "contest" | "turning" if event["actor"] == who => {
            1 + usize::from(event["confirmation"].is_number())
        }
        "contest" => usize::from(event["target"] == who),
        _ => 0,
    };
    events.iter().map(own).sum()
}

impl Case {
    fn patterns(&self) -> impl Iterator<Item = &Value> {
        self.expect
            .iter()
            .chain(&self.never)
            .chain(self.count.iter().chain(&self.share).map(|counted| &counted.of))
    }

    fn run(&self, common: &Value) -> Result<(), String> {
        if self.patterns().next().is_none() {
            return Err("the case expects nothing".into());
        }
        let mut source = common.clone();
        overlay(&mut source, &self.scenario);
        let scenario =
            Loader::new().parse(&format!("{source:#}")).map_err(|error| error.to_string())?;
        let explained = self.patterns().any(|pattern| pattern["event"] == "decision");
        let mut shares = vec![0; self.share.len()];
        for fight in 0..self.fights {
            let events =
                play(&scenario, 0, fight, if explained { Log::Explained } else { Log::Events });
            if fight == 0 && std::env::var("SHOW").is_ok_and(|text| self.name.contains(&text)) {
                println!("{}\n{}", self.name, transcript(&events));
            }
            self.check(&events, &source["script"]["rolls"])
                .map_err(|fault| format!("fight {fight}: {fault}\n{}", transcript(&events)))?;
            for (share, counted) in shares.iter_mut().zip(&self.share) {
                *share += u32::from(events.iter().any(|event| matches(event, &counted.of)));
            }
        }
        for (share, Counted { of, is }) in shares.into_iter().zip(&self.share) {
            let share = f64::from(share) / self.fights as f64;
            if !matches(&json!(share), is) {
                return Err(format!("{of} came in {share} of the fights, not {is}"));
            }
        }
        Ok(())
    }

    fn check(&self, events: &[Value], rolls: &Value) -> Result<(), String> {
        let mut rest = events.iter();
        if let Some(missing) =
            self.expect.iter().find(|pattern| !rest.any(|event| matches(event, pattern)))
        {
            return Err(format!("missing or out of order: {missing}"));
        }
        let count = |pattern| events.iter().filter(|event| matches(event, pattern)).count();
        if let Some(forbidden) = self.never.iter().find(|pattern| count(pattern) > 0) {
            return Err(format!("should never come: {forbidden}"));
        }
        if let Some(Counted { of, is }) =
            self.count.iter().find(|counted| !matches(&json!(count(&counted.of)), &counted.is))
        {
            return Err(format!("{of} came {} times, not {is}", count(of)));
        }
        let refusal = json!({"event": "refused"});
        if count(&refusal)
            != self.expect.iter().filter(|pattern| matches(pattern, &refusal)).count()
        {
            return Err("an order was refused unexpectedly".into());
        }
        let scripted = rolls.as_object().into_iter().flatten();
        match scripted
            .map(|(who, dice)| {
                (who, dice.as_array().unwrap().len().saturating_sub(d20s(events, who)))
            })
            .find(|(_, unused)| *unused > self.rerolled)
        {
            Some((who, unused)) => Err(format!("{who} has {unused} scripted rolls left over")),
            None => Ok(()),
        }
    }
}

/// The events, without those and the fields that only clutter a failure.
fn transcript(events: &[Value]) -> String {
    let dull = |event: &&Value| {
        ["start", "initiative", "round"].iter().any(|kind| event["event"] == *kind)
            || event["condition"] == "flat_footed"
    };
    let line = |event: &Value| {
        let mut event = event.as_object().unwrap().clone();
        event.retain(|key, value| {
            !value.is_null() && !["path", "area", "actions"].contains(&key.as_str())
        });
        format!("    {}\n", Value::Object(event)).replace('"', "")
    };
    events.iter().filter(|event| !dull(event)).take(60).map(line).collect()
}

#[test]
fn every_case_holds() {
    let files: Vec<PathBuf> = match std::env::var_os("CASES") {
        Some(file) => vec![file.into()],
        None => {
            fs::read_dir(path("tests/cases")).unwrap().map(|entry| entry.unwrap().path()).collect()
        }
    };
    let mut failures = Vec::new();
    for path in &files {
        let yaml: serde_yaml::Value =
            serde_yaml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        let file: File = serde_json::from_value(serde_json::to_value(yaml).unwrap()).unwrap();
        assert!(!file.cases.is_empty(), "{} has no cases", path.display());
        let failure = |case: &Case| {
            case.run(&file.common)
                .err()
                .map(|fault| format!("{}: {}\n  {fault}", path.display(), case.name))
        };
        failures.par_extend(file.cases.par_iter().filter_map(failure));
    }
    assert!(
        !files.is_empty() && failures.is_empty(),
        "{} cases failed:\n\n{}",
        failures.len(),
        failures.join("\n")
    );
}
