//! The keys of spells, items and specials, and of their effects.

use super::Shape::*;
use super::*;
use crate::rules::{Ability, ContestKind, Effort, Save, SaveResult, Size, Trigger};

declare_keys! {
    FILTER {
        "only": List(&Tag),
            "Tags or conditions that a subject must all have. `self`, `allies`, `enemies`, `summoned`, `airborne`, `own_kind` and `other_type` work too.";
        "except": List(&Tag), "Tags or conditions that a subject must not have.";
        "min_hit_dice": Formula(-10_000..=10_000), "The fewest Hit Dice that a subject may have.";
        "max_hit_dice": Formula(-10_000..=10_000), "The most Hit Dice that a subject may have.";
        "max_size": Choice("size", Size::VARIANTS), "The largest subject.";
        "min_int": Whole(COUNT), "The least Intelligence that a subject may have.";
    }

    HAS_EFFECTS {
        "effects": List(&Effect), "What happens to each subject.";
    }

    POWER: TAGGED + FILTER + HAS_EFFECTS {
        "action": Either(&[Choice("kind of action", Effort::VARIANTS), Words(&["round"]), Whole(1..=20)]),
            "What using it takes; by default `standard`. A `round` takes effect just before the next turn, and a number is so many actions.";
        "requires": Text, "An expression that must hold for it to be used or to go off, as in `self.hp > 10`.";
        "costs": ByName(&Quantity), "What a use takes of the ruleset's resources, as in `{mana: 3}`.";
        "ends_turn": Flag, "Whether its user can do no more in that turn.";
        "cooldown": Whole(COUNT), "It is back so many rounds after a use, by a timer of its own.";
        "defence": Tag, "The ruleset's defence that its attack roll is against, in place of AC.";
        "affects": Either(&[Words(&["self", "touch", "ray", "target", "place"]), Map(&[&AREA])]),
            "Whom it is aimed at, or its area, as in `{burst: 20}`. By default `self`.";
        "range": Either(&[Quantity, Words(&["close", "medium", "long"])]),
            "How far a ray, target, burst, spread, cylinder, wall or place can be, in feet or by caster level.";
        "unmodelled": List(&Text), "The parts of it that are left out. They are named under the answer for whoever has it.";
        "shots": Formula(-100..=100), "Missiles or rays to share out.";
        "targets": Formula(-100..=100), "How many different creatures it takes. An area takes the nearest.";
        "apart": Quantity, "How far apart its targets may be, in feet.";
        "hit_dice_pool": Either(&[DiceOrFormula, Map(&[&POOL])]), "It takes the weakest first, up to so many Hit Dice.";
        "spares": Flag, "Whether its damage leaves a subject at least 1 hit point.";
        "one_roll": Flag, "Whether all its damage with the same dice, and that of its `then`, is one roll, whatever the types.";
        "continuous": Flag, "Whether its damage calls for a Concentration check on each casting until the next round.";
        "provokes": Flag, "Whether using it provokes attacks of opportunity, though it is no spell or potion.";
        "by_sight": Flag, "Whether a subject has to see its user, as for a gaze.";
        "through_walls": Flag, "Whether its `aura` passes walls.";
        "around_target": Flag, "Whether the `aura` of a trigger or a `then` is around the other party, and not its user.";
        "follow_up": Flag, "In a variant: it costs no casting, and can be used only as often as another variant `allows`.";
        "turning": Flag, "Whether a turning check decides whom it takes.";
        "save": Map(&[&SAVING_THROW]), "The saving throw and what it does, as in `{ref: half}`.";
        "contest": Keyed(ContestKind::VARIANTS, &Formula(MODEST)), "Its user must win this maneuver's opposed check, with this bonus, as in `{trip: 4}`.";
        "min_subjects": Whole(1..=100), "An aura cannot be used unless it takes so many.";
        "spell_resistance": Flag, "Whether spell resistance applies.";
        "bonuses": List(&Map(&[&BONUS])), "To the `attack` or the `saves` that it calls for.";
        "dispels": List(&Tag), "On a subject under a power with one of these names or tags, it ends that and does no more. An area ends such zones too.";
    }

    POOL, "`hit_dice_pool`" {
        "dice": Dice, "The dice to roll.";
        "times": Formula(-100..=100), "Multiplies them.";
        "plus": Formula(MODEST), "Adds to them, after `times`.";
    }
    AREA, "`affects`" {
        "burst": Either(&[Quantity, Text]), "A radius in feet, which walls block.";
        "spread": Either(&[Quantity, Text]), "A radius in feet, which turns corners.";
        "cylinder": Either(&[Quantity, Text]), "A radius in feet, within which nothing blocks it.";
        "cone": Either(&[Quantity, Text]), "A length in feet.";
        "half_circle": Quantity, "A radius in feet, from the edge of its user's space.";
        "line": Either(&[Quantity, Text]), "A length in feet.";
        "aura": Either(&[Quantity, Text]), "A radius in feet around its user.";
        "gaze": Quantity, "A range in feet, for all who see its user.";
        "wall": Formula(5..=1000), "The greatest length in feet of a straight row of squares.";
        "trample": Whole(1..=4), "Its user moves straight over its subjects, up to so many times its speed.";
    }

    SAVING_THROW, "a save" {
        (Save::VARIANTS): Choice("result of a save", SaveResult::VARIANTS), "What a save of this kind does.";
        "ability": Choice("ability", Ability::VARIANTS), "The ability whose modifier adds to the DC.";
        "dc": Formula(COUNT), "A fixed DC.";
        "base": Formula(COUNT), "The DC before the modifier of the ability, if not the usual.";
        "bonus": Whole(MODEST), "Added to the DC.";
        "plus_damage": Flag, "Whether the damage that set the trigger off adds to the DC.";
        "less_hit_dice": Flag, "Whether the subject's Hit Dice count against the DC.";
    }

    VARIED {
        "variants": ByName(&Anything), "Ways to use it that share its uses, each with the keys that it changes.";
    }

    SPELL, "a spell": POWER + VARIED {
        "level": Whole(0..=9), "The spell's level, from 0 to 9.";
        "classes": ByName(&Quantity), "Its level for each class that has it, as in `{cleric: 2, wizard: 3}`.";
        "left_out": Text, "In place of all else, why it cannot be played. Naming it is then an error that says so.";
        "empowered": Flag, "Its rolls of damage, healing and drain count for half as much again.";
        "maximized": Flag, "Those rolls are all the highest.";
        "extended": Flag, "It lasts twice as long.";
        "enlarged": Flag, "It has twice the range.";
        "widened": Flag, "Its area is twice as far across.";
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

    WORN_ITEM, "an item": TAGGED + TRAITS + UNLESS + VESSELS + HAS_EFFECTS {}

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

    TRIGGERED, "a trigger": POWER {
        "trigger": Choice("trigger", Trigger::VARIANTS), "When it goes off; by default when its owner uses it.";
        "once": Either(&[Flag, Words(&["saved"])]),
            "Whether a creature faces it only once, or with `saved`, until it has made a save.";
        "needs_wound": Flag,
            "Whether damage reduction that stops all of a hit stops this too; by default for `poison` and `disease`.";
    }

    SPECIAL_WITH_EFFECTS, "a special with effects": TRIGGERED + LIMITED + VARIED {}

    PASSIVE_SPECIAL, "a special with no `effects`": TAGGED + TRAITS + UNLESS + HAS_EFFECTS + HAS_SPELL {}

    SPECIAL: SPECIAL_WITH_EFFECTS + SPELL_LIKE + PASSIVE_SPECIAL {}
}
