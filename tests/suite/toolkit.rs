//! The commands that answer a designer's questions: `--explain`, `--why-not`, `show`, `test` and `check`.

use std::process::{Command, Output};

use tempfile::TempDir;

use crate::support::{events_of, folder, names, output, parse_log, skirmish};

/// In round 1 the hero strikes the near orc, and each other action loses in a way of its own.
const FIGHT: &str = "
archetypes:
  picky:
    actions:
      strike:
        do: attack
        using: melee
        base: 50
        momentum: 7
        inputs:
          near: {value: target.distance, weight: -1}
          still: {value: option.feet_moved, weight: -0.1}
          mood:
            combine: multiply
            weight: 40
            inputs:
              early: {value: round, normalize: {max: 4}, curve: falling}
              half: {value: 0.5}
      guard: {do: total_defense, base: 50, inputs: {near: {value: -8}, dull: {value: -20}}}
      product: {do: total_defense, combine: multiply, inputs: {a: {value: 0.5}, b: {value: 8}}}
      vetoed: {do: total_defense, base: 10, inputs: {veto: {if: round > 0, then: -100}}}
      humble: {do: total_defense, base: 900, rank: -1}
      gated: {do: total_defense, base: 900, requires: self.hp < 2}
      late: {requires: round > 5, actions: {inner: {do: total_defense, base: 900}}}
      empty: {actions: {sip: {do: use_item, base: 900}}}
      meek: {actions: {cower: {do: total_defense, base: 9}, crouch: {do: total_defense, base: 4}}}
map: 8x3
sides:
  heroes: [{name: The Hero, creature: orc, at: [0, 1], archetype: picky}]
  orcs:
    - {name: Near, creature: troll, at: [1, 0], archetype: idle}
    - {name: Far, creature: orc, at: [4, 2], archetype: idle}
max_rounds: 2
script: {initiative: [The Hero]}
";

/// The fight, with some more top-level keys, as `f.yaml`.
fn fight(more: &str) -> TempDir {
    folder(&[("f.yaml", &format!("{FIGHT}{more}"))])
}

/// The exit code, and all that was printed with each run of spaces as one.
fn printed(output: Output) -> (i32, String) {
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let lines =
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n");
    (output.status.code().unwrap(), lines.collect())
}

fn run(folder: &TempDir, line: &str) -> (i32, String) {
    printed(
        skirmish(&line.split(' ').collect::<Vec<_>>()).current_dir(folder.path()).output().unwrap(),
    )
}

/// Checks a command's exit code, and that it prints these pieces in this order.
#[track_caller]
fn expect(folder: &TempDir, line: &str, code: i32, pieces: &[&str]) -> String {
    let (status, text) = run(folder, line);
    assert_eq!(status, code, "`{line}` printed:\n{text}");
    let mut rest = text.as_str();
    for piece in pieces {
        let found = rest.split_once(piece);
        rest = found.unwrap_or_else(|| panic!("`{line}` did not print {piece:?} in:\n{text}")).1;
    }
    text
}

#[track_caller]
fn why_not(action: &str, pieces: &[&str]) {
    expect(&fight(""), &format!("run f.yaml --round 1 --why-not {action}"), 0, pieces);
}

#[test]
fn a_narrowed_table_shows_every_stage_and_the_losing_options() {
    let stages = [
        "> strike 60",
        "base 50\n",
        "near 5 -1 -5\n",
        "mood (multiply) 0.375 40 15\n",
        "early 1 0.25 0.75 0.75\n",
    ];
    let text = expect(&fight(""), "run f.yaml --actor the_hero --round 1", 0, &stages);
    assert!(text.contains("other target 43.5 falchion on Far"), "{text}");
    assert!(text.contains("other square 59.5 falchion on Near"), "{text}");
    assert!(!text.contains("decides as idle") && !text.contains("momentum"), "{text}");
    expect(&fight(""), "run f.yaml --round 2", 0, &["Round 2", "> strike 62", "momentum 7\n"]);
}

#[test]
fn the_whole_fight_gets_short_tables() {
    let pieces = [
        "> strike 60 base 50, near -5",
        "multiply: a 0.5, b 8",
        "rank -1",
        "gated (900) base 900 unavailable: it requires `self.hp < 2`",
        "momentum +7",
    ];
    let text = expect(&fight(""), "run f.yaml --explain", 0, &pieces);
    assert!(text.contains("decides as idle") && !text.contains("other square"), "{text}");
}

#[test]
fn the_band_is_marked_and_so_is_what_was_drawn_from_it() {
    let (root, mut drawn) = (fight(""), Vec::new());
    std::fs::copy(
        crate::support::path("tests/examples/spell-choice.yaml"),
        root.path().join("s.yaml"),
    )
    .unwrap();
    for seed in 0..8 {
        let pieces = ["or 92 scorching_ray", "in the 10% band\n", "or 80 ray_of_frost"];
        let text = expect(&root, &format!("run s.yaml --explain --seed {seed}"), 0, &pieces);
        assert_eq!(text.matches("band").count(), 1, "{text}");
        assert_eq!(text.contains("> or 92"), text.contains("casts scorching ray"), "{text}");
        drawn.push(text.contains("> or 92"));
    }
    assert!(drawn.contains(&true) && drawn.contains(&false));
}

#[test]
fn narrowing_picks_the_decisions_of_a_log_and_changes_nothing_else() {
    let log = |flags| parse_log(&output(&format!("run orc_raid --format jsonl{flags}")));
    let mut narrowed = log(" --actor wizard --round 1");
    let decisions: Vec<_> = events_of(&narrowed, "decision").collect();
    assert!(!decisions.is_empty());
    assert!(decisions.iter().all(|event| event["actor"] == "Wizard" && event["round"] == 1));
    narrowed.retain(|event| event["event"] != "decision");
    assert_eq!(narrowed, log(""));
}

#[test]
fn why_not_names_the_rule_that_barred_it() {
    why_not("gated", &["Why not gated? It is unavailable: it requires `self.hp < 2`."]);
    why_not("inner", &["Its group `late` is unavailable: it requires `round > 5`."]);
    why_not("sip", &["It is unavailable: it has nothing of the kind."]);
    why_not("empty", &["none of its actions", "sip: it has nothing of the kind"]);
    why_not("humble", &["It scores 900 at rank -1, but `strike` has rank 0"]);
    why_not("vetoed", &["It scores -90, and only a score above 0", "veto 1 -100"]);
    why_not("strike", &["`strike` is what it chose."]);
    let line =
        "run f.yaml --round 2 --why-not strike --set archetypes.picky.actions.strike.cooldown=3";
    expect(&fight(""), line, 0, &["it is cooling down (`cooldown: 3`)"]);
}

#[test]
fn why_not_gives_the_gap_and_the_inputs_that_made_it() {
    let table = "input guard strike gap\ndull -20 -20\nmood 15 -15\nnear -8 -5 -3\n";
    why_not("guard", &["It scores 22, which is 38 behind `strike` at 60.", table]);
    why_not(
        "product",
        &["56 behind `strike`", "inputs (multiply) 4\n", "a 0.5 0.5\n", "> strike 60"],
    );
    why_not(
        "crouch",
        &["Its group `meek` scores 9, which is 51 behind", "base 9 50 -41", "5 behind `cower`"],
    );
}

#[test]
fn why_not_tells_a_lost_draw_from_a_place_outside_the_band() {
    let ask = |seed, action, band| {
        format!(
            "run f.yaml --round 1 --seed {seed} --why-not {action} --set archetypes.picky.pick.within={band}"
        )
    };
    let folder = fight("");
    expect(
        &folder,
        &ask(0, "guard", "10%"),
        0,
        &["38 behind `strike` at 60 and outside the 10% band"],
    );
    let lost = "is in the 70% band, but chance gave it to `guard`";
    assert!((0..8).any(|seed| run(&folder, &ask(seed, "strike", "70%")).1.contains(lost)));
}

#[test]
fn a_committed_plan_is_given_as_the_reason() {
    let text = "
archetypes:
  stubborn:
    actions:
      approach: {base: 10, commit: true}
      total_defense: {base: 99, requires: round > 1}
map: 60x1
sides:
  a: [{name: A, creature: orc, at: [0, 0], archetype: stubborn}]
  b: [{creature: orc, at: [59, 0], archetype: idle}]
max_rounds: 2";
    let folder = folder(&[("f.yaml", text)]);
    expect(
        &folder,
        "run f.yaml --actor A --round 2",
        0,
        &["whatever the scores, since it is committed"],
    );
    expect(
        &folder,
        "run f.yaml --round 2 --why-not total_defense",
        0,
        &["`approach` is taken whatever the scores"],
    );
}

#[test]
fn a_question_that_cannot_be_answered_says_so() {
    let folder = fight("");
    expect(
        &folder,
        "run f.yaml --why-not gaurd",
        2,
        &["unknown action `gaurd`; did you mean `guard`?"],
    );
    expect(
        &folder,
        "run f.yaml --actor Naer",
        2,
        &["unknown combatant `Naer`; did you mean `Near`?"],
    );
    expect(&folder, "run f.yaml --actor Near --why-not guard", 2, &["unknown action `guard`"]);
    expect(&folder, "run f.yaml --why-not guard --format jsonl", 2, &["only in text"]);
    expect(&folder, "run f.yaml --round 9", 0, &["No decision in this fight matches"]);
}

#[test]
fn a_trigger_is_told_and_its_archetype_can_be_asked_about() {
    let folder = fight("triggers: [{name: Alarm, when: round == 2, who: Far, archetype: picky}]");
    let pieces = ["Round 2", "Trigger: Alarm", "Far now plays as picky", "Why not gated?"];
    expect(&folder, "run f.yaml --actor Far --why-not gated", 0, &pieces);
}

#[test]
fn show_plots_a_curve() {
    insta::assert_snapshot!(
        output("show curve s_curve") + &output("show curve {\"points\":[[5,-10],[15,30],[25,10]]}")
    );
    for name in names("curves") {
        assert_eq!(output(&format!("show curve {name}")).matches('*').count(), 61, "{name}");
    }
    expect(&fight(""), "show curve s_curv", 2, &["`s_curve`"]);
    expect(&fight(""), "show curve {} --format json", 2, &["can only be plotted"]);
}

#[test]
fn show_says_where_each_part_of_an_archetype_is_from() {
    let text = "archetypes:\n  parent:\n    actions:\n      attack: {base: 11}\n  child:\n    extends: parent\n    actions:\n      flee: {base: 22}";
    let line = "show archetype child --with a.yaml --set archetypes.child.actions.flee.rank=3";
    let text = expect(&folder(&[("a.yaml", text)]), line, 0, &[]);
    for (value, source) in [("base: 11", "parent"), ("base: 22", "child"), ("rank: 3", "--set")] {
        assert!(text.lines().any(|line| line == format!("{value} # {source}")), "{text}");
    }
}

#[test]
fn test_passes_what_is_expected() {
    let folder = fight(
        "expect:\n- {description: It strikes, actor: The Hero, chooses: strike}\n- {winner: orcs, win_rate: 0, fights: 20}",
    );
    expect(
        &folder,
        "test f.yaml",
        0,
        &["ok It strikes\n", "held in 0 of 20 fights", "2 passed, 0 failed"],
    );
}

#[test]
#[cfg(unix)]
fn a_failure_shows_the_deciding_table_and_a_command_that_replays_it() {
    let folder = fight("expect:\n- {actor: The Hero, round: 2, chooses: guard, seed: 5}");
    let place = format!("f.yaml:{}\n", FIGHT.lines().count() + 2);
    let row = "> strike 112";
    let pieces = [
        "FAILED",
        &place,
        "in round 2 The Hero chose strike",
        row,
        "replay: ",
        "0 passed, 1 failed",
    ];
    let text =
        expect(&folder, "test f.yaml --set archetypes.picky.actions.strike.base=100", 1, &pieces);

    let replay = text.lines().find_map(|line| line.strip_prefix("replay: skirmish")).unwrap();
    let shell = ["-c", &format!("\"$0\"{replay}"), env!("CARGO_BIN_EXE_skirmish")];
    let (code, story) = printed(
        Command::new("sh")
            .args(shell)
            .env("NO_COLOR", "1")
            .current_dir(folder.path())
            .output()
            .unwrap(),
    );
    assert!(code == 0 && story.contains("(seed 5, fight 0)") && story.contains(row), "{story}");
}

#[test]
fn a_missed_win_rate_gives_the_rate() {
    let folder = fight("expect: [{winner: orcs, win_rate: {min: 50%}, fights: 20}]");
    let text = expect(
        &folder,
        "test f.yaml",
        1,
        &["held in 0 of 20 fights, or 0.0%, and was to hold in at least 50.0%", "it was a draw"],
    );
    assert!(text.contains("draw\nreplay: skirmish run f.yaml --seed 0 --fight 0\n"), "{text}");
    assert_eq!(expect(&folder, "test f.yaml --threads 3", 1, &[]), text);
    expect(&folder, "test f.yaml --threads 0", 2, &["--threads"]);
}

#[test]
fn a_missing_event_is_shown_the_nearest_of_its_kind() {
    let folder = fight("expect: [{event: attack, actor: The Hero, round: 2, target: Far}]");
    let nearest = "the nearest differs in `target`: \
                   {event: \"attack\", round: 2, actor: \"The Hero\", target: \"Near\"}\n";
    expect(&folder, "test f.yaml", 1, &["it happened 0 times", nearest, "in round 2, The Hero\n"]);
    let folder = fight("expect: [{event: cast}]");
    expect(&folder, "test f.yaml", 1, &["there was no `cast` at all\n"]);
}

#[test]
fn test_searches_folders_and_never_passes_for_want_of_tests() {
    let good = format!("{FIGHT}expect: [{{actor: The Hero, chooses: strike}}]");
    let folder = folder(&[
        ("all/deep/good.yaml", &good),
        ("all/plain.yaml", FIGHT),
        ("all/notes.txt", "["),
        ("none/plain.yaml", FIGHT),
        ("bad.yaml", "sides: ["),
    ]);
    expect(&folder, "test all", 0, &["good.yaml", "plain.yaml: skipped", "1 passed, 0 failed\n"]);
    expect(&folder, "test all/plain.yaml", 2, &["no scenario with an `expect` list"]);
    expect(&folder, "test none", 2, &["no scenario with an `expect` list"]);
    expect(&folder, "test bad.yaml all", 2, &["1 passed, 0 failed, 1 error"]);
}

#[test]
fn a_parent_in_another_file_is_asked_for_and_no_heir_is_suggested() {
    let heirs = "archetypes: {wary_tuned: {extends: wary}, wary_2: {extends: wary}}";
    let folder = folder(&[
        ("tuned.yaml", heirs),
        ("wary.yaml", "archetypes: {wary: {extends: average}}"),
        ("patch.yaml", "archetypes: {coward: {extends: cowrd}}"),
    ]);
    let pieces = ["unknown archetype `wary`", "add the file that defines it, with `--with`"];
    let text = expect(&folder, "check tuned.yaml", 1, &pieces);
    assert!(!text.contains("`wary_"), "{text}");
    expect(&folder, "check tuned.yaml --with wary.yaml", 0, &["tuned.yaml: ok"]);
    expect(&folder, "check patch.yaml", 1, &["did you mean `coward`?"]);
}

#[test]
fn check_gives_each_file_a_verdict_and_exits_with_the_worst() {
    let folder = folder(&[
        ("rules.yaml", "archetypes: {calm: {extends: average}}"),
        ("odd.yaml", "archetypes: {odd: {actions: {attack: {base: -5}}}}"),
        ("bad.yaml", &format!("{FIGHT}expect: [{{actor: Nobody, chooses: strike}}]")),
    ]);
    expect(&folder, "check rules.yaml orc_raid --strict", 0, &["rules.yaml: ok", "orc_raid: ok"]);
    expect(&folder, "check odd.yaml", 0, &["odd.yaml: 1 warning", "attack"]);
    expect(&folder, "check odd.yaml --strict", 1, &["odd.yaml: 1 warning"]);
    expect(
        &folder,
        "check bad.yaml rules.yaml",
        1,
        &["bad.yaml: invalid", "rules.yaml: ok", "Nobody"],
    );
    expect(&folder, "check gone.yaml bad.yaml", 2, &["gone.yaml: unreadable", "bad.yaml: invalid"]);
}
