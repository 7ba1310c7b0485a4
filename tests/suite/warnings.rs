//! Each warning of `skirmish check` fires on a mistake, and not on the nearest thing that is none.

use crate::support::{folder, names, output, path, skirmish};

/// Whether `check --strict` passes, and all that it prints.
fn check(file: &str) -> (bool, String) {
    let output = skirmish(&["check", "--strict", file]).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn check_text(yaml: &str) -> (bool, String) {
    check(folder(&[("case.yaml", yaml)]).path().join("case.yaml").to_str().unwrap())
}

/// Checks that there is one warning, with `words` in it and a hint, on the line that has `place`.
#[track_caller]
fn assert_warns(yaml: &str, words: &str, place: &str) {
    let (passes, text) = check_text(yaml);
    let line = yaml.lines().position(|line| line.contains(place)).unwrap() + 1;
    assert!(!passes && text.matches("warning: ").count() == 1, "{text}");
    for wanted in [words, &format!("case.yaml:{line}:"), "help: "] {
        assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
    }
}

#[track_caller]
fn assert_quiet(yaml: &str) {
    let (passes, text) = check_text(yaml);
    assert!(passes && !text.contains("warning: "), "{text}");
}

/// A file with the archetype `mine`, which has these actions.
fn archetype(actions: &[&str]) -> String {
    format!("archetypes:\n  mine:\n    actions:\n      {}\n", actions.join("\n      "))
}

/// That, and the creature `hero` who plays it.
fn hero(sheet: &str, actions: &[&str]) -> String {
    format!(
        "{}creatures:\n  hero: {{hit_dice: 3d8, archetype: mine, {sheet}}}\n",
        archetype(actions)
    )
}

/// That, in a fight with an orc who is so many squares away.
fn duel(sheet: &str, actions: &[&str], squares: u32) -> String {
    let sides = format!(
        "  a: [{{creature: hero, at: [0, 0]}}]\n  b: [{{creature: orc, at: [{squares}, 0]}}]\n"
    );
    format!("{}map: 60x3\nsides:\n{sides}", hero(sheet, actions))
}

#[test]
fn a_known_spell_with_no_slot() {
    let sorcerer = |level: u32| {
        format!(
            "creatures:\n  hero:\n    hit_dice: 6d4\n    caster: {{level: 6, ability: cha}}\n    \
             known: [fireball]\n    slots: {{{level}: 3}}\n"
        )
    };
    assert_warns(&sorcerer(2), "`hero` knows `fireball`, but has no slot", "slots:");
    assert_quiet(&sorcerer(3));
    assert_quiet(&sorcerer(4));
}

#[test]
fn a_creature_with_no_intelligence_and_no_archetype() {
    let husk = |more: &str| {
        format!("creatures:\n  husk: {{hit_dice: 2d12, abilities: {{int: none}}{more}}}\n")
    };
    assert_warns(
        &husk(""),
        "`husk` has no Intelligence, but plays the default, `average`",
        "husk:",
    );
    assert_quiet(&husk(", archetype: average"));
    let sides = "{a: [{creature: husk, at: [0, 0], archetype: mindless}], b: [{creature: orc, at: [2, 0]}]}";
    assert_quiet(&format!("{}map: 3x3\nsides: {sides}", husk("")));
}

#[test]
fn a_bonus_against_what_its_rolls_never_meet() {
    let dwarf = |keys: &str| format!("creatures:\n  dwarf:\n    hit_dice: 1d8\n    {keys}\n");
    for (keys, words) in [
        ("bonuses: {saves: 2, against: magic}", "write `spell`"),
        ("bonuses: {ac: 2, will: 2, against: giant}", "`will` never counts: no spell, special or"),
        ("bonuses: {attack: 1, against: poison}", "no creature has the tag `poison`"),
        ("bonuses: {attack: 1, against: moving}", "no creature has the tag `moving`"),
        ("bonuses: {grapple: 4, against: giant}", "`grapple` never counts against `giant`"),
        ("feats: [spell_focus: silver]", "`save_dc` never counts"),
    ] {
        assert_warns(&dwarf(keys), words, keys);
    }
    let ward = "spells:\n  ward: {level: 1, effects: [bonuses: {saves: 2, against: magic}]}\n";
    assert_warns(ward, "has the tag `magic`", "ward:");
    for keys in [
        "bonuses: [{saves: 2, against: spell}, {fort: 2, against: poison}, {ref: 1, against: wand}]",
        "bonuses: [{ac: 4, against: giant}, {ac: 4, against: moving}, {attack: 1, against: orc}]",
        "bonuses: {checks: 4, against: defensively}",
        "feats: [spell_focus: evocation]",
        "specials: [poison: {tags: [silver]}]\n    bonuses: {saves: 2, against: silver}",
    ] {
        assert_quiet(&dwarf(keys));
    }
}

#[test]
fn a_folder_is_checked_as_a_ruleset() {
    let rules = |weapon: &str| {
        let creatures = format!("creatures: {{guard: {{hit_dice: 1d8, weapons: [{weapon}]}}}}");
        let gear = "weapons: {pike: {damage: 1d8}}";
        folder(&[("gear.yaml", gear), ("folk/guard.yaml", &creatures)])
    };
    let (passes, text) = check(rules("pike").path().to_str().unwrap());
    assert!(passes, "{text}");
    let (passes, text) = check(rules("pyke").path().to_str().unwrap());
    assert!(!passes && text.contains("guard.yaml:1:") && text.contains("`pike`?"), "{text}");
}

#[test]
fn an_action_that_can_never_score() {
    let flee = |base: i32| {
        format!(
            "flee: {{base: {base}, inputs: {{hurt: {{value: 1 - self.hp_fraction, weight: 20}}}}}}"
        )
    };
    assert_warns(&archetype(&[&flee(-20)]), "`flee` in `mine` can never score above 0", "flee:");
    assert_quiet(&archetype(&[&flee(-19)]));
    assert_quiet(&archetype(&["end_turn: {base: 0}"]));
    assert_quiet(&archetype(&[
        &flee(-20),
        "total_defense: {inputs: {calm: {value: -score.flee}}}",
    ]));
}

#[test]
fn an_item_whose_action_is_never_chosen_is_not_said_to_have_none() {
    let potion = "items: {potion_of_cure_light_wounds: 1}";
    for drink in ["drink: {do: use_item}", "drink: {do: use_item, base: 1, requires: 1 > 2}"] {
        let (_, text) =
            check_text(&hero(potion, &["attack: {base: 2}", "approach: {base: 1}", drink]));
        assert!(
            text.contains("which `drink` in `mine` would use, but that action is never chosen"),
            "{text}"
        );
        assert!(!text.contains("no action"), "{text}");
    }
    let (_, text) =
        check_text(&duel("weapons: [club]", &["attack: {base: 2}", "approach: {}"], 50));
    assert!(
        text.contains("would close with a foe are never chosen") && !text.contains("no action"),
        "{text}"
    );
}

#[test]
fn a_mistake_is_reported_once_however_often_it_is_inherited() {
    let yaml =
        archetype(&["moves:", "  actions:", "    flee: {base: 0}"]) + "  heir: {extends: mine}\n";
    assert_warns(&yaml, "can never score above 0", "flee:");
}

#[test]
fn an_action_may_wait_for_a_creature_to_turn_it_on() {
    let yaml = archetype(&["flee: {inputs: {shy: {if: params.shy, then: 5}}}"])
        + "    params: {shy: false}\n";
    assert_warns(&yaml, "can never score above 0", "flee:");
    assert_quiet(
        &(yaml + "creatures:\n  hare: {hit_dice: 1d4, archetype: mine, params: {shy: true}}\n"),
    );
}

#[test]
fn a_veto_that_can_be_outvoted() {
    let attack = |other: &str| {
        let veto = "    mercy: {if: target.is.asleep, then: -100}";
        archetype(&["attack:", "  base: 20", "  inputs:", veto, &format!("    other: {other}")])
    };
    let words = "the -100 of `mercy` can be outvoted";
    assert_warns(&attack("{if: option.flanks, then: 81}"), words, "mercy:");
    assert_warns(&attack("{value: option.expected_damage, weight: 2}"), words, "mercy:");
    assert_quiet(&attack("{if: option.flanks, then: 80}"));
    assert_quiet(&attack("{if: not target.is.asleep, then: 500}"));
    assert_quiet(&attack("{value: target.hp, weight: -1}"));

    let otherwise =
        archetype(&["flee: {base: 101, inputs: {hurt: {if: self.hp < 5, else: -100}}}"]);
    assert_warns(&otherwise, "the -100 of `hurt` can be outvoted", "flee:");
}

#[test]
fn a_product_among_sums_on_another_scale() {
    let beside = |weight: u32, sum: &str| {
        let inputs = format!(
            "{{odds: {{value: option.hit_chance}}, fit: {{value: self.hp_fraction, weight: {weight}}}}}"
        );
        archetype(&[&format!("attack: {{combine: multiply, inputs: {inputs}}}"), sum])
    };
    let words = "`attack` in `mine` is a product that scores at most 1, but `approach` is a sum";
    assert_warns(&beside(1, "approach: {base: 10}"), words, "attack:");
    assert_quiet(&beside(30, "approach: {base: 10}"));
    assert_quiet(&beside(1, "approach: {base: 0.1}"));
    assert_quiet(&beside(1, "approach: {base: 10, normalize: {max: 50}}"));
    assert_quiet(&beside(1, "approach: {base: 10, rank: -1}"));
}

#[test]
fn spells_and_items_that_no_action_uses() {
    let (walk, potion) = ("approach: {base: 1}", "items: {potion_of_cure_light_wounds: 1}");
    let words = "`hero` has `potion_of_cure_light_wounds`, which no action of `mine` uses";
    assert_warns(&hero(potion, &[walk]), words, "hero:");
    assert_warns(&hero(potion, &[walk, "use_item: {base: 5, except: healing}"]), words, "hero:");
    assert_quiet(&hero(potion, &[walk, "use_item: {base: 5, using: healing}"]));

    let mage = |archetype: &str| {
        let sides = format!(
            "  a: [{{name: Ada, creature: wizard_1, at: [0, 0], archetype: {archetype}}}]\n  b: [{{creature: orc, at: [9, 0]}}]\n"
        );
        format!("map: 10x3\nsides:\n{sides}")
    };
    assert_warns(&mage("mindless"), "needs `use_item` and `cast`", "wizard_1");
    assert_quiet(&mage("average"));
    assert_quiet(&mage("idle"));
    let wakes = "triggers: [{name: wakes, when: round == 2, who: Ada, archetype: average}]\n";
    assert_quiet(&(mage("mindless") + wakes));
}

#[test]
fn an_attack_that_is_never_brought_into_range() {
    let (sword, attack) = ("weapons: [longsword]", "attack: {base: 10}");
    let words = "`mine` can never bring the attacks of `hero` into range";
    assert_warns(&hero(sword, &[attack]), words, "hero:");
    assert_quiet(&hero(sword, &[attack, "approach: {base: 1}"]));
    assert_quiet(&hero("weapons: [longbow, longsword]", &[attack]));

    assert_warns(&duel(sword, &[attack], 8), words, "creature: hero");
    assert_quiet(&duel(sword, &[attack], 7));
    assert_warns(&duel("weapons: [javelin]", &[attack], 59), words, "creature: hero");

    let only_shoots = hero(sword, &["attack: {base: 10, using: ranged}", "approach: {base: 1}"]);
    assert_warns(&only_shoots, "can never bring the `longsword` of `hero` into play", "hero:");
}

#[test]
fn sides_that_cannot_reach_each_other() {
    let across = |rows: [&str; 2], sheet: &str| {
        let sides =
            "  west: [{creature: hero, at: [0, 0]}]\n  east: [{creature: wolf, at: [6, 0]}]\n";
        format!(
            "creatures:\n  hero: {{hit_dice: 3d8, {sheet}}}\nmap: |\n  {}\nsides:\n{sides}",
            rows.join("\n  ")
        )
    };
    let (wall, pit) = (["...#...", "...#..."], ["..._...", "..._..."]);
    let words = "the sides `west` and `east` cannot reach each other";
    assert_warns(&across(wall, "weapons: [longbow]"), words, "east:");
    assert_warns(&across(pit, "weapons: [longsword]"), words, "east:");
    assert_quiet(&across(["...#...", "......."], "weapons: [longsword]"));
    assert_quiet(&across(pit, "weapons: [longbow]"));
    assert_quiet(&across(pit, "weapons: [longspear]"));
    assert_quiet(&across(pit, "weapons: [longsword], fly: 30"));

    let third = across(wall, "weapons: [longsword]") + "  north: [{creature: wolf, at: [1, 1]}]\n";
    assert_warns(&third, "the side `east` and its enemies cannot reach each other", "east:");
}

#[test]
fn the_built_in_files_raise_no_warning() {
    let scenarios = names("scenarios");
    assert!(scenarios.len() > 10);
    // A file with no scenario has every creature of the ruleset checked.
    let house_rules = path("rulesets/house_rules.yaml").to_str().unwrap().to_owned();
    for file in scenarios.iter().chain([&house_rules]) {
        let (passes, text) = check(file);
        assert!(passes && !text.contains("warning: "), "{file}: {text}");
    }
}

#[test]
fn show_archetype_says_where_each_part_comes_from() {
    let layer = "archetypes:\n  coward:\n    extends: coward\n    actions: {escape: {base: 77}}\n";
    let folder = folder(&[("layer.yaml", layer)]);
    let layer = folder.path().join("layer.yaml");
    let text = output(&format!(
        "show archetype coward --with {} --set archetypes.coward.actions.run.base=88",
        layer.display()
    ));
    let line = |words: &str| text.lines().find(|line| line.contains(words)).unwrap();
    assert!(line("afraid:").ends_with(" average"), "{text}");
    assert!(line("option.incoming_damage, weight: -10}").contains("average, coward ("), "{text}");
    assert!(line("base: 77").ends_with("layer.yaml:2)"), "{text}");
    assert!(line("base: 88").ends_with("--set"), "{text}");
}
