//! The keys of a scenario: its sides, triggers, script and expectations.

use super::Shape::*;
use super::*;
use crate::combat::Cue;
use strum::VariantNames;

pub const MAX_COMBATANTS: usize = 500;
/// The orders that take nothing after them.
pub const BARE_ORDERS: &[&str] =
    &["stand_up", "total_defense", "escape", "pick_up", "concentrate", "end_turn"];
const ROUTE: Shape = Either(&[Pair, List(&Pair)]);
const SPAN: Shape = Either(&[Number, Pair, Map(&[&BOUNDS])]);

declare_keys! {
    SCENARIO, "a scenario" {
        "name": Text, "The scenario's name; by default the file's.";
        "description": Text, "What the scenario is about.";
        "map": List(&Text),
            "Under `map: |`, rows of `.` floor, `#` wall, `~` difficult ground, `_` pit and `>` exit. Or a size, as in `20x12`.";
        "sides": ByName(&List(&Map(&[&ENTRY]))), "Two or more sides by name, each a list of entries.";
        "markers": ByName(&ROUTE), "Places by name, for `option.distance_to.NAME`: a square, or two opposite corners.";
        "surprised": List(&Text), "Sides that do not act in the surprise round.";
        "max_rounds": Whole(ROUNDS), "The fight is a draw after so many; by default 100.";
        "script": Map(&[&SCRIPT]), "Fixed initiative, rolls and orders.";
        "triggers": List(&Map(&[&TRIGGER])), "Things that happen once when an expression first holds.";
        "expect": List(&Either(&[Map(&[&DECISION_CLAIM]), Map(&[&WINNER_CLAIM]), Map(&[&EVENT_CLAIM])])),
            "What should happen, for `skirmish test`.";
    }

    ENTRY, "a side's entry" {
        "creature": Name("creatures"), "What it is.";
        "at": Pair, "`[x, y]` from the top left, from 0; for a big creature its top left square.";
        "height": Quantity, "How many feet above the floor it starts, or if below 0, that it has burrowed.";
        "name": Text, "By default the creature's, numbered in file order.";
        "count": Whole(0..=MAX_COMBATANTS as i32), "How many. The others fill the nearest free squares.";
        "hp": Quantity, "Its current hit points.";
        "archetype": Name("archetypes"), "In place of the creature's own.";
        "params": PARAMS, "Values for the parameters of its archetype, over the creature's own.";
        "tags": List(&Text), "Tags that it has besides the creature's own.";
        "conditions": Mentions("conditions", &Map(&[&CONDITION_GIVEN])),
            "As in `[prone]` or `[frightened: {rounds: 3, source: Orc 1}]`.";
        "spells": Mentions("spells", &Map(&[&SPELL_IN_FORCE])), "Spells that are already on it.";
        "surprised": Flag, "Whether it sits out the surprise round.";
        "arrives": Text, "It joins the fight in the first round in which this holds, as in `round >= 3`. It can read all that a trigger can.";
    }

    CONDITION_GIVEN, "a condition" {
        "rounds": Whole(ROUNDS), "How long it lasts; by default for good.";
        "source": Text, "The combatant that caused it.";
    }

    SPELL_IN_FORCE, "a spell in force" {
        "caster_level": Whole(CASTER_LEVELS), "The level at which it was cast.";
    }

    TRIGGER, "a trigger" {
        "name": Text, "What the story calls it.";
        "when": Text, "An expression of `round`, `sides.SIDE.standing`, `tags.TAG.standing`, `signal.NAME` and combatants, as in `orc_1.hp < 3`.";
        "who": List(&Text), "The combatants, sides and tags that it is for.";
        "remove": List(&Name("conditions")), "Conditions to take from them.";
        "heal": Quantity, "Hit points to give them back, or a share of their total, as in `50%`.";
        "signals": List(&Text), "Signals to send to their sides, or with no `who` to all.";
        "conditions": Mentions("conditions", &Map(&[&CONDITION_GIVEN])), "Conditions to give them.";
        "archetype": Name("archetypes"), "What they play from now on.";
        "end": Text, "The side that wins, or `draw`.";
    }

    SCRIPT, "a script" {
        "initiative": List(&Text), "Those who go first, in this order.";
        "rolls": ByName(&List(&Quantity)), "By combatant, its next d20s after initiative.";
        "orders": ByName(&ByName(&List(&Either(&[Words(BARE_ORDERS), Map(&[&ORDER])])))),
            "By combatant and round, what it does in place of its archetype.";
    }

    ORDER {
        "attack": Either(&[Text, Map(&[&ATTACK_ORDER])]), "One swing at this combatant.";
        "full_attack": Either(&[Text, Map(&[&ATTACK_ORDER])]), "Every swing that reaches, until the target falls.";
        "charge": Either(&[Text, Map(&[&ATTACK_ORDER])]), "A charge at this combatant.";
        "trip": Text, "Whom to trip.";
        "grapple": Text, "Whom to grab, or if it is held, to crush.";
        "pin": Text, "Whom to pin.";
        "disarm": Text, "Whom to disarm.";
        "sunder": Either(&[Text, Pair]), "Whose weapon to strike, or with none in hand its shield, or a limb that can be cut off; or the square of a wall that a power has made.";
        "overrun": Text, "Whom to knock down and pass.";
        "feint": Text, "Whom to mislead.";
        "spring_attack": Text, "Whom it will strike in the middle of the move that follows.";
        "bull_rush": Either(&[Text, Map(&[&PUSH_ORDER])]), "Whom to push.";
        "coup_de_grace": Text, "Whom to finish off.";
        "aid_another": Map(&[&AID_ORDER]), "Whom to aid against whom.";
        "stabilize": Text, "Whom to give first aid.";
        "ready": Either(&[Text, Map(&[&READY_ORDER])]), "The foe to hold an attack for.";
        "delay": Text, "Whose turn to wait for. The orders after it are for the turn that is put off.";
        "move": Either(&[ROUTE, Map(&[&FLIGHT_ORDER])]), "A goal `[x, y]`, the squares in order, or as in `{to: [3, 4], height: 20}`.";
        "tumble": ROUTE, "A goal, or the squares in order, at half speed.";
        "step": ROUTE, "The square of a five-foot step.";
        "withdraw": ROUTE, "A goal, or the squares in order.";
        "run": ROUTE, "A goal, or the squares in order.";
        "draw_weapon": Name("weapons"), "The weapon to draw.";
        "load": Name("weapons"), "The weapon to load.";
        "fetch": Either(&[Name("items"), Map(&[&ITEM_ORDER])]), "The item to take in hand.";
        "cast": Either(&[Name("spells"), Map(&[&SPELL_ORDER])]), "A spell, on itself unless it is aimed.";
        "use_item": Either(&[Name("items"), Map(&[&ITEM_ORDER])]), "An item, on itself unless it is aimed.";
        "use_special": Either(&[Name("specials"), Map(&[&SPECIAL_ORDER])]), "A special, on itself unless it is aimed.";
    }

    STYLES {
        "defensively": Flag, "Whether it fights defensively.";
        "power_attack": Whole(COUNT), "The points to move from attack to damage.";
        "combat_expertise": Whole(COUNT), "The points to move from attack to AC.";
    }

    ATTACK_ORDER, "this order": STYLES {
        "target": Text, "Whom to strike.";
        "using": Name("weapons"), "The weapon, which is drawn if need be.";
        "bull_rush": Flag, "Whether a charge ends in a bull rush.";
    }

    READY_ORDER, "this order" {
        "target": Text, "The foe that it watches.";
        "using": Text, "The weapon in hand, spell, item or special; by default its first weapon.";
        "cues": List(&Choice("cue", Cue::VARIANTS)), "Any foe's `coming`, or the target's `casting`; by default whichever is first.";
    }

    FLIGHT_ORDER, "this order" {
        "to": ROUTE, "A goal, or the squares in order; by default it stays over its square.";
        "height": Quantity, "How many feet above the floor it ends, or below 0 to burrow; by default as it is.";
    }

    PUSH_ORDER, "this order" {
        "target": Text, "Whom to push.";
        "follow": Flag, "Whether it goes along to push farther.";
    }

    AID_ORDER, "this order" {
        "ally": Text, "Who is aided.";
        "enemy": Text, "Against whom.";
        "using": Text, "`aid_attack`, the default, or `aid_defense`.";
    }

    AIMS {
        "target": Text, "Whom it is aimed at.";
        "targets": List(&Text), "Whom it is aimed at, if it takes several.";
        "at": Pair, "The square whose top left corner an area is centred on or points to, or a place, or where a wall starts.";
        "hold": Flag, "Casts a touch spell on nobody, and holds the charge.";
    }

    POWER_ORDER: AIMS {
        "to": Pair, "Where a wall ends, in the row or column of `at`.";
        "variant": Text, "Which of its variants; by default the first.";
        "defensively": Flag, "Whether it is used defensively, so as not to provoke.";
    }

    SPELL_ORDER, "this order": POWER_ORDER {
        "spell": Name("spells"), "The spell.";
    }

    ITEM_ORDER, "this order": POWER_ORDER {
        "item": Name("items"), "The item.";
    }

    SPECIAL_ORDER, "this order": POWER_ORDER {
        "special": Name("specials"), "The special.";
    }

    CLAIM: DESCRIBED {
        "seed": Whole(0..=i32::MAX), "The seed of the dice; by default 0.";
        "fights": Whole(1..=i32::MAX), "How many to play; by default 1, or 1000 with `share` or `win_rate`.";
    }

    SHARE: CLAIM {
        "share": SPAN, "The share of the fights in which it must hold; by default all.";
    }

    CHOICE {
        "chooses": Text, "The action or group that it takes.";
        "using": Text, "What it uses.";
        "target": Text, "Whom it aims at.";
        "scores": ByName(&SPAN), "By action, the span that its score is in.";
    }

    DECISION_CLAIM, "an expectation of a decision": SHARE + CHOICE {
        "actor": Text, "The combatant that decides.";
        "round": Whole(0..=10_000), "The round; by default any.";
        "decision": Whole(1..=10_000), "Which decision, from 1, in the round or else in the fight.";
        "never_chooses": Text, "An action or group that it never takes.";
    }

    WINNER_CLAIM, "an expectation of a winner": CLAIM {
        "winner": Text, "The side that wins, or `draw`.";
        "win_rate": SPAN, "The share of the fights that it wins, as in `[60%, 80%]`.";
    }

    /// Each field of the event is a key too.
    EVENT_CLAIM, "an expectation of this event": SHARE {
        "event": Name("events"), "The kind of event.";
        "times": SPAN, "How often it comes; by default at least once.";
    }

    BOUNDS, "a span" {
        "min": Number, "The least.";
        "max": Number, "The most.";
    }
}
