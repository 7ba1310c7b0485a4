//! Bad input gets exit 2 and a message with its place, its cause and the nearest valid name.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use skirmish::Loader;

use crate::support::{folder, path, skirmish};

const FIGHT: &str = "map: 4x2\nsides:\n  a: [{name: Al, creature: orc, at: [0, 0]}]\n  b: [{creature: orc, at: [3, 0]}]\n";

#[track_caller]
fn assert_refused(files: &[(&str, &str)], arguments: &[&str], parts: &[&str]) {
    let folder = folder(files);
    let output = skirmish(arguments).current_dir(folder.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{message}");
    for part in parts {
        assert!(message.contains(part), "no `{part}` in:\n{message}");
    }
}

#[test]
fn a_mistake_in_a_file_is_placed_and_explained() {
    let action = |input: &str| {
        format!(
            "archetypes:\n  x:\n    actions:\n      attack:\n        inputs:\n          i: {input}\n"
        )
    };
    let cases = [
        ("creature: {}", ["w.yaml:1:1", "unknown key `creature`", "`creatures`"]),
        (
            "creatures:\n  x: {hit_dice: 1d8, sped: 30}",
            ["w.yaml:2:22", "unknown key `sped`", "`speed`"],
        ),
        (
            "creatures:\n  x: {hit_dice: 1d8, weapons: [longswrd]}",
            ["w.yaml:2:32", "unknown weapon", "`longsword`"],
        ),
        (
            "creatures:\n  x: {hit_dice: 1d8, size: big}",
            ["w.yaml:2:28", "unknown size `big`", "`large`"],
        ),
        (
            "feats:\n  x: {bonuses: {attack: 1, saves: 1, within: 30}}",
            ["w.yaml:2:", "`saves` cannot have `within`", "only attack and damage"],
        ),
        ("creatures:\n  x: {hp: 3}", ["w.yaml:2:3", "needs `hit_dice`", "a creature"]),
        ("creatures:\n  x: {hit_dice: 1001d8}", ["w.yaml:2:17", "limit", "1000 Hit Dice"]),
        (
            "creatures:\n  x: {hit_dice: 1d8, hp: many}",
            ["w.yaml:2:26", "expected a whole number", "`many`"],
        ),
        ("creatures:\n  x: {extends: ork}", ["w.yaml:2:16", "unknown creature", "`orc`"]),
        (
            "creatures:\n  x: {extends: y}\n  y: {extends: x}",
            ["w.yaml:3:16", "circle", "x -> y -> x"],
        ),
        ("creatures:\n  x: {hit_dice: 1d8, hp: 1, hp: 2}", ["w.yaml:2:29", "`hp`", "twice"]),
        ("rules: {flank_bonus: 4}", ["w.yaml:1:9", "unknown key", "`flanking_bonus`"]),
        ("format: 2", ["w.yaml:1:9", "only", "format: 1"]),
        ("include: [w.yaml]", ["w.yaml:1:11", "including", "itself"]),
        ("include: [none.yaml]", ["w.yaml:1:11", "no file", "none.yaml"]),
        ("rules:\n\tdead_at: 0", ["w.yaml:2:1", "not valid YAML", "tabs"]),
        ("map: |\n  ....\n  ..x.\n", ["w.yaml:3:5", "unknown map symbol `x`", "`#` wall"]),
        ("map: |\n  ....\n  ...\n", ["w.yaml:3:3", "3 squares", "first has 4"]),
        ("map: 257x2", ["w.yaml:1:6", "limited", "256x256"]),
        ("max_rounds: 10001", ["w.yaml:1:13", "out of range", "10000"]),
        ("map: '#...'", ["f.yaml:3:37", "cannot stand", "wall"]),
        ("map: 3x1", ["f.yaml:4:27", "[3, 0]", "off the map"]),
        ("script: {initiative: [All]}", ["w.yaml:1:23", "unknown combatant", "`Al`"]),
        ("script: {rolls: {Al: [21]}}", ["w.yaml:1:23", "out of range", "20"]),
        (
            "script: {orders: {Al: {1: [atack: Orc 1]}}}",
            ["w.yaml:1:28", "unknown order", "`attack`"],
        ),
        ("archetypes: {x: {actions: {atack: {}}}}", ["w.yaml:1:28", "not a verb", "`attack`"]),
        (
            "archetypes: {x: {extends: average, actions: {flea: null}}}",
            ["w.yaml:1:46", "no inherited action", "`flee`"],
        ),
        ("archetypes: {x: {pick: {within: 10}}}", ["w.yaml:1:33", "0% to 100%", "percent sign"]),
        (
            &action("{if: round > 1 and self.hp_fractoin < 50%}"),
            ["w.yaml:6:33", "unknown input", "`self.hp_fraction`"],
        ),
        (
            &action("{value: \"2 * target.is.prne\"}"),
            ["w.yaml:6:27", "unknown input", "`target.is.prone`"],
        ),
        (&action("{if: round = 1}"), ["w.yaml:6:25", "expected an operator", "`==`"]),
        (&action("{value: 1, then: 2}"), ["w.yaml:6:25", "`then` does nothing", "`weight`"]),
        (&action("{value: 1, weight: 0,5}"), ["w.yaml:6:34", "comma", "point"]),
    ];
    cases.par_iter().for_each(|(file, parts)| {
        assert_refused(
            &[("f.yaml", FIGHT), ("w.yaml", file)],
            &["run", "f.yaml", "--with", "w.yaml"],
            parts,
        )
    });
}

#[test]
fn a_mistake_on_the_command_line_is_explained() {
    let cases = [
        ("run orc_riad", ["no file or built-in scenario", "`orc_raid`"]),
        ("run f.yml", ["no file", "`f.yaml`"]),
        ("run f.yaml --set max_rounds", ["--set:1:1", "no `=`"]),
        ("run f.yaml --set sides.a.Ali.hp=1", ["--set:1:9", "`Al`"]),
        ("run f.yaml --set sides.a.0.cuont=2", ["--set:1:11", "`count`"]),
        ("run f.yaml --set sides.a.0.count=501", ["--set:1:17", "500 combatants"]),
        ("run f.yaml --set archetypes.averge.pick=best", ["--set:1:12", "`average`"]),
        ("batch f.yaml -n 0", ["0", "--fights"]),
        ("compare f.yaml --side c --archetypes idle,average", ["unknown side `c`", "`a`"]),
        ("compare f.yaml --side a --archetypes idle,avrage", ["unknown archetype", "`average`"]),
        ("compare f.yaml --side b --who Al --archetypes idle,average", ["`Al`", "not on the side"]),
        ("compare f.yaml --side a --archetypes idle", ["--archetypes", "two"]),
        ("show creature gobiln", ["unknown creature", "`goblin`"]),
        ("list creeture", ["creeture", "creature"]),
    ];
    cases.par_iter().for_each(|(line, parts)| {
        assert_refused(&[("f.yaml", FIGHT)], &line.split(' ').collect::<Vec<_>>(), parts)
    });
}

#[test]
fn several_bad_definitions_are_reported_at_once() {
    let file = "weapons: {w: {damage: 1q6}}\ncreatures: {x: {hit_dice: 1d8, feats: [dodg]}}";
    assert_refused(
        &[("w.yaml", file)],
        &["list", "feats", "--with", "w.yaml"],
        &["w.yaml:1:23", "w.yaml:2:40"],
    );
}

#[test]
fn a_long_line_is_shortened() {
    let file =
        format!("{{name: {}, sidse: 1, description: {}}}", "a".repeat(50_000), "b".repeat(50_000));
    let message = Loader::new().parse(&file).unwrap_err().to_string();
    assert!(message.contains("sidse: 1") && message.len() < 1000, "{}", message.len());
}

/// Swaps words of good files for awkward ones. Each result must load and play, or be refused.
#[test]
fn mangled_files_never_panic() {
    let awkward = [
        "0",
        "-1",
        "1000",
        "99999999999",
        "1e308",
        ".nan",
        "null",
        "[]",
        "{}",
        "''",
        "é",
        "100d100",
        "none",
        "[[1]]",
        "colossal",
        "fine",
        "dead",
    ];
    let read = |name: &str| std::fs::read_to_string(path(name)).unwrap();
    let own = format!("{FIGHT}{}", read("rulesets/srd35/specials.yaml"));
    let files = [read("tests/examples/potion.yaml"), read("tests/examples/spell-choice.yaml"), own];
    let count = std::env::var("MANGLINGS").map_or(200, |count| count.parse().unwrap());
    let loads = |&seed: &u64| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let file = files.choose(&mut random).unwrap();
        let starts: Vec<usize> = file.match_indices(": ").map(|(at, _)| at + 2).collect();
        let start = starts[random.random_range(0..starts.len())];
        let end = file[start..].find([',', '}', '\n']).map_or(file.len(), |length| start + length);
        let mangled =
            format!("{}{}{}", &file[..start], awkward.choose(&mut random).unwrap(), &file[end..]);
        Loader::new().parse(&mangled).map(|scenario| scenario.play(0, 0)).is_ok()
    };
    let loaded = (0..count).into_par_iter().filter(loads).count() as u64;
    assert!(0 < loaded && loaded < count, "{loaded} of {count} loaded");
}
