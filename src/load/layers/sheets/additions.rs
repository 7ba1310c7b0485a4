//! What a race, a class or a template adds to a creature's sheet, and how that is laid on it.

use crate::dice::Dice;
use crate::load::keys::{self, Shape};
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Mention, Node, Value, round_down};
use crate::rules::{Fact, Size};
use crate::utility::Expression;

/// The keys that say how to change a sheet. All others are what the sheet gains.
const CHANGES: [&str; 3] = ["add", "set", "defaults"];

/// A word that stands for a number in what is added, such as `class_level`.
#[derive(Clone, Copy)]
pub struct Level(pub &'static str, pub i32);

impl Level {
    /// A formula of this level alone, rounded down.
    pub fn number(self, node: &Node) -> Checked<i32> {
        let Level(word, level) = self;
        let variable = |name: &str| match name == word {
            true => Ok(Expression::<Fact>::Number(level.into())),
            false => Err((
                format!("unknown name `{name}`"),
                Some(format!("only `{word}` is known here")),
            )),
        };
        node.within(round_down(node.expression(&variable)?.value(&|_| 0.0)), keys::MODEST)
    }

    /// Puts its number wherever its word is, and works out what then has nothing else in it.
    pub fn fill_in(self, node: &mut Node) {
        let number = node
            .as_text()
            .filter(|text| text.contains(self.0))
            .and_then(|_| self.number(node).ok());
        match &mut node.value {
            Value::Null => {}
            Value::Scalar(text) => {
                *text = number.map_or_else(
                    || text.replace(self.0, &self.1.to_string()),
                    |number| number.to_string(),
                )
            }
            Value::List(items) => items.iter_mut().for_each(|item| self.fill_in(item)),
            Value::Map(map) => map.values_mut().for_each(|node| self.fill_in(node)),
        }
    }
}

pub fn scalar(value: impl ToString, like: &Node) -> Node {
    Node { value: Value::Scalar(value.to_string()), ..*like }
}

/// A definition with what it has `by_level` up to `level`, and for the size and type of a `sheet`, laid over the rest.
pub fn at_level(definition: &Node, level: i32, sheet: &Node) -> Checked<Node> {
    let mut all = definition.clone();
    all.remove("description");
    let by_level = all.remove("by_level");
    lay_on_particulars(&mut all, sheet)?;
    for (from, more) in by_level.as_ref().map(Node::entries).transpose()?.into_iter().flatten() {
        if scalar(from, &Node::new(Value::Null, more.key)).int(keys::COUNT)? <= level {
            accumulate(&mut all, more)?;
            lay_on_particulars(&mut all, sheet)?;
        }
    }
    Ok(all)
}

/// Takes `by_size` and `by_type` out of some additions, and lays on them the parts that are for this `sheet`.
fn lay_on_particulars(all: &mut Node, sheet: &Node) -> Checked<()> {
    let size = sheet.get("size").map_or(Ok(Size::Medium), |size| size.choice("size"))?;
    let kind = sheet.get("type").map_or(Ok("humanoid".into()), Node::name)?;
    let [by_size, by_type] = ["by_size", "by_type"].map(|key| all.remove(key));
    for (own, more) in
        by_size.as_ref().map(|sizes| sizes.keyed::<Size>("size")).transpose()?.into_iter().flatten()
    {
        if own == size {
            accumulate(all, more)?;
        }
    }
    by_type.iter().filter_map(|types| types.get(&kind)).try_for_each(|more| accumulate(all, more))
}

/// Lays `later` additions over earlier ones of the same definition.
fn accumulate(all: &mut Node, later: &Node) -> Checked<()> {
    later.fields(&keys::ADDITIONS)?;
    for replaced in later.items_at("replaces") {
        drop_mentions(all, &replaced.name()?);
        all.get_mut("defaults").into_iter().for_each(|defaults| {
            drop_mentions(defaults, &canonical(replaced.as_text().unwrap_or_default()))
        });
    }
    for (key, node) in later.entries()?.filter(|(key, _)| *key != "replaces") {
        match (key, all.get_mut(key)) {
            ("add", Some(sum)) => add(sum, node)?,
            ("defaults", Some(defaults)) => {
                node.entries()?.try_for_each(|(key, node)| gain(defaults, key, node, true))?
            }
            _ => gain(all, key, node, true)?,
        }
    }
    Ok(())
}

/// Adds the `defaults` of some additions to those of `all`.
pub fn gather_defaults(all: &mut Node, additions: &Node) -> Checked<()> {
    let mut only = Node::empty_map(additions.origin);
    additions
        .get("defaults")
        .into_iter()
        .for_each(|defaults| only.put("defaults", defaults.clone()));
    accumulate(all, &only)
}

/// Gives a sheet the `defaults` of some additions, for the keys that it does not have.
pub fn apply_defaults(sheet: &mut Node, additions: &Node) {
    for (key, usual) in additions.entries_at("defaults") {
        let is_list = matches!(shape(key), Shape::Mentions(..) | Shape::List(_));
        match sheet.get(key) {
            Some(_) if is_list => {}
            // Whoever lists the spells that it has prepared gets no others.
            None if key == "prepares" && sheet.get("spells").is_some() => {}
            own => sheet.put(key, usual.merged(own)),
        }
    }
}

/// Lays the rest of them on it. Where both have a value, the sheet's stands unless it is under `set`.
pub fn apply(sheet: &mut Node, additions: &Node) -> Checked<()> {
    for key in additions.items_at("remove") {
        sheet.remove(&key.name()?);
        if key.is("specials") {
            drop_riders(sheet);
        }
    }
    additions
        .items_at("replaces")
        .iter()
        .try_for_each(|name| name.name().map(|name| drop_mentions(sheet, &name)))?;
    let is_gained =
        |(key, _): &(&str, &Node)| !CHANGES.contains(key) && keys::CREATURE.find(key).is_some();
    additions
        .entries()?
        .filter(is_gained)
        .try_for_each(|(key, node)| gain(sheet, key, node, false))?;
    for (key, more) in additions.entries_at("add") {
        // What a sheet has where it says nothing.
        let usual = match key {
            "abilities" => 10,
            "speed" => 30,
            _ => 0,
        };
        let mut own = sheet.remove(key).unwrap_or(Node { value: Value::Null, ..*more });
        add_to(&mut own, more, usual)?;
        sheet.put(key, own);
    }
    if let Some(mut values) = additions.get("set").cloned() {
        let speed = sheet.get("speed").map_or(Ok(30.0), Node::amount)?;
        work_out(&mut values, Some(sheet), speed)?;
        sheet.merge(&values);
    }
    Ok(())
}

/// Works out the formulas of `own` and `speed` among some `values`, where `own` is what they replace.
fn work_out(values: &mut Node, own: Option<&Node>, speed: f64) -> Checked<()> {
    let reads_the_sheet = |text: &str| {
        text.split(|letter: char| !letter.is_alphabetic() && letter != '_')
            .any(|word| word == "own" || word == "speed")
            && !text.contains('.')
    };
    if let Value::Map(map) = &mut values.value {
        let mut numbers = map.iter_mut().filter(|(key, _)| *key != "description");
        return numbers
            .try_for_each(|(key, node)| work_out(node, own.and_then(|own| own.get(key)), speed));
    } else if values.as_text().is_some_and(reads_the_sheet) {
        let number = |node: &Node| {
            Checked::Ok(node.expression(&|_| Ok(Expression::<Fact>::Number(0.0)))?.value(&|_| 0.0))
        };
        let own = own.map_or(Ok(0.0), |own| own.amount().or_else(|_| number(own)))?;
        let variable = |name: &str| match name {
            "own" => Ok(Expression::<Fact>::Number(own)),
            "speed" => Ok(Expression::Number(speed)),
            _ => Err((
                format!("unknown name `{name}`"),
                Some("only `own` and `speed` are known here".into()),
            )),
        };
        let number = values.expression(&variable)?.value(&|_| 0.0);
        *values = scalar(if number < 1.0 { number } else { round_down(number) }, values);
    }
    Ok(())
}

/// Takes `on_hit` off the weapons of a sheet that has lost its specials.
fn drop_riders(sheet: &mut Node) {
    fn visit(node: &mut Node) {
        node.remove("on_hit");
        match &mut node.value {
            Value::List(items) => items.iter_mut().for_each(visit),
            Value::Map(map) => map.values_mut().for_each(visit),
            Value::Null | Value::Scalar(_) => {}
        }
    }
    ["weapons", "natural_weapons", "off_hand"]
        .iter()
        .for_each(|key| sheet.get_mut(key).into_iter().for_each(visit));
}

pub fn add(sum: &mut Node, more: &Node) -> Checked<()> {
    add_to(sum, more, 0)
}

/// Adds a number or some dice, or each of a map of them. A score of `none` stays so.
fn add_to(sum: &mut Node, more: &Node, usual: i32) -> Checked<()> {
    if more.is_map() {
        if sum.is_null() {
            *sum = Node::empty_map(more.origin);
        }
        for (key, more) in more.entries()? {
            let own = sum
                .entries()?
                .map(|(own, _)| own.to_owned())
                .find(|own| canonical(own) == key)
                .unwrap_or(key.into());
            let mut part = sum.get(&own).cloned().unwrap_or(Node { value: Value::Null, ..*more });
            add_to(&mut part, more, usual)?;
            sum.put(&own, part);
        }
    } else if let Ok(dice) = more.dice()
        && dice.count > 0
    {
        let own = if sum.is_null() { 0 } else { sum.dice()?.count };
        *sum = scalar(Dice { count: own + dice.count, ..dice }, more);
    } else if !sum.is("none") {
        let own = if sum.is_null() { usual } else { sum.within(sum.amount()?, keys::MODEST)? };
        let total = own + more.int(keys::MODEST)?;
        *sum = scalar(if usual > 0 { total.max(1) } else { total }, sum);
    }
    Ok(())
}

fn shape(key: &str) -> &'static Shape {
    keys::CREATURE.find(key).map_or(&Shape::Anything, |key| &key.shape)
}

/// Gives `sheet` more under a key: a list grows, and a map gains the keys that it lacks. If both have
/// something, `more` wins only if it `is_later`.
fn gain(sheet: &mut Node, key: &str, more: &Node, is_later: bool) -> Checked<()> {
    let Some(own) = sheet.get(key) else {
        sheet.put(key, more.clone());
        return Ok(());
    };
    let either = |own: &Node, more: &Node| {
        if is_later { own.merged(Some(more)) } else { more.merged(Some(own)) }
    };
    let items = match shape(key) {
        Shape::Mentions(..) if key == "feats" => {
            let (mut all, gained) = (items_of(own)?, items_of(more)?);
            let had = Vec::from_iter(all.iter().map(Node::to_flow).filter(|_| !is_later));
            all.extend(gained.into_iter().filter(|feat| !had.contains(&feat.to_flow())));
            all
        }
        Shape::Mentions(..) if key != "off_hand" => {
            let mut all = items_of(own)?;
            let had = all.len();
            for (item, Mention { name, details, .. }) in
                items_of(more)?.into_iter().zip(more.mentions()?)
            {
                match all[..had].iter_mut().find(|own| is_mention_of(own, &name)) {
                    Some(own) if own.is_map() && details.is_some() => *own = either(own, &item),
                    Some(own) if details.is_some() => *own = item,
                    Some(_) => {}
                    None => all.push(item),
                }
            }
            all
        }
        Shape::List(_) if key != "full_attacks" => [own.items(), more.items()].concat(),
        _ => {
            sheet.put(key, either(own, more));
            return Ok(());
        }
    };
    sheet.put(key, Node { value: Value::List(items), ..*own });
    Ok(())
}

/// Mentions, however they are written, as a list with one to an item.
pub fn items_of(mentions: &Node) -> Checked<Vec<Node>> {
    let item = |Mention { name, origin, details }| {
        let mut map = Node::empty_map(origin);
        details.into_iter().for_each(|details: &Node| map.put(&name, details.clone()));
        if details.is_some() { map } else { Node::new(Value::Scalar(name), origin) }
    };
    Ok(mentions.mentions()?.into_iter().map(item).collect())
}

fn is_mention_of(item: &Node, name: &str) -> bool {
    item.is(name) || item.get(name).is_some()
}

fn drop_mentions(sheet: &mut Node, name: &str) {
    let Value::Map(map) = &mut sheet.value else { return };
    for (_, list) in map
        .iter_mut()
        .filter(|(key, _)| matches!(shape(key), Shape::Mentions(..)) || *key == "tags")
    {
        if let Ok(mut items) = items_of(list) {
            items.retain(|item| !is_mention_of(item, name));
            list.value = Value::List(items);
        }
    }
}
