//! Works out `extends`, and the settings that reach into a definition.

use super::selection::Unread;
use indexmap::IndexMap;

use super::budget::Budget;
use super::left_out_lists::move_between_lists;
use super::setting::Setting;
use super::source::{Kind, MAX_DEPTH};
use crate::load::yaml::{Checked, Fault, Node, all_ok};

/// Every definition of one name, and the settings that reach into the last.
#[derive(Default)]
pub struct History {
    pub versions: Vec<Node>,
    pub settings: Vec<Setting>,
}

/// A definition as it ends up, and the length of its longest chain of ancestors.
type Resolved = (Node, usize);

struct Resolver<'r> {
    kind: Kind,
    histories: IndexMap<String, History>,
    /// By the places of the histories.
    done: Vec<Option<Checked<Resolved>>>,
    chain: Vec<usize>,
    budget: &'r Budget,
    unread: &'r Unread,
}

/// The last definition of each name of one kind, with all that it inherits.
pub fn resolve(
    kind: Kind,
    histories: IndexMap<String, History>,
    (budget, unread): (&Budget, &Unread),
) -> Checked<IndexMap<String, Node>> {
    let count = histories.len();
    let mut resolver =
        Resolver { kind, histories, done: vec![None; count], chain: Vec::new(), budget, unread };
    all_ok(&mut (0..count).map(|index| resolver.latest(index).map(drop)))?;
    let nodes = resolver.done.into_iter().flatten().flatten().map(|(node, _)| node);
    Ok(resolver.histories.into_keys().zip(nodes).collect())
}

impl Resolver<'_> {
    fn latest(&mut self, index: usize) -> Checked<&Resolved> {
        let done = self.done[index].take().unwrap_or_else(|| {
            let (mut node, depth) = self.version(index)?;
            all_ok(&mut self.histories[index].settings.iter().map(|one| {
                one.apply(&mut node, 2)?;
                move_between_lists(&mut node, |key| one.path()[2] == key);
                Ok(())
            }))?;
            Ok((node, depth))
        });
        self.done[index].insert(done).as_ref().map_err(Fault::clone)
    }

    /// Takes the last version that is left of a history, which nothing else can ask for.
    fn version(&mut self, index: usize) -> Checked<Resolved> {
        let mut own = self.histories[index].versions.pop().expect("a history has a version left");
        let Some(parents) = own.remove("extends") else { return Ok((own, 0)) };
        self.chain.push(index);
        let inherited = self.inherited(index, &parents, Node::empty_map(own.origin));
        self.chain.pop();
        let (mut node, depth) = inherited?;
        node.merge(&own);
        move_between_lists(&mut node, |key| own.get(key).is_some());
        Ok((node, depth))
    }

    /// That the definition at `index` extends `name`, which is not there. The suggestion is never one
    /// that waits for it, or that lacks a parent too.
    fn unknown(&self, index: usize, name: &str) -> Fault {
        let lacks_parent = |node: &Node| node.items_at("extends").iter().any(|one| one.is(name));
        let could_be_parent = |&(other, (_, history)): &(usize, (&String, &History))| {
            if other == index {
                return !history.versions.is_empty();
            }
            !self.chain.contains(&other)
                && !matches!(self.done[other], Some(Err(_)))
                && !history.versions.iter().any(lacks_parent)
        };
        let known = self.histories.iter().enumerate().filter(could_be_parent);
        Fault::unknown(
            self.kind.singular(),
            name,
            known.map(|(_, (name, _))| name.as_str()).chain(self.unread.of(self.kind)),
        )
        .otherwise("add the file that defines it, with `--with` or `include`")
    }

    /// `node`, with each of the `parents` of the definition at `index` laid over it.
    fn inherited(&mut self, index: usize, parents: &Node, mut node: Node) -> Checked<Resolved> {
        let (budget, mut depth, mut earlier) = (self.budget, 0, None);
        for mention in parents.items() {
            let name = mention.name()?;
            let too_deep =
                || mention.fault(format!("`extends` is limited to {MAX_DEPTH} deep")).fatal();
            let (inherited, ancestors) = match self.histories.get_index_of(&name) {
                _ if self.chain.len() > MAX_DEPTH => return Err(too_deep()),
                Some(parent) if parent == index && self.histories[index].versions.is_empty() => {
                    return Err(mention.fault(format!("there is no earlier `{name}` to extend")));
                }
                Some(parent) if parent == index && earlier.is_some() => {
                    return Err(mention.fault(format!("`{name}` is extended twice")));
                }
                Some(parent) if parent == index => &*earlier.insert(self.version(index)?),
                Some(parent) if self.chain.contains(&parent) => {
                    let names = self.chain.iter().flat_map(|&one| self.histories.get_index(one));
                    let circle = Vec::from_iter(names.map(|(name, _)| name.as_str())).join(" -> ");
                    let message = format!("`extends` goes round in a circle: {circle} -> {name}");
                    return Err(mention.fault(message));
                }
                Some(parent) => self.latest(parent)?,
                None => return Err(self.unknown(index, &name).at(mention.origin)),
            };
            depth = depth.max(ancestors + 1);
            if depth > MAX_DEPTH {
                return Err(too_deep());
            }
            budget.spend(inherited.size(), mention.origin)?;
            node.merge(inherited);
            move_between_lists(&mut node, |key| inherited.get(key).is_some());
        }
        // What a parent says of itself is not true of its child.
        if earlier.is_none() {
            node.remove("description");
        }
        Ok((node, depth))
    }
}
