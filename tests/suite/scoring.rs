//! Each kind of scoring as it is written in YAML, through the scorer alone, and what is refused.

use skirmish::{LoadError, Loader, Scorer};

/// A scorer whose one input, `x`, is its context.
fn parse(yaml: &str) -> Result<Scorer<f64>, LoadError> {
    let builder = Scorer::builder().input("x", |x: &f64| *x);
    builder.normalizer("tenths", |x| x / 10.0).curve("cube", |x| x * x * x).parse(yaml)
}

fn choices(yaml: &str, xs: &[f64]) -> String {
    let mut scorer = parse(yaml).unwrap();
    xs.iter().map(|x| scorer.choose(x).unwrap_or("-").to_owned()).collect()
}

#[test]
fn an_input_is_normalized_curved_and_weighted_in_that_order() {
    for (input, expected) in [
        ("normalize: clamp", [0.0, 1.0, 1.0]),
        ("normalize: {clamp: [1, 6]}", [1.0, 5.0, 6.0]),
        ("normalize: {max: 8}", [0.0, 0.625, 1.0]),
        ("normalize: {range: [4, 8]}", [0.0, 0.25, 1.0]),
        ("normalize: {range: [8, 4]}", [1.0, 0.75, 0.0]),
        ("normalize: {range: [x - 1, x + 3]}", [0.25; 3]),
        ("normalize: {at_least: 5}", [0.0, 1.0, 1.0]),
        ("normalize: {at_most: 5}", [1.0, 1.0, 0.0]),
        ("normalize: {in_range: [1, 5]}", [0.0, 1.0, 0.0]),
        ("normalize: boolean", [0.0, 1.0, 1.0]),
        ("normalize: tenths, curve: cube, weight: 8", [0.0, 1.0, 8.0]),
        ("normalize: tenths, curve: ease_out, weight: 4", [0.0, 3.0, 4.0]),
        ("normalize: tenths, curve: {type: linear, slope: -1, y_shift: 1}", [1.0, 0.5, 0.0]),
        ("curve: {points: [[1, 40], [9, 0]]}", [40.0, 20.0, 0.0]),
    ] {
        let scorer =
            parse(&format!("actions: {{a: {{inputs: {{i: {{value: x, {input}}}}}}}}}")).unwrap();
        assert_eq!([0.0, 5.0, 10.0].map(|x| scorer.scores(&x)[0].1), expected, "{input}");
    }
}

#[test]
fn aggregates_nest_and_share_inputs_and_parameters() {
    let yaml = "
        params: {greed: 3}
        inputs:
          want: {value: x * params.greed, weight: 2}
        actions:
          a:
            base: 1
            inputs:
              whole: {use: want}
              least:
                combine: min
                weight: 10
                inputs: {half: {use: want, weight: 0.5}, cap: {value: 4}}
          b: {base: 5, inputs: {rival: {value: score.a}}, normalize: {max: 96}}
          c: {combine: multiply, compensate: true, inputs: {p: {value: 0.5}, q: {value: 0.5}}}";
    // a = 1 + 12 + 10 * min(3, 4), and each half of c is lifted to 0.625.
    assert_eq!(parse(yaml).unwrap().scores(&2.0), [("a", 43.0), ("b", 0.5), ("c", 0.390_625)]);
}

#[test]
fn a_rank_beats_any_score_while_it_scores_at_all() {
    assert_eq!(
        choices("actions: {a: {base: 900}, b: {rank: 1, inputs: {i: {value: x}}}}", &[0.1, 0.0]),
        "ba"
    );
}

#[test]
fn a_bucket_is_chosen_first_and_fails_only_with_all_its_children() {
    let yaml = "
        actions:
          a: {base: 50}
          bucket:
            base: 60
            actions: {b: {base: 2, requires: x > 1}, c: {base: 1, requires: x > 0}}";
    assert_eq!(choices(yaml, &[2.0, 1.0, 0.0]), "bca");
}

#[test]
fn momentum_and_cooldowns_stop_dithering() {
    let with = |extra| {
        let yaml =
            format!("actions: {{a: {{base: 5, {extra}}}, b: {{inputs: {{i: {{value: x}}}}}}}}");
        choices(&yaml, &[4.0, 6.0, 4.0, 8.0, 4.0])
    };
    assert_eq!(["", "momentum: 2", "cooldown: 2"].map(with), ["ababa", "aaaba", "abbba"]);
}

#[test]
fn random_pickers_draw_in_their_proportions() {
    for (pick, shares) in [("weighted", [0.1, 0.3, 0.6]), ("{top: 2}", [0.0, 0.5, 0.5])] {
        let yaml =
            format!("pick: {pick}\nactions: {{a: {{base: 1}}, b: {{base: 3}}, c: {{base: 6}}}}");
        let chosen = choices(&yaml, &[0.0; 4000]);
        for (name, share) in ['a', 'b', 'c'].into_iter().zip(shares) {
            let seen = chosen.matches(name).count() as f64 / 4000.0;
            assert!(
                (seen - share).abs() <= 4.0 * (share * (1.0 - share) / 4000.0_f64).sqrt(),
                "{pick}: {name} {seen}"
            );
        }
    }
}

#[test]
fn a_mistake_in_a_score_is_named_and_placed() {
    for (yaml, message) in [
        (
            "actions: {a: {inputs: {i: {value: score.b}}}, b: {requires: score.a}}",
            "`a` -> `b` -> `a`",
        ),
        ("actions: {g: {actions: {a: {inputs: {i: {value: score.g}}}}}}", "`g` -> `a` -> `g`"),
        ("actions: {a: {requires: score.a}}", "depends on itself"),
        ("actions: {a: {requires: score.z}}", "unknown action `z`"),
        (
            "actions: {a: {actions: {a: {base: 1}}}, b: {requires: score.a}}",
            "two actions are called `a`",
        ),
        ("inputs: {i: {use: j}, j: {use: i}}\nactions: {}", "uses itself"),
        ("inputs: {i: {inputs: {j: {use: i}, k: {use: i}}}}\nactions: {}", "uses itself"),
        ("inputs: {i: {value: y}}\nactions: {}", "unknown input `y`"),
        ("actions: {a: {inputs: {i: {use: j}}}}", "unknown shared input `j`"),
        ("params: {greed: 1}\nactions: {a: {requires: params.gred}}", "did you mean `greed`?"),
        ("actions: {a: {compensate: true}}", "`combine: multiply`"),
        ("actions: {a: {curve: bel}}", "did you mean `bell`?"),
        ("actions: {a: {curve: {points: [[1, 0], [1, 1]]}}}", "greater than the last"),
        ("actions: {a: {curve: {points: []}}}", "at least one point"),
        ("actions: {a: {normalize: {clamp: [2, 1]}}}", "lesser bound comes first"),
        ("actions: {a: {normalize: range}}", "needs its bounds"),
        ("actions: {a: {pick: {top: 0}}}", "1000"),
        ("actions: {a: {commit: true}}", "unknown key `commit`"),
    ] {
        let error = parse(yaml).unwrap_err().to_string();
        assert!(error.contains(message) && error.contains("--> scorer:"), "{yaml}\n{error}");
    }
}

#[test]
fn a_mistake_in_a_trigger_or_parameter_is_named_and_placed() {
    let scenario = "map: 4x4\nsides: {a: [{creature: orc, at: [0, 0]}], b: [{creature: goblin, at: [3, 3]}]}\n";
    for (yaml, message) in [
        ("triggers: [{when: round > 1}]", "`heal`, `archetype`, `signals` or `end`"),
        ("triggers: [{when: round > 1, archetype: idle}]", "needs `who`"),
        ("triggers: [{when: self.hp < 1, end: draw}]", "names no combatant, side, tag or signal"),
        ("triggers: [{when: orc_1.hq < 1, end: draw}]", "no input `hq`"),
        ("triggers: [{when: best_child, end: draw}]", "cannot be read here"),
        ("triggers: [{when: sides.a.standing, end: c}]", "unknown side `c`"),
        (
            "creatures: {brute: {extends: orc, params: {cares_for_alies: false}}}",
            "did you mean `cares_for_allies`?",
        ),
    ] {
        let error = Loader::new().parse(&format!("{scenario}{yaml}")).unwrap_err().to_string();
        assert!(error.contains(message) && error.contains("--> scenario:3"), "{yaml}\n{error}");
    }
}
