//! A fight depends on its seed and number alone, and favours no side or direction.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde_json::{Value, json};
use skirmish::Loader;

use crate::support::{assert_matches, assert_plausible, events_of, json_output, output, parse_log};

#[test]
fn output_is_the_same_bytes_on_any_number_of_threads() {
    for command in
        ["batch orc_raid -n 150", "compare mirror --side west --archetypes mindless,average -n 150"]
    {
        for format in ["text", "json", "csv"] {
            let [one, two, seven] = [1, 2, 7].map(|threads| {
                output(&format!("{command} --seed 5 --format {format} --threads {threads}"))
            });
            assert_eq!(one, two);
            assert_eq!(one, seven);
        }
    }
}

#[test]
fn run_replays_each_fight_of_a_batch() {
    let (mut wins, mut rounds) = (0, 0);
    for fight in 0..8 {
        let events =
            parse_log(&output(&format!("run orc_raid --seed 9 --fight {fight} --format jsonl")));
        let end = events.last().unwrap();
        wins += u32::from(end["winner"] == "party");
        rounds += end["round"].as_u64().unwrap();
        let batch = json_output(&format!("batch orc_raid --seed 9 -n {}", fight + 1));
        assert_matches(
            &batch,
            json!({"sides": {"party": {"wins": wins}}, "rounds": {"mean": rounds as f64 / f64::from(fight + 1)}}),
        );
    }
}

#[test]
fn explaining_changes_no_roll() {
    for seed in 0..3 {
        let log =
            |flag| parse_log(&output(&format!("run orc_raid --seed {seed} --format jsonl{flag}")));
        let (plain, mut explained) = (log(""), log(" --explain"));
        assert!(events_of(&explained, "decision").count() > 0);
        explained.retain(|event| event["event"] != "decision");
        assert_eq!(plain, explained);
    }
}

#[test]
fn adding_a_combatant_leaves_the_others_their_dice() {
    // Named apart, so that one more in the west does not renumber the east.
    let names = "--set sides.west.0.name=West --set sides.east.0.name=East";
    let initiative = |count| -> BTreeMap<String, Value> {
        let line = format!("run mirror --format jsonl {names} --set sides.west.0.count={count}");
        let roll = |event: &Value| (event["actor"].as_str().unwrap().into(), event["roll"].clone());
        events_of(&parse_log(&output(&line)), "initiative").map(roll).collect()
    };
    let mut more = initiative(6);
    assert!(more.remove("West 6").is_some());
    assert_eq!(more, initiative(5));
}

/// A bias of two points, as ties broken by order give, would be over four standard errors here.
#[test]
fn a_mirrored_fight_favours_neither_side() {
    for (map, first, second) in [("9x5", "[1, 2]", "[7, 2]"), ("5x9", "[2, 1]", "[2, 7]")] {
        for archetype in ["average", "mindless"] {
            let side = |at| {
                format!("[{{creature: swordsman, count: 3, at: {at}, archetype: {archetype}}}]")
            };
            let loader = Loader::new().set(format!("map={map}")).set(format!(
                "sides={{a: {}, b: {}}}",
                side(first),
                side(second)
            ));
            let scenario = loader.load("mirror").unwrap();
            let winners: Vec<usize> = (0..12_000)
                .into_par_iter()
                .filter_map(|fight| scenario.play(0, fight).winner())
                .collect();
            assert_plausible(winners.iter().sum::<usize>() as f64, winners.len() as f64, 0.5);
        }
    }
}

#[test]
fn average_beats_mindless_by_eight_points_in_the_mirror() {
    let report = json_output("compare mirror --side west --archetypes mindless,average -n 2000");
    assert_matches(
        &report["archetypes"]["average"],
        json!({"difference": {"min": 0.08}, "verdict": "better"}),
    );
}
