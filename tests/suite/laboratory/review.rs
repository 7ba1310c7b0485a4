//! `review` finds the habits that are there, and no others.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{assert_matches, folder, output_in};

/// An archer and a swordsman, far apart. `plain` shoots, and each of the others has a reason not to.
const FIELD: &str = "
map: 22x1
max_rounds: 30
creatures:
  bowman: {extends: elf_warrior, hp: 9, weapons: [longbow: {ammunition: 40}, dagger]}
  brute: {extends: orc, hp: 8, speed: 20, weapons: [falchion], archetype: mindless}
archetypes:
  plain:
    actions:
      shoot: {do: attack, using: ranged, base: 20}
      stab: {do: attack, using: melee, base: 5}
      approach: {base: 10}
  eager:
    extends: plain
    actions: {approach: {inputs: {rash: {if: round <= 2, then: 30}}}}
  barred:
    extends: plain
    actions: {shoot: {requires: round > 2}}
  lacking:
    extends: plain
    actions: {shoot: null}
sides:
  elves: [{name: Ela, creature: bowman, at: [0, 0], archetype: plain}]
  orcs: [{creature: brute, at: [21, 0]}]
";

/// Nothing that Ada does in the one round can decide between the two posts, or end the fight.
const POSTS: &str = "
map: 3x1
max_rounds: 3
creatures: {post: {extends: goblin, hp: 500, archetype: idle}}
archetypes: {striker: {actions: {attack: {using: melee, base: 1}}}}
sides:
  watch: [{name: Ada, creature: fighter_1, at: [1, 0], archetype: striker}]
  posts: [{creature: post, at: [0, 0]}, {creature: post, at: [2, 0]}]
";

/// Two like foes, of whom either is as good to strike first. The fight could go either way.
const TWINS: &str = "
map: 3x1
creatures: {twin: {extends: orc, weapons: [falchion], archetype: striker}, hero: {extends: twin, hp: 16}}
archetypes: {striker: {actions: {attack: {using: melee, base: 1, inputs: {hurt: {value: 1 - target.hp_fraction}}}}}}
sides:
  watch: [{name: Ada, creature: hero, at: [1, 0]}]
  twins: [{creature: twin, at: [0, 0]}, {creature: twin, at: [2, 0]}]
";

fn files() -> TempDir {
    folder(&[("field.yaml", FIELD), ("posts.yaml", POSTS), ("twins.yaml", TWINS)])
}

fn review(arguments: &str) -> Value {
    output_in(files().path(), &format!("review {arguments} --rollouts 80 --format json"))
        .parse()
        .unwrap()
}

#[test]
fn a_planted_habit_comes_first_with_its_input_and_a_replay() {
    let report = review("field.yaml --side elves --archetype eager -n 12");
    let worst = &report["findings"][0];
    assert_matches(&report, json!({"report": "review", "fights": 12}));
    assert_matches(
        worst,
        json!({"chosen": "approach", "better": "shoot", "better_is": "scored", "cost": {"min": 0.05}}),
    );
    assert_matches(&worst["inputs"][0], json!({"input": "rash", "gap": 30}));
    assert!(worst["cost_ci95"][0].as_f64() > Some(0.0));

    let replay =
        worst["examples"][0]["replay"].as_str().unwrap().strip_prefix("skirmish ").unwrap();
    let story = output_in(files().path(), replay);
    assert!(
        story.contains("decides as eager: approach") && story.contains("Why not shoot?"),
        "{story}"
    );
}

#[test]
fn it_finds_what_an_archetype_bars_or_lacks() {
    for (archetype, origin) in [("barred", "barred"), ("lacking", "absent")] {
        let report = review(&format!("field.yaml --side elves --archetype {archetype} -n 12"));
        assert_matches(
            &report["findings"][0],
            json!({"chosen": "approach", "better": "shoot", "better_is": origin}),
        );
    }
}

/// It is lost whatever it does once, since it is idle again at its next turn.
#[test]
fn a_habit_that_comes_at_every_turn_is_found_too() {
    let idle = "--set archetypes.striker.actions.total_defense.base=9 --set creatures.twin.archetype=mindless --set creatures.hero.archetype=striker";
    let report = review(&format!("twins.yaml --side watch -n 8 {idle}"));
    assert_matches(&report, json!({"win_rate": 0, "continued_as_stock": [true]}));
    assert_matches(
        &report["findings"][0],
        json!({"chosen": "total_defense", "better": "attack", "cost": {"min": 0.1}}),
    );
}

#[test]
fn it_finds_nothing_where_the_options_are_equal() {
    assert_matches(
        &review("posts.yaml --side watch -n 10"),
        json!({"decisions": {"min": 30}, "findings": []}),
    );
    // Luck has the search prefer the other twin now and then, and fresh rollouts show that for what it is.
    let report = review("twins.yaml --side watch -n 60");
    assert_matches(
        &report,
        json!({"disagreements": {"min": 3}, "win_rate": {"min": 0.2, "max": 0.8}, "findings": []}),
    );
}

#[test]
fn it_plays_the_fights_of_a_batch_and_is_the_same_on_any_threads() {
    let on = |threads| review(&format!("field.yaml --side elves -n 10 --threads {threads}"));
    let batch: Value =
        output_in(files().path(), "batch field.yaml -n 10 --format json").parse().unwrap();
    let report = on(1);
    assert_eq!(report["win_rate"], batch["sides"]["elves"]["win_rate"]);
    assert_eq!(report, on(3));
}
