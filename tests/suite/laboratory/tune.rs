use std::fs;

use serde_json::json;
use skirmish::Loader;

use super::{MELEE, document, number, printed};
use crate::support::{assert_matches, folder};

/// A duel in which the first fighter's chances rise with each round that it does not waste.
const DITHERER: &str = "
map: 2x1
creatures:
  fighter: {hit_dice: 1d8, hp: 14, base_attack: 6, weapons: [longsword]}
archetypes:
  slugger: {actions: {attack: {base: 1}}}
  ditherer:
    actions:
      attack: {base: 10}
      'wait: a bit': {do: end_turn, base: 20, inputs: {late: {value: round, weight: -4}}}
      cast: {base: 3}
sides:
  us: [{creature: fighter, at: [0, 0], archetype: slugger}]
  them: [{creature: fighter, at: [1, 0], archetype: slugger}]";

#[test]
fn tune_puts_wrong_weights_right_and_the_file_holds_what_it_tested() {
    let (folder, blunderer) = (folder(&[]), "tests/examples/blunderer.yaml");
    let line = format!(
        "tune {MELEE} --with {blunderer} --side swords --archetype blunderer --budget 3000"
    );
    let report = document(folder.path(), &format!("{line} --out @tuned.yaml --name wiser"));
    let test = json!({"difference": {"min": 0.1}, "verdict": "better", "fights": 250});
    assert_matches(&report, json!({"fights": {"max": 3000}, "test": test}));

    let mut loader =
        Loader::new().with(crate::support::path(blunderer)).with(folder.path().join("tuned.yaml"));
    for entry in 0..4 {
        loader = loader.set(format!("sides.swords.{entry}.archetype=wiser"));
    }
    let scenario = loader.load(crate::support::path(MELEE)).unwrap();
    let wins =
        (0..250).filter(|fight| scenario.play(0, 1_000_000_000_000 + fight).winner() == Some(0));
    assert_eq!(report["test"]["tuned"]["wins"], wins.count());
}

#[test]
fn tune_is_the_same_on_any_threads_and_changes_only_what_matters() {
    let folder = folder(&[("f.yaml", DITHERER)]);
    let [one, other] = [1, 3].map(|threads| {
        let line = format!("tune @f.yaml --side us --archetype ditherer --budget 2000 --out @t.yaml --threads {threads}");
        (document(folder.path(), &line), fs::read_to_string(folder.path().join("t.yaml")).unwrap())
    });
    assert_eq!(one, other);
    assert_matches(&one.0, json!({"searched": 3, "test": {"verdict": "better"}}));
    assert!(
        one.1.contains("extends: ditherer") && one.1.contains("# was") && !one.1.contains("cast:"),
        "{}",
        one.1
    );
    let batch = document(
        folder.path(),
        "batch @f.yaml --with @t.yaml --set sides.us.0.archetype=ditherer_tuned -n 20",
    );
    assert_eq!(batch["combatants"]["Fighter 1"]["idle_turns"], 0);
}

#[test]
fn tune_keeps_to_the_named_numbers_and_their_bounds() {
    let folder = folder(&[("f.yaml", DITHERER)]);
    let line = "tune @f.yaml --side us --archetype ditherer --budget 2000 --out @t.yaml";
    let report = document(
        folder.path(),
        &format!("{line} --vary archetypes.ditherer.actions.attack.base=5..14"),
    );
    // Waiting scores 16 in round 1 and 12 in round 2, so the bounds can save only the second.
    assert_matches(
        &report["changes"],
        json!([{"path": "actions.attack.base", "from": 10, "to": {"min": 12, "max": 14}}]),
    );
}

#[test]
fn tune_meets_a_target_for_another_side() {
    let folder = folder(&[("f.yaml", DITHERER)]);
    let rate = |base| {
        let set = format!(
            "--set sides.us.0.archetype=ditherer --set archetypes.ditherer.actions.attack.base={base}"
        );
        number(
            &document(folder.path(), &format!("batch @f.yaml {set} -n 1000"))["sides"]["them"]["win_rate"],
        )
    };
    // With this base it wastes one round, where it began with two and could waste none.
    let target = rate(14);
    let line = format!(
        "tune @f.yaml --side us --archetype ditherer --budget 6000 --out @t.yaml --target them={target}"
    );
    let test = &document(folder.path(), &line)["test"];
    assert_matches(
        test,
        json!({"original": {"win_rate": {"min": target + 0.08}}, "tuned": {"win_rate": {"min": target - 0.05, "max": target + 0.05}}}),
    );
}

#[test]
fn tune_says_when_there_is_nothing_to_gain() {
    let folder = folder(&[("f.yaml", DITHERER)]);
    let text = printed(
        folder.path(),
        "tune @f.yaml --side us --archetype slugger --budget 1000 --out @t.yaml",
    );
    assert!(text.contains("There is no gain"), "{text}");
    assert!(text.ends_with("give a larger `--budget` than 1,000.\n"), "{text}");
    printed(folder.path(), "show archetype slugger_tuned --with @f.yaml --with @t.yaml");
}

#[test]
fn an_unclear_verdict_comes_with_a_comparison_on_more_fights() {
    let folder = folder(&[]);
    let tune = |seed| {
        let line = format!(
            "tune {MELEE} --with tests/examples/blunderer.yaml --side swords --archetype blunderer \
             --vary actions.attack.inputs.flank --budget 1000 --seed {seed} --out @t.yaml"
        );
        let text = printed(folder.path(), &line);
        text.contains("no gain that luck could not explain").then_some((seed, text))
    };
    let (seed, text) = (0..30).find_map(tune).expect("so few fights are often unclear");
    assert!(text.contains("give a larger `--budget`"), "{text}");
    let command = text.lines().last().unwrap().strip_prefix("  skirmish ").unwrap();
    assert_matches(
        &document(folder.path(), command),
        json!({"seed": seed + 1, "fights": {"min": 300}, "baseline": "blunderer",
            "archetypes": {"blunderer_tuned": {}}}),
    );
}

#[test]
fn tune_judges_its_gain_on_scenarios_that_it_did_not_search() {
    // Here it is never the ditherer's turn, so nothing that is learnt can help.
    let asleep = DITHERER.replace("at: [0, 0],", "at: [0, 0], conditions: [paralyzed],");
    let tougher = DITHERER.replace("hp: 14", "hp: 20");
    let folder =
        folder(&[("f.yaml", DITHERER), ("asleep.yaml", &asleep), ("tougher.yaml", &tougher)]);
    let line = "tune @f.yaml --side us --archetype ditherer --budget 3000 --out @t.yaml --test-on";
    let report = document(folder.path(), &format!("{line} @asleep.yaml @tougher.yaml"));
    let each = json!([{"value": 0.0, "difference": 0.0}, {"difference": {"min": 0.1}}]);
    let expected = json!({"tested_on": ["asleep", "tougher"], "fights": {"max": 3000}, "test": {"by_scenario": each}});
    assert_matches(&report, expected);

    let text = printed(folder.path(), &format!("{line} @asleep.yaml @tougher.yaml"));
    assert!(
        text.contains("2 scenarios that were not searched") && text.contains("Win rate in"),
        "{text}"
    );
}
