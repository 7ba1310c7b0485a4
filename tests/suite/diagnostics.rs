//! An error has its line, a caret and a suggestion, in the right file, beside the other errors.

use skirmish::Loader;

use crate::support::folder;

const FIGHT: &str =
    "map: 4x2\nsides:\n  a: [{creature: orc, at: [0, 0]}]\n  b: [{creature: orc, at: [3, 0]}]\n";

/// Each error's file and line, and the text that its carets are under.
fn marked(report: &str) -> Vec<(String, String)> {
    let mark = |error: &str| {
        let lines: Vec<_> = error.lines().collect();
        let place = lines[1].rsplit([' ', '/', '\\']).next().unwrap().rsplit_once(':').unwrap().0;
        let under = lines[3].chars().zip(lines[4].chars()).filter(|(_, mark)| *mark == '^');
        (place.to_owned(), under.map(|(c, _)| c).collect())
    };
    report.split("\n\n").map(mark).collect()
}

#[track_caller]
fn assert_marks(files: &[(&str, &str)], settings: &[&str], expected: &[(&str, &str)]) {
    let (folder, loader) =
        (folder(files), settings.iter().copied().fold(Loader::new(), Loader::set));
    let report = loader.load(folder.path().join(files[0].0)).unwrap_err().to_string();
    let expected: Vec<_> =
        expected.iter().map(|&(place, text)| (place.into(), text.into())).collect();
    assert_eq!(marked(&report), expected, "{report}");
}

#[test]
fn an_error_reads_like_a_compilers() {
    let error = Loader::new().parse(&FIGHT.replacen("orc", "ork", 1)).unwrap_err();
    let expected = "\
error: unknown creature `ork`
 --> scenario:3:18
  |
3 |   a: [{creature: ork, at: [0, 0]}]
  |                  ^^^
  |
  = help: did you mean `orc`?";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn an_ability_that_is_like_no_other_is_to_be_defined_or_left_out() {
    let error = |setting: &str| {
        let loader = Loader::new().set(format!("creatures.cleric_1.{setting}"));
        loader.parse(FIGHT).unwrap_err().to_string()
    };
    for (key, name) in
        [("feats", "juggling"), ("specials", "ventriloquy_at_dusk"), ("spells", "conjure_marzipan")]
    {
        let error = error(&format!("{key}=[{name}]"));
        let cure = format!("define it in a file's `{key}`, or list it under `unmodelled` instead");
        assert!(error.ends_with(&cure), "{error}");
    }
    assert!(error("feats=[power_atack]").ends_with("help: did you mean `power_attack`?"));
}

#[test]
fn an_inherited_error_is_shown_once_where_it_is_written() {
    let files = [
        ("f.yaml", &*format!("{FIGHT}include: [in/a.yaml]\ncreatures: {{z: {{extends: y}}}}")),
        ("in/a.yaml", "include: [b.yaml]\ncreatures: {y: {extends: x, hp: 3}}"),
        ("in/b.yaml", "creatures:\n  x:\n    hit_dice: 1d8\n    speed: 33"),
    ];
    assert_marks(&files, &[], &[("b.yaml:4", "33")]);
}

#[test]
fn the_caret_finds_its_place_in_an_expression_however_that_is_written() {
    for (written, line) in [
        ("1 + hq", 9),
        ("'1 +   hq'", 9),
        ("\"1\\t+ \\u0032 *\\n hq\"", 9),
        ("&mine 1 + hq", 9),
        ("1 +\n          2 * hq", 10),
        (">\n          1 +\n\n          2 * hq", 12),
        ("|- # note\n          1 + hq", 10),
    ] {
        let file = format!(
            "{FIGHT}archetypes:\n  x:\n    actions:\n      flee:\n        requires: {written}\n"
        );
        assert_marks(&[("f.yaml", &file)], &[], &[(&format!("f.yaml:{line}"), "hq")]);
    }
}

#[test]
fn an_error_in_a_setting_points_into_it() {
    for (settings, marks) in [
        (&["creatures.orc.sped=20"][..], &["sped"][..]),
        (&["archetypes.coward.actions.flee.requires=1 < rond"], &["rond"]),
        (&["sides.a.0.hp=lots", "sides.b.0={creature: ork, at: [1, 1]}"], &["lots", "ork"]),
        (&["name=Orc #1"], &["name=Orc #1"]),
        (&["ruleset.dead_at=0"], &["dead_at"]),
    ] {
        let expected: Vec<_> = marks.iter().map(|&text| ("--set:1", text)).collect();
        assert_marks(&[("f.yaml", FIGHT)], settings, &expected);
    }
}

#[test]
fn errors_all_over_a_file_are_reported_at_once_and_in_order() {
    let file = "\
max_round: 5
map: 4x300
sides:
  a: [{creature: x, at: [0, 0]}, {creature: ork, at: [1, 0]}]
  b: [{creature: orc, at: [3, 0], hp: lots, archetype: avrage}]
creatures:
  x:
    hit_dice: 1d8
    sped: 30
    weapons: [longswrd]
    feats: [dodg]
archetypes:
  y: {actions: {flee: {inputs: {a: {value: rond}, b: {if: 1 = 1}}}}}
";
    let expected = [
        ("f.yaml:1", "max_round"),
        ("f.yaml:2", "4x300"),
        ("f.yaml:4", "ork"),
        ("f.yaml:5", "lots"),
        ("f.yaml:5", "avrage"),
        ("f.yaml:9", "sped"),
        ("f.yaml:10", "longswrd"),
        ("f.yaml:11", "dodg"),
        ("f.yaml:13", "rond"),
        ("f.yaml:13", "="),
    ];
    assert_marks(&[("f.yaml", file)], &[], &expected);
}

#[test]
fn one_error_does_not_cause_another() {
    let caster = "{extends: orc, caster: {level: x, ability: int}, spells: {sleep: 1}}";
    assert_marks(
        &[("f.yaml", &format!("{FIGHT}creatures: {{orc: {caster}}}"))],
        &[],
        &[("f.yaml:5", "x")],
    );
}

#[test]
fn past_ten_errors_it_says_that_there_are_more() {
    let creatures: String = (0..50).map(|n| format!("  c{n}: {{hit_dice: x}}\n")).collect();
    let report =
        Loader::new().parse(&format!("{FIGHT}creatures:\n{creatures}")).unwrap_err().to_string();
    assert_eq!(report.matches("error: ").count(), 10);
    assert!(report.ends_with("there are more errors than these"));
}

#[test]
fn the_column_of_an_error_far_along_a_line_counts_characters() {
    let report =
        Loader::new().parse(&format!("{{name: {}, mpa: 1}}", "é".repeat(900))).unwrap_err();
    assert!(report.to_string().contains("scenario:1:910\n"), "{report}");
}

#[test]
fn every_unknown_name_in_a_creatures_lists_is_marked() {
    let file = "creatures:\n  guard:\n    hit_dice: 1d8\n    weapons: [longswrod, dagger, spaer]\n    feats: [dogde]\n";
    let marks = [("a.yaml:4", "longswrod"), ("a.yaml:4", "spaer"), ("a.yaml:5", "dogde")];
    assert_marks(&[("a.yaml", file)], &[], &marks);
}
