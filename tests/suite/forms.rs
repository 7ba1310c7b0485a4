//! Files as people save and type them give the clean file's result, or the cause and the cure.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde_json::Value;
use skirmish::{Loader, Log};

use crate::support::{events_of, folder, play, skirmish};

const CLEAN: &str = "\
name: Café
map: |
  #.....
  ..~..#
  ......
creatures:
  guard:
    extends: orc
    size: medium
    hit_dice: 3d8
    speed: 20
    base_attack: 2
    natural_armor: -1
    concealment: 10%
    abilities: {str: 15}
    weapons: [short_sword: {damage: 1d8+3, extra_damage: {fire: 1d6}}]
    archetype: wary_guard
archetypes:
  wary_guard:
    extends: mindless
    pick: {within: 10%}
    actions:
      total_defense: {base: 300, requires: round < 2 and self.nearest_enemy < 30}
      charge: null
sides:
  town:
    - {name: Zoë, creature: guard, at: [1, 0], hp: 9}
  wild:
    - {creature: dire_wolf, at: [3, 1], count: 1}
";

/// The events of a fight in this file, with the hash of its inputs, or else the errors.
fn outcome(bytes: &[u8]) -> Result<Vec<Value>, String> {
    let folder = folder(&[]);
    let file = folder.path().join("f.yaml");
    std::fs::write(&file, bytes).unwrap();
    let scenario = Loader::new().load(file).map_err(|error| error.to_string())?;
    Ok(play(&scenario, 0, 0, Log::Events))
}

#[track_caller]
fn changed(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replace(from, to)
}

#[test]
fn a_file_may_be_saved_in_any_usual_way() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", changed("\n", "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let clean = outcome(CLEAN.as_bytes()).unwrap();
    let saved: [(&str, Vec<u8>); 12] = [
        ("a BOM", format!("\u{feff}{CLEAN}").into()),
        ("CRLF", changed("\n", "\r\n").into()),
        ("CR", changed("\n", "\r").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("Windows-1252", CLEAN.chars().map(|c| c as u8).collect()),
        ("trailing spaces", changed("\n", " \t \n").into()),
        ("blank lines", changed("\n", "\n\n").into()),
        ("lines of spaces", changed("\n", "\n        \n\t\n").into()),
        ("no last newline", CLEAN.trim_end().into()),
        ("document marks", format!("# mine\n---\n{CLEAN}...\n").into()),
        ("non-breaking spaces", changed(" ", "\u{a0}").into()),
    ];
    saved.par_iter().for_each(|(form, bytes)| {
        assert!(outcome(bytes) == Ok(clean.clone()), "{form}: {:?}", outcome(bytes).err())
    });
}

#[test]
fn a_value_may_be_typed_in_any_usual_way() {
    let clean = outcome(CLEAN.as_bytes()).unwrap();
    let rows = "|\n  #.....\n  ..~..#\n  ......";
    let typed = [
        ("dire_wolf", "Dire Wolf"),
        ("dire_wolf", "dire-wolf"),
        ("  guard:", "  GUARD:"),
        ("archetype: wary_guard", "archetype: Wary  Guard"),
        ("short_sword", "Short Sword"),
        ("medium", "Medium"),
        ("extends: orc", "extends: ｏｒｃ"),
        ("{str: 15}", "{STR: 15}"),
        ("charge: null", "Charge: ~"),
        ("hp: 9", "hp: \"9\""),
        ("hp: 9", "hp: '9.0'"),
        ("base_attack: 2", "base_attack: +2"),
        ("base_attack: 2", "base_attack: \"+2\""),
        ("-1", "–1"),
        ("1d8+3", "1D8 + 3"),
        ("1d6", "d6"),
        ("speed: 20", "speed: 20 ft"),
        ("speed: 20", "speed: 20ft."),
        ("speed: 20", "speed: 20 Feet"),
        ("10%", "10 %"),
        ("round < 2 and", "Round < 2 AND"),
        (rows, "|\n  # . . . . .\n  . . ~ . . #\n  . . . . . ."),
        (rows, "\n  - '#.....'\n  # a comment\n  - ..~..#\n  - ......"),
        (rows, r##""#.....\n..~..#\n......""##),
        ("  ......\n", "  ......\n\n######\n"),
        (
            "at: [1, 0], hp: 9}\n  wild:\n    - {creature: dire_wolf, at: [3, 1], count: 1}",
            "at: [&one 1, 0], hp: 9}\n  wild:\n    - {creature: dire_wolf, at: [3, *one], count: *one}",
        ),
        (
            "{name: Zoë, creature: guard,",
            "{<<: [{name: Zoë}, {name: Bo, creature: orc}], creature: guard,",
        ),
    ];
    typed.par_iter().for_each(|(from, to)| {
        let result = outcome(changed(from, to).as_bytes());
        assert!(result == Ok(clean.clone()), "{to}: {:?}", result.err());
    });
}

#[test]
fn the_hash_tells_apart_what_only_looks_like_another_spelling() {
    let hash = |text: &str| outcome(text.as_bytes()).unwrap()[0]["hash"].clone();
    let clean = hash(CLEAN);
    for (from, to) in
        [("-1", "1"), ("#.....", "_....."), ("1d8+3", "1d8-3"), ("round < 2", "round > 2")]
    {
        assert_ne!(hash(&changed(from, to)), clean, "{to}");
    }
}

#[test]
fn names_may_be_in_any_script() {
    ["Страж", "衛兵", "حارس", "रक्षक", "ยามเฝ้า", "Φύλακας", "İzci", "O'Neil", "🐺"]
        .par_iter()
        .for_each(|name| {
            let word = name.replace('\'', "");
            let file =
                format!("{}triggers: [{{when: {word}.hp > 0, end: {name}}}]", changed("Zoë", name))
                    .replace("creature: guard", &format!("creature: {}", name.to_lowercase()))
                    .replace("  guard:", &format!("  {name}:"))
                    .replace("town", name);
            let events = outcome(file.as_bytes()).unwrap();
            assert_eq!(events[0]["roster"][0]["name"], *name);
            assert_eq!(events.last().unwrap()["winner"], *name);
        });
}

#[test]
fn an_accent_is_the_same_whether_or_not_it_is_a_character_of_its_own() {
    let file = format!(
        "{CLEAN}triggers: [{{when: Zoe\u{308}.hp > 0, who: Zoe\u{308}, conditions: [prone]}}]"
    );
    assert_eq!(events_of(&outcome(file.as_bytes()).unwrap(), "trigger").count(), 1);
}

#[test]
fn an_expectation_reads_the_fields_of_an_event_in_any_spelling_and_refuses_slips() {
    let test = |claims: &str| {
        let script = "script: {initiative: [Zoë], rolls: {Zoë: [19]}, orders: {Zoë: {1: [step: [2, 0], attack: Dire Wolf]}}}";
        let folder = folder(&[("f.yaml", &format!("{CLEAN}{script}\nexpect: [{claims}]"))]);
        skirmish(&["test", "f.yaml"]).current_dir(folder.path()).output().unwrap().status.code()
    };
    assert_eq!(
        test("{event: Attack, using: Short Sword, hit: yes, roll: {min: '19'}, round: '+1'}"),
        Some(0)
    );
    for slip in ["roll: {mni: 19}", "roll: high", "using: shrt_sword", "hit: often"] {
        assert_eq!(test(&format!("{{event: attack, {slip}, times: 0}}")), Some(2), "{slip}");
    }
}

#[test]
fn what_is_ambiguous_or_forbidden_gets_its_cause_and_cure() {
    let rows = "|\n  #.....\n  ..~..#\n  ......";
    let slips = [
        ("    size", "\tsize", ["9:1", "not valid YAML", "use spaces"]),
        ("base: 300", "base: 0,5", ["23:30", "a comma ends a value", "with a point"]),
        ("{str: 15}", "{str: 1,5}", ["15:23", "a comma ends a value", "with a point"]),
        ("base_attack: 2", "base_attack: 1,5", ["12:18", "found `1,5`", "with a point"]),
        ("round < 2 and", "round < 2,5 and", ["23:54", "unknown key", "in quotes"]),
        ("..~..#", "..~.#", ["4:3", "5 squares", "as long as"]),
        ("..~..#", "..~…#", ["4:6", "unknown map symbol", "three dots"]),
        (rows, "\n  ######\n  #....#", ["3:3", "for a comment", "`map: |`"]),
        (rows, "\n  - ......\n  - #.....", ["4:5", "for a comment", "`map: |`"]),
        (rows, "\n  - . . . . . #\n  - . . . . . #", ["3:15", "for a comment", "`map: |`"]),
        ("  ......\n", "  ......\n######\n", ["6:1", "for a comment", "indented alike"]),
        (rows, "\n  ......\n  ......", ["3:3", "row of its own", "`map: |`"]),
        (rows, ">\n  ......\n  ......", ["3:3", "row of its own", "`map: |`"]),
        (rows, ">\n  ######\n  ######", ["3:3", "row of its own", "`map: |`"]),
        ("name: Café", "name: Fight #2", ["1:13", "for a comment", "in quotes"]),
        ("hp: 9", "hp: 9, hp: 8", ["27:55", "`hp` is given twice", "remove one"]),
        ("{str: 15}", "{str: 15, STR: 9}", ["15:26", "`STR` is given twice", "capitals"]),
        ("  wild:", "  Town:", ["28:3", "`Town` is given twice", "capitals"]),
        ("[1, 0]", "[&a 1, &a 0]", ["27:47", "`&a` is defined twice", "name of its own"]),
        ("hp: 9", "hp:9", ["27:48", "unknown key", "space after the colon"]),
        ("speed: 20", "speed:20", ["11:5", "no `: `", "space after the colon"]),
        ("hp: 9", "hp: “9”", ["27:52", "whole number", "straight quotes"]),
        ("hp: 9}", "hp: 9", ["28:7", "not valid YAML", "opens on line 27"]),
        ("name: Café", "name: 'Café", ["1:7", "not closed", "same kind of quote"]),
        ("name: Café", "```yaml\nname: Café", ["1:1", "not valid YAML", "Markdown"]),
        ("name: Café", "// mine\nname: Café", ["2:5", "not valid YAML", "starts with `#`"]),
        ("name: Café", "name: Café\n---", ["2:1", "one document", "remove this"]),
        ("requires: round", "requires: !round", ["23:44", "a tag", "`not`"]),
        ("round < 2 and", "self.is.flat-footed and", ["23:44", "unknown input", "with `_`"]),
        ("extends: orc", "extends: orc, ogre", ["8:14", "unknown creature", "in brackets"]),
    ];
    let failures: Vec<_> = slips
        .par_iter()
        .filter_map(|(from, to, parts)| {
            let error = outcome(changed(from, to).as_bytes()).err().unwrap_or_default();
            (!parts.iter().all(|part| error.contains(part))).then(|| format!("{parts:?}\n{error}"))
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn damaged_text_is_not_guessed_at() {
    let error = outcome(b"\xef\xbb\xbfmap: 2x2\nname: Caf\xe9").unwrap_err();
    assert!(error.contains("marked as UTF-8, but line 2"), "{error}");
    let bare: Vec<u8> = "map: 2x2".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(outcome(&bare).unwrap_err().contains("save it as UTF-8"));
}

/// Random rows, written in each way that YAML has. Some ways lose squares, and none may do so unsaid.
#[test]
fn a_random_map_is_read_as_it_is_drawn_or_is_refused() {
    let ruleset = folder(&[("r.yaml", "archetypes: {average: {}}")]);
    let is_read = |&seed: &u64| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (width, height) = (random.random_range(1..7), random.random_range(1..5));
        let mut square = |_| *['.', '.', '#', '#', '~', '_', '>'].choose(&mut random).unwrap();
        let rows: Vec<String> =
            (0..height).map(|_| (0..width).map(&mut square).collect()).collect();
        let ways = [
            ("|", "", ""),
            ("|-", "", "  "),
            ("", "- '", "'"),
            ("", "- ", ""),
            ("", "", ""),
            (">", "", ""),
        ];
        let (way, gap) = (seed as usize % ways.len(), *["", " "].choose(&mut random).unwrap());
        let (head, before, after) = ways[way];
        let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
        let lines: String =
            rows.iter().map(|row| format!("  {before}{}{after}\n", spaced(row))).collect();
        let file = format!(
            "ruleset: '{}'\nmap: {head}\n{lines}sides: {{a: [], b: []}}",
            ruleset.path().display()
        );
        let result = Loader::new().parse(&file);
        match &result {
            Ok(scenario) => {
                assert_eq!(play(scenario, 0, 0, Log::Events)[0]["map"], Value::from(rows), "{file}")
            }
            Err(error) => {
                assert!(way >= 3 && error.to_string().contains("help: "), "{file}\n{error}")
            }
        }
        result.is_ok()
    };
    let read = (0..360).into_par_iter().filter(is_read).count();
    assert!((180..360).contains(&read), "{read}");
}
