//! Stacks the ruleset, the includes, the scenario, the overlays and the settings into one source.

use super::selection::{Unread, add_text, add_words, select};
use rustc_hash::FxHashSet;
use std::collections::HashSet;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

use enum_map::{Enum, EnumMap};
use indexmap::IndexMap;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::budget::Budget;
use super::extends::{History, resolve};
use super::files::{DEFAULT_RULESET, FilePath, Main, USUAL_BASE};
use super::functions::{Functions, check_registered};
use super::loader::Loader;
use super::replaced::{changes_built_in, replacement_warnings};
use super::setting::Setting;
use crate::grid::Map;
use crate::load::keys;
use crate::load::text::{canonical, is_typo, tidy};
use crate::load::yaml::{
    Checked, Fault, File, LoadError, MAX_NODES, Mention, Node, Origin, SyntaxError, Value, all,
    all_ok, check_written, parse, restore,
};
use crate::tactics::CustomInput;

/// Of `include`, and of `extends`.
pub const MAX_DEPTH: usize = 32;
/// What all the files may hold together, so that many small ones cannot fill the memory.
const MAX_NODES_IN_ALL: usize = 3 * MAX_NODES;

/// A kind of definition, named as its key in a file.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Conditions,
    Types,
    Weapons,
    Armor,
    Items,
    Feats,
    Spells,
    Specials,
    Races,
    Classes,
    Templates,
    Properties,
    Creatures,
    Curves,
    Archetypes,
}

impl Kind {
    pub fn singular(self) -> &'static str {
        match self {
            Kind::Classes => "class",
            Kind::Properties => "property",
            _ => <&str>::from(self).trim_end_matches('s'),
        }
    }
}

/// All the input, merged but not yet read.
#[derive(Clone, Debug)]
pub struct Source {
    pub files: Vec<File>,
    pub definitions: EnumMap<Kind, IndexMap<String, Node>>,
    /// The built-in definitions that nothing in the input leads to.
    pub unread: Unread,
    pub rules: Node,
    /// A map of [`keys::SCENARIO`], placed at the top of the main file.
    pub scenario: Node,
    /// What the calling program has registered.
    pub custom_inputs: Vec<CustomInput>,
    pub functions: Functions,
    pub ignores_missing: bool,
    pub budget: Budget,
    /// The unknown keys at the top of a file, which do not stop the search for other errors.
    pub unknown_keys: Vec<Fault>,
    /// Warnings of the built-in definitions that a file replaces.
    pub replaced: Vec<Fault>,
    /// Whether the input changes a built-in definition, other than a creature or an archetype, that others may build on.
    pub changes_built_in: bool,
}

impl Unread {
    /// The names and tags of those of some `kinds`.
    pub fn words(&self, kinds: &[Kind]) -> impl Iterator<Item = &'static str> {
        let is_wanted = |section: &str| kinds.iter().any(|&kind| <&str>::from(kind) == section);
        self.names
            .iter()
            .chain(&self.tags)
            .filter(move |(section, _)| is_wanted(section))
            .map(|&(_, word)| word)
    }

    pub(super) fn of(&self, kind: Kind) -> impl Iterator<Item = &str> + Clone {
        self.names
            .iter()
            .filter(move |(section, _)| *section == <&str>::from(kind))
            .map(|&(_, name)| name)
    }
}

/// One file's content.
struct Layer {
    place: Option<FilePath>,
    root: Node,
}

#[derive(Default)]
struct Stack {
    files: Vec<File>,
    layers: Vec<Layer>,
    nodes: usize,
    unknown_keys: Vec<Fault>,
    included: HashSet<PathBuf>,
    unread: Unread,
    histories: EnumMap<Kind, IndexMap<String, History>>,
}

impl Source {
    pub fn gather(main: Option<Main<'_>>, loader: &Loader) -> Result<Source, LoadError> {
        let mut stack = Stack::default();
        let source = stack.build(main, loader);
        source.map_err(|fault| {
            LoadError::new(&[stack.unknown_keys, vec![fault]].concat(), &stack.files)
        })
    }

    /// The definition of `name`, which is mentioned at `origin` and is about to be read.
    pub fn find(&self, kind: Kind, name: &str, origin: Origin) -> Checked<&Node> {
        let node = self.lookup(kind, name).map_err(|fault| fault.at(origin))?;
        self.budget.spend(node.size(), origin).and(Ok(node))
    }

    /// The definition that `mention` names, with its details laid over it.
    pub fn mentioned(&self, kind: Kind, mention: &Mention<'_>) -> Checked<Node> {
        Ok(self.find(kind, &mention.name, mention.origin)?.merged(mention.details))
    }

    pub fn lookup(&self, kind: Kind, name: &str) -> Checked<&Node> {
        self.entry(kind, name).map(|(.., node)| node)
    }

    /// A definition, with its place among those of its kind and its name as the ruleset spells it.
    pub fn entry(&self, kind: Kind, name: &str) -> Checked<(usize, &String, &Node)> {
        let unknown = || Fault::unknown(kind.singular(), name, self.known(kind));
        self.definitions[kind].get_full(&canonical(name)).ok_or_else(unknown)
    }

    /// Every name of a kind, whether or not its definition has been read.
    pub fn known(&self, kind: Kind) -> impl Iterator<Item = &str> + Clone {
        self.definitions[kind].keys().map(String::as_str).chain(self.unread.of(kind))
    }

    /// Whether no part of `node` comes from a user.
    pub fn is_built_in(&self, node: &Node) -> bool {
        !node.any(&|part| !self.files[part.origin.file as usize].is_built_in)
    }

    /// A hash of all the input, in which the scenario has this `map`.
    pub fn hash(&self, map: &Map) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&self.unread.hash.unwrap_or(0).to_le_bytes());
        let is_hashed = |node: &Node| self.unread.hash.is_some() && self.is_built_in(node);
        for (name, node) in self.definitions.values().flatten().filter(|(_, node)| !is_hashed(node))
        {
            hasher.write(name.as_bytes());
            node.digest(&mut hasher);
        }
        self.rules.digest(&mut hasher);
        for (key, node) in self.scenario.entries().into_iter().flatten() {
            hasher.write(key.as_bytes());
            match key {
                "map" => map.rows().for_each(|row| hasher.write((row + "\n").as_bytes())),
                _ => node.digest(&mut hasher),
            }
        }
        hasher.finish()
    }
}

impl Stack {
    fn build(&mut self, main: Option<Main<'_>>, loader: &Loader) -> Checked<Source> {
        let inputs: Vec<_> = loader.custom_inputs.iter().map(|own| &*own.name).collect();
        check_registered(&inputs, &loader.functions)?;
        match main {
            Some(Main::Path(path)) => self.include(FilePath::find(path, None)?, &[])?,
            Some(Main::Text(text)) => {
                self.open(File::of_yaml("scenario".into(), text)?, None, &[])?
            }
            None => {}
        }
        for overlay in &loader.overlays {
            self.included.clear();
            self.include(FilePath::find(overlay, None)?, &[])?;
        }
        let mut settings =
            all(loader.settings.iter().map(|text| Setting::parse(text, &mut self.files)))?;

        let top = Origin::top(0);
        let (mut rules, mut scenario) = (Node::empty_map(top), Node::empty_map(top));
        let first_of_ruleset = self.files.len() as u32;
        let mut layers = std::mem::take(&mut self.layers);
        layers.splice(..0, self.ruleset(&layers, &settings, loader)?);
        let roots = layers.iter_mut().map(|layer| &mut layer.root);
        let values = settings.iter_mut().map(|setting| &mut setting.value);
        restore(&mut Vec::from_iter(roots.chain(values)), &self.files);
        all_ok(&mut layers.into_iter().map(|one| self.apply(one.root, &mut rules, &mut scenario)))?;
        all_ok(&mut settings.into_iter().map(|one| self.set(one, &mut rules, &mut scenario)))?;

        let laid_over = u32::from(main.is_some())..first_of_ruleset;
        let replaced = replacement_warnings(&self.histories, &self.files, laid_over);
        let changes_built_in = changes_built_in(&self.histories, &self.files);
        let (mut definitions, budget) = (EnumMap::default(), Budget::new(self.nodes));
        all_ok(&mut std::mem::take(&mut self.histories).into_iter().map(|(kind, histories)| {
            resolve(kind, histories, (&budget, &self.unread)).map(|nodes| definitions[kind] = nodes)
        }))?;
        let mut source = Source {
            unread: std::mem::take(&mut self.unread),
            custom_inputs: loader.custom_inputs.clone(),
            functions: loader.functions.clone(),
            ignores_missing: loader.ignores_missing,
            files: std::mem::take(&mut self.files),
            definitions,
            rules,
            scenario,
            budget,
            replaced,
            changes_built_in,
            unknown_keys: std::mem::take(&mut self.unknown_keys),
        };
        let sheets = source.definitions[Kind::Creatures]
            .values()
            .enumerate()
            .filter(|(_, sheet)| source.needs_working_out(sheet));
        match all(sheets.map(|(place, sheet)| Ok((place, source.worked_out(sheet)?)))) {
            Ok(sheets) => sheets
                .into_iter()
                .for_each(|(place, sheet)| source.definitions[Kind::Creatures][place] = sheet),
            Err(fault) => {
                (self.files, self.unknown_keys) = (source.files, source.unknown_keys);
                return Err(fault);
            }
        }
        Ok(source)
    }

    /// The layers of the ruleset that the last of the settings and layers to name one names. A
    /// folder is laid over the built-in ruleset that its own files name.
    fn ruleset(
        &mut self,
        layers: &[Layer],
        settings: &[Setting],
        loader: &Loader,
    ) -> Checked<Vec<Layer>> {
        let set = settings.iter().rfind(|setting| setting.path() == ["ruleset"]);
        let mut written =
            layers.iter().filter_map(|one| Some((one.root.get("ruleset")?, &one.place)));
        let places = match set.map(|setting| (&setting.value, &None)).or(written.next_back()) {
            Some((name, beside)) => FilePath::ruleset(name.text()?, beside.as_ref())
                .map_err(|fault| fault.at(name.origin))?,
            None => FilePath::ruleset(loader.ruleset.as_deref().unwrap_or(DEFAULT_RULESET), None)?,
        };
        self.included.clear();
        let is_on_disk = matches!(places[0], FilePath::Disk(_));
        if !is_on_disk && let Some(wanted) = &loader.wanted {
            let mut words = FxHashSet::default();
            wanted
                .iter()
                .map(String::as_str)
                .chain(settings.iter().flat_map(Setting::path))
                .for_each(|text| add_text(text, &mut words));
            layers
                .iter()
                .map(|layer| &layer.root)
                .chain(settings.iter().map(|one| &one.value))
                .for_each(|node| add_words(node, &mut words));
            return self.selected_layers(places, &words);
        }
        let own = self.layers_of(places)?;
        let base = match own.iter().rev().find_map(|layer| layer.root.get("ruleset")) {
            _ if !is_on_disk => return Ok(own),
            Some(name) if !name.text()?.contains(['/', '.']) => {
                FilePath::built_in_ruleset(name.text()?).map_err(|fault| fault.at(name.origin))?
            }
            _ => FilePath::under_engine(USUAL_BASE),
        };
        Ok(self.layers_of(base)?.into_iter().chain(own).collect())
    }

    /// The layers of built-in files, with only the definitions that some `words` lead to.
    fn selected_layers(
        &mut self,
        places: Vec<FilePath>,
        words: &FxHashSet<String>,
    ) -> Checked<Vec<Layer>> {
        let (texts, unread) =
            select(&Vec::from_iter(places.iter().filter_map(FilePath::built_in_text)), words);
        self.unread = unread;
        for (place, text) in places.into_iter().zip(texts).filter(|(_, text)| !text.is_empty()) {
            let name = place.identity().display().to_string();
            self.open(
                File { is_built_in: true, ..File::of_text(name, text, 0) },
                Some(place),
                &[],
            )?;
        }
        Ok(std::mem::take(&mut self.layers))
    }

    fn layers_of(&mut self, places: Vec<FilePath>) -> Checked<Vec<Layer>> {
        all_ok(&mut places.into_iter().map(|place| self.include(place, &[])))?;
        Ok(std::mem::take(&mut self.layers))
    }

    /// Adds a file after those that it includes. `chain` has the files that led here. A file that
    /// is included twice counts only the first time.
    fn include(&mut self, place: FilePath, chain: &[PathBuf]) -> Checked<()> {
        let identity = place.identity();
        if self.included.insert(identity.clone()) {
            self.open(place.read()?, Some(place), &[chain, &[identity]].concat())?;
        }
        Ok(())
    }

    fn open(&mut self, file: File, place: Option<FilePath>, chain: &[PathBuf]) -> Checked<()> {
        let mut root = parse_file(file, &mut self.files)?;
        self.nodes += root.size();
        if self.nodes > MAX_NODES_IN_ALL {
            let message = "all the files together are limited to 3,000,000 YAML nodes";
            return Err(root.fault(message).fatal());
        } else if root.is_null() {
            root = Node::empty_map(root.origin);
        }
        check_format(root.get("format"))?;
        root.all_entries().map(drop)?;
        self.unknown_keys.extend(root.fields(&keys::FILE).err());
        for name in root.items_at("include") {
            let other = FilePath::find(Path::new(name.text()?), place.as_ref())
                .map_err(|fault| fault.at(name.origin))?;
            if chain.contains(&other.identity()) {
                return Err(name.fault("this file ends up including itself"));
            } else if chain.len() > MAX_DEPTH {
                return Err(name.fault(format!("`include` is limited to {MAX_DEPTH} deep")));
            }
            self.include(other, chain)?;
        }
        self.layers.push(Layer { place, root });
        Ok(())
    }

    fn apply(&mut self, mut root: Node, rules: &mut Node, scenario: &mut Node) -> Checked<()> {
        for &kind in <Kind as VariantArray>::VARIANTS {
            if let Some(section) = root.remove(kind.into()) {
                self.define_all(kind, section)?;
            }
        }
        if let Some(changes) = root.remove("rules") {
            changes.entries().map(drop)?;
            rules.merge(&changes);
        }
        for key in keys::SCENARIO.names() {
            if let Some(node) = root.remove(key) {
                scenario.put(key, node);
            }
        }
        Ok(())
    }

    fn define_all(&mut self, kind: Kind, section: Node) -> Checked<()> {
        section.all_entries().map(drop)?;
        let Value::Map(entries) = section.value else { return Ok(()) };
        all_ok(&mut entries.into_iter().map(|(name, node)| self.define(kind, &name, node)))
    }

    fn define(&mut self, kind: Kind, name: &str, node: Node) -> Checked<()> {
        let node = if node.is_null() { Node::empty_map(node.key) } else { node };
        node.all_entries().map(drop)?;
        Node::new(Value::Scalar(name.to_owned()), node.key).name()?;
        let history = self.histories[kind].entry(canonical(name)).or_default();
        history.versions.push(node);
        history.settings.clear();
        Ok(())
    }

    fn set(&mut self, setting: Setting, rules: &mut Node, scenario: &mut Node) -> Checked<()> {
        let path = setting.path();
        let Ok(kind) = path[0].parse::<Kind>() else {
            return match path[0] {
                "ruleset" if path.len() == 1 => Ok(()),
                "ruleset" => Err(setting
                    .origin(1)
                    .fault("`ruleset` is only a name or a folder")
                    .help("leave it out of the path, as in `--set rules.dead_at=0`")),
                "format" => check_format(Some(&setting.value)),
                "rules" if path.len() == 1 => {
                    setting.value.entries().map(|_| rules.merge(&setting.value))
                }
                "rules" => setting.apply(rules, 1),
                key if keys::SCENARIO.find(key).is_some() => setting.apply(scenario, 0),
                key => {
                    let known = keys::FILE.names().into_iter().filter(|&key| key != "include");
                    Err(Fault::unknown("key", key, known).at(setting.origin(0)))
                }
            };
        };
        let name = match path[1..] {
            [] => return self.define_all(kind, setting.value),
            [name] => return self.define(kind, name, setting.value.clone()),
            [name, ..] => canonical(name),
        };

        if !self.histories[kind].contains_key(&name) {
            // A new name is a new definition, unless it looks like a typo for an old one.
            let known = Vec::from_iter(
                self.histories[kind].keys().map(String::as_str).chain(self.unread.of(kind)),
            );
            if path[2] != "extends" && is_typo(&name, known.iter().copied()) {
                return Err(Fault::unknown(kind.singular(), &name, known).at(setting.origin(1)));
            }
            self.define(kind, &name, Node::empty_map(setting.origin(1)))?;
        }
        let history = &mut self.histories[kind][&name];
        match history.versions.last_mut() {
            Some(latest) if path[2] == "extends" => setting.apply(latest, 2)?,
            _ => history.settings.push(setting),
        }
        Ok(())
    }
}

/// Adds `file` to `files` and parses it.
pub fn parse_file(mut file: File, files: &mut Vec<File>) -> Checked<Node> {
    let (index, start) = (files.len() as u32, file.start);
    if start == 0 {
        file.text = tidy(file.text);
    }
    let text = &file.text[start..];
    let parsed = parse(text, index).and_then(|root| {
        if let Value::Map(entries) = &root.value
            && let Some(node) = entries.get("map")
        {
            check_written(node, text, node.key.bytes().start)?;
        }
        Ok(root)
    });
    files.push(file);
    parsed.map_err(|SyntaxError { at, message, help }| {
        let at = start + at.unwrap_or(0);
        Origin::top(index).fault(message).spanning(at..at + 1).maybe_help(help)
    })
}

fn check_format(format: Option<&Node>) -> Checked<()> {
    let other = format.filter(|node| node.int(1..=1).is_err());
    other.map_or(Ok(()), |node| Err(node.fault("this version reads only `format: 1`")))
}
