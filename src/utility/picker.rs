//! Choosing among scored things.

/// Lets a score that is on the edge of a band in decimal be in it in binary too.
const EDGE_TOLERANCE: f64 = 1e-12;

/// How one of several scores is chosen. Only scores above 0 ever are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Picker {
    /// The highest, and the first of equals.
    #[default]
    Best,
    /// An even draw among all that come within this fraction of the highest.
    Within(f64),
}

impl Picker {
    /// The least score that could still be picked beside `top`.
    pub fn floor(self, top: f64) -> f64 {
        match self {
            Picker::Best => top,
            Picker::Within(fraction) => top * (1.0 - fraction - EDGE_TOLERANCE),
        }
    }

    /// The index of the chosen score. `draw(n)` gives an even draw from `0..n`, and is only called
    /// when there is a real choice.
    pub fn pick(
        self,
        scores: impl Iterator<Item = f64> + Clone,
        draw: impl FnOnce(u32) -> u32,
    ) -> Option<usize> {
        let floor = self.floor(scores.clone().fold(0.0, f64::max));
        let mut band = scores.enumerate().filter(|&(_, score)| score > 0.0 && score >= floor);
        let size = match self {
            Picker::Best => 1,
            Picker::Within(_) => band.clone().count() as u32,
        };
        let place = if size > 1 { draw(size) } else { 0 };
        band.nth(place as usize).map(|(index, _)| index)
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
        for picker in [Picker::Best, Picker::Within(1.0)] {
            assert_eq!(picker.pick([0.0, -1.0].into_iter(), |_| unreachable!()), None);
        }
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
