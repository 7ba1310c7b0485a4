//! The exact odds of attacks and powers, from the same numbers that their rolls use.

use smallvec::SmallVec;

use super::cache::Cache;
use super::cache_key::CacheKey;
use crate::combat::attack::{AttackGeometry, Attempt};
use crate::combat::commands::CombatantId;
use crate::combat::health::{DamagePackets, Packet};
use crate::combat::powers::Casting;
use crate::combat::state::{Fight, chance_of, least_die};
use crate::dice::{Dice, Distribution};
use crate::rules::{Power, When};

/// Blows are worked out at once for every target up to a power of two of hit points, and at least so many.
const LEAST_SPAN: u32 = 64;
/// A calculator starts again when it holds this many odds, at 16 bytes each.
const CAPACITY: usize = 1 << 20;

/// What some blows are likely to do to one target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DamageOdds {
    /// The mean damage, counting no more than it takes to drop the target.
    pub damage: f64,
    pub drop_chance: f64,
}

impl DamageOdds {
    fn times(self, chance: f64) -> DamageOdds {
        DamageOdds { damage: self.damage * chance, drop_chance: self.drop_chance * chance }
    }
}

/// How a power is likely to go with one subject, whatever its wounds.
#[derive(Clone, Copy, Debug)]
pub struct PowerOdds {
    /// The chance that one shot hits, which is 1 if no attack roll is needed.
    pub hit: f64,
    /// The chance that the power gets as far as the save.
    pub lands: f64,
    pub saves: f64,
    /// The chance that nothing but a miss or a save keeps its blows off.
    passes: f64,
    blows: CacheKey,
}

/// One subject of a power, and how the power comes at it.
#[derive(Clone, Copy, Debug)]
pub struct PowerSubject {
    pub target: CombatantId,
    pub shots: i32,
    /// Whether a wall helps its save.
    pub sheltered: bool,
    /// Of the attack roll, if there is one.
    pub geometry: Option<AttackGeometry>,
}

/// One word of a question about damage: a series of blows, each with some ways to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Word {
    /// A new blow, independent of the others.
    AttackResult,
    /// A new way for it to land, with the bits of its chance.
    Way(u64),
    Packet(Packet),
}

/// Works out tolls, and remembers them.
#[derive(Clone, Debug, Default)]
pub struct OddsCalculator {
    question: Vec<Word>,
    /// Where the table of some blows starts among the tolls, and where it ends.
    tables: Cache<(usize, usize)>,
    /// A table has odds for each amount that might drop the target. Its last holds for any more.
    damage_odds_cache: Vec<DamageOdds>,
    means: Cache<f64>,
}

impl OddsCalculator {
    fn way(&mut self, chance: f64, damage_packets: &DamagePackets) {
        if chance > 0.0 && !damage_packets.is_empty() {
            self.question.push(Word::Way(chance.to_bits()));
            self.question.extend(damage_packets.iter().copied().map(Word::Packet));
        }
    }

    /// The damage odds of the blows in question on a target that `limit` damage would drop.
    fn answer(&mut self, limit: i32) -> DamageOdds {
        self.answer_to(CacheKey::of(&self.question), limit)
    }

    fn answer_to(&mut self, blows: CacheKey, limit: i32) -> DamageOdds {
        self.known(blows, limit).unwrap_or_else(|| {
            let table = self.tabulate(span(limit));
            let table = self.tables.keep(blows.and(span(limit)), table);
            self.look_up(table, limit)
        })
    }

    #[cold]
    fn tabulate(&mut self, span: i32) -> (usize, usize) {
        if self.damage_odds_cache.len() > CAPACITY {
            self.damage_odds_cache.clear();
            self.tables.clear();
        }
        let (start, mut damage) = (self.damage_odds_cache.len(), 0.0);
        self.damage_odds_cache.push(DamageOdds::default());
        // Each further point that a target can take counts as often as the blows come to that much.
        for drop_chance in solve(&self.question, span).tails() {
            damage += drop_chance;
            self.damage_odds_cache.push(DamageOdds { damage, drop_chance });
        }
        self.damage_odds_cache.push(DamageOdds { damage, drop_chance: 0.0 });
        (start, self.damage_odds_cache.len() - 1)
    }

    fn look_up(&self, (first, last): (usize, usize), limit: i32) -> DamageOdds {
        self.damage_odds_cache[last.min(first + limit as usize)]
    }

    /// The damage odds of some `blows` on a target that `limit` damage would drop, if that is remembered.
    #[inline]
    pub fn known(&self, blows: CacheKey, limit: i32) -> Option<DamageOdds> {
        Some(self.look_up(*self.tables.get(blows.and(span(limit)))?, limit))
    }

    /// The damage odds of `attempts`, which all have one target, and the first one's chance to hit. The cache key
    /// stands for their blows, whatever the target's wounds.
    pub fn of_attacks(
        &mut self,
        fight: &Fight<'_>,
        target: CombatantId,
        attempts: impl Iterator<Item = Attempt>,
    ) -> (DamageOdds, (f64, CacheKey)) {
        let mut first = None;
        self.question.clear();
        for attempt in attempts {
            let attack_numbers = fight.attack_numbers(&attempt, false);
            let (hit, critical) = (
                attack_numbers.hit_chance(),
                attack_numbers.critical_chance(fight.rules.constants.confirm_criticals),
            );
            first.get_or_insert(hit);
            self.question.push(Word::AttackResult);
            self.way(
                hit - critical,
                &fight.damage_packets(&attempt, attack_numbers.sneak_attack, false),
            );
            self.way(critical, &fight.damage_packets(&attempt, attack_numbers.sneak_attack, true));
        }
        let blows = CacheKey::of(&self.question);
        (self.answer_to(blows, fight[target].hp_to_drop()), (first.unwrap_or(0.0), blows))
    }

    /// The damage odds of one blow that needs no attack roll and happens with this `chance`.
    pub fn of_blow(
        &mut self,
        fight: &Fight<'_>,
        attempt: &Attempt,
        chance: f64,
        finishing: bool,
    ) -> DamageOdds {
        self.question.clear();
        self.question.push(Word::AttackResult);
        self.way(chance, &fight.sure_packets(attempt, finishing));
        self.answer(fight[attempt.target].hp_to_drop())
    }

    /// How the actor's `power` would go with one subject.
    pub fn of_power<'a>(
        &mut self,
        fight: &Fight<'a>,
        power: &'a Power,
        PowerSubject { target, shots, sheltered, geometry }: PowerSubject,
    ) -> (PowerOdds, DamageOdds) {
        let (user, subject) = (fight.actor(), &fight[target]);
        let casting = Casting::new(user, power);
        let all: SmallVec<[_; 4]> = fight.effects_on(user, power, subject).collect();
        let now: SmallVec<[_; 4]> =
            all.iter().copied().filter(|(_, effect)| effect.after == 0).collect();

        let attack_numbers = fight.roll_for(power, subject).map(|attempt| {
            fight.power_attack_numbers(power, &Attempt { geometry, ..attempt }, false)
        });
        let hit = attack_numbers.as_ref().map_or(1.0, |attack_numbers| attack_numbers.hit_chance());
        let critical = attack_numbers.map_or(0.0, |attack_numbers| {
            attack_numbers.critical_chance(fight.rules.constants.confirm_criticals)
        });
        let resistance = fight.resistance(&casting, target);
        let mut passes =
            resistance.map_or(1.0, |sr| chance_of(sr - user.penetration(power, false).total));
        if power.is_gaze() {
            passes *= subject.meets_gaze_chance();
        } else if power.turning {
            passes *= fight.turning_chance(user, power, subject);
        }
        let resists = all.iter().any(|(_, effect)| !effect.helpful && effect.when != When::Always);
        let saves = power.save.filter(|_| resists).map_or(0.0, |throw| {
            chance_of(least_die(
                fight.save_against(&casting, throw.save, (target, sheltered), false).total,
                casting.dc,
            ))
        });

        self.question.clear();
        self.question.push(Word::AttackResult);
        for (landing, critical) in [(hit - critical, false), (critical, true)] {
            for (saving, saved) in [(1.0 - saves, false), (saves, true)] {
                if landing * saving > 0.0 {
                    self.way(
                        landing * saving,
                        &fight.power_packets(power, &now, target, saved, critical),
                    );
                }
            }
        }
        let shot = 0..self.question.len();
        (1..shots).for_each(|_| self.question.extend_from_within(shot.clone()));
        let blows = CacheKey::of(&self.question);
        let all_miss = (0..shots).fold(1.0, |chance, _| chance * (1.0 - hit));
        let lands = f64::from(!all.is_empty()) * passes * (1.0 - all_miss);
        let damage_odds = self.answer_to(blows, subject.hp_to_drop()).times(passes);
        (PowerOdds { hit, lands, saves, passes, blows }, damage_odds)
    }

    /// The damage odds of a power on a subject that `limit` damage would drop, if that is remembered.
    #[inline]
    pub fn known_of_power(&self, odds: &PowerOdds, limit: i32) -> Option<DamageOdds> {
        Some(self.known(odds.blows, limit)?.times(odds.passes))
    }

    /// The mean of a roll that counts for no less than 0 and no more than `limit`.
    pub fn mean_up_to(&mut self, dice: Dice, limit: i32) -> f64 {
        if limit >= dice.count * dice.sides + dice.bonus {
            return dice.mean().max(0.0);
        }
        let work_out = || Distribution::of(dice).map(|points| points.clamp(0, limit)).mean();
        self.means.recall(CacheKey::of((dice, limit)), work_out)
    }
}

impl Fight<'_> {
    /// The mean damage of `attempt`, roughly: dice count as their averages.
    pub fn mean_damage(&self, attempt: &Attempt) -> f64 {
        let attack_numbers = self.attack_numbers(attempt, false);
        let mean = |critical| -> f64 {
            let dealt = |packet: &Packet| {
                let rolled = packet.dice.mean() + packet.sneak_attack.mean();
                f64::from(packet.dealt(rolled.floor() as i32) + packet.dealt(rolled.ceil() as i32))
                    / 2.0
            };
            self.damage_packets(attempt, attack_numbers.sneak_attack, critical)
                .iter()
                .map(dealt)
                .sum()
        };
        let critical = attack_numbers.critical_chance(self.rules.constants.confirm_criticals);
        (attack_numbers.hit_chance() - critical) * mean(false) + critical * mean(true)
    }
}

fn span(limit: i32) -> i32 {
    limit.unsigned_abs().max(LEAST_SPAN).next_power_of_two() as i32
}

/// The damage of some blows, counting no more than `limit`.
fn solve(blows: &[Word], limit: i32) -> Distribution {
    let add =
        |sum: Distribution, more: &Distribution| sum.plus(more).map(|damage| damage.min(limit));
    let mut total = Distribution::certain(0);
    for blow in blows.split(|word| *word == Word::AttackResult) {
        let (mut outcomes, mut misses) = (Vec::new(), 1.0);
        for way in blow.chunk_by(|_, next| matches!(next, Word::Packet(_))) {
            let [Word::Way(chance), packets @ ..] = way else { continue };
            let chance = f64::from_bits(*chance);
            let mut damage = Distribution::certain(0);
            for word in packets {
                if let Word::Packet(packet) = word {
                    let rolled =
                        Distribution::of(packet.dice).plus(&Distribution::of(packet.sneak_attack));
                    damage = add(damage, &rolled.map(|rolled| packet.dealt(rolled).min(limit)));
                }
            }
            outcomes.extend(damage.outcomes().map(|(damage, odds)| (damage, odds * chance)));
            misses -= chance;
        }
        outcomes.push((0, f64::max(misses, 0.0)));
        total = add(total, &Distribution::gather(outcomes.into_iter()));
    }
    total
}
