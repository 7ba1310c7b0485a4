//! Compiles the text of an expression, by recursive descent.

use std::ops::Range;

use super::expression::{Expression, Input, Operator};

const MAX_DEPTH: usize = 64;
const MAX_TERMS: usize = 1000;
const MAX_NUMBER: f64 = 1e15;

const COMPARISONS: &[(&str, Operator)] = &[
    ("<=", Operator::LessOrEqual),
    (">=", Operator::GreaterOrEqual),
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    (">", Operator::Greater),
];

/// Signs that books and word processors use, and what they stand for.
const TYPESET: &[(&str, &str)] = &[
    ("−", "-"),
    ("–", "-"),
    ("—", "-"),
    ("×", "*"),
    ("÷", "/"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
];
const KEYWORDS: &[&str] = &["and", "or", "not", "min", "max", "abs"];
const FUNCTIONS: &str = "the functions are `min`, `max` and `abs`; to multiply, write `*`";
/// Distances are in feet, so a number may say so.
const FEET: &[&str] = &["ft", "ft.", "feet"];

/// What is wrong with an expression, and at which of its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub span: Range<usize>,
    pub message: String,
    pub help: Option<String>,
}

/// Compiles `text`. `resolve` gives a name its meaning, or a message and perhaps some help.
pub fn parse<I: Input>(
    text: &str,
    resolve: impl Fn(&str) -> Result<Expression<I>, (String, Option<String>)>,
) -> Result<Expression<I>, ParseError> {
    let mut parser = Parser { text, at: 0, depth: 0, terms: 0, resolve };
    let expression = parser.or()?;
    match parser.peek() {
        "" => Ok(expression),
        token => {
            let help = match token {
                "=" => Some("write `==` to compare"),
                "&" => Some("write `and`"),
                "|" => Some("write `or`"),
                "," => Some("write a decimal with a point, as in `0.5`"),
                _ => None,
            };
            Err(parser.error(format!("expected an operator, found `{token}`"), help))
        }
    }
}

struct Parser<'t, R> {
    text: &'t str,
    at: usize,
    depth: usize,
    terms: usize,
    resolve: R,
}

type Parsed<I> = Result<Expression<I>, ParseError>;
type Side<I> = (Expression<I>, Range<usize>);

fn binary<I>(operator: Operator, left: Expression<I>, right: Expression<I>) -> Expression<I> {
    Expression::Binary(operator, Box::new([left, right]))
}

impl<'t, I: Input, R> Parser<'t, R>
where
    R: Fn(&str) -> Result<Expression<I>, (String, Option<String>)>,
{
    fn or(&mut self) -> Parsed<I> {
        self.chain(&[("or", Operator::Or)], Self::and)
    }

    fn and(&mut self) -> Parsed<I> {
        self.chain(&[("and", Operator::And)], Self::not)
    }

    fn not(&mut self) -> Parsed<I> {
        if self.eat("not") {
            return Ok(Expression::Not(Box::new(self.nested(Self::not)?)));
        }
        self.comparison()
    }

    fn comparison(&mut self) -> Parsed<I> {
        let left = self.side()?;
        let Some(operator) = self.operator(COMPARISONS) else { return Ok(left.0) };
        let right = self.side()?;
        self.check_share(&left, &right)?;
        self.check_share(&right, &left)?;
        let next = meaning(self.peek());
        if COMPARISONS.iter().any(|(symbol, _)| *symbol == next) {
            let help = "join two with `and`, as in `1 < round and round < 5`";
            return Err(self.error("comparisons cannot be chained".into(), Some(help)));
        }
        Ok(binary(operator, left.0, right.0))
    }

    /// One side of a comparison, with its bytes.
    fn side(&mut self) -> Result<Side<I>, ParseError> {
        self.peek();
        let start = self.at;
        Ok((self.sum()?, start..self.text[..self.at].trim_end().len()))
    }

    /// Refuses `self.hp < 50%`, which would compare hit points with 0.5.
    fn check_share(&self, share: &Side<I>, other: &Side<I>) -> Result<(), ParseError> {
        let [percent, amount] = [share, other].map(|(_, bytes)| &self.text[bytes.clone()]);
        let is_share = percent.ends_with('%')
            && matches!(share.0, Expression::Number(number) if number != 0.0);
        if !(is_share && other.0.counts(&I::is_amount)) {
            return Ok(());
        }
        let help = format!(
            "say what it is a share of, as in `{percent} * self.max_hp`, or read a fraction such as \
             `self.hp_fraction`"
        );
        let message = format!("`{amount}` is an amount, but `{percent}` is a share");
        Err(ParseError { span: share.1.clone(), message, help: Some(help) })
    }

    fn sum(&mut self) -> Parsed<I> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed<I> {
        self.chain(&[("*", Operator::Multiply), ("/", Operator::Divide)], Self::signed)
    }

    fn signed(&mut self) -> Parsed<I> {
        if self.eat("-") {
            let inner = self.nested(Self::signed)?;
            return Ok(binary(Operator::Subtract, Expression::Number(0.0), inner));
        }
        self.eat("+");
        self.term()
    }

    fn term(&mut self) -> Parsed<I> {
        if self.eat("(") {
            let inner = self.nested(Self::or)?;
            self.expect(")")?;
            return Ok(inner);
        }
        self.terms += 1;
        if self.terms > MAX_TERMS {
            return Err(self.error(format!("an expression is limited to {MAX_TERMS} terms"), None));
        }
        match meaning(self.peek()) {
            "min" => self.extreme(Operator::Min),
            "max" => self.extreme(Operator::Max),
            "abs" => {
                self.expect("abs")?;
                self.expect("(")?;
                let inner = self.nested(Self::or)?;
                self.expect(")")?;
                Ok(Expression::Abs(Box::new(inner)))
            }
            token if token.starts_with(|c: char| c.is_ascii_digit() || c == '.') => self.number(),
            token if token.starts_with(is_word) && !matches!(token, "and" | "or" | "not") => {
                self.name()
            }
            _ => {
                let token = self.peek();
                let help = (token == "!").then_some("write `not`");
                Err(self
                    .error(format!("expected a number or a name, found {}", quote(token)), help))
            }
        }
    }

    fn name(&mut self) -> Parsed<I> {
        let token = self.peek();
        let (before, after) = (&self.text[..self.at], &self.text[self.at + token.len()..]);
        let found = match after.trim_start().starts_with('(') {
            true => Err((format!("unknown function `{token}`"), Some(FUNCTIONS.into()))),
            false => (self.resolve)(token),
        };
        let hyphened = before
            .strip_suffix('-')
            .is_some_and(|rest| rest.ends_with(char::is_alphabetic))
            || after.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let minus = hyphened.then_some("here `-` subtracts: join the words of a name with `_`");
        let found =
            found.map_err(|(message, help)| self.error(message, minus.or(help.as_deref())))?;
        self.at += token.len();
        Ok(found)
    }

    fn number(&mut self) -> Parsed<I> {
        let token = self.peek();
        let digits = FEET.iter().find_map(|unit| token.strip_suffix(unit)).unwrap_or(token);
        let number = match digits.parse::<f64>() {
            Ok(number) if number <= MAX_NUMBER => number,
            Ok(_) => return Err(self.error(format!("a number is limited to {MAX_NUMBER:e}"), None)),
            Err(_) => return Err(self.error(format!("`{token}` is not a number"), None)),
        };
        self.at += token.len();
        let is_feet = digits != token || FEET.iter().any(|unit| self.eat(unit));
        Ok(Expression::Number(if !is_feet && self.eat("%") { number / 100.0 } else { number }))
    }

    /// `min(a, b, ...)` or `max(a, b, ...)`.
    fn extreme(&mut self, operator: Operator) -> Parsed<I> {
        self.at += self.peek().len();
        self.expect("(")?;
        let mut result = self.nested(Self::or)?;
        if self.peek().is_empty() {
            let help = "inside `{...}` YAML ends a value at a comma: put the expression in quotes";
            return Err(self.error("the expression ends inside brackets".into(), Some(help)));
        }
        self.expect(",")?;
        loop {
            result = binary(operator, result, self.nested(Self::or)?);
            if !self.eat(",") {
                self.expect(")")?;
                return Ok(result);
            }
        }
    }

    fn chain(
        &mut self,
        table: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed<I>,
    ) -> Parsed<I> {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(table) {
            left = binary(operator, left, operand(self)?);
        }
        Ok(left)
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Parsed<I>) -> Parsed<I> {
        if self.depth == MAX_DEPTH {
            return Err(self.error(format!("an expression is limited to {MAX_DEPTH} deep"), None));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    fn operator(&mut self, table: &[(&str, Operator)]) -> Option<Operator> {
        table.iter().find(|(symbol, _)| self.eat(symbol)).map(|&(_, operator)| operator)
    }

    /// The next token, which is empty at the end of the text.
    fn peek(&mut self) -> &'t str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        let length = match rest.chars().next() {
            None => 0,
            Some(first) if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            Some('<' | '>' | '=' | '!') if rest[1..].starts_with('=') => 2,
            Some(first) => first.len_utf8(),
        };
        &rest[..length]
    }

    fn eat(&mut self, token: &str) -> bool {
        let next = self.peek();
        let found = meaning(next) == token;
        if found {
            self.at += next.len();
        }
        found
    }

    fn expect(&mut self, token: &str) -> Result<(), ParseError> {
        if self.eat(token) {
            return Ok(());
        }
        let found = quote(self.peek());
        Err(self.error(format!("expected `{token}`, found {found}"), None))
    }

    /// An error at the next token.
    fn error(&mut self, message: String, help: Option<&str>) -> ParseError {
        let length = self.peek().len();
        ParseError { span: self.at..self.at + length, message, help: help.map(str::to_owned) }
    }
}

/// Beyond ASCII nearly anything is part of a name, since many scripts need marks that are not letters.
pub fn is_word(c: char) -> bool {
    if c.is_ascii() {
        c.is_ascii_alphanumeric() || c == '_' || c == '.'
    } else {
        !c.is_whitespace() && !TYPESET.iter().any(|(sign, _)| sign.starts_with(c))
    }
}

/// An operator or keyword in its plain spelling, and any other token as it is.
fn meaning(token: &str) -> &str {
    match token.bytes().next() {
        Some(b'a' | b'm' | b'n' | b'o' | b'A' | b'M' | b'N' | b'O') => {
            KEYWORDS.iter().find(|word| word.eq_ignore_ascii_case(token)).unwrap_or(&token)
        }
        Some(0x80..) => {
            TYPESET.iter().find(|(sign, _)| *sign == token).map_or(token, |sign| sign.1)
        }
        _ => token,
    }
}

fn quote(token: &str) -> String {
    if token.is_empty() { "the end of the expression".to_owned() } else { format!("`{token}`") }
}

#[cfg(test)]
mod tests;
