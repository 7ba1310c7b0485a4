//! Seeded properties: any figures, in any layout, are read and kept; and no text does harm.

use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Importer;
use crate::combat::{BonusContext, Combatant, Strike, Swing};
use crate::dice::Dice;
use crate::import::printed::block::{Block, blocks};
use crate::import::printed::text::normalized;
use crate::load::layers::{Loader, Main};
use crate::load::library::Library;

const SIZES: [&str; 5] = ["Tiny", "Small", "Medium", "Large", "Colossal"];
const TYPES: [&str; 4] = ["Fey", "Magical Beast", "Outsider (Evil, Native)", "Undead"];
const ARMOR: [&str; 4] =
    ["", ", +3 hide armor", ", +2 heavy shield", ", +9 +1 full plate, +1 luck"];
const HELD: [&str; 4] = ["longsword", "+2 greataxe", "masterwork dagger", "spiked chain"];
const NATURAL: [&str; 5] = ["bite", "claw", "tail slap", "wing", "barbel"];
const MISSILES: [&str; 3] = ["javelin", "longbow", "heavy crossbow"];
const SPECIALS: [&str; 5] = ["-", "Trip", "Rend 2d6+3, gloom", "Fast healing 2, scent", "Pounce"];
const FEATS: [&str; 4] = ["-", "Weapon Finesse, Multiattack", "Iron Will", "Weapon Focus (bite)"];

fn pick<T: Copy>(rng: &mut ChaCha8Rng, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

#[derive(Clone, Debug)]
struct Blow {
    name: &'static str,
    count: usize,
    bonuses: Vec<i32>,
    damage: Dice,
    ranged: bool,
}

/// Figures that need have nothing to do with each other, or with the rules.
#[derive(Debug)]
struct Figures {
    hp: i32,
    /// Initiative, the three ACs, grapple and the three saves.
    totals: [i32; 8],
    full_attacks: Vec<Vec<Blow>>,
    /// Each row's label and cell.
    rows: Vec<(&'static str, String)>,
}

impl Blow {
    fn new(rng: &mut ChaCha8Rng, name: &'static str, iterations: i32, ranged: bool) -> Blow {
        let (first, dice) =
            (rng.random_range(-5..30), Dice::new(rng.random_range(1..5), pick(rng, &[4, 6, 12])));
        let bonuses = (0..rng.random_range(1..=iterations)).map(|n| first - 5 * n).collect();
        let count = pick(rng, &[1, 1, 2, 3]);
        Blow { name, count, bonuses, damage: dice.plus(rng.random_range(-3..12)), ranged }
    }

    fn printed(&self) -> String {
        let Blow { name, count, .. } = *self;
        let name = if count > 1 { format!("{count} {name}s") } else { name.into() };
        let bonuses: Vec<String> = self.bonuses.iter().map(|bonus| format!("{bonus:+}")).collect();
        let manner = if self.ranged { "ranged" } else { "melee" };
        format!("{name} {} {manner} ({}/19-20/x3)", bonuses.join("/"), self.damage)
    }

    fn swings(&self) -> Vec<(i32, String)> {
        let bonuses = self.bonuses.repeat(self.count);
        bonuses.into_iter().map(|bonus| (bonus, self.damage.to_string())).collect()
    }
}

impl Figures {
    fn new(rng: &mut ChaCha8Rng, number: usize) -> Figures {
        let (hp, totals) = (rng.random_range(1..400), [0; 8].map(|_| rng.random_range(-6..40)));
        let [initiative, ac, touch, flat_footed, grapple, fort, reflex, will] = totals;
        let mut full_attacks = vec![Vec::new(); 3];
        let (held, missile) = (pick(rng, &HELD), pick(rng, &MISSILES));
        full_attacks[0].push(Blow::new(rng, held, 3, false));
        for name in NATURAL {
            let blow = Blow::new(rng, name, 1, false);
            if let Some(routine) = full_attacks.get_mut(pick(rng, &[0, 1, 1, 9, 9])) {
                routine.push(blow);
            }
        }
        full_attacks[2].push(Blow::new(rng, missile, 2, true));
        full_attacks.retain(|routine| !routine.is_empty() && rng.random_range(0..4) > 0);
        let routine = |own: &Vec<Blow>| Vec::from_iter(own.iter().map(Blow::printed)).join(" and ");
        let choices: Vec<String> = full_attacks.iter().map(routine).collect();
        let scores =
            ["Str", "Dex", "Con", "Int", "Wis", "Cha"].map(|name| match rng.random_range(0..30) {
                0..3 => format!("{name} -"),
                score => format!("{name} {score}"),
            });
        let other_acs = format!("touch {touch}, flat-footed {flat_footed}");
        let rows = vec![
            ("", format!("Beast {number}, Elder")),
            ("", format!("{} {}", pick(rng, &SIZES), pick(rng, &TYPES))),
            ("Hit Dice:", format!("{}d8+4 ({hp} hp)", rng.random_range(1..30))),
            ("Initiative:", format!("{initiative:+}")),
            ("Speed:", "30 ft. (6 squares), fly 60 ft. (poor)".into()),
            ("Armor Class:", format!("{ac} (+4 natural{}), {other_acs}", pick(rng, &ARMOR))),
            ("Base Attack/Grapple:", format!("{:+}/{grapple:+}", rng.random_range(0..22))),
            ("Full Attack:", if choices.is_empty() { "-".into() } else { choices.join("; or ") }),
            ("Space/Reach:", "10 ft./5 ft.".into()),
            ("Special Attacks:", pick(rng, &SPECIALS).into()),
            ("Saves:", format!("Fort {fort:+}*, Ref {reflex:+}, Will {will:+}")),
            ("Abilities:", scores.join(", ")),
            ("Feats:", pick(rng, &FEATS).into()),
            ("Alignment:", "Any".into()),
        ];
        Figures { hp, totals, full_attacks, rows }
    }
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive([' ', '/']) {
        if lines.last().is_some_and(|line| !line.is_empty() && line.len() + word.len() > width) {
            lines.push(String::new());
        }
        lines.last_mut().unwrap().push_str(word);
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// One table for all of `columns`, in one of the ways that it may be pasted.
fn pasted(rng: &mut ChaCha8Rng, columns: &[Figures]) -> String {
    let (layout, width) = (rng.random_range(0..3), rng.random_range(30..60));
    let mut text = String::new();
    for (row, (label, _)) in columns[0].rows.iter().enumerate() {
        let cells: Vec<&str> = columns.iter().map(|one| one.rows[row].1.as_str()).collect();
        let lines = match (layout, &cells[..]) {
            (0, _) => vec![format!("{label}\t{}", cells.join("\t"))],
            (1, [only]) => wrapped(format!("{label} {only}").trim(), width),
            (1, _) => vec![format!("{label}  {}", cells.join("   "))],
            _ => {
                let cells: Vec<_> = cells.iter().map(|cell| wrapped(cell, width)).collect();
                let line = |n: usize| {
                    let part = |cell: &Vec<String>| {
                        format!("{:1$}", cell.get(n).map_or("", String::as_str), width + 2)
                    };
                    let label = if n == 0 { label } else { "" };
                    format!("{label:22}{}", cells.iter().map(part).collect::<String>())
                };
                (0..cells.iter().map(Vec::len).max().unwrap()).map(line).collect()
            }
        };
        text += &(lines.join("\n") + "\n");
    }
    let (dash, times) =
        (pick(rng, &["-", "–", "—", "−", "‑"]), pick(rng, &["/x", "/×", "/\u{f0d7}"]));
    text.replace('-', dash).replace("/x", times).replace(' ', pick(rng, &[" ", "\u{a0}"]))
        + pick(rng, &["", "\n"])
}

/// A file of so many tables, and the figures in it.
fn file(seed: u64, tables: usize) -> (String, Vec<Figures>) {
    let (mut rng, mut text, mut all) = (ChaCha8Rng::seed_from_u64(seed), String::new(), Vec::new());
    for _ in 0..tables {
        let numbers = all.len()..all.len() + pick(&mut rng, &[1, 1, 2, 4]);
        let columns: Vec<Figures> = numbers.map(|number| Figures::new(&mut rng, number)).collect();
        text += &pasted(&mut rng, &columns);
        all.extend(columns);
    }
    (text, all)
}

fn importer() -> Importer {
    Importer::new(Loader::new().library(None).unwrap()).unwrap()
}

fn load(yaml: &str) -> Library {
    let library = Loader::new().read(Some(Main::Text(yaml)));
    library.unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn any_layout_gives_back_the_figures() {
    let (text, all) = file(1, 300);
    let read: Vec<Block> =
        blocks(&normalized(&text), &|_| false).into_iter().map(Result::unwrap).collect();
    assert_eq!(read.len(), all.len());
    for (block, figures) in read.iter().zip(&all) {
        let totals = [&[block.initiative][..], &block.ac, &[block.grapple]].concat();
        let totals = totals.into_iter().chain(block.saves.into_values());
        assert_eq!(totals.flatten().collect::<Vec<_>>(), figures.totals, "{figures:?}");
        assert_eq!((block.name.as_ref(), block.hp), (Some(&figures.rows[0].1), Some(figures.hp)));
        assert_eq!(block.unread, [""; 0]);
        let shape: Vec<usize> = block.full_attack.iter().map(Vec::len).collect();
        assert_eq!(shape, figures.full_attacks.iter().map(Vec::len).collect::<Vec<_>>());
        let blows = figures.full_attacks.iter().flatten();
        for (attack, blow) in block.full_attack.iter().flatten().zip(blows) {
            assert_eq!(attack.name.trim_end_matches('s'), blow.name);
            assert_eq!((attack.count, attack.ranged), (blow.count, Some(blow.ranged)));
            assert_eq!((&attack.bonuses, &attack.damage[..]), (&blow.bonuses, &[blow.damage][..]));
            assert_eq!((attack.threat, attack.multiplier), (Some(19), Some(3)));
        }
    }
}

#[test]
fn any_figures_are_those_of_the_creature() {
    let ((text, all), mut importer) = (file(2, 150), importer());
    importer.read(Path::new("beasts"), Ok(text.as_bytes()), None).unwrap();
    let library = load(&importer.yaml());
    for (number, figures) in all.iter().enumerate() {
        let creature = library.creature(&format!("beast_{number}_elder")).unwrap();
        let me = Combatant::at_rest(library.rules(), creature);
        let saves = creature.base_saves.map(|save, _| me.save(save, &[], false).total);
        let (initiative, grapple) = (me.initiative(false).total, me.grapple(false).total);
        let totals = [&[initiative][..], &me.printed_ac(), &[grapple], saves.as_slice()].concat();
        assert_eq!((me.hp, totals), (figures.hp, figures.totals.into()));

        for routine in &figures.full_attacks {
            let is_lead = |name: &str| routine[0].name.ends_with(&name.replace('_', " "));
            let (weapon, _) = creature.weapons().find(|(_, own)| is_lead(&own.name)).unwrap();
            let (lead, plain) =
                (Strike { weapon, ranged: routine[0].ranged }, BonusContext::default());
            let most = if lead.ranged && !me.shoots_freely(lead) { 1 } else { usize::MAX };
            let swing = |swing: Swing| {
                let attack = me.attack_bonus(swing, &plain, false).total;
                (attack, me.damage(swing, &plain).unwrap().to_string())
            };
            let mut derived: Vec<_> =
                me.routine(lead, true).into_iter().take(most).map(swing).collect();
            let mut printed: Vec<_> = routine.iter().flat_map(Blow::swings).collect();
            derived.sort();
            printed.sort();
            assert_eq!(derived, printed, "{figures:?}");
        }
    }
}

#[test]
fn damaged_text_is_refused_or_gives_yaml_that_loads() {
    const SCRAPS: &[&str] = &[
        "",
        "(",
        ")",
        "\n",
        "\t",
        ",",
        "/",
        "-",
        "+",
        ":",
        "#",
        "\"",
        "0",
        "999",
        "2147483648",
        "d",
        " or ",
        " and ",
        " plus ",
        "é",
        "龍",
        "\u{1b}",
        "Hit Dice: 1",
        "Large ",
        "Attack:",
        "null",
    ];
    let (mut rng, mut importer, mut refused) = (ChaCha8Rng::seed_from_u64(3), importer(), 0);
    for seed in 0..400 {
        let mut text = file(seed, 1).0;
        for _ in 0..rng.random_range(1..5) {
            let start = text.floor_char_boundary(rng.random_range(0..text.len()));
            let end = text.floor_char_boundary(start + pick(&mut rng, &[0, 1, 3, 20]));
            text.replace_range(start..end, pick(&mut rng, SCRAPS));
        }
        refused +=
            usize::from(importer.read(Path::new("damaged"), Ok(text.as_bytes()), None).is_err());
    }
    let library = load(&importer.yaml());
    assert!(importer.imported().iter().all(|one| library.creature(&one.name).is_ok()));
    assert!(refused > 50 && importer.imported().len() > 200, "{refused} were refused");
}
