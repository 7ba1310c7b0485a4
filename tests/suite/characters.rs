//! Classes against the SRD's tables, sheets made of them, matchups, and what a fight costs.

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use crate::support::{assert_matches, folder, names, output, output_in, parse_log, read, skirmish};

fn sheet_of(file: &Value) -> Value {
    let folder = folder(&[("hero.yaml", &file.to_string())]);
    serde_json::from_str(&output_in(
        folder.path(),
        "show creature hero --with hero.yaml --format json",
    ))
    .unwrap()
}

fn total<'s>(sheet: &'s Value, name: &str) -> &'s Value {
    sheet["totals"]
        .as_array()
        .unwrap()
        .iter()
        .find(|total| total["name"] == name)
        .unwrap_or(&Value::Null)
}

fn part(sheet: &Value, name: &str, part: &str) -> i64 {
    let mut parts = total(sheet, name)["parts"].as_array().into_iter().flatten();
    parts.find(|own| own["name"] == part).map_or(0, |own| own["amount"].as_i64().unwrap())
}

/// What one row of a class's table would be, going by a sheet whose slots are filled with one spell of each level.
fn derived_row(class: &str, level: &str) -> Value {
    let is_spontaneous = ["bard", "sorcerer"].contains(&class);
    let filler =
        |level| (format!("filler_{level}"), json!({"level": level, "effects": [{"heal": 1}]}));
    let spells: Map<_, _> = (0..=9).map(filler).collect();
    let mut hero =
        json!({"classes": {class: level}, "abilities": {"int": 19, "wis": 19, "cha": 19}});
    hero[if is_spontaneous { "known" } else { "prepares" }] = json!(Vec::from_iter(spells.keys()));
    let sheet = sheet_of(&json!({"spells": spells, "creatures": {"hero": hero}}));

    let slots = |level: u64| match is_spontaneous {
        true => sheet["slots"][level.to_string()].as_u64(),
        false => {
            let mut spells = sheet["spells"].as_array().unwrap().iter();
            spells.find(|spell| spell["name"] == format!("filler_{level}"))?["uses_left"].as_u64()
        }
    };
    // A score of 19 gives one more spell at each of the levels from 1 to 4.
    let usual = |level| {
        slots(level)
            .map_or(json!("none"), |count| json!(count - u64::from((1..=4).contains(&level))))
    };
    let mut per_day = Vec::from_iter((0..=9).map(usual));
    while per_day.pop_if(|count| *count == "none").is_some() {}
    let base = |save| part(&sheet, save, "base");
    json!({"base_attack": sheet["base_attack"], "fort": base("fort"), "ref": base("ref"), "will": base("will"), "per_day": per_day})
}

#[test]
fn every_class_follows_its_table() {
    let tables: Map<String, Value> =
        serde_yaml::from_str(&read("tests/class_tables.yaml")).unwrap();
    assert_eq!(Vec::from_iter(tables.keys().cloned()), {
        let mut classes = names("classes");
        classes.sort();
        classes
    });
    let rows = tables.iter().flat_map(|(class, table)| {
        table.as_object().unwrap().iter().map(move |(level, row)| (class, level, row))
    });
    let rows = Vec::from_iter(rows);
    assert_eq!(rows.len(), 16 * 20);
    rows.into_par_iter().for_each(|(class, level, row)| {
        let mut row = row.clone();
        let mut per_day = row["per_day"].as_array().cloned().unwrap_or_default();
        // Above level 4 that score gives no bonus spell, so a 0 there is no spell at all.
        if per_day.len() > 5 {
            per_day.pop_if(|count| *count == 0);
        }
        row["per_day"] = json!(per_day);
        assert_eq!(derived_row(class, level), row, "{class} {level}");
    });
}

#[test]
fn a_sheet_of_two_classes_shows_what_its_totals_are_made_of() {
    let hero = json!({
        "race": "dwarf", "classes": {"paladin": 5, "fighter": 2},
        "abilities": {"str": 16, "dex": 12, "con": 12, "wis": 12, "cha": 16},
        "armor": ["full_plate"], "weapons": [{"longsword": {"enhancement": 1}}], "feats": [{"weapon_focus": "longsword"}],
    });
    let sheet = sheet_of(&json!({"creatures": {"hero": hero}}));
    // A dwarf has Con 14 and Cha 14 then. Hit points: 10, six times 5.5, and 2 a level.
    // Fortitude: 4 and 3 from the classes, Con, and divine grace. Attack: 7, Str, the feat and the sword.
    assert_matches(
        &sheet,
        json!({"classes": {"paladin": 5, "fighter": 2}, "hp": 57, "ac": 19, "fort": 11, "ref": 4, "will": 4, "speed": 20}),
    );
    assert_eq!((part(&sheet, "fort", "base"), part(&sheet, "fort", "Con")), (7, 2));
    assert_eq!(total(&sheet, "longsword attack")["total"], 12);
    assert_eq!(total(&sheet, "longsword damage")["total"], 4);
    assert_eq!(total(&sheet, "hit points")["total"], 57);
}

#[test]
fn a_matchup_names_a_lone_character_with_no_second_number() {
    let matchup = "paladin_7, bard_7, druid_7, rogue_7 vs 2 vrock";
    let run = skirmish(&["run", matchup, "--format", "jsonl"]).output().unwrap();
    let log = parse_log(str::from_utf8(&run.stdout).unwrap());
    let roster = Vec::from_iter(
        log[0]["roster"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap()),
    );
    for name in ["Paladin 7", "Bard 7", "Druid 7", "Rogue 7", "Vrock 1", "Vrock 2"] {
        assert!(roster.contains(&name), "{roster:?}");
    }
}

#[test]
fn lists_can_be_filtered() {
    let has = |list: &str, name: &str| names(list).iter().any(|own| own == name);
    assert!(has("creatures --cr 3", "ogre") && !has("creatures --cr 3", "troll"));
    assert!(has("creatures --type undead", "ghoul") && !has("creatures --type undead", "ogre"));
    assert!(has("creatures --class bard", "bard_20") && !has("creatures --class bard", "rogue_20"));
    assert!(has("spells --level 3", "fireball") && !has("spells --level 3", "sleep"));
    assert!(
        has("spells --class druid --level 2", "hold_animal")
            && !has("spells --class druid", "fireball")
    );
}

#[test]
fn a_batch_says_what_a_fight_costs() {
    let scenario = "
        map: ['.....']
        max_rounds: 3
        creatures:
          mage: {hit_dice: 5d4, hp: 20, caster: {level: 5, ability: int}, abilities: {int: 16},
                 spells: {mage_armor: 2, haste: 2}, items: {potion_of_aid: 4}}
        sides:
          a: [{name: Mage, creature: mage, at: [0, 0], hp: 20, archetype: idle}]
          b: [{creature: orc, at: [4, 0], hp: 1, archetype: idle}]
        script:
          orders:
            Mage:
              1: [cast: {spell: haste, target: Mage}]
              2: [cast: {spell: mage_armor, target: Mage}]
              3: [use_item: potion_of_aid]";
    let folder = folder(&[("day.yaml", scenario)]);
    let report: Value =
        serde_json::from_str(&output_in(folder.path(), "batch day.yaml -n 4 --format json"))
            .unwrap();
    // Levels 3 and 1, of 2 * 3 + 2 * 1. The orc has 5 hit points when unhurt.
    assert_matches(
        &report["sides"]["a"],
        json!({"spell_levels": 8, "spell_levels_spent_share": 0.5, "consumables_spent_share": 0.25, "hit_points_spent_share": 0.0}),
    );
    assert_matches(
        &report["sides"]["b"],
        json!({"spell_levels_spent_share": null, "hit_points_spent_share": 0.8}),
    );
}

#[test]
fn a_fight_is_the_same_whether_all_the_ruleset_is_read_or_only_what_it_needs() {
    for scenario in ["crypt", "dragon", "giants_pass"] {
        let log = |more| {
            parse_log(&output(&format!("run {scenario} --format jsonl --set max_rounds=3{more}")))
        };
        assert_eq!(log("")[1..], log(" --set ruleset=rulesets/srd35")[1..], "{scenario}");
    }
}
