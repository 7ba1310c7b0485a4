//! Compiles an archetype: a collection whose tasks and inputs are those of combat.

use enum_map::EnumMap;
use enumset::EnumSet;
use strum::{VariantArray, VariantNames};

use super::collection::{Compiler, Domain, Site, unreadable};
use crate::combat::{Cue, Reaction};
use crate::load::content::DefinitionReader;
use crate::load::keys::{self, Keys};
use crate::load::layers::{Kind, Source};
use crate::load::text::{canonical, suggest};
use crate::load::yaml::{Checked, Fields, Node, Resolved};
use crate::rules::{Serial, Size};
use crate::tactics::{Action, Archetype, INPUTS, Input, LookAhead, Scope, StyleName, Task, Verb};
use crate::utility::{Expression, Input as _};

/// Past this, a suggestion is not sought among the inputs that are named for the ruleset's words.
const MOST_WORDS_TRIED: usize = 10_000;

impl DefinitionReader<'_> {
    /// The archetype `node`, with the `actions` and `params` of a creature's `sheet` laid over it.
    pub fn archetype(&self, name: &str, node: &Node, sheet: Option<&Node>) -> Checked<Archetype> {
        let fields = node.fields(&keys::ARCHETYPE)?;
        let own = |key| sheet.and_then(|sheet| sheet.get(key));
        own("actions").map(Node::entries).transpose().map(drop)?;
        let written =
            fields.get("actions").unwrap_or(&Node::empty_map(node.origin)).merged(own("actions"));

        let Source { functions, budget, definitions, custom_inputs, .. } = self.source;
        let mut compiler =
            Compiler::new(self, functions, &definitions[Kind::Curves], budget, fields)?;
        compiler.strict = own("actions").is_none();
        if let Some(params) = own("params") {
            self.check_params(params)?;
            compiler.override_params(params)?;
        }
        let mut actions = compiler.collection(&written)?;
        let (end_turn, id) = (Verb::EndTurn.into(), actions.actions.len());
        if !written.entries()?.any(|(name, _)| canonical(name) == end_turn) {
            actions.actions.push(Action::bare(end_turn, id, Task::plain(Verb::EndTurn)));
            actions.top.push(id);
        }

        let mut reactions = EnumMap::default();
        for (reaction, node) in fields.keyed::<Reaction>("reactions", "reaction")? {
            let fields = node.fields(&keys::REACTION)?;
            reactions[reaction] = Some(compiler.score(fields, &Site::Reaction)?);
        }
        let (name, custom_inputs) = (name.to_owned(), custom_inputs.clone());
        let look_ahead = fields.maybe("look_ahead", look_ahead)?.flatten();
        Ok(Archetype {
            serial: Serial::next(),
            name,
            actions,
            reactions,
            custom_inputs,
            look_ahead,
        })
    }

    /// A creature may be given any archetype, so its parameters need only be those of some one.
    pub(in crate::load) fn check_params(&self, params: &Node) -> Checked<()> {
        let known = &self.defaults.params;
        let unknown = params.entries()?.find(|(name, _)| !known.contains(&canonical(name)));
        let Some((name, node)) = unknown else { return Ok(()) };
        let fault = node.key_fault(format!("no archetype has the parameter `{name}`"));
        Err(fault.maybe_help(suggest(name, known.iter().map(String::as_str))))
    }

    /// Fails if `name` is a game's own input, for a place that is not in an archetype.
    pub fn refuse_own_input(&self, name: &str) -> Result<(), (String, Option<String>)> {
        match self.source.custom_inputs.iter().any(|own| own.name == name) {
            true => Err(unreadable(name, "only an archetype can read an input of the game's own")),
            false => Ok(()),
        }
    }

    /// A constant, or one of the engine's inputs unless `veto` gives a reason against it.
    pub fn built_in(&self, name: &str, veto: &dyn Fn(Input) -> Option<String>) -> Resolved<Input> {
        let sizes = <Size as VariantArray>::VARIANTS
            .iter()
            .map(|&size| (size.into(), f64::from(size.steps())));
        let constants = sizes.chain([("true", 1.0), ("false", 0.0)]);
        if let Some((_, number)) = constants.clone().find(|(constant, _)| *constant == name) {
            return Ok(Expression::Number(number));
        }
        let Some(input) = Input::named(name, self.rules) else {
            self.refuse_own_input(name)?;
            let names = match self.rules.vocabulary.words().nth(MOST_WORDS_TRIED) {
                Some(_) => INPUTS.iter().map(|entry| entry.name.to_owned()).collect(),
                None => Input::names(self.rules),
            };
            let own = self.source.custom_inputs.iter().map(|input| &input.name);
            let inputs = names.iter().chain(own).map(String::as_str);
            let known = inputs.chain(constants.map(|(constant, _)| constant));
            return Err((format!("unknown input `{name}`"), suggest(name, known)));
        };
        veto(input).map_or(Ok(Expression::Input(input)), |reason| Err(unreadable(name, &reason)))
    }
}

impl Domain for DefinitionReader<'_> {
    type Input = Input;
    type Task = Task;
    const ACTION_KEYS: &'static Keys = &keys::ACTION;

    fn check_group(&self, fields: Fields<'_>) -> Checked<()> {
        fields.forbid(&keys::TASK.names(), "on a group")
    }

    fn task(&self, name: &str, fields: Fields<'_>) -> Checked<Task> {
        let Some(verb) = fields.choice("do")?.or_else(|| canonical(name).parse().ok()) else {
            let message = format!("`{name}` is not a verb, so this action needs `do`");
            let nearest = suggest(name, <Verb as VariantNames>::VARIANTS.iter().copied());
            return Err(fields.node.key_fault(message).maybe_help(nearest));
        };
        if !matches!(verb, Verb::Attack | Verb::Charge) {
            fields.forbid(&["styles"], "except on `attack` and `charge`")?;
        }
        let styles = fields.choices::<StyleName>("styles")?;
        let styles =
            if styles.is_empty() { StyleName::Plain.into() } else { styles.into_iter().collect() };
        let (using, except) = (self.tags(fields, "using")?, self.tags(fields, "except")?);
        if verb != Verb::Ready {
            fields.forbid(&["cues"], "except on `ready`")?;
        }
        Ok(Task {
            verb,
            using,
            except,
            styles,
            cues: cues(fields)?,
            signals: self.tags(fields, "signals")?,
        })
    }

    /// A game's own input comes first, so that no input of a later version can take its name.
    fn input(&self, name: &str, site: &Site<'_, Task>) -> Resolved<Input> {
        if let Some(index) = self.source.custom_inputs.iter().rposition(|own| own.name == name) {
            let verb = if let Site::Task(task) = site { Some(task.verb) } else { None };
            return Ok(Expression::Input(Input::Custom(index as _, verb)));
        }
        self.built_in(name, &|input| match (site, input.scope()) {
            (Site::Reaction, Scope::Action | Scope::Option) => {
                Some("a reaction has a target, but no action or option".into())
            }
            (Site::Group, Scope::Target | Scope::Option) => {
                Some("a group has no target or option; its actions do".into())
            }
            (Site::Task(task), Scope::Target) if !task.verb.has_target() => {
                Some(format!("`{}` has no target", <&str>::from(task.verb)))
            }
            _ => None,
        })
    }
}

fn look_ahead(node: &Node) -> Checked<Option<LookAhead>> {
    let usual = LookAhead::USUAL;
    if !node.is_map() {
        return Ok(node.flag()?.then_some(usual));
    }
    let fields = node.fields(&keys::LOOK_AHEAD)?;
    let options = fields.int("options")?.map_or(usual.options, |count| count as usize);
    let rollouts = fields.int("rollouts")?.map_or(usual.rollouts, |count| count as usize);
    Ok(Some(LookAhead { options, rollouts }))
}

/// What a readied action waits for; by default anything.
pub fn cues(fields: Fields<'_>) -> Checked<EnumSet<Cue>> {
    let cues = EnumSet::from_iter(fields.choices::<Cue>("cues")?);
    Ok(if cues.is_empty() { EnumSet::all() } else { cues })
}
