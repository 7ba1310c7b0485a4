//! The chances of attacks and powers, and the blows that they deal.

use super::blows::Blows;
use crate::combat::attack::{AttackGeometry, Attempt};
use crate::combat::commands::CombatantId;
use crate::combat::health::Packet;
use crate::combat::powers::{Casting, Effects, Gate, GateOdds};
use crate::combat::state::Fight;
use crate::rules::{Effect, Power};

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

impl<'a> Fight<'a> {
    /// The first one's chance to hit, and the blows of them all.
    pub fn odds_of_attacks(&self, attempts: &mut dyn Iterator<Item = Attempt>) -> (f64, Blows) {
        let (mut first, mut blows) = (None, Blows::new());
        for attempt in attempts {
            let numbers = self.attack_numbers(&attempt, false);
            let hit = numbers.hit_chance();
            let critical = numbers.critical_chance(self.rules.constants.confirm_criticals);
            first.get_or_insert(hit);
            blows.start_blow();
            for (chance, critical) in [(hit - critical, false), (critical, true)] {
                let packets = self.damage_packets(&attempt, numbers.sneak_attack, critical);
                blows.add_way(chance, &packets);
            }
        }
        (first.unwrap_or(0.0), blows)
    }

    /// One blow that needs no attack roll and happens with this `chance`.
    pub fn sure_blow(&self, attempt: &Attempt, chance: f64, finishing: bool) -> Blows {
        let mut blows = Blows::new();
        blows.start_blow();
        blows.add_way(chance, &self.sure_packets(attempt, finishing));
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
        if let Some(Gate::AttackRoll(attempt)) = gates.first_mut() {
            attempt.geometry = geometry;
        }
        let GateOdds { hit, critical, passes, saves } =
            self.gate_odds(&casting, (target, sheltered), &gates);

        let now: Effects<'a> = effects.iter().copied().filter(|(_, one)| one.after == 0).collect();
        let mut blows = Blows::new();
        blows.start_blow();
        for (landing, critical) in [(hit - critical, false), (critical, true)] {
            for (saving, saved) in [(1.0 - saves, false), (saves, true)] {
                if landing * saving > 0.0 {
                    let packets = self.power_packets(power, &now, target, saved, critical);
                    blows.add_way(landing * saving, &packets);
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
        let mean = |critical| -> f64 {
            let dealt = |packet: &Packet| {
                let rolled = packet.dice.mean() + packet.sneak_attack.mean();
                f64::from(packet.dealt(rolled.floor() as i32) + packet.dealt(rolled.ceil() as i32))
                    / 2.0
            };
            self.damage_packets(attempt, numbers.sneak_attack, critical).iter().map(dealt).sum()
        };
        let critical = numbers.critical_chance(self.rules.constants.confirm_criticals);
        (numbers.hit_chance() - critical) * mean(false) + critical * mean(true)
    }
}
