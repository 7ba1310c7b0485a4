//! The layouts other than the plain table, with their spells. Each figure is the printed one.

use serde_json::{Value, json};

use super::bodies::assert_written;
use super::{Import, STALKER, attempt, import};
use crate::support::assert_matches;

const PARAGRAPHS: &str = include_str!("../../statblocks/paragraphs.txt");
const LATER: &str = include_str!("../../statblocks/later.txt");
const LIST: &str = include_str!("../../statblocks/list.md");
const HTML: &str = include_str!("../../statblocks/table.html");
const EPIC: &str = include_str!("../../statblocks/epic.txt");

/// Checks the DC with which a creature casts each of these spells.
#[track_caller]
fn assert_dcs(import: &Import, creature: &str, dcs: &[(&str, i32)]) {
    let sheet = import.sheet(creature);
    let powers =
        ["spells", "specials"].map(|key| sheet[key].as_array().cloned().unwrap_or_default());
    let powers: Vec<Value> = powers.concat();
    for (name, dc) in dcs {
        let power = powers.iter().find(|power| power["name"] == *name);
        assert_eq!(power.map(|power| &power["dc"]), Some(&json!(dc)), "{name} in {powers:#?}");
    }
}

#[test]
fn an_adventures_paragraphs_have_their_printed_figures() {
    let import = import(PARAGRAPHS);
    assert_matches(
        &import.sheet("mother_issel"),
        json!({"hp": 31, "ac": 19, "touch": 10, "flat_footed": 19, "speed": 20, "grapple": 4,
            "fort": 5, "ref": 1, "will": 7,
            "attacks": [{"bonus": 5, "damage": "1d8+1"}, {"bonus": 3, "damage": "1d8", "threat": 19}]}),
    );
    assert_dcs(&import, "mother_issel", &[("doom", 14), ("hold_person", 16), ("bestow_curse", 16)]);
    assert_eq!(
        import.missing("mother_issel"),
        ["ring of marsh walking", "death knell (spell)", "bog lantern (spell)"]
    );
    assert_written(
        &import,
        &["level: 5, ability: wis", "doom: 2", "challenge_rating: \"1/2\"", "uses: 5"],
    );

    let claw = json!({"bonus": -3, "damage": "1d2"});
    assert_matches(
        &import.sheet("toll_hounds"),
        json!({"hp": 6, "size": "small", "grapple": -3, "will": -1,
            "attacks": [{"full_attack": [{"bonus": 2, "damage": "1d4"}, claw, claw]}, {}]}),
    );
    assert_matches(
        &import.sheet("big_orrin"),
        json!({"hp": 55, "speed": 40, "flat_footed": 15, "attacks": [
            {"damage": "1d12+7", "full_attack": [{"bonus": 11}, {"bonus": 6}]},
            {"damage": "1d8+2", "full_attack": [{"bonus": 7}, {"bonus": 2}]}]}),
    );
    for whole in ["toll_hounds", "big_orrin"] {
        assert_eq!(import.missing(whole), [""; 0]);
    }
}

#[test]
fn the_later_layout_has_its_printed_figures() {
    let import = import(LATER);
    assert_matches(
        &import.sheet("vessa_the_ashen"),
        json!({"hp": 26, "initiative": 2, "ac": 13, "touch": 13, "flat_footed": 11, "will": 6,
            "attacks": [{"bonus": 3, "damage": "1d4-1"}, {}, {"bonus": 5, "damage": "1d8"}]}),
    );
    assert_dcs(&import, "vessa_the_ashen", &[("fireball", 18), ("web", 17), ("daze", 14)]);
    let claw = json!({"bonus": 15, "damage": "1d8+6"});
    assert_matches(
        &import.sheet("cinder_fiend"),
        json!({"hp": 95, "ac": 23, "touch": 11, "grapple": 20, "fort": 12, "fly": 60, "reach": 10,
            "attacks": [{"full_attack": [claw, claw, {"bonus": 13, "damage": "2d4+3"}]}, {}]}),
    );
    assert_dcs(&import, "cinder_fiend", &[("poison", 21), ("hold_person", 17), ("fireball", 16)]);
    assert_eq!(import.missing("cinder_fiend"), ["ash cloud", "wall of thorns (spell-like)"]);
    assert_matches(
        &import.sheet("brother_tam"),
        json!({"hp": 23, "ac": 16, "touch": 9, "speed": 20}),
    );
    for whole in ["vessa_the_ashen", "brother_tam"] {
        assert_eq!(import.missing(whole), [""; 0]);
    }
    assert_written(
        &import,
        &[
            "hit_dice: 7d4",
            "slots: {\"0\": 6, \"1\": 7, \"2\": 7, \"3\": 5}",
            "caster_level: 3, charges: 12",
            "spell_resistance: 20",
            "fast_healing: 3",
            "bless: 2",
            "feat_of_strength",
            "armor: [breastplate, heavy_steel_shield]",
        ],
    );
}

#[test]
fn a_markdown_list_has_its_printed_figures() {
    let import = import(LIST);
    let claw = json!({"bonus": 10, "damage": "1d4+3"});
    assert_matches(
        &import.sheet("lantern_hag"),
        json!({"hp": 45, "ac": 18, "will": 7, "attacks": [{"full_attack": [claw, claw]}]}),
    );
    assert_dcs(
        &import,
        "lantern_hag",
        &[("sleep", 13), ("color_spray", 15), ("lightning_bolt", 17)],
    );
    assert_written(
        &import,
        &["challenge_rating: 6", "ray_of_frost: 2", "sleep: 2", "metamagic: [empower_spell]"],
    );
    assert_eq!(import.missing("lantern_hag"), [""; 0]);
}

#[test]
fn an_html_table_has_its_printed_figures() {
    let import = import(HTML);
    assert_matches(&import.sheet("reed_calf"), json!({"hp": 11, "ac": 12, "feats": ["run"]}));
    assert_matches(
        &import.sheet("reed_bull"),
        json!({"hp": 42, "initiative": -1, "touch": 8, "attacks": [{"bonus": 9, "multiplier": 3}]}),
    );
    assert_dcs(&import, "reed_bull", &[("entangle", 12)]);
    assert_eq!(import.yaml.matches("entangle").count(), 1);
    assert!(!import.yaml.contains("missing"), "{}", import.yaml);
}

#[test]
fn layouts_can_be_mixed_wrapped_and_in_bold() {
    let creatures = |text: &str| import(text).yaml.split_once("creatures:\n").unwrap().1.to_owned();
    let apart = [LATER, STALKER, PARAGRAPHS].map(creatures).join("\n");
    let (_, paragraphs) = PARAGRAPHS.split_once("bridge.").unwrap();
    assert_eq!(creatures(&[LATER, STALKER, paragraphs].join("\n")), apart);

    let both = [LATER, paragraphs].concat();
    let bold = |text: String, label| text.replace(&format!("{label} "), &format!("**{label}** "));
    let labels = ["Init", "Senses", "AC", "hp", "Fort", "Speed", "Melee", "Grp", "Abilities"];
    let plain = creatures(&both);
    assert_eq!(creatures(&labels.into_iter().fold(both.clone(), bold)), plain);
    assert_eq!(creatures(&both.replace("; ", ";\n")), plain);
    assert_eq!(creatures(&both.replace('\n', "<br>")), plain);
    assert_eq!(creatures(&both.replace('\n', "\n\n")), plain);
}

#[test]
fn an_epic_block_is_within_the_limits() {
    for text in [EPIC.to_owned(), EPIC.replace("Feats: Epic", "Epic Feats: Epic")] {
        let sheet = import(text).sheet("hundredfold_warden");
        assert_matches(
            &sheet,
            json!({"hp": 1104, "fort": 46, "feats": ["cleave", "iron_will", "improved_initiative"]}),
        );
        for attack in sheet["attacks"].as_array().unwrap() {
            assert_matches(&attack["full_attack"], json!(vec![json!({"bonus": 108}); 100]));
        }
    }
}

#[test]
fn a_block_of_another_game_is_refused_by_its_name() {
    let cases = [
        (
            "Pathfinder",
            "Eel CR 1\nXP 400\nN Small animal\nInit +2; Senses Perception +5\nAC 13, touch 13, flat-footed 11\nhp 9 (2d8)\nBase Atk +1; CMB +0; CMD 12",
        ),
        ("Pathfinder 2nd", "Eel Creature 1\nN Small Animal\nPerception +6\nAC 16; Fort +7"),
        (
            "5th edition",
            "Eel\nSmall beast, unaligned\nArmor Class 12\nHit Points 7 (2d6)\nSpeed 10 ft.",
        ),
        ("5th edition", "Eel\nSmall Beast, Unaligned\nAC 12 Initiative +2 (12)\nHP 7 (2d6)"),
        (
            "5th edition",
            "```statblock\nname: Eel\nac: 12\nhit_dice: 2d6\nstats: [8, 14, 10, 1, 10, 3]\n```",
        ),
        ("4th edition", "Eel Level 2 Lurker\nSmall natural beast XP 125\nHP 30; Bloodied 15"),
    ];
    for (game, block) in cases {
        let import = attempt(format!("{STALKER}\n{block}\n\n{LATER}"), &[]);
        assert!(import.status == Some(2) && import.said.contains(game), "{game}: {}", import.said);
        assert!(import.yaml.contains("mire_stalker:") && import.yaml.contains("vessa_the_ashen:"));
        assert!(!import.yaml.contains("  eel:"), "{}", import.yaml);
    }
}
