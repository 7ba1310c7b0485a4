//! An answer claims no more than its figures bear out, and has beside it what a reader must know.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{DUEL, MELEE, assert_refused, document, number, printed};
use crate::support::{assert_matches, assert_plausible, folder, json_output, output};

/// Every report of the duel, with these flags. `@` stands for a folder.
fn reports(flags: &str) -> [String; 8] {
    [
        format!("batch {DUEL} -n 20"),
        format!("batch {DUEL} {DUEL} -n 20"),
        format!("compare {DUEL} --side axe --archetypes slugger,mindless -n 20"),
        format!("compare {DUEL} --side axe --archetypes slugger,mindless,idle -n 20"),
        format!("sweep {DUEL} --vary creatures.axeman.hp=10,20 --target 50% -n 20"),
        format!("ablate {DUEL} --side axe --archetype slugger -n 20"),
        format!("tournament {DUEL} --archetypes slugger,mindless -n 20"),
        format!("tune {DUEL} --side axe --archetype slugger --budget 1000 --out @t.yaml"),
    ]
    .map(|line| format!("{line} {flags}"))
}

fn answer(line: &str) -> String {
    json_output(line)["answer"].as_str().unwrap().to_owned()
}

#[test]
fn the_first_sentence_tells_of_draws_only_if_they_are_many() {
    let walkover = "--set creatures.swordsman.abilities.str=60 --set creatures.swordsman.hp=200";
    for (flags, has_draws) in [("--set max_rounds=1", true), (walkover, false)] {
        reports(flags).par_iter().for_each(|line| {
            let text = printed(folder(&[]).path(), line);
            let sentence = text.lines().nth(2).unwrap().split(". ").next().unwrap();
            assert_eq!(sentence.contains("are draws"), has_draws, "{line}: {sentence}");
        });
    }
    let stalemate = "--set sides.axe.0.archetype=idle --set sides.sword.0.archetype=idle";
    let stalemate = answer(&format!("batch {DUEL} -n 5 {stalemate}"));
    assert!(stalemate.starts_with("Most fights are draws, 100.0% of them;"), "{stalemate}");
}

#[test]
fn what_is_left_out_is_named_directly_under_every_answer() {
    let flags =
        "--set creatures.axeman.unmodelled=[gaze] --set creatures.swordsman.missing=[engulf]";
    reports(&format!("{flags} --ignore-missing")).par_iter().for_each(|line| {
        let text = printed(folder(&[]).path(), line);
        let under: Vec<_> = text.lines().skip(3).take(2).collect();
        let named = ["Missing from Swordsman: engulf.", "Not modelled for Axeman: gaze."];
        assert_eq!(under, named, "{line}");
    });
}

#[test]
fn a_sweep_gives_one_report_for_any_order_of_its_numbers() {
    let line =
        |values| format!("sweep {DUEL} --vary creatures.axeman.hp={values} --target 50% -n 100");
    let (text, report) = (output(&line("1,12,40,90")), json_output(&line("1,12,40,90")));
    let [crossing] = &report["crossings"].as_array().unwrap()[..] else { panic!("{report}") };
    let [between, ends] = [&crossing["between"], &crossing["value_ci95"]];
    assert!(number(&between[0]) < number(&between[1]) && number(&ends[0]) < number(&ends[1]));
    for values in ["90,40,12,1", "12,1,90,40", "40,12,90,1,12"] {
        assert_eq!(output(&line(values)), text);
        assert_eq!(json_output(&line(values))["crossings"], report["crossings"]);
    }
    // The JSON's points stay in the order that they were asked for.
    let points = [3, 2, 1, 0].map(|point| &report["points"][point]);
    assert_eq!(json_output(&line("90,40,12,1"))["points"], json!(points));
}

#[test]
fn a_sweep_gives_one_answer_for_any_order_of_its_names() {
    for more in ["", " --target 40%", " --vary creatures.axeman.hp=5,30"] {
        let line =
            |names| format!("sweep {DUEL} --vary sides.sword.0.archetype={names} -n 12{more}");
        let [one, other] = ["slugger,idle,mindless", "mindless,slugger,idle"].map(line);
        assert_eq!(answer(&one), answer(&other));
        let text = output(&one);
        let rows = ["\nslugger", "\nidle", "\nmindless"].map(|name| text.find(name).unwrap());
        assert!(rows.is_sorted(), "{text}");
    }
}

#[test]
fn a_few_fights_are_said_to_be_too_few() {
    for line in [
        format!("sweep {DUEL} --vary creatures.swordsman.hp=200,300 -n 5"),
        format!("sweep {DUEL} --vary creatures.swordsman.hp=8,16 -n 5"),
        format!("sweep {DUEL} --vary creatures.swordsman.hp=1,300 --target 10% -n 5"),
        format!("sweep {DUEL} --vary sides.sword.0.archetype=idle,slugger --target 30% -n 5"),
        format!("compare {DUEL} --side axe --archetypes slugger,mindless -n 5"),
        format!("compare {DUEL} --side axe --archetypes slugger,mindless,idle -n 5"),
        format!("ablate {DUEL} --side axe --archetype slugger -n 5"),
        format!("tournament {DUEL} --archetypes slugger,mindless -n 5"),
    ] {
        let answer = answer(&line);
        assert!(answer.contains("5 fights are too few"), "{line}: {answer}");
    }
    let enough = answer(&format!("sweep {DUEL} --vary rules.flanking_bonus=0,4 -n 400"));
    assert!(enough.starts_with("The values make no difference"), "{enough}");
}

/// The ends of the interval that a row of a text has before its verdict, and the verdict.
fn verdict_row(row: &str) -> Option<([f64; 2], &str)> {
    let [.., low, "to", high, verdict] = row.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(([low.parse().ok()?, high.parse().ok()?], verdict))
}

#[test]
fn a_verdict_is_unclear_just_when_the_interval_beside_it_holds_zero() {
    let blunderer = format!("{MELEE} --with tests/examples/blunderer.yaml --side swords");
    let lines = [4, 7, 12, 20, 40].into_iter().flat_map(|fights| {
        [
            format!("compare {DUEL} --side axe --archetypes slugger,idle,coward,mindless"),
            format!("compare {DUEL} --side axe --archetypes slugger,idle --measure hp_left"),
            format!("ablate {blunderer} --archetype blunderer"),
        ]
        .map(|line| format!("{line} -n {fights}"))
    });
    let texts: Vec<_> = Vec::from_iter(lines).par_iter().map(|line| output(line)).collect();
    let rows: Vec<_> = texts.iter().flat_map(|text| text.lines().filter_map(verdict_row)).collect();
    for &([low, high], verdict) in &rows {
        let expected = match (low > 0.0, high < 0.0) {
            (true, _) => "better",
            (_, true) => "worse",
            _ => "unclear",
        };
        assert_eq!(verdict, expected, "{low} to {high}");
    }
    for verdict in ["worse", "unclear"] {
        assert!(rows.iter().any(|row| row.1 == verdict), "{verdict}");
    }
}

#[test]
fn five_fights_that_all_differ_are_no_verdict_and_six_are() {
    // The exact sign test gives five in a row a chance of 1 in 16, and six of 1 in 32.
    let challenger = |fights| -> Value {
        let line = format!("compare {DUEL} --set sides.sword.0.archetype=idle --side axe");
        json_output(&format!("{line} --archetypes idle,slugger -n {fights}"))["archetypes"]["slugger"].take()
    };
    assert_matches(&challenger(5), json!({"verdict": "unclear", "verdict_interval": [0, 1]}));
    assert_matches(
        &challenger(6),
        json!({"verdict": "better", "verdict_interval": [{"min": 0.01}, 1]}),
    );
}

#[test]
fn a_target_is_not_said_to_be_met_on_a_wide_interval() {
    let line = format!("tune {DUEL} --side axe --archetype slugger --budget 1000 --out @t.yaml");
    let tune = |flags: &str| document(folder(&[]).path(), &format!("{line} {flags}"));
    // Its one number changes nothing, so the test gives the same rate whatever the target.
    let rate = number(&tune("--seed 0")["test"]["tuned"]["win_rate"]);
    for (flags, claim, is_met) in [
        (&*format!("--target {rate}"), "may meet", false),
        ("--target 100% --set sides.sword.0.archetype=idle", "meets", true),
    ] {
        let report = tune(flags);
        let answer = report["answer"].as_str().unwrap();
        assert!(answer.starts_with(&format!("slugger_tuned {claim} the target")), "{answer}");
        assert_eq!(report["test"]["on_target"], is_met);
    }
}

/// One blow always leaves the victim dying at -1 hit points, with nobody to help it.
const LAST_BLOW: &str = "
creatures:
  brute: {hit_dice: 1d8, base_attack: 5, weapons: [club: {damage: 5}], archetype: mindless}
  victim: {hit_dice: 1d8, hp: 4, archetype: idle}
map: 2x1
sides:
  prey: [{creature: victim, at: [0, 0]}]
  hunters: [{creature: brute, at: [1, 0]}]
script: {rolls: {Brute 1: [15]}}
";

#[test]
fn every_figure_for_deaths_counts_those_who_bleed_out() {
    let folder = folder(&[("f.yaml", LAST_BLOW)]);
    let report = |line: &str| document(folder.path(), &format!("{line} @f.yaml -n 500"));
    let batch = report("batch");
    let deaths = number(&batch["sides"]["prey"]["mean_deaths"]);
    // From -1 it dies unless one of nine rolls of 10% makes it stable.
    assert_plausible(500.0 * deaths, 500.0, 0.9_f64.powi(9));

    let side = json!({"mean_deaths": deaths, "any_death_rate": deaths});
    let squares = json!([{"deaths": 500.0 * deaths, "downs": 500}]);
    let combatants = json!({"Victim 1": {"death_rate": deaths, "down_rate": 1}});
    assert_matches(
        &batch,
        json!({"sides": {"prey": side}, "squares": squares, "combatants": combatants}),
    );
    assert_matches(&report("sweep --vary max_rounds=50")["points"], json!([side]));
    let compare = report("compare --side prey --archetypes idle,idle");
    assert_matches(&compare["archetypes"]["idle"], side);
}

const CHASE: &str = "
creatures:
  hunter: {hit_dice: 9d8, speed: 20, weapons: [club], archetype: mindless}
  runner: {hit_dice: 9d8, hp: 40, speed: 30, archetype: runaway}
archetypes:
  runaway: {actions: {withdraw: {base: 1, inputs: {far: {value: option.x, weight: 1}}}}}
rules: {standoff_rounds: 3}
map: 80x1
sides:
  prey: [{creature: runner, at: [15, 0]}]
  hunters: [{creature: hunter, at: [0, 0]}]
";

#[test]
fn a_routed_side_has_lost_but_is_neither_dead_nor_wiped_out() {
    let folder = folder(&[("f.yaml", CHASE)]);
    let report = document(folder.path(), "batch @f.yaml -n 4");
    let prey = json!({"wins": 0, "rout_rate": 1, "wipe_out_rate": 0, "mean_deaths": 0, "mean_hp_left": 40});
    let sides = json!({"prey": prey, "hunters": {"wins": 4, "rout_rate": 0}});
    assert_matches(&report, json!({"draws": 0, "sides": sides}));
    let answer = report["answer"].as_str().unwrap();
    assert!(answer.ends_with("is wiped out in 0.0% and is routed in 100.0%."), "{answer}");
}

#[test]
fn shards_that_left_out_the_dying_say_so_and_join_no_others() {
    let stored = "tests/format-1/shards";
    for job in ["batch", "compare"] {
        let text = output(&format!("merge {stored}/{job}-1.json {stored}/{job}-2.json"));
        let mut under = text.lines().skip(3).take_while(|line| !line.is_empty());
        assert!(under.any(|line| line.contains("leave out those who were still dying")), "{text}");
    }
    let folder = folder(&[("new.json", &output(&format!("batch {DUEL} -n 2 --shard 2/2")))]);
    assert_refused(
        folder.path(),
        &format!("merge {stored}/batch-1.json @new.json"),
        "it has version",
    );
}
