//! What must hold in any fight, tried on seeded random maps and rosters.
//!
//! `SCENARIOS=N` tries more of them. A failure prints its scenario, which `skirmish run` can play.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{LazyLock, Mutex};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde_json::{Value, json};
use skirmish::{Loader, Log, Scenario};

use crate::support::{events_of, json_output, names, play};

/// Those of the first release, which are few enough to meet each other.
static CREATURES: LazyLock<Vec<String>> =
    LazyLock::new(|| names("creatures --ruleset tests/format-1/0.1.0/rulesets/srd35"));
static ARCHETYPES: LazyLock<Vec<String>> = LazyLock::new(|| names("archetypes"));

/// The name of a scenario whose creatures may share squares, pass walls and use powers in ways that a log does not tell.
const ANY_CREATURE: &str = "any creature";

/// An archetype that does anything at all, so that every verb meets every situation.
fn erratic() -> Value {
    let verbs = "attack charge trip grapple disarm bull_rush coup_de_grace cast use_item use_special approach run move \
                 withdraw flee total_defense aid_another stand_up escape pick_up stabilize \
                 sunder overrun feint fly concentrate";
    let mut actions: serde_json::Map<_, _> = verbs
        .split_whitespace()
        .map(|verb| (verb.into(), json!({"base": 1, "pick": {"within": "100%"}})))
        .collect();
    actions["move"]["inputs"] = json!({"near": {"value": "1 / (1 + option.nearest_enemy)"}});
    actions.insert("odd_attack".into(), json!({"do": "attack", "base": 1, "using": ["unarmed_strike", "shield_bash", "dagger"], "styles": ["defensive", "combat_expertise", "power_attack"]}));
    json!({"pick": {"within": "100%"}, "actions": actions, "reactions": {"shut_eyes": {"base": 1}, "stand_ground": {"base": 1}}})
}

fn random_source(random: &mut ChaCha8Rng) -> Value {
    let (width, height) = (random.random_range(7..16), random.random_range(5..12));
    let clutter = random.random_range(0..25);
    let mut symbol = |_| {
        if random.random_range(0..100) < clutter {
            *b"####~~~__>".choose(random).unwrap() as char
        } else {
            '.'
        }
    };
    let map: Vec<String> = (0..height).map(|_| (0..width).map(&mut symbol).collect()).collect();
    let entry = |random: &mut ChaCha8Rng| {
        let archetype =
            *[None, None, Some("erratic"), ARCHETYPES.choose(random).map(String::as_str)]
                .choose(random)
                .unwrap();
        let conditions = [
            "prone",
            "frightened",
            "panicked",
            "blinded",
            "nauseated",
            "asleep",
            "slowed",
            "paralyzed",
        ];
        let condition =
            conditions.get(random.random_range(0..30)).map(|name| json!({*name: {"rounds": 2}}));
        json!({
            "creature": CREATURES.choose(random),
            "count": random.random_range(1..3),
            "at": [random.random_range(0..width), random.random_range(0..height)],
            "archetype": archetype,
            "conditions": condition,
            "surprised": random.random_ratio(1, 10),
            "arrives": random.random_ratio(1, 10).then_some("round >= 2"),
        })
    };
    let sides: serde_json::Map<_, _> = ["red", "blue", "green"]
        [..2 + usize::from(random.random_ratio(1, 5))]
        .iter()
        .map(|&side| {
            (side.to_owned(), (0..random.random_range(1..4)).map(|_| entry(random)).collect())
        })
        .collect();
    let rules =
        json!({"diagonals": if random.random_ratio(1, 5) { "equal" } else { "alternating" }});
    json!({"archetypes": {"erratic": erratic()}, "rules": rules, "map": map, "sides": sides, "max_rounds": 12})
}

/// A random scenario after some further `change` to its source. It draws until everyone has somewhere to stand.
pub fn random_scenario_with(
    seed: u64,
    change: impl Fn(&mut Value, &mut ChaCha8Rng),
) -> (Value, Scenario) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    loop {
        let mut source = random_source(&mut random);
        change(&mut source, &mut random);
        match Loader::new().ignore_missing().parse(&source.to_string()) {
            Ok(scenario) => return (source, scenario),
            Err(error) => {
                let misplaced = ["cannot stand", "does not fit", "would stand where", "no room"];
                assert!(misplaced.iter().any(|cause| error.to_string().contains(cause)), "{error}");
            }
        }
    }
}

struct Body {
    at: [i64; 2],
    span: i64,
    /// In squares.
    height: i64,
    shares_squares: bool,
    is_incorporeal: bool,
    is_here: bool,
    conditions: BTreeSet<String>,
}

impl Body {
    /// Whether nobody else of the same kind may share its squares. The log does not say which part
    /// of its block a squeezing creature fills.
    fn is_solid(&self) -> bool {
        let excused = ["dead", "helpless", "grappling", "squeezing", "lashed_to_balor"];
        self.is_here
            && !self.shares_squares
            && self.height >= 0
            && !excused.iter().any(|condition| self.conditions.contains(*condition))
    }

    fn overlaps(&self, other: &Body) -> bool {
        self.height < other.height + other.span
            && other.height < self.height + self.span
            && (0..2).all(|axis| {
                self.at[axis] < other.at[axis] + other.span
                    && other.at[axis] < self.at[axis] + self.span
            })
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn is_tiny(entry: &Value) -> bool {
    ["tiny", "diminutive", "fine"].contains(&text(&entry["size"]))
}

fn check_places(events: &[Value]) -> Result<(), String> {
    let square = |value: &Value| [0, 1].map(|axis| value[axis].as_i64().unwrap());
    let body = |entry: &Value| Body {
        at: square(&entry["at"]),
        span: entry["span"].as_i64().unwrap(),
        height: entry["height"].as_i64().unwrap() / 5,
        shares_squares: is_tiny(entry) || text(&entry["creature"]).starts_with("spiritual_"),
        is_incorporeal: entry["creature"] == "spectre",
        is_here: entry["arrives_later"] == false,
        conditions: entry["conditions"]
            .as_array()
            .unwrap()
            .iter()
            .map(|condition| text(condition).to_owned())
            .collect(),
    };
    let mut bodies: BTreeMap<&str, Body> = events[0]["roster"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| (text(&entry["name"]), body(entry)))
        .collect();
    for event in events {
        let newcomers =
            event["roster"].as_array().into_iter().flatten().filter(|_| event["event"] == "summon");
        bodies.extend(newcomers.map(|entry| (text(&entry["name"]), body(entry))));
        let subject = event[if event["event"] == "swallow" || event["actor"].is_null() {
            "target"
        } else {
            "actor"
        }]
        .as_str();
        match (text(&event["event"]), subject.and_then(|name| bodies.get_mut(name))) {
            ("move", Some(body)) if body.is_here && body.at != square(&event["from"]) => {
                return Err(format!("a jump: {event}"));
            }
            ("move", Some(body)) => {
                (body.at, body.height, body.is_here) =
                    (square(&event["to"]), event["height"].as_i64().unwrap() / 5, true)
            }
            ("form", Some(body)) => {
                (body.at, body.span, body.shares_squares) =
                    (square(&event["at"]), event["span"].as_i64().unwrap(), is_tiny(event))
            }
            ("arrive", Some(body)) => (body.at, body.is_here) = (square(&event["at"]), true),
            ("leave" | "vanish" | "swallow", Some(body)) => body.is_here = false,
            ("condition", Some(body)) if event["active"] == true => {
                _ = body.conditions.insert(text(&event["condition"]).into())
            }
            ("condition", Some(body)) => _ = body.conditions.remove(text(&event["condition"])),
            ("turn", _) => {
                let solid: Vec<_> = bodies.iter().filter(|(_, body)| body.is_solid()).collect();
                for (index, (name, body)) in solid.iter().enumerate() {
                    let terrain = text(&events[0]["map"][body.at[1] as usize]).as_bytes()
                        [body.at[0] as usize];
                    if (terrain == b'#' && !body.is_incorporeal)
                        || solid[..index].iter().any(|(_, other)| body.overlaps(other))
                    {
                        return Err(format!("{name} is where it may not be at {event}"));
                    }
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// Nobody uses more of a spell, item or special than its sheet has.
fn check_resources(events: &[Value], ruleset: &str) -> Result<(), String> {
    static SHEETS: Mutex<BTreeMap<String, Value>> = Mutex::new(BTreeMap::new());
    for entry in
        events[0]["roster"].as_array().unwrap().iter().filter(|one| one["creature"] != "mage")
    {
        let creature = text(&entry["creature"]);
        let mut sheets = SHEETS.lock().unwrap();
        let sheet = sheets.entry(creature.into()).or_insert_with(|| {
            json_output(&format!("show creature {creature} --ruleset {ruleset}"))
        });
        for (kind, key, list) in [
            ("cast", "spell", "spells"),
            ("use_item", "item", "items"),
            ("use_special", "special", "specials"),
        ] {
            let powers = sheet[list].as_array().unwrap();
            // One that it has in several ways, as a cleric has its cures, has a count for each.
            let is_alone = |power: &&Value| {
                powers.iter().filter(|other| other["name"] == power["name"]).count() == 1
            };
            for power in powers.iter().filter(is_alone) {
                let used = events_of(events, kind)
                    .filter(|event| event["actor"] == entry["name"] && event[key] == power["name"])
                    // A zone that it has laid goes off under the same name.
                    .filter(|event| {
                        event["trigger"].is_null()
                            || event["trigger"] == power["trigger"]
                            || event["trigger"] == "action"
                    })
                    .count();
                if power["uses_left"].as_u64().is_some_and(|uses| used as u64 > uses) {
                    return Err(format!("{} used {power} {used} times", entry["name"]));
                }
            }
        }
    }
    Ok(())
}

/// With a `ruleset`, squares and resources are checked too.
fn check(scenario: &Scenario, ruleset: Option<&str>, fight: u64) -> Result<(), String> {
    let events = play(scenario, 0, fight, Log::Events);
    if events.last().unwrap()["event"] != "end" {
        return Err("the fight has no end".into());
    } else if let Some(refusal) = events_of(&events, "refused").next() {
        return Err(format!("the AI was refused: {refusal}"));
    }
    // Explaining lists every option, where a plain run skips those that it can prove hopeless.
    let explained = play(scenario, 0, fight, Log::Explained);
    if let Some((plain, _)) = events
        .iter()
        .zip(explained.iter().filter(|event| event["event"] != "decision"))
        .find(|(one, other)| one != other)
    {
        return Err(format!("explaining changes the fight at {plain}"));
    }
    let Some(ruleset) = ruleset else { return Ok(()) };
    check_places(&events).and(check_resources(&events, ruleset))
}

fn assert_rules_are_kept(usual_count: u64, change: impl Fn(&mut Value, &mut ChaCha8Rng) + Sync) {
    let count = std::env::var("SCENARIOS").map_or(usual_count, |count| count.parse().unwrap());
    let faults = |seed| {
        let (source, scenario) = random_scenario_with(seed, &change);
        (0..3).find_map(|fight| {
            catch_unwind(AssertUnwindSafe(|| {
                check(
                    &scenario,
                    Some(source["ruleset"].as_str().unwrap_or("srd35"))
                        .filter(|_| source["name"] != ANY_CREATURE),
                    fight,
                )
            }))
            .unwrap_or(Err("a panic".into()))
            .err()
            .map(|fault| format!("scenario {seed}, fight {fight}: {fault}\n{source}"))
        })
    };
    let faults: Vec<String> = (0..count).into_par_iter().filter_map(faults).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn entries(source: &mut Value) -> impl Iterator<Item = &mut Value> {
    source["sides"]
        .as_object_mut()
        .unwrap()
        .values_mut()
        .flat_map(|side| side.as_array_mut().unwrap())
}

/// Fills the sides with monsters that change the shape of a fight, and with casters of such spells.
pub fn make_unusual(source: &mut Value, random: &mut ChaCha8Rng) {
    let monsters = "bodak rust_monster five_headed_hydra balor manticore harpy young_adult_red_dragon bulette vrock black_pudding \
                    spectre hellwasp_swarm purple_worm gelatinous_cube elephant lion fighter_10 rogue_10";
    let spells = "fire_shield mirror_image sanctuary fly invisibility see_invisibility obscuring_mist summon_monster_iii \
                  spiritual_weapon dominate_person confusion dispel_magic wall_of_stone wall_of_fire grease enlarge_person \
                  polymorph dimension_door fireball";
    let [monsters, spells] = [monsters, spells].map(|list| Vec::from_iter(list.split_whitespace()));
    source["creatures"]["mage"] = json!({
        "hit_dice": "10d8", "abilities": {"int": 18}, "weapons": ["dagger"],
        "caster": {"level": 10, "ability": "int"}, "spells": Vec::from_iter(spells.sample(random, 6)),
    });
    for entry in entries(source) {
        entry["creature"] = json!(if random.random_ratio(2, 5) {
            "mage"
        } else {
            monsters.choose(random).unwrap()
        });
    }
}

#[test]
fn random_fights_keep_the_rules() {
    assert_rules_are_kept(80, |_, _| {});
}

#[test]
fn random_fights_of_unusual_creatures_keep_the_rules() {
    assert_rules_are_kept(40, make_unusual);
}

#[test]
fn random_fights_of_any_creature_are_never_refused_or_changed_by_explaining() {
    let creatures = names("creatures --cr 0..9");
    assert_rules_are_kept(20, |source, random| {
        (source["name"], source["max_rounds"]) = (json!(ANY_CREATURE), json!(4));
        entries(source).for_each(|entry| {
            (entry["creature"], entry["count"]) = (json!(creatures.choose(random)), json!(1))
        });
    });
}

#[test]
fn random_fights_of_another_game_keep_the_rules() {
    let units = names("creatures --ruleset arena");
    assert_rules_are_kept(20, |source, random| {
        source["ruleset"] = json!("arena");
        source["archetypes"]["erratic"]["actions"]["odd_attack"]["using"] = json!("unarmed_strike");
        for entry in entries(source) {
            entry["creature"] = json!(units.choose(random));
            (entry["conditions"], entry["archetype"]) =
                (Value::Null, json!(["average", "erratic"].choose(random)));
        }
    });
}

/// Sums, over random fights, each attack's forecast chance to hit and whether it then did.
#[test]
fn forecast_hits_match_rolled_hits_in_random_fights() {
    let tally = |seed| {
        let (mut source, _) = random_scenario_with(seed, |source, random| {
            if seed % 3 == 0 {
                make_unusual(source, random)
            }
        });
        let gauge = json!({"base": 10, "inputs": {"hit": {"value": "option.hit_chance"}}});
        source["archetypes"]["gauge"] =
            json!({"actions": {"attack": gauge, "approach": {"base": 1}}});
        for entry in entries(&mut source) {
            entry["archetype"] = "gauge".into();
        }
        let (scenario, mut pairs) = (Loader::new().parse(&source.to_string()).unwrap(), Vec::new());
        for events in (0..4).map(|fight| play(&scenario, 0, fight, Log::Explained)) {
            for (index, decision) in events
                .iter()
                .enumerate()
                .filter(|(_, event)| event["chosen"] == "attack" && event["archetype"] == "gauge")
            {
                let next = events[index + 1..].iter().find(|event| {
                    !["move", "draw_weapon", "drop", "load", "cleave"]
                        .contains(&text(&event["event"]))
                });
                if let Some(attack) = next.filter(|next| {
                    next["event"] == "attack"
                        && next["actor"] == decision["actor"]
                        && next["target"] == decision["target"]
                }) {
                    pairs.push((
                        decision["actions"][0]["inputs"]["hit"].as_f64().unwrap(),
                        f64::from(attack["hit"] == true),
                    ));
                }
            }
        }
        pairs
    };
    let pairs: Vec<(f64, f64)> = (1000..1050).into_par_iter().flat_map(tally).collect();
    for unlikely in [true, false] {
        let band: Vec<_> = pairs.iter().filter(|(chance, _)| (*chance < 0.5) == unlikely).collect();
        let excess: f64 = band.iter().map(|(chance, hit)| hit - chance).sum();
        let error = band.iter().map(|(chance, _)| chance * (1.0 - chance)).sum::<f64>().sqrt();
        assert!(
            band.len() > 300 && excess.abs() < 4.0 * error,
            "{} attacks: {excess} hits off, ±{error}",
            band.len()
        );
    }
}
