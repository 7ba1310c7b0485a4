//! A fight's randomness: a pure function of the seed and the fight's number.
//!
//! Each roller has streams of its own, so a change in what one combatant does leaves the others'
//! dice alone. That is what lets two archetypes be compared on the same dice.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::dice::Dice;

/// The key of all the streams of one fight.
#[derive(Clone, Copy, Debug, Default)]
pub struct FightSeed {
    pub seed: u64,
    pub fight: u64,
}

/// One stream of numbers. It is started on first use, since many are never needed.
#[derive(Clone, Debug)]
struct Stream {
    fight_seed: FightSeed,
    number: u64,
    generator: Option<ChaCha8Rng>,
}

impl Stream {
    const D20S: u64 = 0;
    const OTHER_DICE: u64 = 1;
    const PICKS: u64 = 2;

    #[inline]
    fn new(fight_seed: FightSeed, identity: u64, kind: u64) -> Stream {
        Stream { fight_seed, number: identity << 2 | kind, generator: None }
    }

    fn identity(&self) -> u64 {
        self.number >> 2
    }

    /// It has a high bit that no identity of a scenario's has.
    fn newcomer_identity(&self, number: u64) -> u64 {
        1 << 61 | mix(self.identity(), number) >> 3
    }

    #[inline]
    fn generator(&mut self) -> &mut ChaCha8Rng {
        match self.generator {
            Some(ref mut generator) => generator,
            None => self.start(),
        }
    }

    #[inline(never)]
    fn start(&mut self) -> &mut ChaCha8Rng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.fight_seed.seed.to_le_bytes());
        key[8..16].copy_from_slice(&self.fight_seed.fight.to_le_bytes());
        let generator = self.generator.insert(ChaCha8Rng::from_seed(key));
        generator.set_stream(self.number);
        generator
    }
}

/// One combatant's dice.
#[derive(Clone, Debug)]
pub struct Roller<'a> {
    d20s: Stream,
    other_dice: Stream,
    /// What all its lots are made from.
    key: u64,
    scripted: &'a [i32],
}

impl<'a> Roller<'a> {
    /// The dice of whoever has this `identity`, which must be unique in the fight and below 2^62.
    #[inline]
    pub fn new(fight_seed: FightSeed, identity: u64) -> Roller<'a> {
        Roller {
            d20s: Stream::new(fight_seed, identity, Stream::D20S),
            other_dice: Stream::new(fight_seed, identity, Stream::OTHER_DICE),
            key: [fight_seed.seed, fight_seed.fight, identity].into_iter().fold(0, mix),
            scripted: &[],
        }
    }

    /// The dice of one who joins the fight, as the owner of these dice's newcomer of this `number`.
    pub fn for_newcomer(&self, number: u64) -> Roller<'a> {
        Roller::new(self.d20s.fight_seed, self.d20s.newcomer_identity(number))
    }

    /// Starts again from another seed, with no roll scripted.
    pub fn reseed(&mut self, fight_seed: FightSeed) {
        *self = Roller::new(fight_seed, self.d20s.identity());
    }

    /// Fixes the next d20s.
    pub fn script(&mut self, rolls: &'a [i32]) {
        self.scripted = rolls;
    }

    pub fn d20(&mut self) -> i32 {
        match self.scripted.split_off_first() {
            Some(&roll) => roll,
            None => self.d20s.generator().random_range(1..=20),
        }
    }

    #[inline]
    pub fn roll(&mut self, dice: Dice) -> i32 {
        let die = |_| self.other_dice.generator().random_range(1..=dice.sides);
        (0..dice.count).map(die).sum::<i32>() + dice.bonus
    }

    pub fn percentile(&mut self) -> i32 {
        self.roll(Dice::new(1, 100))
    }

    /// A number for breaking ties on `occasion`. It uses nothing up, so asking changes nothing.
    pub fn tie_seed(&self, occasion: u64) -> u64 {
        mix(self.key, occasion)
    }
}

/// The draws of one combatant's AI, which leave its dice untouched.
#[derive(Clone, Debug)]
pub struct Picks(Stream);

impl Picks {
    #[inline]
    pub fn new(fight_seed: FightSeed, identity: u64) -> Picks {
        Picks(Stream::new(fight_seed, identity, Stream::PICKS))
    }

    /// As [`Roller::for_newcomer`].
    pub fn for_newcomer(&self, number: u64) -> Picks {
        Picks::new(self.0.fight_seed, self.0.newcomer_identity(number))
    }

    pub fn reseed(&mut self, fight_seed: FightSeed) {
        *self = Picks::new(fight_seed, self.0.identity());
    }

    /// An even draw from `0..count`.
    pub fn draw(&mut self, count: u32) -> u32 {
        self.0.generator().random_range(0..count)
    }
}

/// Folds `value` into `hash`, with the constants of the SplitMix64 finaliser.
pub fn mix(hash: u64, value: u64) -> u64 {
    let mut bits = (hash ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15);
    for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb_u64)] {
        bits = (bits ^ (bits >> shift)).wrapping_mul(factor);
    }
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn d20s(roller: &mut Roller<'_>) -> [i32; 8] {
        std::array::from_fn(|_| roller.d20())
    }

    /// `rand` may change its sampling between versions, which would silently change every fight.
    #[test]
    fn a_seed_keeps_its_rolls() {
        let fight_seed = FightSeed { seed: 1, fight: 2 };
        let (mut roller, mut picks) = (Roller::new(fight_seed, 3), Picks::new(fight_seed, 3));
        let rolls = (d20s(&mut roller), roller.roll(Dice::new(10, 6)), picks.draw(1000));
        assert_eq!(rolls, ([13, 12, 15, 12, 2, 5, 13, 12], 33, 400));
    }

    #[test]
    fn other_dice_leave_the_d20s_alone() {
        let mut quiet = Roller::new(FightSeed::default(), 0);
        let mut busy = quiet.clone();
        busy.roll(Dice::new(5, 6));
        assert_eq!(d20s(&mut quiet), d20s(&mut busy));
    }

    #[test]
    fn seed_fight_and_identity_each_change_the_rolls() {
        let rolls = |seed, fight, who| d20s(&mut Roller::new(FightSeed { seed, fight }, who));
        for other in [rolls(1, 0, 0), rolls(0, 1, 0), rolls(0, 0, 1)] {
            assert_ne!(rolls(0, 0, 0), other);
        }
        assert_ne!(rolls(1, 0, 0), rolls(0, 1, 0));
    }

    #[test]
    fn scripted_rolls_come_before_the_seeded_ones() {
        let mut plain = Roller::new(FightSeed::default(), 0);
        let mut scripted = plain.clone();
        scripted.script(&[20, 1]);
        assert_eq!([scripted.d20(), scripted.d20()], [20, 1]);
        assert_eq!(d20s(&mut plain), d20s(&mut scripted));
    }
}
