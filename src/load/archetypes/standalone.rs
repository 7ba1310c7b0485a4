//! Reads a collection whose actions are only names, and whose inputs are all a game's own.

use indexmap::IndexMap;

use super::collection::{Compiler, Domain, Site};
use super::shaping::written_curve;
use crate::load::keys::{self, Keys};
use crate::load::layers::{Budget, Functions, check_registered, parse_file};
use crate::load::text::{canonical, suggest};
use crate::load::yaml::{Checked, Fields, File, LoadError, Resolved};
use crate::utility::{Collection, CollectionInput, Expression, Input};

const PRESETS: &str = include_str!("../../../rulesets/engine/curves.yaml");

#[derive(Clone, Copy, Debug)]
pub enum GameInput {
    /// By its place among the names that the game gave.
    Own(usize),
    Round,
    CollectionInput(CollectionInput),
}

impl Input for GameInput {
    type Scope = ();

    fn scope(self) {}
}

impl From<CollectionInput> for GameInput {
    fn from(input: CollectionInput) -> GameInput {
        GameInput::CollectionInput(input)
    }
}

struct Game<'g>(IndexMap<&'g str, GameInput>);

impl Domain for Game<'_> {
    type Input = GameInput;
    type Task = ();
    const ACTION_KEYS: &'static Keys = &keys::SCORER_ACTION;

    fn task(&self, _: &str, _: Fields<'_>) -> Checked<()> {
        Ok(())
    }

    fn input(&self, name: &str, _: &Site<'_, ()>) -> Resolved<GameInput> {
        let unknown = || (format!("unknown input `{name}`"), suggest(name, self.0.keys().copied()));
        self.0.get(name).copied().map(Expression::Input).ok_or_else(unknown)
    }
}

pub fn standalone<'n>(
    yaml: &str,
    inputs: impl Iterator<Item = &'n str> + Clone,
    functions: &'n Functions,
) -> Result<Collection<GameInput, ()>, LoadError> {
    let names: Vec<_> = inputs.clone().collect();
    let mut known =
        IndexMap::from(CollectionInput::NAMED.map(|(name, input)| (name, input.into())));
    known.insert("round", GameInput::Round);
    known.extend(inputs.zip((0..).map(GameInput::Own)));
    let mut files = Vec::new();
    check_registered(&names, functions)
        .and_then(|()| read(yaml, &Game(known), functions, &mut files))
        .map_err(|fault| LoadError::new(&[fault], &files))
}

fn read(
    yaml: &str,
    game: &Game<'_>,
    functions: &Functions,
    files: &mut Vec<File>,
) -> Checked<Collection<GameInput, ()>> {
    let root = parse_file(File::of_yaml("scorer".into(), yaml)?, files)?;
    let presets = parse_file(File::of_yaml("curves.yaml".into(), PRESETS)?, files)?;
    let fields = root.fields(&keys::SCORER)?;
    let mut curves = IndexMap::new();
    for defined in presets.get("curves").into_iter().chain(fields.get("curves")) {
        for (name, node) in defined.entries()? {
            written_curve(node)?;
            curves.insert(canonical(name), node.clone());
        }
    }
    let budget = Budget::new(root.size());
    Compiler::new(game, functions, &curves, &budget, fields)?.collection(fields.need("actions")?)
}
