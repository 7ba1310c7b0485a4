//! The text of `run`: how it tells an ending, one combatant's part, and the reasons for a choice.

use crate::support::{folder, output, output_in};

/// What `run` prints of a scenario, with these flags.
fn run(scenario: &str, flags: &str) -> String {
    output_in(folder(&[("f.yaml", scenario)]).path(), format!("run f.yaml {flags}").trim_end())
}

#[track_caller]
fn assert_says(text: &str, passage: &str) {
    assert!(text.contains(passage), "{passage:?} is not in:\n{text}");
}

/// A hero with a club of this damage, who strikes in each of two rounds at a foe of 10 hit points.
fn blows(damage: i32, foe: &str) -> String {
    format!(
        "
creatures:
  hero: {{hit_dice: 5d10, base_attack: 20, weapons: [club: {{damage: {damage}, multiplier: 1}}]}}
  foe: {{hit_dice: 2d10, hp: 10, archetype: idle, {foe}}}
map: 4x1
sides:
  heroes: [{{name: Hero, creature: hero, at: [0, 0]}}]
  foes: [{{name: Foe, creature: foe, at: [1, 0]}}]
script:
  initiative: [Hero]
  rolls: {{Hero: [15, 15]}}
  orders: {{Hero: {{1: [attack: Foe], 2: [attack: Foe]}}}}"
    )
}

#[test]
fn the_summary_counts_what_became_of_the_dying() {
    let texts: Vec<_> =
        (0..12).map(|seed| run(&blows(13, ""), &format!("--seed {seed}"))).collect();
    let (died, lived): (Vec<_>, Vec<_>) =
        texts.iter().partition(|text| text.contains("After the fight\n  Foe dies of its wounds\n"));
    assert!(!died.is_empty() && !lived.is_empty());
    for text in died {
        assert_says(text, "  heroes: 1 standing\n  foes: 1 dead\n");
        assert!(text.ends_with("foes    dead\n"), "{text}");
    }
    for text in lived {
        assert_says(text, "After the fight\n  Foe is stable, and lives\n");
        assert_says(text, "  foes: 1 down\n");
        assert!(text.ends_with("/10 hp, stable\n"), "{text}");
    }
}

#[test]
fn what_is_left_out_comes_directly_under_the_verdict() {
    let scenario = blows(30, "missing: [engulf], unmodelled: [mimicry]");
    for flags in ["", "--actor Hero", "--explain"] {
        assert_says(
            &run(&scenario, &format!("--ignore-missing {flags}")),
            "Victory for heroes after 1 round.\nMissing from Foe: engulf.\nNot modelled for Foe: mimicry.\n",
        );
    }
}

#[test]
fn one_who_will_rise_is_told_from_one_who_is_beaten() {
    // At 5 points a round, it is up from the first blow in 6 rounds, and from both in 13.
    let text = run(&blows(40, "regeneration: {amount: 5, except: [fire]}"), "");
    assert_says(
        &text,
        "Foe is unconscious\n      Foe is not beaten: it is healing, and will rise\n",
    );
    assert_says(&text, "  Foe (10/10 hp, 40 nonlethal, unconscious, will rise)\n");
    assert_says(&text, "Foe is beaten: it is too badly hurt to rise soon\n\nVictory for heroes");
}

#[test]
fn a_rout_is_told_outside_any_turn_and_in_the_verdict() {
    let scenario = "
rules: {standoff_rounds: 3}
creatures: {hunter: {hit_dice: 9d8, speed: 10, weapons: [club], archetype: mindless}}
archetypes: {runaway: {actions: {withdraw: {base: 1, inputs: {far: {value: option.x}}}}}}
map: 90x1
sides:
  hunters: [{creature: hunter, at: [0, 0]}]
  prey: [{name: Runner, creature: orc, at: [6, 0], archetype: runaway}]";
    let text = run(scenario, "");
    assert_says(&text, "\n  Runner is routed: its side has done nothing but run\n");
    assert_says(&text, "Victory for hunters after 3 rounds, with prey routed.\n");
    assert_says(&text, "  prey: 1 routed\n");
}

#[test]
fn an_actor_has_its_own_turns_told_and_what_others_do_to_it() {
    let scenario = "
archetypes: {plain: {actions: {attack: {base: 9, inputs: {keen: {value: 2}, idle: {value: 0}}}}}}
creatures: {post: {hit_dice: 9d8, hp: 90, weapons: [club: {damage: 3}], archetype: plain}}
map: 9x1
max_rounds: 1
sides:
  a: [{name: Ada, creature: post, at: [0, 0]}, {name: Far, creature: post, at: [7, 0]}]
  b: [{name: Bob, creature: post, at: [1, 0]}, {name: Off, creature: post, at: [8, 0]}]
script: {initiative: [Ada, Far, Bob, Off], rolls: {Ada: [15], Bob: [15]}}";
    let text = run(scenario, "--actor Ada");
    let (_, rounds) = text.split_once("Round 1\n").unwrap();
    let (rounds, _) = rounds.split_once("\nA draw").unwrap();
    let lines: Vec<_> = rounds.lines().map(|line| line.split("  [").next().unwrap()).collect();
    assert_eq!(
        lines,
        [
            "  Ada (90/90 hp)",
            "    chooses attack: club on Bob (from [0, 0])",
            "      Only attack (11) scores above 0.",
            "      Club scores 11 from base 9, keen +2.",
            "    attacks Bob with club: 15+0 = 15 vs AC 10, hit",
            "      Bob takes 3 damage, down to 87 hp",
            "    Ada ends its turn",
            "  Bob (87/90 hp)",
            "    attacks Ada with club: 15+0 = 15 vs AC 10, hit",
            "      Ada takes 3 damage, down to 87 hp",
        ]
    );
    for flags in ["--actor Ada --explain", "--actor Ada --round 1"] {
        let text = run(scenario, flags);
        assert!(text.contains("normalized") && !text.contains("attacks Off"), "{text}");
    }
}

#[test]
fn the_wizards_part_is_shorter_than_the_fight() {
    let [part, whole] = ["run orc_raid --actor Wizard", "run orc_raid"].map(output);
    assert!(part.lines().count() < whole.lines().count(), "{part}");
    assert_says(&part, "Add --explain for the table of each decision");
}

/// The first reasons that are given for a mage with this archetype, between a near foe and a far one.
fn reasons(archetype: &str, seed: u32) -> String {
    let scenario = format!(
        "
archetypes: {{own: {archetype}}}
creatures:
  mage:
    hit_dice: 1d4
    abilities: {{int: 16}}
    caster: {{level: 1, ability: int}}
    spells: {{magic_missile: 1, acid_splash: 1}}
    weapons: [club]
map: 7x1
max_rounds: 1
sides:
  a: [{{name: Mage, creature: mage, at: [2, 0], archetype: own}}]
  b:
    - {{name: Near, creature: orc, at: [0, 0], archetype: idle}}
    - {{name: Far, creature: orc, at: [6, 0], archetype: idle}}
script: {{initiative: [Mage]}}"
    );
    let text = run(&scenario, &format!("--actor Mage --seed {seed}"));
    let lines = text.lines().skip_while(|line| !line.starts_with("    chooses")).skip(1);
    lines.map_while(|line| line.strip_prefix("      ")).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_way_to_win_a_decision_is_given_as_its_reason() {
    let guards = |one: &str, two: &str| {
        format!(
            "{{actions: {{one: {{do: total_defense, {one}}}, two: {{do: total_defense, {two}}}}}}}"
        )
    };
    for (archetype, reason) in [
        (guards("base: 4", "base: 7"), "Two (7) scores highest, ahead of one (4)."),
        (guards("base: 7", "base: 7.001"), "Two (7) scores highest, 1.0e-3 ahead of one (7)."),
        (
            guards("base: 7", "base: 7"),
            "One and two both score 7. The tie goes to the one that is written first.",
        ),
        (guards("base: 4, rank: 1", "base: 7"), "One (4) has rank 1, so it comes before two (7)."),
        (
            "{actions: {attack: {base: 5, using: melee}}}".to_owned(),
            "Near and Far both score 5. The tie went to Near, which takes the least movement (5 ft).",
        ),
    ] {
        assert_says(&reasons(&archetype, 0), reason);
    }
}

#[test]
fn a_draw_is_told_whichever_way_it_goes() {
    let picks = [
        (
            "{within: 10%}",
            "Acid splash (92) was drawn within 10% of magic missile (100).",
            "Magic missile (100) was drawn from the 2 within 10% of the best, and scores highest.",
        ),
        (
            "{top: 2}",
            "Acid splash (92) was drawn from the top 2, though magic missile (100) scores highest.",
            "Magic missile (100) was drawn from the top 2, and scores highest.",
        ),
        (
            "weighted",
            "Acid splash (92) was drawn from 2 in proportion to their scores, though magic",
            "Magic missile (100) was drawn from 2 in proportion to their scores, and scores",
        ),
    ];
    for (pick, lesser, best) in picks {
        let inputs = "{missile: {if: option.using.magic_missile, then: 8}}";
        let archetype =
            format!("{{actions: {{cast: {{base: 92, pick: {pick}, inputs: {inputs}}}}}}}");
        let all: String = (0..8).map(|seed| reasons(&archetype, seed)).collect();
        assert_says(&all, lesser);
        assert_says(&all, best);
    }
}
