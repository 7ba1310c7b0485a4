//! Reads a map by the declarations of its keys.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantNames;

use super::error::{Checked, all, all_ok};
use super::node::Node;
use super::syntax_errors::{stray_key_hint, value_hint};
use super::values::Mention;
use crate::load::keys::{Keys, Shape};
use crate::load::text::suggest;

const LONGEST_LIST: usize = 1000;

impl Node {
    /// A map in which every key must be one of `keys`.
    pub fn fields(&self, keys: &'static Keys) -> Checked<Fields<'_>> {
        self.fields_with(keys, &[])
    }

    /// The same, with some `more` keys that its reader deals with by itself.
    pub fn fields_with(&self, keys: &'static Keys, more: &[&str]) -> Checked<Fields<'_>> {
        let is_known = |key: &str| keys.find(key).is_some() || more.contains(&key);
        all_ok(&mut self.all_entries()?.filter(|(key, _)| !is_known(key)).map(|(key, node)| {
            let hint = value_hint(key).or(stray_key_hint(key)).filter(|_| node.is_null());
            let fault = node.key_fault(format!("unknown key `{key}` in {}", keys.what));
            Err(fault.maybe_help(suggest(key, [&keys.names(), more].concat())).maybe_help(hint))
        }))?;
        Ok(Fields { node: self, keys })
    }
}

/// A map whose keys have been checked. To ask it for a key that is not declared, or as what it is not
/// declared to be, is a mistake in the program.
#[derive(Clone, Copy)]
pub struct Fields<'n> {
    pub node: &'n Node,
    keys: &'static Keys,
}

impl<'n> Fields<'n> {
    pub fn get(&self, key: &str) -> Option<&'n Node> {
        debug_assert!(self.keys.find(key).is_some(), "{} has no `{key}`", self.keys.name);
        self.node.get(key)
    }

    pub fn need(&self, key: &str) -> Checked<&'n Node> {
        let missing = || self.node.key_fault(format!("{} needs `{key}`", self.keys.what));
        self.get(key).ok_or_else(missing)
    }

    pub fn maybe<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'n Node) -> Checked<T>,
    ) -> Checked<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn or<T>(
        &self,
        key: &str,
        default: T,
        read: impl FnOnce(&'n Node) -> Checked<T>,
    ) -> Checked<T> {
        self.get(key).map_or(Ok(default), read)
    }

    fn shape(&self, key: &str) -> &'static Shape {
        self.keys.find(key).map_or(&Shape::Anything, |key| &key.shape)
    }

    /// A [`Shape::Flag`], which is false unless it is given.
    pub fn flag(&self, key: &str) -> Checked<bool> {
        debug_assert!(matches!(self.shape(key), Shape::Flag), "`{key}` is no flag");
        self.or(key, false, Node::flag)
    }

    /// The limits of a [`Shape::Whole`] or a [`Shape::Formula`].
    pub fn range(&self, key: &str) -> RangeInclusive<i32> {
        match self.shape(key) {
            Shape::Whole(range) | Shape::Formula(range) => range.clone(),
            _ => unreachable!("`{key}` of {} has no limits", self.keys.name),
        }
    }

    /// A [`Shape::Whole`].
    pub fn int(&self, key: &str) -> Checked<Option<i32>> {
        let range = self.range(key);
        self.maybe(key, |node| node.int(range))
    }

    pub fn need_int(&self, key: &str) -> Checked<i32> {
        self.need(key)?.int(self.range(key))
    }

    /// A [`Shape::Choice`].
    pub fn choice<T: FromStr + VariantNames>(&self, key: &str) -> Checked<Option<T>> {
        self.maybe(key, |node| node.choice(self.choice_name(key)))
    }

    pub fn need_choice<T: FromStr + VariantNames>(&self, key: &str) -> Checked<T> {
        self.need(key)?.choice(self.choice_name(key))
    }

    /// A list of them.
    pub fn choices<T: FromStr + VariantNames>(&self, key: &str) -> Checked<Vec<T>> {
        self.each(key, |node| node.choice(self.choice_name(key)))
    }

    fn choice_name(&self, key: &str) -> &'static str {
        match self.shape(key) {
            Shape::Choice(what, _)
            | Shape::List(Shape::Choice(what, _))
            | Shape::Either([Shape::Choice(what, _), ..]) => what,
            _ => unreachable!("`{key}` of {} is no choice", self.keys.name),
        }
    }

    /// Each item of the list at `key`, which may be missing or a single item.
    pub fn each<T>(&self, key: &str, read: impl FnMut(&'n Node) -> Checked<T>) -> Checked<Vec<T>> {
        all(self.or(key, &[][..], |list| list.at_most(LONGEST_LIST, "items"))?.iter().map(read))
    }

    /// The entries of the map at `key`, whose own keys are the variants of `T`, which is a `what`.
    pub fn keyed<T: FromStr + VariantNames>(
        &self,
        key: &str,
        what: &str,
    ) -> Checked<Vec<(T, &'n Node)>> {
        self.or(key, Vec::new(), |map| map.keyed(what))
    }

    pub fn mentions(&self, key: &str) -> Checked<Vec<Mention<'n>>> {
        self.or(key, Vec::new(), Node::mentions)
    }

    /// The one of `keys` that is given, if any is.
    pub fn one_of<'k>(&self, keys: &[&'k str]) -> Checked<Option<(&'k str, &'n Node)>> {
        let mut given = keys.iter().filter_map(|&key| Some((key, self.get(key)?)));
        match (given.next(), given.next()) {
            (Some((first, _)), Some((second, node))) => {
                let help = "maps merge by key, so set one that is inherited to `null`";
                let message =
                    format!("{} cannot have both `{first}` and `{second}`", self.keys.what);
                Err(node.key_fault(message).help(help))
            }
            (first, _) => Ok(first),
        }
    }

    /// Refuses any of `keys`, which would do nothing here, for this reason.
    pub fn forbid(&self, keys: &[&str], reason: &str) -> Checked<()> {
        match keys.iter().find_map(|&key| Some((key, self.get(key)?))) {
            Some((key, node)) => Err(node.key_fault(format!("`{key}` does nothing {reason}"))),
            None => Ok(()),
        }
    }
}
