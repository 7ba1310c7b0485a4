//! Turns the `race`, `classes` and `templates` of a creature, and what its feats and gear add, into the plain keys of its sheet.

mod additions;
mod classes;
mod properties;

use self::additions::{Level, apply, apply_defaults, at_level, scalar};
use super::source::{Kind, Source};
use crate::dice::Dice;
use crate::load::keys;
use crate::load::yaml::{Checked, Node, all};

const DIE_SIZES: [i32; 5] = [4, 6, 8, 10, 12];
const KEYS: [&str; 4] = ["race", "classes", "added_classes", "templates"];

impl Source {
    pub(super) fn needs_working_out(&self, sheet: &Node) -> bool {
        KEYS.iter().any(|key| sheet.get(key).is_some())
            || self.added_by_feats(sheet).next().is_some()
            || self.has_properties(sheet)
    }

    fn added_by_feats(&self, sheet: &Node) -> impl Iterator<Item = &Node> {
        let feats =
            sheet.get("feats").and_then(|feats| feats.mentions().ok()).into_iter().flatten();
        let added = Vec::from_iter(
            feats.filter_map(|feat| self.definitions[Kind::Feats].get(&feat.name)?.get("adds")),
        );
        added.into_iter()
    }

    pub(super) fn worked_out(&self, written: &Node) -> Checked<Node> {
        let mut sheet = written.clone();
        let templates = all(written
            .items_at("templates")
            .iter()
            .map(|name| self.named(Kind::Templates, name, &keys::TEMPLATE)))?;
        let drops_classes = templates
            .iter()
            .any(|template| template.items_at("remove").iter().any(|key| key.is("classes")));
        if drops_classes {
            sheet.remove("added_classes");
            if let Some(classes) =
                sheet.remove("classes").filter(|_| sheet.get("hit_dice").is_none())
            {
                put_hit_dice(&mut sheet, &[Dice::new(1, 8)], &classes);
            }
        }
        let level = self.total_level(&sheet)?;
        let of_classes =
            self.class_levels(&sheet, "classes")? + self.class_levels(&sheet, "added_classes")?;
        let racial = Level("racial_hit_dice", (level - of_classes).max(0));
        for template in &templates {
            let additions = at_level(template, level, &sheet)?;
            apply_defaults(&mut sheet, &additions);
        }
        let [race, classes, added, _] = KEYS.map(|key| sheet.remove(key));
        let steps = all(templates
            .iter()
            .map(|template| template.fields(&keys::TEMPLATE)?.int("hit_die_steps")))?;
        if let (steps @ 1.., Some(written)) =
            (steps.into_iter().flatten().sum::<i32>(), sheet.get("hit_dice").cloned())
        {
            let grown = |dice: Dice| {
                let larger = DIE_SIZES.into_iter().filter(|&sides| sides > dice.sides);
                Dice { sides: larger.take(steps as usize).last().unwrap_or(dice.sides), ..dice }
            };
            put_hit_dice(
                &mut sheet,
                &Vec::from_iter(written.hit_dice()?.into_iter().map(grown)),
                &written,
            );
            sheet.remove("hp");
        }
        if let Some(race) = race {
            let additions = at_level(self.named(Kind::Races, &race, &keys::RACE)?, level, &sheet)?;
            apply_defaults(&mut sheet, &additions);
            apply(&mut sheet, &additions)?;
        }
        for (classes, are_added) in [(classes, false), (added, true)] {
            classes
                .iter()
                .try_for_each(|classes| self.give_classes(&mut sheet, classes, are_added))?;
        }
        templates.iter().try_for_each(|template| apply_template(&mut sheet, template, racial))?;
        if self.has_properties(&sheet) {
            self.lay_properties(&mut sheet)?;
        }
        for additions in self.added_by_feats(&sheet.clone()) {
            apply(&mut sheet, additions.fields(&keys::ADDITIONS)?.node)?;
        }
        Ok(sheet)
    }

    fn named(&self, kind: Kind, name: &Node, keys: &'static keys::Keys) -> Checked<&Node> {
        Ok(self.find(kind, &name.name()?, name.origin)?.fields(keys)?.node)
    }
}

fn apply_template(sheet: &mut Node, template: &Node, racial: Level) -> Checked<()> {
    let (fields, before) = (template.fields(&keys::TEMPLATE)?, hit_dice(sheet)?);
    let level = Level("hit_dice", count(&before));
    let mut dice = match fields.get("hit_dice_count") {
        Some(formula) => vec![Dice::new(level.number(formula)?.max(1), before[0].sides)],
        None => before.clone(),
    };
    if let Some(sides) = fields.int("hit_die")? {
        dice = vec![Dice::new(count(&dice), sides)];
    }
    if dice != before {
        put_hit_dice(sheet, &dice, template);
        sheet.remove("hp");
    }
    let (mut additions, level) =
        (at_level(template, count(&dice), sheet)?, Level("hit_dice", count(&dice)));
    racial.fill_in(&mut additions);
    // What it gains can go on reading `hit_dice` in the fight.
    ["add", "set"].iter().for_each(|key| {
        additions.get_mut(key).into_iter().for_each(|values| level.fill_in(values))
    });
    apply(sheet, &additions)
}

fn count(dice: &[Dice]) -> i32 {
    dice.iter().map(|one| one.count).sum()
}

fn hit_dice(sheet: &Node) -> Checked<Vec<Dice>> {
    sheet
        .get("hit_dice")
        .ok_or_else(|| sheet.key_fault("a creature needs `hit_dice` or `classes`"))?
        .hit_dice()
}

fn put_hit_dice(sheet: &mut Node, dice: &[Dice], like: &Node) {
    sheet.put("hit_dice", scalar(Vec::from_iter(dice.iter().map(Dice::to_string)).join("+"), like));
}
