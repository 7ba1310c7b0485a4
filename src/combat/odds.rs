//! The exact odds of attacks and powers, from the same numbers that their rolls use.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::effects::Casting;
use super::harm::{Harm, Packet};
use super::sum::{chance_of, least_die};
use super::{Aim, Attempt, CombatantId, Fight};
use crate::dice::Distribution;
use crate::grid::Space;
use crate::rules::{Power, When};

/// The memo starts again when it holds this many answers, so that memory stays bounded.
const MEMO_CAPACITY: usize = 1 << 14;

/// What some blows are likely to do to one target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Toll {
    /// The mean damage, counting no more than it takes to drop the target.
    pub damage: f64,
    pub drop_chance: f64,
}

/// How a power is likely to go with one subject.
#[derive(Clone, Copy, Debug, Default)]
pub struct PowerOdds {
    /// The chance that one shot hits, which is 1 if no attack roll is needed.
    pub hit: f64,
    /// The chance that the power gets as far as the save.
    pub lands: f64,
    pub saves: f64,
    pub toll: Toll,
}

/// One word of a question about damage: a series of blows, each with some ways to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Word {
    /// The damage that would drop the target.
    Limit(i32),
    /// A new blow, independent of the others.
    Blow,
    /// A new way for it to land, with the bits of its chance.
    Way(u64),
    Packet(Packet),
}

/// Works out tolls, and remembers them: the same few questions come up in fight after fight.
#[derive(Clone, Debug, Default)]
pub struct Oddsmaker {
    question: Vec<Word>,
    answers: FxHashMap<Box<[Word]>, Toll>,
}

impl Oddsmaker {
    fn ask(&mut self, limit: i32) {
        self.question.clear();
        self.question.push(Word::Limit(limit));
    }

    fn way(&mut self, chance: f64, harm: &Harm) {
        if chance > 0.0 && !harm.is_empty() {
            self.question.push(Word::Way(chance.to_bits()));
            self.question.extend(harm.iter().copied().map(Word::Packet));
        }
    }

    fn answer(&mut self) -> Toll {
        if let Some(&toll) = self.answers.get(self.question.as_slice()) {
            return toll;
        }
        if self.answers.len() == MEMO_CAPACITY {
            self.answers.clear();
        }
        let toll = solve(&self.question);
        self.answers.insert(self.question.as_slice().into(), toll);
        toll
    }

    /// The toll of `attempts`, which all have one target, and the first one's chance to hit.
    pub fn of_attacks(
        &mut self,
        fight: &Fight<'_>,
        target: CombatantId,
        attempts: impl Iterator<Item = Attempt>,
    ) -> (Toll, f64) {
        let mut first = None;
        self.ask(fight[target].hp_to_drop());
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
        (self.answer(), first.unwrap_or(0.0))
    }

    /// The toll of one blow that needs no attack roll and happens with this `chance`.
    pub fn of_blow(
        &mut self,
        fight: &Fight<'_>,
        attempt: &Attempt,
        chance: f64,
        finishing: bool,
    ) -> Toll {
        self.ask(fight[attempt.target].hp_to_drop());
        self.question.push(Word::Blow);
        self.way(chance, &fight.harm(attempt, finishing, finishing));
        self.answer()
    }

    /// How so many `shots` of the actor's `power` would go with `target`, aimed so from `from`.
    pub fn of_power<'a>(
        &mut self,
        fight: &Fight<'a>,
        power: &'a Power,
        (from, aim): (Space, &Aim),
        (target, shots): (CombatantId, i32),
    ) -> PowerOdds {
        let (user, subject) = (fight.actor(), &fight[target]);
        let casting = Casting::new(user, power).aimed(aim);
        let all = fight.effects_on(user, power, subject);
        let harmful = all.iter().any(|(_, effect)| !effect.helpful);
        let now: SmallVec<[_; 4]> =
            all.iter().copied().filter(|(_, effect)| effect.after == 0).collect();

        let clash = fight
            .delivery(&casting, target, harmful)
            .map(|attempt| fight.clash(&Attempt { from, ..attempt }, false));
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
                fight.save_bonus(&casting, throw.save, target, false).total,
                casting.dc,
            ))
        });

        self.ask(subject.hp_to_drop());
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
        let shot = 1..self.question.len();
        (1..shots).for_each(|_| self.question.extend_from_within(shot.clone()));
        let toll = self.answer();
        let all_miss = (0..shots).fold(1.0, |chance, _| chance * (1.0 - hit));
        PowerOdds {
            hit,
            lands: f64::from(!all.is_empty()) * passes * (1.0 - all_miss),
            saves,
            toll: Toll { damage: toll.damage * passes, drop_chance: toll.drop_chance * passes },
        }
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

fn solve(question: &[Word]) -> Toll {
    let [Word::Limit(limit), blows @ ..] = question else { return Toll::default() };
    let add =
        |sum: Distribution, more: &Distribution| sum.plus(more).map(|damage| damage.min(*limit));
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
                    damage = add(damage, &rolled.map(|rolled| packet.dealt(rolled).min(*limit)));
                }
            }
            outcomes.extend(damage.outcomes().map(|(damage, odds)| (damage, odds * chance)));
            misses -= chance;
        }
        outcomes.push((0, f64::max(misses, 0.0)));
        total = add(total, &Distribution::gather(outcomes.into_iter()));
    }
    Toll {
        damage: total.mean(),
        drop_chance: if *limit > 0 { total.at_least(*limit) } else { 0.0 },
    }
}
