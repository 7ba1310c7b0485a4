//! Reads the weapons and armor on a creature's sheet.

use super::creature::listed;
use super::ruleset::DefinitionReader;
use super::weapon::{Role, Wielder};
use crate::combat::{BonusContext, Combatant, Strike};
use crate::load::keys;
use crate::load::layers::Kind;
use crate::load::yaml::{Checked, Fields, Mention, Node};
use crate::rules::{
    Armor, ChargeDamage, Creature, Flurry, Grip, Natural, Power, Scale, Tag, Trigger, Weapon,
    WeaponKind,
};

impl DefinitionReader<'_> {
    pub fn gear(&self, creature: &mut Creature, fields: Fields<'_>, scale: &Scale) -> Checked<()> {
        let rider = |node: &Node| {
            let name = node.name()?;
            let rides = |power: &Power| matches!(power.trigger, Trigger::Hit | Trigger::SecondHit);
            let found = creature.powers().find(|(_, power)| power.name == name && rides(power));
            found.map(|(slot, _)| slot).ok_or_else(|| {
                node.fault(format!("this creature has no special `{name}` that a hit sets off"))
                    .help("list it under `specials`, with `trigger: hit`")
            })
        };
        let wielder = Wielder { scale, reach: creature.reach, rider: &rider };
        let mut weapons: Vec<Weapon> = Vec::new();
        let mut own_strength = false;
        for (key, natural) in [("weapons", false), ("natural_weapons", true)] {
            for mention in listed(fields, key)? {
                let first_natural = weapons.iter().all(|weapon| weapon.natural().is_none());
                let role = match natural {
                    true => Role::Natural { first_natural },
                    false => Role::Listed { first_natural },
                };
                let weapon = self.weapon(&mention, role, wielder)?;
                let sets_strength = |node: &Node| node.get("strength").is_some();
                let definition = self.source.find(Kind::Weapons, &mention.name, mention.origin)?;
                own_strength |= weapon.natural().is_some()
                    && (sets_strength(definition) || mention.details.is_some_and(sets_strength));
                weapons.push(weapon);
            }
        }
        // A creature's only natural weapon adds one and a half times its Strength bonus.
        let mut naturals =
            weapons.iter_mut().filter(|one| one.natural().is_some() && one.reach.is_some());
        if let (Some(only), None, false) = (naturals.next(), naturals.next(), own_strength)
            && matches!(only.natural(), Some(Natural { count: 1, primary: true, .. }))
        {
            only.strength = 3;
        }
        if let Some(off_hand) = fields.get("off_hand") {
            self.off_hand(&mut weapons, off_hand, wielder)?;
        }

        let mut worn: Vec<Armor> = Vec::new();
        let fixed = |node: &Node, kind| {
            let mention = Mention { name: node.name()?, origin: node.origin, details: None };
            self.weapon(&mention, Role::Fixed(kind), wielder)
        };
        for mention in listed(fields, "armor")? {
            let (armor, bash) = self.armor(&mention, scale)?;
            if let Some(other) = worn.iter().find(|other| other.is_shield() == armor.is_shield()) {
                let message = format!("`{}` cannot be worn with `{}`", armor.name, other.name);
                return Err(mention.origin.fault(message));
            }
            weapons.extend(bash.map(|bash| fixed(&bash, WeaponKind::ShieldBash)).transpose()?);
            worn.push(armor);
        }
        add_unarmed_strike(&mut weapons, fixed(&self.defaults.unarmed, WeaponKind::Unarmed)?);
        creature.tags.extend(worn.iter().flat_map(|armor| &armor.wearer_tags));

        (creature.weapons, creature.armor) = (weapons, worn);
        fields.get("flurry").map_or(Ok(()), |node| self.flurry(creature, node))
    }

    fn flurry(&self, creature: &mut Creature, node: &Node) -> Checked<()> {
        let fields = node.fields(&keys::FLURRY)?;
        let flurry = Flurry {
            extra: fields.need_int("extra")? as u8,
            penalty: fields.int("penalty")?.unwrap_or(0) as i16,
        };
        let with = fields.maybe("with", |node| self.tag(node))?;
        let is_barred = self.tags(fields, "unless")?.iter().any(|&tag| creature.is_tagged(tag));
        for weapon in creature.weapons.iter_mut().filter(|_| !is_barred) {
            weapon.flurry = Some(flurry)
                .filter(|_| weapon.unarmed || with.is_some_and(|tag| weapon.tags.contains(&tag)));
        }
        Ok(())
    }

    /// An off hand that names the first weapon again, if that is a double one, is its other end.
    fn off_hand(&self, held: &mut Vec<Weapon>, node: &Node, wielder: Wielder<'_>) -> Checked<()> {
        let [mention] = &node.mentions()?[..] else {
            return Err(node.fault("the off hand holds one weapon"));
        };
        let is_melee = |main: &&Weapon| main.kind == WeaponKind::Held && main.reach.is_some();
        let Some(main) = held.first().filter(is_melee) else {
            return Err(node.key_fault("`off_hand` needs a melee weapon first in `weapons`"));
        };
        let definition = self.source.definitions[Kind::Weapons].get(&mention.name);
        let other_end =
            definition.and_then(|one| one.get("double")).filter(|_| main.name == mention.name);
        let mut weapon = self.weapon(mention, Role::Fixed(WeaponKind::OffHand), wielder)?;
        if let Some(end) = other_end {
            let end = end.fields(&keys::OTHER_END)?;
            let damage = end.maybe("damage", Node::dice)?;
            weapon.damage =
                damage.map(|dice| self.resized(dice, wielder.scale.size)).or(weapon.damage);
            weapon.multiplier = end.int("multiplier")?.unwrap_or(weapon.multiplier);
            weapon.grip = Grip::Light;
        } else if [main.grip, weapon.grip].contains(&Grip::TwoHanded) || weapon.reach.is_none() {
            return Err(node.fault("two weapons must each be a melee weapon for one hand"));
        }
        held.insert(1, weapon);
        Ok(())
    }

    /// Settles what in its attacks depends on the whole of its sheet.
    pub(super) fn finish_attacks(&self, creature: &mut Creature) {
        // Whatever needs magic to hurt it strikes as if with magic.
        let mut reductions = creature.traits.damage_reduction.iter();
        if reductions.any(|reduction| reduction.except.contains(&Tag::MAGIC)) {
            let naturals = creature.weapons.iter_mut().filter(|weapon| weapon.natural().is_some());
            naturals.for_each(|weapon| weapon.tags.push(Tag::MAGIC));
        }

        // What it rends or crushes with has the tags that all its natural weapons share.
        let mut naturals = creature.weapons.iter().filter(|weapon| weapon.natural().is_some());
        let mut shared = naturals.next().map(|first| first.tags.clone()).unwrap_or_default();
        naturals.for_each(|weapon| shared.retain(|tag| weapon.tags.contains(tag)));
        shared.retain(|&tag| !self.defaults.is_damage_type(self.rules.vocabulary.word(tag)));
        for power in creature.powers.iter_mut().filter(|power| power.trigger != Trigger::Action) {
            power.weapon_tags.extend(&shared);
        }

        // A charge's damage that is written as a total has in it all that the creature adds at rest.
        let me = Combatant::at_rest(self.rules, creature);
        let context = BonusContext::default();
        let added =
            |(slot, _)| me.damage_bonus(me.swing(Strike::melee(slot)), None, &context, false).total;
        let added: Vec<i32> = creature.weapons().map(added).collect();
        for (weapon, added) in creature.weapons.iter_mut().zip(added) {
            if let Some(ChargeDamage { dice, strength: None }) = &mut weapon.charge_damage {
                *dice = dice.plus(-added);
            }
        }
    }
}

/// Ends a creature's weapons with its unarmed strike. One that it lists takes the place of the `usual`
/// one, or gives that its dice if it has to stay listed, as a natural weapon or one of a pair does.
fn add_unarmed_strike(weapons: &mut Vec<Weapon>, usual: Weapon) {
    let is_paired = weapons.iter().any(|weapon| weapon.kind == WeaponKind::OffHand);
    let unarmed = match weapons.iter().position(|weapon| weapon.unarmed && weapon.reach.is_some()) {
        Some(place) if weapons[place].kind == WeaponKind::Held && !(is_paired && place == 0) => {
            let own = weapons.remove(place);
            // An archetype asks for a punch by the usual name.
            Weapon { kind: usual.kind, tags: [own.tags, vec![usual.tags[0]]].concat(), ..own }
        }
        Some(place) => Weapon { damage: weapons[place].damage, ..usual },
        None => usual,
    };
    weapons.push(unarmed);
}
