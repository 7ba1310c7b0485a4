//! The parts and the numbers of an archetype, and what it is with some of them changed.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use strum::IntoStaticStr;

use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::scenario::{Lineup, Recast};
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, File, LoadError, Node, Origin, Value};

/// The keys that lead to a value from the top of an archetype.
pub type KeyPath = Vec<String>;

/// One change to an archetype. With no value, it removes the key.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub path: KeyPath,
    pub value: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PieceKind {
    Action,
    Input,
    Reaction,
}

/// Something that an archetype could do without.
#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: PieceKind,
    pub path: KeyPath,
}

impl Piece {
    /// An action is barred and not deleted, since others may read its score or a creature add to it.
    pub fn removal(&self) -> Edit {
        match self.kind {
            PieceKind::Action => {
                Edit { path: below(&self.path, "requires"), value: Some("false".into()) }
            }
            PieceKind::Input | PieceKind::Reaction => Edit { path: self.path.clone(), value: None },
        }
    }
}

/// A number that can be changed by itself.
#[derive(Clone, Debug)]
pub struct Number {
    pub path: KeyPath,
    pub value: f64,
}

#[derive(Debug, Default)]
pub struct ArchetypeParts {
    pub pieces: Vec<Piece>,
    pub numbers: Vec<Number>,
}

fn below(path: &[String], key: &str) -> KeyPath {
    path.iter().cloned().chain([key.to_owned()]).collect()
}

/// The entries of the map under `key`, each with its path.
fn children<'n>(node: &'n Node, path: &[String], key: &str) -> Vec<(KeyPath, &'n Node)> {
    node.entries_at(key).map(|(name, child)| (below(&below(path, key), name), child)).collect()
}

impl ArchetypeParts {
    /// The parts of an archetype, which must be the same in all the `libraries`.
    pub fn of(libraries: &[Library], archetype: &str) -> Result<ArchetypeParts, LoadError> {
        let mut parts = ArchetypeParts::default();
        let Some((first, others)) = libraries.split_first() else { return Ok(parts) };
        let definition = |library: &Library| library.definition(Kind::Archetypes, archetype);
        for other in others {
            if definition(other)? != definition(first)? {
                let message = format!("the scenarios do not agree on what `{archetype}` is");
                return Err(first.report(Fault::new(message)));
            }
        }
        let root = first.source.lookup(Kind::Archetypes, archetype);
        let root = root.map_err(|fault| first.report(fault))?;
        parts.numbers_under(root, &[], "params");
        for (path, node) in children(root, &[], "inputs") {
            // A shared input is removed where it is used.
            let pieces = parts.pieces.len();
            parts.score(&path, node);
            parts.pieces.truncate(pieces);
        }
        parts.each(root, &[], "actions", PieceKind::Action);
        parts.each(root, &[], "reactions", PieceKind::Reaction);
        Ok(parts)
    }

    fn each(&mut self, node: &Node, path: &[String], key: &str, kind: PieceKind) {
        for (path, child) in children(node, path, key) {
            self.pieces.push(Piece { kind, path: path.clone() });
            if kind != PieceKind::Input && child.get("base").or(child.get("actions")).is_none() {
                self.numbers.push(Number { path: below(&path, "base"), value: 0.0 });
            }
            self.score(&path, child);
        }
    }

    /// Takes in an action, a reaction or an input, and all that is inside it.
    fn score(&mut self, path: &[String], node: &Node) {
        for key in ["base", "momentum", "weight", "then", "else"] {
            node.get(key).into_iter().for_each(|number| self.number(below(path, key), number));
        }
        if node.get("value").is_some() && node.get("weight").or(node.get("use")).is_none() {
            self.numbers.push(Number { path: below(path, "weight"), value: 1.0 });
        }
        self.numbers_under(node, path, "normalize");
        self.numbers_under(node, path, "curve");
        self.each(node, path, "inputs", PieceKind::Input);
        self.each(node, path, "actions", PieceKind::Action);
    }

    fn numbers_under(&mut self, node: &Node, path: &[String], key: &str) {
        children(node, path, key).into_iter().for_each(|(path, node)| self.number(path, node));
    }

    fn number(&mut self, path: KeyPath, node: &Node) {
        self.numbers.extend(node.number().ok().map(|value| Number { path, value }));
    }
}

impl Edit {
    fn apply(&self, root: &mut Node) {
        let Some((last, keys)) = self.path.split_last() else { return };
        let parent = keys.iter().try_fold(root, |node, key| match &mut node.value {
            Value::Map(map) => map.get_mut(key),
            _ => None,
        });
        let Some(parent) = parent else { return };
        match &self.value {
            Some(text) => parent.put(last, Node::new(Value::Scalar(text.clone()), parent.origin)),
            None => drop(parent.remove(last)),
        }
    }
}

impl Library {
    /// Whether a file is among those that were loaded.
    pub fn has_read(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        let is_it = |file: &File| Path::new(&file.name).canonicalize().is_ok_and(|own| own == path);
        self.source.files.iter().any(is_it)
    }

    /// Whether a file could give a definition this name.
    pub fn check_name(&self, name: &str) -> Result<(), LoadError> {
        let node = Node::new(Value::Scalar(name.into()), Origin::top(0));
        let fault = || Fault::new(format!("`{name}` cannot be a name"));
        node.name().map(drop).map_err(|_| self.report(fault()))
    }

    /// As [`recast`](Self::recast), with the archetype changed for the recast members only.
    /// Only that archetype is compiled again.
    pub fn recast_edited(&self, recast: Recast<'_>, edits: &[Edit]) -> Result<Lineup, LoadError> {
        let (scenario, name) = (self.scenario()?, canonical(recast.archetype));
        let cast = || -> Checked<Lineup> {
            let mut node = self.source.lookup(Kind::Archetypes, recast.archetype)?.clone();
            edits.iter().for_each(|edit| edit.apply(&mut node));
            let (mut lineup, mut compiled) = (recast.lineup(scenario)?, HashMap::new());
            for member in lineup.recast_members() {
                let own = self.own_play(&member.creature.name, self.params_of(member));
                let key = own.as_ref().map(Node::to_flow);
                if !compiled.contains_key(&key) {
                    let archetype =
                        self.definition_reader().archetype(&name, &node, own.as_ref())?;
                    compiled.insert(key.clone(), Arc::new(archetype));
                }
                member.archetype = Arc::clone(&compiled[&key]);
            }
            Ok(lineup)
        };
        cast().map_err(|fault| self.report(fault))
    }
}
