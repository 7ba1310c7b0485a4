//! The keys of weapons and armor.

use super::Shape::*;
use super::*;
use crate::rules::{ArmorKind, Effort, Grip, Switch};

declare_keys! {
    BREAKABLE {
        "hit_points": Whole(1..=1000), "The damage that sunders it; by default it cannot be.";
        "hardness": Whole(COUNT), "What is taken off each blow at it.";
    }

    IMPROVABLE {
        "properties": List(&Name("properties")), "What it is made of or enchanted with, as in `[flaming, keen]`.";
    }
    WEAPON, "a weapon": TAGGED + BREAKABLE + IMPROVABLE {
        "damage": Either(&[Dice, Words(&["none"])]),
            "Dice for a Medium wielder, or `none`. Those in a creature's own entry are not resized.";
        "least_damage": Either(&[Dice, Words(&["usual"])]),
            "Dice that count if they are better than `damage`; `usual` is the weapon's own for its wielder's size.";
        "type": List(&Tag), "Its types of damage.";
        "threat": Whole(2..=20), "The lowest die that threatens a critical hit; by default 20.";
        "multiplier": Whole(1..=10), "The critical multiplier; by default 2.";
        "grip": Choice("grip", Grip::VARIANTS), "By default `one_handed`.";
        "reach": Either(&[Quantity, Words(&["long", "both"])]),
            "`long` for a reach weapon, `both` if it also strikes close, or feet.";
        "melee": Flag, "`false` for a weapon that is only thrown.";
        "thrown": Quantity, "The range increment in feet of a thrown weapon.";
        "projectile": Quantity, "The range increment in feet of a bow or sling.";
        "reload": Choice("kind of action", Effort::VARIANTS), "What loading it takes.";
        "magazine": Whole(1..=1000), "The shots that one loading gives.";
        "usable_prone": Flag, "Whether it can be shot from the ground.";
        "strength": Number, "The multiple of the Strength bonus on damage; by default by grip and hand.";
        "strength_rating": Whole(COUNT), "The most Strength bonus that adds. A weaker archer takes -2 to hit.";
        "max_strength": Whole(COUNT), "The most Strength bonus that adds.";
        "unarmed": Flag, "Whether it is an unarmed strike, which Improved Unarmed Strike makes lethal.";
        "nonlethal": Flag, "Whether its damage is nonlethal.";
        "touch": Flag, "Whether it needs only to touch.";
        "max_range": Quantity, "The farthest that it goes, in feet; by default 5 increments if thrown, and 10 if shot.";
        "apart": Quantity, "How far apart its targets in one turn may be, in feet.";
        "physical": Flag, "Whether damage reduction counts against it; by default it does, but for a `touch`.";
        "defence": Tag, "The ruleset's defence that it is rolled against, in place of AC.";
        "finesse": Flag, "Whether Weapon Finesse applies; by default if it is light.";
        "trip": Flag, "Whether it can trip.";
        "threatens": Flag, "`false` if it makes no attacks of opportunity.";
        "double": Map(&[&OTHER_END]), "The other end of a double weapon.";
        "natural": Flag, "Whether it is a natural weapon.";
        "holds": Flag, "Whether this natural weapon is unused while a weapon is held.";
        "primary": Flag, "Whether this natural weapon is primary.";
        "count": Whole(COUNT), "How many can be thrown; of a natural weapon, its number of attacks.";
        "ammunition": Whole(COUNT), "How many shots; by default unlimited.";
        "masterwork": Flag, "Gives +1 to hit.";
        "enhancement": Whole(MODEST), "Adds to attack and damage, and makes it `magic`.";
        "extra_damage": ByName(&Dice), "As in `{fire: 1d6}`. Criticals do not multiply it.";
        "charge_damage": Either(&[Dice, Map(&[&CHARGE_DAMAGE])]),
            "Its damage on a charge: the total at rest, or as in `{dice: 4d6, strength: 3}`.";
        "on_hit": List(&Name("specials")), "Specials of its owner that a hit sets off.";
        "bonuses": List(&Map(&[&BONUS])), "To `attack`, `damage` or `disarm`, with this weapon alone.";
        "switches": List(&Choice("switch", Switch::VARIANTS)), "Changes to the rules, with this weapon alone.";
    }

    CHARGE_DAMAGE, "`charge_damage`" {
        "dice": Dice, "In place of the weapon's own.";
        "strength": Number, "The multiple of the Strength bonus that adds.";
    }

    OTHER_END, "`double`" {
        "damage": Dice, "Its dice.";
        "multiplier": Whole(1..=10), "Its critical multiplier.";
    }

    ARMOR, "armor": TAGGED + BREAKABLE + IMPROVABLE {
        "kind": Choice("kind of armor", ArmorKind::VARIANTS), "How heavy a suit it is, or which kind of shield.";
        "bonus": Whole(MODEST), "What it adds to AC.";
        "max_dex": Whole(COUNT), "The most Dexterity bonus to AC that it allows.";
        "check_penalty": Whole(MODEST), "The armor check penalty.";
        "spell_failure": Quantity, "The chance that it spoils an arcane spell, as in `20%`.";
        "bash": Name("weapons"), "The weapon that bashing with this shield is.";
        "wearer_tags": List(&Tag), "Tags that its wearer gains, such as `metal_armor`.";
        "masterwork": Flag, "Lessens the check penalty by 1.";
        "enhancement": Whole(MODEST), "Adds to its bonus.";
        "bonuses": List(&Map(&[&BONUS])), "What else it gives its wearer.";
    }
    PROPERTY, "a property": WEAPON + ARMOR {
        "add": Anything, "Numbers that are added to the piece's, as in `{max_dex: 2}`.";
        "lighter": Flag, "Whether a suit counts as one kind lighter.";
        "adds": Anything, "What it adds to its owner's sheet, as a template does: `{resistances: {fire: 10}}`.";
    }
}
