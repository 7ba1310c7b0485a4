//! Compiles an archetype.

use enum_map::EnumMap;
use strum::VariantArray;

use super::error::{Checked, Fault, suggest};
use super::fields::{Fields, variant};
use super::node::{Node, canonical};
use super::ruleset::Book;
use crate::combat::Reaction;
use crate::rules::Size;
use crate::tactics::{Action, Archetype, Body, Input, Scope, StyleName, Task, Verb};
use crate::utility::{Expression, Input as _, Picker, Rule, Score, Term};

const ARCHETYPE_KEYS: &[&str] = &["description", "pick", "actions", "reactions"];
const SCORE_KEYS: &[&str] = &["description", "base", "combine", "inputs"];
const ACTION_KEYS: &[&str] = &["requires", "pick", "actions"];
const TASK_KEYS: &[&str] = &["do", "using", "except", "styles"];

/// Where an expression stands, which decides what it may read.
#[derive(Clone, Copy)]
pub enum Site {
    Arrival,
    Reaction,
    Group,
    Task(Verb),
}

impl Site {
    fn forbids(self, input: Input) -> Option<String> {
        let scope = input.scope();
        match self {
            Site::Arrival if scope > Scope::Fight => {
                Some("an arrival reads only the round and who is standing".into())
            }
            Site::Reaction if matches!(scope, Scope::Action | Scope::Option) => {
                Some("a reaction has a target, but no action or option".into())
            }
            Site::Group if scope > Scope::Action => {
                Some("a group has no target or option; its actions do".into())
            }
            Site::Task(_) if input == Input::BEST_CHILD => Some("only a group has children".into()),
            Site::Task(verb) if scope == Scope::Target && !verb.has_target() => {
                Some(format!("`{}` has no target", <&str>::from(verb)))
            }
            _ => None,
        }
    }
}

impl Book<'_> {
    /// The archetype `node`, with a creature's `own` actions merged into it.
    pub fn archetype(&self, name: &str, node: &Node, own: Option<&Node>) -> Checked<Archetype> {
        let fields = node.fields("an archetype", &[ARCHETYPE_KEYS])?;
        let written = fields.get("actions").cloned().unwrap_or(Node::empty_map(node.origin));
        if let Some(own) = own {
            own.entries().map(drop)?;
        }
        let mut size = 0;
        let mut actions = self.actions(&written.merged(own), own.is_none(), &mut size)?;
        let end_turn = Action::bare(Verb::EndTurn, size);
        if actions.iter().all(|action| action.name != end_turn.name) {
            actions.push(end_turn);
            size += 1;
        }

        let mut reactions = EnumMap::default();
        for (reaction, node) in
            fields.or("reactions", Vec::new(), |node| node.keyed::<Reaction>("reaction"))?
        {
            reactions[reaction] = Some(self.score(
                node.fields("a reaction", &[SCORE_KEYS])?,
                Site::Reaction,
                own.is_none(),
            )?);
        }
        Ok(Archetype {
            name: name.to_owned(),
            pick: fields.or("pick", Picker::Best, picker)?,
            actions,
            size,
            reactions,
        })
    }

    /// Unless `strict`, a null with nothing to remove is let be: a creature's own actions go with
    /// whichever archetype it is given.
    fn actions(&self, node: &Node, strict: bool, size: &mut usize) -> Checked<Vec<Action>> {
        check_removals(node, "action", strict)?;
        node.entries()?.map(|(name, node)| self.action(name, node, strict, size)).collect()
    }

    fn action(&self, name: &str, node: &Node, strict: bool, size: &mut usize) -> Checked<Action> {
        let fields = node.fields("an action", &[SCORE_KEYS, ACTION_KEYS, TASK_KEYS])?;
        let id = std::mem::replace(size, *size + 1);
        let (site, body) = match fields.get("actions") {
            Some(children) => {
                fields.forbid(TASK_KEYS, "on a group")?;
                (Site::Group, Body::Group(self.actions(children, strict, size)?))
            }
            None => {
                self.task(name, fields).map(|task| (Site::Task(task.verb), Body::Task(task)))?
            }
        };
        let mut score = self.score(fields, site, strict)?;
        if matches!(site, Site::Group) && score.terms.is_empty() {
            let best_child = Expression::Input(Input::BEST_CHILD);
            score.terms.push(Term::new(
                "best_child".into(),
                best_child,
                Rule::Weighted { weight: 1.0 },
            ));
        }
        let requires = fields.maybe("requires", |node| self.expression(node, site))?;
        Ok(Action {
            name: name.to_owned(),
            id,
            requires,
            score,
            pick: fields.or("pick", Picker::Best, picker)?,
            body,
        })
    }

    fn task(&self, name: &str, fields: Fields<'_>) -> Checked<Task> {
        let verb = match fields.get("do") {
            Some(verb) => verb.choice("verb")?,
            None => variant(&canonical(name), "verb").map_err(|_| {
                let nearest =
                    suggest(name, <Verb as strum::VariantNames>::VARIANTS.iter().copied());
                fields
                    .node
                    .key_fault(format!("`{name}` is not a verb, so this action needs `do`"))
                    .maybe_help(nearest)
            })?,
        };
        if !matches!(verb, Verb::Attack | Verb::Charge) {
            fields.forbid(&["styles"], "except on `attack` and `charge`")?;
        }
        let styles = fields.each("styles", |node| node.choice::<StyleName>("style"))?;
        let styles =
            if styles.is_empty() { StyleName::Plain.into() } else { styles.into_iter().collect() };
        Ok(Task {
            verb,
            using: self.tags(fields, "using")?,
            except: self.tags(fields, "except")?,
            styles,
        })
    }

    fn score(&self, fields: Fields<'_>, site: Site, strict: bool) -> Checked<Score<Input>> {
        if let Some(combine) =
            fields.get("combine").filter(|combine| combine.as_text() != Some("add"))
        {
            return Err(Fault::unknown("way to combine inputs", combine.text()?, ["add"])
                .at(combine.origin));
        }
        let terms = fields.or("inputs", Vec::new(), |inputs| {
            check_removals(inputs, "input", strict)?;
            inputs.entries()?.map(|(name, node)| self.term(name, node, site)).collect()
        })?;
        Ok(Score { base: fields.or("base", 0.0, Node::number)?, terms })
    }

    fn term(&self, name: &str, node: &Node, site: Site) -> Checked<Term<Input>> {
        let fields = node.fields("an input", &[&["if", "then", "else", "value", "weight"]])?;
        let missing = || node.key_fault(format!("the input `{name}` needs `if` or `value`"));
        let (key, expression) = fields.one_of(&["if", "value"])?.ok_or_else(missing)?;
        let rule = if key == "if" {
            fields.forbid(&["weight"], "beside `if`, which takes `then` and `else`")?;
            Rule::If {
                then: fields.or("then", 0.0, Node::number)?,
                otherwise: fields.or("else", 0.0, Node::number)?,
            }
        } else {
            fields.forbid(&["then", "else"], "beside `value`, which takes `weight`")?;
            Rule::Weighted { weight: fields.or("weight", 1.0, Node::number)? }
        };
        Ok(Term::new(name.to_owned(), self.expression(expression, site)?, rule))
    }

    pub fn expression(&self, node: &Node, site: Site) -> Checked<Expression<Input>> {
        let sizes = Size::VARIANTS.iter().map(|&size| (size.into(), f64::from(size.steps())));
        let constants = sizes.chain([("true", 1.0), ("false", 0.0)]);
        node.expression(|name| {
            if let Some((_, number)) = constants.clone().find(|(constant, _)| *constant == name) {
                return Ok(Expression::Number(number));
            }
            let Some(input) = Input::named(name, self.rules) else {
                let names = Input::names(self.rules);
                let known = names
                    .iter()
                    .map(String::as_str)
                    .chain(constants.clone().map(|(constant, _)| constant));
                return Err((format!("unknown input `{name}`"), suggest(name, known)));
            };
            match site.forbids(input) {
                Some(reason) => Err((format!("`{name}` cannot be read here"), Some(reason))),
                None => Ok(Expression::Input(input)),
            }
        })
    }
}

/// A null that is left after merging had nothing to remove.
fn check_removals(node: &Node, what: &str, strict: bool) -> Checked<()> {
    let Some((name, null)) = node.all_entries()?.find(|(_, node)| strict && node.is_null()) else {
        return Ok(());
    };
    let fault = null.key_fault(format!(
        "`{name}` is empty, and there is no inherited {what} of that name to remove"
    ));
    Err(fault.maybe_help(suggest(name, node.entries()?.map(|(other, _)| other))))
}

fn picker(node: &Node) -> Checked<Picker> {
    if !node.is_map() {
        return match node.text()? {
            "best" => Ok(Picker::Best),
            other => Err(node
                .fault(format!("unknown picker `{other}`"))
                .help("give `best` or `{within: 10%}`")),
        };
    }
    let within = node.fields("a picker", &[&["within"]])?.need("within")?;
    match within.number()? {
        fraction @ 0.0..=1.0 => Ok(Picker::Within(fraction)),
        _ => Err(within
            .fault("`within` is from 0% to 100%")
            .help("write the percent sign, as in `{within: 10%}`")),
    }
}
