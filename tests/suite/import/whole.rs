//! An imported creature is whole, or has what it lacks under `missing`.

use serde_json::json;

use super::{GNATS, Import, REED_FOLK, attempt, import, run};
use crate::support::{assert_matches, events_of};

/// A creature with nothing missing.
const PLAIN: &str = "Mire Stalker
Large Magical Beast
Hit Dice: 6d10+18 (51 hp)
Initiative: +2
Speed: 40 ft. (8 squares)
Armor Class: 17 (-1 size, +2 Dex, +6 natural), touch 11, flat-footed 15
Base Attack/Grapple: +6/+15
Attack: Bite +10 melee (1d8+5)
Full Attack: Bite +10 melee (1d8+5) and 2 claws +5 melee (1d6+2)
Space/Reach: 10 ft./5 ft.
Special Attacks: -
Special Qualities: -
Saves: Fort +8, Ref +7, Will +3
Abilities: Str 20, Dex 14, Con 17, Int 4, Wis 12, Cha 14
Skills: -
Feats: -
Challenge Rating: 5
";

/// [`PLAIN`] with each of these lines in place of the row with its label, or else below the table. One
/// that starts with a size takes the place of the size and type.
fn plain_with(lines: &str) -> String {
    let is_same = |row: &str, line: &str| match row.split_once(':') {
        Some((label, _)) => line.starts_with(&format!("{label}:")),
        None => row.starts_with("Large ") && line.starts_with("Large "),
    };
    let (mut rows, mut below) = (Vec::from_iter(PLAIN.lines()), Vec::new());
    for line in lines.lines() {
        match rows.iter_mut().find(|row| is_same(row, line)) {
            Some(row) => *row = line,
            None => below.push(line),
        }
    }
    format!("{}\n\n{}\n", rows.join("\n"), below.join("\n"))
}

impl Import {
    /// A creature's `missing`, each entry of which is also on standard error.
    #[track_caller]
    pub fn missing(&self, name: &str) -> Vec<String> {
        let mut sheet = self.sheet(name);
        assert_eq!(sheet["unmodelled"], json!([]));
        let missing: Vec<String> = serde_json::from_value(sheet["missing"].take()).unwrap();
        for ability in &missing {
            assert!(self.said.contains(&format!("{name}: missing: {ability}\n")), "{}", self.said);
        }
        missing
    }
}

/// Imports [`PLAIN`] with each case's lines, and checks how each entry under its `missing` starts.
#[track_caller]
fn assert_each(cases: &[(&str, &[&str])]) -> Import {
    let import = import(cases.iter().map(|(lines, _)| plain_with(lines)).collect::<String>());
    let sheets: Vec<&str> = import.yaml.split("\n  mire_stalker").skip(1).collect();
    assert_eq!(sheets.len(), cases.len());
    for ((lines, expected), sheet) in cases.iter().zip(sheets) {
        let opening =
            format!("warning: mire_stalker{}: missing: ", &sheet[..sheet.find(':').unwrap()]);
        let missing: Vec<_> =
            import.said.lines().filter_map(|line| line.strip_prefix(&opening)).collect();
        let agrees = missing.iter().zip(*expected).all(|(own, start)| own.starts_with(start));
        assert!(agrees && missing.len() == expected.len(), "{lines}\ngives {missing:#?}");
        assert_eq!(sheet.contains("    missing:\n"), !expected.is_empty(), "{lines}");
    }
    import
}

#[track_caller]
pub fn assert_missing(lines: &str, expected: &[&str]) -> Import {
    assert_each(&[(lines, expected)])
}

#[test]
fn a_creature_that_lacks_something_is_refused_until_its_user_decides() {
    let import = import(GNATS.replace("Distraction", "Distraction, maddening whine"));
    assert_eq!(import.missing("gnat_swarm"), ["maddening whine"]);
    for way in ["`specials`", "`unmodelled`", "`--ignore-missing`"] {
        assert!(import.said.contains(way), "{}", import.said);
    }
    let fight = "map: 8x3\nmax_rounds: 1\nsides: {a: [{creature: gnat_swarm, at: [0, 0]}], b: [{creature: orc, at: [7, 0]}]}";
    std::fs::write(import.folder.path().join("fight.yaml"), fight).unwrap();
    let batch = ["batch", "fight.yaml", "-n2"];
    let refusal = run(&import.folder, &[&batch[..], &["--with", "out.yaml"]].concat());
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("maddening whine"));
    import.output(&[&batch[..], &["--ignore-missing"]].concat());

    let moved = import.yaml.replace("missing:", "unmodelled:");
    std::fs::write(import.folder.path().join("out.yaml"), moved).unwrap();
    import.output(&batch);
}

#[test]
fn what_has_no_bearing_is_in_neither_list_but_is_told() {
    let import = assert_missing(
        "Large Magical Beast (Aquatic, Extraplanar)
Speed: 40 ft., swim 20 ft.
Attack: Bite +10 melee (1d8+5 plus disease)
Special Qualities: Darkvision 60 ft., light sensitivity, telepathy 100 ft., magical beast traits
Feats: Alertness, Craft Wand, Skill Focus (Hide)
Disease (Ex): Fen ague; bite, Fortitude DC 16, incubation period 1d3 days, damage 1d4 Con.
Skills: It has a +4 racial bonus on Hide checks.
Habits
It sleeps in the reeds by day.",
        &[],
    );
    for word in ["swim speed", "disease", "telepathy", "Craft Wand"] {
        assert!(import.said.contains(word) && !import.yaml.contains(word), "{}", import.said);
    }
    assert!(!import.said.contains("--ignore-missing"), "{}", import.said);
}

#[test]
fn what_the_table_prints_and_the_engine_lacks_is_missing() {
    let cases: &[(&str, &[&str])] = &[
        ("Speed: 40 ft., fly 60 ft.", &["maneuverability (not printed"]),
        (
            "Speed: 30 ft., climb 30 ft.; base speed 40 ft.\nArmor Class: 22 (+6 natural, +5 chainmail)",
            &["a climb speed of 30 ft. (the rules give 20)"],
        ),
        ("Speed: 40 ft., glide 60 ft.", &["glide speed"]),
        ("Speed: 40 ft.; 60 ft. on ice", &["its other speed of 60"]),
        ("Speed: Swim 40 ft.", &["swim speed"]),
        (
            "Large Undead (Incorporeal)",
            &["bite (it does not pass through", "claw (it does not pass"],
        ),
        ("Large Vermin (Swarm)", &["bite (it can use no", "claw (it can use no"]),
        ("Large Outsider (Angel)", &["protective aura"]),
        ("Large Outsider (Gloomborn)", &["gloomborn subtype"]),
        ("Large Humanoid (Gloomborn)", &[]),
        ("Space/Reach: 50 ft./5 ft.", &["a space of 50 ft."]),
        ("Special Qualities: Keen scent, spider climb", &["keen scent", "spider climb"]),
        ("Special Qualities: Rock catching", &["rock catching (every rock"]),
        ("Special Attacks: Trample\nTrample (Ex): Reflex half DC 18.", &["trample (it needs its"]),
        ("Special Attacks: Rake 1d6+2", &["rake 1d6+2 (it needs its attack bonus"]),
        (
            "Special Attacks: Rake 1d6+2\nRake (Ex): Attack bonus +9 melee, damage 1d8+2.",
            &["rake 1d6+2 (it is printed with two"],
        ),
        (
            "Full Attack: Bite +10 melee (1d8+5) and 2 rakes +5 melee (1d6+2)",
            &["rake (it is used only"],
        ),
        ("Attack: 2 longswords +10 melee (2d6+5)", &["2 longswords as a standard action"]),
        (
            "Attack: 2 claws +5 melee (1d6+2)\nFeats: Combat Reflexes",
            &["claw (all are taken to strike in an attack of opportunity"],
        ),
        ("Special Qualities: Plant traits, blindsight", &["plant traits", "blindsight"]),
        ("Special Qualities: Regeneration 3", &["regeneration 3 (fire and acid stand in"]),
        ("Special Qualities: Damage reduction 5/jade", &["damage reduction 5/jade (no weapon"]),
        ("Special Qualities: Immunity to fire and fireball", &["immunity to fireball"]),
        ("Special Qualities: Improved uncanny dodge", &["a flat-footed AC of 15"]),
        ("Special Attacks: Create spawn, spells", &["create spawn", "spells"]),
        ("Special Attacks: Spell-like abilities", &["spell-like abilities"]),
        ("Special Attacks: Stench", &["stench (the ruleset's figures"]),
        ("Special Attacks: Breath weapon", &["breath weapon (it needs"]),
        ("Special Attacks: Energy drain", &["energy drain (no attack"]),
        ("Special Attacks: Improved grab", &["improved grab (taken to go with its bite"]),
        ("Special Attacks: Powerful charge 4d6+7", &["powerful charge 4d6+7 (taken to go"]),
        (
            "Attack: -\nFull Attack: 2 claws +10 melee (1d6+5)\nSpecial Attacks: Improved grab",
            &["improved grab (taken to need just one claw"],
        ),
        ("Full Attack: -\nSpecial Attacks: Improved grab", &[]),
        ("Attack: Bite +10 melee (1d8+5 plus poison)", &["poison (the ruleset's figures"]),
        ("Attack: Bite +10 melee (1d8+5 plus gloom)", &["gloom"]),
        ("Attack: Bite +10 melee (1d8+5 plus evasion)", &["evasion (a hit does not"]),
        ("Attack: Bite (1d8+5)", &["bite attack (it is printed with no attack roll"]),
        ("Attack: Bolas +7 ranged (1d6+5)", &[]),
        ("Armor Class: 21 (+6 natural, +4 tower shield)", &["tower shield (the ruleset has"]),
        ("Attack: Rock +7 ranged (2d6+5)", &["rock throwing"]),
        ("Attack: +1 vorpal longsword +11 melee (2d6+6)", &["vorpal longsword"]),
        ("Attack: Spittle +7 ranged touch (2d6 acid)", &["the range of its spittle"]),
        ("Full Attack: Bite +10 melee (1d8+5) and a dirty look", &["the attack \"a dirty look"]),
        (
            "Full Attack: Bite +10 melee (1d8+5); or bite +8/+8 melee (1d8+5)",
            &["its full attack with bite"],
        ),
        ("Feats: Mud Dance, Dodge (only in mud)", &["Mud Dance", "Dodge (only in mud)"]),
        ("Feats: Hover", &[]),
        ("Initiative: +2 (+6 in fog)", &["its Initiative (not read: '+6 in fog"]),
        ("Initiative: +2 (+2 Dex)", &[]),
        ("Skills: Hide +2 (+6 in fog), Listen +3 (+7 in fog)", &["listen +3 (+7 in fog)"]),
        ("Armor Class: 17, touch 11, flat-footed 15; +4 against giants", &["its Armor Class"]),
        ("Armor Class: 17 (+6 natural, blurred)", &["blurred"]),
        ("Saves: Fort +8, Ref +7, Will +3; +4 against fear", &["its Saves"]),
        ("Saves: Fort +8, Ref -, Will +3", &["Reflex"]),
        (
            "Abilities: Str 20 (24 in mud), Dex 14, Con 17, Int 4, Wis 12, Cha 14",
            &["its Abilities"],
        ),
        ("Abilities: Str 20, Dex 14, Con -, Int 4, Wis 12, Cha 14", &["no Con score"]),
        ("Space/Reach: -", &["reach (not printed"]),
    ];
    assert!(assert_each(cases).yaml.contains("specials: [bolas_trip]"));
}

#[test]
fn no_rule_in_the_text_is_dropped() {
    let grab = "Special Attacks: Improved grab\nImproved Grab (Ex): To use this ability, it must hit with its";
    let cases: &[(&str, &[&str])] = &[
        ("Fen Lights (Su): They lead travellers astray.", &["fen lights"]),
        (
            "Whoever strikes it takes 1d6 points of acid damage.",
            &["its description (not read: 'Who"],
        ),
        ("Fen Lights (Su) They lead travellers astray.", &["its description"]),
        (
            "Special Qualities: Immunity to cold\nImmunity to Cold (Ex): Cold heals it.",
            &["immunity to cold (not read: 'Cold heals it.')"],
        ),
        (
            "Special Qualities: Fast healing 2\nFast Healing (Ex): It heals only in mud.",
            &["fast healing 2 (not read"],
        ),
        (
            "Special Attacks: Disease\nDisease (Su): Fortitude DC 16 or 1d6 Con each round.",
            &["disease (not read"],
        ),
        (
            "Special Attacks: Energy drain, pounce\nEnergy Drain (Su): Living creatures hit by a stalker's claw attack gain two negative levels.",
            &[],
        ),
        (&format!("{grab} bite attack."), &[]),
        (&format!("Attack: Gore +10 melee (1d8+5)\n{grab} gore attack."), &[]),
        (&format!("{grab} bite attack.\n\nA held foe cannot speak."), &["improved grab (not read"]),
        (&format!("{grab} bite attack.\n\nIn the Fens\n\nIt is rarely seen."), &[]),
        (
            &format!("{grab} tongue attack."),
            &["improved grab (its attack is", "improved grab (taken"],
        ),
        (&format!("{grab} bite attack. If it wins the grapple check, it can rake."), &["rake"]),
        (
            "Special Attacks: Rend 2d6+7\nRend (Ex): This attack automatically deals an extra 2d6+9 points of damage.",
            &["rend 2d6+7 (it is printed with two"],
        ),
        (
            "Special Attacks: Rend\nRend (Ex): If it hits with both claw attacks, it latches onto the opponent's body and tears the flesh.",
            &["rend (the ruleset's figures"],
        ),
        (
            "Special Attacks: Pounce\nPounce (Ex): If it charges, it can make a full attack.\nPounce (Ex): An elder leaps.",
            &["pounce (its text may be that of another"],
        ),
    ];
    assert_each(cases);
    for text in [
        PLAIN.replace("Abilities:", "* +4 on saves against fear.\nAbilities:"),
        format!("Gloom (Su): It dims the air.\n\n{PLAIN}"),
    ] {
        assert_eq!(import(&text).missing("mire_stalker").len(), 1, "{text}");
    }
}

#[test]
fn the_text_below_several_columns_goes_to_those_that_list_it() {
    let import =
        import(format!("{REED_FOLK}\nEvasion (Ex): Only among reeds.\nPiping (Su): It lulls."));
    assert_eq!(import.missing("reed_knight"), ["piping"]);
    assert_eq!(
        import.missing("reed_archer"),
        ["evasion (not read: 'Only among reeds.')", "piping"]
    );

    let both = REED_FOLK.replace("—\tSneak attack +1d6", "Breath weapon\tBreath weapon");
    let text = "Breath Weapon (Su): 15-foot cone, 1/day, damage 2d6 fire, Reflex DC 13 half.";
    assert!(
        super::import(format!("{both}\n{text}")).missing("reed_archer")[0].starts_with("breath")
    );
}

#[test]
fn a_printed_dc_is_kept_and_follows_its_ability() {
    let import = assert_missing(
        "Attack: Bite +10 melee (1d8+5 plus poison)
Feats: Ability Focus (poison)
Poison (Ex): Injury, Fortitude DC 21, initial damage 1d4 Str, secondary damage death. The save DC is Charisma-based.",
        &[],
    );
    assert_matches(&import.sheet("mire_stalker")["specials"], json!([{"dc": 21}]));
    let show =
        "show creature mire_stalker --format json --set=creatures.mire_stalker.abilities.cha=18";
    let sheet = import.output(&Vec::from_iter(show.split(' ')));
    assert_matches(&sheet.parse().unwrap(), json!({"specials": [{"dc": 23}]}));
}

#[test]
fn printed_damage_is_dice_and_a_multiple_of_strength() {
    // Its Strength bonus is +5.
    let cases = [
        ("Rend 2d6+7", "{damage: 2d6, strength: 1.5,"),
        ("Rend 2d6+10", "{damage: 2d6, strength: 2,"),
        ("Rend 2d6+8", "{damage: 2d6+1, strength: 1.5,"),
        ("Constrict 1d8+5 plus 1d6 acid", "{damage: 1d8, strength: 1,"),
        ("Constrict 1d8+7", "{damage: 1d8, strength: 1.5,"),
        ("Powerful charge 4d6+15", "charge_damage: {dice: 4d6, strength: 3}"),
        ("Powerful charge 4d6+11", "charge_damage: 4d6+11"),
    ];
    for (entry, keys) in cases {
        let yaml = import(plain_with(&format!("Special Attacks: {entry}"))).yaml;
        assert!(yaml.contains(keys), "{entry}:\n{yaml}");
    }

    // With Strength 28, and a 1 on each die, a rend does 2 and one and a half times 9.
    let import = assert_missing("Special Attacks: Rend 2d1+7", &[]);
    let stronger = import.yaml.replace("str: 20", "str: 28");
    std::fs::write(import.folder.path().join("out.yaml"), stronger).unwrap();
    let events = import.round("full_attack: Post", "[15, 15, 15]");
    assert_matches(events_of(&events, "damage").last().unwrap(), json!({"amount": 15}));
}

#[test]
fn a_printed_trip_modifier_is_the_one_that_is_rolled() {
    let import = assert_missing(
        "Special Attacks: Trip
Trip (Ex): A mire stalker that hits with its bite attack can attempt to trip the opponent (+13 check modifier) as a free action.",
        &[],
    );
    let events = import.round("attack: Post", "[15, 10]");
    assert_matches(events_of(&events, "contest").next().unwrap(), json!({"bonus": 13}));
}

#[test]
fn spell_like_abilities_are_cast_as_printed_or_named_one_by_one() {
    let list = |spells: &str| {
        format!("Special Attacks: Spell-like abilities\nSpell-Like Abilities: {spells}")
    };
    let import = assert_missing(
        &list("At will—detect magic, magic missile; 2/day—fireball (DC 15). Caster level 7th."),
        &[],
    );
    assert_matches(
        &import.sheet("mire_stalker")["specials"],
        json!([{"name": "magic_missile", "uses_left": null},
            {"name": "fireball", "uses_left": 2, "dc": 15}]),
    );
    assert!(import.yaml.contains("caster_level: 7"), "{}", import.yaml);
    let import = assert_missing(
        &list(
            "1/day—fireball (DC 19), blur (in fog only), bog walk. Caster level 7th. It must sing.",
        ),
        &[
            "spell-like abilities (not read",
            "blur (spell-like; not read: 'in fog only')",
            "bog walk",
        ],
    );
    assert_matches(&import.sheet("mire_stalker")["specials"], json!([{"dc": 19}, {}]));
    assert_missing(
        &list("At will—greater teleport (self plus 50 pounds of objects only). Caster level 12th."),
        &[],
    );
    assert_missing(&list("1/day—fireball."), &["spell-like abilities"]);
}

#[test]
fn what_goes_without_saying_is_written() {
    let mindless = import(PLAIN.replace("Int 4", "Int -")).sheet("mire_stalker");
    assert_eq!(mindless["immunities"], json!(["mind_affecting", "fear"]));
    for (name, is_steady) in [("Dire Boar", true), ("Bear, Grey", true), ("Boar Spirit", false)] {
        let import = import(PLAIN.replace("Mire Stalker", name));
        assert_eq!(import.yaml.contains("stability: 4"), is_steady, "{name}");
    }
}

#[test]
fn an_overlay_cannot_make_it_write_unmodelled() {
    let overlay = "--set=rules.stat_blocks.phrases={gloom: {unmodelled: [shadows]}}";
    let import = attempt(plain_with("Special Attacks: Gloom"), &[overlay]);
    assert_eq!(import.missing("mire_stalker"), ["shadows"]);
}
