//! Response curves, in the convention of the Infinite Axis Utility System.

use std::f64::consts::TAU;
use std::fmt;
use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::Bounds;
use super::expression::finite;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum CurveKind {
    Linear,
    Polynomial,
    Logistic,
    Logit,
    Normal,
    Sine,
}

/// A normalizer or curve of the caller's own.
#[derive(Clone)]
pub struct Function(pub Arc<dyn Fn(f64) -> f64 + Send + Sync>);

impl Function {
    pub fn call(&self, x: f64) -> f64 {
        finite((self.0)(x))
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Function")
    }
}

#[derive(Clone, Debug)]
pub enum Curve {
    /// Gives from 0 to 1, and 0 where its formula is undefined.
    Formula {
        kind: CurveKind,
        slope: f64,
        exponent: f64,
        x_shift: f64,
        y_shift: f64,
    },
    /// Straight lines through at least one point, in rising order of x, and level beyond the ends.
    Points(Vec<(f64, f64)>),
    Custom(Function),
}

impl Curve {
    pub fn at(&self, x: f64) -> f64 {
        match *self {
            Curve::Formula { kind, slope: m, exponent: k, x_shift, y_shift: b } => {
                let u = x - x_shift;
                let y = b + match kind {
                    CurveKind::Linear => m * u,
                    CurveKind::Polynomial => m * libm::pow(u, k),
                    CurveKind::Logistic => m / (1.0 + libm::exp(-10.0 * k * (u - 0.5))),
                    CurveKind::Logit => m / 5.0 * libm::log(u / (1.0 - u)) + 0.5,
                    CurveKind::Normal => m * libm::exp(-30.0 * k * (u - 0.5) * (u - 0.5)),
                    CurveKind::Sine => m / 2.0 * libm::sin(TAU * u) + 0.5,
                };
                finite(y).clamp(0.0, 1.0)
            }
            Curve::Points(ref points) => {
                let next = points.partition_point(|point| point.0 <= x);
                let ((x0, y0), (x1, y1)) =
                    (points[next.max(1) - 1], points[next.min(points.len() - 1)]);
                if x0 == x1 {
                    y0
                } else {
                    (y0 + (y1 - y0) * ((x - x0) / (x1 - x0))).clamp(y0.min(y1), y0.max(y1))
                }
            }
            Curve::Custom(ref function) => function.call(x),
        }
    }

    /// The values of x that are worth plotting.
    pub fn domain(&self) -> (f64, f64) {
        match self {
            Curve::Points(points) if points.len() > 1 => (points[0].0, points[points.len() - 1].0),
            _ => (0.0, 1.0),
        }
    }

    pub(super) fn bounds(&self, x: Bounds) -> Bounds {
        match self {
            _ if x.least == x.most => Bounds::exactly(self.at(x.least)),
            Curve::Formula { .. } => Bounds::FRACTION,
            Curve::Points(points) => points
                .iter()
                .map(|point| Bounds::exactly(point.1))
                .reduce(Bounds::hull)
                .unwrap_or(Bounds::ANY),
            Curve::Custom(_) => Bounds::ANY,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(kind: CurveKind, exponent: f64) -> Curve {
        Curve::Formula { kind, slope: 1.0, exponent, x_shift: 0.0, y_shift: 0.0 }
    }

    #[test]
    fn each_formula_gives_its_known_values() {
        let rows: Vec<_> = include_str!("../../tests/curves.csv").lines().skip(1).collect();
        assert_eq!(rows.len(), 41);
        for row in rows {
            let (kind, numbers) = row.split_once(',').unwrap();
            let numbers: Vec<f64> =
                numbers.split(',').map(|number| number.parse().unwrap()).collect();
            let [slope, exponent, x_shift, y_shift, x, y] = numbers[..] else { panic!("{row}") };
            let curve =
                Curve::Formula { kind: kind.parse().unwrap(), slope, exponent, x_shift, y_shift };
            assert!((curve.at(x) - y).abs() < 1e-11, "{row}: {}", curve.at(x));
        }
    }

    #[test]
    fn infinity_clamps_and_the_undefined_is_zero() {
        assert_eq!([0.0, 1.0, 1.5].map(|x| plain(CurveKind::Logit, 1.0).at(x)), [0.0, 1.0, 0.0]);
        assert_eq!(plain(CurveKind::Polynomial, 0.5).at(-0.25), 0.0);
    }

    #[test]
    fn points_are_joined_by_lines_and_level_beyond_the_ends() {
        let curve = Curve::Points(vec![(1.0, 10.0), (3.0, 20.0), (4.0, 0.0)]);
        assert_eq!(
            [0.0, 1.0, 2.0, 3.0, 3.5, 4.0, 9.0].map(|x| curve.at(x)),
            [10.0, 10.0, 15.0, 20.0, 10.0, 0.0, 0.0]
        );
    }
}
