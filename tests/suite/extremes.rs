//! Fights between the most extreme creatures that load. The tests' profile panics on an overflow.

use rayon::prelude::*;
use skirmish::{Loader, Log};

use crate::support::{events_of, folder, path, play, skirmish};

fn duel(one: &str, other: &str, orders: &str) -> String {
    format!(
        "include: ['{}']\nmap: 14x7\nmax_rounds: 4\nsides:
  a: [{{name: A, at: [0, 0], creature: {one}}}]
  b: [{{name: B, at: [7, 0], creature: {other}}}]
script: {{initiative: [A], orders: {{A: {{{orders}}}}}}}",
        path("tests/extremes.yaml").display()
    )
}

#[test]
fn the_greatest_blow_is_dealt_in_full() {
    let scenario = Loader::new()
        .parse(&duel("most", "undying", "1: [cast: {spell: barrage, target: B}]"))
        .unwrap();
    let events = play(&scenario, 0, 0, Log::Events);
    let blows = events_of(&events, "damage").filter(|event| event["target"] == "B");
    // Each effect of a shot is at least 100,100, and half as much again to one who is vulnerable.
    assert!(blows.map(|event| event["amount"].as_i64().unwrap()).sum::<i64>() >= 50 * 150_150);
}

#[test]
fn nothing_overflows_at_the_ends_of_the_ranges() {
    let orders = [
        "1: [cast: {spell: barrage, target: B}]",
        "1: [cast: {spell: wither, at: [7, 0]}], 2: [end_turn], 3: [end_turn]",
        "1: [cast: swell], 2: [full_attack: {target: B, power_attack: 1000}], 3: [grapple: B]",
    ];
    let foes = ["most, archetype: blunt", "undying, archetype: idle", "least"];
    orders.par_iter().for_each(|orders| {
        for foe in foes {
            let scenario =
                Loader::new().parse(&duel("most, archetype: blunt", foe, orders)).unwrap();
            let events = play(&scenario, 0, 0, Log::Explained);
            assert_eq!(events.last().unwrap()["event"], "end");
        }
    });
}

#[test]
fn a_batch_adds_up_the_greatest_blows() {
    let blows = "1: &all [cast: {spell: barrage, target: B}], 2: *all, 3: *all";
    let folder = folder(&[("f.yaml", &duel("most", "least", blows))]);
    let output =
        skirmish(&["batch", "f.yaml", "-n", "5"]).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
