//! A value that is accepted means what its writer meant. Any other is refused, at its place.

use rayon::prelude::*;
use serde_json::{Value, json};
use skirmish::{Loader, Log};

use crate::support::{assert_matches, events_of, folder, output_in, path, play, read, skirmish};

const FIGHT: &str = "\
map: 6x3
sides:
  a: [{name: Al, creature: orc, at: [0, 0]}]
  b: [{creature: orc, at: [5, 0]}]
";

/// Checks that each file is refused with its words, at the `§` in its first line.
#[track_caller]
fn assert_each_refused(cases: &[(impl AsRef<str> + Sync, &str)]) {
    let failure = |(text, words): &(_, &str)| {
        let text: &str = AsRef::as_ref(text);
        let place = format!("scenario:1:{}\n", text.find('§').unwrap() + 1);
        let fight = if text.contains("sides:") { "" } else { FIGHT };
        let error = Loader::new().parse(&format!("{}\n{fight}", text.replace('§', ""))).err();
        let error = error.map(|error| error.to_string()).unwrap_or_default();
        (!error.contains(&place) || !error.contains(words)).then(|| format!("{text}\n{error}"))
    };
    let failures: Vec<_> = cases.par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// What a command that must be refused says, in a folder where `f.yaml` is this `file`.
#[track_caller]
fn refusal(file: &str, arguments: &[&str]) -> String {
    let folder = folder(&[("f.yaml", file)]);
    let output = skirmish(arguments).current_dir(folder.path()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{message}");
    message
}

fn start(loader: Loader, file: &str) -> Value {
    play(&loader.parse(file).unwrap(), 0, 0, Log::Events).swap_remove(0)
}

#[test]
fn the_stored_misreads_are_refused() {
    for (file, words) in [
        ("percent_resistance", ["percent_resistance.yaml:2:56", "does not take a share"]),
        ("whole_share", ["whole_share.yaml:2:49", "write `100%` or `1%`"]),
        ("placed_in_a_wall", ["placed_in_a_wall.yaml:7:36", "at [4, 1], which is a wall"]),
    ] {
        let error = Loader::new().load(path(&format!("tests/input/{file}.yaml"))).unwrap_err();
        assert!(words.iter().all(|words| error.to_string().contains(words)), "{error}");
    }
}

#[test]
fn a_share_is_refused_where_an_amount_goes() {
    let sheet = [
        "resistances: {fire: §50%}",
        "resistances: {fire: §1/2}",
        "resistances: {fire: §0.5}",
        "damage_reduction: {amount: §50 %}",
        "regeneration: {amount: §10%}",
        "fast_healing: §10%",
        "spell_resistance: §25%",
        "spell_resistance: §hit_dice * 2 + 50%",
        "bonuses: {speed: §-50%}",
        "bonuses: {damage: §+100%}",
        "hp: §50%",
    ];
    let effects = [
        "heal: §50%",
        "damage: 1d6, times: §150%",
        "damage: 1d6, plus: §50%",
        "condition: prone, rounds: §50%",
    ];
    let sheets = sheet.map(|keys| format!("creatures: {{x: {{extends: orc, {keys}}}}}"));
    let spells = effects.map(|keys| format!("spells: {{x: {{level: 1, effects: [{{{keys}}}]}}}}"));
    let cases = sheets.into_iter().chain(spells).map(|text| (text, "expected a whole number"));
    assert_each_refused(&Vec::from_iter(cases));

    let action = |keys: &str| format!("archetypes: {{x: {{actions: {{attack: {{{keys}}}}}}}}}");
    assert_each_refused(&[
        (action("requires: self.hp < §50%"), "`self.hp` is an amount, but `50%` is a share"),
        (action("requires: §25% >= target.hp + 1"), "`target.hp + 1` is an amount"),
        (action("inputs: {i: {value: self.hp, normalize: {max: §50%}}}"), "this bound is a share"),
        (action("momentum: §25%"), "expected an amount"),
        (action("requires: §50%"), "this is no chance"),
        (action("inputs: {i: {if: §0.3, then: 5}}"), "this is no chance"),
        ("triggers: [{when: al.hp <= §50%, end: b}]".into(), "is a share"),
        ("triggers: [{when: §3, end: b}]".into(), "write `round >= 3`"),
    ]);
    for claim in ["event: damage, hp: {max: 50%}", "event: attack, times: 50%"] {
        let message = refusal(&format!("{FIGHT}expect: [{{{claim}}}]"), &["test", "f.yaml"]);
        assert!(message.contains("expected an amount, found `50%`"), "{message}");
    }
}

#[test]
fn a_share_of_something_is_still_worked_out() {
    let file = "creatures: {x: {hit_dice: 9d8, natural_armor: 0, bonuses: {ac: 50% * hit_dice, type: luck}}}\n\
                archetypes: {x: {actions: {flee: {base: 1, requires: self.hp < 50% * self.max_hp}}}}";
    let folder = folder(&[("f.yaml", file)]);
    let sheet = output_in(folder.path(), "show creature x --with f.yaml --format json");
    assert_matches(&serde_json::from_str(&sheet).unwrap(), json!({"ac": 14}));
}

#[test]
fn a_key_with_no_space_after_its_colon_is_not_dropped() {
    let cases =
        ["resistances: {§fire:10}", "abilities: {§str:18}", "params: {§cares_for_allies:false}"];
    let file = |keys| format!("creatures: {{x: {{extends: orc, {keys}}}}}");
    assert_each_refused(&cases.map(|keys| (file(keys), "put a space after the colon")));
}

#[test]
fn a_misspelt_param_is_refused_wherever_it_is_given() {
    let meant = "did you mean `cares_for_allies`?";
    assert_each_refused(&[
        ("archetypes: {x: {extends: average, params: {§cares_for_alies: false}}}", meant),
        ("archetypes: {average: {extends: average, params: {§care_for_allies: false}}}", meant),
        ("creatures: {x: {extends: orc, params: {§cares_for_alies: false}}}", meant),
    ]);
    for (line, words) in [
        ("batch f.yaml --set archetypes.average.params.cares_for_alies=false", meant),
        ("sweep f.yaml --vary archetypes.average.params.cares_for_alies=true,false", meant),
        ("sweep f.yaml --vary creatures.orc.params.cares_for_alies=true,false", meant),
        (
            "run f.yaml --set archetypes.coward.params.nerve=1",
            "`coward` reads no parameter `nerve`",
        ),
        ("run f.yaml --set archetypes.mindless.params.cares_for_allies=no", "reads no parameter"),
    ] {
        let message = refusal(FIGHT, &Vec::from_iter(line.split(' ')));
        assert!(message.contains(words) && message.contains("--set:1:"), "{line}: {message}");
    }
    let read = Loader::new()
        .set("archetypes.average.params.nerve=1")
        .set("archetypes.coward.actions.flee.requires=params.nerve > 0")
        .set("archetypes.average.params.cares_for_allies=false");
    read.parse(FIGHT).unwrap();
}

#[test]
fn nobody_starts_or_arrives_where_it_cannot_stand() {
    let fight = |keys: &str| {
        let map = "map: ['......', '.#.._.', '......']";
        format!("sides: {{a: [{{{keys}}}], b: [{{creature: orc, at: [5, 0]}}]}}\n{map}")
    };
    assert_each_refused(&[
        (fight("creature: ogre, at: §[1, 1]"), "which is a wall"),
        (fight("creature: ogre, at: §[1, 1], arrives: round > 1"), "which is a wall"),
        (fight("creature: orc, at: §[1, 1], arrives: round > 1"), "which is a wall"),
        (fight("creature: ogre, at: §[3, 1]"), "does not fit at [3, 1]"),
        (fight("creature: ogre, at: §[4, 1]"), "which is a pit"),
        (fight("creature: ogre, at: §[1, -1]"), "off the map"),
        (fight("creature: orc, at: [0, 0], arrives: §3"), "write `round >= 3`"),
    ]);
}

#[test]
fn a_name_is_kept_as_it_is_written() {
    let names = ["1.50", "Null", "NULL", "1e3", "0x10", "0o17", "+7", "007", "True", ".inf", "No"];
    names.par_iter().for_each(|name| {
        let file =
            format!("name: {name}\n{}script: {{initiative: [{name}]}}", FIGHT.replace("Al", name));
        let set = Loader::new().set(format!("sides.a.0.name={name}"));
        assert_eq!(Loader::new().parse(&file).unwrap().name(), *name);
        assert_eq!(start(set, FIGHT)["roster"][0]["name"], *name);

        let folder = folder(&[("f.yaml", &file)]);
        let printed = output_in(folder.path(), "show scenario f.yaml --format yaml");
        for file in [file, printed] {
            assert_eq!(start(Loader::new(), &file)["roster"][0]["name"], *name, "{file}");
        }
    });
    let unnamed = start(Loader::new().set("sides.a.0.name=null"), FIGHT);
    assert_eq!(unnamed["roster"][0]["name"], "Orc 1");
}

#[test]
fn a_number_is_read_in_each_of_yamls_spellings() {
    for number in ["0x4", "0o4", "4e0", "+4", "4.0"] {
        let start = start(Loader::new().set(format!("sides.a.0.at=[{number}, 0]")), FIGHT);
        assert_eq!(start["roster"][0]["at"], json!([4, 0]));
    }
}

#[test]
fn a_name_is_not_cut_at_a_hash() {
    let comment = "YAML takes the end of this name for a comment";
    assert_each_refused(&[("name: Orc §#A", comment), ("name: Orc §#1", comment)]);
    let entry = FIGHT.replace(
        "[{name: Al, creature: orc, at: [0, 0]}]",
        "\n  - name: Orc #A\n    creature: orc\n    at: [0, 0]",
    );
    assert!(Loader::new().parse(&entry).unwrap_err().to_string().contains(comment));
    for (written, name) in [("Orc # the first", "Orc"), ("'Orc #A'", "Orc #A"), ("Orc#A", "Orc#A")]
    {
        assert_eq!(Loader::new().parse(&format!("name: {written}\n{FIGHT}")).unwrap().name(), name);
    }
}

#[test]
fn a_compensated_product_scores_on_the_scale_of_its_weight() {
    let scenario = Loader::new().parse(&read("tests/input/compensated_weight.yaml")).unwrap();
    let events = play(&scenario, 0, 0, Log::Events);
    assert!(events_of(&events, "attack").any(|attack| attack["actor"] == "A"));
}

#[test]
fn an_unknown_function_is_called_one() {
    let action =
        |text| format!("archetypes: {{x: {{actions: {{flee: {{requires: '{text} > 1'}}}}}}}}");
    assert_each_refused(&[
        (action("§sqrt(self.hp)"), "unknown function `sqrt`"),
        (action("1 + §pow (self.hp, 2)"), "the functions are `min`, `max` and `abs`"),
    ]);
}
