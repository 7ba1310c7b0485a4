//! Input at a limit loads, and input past it is refused by the limit's name.

use skirmish::Loader;

use crate::support::folder;

const SIDES: &str = "sides: {a: [{creature: orc, at: [0, 0]}], b: [{creature: orc, at: [1, 0]}]}\n";

fn fight(rest: &str) -> String {
    format!("map: 30x30\n{SIDES}{rest}")
}

fn error(file: &str) -> String {
    Loader::new().parse(file).err().map(|error| error.to_string()).unwrap_or_default()
}

#[track_caller]
fn assert_refused(file: &str, words: &str) {
    let error = error(file);
    assert!(error.contains(words) && error.len() < 10_000, "no `{words}` in: {error}");
}

#[track_caller]
fn assert_limit(limit: usize, words: &str, file: impl Fn(usize) -> String) {
    assert_eq!(error(&file(limit)), "");
    assert_refused(&file(limit + 1), words);
}

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

#[test]
fn a_file_of_4_mib() {
    assert_limit(4 << 20, "4 MiB", |bytes| fight(&"#".repeat(bytes - fight("").len())));
}

#[test]
fn a_million_nodes() {
    // The map, two keys and two lists; a thousand nodes for each alias; and single ones.
    let file = |nodes: usize| {
        let (list, aliases) = ("x,".repeat(999), "*a,".repeat(998));
        format!("a: &a [{list}]\nb: [{aliases}{}]", "x,".repeat(nodes - 999_004))
    };
    assert!(error(&file(1_000_000)).starts_with("error: unknown key `a`"));
    assert_refused(&file(1_000_001), "1,000,000 YAML nodes");
    let laughs = each(12, |n| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n},").repeat(9)));
    assert_refused(&format!("a0: &a0 x\n{laughs}"), "1,000,000 YAML nodes");
}

#[test]
fn text_that_aliases_repeat() {
    assert_refused(&format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(700)), "64 MiB");
}

#[test]
fn nesting_of_128() {
    for opener in ["[", "{a: ", "- "] {
        assert_refused(
            &opener.repeat(1_000_000 / if opener == "- " { 1000 } else { 1 }),
            "128 deep",
        );
    }
    assert_eq!(error(&fight(&format!("description: '{}'", "[".repeat(2000)))), "");
}

#[test]
fn a_map_of_256_by_256() {
    let drawn = |width, height| {
        format!("{SIDES}map: |\n{}", format!("  {}\n", ".".repeat(width)).repeat(height))
    };
    assert_limit(256, "256x256", |side| format!("{SIDES}map: {side}x256"));
    assert_limit(256, "256x256", |side| format!("{SIDES}map: 2x{side}"));
    assert_limit(256, "256x256", |side| drawn(side, 2));
    assert_limit(256, "256x256", |side| drawn(2, side));
}

#[test]
fn five_hundred_combatants() {
    let crowd = |count: usize| fight("").replacen("at:", &format!("count: {count}, at:"), 1);
    assert_limit(500, "500 combatants", |count| crowd(count - 1));
    assert_refused(&crowd(usize::MAX), "500 combatants");
}

#[test]
fn dice_of_100d100() {
    assert_limit(100, "100d100", |count| {
        fight(&format!("weapons: {{w: {{damage: {count}d100}}}}"))
    });
    assert_limit(100, "100d100", |sides| {
        fight(&format!("weapons: {{w: {{damage: 100d{sides}}}}}"))
    });
    let spell = |dice| {
        fight(&format!("spells: {{s: {{level: 1, effects: [{{heal: {dice}d6, times: 2}}]}}}}"))
    };
    assert_limit(50, "100d100", spell);
}

#[test]
fn an_expression_64_deep_or_of_1000_terms() {
    let gate = |text: String| {
        fight(&format!("archetypes: {{x: {{actions: {{flee: {{requires: {text}}}}}}}}}"))
    };
    assert_limit(64, "64 deep", |depth| {
        gate(format!("{}1{}", "(".repeat(depth), ")".repeat(depth)))
    });
    assert_limit(1000, "1000 terms", |terms| gate(vec!["round"; terms].join(" + ")));
}

#[test]
fn extends_32_deep() {
    let link = |n: usize| format!("  c{}: {{extends: c{n}}}\n", n + 1);
    let root = "creatures:\n  c0: {hit_dice: 1d8}\n";
    assert_limit(32, "32 deep", |depth| fight(&(root.to_owned() + &each(depth, link))));
    assert_limit(32, "32 deep", |depth| {
        fight(&(root.to_owned() + &each(depth, |n| link(depth - 1 - n))))
    });
}

#[test]
fn include_32_deep() {
    let load = |depth: usize| {
        let text = |n| if n == depth { fight("") } else { format!("include: [{}.yaml]", n + 1) };
        let files: Vec<_> = (0..=depth).map(|n| (format!("{n}.yaml"), text(n))).collect();
        let folder =
            folder(&files.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>());
        Loader::new()
            .load(folder.path().join("0.yaml"))
            .map(drop)
            .map_err(|error| error.to_string())
    };
    assert_eq!(load(32), Ok(()));
    assert!(load(33).unwrap_err().contains("32 deep"));
}

#[test]
fn ten_thousand_rounds() {
    assert_limit(10_000, "10000", |rounds| fight(&format!("max_rounds: {rounds}")));
}

#[test]
fn what_names_bring_in() {
    let big =
        format!("creatures:\n  big: {{hit_dice: 1d8, unmodelled: {}}}\n", "x".repeat(1 << 20));
    let entries = "{creature: big, at: [0, 0], count: 0},".repeat(400);
    assert_refused(
        &format!("{big}map: 2x2\nsides: {{a: [], b: [{entries}]}}"),
        "other names bring in",
    );
}

#[test]
fn the_size_of_an_archetype() {
    let archetype = |body: String| fight(&format!("archetypes: {{x: {{{body}}}}}"));
    let actions = |count| {
        archetype(format!("actions: {{{}}}", each(count, |n| format!("a{n}: {{do: flee}},"))))
    };
    assert_limit(500, "500 actions", actions);
    let doubling =
        each(16, |n| format!("i{}: {{inputs: {{a: {{use: i{n}}}, b: {{use: i{n}}}}}}},", n + 1));
    assert_refused(&archetype(format!("inputs: {{i0: {{value: 1}}, {doubling}}}")), "20000 inputs");
    assert_refused(&archetype("inputs: {a: {use: a}}".into()), "64 deep");
}

#[test]
fn the_size_of_a_definition() {
    let creature = |keys: String| fight(&format!("creatures: {{x: {{hit_dice: 1d8, {keys}}}}}"));
    let bonuses = |list: String| creature(format!("bonuses: [{list}]"));
    assert_limit(200, "limited to 200", |count| bonuses("{con: 1},".repeat(count)));
    assert_limit(5000, "5000 points", |sum| {
        bonuses(format!("{}{{con: {}}}", "{con: 900},".repeat(5), sum - 4500))
    });
    assert_limit(1000, "1000 items", |count| {
        creature(format!("unmodelled: [{}]", "x,".repeat(count)))
    });
    assert_limit(200, "200 characters", |length| creature(format!("tags: {}", "é".repeat(length))));
    let spell = |count| {
        fight(&format!("spells: {{s: {{level: 1, effects: [{}]}}}}", "heal: 1,".repeat(count)))
    };
    assert_limit(50, "50 effects", spell);
    assert_refused(
        &fight(&format!("conditions: {{{}}}", each(1000, |n| format!("c{n}: {{}},")))),
        "1000 conditions",
    );
}
