//! The chances of attacks and powers, and the blows that they deal.

use smallvec::SmallVec;

use super::blows::Blows;
use crate::combat::attack::{AttackGeometry, Attempt};
use crate::combat::commands::CombatantId;
use crate::combat::health::mean_of;
use crate::combat::health::{DamagePackets, Packet};
use crate::combat::powers::{Casting, Effects, Gate, GateOdds};
use crate::combat::state::{Fight, Instrument, Occasion, chance_of, least_die};
use crate::rules::{Dependence, Effect, Power, Trigger};

/// How a power is likely to go with one subject, whatever its wounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PowerOdds {
    /// The chance that one shot hits, which is 1 if no attack roll is needed.
    pub hit: f64,
    /// The chance that the power gets as far as the save.
    pub lands: f64,
    pub saves: f64,
    /// The chance that nothing but a miss or a save keeps its blows off.
    pub passes: f64,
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

/// How some swings in a row are likely to go, whatever their target's wounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AttackOdds {
    /// The first one's chance to hit.
    pub hit: f64,
    /// The share of its use that what rides on them takes from the target, besides damage.
    pub control: f64,
}

/// The chance of each number of decoys being left, as a routine goes on.
struct DecoysLeft(Vec<f64>);

impl DecoysLeft {
    /// The chance that the next swing goes at the real target. It destroys a decoy that it goes at with this chance.
    fn swing(&mut self, destroys: f64) -> f64 {
        let real = self.0.iter().zip(1..).map(|(chance, images)| chance / f64::from(images)).sum();
        for left in 1..self.0.len() {
            let lost = self.0[left] * destroys * left as f64 / (left + 1) as f64;
            (self.0[left], self.0[left - 1]) = (self.0[left] - lost, self.0[left - 1] + lost);
        }
        real
    }
}

impl<'a> Fight<'a> {
    pub fn odds_of_attacks(
        &self,
        attempts: &mut dyn Iterator<Item = Attempt>,
    ) -> (AttackOdds, Blows) {
        let (mut first, mut control, mut blows, mut decoys) = (None, 0.0, Blows::new(), None);
        for attempt in attempts {
            let (me, target) = (&self[attempt.attacker], &self[attempt.target]);
            let (mut numbers, using) =
                (self.attack_numbers(&attempt, false), me.instrument(attempt.swing.strike));
            let mut reaches = self.chance_to_get_at(me, target, using);
            if let count @ 1.. = std::mem::take(&mut numbers.decoys) {
                let left = decoys.get_or_insert_with(|| {
                    DecoysLeft((0..=count).map(|left| f64::from(left == count)).collect())
                });
                let hits = chance_of(least_die(numbers.bonus.total, target.decoy_ac(false).total));
                reaches *=
                    left.swing(reaches * hits * f64::from(100 - numbers.miss_chance) / 100.0);
            }
            first.get_or_insert(reaches * numbers.hit_chance());
            let packets = [false, true]
                .map(|critical| self.damage_packets(&attempt, numbers.sneak_attack, critical));
            reaches *= self.chance_to_hurt(me, target, using, || mean_of(&packets[0]));
            let hit = reaches * numbers.hit_chance();
            let critical =
                reaches * numbers.critical_chance(self.rules.constants.confirm_criticals);
            let (added, worth) = self.odds_of_riders(&attempt, &packets[0]);
            control += hit * worth;
            blows.start_blow();
            for (chance, packets) in [hit - critical, critical].into_iter().zip(packets) {
                for (share, more) in &added {
                    blows.add_way(chance * share, &packets.iter().chain(more).copied().collect());
                }
            }
        }
        (AttackOdds { hit: first.unwrap_or(0.0), control: f64::min(control, 1.0) }, blows)
    }

    /// The ways in which what rides on a hit can add to its damage, each with its chance, and what else that is worth.
    fn odds_of_riders(
        &self,
        attempt: &Attempt,
        own: &[Packet],
    ) -> (SmallVec<[(f64, DamagePackets); 1]>, f64) {
        /// Past so many, the damage of further riders is left out.
        const MOST_WAYS: usize = 27;

        let (me, target) = (&self[attempt.attacker], &self[attempt.target]);
        let occasion = Occasion::with(Trigger::Hit, target.id, me.instrument(attempt.swing.strike));
        let can_wound = own.first().is_none_or(|packet| packet.dealt(packet.dice.most()) > 0);
        let (mut ways, mut worth) = (SmallVec::from_buf([(1.0, DamagePackets::new())]), 0.0);
        for rider in me.riders(attempt.swing.strike.weapon) {
            let power = rider.power;
            if power.trigger != Trigger::Hit
                || !power.affects.is_targeted()
                || (power.needs_wound && !can_wound)
                || !self.goes_off(me, power, &occasion)
            {
                continue;
            }
            let (mut effects, odds) =
                self.odds_at(&self.casting_of(me.id, rider, &occasion), target);
            effects.retain(|(_, effect)| {
                effect.after.is_none() && effect.dependence() == Dependence::Nothing
            });
            let each = effects.iter().map(|(_, effect)| {
                effect.likelihood(odds.saves) * self.worth(effect, me, target).min(0.0)
            });
            worth -= odds.passes * each.sum::<f64>();
            let [failed, saved] = [false, true]
                .map(|saved| self.power_packets(power, &effects, target.id, saved, false));
            if !failed.is_empty() && ways.len() < MOST_WAYS {
                let outcomes = [
                    (1.0 - odds.passes, DamagePackets::new()),
                    (odds.passes * (1.0 - odds.saves), failed),
                    (odds.passes * odds.saves, saved),
                ];
                let both = |(before, packets): (f64, DamagePackets)| {
                    outcomes.clone().map(|(chance, more)| {
                        (before * chance, packets.iter().chain(&more).copied().collect())
                    })
                };
                ways = ways.into_iter().flat_map(both).filter(|way| way.0 > 0.0).collect();
            }
        }
        (ways, worth)
    }

    /// One blow that needs no attack roll and happens with this `chance`.
    pub fn sure_blow(&self, attempt: &Attempt, chance: f64, finishing: bool) -> Blows {
        let mut blows = Blows::new();
        blows.start_blow();
        let (me, packets) = (&self[attempt.attacker], self.sure_packets(attempt, finishing));
        let hurts = self.chance_to_hurt(
            me,
            &self[attempt.target],
            me.instrument(attempt.swing.strike),
            || mean_of(&packets),
        );
        blows.add_way(chance * hurts, &packets);
        blows
    }

    /// How the actor's `power` would go with a subject that these of its `effects` can touch, and its
    /// blows if it [passes](PowerOdds::passes).
    pub fn odds_of_power(
        &self,
        power: &'a Power,
        effects: &[(usize, &'a Effect)],
        PowerSubject { target, shots, sheltered, geometry }: PowerSubject,
    ) -> (PowerOdds, Blows) {
        let casting = Casting::new(self.actor(), power);
        let mut gates = self.gates(&casting, target, effects);
        for gate in &mut gates {
            if let Gate::AttackRoll(attempt) = gate {
                attempt.geometry = geometry;
            }
        }
        let GateOdds { hit, critical, passes, saves } =
            self.gate_odds(&casting, (target, sheltered), &gates);

        let now: Effects<'a> =
            effects.iter().copied().filter(|(_, one)| one.after.is_none()).collect();
        let mut blows = Blows::new();
        blows.start_blow();
        for (landing, critical) in [(hit - critical, false), (critical, true)] {
            for (saving, saved) in [(1.0 - saves, false), (saves, true)] {
                if landing * saving > 0.0 {
                    let packets = self.power_packets(power, &now, target, saved, critical);
                    let hurts = self.chance_to_hurt(
                        self.actor(),
                        &self[target],
                        Instrument::Power(power),
                        || mean_of(&packets),
                    );
                    blows.add_way(landing * saving * hurts, &packets);
                }
            }
        }
        blows.repeat(shots);
        let all_miss = (0..shots).fold(1.0, |chance, _| chance * (1.0 - hit));
        (PowerOdds { hit, lands: passes * (1.0 - all_miss), saves, passes }, blows)
    }

    /// The mean damage of `attempt`, roughly: dice count as their averages.
    pub fn mean_damage(&self, attempt: &Attempt) -> f64 {
        let numbers = self.attack_numbers(attempt, false);
        let mean =
            |critical| mean_of(&self.damage_packets(attempt, numbers.sneak_attack, critical));
        let critical = numbers.critical_chance(self.rules.constants.confirm_criticals);
        let (me, target) = (&self[attempt.attacker], &self[attempt.target]);
        let using = me.instrument(attempt.swing.strike);
        let lands = self.chance_to_get_at(me, target, using)
            * self.chance_to_hurt(me, target, using, || mean(false));
        lands * ((numbers.hit_chance() - critical) * mean(false) + critical * mean(true))
    }
}
