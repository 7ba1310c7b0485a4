//! Dice as people write them: `2d4+4`.

use std::fmt;
use std::str::FromStr;

const MAX_COUNT: i32 = 100;
const MAX_HIT_DICE: i32 = 1000;
const MAX_SIDES: i32 = 100;
const MAX_BONUS: i32 = 100_000;
/// A hyphen, and what books and word processors put in its place.
const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '—'];

/// Some dice of one kind and a flat bonus. With no dice it is a plain number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    pub count: i32,
    pub sides: i32,
    pub bonus: i32,
}

/// One word hashes faster than three.
impl std::hash::Hash for Dice {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        let [count, sides, bonus] =
            [self.count, self.sides, self.bonus].map(|part| u64::from(part.cast_unsigned()));
        state.write_u64(count << 48 ^ sides << 32 ^ bonus);
    }
}

/// Why some text is not dice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("`{0}` is not dice; write them like `2d6`, `1d8+3` or `4`")]
    Malformed(String),
    #[error("`{0}` is past the limit of {MAX_COUNT}d{MAX_SIDES}+{MAX_BONUS}")]
    TooLarge(String),
    #[error("`{0}` is past the limit of {MAX_HIT_DICE} Hit Dice")]
    TooManyHitDice(String),
}

impl Dice {
    pub const NONE: Dice = Dice::flat(0);

    pub const fn new(count: i32, sides: i32) -> Dice {
        Dice { count, sides, bonus: 0 }
    }

    pub const fn flat(bonus: i32) -> Dice {
        Dice { count: 0, sides: 0, bonus }
    }

    pub const fn plus(self, bonus: i32) -> Dice {
        Dice { bonus: self.bonus + bonus, ..self }
    }

    /// These dice and their bonus, rolled `times` over.
    pub const fn times(self, times: i32) -> Dice {
        Dice { count: self.count * times, sides: self.sides, bonus: self.bonus * times }
    }

    /// The highest roll.
    pub fn most(self) -> i32 {
        self.count * self.sides + self.bonus
    }

    pub fn mean(self) -> f64 {
        f64::from(self.count * (self.sides + 1)) / 2.0 + f64::from(self.bonus)
    }

    /// These dice, if they are within the limits that keep all arithmetic on them in range.
    pub fn checked(self) -> Result<Dice, DiceError> {
        let bonuses = -MAX_BONUS..=MAX_BONUS;
        if self.count > MAX_COUNT || self.sides > MAX_SIDES || !bonuses.contains(&self.bonus) {
            return Err(DiceError::TooLarge(self.to_string()));
        }
        Ok(self)
    }

    /// Reads Hit Dice, of which there may be more than of any dice that are rolled in a fight.
    pub fn hit_dice(text: &str) -> Result<Dice, DiceError> {
        let dice = Dice::parse_unchecked(text)?;
        if dice.count > MAX_HIT_DICE {
            return Err(DiceError::TooManyHitDice(dice.to_string()));
        }
        Dice { count: dice.count.min(MAX_COUNT), ..dice }.checked().and(Ok(dice))
    }

    fn parse_unchecked(text: &str) -> Result<Dice, DiceError> {
        let malformed = || DiceError::Malformed(text.to_owned());
        let number = |digits: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(malformed());
            }
            digits.parse::<i32>().map_err(|_| DiceError::TooLarge(text.to_owned()))
        };

        let Some((count, rest)) = text.split_once(['d', 'D']) else {
            return Ok(Dice::flat(number(text.trim().strip_prefix('+').unwrap_or(text))?));
        };
        let count = if count.trim().is_empty() { 1 } else { number(count)? };
        let (sides, bonus) = match (rest.split_once('+'), rest.split_once(MINUS_SIGNS)) {
            (Some((sides, bonus)), _) => (number(sides)?, number(bonus)?),
            (_, Some((sides, penalty))) => (number(sides)?, -number(penalty)?),
            _ => (number(rest)?, 0),
        };
        if count == 0 || sides == 0 {
            return Err(malformed());
        }
        Ok(Dice { count, sides, bonus })
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Dice, DiceError> {
        Dice::parse_unchecked(text)?.checked()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Dice { count: 0, bonus, .. } => write!(f, "{bonus}"),
            Dice { count, sides, bonus: 0 } => write!(f, "{count}d{sides}"),
            Dice { count, sides, bonus } => write!(f, "{count}d{sides}{bonus:+}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn any_dice_in_any_spelling_are_read_or_are_past_the_limit() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..5000 {
            let (count, sides) = (random.random_range(1..=110), random.random_range(1..=110));
            let bonus: i32 = random.random_range(-110_000..=110_000);
            let mut any = |choices: &[&'static str]| *choices.choose(&mut random).unwrap();
            let (d, gap) = (any(&["d", "D", " d "]), any(&["", " ", "\u{a0}"]));
            let sign = if bonus < 0 { any(&["-", "−", "–"]) } else { "+" };
            let written = if count == 1 { any(&["", "1"]).into() } else { count.to_string() };
            let text = format!("{gap}{written}{d}{sides}{gap}{sign}{gap}{}{gap}", bonus.abs());
            if count <= 100 && sides <= 100 && bonus.abs() <= 100_000 {
                assert_eq!(text.parse(), Ok(Dice { count, sides, bonus }), "{text}");
            } else {
                assert!(matches!(text.parse::<Dice>(), Err(DiceError::TooLarge(_))), "{text}");
            }
        }
    }

    #[test]
    fn any_text_that_is_read_prints_as_the_same_dice() {
        let pieces = ["d", "D", "+", "-", "–", " ", "0", "1", "6", "99", "2147483647", "é", "."];
        let (mut random, mut read) = (ChaCha8Rng::seed_from_u64(2), 0);
        for _ in 0..20_000 {
            let length = random.random_range(0..7);
            let text: String = (0..length).map(|_| *pieces.choose(&mut random).unwrap()).collect();
            if let Ok(dice) = text.parse::<Dice>() {
                assert_eq!(dice.to_string().parse(), Ok(dice), "{text}");
                read += 1;
            }
        }
        assert!(read > 500, "{read}");
    }

    #[test]
    fn reads_dice_as_people_type_them() {
        for (typed, meant) in [
            ("2d4+4", "2d4+4"),
            ("1D8 + 3", "1d8+3"),
            ("d6", "1d6"),
            ("1d4-3", "1d4-3"),
            ("1d4 – 3", "1d4-3"),
            ("1d4−3", "1d4-3"),
            ("7", "7"),
            ("+2", "2"),
        ] {
            assert_eq!(typed.parse::<Dice>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn refuses_what_is_not_dice() {
        for text in ["", "d", "2d", "0d6", "1d0", "1d6+", "1d6+1d4", "1 2d6", "-1d6", "1d6+-2"] {
            assert_eq!(text.parse::<Dice>(), Err(DiceError::Malformed(text.to_owned())));
        }
    }

    #[test]
    fn refuses_dice_past_the_limit() {
        assert!("100d100".parse::<Dice>().is_ok());
        for text in ["101d6", "1d101", "99999999999d6", "1d6+100001"] {
            assert!(matches!(text.parse::<Dice>(), Err(DiceError::TooLarge(_))), "{text}");
        }
    }
}
