//! A stat block as text.

use std::io::{self, Write};

use indexmap::IndexMap;
use strum::VariantArray;

use super::Sheet;
use super::totals::Total;
use crate::combat::{Strike, Swing};
use crate::grid::FEET_PER_SQUARE;
use crate::report::text::{BOLD, Table, plain, words};
use crate::report::word;
use crate::rules::{
    Ability, Armor, Form, ListedSwing, Locomotion, Power, PowerSlot, Save, ScoreKind, Stat, Tag,
    Traits,
};
use crate::sort::Sort;

/// So many entries of a list go on one line.
const TO_A_LINE: usize = 4;

fn in_lines(entries: impl IntoIterator<Item = String>) -> Vec<String> {
    Vec::from_iter(entries).chunks(TO_A_LINE).map(|some| some.join(", ")).collect()
}

/// Adds a row for each line that is not empty, with the title beside the first.
fn add_rows(table: &mut Table, title: &str, lines: &[String]) {
    for (index, line) in lines.iter().filter(|line| !line.is_empty()).enumerate() {
        table.row([if index == 0 { title } else { "" }, line]);
    }
}

/// The stats in words, with those that make up a group under its name.
fn stat_words(mut stats: Vec<Stat>) -> String {
    let mut names = Vec::new();
    for (name, group) in Stat::GROUPS.iter().rev() {
        if group.iter().all(|stat| stats.contains(stat)) {
            stats.retain(|stat| !group.contains(stat));
            names.insert(0, *name);
        }
    }
    let names = names.into_iter().chain(stats.into_iter().map(word)).map(|name| match name {
        "ac" => "AC".into(),
        "melee_ac" | "ranged_ac" => name.replace("_ac", " AC"),
        "armor" | "natural_armor" | "dodge" => format!("{} bonus to AC", words(name)),
        _ => words(name),
    });
    names.collect::<Vec<_>>().join(" and ")
}

impl Sheet<'_> {
    /// `longsword +9/+4 melee (1d8+4/19-20)`, for swings of one weapon.
    fn swings_text(&self, swings: &[Swing]) -> String {
        let (swing, me) = (swings[0], &self.me);
        let weapon = me.weapon(swing.strike.weapon);
        let repeats = weapon.natural().is_some()
            && swings.len() > 1
            && swings.iter().all(|&other| other == swing);
        let shown = if repeats { &swings[..1] } else { swings };
        let bonuses: Vec<_> = shown.iter().map(|&one| format!("{:+}", self.bonus(one))).collect();
        let mut effect = self.damage(swing).unwrap_or_else(|| "no damage".into());
        if me.threat_with(swing.strike) < 20 {
            effect += &format!("/{}-20", me.threat_with(swing.strike));
        }
        if weapon.multiplier != 2 {
            effect += &format!("/x{}", weapon.multiplier);
        }
        if me.is_nonlethal_with(weapon) && weapon.damage.is_some() {
            effect += " nonlethal";
        }
        let extras =
            weapon.extra_damage.iter().map(|&(kind, dice)| format!("{dice} {}", self.word(kind)));
        let riders = weapon.on_hit.iter().map(|&slot| words(&me.creature.power(slot).name));
        extras.chain(riders).for_each(|extra| effect += &format!(" plus {extra}"));
        let count = if repeats { format!("{} x ", swings.len()) } else { String::new() };
        let manner = if swing.strike.ranged { "ranged" } else { "melee" };
        let touch = match weapon.defence {
            Some(defence) => format!(" against {}", words(self.word(defence))),
            None if weapon.touch => " touch".into(),
            None => String::new(),
        };
        let name = words(&weapon.name);
        format!("{count}{name} {} {manner}{touch} ({effect})", bonuses.join("/"))
    }

    fn routine_text(&self, lead: Strike) -> Option<String> {
        let swings = self.full_attack(lead);
        let mut weapons = self.me.creature.weapons();
        let first_natural = weapons.find_map(|(slot, weapon)| weapon.natural().and(Some(slot)));
        let listed = &self.me.creature.full_attacks;
        let is_lead = |swing: &ListedSwing| swing.weapon == lead.weapon;
        let repeats_another = if listed.iter().flatten().any(is_lead) {
            !listed.iter().any(|routine| is_lead(&routine[0]))
        } else {
            self.me.weapon(lead.weapon).natural().is_some()
                && first_natural != Some(lead.weapon)
                && !lead.ranged
        };
        let groups =
            swings.chunk_by(|one, next| one.strike == next.strike && one.listed == next.listed);
        let groups: Vec<_> = groups.map(|group| self.swings_text(group)).collect();
        (swings.len() > 1 && !repeats_another).then(|| groups.join(" and "))
    }

    fn defenses(&self) -> Vec<String> {
        let traits = &self.me.creature.traits;
        let list = |tags: &[Tag], joint| {
            tags.iter().map(|&tag| words(self.word(tag))).collect::<Vec<_>>().join(joint)
        };
        let mut lines = Vec::from_iter(
            self.me
                .own_scores(ScoreKind::Defence)
                .map(|(name, total)| format!("{} {total}", words(name))),
        );
        for own in &traits.damage_reduction {
            let except = if own.except.is_empty() { "-".into() } else { list(&own.except, " or ") };
            lines.push(format!("damage reduction {}/{except}", own.amount));
        }
        for &(kind, amount) in &traits.resistances {
            lines.push(format!("resists {} {amount}", self.word(kind)));
        }
        let Traits { immunities, vulnerabilities, fast_healing, concealment, .. } = traits;
        for (label, tags) in [
            ("immune", immunities),
            ("vulnerable", vulnerabilities),
            ("half resistant", &traits.halves),
        ] {
            lines.extend((!tags.is_empty()).then(|| format!("{label} to {}", list(tags, ", "))));
        }
        let resistance = traits.spell_resistance;
        lines.extend((resistance > 0).then(|| format!("spell resistance {resistance}")));
        if let Some(own) = &traits.regeneration {
            lines.push(format!("regeneration {} (not {})", own.amount, list(&own.except, " or ")));
        }
        lines.extend((*fast_healing > 0).then(|| format!("fast healing {fast_healing}")));
        lines.extend((*concealment > 0).then(|| format!("concealment {concealment}%")));
        lines
    }

    fn conditional_text(&self) -> Vec<String> {
        let mut sources = IndexMap::<_, (i32, Vec<Stat>)>::new();
        for bonus in self.conditional_bonuses() {
            let source = (&bonus.label, bonus.against, bonus.within);
            let (amount, stats) =
                sources.entry((source, bonus.amount)).or_insert((bonus.amount, Vec::new()));
            // A feat that is taken twice gives its bonus twice.
            match stats.first() {
                Some(&first) if first == bonus.stat => *amount += bonus.amount,
                _ if stats.contains(&bonus.stat) => {}
                _ => stats.push(bonus.stat),
            }
        }
        let lines = sources.into_iter().map(|(((label, against, within), _), (amount, stats))| {
            let parts = [
                Some(format!("{amount:+} {}", stat_words(stats))),
                against.map(|tag| format!("against {}", words(self.word(tag)))),
                within.map(|squares| format!("within {} ft", squares * FEET_PER_SQUARE)),
                (!label.is_empty()).then(|| format!("({})", words(label))),
            ];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        });
        lines.collect()
    }

    fn power_text(&self, (slot, power): (PowerSlot, &Power)) -> String {
        let is_counted = |&uses: &u32| match power.form {
            Form::Spell => uses != 1 && !self.me.creature.is_known(power),
            form => uses != 1 || form == Form::Innate,
        };
        let uses = self.me.uses_left(slot).filter(is_counted).map(|uses| format!(" x{uses}"));
        let uses = if power.is_converted() { Some(" in place of another".into()) } else { uses };
        let harms = power.effects.first().is_some_and(|effect| !effect.helpful);
        let dc = self.me.save_dc(power).filter(|_| harms).map(|dc| format!("DC {dc}"));
        let actions = if let crate::rules::Effort::Several(count @ 2..) = power.effort {
            Some(format!("{count} actions"))
        } else {
            None
        };
        let costs =
            power.costs.iter().map(|&(name, cost)| format!("{cost} {}", words(self.word(name))));
        let cooldown = (power.cooldown > 0).then(|| format!("cooldown {}", power.cooldown));
        let terms =
            Vec::from_iter(dc.into_iter().chain(actions).chain(costs).chain(cooldown)).join("; ");
        let terms = if terms.is_empty() { terms } else { format!(" ({terms})") };
        let metamagic = power.metamagic.iter().map(|feat| format!(" with {}", words(feat)));
        format!(
            "{}{}{}{terms}",
            words(&power.name),
            String::from_iter(metamagic),
            uses.unwrap_or_default()
        )
    }

    /// Adds a row for each level of its spells.
    fn add_spells(&self, table: &mut Table) {
        let mut spells: Vec<_> = self.powers(|form| form == Form::Spell).collect();
        spells.order_by_key(|(_, spell)| spell.spell_level);
        for level in spells.chunk_by(|one, other| one.1.spell_level == other.1.spell_level) {
            let lines = in_lines(level.iter().map(|&spell| self.power_text(spell)));
            add_rows(table, &format!("Spells, level {}", level[0].1.spell_level), &lines);
        }
    }

    /// Adds the rows from its hit points to its defences.
    fn add_numbers(&self, table: &mut Table) {
        let (me, creature) = (&self.me, self.me.creature);
        let [ac, touch, flat_footed] = me.printed_ac();
        let hit_dice: Vec<_> = creature.hit_dice.iter().map(ToString::to_string).collect();
        let [speed, reach] =
            [me.stats.speed, creature.reach].map(|squares| squares * FEET_PER_SQUARE);
        let (base_attack, is_srd_like) = (creature.base_attack, self.rules.constants.has_abilities);
        let grapple =
            me.printed_grapple().map_or(String::new(), |bonus| format!(", grapple {bonus:+}"));
        let flying = creature.fly().map_or(String::new(), |fly| {
            format!(", from the better of land {} ft and fly {fly} ft", creature.speed)
        });
        let others = [Locomotion::Climb, Locomotion::Burrow].map(|way| {
            creature.traits.speeds[way].map(|feet| format!(", {} {feet} ft", word(way)))
        });
        let others: String = others.into_iter().flatten().collect();
        let save = |(name, total): (&str, i32)| {
            format!(
                "{} {total:+}",
                name.parse().map_or_else(|_| words(name), |save| Save::label(save).into())
            )
        };
        let score = |&ability: &Ability| match me.stats.abilities[ability] {
            Some(score) => format!("{} {score}", ability.label()),
            None => format!("{} none", ability.label()),
        };
        let strikes = self.strikes().into_iter();
        let attacks = strikes.clone().map(|strike| self.swings_text(&[me.swing(strike)]));
        let full_attacks = strikes.filter_map(|strike| self.routine_text(strike));
        let hit_dice =
            if is_srd_like { format!(" ({})", hit_dice.join("+")) } else { String::new() };
        table.row(["Hit points", &format!("{}{hit_dice}", me.hp)]);
        table.row(["Initiative", &format!("{:+}", me.initiative(false).total)]);
        table.row(["Speed", &format!("{speed} ft{flying}{others}")]);
        let others = if is_srd_like || touch != ac {
            format!(", touch {touch}, flat-footed {flat_footed}")
        } else {
            String::new()
        };
        table.row(["Armor Class", &format!("{ac}{others}")]);
        let combat = format!("{base_attack:+}{grapple}, reach {reach} ft");
        table.row(["Base attack", &combat]);
        add_rows(table, "Attack", &Vec::from_iter(attacks));
        add_rows(table, "Full attack", &Vec::from_iter(full_attacks));
        add_rows(table, "Saves", &in_lines(me.saves().map(save)));
        let abilities = Ability::VARIANTS.iter().filter(|_| self.rules.constants.has_abilities);
        add_rows(table, "Abilities", &[Vec::from_iter(abilities.map(score)).join(", ")]);
        let is_trained = |&(name, _): &(&str, i32)| {
            self.rules.vocabulary.get(name).is_some_and(|name| me.ranks_in(name) > 0)
        };
        add_rows(
            table,
            "Skills",
            &in_lines(
                self.me
                    .own_scores(ScoreKind::Skill)
                    .filter(is_trained)
                    .map(|(name, total)| format!("{} {total:+}", words(name))),
            ),
        );
        add_rows(
            table,
            "Senses",
            &in_lines(self.senses().map(|(name, feet)| format!("{name} {feet} ft"))),
        );
        add_rows(
            table,
            "Resources",
            &in_lines(
                me.resources()
                    .filter(|own| own.1 > 0)
                    .map(|(name, amount)| format!("{} {amount}", words(name))),
            ),
        );
        add_rows(table, "Situational", &self.conditional_text());
        add_rows(table, "Defences", &self.defenses());
    }

    /// Adds the rows of what it has and can do.
    fn add_gear(&self, table: &mut Table) {
        let (me, creature) = (&self.me, self.me.creature);
        let named = |&tag: &Tag| words(self.word(tag));
        let powers =
            |wanted: fn(Form) -> bool| self.powers(wanted).map(|power| self.power_text(power));
        let armor = |armor: &Armor| match armor.enhancement {
            0 => words(&armor.name),
            plus => format!("{plus:+} {}", words(&armor.name)),
        };
        let feat = |(feat, choices): (&Tag, &Vec<Tag>)| match &choices[..] {
            [] => named(feat),
            all => {
                format!("{} ({})", named(feat), Vec::from_iter(all.iter().map(named)).join(", "))
            }
        };
        let worn = creature.worn.iter().map(|(tags, _)| named(&tags[0]));
        let sneak_attack = Some(me.stats.sneak_attack).filter(|dice| dice.count > 0);
        let specials = powers(|form| matches!(form, Form::Innate | Form::SpellLike))
            .chain(creature.passives.iter().map(named))
            .chain(sneak_attack.map(|dice| format!("sneak attack {dice}")));
        let feats = creature.feats.iter().zip(&creature.feat_choices).map(feat);
        let slots = self.slots().map(|(level, count)| format!("{count} of level {level}"));
        add_rows(table, "Feats", &in_lines(feats));
        add_rows(table, "Armor", &in_lines(creature.armor.iter().map(armor)));
        add_rows(table, "Items", &in_lines(powers(Form::is_item).chain(worn)));
        add_rows(table, "Specials", &in_lines(specials));
        add_rows(table, "Slots", &in_lines(slots));
    }

    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let creature = self.me.creature;
        let tags: Vec<_> = creature.tags[1..].iter().map(|&tag| words(self.word(tag))).collect();
        let (name, size) = (plain(&creature.name), word(creature.size));
        writeln!(out, "{BOLD}{name}{BOLD:#}: {size}; {}", tags.join(", "))?;
        if let Some(description) = self.definition["description"].as_str() {
            writeln!(out, "{}", plain(description.trim()))?;
        }

        let mut table = Table::new();
        let classes = self.class_levels().map(|(name, level)| format!("{} {level}", words(name)));
        add_rows(&mut table, "Classes", &in_lines(classes));
        add_rows(&mut table, "Challenge rating", self.challenge_rating().as_slice());
        self.add_numbers(&mut table);
        self.add_gear(&mut table);
        self.add_spells(&mut table);
        add_rows(&mut table, "Companions", &in_lines(self.companions().map(words)));
        add_rows(&mut table, "Archetype", &[self.archetype.to_owned()]);
        add_rows(&mut table, "Missing", &in_lines(creature.missing.clone()));
        add_rows(&mut table, "Not modelled", &in_lines(creature.unmodelled.clone()));
        writeln!(out)?;
        table.write(out, 0, &[])?;
        self.write_totals(out)
    }

    fn write_totals(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = Table::new();
        for Total { name, sum } in self.totals() {
            let parts =
                sum.parts().iter().map(|(label, amount)| format!("{amount:+} {}", words(label)));
            table.row([name, sum.total.to_string(), Vec::from_iter(parts).join(", ")]);
        }
        writeln!(out, "\n{BOLD}What the totals are made of{BOLD:#}")?;
        table.write(out, 0, &[1])
    }
}
