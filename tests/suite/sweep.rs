//! All the built-in content is fought with: every creature, and every spell and special until the stock AI has used it.
//!
//! `SWEEP=TEXT` tries only the names that have that text in them. `tests/sweep.yaml` has the fights.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;
use serde_json::{Value, json};
use skirmish::{Loader, Log};

use crate::support::{events_of, json_output, names, play, read};

/// How often one situation is fought before the next is tried.
const FIGHTS: u64 = 4;

fn is_wanted(name: &str) -> bool {
    std::env::var("SWEEP").is_ok_and(|text| name.contains(&text)) || std::env::var("SWEEP").is_err()
}

fn plan() -> Value {
    serde_yaml::from_str(&read("tests/sweep.yaml")).unwrap()
}

/// The spells and specials that are used in so many fights, or what went wrong.
fn used_in(source: &Value, fights: u64, must_end: bool) -> Result<BTreeSet<String>, String> {
    let scenario = Loader::new()
        .ignore_missing()
        .parse(&source.to_string())
        .map_err(|error| error.to_string())?;
    let mut used = BTreeSet::new();
    for fight in 0..fights {
        let fault = |what: &str| format!("{what} in fight {fight} of {source}");
        let events = catch_unwind(AssertUnwindSafe(|| play(&scenario, 0, fight, Log::Events)))
            .map_err(|_| fault("a panic"))?;
        if let Some(refusal) = events_of(&events, "refused").next() {
            return Err(fault(&refusal.to_string()));
        } else if must_end && events.last().unwrap()["draw"] == "round_limit" {
            return Err(fault("no end"));
        }
        let names =
            events.iter().filter_map(|event| event["spell"].as_str().or(event["special"].as_str()));
        used.extend(names.map(String::from));
    }
    Ok(used)
}

/// A scenario of the plan's, with a creature in place of its `SUBJECT`.
fn with_subject(plan: &Value, situation: &Value, subject: &str) -> Value {
    let mut source = plan["common"].clone();
    source.as_object_mut().unwrap().extend(situation["scenario"].as_object().unwrap().clone());
    serde_json::from_str(&source.to_string().replace("SUBJECT", subject)).unwrap()
}

/// Tries the situations that are `for` a power, or if none is, all that are for nothing in particular.
fn find_a_use(
    plan: &Value,
    power: &str,
    source_for: impl Fn(&Value) -> Vec<Value>,
) -> Result<(), String> {
    let situations = Vec::from_iter(plan["situations"].as_object().unwrap().values());
    let is_for_it =
        |one: &Value| one["for"].as_array().is_some_and(|names| names.contains(&json!(power)));
    let has_its_own = situations.iter().any(|one| is_for_it(one));
    let fitting = situations
        .into_iter()
        .filter(|one| if has_its_own { is_for_it(one) } else { one["for"].is_null() });
    for source in fitting.flat_map(source_for) {
        if used_in(&source, FIGHTS, false)?.contains(power) {
            return Ok(());
        }
    }
    Err(format!("{power} is never used"))
}

fn assert_none(faults: impl ParallelIterator<Item = Result<(), String>>) {
    let faults: Vec<String> = faults.filter_map(Result::err).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_stock_ai_casts_every_spell() {
    let plan = plan();
    assert_none(names("spells").into_par_iter().filter(|spell| is_wanted(spell)).map(|spell| {
        find_a_use(&plan, &spell, |situation| {
            let mut source = with_subject(&plan, situation, "caster");
            source["creatures"]["caster"]["spells"] = json!({&spell: 2});
            vec![source]
        })
    }));
}

#[test]
fn every_creature_finishes_a_fight_and_the_stock_ai_uses_every_special() {
    let (plan, spells) = (plan(), names("spells"));
    let fought = |name: String| {
        let sheet = json_output(&format!("show creature {name}"));
        let rating = sheet["challenge_rating"].as_str().and_then(|rating| rating.parse().ok());
        let level = rating.unwrap_or(sheet["hit_dice"].as_u64().unwrap()).clamp(1, 20);
        let source = with_subject(&plan, &plan["against_its_match"], &name)
            .to_string()
            .replace("LEVEL", &level.to_string());
        (name, used_in(&serde_json::from_str(&source).unwrap(), 1, true), sheet)
    };
    let fought: Vec<_> =
        names("creatures").into_par_iter().filter(|name| is_wanted(name)).map(fought).collect();

    let used: BTreeSet<_> =
        fought.iter().flat_map(|(_, used, _)| used.iter().flatten()).chain(&spells).collect();
    let mut owners = BTreeMap::<String, Vec<&str>>::new();
    for (name, _, sheet) in &fought {
        let specials = sheet["specials"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one["name"].as_str().unwrap().to_owned());
        specials
            .filter(|special| !used.contains(special))
            .for_each(|special| owners.entry(special).or_default().push(name));
    }
    let searches = owners.par_iter().map(|(special, owners)| {
        let some = BTreeSet::from([owners[0], owners[owners.len() - 1]]);
        find_a_use(&plan, special, |situation| {
            some.iter().map(|owner| with_subject(&plan, situation, owner)).collect()
        })
    });
    assert_none(fought.par_iter().map(|(_, used, _)| used.clone().map(drop)).chain(searches));
}
