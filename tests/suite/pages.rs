//! The files that `--html` and `view` write, and the parts of the log that only they need. The tests
//! in `web/tests` look at the pages themselves.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use skirmish::{Fight, Loader, Log, Step};

use crate::support::{assert_matches, events_of, folder, output, path, play, skirmish};

/// What the program says on standard error, if it exits with this code.
#[track_caller]
fn said(folder: &Path, arguments: &[&str], code: i32) -> String {
    let output = skirmish(arguments).current_dir(folder).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{errors}");
    errors
}

pub fn packed_log(page: &Path) -> String {
    let page = fs::read_to_string(page).unwrap();
    page.split(r#""log":""#).nth(1).unwrap().split('"').next().unwrap().to_owned()
}

#[test]
fn a_replay_of_four_against_four_is_one_small_file_that_view_makes_too() {
    let log = output("run tests/examples/melee-4v4.yaml --explain --format jsonl");
    let folder = folder(&[("fight.jsonl", &log)]);
    let scenario = path("tests/examples/melee-4v4.yaml");
    said(folder.path(), &["run", scenario.to_str().unwrap(), "--html", "run.html"], 0);
    assert!(fs::metadata(folder.path().join("run.html")).unwrap().len() < 1_000_000);

    // As a shell on Windows saves it.
    let wide = format!("\u{feff}{}", log.replace('\n', "\r\n"));
    let wide: Vec<_> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("wide.jsonl"), wide).unwrap();
    for name in ["fight", "wide", "fight"] {
        said(folder.path(), &["view", &format!("{name}.jsonl")], 0);
    }
    let [run, fight, wide] =
        ["run.html", "fight.html", "wide.html"].map(|page| packed_log(&folder.path().join(page)));
    assert!(fight == wide && fight == run && run.len() > 1000);
}

#[test]
fn view_says_what_is_wrong_with_a_log_and_writes_nothing() {
    let log = output("run tests/examples/duel.yaml --explain --format jsonl");
    let lines: Vec<_> = log.lines().collect();
    let with_line = |new: &str| [&lines[..5], &[new], &lines[5..]].concat().join("\n");
    let last = lines.len();
    let cases = [
        (String::new(), ":1:1: cannot replay this: it is empty".to_owned()),
        (output("run tests/examples/duel.yaml"), "not a skirmish log".into()),
        (output("batch tests/examples/duel.yaml -n 1 --format json"), "not a skirmish log".into()),
        (r#"{"event":"start","user":7}"#.into(), "not a skirmish log".into()),
        (lines[1..].join("\n"), "not a skirmish log".into()),
        (log[..40].into(), ":1:1: cannot replay this: it is cut off".into()),
        (lines[..6].join("\n"), ":6:1: cannot replay this: it is cut off in round 1".into()),
        (log[..log.len() - 9].into(), format!(":{last}:1: cannot replay this: it is cut off")),
        (log.repeat(2), format!(":{}:1: cannot replay this: it goes on past the end", last + 1)),
        (log.replacen(r#""format":1"#, r#""format":2"#, 1), "it has format 2".into()),
        (log.replacen(r#""span":1"#, r#""span":"wide""#, 1), r#"`start` is not as it should be: invalid type: string "wide""#.into()),
        (with_line("hello"), ":6:1: cannot replay this: it is damaged".into()),
        (with_line("[]"), "no `event` and `round`".into()),
        (with_line(r#"{"event":"move","round":1,"actor":"Axeman 1"}"#), "`move` is not as it should be: missing field `from`".into()),
        (with_line(r#"{"event":"turn","round":1,"actor":"Zed"}"#), "`Zed` is not in".into()),
        (
            with_line(r#"{"event":"aftermath","round":1,"dead":["Zed"],"stable":[]}"#),
            "`Zed` is not in".into(),
        ),
        (
            log.replace(r#""targets":[{"using""#, r#""targets":[{"target":"Zed","from":[0,0],"score":1,"in_band":false,"feet":0},{"using""#),
            "`Zed` is not in".into(),
        ),
        (
            with_line(r#"{"event":"heal","round":1,"target":"Axeman 1"}"#),
            ":6:1: cannot replay this: it is damaged: `heal` is not as it should be: missing field `amount`".into(),
        ),
    ];
    for (text, message) in cases {
        let folder = folder(&[("log", &text)]);
        let errors = said(folder.path(), &["view", "log"], 2);
        assert!(errors.contains(&message), "`{message}` is not in: {errors}");
        assert!(!folder.path().join("log.html").exists());
    }
}

#[test]
fn a_page_never_takes_the_place_of_its_input_or_of_a_file_that_was_not_named() {
    let log = output("run tests/examples/duel.yaml --format jsonl");
    let scenario =
        "{map: 2x1, sides: {a: [{creature: orc, at: [0, 0]}], b: [{creature: orc, at: [1, 0]}]}}";
    let shard = output("batch tests/examples/duel.yaml -n 2 --shard 1/1");
    let files =
        [("a.jsonl", log.as_str()), ("a.html", "mine"), ("a.yaml", scenario), ("a.json", &shard)];
    let folder = folder(&files);
    let refusals = [
        (&["view", "a.jsonl"][..], "skirmish did not write it"),
        (&["view", "a.jsonl", "--html", "./a.jsonl"], "it is one of the inputs"),
        (&["run", "a.yaml", "--html", "a.yaml"], "it is one of the inputs"),
        (&["run", "mirror", "--with", "a.yaml", "--html", "a.yaml"], "it is one of the inputs"),
        (&["merge", "a.json", "--html", "a.json"], "it is one of the inputs"),
        (&["run", "a.yaml", "--html", "nowhere/a.html"], "its folder does not exist"),
        (&["view", "-"], "--html"),
    ];
    for (arguments, message) in refusals {
        assert!(said(folder.path(), arguments, 2).contains(message), "{arguments:?}");
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

/// Lays an event's `changes` over the roster.
fn follow(roster: &mut BTreeMap<String, Value>, event: &Value) {
    for entry in event["roster"].as_array().into_iter().flatten() {
        roster.insert(entry["name"].as_str().unwrap().to_owned(), entry.clone());
    }
    for (name, fields) in event["changes"].as_object().into_iter().flatten() {
        for (field, value) in fields.as_object().unwrap() {
            roster.get_mut(name).unwrap()[field] = value.clone();
        }
    }
}

#[test]
fn changes_keep_up_with_who_is_standing() {
    for name in ["medusa_lair", "troll_fen", "ambush", "crypt"] {
        let scenario = Loader::new().load(name).unwrap();
        let (mut fight, mut roster) = (Fight::new(&scenario, 0, 0), BTreeMap::new());
        let mut is_going = true;
        while is_going {
            is_going = fight.step() == Step::Going;
            for event in fight.take_events() {
                follow(&mut roster, &serde_json::from_str(event.json()).unwrap());
            }
            for one in fight.combatants() {
                assert_eq!(roster[one.name()]["standing"], one.is_standing(), "{name}");
            }
        }
    }
}

#[test]
fn changes_give_what_a_potion_does_to_a_sheet() {
    let text = "
map: 9x1
max_rounds: 1
creatures:
  hero: {hit_dice: 1d8, weapons: [greatsword], items: {potion_of_bulls_strength: 2}}
sides:
  a: [{name: Hero, creature: hero, at: [0, 0]}]
  b: [{creature: orc, at: [8, 0], archetype: idle}]
script: {orders: {Hero: {1: [use_item: potion_of_bulls_strength]}}}
";
    let folder = folder(&[("potion.yaml", text)]);
    let scenario = Loader::new().load(folder.path().join("potion.yaml")).unwrap();
    let mut roster = BTreeMap::new();
    play(&scenario, 0, 0, Log::Events).iter().for_each(|event| follow(&mut roster, event));
    // Strength 14 gives +2 to hit, and half as much again to damage with both hands.
    let sheet = json!({
        "abilities": {"str": 14},
        "grapple": 2,
        "attacks": [{"name": "greatsword", "bonus": 2, "damage": "2d6+3", "in_hand": true}],
        "items": [{"name": "potion_of_bulls_strength", "uses_left": 1}],
    });
    assert_matches(&roster["Hero"], sheet);
}

#[test]
fn a_decision_gives_each_square_and_target_its_best_score() {
    let text = "
map: 4x3
max_rounds: 1
archetypes:
  thrifty:
    actions:
      attack: {base: 50, inputs: {far: {value: option.feet_moved, weight: -1}, weak: {value: target.hp, weight: -2}}}
creatures:
  hero: {hit_dice: 1d8, speed: 10, weapons: [longsword], archetype: thrifty}
sides:
  a: [{name: Hero, creature: hero, at: [1, 1]}]
  b:
    - {name: Near, creature: orc, at: [0, 1], hp: 5, archetype: idle}
    - {name: Weak, creature: orc, at: [3, 0], hp: 1, archetype: idle}
script: {initiative: [Hero]}
";
    let folder = folder(&[("squares.yaml", text)]);
    let scenario = Loader::new().load(folder.path().join("squares.yaml")).unwrap();
    let events = play(&scenario, 0, 0, Log::Explained);
    let attack = &events_of(&events, "decision").next().unwrap()["actions"][0];
    let targets = json!([{"target": "Weak", "score": 43}, {"target": "Near", "score": 40}]);
    assert_matches(&attack["targets"], targets);

    // Each is 50, less the feet to it, less twice the hit points of the orc beside it.
    let mut squares: Vec<[i32; 3]> = serde_json::from_value(attack["squares"].clone()).unwrap();
    squares.sort_unstable();
    let by_near = [[0, 0, 35], [0, 2, 35], [1, 0, 35], [1, 1, 40], [1, 2, 35]];
    assert_eq!(squares, [&by_near[..], &[[2, 0, 43], [2, 1, 43], [3, 1, 38]]].concat());
}
