//! The exact odds of attacks and powers, from the same numbers that their rolls use.

use smallvec::SmallVec;

use super::effects::Casting;
use super::harm::{Harm, Packet};
use super::sum::{chance_of, least_die};
use super::{Attempt, Bearing, CombatantId, Fight, Memo, Stamp};
use crate::dice::{Dice, Distribution};
use crate::rules::{Power, When};

/// Blows are worked out at once for every target up to a power of two of hit points, and at least so many.
const LEAST_SPAN: u32 = 64;
/// An oddsmaker starts again when it holds this many tolls, at 16 bytes each.
const CAPACITY: usize = 1 << 20;

/// What some blows are likely to do to one target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Toll {
    /// The mean damage, counting no more than it takes to drop the target.
    pub damage: f64,
    pub drop_chance: f64,
}

impl Toll {
    fn times(self, chance: f64) -> Toll {
        Toll { damage: self.damage * chance, drop_chance: self.drop_chance * chance }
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
    blows: Stamp,
}

/// One subject of a power, and how the power comes at it.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub target: CombatantId,
    pub shots: i32,
    /// Whether a wall helps its save.
    pub sheltered: bool,
    /// Of the attack roll, if there is one.
    pub bearing: Option<Bearing>,
}

/// One word of a question about damage: a series of blows, each with some ways to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Word {
    /// A new blow, independent of the others.
    Blow,
    /// A new way for it to land, with the bits of its chance.
    Way(u64),
    Packet(Packet),
}

/// Works out tolls, and remembers them.
#[derive(Clone, Debug, Default)]
pub struct Oddsmaker {
    question: Vec<Word>,
    /// Where the table of some blows starts among the tolls, and where it ends.
    tables: Memo<(usize, usize)>,
    /// A table has a toll for each amount that might drop the target. Its last holds for any more.
    tolls: Vec<Toll>,
    means: Memo<f64>,
}

impl Oddsmaker {
    fn way(&mut self, chance: f64, harm: &Harm) {
        if chance > 0.0 && !harm.is_empty() {
            self.question.push(Word::Way(chance.to_bits()));
            self.question.extend(harm.iter().copied().map(Word::Packet));
        }
    }

    /// The toll of the blows in question on a target that `limit` damage would drop.
    fn answer(&mut self, limit: i32) -> Toll {
        self.answer_to(Stamp::of(&self.question), limit)
    }

    fn answer_to(&mut self, blows: Stamp, limit: i32) -> Toll {
        self.known(blows, limit).unwrap_or_else(|| {
            let table = self.tabulate(span(limit));
            let table = self.tables.keep(blows.and(span(limit)), table);
            self.look_up(table, limit)
        })
    }

    #[cold]
    fn tabulate(&mut self, span: i32) -> (usize, usize) {
        if self.tolls.len() > CAPACITY {
            self.tolls.clear();
            self.tables.clear();
        }
        let (start, mut damage) = (self.tolls.len(), 0.0);
        self.tolls.push(Toll::default());
        // Each further point that a target can take counts as often as the blows come to that much.
        for drop_chance in solve(&self.question, span).tails() {
            damage += drop_chance;
            self.tolls.push(Toll { damage, drop_chance });
        }
        self.tolls.push(Toll { damage, drop_chance: 0.0 });
        (start, self.tolls.len() - 1)
    }

    fn look_up(&self, (first, last): (usize, usize), limit: i32) -> Toll {
        self.tolls[last.min(first + limit as usize)]
    }

    /// The toll of some `blows` on a target that `limit` damage would drop, if that is remembered.
    #[inline]
    pub fn known(&self, blows: Stamp, limit: i32) -> Option<Toll> {
        Some(self.look_up(*self.tables.get(blows.and(span(limit)))?, limit))
    }

    /// The toll of `attempts`, which all have one target, and the first one's chance to hit. The stamp
    /// stands for their blows, whatever the target's wounds.
    pub fn of_attacks(
        &mut self,
        fight: &Fight<'_>,
        target: CombatantId,
        attempts: impl Iterator<Item = Attempt>,
    ) -> (Toll, (f64, Stamp)) {
        let mut first = None;
        self.question.clear();
        for attempt in attempts {
            let clash = fight.clash(&attempt, false);
            let (hit, critical) = (
                clash.hit_chance(),
                clash.critical_chance(fight.rules.constants.confirm_criticals),
            );
            first.get_or_insert(hit);
            self.question.push(Word::Blow);
            self.way(hit - critical, &fight.harm(&attempt, clash.sneak_attack, false));
            self.way(critical, &fight.harm(&attempt, clash.sneak_attack, true));
        }
        let blows = Stamp::of(&self.question);
        (self.answer_to(blows, fight[target].hp_to_drop()), (first.unwrap_or(0.0), blows))
    }

    /// The toll of one blow that needs no attack roll and happens with this `chance`.
    pub fn of_blow(
        &mut self,
        fight: &Fight<'_>,
        attempt: &Attempt,
        chance: f64,
        finishing: bool,
    ) -> Toll {
        self.question.clear();
        self.question.push(Word::Blow);
        self.way(chance, &fight.sure_harm(attempt, finishing));
        self.answer(fight[attempt.target].hp_to_drop())
    }

    /// How the actor's `power` would go with one subject.
    pub fn of_power<'a>(
        &mut self,
        fight: &Fight<'a>,
        power: &'a Power,
        Mark { target, shots, sheltered, bearing }: Mark,
    ) -> (PowerOdds, Toll) {
        let (user, subject) = (fight.actor(), &fight[target]);
        let casting = Casting::new(user, power);
        let all: SmallVec<[_; 4]> = fight.effects_on(user, power, subject).collect();
        let now: SmallVec<[_; 4]> =
            all.iter().copied().filter(|(_, effect)| effect.after == 0).collect();

        let clash = fight
            .roll_for(power, subject)
            .map(|attempt| fight.power_clash(power, &Attempt { bearing, ..attempt }, false));
        let hit = clash.as_ref().map_or(1.0, |clash| clash.hit_chance());
        let critical = clash
            .map_or(0.0, |clash| clash.critical_chance(fight.rules.constants.confirm_criticals));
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
        self.question.push(Word::Blow);
        for (landing, critical) in [(hit - critical, false), (critical, true)] {
            for (saving, saved) in [(1.0 - saves, false), (saves, true)] {
                if landing * saving > 0.0 {
                    self.way(
                        landing * saving,
                        &fight.power_harm(power, &now, target, saved, critical),
                    );
                }
            }
        }
        let shot = 0..self.question.len();
        (1..shots).for_each(|_| self.question.extend_from_within(shot.clone()));
        let blows = Stamp::of(&self.question);
        let all_miss = (0..shots).fold(1.0, |chance, _| chance * (1.0 - hit));
        let lands = f64::from(!all.is_empty()) * passes * (1.0 - all_miss);
        let toll = self.answer_to(blows, subject.hp_to_drop()).times(passes);
        (PowerOdds { hit, lands, saves, passes, blows }, toll)
    }

    /// The toll of a power on a subject that `limit` damage would drop, if that is remembered.
    #[inline]
    pub fn known_of_power(&self, odds: &PowerOdds, limit: i32) -> Option<Toll> {
        Some(self.known(odds.blows, limit)?.times(odds.passes))
    }

    /// The mean of a roll that counts for no less than 0 and no more than `limit`.
    pub fn mean_up_to(&mut self, dice: Dice, limit: i32) -> f64 {
        if limit >= dice.count * dice.sides + dice.bonus {
            return dice.mean().max(0.0);
        }
        let work_out = || Distribution::of(dice).map(|points| points.clamp(0, limit)).mean();
        self.means.recall(Stamp::of((dice, limit)), work_out)
    }
}

impl Fight<'_> {
    /// The mean damage of `attempt`, roughly: dice count as their averages.
    pub fn mean_damage(&self, attempt: &Attempt) -> f64 {
        let clash = self.clash(attempt, false);
        let mean = |critical| -> f64 {
            let dealt = |packet: &Packet| {
                let rolled = packet.dice.mean() + packet.sneak_attack.mean();
                f64::from(packet.dealt(rolled.floor() as i32) + packet.dealt(rolled.ceil() as i32))
                    / 2.0
            };
            self.harm(attempt, clash.sneak_attack, critical).iter().map(dealt).sum()
        };
        let critical = clash.critical_chance(self.rules.constants.confirm_criticals);
        (clash.hit_chance() - critical) * mean(false) + critical * mean(true)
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
    for blow in blows.split(|word| *word == Word::Blow) {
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
