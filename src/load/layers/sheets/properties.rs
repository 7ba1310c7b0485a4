//! Lays the `properties` of a creature's weapons and armor on those pieces, and on the creature.

use super::additions::{apply, items_of, scalar};
use crate::load::keys;
use crate::load::layers::source::{Kind, Source};
use crate::load::yaml::{Checked, Node, Value};

const GEAR: [(&str, Kind); 4] = [
    ("weapons", Kind::Weapons),
    ("off_hand", Kind::Weapons),
    ("natural_weapons", Kind::Weapons),
    ("armor", Kind::Armor),
];

impl Source {
    pub(super) fn has_properties(&self, sheet: &Node) -> bool {
        GEAR.iter().any(|&(key, kind)| {
            let pieces = sheet.get(key).and_then(|pieces| pieces.mentions().ok());
            pieces.into_iter().flatten().any(|piece| {
                let mut parts =
                    piece.details.into_iter().chain(self.definitions[kind].get(&piece.name));
                parts.any(|part| part.get("properties").is_some())
            })
        })
    }

    pub(super) fn lay_properties(&self, sheet: &mut Node) -> Checked<()> {
        for (key, kind) in GEAR {
            let Some(written) = sheet.get(key).cloned() else { continue };
            let mut pieces = items_of(&written)?;
            for (piece, mention) in pieces.iter_mut().zip(written.mentions()?) {
                let mut whole = self.mentioned(kind, &mention)?;
                let mut details =
                    mention.details.cloned().unwrap_or(Node::empty_map(mention.origin));
                for name in whole.clone().items_at("properties") {
                    let property = self.find(Kind::Properties, &name.name()?, name.origin)?;
                    details.merge(&changes(&whole, property.fields(&keys::PROPERTY)?.node)?);
                    whole.merge(&details);
                    *piece = Node::empty_map(mention.origin);
                    piece.put(&mention.name, details.clone());
                    if let Some(additions) = property.get("adds") {
                        apply(sheet, additions.fields(&keys::ADDITIONS)?.node)?;
                    }
                }
            }
            sheet.put(key, Node { value: Value::List(pieces), ..written });
        }
        Ok(())
    }
}

/// The keys that a `property` changes in a `piece`: a list grows, and a number under `add` is added to, down to 0.
fn changes(piece: &Node, property: &Node) -> Checked<Node> {
    let mut changes = Node::empty_map(property.origin);
    for (key, more) in
        property.entries()?.filter(|(key, _)| !["description", "add", "adds"].contains(key))
    {
        let joined =
            || Node { value: Value::List([piece.items_at(key), more.items()].concat()), ..*more };
        changes
            .put(key, if matches!(more.value, Value::List(_)) { joined() } else { more.clone() });
    }
    for (key, more) in property.entries_at("add") {
        if let Some(own) = piece.get(key) {
            let sum = (own.number()? + more.number()?).max(0.0);
            changes.put(
                key,
                scalar(
                    if own.is_percentage() {
                        format!("{:.0}%", 100.0 * sum)
                    } else {
                        sum.to_string()
                    },
                    more,
                ),
            );
        }
    }
    if changes.remove("lighter").is_some() {
        let lighter = [("heavy", "medium"), ("medium", "light")]
            .into_iter()
            .find(|(kind, _)| piece.get("kind").is_some_and(|own| own.is(kind)));
        lighter.into_iter().for_each(|(_, kind)| changes.put("kind", scalar(kind, property)));
    }
    Ok(changes)
}
