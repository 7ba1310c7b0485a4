//! Imported ways of moving, senses, skills, swarms, and the attacks that have rules of their own.

use serde_json::{Value, json};

use super::whole::assert_missing;
use super::{GNATS, Import, import};
use crate::support::{assert_matches, events_of};

#[track_caller]
pub fn assert_written(import: &Import, keys: &[&str]) {
    for key in keys {
        assert!(import.yaml.contains(key), "{key}:\n{}", import.yaml);
    }
}

#[test]
fn speeds_senses_and_space_are_as_printed() {
    let import = assert_missing(
        "Speed: 40 ft., burrow 10 ft., climb 20 ft., fly 60 ft. (poor)
Space/Reach: 15 ft./5 ft.
Special Qualities: Blindsight 40 ft., scent, tremorsense 60 ft.
Feats: Flyby Attack, Spring Attack",
        &[],
    );
    assert_matches(
        &import.sheet("mire_stalker"),
        json!({"fly": 60, "climb": 20, "burrow": 10, "feats": ["flyby_attack", "spring_attack"],
            "senses": {"blindsight": 40, "scent": 30, "tremorsense": 60}}),
    );
    assert_written(&import, &["space: 15"]);

    let ooze = assert_missing("Large Ooze", &[]);
    assert_eq!(ooze.sheet("mire_stalker")["senses"], json!({"blindsight": 60}));
    assert!(!ooze.yaml.contains("space:"), "{}", ooze.yaml);
}

#[test]
fn only_a_good_or_perfect_flier_hovers() {
    for (rating, hovers) in [("perfect", true), ("good", true), ("average", false)] {
        let import = assert_missing(&format!("Speed: Fly 60 ft. ({rating}) (12 squares)"), &[]);
        assert_eq!(import.yaml.contains("switches: [hovers]"), hovers, "{}", import.yaml);
    }
}

#[test]
fn skills_have_their_printed_totals() {
    let import = assert_missing(
        "Armor Class: 20 (-1 size, +2 Dex, +6 natural, +3 studded leather)
Skills: Balance + 4, Bluff -1, Heal +5, Hide +8, Listen 9, Sense Motive +1, Tumble +7*",
        &[],
    );
    assert_eq!(
        import.sheet("mire_stalker")["skills"],
        json!({"balance": 4, "bluff": -1, "listen": 9, "sense_motive": 1, "tumble": 7})
    );
    assert_written(&import, &["skills: {balance: 3, bluff: -3, heal: 4, listen: 8, tumble: 6}"]);
}

#[test]
fn a_swarm_hurts_poisons_and_distracts_those_in_its_space() {
    let table = GNATS.replace("Gnat Swarm", "Mire Stalker").replace("(1d6)", "(3d1 plus poison)");
    let import = import(format!(
        "{table}
Distraction (Ex): Any living creature that begins its turn with a swarm in its space must succeed on a DC 17 Fortitude save or be nauseated for 1 round.
Poison (Ex): Injury, Fortitude DC 14, initial and secondary damage 2 Dex."
    ));
    assert_eq!(import.missing("mire_stalker"), [""; 0]);
    let events = import.round("move: [2, 1]", "[]");
    let all = |kind| events_of(&events, kind).cloned().collect::<Value>();
    assert_eq!(all("attack"), json!([]));
    assert_matches(&all("damage"), json!([{"target": "Post", "amount": 3}]));
    assert_matches(&all("save"), json!([{"dc": 14}, {"dc": 17}]));
}

#[test]
fn a_swarm_has_the_defences_of_its_size_unless_others_are_printed() {
    let bare = GNATS.replace("immune to weapon damage, ", "");
    let halving =
        GNATS.replace("immune to weapon damage", "half damage from slashing and piercing");
    for (text, is_immune) in [(bare.replace("Fine", "Tiny"), false), (bare, true), (halving, false)]
    {
        let import = import(text);
        assert_eq!(import.missing("gnat_swarm"), [""; 0]);
        let sheet = import.sheet("gnat_swarm");
        let immunities = sheet["immunities"].as_array().unwrap();
        assert_eq!(immunities.contains(&json!("weapon")), is_immune, "{}", import.yaml);
        assert_eq!(import.yaml.contains("halves: [slashing, piercing]"), !is_immune);
        assert!(immunities.contains(&json!("targeted")), "{}", import.yaml);
    }
    let clever = import(GNATS.replace("swarm traits", "hive mind, swarm traits"));
    assert!(!clever.yaml.contains("targeted"), "{}", clever.yaml);
    assert_eq!(
        import(GNATS.replace("(Swarm)", "(Evil, Swarm)")).missing("gnat_swarm"),
        ["evil subtype (it does not go with its swarm attack)"]
    );
}

#[test]
fn a_rake_has_its_printed_figures_and_is_in_no_full_attack() {
    for claws in ["+5", "+6"] {
        let import = assert_missing(
            &format!(
                "Full Attack: Bite +10 melee (1d8+5) and 2 claws {claws} melee (1d6+2)
Special Attacks: Pounce, rake 1d4+3
Rake (Ex): Attack bonus +9 melee, damage 1d4+3."
            ),
            &[],
        );
        assert_matches(
            &import.sheet("mire_stalker")["attacks"],
            json!([{"full_attack": [{"name": "bite"}, {"name": "claw"}, {"name": "claw"}]}, {},
                {"name": "rake", "bonus": 9, "damage": "1d4+3"}]),
        );
    }
}

#[test]
fn it_tramples_those_smaller_than_itself() {
    let lines = "Special Attacks: Trample 2d6+7\nTrample (Ex): Reflex DC 21 half.";
    let large = assert_missing(lines, &[]);
    assert_written(&large, &["max_size: medium", "{damage: 2d6, strength: 1.5,", "dc: 21"]);
    let table = super::stalker_with(&["Special Attacks: Trample 2d6+7"]);
    assert_written(&import(table.replace("Large", "Colossal")), &["max_size: gargantuan"]);
}

#[test]
fn several_natural_weapons_in_the_attack_row_are_one_standard_action() {
    let import = assert_missing("Attack: 2 claws +5 melee (1d6+2)", &[]);
    assert_written(&import, &["switches: [all_at_once]"]);
    let events = import.round("move: [1, 2], full_attack: {target: Post, using: claw}", "[12, 12]");
    let attacks: Value = events_of(&events, "attack").cloned().collect();
    assert_matches(&attacks, json!([{"bonus": 5}, {"bonus": 5}]));
}

#[test]
fn the_incorporeal_get_the_special_and_its_tag() {
    let import = assert_missing(
        "Attack: Bite +10 melee touch (1d8+5)\nFull Attack: -\nSpecial Qualities: Incorporeal traits",
        &[],
    );
    assert_written(&import, &["tags: [incorporeal]", "specials: [incorporeal]"]);
}
