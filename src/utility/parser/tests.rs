use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::utility::Input;

#[derive(Clone, Copy, Debug)]
struct Seven;

impl Input for Seven {
    type Scope = ();
    fn scope(self) {}
}

fn value(text: &str) -> Result<f64, ParseError> {
    let resolve = |name: &str| match name {
        "self.seven" | "भेड़िया" => Ok(Expression::Input(Seven)),
        _ => Err((format!("no {name}"), None)),
    };
    Ok(parse(text, resolve)?.value(&|Seven| 7.0))
}

#[test]
fn follows_the_usual_precedence() {
    for (text, expected) in [
        ("1 + 2 * 3", 7.0),
        ("(1 + 2) * 3", 9.0),
        ("10 - 4 - 3", 3.0),
        ("12 / 3 / 2", 2.0),
        ("-self.seven + 50 %", -6.5),
        ("5 / 0", 0.0),
        ("min(9, self.seven, 8) + max(1, 2) * abs(0 - 3)", 13.0),
        ("not 1 > 2 and 3 >= 3", 1.0),
        ("1 or 0 and 0", 1.0),
        ("(2 == 2) + (2 != 2) + (2 <= 1) + (5 and 3)", 2.0),
    ] {
        assert_eq!(value(text), Ok(expected), "{text}");
    }
}

#[test]
fn an_error_points_at_its_token() {
    for (text, span) in
        [("1 + hp", 4..6), ("1 = 1", 2..3), ("(1", 2..2), ("1 < 2 < 3", 6..7), ("é é", 0..2)]
    {
        assert_eq!(value(text).unwrap_err().span, span, "{text}");
    }
}

#[test]
fn limits_depth_and_length() {
    let brackets = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(value(&brackets(64)), Ok(1.0));
    assert!(value(&brackets(65)).unwrap_err().message.contains("64 deep"));
    assert!(value(&"-".repeat(100_000)).unwrap_err().message.contains("64 deep"));
    assert_eq!(value(&["1"; 1000].join("+")), Ok(1000.0));
    assert!(value(&["1"; 1001].join("+")).unwrap_err().message.contains("1000 terms"));
}

#[test]
fn huge_products_stay_finite() {
    let huge = ["1000000000000"; 40].join("*");
    assert_eq!(value(&format!("{huge} - {huge}")), Ok(0.0));
}

#[test]
fn reads_expressions_as_people_type_them() {
    for (text, expected) in [
        ("self.seven > 1 AND NOT 0", 1.0),
        ("MAX(2 × 3, 8 ÷ 2) − 1 – 1", 4.0),
        ("(1 ≤ 1) + (1 ≥ 2) + (1 ≠ 2)", 2.0),
        ("30 ft + 5ft + 10 ft. + 15 feet", 60.0),
        ("+2\u{a0}* 10 %", 0.2),
        ("भेड़िया+1", 8.0),
    ] {
        assert_eq!(value(text), Ok(expected), "{text}");
    }
    for text in ["self.seven-league", "flat-footed"] {
        assert!(value(text).unwrap_err().help.unwrap().contains("with `_`"), "{text}");
    }
}

/// A random expression, how tightly it binds, and its value worked out along the way.
fn grow(random: &mut ChaCha8Rng, depth: u32) -> (String, u8, f64) {
    type Rule = (&'static str, u8, fn(f64, f64) -> f64);
    const RULES: [Rule; 12] = [
        ("or", 0, |a, b| f64::from(a != 0.0 || b != 0.0)),
        ("and", 1, |a, b| f64::from(a != 0.0 && b != 0.0)),
        ("<", 3, |a, b| f64::from(a < b)),
        ("<=", 3, |a, b| f64::from(a <= b)),
        (">", 3, |a, b| f64::from(a > b)),
        (">=", 3, |a, b| f64::from(a >= b)),
        ("==", 3, |a, b| f64::from(a == b)),
        ("!=", 3, |a, b| f64::from(a != b)),
        ("+", 4, |a, b| a + b),
        ("-", 4, |a, b| a - b),
        ("*", 5, |a, b| a * b),
        ("/", 5, |a, b| if b == 0.0 { 0.0 } else { a / b }),
    ];
    let (number, form) = (random.random_range(0..10), random.random_range(0..16));
    if depth == 0 {
        return match form {
            0 => ("self.seven".into(), 7, 7.0),
            1 => (format!("{number}%"), 7, f64::from(number) / 100.0),
            _ => (number.to_string(), 7, number.into()),
        };
    }
    // Only the brackets that the order of operations needs.
    let mut operand = |least: u8| match grow(random, depth - 1 - number as u32 % depth) {
        (text, binding, value) if binding < least => (format!("({text})"), value),
        (text, _, value) => (text, value),
    };
    if let Some(&(symbol, binding, apply)) = RULES.get(form) {
        let (left, right) = (operand(binding + u8::from(binding == 3)), operand(binding + 1));
        return (format!("{} {symbol} {}", left.0, right.0), binding, apply(left.1, right.1));
    }
    let ((a, x), (b, y)) = (operand([2, 6, 0, 0][form - RULES.len()]), operand(0));
    match form - RULES.len() {
        0 => (format!("not {a}"), 2, f64::from(x == 0.0)),
        1 => (format!("-{a}"), 6, -x),
        2 => (format!("min({a}, {b})"), 7, x.min(y)),
        _ => (format!("abs(max({a},{b}))"), 7, x.max(y).abs()),
    }
}

#[test]
fn a_random_expression_has_the_value_that_it_was_built_with() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2000 {
        let (text, _, expected) = grow(&mut random, 5);
        assert_eq!(value(&text), Ok(expected), "{text}");
    }
}

#[test]
fn any_text_is_finite_or_has_an_error_inside_it() {
    let pieces: Vec<_> = "1| |.5|1e15|%|(|)|,|-|−|+|*|/|<|=|!|≤|not |and|min(|abs|self.seven|ft|é"
        .split('|')
        .collect();
    let (mut random, mut read) = (ChaCha8Rng::seed_from_u64(2), 0);
    for _ in 0..20_000 {
        let length = random.random_range(0..8);
        let text: String = (0..length).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        match value(&text) {
            Ok(value) => {
                assert!(value.is_finite(), "{text}");
                read += 1;
            }
            Err(error) => assert!(text.get(error.span).is_some(), "{text}"),
        }
    }
    assert!(read > 500, "{read}");
}
