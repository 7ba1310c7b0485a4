//! `skirmish import`, on invented stat blocks.

mod bodies;
mod layouts;
mod whole;

use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{assert_matches, events_of, folder, parse_log, skirmish};

const STALKER: &str = include_str!("../statblocks/mire_stalker.txt");
const GNATS: &str = include_str!("../statblocks/gnat_swarm.txt");
const REED_FOLK: &str = include_str!("../statblocks/reed_folk.txt");

/// What an import gave, with its YAML in a file.
struct Import {
    folder: TempDir,
    status: Option<i32>,
    yaml: String,
    said: String,
}

fn run(folder: &TempDir, arguments: &[&str]) -> Output {
    skirmish(arguments).current_dir(folder.path()).output().unwrap()
}

fn attempt(text: impl AsRef<[u8]>, flags: &[&str]) -> Import {
    let folder = folder(&[]);
    std::fs::write(folder.path().join("pasted.txt"), text).unwrap();
    let output = run(&folder, &[&["import", "pasted.txt"], flags].concat());
    std::fs::write(folder.path().join("out.yaml"), &output.stdout).unwrap();
    let [yaml, said] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Import { folder, status: output.status.code(), yaml, said }
}

#[track_caller]
fn import(text: impl AsRef<[u8]>) -> Import {
    let import = attempt(text, &[]);
    assert_eq!(import.status, Some(0), "{}", import.said);
    import
}

/// The mire stalker with other cells in these rows.
fn stalker_with(rows: &[&str]) -> String {
    let label = |line: &str| line.split(':').next().map(str::to_owned);
    let row = |line| *rows.iter().find(|row| label(row) == label(line)).unwrap_or(&line);
    STALKER.lines().map(|line| format!("{}\n", row(line))).collect()
}

impl Import {
    #[track_caller]
    fn output(&self, arguments: &[&str]) -> String {
        let output = run(&self.folder, &[arguments, &["--with", "out.yaml"]].concat());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn sheet(&self, name: &str) -> Value {
        serde_json::from_str(&self.output(&["show", "creature", name, "--format", "json"])).unwrap()
    }

    /// The events of a round in which the stalker is given an order beside a stout bystander.
    fn round(&self, order: &str, rolls: &str) -> Vec<Value> {
        let scenario = format!(
            "creatures: {{post: {{hit_dice: 1d8, hp: 900, archetype: idle}}}}
map: 12x8
max_rounds: 1
sides:
  wild: [{{name: It, creature: mire_stalker, at: [1, 1]}}]
  tame: [{{name: Post, creature: post, at: [3, 1]}}]
script: {{initiative: [It], rolls: {{It: {rolls}, Post: [1]}}, orders: {{It: {{1: [{order}]}}}}}}"
        );
        std::fs::write(self.folder.path().join("fight.yaml"), scenario).unwrap();
        parse_log(&self.output(&["run", "fight.yaml", "--format", "jsonl", "--ignore-missing"]))
    }
}

#[test]
fn writes_yaml_to_read_and_says_what_is_left_out() {
    let import = import(format!("{STALKER}\n{REED_FOLK}"));
    insta::assert_snapshot!(format!("{}\n{}", import.yaml, import.said));
}

#[test]
fn the_creatures_have_their_printed_figures() {
    let import = import(format!("{STALKER}{REED_FOLK}"));
    let claw =
        json!({"name": "claw", "bonus": 8, "damage": "1d6+2", "threat": 19, "multiplier": 3});
    let bite = json!({"name": "bite", "bonus": 10, "damage": "1d8+5", "on_hit": ["poison"]});
    assert_matches(
        &import.sheet("mire_stalker"),
        json!({"hp": 54, "initiative": 2, "ac": 17, "touch": 11, "flat_footed": 15, "grapple": 17,
            "fort": 8, "ref": 7, "will": 3, "speed": 40, "reach": 5, "archetype": "average",
            "attacks": [{"bonus": 10, "full_attack": [bite, claw, claw]}, claw]}),
    );
    assert_matches(
        &import.sheet("reed_knight"),
        json!({"hp": 44, "initiative": 5, "ac": 20, "touch": 12, "flat_footed": 19, "grapple": 8,
            "fort": 6, "ref": 6, "will": 5, "speed": 20,
            "attacks": [{"damage": "1d8+3", "full_attack": [{"bonus": 10}, {"bonus": 5}]}]}),
    );
    assert_matches(
        &import.sheet("reed_archer"),
        json!({"hp": 7, "ac": 16, "touch": 14, "flat_footed": 13, "grapple": -4, "size": "small",
            "attacks": [{"bonus": 5, "damage": "1d4-1"}, {"bonus": 1, "damage": "1d3-1"}, {}]}),
    );
}

#[test]
fn an_alignment_becomes_tags() {
    for (words, tags) in [
        ("Often chaotic Evil", json!(["chaotic", "evil", "magical_beast"])),
        ("Usually lawful neutral (Deep: neutral)", json!(["lawful", "magical_beast"])),
        ("Always good (any)", json!(["good", "magical_beast"])),
        ("Always neutral", json!(["magical_beast"])),
        ("Any", json!(["magical_beast"])),
        ("Usually neutral good or neutral evil", json!(["magical_beast"])),
    ] {
        let import = import(format!("{STALKER}Alignment: {words}\nAdvancement: None\n"));
        let mut own = import.sheet("mire_stalker")["tags"].take();
        own.as_array_mut().unwrap().retain(|tag| tag != "living");
        assert_eq!(own, tags, "{words}");
        assert_eq!(import.said.contains("alignment ("), words.contains(" or "));
    }
    for gap in ["\t", " "] {
        let import =
            import(format!("{REED_FOLK}Alignment:{gap}Usually lawful good{gap}Any evil\n"));
        assert!(import.yaml.contains("tags: [lawful, good]"), "{}", import.yaml);
        assert!(import.yaml.contains("tags: [reedfolk, evil]"), "{}", import.yaml);
    }
    let unclear = import(format!("{REED_FOLK}Alignment: lawful good neutral evil\n"));
    assert_eq!(unclear.said.matches("alignment (").count(), 2, "{}", unclear.said);
}

#[test]
fn a_guessed_range_is_stated() {
    let import = import(stalker_with(&["Full Attack: 6 quills +8 ranged (1d8+2)"]));
    for text in [&import.said, &import.yaml] {
        assert!(text.contains("the range of its quill (increments of 30 ft. stand in)"), "{text}");
    }
}

#[test]
fn each_way_of_pasting_gives_the_same_creatures() {
    let clean = format!("{STALKER}\n{REED_FOLK}");
    let utf16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes);
    let forms: Vec<(&str, Vec<u8>)> = vec![
        ("UTF-16", utf16.collect()),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&clean).0.into()),
        ("a mark and CRLF", format!("\u{feff}{}", clean.replace('\n', " \r\n")).into()),
        ("non-breaking spaces", clean.replace(' ', "\u{a0}").into()),
        ("other signs", clean.replace(['–', '—'], "−").replace('×', "\u{f0d7}").into()),
        ("ASCII", clean.replace(['–', '—'], "-").replace('×', "x").into()),
        ("wide gaps", clean.replace('\t', "   ").into()),
        ("single spaces", clean.replace('\t', " ").into()),
        ("a line for each cell", clean.replace(": ", ":\n").into()),
        ("blank lines", clean.replace('\n', "\n\n").into()),
        ("no colons", clean.replace(':', "").into()),
        ("Markdown", clean.replace('\t', " | ").replace("Saves:", "**Saves:**").into()),
        ("a code fence", format!("```\n{clean}```\n").into()),
        ("quoted cells", clean.replace('\t', "\"\t\"").into()),
        ("a ligature", clean.replace("flat", "ﬂat").into()),
        (
            "footnotes",
            clean
                .replace("+3\n", "+3*\n")
                .replace("Alertness", "Alertnessᴮ")
                .replace("Skills", "* In mud.\nSkills")
                .into(),
        ),
        (
            "wrapped",
            clean
                .replace(", touch", ",\ntouch")
                .replace("flat-", "flat-\n")
                .replace("k/G", "k/\nG")
                .replace("19–", "19–\n")
                .into(),
        ),
        ("a slip in a label", clean.replace("Qualities", "Qualites").into()),
        (
            "a last row with no colon",
            clean.replace("Challenge", "Environment\tAny\tAny\nChallenge").into(),
        ),
        ("grapple in a row of its own", clean.replace("/Grapple: +6/", ": +6\nGrapple: ").into()),
        ("a label for the size", clean.replace("Large M", "Size/Type: Large M").into()),
    ];
    let expected = import(&clean).yaml;
    for (form, bytes) in forms {
        assert_eq!(import(bytes).yaml, expected, "with {form}");
    }
}

#[test]
fn the_mindless_and_dragons_get_their_archetypes() {
    let no_mind = STALKER.replace("Int 4", "Int —");
    let as_dragon = |text: &str| text.replace("Magical Beast", "Dragon (Fire)");
    let import = import([no_mind.clone(), as_dragon(STALKER), as_dragon(&no_mind)].join("\n"));
    let names = ["mire_stalker", "mire_stalker_2", "mire_stalker_3"];
    assert_eq!(
        names.map(|name| import.sheet(name)["archetype"].clone()),
        ["mindless", "dragon", "mindless"]
    );
}

#[test]
fn the_text_below_the_table_gives_an_ability_its_own_figures() {
    let table = stalker_with(&["Special Attacks: Breath weapon, improved grab, poison, trip"]);
    let import = import(format!(
        "{table}
It lurks in fens.

Combat
Breath Weapon (Su): 40-foot line, once every 1d6 rounds, damage 5d4 acid, Reflex DC 23 half.
Improved Grab (Ex): To use this ability, a mire stalker must hit with a claw attack.
Poison (Ex): Injury, Fortitude DC 21, initial damage 3 Dex, secondary
damage 2d6 Wis. The save DC is Constitution-based.
Trip (Ex): It can only do so on mud.
Fen Lights (Su): They lead travellers astray.
Skills: It has a +4 racial bonus on Hide checks."
    ));
    assert_matches(
        &import.sheet("mire_stalker"),
        json!({"attacks": [{"on_hit": ["poison", "trip"]}, {"on_hit": ["improved_grab"]}],
            "specials": [{"name": "breath_weapon", "dc": 23}, {}, {"name": "poison", "dc": 21}, {}]}),
    );
    for said in ["trip (not read: 'It can only do so on mud.')", "fen lights"] {
        assert!(import.said.contains(said), "{}", import.said);
    }
    assert!(!["poison", "breath", "grab"].iter().any(|word| import.said.contains(word)));
    for figure in
        ["line: 40", "recharge: 1d6", "{damage: 5d4, type: acid}", "{wis: 2d6}, after: 10"]
    {
        assert!(import.yaml.contains(figure), "{figure}:\n{}", import.yaml);
    }
    let events = import.round("attack: Post", "[15]");
    assert_matches(events_of(&events, "save").next().unwrap(), json!({"save": "fort", "dc": 21}));
    assert!(
        events.iter().any(|event| event["ability"] == "dex" && event["amount"] == 3),
        "{events:#?}"
    );
}

#[test]
fn a_full_attack_that_the_rules_do_not_give_is_played_as_printed() {
    let import = import(stalker_with(&[
        "Attack: Scimitar +10 melee (1+5) or slam +10 melee (1+5)",
        "Full Attack: 2 scimitars +9/+3 melee (1+7) and tail +4 melee (1+1); or 3 slams +10 melee (1+5)",
        "Special Attacks: —",
    ]));
    let events = import.round("full_attack: Post", "[12, 12, 12, 12, 12]");
    let field = |kind, key: &str| {
        events_of(&events, kind).map(|event| event[key].clone()).collect::<Value>()
    };
    assert_eq!(field("attack", "bonus"), json!([9, 9, 3, 3, 4]));
    assert_eq!(field("damage", "amount"), json!([8, 8, 8, 8, 2]));

    let events = import.round("attack: Post", "[12]");
    assert_matches(&events_of(&events, "attack").cloned().collect(), json!([{"bonus": 10}]));
}

#[test]
fn a_trained_fist_is_lethal_and_is_not_held() {
    let rows =
        ["Attack: —", "Full Attack: Unarmed strike +10/+5 melee (1+5)", "Special Attacks: —"];
    let trained = stalker_with(&rows).replace("Alertness", "Improved Unarmed Strike");
    for (text, hp) in [(trained, 888), (stalker_with(&rows), 900)] {
        let import = import(text);
        assert!(import.yaml.contains("natural_weapons:"), "{}", import.yaml);
        let events = import.round("full_attack: Post", "[12, 12]");
        let blows: Value = events_of(&events, "damage").cloned().collect();
        assert_matches(&blows, json!([{"amount": 6}, {"amount": 6, "hp": hp}]));
    }
}

#[test]
fn each_way_of_printing_a_critical_is_read() {
    let ways = ["/9-20/x4)", "/x4/9-20)", "/9-20/4)", ", 9-20, x4)", "/9-20 x4)", "/9-20)/x4"];
    let attacks = ways.iter().zip(1..).map(|(way, n)| format!("bite +10 melee ({n}d8{way}"));
    let row = format!("Attack: {}", attacks.collect::<Vec<_>>().join(" or "));
    let sheet = import(stalker_with(&[&row, "Full Attack: —"])).sheet("mire_stalker");
    assert_matches(
        &sheet["attacks"],
        json!(vec![json!({"threat": 9, "multiplier": 4}); ways.len()]),
    );
}

#[test]
fn an_overlay_teaches_it_new_words() {
    let overlay = [
        "--set=rules.stat_blocks.phrases={'bog call <number>': {fast_healing: <number>}}",
        "--set=rules.stat_blocks.spellings={maw: bite}",
        "--set=rules.stat_blocks.archetypes.magical_beast=idle",
    ];
    let import =
        attempt(STALKER.replace("Bog call", "Bog call 7").replace("Bite", "Maw"), &overlay);
    for key in ["fast_healing: 7", "bite: {damage: 1d8", "archetype: idle"] {
        assert!(import.yaml.contains(key), "{key}:\n{}{}", import.yaml, import.said);
    }
    let import = attempt(STALKER, &["--set=rules.stat_blocks.phrases={'gloom <feet>': {}}"]);
    assert!(import.status == Some(2) && import.said.contains("unknown kind of hole `feet`"));
}

#[test]
fn a_creature_is_named_by_the_flag_its_heading_or_its_file() {
    let name =
        |import: Import| import.yaml.lines().nth(1).map(str::to_owned).unwrap_or(import.said);
    assert_eq!(name(attempt(STALKER, &["--name", "Old Gnasher"])), "  old_gnasher:");
    assert_eq!(name(import(STALKER.replace("Mire Stalker\n", ""))), "  pasted:");
    assert_eq!(name(import(STALKER.replace("Mire Stalker", "Болотник 龍"))), "  болотник_龍:");
    assert_eq!(name(import(STALKER.replace("Mire Stalker", "Null"))), "  \"null\":");
    assert!(name(attempt(REED_FOLK, &["--name", "x"])).contains("`--name` is for one creature"));
}

#[test]
fn replacing_a_built_in_creature_gets_a_warning() {
    let whole = stalker_with(&["Attack: —", "Full Attack: —", "Special Attacks: —", "Feats: —"]);
    assert!(!import(&whole).said.contains("replaces"));
    let import = attempt(&whole, &["--name", "Orc"]);
    assert!(import.said.contains("warning: orc: it replaces the built-in"), "{}", import.said);

    let warnings = |command: &[&str]| {
        let output = run(&import.folder, &[command, &["--with", "out.yaml"]].concat());
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{said}");
        said.matches("this file replaces the built-in creature `orc`").count()
    };
    assert_eq!(warnings(&["run", "orc_raid", "--set=max_rounds=1"]), 1);
    assert_eq!(warnings(&["batch", "orc_raid", "bridge", "-n1", "--set=max_rounds=1"]), 1);
    assert_eq!(warnings(&["sweep", "orc_raid", "-n1", "--vary=max_rounds=1,2"]), 1);
    assert_eq!(warnings(&["check", "orc_raid"]), 1);

    for extends in ["[]", "orc"] {
        let meant = format!("{}    extends: {extends}\n", import.yaml);
        std::fs::write(import.folder.path().join("out.yaml"), meant).unwrap();
        assert_eq!(warnings(&["run", "orc_raid", "--set=max_rounds=1"]), 0);
    }
}

#[test]
fn a_bad_block_gets_a_placed_error_and_the_others_are_kept() {
    let long_row = format!("Feats: {}", "Dodge, ".repeat(300));
    let long_name = format!("Attack: {} +1 melee (1d4)", "a".repeat(1100));
    let many_attacks = format!("Attack: {}", ["bite +1 melee (1d4)"; 51].join(" or "));
    let cases = [
        (
            stalker_with(&["Saves: Fort +8, Will +3"]),
            "13:8",
            "cannot read `Fort +8, Will +3` as Saves",
        ),
        (stalker_with(&["Initiative: +99999999999"]), "4:13", "out of range"),
        (stalker_with(&["Hit Dice: 1001d8 (450 hp)"]), "3:11", "limit of 1000 Hit Dice"),
        (stalker_with(&["Attack: 101 bites +1/+1 melee (1d4)"]), "8:9", "limited to 200 swings"),
        (stalker_with(&[&many_attacks]), "8:9", "limited to 50 attacks"),
        (stalker_with(&[&long_name]), "8:9", "name is limited to 100 bytes"),
        (stalker_with(&[&long_row]), "16:8", "limited to 2000 bytes"),
        (STALKER.replace("Magical Beast", "Magical Beest"), "2:1", "did you mean `magical_beast`?"),
        (STALKER.replace("Large Magical Beast\n", ""), "2:1", "has no size and type"),
        (STALKER.replace("Hit Dice", "Hit Points"), "6:1", "has no Hit Dice"),
        (STALKER.replace("Abilities: ", ""), "3:1", "has no Abilities"),
        (STALKER.replace("Space/Reach", "Speed"), "10:1", "has Speed twice"),
        (REED_FOLK.replace("+5\t+3", "+5 +3 +1"), "4:13", "where the 2 columns of Initiative part"),
    ];
    for (text, place, message) in cases {
        let import = attempt(text + "\n" + &STALKER.replace("Mire", "Fen"), &[]);
        assert_eq!(import.status, Some(2), "{message}");
        let is_said =
            import.said.contains(message) && import.said.contains(&format!("pasted.txt:{place}"));
        assert!(is_said, "{message} at {place}:\n{}", import.said);
        assert!(import.yaml.starts_with("creatures:\n  fen_stalker:"), "{}", import.yaml);
    }
}

#[test]
fn a_file_with_no_block_or_past_the_limit_is_refused() {
    let padded = STALKER.to_owned() + &"\n".repeat(4 << 20);
    let (many, wide) =
        ("Hit Dice: 1\n".repeat(20_001), format!("Hit Dice: {}", "1d8 (4 hp) ".repeat(21)));
    let cases = [
        ("", "no stat block"),
        ("An ogre.", "no stat block"),
        (&padded, "4 MiB"),
        (&many, "20,000 tables"),
        (&wide, "20 columns"),
    ];
    for (text, message) in cases {
        let import = attempt(text, &[]);
        assert_eq!((import.status, import.yaml.as_str()), (Some(2), ""));
        assert!(import.said.contains(message), "{}", import.said);
    }
}

#[test]
fn a_written_full_attack_is_checked() {
    let cases = [
        ("[bite]", "expected a list"),
        ("[[]]", "needs a weapon"),
        ("[[bitte]]", "did you mean `bite`?"),
        ("[[bite: {ranged: true}]]", "cannot be used so"),
        ("[[bite: {which: 2}]]", "out of range"),
        ("[[club, dagger]]", "never in hand together"),
        ("[[bite: {count: 200, attack: [0, -5]}]]", "limited to 200 swings"),
    ];
    for (full_attacks, message) in cases {
        let setting = format!(
            "creatures.it={{hit_dice: 1d8, weapons: [club, dagger, bite], full_attacks: {full_attacks}}}"
        );
        let output = skirmish(&["show", "creature", "it", "--set", &setting]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains(message),
            "{full_attacks}: {said}"
        );
    }
}

#[test]
fn damage_reduction_does_not_stop_a_touch() {
    let import =
        import(stalker_with(&["Attack: Shock +9 melee touch (1+6 electricity)", "Full Attack: —"]));
    let with_hide =
        format!("{}  post: {{extends: post, damage_reduction: {{amount: 5}}}}\n", import.yaml);
    std::fs::write(import.folder.path().join("out.yaml"), with_hide).unwrap();
    let events = import.round("attack: Post", "[12]");
    assert_matches(events_of(&events, "damage").next().unwrap(), json!({"amount": 7}));
}
