use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use skirmish::{Loader, Log};

use super::{DUEL, csv_rows, document, number, printed, replayed};
use crate::support::{
    assert_matches, events_of, folder, json_output, output, parse_log, play, skirmish,
};

/// What the logs of some fights say, under the JSON pointers at which a batch should say the same.
#[derive(Default)]
struct Recount(BTreeMap<String, f64>);

impl Recount {
    fn add(&mut self, who: &Value, field: &str, amount: f64) {
        if let Some(who) = who.as_str() {
            *self.0.entry(format!("/combatants/{who}/{field}")).or_default() += amount;
        }
    }

    /// Reads a log that weighs so much in a mean, and gives the squares on which someone died.
    fn read(&mut self, events: &[Value], weight: f64) -> Vec<Value> {
        let roster = events[0]["roster"].as_array().unwrap().iter();
        let mut places: BTreeMap<_, _> =
            roster.map(|one| (one["name"].to_string(), &one["at"])).collect();
        let (mut graves, mut fallen, mut is_new_turn) = (Vec::new(), BTreeSet::new(), false);
        for event in events {
            let (actor, target, text) =
                (&event["actor"], &event["target"], |key: &str| event[key].as_str().unwrap());
            match text("event") {
                "turn" => is_new_turn = true,
                "move" => drop(places.insert(actor.to_string(), &event["to"])),
                "decision" => {
                    let (is_first, passes) =
                        (std::mem::take(&mut is_new_turn), text("chosen") == "end_turn");
                    self.add(actor, "turns", is_first.into());
                    self.add(actor, "idle_turns", (is_first && passes).into());
                    if !passes {
                        self.add(actor, &format!("actions/{}", text("chosen")), 1.0);
                    }
                }
                "attack" if event["opportunity"] == true => {
                    self.add(target, "mean_openings_given", weight)
                }
                "damage" => {
                    self.add(target, "mean_damage_taken", weight * number(&event["amount"]));
                    self.add(
                        &event["source"],
                        "mean_damage_dealt",
                        weight * number(&event["amount"]),
                    );
                }
                "cast" => self.add(actor, &format!("spells/{}", text("spell")), 1.0),
                "use_item" => self.add(actor, &format!("items/{}", text("item")), 1.0),
                "condition" if event["active"] == true => {
                    if ["dying", "dead"].contains(&text("condition"))
                        && fallen.insert(text("target"))
                    {
                        self.add(target, "down_rate", weight);
                    }
                    if text("condition") == "dead" {
                        self.add(target, "death_rate", weight);
                        graves.push(places[&target.to_string()].clone());
                    }
                }
                "aftermath" => {
                    for who in event["dead"].as_array().unwrap() {
                        self.add(who, "death_rate", weight);
                        graves.push(places[&who.to_string()].clone());
                    }
                }
                _ => {}
            }
        }
        graves
    }
}

#[test]
fn a_batch_counts_what_the_logs_of_its_fights_tell() {
    let (scenario, batch) = (
        Loader::new().load("orc_raid").unwrap(),
        json_output("batch orc_raid -n 16 --seed 5 --find use_item"),
    );
    let logs: Vec<_> = (0..16).map(|fight| play(&scenario, 5, fight, Log::Explained)).collect();
    let mut recount = Recount::default();
    let mut graves: Vec<_> = logs
        .iter()
        .flat_map(|log| recount.read(log, 1.0 / 16.0))
        .map(|at| at.to_string())
        .collect();
    for field in ["spells/", "items/", "openings", "death_rate", "actions/attack"] {
        assert!(recount.0.keys().any(|pointer| pointer.contains(field)), "no {field}");
    }
    for (pointer, count) in &recount.0 {
        assert_eq!(batch.pointer(pointer).map(number), Some(*count), "{pointer}");
    }
    for (name, one) in batch["combatants"].as_object().unwrap() {
        for action in one["actions"].as_object().unwrap().keys() {
            let was_chosen =
                recount.0.contains_key(&format!("/combatants/{name}/actions/{action}"));
            assert_ne!(
                one["never_chosen"].as_array().unwrap().contains(&json!(action)),
                was_chosen
            );
        }
    }

    let squares = batch["squares"].as_array().unwrap().iter();
    let mut reported: Vec<_> = squares
        .flat_map(|one| vec![one["at"].to_string(); number(&one["deaths"]) as usize])
        .collect();
    graves.sort();
    reported.sort();
    assert_eq!(reported, graves);

    let found = (0..16).filter(|&fight| events_of(&logs[fight], "use_item").next().is_some());
    assert_eq!(batch["find"]["fights"], Value::from_iter(found));
}

#[test]
fn rows_add_up_to_the_report_and_hold_its_notable_fights() {
    let line = format!("batch {DUEL} -n 300 --set creatures.axeman.abilities.str=24 --side axe");
    let (batch, rows) =
        (json_output(&line), parse_log(&output(&format!("{line} --rows jsonl --threads 3"))));
    assert!(rows.iter().map(|row| number(&row["fight"])).eq((0..300).map(f64::from)));
    let count = |test: &dyn Fn(&Value) -> bool| rows.iter().filter(|row| test(row)).count();
    for side in ["sword", "axe"] {
        let mean = |field: &str| {
            rows.iter().map(|row| number(&row["sides"][side][field])).sum::<f64>() / 300.0
        };
        let wins = count(&|row| row["winner"] == side);
        let fields = json!({"wins": wins, "any_death_rate": mean("deaths"), "wipe_out_rate": mean("down"), "mean_hp_left": mean("hp_left")});
        assert_matches(&batch["sides"][side], fields);
    }
    assert_eq!(batch["draws_by_kind"]["all_beaten"], count(&|row| row["draw"] == "all_beaten"));
    for (rounds, fights) in batch["rounds"]["counts"].as_array().unwrap().iter().enumerate() {
        assert_eq!(*fights, count(&|row| row["rounds"] == rounds));
    }

    let merit = |row: &&Value| {
        let [ours, theirs] = ["axe", "sword"].map(|side| &row["sides"][side]);
        let result = i64::from(row["winner"] == "axe") - i64::from(row["winner"] == "sword");
        (
            result,
            -number(&ours["deaths"]) as i64,
            (number(&ours["hp_left"]) - number(&theirs["hp_left"])) as i64,
        )
    };
    assert_eq!(
        batch["notable"]["best"]["fight"],
        rows.iter().rev().max_by_key(merit).unwrap()["fight"]
    );
    assert_eq!(batch["notable"]["worst"]["fight"], rows.iter().min_by_key(merit).unwrap()["fight"]);
    let mut lengths: Vec<_> = rows
        .iter()
        .filter(|row| row["winner"] == "axe")
        .map(|row| row["rounds"].as_u64())
        .collect();
    lengths.sort();
    assert_matches(
        &batch["notable"]["typical"],
        json!({"winner": "axe", "rounds": lengths[(lengths.len() - 1) / 2]}),
    );
    for notable in batch["notable"].as_object().unwrap().values() {
        assert_matches(
            &replayed(&notable["command"]),
            json!({"winner": notable["winner"], "round": notable["rounds"]}),
        );
    }

    for (cells, row) in csv_rows(&output(&format!("{line} --rows csv"))).iter().zip(&rows) {
        assert_eq!(cells["axe_hp_left"], row["sides"]["axe"]["hp_left"].to_string());
        assert_eq!(cells["winner"], row["winner"].as_str().unwrap_or_default());
    }
}

#[test]
fn find_takes_the_fields_of_an_event_and_lists_no_more_than_its_limit() {
    let event = "event: attack, actor: axeman, critical: true";
    let arguments =
        ["batch", DUEL, "-n", "150", "--find", event, "--limit", "3", "--format", "json"];
    let batch: Value =
        serde_json::from_slice(&skirmish(&arguments).output().unwrap().stdout).unwrap();
    let scenario = Loader::new().load(crate::support::path(DUEL)).unwrap();
    let has_it = |&fight: &u64| {
        let log = play(&scenario, 0, fight, Log::Events);
        events_of(&log, "attack").any(|one| one["actor"] == "Axeman 1" && one["critical"] == true)
    };
    let fights: Vec<_> = (0..150).filter(has_it).collect();
    assert_matches(&batch["find"], json!({"count": fights.len(), "fights": fights[..3]}));
}

#[test]
fn precision_is_reached_with_few_fights_to_spare() {
    let [one, other] = [1, 3]
        .map(|threads| json_output(&format!("batch {DUEL} --precision 3% --threads {threads}")));
    assert_eq!(one, other);
    // A rate near a half needs (1.96 / 0.03)² / 4 = 1,067 fights.
    assert_matches(
        &one,
        json!({"stopped_by": "precision", "partial": false, "fights": {"min": 1000, "max": 1150}}),
    );
    let rate = number(&one["sides"]["sword"]["win_rate"]);
    assert_matches(
        &one["sides"]["sword"]["ci95"],
        json!([{"min": rate - 0.03}, {"max": rate + 0.03}]),
    );
    assert_matches(
        &json_output(&format!("batch {DUEL} --precision 1% -n 50")),
        json!({"stopped_by": "fights", "fights": 50}),
    );
}

#[test]
fn several_scenarios_each_get_the_report_that_they_would_alone() {
    let both = json_output(&format!("batch mirror {DUEL} -n 5"));
    assert_eq!(
        both["batches"],
        json!([json_output("batch mirror -n 5"), json_output(&format!("batch {DUEL} -n 5"))])
    );
}

#[test]
fn idlers_unused_actions_and_changes_of_mind_are_told() {
    let fight = "
map: 2x1
archetypes:
  late: {actions: {hit: {do: attack, base: 1}, never: {do: trip, base: -1}}}
creatures: {post: {hit_dice: 1d8, hp: 900}}
sides:
  a: [{name: Al, creature: orc, at: [0, 0], archetype: idle}]
  b: [{name: Post, creature: post, at: [1, 0], archetype: idle}]
triggers: [{when: round >= 2, who: [Al], archetype: late}]
max_rounds: 4";
    let folder = folder(&[("f.yaml", fight)]);
    let batch = document(folder.path(), "batch @f.yaml -n 10");
    let al = json!({"turns": 40, "idle_turns": 10, "actions": {"hit": 30, "never": 0}, "never_chosen": ["never"]});
    assert_matches(&batch, json!({"draws_by_kind": {"round_limit": 10}, "combatants": {"Al": al}}));
    let text = printed(folder.path(), "batch @f.yaml -n 10");
    assert!(text.contains("Does nothing: Al in 25.0% of its turns, Post in 100.0%"), "{text}");
    assert!(text.contains("Never chosen in idle: never"), "{text}");
}

#[test]
fn a_batch_names_what_is_not_modelled() {
    let line = format!("batch {DUEL} -n 1 --set creatures.axeman.unmodelled=[rend,scent]");
    assert!(output(&line).contains("\nNot modelled for Axeman: rend, scent.\n"));
    let pack = output("batch wolf_pack -n 1 --set creatures.wolf.unmodelled=[howl]");
    assert!(pack.contains("\nNot modelled for Wolf: howl.\n"), "{pack}");
    let lists = json_output(&line)["combatants"].as_object().unwrap().clone();
    let lists: Value = lists.values().map(|one| one["unmodelled"].clone()).collect();
    assert_eq!(lists, json!([[], ["rend", "scent"]]));
}

#[test]
fn the_hash_of_several_scenarios_tells_them_and_their_order() {
    let pairs = ["mirror mirror", "bridge bridge", "mirror bridge", "bridge mirror"];
    let hashes = pairs.map(|pair| json_output(&format!("batch {pair} -n 1"))["hash"].to_string());
    assert_eq!(BTreeSet::from(hashes).len(), pairs.len());
}
