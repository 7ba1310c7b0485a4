//! Reads a creature's sheet.

use enum_map::{EnumMap, enum_map};

use super::error::{Checked, Fault, all, both};
use super::fields::{COUNT, Fields, MODEST, Mention};
use super::full_attack::full_attack;
use super::layers::Kind;
use super::node::Node;
use super::power::{CASTER_LEVELS, Gift, Scale};
use super::ruleset::Book;
use super::slips::in_name;
use super::suggestion::is_slip;
use super::traits::TRAIT_KEYS;
use super::weapon::{Role, Wielder};
use crate::combat::Combatant;
use crate::dice::Dice;
use crate::rules::{
    Ability, Armor, Bonus, BonusType, Creature, Grip, Natural, Power, PowerSlot, Serial, Size,
    Stat, Tag, Traits, Trigger, Weapon, WeaponKind, modifier, stacked,
};

const CREATURE_KEYS: &[&str] = &[
    "description",
    "size",
    "type",
    "tags",
    "hit_dice",
    "hp",
    "speed",
    "fly",
    "reach",
    "abilities",
    "base_attack",
    "base_saves",
    "natural_armor",
    "armor",
    "weapons",
    "off_hand",
    "natural_weapons",
    "full_attacks",
    "feats",
    "skills",
    "caster",
    "spells",
    "slots",
    "known",
    "items",
    "specials",
    "missing",
    "unmodelled",
    "archetype",
    "actions",
    "params",
];
pub const TYPE_KEYS: &[&[&str]] = &[&["description", "tags"], TRAIT_KEYS];
pub const FEAT_KEYS: &[&[&str]] = &[&["description", "choose"], TRAIT_KEYS];

/// The keys of a sheet that list definitions.
const LISTS: [(&str, Kind); 8] = [
    ("armor", Kind::Armor),
    ("weapons", Kind::Weapons),
    ("natural_weapons", Kind::Weapons),
    ("feats", Kind::Feats),
    ("spells", Kind::Spells),
    ("known", Kind::Spells),
    ("items", Kind::Items),
    ("specials", Kind::Specials),
];

/// The most weapons, feats, spells, items or specials that one creature may have of each.
const MOST_OF_A_KIND: usize = 500;
const SPELL_LEVELS: usize = 10;

impl Book<'_> {
    pub fn creature(&self, name: &str, node: &Node) -> Checked<Creature> {
        let fields = node.fields("a creature", &[CREATURE_KEYS, TRAIT_KEYS])?;
        let (mut creature, ()) = both(self.body(name, fields), self.check_names(fields))?;
        let level = creature.level;
        let mut scale = Scale {
            caster_level: level,
            hit_dice: level,
            size: creature.size,
            modifiers: creature.abilities.map(|_, score| modifier(score)),
        };
        creature.traits.absorb(self.traits("", fields, &scale)?);

        let kind = fields.get("type").unwrap_or(&self.defaults.creature_type);
        let type_fields = self
            .source
            .find(Kind::Types, &kind.name()?, kind.origin)?
            .fields("a type", TYPE_KEYS)?;
        creature.tags.extend(self.name_and_tags(&kind.name()?, type_fields)?);
        creature.traits.absorb(self.traits(&kind.name()?, type_fields, &scale)?);

        self.items(&mut creature, fields, &scale)?;
        // What is worn may have raised the abilities that its spells and specials scale with.
        scale.modifiers = resting_scores(&creature).map(|_, score| modifier(score));
        self.spells(&mut creature, fields, &scale)?;
        for special in listed(fields, "specials")? {
            add_gift(&mut creature, self.special(&special, &scale)?, None);
        }
        self.gear(&mut creature, fields)?;
        creature.full_attacks = fields.each("full_attacks", |node| full_attack(&creature, node))?;
        self.feats(&mut creature, fields, &scale)?;
        // Whatever needs magic to hurt it strikes as if with magic.
        if creature
            .traits
            .damage_reduction
            .iter()
            .any(|reduction| reduction.except.contains(&Tag::MAGIC))
        {
            let naturals = creature.weapons.iter_mut().filter(|weapon| weapon.natural().is_some());
            naturals.for_each(|weapon| weapon.tags.push(Tag::MAGIC));
        }
        if creature.hp.is_none() && Combatant::at_rest(self.rules, &creature).hp < 1 {
            return Err(node.key_fault("this creature has no hit points"));
        }
        Ok(creature)
    }

    /// Finds all the unknown names in the sheet's lists at once.
    fn check_names(&self, fields: Fields<'_>) -> Checked<()> {
        all(LISTS.iter().map(|&(key, kind)| {
            all::<(), ()>(listed(fields, key)?.iter().map(|mention| {
                let found = self.source.lookup(kind, &mention.name);
                found.map(drop).map_err(|fault| {
                    let known = self.source.definitions[kind].keys().map(String::as_str);
                    let (fault, section) = (fault.at(mention.origin), <&str>::from(kind));
                    if is_slip(&mention.name, known) || in_name(&mention.name).is_some() {
                        return fault;
                    }
                    fault.otherwise(&format!(
                        "define it in a file's `{section}`, or list it under `unmodelled` instead"
                    ))
                })
            }))
        }))
    }

    fn body(&self, name: &str, fields: Fields<'_>) -> Checked<Creature> {
        let size = fields.or("size", Size::Medium, |node| node.choice("size"))?;
        let mut abilities = enum_map! { _ => Some(10) };
        for (ability, score) in
            fields.or("abilities", Vec::new(), |node| node.keyed::<Ability>("ability"))?
        {
            let help = |fault: Fault| fault.help("give a score, or `none`");
            abilities[ability] =
                if score.is("none") { None } else { Some(score.int(1..=1000).map_err(help)?) };
        }
        let natural_armor = fields.int("natural_armor", 0, MODEST)?;
        let hide =
            Bonus::new("natural armor", Stat::NaturalArmor, BonusType::Natural, natural_armor);
        let short = |node: &Node| node.within(node.feet()?.into(), 0..=1000);
        let hit_dice = hit_dice(fields.need("hit_dice")?)?;
        Ok(Creature {
            serial: Serial::next(),
            name: name.to_owned(),
            tags: self.name_and_tags(name, fields)?,
            size,
            reach: fields.or("reach", size.reach(), |node| {
                node.within(node.feet()?.into(), 0..=100).and(node.squares())
            })?,
            level: hit_dice.iter().map(|dice| dice.count).sum(),
            hit_dice,
            hp: fields.maybe("hp", |node| node.int(1..=1_000_000))?,
            speed: fields.or("speed", 30, short)?,
            fly: fields.maybe("fly", short)?,
            abilities,
            base_attack: fields.int("base_attack", 0, MODEST)?,
            base_saves: table(fields.get("base_saves"), "save")?,
            ranks: table(fields.get("skills"), "combat skill")?,
            armor: Vec::new(),
            weapons: Vec::new(),
            full_attacks: Vec::new(),
            feats: Vec::new(),
            feat_choices: Vec::new(),
            traits: Traits {
                bonuses: Vec::from_iter((natural_armor != 0).then_some(hide)),
                ..Traits::default()
            },
            is_caster: fields.get("caster").is_some(),
            casting_score: None,
            arcane: false,
            powers: Vec::new(),
            pools: Vec::new(),
            slot_pools: 0..0,
            worn: Vec::new(),
            passives: Vec::new(),
            missing: fields.each("missing", |node| Ok(node.text()?.to_owned()))?,
            unmodelled: fields.each("unmodelled", |node| Ok(node.text()?.to_owned()))?,
        })
    }

    fn spells(&self, creature: &mut Creature, fields: Fields<'_>, scale: &Scale) -> Checked<()> {
        let Some(caster) = fields.get("caster") else {
            return fields.forbid(
                &["spells", "slots", "known"],
                "without `caster: {level: N, ability: int}`",
            );
        };
        let caster = caster.fields("`caster`", &[&["level", "ability", "arcane"]])?;
        let (level, ability) =
            (caster.need("level")?.int(CASTER_LEVELS)?, caster.need("ability")?.choice("ability")?);
        creature.casting_score = resting_scores(creature)[ability].map(|score| (ability, score));
        creature.arcane = caster.flag("arcane")?;
        let cast = |spell: &Mention<'_>, changes: Option<&Node>| {
            let node = self.source.find(Kind::Spells, &spell.name, spell.origin)?.merged(changes);
            self.spell(&spell.name, &node, Some(level), Some(ability), scale)
        };

        for spell in listed(fields, "spells")? {
            let (count, changes) = counted(&spell)?;
            add_gift(creature, Gift::Active(cast(&spell, changes.as_ref())?, Some(1)), Some(count));
        }
        let first = creature.pools.len();
        if let Some(slots) = fields.get("slots") {
            fields.need("known")?;
            creature.pools.extend([0; SPELL_LEVELS]);
            creature.slot_pools = first..creature.pools.len();
            for (level, count) in slots.entries()? {
                let level = level.parse::<usize>().ok().filter(|&level| level < SPELL_LEVELS);
                let level =
                    level.ok_or_else(|| count.key_fault("a spell's level is from 0 to 9"))?;
                creature.pools[first + level] = count.int(COUNT)?.unsigned_abs();
            }
        }
        for spell in listed(fields, "known")? {
            fields.need("slots")?;
            let power = cast(&spell, spell.details)?;
            creature.powers.push(Power {
                pools: first + power.spell_level as usize..first + SPELL_LEVELS,
                ..power
            });
        }
        Ok(())
    }

    fn items(&self, creature: &mut Creature, fields: Fields<'_>, scale: &Scale) -> Checked<()> {
        for item in listed(fields, "items")? {
            let (count, changes) = counted(&item)?;
            let node =
                self.source.find(Kind::Items, &item.name, item.origin)?.merged(changes.as_ref());
            add_gift(creature, self.item(&item.name, &node, scale)?, Some(count));
        }
        Ok(())
    }

    fn gear(&self, creature: &mut Creature, fields: Fields<'_>) -> Checked<()> {
        let rider = |node: &Node| {
            let name = node.name()?;
            let rides = |power: &Power| matches!(power.trigger, Trigger::Hit | Trigger::SecondHit);
            let found = creature.powers().find(|(_, power)| power.name == name && rides(power));
            found.map(|(slot, _)| slot).ok_or_else(|| {
                node.fault(format!("this creature has no special `{name}` that a hit sets off"))
                    .help("list it under `specials`, with `trigger: hit`")
            })
        };
        let wielder = Wielder {
            size: creature.size,
            reach: creature.reach,
            rider: &rider as &dyn Fn(&Node) -> Checked<PowerSlot>,
        };
        let mut weapons: Vec<Weapon> = Vec::new();
        let mut own_strength = false;
        for (key, natural) in [("weapons", false), ("natural_weapons", true)] {
            for mention in listed(fields, key)? {
                let first_natural = weapons.iter().all(|weapon| weapon.natural().is_none());
                let role = if natural {
                    Role::Natural { first_natural }
                } else {
                    Role::Listed { first_natural }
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
        let mut naturals = weapons
            .iter_mut()
            .filter(|weapon| weapon.natural().is_some() && weapon.reach.is_some());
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
            self.weapon(
                &Mention { name: node.name()?, origin: node.origin, details: None },
                Role::Fixed(kind),
                wielder,
            )
        };
        for mention in listed(fields, "armor")? {
            let (armor, bash) = self.armor(&mention)?;
            if let Some(other) = worn.iter().find(|other| other.is_shield() == armor.is_shield()) {
                return Err(Fault::new(format!(
                    "`{}` cannot be worn with `{}`",
                    armor.name, other.name
                ))
                .at(mention.origin));
            }
            weapons.extend(bash.map(|bash| fixed(&bash, WeaponKind::ShieldBash)).transpose()?);
            worn.push(armor);
        }
        add_fist(&mut weapons, fixed(&self.defaults.unarmed, WeaponKind::Unarmed)?);
        (creature.weapons, creature.armor) = (weapons, worn);
        Ok(())
    }

    /// An off hand that names the first weapon again, if that is a double one, is its other end.
    fn off_hand(
        &self,
        weapons: &mut Vec<Weapon>,
        node: &Node,
        wielder: Wielder<'_>,
    ) -> Checked<()> {
        let [mention] = &node.mentions()?[..] else {
            return Err(node.fault("the off hand holds one weapon"));
        };
        let main = weapons
            .first_mut()
            .filter(|main| main.kind == WeaponKind::Held && main.reach.is_some());
        let main = main
            .ok_or_else(|| node.key_fault("`off_hand` needs a melee weapon first in `weapons`"))?;
        let other_end = self.other_end(&mention.name).filter(|_| main.name == mention.name);
        let mut weapon = self.weapon(mention, Role::Fixed(WeaponKind::OffHand), wielder)?;
        if let Some(end) = other_end {
            let end = end.fields("`double`", &[&["damage", "multiplier"]])?;
            weapon.damage = end
                .maybe("damage", Node::dice)?
                .map(|dice| self.resized(dice, wielder.size))
                .or(weapon.damage);
            weapon.multiplier = end.int("multiplier", weapon.multiplier, 1..=10)?;
            weapon.grip = Grip::Light;
        } else if main.grip == Grip::TwoHanded
            || weapon.grip == Grip::TwoHanded
            || weapon.reach.is_none()
        {
            return Err(node.fault("two weapons must each be a melee weapon for one hand"));
        }
        weapons.insert(1, weapon);
        Ok(())
    }

    fn feats(&self, creature: &mut Creature, fields: Fields<'_>, scale: &Scale) -> Checked<()> {
        for feat in listed(fields, "feats")? {
            let definition = self
                .source
                .find(Kind::Feats, &feat.name, feat.origin)?
                .fields("a feat", FEAT_KEYS)?;
            let mut traits = self.traits(&feat.name, definition, scale)?;
            creature.feats.push(self.word(&feat.name, feat.origin)?);
            match (feat_choice(definition)?, feat.details) {
                (None, None) => creature.traits.absorb(traits),
                (None, Some(details)) => {
                    return Err(details.fault(format!("`{}` takes no choice", feat.name)));
                }
                (Some(what), None) => {
                    return Err(Fault::new(format!(
                        "`{0}` needs a {what}, as in `{0}: NAME`",
                        feat.name
                    ))
                    .at(feat.origin));
                }
                (Some("weapon"), Some(choices)) => {
                    for choice in choices.items() {
                        let name = choice.name()?;
                        self.source.find(Kind::Weapons, &name, choice.origin)?;
                        for weapon in
                            creature.weapons.iter_mut().filter(|weapon| weapon.name == name)
                        {
                            weapon.bonuses.extend(self.weapon_bonuses(&feat.name, definition)?);
                            weapon.switches |= traits.switches;
                        }
                    }
                }
                (Some(_), Some(choice)) => {
                    let tag = self.tag(choice)?;
                    traits.bonuses.iter_mut().for_each(|bonus| bonus.against = Some(tag));
                    creature.traits.absorb(traits);
                }
            }
            let choices = feat.details.into_iter().flat_map(Node::items);
            creature.feat_choices.push(choices.map(|one| self.tag(one)).collect::<Checked<_>>()?);
        }
        for weapon in &mut creature.weapons {
            weapon.bonuses = stacked(&weapon.bonuses.iter().collect::<Vec<_>>()).cloned().collect();
        }
        Ok(())
    }
}

/// Ends a creature's weapons with its unarmed strike. One that it lists takes the place of the `usual`
/// one, or gives that its dice if it has to stay listed, as a natural weapon or one of a pair does.
fn add_fist(weapons: &mut Vec<Weapon>, usual: Weapon) {
    let is_paired = weapons.iter().any(|weapon| weapon.kind == WeaponKind::OffHand);
    let fist = match weapons.iter().position(|weapon| weapon.unarmed && weapon.reach.is_some()) {
        Some(place) if weapons[place].kind == WeaponKind::Held && !(is_paired && place == 0) => {
            let own = weapons.remove(place);
            // An archetype asks for a punch by the usual name.
            Weapon { kind: usual.kind, tags: [own.tags, vec![usual.tags[0]]].concat(), ..own }
        }
        Some(place) => Weapon { damage: weapons[place].damage, ..usual },
        None => usual,
    };
    weapons.push(fist);
}

/// What a feat is taken for: a weapon, or a tag such as a school of magic.
pub fn feat_choice<'n>(feat: Fields<'n>) -> Checked<Option<&'n str>> {
    feat.maybe("choose", |node| match node.text()? {
        what @ ("weapon" | "tag") => Ok(what),
        other => Err(Fault::unknown("thing to choose", other, ["weapon", "tag"]).at(node.origin)),
    })
}

fn listed<'n>(fields: Fields<'n>, key: &str) -> Checked<Vec<Mention<'n>>> {
    let mentions = fields.mentions(key)?;
    match mentions.get(MOST_OF_A_KIND) {
        Some(extra) => {
            Err(Fault::new(format!("a creature's `{key}` are limited to {MOST_OF_A_KIND}"))
                .at(extra.origin))
        }
        None => Ok(mentions),
    }
}

/// Splits `NAME: 2` or `NAME: {count: 2, ...}` into the count and the other changes.
fn counted(mention: &Mention<'_>) -> Checked<(u32, Option<Node>)> {
    let mut changes = mention.details.filter(|details| details.is_map()).cloned();
    let count = match &mut changes {
        Some(changes) => changes.remove("count"),
        None => mention.details.cloned(),
    };
    Ok((count.map_or(Ok(1), |count| count.int(COUNT))?.unsigned_abs(), changes))
}

/// Gives a creature a special, or so many of a spell or item.
fn add_gift(creature: &mut Creature, gift: Gift, count: Option<u32>) {
    match gift {
        Gift::Active(power, uses) => {
            let first = creature.pools.len();
            creature.pools.extend(uses.map(|uses| uses * count.unwrap_or(1)));
            creature.powers.push(Power { pools: first..creature.pools.len(), ..power });
        }
        Gift::Passive(_, _) if count == Some(0) => {}
        Gift::Passive(traits, tags) => {
            creature.traits.absorb(traits);
            match count {
                Some(count) => creature.worn.push((tags, count)),
                None => creature.passives.push(tags[0]),
            }
        }
    }
}

fn resting_scores(creature: &Creature) -> EnumMap<Ability, Option<i32>> {
    let constant: Vec<_> =
        creature.traits.bonuses.iter().filter(|bonus| !bonus.is_conditional()).collect();
    let raised = |ability: Ability| {
        stacked(&constant)
            .filter(|bonus| bonus.stat == ability.stat())
            .map(|bonus| bonus.amount)
            .sum::<i32>()
    };
    creature.abilities.map(|ability, score| score.map(|score| score + raised(ability)))
}

fn table<K>(node: Option<&Node>, what: &str) -> Checked<EnumMap<K, i32>>
where
    K: enum_map::EnumArray<i32> + std::str::FromStr + strum::VariantNames,
{
    let mut table = EnumMap::default();
    for (key, value) in node.map_or(Ok(Vec::new()), |node| node.keyed::<K>(what))? {
        table[key] = value.int(MODEST)?;
    }
    Ok(table)
}

fn hit_dice(node: &Node) -> Checked<Vec<Dice>> {
    let part = |text: &str| match text.parse::<Dice>() {
        Ok(dice) if dice.count > 0 && dice.bonus == 0 => Ok(dice),
        Ok(_) => Err(node
            .fault("Hit Dice are dice alone, as in `2d10` or `3d6+2d8`")
            .help("the engine adds Constitution; `hp` sets the total")),
        Err(error) => Err(node.fault(error.to_string())),
    };
    let dice = node.text()?.split('+').map(part).collect::<Checked<Vec<_>>>()?;
    node.within(dice.iter().map(|dice| f64::from(dice.count)).sum(), 1..=1000).and(Ok(dice))
}
