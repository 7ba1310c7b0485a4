//! Makes a draft's attacks those that are printed: first each weapon, and then the full attacks.

use serde_json::{Map, Value, json};

use super::Drafter;
use super::draft::{AS_PRINTED, Draft, items, mention};
use super::weapons::{Use, Uses, damage, multiple};
use crate::combat::{BonusContext, Combatant, Strike, Swing};
use crate::import::printed::block::Block;
use crate::load::yaml::{Checked, Node};
use crate::rules::{Creature, Natural, Switch, WeaponKind, WeaponSlot};

/// The attack bonus and the bonus to damage of a swing, where it has them.
type Figures = [Option<i32>; 2];

impl Use {
    /// The printed figures of each swing, hand by hand.
    fn figures(&self) -> Vec<Vec<Figures>> {
        let attack = &self.attack;
        let hand = |hand: usize| {
            let damage = attack.damage.get(hand).or(attack.damage.last()).map(|dice| dice.bonus);
            (0..attack.bonuses.len().max(1))
                .map(|n| [attack.bonuses.get(n).copied(), damage])
                .collect()
        };
        (0..attack.count).map(hand).collect()
    }
}

fn figures(me: &Combatant<'_>, swing: Swing) -> Figures {
    let plain = BonusContext::default();
    [
        Some(me.attack_bonus(swing, &plain, false).total),
        me.damage(swing, &plain).map(|dice| dice.bonus),
    ]
}

/// What the derived figures lack of the printed ones.
fn gaps(printed: Figures, derived: Figures) -> [i32; 2] {
    [0, 1].map(|which| {
        printed[which].zip(derived[which]).map_or(0, |(printed, derived)| printed - derived)
    })
}

/// The printed attacks, with where each arm is among the creature's weapons.
struct Printed<'u> {
    uses: &'u Uses,
    slots: Vec<WeaponSlot>,
}

impl Printed<'_> {
    fn strike(&self, one: &Use) -> Strike {
        Strike { weapon: self.slots[one.arm], ranged: one.ranged }
    }

    /// For each time that an arm is printed, the lone attacks first, whether it is at range and what
    /// the rules' figures lack.
    fn gaps(&self, me: &Combatant<'_>, arm: usize) -> Vec<(bool, [i32; 2])> {
        let lone = self.uses.lone.iter().filter(|one| one.arm == arm).map(|one| (one, None));
        let full = self.uses.full.iter().filter_map(|routine| {
            Some((routine.iter().find(|one| one.arm == arm)?, routine.first()))
        });
        let gap = |(one, lead): (&Use, Option<&Use>)| {
            let routine =
                lead.map(|lead| me.routine(self.strike(lead), !lead.ranged)).unwrap_or_default();
            let swing = routine.into_iter().find(|swing| swing.strike == self.strike(one));
            (
                one.ranged,
                gaps(one.figures()[0][0], figures(me, swing.unwrap_or(me.swing(self.strike(one))))),
            )
        };
        lone.chain(full).map(gap).collect()
    }

    /// Whether this is the full attack that opens with `lead`, with or without the swings that cost
    /// a penalty.
    fn is_derived(&self, me: &Combatant<'_>, lead: &Use, routine: &[Use]) -> bool {
        let lead = self.strike(lead);
        let most = if lead.ranged && !me.shoots_freely(lead) { 1 } else { usize::MAX };
        [true, !lead.ranged].into_iter().any(|full| {
            let mut left: Vec<Swing> = me.routine(lead, full).into_iter().take(most).collect();
            let mut printed = routine
                .iter()
                .flat_map(|one| one.figures().concat().into_iter().map(move |own| (one, own)));
            let takes = |(one, own): (&Use, Figures)| {
                let is_it = |swing: &Swing| {
                    swing.strike == self.strike(one) && gaps(own, figures(me, *swing)) == [0, 0]
                };
                left.iter().position(is_it).map(|place| left.remove(place)).is_some()
            };
            printed.all(takes) && left.is_empty()
        })
    }

    /// An entry of `full_attacks`.
    fn written(&self, me: &Combatant<'_>, routine: &[Use]) -> Value {
        let mut entries = Vec::new();
        for one in routine {
            let (strike, hands) = (self.strike(one), one.figures());
            let (weapon, lone) = (me.weapon(strike.weapon), figures(me, me.swing(strike)));
            let namesakes = me.creature.weapons[..usize::from(strike.weapon.0)]
                .iter()
                .filter(|other| other.name == weapon.name)
                .count();
            for alike in hands.chunk_by(PartialEq::eq) {
                let steps: Vec<i32> = alike[0].iter().map(|&own| gaps(own, lone)[0]).collect();
                let attack = if let [only] = steps[..] { json!(only) } else { json!(steps) };
                let keys = [
                    ("count", json!(alike.len()), json!(1)),
                    ("attack", attack, json!(0)),
                    ("damage", json!(gaps(alike[0][0], lone)[1]), json!(0)),
                    ("ranged", json!(one.ranged), json!(weapon.reach.is_none())),
                    ("which", json!(namesakes + 1), json!(1)),
                ];
                let keys: Value = keys
                    .into_iter()
                    .filter(|(_, own, usual)| own != usual)
                    .map(|(key, own, _)| (key, own))
                    .collect();
                let is_count = keys == json!({"count": alike.len()});
                entries.push(if is_count {
                    json!({&weapon.name: alike.len()})
                } else {
                    mention(&weapon.name, &keys)
                });
            }
        }
        entries.into()
    }
}

impl Drafter {
    fn at_rest<'a>(&'a self, creature: &'a Creature) -> Combatant<'a> {
        Combatant::at_rest(&self.library.rules, creature)
    }

    pub(super) fn swings(&self, block: &Block, uses: &Uses, draft: &mut Draft) -> Checked<()> {
        let printed =
            Printed { uses, slots: (0..draft.arms.len()).map(|arm| draft.slot(arm)).collect() };
        self.dice_and_criticals(&printed, draft)?;
        if block.base_attack.is_none() {
            let creature = self.build(draft)?;
            let first = uses.lone.iter().chain(uses.full.iter().flatten()).next();
            let gaps = first.map(|one| printed.gaps(&self.at_rest(&creature), one.arm)[0].1[0]);
            draft.set("base_attack", gaps.unwrap_or(0).max(0));
            draft.lacks("base attack (not printed, so worked back from its first attack)");
        }
        self.roles(&printed, draft)?;
        self.adjustments(&printed, draft)?;

        let creature = self.build(draft)?;
        let me = self.at_rest(&creature);
        let differs = |routine: &&Vec<Use>| !printed.is_derived(&me, &routine[0], routine);
        let is_melee = |routine: &&Vec<Use>| routine.iter().any(|one| !one.ranged);
        // Melee weapons join each other's full attacks, so if one is written out all have to be.
        let all_melee = uses.full.iter().filter(is_melee).any(|routine| differs(&routine));
        for routine in
            uses.full.iter().filter(|routine| all_melee && is_melee(routine) || differs(routine))
        {
            draft.push("full_attacks", printed.written(&me, routine));
        }
        let is_alone = |one: &&Use| {
            !one.ranged && uses.full.iter().flatten().all(|other| other.arm != one.arm)
        };
        for one in uses.lone.iter().filter(|one| all_melee && is_alone(one)) {
            draft.include("full_attacks", printed.written(&me, std::slice::from_ref(one)));
        }
        if draft.keys.contains_key("full_attacks") {
            draft.comment("full_attacks", "As printed; the rules give others.".into());
        }
        self.name_unreachable(&printed, draft)?;
        // The first that is printed has set the weapon's figures.
        for one in &uses.lone {
            if gaps(one.figures()[0][0], figures(&me, me.swing(printed.strike(one)))) != [0, 0] {
                draft.lacks(format!("the second lone attack with its {}", one.attack.name));
            }
        }
        Ok(())
    }

    /// Each weapon opens one full attack, so a list may be hidden by earlier ones with its weapons.
    fn name_unreachable(&self, printed: &Printed<'_>, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let me = self.at_rest(&creature);
        for routine in &printed.uses.full {
            if !routine.iter().any(|lead| printed.is_derived(&me, lead, routine)) {
                let names: Vec<&str> = routine.iter().map(|one| &one.attack.name[..]).collect();
                draft.lacks(format!("its full attack with {}", names.join(" and ")));
            }
        }
        Ok(())
    }

    fn dice_and_criticals(&self, printed: &Printed<'_>, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let (me, mut lost) = (self.at_rest(&creature), Vec::new());
        for (arm, &slot) in draft.arms.iter_mut().zip(&printed.slots) {
            let weapon = creature.weapon(slot);
            if weapon.damage != arm.dice {
                arm.set("damage", damage(arm.dice));
            }
            let is_fist = weapon.name == creature.weapon(creature.unarmed()).name;
            if is_fist && me.has(Switch::ImprovedUnarmedStrike) {
                arm.set("nonlethal", false);
            }
            if let Some(threat) = arm.threat.filter(|&threat| threat != me.threat_with(weapon)) {
                // The feat doubles the weapon's own range.
                let is_keen = me.has_with(weapon, Switch::ImprovedCritical);
                arm.set("threat", if is_keen { ((threat + 22) / 2).min(20) } else { threat });
                lost.extend(
                    (is_keen && threat % 2 == 0).then(|| format!("a threat range of {threat}-20")),
                );
            }
            if let Some(multiplier) = arm.multiplier.filter(|&times| times != weapon.multiplier) {
                arm.set("multiplier", multiplier);
            }
        }
        draft.missing.extend(lost);
        Ok(())
    }

    /// Settles which natural weapons are primary and how much Strength each weapon adds, so that as
    /// little as can be is left to adjustments.
    fn roles(&self, printed: &Printed<'_>, draft: &mut Draft) -> Checked<()> {
        let mut creature = self.build(draft)?;
        for (index, &slot) in printed.slots.iter().enumerate() {
            let weapon = creature.weapon(slot);
            let usual = (weapon.kind, weapon.strength);
            let other = weapon.natural().map(|own| {
                (
                    WeaponKind::Natural(Natural { primary: !own.primary, ..own }),
                    if own.primary { 1 } else { 2 },
                )
            });
            let roles = [Some(usual), other].into_iter().flatten();
            let choices = roles
                .clone()
                .chain(roles.flat_map(|(kind, _)| [2, 1, 3, 0].map(|halves| (kind, halves))));
            let mut best = (usize::MAX, usual);
            for choice in choices {
                let weapon = &mut creature.weapons[usize::from(slot.0)];
                (weapon.kind, weapon.strength) = choice;
                let gaps = printed.gaps(&self.at_rest(&creature), index);
                // A choice has to account for a figure of the first use, not just come near others.
                let misses =
                    |(_, gaps): &(bool, [i32; 2])| gaps.iter().filter(|&&gap| gap != 0).count();
                let first = gaps.first().map_or(0, misses);
                let cost = 100 * first + if first == 0 { gaps.iter().map(misses).sum() } else { 0 };
                if cost < best.0 {
                    best = (cost, choice);
                }
                if cost == 0 {
                    break;
                }
            }
            let weapon = &mut creature.weapons[usize::from(slot.0)];
            (weapon.kind, weapon.strength) = best.1;
            if let Some(natural) = weapon.natural().filter(|_| weapon.kind != usual.0) {
                draft.arms[index].set("primary", natural.primary);
            }
        }
        let derived = self.build(draft)?;
        for (arm, &slot) in draft.arms.iter_mut().zip(&printed.slots) {
            let halves = creature.weapon(slot).strength;
            if halves != derived.weapon(slot).strength {
                arm.set("strength", multiple(halves));
            }
        }
        Ok(())
    }

    /// Gives each weapon the bonus that it still lacks.
    fn adjustments(&self, printed: &Printed<'_>, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let me = self.at_rest(&creature);
        for index in 0..draft.arms.len() {
            let (arm, gaps) = (&mut draft.arms[index], printed.gaps(&me, index));
            let (mut bonus, mut said) = (Map::new(), Vec::new());
            for (ranged, manner) in [(false, "melee_"), (true, "ranged_")] {
                let Some((_, gaps)) = gaps.iter().find(|(own, _)| *own == ranged) else { continue };
                let manner = if arm.melee && arm.ranged { manner } else { "" };
                for (stat, gap) in
                    ["attack", "damage"].into_iter().zip(gaps).filter(|(_, gap)| **gap != 0)
                {
                    bonus.insert(format!("{manner}{stat}"), (*gap).into());
                    said.push(format!(
                        "{} {} in {}{stat}",
                        gap.abs(),
                        if *gap > 0 { "more" } else { "less" },
                        manner.replace('_', " ")
                    ));
                }
            }
            if bonus.is_empty() {
                continue;
            }
            bonus.insert("name".into(), AS_PRINTED.into());
            // A list replaces the weapon's own bonuses, where a map would be merged with them.
            let own = arm
                .changes
                .get("bonuses")
                .cloned()
                .or(self.weapon(&arm.name, "bonuses").map(Node::to_json));
            let all =
                own.map(|own| items(&own).iter().cloned().chain([bonus.clone().into()]).collect());
            arm.set("bonuses", all.unwrap_or(Value::from(bonus)));
            let comment = format!(
                "Its {} is printed with {} than the rules give.",
                arm.words(),
                said.join(" and ")
            );
            draft.comment(draft.key_of(index), comment);
        }
        Ok(())
    }
}
