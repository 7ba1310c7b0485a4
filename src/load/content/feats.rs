//! Reads the feats on a creature's sheet.

use super::creature::listed;
use super::formula::{Formula, FormulaReader};
use super::ruleset::DefinitionReader;
use crate::load::keys::{self, COUNT};
use crate::load::layers::Kind;
use crate::load::yaml::{Checked, Fault, Fields, Mention, Node};
use crate::rules::{Ability, Creature, Scale, Stat, Tag, Technique, Traits, stacked};

impl DefinitionReader<'_> {
    /// Gives a creature's weapons what its feats add to them, and returns the traits of the others.
    pub(crate) fn feats(
        &self,
        creature: &mut Creature,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<Vec<Formula<Traits>>> {
        let mut general: Vec<Formula<Traits>> = Vec::new();
        for feat in listed(fields, "feats")? {
            let definition =
                self.source.find(Kind::Feats, &feat.name, feat.origin)?.fields(&keys::FEAT)?;
            let traits = self.traits(&feat.name, definition, reader)?;
            creature.feats.push(self.word(&feat.name, feat.origin)?);
            let is_barred =
                self.tags(definition, "unless")?.iter().any(|&tag| creature.is_tagged(tag));
            match (feat_choice(definition)?, feat.details) {
                _ if is_barred => {}
                (None, None) => general.push(while_qualified(traits, definition, reader)?),
                (None, Some(details)) => {
                    return Err(details.fault(format!("`{}` takes no choice", feat.name)));
                }
                (Some(what), None) => {
                    let message = format!("`{0}` needs a {what}, as in `{0}: NAME`", feat.name);
                    return Err(feat.origin.fault(message));
                }
                (Some("weapon"), Some(choices)) => {
                    let switches = traits(&reader.at_rest).switches;
                    let bonuses = self.weapon_bonuses(&feat.name, definition, &reader.at_rest)?;
                    let granted = Traits { bonuses, switches, ..Traits::default() };
                    for choice in choices.items() {
                        self.apply_weapon_feat(creature, (&feat, &granted), choice)?;
                    }
                }
                (Some(_), Some(choice)) => {
                    let tag = self.tag(choice)?;
                    general.push(Box::new(move |scale: &Scale| {
                        let mut traits = traits(scale);
                        traits.bonuses.iter_mut().for_each(|bonus| bonus.against = Some(tag));
                        traits
                    }));
                }
            }
            let choices = feat.details.into_iter().flat_map(Node::items);
            creature.feat_choices.push(choices.map(|one| self.tag(one)).collect::<Checked<_>>()?);
        }
        let of_weapons = creature.weapons.iter_mut().map(|weapon| &mut weapon.bonuses);
        for bonuses in of_weapons.chain(creature.technique_bonuses.values_mut()) {
            *bonuses = stacked(&bonuses.iter().collect::<Vec<_>>()).cloned().collect();
        }
        Ok(general)
    }

    /// Adds what a feat gives to the kind of attack that it is taken for.
    fn apply_weapon_feat(
        &self,
        creature: &mut Creature,
        (feat, gives): (&Mention<'_>, &Traits),
        choice: &Node,
    ) -> Checked<()> {
        let name = choice.name()?;
        let technique = match self.rules.vocabulary.get(&name) {
            _ if self.source.definitions[Kind::Weapons].contains_key(&name) => None,
            Some(Tag::RAY) => Some(Technique::Ray),
            Some(Tag::GRAPPLE) => Some(Technique::Grapple),
            _ => None,
        };
        if let Some(technique) = technique {
            let aims = |stat| matches!(stat, Stat::MeleeAttack | Stat::RangedAttack);
            if !gives.switches.is_empty() || !gives.bonuses.iter().all(|bonus| aims(bonus.stat)) {
                let fault = choice.fault(format!("`{}` cannot be taken for `{name}`", feat.name));
                return Err(fault.help("only a bonus to attack can"));
            }
            creature.technique_bonuses[technique].extend_from_slice(&gives.bonuses);
            return Ok(());
        }
        self.source.find(Kind::Weapons, &name, choice.origin)?;
        let kind = self.tag(choice)?;
        for weapon in creature.weapons.iter_mut().filter(|weapon| weapon.tags.contains(&kind)) {
            weapon.bonuses.extend_from_slice(&gives.bonuses);
            weapon.switches |= gives.switches;
        }
        Ok(())
    }
}

/// The `traits` of a feat, which lapse while an ability is below its prerequisite. A creature that
/// is below it at rest has the feat as a bonus, and keeps it.
fn while_qualified(
    traits: Formula<Traits>,
    feat: Fields<'_>,
    reader: &FormulaReader,
) -> Checked<Formula<Traits>> {
    let mut prerequisites = prerequisites(feat)?;
    prerequisites.retain(|&(ability, least)| reader.at_rest.scores[ability] >= Some(least));
    prerequisites.iter().for_each(|&(ability, _)| reader.note(ability));
    Ok(Box::new(move |scale| {
        let is_met = |&(ability, least): &(Ability, i32)| scale.scores[ability] >= Some(least);
        if prerequisites.iter().all(is_met) { traits(scale) } else { Traits::default() }
    }))
}

/// The least score that a feat needs in each ability that it names.
pub fn prerequisites(feat: Fields<'_>) -> Checked<Vec<(Ability, i32)>> {
    let scores = feat.keyed("prerequisites", "ability")?.into_iter();
    scores.map(|(ability, least)| Ok((ability, least.int(COUNT)?))).collect()
}

/// What a feat is taken for: a weapon, or a tag such as a school of magic.
pub fn feat_choice<'n>(feat: Fields<'n>) -> Checked<Option<&'n str>> {
    feat.maybe("choose", |node| match node.text()? {
        what @ ("weapon" | "tag") => feat.forbid(&["prerequisites"], "with `choose`").and(Ok(what)),
        other => Err(Fault::unknown("thing to choose", other, ["weapon", "tag"]).at(node.origin)),
    })
}
