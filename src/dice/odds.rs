//! Exact probability distributions over whole numbers.

use smallvec::SmallVec;

use super::Dice;

/// The chance of each value from `least` upwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    least: i32,
    chances: Vec<f64>,
}

impl Distribution {
    pub fn certain(value: i32) -> Distribution {
        Distribution { least: value, chances: vec![1.0] }
    }

    pub fn of(dice: Dice) -> Distribution {
        let sides = dice.sides as usize;
        let die = Distribution { least: 1, chances: vec![1.0 / sides as f64; sides] };
        (0..dice.count).fold(Distribution::certain(dice.bonus), |sum, _| sum.plus(&die))
    }

    /// Gathers values and their chances, in which a value may come more than once.
    pub fn gather(outcomes: impl Iterator<Item = (i32, f64)> + Clone) -> Distribution {
        let values = outcomes.clone().map(|(value, _)| value);
        let (least, most) = (values.clone().min().unwrap_or(0), values.max().unwrap_or(0));
        let mut chances = vec![0.0; (most - least) as usize + 1];
        for (value, chance) in outcomes {
            chances[(value - least) as usize] += chance;
        }
        Distribution { least, chances }
    }

    pub fn outcomes(&self) -> impl Iterator<Item = (i32, f64)> + Clone + '_ {
        (self.least..).zip(self.chances.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    /// The sum of this and an independent other.
    pub fn plus(&self, other: &Distribution) -> Distribution {
        let mut chances = vec![0.0; self.chances.len() + other.chances.len() - 1];
        // A miss and a huge hit have a long run of impossible values between them.
        let runs = other.chances.chunk_by(|one, next| (*one > 0.0) == (*next > 0.0));
        let starts =
            runs.scan(0, |start, run| Some((std::mem::replace(start, *start + run.len()), run)));
        let runs: SmallVec<[_; 4]> = starts.filter(|(_, run)| run[0] > 0.0).collect();
        for (offset, &ours) in self.chances.iter().enumerate().filter(|(_, ours)| **ours > 0.0) {
            for &(start, run) in &runs {
                for (sum, theirs) in chances[offset + start..].iter_mut().zip(run) {
                    *sum += ours * theirs;
                }
            }
        }
        Distribution { least: self.least + other.least, chances }
    }

    pub fn map(&self, change: impl Fn(i32) -> i32 + Clone) -> Distribution {
        Distribution::gather(self.outcomes().map(move |(value, chance)| (change(value), chance)))
    }

    pub fn mean(&self) -> f64 {
        self.outcomes().map(|(value, chance)| f64::from(value) * chance).sum()
    }

    /// The chance of at least 1, at least 2, and so on up to the greatest value.
    pub fn tails(&self) -> Vec<f64> {
        let mut tails = vec![0.0; (self.least + self.chances.len() as i32 - 1).max(0) as usize];
        let (mut chances, mut sum) = (self.chances.iter().rev(), 0.0);
        for tail in tails.iter_mut().rev() {
            sum += chances.next().unwrap_or(&0.0);
            *tail = sum;
        }
        tails
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_dice_match_a_count_of_all_216_throws() {
        let odds = Distribution::of(Dice::new(3, 6).plus(2));
        assert!((odds.mean() - 12.5).abs() < 1e-12);
        assert_eq!(odds.tails().len(), 20);
        for (bound, tail) in (1..).zip(odds.tails()) {
            let throws = (0..216).filter(|n| n % 6 + n / 6 % 6 + n / 36 + 5 >= bound).count();
            assert!((tail - throws as f64 / 216.0).abs() < 1e-12);
        }
    }

    #[test]
    fn mapping_merges_outcomes() {
        let floored = Distribution::of(Dice::new(1, 4).plus(-2)).map(|rolled| rolled.max(1));
        assert_eq!(floored.outcomes().collect::<Vec<_>>(), [(1, 0.75), (2, 0.25)]);
    }
}
