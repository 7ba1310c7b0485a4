//! One number that is being tuned, on a scale where every number is about as easy to move.

use crate::load::{Edit, KeyPath, Number};
use crate::sort::Sort;

/// What a change of 1 does: to a free number, as a logarithm; to a bounded one, as a share of its range.
const FREE_STRIDE: f64 = 0.6;
const BOUNDED_STRIDE: f64 = 0.25;
/// A free number stays within a factor of e to this power of its unit.
const FARTHEST: f64 = 8.0;

#[derive(Clone, Debug)]
pub struct TunedNumber {
    pub path: KeyPath,
    /// As the archetype has it.
    pub original: f64,
    bounds: Option<[f64; 2]>,
    /// A size that counts as small for this number.
    unit: f64,
}

impl TunedNumber {
    /// For one of `all` an archetype's numbers. One that is 0 takes its scale from its kind.
    pub fn new(number: &Number, bounds: Option<[f64; 2]>, all: &[Number]) -> TunedNumber {
        let kin = all.iter().filter(|other| other.path.last() == number.path.last());
        let mut sizes: Vec<_> =
            kin.map(|other| other.value.abs()).filter(|size| *size > 0.0).collect();
        sizes.order_by(f64::total_cmp);
        let median = *sizes.get(sizes.len() / 2).unwrap_or(&1.0);
        let size = if number.value == 0.0 { median } else { number.value.abs() };
        let unit = bounds.map_or(size / 2.0, |[least, most]| (most - least) / 4.0);
        TunedNumber { path: number.path.clone(), original: number.value, bounds, unit }
    }

    /// Its value when it is moved so far from where it starts, to about two figures. A free number
    /// moves by adding while it is near 0, so that its sign can flip, and by multiplying elsewhere.
    pub fn at(&self, offset: f64) -> f64 {
        let [least, most] = self.bounds.unwrap_or(match self.path.last() {
            Some(key) if key == "momentum" => [0.0, f64::MAX],
            _ => [f64::MIN, f64::MAX],
        });
        let start = self.original.clamp(least, most);
        let (value, size) = match self.bounds {
            Some(_) => (start + offset * BOUNDED_STRIDE * (most - least), self.unit),
            None => {
                let angle = libm::asinh(start / self.unit) + offset * FREE_STRIDE;
                let value = self.unit * libm::sinh(angle.clamp(-FARTHEST, FARTHEST));
                (value, value.abs().max(self.unit))
            }
        };
        if offset == 0.0 { start } else { rounded(value, size).clamp(least, most) }
    }

    /// The offset that flips a free number's sign and keeps its size.
    pub fn flip(&self) -> Option<f64> {
        let offset = -2.0 * libm::asinh(self.original / self.unit) / FREE_STRIDE;
        (self.bounds.is_none() && self.at(offset) * self.original < 0.0).then_some(offset)
    }

    /// What it takes to give it a value, unless it has that already.
    pub fn edit(&self, value: f64) -> Option<Edit> {
        (value != self.original)
            .then(|| Edit { path: self.path.clone(), value: Some(value.to_string()) })
    }
}

/// `value`, to the second figure of `size`.
fn rounded(value: f64, size: f64) -> f64 {
    let place = libm::floor(libm::log10(size)) as i32 - 1;
    let digits = (value / libm::exp10(place.into())).round();
    // By way of text, so that it is the very number that a file would give. Adding 0 drops a zero's sign.
    format!("{digits}e{place}").parse().unwrap_or(value) + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tuned_number(value: f64, bounds: Option<[f64; 2]>) -> TunedNumber {
        TunedNumber::new(&Number { path: vec!["weight".into()], value }, bounds, &[])
    }

    #[test]
    fn a_free_number_can_flip_and_stays_short() {
        for value in [-0.005, 0.0, 3.25, 400.0] {
            let values = (-12..=12).map(|offset| tuned_number(value, None).at(offset.into()));
            let values: Vec<_> = values.collect();
            assert!(values.is_sorted() && values[12] == value);
            assert!(values[0] < 0.0 && values[24] > 0.0);
            assert!(values.iter().all(|value| value.to_string().len() <= 8), "{values:?}");
        }
    }

    #[test]
    fn a_flip_gives_the_opposite_number() {
        let flipped = |number: TunedNumber| number.flip().map(|offset| number.at(offset));
        let flips = [-20.0, 0.0, 0.25].map(|value| flipped(tuned_number(value, None)));
        assert_eq!(flips, [Some(20.0), None, Some(-0.25)]);
        assert_eq!(flipped(tuned_number(5.0, Some([-9.0, 9.0]))), None);
    }

    #[test]
    fn a_bounded_number_reaches_its_bounds_and_no_farther() {
        let number = tuned_number(50.0, Some([0.125, 2.0]));
        assert_eq!([-100.0, 0.0, 100.0].map(|offset| number.at(offset)), [0.125, 2.0, 2.0]);
    }
}
