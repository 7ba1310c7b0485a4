//! No shortcut changes a fight. A decision that is explained scores every option and remembers no odds
//! or ceilings, so it is the plain path to which the quick one is held.
//!
//! `SCENARIOS=N` tries more random archetypes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use skirmish::{Loader, Log, Scenario};

use crate::random_fights::{make_unusual, random_scenario_with};
use crate::support::{names, play};

/// Every input that an attack or a spell can read, with its placeholder filled in.
static INPUTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let scopes =
        ["round", "allies.", "enemies.", "self.", "target.", "action.", "turn.", "option."];
    let known = names("inputs")
        .into_iter()
        .filter(|name| scopes.iter().any(|scope| name.starts_with(scope)));
    let filled = known.flat_map(|name| {
        let words = [("prone", "melee"), ("shaken", "ranged"), ("flat_footed", "spell")];
        words.map(|(condition, tag)| {
            name.replace("CONDITION", condition)
                .replace("NAME_OR_TAG", tag)
                .replace("FEAT", "dodge")
                .replace("SKILL", "listen")
                .replace("NAME", "bless")
        })
    });
    filled.flat_map(|name| [name.replace("self.", "target."), name]).collect()
});

fn random_expression(random: &mut ChaCha8Rng, depth: u32) -> String {
    let option = INPUTS.iter().filter(|name| name.starts_with("option."));
    match random.random_range(0..if depth == 0 { 5 } else { 9 }) {
        0 => random.random_range(0..12).to_string(),
        1 | 2 => Vec::from_iter(option).choose(random).unwrap().to_string(),
        3 | 4 => INPUTS.choose(random).unwrap().clone(),
        _ => {
            let operator =
                ["+", "-", "*", "/", "<", ">=", "==", "and", "or"].choose(random).unwrap();
            let [left, right] = [(); 2].map(|()| random_expression(random, depth - 1));
            format!("({left} {operator} {right})")
        }
    }
}

fn random_input(random: &mut ChaCha8Rng) -> Value {
    let (value, weight) = (random_expression(random, 2), random.random_range(-3..6));
    match random.random_range(0..10) {
        0 | 1 => json!({"if": value, "then": weight}),
        // A term about the option that something else, which changes in a fight, switches on and off.
        8 | 9 => {
            let option = [
                "option.defensively",
                "option.provokes",
                "option.hit_chance > 0.5",
                "option.using.melee",
            ];
            let state = [
                "self.hp_fraction < 70%",
                "target.hp_fraction < 70%",
                "round > 1",
                "self.threatened_by",
            ];
            let [option, state] = [option, state].map(|list| *list.choose(random).unwrap());
            json!({"if": format!("{option} and {state}"), "then": 10 * weight})
        }
        2 => {
            json!({"value": value, "normalize": {"range": [0, 20]}, "curve": "s_curve", "weight": weight})
        }
        3 => {
            let share = json!({"value": random_expression(random, 1), "normalize": {"max": 10}});
            let odds = json!({"value": "option.hit_chance", "weight": weight});
            let inputs =
                json!({"share": share, "odds": odds, "any": {"value": value, "weight": 2}});
            json!({"combine": "multiply", "compensate": true, "inputs": inputs})
        }
        _ => json!({"value": value, "weight": weight}),
    }
}

/// `average`, with random changes to the actions that weigh their options up.
fn random_archetype(random: &mut ChaCha8Rng) -> Value {
    let pickers = [
        json!("best"),
        json!({"within": "30%"}),
        json!({"top": 2, "within": null}),
        json!("weighted"),
    ];
    let mut actions = Map::new();
    for name in [
        "attack",
        "shoot",
        "charge",
        "trip",
        "grapple",
        "cast",
        "use_special",
        "use_item",
        "approach",
    ] {
        let inputs = (0..random.random_range(0..3))
            .map(|number| (format!("odd_{number}"), random_input(random)));
        let mut action = json!({"inputs": Map::from_iter(inputs)});
        match random.random_range(0..10) {
            0 => action["requires"] = json!(random_expression(random, 1)),
            1 => action["pick"] = pickers.choose(random).unwrap().clone(),
            2 => action["momentum"] = json!(5),
            3 => action["commit"] = json!(true),
            4 => action["combine"] = json!("max"),
            _ => {}
        }
        actions.insert(name.into(), action);
    }
    actions["attack"]["styles"] = json!(["plain", "power_attack", "defensive", "combat_expertise"]);
    json!({"extends": "average", "pick": pickers[..3].choose(random), "actions": actions})
}

/// A creature such as no ruleset has: any weapons, in a full attack that may mix blows and shots.
fn random_creature(random: &mut ChaCha8Rng) -> Value {
    let held = ["longbow", "longsword", "longspear", "dagger", "javelin", "light_crossbow", "whip"];
    let held = *held.choose(random).unwrap();
    let natural = [json!({}), json!({"reach": 10}), json!({"projectile": 10, "melee": false})];
    let mut claw = natural.choose(random).unwrap().clone();
    claw["damage"] = json!(format!("{}d6", random.random_range(1..5)));
    let feats = [
        "power_attack",
        "combat_expertise",
        "cleave",
        "dodge",
        "point_blank_shot",
        "improved_trip",
    ];
    let routines = [vec![], vec![[held, "claw"]], vec![["claw", held]]];
    json!({
        "hit_dice": format!("{}d10", random.random_range(3..9)),
        "base_attack": random.random_range(1..12),
        "weapons": [held],
        "natural_weapons": [{"claw": claw}],
        "full_attacks": routines.choose(random),
        "feats": Vec::from_iter(feats.sample(random, 3)),
        "sneak_attack": random.random_ratio(1, 4).then_some("2d6"),
    })
}

/// Plays some fights quickly, which fills the caches, and then holds the last to the plain path.
fn first_difference(scenario: &Scenario, fights: u64) -> Option<String> {
    (0..fights).for_each(|fight| _ = scenario.play(0, fight));
    let quick = play(scenario, 0, fights, Log::Events);
    let plain = play(scenario, 0, fights, Log::Explained);
    let plain = plain.iter().filter(|event| event["event"] != "decision");
    let (quick, plain) = quick.iter().zip(plain).find(|(quick, plain)| quick != plain)?;
    Some(format!("fight {fights} has\n{quick}\nfor\n{plain}"))
}

#[test]
fn random_archetypes_pick_the_same_on_both_paths() {
    let count = std::env::var("SCENARIOS").map_or(60, |count| count.parse().unwrap());
    (0..count).into_par_iter().for_each(|seed| {
        let (source, scenario) = random_scenario_with(seed, |source, random| {
            if seed % 3 == 0 {
                make_unusual(source, random);
            }
            source["archetypes"]["odd"] = random_archetype(random);
            source["creatures"]["odd"] = random_creature(random);
            let sides = source["sides"].as_object_mut().unwrap().values_mut();
            for entry in sides.flat_map(|side| side.as_array_mut().unwrap()) {
                entry["archetype"] = json!("odd");
                if random.random_ratio(1, 3) {
                    entry["creature"] = json!("odd");
                    entry["hp"] = json!(random.random_range(8..17));
                }
                let spells = ["blur", "haste", "stoneskin", "bless", "mage_armor"];
                entry["spells"] = json!(spells.get(random.random_range(0..15)).as_slice());
            }
        });
        let result = catch_unwind(AssertUnwindSafe(|| first_difference(&scenario, 4)));
        if let Some(difference) = result.unwrap_or(Some("a panic".into())) {
            panic!("{difference}\nin {source}");
        }
    });
}

#[test]
fn built_in_scenarios_play_the_same_on_both_paths() {
    names("scenarios").par_iter().filter(|name| *name != "battle").for_each(|name| {
        let scenario = Loader::new().load(name).unwrap();
        assert_eq!(first_difference(&scenario, 10), None, "in {name}");
    });
}

fn assert_paths_agree(source: &str) {
    let scenario = Loader::new().parse(source).unwrap();
    (0..8).for_each(|fights| assert_eq!(first_difference(&scenario, fights), None));
}

#[test]
fn each_weapon_of_a_volley_keeps_its_own_range_penalty() {
    assert_paths_agree(
        "
        creatures:
          darter:
            hit_dice: 8d8
            base_attack: 6
            weapons: [longbow]
            natural_weapons: [claw: {damage: 4d6, projectile: 10, melee: false}]
            full_attacks: [[longbow, claw]]
        archetypes:
          shooter:
            actions:
              attack: {inputs: {damage: {value: option.expected_damage}}}
        map: 16x3
        sides:
          near: [{creature: darter, at: [0, 1], archetype: shooter}]
          far: [{creature: ogre, at: [8, 0], archetype: idle}]
        ",
    );
}

#[test]
fn a_term_that_only_the_actors_wounds_decide_is_not_recalled_once_they_change() {
    assert_paths_agree(
        "
        creatures:
          soldier: {hit_dice: 6d10, base_attack: 4, weapons: [longsword]}
        archetypes:
          wary:
            actions:
              attack:
                styles: [plain, defensive]
                inputs:
                  damage: {value: option.expected_damage}
                  guard: {if: option.defensively and self.hp_fraction < 50%, then: 50}
        map: 2x1
        sides:
          west: [{creature: soldier, at: [0, 0], archetype: wary}]
          east: [{creature: soldier, at: [1, 0], archetype: wary}]
        ",
    );
}
