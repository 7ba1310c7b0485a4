//! The keys of archetypes, their actions and inputs, and curves.

use super::Shape::*;
use super::*;
use crate::combat::{Cue, Reaction};
use crate::tactics::{StyleName, Verb};
use crate::utility::{Combine, CurveKind};

pub const PARAMS: Shape = ByName(&Either(&[Number, Flag]));
const PICKER: Shape = Either(&[Words(&["best", "weighted"]), Map(&[&DRAW])]);

declare_keys! {
    COLLECTION: DESCRIBED {
        "actions": ByName(&Map(&[&ACTION])), "Actions and groups by name. `null` removes an inherited one.";
        "pick": PICKER, "How it chooses among its actions; by default `best`.";
        "params": PARAMS, "Numbers or truths that expressions read as `params.NAME`.";
        "inputs": ByName(&Map(&[&INPUT])), "Inputs that any action can `use`.";
    }

    ARCHETYPE, "an archetype": COLLECTION {
        "reactions": Keyed(Reaction::VARIANTS, &Map(&[&REACTION])),
            "Its choices outside its own turn. By default it takes attacks of opportunity and counters, and does not avert or shut its eyes.";
        "look_ahead": Either(&[Flag, Map(&[&LOOK_AHEAD])]),
            "Plays a shortlist of its options to the end of the fight, and overrules the scores if another does clearly better.";
    }

    LOOK_AHEAD, "look-ahead" {
        "options": Whole(1..=100), "The most options that it shortlists, with the one that the scores choose; by default 12.";
        "rollouts": Whole(1..=100_000), "The most times that it plays the fight out for one decision; by default 400.";
    }

    /// A collection that a game uses with no combat.
    SCORER, "a scorer": COLLECTION {
        "curves": ByName(&Map(&[&CURVE])), "Response curves by name.";
    }

    SHAPED: DESCRIBED {
        "inputs": ByName(&Map(&[&INPUT])), "Named inputs, each of which gives points. `null` removes an inherited one.";
        "combine": Choice("way to combine inputs", Combine::VARIANTS), "How the inputs are put together; by default `add`.";
        "compensate": Flag, "Beside `combine: multiply`, keeps a long product from shrinking.";
        "normalize": Either(&[Text, Map(&[&NORMALIZER])]), "Brings the value to the range from 0 to 1, as in `{range: [0, 60]}`.";
        "curve": Either(&[Name("curves"), Map(&[&CURVE])]), "The response curve, after `normalize`: a name, a formula or points.";
    }

    SCORER_ACTION, "an action": SHAPED {
        "base": Number, "The score before its inputs. Only a score above 0 is ever picked.";
        "requires": Text, "An expression that must hold; no score outvotes it.";
        "pick": PICKER, "How it chooses among the things that it could use, or a group among its actions.";
        "actions": ByName(&Map(&[&ACTION])), "Makes it a group, which competes as one.";
        "rank": Whole(MODEST), "If it scores above 0, it beats all its siblings of a lower rank.";
        "momentum": Number, "Added if it was chosen in this round or the last.";
        "cooldown": Whole(COUNT), "The rounds for which it is unavailable after it is chosen.";
    }

    TASK {
        "do": Choice("verb", Verb::VARIANTS), "What it does; by default its name.";
        "using": List(&Tag), "Names or tags, of which the weapon, spell, item or special must have one.";
        "except": List(&Tag), "Names or tags that it must not have.";
        "styles": List(&Choice("style", StyleName::VARIANTS)),
            "The ways to `attack` or `charge` that are weighed; by default `plain`.";
        "cues": List(&Choice("cue", Cue::VARIANTS)), "What `ready` waits for: any foe's `coming`, or its target's `casting`; by default whichever is first.";
        "signals": List(&Text), "Names that its allies can read as `signal.NAME`, in the round in which it is chosen and the next.";
    }

    ACTION, "an action": SCORER_ACTION + TASK {
        "commit": Flag, "Whether it keeps to its plan and its target once it is chosen.";
    }

    REACTION, "a reaction": SHAPED {
        "base": Number, "The score before its inputs. It is taken if it scores above 0.";
    }

    INPUT, "an input": SHAPED {
        "if": Text, "An expression that gives `then` if it holds and `else` if not. See `skirmish list inputs`.";
        "then": Number, "The points if `if` holds; by default 0.";
        "else": Number, "The points if it does not; by default 0.";
        "value": Text, "An expression to normalize, curve and weigh. See `skirmish list inputs`.";
        "weight": Number, "Multiplies the result; by default 1.";
        "use": Text, "One of the archetype's shared inputs. Keys beside it override its own.";
    }

    DRAW, "a picker" {
        "within": Number, "An even draw among all within this share of the highest score, as in `10%`.";
        "top": Whole(1..=1000), "An even draw among so many of the highest.";
    }

    NORMALIZER, "a normalizer" {
        "clamp": Pair, "The value, kept between two bounds.";
        "max": Text, "The value over this, clamped.";
        "range": Pair, "0 at the first bound and 1 at the second.";
        "at_least": Text, "1 if the value is at least this, and else 0.";
        "at_most": Text, "1 if the value is at most this, and else 0.";
        "in_range": Pair, "1 if the value is between two bounds, and else 0.";
    }

    CURVE_FORMULA {
        "type": Choice("type of curve", CurveKind::VARIANTS), "The formula.";
        "slope": Number, "`m` in the formula; by default 1.";
        "exponent": Number, "`k` in the formula; by default 1.";
        "x_shift": Number, "Moves the curve right.";
        "y_shift": Number, "Moves the curve up.";
    }

    CURVE, "a curve": DESCRIBED + CURVE_FORMULA {
        "points": List(&Pair), "In place of a formula, `[x, y]` points in rising order of x, joined by straight lines.";
    }
}
