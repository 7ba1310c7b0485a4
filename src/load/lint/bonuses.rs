//! Bonuses that are against something that their rolls never meet.

use indexmap::IndexSet;

use super::{Findings, Mistake};
use crate::load::keys::VESSELS;
use crate::load::layers::{Kind, Source};
use crate::load::text::suggest;
use crate::load::yaml::Node;
use crate::rules::{Stat, Tag};

type Words = IndexSet<String>;

/// The names and tags that a roll can be against.
struct AgainstTags {
    powers: Words,
    creatures: Words,
}

pub(super) fn check(source: &Source, findings: &mut Findings) {
    let tags_in_use = AgainstTags::of(source);
    let mut check_bonus = |bonus: &Node, against: &Node| {
        let Ok(tag) = against.name() else { return };
        let mut keys = bonus.entries().into_iter().flatten().map(|(key, _)| key);
        if let Some((message, help)) = keys.find_map(|key| tags_in_use.problem(key, &tag)) {
            findings.add(Mistake::NeverCounts, against.origin, message, help);
        }
    };
    for definition in source.definitions.values().flat_map(|all| all.values()) {
        definition.walk(&mut |key, node| match key {
            // Those of a power itself are against its subject, in the words of a filter.
            "bonuses"
                if definition
                    .get("effects")
                    .and(definition.get(key))
                    .is_some_and(|own| std::ptr::eq(own, node)) => {}
            "bonuses" => {
                for bonus in node.items() {
                    if let Some(against) =
                        bonus.get("against").filter(|one| !source.is_built_in(one))
                    {
                        check_bonus(bonus, against);
                    }
                }
            }
            "feats" => {
                for feat in node.mentions().into_iter().flatten() {
                    let own = source.definitions[Kind::Feats].get(&feat.name);
                    let own = own.filter(|own| own.get("choose").is_some_and(|one| one.is("tag")));
                    let Some((own, choice)) = own.zip(feat.details) else { continue };
                    own.items_at("bonuses").iter().for_each(|bonus| check_bonus(bonus, choice));
                }
            }
            _ => {}
        });
    }
}

fn names(list: &Node) -> impl Iterator<Item = String> {
    list.items().iter().filter_map(|word| word.name().ok())
}

fn word(tag: Tag) -> &'static str {
    Tag::KNOWN[tag.index()]
}

impl AgainstTags {
    fn of(source: &Source) -> AgainstTags {
        let words = |kinds: &[Kind]| -> Words {
            let all = kinds.iter().flat_map(|&kind| &source.definitions[kind]);
            let tags = all.clone().filter_map(|(_, node)| node.get("tags")).flat_map(names);
            let unread = source.unread.words(kinds).map(String::from);
            tags.chain(all.map(|(name, _)| name.clone())).chain(unread).collect()
        };
        let mut powers = words(&[Kind::Spells, Kind::Specials, Kind::Items]);
        powers.extend(VESSELS.names().into_iter().chain([word(Tag::SPELL)]).map(str::to_owned));
        // A creature may give its own powers other tags.
        for sheet in source.definitions[Kind::Creatures].values() {
            for list in ["spells", "known", "specials", "items"].map(|key| sheet.get(key)) {
                let mentions = list.and_then(|list| list.mentions().ok()).into_iter().flatten();
                powers.extend(mentions.filter_map(|one| one.details?.get("tags")).flat_map(names));
            }
        }
        powers.extend(
            source
                .rules
                .items_at("tags")
                .iter()
                .flat_map(Node::name)
                .filter(|tag| tag.starts_with("from_") || tag.starts_with("level_")),
        );
        // A power has this tag only for the sake of damage reduction.
        powers.shift_remove(word(Tag::MAGIC));
        AgainstTags { powers, creatures: words(&[Kind::Creatures, Kind::Types]) }
    }

    /// Why the part of a bonus under `key` can never count against `tag`, and what to do.
    fn problem(&self, key: &str, tag: &str) -> Option<(String, String)> {
        use Stat::{Armor, Dodge, Fort, MeleeAc, NaturalArmor, RangedAc, Ref, SaveDc, Will};
        use Stat::{MeleeAttack, MeleeDamage, RangedAttack, RangedDamage};
        let stats = match Stat::GROUPS.iter().find(|(group, _)| *group == key) {
            Some((_, stats)) => stats.to_vec(),
            None => vec![key.parse().ok()?],
        };
        let is_on = |occasions: &[Tag]| occasions.iter().any(|&one| word(one) == tag);
        let (tags_in_use, what) = match stats[0] {
            Fort | Ref | Will | SaveDc => (&self.powers, "spell, special or item"),
            MeleeAttack | RangedAttack | MeleeDamage | RangedDamage => {
                (&self.creatures, "creature")
            }
            MeleeAc | RangedAc | Armor | NaturalArmor | Dodge => {
                if is_on(&[Tag::MOVING, Tag::OUTSIDERS, Tag::BODILESS_TOUCH]) {
                    return None;
                }
                (&self.creatures, "creature")
            }
            _ if stats.contains(&Stat::Concentration) && is_on(&[Tag::DEFENSIVELY]) => return None,
            _ => {
                let message = format!("a bonus to `{key}` never counts against `{tag}`");
                let help = "`against` is for attack, damage, AC, saves and `save_dc`, and as \
                            `defensively` for Concentration";
                return Some((message, help.into()));
            }
        };
        if tags_in_use.contains(tag) {
            return None;
        }
        let help = match tag == word(Tag::MAGIC) && tags_in_use.contains(word(Tag::SPELL)) {
            true => "write `spell`, which every spell has; `magic` is a tag of weapons".into(),
            false => suggest(tag, tags_in_use.iter().map(String::as_str))
                .unwrap_or_else(|| format!("give it to a {what}")),
        };
        Some((format!("this bonus to `{key}` never counts: no {what} has the tag `{tag}`"), help))
    }
}
