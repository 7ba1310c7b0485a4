//! A creature with its derived numbers, as a stat block.

use std::io::{self, Write};

use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::text::{BOLD, Table, plain, words, write_json};
use super::word;
use crate::combat::{Combatant, Occasion, Strike, Swing};
use crate::grid::FEET_PER_SQUARE;
use crate::rules::{
    Ability, Creature, Form, ListedSwing, Power, PowerSlot, Ruleset, Save, Tag, WeaponKind,
};

pub struct Sheet<'a> {
    rules: &'a Ruleset,
    me: Combatant<'a>,
    archetype: &'a str,
    description: Option<&'a str>,
}

impl<'a> Sheet<'a> {
    pub fn new(
        rules: &'a Ruleset,
        creature: &'a Creature,
        archetype: &'a str,
        description: Option<&'a str>,
    ) -> Sheet<'a> {
        Sheet { rules, me: Combatant::at_rest(rules, creature), archetype, description }
    }

    /// Each way that it can attack. It punches only if it has nothing else.
    fn strikes(&self) -> Vec<Strike> {
        let is_weapon = |kind| matches!(kind, WeaponKind::Held | WeaponKind::Natural(_));
        let armed = self.me.creature.weapons.iter().any(|weapon| is_weapon(weapon.kind));
        let listed = self.me.creature.weapons().filter(|(_, weapon)| {
            if armed { is_weapon(weapon.kind) } else { weapon.kind == WeaponKind::Unarmed }
        });
        let ways = listed.flat_map(|(weapon, own)| {
            [(false, own.reach.is_some()), (true, own.ranged.is_some())]
                .map(|(ranged, can)| can.then_some(Strike { weapon, ranged }))
        });
        ways.flatten().collect()
    }

    fn full_attack(&self, lead: Strike) -> Vec<Swing> {
        let most = if lead.ranged && !self.me.shoots_freely(lead) { 1 } else { usize::MAX };
        self.me.routine(lead, true).into_iter().take(most).collect()
    }

    fn bonus(&self, swing: Swing) -> i32 {
        self.me.attack_bonus(swing, &Occasion::default(), false).total
    }

    fn damage(&self, swing: Swing) -> Option<String> {
        self.me.damage(swing, &Occasion::default()).map(|dice| dice.to_string())
    }

    fn word(&self, tag: Tag) -> &'a str {
        self.rules.vocabulary.word(tag)
    }

    fn powers(
        &self,
        wanted: impl Fn(Form) -> bool,
    ) -> impl Iterator<Item = (PowerSlot, &'a Power)> {
        self.me.creature.powers().filter(move |(_, power)| wanted(power.form))
    }

    fn swing_json(&self, swing: Swing) -> Value {
        let weapon = self.me.weapon(swing.strike.weapon);
        json!({
            "name": weapon.name,
            "bonus": self.bonus(swing),
            "damage": self.damage(swing),
            "threat": self.me.threat_with(weapon),
            "multiplier": weapon.multiplier,
            "ranged": swing.strike.ranged,
            "touch": weapon.touch,
            "extra_damage": weapon.extra_damage.iter().map(|&(kind, dice)| (self.word(kind).to_owned(), json!(dice.to_string()))).collect::<Map<_, _>>(),
            "on_hit": weapon.on_hit.iter().map(|&slot| self.me.creature.power(slot).name.as_str()).collect::<Value>(),
        })
    }

    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (me, creature) = (&self.me, self.me.creature);
        let [ac, touch, flat_footed] = me.printed_ac();
        let save = |save| me.save(save, &[], false).total;
        let attack = |&strike: &Strike| {
            let routine: Value =
                self.full_attack(strike).into_iter().map(|swing| self.swing_json(swing)).collect();
            super::joined(self.swing_json(me.swing(strike)), json!({"full_attack": routine}))
        };
        let powers = |wanted: fn(Form) -> bool| -> Value {
            self.powers(wanted).map(|(slot, power)| json!({"name": power.name, "uses": me.uses_left(slot), "dc": me.save_dc(power)})).collect()
        };
        let sheet = json!({
            "format": super::FORMAT,
            "version": env!("CARGO_PKG_VERSION"),
            "name": creature.name,
            "size": word(creature.size),
            "tags": creature.tags[1..].iter().map(|&tag| self.word(tag)).collect::<Value>(),
            "hit_dice": creature.level(),
            "hp": me.hp,
            "initiative": me.initiative(false).total,
            "speed": me.stats.speed * FEET_PER_SQUARE,
            "reach": creature.reach * FEET_PER_SQUARE,
            "ac": ac,
            "touch": touch,
            "flat_footed": flat_footed,
            "base_attack": creature.base_attack,
            "grapple": me.grapple(false).total,
            "fort": save(Save::Fort),
            "ref": save(Save::Ref),
            "will": save(Save::Will),
            "abilities": me.stats.abilities.iter().map(|(ability, score)| (word(ability).to_owned(), json!(score))).collect::<Map<_, _>>(),
            "attacks": self.strikes().iter().map(attack).collect::<Value>(),
            "feats": creature.feats.iter().map(|&feat| self.word(feat)).collect::<Value>(),
            "spells": powers(|form| form == Form::Spell),
            "items": powers(Form::is_item),
            "specials": powers(|form| matches!(form, Form::Innate | Form::SpellLike)),
            "archetype": self.archetype,
            "unmodelled": creature.unmodelled,
        });
        write_json(out, &sheet)
    }

    /// `longsword +9/+4 melee (1d8+4/19-20)`, for swings of one weapon.
    fn swings_text(&self, swings: &[Swing]) -> String {
        let (swing, me) = (swings[0], &self.me);
        let weapon = me.weapon(swing.strike.weapon);
        let repeats = weapon.natural().is_some()
            && swings.len() > 1
            && swings.iter().all(|&other| other == swing);
        let bonuses: Vec<_> = swings
            .iter()
            .take(if repeats { 1 } else { usize::MAX })
            .map(|&swing| format!("{:+}", self.bonus(swing)))
            .collect();
        let mut effect = self.damage(swing).unwrap_or_else(|| "no damage".into());
        if me.threat_with(weapon) < 20 {
            effect += &format!("/{}-20", me.threat_with(weapon));
        }
        if weapon.multiplier != 2 {
            effect += &format!("/x{}", weapon.multiplier);
        }
        let extras =
            weapon.extra_damage.iter().map(|&(kind, dice)| format!("{dice} {}", self.word(kind)));
        let riders = weapon.on_hit.iter().map(|&slot| words(&me.creature.power(slot).name));
        extras.chain(riders).for_each(|extra| effect += &format!(" plus {extra}"));
        let count = if repeats { format!("{} x ", swings.len()) } else { String::new() };
        let manner = if swing.strike.ranged { "ranged" } else { "melee" };
        format!(
            "{count}{} {} {manner}{} ({effect})",
            words(&weapon.name),
            bonuses.join("/"),
            if weapon.touch { " touch" } else { "" }
        )
    }

    fn routine_text(&self, lead: Strike) -> Option<String> {
        let swings = self.full_attack(lead);
        let first_natural = self
            .me
            .creature
            .weapons()
            .find(|(_, weapon)| weapon.natural().is_some())
            .map(|(slot, _)| slot);
        let listed = &self.me.creature.full_attacks;
        let is_lead = |swing: &ListedSwing| swing.weapon == lead.weapon;
        let repeats_another = if listed.iter().flatten().any(is_lead) {
            !listed.iter().any(|routine| is_lead(&routine[0]))
        } else {
            self.me.weapon(lead.weapon).natural().is_some()
                && first_natural != Some(lead.weapon)
                && !lead.ranged
        };
        let groups: Vec<_> = swings
            .chunk_by(|one, other| one.strike == other.strike && one.listed == other.listed)
            .map(|group| self.swings_text(group))
            .collect();
        (swings.len() > 1 && !repeats_another).then(|| groups.join(" and "))
    }

    fn defences(&self) -> Vec<String> {
        let traits = &self.me.creature.traits;
        let list = |tags: &[Tag], joint| {
            tags.iter().map(|&tag| words(self.word(tag))).collect::<Vec<_>>().join(joint)
        };
        let reduction = traits.damage_reduction.iter().map(|own| {
            format!(
                "damage reduction {}/{}",
                own.amount,
                if own.except.is_empty() { "-".into() } else { list(&own.except, " or ") }
            )
        });
        let others = [
            (!traits.immunities.is_empty())
                .then(|| format!("immune to {}", list(&traits.immunities, ", "))),
            (!traits.vulnerabilities.is_empty())
                .then(|| format!("vulnerable to {}", list(&traits.vulnerabilities, ", "))),
            (traits.spell_resistance > 0)
                .then(|| format!("spell resistance {}", traits.spell_resistance)),
            traits.regeneration.as_ref().map(|own| {
                format!("regeneration {} (not {})", own.amount, list(&own.except, " or "))
            }),
            (traits.fast_healing > 0).then(|| format!("fast healing {}", traits.fast_healing)),
            (traits.concealment > 0).then(|| format!("concealment {}%", traits.concealment)),
        ];
        let resistances = traits
            .resistances
            .iter()
            .map(|&(kind, amount)| format!("resists {} {amount}", self.word(kind)));
        reduction.chain(resistances).chain(others.into_iter().flatten()).collect()
    }

    fn powers_text(&self, wanted: fn(Form) -> bool) -> Vec<String> {
        let entry = |(slot, power): (PowerSlot, &Power)| {
            let uses = self
                .me
                .uses_left(slot)
                .filter(|&uses| uses != 1 || power.form == Form::Innate)
                .map(|uses| format!(" x{uses}"));
            let dc = self
                .me
                .save_dc(power)
                .filter(|_| power.effects.first().is_some_and(|effect| !effect.helpful))
                .map(|dc| format!(" (DC {dc})"));
            format!("{}{}{}", words(&power.name), uses.unwrap_or_default(), dc.unwrap_or_default())
        };
        self.powers(wanted).map(entry).collect()
    }

    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (me, creature) = (&self.me, self.me.creature);
        let tags: Vec<_> = creature.tags[1..].iter().map(|&tag| words(self.word(tag))).collect();
        writeln!(
            out,
            "{BOLD}{}{BOLD:#}: {}; {}",
            plain(&creature.name),
            word(creature.size),
            tags.join(", ")
        )?;
        self.description
            .into_iter()
            .try_for_each(|description| writeln!(out, "{}", plain(description.trim())))?;

        let mut table = Table::new();
        let mut lines = |title: &str, lines: Vec<String>| {
            for (index, line) in lines.iter().filter(|line| !line.is_empty()).enumerate() {
                table.row([if index == 0 { title } else { "" }, line]);
            }
        };
        let few_a_line = |entries: Vec<String>| {
            entries.chunks(4).map(|some| some.join(", ")).collect::<Vec<_>>()
        };
        let [ac, touch, flat_footed] = me.printed_ac();
        let hit_dice: Vec<_> = creature.hit_dice.iter().map(ToString::to_string).collect();
        let saves: Vec<_> = Save::VARIANTS
            .iter()
            .map(|&save| format!("{} {:+}", save.label(), me.save(save, &[], false).total))
            .collect();
        let score = |&ability: &Ability| {
            format!(
                "{} {}",
                ability.label(),
                me.stats.abilities[ability].map_or("none".into(), |score| score.to_string())
            )
        };
        let worn = creature.worn.iter().map(|(tags, _)| words(self.word(tags[0])));
        let sneak_attack = (me.stats.sneak_attack.count > 0)
            .then(|| format!("sneak attack {}", me.stats.sneak_attack));

        lines("Hit points", vec![format!("{} ({})", me.hp, hit_dice.join("+"))]);
        lines("Initiative", vec![format!("{:+}", me.initiative(false).total)]);
        lines(
            "Speed",
            vec![format!(
                "{} ft{}",
                me.stats.speed * FEET_PER_SQUARE,
                if creature.fly.is_some() { ", flying" } else { "" }
            )],
        );
        lines("Armor Class", vec![format!("{ac}, touch {touch}, flat-footed {flat_footed}")]);
        lines(
            "Base attack",
            vec![format!(
                "{:+}, grapple {:+}, reach {} ft",
                creature.base_attack,
                me.grapple(false).total,
                creature.reach * FEET_PER_SQUARE
            )],
        );
        lines(
            "Attack",
            self.strikes()
                .into_iter()
                .map(|strike| self.swings_text(&[me.swing(strike)]))
                .collect(),
        );
        lines(
            "Full attack",
            self.strikes().into_iter().filter_map(|strike| self.routine_text(strike)).collect(),
        );
        lines("Saves", vec![saves.join(", ")]);
        lines(
            "Abilities",
            vec![Ability::VARIANTS.iter().map(score).collect::<Vec<_>>().join(", ")],
        );
        lines("Defences", self.defences());
        lines(
            "Feats",
            few_a_line(creature.feats.iter().map(|&feat| words(self.word(feat))).collect()),
        );
        lines(
            "Armor",
            few_a_line(
                creature
                    .armor
                    .iter()
                    .map(|armor| match armor.enhancement {
                        0 => words(&armor.name),
                        plus => format!("{plus:+} {}", words(&armor.name)),
                    })
                    .collect(),
            ),
        );
        lines(
            "Items",
            few_a_line(self.powers_text(Form::is_item).into_iter().chain(worn).collect()),
        );
        lines("Spells", few_a_line(self.powers_text(|form| form == Form::Spell)));
        lines(
            "Specials",
            few_a_line(
                self.powers_text(|form| matches!(form, Form::Innate | Form::SpellLike))
                    .into_iter()
                    .chain(creature.passives.iter().map(|&special| words(self.word(special))))
                    .chain(sneak_attack)
                    .collect(),
            ),
        );
        lines("Archetype", vec![self.archetype.to_owned()]);
        lines("Not modelled", few_a_line(creature.unmodelled.clone()));
        writeln!(out)?;
        table.write(out, 0, &[])
    }
}
