//! Makes a draft's derived numbers those that are printed, and shows what that took.

use serde_json::{Map, Value, json};

use super::Drafter;
use super::body::whole_squares;
use super::draft::{AS_PRINTED, Draft};
use crate::combat::Combatant;
use crate::grid::FEET_PER_SQUARE;
use crate::import::printed::block::Block;
use crate::import::printed::text::slug;
use crate::load::yaml::Checked;
use crate::rules::{ArmorKind, ConditionId, Switch};

const ARMOR_CLASSES: [&str; 3] = ["AC", "touch AC", "flat-footed AC"];

impl Drafter {
    pub(super) fn totals(&self, block: &Block, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let me = Combatant::at_rest(&self.library.rules, &creature);
        // Base saves and ranks are not printed, so they are whatever gives the totals.
        let saves = block
            .saves
            .iter()
            .map(|(save, total)| (save.into(), *total, me.save(save, &[], false).total));
        draft.set("base_saves", shortfalls(saves));
        let skills = block
            .skills
            .iter()
            .map(|(skill, total)| (skill.into(), *total, me.skill(skill, &[], false).total));
        draft.set("skills", shortfalls(skills));
        for (save, total, against) in &block.saves_against {
            match block.saves[*save].filter(|_| self.is_known(&slug(against))) {
                Some(usual) => draft.push("bonuses", json!({<&str>::from(*save): total - usual, "against": slug(against), "name": AS_PRINTED})),
                None => draft.lacks(format!("{} {total:+} against {against}", save.label())),
            }
        }
        if let Some(hp) = block.hp.filter(|&hp| hp != me.hp) {
            draft.set("hp", hp);
            draft.comment("hp", format!("As printed; its Hit Dice give {}.", me.hp));
        }

        let (mut adjustment, trip) = (Map::new(), draft.trip_modifier);
        let mut gap = |name: &str, printed: Option<i32>, derived: i32| {
            let printed = printed.filter(|&printed| printed != derived)?;
            draft.comment(
                "bonuses",
                format!("Its {name} is printed as {printed}; the rules give {derived}."),
            );
            Some(printed - derived)
        };
        let (initiative, grapple) = (me.initiative(false).total, me.grapple(false).total);
        let gaps = [
            ("initiative", gap("initiative", block.initiative, initiative)),
            ("grapple", gap("grapple", block.grapple, grapple)),
            ("trip", gap("trip check", trip, me.trip_bonus(false).total)),
        ];
        let derived = me.printed_ac();
        let [all, touch, flat_footed] = [0, 1, 2]
            .map(|which| gap(ARMOR_CLASSES[which], block.ac[which], derived[which]).unwrap_or(0));
        let never_caught = me.has(Switch::UncannyDodge)
            || me.is_immune(self.library.rules.condition(ConditionId::FLAT_FOOTED).tag);
        // Three stats make up the three ACs: one counts for all, and each other for all but one.
        let is_caught = block.ac[2].is_some() && !never_caught;
        let armor = if block.ac[1].is_some() { all - touch } else { 0 };
        let dodge = if is_caught { all - flat_footed } else { 0 };
        let parts = [("ac", all - armor - dodge), ("armor", armor), ("dodge", dodge)];
        let amounts = gaps.into_iter().map(|(stat, gap)| (stat, gap.unwrap_or(0))).chain(parts);
        adjustment.extend(
            amounts
                .filter(|&(_, amount)| amount != 0)
                .map(|(stat, amount)| (stat.into(), amount.into())),
        );
        if let Some(printed) = block.ac[2].filter(|_| !is_caught && flat_footed != all) {
            draft.lacks(format!("a flat-footed AC of {printed} (it keeps its Dexterity bonus)"));
        }

        let feet = me.stats.speed * FEET_PER_SQUARE;
        let moves =
            block.speed.modes.iter().filter(|(mode, _)| matches!(mode.as_str(), "" | "fly"));
        let first = |wanted: &str| {
            moves.clone().find(|(mode, _)| mode == wanted).map(|&(_, feet)| whole_squares(feet))
        };
        if let Some(printed) = first("").max(first("fly")).filter(|&printed| printed != feet) {
            // The printed speed stands, whatever armor and specials would make of the base one.
            let wears = |kind| creature.wears(kind);
            if wears(ArmorKind::Medium) || wears(ArmorKind::Heavy) {
                draft.include("switches", "unslowed_by_armor".into());
            }
            first("").into_iter().for_each(|feet| draft.set("speed", feet));
            first("fly").into_iter().for_each(|feet| draft.set("fly", feet));
            draft.comment("speed", format!("As printed, in its armor; the rules give {feet}."));
            let creature = self.build(draft)?;
            let gap = printed
                - Combatant::at_rest(&self.library.rules, &creature).stats.speed * FEET_PER_SQUARE;
            adjustment.extend((gap != 0).then(|| ("speed".into(), gap.into())));
        }
        if !adjustment.is_empty() {
            adjustment.insert("name".into(), AS_PRINTED.into());
            draft.push("bonuses", adjustment.into());
        }
        Ok(())
    }
}

/// By name, what each derived number lacks of the printed one.
fn shortfalls(numbers: impl Iterator<Item = (&'static str, Option<i32>, i32)>) -> Value {
    let gaps = numbers.filter_map(|(name, printed, derived)| Some((name, printed? - derived)));
    gaps.filter(|&(_, gap)| gap != 0).collect()
}
