//! Stacks the ruleset, the includes, the scenario, the overlays and the settings into one source.

use std::hash::Hasher;
use std::path::Path;

use enum_map::{Enum, EnumMap};
use indexmap::IndexMap;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::error::{Checked, Fault, LoadError, nearest};
use super::files::{DEFAULT_RULESET, File, Main, Place};
use super::node::{Node, Origin, canonical};
use super::setting::Setting;
use super::shaping::Functions;
use super::{Loader, yaml};
use crate::tactics::OwnInput;

const MAX_DEPTH: usize = 32;
/// What `extends` may copy in all, so that a small file cannot fill the memory.
const MAX_RESOLVED_NODES: usize = 4 * yaml::MAX_NODES as usize;

const FILE_KEYS: &[&str] = &["format", "ruleset", "include", "rules"];
pub const SCENARIO_KEYS: &[&str] = &[
    "name",
    "description",
    "map",
    "sides",
    "surprised",
    "max_rounds",
    "script",
    "triggers",
    "expect",
];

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
    Creatures,
    Curves,
    Archetypes,
}

impl Kind {
    pub fn singular(self) -> &'static str {
        <&str>::from(self).trim_end_matches('s')
    }
}

/// All the input, merged but not yet read.
#[derive(Clone, Debug)]
pub struct Source {
    pub files: Vec<File>,
    pub definitions: EnumMap<Kind, IndexMap<String, Node>>,
    pub rules: Node,
    /// A map of [`SCENARIO_KEYS`], placed at the top of the main file.
    pub scenario: Node,
    /// What the calling program has registered.
    pub own_inputs: Vec<OwnInput>,
    pub functions: Functions,
}

/// One file's content.
struct Layer {
    place: Option<Place>,
    root: Node,
}

/// Every definition of one name, and the settings that reach into the last.
#[derive(Default)]
struct History {
    versions: Vec<Node>,
    settings: Vec<Setting>,
}

#[derive(Default)]
struct Stack {
    files: Vec<File>,
    included: Vec<Place>,
    histories: EnumMap<Kind, IndexMap<String, History>>,
}

impl Source {
    pub fn gather(main: Option<Main<'_>>, loader: &Loader) -> Result<Source, LoadError> {
        let mut stack = Stack::default();
        stack.build(main, loader).map_err(|fault| LoadError::new(&[fault], &stack.files))
    }

    /// The definition of `name`, which is mentioned at `origin`.
    pub fn find(&self, kind: Kind, name: &str, origin: Origin) -> Checked<&Node> {
        self.lookup(kind, name).map_err(|fault| fault.at(origin))
    }

    pub fn lookup(&self, kind: Kind, name: &str) -> Checked<&Node> {
        let known = &self.definitions[kind];
        known
            .get(&canonical(name))
            .ok_or_else(|| Fault::unknown(kind.singular(), name, known.keys().map(String::as_str)))
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        for (name, node) in self.definitions.values().flatten() {
            hasher.write(name.as_bytes());
            node.digest(&mut hasher);
        }
        self.rules.digest(&mut hasher);
        self.scenario.digest(&mut hasher);
        hasher.finish()
    }
}

impl Stack {
    fn build(&mut self, main: Option<Main<'_>>, loader: &Loader) -> Checked<Source> {
        let mut layers = Vec::new();
        match main {
            Some(Main::Path(path)) => {
                self.include(Place::find(path, None)?, &mut Vec::new(), &mut layers)?
            }
            Some(Main::Text(text)) => self.open(
                File::new("scenario".into(), text.as_bytes())?,
                None,
                &mut Vec::new(),
                &mut layers,
            )?,
            None => {}
        }
        for overlay in &loader.overlays {
            self.included.clear();
            self.include(Place::find(overlay, None)?, &mut Vec::new(), &mut layers)?;
        }
        let settings: Vec<_> = loader
            .settings
            .iter()
            .map(|text| Setting::parse(text, &mut self.files))
            .collect::<Checked<_>>()?;

        let top = Origin::top(0);
        let (mut rules, mut scenario) = (Node::empty_map(top), Node::empty_map(top));
        for layer in self.ruleset(&layers, &settings)?.into_iter().chain(layers) {
            self.apply(layer.root, &mut rules, &mut scenario)?;
        }
        for setting in settings {
            self.set(setting, &mut rules, &mut scenario)?;
        }

        let (mut definitions, mut budget) = (EnumMap::default(), MAX_RESOLVED_NODES);
        for (kind, histories) in &self.histories {
            let mut resolver = Resolver {
                kind,
                histories,
                done: IndexMap::new(),
                trail: Vec::new(),
                budget: &mut budget,
            };
            let resolve = |name: &String| Ok((name.clone(), resolver.latest(name)?.0));
            definitions[kind] = histories.keys().map(resolve).collect::<Checked<_>>()?;
        }
        Ok(Source {
            own_inputs: loader.own_inputs.clone(),
            functions: loader.functions.clone(),
            files: std::mem::take(&mut self.files),
            definitions,
            rules,
            scenario,
        })
    }

    /// The layers of the ruleset that the last of the settings and layers to name one names.
    fn ruleset(&mut self, layers: &[Layer], settings: &[Setting]) -> Checked<Vec<Layer>> {
        let in_files = layers
            .iter()
            .filter_map(|layer| Some((layer.root.get("ruleset")?, layer.place.as_ref())));
        let in_settings = settings
            .iter()
            .filter(|setting| setting.path() == ["ruleset"])
            .map(|setting| (&setting.value, None));
        let places = match in_files.chain(in_settings).last() {
            Some((name, beside)) => {
                Place::ruleset(name.text()?, beside).map_err(|fault| fault.at(name.origin))?
            }
            None => Place::ruleset(DEFAULT_RULESET, None)?,
        };
        let mut layers = Vec::new();
        self.included.clear();
        for place in places {
            self.include(place, &mut Vec::new(), &mut layers)?;
        }
        Ok(layers)
    }

    /// Adds a file after those that it includes. `trail` has the files that led here. A file that
    /// is included twice counts only the first time.
    fn include(
        &mut self,
        place: Place,
        trail: &mut Vec<Place>,
        layers: &mut Vec<Layer>,
    ) -> Checked<()> {
        let identity = place.identity();
        if !self.included.contains(&identity) {
            self.included.push(identity.clone());
            trail.push(identity);
            self.open(place.read()?, Some(place), trail, layers)?;
            trail.pop();
        }
        Ok(())
    }

    fn open(
        &mut self,
        file: File,
        place: Option<Place>,
        trail: &mut Vec<Place>,
        layers: &mut Vec<Layer>,
    ) -> Checked<()> {
        let mut root = parse(file, &mut self.files)?;
        if root.is_null() {
            root = Node::empty_map(root.origin);
        }
        let fields = root.fields("a file", &[FILE_KEYS, Kind::VARIANT_NAMES, SCENARIO_KEYS])?;
        check_format(fields.get("format"))?;
        for name in fields.get("include").into_iter().flat_map(Node::items) {
            let other = Place::find(Path::new(name.text()?), place.as_ref())
                .map_err(|fault| fault.at(name.origin))?;
            if trail.contains(&other.identity()) {
                return Err(name.fault("this file ends up including itself"));
            } else if trail.len() > MAX_DEPTH {
                return Err(name.fault(format!("`include` is limited to {MAX_DEPTH} deep")));
            }
            self.include(other, trail, layers)?;
        }
        layers.push(Layer { place, root });
        Ok(())
    }

    fn apply(&mut self, mut root: Node, rules: &mut Node, scenario: &mut Node) -> Checked<()> {
        for &kind in <Kind as VariantArray>::VARIANTS {
            if let Some(section) = root.remove(kind.into()) {
                self.define_all(kind, &section)?;
            }
        }
        if let Some(changes) = root.remove("rules") {
            changes.entries().map(drop)?;
            rules.merge(&changes);
        }
        for key in SCENARIO_KEYS {
            if let Some(node) = root.remove(key) {
                scenario.put(key, node);
            }
        }
        Ok(())
    }

    fn define_all(&mut self, kind: Kind, section: &Node) -> Checked<()> {
        let mut seen = std::collections::BTreeSet::new();
        for (name, node) in section.all_entries()? {
            if !seen.insert(canonical(name)) {
                return Err(node.key_fault(format!(
                    "`{}` is defined twice, in two spellings",
                    canonical(name)
                )));
            }
            self.define(kind, name, node.clone())?;
        }
        Ok(())
    }

    fn define(&mut self, kind: Kind, name: &str, node: Node) -> Checked<()> {
        let node = if node.is_null() { Node::empty_map(node.key) } else { node };
        node.entries().map(drop)?;
        let history = self.histories[kind].entry(canonical(name)).or_default();
        history.versions.push(node);
        history.settings.clear();
        Ok(())
    }

    fn set(&mut self, setting: Setting, rules: &mut Node, scenario: &mut Node) -> Checked<()> {
        let path = setting.path();
        let Ok(kind) = path[0].parse::<Kind>() else {
            return match path[0] {
                "ruleset" => Ok(()),
                "format" => check_format(Some(&setting.value)),
                "rules" if path.len() == 1 => {
                    rules.merge(&setting.value);
                    Ok(())
                }
                "rules" => setting.apply(rules, 1),
                key if SCENARIO_KEYS.contains(&key) => setting.apply(scenario, 0),
                key => {
                    let known =
                        [&["ruleset", "rules"], Kind::VARIANT_NAMES, SCENARIO_KEYS].concat();
                    Err(Fault::unknown("key", key, known).at(setting.origin(0)))
                }
            };
        };
        let name = match path[1..] {
            [] => return self.define_all(kind, &setting.value),
            [name] => return self.define(kind, name, setting.value.clone()),
            [name, ..] => canonical(name),
        };

        let known = self.histories[kind].keys().map(String::as_str);
        if !self.histories[kind].contains_key(&name) {
            // A new name is a new definition, unless it looks like a slip for an old one.
            if path[2] != "extends"
                && nearest(&name, known.clone()).is_some_and(|(_, likeness)| likeness > 0.8)
            {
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

impl Kind {
    const VARIANT_NAMES: &[&str] = <Kind as VariantNames>::VARIANTS;
}

/// Adds `file` to `files` and parses it.
pub fn parse(file: File, files: &mut Vec<File>) -> Checked<Node> {
    let (index, start) = (files.len() as u32, file.start);
    let parsed = yaml::parse(&file.text[start..], index);
    files.push(file);
    parsed.map_err(|error| {
        let fault = Fault::new(error.message).at(Origin::top(index));
        fault.spanning(start + error.at..start + error.at + 1).maybe_help(error.help)
    })
}

fn check_format(format: Option<&Node>) -> Checked<()> {
    match format {
        Some(node) if node.text()? != "1" => Err(node.fault("this version reads only `format: 1`")),
        _ => Ok(()),
    }
}

/// Works out `extends` for one kind.
struct Resolver<'r> {
    kind: Kind,
    histories: &'r IndexMap<String, History>,
    /// Each with the length of its longest line of ancestors.
    done: IndexMap<String, (Node, usize)>,
    trail: Vec<String>,
    budget: &'r mut usize,
}

impl Resolver<'_> {
    fn latest(&mut self, name: &str) -> Checked<(Node, usize)> {
        if let Some(done) = self.done.get(name) {
            return Ok(done.clone());
        }
        let history = &self.histories[name];
        let (mut node, depth) = self.version(name, history.versions.len() - 1)?;
        for setting in &history.settings {
            setting.apply(&mut node, 2)?;
        }
        self.done.insert(name.to_owned(), (node.clone(), depth));
        Ok((node, depth))
    }

    fn version(&mut self, name: &str, version: usize) -> Checked<(Node, usize)> {
        let mut own = self.histories[name].versions[version].clone();
        let Some(parents) = own.remove("extends") else { return Ok((own, 0)) };
        let too_deep =
            |node: &Node| node.fault(format!("`extends` is limited to {MAX_DEPTH} deep"));
        let (mut node, mut depth) = (Node::empty_map(own.origin), 0);
        self.trail.push(name.to_owned());
        for mention in parents.items() {
            let parent = mention.name()?;
            let (inherited, ancestors) = if self.trail.len() > MAX_DEPTH {
                return Err(too_deep(mention));
            } else if parent == name && version > 0 {
                self.version(name, version - 1)?
            } else if parent == name {
                return Err(mention.fault(format!("there is no earlier `{name}` to extend")));
            } else if self.trail.contains(&parent) {
                return Err(mention.fault(format!(
                    "`extends` goes round in a circle: {} -> {parent}",
                    self.trail.join(" -> ")
                )));
            } else if self.histories.contains_key(&parent) {
                self.latest(&parent)?
            } else {
                let known = self.histories.keys().map(String::as_str);
                return Err(Fault::unknown(self.kind.singular(), &parent, known).at(mention.origin));
            };
            depth = depth.max(ancestors + 1);
            if depth > MAX_DEPTH {
                return Err(too_deep(mention));
            }
            let too_much =
                || mention.fault("`extends` is limited to copying 4,000,000 YAML nodes in all");
            *self.budget = self.budget.checked_sub(inherited.size()).ok_or_else(too_much)?;
            node.merge(&inherited);
        }
        self.trail.pop();
        // What a parent says of itself is not true of its child.
        if parents.items().iter().all(|parent| parent.name().is_ok_and(|parent| parent != name)) {
            node.remove("description");
        }
        node.merge(&own);
        Ok((node, depth))
    }
}
