//! Look-ahead: what it finds, what it tells, and what it may not know.

use serde_json::{Value, json};
use skirmish::{Fight, Loader, Log, Step};

use crate::support::{assert_matches, folder, output, output_in};

/// Ada's scores have her strike the dummy, but only the ogre can hurt her, and one blow will drop it.
const BLUNDER: &str = "
map: 14x3
max_rounds: 12
script: {initiative: [Ada, Ogre]}
creatures:
  dummy: {extends: goblin, archetype: idle}
archetypes:
  planner:
    look_ahead: {options: 6, rollouts: 120}
    actions:
      attack: {using: melee, base: 20, inputs: {easy: {if: target.tagged.dummy, then: 10}}}
      approach: {base: 10}
sides:
  watch: [{name: Ada, creature: fighter_1, at: [1, 1], hp: 5, archetype: planner}]
  foes:
    - {name: Dummy, creature: dummy, at: [0, 1]}
    - {name: Ogre, creature: ogre, at: [2, 0], hp: 1, archetype: mindless}
";

/// The first decision of Ada's, with some `--set`s.
fn decision_in(scenario: &str, settings: &[&str]) -> Value {
    let loader = settings.iter().fold(Loader::new(), |loader, setting| loader.set(*setting));
    let mut fight = Fight::new(&loader.parse(scenario).unwrap(), 0, 0);
    fight.control("Ada").unwrap();
    while fight.step() == Step::Going {}
    fight.explain().unwrap().json().parse().unwrap()
}

fn decision(settings: &[&str]) -> Value {
    decision_in(BLUNDER, settings)
}

fn with_foe(entry: &str, triggers: &str) -> Value {
    let lurker = "creatures.lurker={extends: ogre, switches: [invisible], archetype: mindless}";
    decision_in(&format!("{BLUNDER}    - {entry}\ntriggers: [{triggers}]\n"), &[lurker])
}

#[test]
fn it_overrules_a_blunder_and_says_so() {
    let ahead = decision(&[]);
    assert_matches(&ahead, json!({"chosen": "attack", "target": "Ogre", "insisted": "look_ahead"}));
    let options = ahead["look_ahead"].as_array().unwrap();
    assert_matches(&options[0], json!({"target": "Dummy", "score": 30, "chosen": false}));
    let taken = options.iter().find(|option| option["chosen"] == true).unwrap();
    assert_matches(taken, json!({"target": "Ogre", "score": 20}));
    assert!(taken["win_chance"].as_f64() > options[0]["win_chance"].as_f64());

    let plain = decision(&["archetypes.planner.look_ahead=false"]);
    assert_matches(&plain, json!({"target": "Dummy", "insisted": null}));
    assert!(plain.get("look_ahead").is_none());
}

#[test]
fn it_keeps_to_its_budget() {
    for (options, rollouts) in [(2, 8), (3, 25), (12, 20), (100, 130)] {
        let budget =
            format!("archetypes.planner.look_ahead={{options: {options}, rollouts: {rollouts}}}");
        let ahead = decision(&[&budget]);
        let played = Vec::from_iter(
            ahead["look_ahead"]
                .as_array()
                .unwrap()
                .iter()
                .map(|one| one["rollouts"].as_u64().unwrap()),
        );
        assert!((2..=options).contains(&played.len()), "{budget}: {played:?}");
        assert!(
            !played.contains(&0) && played.iter().sum::<u64>() <= rollouts,
            "{budget}: {played:?}"
        );
    }
}

#[test]
fn it_takes_no_option_that_its_action_bars() {
    let ahead = decision(&["archetypes.planner.actions.attack.requires=target.tagged.dummy"]);
    assert!(
        ahead["look_ahead"].as_array().unwrap().iter().all(|one| one["target"] != "Ogre"),
        "{ahead}"
    );
}

#[test]
fn it_sees_no_scripted_roll_order_or_trigger() {
    let unscripted = &decision(&[])["look_ahead"];
    for script in [
        "script.rolls={Ada: [1, 1, 1], Ogre: [20, 20, 20]}",
        "script.rolls={Ada: [20, 20, 20], Ogre: [1, 1, 1]}",
        "script.orders={Ogre: {1: [end_turn], 2: [end_turn]}}",
        "triggers=[{when: round == 2, who: Ada, conditions: [paralyzed]}]",
    ] {
        assert_eq!(&decision(&[script])["look_ahead"], unscripted, "{script}");
    }
}

#[test]
fn it_sees_nobody_who_is_hidden_or_yet_to_come() {
    let alone = &decision(&[])["look_ahead"];
    for entry in [
        "{creature: lurker, at: [9, 0]}",
        "{creature: lurker, at: [12, 1], hp: 3}",
        "{creature: ogre, at: [9, 0], arrives: round == 2}",
    ] {
        assert_eq!(&with_foe(entry, "")["look_ahead"], alone, "{entry}");
    }
    assert_ne!(&with_foe("{creature: ogre, at: [9, 0]}", "")["look_ahead"], alone);
    let hunt =
        with_foe("{name: Sly, creature: lurker, at: [9, 0]}", "{when: sly.is_beaten, end: watch}");
    assert_eq!(&hunt["look_ahead"], alone);
}

/// If its rollouts had the fight's own dice, it would strike the ogre only when it was going to hit.
#[test]
fn its_choice_tells_nothing_of_the_die_to_come() {
    let scenario = Loader::new()
        .set("max_rounds=1")
        .set("archetypes.planner.look_ahead.rollouts=40")
        .parse(BLUNDER)
        .unwrap();
    let first_blows = (0..60).filter_map(|fight| {
        let events = crate::support::play(&scenario, 0, fight, Log::Events);
        events.into_iter().find(|event| {
            event["event"] == "attack" && event["actor"] == "Ada" && event["target"] == "Ogre"
        })
    });
    let dice = Vec::from_iter(first_blows.map(|blow| blow["roll"].as_i64().unwrap()));
    assert!(dice.len() >= 30, "{dice:?}");
    crate::support::assert_plausible(
        dice.iter().filter(|&&die| die <= 10).count() as f64,
        dice.len() as f64,
        0.5,
    );
}

#[test]
fn a_fight_that_is_sure_to_be_won_is_played_for_hit_points() {
    let ahead = decision(&[
        "creatures.veteran={extends: fighter_1, hp: 150, base_attack: 5, armor: [], feats: []}",
        "sides.watch=[{name: Ada, creature: veteran, at: [1, 1], archetype: planner}]",
        "max_rounds=40",
    ]);
    assert_matches(&ahead["look_ahead"][0], json!({"target": "Dummy", "win_chance": 1}));
    assert_eq!(ahead["target"], "Ogre");
}

#[test]
fn a_fight_is_the_same_on_any_threads_and_when_it_is_explained() {
    let files = folder(&[("main.yaml", BLUNDER)]);
    let batch = |threads| {
        output_in(files.path(), &format!("batch main.yaml -n 6 --format json --threads {threads}"))
    };
    assert_eq!(batch(1), batch(3));

    let scenario = Loader::new().parse(BLUNDER).unwrap();
    let mut explained = crate::support::play(&scenario, 0, 1, Log::Explained);
    explained.retain(|event| event["event"] != "decision");
    assert_eq!(explained, crate::support::play(&scenario, 0, 1, Log::Events));
    assert!(
        output_in(files.path(), "run main.yaml --explain")
            .contains("Look-ahead overruled the scores")
    );
}

#[test]
fn the_tactician_plays_another_game_and_stays_out_of_a_tournament() {
    let small = "--set archetypes.tactician.look_ahead.rollouts=12 --set max_rounds=1";
    let story =
        output(&format!("run arena_clash --side blue --archetype tactician --explain {small}"));
    assert!(story.contains("Look-ahead"), "{story}");
    let ratings = output("tournament tests/examples/duel.yaml -n 1 --format csv");
    assert!(ratings.contains("average") && !ratings.contains("tactician"), "{ratings}");
}
