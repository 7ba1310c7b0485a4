//! Finds the parameters that are given to an archetype but that no expression reads.

use std::collections::{BTreeSet, HashSet};

use crate::load::layers::{Kind, Source};
use crate::load::text::{LIKELY, canonical, nearest, suggest};
use crate::load::yaml::{Checked, Node, all_ok};
use crate::utility::is_word;

/// Of one archetype's parameters, so many are reported, and so many are compared with each of those.
const MOST_UNREAD: usize = 10;
const MOST_COMPARED: usize = 100;

/// A parameter that makes no difference to its archetype, nor to any that inherits it.
pub struct Unread<'s> {
    pub archetype: &'s str,
    pub name: &'s str,
    pub node: &'s Node,
    /// The map that it is in, and the names in there that are read.
    params: &'s Node,
    others: Vec<(&'s str, &'s Node)>,
}

/// Refuses those that can only be meant for another: one that a `--set` gives, and one that is like
/// an inherited one. Any other may be left over from an earlier draft, and is only warned of.
pub fn refuse_typos(source: &Source) -> Checked<()> {
    all_ok(&mut unread(source).iter().map(|one| {
        let is_own = |node: &Node| one.params.origin.contains(node.key);
        let inherited = one.others.iter().filter(|(_, node)| !is_own(node)).map(|(name, _)| *name);
        let is_alike = nearest(one.name, inherited.collect()).is_some_and(|best| best.1 >= LIKELY);
        let is_set = source.files[one.node.key.file as usize].start > 0;
        match is_set || (is_own(one.node) && is_alike) {
            true => Err(one.node.key_fault(one.message()).help(one.help())),
            false => Ok(()),
        }
    }))
}

pub fn unread(source: &Source) -> Vec<Unread<'_>> {
    let is_users = |node: &Node| !source.files[node.key.file as usize].is_built_in;
    let given = source.definitions[Kind::Archetypes].iter().filter_map(|(name, node)| {
        let params = node.get("params")?;
        let entries = params.entries().ok()?;
        entries.clone().any(|(_, one)| is_users(one)).then_some((name, node, params, entries))
    });
    if given.clone().next().is_none() {
        return Vec::new();
    }
    let own_actions =
        source.definitions[Kind::Creatures].values().flat_map(|one| one.get("actions"));
    let by_creatures: HashSet<_> = own_actions.flat_map(names_read).collect();

    // An inherited parameter keeps its origin, which identifies it across archetypes.
    let (mut found, mut settled) = (Vec::new(), BTreeSet::new());
    for (archetype, node, params, entries) in given {
        let names = names_read(node);
        let (mut others, unused): (Vec<_>, Vec<_>) = entries.partition(|(name, _)| {
            let name = canonical(name);
            names.contains(&name) || by_creatures.contains(&name)
        });
        settled.extend(others.iter().map(|(_, node)| node.key));
        let unused = unused.into_iter().filter(|(_, node)| is_users(node)).take(MOST_UNREAD);
        others.truncate(MOST_COMPARED);
        for (name, node) in unused {
            found.push(Unread { archetype, name, node, params, others: others.clone() });
        }
    }
    found.retain(|one| settled.insert(one.node.key));
    found
}

/// Each `NAME` of a `params.NAME` anywhere in `node`.
fn names_read(node: &Node) -> HashSet<String> {
    let mut names = HashSet::new();
    node.walk(&mut |key, node| {
        let texts = node.items().iter().filter_map(Node::as_text).filter(|_| key != "description");
        let words = texts.flat_map(|text| text.split(|c| !is_word(c))).map(canonical);
        names.extend(words.filter_map(|word| Some(word.strip_prefix("params.")?.into())));
    });
    names
}

impl Unread<'_> {
    pub fn message(&self) -> String {
        format!("`{}` reads no parameter `{}`", self.archetype, self.name)
    }

    pub fn help(&self) -> String {
        let usual = || format!("read it as `params.{}`, or remove it", canonical(self.name));
        suggest(self.name, self.others.iter().map(|(name, _)| *name)).unwrap_or_else(usual)
    }
}
