//! Choosing among scored things.

use serde::{Deserialize, Serialize};

/// Lets a score that is on the edge of a band in decimal be in it in binary too.
const EDGE_TOLERANCE: f64 = 1e-12;

/// How one of several scores is chosen. Only scores above 0 ever are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picker {
    /// The highest, and the first of equals.
    #[default]
    Best,
    /// An even draw among all that come within this fraction of the highest.
    Within(f64),
    /// An even draw among so many of the highest, and the first of equals.
    Top(usize),
    /// A draw in proportion to the scores.
    Weighted,
}

/// How finely a weighted draw is made.
const WEIGHTED_STEPS: u32 = 1 << 31;

impl Picker {
    /// A score below which nothing could be picked beside `top`.
    pub fn floor(self, top: f64) -> f64 {
        match self {
            Picker::Best => top,
            Picker::Within(fraction) => top * (1.0 - fraction - EDGE_TOLERANCE),
            Picker::Top(_) | Picker::Weighted => 0.0,
        }
    }

    /// The indices and scores of those that the draw is among.
    pub fn band(
        self,
        scores: impl Iterator<Item = f64> + Clone,
    ) -> impl Iterator<Item = (usize, f64)> + Clone {
        let (floor, all) = (self.floor(scores.clone().fold(0.0, f64::max)), scores.enumerate());
        let size = match self {
            Picker::Best => Some(1),
            Picker::Top(size) => Some(size),
            Picker::Within(_) | Picker::Weighted => None,
        };
        all.clone().filter(move |&(index, score)| {
            let ahead =
                |&(other, rival): &(usize, f64)| rival > score || (rival == score && other < index);
            score > 0.0
                && score >= floor
                && size.is_none_or(|size| all.clone().filter(ahead).count() < size)
        })
    }

    /// The index of the chosen score. `draw(n)` gives an even draw from `0..n`, and is only called
    /// when there is a real choice.
    pub fn pick(
        self,
        scores: impl Iterator<Item = f64> + Clone,
        draw: impl FnOnce(u32) -> u32,
    ) -> Option<usize> {
        if self == Picker::Best {
            let first_best = scores.enumerate().fold((None, 0.0), |best, (index, score)| {
                if score > best.1 { (Some(index), score) } else { best }
            });
            return first_best.0;
        }
        let mut band = self.band(scores);
        let chosen = match band.clone().count() as u32 {
            0 | 1 => band.next(),
            _ if self == Picker::Weighted => {
                let total: f64 = band.clone().map(|(_, score)| score).sum();
                let mut left = total * f64::from(draw(WEIGHTED_STEPS)) / f64::from(WEIGHTED_STEPS);
                let last = band.clone().last();
                let takes = |&(_, score): &(usize, f64)| {
                    left -= score;
                    left < 0.0
                };
                band.find(takes).or(last)
            }
            size => band.nth(draw(size) as usize),
        };
        chosen.map(|(index, _)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn best_takes_the_first_of_equals() {
        assert_eq!(Picker::Best.pick([3.0, 5.0, 5.0].into_iter(), |_| unreachable!()), Some(1));
    }

    #[test]
    fn nothing_at_or_below_zero_is_picked() {
        for picker in [Picker::Best, Picker::Within(1.0), Picker::Top(2), Picker::Weighted] {
            assert_eq!(picker.pick([0.0, -1.0].into_iter(), |_| unreachable!()), None);
        }
    }

    #[test]
    fn top_draws_among_the_highest() {
        let band: Vec<_> = Picker::Top(3)
            .band([2.0, 9.0, 2.0, 5.0, 1.0].into_iter())
            .map(|(index, _)| index)
            .collect();
        assert_eq!(band, [0, 1, 3]);
    }

    #[test]
    fn a_weighted_draw_is_in_proportion() {
        let mut counts = [0; 4];
        for step in 0..64 {
            counts[Picker::Weighted
                .pick([1.0, -4.0, 5.0, 2.0].into_iter(), |steps| steps / 64 * step)
                .unwrap()] += 1;
        }
        assert_eq!(counts, [8, 0, 40, 16]);
    }

    #[test]
    fn the_band_includes_its_edge() {
        let scores = [0.989, 0.99, 1.1, 1.0];
        let pick = |place| {
            Picker::Within(0.1).pick(scores.into_iter(), |size| {
                assert_eq!(size, 3);
                place
            })
        };
        assert_eq!([0, 1, 2].map(pick), [Some(1), Some(2), Some(3)]);
    }
}
