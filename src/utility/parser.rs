//! Compiles the text of an expression, by recursive descent.

use std::ops::Range;

use super::expression::{Expression, Operator};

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

/// What is wrong with an expression, and at which of its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub span: Range<usize>,
    pub message: String,
    pub help: Option<String>,
}

/// Compiles `text`. `resolve` gives a name its meaning, or a message and perhaps some help.
pub fn parse<I>(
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

fn binary<I>(operator: Operator, left: Expression<I>, right: Expression<I>) -> Expression<I> {
    Expression::Binary(operator, Box::new([left, right]))
}

impl<'t, I, R> Parser<'t, R>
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
        let left = self.sum()?;
        let Some(operator) = self.operator(COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        let next = self.peek();
        if COMPARISONS.iter().any(|(symbol, _)| *symbol == next) {
            let help = "join two with `and`, as in `1 < round and round < 5`";
            return Err(self.error("comparisons cannot be chained".into(), Some(help)));
        }
        Ok(binary(operator, left, right))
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
        match self.peek() {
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
                let meaning = (self.resolve)(token)
                    .map_err(|(message, help)| self.error(message, help.as_deref()))?;
                self.at += token.len();
                Ok(meaning)
            }
            token => {
                let help = (token == "!").then_some("write `not`");
                Err(self
                    .error(format!("expected a number or a name, found {}", quote(token)), help))
            }
        }
    }

    fn number(&mut self) -> Parsed<I> {
        let token = self.peek();
        let number = match token.parse::<f64>() {
            Ok(number) if number <= MAX_NUMBER => number,
            Ok(_) => return Err(self.error(format!("a number is limited to {MAX_NUMBER:e}"), None)),
            Err(_) => return Err(self.error(format!("`{token}` is not a number"), None)),
        };
        self.at += token.len();
        Ok(Expression::Number(if self.eat("%") { number / 100.0 } else { number }))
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
        let found = self.peek() == token;
        if found {
            self.at += token.len();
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

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.'
}

fn quote(token: &str) -> String {
    if token.is_empty() { "the end of the expression".to_owned() } else { format!("`{token}`") }
}

#[cfg(test)]
mod tests {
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
            "self.seven" => Ok(Expression::Input(Seven)),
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
}
