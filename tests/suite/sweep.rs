//! All the built-in content is fought with: every creature, and every spell and special until the stock AI has used it.
//!
//! It takes a release build, so `cargo test` leaves it to `.ci/sweep`, which names that build in `SKIRMISH`.
//! `SWEEP=TEXT,TEXT` tries only the names that have one of those in them. `tests/sweep.yaml` has the fights.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::{folder, names, path, read};

/// How often one situation is fought before the next is tried.
const FIGHTS: u64 = 4;

fn is_wanted(name: &str) -> bool {
    std::env::var("SWEEP").ok().is_none_or(|texts| texts.split(',').any(|text| name.contains(text)))
}

fn plan() -> Value {
    serde_yaml::from_str(&read("tests/sweep.yaml")).unwrap()
}

/// The JSON that the release build prints for a command, or else its error.
fn report(folder: &Path, line: &str) -> Result<Value, String> {
    let program = std::env::var("SKIRMISH").expect("`SKIRMISH` names a release build");
    let output = Command::new(program)
        .args(line.split(' '))
        .args(["--format", "json"])
        .current_dir(folder)
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout)
        .map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())
}

/// The spells and specials that are used in so many fights, or what went wrong.
fn used_in(source: &Value, fights: u64, must_end: bool) -> Result<BTreeSet<String>, String> {
    let folder = folder(&[("fight.yaml", &source.to_string())]);
    let line = format!(
        "batch fight.yaml -n {fights} --threads 1 --ignore-missing --find {{\"event\":\"refused\"}}"
    );
    let report = report(folder.path(), &line).map_err(|error| format!("{error} in {source}"))?;
    if report["find"]["count"] != 0 {
        return Err(format!("a command is refused in {source}"));
    } else if must_end && report["draws_by_kind"]["round_limit"] != 0 {
        return Err(format!("there is no end to {source}"));
    }
    let combatants = report["combatants"].as_object().unwrap().values();
    let counts = combatants
        .flat_map(|one| [&one["spells"], &one["specials"]])
        .flat_map(|uses| uses.as_object().unwrap());
    Ok(counts.filter(|(_, count)| **count != 0).map(|(name, _)| name.clone()).collect())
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
#[ignore = "`.ci/sweep` runs it"]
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
#[ignore = "`.ci/sweep` runs it"]
fn every_creature_finishes_a_fight_and_the_stock_ai_uses_every_special() {
    let (plan, spells) = (plan(), names("spells"));
    let fought = |name: String| {
        let sheet = report(&path(""), &format!("show creature {name}")).unwrap();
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
