//! Compiles a collection of scored actions, whatever they are actions of.

use std::cell::{Cell, RefCell};

use indexmap::{IndexMap, IndexSet};
use pathfinding::prelude::bfs_loop;

use super::shaping::picker;
use crate::load::keys::{self, Keys};
use crate::load::layers::{Budget, Functions};
use crate::load::text::{canonical, is_canonical, suggest};
use crate::load::yaml::{Checked, Fields, Node, Resolved, all, both};
use crate::utility::{
    Action, Body, Collection, CollectionInput, Combine, Expression, Input, Score, Shaping, Source,
    Term,
};

const MAX_ACTIONS: usize = 500;
/// Limits on what `use` may unfold into.
const MAX_TERMS: usize = 20_000;
const MAX_DEPTH: usize = 64;
/// This many bytes of an expression count as one node against the budget.
const BYTES_TO_A_TERM: usize = 4;

/// Where an expression stands, which decides what it may read.
pub enum Site<'t, T> {
    /// Among the shared inputs, where it may read anything until it is used.
    Shared,
    Reaction,
    Group,
    Task(&'t T),
}

/// What the actions do, and what they can read.
pub trait Domain {
    type Input: Input + From<CollectionInput>;
    type Task;
    const ACTION_KEYS: &Keys;

    fn task(&self, name: &str, fields: Fields<'_>) -> Checked<Self::Task>;

    fn check_group(&self, _fields: Fields<'_>) -> Checked<()> {
        Ok(())
    }

    fn input(&self, name: &str, site: &Site<'_, Self::Task>) -> Resolved<Self::Input>;
}

pub struct Compiler<'c, D> {
    domain: &'c D,
    functions: &'c Functions,
    curves: &'c IndexMap<String, Node>,
    budget: &'c Budget,
    fields: Fields<'c>,
    /// The shared inputs, by their canonical names.
    shared: IndexMap<String, &'c Node>,
    params: IndexMap<String, f64>,
    /// Whether a null with nothing to remove is an error. It is not among a creature's own actions,
    /// which go with whichever archetype it is given.
    pub strict: bool,
    /// Each action and the ids of its children, in the order of their ids.
    outline: Vec<(&'c str, &'c Node, Vec<usize>)>,
    /// The scores that the action being compiled has read so far.
    reads: RefCell<IndexSet<usize>>,
    terms: Cell<usize>,
}

/// A parameter's value.
pub fn param(node: &Node) -> Checked<f64> {
    node.flag().map(f64::from).or_else(|_| node.number())
}

impl<'c, I: Input + From<CollectionInput>, T, D: Domain<Input = I, Task = T>> Compiler<'c, D> {
    /// A compiler for `fields`, which has the [`keys::COLLECTION`].
    pub fn new(
        domain: &'c D,
        functions: &'c Functions,
        curves: &'c IndexMap<String, Node>,
        budget: &'c Budget,
        fields: Fields<'c>,
    ) -> Checked<Self> {
        let params = fields.or("params", Vec::new(), |params| {
            all(params.entries()?.map(|(name, node)| Ok((canonical(name), param(node)?))))
        })?;
        let shared = fields.maybe("inputs", Node::entries)?.into_iter().flatten();
        Ok(Compiler {
            domain,
            functions,
            curves,
            budget,
            fields,
            shared: shared.map(|(name, node)| (canonical(name), node)).collect(),
            params: params.into_iter().collect(),
            strict: true,
            outline: Vec::new(),
            reads: RefCell::default(),
            terms: Cell::new(0),
        })
    }

    /// Gives new values to those of the parameters that it has.
    pub fn override_params(&mut self, params: &Node) -> Checked<()> {
        for (name, node) in params.entries()? {
            let value = param(node)?;
            self.params.get_mut(&canonical(name)).into_iter().for_each(|own| *own = value);
        }
        Ok(())
    }

    pub fn collection(&mut self, actions: &'c Node) -> Checked<Collection<I, T>> {
        let top = self.assign_ids(actions)?;
        let shared = self.fields.maybe("inputs", |shared| self.terms(shared, &Site::Shared, 0));
        let actions = all((0..self.outline.len()).map(|id| self.action(id)));
        let (pick, (_, mut actions)) = both(picker(self.fields), both(shared, actions))?;
        for id in 0..actions.len() {
            let needs =
                |&id: &usize| actions[id].reads.iter().chain(actions[id].children()).copied();
            if let Some(cycle) = bfs_loop(&id, needs) {
                let names: Vec<_> = cycle.iter().map(|&id| self.outline[id].0).collect();
                let message = format!("the score of `{}` depends on itself", names[0]);
                let help = format!("the cycle is `{}`", names.join("` -> `"));
                return Err(self.outline[id].1.key_fault(message).help(help));
            }
            actions[id].is_read = actions.iter().any(|other| other.reads.contains(&id));
        }
        Ok(Collection { actions, top, pick })
    }

    /// Numbers the actions first, so that one can read the score of a later one.
    fn assign_ids(&mut self, actions: &'c Node) -> Checked<Vec<usize>> {
        self.check_removals(actions, "action")?;
        let mut ids = Vec::new();
        for (name, node) in actions.entries()? {
            let id = self.outline.len();
            if id == MAX_ACTIONS {
                let message = format!("an archetype is limited to {MAX_ACTIONS} actions");
                return Err(node.key_fault(message));
            }
            self.outline.push((name, node, Vec::new()));
            if let Some(children) = node.get("actions") {
                self.outline[id].2 = self.assign_ids(children)?;
            }
            ids.push(id);
        }
        Ok(ids)
    }

    fn action(&self, id: usize) -> Checked<Action<I, T>> {
        let (name, node, children) = &self.outline[id];
        let fields = node.fields(D::ACTION_KEYS)?;
        let body = match fields.get("actions") {
            Some(_) => self.domain.check_group(fields).map(|()| Body::Group(children.clone()))?,
            None => Body::Task(self.domain.task(name, fields)?),
        };
        let site = if let Body::Task(task) = &body { Site::Task(task) } else { Site::Group };
        let requires = fields.maybe("requires", |node| {
            Ok((node.predicate(self.expression(node, &site)?)?, node.text()?.trim().to_owned()))
        });
        let (requires, mut score) = both(requires, self.score(fields, &site))?;
        if matches!(site, Site::Group) && score.inputs.terms().is_empty() {
            let best_child = Source::Value(Expression::Input(CollectionInput::BestChild.into()));
            score.inputs = Term::sum(vec![Term::plain("best_child", best_child)]);
        }
        Ok(Action {
            name: (*name).to_owned(),
            id,
            body,
            requires,
            score,
            pick: picker(fields)?,
            rank: fields.int("rank")?.unwrap_or(0),
            momentum: fields.or("momentum", 0.0, |node| match node.amount()? {
                bonus @ 0.0.. => Ok(bonus),
                _ => Err(node
                    .fault("`momentum` cannot be negative")
                    .help("to tire of an action, read `action.rounds_running`")),
            })?,
            cooldown: fields.int("cooldown")?.unwrap_or(0),
            commits: node.get("commit").is_some() && fields.flag("commit")?,
            reads: self.reads.take().into_iter().collect(),
            is_read: false,
        })
    }

    /// The score in `fields`, which is an action or a reaction.
    pub fn score(&self, fields: Fields<'_>, site: &Site<'_, T>) -> Checked<Score<I>> {
        let (base, inputs) =
            both(fields.or("base", 0.0, Node::number), self.combined(fields, site, 0))?;
        Ok(Score { base, inputs: Term::plain("", inputs), shaping: self.shaping(fields, site)? })
    }

    fn combined(&self, fields: Fields<'_>, site: &Site<'_, T>, depth: usize) -> Checked<Source<I>> {
        let combine = fields.choice("combine")?.unwrap_or(Combine::Add);
        let compensate = fields.flag("compensate")?;
        if compensate && combine != Combine::Multiply {
            fields.forbid(&["compensate"], "except beside `combine: multiply`")?;
        }
        let terms = fields.or("inputs", Vec::new(), |inputs| self.terms(inputs, site, depth))?;
        Ok(Source::Terms { combine, compensate, terms })
    }

    fn terms(&self, inputs: &Node, site: &Site<'_, T>, depth: usize) -> Checked<Vec<Term<I>>> {
        self.check_removals(inputs, "input")?;
        all(inputs.entries()?.map(|(name, node)| self.term(name, node, site, depth)))
    }

    fn term(&self, name: &str, node: &Node, site: &Site<'_, T>, depth: usize) -> Checked<Term<I>> {
        if self.terms.replace(self.terms.get() + 1) >= MAX_TERMS {
            let message = format!("an archetype is limited to {MAX_TERMS} inputs");
            return Err(node.key_fault(message).fatal());
        } else if depth > MAX_DEPTH {
            let message =
                format!("the input `{name}` uses itself, or is nested more than {MAX_DEPTH} deep");
            return Err(node.key_fault(message).fatal());
        }
        let fields = node.fields(&keys::INPUT)?;
        if let Some(mention) = fields.get("use") {
            let mut changes = node.clone();
            changes.remove("use");
            let shared = self.shared(mention)?;
            self.budget.spend(shared.size() + changes.size(), mention.origin)?;
            return self.term(name, &shared.merged(Some(&changes)), site, depth + 1);
        }

        let missing =
            || node.key_fault(format!("the input `{name}` needs `if`, `value`, `inputs` or `use`"));
        let (key, written) = fields.one_of(&["if", "value", "inputs"])?.ok_or_else(missing)?;
        let source = match key {
            "if" => {
                let others = ["weight", "normalize", "curve", "combine", "compensate"];
                fields.forbid(&others, "beside `if`, which takes `then` and `else`")?;
                let then = fields.or("then", 0.0, Node::number)?;
                let otherwise = fields.or("else", 0.0, Node::number)?;
                let test = written.predicate(self.expression(written, site)?)?;
                Source::If { test, then, otherwise }
            }
            "value" => {
                let others = ["then", "else", "combine", "compensate"];
                fields.forbid(&others, "beside `value`, which takes `weight`")?;
                let value = self.expression(written, site)?;
                if value.counts(&Input::is_amount) {
                    refuse_shares(node, written.text()?)?;
                }
                Source::Value(value)
            }
            _ => {
                fields.forbid(&["then", "else"], "beside `inputs`")?;
                self.combined(fields, site, depth + 1)?
            }
        };
        let shaping = self.shaping(fields, site)?;
        let weight = fields.or("weight", 1.0, Node::number)?;
        Ok(Term { name: name.to_owned(), source, shaping, weight })
    }

    fn shared(&self, mention: &Node) -> Checked<&'c Node> {
        let name = mention.name()?;
        self.shared.get(&name).copied().ok_or_else(|| {
            let help = suggest(&name, self.shared.keys().map(String::as_str));
            let help = help.as_deref().unwrap_or("define it under the archetype's own `inputs`");
            mention.fault(format!("unknown shared input `{name}`")).help(help)
        })
    }

    fn shaping(&self, fields: Fields<'_>, site: &Site<'_, T>) -> Checked<Option<Box<Shaping<I>>>> {
        let bound = |node: &Node| self.expression(node, site);
        let normalizer =
            fields.maybe("normalize", |node| self.functions.normalizer(node, &bound))?;
        let curve = fields.maybe("curve", |node| {
            let preset = node.as_text().and_then(|name| self.curves.get(&canonical(name)));
            self.budget.spend(preset.map_or(0, Node::size), node.origin)?;
            self.functions.curve(node, self.curves)
        })?;
        let is_shaped = normalizer.is_some() || curve.is_some();
        Ok(is_shaped.then(|| Box::new(Shaping { normalizer, curve })))
    }

    fn expression(&self, node: &Node, site: &Site<'_, T>) -> Checked<Expression<I>> {
        self.budget.spend(node.as_text().map_or(0, str::len) / BYTES_TO_A_TERM, node.origin)?;
        let params = || self.params.keys().map(String::as_str);
        node.expression(&|name| match (name, name.split_once('.')) {
            ("true" | "false", _) => Ok(Expression::Number((name == "true").into())),
            ("best_child", _) if matches!(site, Site::Task(_)) => {
                Err(unreadable(name, "only a group has children"))
            }
            (_, Some(("score", action))) => self.score_of(action, site),
            (_, Some(("params", param))) => match self.params.get(param) {
                Some(&value) => Ok(Expression::Number(value)),
                None => Err((format!("unknown parameter `{param}`"), suggest(param, params()))),
            },
            _ => self.domain.input(name, site),
        })
    }

    fn score_of(&self, action: &str, site: &Site<'_, T>) -> Resolved<I> {
        let names = self.outline.iter().map(|(name, ..)| *name);
        let is_called =
            |name: &str| name == action || !is_canonical(name) && canonical(name) == action;
        let mut ids = names.clone().enumerate().filter(|(_, name)| is_called(name));
        match (site, ids.next(), ids.next()) {
            (Site::Shared, ..) => Ok(Expression::Number(0.0)),
            (Site::Reaction, ..) => {
                Err(unreadable(&format!("score.{action}"), "no action is scored for a reaction"))
            }
            (_, None, _) => Err((format!("unknown action `{action}`"), suggest(action, names))),
            (_, Some(_), Some(_)) => {
                let help = "rename one, and give it `do`";
                Err((format!("two actions are called `{action}`"), Some(help.into())))
            }
            (_, Some((id, _)), None) => {
                self.reads.borrow_mut().insert(id);
                Ok(Expression::Input(CollectionInput::Score(id as u32).into()))
            }
        }
    }

    /// A null that is left after merging had nothing to remove.
    fn check_removals(&self, node: &Node, what: &str) -> Checked<()> {
        let null = node.all_entries()?.find(|(_, node)| self.strict && node.is_null());
        let Some((name, null)) = null else { return Ok(()) };
        let message =
            format!("`{name}` is empty, and there is no inherited {what} of that name to remove");
        Err(null
            .key_fault(message)
            .maybe_help(suggest(name, node.entries()?.map(|(other, _)| other))))
    }
}

/// Refuses a percentage among the `normalize` bounds of an `input` whose value is an `amount`.
fn refuse_shares(input: &Node, amount: &str) -> Checked<()> {
    let mut bounds = input.entries_at("normalize").flat_map(|(_, bounds)| bounds.items());
    let is_share = |bound: &&Node| bound.is_percentage() && bound.number().is_ok_and(|n| n != 0.0);
    let Some(share) = bounds.find(is_share) else { return Ok(()) };
    let fault = share.fault(format!("`{}` is an amount, but this bound is a share", amount.trim()));
    Err(fault.help("write the amount itself, or read a fraction such as `self.hp_fraction`"))
}

/// That an input exists, but not where it is read.
pub fn unreadable(name: &str, reason: &str) -> (String, Option<String>) {
    (format!("`{name}` cannot be read here"), Some(reason.to_owned()))
}
