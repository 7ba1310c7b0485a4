//! Each monster's derived numbers equal those that the SRD prints, but for the named misprints.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::Value;

use crate::support::{json_output, path};

const NUMBERS: [&str; 9] =
    ["hp", "initiative", "ac", "touch", "flat_footed", "grapple", "fort", "ref", "will"];

fn read(file: &std::path::Path) -> Value {
    serde_yaml::from_str(&std::fs::read_to_string(file).unwrap()).unwrap()
}

/// `falchion +4 2d4+4`.
fn line(swing: &Value) -> Value {
    let (name, bonus) = (swing["name"].as_str().unwrap(), swing["bonus"].as_i64().unwrap());
    format!("{name} {bonus:+} {}", swing["damage"].as_str().unwrap_or("none")).into()
}

fn differences(name: &str, printed: &Value) -> Vec<String> {
    let sheet = json_output(&format!("show creature {name}"));
    let right = |field: &str| match printed["misprints"].get(field) {
        Some(misprint) => {
            assert!(
                misprint["why"].is_string() && misprint["derived"] != printed[field],
                "{name}: {field} is no misprint"
            );
            &misprint["derived"]
        }
        None => &printed[field],
    };
    let attacks = sheet["attacks"].as_array().unwrap();
    let singles: Vec<Value> = attacks.iter().map(line).collect();
    let routines: Vec<Value> = attacks
        .iter()
        .map(|attack| attack["full_attack"].as_array().unwrap().iter().map(line).collect())
        .collect();

    let numbers = NUMBERS.iter().filter(|&&field| sheet[field] != *right(field));
    let mut found: Vec<_> = numbers
        .map(|&field| format!("{name}: {field} is {}, not {}", sheet[field], right(field)))
        .collect();
    assert!(
        right("attacks").as_array().is_some_and(|printed| printed.is_empty() == attacks.is_empty()),
        "{name} has no printed attack"
    );
    for (field, derived) in [("attacks", singles), ("full_attacks", routines)] {
        let missing = right(field)
            .as_array()
            .into_iter()
            .flatten()
            .filter(|attack| !derived.contains(attack));
        found.extend(missing.map(|attack| format!("{name}: no {attack} among {derived:?}")));
    }
    found
}

#[test]
fn every_monster_has_its_printed_numbers() {
    let printed = read(&path("tests/printed.yaml"));
    let printed: Vec<_> = printed.as_object().unwrap().iter().collect();
    let files =
        path("rulesets/srd35/monsters").read_dir().unwrap().map(|file| read(&file.unwrap().path()));
    let monsters: BTreeSet<String> = files
        .flat_map(|file| file["creatures"].as_object().unwrap().keys().cloned().collect::<Vec<_>>())
        .collect();
    assert_eq!(monsters, printed.iter().map(|(name, _)| (*name).clone()).collect());

    let found: Vec<String> =
        printed.par_iter().flat_map(|(name, printed)| differences(name, printed)).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}
