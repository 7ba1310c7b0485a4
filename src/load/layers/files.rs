//! Finds and reads files, on disk or built in.

use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::source::parse_file;
use crate::load::text::{canonical, suggest};
use crate::load::yaml::{Fault, File, LoadError, MAX_BYTES};
use crate::sort::Sort;

static RULESETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rulesets");
static SCENARIOS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");
const MAX_FOLDER_DEPTH: usize = 8;

pub const DEFAULT_RULESET: &str = "srd35";
/// The rule constants, conditions and stock archetypes that lie under every ruleset.
const ENGINE: &str = "engine";
/// What else lies under a ruleset on disk that names no other to build on: the SRD's rules without its content.
pub const USUAL_BASE: &str = "srd35/core";

/// The scenario, or the file that is looked at.
#[derive(Clone, Copy)]
pub enum Main<'m> {
    Path(&'m Path),
    Text(&'m str),
}

#[derive(Clone, Debug)]
pub enum FilePath {
    Disk(PathBuf),
    BuiltIn(&'static str, &'static include_dir::File<'static>),
}

pub fn is_yaml(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

fn built_in_rulesets() -> impl Iterator<Item = &'static str> + Clone {
    RULESETS.entries().iter().filter_map(|entry| entry.as_dir()?.path().to_str())
}

fn stem(path: &Path) -> String {
    canonical(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// The built-in files that can be asked for by name: scenarios, and overlays such as house rules.
fn named() -> impl Iterator<Item = (String, FilePath)> {
    let scenarios = yaml_files(&SCENARIOS).map(|file| ("scenarios", file));
    let files = scenarios.chain(yaml_files(&RULESETS).map(|file| ("rulesets", file)));
    files.map(|(folder, file)| (stem(file.path()), FilePath::BuiltIn(folder, file)))
}

fn yaml_files(dir: &'static Dir<'_>) -> impl Iterator<Item = &'static include_dir::File<'static>> {
    dir.files().filter(|file| is_yaml(file.path()))
}

/// The name and the content of each built-in scenario.
pub fn built_in_scenarios() -> Result<Vec<(String, serde_json::Value)>, LoadError> {
    let (mut files, mut scenarios) = (Vec::new(), Vec::new());
    for (name, place) in named() {
        let root = place.read().and_then(|file| parse_file(file, &mut files));
        let root = root.map_err(|fault| LoadError::new(&[fault], &files))?;
        scenarios.extend(root.get("sides").map(|_| (name, root.to_json())));
    }
    scenarios.order_by(|one, other| one.0.cmp(&other.0));
    Ok(scenarios)
}

impl FilePath {
    /// The file at `path`, or else the built-in one of that name. A relative path starts from
    /// the folder of `beside`.
    pub fn find(path: &Path, beside: Option<&FilePath>) -> Result<FilePath, Fault> {
        let on_disk = FilePath::resolve(path, beside);
        let from_built_in = matches!(beside, Some(FilePath::BuiltIn(..)));
        if !from_built_in && on_disk.exists() && !on_disk.is_dir() {
            return Ok(FilePath::Disk(on_disk));
        }
        let bare = path.components().count() == 1 && (from_built_in || path.extension().is_none());
        if let Some((_, place)) = named().find(|(name, _)| bare && *name == stem(path)) {
            return Ok(place);
        } else if on_disk.is_dir() {
            return Err(Fault::new(format!("`{}` is a folder, not a file", on_disk.display())));
        }
        let folder = on_disk.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut neighbours = listing(folder.unwrap_or(Path::new("."))).unwrap_or_default();
        neighbours.retain(|file| is_yaml(file));
        let shown =
            |file: &PathBuf| Some(path.with_file_name(file.file_name()?).display().to_string());
        let mut known: Vec<String> = neighbours.iter().filter_map(shown).collect();
        known.extend(named().map(|(name, _)| name));
        let name = path.display().to_string();
        let fault = Fault::new(format!("there is no file or built-in scenario `{name}`"));
        Err(fault.maybe_help(suggest(&name, known.iter().map(String::as_str))))
    }

    fn resolve(path: &Path, beside: Option<&FilePath>) -> PathBuf {
        match beside {
            Some(FilePath::Disk(file)) => file.parent().unwrap_or(Path::new("")).join(path),
            _ => path.to_owned(),
        }
    }

    /// The files of a ruleset, which is a built-in name or a folder, in the order of their paths.
    pub fn ruleset(name: &str, beside: Option<&FilePath>) -> Result<Vec<FilePath>, Fault> {
        if let Ok(files) = FilePath::built_in_ruleset(name) {
            return Ok(files);
        }
        let folder = FilePath::resolve(Path::new(name), beside);
        let (mut files, shown) = (Vec::new(), folder.display());
        if let Err(error) = collect(&folder, MAX_FOLDER_DEPTH, &mut files) {
            let fault = Fault::new(format!("cannot read the ruleset folder `{shown}`: {error}"));
            return Err(fault.maybe_help(suggest(name, built_in_rulesets())));
        } else if files.is_empty() {
            return Err(Fault::new(format!("the ruleset folder `{shown}` holds no `.yaml` file")));
        }
        Ok(files)
    }

    /// The engine's files, and then those of a built-in ruleset.
    pub fn built_in_ruleset(name: &str) -> Result<Vec<FilePath>, Fault> {
        let is_known = built_in_rulesets().any(|known| known == canonical(name));
        let name = if is_known {
            canonical(name)
        } else {
            return Err(Fault::unknown("built-in ruleset", name, built_in_rulesets()));
        };
        Ok(FilePath::under_engine(&name))
    }

    pub fn under_engine(folder: &str) -> Vec<FilePath> {
        let files_of = |dir: &'static Dir<'static>| {
            let mut files: Vec<_> =
                yaml_files(dir).chain(dir.dirs().flat_map(yaml_files)).collect();
            files.order_by_key(|file| file.path());
            files.into_iter().map(|file| FilePath::BuiltIn("rulesets", file))
        };
        [ENGINE]
            .into_iter()
            .chain((folder != ENGINE).then_some(folder))
            .filter_map(|name| RULESETS.get_dir(name))
            .flat_map(files_of)
            .collect()
    }

    /// The text of a built-in file, and whether every fight needs all of it.
    pub fn built_in_text(&self) -> Option<(&'static str, bool)> {
        let FilePath::BuiltIn(_, file) = self else { return None };
        Some((
            file.contents_utf8()?,
            [ENGINE, USUAL_BASE].iter().any(|folder| file.path().starts_with(folder)),
        ))
    }

    /// What is the same for two paths to one file.
    pub fn identity(&self) -> PathBuf {
        match self {
            FilePath::Disk(path) => path.canonicalize().unwrap_or_else(|_| path.clone()),
            FilePath::BuiltIn(folder, file) => Path::new(folder).join(file.path()),
        }
    }

    pub fn read(&self) -> Result<File, Fault> {
        match self {
            FilePath::BuiltIn(folder, file) => {
                let name = format!("{folder}/{}", file.path().display());
                let text = file.contents_utf8().expect("the built-in files are UTF-8");
                Ok(File { is_built_in: true, ..File::of_yaml(name, text)? })
            }
            FilePath::Disk(path) => {
                let (name, mut bytes) = (path.display().to_string(), Vec::new());
                std::fs::File::open(path)
                    .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
                    .map_err(|error| Fault::new(format!("cannot read `{name}`: {error}")))?;
                File::new(name, &bytes)
            }
        }
    }
}

fn listing(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut entries = folder.read_dir()?.collect::<std::io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = entries.iter().map(|entry| entry.path()).collect();
    paths.order_by(Ord::cmp);
    Ok(paths)
}

fn collect(folder: &Path, depth: usize, files: &mut Vec<FilePath>) -> std::io::Result<()> {
    for path in listing(folder)? {
        if path.is_dir() && depth > 0 {
            collect(&path, depth - 1, files)?;
        } else if is_yaml(&path) {
            files.push(FilePath::Disk(path));
        }
    }
    Ok(())
}
