//! The keys of a creature, and of what gives it traits.

use super::Shape::*;
use super::*;
use crate::rules::{Ability, BonusType, Save, Sense, Size, Skill, Stat, Switch};

pub const CLASS_LEVELS: std::ops::RangeInclusive<i32> = 1..=20;
pub const MOST_SWINGS: i32 = 200;

/// The words that stand for several stats.
const STAT_GROUPS: [&str; Stat::GROUPS.len()] = {
    let (mut names, mut place) = ([""; Stat::GROUPS.len()], 0);
    while place < names.len() {
        names[place] = Stat::GROUPS[place].0;
        place += 1;
    }
    names
};

declare_keys! {
    TRAITS {
        "bonuses": List(&Map(&[&BONUS])), "Typed bonuses and penalties, as in `{ac: 1, type: deflection}`.";
        "switches": List(&Choice("switch", Switch::VARIANTS)), "Changes to the rules for its bearer.";
        "immunities": List(&Tag), "Types of damage, conditions, and tags or names of powers that do nothing to it.";
        "vulnerabilities": List(&Tag), "Types of damage of which it takes half as much again.";
        "resistances": ByName(&DiceOrFormula), "Points taken off each blow of a type of damage or of a spell, as in `{fire: 10}`.";
        "damage_reduction": List(&Map(&[&DEFENCE])), "Points taken off each physical blow, as in `{amount: 5, except: [magic]}`.";
        "regeneration": Map(&[&DEFENCE]), "Damage is nonlethal and heals by so much a round, but for the types in `except`.";
        "fast_healing": Formula(COUNT), "Hit points regained each round.";
        "fast_healing_except": List(&Tag), "It does not mend the damage of weapons and powers with these tags.";
        "spell_resistance": Formula(COUNT), "What a caster level check must reach to affect it.";
        "concealment": Quantity, "The chance that a hit misses it, as in `20%`.";
        "sneak_attack": Dice, "Extra damage to a foe that is flanked or denied its Dexterity.";
        "halves": List(&Tag), "Types of damage of which it takes half, and none on a save for half.";
        "takes_half": List(&Tag), "Types of damage, or `area`, of which it takes half, whatever it saves.";
        "hardness": Map(&[&DEFENCE]), "Damage reduction that counts against energy and spells too.";
        "takes_half_except": List(&Tag), "With `takes_half: [area]`, the names or tags of the areas that it takes whole.";
        "no_save_against": List(&Tag), "It has no save against powers with these names or tags.";
        "second_save": Map(&[&SECOND_SAVE]), "One more roll after a failed save, as in `{against: sonic, bonus: 12}`.";
        "suppresses": List(&Tag), "These conditions, and what powers with these names or tags have left on it, do nothing while this lasts.";
        "strikes_as": List(&Tag), "Tags that its weapons have against damage reduction, such as `magic`.";
        "enchants": List(&Map(&[&ENCHANTMENT])), "What some of its weapons gain, as in `{with: held, enhancement: 1}`.";
        "spell_resistance_against": ByName(&DiceOrFormula), "Spell resistance against spells with some name or tag alone, as in `{evil: 25}`. With 0 it has none against them.";
        "caster_check": ByName(&DiceOrFormula), "The same for spells that resistance does not stop, as in `{healing: 26}`.";
        "fly": Either(&[Quantity, Words(&["land"])]), "Its flying speed in feet, or `land` for the speed that it walks at.";
        "climb": Quantity, "Its speed up and along walls, in feet.";
        "burrow": Quantity, "Its speed under the floor, in feet.";
        "senses": Keyed(Sense::VARIANTS, &Quantity), "How far each reaches in feet, as in `{tremorsense: 60}`.";
        "triggers": List(&Map(&[&TRIGGERED])), "What it does at certain moments, each written as a special with a `trigger`.";
    }

    ENCHANTMENT, "`enchants`" {
        "with": Tag, "The weapons' name or tag, or `held`, `natural`, `primary`, `melee` or `ranged`; by default all. It can also be `armor` or `shield`.";
        "enhancement": Formula(MODEST), "It counts in place of a weapon's own if it is higher, and makes it `magic`.";
        "tags": List(&Tag), "What they count as against damage reduction.";
        "keen": Flag, "Whether their threat range is doubled, if they pierce or slash.";
        "damage": Dice, "The dice that they deal in place of their own.";
        "replaces": Flag, "Whether their own `extra_damage` and `on_hit` stop for as long.";
    }

    SECOND_SAVE, "`second_save`" {
        "against": List(&Tag), "The names or tags of the powers.";
        "bonus": Formula(MODEST), "All that is added to that roll.";
    }

    UNLESS {
        "unless": List(&Tag), "It does nothing for a creature with one of these tags, such as `armored`, `medium_armor`, `heavy_armor`, `shielded` or `one_weapon`.";
    }
    FLURRY, "`flurry`" {
        "with": Tag, "The name or tag of the weapons that it is for, besides an unarmed strike.";
        "extra": Whole(1..=10), "How many more swings a full attack has.";
        "penalty": Whole(COUNT), "What is taken off all its swings.";
        "unless": List(&Tag), "A creature with one of these tags has no flurry.";
    }
    BONUS, "a bonus" {
        "type": Choice("type of bonus", BonusType::VARIANTS),
            "Of most types only the best bonus counts; by default `untyped`, which stacks.";
        "against": Tag, "Limits it to opponents, powers or occasions with this tag.";
        "except": Tag, "It does not count against those with this tag.";
        "within": Quantity, "Limits it to targets within so many feet.";
        "unless": Tag, "It does not count for a bearer with this tag, such as `heavy_armor`.";
        "up_to_double": Flag, "Whether it adds no more to a speed than that speed itself.";
        "name": Text, "What a roll's list of modifiers calls it.";
        (&STAT_GROUPS): DiceOrFormula, "What is added to each of the numbers that this word stands for.";
        (Stat::VARIANTS): DiceOrFormula, "What is added to this number.";
    }

    DEFENCE, "a defence" {
        "amount": Formula(COUNT), "How many points.";
        "except": List(&Tag), "The tags or types of damage that get past it.";
    }

    CONDITION, "a condition": DESCRIBED + TRAITS {
        "includes": List(&Name("conditions")), "Conditions that come with it.";
        "worsens_to": Name("conditions"), "What it becomes when it is given again.";
    }

    TYPE, "a type": TAGGED + TRAITS {}

    FEAT, "a feat": DESCRIBED + TRAITS + UNLESS {
        "adds": Anything, "What else it adds to a sheet, as a template does: `{specials: [stunning_fist]}`.";
        "metamagic": Map(&[&METAMAGIC]), "What it does to a spell that names it under `metamagic`.";
        "choose": Words(&["weapon", "tag"]), "What a creature names when it takes the feat.";
        "prerequisites": Keyed(Ability::VARIANTS, &Quantity),
            "Ability scores, as in `{str: 13}`. The feat lapses while a fight has brought one below that.";
    }

    CREATURE, "a creature": TAGGED + TRAITS {
        "race": Name("races"), "Brings the race's size, speed, traits and changes to `abilities`.";
        "classes": Mentions("classes", &Either(&[Quantity, Map(&[&CLASS_TAKEN])])), "Levels, as in `{paladin: 5, fighter: 2}`. They give Hit Dice, base attack, saves, slots and features.";
        "added_classes": Mentions("classes", &Either(&[Quantity, Map(&[&CLASS_TAKEN])])), "Levels on top of the Hit Dice, base attack and saves that are written.";
        "class_levels": ByName(&Quantity), "What those two come to. It is only shown.";
        "templates": List(&Name("templates")), "Laid on it in turn, as in `[skeleton]`.";
        "challenge_rating": Text, "As in `7` or `1/2`. Lists go by it.";
        "companions": List(&Name("creatures")), "Those who start each fight beside it.";
        "size": Choice("size", Size::VARIANTS), "By default `medium`.";
        "type": Name("types"), "Brings the type's traits; by default `humanoid`.";
        "hit_dice": Dice, "As in `2d10` or `3d6+2d8`. The engine adds Constitution.";
        "hp": Whole(1..=1_000_000), "The total; by default the average, rounded down.";
        "speed": Quantity, "In feet, before armor; by default 30.";
        "space": Quantity, "The side of its space in feet; by default that of its size.";
        "reach": Quantity, "Natural reach in feet; by default that of a tall creature.";
        "abilities": Keyed(Ability::VARIANTS, &Either(&[Quantity, Words(&["none"])])), "Scores, or `none`; by default 10.";
        "base_attack": Whole(MODEST), "The base attack bonus.";
        "base_saves": Keyed(Save::VARIANTS, &Quantity), "The base saves, before abilities.";
        "defences": ByName(&Quantity), "What it adds to the defences that the ruleset names.";
        "resources": ByName(&Quantity), "How much it has of the ruleset's resources, as in `{mana: 10}`.";
        "natural_armor": Whole(MODEST), "The natural armor bonus.";
        "armor": Mentions("armor", &Map(&[&ARMOR])), "At most one suit and one shield.";
        "weapons": Mentions("weapons", &Map(&[&WEAPON])),
            "The first is in hand. Changes follow a name, as in `longsword: {enhancement: 1}`.";
        "off_hand": Mentions("weapons", &Map(&[&WEAPON])), "A second weapon, held along with the first.";
        "natural_weapons": Mentions("weapons", &Map(&[&WEAPON])),
            "The first is primary and the rest secondary, unless `primary` says.";
        "full_attacks": List(&Mentions("weapons", &Either(&[Quantity, Map(&[&SWING])]))),
            "Full attacks written out, each a list of weapons, in place of those that the engine would derive.";
        "flurry": Map(&[&FLURRY]), "More swings in a full attack, for a penalty on all of them.";
        "feats": Mentions("feats", &List(&Text)), "`NAME`, or `NAME: CHOICE`. Prerequisites are not checked.";
        "skills": Keyed(Skill::VARIANTS, &Quantity), "Ranks in the skills that matter in a fight.";
        "caster": Map(&[&CASTER]), "As in `{level: 3, ability: int}`.";
        "spells": Mentions("spells", &Either(&[Quantity, Map(&[&SPELL, &COUNTED])])),
            "Castings prepared, as in `{magic_missile: 2}`.";
        "stronger_spells": List(&Tag), "Its spells with one of these tags are cast one caster level higher.";
        "other_casters": List(&Map(&[&CASTER])), "Its further ways of casting. A spell goes by the first whose `list` has it.";
        "prepares": Mentions("spells", &Map(&[&SPELL, &COUNTED])), "Spells that fill, in turn, the slots of their levels that `spells` leaves empty.";
        "domain_spells": Mentions("spells", &Map(&[&SPELL])), "The first of each level that it can cast is prepared once more.";
        "converts_to": Mentions("spells", &Map(&[&SPELL])), "Spells that it can cast in place of any that it has prepared, of no lower level.";
        "spell_like": List(&Map(&[&SPELL_LIKE_GROUP])), "Its spell-like abilities, as in `{caster_level: 9, at_will: [blur], daily: {fireball: 3}}`.";
        "slots": ByName(&Quantity), "A spontaneous caster's slots by spell level.";
        "known": Mentions("spells", &Map(&[&SPELL, &COUNTED])), "A spontaneous caster's spells.";
        "items": Mentions("items", &Either(&[Quantity, Map(&[&ITEM, &COUNTED])])), "How many of each. They start stowed.";
        "specials": Mentions("specials", &Map(&[&SPECIAL])), "Its special attacks and qualities.";
        "missing": List(&Text), "Abilities that bear on a fight and are not there. It is played only with `--ignore-missing`.";
        "unmodelled": List(&Text), "Abilities that are knowingly left out. Every answer names them.";
        "archetype": Name("archetypes"), "How it fights; by default `rules.default_archetype`.";
        "actions": ByName(&Map(&[&ACTION])), "Its own actions, merged into whichever archetype it plays.";
        "params": PARAMS, "Its own values for its archetype's parameters.";
    }

    CASTER, "`caster`" {
        "level": Whole(CASTER_LEVELS), "The caster level.";
        "ability": Choice("ability", Ability::VARIANTS), "The ability that its save DCs come from.";
        "arcane": Flag, "Whether armor can spoil its spells.";
        "list": Text, "The class whose spell levels it goes by.";
        "spontaneous": Flag, "Whether `per_day` gives it slots for the spells that it has `known`.";
        "per_day": List(&Text), "Its spells a day from level 0, or `none`, before those for a high ability.";
    }

    SPELL_LIKE_GROUP, "`spell_like`" {
        "caster_level": Formula(CASTER_LEVELS), "By default its Hit Dice.";
        "ability": Choice("ability", Ability::VARIANTS), "The ability that the DCs come from; by default `cha`.";
        "at_will": Mentions("spells", &Map(&[&SPELL])), "Those that it can use without limit.";
        "daily": Mentions("spells", &Either(&[Quantity, Map(&[&SPELL, &COUNTED])])), "The others, each with how often.";
    }

    METAMAGIC, "`metamagic`" {
        "levels": Whole(0..=9), "How much higher a slot the spell takes.";
        "spell": Anything, "The keys of the spell that it changes.";
    }

    /// Beside these, the keys of a creature are what it gains.
    ADDITIONS, "what is added to a creature": CREATURE {
        "add": Anything, "Numbers that are added to the sheet's, as in `{abilities: {str: 2}}`.";
        "set": Anything, "Keys that take the place of the sheet's. A number can be a formula of `own`, its value so far, and of `speed`.";
        "defaults": Anything, "Keys for a sheet that lacks them.";
        "remove": List(&Text), "Keys that are taken off the sheet.";
        "replaces": List(&Text), "Gear, feats, spells, specials and tags that are taken off its lists.";
        "by_size": Keyed(Size::VARIANTS, &Anything), "What else it adds to a creature of each size.";
        "by_type": ByName(&Anything), "What else it adds to a creature of each type.";
    }

    RACE, "a race": ADDITIONS {
        "by_level": ByName(&Map(&[&ADDITIONS])), "What else it adds from each level, or each number of Hit Dice, on.";
    }

    TEMPLATE, "a template": RACE {
        "hit_die": Whole(2..=100), "The sides that all its Hit Dice get.";
        "hit_die_steps": Whole(1..=4), "By how many sizes its own Hit Dice grow, up to d12. Those of its classes stay.";
        "hit_dice_count": Text, "How many it then has, as in `2 * hit_dice`.";
    }

    CLASS_TABLE {
        "hit_die": Whole(2..=100), "The sides of its Hit Die.";
        "full_first_die": Flag, "Whether a first level in it gives the whole die.";
        "base_attack": Text, "As in `class_level * 3 / 4`.";
        "base_saves": ByName(&Text), "As in `{fort: 2 + class_level / 2}`.";
        "caster": Map(&[&CLASS_CASTER]), "How it casts spells.";
        "options": ByName(&Map(&[&RACE])), "What a creature can take it `with`, such as domains.";
    }

    CLASS, "a class": CLASS_TABLE + RACE {}

    CLASS_CASTER, "a class's `caster`" {
        "level": Text, "The caster level; by default `class_level`.";
        "ability": Choice("ability", Ability::VARIANTS), "The ability that its save DCs and bonus spells come from.";
        "arcane": Flag, "Whether armor can spoil its spells.";
        "list": Text, "The class whose spell levels it goes by; by default itself.";
        "spontaneous": Flag, "Whether it casts what it has `known` from slots.";
        "per_day": ByName(&List(&Text)), "For each level that has any, its spells a day from level 0, or `none`.";
    }

    CLASS_TAKEN, "a class on a sheet" {
        "level": Whole(CLASS_LEVELS), "Its levels in the class.";
        "with": List(&Text), "The options of the class that it has taken.";
    }

    COUNTED {
        "count": Quantity, "How many the creature has.";
        "metamagic": List(&Name("feats")), "For a spell, the metamagic feats that it is cast with.";
    }

    SWING, "a swing" {
        "count": Whole(1..=MOST_SWINGS), "How many such swings.";
        "attack": List(&Quantity), "Added to the derived attack bonus. A list gives one swing for each, as in `[0, -5]`.";
        "damage": Whole(MODEST), "Added to the derived damage.";
        "ranged": Flag, "Whether the weapon is thrown or shot.";
        "which": Quantity, "Which of several weapons of this name, from 1.";
    }
}
