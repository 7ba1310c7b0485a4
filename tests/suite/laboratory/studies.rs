//! `tournament`, `sweep` and `ablate`.

use serde_json::{Value, json};

use super::{DUEL, MELEE, number};
use crate::support::{assert_matches, json_output, output};

#[test]
fn a_tournament_plays_each_pair_from_both_sides() {
    let line = format!("tournament {DUEL} --archetypes idle,coward,slugger -n 60");
    let batch = |sword, axe| {
        json_output(&format!(
            "batch {DUEL} -n 60 --set sides.sword.0.archetype={sword} --set sides.axe.0.archetype={axe}"
        ))
    };
    let (report, home, away) =
        (json_output(&line), batch("coward", "slugger"), batch("slugger", "coward"));
    let wins = number(&home["sides"]["sword"]["wins"]) + number(&away["sides"]["axe"]["wins"]);
    let draws = number(&home["draws"]) + number(&away["draws"]);
    assert_matches(
        &report["matrix"]["coward"]["slugger"],
        json!({"win_rate": wins / 120.0, "draw_rate": draws / 120.0}),
    );

    // The ratings are right if they expect of each archetype the points that it has.
    let rating = |name: &str| number(&report["archetypes"][name]["rating"]);
    for (name, row) in report["matrix"].as_object().unwrap() {
        let surplus = |(rival, cell): (&String, &Value)| {
            let points = 120.0 * (number(&cell["win_rate"]) + number(&cell["draw_rate"]) / 2.0);
            points + 0.5 - 121.0 / (1.0 + 10f64.powf((rating(rival) - rating(name)) / 400.0))
        };
        assert!(row.as_object().unwrap().iter().map(surplus).sum::<f64>().abs() < 1e-6, "{name}");
    }
    insta::assert_snapshot!(output(&line));
}

#[test]
fn each_point_of_a_sweep_is_the_batch_with_those_settings() {
    let paths = ["creatures.axeman.hp", "sides.sword.0.conditions"];
    let report = json_output(&format!(
        "sweep {DUEL} --vary {}=5..25:20 --vary {}=[],[prone,shaken] --side axe -n 50",
        paths[0], paths[1]
    ));
    let points = [(5, "[]"), (5, "[prone,shaken]"), (25, "[]"), (25, "[prone,shaken]")].map(|(hp, conditions)| {
        let batch = json_output(&format!("batch {DUEL} -n 50 --set {}={hp} --set {}={conditions}", paths[0], paths[1]));
        let side = &batch["sides"]["axe"];
        json!({"values": [hp, conditions], "wins": side["wins"], "ci95": side["ci95"], "mean_hp_left": side["mean_hp_left"], "any_death_rate": side["any_death_rate"]})
    });
    assert_matches(&report["points"], json!(points));
}

#[test]
fn a_sweep_finds_the_even_fight_between_twins() {
    // With the same creature on both sides, the fight is even where their hit points are.
    let line = format!(
        "sweep {DUEL} --set creatures.twin.extends=swordsman --set sides.axe.0.creature=twin"
    );
    let line = format!("{line} --vary creatures.twin.hp=2,7,12,24,36 --target 49% -n 400");
    let crossing =
        json!({"nearest": 12, "value_ci95": [{"min": 8, "max": 12}, {"min": 12, "max": 16}]});
    assert_matches(&json_output(&line)["crossings"], json!([crossing]));
    insta::assert_snapshot!(output(&line));
}

#[test]
fn a_sweep_says_when_nothing_changes_or_crosses() {
    let answer = |vary| {
        json_output(&format!("sweep {DUEL} --vary {vary} --target 1% -n 30"))["answer"].to_string()
    };
    assert!(answer("rules.flanking_bonus=0,4").contains("no difference"));
    assert!(answer("creatures.axeman.hp=1,15").contains("never crosses 1%"));
}

#[test]
fn each_part_of_an_ablation_is_the_archetype_without_it() {
    let line = format!(
        "{MELEE} --with tests/examples/blunderer.yaml --side swords -n 30 --measure hp_left"
    );
    let report = json_output(&format!("ablate {line} --archetype blunderer"));
    let parts = report["parts"].as_array().unwrap();
    assert_eq!(parts.len(), 7);
    let attack = parts.iter().find(|part| part["path"] == "actions.attack").unwrap();
    assert_matches(attack, json!({"kind": "action", "wins": 0}));
    assert!(parts.is_sorted_by_key(|part| -number(&part["difference"]).abs()));
    for path in ["actions.approach", "actions.attack.inputs.opening"] {
        let less =
            format!("--set archetypes.less.extends=blunderer --set archetypes.less.{path}=null");
        let without = &json_output(&format!("compare {line} {less} --archetypes blunderer,less"))["archetypes"]
            ["less"];
        let part = parts.iter().find(|part| part["path"] == path).unwrap();
        for field in ["wins", "difference", "difference_ci95", "fights_better"] {
            assert_eq!(part[field], without[field], "{path}");
        }
    }
}
