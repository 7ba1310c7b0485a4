//! Finds and reads files, on disk or built in.

use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::source::parse_file;
use crate::load::text::{canonical, suggest};
use crate::load::yaml::{Fault, File, LoadError, MAX_BYTES};

static RULESETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rulesets");
static SCENARIOS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");
const MAX_FOLDER_DEPTH: usize = 8;

pub const DEFAULT_RULESET: &str = "srd35";
/// What the engine itself needs. It lies under any ruleset on disk, so that one written for an
/// earlier version still has every rule constant.
const CORE: &str = "srd35/core";

/// The scenario, or the file that is looked at.
#[derive(Clone, Copy)]
pub enum Main<'m> {
    Path(&'m Path),
    Text(&'m str),
}

#[derive(Clone, Debug)]
pub enum Place {
    Disk(PathBuf),
    BuiltIn(&'static str, &'static include_dir::File<'static>),
}

pub fn is_yaml(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

fn stem(path: &Path) -> String {
    canonical(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// The built-in files that can be asked for by name: scenarios, and overlays such as house rules.
fn named() -> impl Iterator<Item = (String, Place)> {
    let within = |folder, dir: &'static Dir<'static>| {
        dir.files()
            .filter(|file| is_yaml(file.path()))
            .map(move |file| (stem(file.path()), Place::BuiltIn(folder, file)))
    };
    within("scenarios", &SCENARIOS).chain(within("rulesets", &RULESETS))
}

/// The name and the content of each built-in scenario.
pub fn built_in_scenarios() -> Result<Vec<(String, serde_json::Value)>, LoadError> {
    let (mut files, mut scenarios) = (Vec::new(), Vec::new());
    for (name, place) in named() {
        let root = place.read().and_then(|file| parse_file(file, &mut files));
        let root = root.map_err(|fault| LoadError::new(&[fault], &files))?;
        scenarios.extend(root.get("sides").map(|_| (name, root.to_json())));
    }
    scenarios.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(scenarios)
}

impl Place {
    /// The file at `path`, or else the built-in one of that name. A relative path starts from
    /// the folder of `beside`.
    pub fn find(path: &Path, beside: Option<&Place>) -> Result<Place, Fault> {
        let on_disk = Place::resolve(path, beside);
        let from_built_in = matches!(beside, Some(Place::BuiltIn(..)));
        if !from_built_in && on_disk.exists() && !on_disk.is_dir() {
            return Ok(Place::Disk(on_disk));
        }
        let bare = path.components().count() == 1 && (from_built_in || path.extension().is_none());
        if let Some((_, place)) = named().find(|(name, _)| bare && *name == stem(path)) {
            return Ok(place);
        } else if on_disk.is_dir() {
            return Err(Fault::new(format!("`{}` is a folder, not a file", on_disk.display())));
        }
        let folder = on_disk
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let neighbours =
            listing(folder).unwrap_or_default().into_iter().filter(|file| is_yaml(file));
        let neighbours = neighbours
            .filter_map(|file| Some(path.with_file_name(file.file_name()?).display().to_string()));
        let known: Vec<String> = neighbours.chain(named().map(|(name, _)| name)).collect();
        let name = path.display().to_string();
        let suggestion = suggest(&name, known.iter().map(String::as_str));
        Err(Fault::new(format!("there is no file or built-in scenario `{name}`"))
            .maybe_help(suggestion))
    }

    fn resolve(path: &Path, beside: Option<&Place>) -> PathBuf {
        match beside {
            Some(Place::Disk(file)) => file.parent().unwrap_or(Path::new("")).join(path),
            _ => path.to_owned(),
        }
    }

    /// The files of a ruleset, which is a built-in name or a folder, in the order of their paths.
    pub fn ruleset(name: &str, beside: Option<&Place>) -> Result<Vec<Place>, Fault> {
        let built_in = |dir: &'static Dir<'static>| {
            let mut files: Vec<_> = std::iter::once(dir)
                .chain(dir.dirs())
                .flat_map(Dir::files)
                .filter(|file| is_yaml(file.path()))
                .collect();
            files.sort_by_key(|file| file.path());
            files.into_iter().map(|file| Place::BuiltIn("rulesets", file))
        };
        if let Some(dir) = RULESETS.dirs().find(|dir| dir.path() == Path::new(&canonical(name))) {
            return Ok(built_in(dir).collect());
        }
        let folder = Place::resolve(Path::new(name), beside);
        let mut files = Vec::new();
        if let Err(error) = collect(&folder, MAX_FOLDER_DEPTH, &mut files) {
            let known = RULESETS.dirs().filter_map(|dir| dir.path().to_str());
            let fault = Fault::new(format!(
                "cannot read the ruleset folder `{}`: {error}",
                folder.display()
            ));
            return Err(fault.maybe_help(suggest(name, known)));
        } else if files.is_empty() {
            return Err(Fault::new(format!(
                "the ruleset folder `{}` holds no `.yaml` file",
                folder.display()
            )));
        }
        Ok(RULESETS.get_dir(CORE).into_iter().flat_map(built_in).chain(files).collect())
    }

    /// What is the same for two paths to one file.
    pub fn identity(&self) -> PathBuf {
        match self {
            Place::Disk(path) => path.canonicalize().unwrap_or_else(|_| path.clone()),
            Place::BuiltIn(folder, file) => Path::new(folder).join(file.path()),
        }
    }

    pub fn read(&self) -> Result<File, Fault> {
        match self {
            Place::BuiltIn(folder, file) => {
                let name = format!("{folder}/{}", file.path().display());
                let text = file.contents_utf8().expect("the built-in files are UTF-8");
                Ok(File { is_built_in: true, ..File::of_yaml(name, text)? })
            }
            Place::Disk(path) => {
                let mut bytes = Vec::new();
                std::fs::File::open(path)
                    .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
                    .map_err(|error| {
                        Fault::new(format!("cannot read `{}`: {error}", path.display()))
                    })?;
                File::new(path.display().to_string(), &bytes)
            }
        }
    }
}

fn listing(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    });
    paths.sort();
    Ok(paths)
}

fn collect(folder: &Path, depth: usize, files: &mut Vec<Place>) -> std::io::Result<()> {
    for path in listing(folder)? {
        if path.is_dir() && depth > 0 {
            collect(&path, depth - 1, files)?;
        } else if is_yaml(&path) {
            files.push(Place::Disk(path));
        }
    }
    Ok(())
}
