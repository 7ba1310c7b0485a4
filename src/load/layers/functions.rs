//! The normalizers and curves that a game has registered.

use indexmap::IndexMap;
use std::sync::Arc;

use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, LONGEST_NAME, all_ok};
use crate::utility::{Expression, Function, Input, parse};

/// The normalizers and curves that a program has registered, by name.
#[derive(Clone, Debug, Default)]
pub struct Functions {
    pub(in crate::load) normalizers: IndexMap<String, Function>,
    pub(in crate::load) curves: IndexMap<String, Function>,
    /// What each is, and its name as it was given.
    given: Vec<(&'static str, String)>,
}

impl Functions {
    pub fn add_normalizer(
        &mut self,
        name: &str,
        function: impl Fn(f64) -> f64 + Send + Sync + 'static,
    ) {
        self.given.push(("a normalizer", name.to_owned()));
        self.normalizers.insert(canonical(name), Function(Arc::new(function)));
    }

    pub fn add_curve(&mut self, name: &str, function: impl Fn(f64) -> f64 + Send + Sync + 'static) {
        self.given.push(("a curve", name.to_owned()));
        self.curves.insert(canonical(name), Function(Arc::new(function)));
    }
}

/// Refuses each name that a file could not use.
pub fn check_registered(inputs: &[&str], functions: &Functions) -> Checked<()> {
    let given = functions.given.iter().map(|(what, name)| (*what, name.as_str()));
    let names = inputs.iter().map(|&name| ("an input", name)).chain(given);
    all_ok(&mut names.map(|(what, name)| {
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
