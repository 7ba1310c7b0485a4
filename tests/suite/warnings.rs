//! Each warning of `skirmish check` fires on a mistake, and not on the nearest thing that is none.

use crate::support::{folder, names, output, path, read, skirmish};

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
fn the_stored_mistakes_get_their_warnings() {
    for (file, warnings) in [
        (
            "approach_an_ally",
            &["`follow` in `bodyguard` can never have an option: `approach` never targets allies"]
                [..],
        ),
        ("commit_on_move", &[]),
        ("compensated_beside_a_sum", &["`attack` in `iaus` is a product that scores at most 1"]),
        ("compensated_weight", &[]),
        (
            "feet_into_a_curve",
            &["`near` in `x` puts feet into a curve", "`hurt` in `x` compares a fraction"],
        ),
    ] {
        let (_, text) = check(&format!("tests/input/{file}.yaml"));
        assert_eq!(text.matches("warning: ").count(), warnings.len(), "{text}");
        assert!(warnings.iter().all(|words| text.contains(words)), "{text}");
    }
}

/// Checks one file, in which each action that has words gets one warning with them, and no other any.
#[track_caller]
fn assert_each(actions: &[(impl AsRef<str>, &str)]) {
    let lines =
        actions.iter().enumerate().map(|(n, (keys, _))| format!("a{n}: {{{}}}", keys.as_ref()));
    let lines: Vec<_> = lines.collect();
    let shared = "    inputs: {far: {value: target.distance, curve: rising}}\n";
    let (_, text) =
        check_text(&(archetype(&Vec::from_iter(lines.iter().map(String::as_str))) + shared));
    assert!(!text.contains("error"), "{text}");
    for (number, (keys, words)) in actions.iter().enumerate() {
        let line = if keys.as_ref().contains("{use: far}") { actions.len() } else { number } + 4;
        let place = format!("case.yaml:{line}:");
        let found: Vec<_> = text.split("warning: ").filter(|one| one.contains(&place)).collect();
        let is_right =
            found.len() == usize::from(!words.is_empty()) && found.concat().contains(words);
        assert!(is_right, "{}: {found:?}", keys.as_ref());
    }
}

#[test]
fn a_fraction_and_an_amount_that_are_taken_for_each_other() {
    let (fraction, feet) = ("compares a fraction", "puts feet into a curve");
    let inputs = [
        ("if: self.hp_fraction < 50, then: 1", fraction),
        ("if: round > 1 and not 75 <= option.hit_chance, then: 1", fraction),
        ("value: (1 - target.hp_fraction > 25) * 3", fraction),
        ("if: self.hp / self.max_hp < 50, then: 1", fraction),
        ("value: self.hp_fraction, normalize: {at_most: 50}", fraction),
        ("value: self.hp_fraction, normalize: {max: 100}", "as if it went to 100"),
        ("value: self.hp_fraction, curve: {points: [[0, 9], [50, 0]]}", "a point at 50"),
        ("if: self.hp < 0.5, then: 1", "compares hit points with the fraction 0.5"),
        ("value: target.distance, curve: falling", feet),
        ("value: 'min(option.nearest_enemy, 60) - 5', curve: s_curve", feet),
        ("value: target.distance, curve: {points: [[0, 1], [1, 0]]}", feet),
        ("inputs: {d: {value: target.distance}}, curve: bell", feet),
        ("use: far", feet),
        ("value: target.hp, curve: ease_in", "puts hit points into a curve"),
        ("value: option.expected_damage, curve: rising", "an unbounded amount"),
        ("value: round, curve: {type: logistic}", "an unbounded amount"),
        ("value: target.distance, normalize: clamp, curve: falling", "normalizes feet"),
        ("if: option.flanks, then: 20%", "counts as 0.2"),
        ("if: self.hp_fraction < 50%, then: 1", ""),
        ("if: 100 * self.hp_fraction < 50, then: 1", ""),
        ("if: option.flanks + option.provokes >= 2, then: 1", ""),
        ("if: option.expected_damage > 0.5, then: 1", ""),
        ("value: target.distance, normalize: {max: 60}, curve: falling", ""),
        ("value: target.distance / 60, curve: falling", ""),
        ("value: self.hp / self.max_hp, curve: falling", ""),
        ("value: 'min(option.enemies_hit, 1)', curve: rising", ""),
        ("value: target.distance, curve: {type: linear, slope: -0.02, y_shift: 1}", ""),
        ("value: target.distance, curve: {type: logistic, x_shift: 30}", ""),
        ("value: target.distance, curve: {points: [[5, 1], [60, 0]]}", ""),
        ("value: self.threatened_by, curve: {points: [[0, 0], [1, 9]]}", ""),
        ("value: option.hit_chance, weight: 50%", ""),
    ];
    let mut actions =
        Vec::from(inputs.map(|(input, words)| {
            (format!("do: attack, base: 9, inputs: {{i: {{{input}}}}}"), words)
        }));
    actions.push(("do: flee, base: 9, requires: self.hp_fraction > 50".into(), fraction));
    assert_each(&actions);
}

#[test]
fn units_are_checked_in_reactions_triggers_and_what_a_creature_sets() {
    let fraction = "compares a fraction, which is from 0 to 1, with 50";
    let reaction =
        "    reactions: {avert_eyes: {inputs: {i: {if: self.hp_fraction < 50, then: 1}}}}\n";
    assert_warns(&(archetype(&["flee: {base: 1}"]) + reaction), fraction, "avert_eyes");
    let trigger = "triggers: [{when: hero.hp_fraction < 50, end: b}]";
    assert_warns(&(duel("hp: 9", &["end_turn: {}"], 5) + trigger), fraction, "triggers");
    let nerve = |own: &str| {
        let flee =
            "flee: {base: 1, requires: self.hp_fraction < params.nerve}\n    params: {nerve: 9%}";
        hero(&format!("params: {{nerve: {own}}}"), &[flee])
    };
    assert_warns(&nerve("50"), "`flee` in the `mine` of `hero` compares a fraction", "flee:");
    assert_quiet(&nerve("50%"));
}

#[test]
fn an_action_that_can_never_have_an_option() {
    let (allies, never) = ("never targets allies", "its `requires` can never hold");
    let actions = [
        ("do: approach, requires: target.is_ally", allies),
        ("do: attack, requires: target.is_self and round > 1", allies),
        ("do: stabilize, requires: not target.is_ally", "never targets enemies"),
        ("do: approach, requires: option.expected_damage > 0", "makes no attack"),
        ("do: stand_up, requires: not self.is.prone", "only for one who is prone"),
        ("do: flee, requires: round < 2 and round > 5", never),
        ("do: flee, requires: self.is.prone and not self.is.prone", never),
        ("do: flee, requires: self.nearest_enemy < 0", never),
        ("do: cast, using: longsword", "`cast` chooses among spells"),
        ("do: attack, using: fireball", "`attack` chooses among weapons"),
        ("do: cast, using: potion_of_cure_light_wounds", "`cast` chooses among spells"),
        ("do: grapple, using: melee", "chooses among `grab`"),
        ("do: attack, using: ranged, except: ranged", "rules out all"),
        ("actions: {}", "a group of nothing"),
        ("do: cast, requires: target.is_ally", ""),
        ("do: attack, requires: target.is_ally or round > 1", ""),
        ("do: flee, requires: round >= 2 and round <= 2", ""),
        ("do: flee, requires: false", ""),
        ("do: attack, using: [fireball, slashing]", ""),
        ("do: use_item, using: wand", ""),
        ("do: use_item, using: cure_light_wounds", ""),
        ("do: use_special, using: breath", ""),
    ];
    assert_each(&actions.map(|(keys, words)| (format!("base: 1, {keys}"), words)));
}

#[test]
fn a_tag_that_an_enemy_has_or_nobody_has_may_be_approached() {
    let stored = read("tests/input/approach_an_ally.yaml");
    assert_quiet(&stored.replace("creature: orc", "creature: lady"));
    assert_quiet(&stored.replace("tagged.vip", "tagged.undead"));
}

#[test]
fn a_key_that_has_no_effect() {
    let idle = "`commit` does nothing";
    let actions = [
        ("do: move, commit: true", ""),
        ("do: withdraw, commit: true", ""),
        ("do: total_defense, commit: true", idle),
        ("commit: true, actions: {stand_up: {base: 1}}", idle),
        ("do: approach, using: undead", "`using` does nothing"),
        ("do: move, commit: false", ""),
        ("do: flee, commit: true", ""),
        ("commit: true, actions: {move: {base: 1}, approach: {base: 1}}", ""),
    ];
    assert_each(&actions.map(|(keys, words)| (format!("base: 1, {keys}"), words)));
}

#[test]
fn a_parameter_that_nothing_reads() {
    let base = archetype(&["flee: {base: 1}"]) + "    params: {nerve: 1}\n";
    assert_warns(&base, "`mine` reads no parameter `nerve`", "params");
    let base = base + "  heir: {extends: mine, actions: {flee: {requires: Params.Nerve > 0}}}\n";
    assert_quiet(&base);
    let fight = "creatures: {hero: {extends: orc, params: {nerve: 2}}}\nmap: 3x1\n\
                 sides: {a: [{creature: hero, at: [0, 0]}], b: [{creature: orc, at: [2, 0]}]}";
    assert_warns(&(base + fight), "plays `average`, which has no parameter `nerve`", "creatures");
}

#[test]
fn a_start_that_is_squeezed_by_a_pillar_and_an_arrival_that_never_comes() {
    let fight = |row: &str, entries: &str| {
        format!(
            "map: ['......', '{row}', '......']\nsides:\n  a: [{entries}]\n  b: [{{creature: orc, at: [5, 0]}}]"
        )
    };
    let ogre = "{creature: ogre, at: [0, 0]}";
    assert_warns(&fight(".#....", ogre), "Ogre 1 starts squeezed", "ogre");
    assert_quiet(&fight("###...", ogre));

    let late = |when: &str| format!("{{creature: wolf, at: [3, 0], arrives: {when}}}");
    let beside = |when: &str| fight("......", &format!("{ogre}, {}", late(when)));
    assert_warns(&beside("round > 100"), "never holds in 100 rounds", "wolf");
    assert_warns(&beside("allies.standing == 0"), "the fight is over before", "wolf");
    assert_warns(&fight("......", &late("round >= 2")), "the fight is over before", "wolf");
    assert_quiet(&beside("round >= 100"));
    assert_quiet(&fight("......", &late("round >= 1")));
}

#[test]
fn the_built_in_files_raise_no_warning() {
    let scenarios = names("scenarios");
    assert!(scenarios.len() > 10);
    // A file with no scenario has every creature of the ruleset checked.
    let house_rules = path("rulesets/house_rules.yaml").to_str().unwrap().to_owned();
    let examples = path("tests/examples").read_dir().unwrap().map(Result::unwrap);
    let examples: Vec<_> = examples.map(|file| file.path().display().to_string()).collect();
    for file in scenarios.iter().chain([&house_rules]).chain(&examples) {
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
