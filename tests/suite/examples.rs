//! Each file in `tests/examples` does what its comment says.

use serde_json::{Value, json};
use skirmish::{Loader, Log};

use crate::support::{assert_matches, assert_plausible, events_of, json_output, path, play};

fn explained(loader: Loader, example: &str, seed: u64) -> Vec<Value> {
    play(&loader.load(path("tests/examples").join(example)).unwrap(), seed, 0, Log::Explained)
}

fn first_decision(loader: Loader, actor: &str) -> Value {
    let events = explained(loader, "potion.yaml", 0);
    events_of(&events, "decision").find(|decision| decision["actor"] == actor).unwrap().clone()
}

#[test]
fn the_line_troops_have_their_stated_numbers() {
    for (name, hp, ac, damage) in [("swordsman", 12, 18, "1d8+3"), ("axeman", 15, 13, "1d12+3")] {
        let sheet =
            json_output(&format!("show creature {name} --with tests/examples/line-troops.yaml"));
        assert_matches(
            &sheet,
            json!({"hp": hp, "ac": ac, "attacks": [{"bonus": 5, "damage": damage}]}),
        );
    }
}

#[test]
fn the_frightened_guard_runs() {
    let scores = [("drink_potion", 25), ("attack", 10), ("flee", 75), ("end_turn", 0)];
    let actions: Vec<_> = scores
        .iter()
        .map(|(name, score)| json!({"action": name, "score": score, "available": true}))
        .collect();
    assert_matches(
        &first_decision(Loader::new(), "Mara"),
        json!({"chosen": "flee", "actions": actions}),
    );

    let events = explained(Loader::new(), "potion.yaml", 0);
    assert_matches(
        events_of(&events, "move").next().unwrap(),
        json!({"actor": "Mara", "to": [0, {}]}),
    );
}

#[test]
fn without_the_fear_she_drinks() {
    let events = explained(Loader::new().set("sides.town.Mara.conditions=[]"), "potion.yaml", 0);
    let decision = events_of(&events, "decision").next().unwrap();
    assert_matches(
        decision,
        json!({"chosen": "drink_potion", "using": "potion_of_cure_light_wounds"}),
    );
    let healing = events_of(&events, "heal").next().unwrap();
    assert_matches(healing, json!({"round": 1, "target": "Mara", "amount": {"min": 2, "max": 9}}));
}

#[test]
fn cornered_beside_a_raider_who_has_acted_the_potion_scores_15() {
    let cornered = |initiative: &str| {
        let places = Loader::new()
            .set("map=2x1")
            .set("sides.town.0.at=[0, 0]")
            .set("sides.raiders.0.at=[1, 0]");
        let loader = places
            .set("sides.raiders.0.archetype=idle")
            .set(format!("script.initiative={initiative}"));
        first_decision(loader, "Mara")["actions"][0].clone()
    };
    assert_matches(&cornered("[Raider, Mara]"), json!({"score": 15, "inputs": {"provokes": -10}}));
    assert_matches(&cornered("[Mara, Raider]"), json!({"score": 25, "inputs": {"provokes": 0}}));
}

#[test]
fn without_the_potion_it_scores_minus_75() {
    let decision = first_decision(Loader::new().set("creatures.guard.items={}"), "Mara");
    assert_matches(&decision["actions"][0], json!({"score": -75, "available": false}));
}

#[test]
fn the_runner_draws_one_attack() {
    let events = explained(Loader::new(), "opportunity.yaml", 0);
    let attacks: Value = events_of(&events, "attack").cloned().collect();
    let attack = json!({"actor": "Guard", "round": 2, "opportunity": true, "roll": 13, "bonus": 5, "ac": 18, "hit": true});
    assert_matches(&attacks, json!([attack]));
}

#[test]
fn the_mage_draws_evenly_between_the_two_best_spells() {
    let scenario = Loader::new().load(path("tests/examples/spell-choice.yaml")).unwrap();
    let scores = [("magic_missile", 100), ("scorching_ray", 92), ("ray_of_frost", 80)];
    let candidates: Vec<_> =
        scores.iter().map(|(spell, score)| json!({"using": spell, "score": score})).collect();
    let events = play(&scenario, 0, 0, Log::Explained);
    assert_matches(
        &events_of(&events, "decision").next().unwrap()["actions"][0],
        json!({"candidates": candidates}),
    );

    let spell = |seed| {
        events_of(&play(&scenario, seed, 0, Log::Events), "cast").next().unwrap()["spell"].clone()
    };
    let spells: Vec<_> = (0..1000).map(spell).collect();
    let count = |name: &str| spells.iter().filter(|spell| *spell == name).count() as f64;
    assert_plausible(count("magic_missile"), 1000.0, 0.5);
    assert_eq!(count("magic_missile") + count("scorching_ray"), 1000.0);
}

#[test]
fn the_four_a_side_fight_is_fought_out() {
    let report = json_output("batch tests/examples/melee-4v4.yaml -n 300");
    assert_matches(&report["draws_by_kind"], json!({"standoff": 0, "round_limit": 0}));
    assert_matches(&report["combatants"]["Axeman 4"], json!({"archetype": "average"}));
}
