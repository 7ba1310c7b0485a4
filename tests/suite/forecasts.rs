//! The odds that the AI reads match what the dice then do.

use rayon::prelude::*;
use serde_json::{Value, json};
use skirmish::{Loader, Log};

use crate::support::{assert_plausible, events_of, play};

const FIGHTS: u64 = 3000;

/// One turn of `hero`, who always does `verb`, beside or across from a `foe` who does nothing.
/// The foe's `conditions` and `spells` are those that it starts under. Returns what the hero forecast, and each fight's events.
fn trial(verb: &str, hero: Value, mut foe: Value, apart: u32) -> (Value, Vec<Vec<Value>>) {
    let [conditions, spells] =
        ["conditions", "spells"].map(|key| foe.as_object_mut().unwrap().remove(key));
    let figures = ["expected_damage", "kill_chance", "success_chance", "healing"];
    let inputs: serde_json::Map<_, _> = figures
        .iter()
        .map(|name| ((*name).to_owned(), json!({"value": format!("option.{name}")})))
        .collect();
    let source = json!({
        "archetypes": {"gauge": {"actions": {verb: {"base": 1, "requires": "option.feet_moved == 0", "inputs": inputs}}}},
        "creatures": {"hero": hero, "foe": foe},
        "map": format!("{}x1", apart + 1),
        "max_rounds": 1,
        "sides": {
            "heroes": [{"name": "Hero", "creature": "hero", "at": [0, 0], "archetype": "gauge"}],
            "foes": [{"name": "Foe", "creature": "foe", "at": [apart, 0], "archetype": "idle", "conditions": conditions, "spells": spells}],
        },
        "script": {"initiative": ["Hero"]},
    });
    let scenario = Loader::new().parse(&source.to_string()).unwrap();
    let explained = play(&scenario, 0, 0, Log::Explained);
    let decision = events_of(&explained, "decision").next().unwrap();
    assert_eq!(decision["chosen"], verb);
    (
        decision["actions"][0]["inputs"].clone(),
        (0..FIGHTS).into_par_iter().map(|fight| play(&scenario, 1, fight, Log::Events)).collect(),
    )
}

fn share(fights: &[Vec<Value>], happened: impl Fn(&Value) -> bool) -> f64 {
    fights.iter().filter(|events| events.iter().any(&happened)).count() as f64
}

fn assert_damage_as_forecast(verb: &str, hero: Value, foe: Value, apart: u32) {
    let to_drop = foe["hp"].as_f64().unwrap() + 1.0;
    let (forecast, fights) = trial(verb, hero, foe, apart);
    let dealt = |events: &Vec<Value>| {
        let blows = events_of(events, "damage").filter(|event| event["source"] == "Hero");
        blows.map(|event| event["amount"].as_f64().unwrap()).sum::<f64>().min(to_drop)
    };
    let (damages, n): (Vec<f64>, f64) = (fights.iter().map(dealt).collect(), FIGHTS as f64);
    let mean = damages.iter().sum::<f64>() / n;
    let error = (damages.iter().map(|damage| (damage - mean).powi(2)).sum::<f64>() / n / n).sqrt();
    assert!(
        mean > 0.0 && (mean - forecast["expected_damage"].as_f64().unwrap()).abs() < 4.0 * error,
        "{mean} ±{error} against {forecast}"
    );
    assert_plausible(
        damages.iter().filter(|&&damage| damage == to_drop).count() as f64,
        n,
        forecast["kill_chance"].as_f64().unwrap(),
    );
}

fn caster(level: u32, spell: &str) -> Value {
    json!({"hit_dice": "5d4", "base_attack": 4, "abilities": {"int": 16}, "caster": {"level": level, "ability": "int"}, "spells": [spell]})
}

#[test]
fn a_full_attack_through_damage_reduction_and_concealment() {
    let weapon = json!({"scimitar": {"enhancement": 1, "extra_damage": {"fire": "1d6"}}});
    let hero = json!({"hit_dice": "6d10", "base_attack": 6, "abilities": {"str": 16}, "weapons": [weapon], "off_hand": "kukri", "feats": ["two_weapon_fighting"]});
    let foe = json!({"hit_dice": "3d8", "hp": 11, "natural_armor": 5, "damage_reduction": {"amount": 3}, "resistances": {"fire": 2}, "concealment": "20%"});
    assert_damage_as_forecast("attack", hero, foe, 1);
}

#[test]
fn a_sneak_attack_with_a_bow() {
    let hero = json!({"hit_dice": "5d6", "base_attack": 3, "weapons": ["shortbow"], "sneak_attack": "3d6", "feats": ["rapid_shot", "point_blank_shot"]});
    assert_damage_as_forecast(
        "attack",
        hero,
        json!({"hit_dice": "3d8", "hp": 18, "natural_armor": 3}),
        5,
    );
}

#[test]
fn rays_against_spell_resistance_and_a_vulnerability() {
    let foe =
        json!({"hit_dice": "3d8", "hp": 35, "spell_resistance": 15, "vulnerabilities": ["fire"]});
    assert_damage_as_forecast("cast", caster(7, "scorching_ray"), foe, 4);
}

#[test]
fn a_fireball_against_saves_and_evasion() {
    for switches in [json!([]), json!(["evasion"]), json!(["improved_evasion"])] {
        let foe = json!({"hit_dice": "3d8", "hp": 9, "base_saves": {"ref": 4}, "resistances": {"fire": 1}, "switches": switches});
        assert_damage_as_forecast("cast", caster(6, "fireball"), foe, 14);
    }
}

#[test]
fn a_gaze_at_one_who_looks_away() {
    let medusa = json!({"hit_dice": "6d8", "specials": ["petrifying_gaze"]});
    let foe = json!({"hit_dice": "3d8", "conditions": ["averting_eyes"]});
    let (forecast, fights) = trial("use_special", medusa, foe, 3);
    let is_first = |events: &&Vec<Value>| {
        let mut own_turn =
            events.iter().take_while(|one| one["event"] != "turn" || one["actor"] == "Hero");
        own_turn.any(|event| event["condition"] == "petrified")
    };
    let worked = fights.iter().filter(is_first).count() as f64;
    assert_plausible(worked, FIGHTS as f64, forecast["success_chance"].as_f64().unwrap());
}

#[test]
fn maneuvers_and_spells_work_as_often_as_forecast() {
    let brute = json!({"hit_dice": "3d10", "base_attack": 3, "abilities": {"str": 16}, "weapons": ["flail"]});
    let foe = json!({"hit_dice": "3d8", "hp": 30, "base_attack": 2, "abilities": {"dex": 14}, "weapons": ["longsword"], "spell_resistance": 10});
    for (verb, hero, sign) in [
        (
            "trip",
            brute.clone(),
            json!({"event": "condition", "condition": "prone", "target": "Foe"}),
        ),
        ("grapple", brute.clone(), json!({"event": "condition", "condition": "grappling"})),
        ("disarm", brute, json!({"event": "drop", "actor": "Foe"})),
        ("cast", caster(5, "hold_person"), json!({"event": "condition", "condition": "paralyzed"})),
    ] {
        let (forecast, fights) = trial(verb, hero, foe.clone(), 1);
        let worked = share(&fights, |event| crate::support::matches(event, &sign));
        assert_plausible(worked, FIGHTS as f64, forecast["success_chance"].as_f64().unwrap());
    }
}

#[test]
fn a_full_attack_on_one_who_has_a_ward_or_no_body() {
    let hero = json!({"hit_dice": "11d10", "base_attack": 11, "weapons": [{"longsword": {"enhancement": 1}}]});
    for foe in [
        json!({"hit_dice": "3d8", "hp": 200, "spells": ["sanctuary"]}),
        json!({"hit_dice": "3d8", "hp": 200, "specials": ["incorporeal"]}),
    ] {
        assert_damage_as_forecast("attack", hero.clone(), foe, 1);
    }
}

#[test]
fn a_power_that_needs_an_opposed_check() {
    let shove = json!({"affects": "target", "range": 30, "contest": {"trip": 3}, "save": null, "effects": [{"condition": "prone"}]});
    let hero = json!({"hit_dice": "3d8", "specials": [{"fire_breath": shove}]});
    let (forecast, fights) = trial("use_special", hero, json!({"hit_dice": "3d8"}), 3);
    let won = share(&fights, |event| event["event"] == "contest" && event["success"] == true);
    assert_plausible(won, FIGHTS as f64, forecast["success_chance"].as_f64().unwrap());
}
