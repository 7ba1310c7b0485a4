//! Reads nodes as numbers, names, dice, lists and maps.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantNames;

use super::error::{Checked, Fault, all};
use super::node::{Node, Origin, Value};
use super::syntax_errors::value_hint;
use crate::dice::{Dice, DiceError};
use crate::grid::{FEET_PER_SQUARE, Square};
use crate::load::keys::MODEST;
use crate::load::text::{canonical, numeral, plain_number, without_feet};
use crate::utility;
use crate::utility::{Expression, Input, ParseError};

const FEET: RangeInclusive<i32> = 0..=10_000;
const LARGEST_NUMBER: f64 = 1e15;
/// In characters. Names are copied and compared often.
pub const LONGEST_NAME: usize = 200;
const NO_SHARE: &str = "this key does not take a share: write the number itself";

/// What a name in an expression stands for, or else an error and a hint.
pub type Resolved<I> = Result<Expression<I>, (String, Option<String>)>;
type Resolve<'r, I> = dyn Fn(&str) -> Resolved<I> + 'r;

/// The small addition keeps 0.1 * 30 from rounding down to 2.
pub fn round_down(number: f64) -> f64 {
    (number + 1e-9).floor()
}

impl Node {
    fn expected(&self, what: &str) -> Fault {
        let fault = match &self.value {
            Value::Null => self.key_fault(format!("expected {what}, found nothing")),
            Value::Scalar(text) => self.fault(format!("expected {what}, found `{text}`")),
            Value::List(_) => self.fault(format!("expected {what}, found a list")),
            Value::Map(_) => self.fault(format!("expected {what}, found a map")),
        };
        let share = self.is_percentage().then_some(NO_SHARE).filter(|_| !what.contains('%'));
        fault.maybe_help(self.as_text().and_then(value_hint).or(share)).local()
    }

    fn parsed<T>(&self, what: &str, parse: impl FnOnce(&str) -> Option<T>) -> Checked<T> {
        self.as_text().and_then(|text| parse(text.trim())).ok_or_else(|| self.expected(what))
    }

    pub fn text(&self) -> Checked<&str> {
        self.as_text().ok_or_else(|| self.expected("some text"))
    }

    /// The name of something that a ruleset defines.
    pub fn name(&self) -> Checked<String> {
        let name =
            self.parsed("a name", |text| Some(canonical(text)).filter(|name| !name.is_empty()))?;
        if self.text()?.chars().nth(LONGEST_NAME).is_some() {
            return Err(self.fault(format!("a name is limited to {LONGEST_NAME} characters")));
        }
        Ok(name)
    }

    pub fn flag(&self) -> Checked<bool> {
        self.parsed("`true` or `false`", |text| match text.to_lowercase().as_str() {
            "true" | "yes" => Some(true),
            "false" | "no" => Some(false),
            _ => None,
        })
    }

    pub fn int(&self, range: RangeInclusive<i32>) -> Checked<i32> {
        self.within(self.parsed("a whole number", whole)?, range)
    }

    /// `number` rounded down, if that is in range.
    pub fn within(&self, number: f64, range: RangeInclusive<i32>) -> Checked<i32> {
        let (least, most) = (*range.start(), *range.end());
        let whole = round_down(number);
        if (f64::from(least)..=f64::from(most)).contains(&whole) {
            return Ok(whole as i32);
        }
        let shown = if whole.abs() > LARGEST_NUMBER { "this".into() } else { whole.to_string() };
        let message = format!("{shown} is out of range: the limits are {least} and {most}");
        Err(self.fault(message).local())
    }

    /// A number, or a percentage as a fraction.
    pub fn number(&self) -> Checked<f64> {
        self.parsed("a number", |text| {
            let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |rest| (rest, 100.0));
            let number: f64 = numeral(without_feet(digits)).parse().ok()?;
            (number.abs() <= LARGEST_NUMBER).then_some(number / scale)
        })
    }

    pub fn is_percentage(&self) -> bool {
        self.as_text().is_some_and(|text| text.trim_end().ends_with('%'))
    }

    /// A number that counts something, so that it cannot be a percentage.
    pub fn amount(&self) -> Checked<f64> {
        if self.is_percentage() { Err(self.expected("an amount")) } else { self.number() }
    }

    /// A percentage from 0 to 100, with or without its sign.
    pub fn percent(&self) -> Checked<i32> {
        if self.as_text().is_some_and(|text| text.contains('.') && text.trim().parse() == Ok(1.0)) {
            let help = "write `100%` or `1%`";
            return Err(self.fault("this could be all, or one in a hundred").help(help));
        }
        let parse = |text: &str| whole(text.strip_suffix('%').unwrap_or(text));
        self.within(self.parsed("a whole percentage, as in `10%`", parse)?, 0..=100)
    }

    pub fn feet(&self) -> Checked<i32> {
        let feet = self.parsed("a distance in feet", |text| whole(without_feet(text)))?;
        let feet = self.within(feet, FEET)?;
        if feet % FEET_PER_SQUARE != 0 {
            let fault = self.fault(format!("{feet} feet is not a whole number of squares"));
            return Err(fault.help("distances are in feet, 5 to a square"));
        }
        Ok(feet)
    }

    /// The same, with narrower limits.
    pub fn feet_within(&self, range: RangeInclusive<i32>) -> Checked<i32> {
        self.within(self.feet()?.into(), range)
    }

    /// A distance written in feet, in squares.
    pub fn squares(&self) -> Checked<i32> {
        Ok(self.feet()? / FEET_PER_SQUARE)
    }

    pub fn dice(&self) -> Checked<Dice> {
        let text = self.as_text().ok_or_else(|| self.expected("dice"))?;
        plain_number(text).parse().map_err(|error: DiceError| self.fault(error.to_string()).local())
    }

    pub fn hit_dice(&self) -> Checked<Vec<Dice>> {
        let help = "the engine adds Constitution; `hp` sets the total";
        let part = |text: &str| match Dice::hit_dice(text) {
            Ok(dice) if dice.count > 0 && dice.bonus == 0 => Ok(dice),
            Ok(_) => {
                Err(self.fault("Hit Dice are dice alone, as in `2d10` or `3d6+2d8`").help(help))
            }
            Err(error) => Err(self.fault(error.to_string())),
        };
        let dice = self.text()?.split('+').map(part).collect::<Checked<Vec<_>>>()?;
        self.within(dice.iter().map(|dice| f64::from(dice.count)).sum(), 1..=1000).and(Ok(dice))
    }

    pub fn square(&self) -> Checked<Square> {
        let [x, y] = self.items() else { return Err(self.expected("a square, as `[x, y]`")) };
        Ok(Square::new(x.int(MODEST)?, y.int(MODEST)?))
    }

    /// One of the variants of `T`, which is a `what`.
    pub fn choice<T: FromStr + VariantNames>(&self, what: &str) -> Checked<T> {
        variant(&self.name()?, what).map_err(|fault| fault.at(self.origin))
    }

    pub fn expression<I: Input>(&self, resolve: &Resolve<'_, I>) -> Checked<Expression<I>> {
        let text = self.as_text().ok_or_else(|| self.expected("an expression"))?;
        let text = &*plain_number(text);
        let resolve = |name: &str| {
            resolve(name).or_else(|error| match canonical(name) {
                respelt if respelt != name => resolve(&respelt),
                _ => Err(error),
            })
        };
        utility::parse(text, resolve).map_err(|ParseError { span, message, help }| {
            self.fault(message).inside(text, span).maybe_help(help).local()
        })
    }

    /// Checks its `expression` as one that is true or false. A bare fraction would always be true.
    pub fn predicate<I>(&self, expression: Expression<I>) -> Checked<Expression<I>> {
        if self.number().is_ok_and(|chance| 0.0 < chance && chance < 1.0) {
            let help =
                "this is no chance: compare it with an input, as in `self.hp_fraction < 50%`";
            return Err(self.expected("something that holds or does not").help(help));
        }
        Ok(expression)
    }

    /// A predicate for when something happens. A round's number by itself would always be true.
    pub fn timing<I: Input>(&self, resolve: &Resolve<'_, I>) -> Checked<Expression<I>> {
        let expression = self.expression(resolve)?;
        if let Some(round) = self.number().ok().filter(|&round| round > 1.0) {
            let help = format!("for a round, write `round >= {round}`");
            return Err(self.expected("something that holds or does not").help(help));
        }
        self.predicate(expression)
    }

    pub fn list(&self) -> Checked<&[Node]> {
        if let Value::List(items) = &self.value { Ok(items) } else { Err(self.expected("a list")) }
    }

    /// Its [items](Node::items), of which there may be only so many.
    pub fn at_most(&self, most: usize, what: &str) -> Checked<&[Node]> {
        match self.items().get(most) {
            Some(extra) => Err(extra.fault(format!("this list is limited to {most} {what}"))),
            None => Ok(self.items()),
        }
    }

    /// The entries of a map, nulls included.
    pub fn all_entries(&self) -> Checked<impl Iterator<Item = (&str, &Node)> + Clone> {
        let Value::Map(map) = &self.value else {
            return Err(self.expected("a map of `key: value`"));
        };
        Ok(map.iter().map(|(key, node)| (key.as_str(), node)))
    }

    /// The entries of a map that are not null. `{fire:10}` is a key with no value, and is refused.
    pub fn entries(&self) -> Checked<impl Iterator<Item = (&str, &Node)> + Clone> {
        if let Some((key, node)) = self.all_entries()?.find(|(_, node)| node.is_bare_key()) {
            let help = value_hint(key).unwrap_or("write `key: value`");
            return Err(node.key_fault(format!("`{key}` has no value")).help(help).local());
        }
        Ok(self.all_entries()?.filter(|(_, node)| !node.is_null()))
    }

    /// A map whose keys are the variants of `T`.
    pub fn keyed<T: FromStr + VariantNames>(&self, what: &str) -> Checked<Vec<(T, &Node)>> {
        all(self.entries()?.map(|(key, node)| {
            Ok((variant(&canonical(key), what).map_err(|fault| fault.at(node.key))?, node))
        }))
    }

    /// Names, each perhaps with details: `[a, b: details]` or `{a: details, b: details}`.
    pub fn mentions(&self) -> Checked<Vec<Mention<'_>>> {
        let mut mentions = Vec::new();
        for item in self.items() {
            if item.is_map() {
                mentions.extend(item.all_entries()?.map(|(name, details)| Mention {
                    name: canonical(name),
                    origin: details.key,
                    details: Some(details).filter(|details| !details.is_null()),
                }));
            } else {
                mentions.push(Mention { name: item.name()?, origin: item.origin, details: None });
            }
        }
        Ok(mentions)
    }
}

/// `3`, `+3` or `3.0`.
fn whole(text: &str) -> Option<f64> {
    numeral(text).parse::<f64>().ok().filter(|number| number.fract() == 0.0)
}

pub fn variant<T: FromStr + VariantNames>(name: &str, what: &str) -> Checked<T> {
    name.parse().map_err(|_| Fault::unknown(what, name, T::VARIANTS.iter().copied()))
}

/// A name in a list of them, with whatever was written after it.
pub struct Mention<'n> {
    pub name: String,
    pub origin: Origin,
    pub details: Option<&'n Node>,
}
