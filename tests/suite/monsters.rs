//! Each monster's derived numbers equal those that the SRD prints, but for the named misprints, and
//! the ruleset has as much of the SRD as its manual says.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rayon::prelude::*;
use serde_json::{Map, Value};

use crate::support::{json_output, names, path, read, yaml_files};

const NUMBERS: [&str; 10] = [
    "hp",
    "initiative",
    "ac",
    "touch",
    "flat_footed",
    "grapple",
    "fort",
    "ref",
    "will",
    "challenge_rating",
];

struct Monster {
    name: String,
    is_dragon: bool,
    printed: Value,
    sheet: Value,
}

/// Every stat block of the SRD.
static MONSTERS: LazyLock<Vec<Monster>> = LazyLock::new(|| {
    let blocks = yaml_files("tests/printed").into_iter().flat_map(|(file, blocks)| {
        let blocks: Map<_, _> = serde_json::from_value(blocks).unwrap();
        blocks
            .into_iter()
            .map(move |(name, printed)| (name, file.ends_with("dragons.yaml"), printed))
    });
    let monster = |(name, is_dragon, printed)| Monster {
        sheet: json_output(&format!("show creature {name}")),
        name,
        is_dragon,
        printed,
    };
    // On threads of its own, since a task of the shared pool may be waiting for this.
    let pool = rayon::ThreadPoolBuilder::new().build().unwrap();
    pool.install(|| Vec::from_iter(blocks).into_par_iter().map(monster).collect())
});

/// `+4 2d4+4`, from a derived swing or from a printed one such as `falchion +4 2d4+4`.
fn figures(swing: &Value) -> String {
    match swing.as_str() {
        Some(printed) => printed.split_once(' ').unwrap().1.to_owned(),
        None => format!(
            "{:+} {}",
            swing["bonus"].as_i64().unwrap(),
            swing["damage"].as_str().unwrap_or("none")
        ),
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The SRD prints the swings of a full attack in no fixed order.
fn routine(swings: &Value) -> Vec<String> {
    let mut all = Vec::from_iter(list(swings).iter().map(figures));
    all.sort();
    all
}

impl Monster {
    fn right(&self, field: &str) -> &Value {
        let Some(misprint) = self.printed["misprints"].get(field) else {
            return &self.printed[field];
        };
        let is_explained =
            misprint["why"].is_string() && misprint["derived"] != self.printed[field];
        assert!(is_explained, "{}: {field} is no misprint", self.name);
        &misprint["derived"]
    }

    fn differences(&self) -> Vec<String> {
        let Monster { name, sheet, .. } = self;
        let numbers = NUMBERS.iter().filter(|&&field| sheet[field] != *self.right(field));
        let numbers = numbers.map(|&field| {
            format!("{name}: {field} is {}, not {}", sheet[field], self.right(field))
        });
        let singles = Vec::from_iter(list(&sheet["attacks"]).iter().map(figures));
        let routines =
            Vec::from_iter(list(&sheet["attacks"]).iter().map(|one| routine(&one["full_attack"])));
        let attacks =
            list(self.right("attacks")).iter().filter(|one| !singles.contains(&figures(one)));
        let full_attacks =
            list(self.right("full_attacks")).iter().filter(|one| !routines.contains(&routine(one)));
        let lacking = attacks
            .chain(full_attacks)
            .map(|one| format!("{name}: no {one} among {singles:?} or {routines:?}"));
        numbers.chain(lacking).collect()
    }

    fn is_whole(&self) -> bool {
        list(&self.sheet["missing"]).is_empty() && list(&self.sheet["unmodelled"]).is_empty()
    }

    /// A fraction counts as 0.
    fn rating(&self) -> u32 {
        self.printed["challenge_rating"].as_str().unwrap().parse().unwrap_or(0)
    }
}

#[test]
fn every_monster_has_its_printed_numbers() {
    let found = Vec::from_iter(MONSTERS.iter().flat_map(Monster::differences));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_manual_gives_the_coverage() {
    let manual = read("docs/coverage.md");
    let row = |title: &str, counts: fn(&Monster) -> bool, least_share: usize| {
        let all = Vec::from_iter(MONSTERS.iter().filter(|one| counts(one)));
        let (whole, all) = (all.iter().filter(|one| one.is_whole()).count(), all.len());
        assert!(100 * whole >= least_share * all, "{title}: only {whole} of {all} are whole");
        let row = format!("| {title} | {all} | {whole} | {}% |", 100 * whole / all);
        assert!(manual.contains(&row), "docs/coverage.md lacks `{row}`");
        all
    };
    assert_eq!(row("Stat blocks", |one| !one.is_dragon, 80), 446);
    row("Those up to challenge rating 10", |one| !one.is_dragon && one.rating() <= 10, 90);
    assert_eq!(row("True dragons", |one| one.is_dragon, 80), 120);

    let by_level =
        Vec::from_iter((0..=9).map(|level| names(&format!("spells --level {level}")).len()));
    // What only a monster has, such as its summons, is defined beside it, and is not counted.
    let files = yaml_files("rulesets/srd35/spells");
    let all = files.iter().flat_map(|(_, file)| file["spells"].as_object()).flat_map(Map::values);
    let spells = all.filter(|spell| spell.get("left_out").is_none()).count();
    assert!(spells >= 300 && by_level.iter().all(|&count| count > 0), "{by_level:?}");
    assert!(
        manual.contains(&format!("{spells} spells")),
        "docs/coverage.md lacks `{spells} spells`"
    );
}

#[test]
fn nothing_built_in_is_defined_twice_or_has_unmodelled_parts() {
    let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
    for (file, sections) in yaml_files("rulesets/srd35") {
        let sections =
            sections.as_object().unwrap().iter().filter(|(section, _)| *section != "rules");
        for (section, definitions) in sections {
            for (name, definition) in definitions.as_object().into_iter().flatten() {
                let is_new = seen.insert((section.clone(), name.clone()));
                if !is_new || definition.get("unmodelled").is_some() {
                    faults.push(format!(
                        "{name} in {}",
                        file.strip_prefix(path("")).unwrap().display()
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn the_creatures_of_the_first_release_are_whole() {
    let first = yaml_files("tests/format-1/0.1.0/rulesets/srd35");
    let creatures =
        first.iter().flat_map(|(_, file)| file["creatures"].as_object()).flat_map(Map::keys);
    let lacking = |name: &&String| {
        !list(&json_output(&format!("show creature {name}"))["missing"]).is_empty()
    };
    let creatures = Vec::from_iter(creatures);
    assert!(creatures.len() > 50);
    assert_eq!(Vec::from_par_iter(creatures.into_par_iter().filter(lacking)), [""; 0]);
}
