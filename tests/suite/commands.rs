//! The commands, as a user runs them.

use std::io::Read;
use std::process::Stdio;

use rayon::prelude::*;
use serde_json::json;

use crate::support::{
    assert_matches, folder, json_output, names, output, output_in, parse_log, skirmish,
};

#[test]
fn run_tells_a_scripted_fight() {
    insta::assert_snapshot!(output("run tests/examples/opportunity.yaml"));
}

#[test]
fn what_comes_of_a_gaze_is_told_under_it() {
    let yaml = "
        map: 4x1
        max_rounds: 1
        sides:
          a: [{name: Ada, creature: fighter_1, at: [0, 0], archetype: idle}]
          b: [{name: Eyes, creature: medusa, at: [3, 0], archetype: idle}]
        script: {initiative: [Ada], rolls: {Ada: [20]}, orders: {Ada: {1: [total_defense]}}}";
    let text = output_in(folder(&[("f.yaml", yaml)]).path(), "run f.yaml");
    let lines: Vec<_> = text.lines().skip_while(|line| !line.contains("gaze")).collect();
    let starts = ["    Eyes uses its", "      Ada rolls Fortitude", "    Ada gives itself over"];
    assert!(
        lines.len() > 3 && lines.iter().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{text}"
    );
}

#[test]
fn explain_shows_each_decision_as_a_table() {
    insta::assert_snapshot!(output("run tests/examples/spell-choice.yaml --explain"));
}

#[test]
fn batch_reports_in_each_format() {
    let report =
        |format| output(&format!("batch tests/examples/duel.yaml -n 200 --format {format}"));
    insta::assert_snapshot!(report("text") + &report("csv"));
    let sides =
        json!({"sword": {"wins": {}, "win_rate": {}, "ci95": [{}, {}], "any_death_rate": {}}});
    let fields = json!({"format": 1, "version": env!("CARGO_PKG_VERSION"), "seed": 0, "fights": 200, "draws": {}, "rounds": {"mean": {}}, "sides": sides});
    assert_matches(&serde_json::from_str(&report("json")).unwrap(), fields);
}

#[test]
fn compare_gives_a_verdict_in_words() {
    let report = |format| {
        output(&format!(
            "compare tests/examples/duel.yaml --side axe --archetypes slugger,idle,mindless -n 200 --format {format}"
        ))
    };
    insta::assert_snapshot!(report("text") + &report("csv"));
}

#[test]
fn compare_plays_the_fights_of_a_batch() {
    let comparison =
        json_output("compare mirror --side west --archetypes mindless,berserker -n 200 --seed 3");
    for archetype in ["mindless", "berserker"] {
        let batch = json_output(&format!(
            "batch mirror -n 200 --seed 3 --set sides.west.0.archetype={archetype}"
        ));
        assert_eq!(comparison["archetypes"][archetype]["wins"], batch["sides"]["west"]["wins"]);
    }
}

#[test]
fn compare_finds_no_difference_between_equals() {
    let report = json_output("compare mirror mirror --side west --archetypes idle,idle -n 20");
    let interval = json!([{"max": -0.001}, {"min": 0.001}]);
    assert_matches(
        &report["archetypes"]["idle (2)"],
        json!({"difference": 0, "difference_ci95": interval, "verdict": "unclear"}),
    );
}

#[test]
fn compare_can_recast_one_combatant() {
    let comparison =
        json_output("compare orc_raid --side party --who Wizard --archetypes average,idle -n 100");
    let batch = json_output("batch orc_raid -n 100 --set sides.party.Wizard.archetype=idle");
    assert_eq!(comparison["archetypes"]["idle"]["wins"], batch["sides"]["party"]["wins"]);
}

#[test]
fn show_prints_a_stat_block() {
    insta::assert_snapshot!(output("show creature troll"));
}

#[test]
fn show_gives_slots_spell_levels_defences_and_situational_bonuses() {
    let sheet = "creatures:
      hexer:
        hit_dice: 4d4
        abilities: {cha: 16}
        caster: {level: 4, ability: cha}
        slots: {1: 6, 2: 3}
        known: [sleep, web]
        bonuses: {saves: 2, type: racial, against: poison}
        damage_reduction: {amount: 5, except: [silver]}
        resistances: {fire: 10}";
    let (folder, line) = (folder(&[("a.yaml", sheet)]), "show creature hexer --with a.yaml");
    let text = output_in(folder.path(), line);
    for wanted in ["6 of level 1, 3 of level 2", "level 2  web (DC 15)", "+2 saves against poison"]
    {
        assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
    }
    let bonus = |to| json!({"to": to, "amount": 2, "type": "racial", "against": "poison"});
    assert_matches(
        &output_in(folder.path(), &format!("{line} --format json")).parse().unwrap(),
        json!({
            "slots": {"1": 6, "2": 3},
            "spells": [{"name": "sleep", "level": 1, "dc": 14}, {"name": "web", "level": 2, "dc": 15}],
            "conditional_bonuses": [bonus("fort"), bonus("ref"), bonus("will")],
            "damage_reduction": [{"amount": 5, "except": ["silver"]}],
            "resistances": {"fire": 10},
        }),
    );
}

#[test]
fn show_says_what_a_feat_or_bonus_is_for_and_gives_both_speeds_of_a_flier() {
    let sheet = "creatures:
      gargoyle:
        extends: gargoyle
        feats: [mobility, weapon_focus: [claw, bite], spell_focus: fire]";
    let folder = folder(&[("a.yaml", sheet)]);
    let text = output_in(folder.path(), "show creature gargoyle --with a.yaml");
    for wanted in [
        "+4 dodge bonus to AC against moving (mobility)",
        "mobility, weapon focus (claw, bite), spell focus (fire)",
        "60 ft, from the better of land 40 ft and fly 60 ft",
    ] {
        assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
    }
    assert_matches(&json_output("show creature gargoyle"), json!({"speed": 60, "fly": 60}));
}

#[test]
fn show_says_which_attacks_are_nonlethal() {
    let line = "show creature orc --set creatures.orc.weapons=[sap,unarmed_strike] \
                --set creatures.orc.feats=[improved_unarmed_strike]";
    let text = output(line);
    assert!(text.contains("sap +4 melee (1d6+3 nonlethal)\n"), "{text}");
    assert!(text.contains("unarmed strike +4 melee (1d3+3)\n"), "{text}");
    let attacks = json!([{"nonlethal": true}, {"nonlethal": false}]);
    assert_matches(&json_output(line)["attacks"], attacks);
}

#[test]
fn list_tags_has_the_words_that_name_no_definition() {
    let tags = names("tags");
    let has = |word: &str| tags.iter().any(|tag| tag == word);
    assert!(has("healing") && has("evocation") && !has("fireball"), "{tags:?}");
}

#[test]
fn everything_listed_can_be_shown_as_yaml_that_loads_again() {
    let kinds = [
        "creatures",
        "archetypes",
        "spells",
        "specials",
        "items",
        "weapons",
        "armor",
        "feats",
        "conditions",
        "types",
    ];
    kinds.par_iter().for_each(|kind| {
        let name = names(kind).pop().unwrap();
        let folder =
            folder(&[("again.yaml", &output(&format!("show {kind} {name} --format yaml")))]);
        let again = json_output(&format!(
            "show {kind} {name} --with {}",
            folder.path().join("again.yaml").display()
        ));
        assert_eq!(again, json_output(&format!("show {kind} {name}")));
    });
}

#[test]
fn every_built_in_scenario_is_fought_to_an_end() {
    names("scenarios").par_iter().for_each(|scenario| {
        let events = parse_log(&output(&format!("run {scenario} --format jsonl")));
        assert!(events.iter().all(|event| event["event"] != "refused"), "{scenario}");
        assert!(events.last().unwrap()["winner"].is_string(), "{scenario}");
        assert!(output(&format!("run {scenario}")).contains("Victory for"), "{scenario}");
    });
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = skirmish(&["run", "mirror", "--explain", "--set", "sides.west.0.count=30"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn names_stay_text_in_a_terminal_and_in_csv() {
    let fight = "name: \"=1+1\"\nmap: 2x1\nsides:\n  '@a,\"b': [{name: \"A\\e[2J\\rl\", creature: orc, at: [0, 0]}]\n  b: [{creature: orc, at: [1, 0]}]";
    let folder = folder(&[("f.yaml", fight)]);
    let print = |arguments: &[&str]| {
        let output = skirmish(arguments)
            .current_dir(folder.path())
            .env_remove("NO_COLOR")
            .env("CLICOLOR_FORCE", "1")
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    for text in [print(&["run", "f.yaml", "--explain"]), print(&["batch", "f.yaml", "-n", "5"])] {
        assert!(text.contains("[2J") && !text.contains("\x1b[2J") && !text.contains('\r'));
    }
    assert!(
        print(&["batch", "f.yaml", "-n", "5", "--format", "csv"])
            .contains("\n'=1+1,\"'@a,\"\"b\",0,5,")
    );
}

#[test]
fn test_holds_another_archetype_to_the_expectations() {
    let scenario = "
        archetypes: {statue: {actions: {wait: {do: end_turn, base: 1}}}}
        map: 4x2
        sides:
          west: [{name: Ann, creature: ogre, at: [0, 0]}]
          east: [{creature: goblin, at: [2, 0], archetype: statue}]
        expect: [{winner: west}]";
    let folder = crate::support::folder(&[("a.yaml", scenario)]);
    let test = |flags: &str| {
        let line = format!("test a.yaml{flags}");
        let output = skirmish(&[]).args(line.split(' ')).current_dir(&folder).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(test("").0, Some(0));
    let flags = " --side west --archetype statue --who Ann";
    let (code, verdict) = test(flags);
    assert_eq!(code, Some(1));
    assert!(verdict.contains(&format!("replay: skirmish run a.yaml{flags} --seed")), "{verdict}");
    assert_eq!(test(" --side north --archetype statue").0, Some(2));
}
