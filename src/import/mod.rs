//! Turns pasted stat blocks into creatures.
//!
//! A file is read into [`Block`]s, which hold what is printed and know nothing of the ruleset. Each
//! becomes a [`Draft`](drafting::Draft) in the ruleset's own terms, by way of its [`Phrasebook`](phrasebook::Phrasebook). The draft is then
//! loaded like any creature, and whatever its derived numbers lack of the printed ones is written in.
//! Anything printed that is neither modelled nor known to be harmless goes under `missing`.

mod drafting;
mod phrasebook;
mod printed;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

use indexmap::IndexMap;

use self::drafting::{Definitions, Drafter, name_for};
use self::printed::block::{self, Block};
use self::printed::markup;
use crate::load::layers::{Kind, Source};
use crate::load::library::Library;
use crate::load::yaml::{Checked, Fault, File, LoadError, MAX_BYTES, Origin};

/// The kinds that an import may define, each with what is written above them.
const NEW_KINDS: [(Kind, &str); 2] = [
    (Kind::Weapons, "The ruleset lacks these. Each creature gives its own figures for them."),
    (Kind::Items, "The ruleset has these spells, but not in a potion, scroll or wand."),
];

/// Reads stat blocks one file after another, and gathers their creatures.
pub struct Importer {
    drafter: Drafter,
    /// For each name that is taken, the last number tried after it.
    names: HashMap<String, usize>,
    imported: Vec<Imported>,
}

/// One creature.
pub struct Imported {
    pub name: String,
    /// Whether there is a built-in creature of that name, which this one will replace.
    pub replaces: bool,
    /// What bears on a fight, and is not modelled as printed.
    pub missing: Vec<String>,
    /// What is left out because it has no bearing on a fight.
    pub harmless: Vec<String>,
    new: Definitions,
    yaml: String,
}

impl Importer {
    pub fn new(library: Library) -> Result<Importer, LoadError> {
        let drafter = Drafter::new(library)?;
        Ok(Importer { drafter, names: HashMap::new(), imported: Vec::new() })
    }

    /// Imports each stat block of a file that can be, and fails if any cannot. `name` is for a file
    /// with only one. A block with no name of its own is called after the file.
    pub fn read(
        &mut self,
        path: &Path,
        input: std::io::Result<impl Read>,
        name: Option<&str>,
    ) -> Result<(), LoadError> {
        let (shown, mut bytes) = (path.display().to_string(), Vec::new());
        let refuse = |fault| LoadError::new(&[fault], &[]);
        let read = input.and_then(|input| input.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| refuse(Fault::new(format!("cannot read `{shown}`: {error}"))))?;
        let mut file = File::new(shown.clone(), &bytes).map_err(refuse)?;
        file.text = markup::plain_text(&file.text);

        let phrasebook = &self.drafter.phrasebook;
        let is_feat = |words: &str| {
            phrasebook.name(Kind::Feats, words).is_some()
                || phrasebook.is_harmless(words)
                || phrasebook.phrases.meaning(words).is_some()
        };
        let blocks = block::blocks(&file.text, &is_feat);
        if blocks.is_empty() {
            let help = "it needs rows like `Hit Dice: 4d8+11 (29 hp)`, or a size and type followed by `Init +1`";
            return Err(refuse(
                Fault::new(format!("there is no stat block in `{shown}`")).help(help),
            ));
        } else if let (count @ 2.., Some(_)) = (blocks.len(), name) {
            let message = format!("`--name` is for one creature, but `{shown}` has {count}");
            return Err(refuse(Fault::new(message)));
        }

        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let import = |block: Checked<Block>| {
            let block = block?;
            let names = [name, block.name.as_deref(), Some(&stem)].into_iter().flatten();
            let name = names.map(name_for).find(|name| !name.is_empty());
            let help = "put one on the line above, or give `--name`";
            let name = name.ok_or_else(|| Fault::new("this creature has no name").help(help));
            let imported = name.and_then(|name| self.import(&block, name));
            imported.map_err(|fault| fault.spanning(block.at))
        };
        let faults = blocks.into_iter().map(import).filter_map(Result::err);
        let faults = faults.map(|fault| fault.at(Origin::top(0))).reduce(Fault::and);
        faults.map_or(Ok(()), |faults| Err(LoadError::new(&[faults], &[file])))
    }

    pub fn imported(&self) -> &[Imported] {
        &self.imported
    }

    /// A file that defines all the creatures so far.
    pub fn yaml(&self) -> String {
        let mut out = String::new();
        for (kind, comment) in NEW_KINDS {
            let new: IndexMap<_, _> = self.imported.iter().flat_map(|one| &one.new[kind]).collect();
            if !new.is_empty() {
                out += &format!("# {comment}\n{}:\n", <&str>::from(kind));
                new.iter().for_each(|(name, keys)| writer::entry(&mut out, "  ", name, keys));
                out += "\n";
            }
        }
        let creatures: Vec<&str> = self.imported.iter().map(|one| one.yaml.as_str()).collect();
        if creatures.is_empty() { out } else { out + "creatures:\n" + &creatures.join("\n") }
    }

    /// Whether so much YAML is more than one file may hold.
    pub fn is_too_long(yaml: &str) -> bool {
        yaml.len() as u64 > MAX_BYTES
    }

    fn import(&mut self, block: &Block, name: String) -> Checked<()> {
        let (draft, new) = self.drafter.creature(block)?;
        let name = self.unused(name);
        let Source { files, definitions, .. } = &self.drafter.library.source;
        let namesake = definitions[Kind::Creatures].get(&name);
        self.imported.push(Imported {
            yaml: writer::creature(&name, &draft),
            replaces: namesake.is_some_and(|own| files[own.key.file as usize].is_built_in),
            name,
            new,
            missing: draft.missing.into_iter().collect(),
            harmless: draft.harmless.into_iter().collect(),
        });
        Ok(())
    }

    /// `name`, or if an earlier creature has that, the same with a number.
    fn unused(&mut self, name: String) -> String {
        let mut unused = name.clone();
        while self.names.contains_key(&unused) {
            let number = self.names.entry(name.clone()).or_default();
            *number += 1;
            unused = format!("{name}_{number}");
        }
        self.names.insert(unused.clone(), 1);
        unused
    }
}
