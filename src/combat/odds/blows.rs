//! A series of blows, and the exact odds of the damage that they add up to.

use crate::combat::health::{DamagePackets, Packet};
use crate::dice::{Dice, Distribution};

/// What some blows are likely to do to one target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DamageOdds {
    /// The mean damage, counting no more than it takes to drop the target.
    pub damage: f64,
    pub drop_chance: f64,
}

impl DamageOdds {
    pub fn times(self, chance: f64) -> DamageOdds {
        DamageOdds { damage: self.damage * chance, drop_chance: self.drop_chance * chance }
    }
}

/// Independent blows, each with some ways to land, in one flat list that is quick to hash.
#[derive(Clone, Debug, Hash)]
pub struct Blows(Vec<Entry>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Entry {
    /// Starts a blow.
    Blow,
    /// Starts a way for it to land, with the bits of its chance.
    Way(u64),
    Packet(Packet),
}

impl Blows {
    pub(super) fn new() -> Blows {
        Blows(Vec::with_capacity(16))
    }

    pub(super) fn start_blow(&mut self) {
        self.0.push(Entry::Blow);
    }

    /// Adds a way for the latest blow to land.
    pub(super) fn add_way(&mut self, chance: f64, packets: &DamagePackets) {
        if chance > 0.0 && !packets.is_empty() {
            self.0.push(Entry::Way(chance.to_bits()));
            self.0.extend(packets.iter().map(|&one| Entry::Packet(Packet { ward: None, ..one })));
        }
    }

    /// Makes them all come so many `times`.
    pub(super) fn repeat(&mut self, times: i32) {
        let once = 0..self.0.len();
        (1..times).for_each(|_| self.0.extend_from_within(once.clone()));
    }

    /// Adds the odds against a target that it takes 0 damage to drop, then 1, and so on, up to `limit`
    /// at most. The last that it adds holds for any more, up to that limit.
    pub fn tabulate(&self, limit: i32, table: &mut Vec<DamageOdds>) {
        let mut damage = 0.0;
        table.push(DamageOdds::default());
        // Each further point that a target can take counts as often as the blows come to that much.
        for drop_chance in self.total(limit).tails() {
            damage += drop_chance;
            table.push(DamageOdds { damage, drop_chance });
        }
        table.push(DamageOdds { damage, drop_chance: 0.0 });
    }

    /// Their damage, counting no more than `limit`.
    fn total(&self, limit: i32) -> Distribution {
        let add =
            |sum: Distribution, more: &Distribution| sum.plus(more).map(|damage| damage.min(limit));
        let mut total = Distribution::certain(0);
        for blow in self.0.split(|entry| *entry == Entry::Blow).skip(1) {
            let (mut outcomes, mut misses) = (Vec::new(), 1.0);
            for way in blow.chunk_by(|_, next| matches!(next, Entry::Packet(_))) {
                let [Entry::Way(chance), packets @ ..] = way else { continue };
                let chance = f64::from_bits(*chance);
                let each = packets.iter().filter_map(|entry| match entry {
                    Entry::Packet(packet) => Some(dealt(packet, limit)),
                    _ => None,
                });
                let Some(damage) = each.reduce(|sum, more| add(sum, &more)) else { continue };
                outcomes.extend(damage.outcomes().map(|(damage, odds)| (damage, odds * chance)));
                misses -= chance;
            }
            outcomes.push((0, f64::max(misses, 0.0)));
            total = add(total, &Distribution::gather(outcomes.into_iter()));
        }
        total
    }
}

/// What a packet deals, counting no more than `limit`.
fn dealt(packet: &Packet, limit: i32) -> Distribution {
    let mut rolled = Distribution::of(packet.dice);
    if packet.sneak_attack != Dice::NONE {
        rolled = rolled.plus(&Distribution::of(packet.sneak_attack));
    }
    rolled.map(|rolled| packet.dealt(rolled).min(limit))
}
