//! Checks the names that a game gives its own inputs, normalizers and curves.

use super::error::{Checked, Fault, all};
use super::fields::LONGEST_NAME;
use super::node::canonical;
use super::shaping::Functions;
use crate::utility::{Expression, Input, parse};

/// Refuses each name that a file could not use.
pub fn check<'n>(inputs: impl Iterator<Item = &'n str>, functions: &'n Functions) -> Checked<()> {
    let names = inputs.map(|name| ("an input", name)).chain(functions.names());
    all(names.map(|(what, name)| {
        let help = match canonical(name) {
            _ if is_usable(name) => return Ok(()),
            respelt if is_usable(&respelt) => format!("call it `{respelt}`"),
            _ => format!(
                "a name starts with a letter, has up to {LONGEST_NAME} letters, digits, `_` and `.`, \
                 and is not a word of expressions such as `true`, `min` or `params.x`"
            ),
        };
        Err(Fault::new(format!("`{name}` cannot be the name of {what}")).help(help))
    }))
}

/// Whether an expression takes all of `name` as one name, which it has no meaning of its own for.
fn is_usable(name: &str) -> bool {
    let is_taken = matches!(name, "true" | "false" | "best_child")
        || matches!(name.split_once('.'), Some(("score" | "params", _)));
    let read = parse(name, |token| Ok(Expression::Input(IsWholeName(token == name))));
    !is_taken
        && name.chars().count() <= LONGEST_NAME
        && matches!(read, Ok(Expression::Input(IsWholeName(true))))
}

/// Whether a token that the parser has found is all of the name.
#[derive(Clone, Copy, PartialEq)]
struct IsWholeName(bool);

impl Input for IsWholeName {
    type Scope = ();
    fn scope(self) {}
}
