//! Holds batches against an exact solution of the duel, which shares no code with the engine.

use std::collections::{BTreeMap, HashMap};

use crate::support::{assert_plausible, folder, json_output};

#[derive(Clone, Copy)]
struct Duellist {
    hp: i32,
    dex: i32,
    /// Without the Dexterity modifier.
    ac: i32,
    attack: i32,
    /// Count, sides and bonus.
    damage: (i32, i32, i32),
    threat: i32,
    multiplier: i32,
}

const SWORD: Duellist =
    Duellist { hp: 12, dex: 2, ac: 16, attack: 5, damage: (1, 8, 3), threat: 19, multiplier: 2 };
const AXE: Duellist =
    Duellist { hp: 15, dex: 0, ac: 13, attack: 5, damage: (1, 12, 3), threat: 20, multiplier: 3 };

/// The chances that the first wins, that the second does, and of a draw.
type Odds = [f64; 3];

impl Duellist {
    /// The chance of each amount of damage from one attack on `ac`.
    fn blow(self, ac: i32) -> BTreeMap<i32, f64> {
        let hits = |die: i32| die == 20 || (die > 1 && die + self.attack >= ac);
        let chance = |dice: std::ops::RangeInclusive<i32>| {
            dice.filter(|&die| hits(die)).count() as f64 / 20.0
        };
        let (hit, critical) = (chance(1..=20), chance(self.threat..=20) * chance(1..=20));
        let (count, sides, bonus) = self.damage;
        let mut outcomes = BTreeMap::from([(0, 1.0 - hit)]);
        for (times, chance) in [(1, hit - critical), (self.multiplier, critical)] {
            let mut totals = vec![bonus * times];
            for _ in 0..count * times {
                totals = totals
                    .iter()
                    .flat_map(|total| (1..=sides).map(move |die| total + die))
                    .collect();
            }
            for total in &totals {
                *outcomes.entry(*total.max(&1)).or_default() += chance / totals.len() as f64;
            }
        }
        outcomes
    }

    fn yaml(self, name: &str) -> String {
        let (Duellist { hp, attack, threat, multiplier, .. }, (count, sides, bonus)) =
            (self, self.damage);
        format!(
            "  {name}: {{hit_dice: 1d8, hp: {hp}, abilities: {{dex: {}}}, natural_armor: {}, bonuses: {{attack: {attack}}}, \
             weapons: [club: {{damage: {count}d{sides}{bonus:+}, threat: {threat}, multiplier: {multiplier}}}], archetype: slugger}}\n",
            10 + 2 * self.dex,
            self.ac - 10
        )
    }
}

struct Duel {
    sides: [Duellist; 2],
    known: HashMap<([i32; 2], usize), Odds>,
}

impl Duel {
    /// The odds from `who`'s swing onwards, leaving out a miss that changes nothing; and the chance
    /// of such a miss.
    fn swing(&mut self, hp: [i32; 2], who: usize, flat_footed: bool) -> (Odds, f64) {
        let foe = self.sides[1 - who];
        let (mut odds, mut idle) = ([0.0; 3], 0.0);
        for (damage, chance) in
            self.sides[who].blow(foe.ac + if flat_footed { foe.dex.min(0) } else { foe.dex })
        {
            let mut next = hp;
            next[1 - who] -= damage;
            next[who] -= i32::from(hp[who] == 0);
            let after = match next.map(|hp| hp < 0) {
                [false, true] => [1.0, 0.0, 0.0],
                [true, false] => [0.0, 1.0, 0.0],
                [true, true] => [0.0, 0.0, 1.0],
                _ if next == hp => {
                    idle = chance;
                    continue;
                }
                _ => self.from(next, 1 - who),
            };
            odds = std::array::from_fn(|result| odds[result] + chance * after[result]);
        }
        (odds, idle)
    }

    /// Two misses in a row come back to the same state, which makes a geometric series.
    fn from(&mut self, hp: [i32; 2], who: usize) -> Odds {
        if !self.known.contains_key(&(hp, who)) {
            let ((mine, my_miss), (theirs, their_miss)) =
                (self.swing(hp, who, false), self.swing(hp, 1 - who, false));
            let odds = std::array::from_fn(|result| {
                (mine[result] + my_miss * theirs[result]) / (1.0 - my_miss * their_miss)
            });
            self.known.insert((hp, who), odds);
        }
        self.known[&(hp, who)]
    }
}

fn solve(sides: [Duellist; 2]) -> Odds {
    let (mut duel, hp, lead) = (
        Duel { sides, known: HashMap::new() },
        sides.map(|side| side.hp),
        sides[0].dex - sides[1].dex,
    );
    let wins_initiative = |pair: i32| match (pair / 20 - pair % 20 + lead, lead) {
        (0, 0) => 0.5,
        order => f64::from(order > (0, 0)),
    };
    let first = (0..400).map(wins_initiative).sum::<f64>() / 400.0;
    let [one, other] = [0, 1].map(|who| {
        let ((opening, miss), rest) = (duel.swing(hp, who, true), duel.from(hp, 1 - who));
        std::array::from_fn::<f64, 3, _>(|result| opening[result] + miss * rest[result])
    });
    std::array::from_fn(|result| first * one[result] + (1.0 - first) * other[result])
}

fn assert_batch_agrees(scenario: &str, sides: [Duellist; 2], fights: u32) {
    let report = json_output(&format!("batch {scenario} -n {fights}"));
    let counts =
        [&report["sides"]["sword"]["wins"], &report["sides"]["axe"]["wins"], &report["draws"]];
    for (count, chance) in counts.into_iter().zip(solve(sides)) {
        assert_plausible(count.as_f64().unwrap(), fights.into(), chance);
    }
}

#[test]
fn the_solver_finds_the_known_odds() {
    assert_eq!(
        solve([SWORD, AXE]).map(|chance| format!("{:.3}", 100.0 * chance)),
        ["52.280", "44.463", "3.257"]
    );
}

#[test]
fn the_example_duel_agrees_with_the_exact_odds() {
    assert_batch_agrees("tests/examples/duel.yaml", [SWORD, AXE], 60_000);
}

#[test]
fn other_duels_agree_with_the_exact_odds() {
    let nimble =
        Duellist { hp: 7, dex: 5, ac: 12, attack: 3, damage: (1, 6, 0), threat: 15, multiplier: 2 };
    let feeble = Duellist {
        hp: 3,
        dex: -2,
        ac: 14,
        attack: -1,
        damage: (1, 4, -2),
        threat: 20,
        multiplier: 4,
    };
    let wall =
        Duellist { hp: 5, dex: 0, ac: 40, attack: 0, damage: (2, 4, 0), threat: 18, multiplier: 2 };
    let sure = Duellist {
        hp: 20,
        dex: 1,
        ac: 11,
        attack: 15,
        damage: (1, 3, 1),
        threat: 20,
        multiplier: 2,
    };
    for sides in [[nimble, AXE], [feeble, feeble], [wall, sure], [SWORD, sure]] {
        let scenario = format!(
            "archetypes: {{slugger: {{actions: {{attack: {{base: 1}}}}}}}}\nmap: 2x1\nmax_rounds: 1000\ncreatures:\n{}{}\
             sides: {{sword: [{{creature: one, at: [0, 0]}}], axe: [{{creature: other, at: [1, 0]}}]}}",
            sides[0].yaml("one"),
            sides[1].yaml("other")
        );
        let folder = folder(&[("duel.yaml", &scenario)]);
        assert_batch_agrees(folder.path().join("duel.yaml").to_str().unwrap(), sides, 20_000);
    }
}
