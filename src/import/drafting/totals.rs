//! Makes a draft's derived numbers those that are printed, and shows what that took.

use serde_json::{Map, Value, json};

use super::Drafter;
use super::body::speed_for;
use super::draft::{AS_PRINTED, Draft};
use crate::combat::Combatant;
use crate::grid::FEET_PER_SQUARE;
use crate::import::printed::block::Block;
use crate::import::printed::text::slug;
use crate::load::yaml::Checked;
use crate::rules::{ArmorKind, ConditionId, Locomotion, ScoreKind, Stat, Switch};

impl Drafter {
    pub(super) fn totals(&self, block: &Block, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let me = self.at_rest(&creature);
        // Base saves and ranks are not printed, so they are whatever gives the totals.
        let saves = block.saves.map(|save, total| Some(total? - me.save(save, &[], false).total));
        draft.set("base_saves", nonzero(saves));
        skills(block, &me, draft);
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

        let trip = draft.trip_modifier;
        let mut gap = |name: &str, printed: Option<i32>, derived: i32| {
            let printed = printed.filter(|&printed| printed != derived)?;
            let comment = format!("Its {name} is printed as {printed}; the rules give {derived}.");
            draft.comment("bonuses", comment);
            Some(printed - derived)
        };
        let (initiative, grapple) = (me.initiative(false).total, me.grapple(false).total);
        let gaps = [
            ("initiative", gap("initiative", block.initiative, initiative)),
            ("grapple", gap("grapple", block.grapple, grapple)),
            ("trip", gap("trip check", trip, me.toppling_bonus(Stat::Trip, false).total)),
        ];
        let derived = me.printed_ac();
        let all = gap("AC", block.ac[0], derived[0]).unwrap_or(0);
        let touch = gap("touch AC", block.ac[1], derived[1]).unwrap_or(0);
        let flat_footed = gap("flat-footed AC", block.ac[2], derived[2]).unwrap_or(0);
        let never_caught = me.has(Switch::UncannyDodge)
            || me.is_immune(self.library.rules.condition(ConditionId::FLAT_FOOTED).tag);
        // Three stats make up the three ACs: one counts for all, and each other for all but one.
        let is_caught = block.ac[2].is_some() && !never_caught;
        let armor = if block.ac[1].is_some() { all - touch } else { 0 };
        let dodge = if is_caught { all - flat_footed } else { 0 };
        let parts = [("ac", all - armor - dodge), ("armor", armor), ("dodge", dodge)];
        let parts = parts.map(|(stat, amount)| (stat, Some(amount)));
        let mut adjustment = nonzero(gaps.into_iter().chain(parts));
        if let Some(printed) = block.ac[2].filter(|_| !is_caught && flat_footed != all) {
            draft.lacks(format!("a flat-footed AC of {printed} (it keeps its Dexterity bonus)"));
        }

        let feet = me.stats.speed * FEET_PER_SQUARE;
        let [land, fly] = ["", "fly"].map(|mode| speed_for(&block.speed.modes, mode));
        if let Some(printed) = land.max(fly).filter(|&printed| printed != feet) {
            // The printed speed stands, whatever armor and specials would make of the base one.
            if creature.wears(ArmorKind::Medium) || creature.wears(ArmorKind::Heavy) {
                draft.include("switches", "unslowed_by_armor".into());
            }
            land.into_iter().for_each(|feet| draft.set("speed", feet));
            fly.into_iter().for_each(|feet| draft.set("fly", feet));
            draft.comment("speed", format!("As printed, in its armor; the rules give {feet}."));
            let gap = printed - self.at_rest(&self.build(draft)?).stats.speed * FEET_PER_SQUARE;
            if gap != 0 {
                adjustment["speed"] = gap.into();
            }
        }
        if adjustment != json!({}) {
            adjustment["name"] = AS_PRINTED.into();
            draft.push("bonuses", adjustment);
        }
        self.other_speeds(block, draft)
    }

    /// Names a speed of climbing or burrowing that armor makes other than it is printed.
    fn other_speeds(&self, block: &Block, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let me = self.at_rest(&creature);
        for (mode, way) in [("climb", Locomotion::Climb), ("burrow", Locomotion::Burrow)] {
            let feet = me.speed_by(&me.stats, way) * FEET_PER_SQUARE;
            if let Some(printed) = speed_for(&block.speed.modes, mode).filter(|&own| own != feet) {
                draft.lacks(format!("a {mode} speed of {printed} ft. (the rules give {feet})"));
            }
        }
        Ok(())
    }
}

/// Gives it the ranks that make up its printed total in each skill that the rules have.
fn skills(block: &Block, me: &Combatant<'_>, draft: &mut Draft) {
    let mut ranks = Map::new();
    for (name, total, aside) in &block.skills {
        let built_in = name.parse().ok().map(|skill| me.skill(skill, &[], false).total);
        let own = || me.own_scores(ScoreKind::Skill).find(|(own, _)| own == name);
        let Some(untrained) = built_in.or_else(|| Some(own()?.1)) else { continue };
        if *total != untrained {
            ranks.insert(name.clone(), (total - untrained).into());
        }
        if aside.contains(char::is_alphabetic) {
            draft.lacks(format!("{} {total:+} {aside}", name.replace('_', " ")));
        }
    }
    draft.set("skills", ranks);
}

/// The amounts that are given and are not 0, by name.
fn nonzero(amounts: impl IntoIterator<Item = (impl Into<&'static str>, Option<i32>)>) -> Value {
    let amounts = amounts.into_iter().filter(|(_, amount)| amount.unwrap_or(0) != 0);
    amounts.map(|(name, amount)| (name.into(), amount)).collect()
}
