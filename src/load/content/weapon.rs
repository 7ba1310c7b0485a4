//! Reads weapons and armor, as one creature has them.

use super::ruleset::DefinitionReader;
use super::traits::{ATTACK_AND_DAMAGE, label};
use crate::load::keys;
use crate::load::layers::Kind;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fields, Mention, Node};
use crate::rules::{
    Armor, ArmorKind, Bonus, BonusType, ChargeDamage, Grip, Natural, PowerSlot, Ranged, Scale,
    Size, Stat, Switch, Tag, Toughness, Weapon, WeaponKind,
};

/// What a weapon's numbers depend on in its owner.
#[derive(Clone, Copy)]
pub struct Wielder<'w> {
    pub scale: &'w Scale,
    /// In squares.
    pub reach: i32,
    /// Finds the power that a weapon's `on_hit` names.
    pub rider: &'w dyn Fn(&Node) -> Checked<PowerSlot>,
}

/// How a creature has a weapon.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Natural if its definition says so, and else held.
    Listed {
        first_natural: bool,
    },
    Natural {
        first_natural: bool,
    },
    Fixed(WeaponKind),
}

impl DefinitionReader<'_> {
    /// The weapon that `mention` names, with the changes that follow its name.
    pub fn weapon(
        &self,
        mention: &Mention<'_>,
        role: Role,
        wielder: Wielder<'_>,
    ) -> Checked<Weapon> {
        if let Some(details) = mention.details {
            details.entries().map(drop)?;
        }
        let node = self.source.mentioned(Kind::Weapons, mention)?;
        let fields = node.fields(&keys::WEAPON)?;
        let kind = match role {
            Role::Fixed(kind) => kind,
            Role::Listed { .. } if !fields.flag("natural")? => WeaponKind::Held,
            Role::Listed { first_natural } | Role::Natural { first_natural } => {
                WeaponKind::Natural(Natural {
                    count: fields.or("count", 1, |node| node.int(1..=keys::MOST_SWINGS))?,
                    primary: fields.or("primary", first_natural, Node::flag)?,
                    holds: fields.flag("holds")?,
                })
            }
        };
        let is_natural = matches!(kind, WeaponKind::Natural(_));
        let usual_grip = if is_natural { Grip::Light } else { Grip::OneHanded };
        let grip = fields.choice("grip")?.unwrap_or(usual_grip);

        let ranged = ranged(fields)?;
        let melee = fields.or("melee", fields.get("projectile").is_none(), Node::flag)?;
        if !melee && ranged.is_none() {
            let message = "a weapon that is not for melee needs `thrown` or `projectile`";
            return Err(node.key_fault(message));
        }
        // Dice that a creature's own entry gives are already those of its size.
        let has_own_dice = mention.details.is_some_and(|own| own.get("damage").is_some());
        let size = if has_own_dice { Size::Medium } else { wielder.scale.size };
        let damage = match fields.need("damage")? {
            none if none.is("none") => None,
            dice => Some(self.resized(dice.dice()?, size)),
        };
        let least = fields.maybe("least_damage", |least| {
            if !least.is("usual") {
                return least.dice();
            }
            let usual =
                self.source.find(Kind::Weapons, &mention.name, mention.origin)?.get("damage");
            Ok(self.resized(usual.unwrap_or(least).dice()?, wielder.scale.size))
        })?;
        let damage =
            damage.map(|own| least.filter(|least| least.mean() > own.mean()).unwrap_or(own));
        let types = fields.each("type", |node| self.damage_type_at(node))?;
        let enhancement = fields.int("enhancement")?.unwrap_or(0);
        let extra = |(kind, dice): (&str, &Node)| {
            Ok((self.damage_type(&canonical(kind), dice.key)?, dice.dice()?))
        };
        let strength_rating = fields.int("strength_rating")?;
        let usual_supply = (melee && ranged.is_some() && !is_natural).then_some(1);
        let counted =
            fields.one_of(if is_natural { &["ammunition"] } else { &["count", "ammunition"] })?;

        let mut tags = self.name_and_tags(&mention.name, fields)?;
        tags.extend(types.iter().copied().chain((enhancement > 0).then_some(Tag::MAGIC)));
        let reach = melee.then(|| reach(fields.get("reach"), wielder.reach)).transpose()?;
        let supply = counted.map(|(key, _)| fields.need_int(key)).transpose()?;
        let strength = usual_strength(kind, melee && grip == Grip::TwoHanded);

        Ok(Weapon {
            name: mention.name.clone(),
            tags,
            kind,
            grip,
            reach,
            ranged,
            supply: supply.or(usual_supply).map(i32::unsigned_abs),
            damage,
            thrown_damage: None,
            damage_type: types.first().copied().unwrap_or(Tag::UNTYPED),
            other_damage_types: types.iter().skip(1).copied().collect(),
            charge_damage: fields.maybe("charge_damage", charge_damage)?,
            extra_damage: fields
                .or("extra_damage", Vec::new(), |node| node.entries()?.map(extra).collect())?,
            threat: fields.int("threat")?.unwrap_or(20),
            multiplier: fields.int("multiplier")?.unwrap_or(2),
            strength: fields.or("strength", strength, halves)?,
            max_strength: strength_rating
                .unwrap_or(fields.int("max_strength")?.unwrap_or(i32::MAX)),
            strength_rating,
            unarmed: fields.flag("unarmed")? || self.defaults.unarmed.is(&mention.name),
            nonlethal: fields.flag("nonlethal")? || types.first() == Some(&Tag::NONLETHAL),
            touch: fields.flag("touch")?,
            physical: fields.or("physical", !fields.flag("touch")?, Node::flag)?,
            defence: self.defence(fields)?,
            toughness: toughness(
                fields,
                enhancement,
                if is_natural { Size::Medium } else { wielder.scale.size },
            )?,
            finesse: fields.or("finesse", grip == Grip::Light, Node::flag)?,
            trips: fields.flag("trip")?,
            threatens: fields.or("threatens", true, Node::flag)?,
            bonuses: [
                quality_bonuses(enhancement, fields.flag("masterwork")?),
                self.weapon_bonuses(&mention.name, fields, wielder.scale)?,
            ]
            .concat(),
            switches: fields.choices::<Switch>("switches")?.into_iter().collect(),
            on_hit: fields.each("on_hit", wielder.rider)?,
            flurry: None,
        })
    }

    /// Bonuses that go with one weapon, which can only be to its own rolls.
    pub fn weapon_bonuses(
        &self,
        name: &str,
        fields: Fields<'_>,
        owner: &Scale,
    ) -> Checked<Vec<Bonus>> {
        let bonuses = self.bonuses_at_rest(name, fields, owner)?;
        let fits = |bonus: &Bonus| {
            let is_own_roll = ATTACK_AND_DAMAGE.contains(&bonus.stat) || bonus.stat == Stat::Disarm;
            is_own_roll && !bonus.is_conditional() && bonus.unless.is_none()
        };
        let message = "a weapon's bonuses are to `attack`, `damage` or `disarm`, with no `against`, `within` or `unless`";
        match fields.get("bonuses") {
            Some(node) if !bonuses.iter().all(fits) => Err(node.fault(message)),
            _ => Ok(bonuses),
        }
    }

    /// A suit or shield, and the weapon that bashing with it is.
    pub fn armor(&self, mention: &Mention<'_>, wearer: &Scale) -> Checked<(Armor, Option<Node>)> {
        let node = self.source.mentioned(Kind::Armor, mention)?;
        let fields = node.fields(&keys::ARMOR)?;
        let kind = fields.need_choice("kind")?;
        let enhancement = fields.int("enhancement")?.unwrap_or(0);
        let is_masterwork = enhancement > 0 || fields.flag("masterwork")?;
        let check_penalty =
            (fields.int("check_penalty")?.unwrap_or(0).abs() - i32::from(is_masterwork)).max(0);
        let is_shield = matches!(kind, ArmorKind::Shield | ArmorKind::Buckler);
        let name = label(&mention.name);
        let part = if is_shield { BonusType::Shield } else { BonusType::Armor };
        if let Some(bash) = fields.get("bash") {
            self.source.find(Kind::Weapons, &bash.name()?, bash.origin)?;
        }
        let mut armor = Armor {
            name: mention.name.clone(),
            tags: [self.name_and_tags(&mention.name, fields)?, self.tags(fields, "wearer_tags")?]
                .concat(),
            kind,
            toughness: toughness(fields, enhancement, wearer.size)?,
            bonuses: vec![
                Bonus::new(&name, Stat::Armor, part, fields.need_int("bonus")? + enhancement),
                Bonus::new(&name, Stat::EscapeArtist, BonusType::Untyped, -check_penalty),
            ],
            enhancement,
            check_penalty,
            wearer_tags: self.tags(fields, "wearer_tags")?,
            max_dex: fields.int("max_dex")?,
            spell_failure: fields.or("spell_failure", 0, Node::percent)?,
        };
        armor.tags.extend((enhancement > 0).then_some(Tag::MAGIC));
        armor.wearer_tags.extend((kind == ArmorKind::Heavy).then_some(Tag::HEAVY_ARMOR));
        armor.bonuses.extend(self.bonuses_at_rest(&mention.name, fields, wearer)?);
        Ok((armor, fields.get("bash").cloned()))
    }
}

/// Hit points double with each size, and then each point of enhancement adds 10 to them, and 2 to hardness.
fn toughness(fields: Fields<'_>, enhancement: i32, size: Size) -> Checked<Option<Toughness>> {
    let (hardness, plus) = (fields.int("hardness")?.unwrap_or(0), enhancement.max(0));
    let toughness = |points: i32| Toughness {
        hardness: hardness + 2 * plus,
        hit_points: (points << (size.steps() + 4) >> 4).max(1) + 10 * plus,
    };
    Ok(fields.int("hit_points")?.map(toughness))
}

fn ranged(fields: Fields<'_>) -> Checked<Option<Ranged>> {
    let Some((key, increment)) = fields.one_of(&["thrown", "projectile"])? else {
        let keys = ["reload", "magazine", "usable_prone", "ammunition", "max_range", "apart"];
        return fields.forbid(&keys, "on a weapon with no range").and(Ok(None));
    };
    if increment.feet()? == 0 {
        return Err(increment.fault("a range increment must be at least 5 feet"));
    }
    Ok(Some(Ranged {
        increment: increment.feet()?,
        max_range: fields.maybe("max_range", Node::squares)?,
        apart: fields.maybe("apart", Node::squares)?,
        thrown: key == "thrown",
        reload: fields.choice("reload")?,
        magazine: fields.int("magazine")?.unwrap_or(1).unsigned_abs(),
        usable_prone: fields.flag("usable_prone")?,
    }))
}

fn reach(node: Option<&Node>, natural: i32) -> Checked<(Option<i32>, i32)> {
    Ok(match node {
        None => (None, natural),
        Some(node) if node.is("long") => (Some(natural), (2 * natural).max(1)),
        Some(node) if node.is("both") => (None, (2 * natural).max(1)),
        Some(node) => {
            let help = "give `long` for a reach weapon, `both` if it also strikes close, or feet";
            let squares = node.squares().map_err(|fault| fault.help(help))?;
            (None, node.feet_within(0..=100).and(Ok(squares))?)
        }
    })
}

/// Dice alone are a total as printed. It includes the creature's bonuses, which are taken out later.
fn charge_damage(node: &Node) -> Checked<ChargeDamage> {
    if !node.is_map() {
        return Ok(ChargeDamage { dice: node.dice()?, strength: None });
    }
    let fields = node.fields(&keys::CHARGE_DAMAGE)?;
    let strength = Some(halves(fields.need("strength")?)?);
    Ok(ChargeDamage { dice: fields.need("dice")?.dice()?, strength })
}

/// A multiple of the Strength bonus, in halves.
pub fn halves(node: &Node) -> Checked<i32> {
    let halves = 2.0 * node.number()?;
    if halves.fract() != 0.0 || !(0.0..=8.0).contains(&halves) {
        return Err(node.fault(
            "`strength` is how much of the bonus adds to damage: 0, 0.5, 1, 1.5 and so on up to 4",
        ));
    }
    Ok(halves as i32)
}

fn usual_strength(kind: WeaponKind, both_hands: bool) -> i32 {
    match kind {
        WeaponKind::OffHand | WeaponKind::Natural(Natural { primary: false, .. }) => 1,
        WeaponKind::Held if both_hands => 3,
        _ => 2,
    }
}

fn quality_bonuses(enhancement: i32, masterwork: bool) -> Vec<Bonus> {
    let to = |stats: &[Stat], name, amount| {
        stats.iter().map(|&stat| Bonus::new(name, stat, BonusType::Enhancement, amount)).collect()
    };
    match enhancement {
        0 if masterwork => to(&ATTACK_AND_DAMAGE[..2], "masterwork", 1),
        0 => Vec::new(),
        _ => to(&ATTACK_AND_DAMAGE, "enhancement", enhancement),
    }
}
