//! The keys at the top of a file, and those of its `rules`.

use super::Shape::*;
use super::*;
use crate::grid::Diagonals;
use crate::rules::{Ability, BasicAction, Maneuver, Opportunities};

declare_keys! {
    DESCRIBED {
        "description": Text, "What it is. Lists and reports show this.";
    }

    EXTENDS {
        "extends": List(&Text),
            "The definitions that this one starts from, left to right. Maps merge by key, and `null` removes a key. Its own name patches its earlier definition.";
    }

    TAGGED: DESCRIBED {
        "tags": List(&Tag), "Words that `using`, `only`, `except`, `immunities` and expressions can ask for.";
    }

    FILE, "a file": SCENARIO {
        "format": Whole(1..=1), "The version of the file format; 1 is the only one.";
        "ruleset": Text, "A built-in ruleset or a folder; by default `srd35`.";
        "include": List(&Text), "Files to lay under this one, relative to it.";
        "rules": Map(&[&RULES]), "Rule constants. They merge by key.";
        "conditions": ByName(&Map(&[&CONDITION, &EXTENDS])), "Conditions by name.";
        "types": ByName(&Map(&[&TYPE, &EXTENDS])), "Creature types by name.";
        "weapons": ByName(&Map(&[&WEAPON, &EXTENDS])), "Weapons by name.";
        "armor": ByName(&Map(&[&ARMOR, &EXTENDS])), "Suits of armor and shields by name.";
        "items": ByName(&Map(&[&ITEM, &EXTENDS])), "Potions, scrolls, wands and worn items by name.";
        "feats": ByName(&Map(&[&FEAT, &EXTENDS])), "Feats by name.";
        "spells": ByName(&Map(&[&SPELL, &EXTENDS])), "Spells by name.";
        "specials": ByName(&Map(&[&SPECIAL, &EXTENDS])), "Special attacks and qualities by name.";
        "races": ByName(&Map(&[&RACE, &EXTENDS])), "Races by name.";
        "classes": ByName(&Map(&[&CLASS, &EXTENDS])), "Classes by name.";
        "properties": ByName(&Map(&[&PROPERTY, &EXTENDS])), "What a weapon or armor can be given, such as `flaming`, by name.";
        "templates": ByName(&Map(&[&TEMPLATE, &EXTENDS])), "What can be laid on a creature, by name.";
        "creatures": ByName(&Map(&[&CREATURE, &EXTENDS])), "Creatures by name.";
        "curves": ByName(&Map(&[&CURVE, &EXTENDS])), "Response curves by name.";
        "archetypes": ByName(&Map(&[&ARCHETYPE, &EXTENDS])), "Ways of fighting by name.";
    }

    RULES, "`rules`" {
        "default_archetype": Name("archetypes"), "What a creature plays unless it names another.";
        "default_type": Name("types"), "A creature's type unless it names another.";
        "unarmed": Name("weapons"), "The weapon that every creature has.";
        "fear_compels": Flag, "`false` leaves flight to the archetype's scores.";
        "standoff_rounds": Whole(ROUNDS),
            "So many rounds in which nothing happens are a draw, and so many of only running a defeat.";
        "regeneration_rounds": Whole(COUNT), "One who would be on its feet again within so many rounds is not beaten.";
        "diagonals": Choice("way to count diagonals", Diagonals::VARIANTS),
            "`alternating` counts 5-10-5 feet, and `equal` 5 feet each.";
        "ceiling": Quantity, "How high a creature can get, in feet.";
        "actions": Whole(1..=20), "The actions of a turn. A move takes one, and so does a standard action.";
        "standard_actions": Whole(1..=20), "How many of them may be standard.";
        "five_foot_step": Flag, "Whether one who does not move otherwise has a free step.";
        "opportunities": Choice("rule for attacks of opportunity", Opportunities::VARIANTS),
            "What provokes: `all` that the SRD says, only `moving`, or `never` anything.";
        "maneuvers": List(&Choice("maneuver", Maneuver::VARIANTS)), "Those that anyone may try.";
        "basic_actions": List(&Choice("basic action", BasicAction::VARIANTS)), "What else anyone may do, besides moving and single attacks.";
        "flat_footed": Flag, "Whether a creature is flat-footed until its first turn.";
        "switches": ByName(&Map(&[&TRAITS])), "Further switches by name, each with the traits that it stands for.";
        "concentrating": Words(&["standard", "free"]), "What it takes each turn to keep concentrating.";
        "abilities": Flag, "`false` if creatures have no ability scores.";
        "saves": ByName(&Map(&[&SCORE])), "The saving throws by name.";
        "skills": ByName(&Map(&[&SCORE])), "The skills by name, besides `concentration`, `escape_artist` and `heal`.";
        "defences": ByName(&Map(&[&SCORE])), "What attacks can be rolled against besides AC, by name.";
        "resources": ByName(&Map(&[&RESOURCE])), "What powers are paid for with, by name. One that refills each turn is an action slot.";
        "bonus_types": List(&Text), "Further types of bonus, of each of which only the best counts.";
        "critical_hits": Flag, "`false` if there are none.";
        "confirm_criticals": Flag, "`false` makes every threat a critical hit.";
        "dead_at": Whole(-1000..=0), "The hit points at which a creature dies.";
        "stabilize_chance": Quantity, "The chance each turn that the dying stop bleeding, as in `10%`.";
        "stabilize_dc": Whole(COUNT), "The DC of first aid.";
        "massive_damage": Whole(0..=100_000), "One blow this big forces a save against death; 0 for never.";
        "massive_damage_dc": Whole(COUNT), "The DC of that save.";
        "flanking_bonus": Whole(COUNT), "To attack, when flanking.";
        "charge_bonus": Whole(COUNT), "To attack, on a charge.";
        "aid_bonus": Whole(COUNT), "To attack or AC, from aid.";
        "cover_bonus": Whole(COUNT), "To AC, from cover.";
        "cover_reflex_bonus": Whole(COUNT), "To Reflex saves, from cover.";
        "into_melee_penalty": Whole(COUNT), "For shooting into a melee.";
        "range_penalty": Whole(COUNT), "For each full range increment.";
        "defensive_fighting_penalty": Whole(COUNT), "To attack, when fighting defensively.";
        "defensive_casting_dc": Whole(COUNT), "The DC to cast defensively, before the spell's level.";
        "damage_types": List(&Text), "Every type of damage.";
        "tags": List(&Text), "Words that need no definition to carry them before they can be used.";
        "stock_tags": List(&Text), "The words that the stock archetypes use, which every ruleset therefore has.";
        "damage_by_size": ByName(&Map(&[&RESIZING])), "What a Medium weapon's dice become at other sizes.";
        "stat_blocks": Map(&[&STAT_BLOCKS]), "What the words of a stat block mean to `skirmish import`.";
    }

    SCORE, "a save, skill or defence": DESCRIBED {
        "ability": Choice("ability", Ability::VARIANTS), "The ability whose modifier adds to it.";
        "base": Whole(MODEST), "What everyone starts from; by default 0.";
        "armor_penalty": Flag, "Whether armor's check penalty counts.";
    }

    RESOURCE, "a resource": DESCRIBED {
        "amount": Whole(COUNT), "What a creature has unless its `resources` say; by default 0.";
        "regains": Whole(COUNT), "What comes back at the start of each of its turns.";
    }

    RESIZING, "a row of `damage_by_size`" {
        "smaller": Dice, "One size down.";
        "larger": Dice, "One size up.";
    }

    STAT_BLOCKS, "`stat_blocks`": DESCRIBED {
        "archetypes": Anything, "By creature type, what an imported creature plays.";
        "hit_dice": Anything, "By creature type, the sides of Hit Dice of which only the number is printed.";
        "spellings": Anything, "Other names that stat blocks have for definitions.";
        "qualities": Anything, "What the words of the special attacks and qualities stand for.";
        "immunities": Anything, "What the words after \"immunity to\" stand for.";
        "phrases": Anything, "Patterns with figures in them, and what they stand for.";
        "sentences": Anything, "The same for the text under a stat block.";
        "harmless": Anything, "What has no bearing on a fight.";
    }
}
