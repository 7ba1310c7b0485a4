//! Makes a draft's attacks those that are printed: first each weapon, and then the full attacks.

use serde_json::{Map, Value, json};

use super::Drafter;
use super::draft::{AS_PRINTED, Draft, items, mention};
use super::weapons::{Use, Uses, damage, multiple};
use crate::combat::{BonusContext, Combatant, Strike, Swing};
use crate::import::printed::block::Block;
use crate::load::yaml::{Checked, Node};
use crate::rules::{Natural, Switch, WeaponKind, WeaponSlot};

/// The attack bonus and the bonus to damage of a swing, where it has them.
type Figures = [Option<i32>; 2];

impl Use {
    /// The printed figures of each swing, hand by hand.
    fn figures(&self) -> Vec<Vec<Figures>> {
        let attack = &self.attack;
        let hand = |hand: usize| {
            let damage = attack.damage.get(hand).or(attack.damage.last()).map(|dice| dice.bonus);
            let swings = 0..attack.bonuses.len().max(1);
            swings.map(|n| [attack.bonuses.get(n).copied(), damage]).collect()
        };
        (0..attack.count).map(hand).collect()
    }

    /// What the figures of `swing` lack of those of the first printed swing.
    fn gaps(&self, me: &Combatant<'_>, swing: Swing) -> [i32; 2] {
        gaps(self.figures()[0][0], figures(me, swing))
    }
}

fn figures(me: &Combatant<'_>, swing: Swing) -> Figures {
    let plain = BonusContext::default();
    let attack = me.attack_bonus(swing, &plain, false).total;
    [Some(attack), me.damage(swing, &plain).map(|dice| dice.bonus)]
}

/// What the derived figures lack of the printed ones.
fn gaps(printed: Figures, derived: Figures) -> [i32; 2] {
    let gap = |which: usize| Some(printed[which]? - derived[which]?);
    [0, 1].map(|which| gap(which).unwrap_or(0))
}

/// The printed attacks, with the slot that each drafted weapon has in the loaded creature.
struct Printed<'u> {
    uses: &'u Uses,
    slots: Vec<WeaponSlot>,
}

impl Printed<'_> {
    fn strike(&self, one: &Use) -> Strike {
        Strike { weapon: self.slots[one.weapon], ranged: one.ranged }
    }

    /// For each time that a weapon is printed, the lone attacks first, whether it is at range and what
    /// the rules' figures lack.
    fn gaps(&self, me: &Combatant<'_>, weapon: usize) -> Vec<(bool, [i32; 2])> {
        let mut all = Vec::new();
        for one in self.uses.lone.iter().filter(|one| one.weapon == weapon) {
            all.push((one.ranged, one.gaps(me, me.swing(self.strike(one)))));
        }
        for routine in &self.uses.full {
            let Some(one) = routine.iter().find(|one| one.weapon == weapon) else { continue };
            let (lead, strike) = (self.strike(&routine[0]), self.strike(one));
            let swing = me.routine(lead, !lead.ranged).into_iter().find(|own| own.strike == strike);
            all.push((one.ranged, one.gaps(me, swing.unwrap_or(me.swing(strike)))));
        }
        all
    }

    /// Whether this is the full attack that opens with `lead`, with or without the swings that cost
    /// a penalty.
    fn is_derived(&self, me: &Combatant<'_>, lead: &Use, routine: &[Use]) -> bool {
        let lead = self.strike(lead);
        let most = if lead.ranged && !me.shoots_freely(lead) { 1 } else { usize::MAX };
        [true, !lead.ranged].into_iter().any(|full| {
            let mut left: Vec<Swing> = me.routine(lead, full).into_iter().take(most).collect();
            for one in routine {
                for own in one.figures().concat() {
                    let is_it = |swing: &Swing| {
                        swing.strike == self.strike(one) && gaps(own, figures(me, *swing)) == [0, 0]
                    };
                    let Some(place) = left.iter().position(is_it) else { return false };
                    left.remove(place);
                }
            }
            left.is_empty()
        })
    }

    /// Names each attack that a switch, its own or its owner's, makes other than it is printed.
    fn name_misfits(&self, me: &Combatant<'_>, draft: &mut Draft) {
        let lone = self.uses.lone.iter().map(|one| (one, false));
        for (one, is_full) in lone.chain(self.uses.full.iter().flatten().map(|one| (one, true))) {
            let strike = self.strike(one);
            let why = if me.has(Switch::NoAttacks) {
                "it can use no weapon"
            } else if me.has(Switch::Incorporeal) && !me.weapon(strike.weapon).touch {
                "it does not pass through armor"
            } else if is_full && me.is_rake(strike) {
                "it is used only in a hold or a pounce"
            } else if !one.ranged && me.swings_in_an_opportunity(strike.weapon) > 1 {
                "all are taken to strike in an attack of opportunity"
            } else {
                continue;
            };
            draft.lacks(format!("{} ({why})", draft.weapons[one.weapon].words()));
        }
    }

    /// An entry of `full_attacks`.
    fn written(&self, me: &Combatant<'_>, routine: &[Use]) -> Value {
        let mut entries = Vec::new();
        for one in routine {
            let (strike, hands) = (self.strike(one), one.figures());
            let (weapon, lone) = (me.weapon(strike.weapon), figures(me, me.swing(strike)));
            let earlier = &me.creature.weapons[..usize::from(strike.weapon.0)];
            let namesakes = earlier.iter().filter(|other| other.name == weapon.name).count();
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
                let unusual = keys.into_iter().filter(|(_, own, usual)| own != usual);
                let keys: Value = unusual.map(|(key, own, _)| (key, own)).collect();
                entries.push(match keys == json!({"count": alike.len()}) {
                    true => json!({&weapon.name: alike.len()}),
                    false => mention(&weapon.name, &keys),
                });
            }
        }
        entries.into()
    }
}

impl Drafter {
    pub(super) fn swings(&self, block: &Block, uses: &Uses, draft: &mut Draft) -> Checked<()> {
        let slots = (0..draft.weapons.len()).map(|weapon| draft.slot(weapon)).collect();
        let printed = Printed { uses, slots };
        self.dice_and_criticals(&printed, draft)?;
        if block.base_attack.is_none() {
            let creature = self.build(draft)?;
            let first = uses.lone.iter().chain(uses.full.iter().flatten()).next();
            let gaps = first.map(|one| printed.gaps(&self.at_rest(&creature), one.weapon)[0].1[0]);
            draft.set("base_attack", gaps.unwrap_or(0).max(0));
            draft.lacks("base attack (not printed, so worked back from its first attack)");
        }
        self.roles(&printed, draft)?;
        self.adjustments(&printed, draft)?;

        let creature = self.build(draft)?;
        let me = self.at_rest(&creature);
        let differs = |routine: &[Use]| !printed.is_derived(&me, &routine[0], routine);
        let is_melee = |routine: &[Use]| routine.iter().any(|one| !one.ranged);
        // Melee weapons join each other's full attacks, so if one is written out all have to be.
        let all_melee = uses.full.iter().any(|routine| is_melee(routine) && differs(routine));
        for routine in uses.full.iter().filter(|own| all_melee && is_melee(own) || differs(own)) {
            draft.push("full_attacks", printed.written(&me, routine));
        }
        let is_alone = |one: &Use| uses.full.iter().flatten().all(|own| own.weapon != one.weapon);
        let leads = |one: &Use| !one.ranged && is_alone(one) && !me.is_rake(printed.strike(one));
        for one in uses.lone.iter().filter(|one| all_melee && leads(one)) {
            draft.include("full_attacks", printed.written(&me, std::slice::from_ref(one)));
        }
        if draft.keys.contains_key("full_attacks") {
            draft.comment("full_attacks", "As printed; the rules give others.".into());
        }
        self.name_unreachable(&printed, draft)?;
        printed.name_misfits(&me, draft);
        // The first that is printed has set the weapon's figures.
        for one in &uses.lone {
            if one.gaps(&me, me.swing(printed.strike(one))) != [0, 0] {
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
        let me = self.at_rest(&creature);
        for (weapon, &slot) in draft.weapons.iter_mut().zip(&printed.slots) {
            let derived = creature.weapon(slot);
            if derived.damage != weapon.dice {
                weapon.set("damage", damage(weapon.dice));
            }
            let is_fist = derived.name == creature.weapon(creature.unarmed()).name;
            if is_fist && me.has(Switch::ImprovedUnarmedStrike) {
                weapon.set("nonlethal", false);
            }
            if let Some(threat) =
                weapon.threat.filter(|&own| own != me.threat_with(Strike::melee(slot)))
            {
                // The feat doubles the weapon's own range.
                let is_keen = me.has_with(derived, Switch::ImprovedCritical);
                weapon.set("threat", if is_keen { ((threat + 22) / 2).min(20) } else { threat });
                if is_keen && threat % 2 == 0 {
                    draft.missing.insert(format!("a threat range of {threat}-20"));
                }
            }
            if let Some(times) = weapon.multiplier.filter(|&times| times != derived.multiplier) {
                weapon.set("multiplier", times);
            }
        }
        Ok(())
    }

    /// Settles which natural weapons are primary and how much Strength each weapon adds, so that as
    /// little as can be is left to adjustments.
    fn roles(&self, printed: &Printed<'_>, draft: &mut Draft) -> Checked<()> {
        let mut creature = self.build(draft)?;
        for (index, &slot) in printed.slots.iter().enumerate() {
            let weapon = creature.weapon(slot);
            let usual = (weapon.kind, weapon.strength);
            let mut choices = vec![usual];
            if let Some(own) = weapon.natural() {
                let other = WeaponKind::Natural(Natural { primary: !own.primary, ..own });
                choices.push((other, if own.primary { 1 } else { 2 }));
            }
            for (kind, _) in choices.clone() {
                choices.extend([2, 1, 3, 0].map(|halves| (kind, halves)));
            }
            let cost = |&choice: &(WeaponKind, i32)| {
                let weapon = &mut creature.weapons[usize::from(slot.0)];
                (weapon.kind, weapon.strength) = choice;
                let gaps = printed.gaps(&self.at_rest(&creature), index);
                // A choice has to account for a figure of the first use, not just come near others.
                let misses = |(_, own): &(bool, [i32; 2])| own.iter().filter(|&&n| n != 0).count();
                let first = gaps.first().map_or(0, misses);
                100 * first + if first == 0 { gaps.iter().map(misses).sum() } else { 0 }
            };
            let best = choices.into_iter().min_by_key(cost).unwrap_or(usual);
            let weapon = &mut creature.weapons[usize::from(slot.0)];
            (weapon.kind, weapon.strength) = best;
            if let Some(natural) = weapon.natural().filter(|_| weapon.kind != usual.0) {
                draft.weapons[index].set("primary", natural.primary);
            }
        }
        let derived = self.build(draft)?;
        for (weapon, &slot) in draft.weapons.iter_mut().zip(&printed.slots) {
            let halves = creature.weapon(slot).strength;
            if halves != derived.weapon(slot).strength {
                weapon.set("strength", multiple(halves));
            }
        }
        Ok(())
    }

    /// Gives each weapon the bonus that it still lacks.
    fn adjustments(&self, printed: &Printed<'_>, draft: &mut Draft) -> Checked<()> {
        let creature = self.build(draft)?;
        let me = self.at_rest(&creature);
        for index in 0..draft.weapons.len() {
            let (weapon, gaps) = (&mut draft.weapons[index], printed.gaps(&me, index));
            let (mut bonus, mut said) = (Map::new(), Vec::new());
            for (ranged, mode) in [(false, "melee_"), (true, "ranged_")] {
                let Some((_, gaps)) = gaps.iter().find(|(own, _)| *own == ranged) else { continue };
                let mode = if weapon.melee && weapon.ranged { mode } else { "" };
                for (stat, gap) in [("attack", gaps[0]), ("damage", gaps[1])] {
                    if gap != 0 {
                        bonus.insert(format!("{mode}{stat}"), gap.into());
                        let way = if gap > 0 { "more" } else { "less" };
                        let words = mode.replace('_', " ");
                        said.push(format!("{} {way} in {words}{stat}", gap.abs()));
                    }
                }
            }
            if bonus.is_empty() {
                continue;
            }
            bonus.insert("name".into(), AS_PRINTED.into());
            // A list replaces the weapon's own bonuses, where a map would be merged with them.
            let usual = self.weapon_key(&weapon.name, "bonuses").map(Node::to_json);
            let own = weapon.changes.get("bonuses").or(usual.as_ref());
            let list = own.map(|own| [items(own), &[bonus.clone().into()]].concat());
            weapon.set("bonuses", list.map_or(Value::from(bonus), Value::from));
            let (name, said) = (weapon.words(), said.join(" and "));
            let comment = format!("Its {name} is printed with {said} than the rules give.");
            draft.comment(draft.key_of(index), comment);
        }
        Ok(())
    }
}
