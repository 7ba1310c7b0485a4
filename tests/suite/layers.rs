//! `include`, `extends`, `--with`, `--set`, and rulesets on disk.

use serde_json::{Value, json};

use crate::support::{assert_matches, folder, json_output, output, parse_log, path, skirmish};

/// The JSON that a command prints in a folder of these files.
fn in_folder(files: &[(&str, &str)], arguments: &[&str]) -> Value {
    let folder = folder(files);
    let output = skirmish(arguments).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    serde_json::from_str(&text).unwrap_or_else(|_| parse_log(&text).remove(0))
}

fn show(kind: &str, name: &str, file: &str, settings: &[&str]) -> Value {
    let settings = settings.iter().flat_map(|setting| ["--set", setting]);
    let arguments: Vec<_> = ["show", kind, name, "--with", "a.yaml", "--format", "json"]
        .into_iter()
        .chain(settings)
        .collect();
    in_folder(&[("a.yaml", file)], &arguments)
}

const FAMILY: &str = "
archetypes:
  base: {actions: {attack: {base: 1, using: [bow], inputs: {a: {value: 1}, b: {value: 2}}}, flee: {base: 2}}}
  mixin: {actions: {attack: {base: 5}, move: {base: 3}}}
  child:
    extends: [base, mixin]
    actions: {attack: {using: [melee], inputs: {a: null, b: {weight: 4}}}, flee: null}
";

#[test]
fn extends_merges_maps_replaces_the_rest_and_removes_on_null() {
    let attack = json!({"base": 5, "using": ["melee"], "inputs": {"b": {"value": 2, "weight": 4}}});
    assert_eq!(
        show("archetype", "child", FAMILY, &[]),
        json!({"actions": {"attack": attack, "move": {"base": 3}}})
    );
}

#[test]
fn a_setting_reaches_those_who_extend_it() {
    let child =
        show("archetype", "child", FAMILY, &["archetypes.base.actions.attack.inputs.b.value=7"]);
    assert_eq!(child["actions"]["attack"]["inputs"]["b"], json!({"value": 7, "weight": 4}));
}

#[test]
fn a_setting_replaces_a_whole_inherited_map() {
    let child = show(
        "archetype",
        "child",
        FAMILY,
        &["archetypes.child.actions.attack.inputs={c: {value: 9}}"],
    );
    assert_eq!(child["actions"]["attack"]["inputs"], json!({"c": {"value": 9}}));
}

#[test]
fn a_later_definition_replaces_unless_it_extends_its_own_name() {
    assert_matches(
        &show("creature", "orc", "creatures: {orc: {hit_dice: 2d8}}", &[]),
        json!({"hp": 9, "ac": 10}),
    );
    assert_matches(
        &show("creature", "orc", "creatures: {orc: {extends: orc, hit_dice: 2d8}}", &[]),
        json!({"hp": 11, "ac": 13}),
    );
}

#[test]
fn a_setting_finds_a_list_item_by_its_name() {
    let orc = json_output("show creature orc --set creatures.orc.weapons.falchion.enhancement=2");
    assert_matches(&orc["attacks"][0], json!({"name": "falchion", "bonus": 6, "damage": "2d4+6"}));
}

#[test]
fn layers_apply_in_order() {
    let hp = |hp: u32| format!("creatures: {{ox: {{hit_dice: 1d8, hp: {hp}}}}}\n");
    let fight = "include: [parts/one.yaml]\nmap: 2x1\nsides: {a: [{creature: ox, at: [0, 0]}], b: [{name: Bo, creature: ox, at: [1, 0]}]}\n";
    let (nested, own) = (format!("include: [two.yaml]\n{}", hp(2)), format!("{fight}{}", hp(3)));
    let files = [
        ("parts/two.yaml", &*hp(1)),
        ("parts/one.yaml", &nested),
        ("bare.yaml", fight),
        ("own.yaml", &own),
        ("w.yaml", &hp(4)),
    ];
    for (line, hp) in [
        ("bare.yaml", 2),
        ("own.yaml", 3),
        ("own.yaml --with w.yaml", 4),
        ("own.yaml --set creatures.ox.hp=5 --with w.yaml", 5),
        ("own.yaml --set sides.b.Bo.hp=1", 1),
        ("own.yaml --set sides.b.0.hp=2", 2),
    ] {
        let arguments: Vec<_> =
            ["run", "--format", "jsonl"].into_iter().chain(line.split(' ')).collect();
        assert_eq!(in_folder(&files, &arguments)["roster"][1]["hp"], hp, "{line}");
    }
}

#[test]
fn the_ruleset_on_disk_plays_as_the_built_in_one() {
    let on_disk = json_output(&format!(
        "batch orc_raid -n 30 --set ruleset={}",
        path("rulesets/srd35").display()
    ));
    assert_eq!(on_disk["sides"], json_output("batch orc_raid -n 30")["sides"]);
}

#[test]
fn a_small_ruleset_of_ones_own_has_the_core_under_it() {
    let ruleset = "rules: {default_archetype: calm}\narchetypes: {calm: {}}\ncreatures: {ox: {hit_dice: 2d8}}";
    let fight = "ruleset: mine\nmap: 2x1\nsides: {a: [{creature: ox, at: [0, 0]}], b: [{creature: ox, at: [1, 0]}]}";
    let report = in_folder(
        &[("game/mine/all.yaml", ruleset), ("game/f.yaml", fight)],
        &["batch", "game/f.yaml", "-n", "3", "--format", "json"],
    );
    assert_matches(&report, json!({"draws_by_kind": {"standoff": 3}}));
}

#[test]
fn the_hash_follows_the_resolved_inputs_and_not_their_spelling() {
    let hash = |file: &str| {
        in_folder(
            &[("a.yaml", file)],
            &["batch", "mirror", "--with", "a.yaml", "-n", "1", "--format", "json"],
        )["hash"]
            .clone()
    };
    assert_eq!(hash("max_rounds: 7"), hash("\u{feff}# a comment\r\n{\"max_rounds\": \"7\"}\r\n"));
    assert_ne!(hash("max_rounds: 7"), hash("max_rounds: 8"));
}

#[test]
fn a_scenario_that_is_shown_plays_the_same_when_it_is_loaded_again() {
    let layers = "--with house_rules --set weapons.longbow.damage=1d10";
    let folder =
        folder(&[("shown.yaml", &output(&format!("show scenario ambush {layers} --format yaml")))]);
    let shown = folder.path().join("shown.yaml");
    assert_eq!(
        output(&format!("run {}", shown.display())),
        output(&format!("run ambush {layers}"))
    );
}

#[test]
fn the_house_rules_overlay_changes_the_constants() {
    let log = parse_log(&output("run mirror --with house_rules --format jsonl"));
    assert!(log.iter().any(|event| event["condition"] == "dead"));
    assert!(
        log.iter().all(|event| event["condition"] != "dying" && event["confirmation"].is_null())
    );
}
