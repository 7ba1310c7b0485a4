//! `serve`, as a client meets it.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{OGRE_DUEL, assert_matches, output, parse_log, skirmish};

/// The answers to all of some input, whose end must end the program.
fn answers_to(input: Vec<u8>) -> Vec<Value> {
    let mut server =
        skirmish(&["serve"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut requests = server.stdin.take().unwrap();
    let writer = std::thread::spawn(move || requests.write_all(&input).unwrap());
    let output = server.wait_with_output().unwrap();
    writer.join().unwrap();
    assert!(output.status.success());
    parse_log(str::from_utf8(&output.stdout).unwrap())
}

fn answers(requests: &[Value]) -> Vec<Value> {
    let all = answers_to(
        requests.iter().flat_map(|request| format!("{request}\n").into_bytes()).collect(),
    );
    assert_eq!(all.len(), requests.len());
    all
}

fn start_duel() -> Value {
    json!({"do": "start", "text": OGRE_DUEL, "control": ["Grak"]})
}

fn delegate() -> Value {
    json!({"do": "delegate"})
}

#[test]
fn delegating_every_decision_gives_the_fight_of_run() {
    let log = parse_log(&output("run orc_raid --seed 4 --fight 2 --format jsonl"));
    let everyone =
        Vec::from_iter(log[0]["roster"].as_array().unwrap().iter().map(|one| &one["name"]));
    let start =
        json!({"do": "start", "scenario": "orc_raid", "seed": 4, "fight": 2, "control": everyone});
    let all = answers(&[vec![start], vec![delegate(); 200]].concat());
    let played = all.iter().position(|answer| answer["state"] == "over").unwrap();

    let events = all[..=played].iter().flat_map(|answer| answer["events"].as_array().unwrap());
    assert_eq!(Vec::from_iter(events.cloned()), log);
    assert!(played > 10 && all[played]["winner"] == log.last().unwrap()["winner"]);
    assert_eq!(all[played + 1], json!({"error": "the fight is not waiting for a command"}));
}

#[test]
fn a_command_is_performed_by_its_index() {
    let [first] = &answers(&[start_duel()])[..] else { unreachable!() };
    assert_matches(first, json!({"state": "waiting", "actor": "Grak", "round": 1}));
    let is_wanted =
        |command: &Value| command["verb"] == "move" && command["square"] == json!([2, 1]);
    let index = first["commands"].as_array().unwrap().iter().position(is_wanted).unwrap();
    for command in [json!(index), json!(index as f64)] {
        let moved = &answers(&[start_duel(), json!({"do": "perform", "command": command})])[1];
        assert_matches(
            &moved["combatants"][0],
            json!({"name": "Grak", "side": "ogres", "at": [2, 1]}),
        );
        assert_matches(&moved["events"][0], json!({"event": "move", "actor": "Grak"}));
    }
}

#[test]
fn scores_tell_what_delegating_would_do_and_change_nothing() {
    let scored = answers(&[start_duel(), json!({"do": "scores"}), delegate()]);
    assert_eq!(scored[2], answers(&[start_duel(), delegate()])[1]);
    assert_matches(&scored[1], json!({"events": [], "commands": scored[0]["commands"]}));

    let explained = answers(&[
        json!({"do": "start", "text": OGRE_DUEL, "control": ["Grak"], "explain": true}),
        delegate(),
    ]);
    assert_eq!(scored[1]["decision"], explained[1]["events"][0]);
    assert_matches(&scored[1]["decision"], json!({"event": "decision", "actor": "Grak"}));
}

#[test]
fn a_bad_request_gets_an_error_and_changes_nothing() {
    let too_long = format!("{{\"do\":\"start\",\"text\":\"{}\"}}", " ".repeat(8 << 20));
    let too_deep = format!("{{\"do\":\"start\",\"text\":{}", "[".repeat(100_000));
    let bad: [(&[u8], &str); 13] = [
        (b"", "cannot read the request"),
        (br#"["perform",0]"#, "cannot read the request"),
        (b"{\"do\":\"start\",\"text\":\"\xff\"}", "cannot read the request"),
        (too_deep.as_bytes(), "cannot read the request"),
        (too_long.as_bytes(), "longer than 8388608 bytes"),
        (br#"{"do":"dance"}"#, "`dance`"),
        (br#"{"do":"perform","command":-1}"#, "-1 is not a whole number"),
        (br#"{"do":"perform","command":99999}"#, "there is no command 99999"),
        (br#"{"do":"start","sed":1}"#, "`sed`"),
        (br#"{"do":"start","scenario":"ambsh"}"#, "`ambush`"),
        (br#"{"do":"start","text":"map: 3x3"}"#, "needs `sides`"),
        (br#"{"do":"start","scenario":"ambush","text":""}"#, "not both"),
        (br#"{"do":"start","scenario":"ambush","control":["Nobody"]}"#, "`Nobody`"),
    ];
    let (start, last) = (start_duel().to_string(), delegate().to_string());
    let lines =
        [start.as_bytes()].into_iter().chain(bad.map(|(line, _)| line)).chain([last.as_bytes()]);
    let all = answers_to(Vec::from_iter(lines).join(&b'\n'));

    assert_eq!(all.len(), bad.len() + 2);
    for ((_, cause), answer) in bad.iter().zip(&all[1..]) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!(all.last(), answers(&[start_duel(), delegate()]).last());
    assert!(
        answers(&[delegate()])[0]["error"].as_str().unwrap().contains("no fight has been started")
    );
}

#[test]
fn another_fight_can_start_with_the_same_scenario_or_another() {
    let rematch = json!({"do": "start", "fight": 1});
    let all =
        answers(&[start_duel(), rematch, json!({"do": "start", "scenario": "orc vs 2 goblin"})]);
    assert_eq!(all[1], answers(&[json!({"do": "start", "text": OGRE_DUEL, "fight": 1})])[0]);
    assert_matches(&all[2], json!({"state": "over", "combatants": [{"side": "party"}, {}, {}]}));
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_make_no_difference() {
    let input = format!("\u{feff}{}\r\n{}\r\n", start_duel(), delegate());
    assert_eq!(answers_to(input.into_bytes()), answers(&[start_duel(), delegate()]));
}
