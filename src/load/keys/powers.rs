//! The keys of spells, items and specials, and of their effects.

use super::Shape::*;
use super::*;
use crate::rules::{Ability, Effort, Ending, Maneuver, Save, SaveResult, Size, Trigger, When};

keys! {
    FILTER {
        "only": List(&Tag),
            "Tags or conditions that a subject must all have. `allies`, `enemies`, `own_kind` and `other_type` work too.";
        "except": List(&Tag), "Tags or conditions that a subject must not have.";
        "min_hit_dice": Formula(-10_000..=10_000), "The fewest Hit Dice that a subject may have.";
        "max_hit_dice": Formula(-10_000..=10_000), "The most Hit Dice that a subject may have.";
        "max_size": Choice("size", Size::VARIANTS), "The largest subject.";
        "min_int": Whole(COUNT), "The least Intelligence that a subject may have.";
    }

    HAS_EFFECTS {
        "effects": List(&Map(&[&EFFECT])), "What happens to each subject.";
    }

    POWER: TAGGED + FILTER + HAS_EFFECTS {
        "action": Either(&[Choice("kind of action", Effort::VARIANTS), Words(&["round"])]),
            "What using it takes; by default `standard`. A `round` takes effect just before the next turn.";
        "affects": Either(&[Words(&["self", "touch", "ray", "target"]), Map(&[&AREA])]),
            "Whom it is aimed at, or its area, as in `{burst: 20}`. By default `self`.";
        "range": Either(&[Quantity, Words(&["close", "medium", "long"])]),
            "How far a ray, target, burst, spread or cylinder can be, in feet or by caster level.";
        "unmodelled": List(&Text), "The parts of it that are left out. They are named under the answer for whoever has it.";
        "shots": Formula(-100..=100), "Missiles or rays to share out.";
        "targets": Formula(-100..=100), "How many different creatures it takes.";
        "apart": Quantity, "How far apart its targets may be, in feet.";
        "hit_dice_pool": Formula(COUNT), "It takes the weakest first, up to so many Hit Dice.";
        "turning": Flag, "Whether a turning check decides whom it takes.";
        "save": Map(&[&SAVING_THROW]), "The saving throw and what it does, as in `{ref: half}`.";
        "spell_resistance": Flag, "Whether spell resistance applies.";
        "bonuses": List(&Map(&[&BONUS])), "To the `attack` or the `saves` that it calls for.";
        "dispels": List(&Tag), "On a subject under a power with one of these names or tags, it ends that and does no more.";
    }

    AREA, "`affects`" {
        "burst": Quantity, "A radius in feet, which walls block.";
        "spread": Quantity, "A radius in feet, which turns corners.";
        "cylinder": Quantity, "A radius in feet, within which nothing blocks it.";
        "cone": Quantity, "A length in feet.";
        "line": Quantity, "A length in feet.";
        "aura": Quantity, "A radius in feet around its user.";
        "gaze": Quantity, "A range in feet, for all who see its user.";
    }

    SAVING_THROW, "a save" {
        (Save::VARIANTS): Choice("result of a save", SaveResult::VARIANTS), "What a save of this kind does.";
        "ability": Choice("ability", Ability::VARIANTS), "The ability whose modifier adds to the DC.";
        "dc": Formula(COUNT), "A fixed DC.";
        "bonus": Whole(MODEST), "Added to the DC.";
    }

    SPELL, "a spell": POWER {
        "level": Whole(0..=9), "The spell's level, from 0 to 9.";
        "gestures": Flag, "`false` if it can be cast in a grapple.";
    }

    VESSELS {
        "potion": Name("spells"), "The spell in the bottle.";
        "scroll": Name("spells"), "The spell on the scroll.";
        "wand": Name("spells"), "The spell in the wand.";
    }

    CHARGED {
        "charges": Whole(COUNT), "Its uses; by default 1, or 50 for a wand.";
    }

    ITEM_WITH_EFFECTS, "an item with effects": POWER + CHARGED {}

    ITEM_WITH_SPELL, "an item": TAGGED + VESSELS + CHARGED {
        "level": Quantity, "The spell's level, if its own does not hold.";
        "caster_level": Formula(CASTER_LEVELS), "By default the lowest that can cast the spell.";
    }

    WORN_ITEM, "an item": TAGGED + TRAITS + VESSELS + HAS_EFFECTS {}

    ITEM: ITEM_WITH_EFFECTS + ITEM_WITH_SPELL + WORN_ITEM {}

    LIMITED {
        "uses": Formula(MODEST), "How often it can be used; by default without limit.";
        "recharge": DiceOrFormula, "The rounds until it can be used again, as dice.";
        "caster_level": Formula(CASTER_LEVELS), "By default its owner's Hit Dice.";
    }

    HAS_SPELL {
        "spell": Name("spells"), "Makes it a spell-like ability.";
    }

    SPELL_LIKE, "a spell-like ability": TAGGED + HAS_SPELL + LIMITED {}

    SPECIAL_WITH_EFFECTS, "a special with effects": POWER + LIMITED {
        "trigger": Choice("trigger", Trigger::VARIANTS), "When it goes off; by default when its owner uses it.";
        "once": Either(&[Flag, Words(&["saved"])]),
            "Whether a creature faces it only once, or with `saved`, until it has made a save.";
        "needs_wound": Flag,
            "Whether damage reduction that stops all of a hit stops this too; by default for `poison` and `disease`.";
    }

    PASSIVE_SPECIAL, "a special with no `effects`": TAGGED + TRAITS + HAS_EFFECTS + HAS_SPELL {}

    SPECIAL: SPECIAL_WITH_EFFECTS + SPELL_LIKE + PASSIVE_SPECIAL {}

    /// These say what an effect is. One with none of them gives traits.
    CHANGES {
        "damage": DiceOrFormula, "Dice of damage.";
        "heal": DiceOrFormula, "Dice of healing.";
        "temporary_hp": DiceOrFormula, "Dice of temporary hit points.";
        "condition": Name("conditions"), "A condition to give; `dead` kills.";
        "ability_damage": Keyed(Ability::VARIANTS, &DiceOrFormula), "As in `{con: 1d4}`.";
        "ability_penalty": Keyed(Ability::VARIANTS, &DiceOrFormula), "As in `{str: 1d6}`. It lowers no score below 1.";
        "negative_levels": DiceOrFormula, "Dice of negative levels.";
        "remove": List(&Tag), "Ends these conditions, and the harm from powers with these tags.";
        "maneuver": Choice("maneuver", Maneuver::VARIANTS), "A free attempt.";
        "zone": Name("conditions"), "`difficult`, or a condition for those in it. The area stays difficult ground.";
    }

    ROLLED {
        "times": Formula(-100..=100), "Multiplies the dice.";
        "plus": Formula(MODEST), "Adds to the dice, after `times`.";
    }

    DAMAGING {
        "type": Tag, "The type of damage.";
        "physical": Flag, "Whether damage reduction counts.";
        "strength": Number, "The multiple of its user's Strength bonus that adds to damage.";
    }

    DRAINING {
        "user_temporary_hp": Whole(COUNT), "What its user gains for each negative level.";
    }

    LASTING {
        "rounds": DiceOrFormula, "How long it lasts, as dice or a number; by default for good.";
        "rounds_longer": DiceOrFormula, "In place of `rounds`, how much longer it lasts than the effect before it.";
        "ends": Choice("ending", Ending::VARIANTS), "What ends it early.";
        "escape": Map(&[&ESCAPE]), "The DCs to break free with a full round.";
        "prevents": Formula(COUNT), "How much damage its `damage_reduction` or `resistances` stop before it ends.";
    }

    EFFECT, "an effect": CHANGES + TRAITS + ROLLED + DAMAGING + DRAINING + LASTING + FILTER {
        "when": Choice("result of a save", When::VARIANTS), "After which result of the save it happens; by default `failed`.";
        "after": Formula(MODEST), "It happens only after so many rounds, with a new save.";
        "repeats": Formula(COUNT), "With `after`, how many times.";
        "helpful": Flag, "Whether it is meant for allies.";
    }

    ESCAPE, "`escape`" {
        "str": Whole(COUNT), "The DC of a Strength check.";
        "escape_artist": Whole(COUNT), "The DC of an Escape Artist check.";
    }
}
