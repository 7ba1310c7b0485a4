//! Where each part of a resolved archetype was written.

use indexmap::IndexSet;

use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::text::canonical;
use crate::load::yaml::{File, LoadError, Node, Origin, Value, line_of, parse};

/// A line's depth, its text, and what it comes from.
type Line = (usize, String, String);

/// What the entries of a map are.
#[derive(Clone, Copy)]
enum Entries {
    Keys,
    Actions,
    Inputs,
    Params,
}

/// One definition of an archetype in a file.
struct Definition {
    name: String,
    /// Where its name is, and all that it says.
    key: Origin,
    body: Origin,
}

struct Tracer<'t> {
    files: &'t [File],
    definitions: Vec<Definition>,
    lines: Vec<Line>,
}

impl Library {
    /// An archetype as it stands after `extends` and every layer, a key or an input to a line.
    pub fn provenance(&self, archetype: &str) -> Result<Vec<Line>, LoadError> {
        let node =
            self.source.lookup(Kind::Archetypes, archetype).map_err(|fault| self.report(fault))?;
        let files = &self.source.files;
        let used: IndexSet<u32> = origins(node).iter().map(|origin| origin.file).collect();
        let definitions =
            used.iter().flat_map(|&index| definitions_in(&files[index as usize], index));
        let mut tracer = Tracer { files, definitions: definitions.collect(), lines: Vec::new() };
        tracer.trace(node, Entries::Keys, 0);
        Ok(tracer.lines)
    }
}

fn definitions_in(file: &File, index: u32) -> Vec<Definition> {
    let Ok(root) = parse(&file.text[file.start..], index) else { return Vec::new() };
    let entries = root.get(Kind::Archetypes.into()).into_iter().flat_map(Node::all_entries);
    let mut definitions = Vec::new();
    for (name, node) in entries.flatten() {
        definitions.push(Definition { name: canonical(name), key: node.key, body: node.origin });
    }
    definitions
}

/// The places of all that is in `node`, and then its own.
fn origins(node: &Node) -> Vec<Origin> {
    let Value::Map(map) = &node.value else { return vec![node.key] };
    map.values().flat_map(origins).chain([node.key]).collect()
}

impl Tracer<'_> {
    fn trace(&mut self, map: &Node, entries: Entries, depth: usize) {
        for (key, node) in map.entries().into_iter().flatten() {
            let inner = match (entries, key) {
                (Entries::Keys, "actions" | "reactions") => Some(Entries::Actions),
                (Entries::Keys, "inputs") => Some(Entries::Inputs),
                (Entries::Keys, "params") => Some(Entries::Params),
                (Entries::Actions, _) => Some(Entries::Keys),
                (Entries::Inputs, _) => node.get("inputs").map(|_| Entries::Keys),
                (Entries::Keys | Entries::Params, _) => None,
            };
            let sources = self.sources(node);
            match inner.filter(|_| node.entries().is_ok_and(|mut all| all.next().is_some())) {
                Some(inner) => {
                    self.lines.push((depth, format!("{key}:"), sources));
                    self.trace(node, inner, depth + 1);
                }
                None => {
                    let text = format!("{key}: {}", node.to_flow().replace('\n', " "));
                    self.lines.push((depth, text, sources));
                }
            }
        }
    }

    /// The definitions and files that contributed to `node`.
    fn sources(&self, node: &Node) -> String {
        let labels: IndexSet<_> = origins(node).into_iter().map(|at| self.source(at)).collect();
        Vec::from_iter(labels).join(", ")
    }

    /// The definition that holds a place, or else its file. A `--set` is in no definition.
    fn source(&self, origin: Origin) -> String {
        let found = self.definitions.iter().find(|one| one.body.contains(origin));
        let Some(Definition { name, key, .. }) = found else {
            return self.files[origin.file as usize].name.clone();
        };
        // Its place is added if another layer defines that name too.
        match self.definitions.iter().filter(|other| other.name == *name).count() {
            1 => name.clone(),
            _ => format!("{name} ({})", line_of(*key, self.files)),
        }
    }
}
