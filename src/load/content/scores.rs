//! Reads the saves, skills, defences and resources that a ruleset names, and what a creature has of them.

use std::str::FromStr;

use enum_map::{EnumArray, EnumMap};
use strum::VariantNames;

use super::ruleset::DefinitionReader;
use crate::load::keys::{self, COUNT, MODEST};
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, Fields, Node};
use crate::rules::{OwnScore, Resource, Ruleset, Save, ScoreKind, Skill, Stat, Tag, Test};

/// The keys of `rules` under which a ruleset names things of its own.
pub const NAMED_BY_RULES: [&str; 4] = ["saves", "skills", "defences", "resources"];
const MOST_OF_A_KIND: usize = 50;

/// Adds them to a ruleset whose vocabulary has their names.
pub fn read_scores(rules: &mut Ruleset, fields: Fields<'_>) -> Checked<()> {
    let kinds = [Some(ScoreKind::Save), Some(ScoreKind::Skill), Some(ScoreKind::Defence), None];
    for (key, kind) in NAMED_BY_RULES.into_iter().zip(kinds) {
        for (place, (word, node)) in
            fields.maybe(key, Node::entries)?.into_iter().flatten().enumerate()
        {
            let word = canonical(word);
            let name = rules.vocabulary.add(&word);
            if place == MOST_OF_A_KIND {
                return Err(node.key_fault(format!("`{key}` are limited to {MOST_OF_A_KIND}")));
            }
            let Some(kind) = kind else {
                let fields = node.fields(&keys::RESOURCE)?;
                let count = |key| fields.int(key).map(|count| count.unwrap_or(0).unsigned_abs());
                rules.resources.push(Resource {
                    name,
                    amount: count("amount")?,
                    regains: count("regains")?,
                });
                continue;
            };
            let fields = node.fields(&keys::SCORE)?;
            let (ability, base) = (fields.choice("ability")?, fields.int("base")?.unwrap_or(0));
            if let (ScoreKind::Save, Ok(save)) = (kind, word.parse::<Save>()) {
                if (ability, base) != (Some(save.ability()), 0) {
                    let fault = node.key_fault(format!(
                        "`{word}` is the SRD's save, and goes by `{}`",
                        <&str>::from(save.ability())
                    ));
                    return Err(fault.help("give one that works otherwise another name"));
                }
                rules.saves.push((word, Test::Save(save)));
                continue;
            }
            let is_taken = keys::BONUS.find(&word).or(keys::SAVING_THROW.find(&word)).is_some();
            if is_taken || word.parse::<Stat>().is_ok() || rules.own_score(name).is_some() {
                return Err(node.key_fault(format!(
                    "`{word}` already means something else in a bonus or a save"
                )));
            }
            let is_hampered = fields.flag("armor_penalty")?;
            rules.own_scores.push(OwnScore { name, kind, ability, base, is_hampered });
            rules.saves.extend((kind == ScoreKind::Save).then_some((word, Test::Own(name))));
        }
    }
    Ok(())
}

impl DefinitionReader<'_> {
    pub(super) fn own_score(&self, word: &str) -> Option<&OwnScore> {
        self.rules.own_score(self.rules.vocabulary.get(word)?)
    }

    pub(super) fn own_score_names(&self) -> Vec<&str> {
        self.rules.own_scores.iter().map(|score| self.rules.vocabulary.word(score.name)).collect()
    }

    /// The name of one of the ruleset's scores of this `kind`, which an error calls `what`.
    fn score_called(
        &self,
        (kind, what): (ScoreKind, &str),
        word: &str,
        built_in: &[&str],
    ) -> Result<Tag, Fault> {
        let found = self.own_score(word).filter(|score| score.kind == kind);
        found.map(|score| score.name).ok_or_else(|| {
            let own = self.rules.own_scores.iter().filter(|score| score.kind == kind);
            let own = own.map(|score| self.rules.vocabulary.word(score.name));
            Fault::unknown(what, word, built_in.iter().copied().chain(own))
        })
    }

    /// The `defence` of a weapon or a power.
    pub(super) fn defence(&self, fields: Fields<'_>) -> Checked<Option<Tag>> {
        fields.maybe("defence", |node| {
            let name = self.score_called((ScoreKind::Defence, "defence"), &node.name()?, &[]);
            name.map_err(|fault| fault.at(node.origin))
        })
    }

    /// A creature's base saves and ranks. Those in the ruleset's own scores are added to `own`.
    pub(super) fn base_scores(
        &self,
        fields: Fields<'_>,
        own: &mut Vec<(Tag, i32)>,
    ) -> Checked<(EnumMap<Save, i32>, EnumMap<Skill, i32>)> {
        let saves = self.table(fields.get("base_saves"), (ScoreKind::Save, "save"), own)?;
        let ranks = self.table(fields.get("skills"), (ScoreKind::Skill, "combat skill"), own)?;
        for (word, node) in fields.maybe("defences", Node::entries)?.into_iter().flatten() {
            let name = self.score_called((ScoreKind::Defence, "defence"), &canonical(word), &[]);
            own.push((name.map_err(|fault| fault.at(node.key))?, node.int(MODEST)?));
        }
        Ok((saves, ranks))
    }

    fn table<K: EnumArray<i32> + FromStr + VariantNames>(
        &self,
        node: Option<&Node>,
        kind: (ScoreKind, &str),
        own: &mut Vec<(Tag, i32)>,
    ) -> Checked<EnumMap<K, i32>> {
        let mut table = EnumMap::default();
        for (word, node) in node.map(Node::entries).transpose()?.into_iter().flatten() {
            let word = canonical(word);
            match word.parse() {
                Ok(_)
                    if kind.0 == ScoreKind::Save
                        && self.rules.saves.iter().all(|save| save.0 != word) =>
                {
                    let known = self.rules.saves.iter().map(|save| save.0.as_str());
                    return Err(Fault::unknown("save", &word, known).at(node.key));
                }
                Ok(key) => table[key] = node.int(MODEST)?,
                Err(_) => {
                    let name = self.score_called(kind, &word, K::VARIANTS);
                    own.push((name.map_err(|fault| fault.at(node.key))?, node.int(MODEST)?));
                }
            }
        }
        Ok(table)
    }

    /// The entries of a map whose keys are the ruleset's resources.
    pub(super) fn by_resource<'n>(&self, node: Option<&'n Node>) -> Checked<Vec<(Tag, &'n Node)>> {
        let names = self.rules.resources.iter().map(|resource| resource.name);
        let words = names.clone().map(|name| self.rules.vocabulary.word(name));
        let entry = |(word, node): (&str, &'n Node)| {
            let found = names.clone().zip(words.clone()).find(|(_, own)| *own == canonical(word));
            Ok((
                found
                    .ok_or_else(|| Fault::unknown("resource", word, words.clone()).at(node.key))?
                    .0,
                node,
            ))
        };
        node.map(Node::entries).transpose()?.into_iter().flatten().map(entry).collect()
    }

    /// What a creature has of each of the ruleset's resources.
    pub(super) fn resources(&self, fields: Fields<'_>) -> Checked<Vec<u32>> {
        let own = self.by_resource(fields.get("resources"))?;
        let amount = |resource: &Resource| match own.iter().find(|(name, _)| *name == resource.name)
        {
            Some((_, node)) => node.int(COUNT).map(i32::unsigned_abs),
            None => Ok(resource.amount),
        };
        self.rules.resources.iter().map(amount).collect()
    }
}
