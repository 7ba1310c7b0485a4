//! The keys of an effect, and the reading of what it does.

use crate::dice::Dice;
use crate::grid::FEET_PER_SQUARE;
use crate::load::content::formula::{Formula, FormulaReader, constant};
use crate::load::content::ruleset::DefinitionReader;
use crate::load::content::weapon::halves;
use crate::load::keys::Keys;
use crate::load::layers::Kind;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fields, Node};
use crate::rules::{
    Ability, Body, Change, FormChoices, Gullet, Ruin, Scale, Tag, Traits, modifier, strength_damage,
};

pub mod keys {
    use strum::VariantNames;

    use crate::load::keys::Shape::*;
    pub use crate::load::keys::*;
    use crate::rules::{Ability, Effort, Ending, Gear, Maneuver, When};

    declare_keys! {

        /// These say what an effect is. One with none of them gives traits.
        CHANGES {
            "damage": DiceOrFormula, "Dice of damage.";
            "heal": DiceOrFormula, "Dice of healing.";
            "temporary_hp": DiceOrFormula, "Dice of temporary hit points.";
            "condition": Name("conditions"), "A condition to give; `dead` kills.";
            "ability_damage": Keyed(Ability::VARIANTS, &DiceOrFormula), "As in `{con: 1d4}`. With `rounds` it lasts only so long.";
            "ability_penalty": Keyed(Ability::VARIANTS, &DiceOrFormula), "As in `{str: 1d6}`. It lowers no score below 1.";
            "negative_levels": DiceOrFormula, "Dice of negative levels.";
            "remove": List(&Tag), "Ends these conditions and powers, and the harm from powers with these tags. It also mends `ability_damage` and `negative_levels`.";
            "maneuver": Choice("maneuver", Maneuver::VARIANTS), "A free attempt.";
            "zone": Either(&[Name("conditions"), Map(&[&GROUND])]),
                "What stays in the area: `difficult` ground, that and a condition for those in it, or a map.";
            "cancel": Either(&[Flag, Words(&["reflect"])]), "What set the trigger off does not happen. With `reflect`, a power that was aimed at it goes at its user.";
            "decoys": DiceOrFormula, "Images that an attack may strike in its place.";
            "summon": Name("creatures"), "A creature that joins its user's side, where it is aimed or else beside its user.";
            "split": Flag, "It becomes two, each with half its hit points.";
            "dispel": Formula(MODEST), "The bonus on a check against 11 and the caster level of each spell on it, or on `casts`, of that spell.";
            "teleport": Flag, "Its user goes to the `place` that is aimed at.";
            "push": Either(&[Quantity, DiceOrFormula]), "How many feet it is moved straight away from the user.";
            "pull": Either(&[Quantity, DiceOrFormula]), "The same towards the user.";
            "lift": Formula(-1000..=1000), "How many feet it goes straight up, or if they are negative, down.";
            "hold": Flag, "The user holds it, with no check.";
            "release": Flag, "The user lets go of it.";
            "strike": Tag, "A free attack with the user's first such weapon in reach, as in `bite` or `melee`. If it misses, no later effect happens.";
            "then": Map(&[&NEXT_POWER]), "Another power that goes off on the subject, or in an area around it, with a save of its own.";
            "allows": Formula(COUNT), "How often the user may then use the `follow_up` variants of this power.";
            "grow": Whole(-4..=4), "By how many sizes it grows.";
            "form": Name("creatures"), "The creature whose body it takes on.";
            "control": Flag, "It fights for its user's side, until that user is beaten.";
            "swallow": Map(&[&GULLET]), "It is taken inside the user.";
            "pin": Flag, "The user holds and pins it, with no check. A `trample` that pins takes only those whom it ends on.";
            "destroy": Choice("kind of gear", Gear::VARIANTS), "Ruins its `armor`, its `shield`, its `weapon` in hand, or `any` of them.";
            "regrow": ByName(&Quantity), "More of a natural weapon, up to twice its usual count, as in `{bite: 2}`.";
            "restore": ByName(&DiceOrFormula), "What it gains of a resource, as in `{mana: 1d4}`.";
        }

        GROUND, "a zone" {
            "difficult": Flag, "Whether it is difficult ground.";
            "condition": Name("conditions"), "A condition for those in it.";
            "fog": Flag, "Whether it hides all that is in it or beyond it.";
            "solid": Flag, "Whether it blocks movement, attacks and sight, as a wall does.";
            "height": Either(&[Quantity, Text]), "How high it reaches, in feet; by default 5.";
            "ring": Flag, "Whether it is only the outermost squares of its area. An aura of it goes inward.";
            "hit_points": Formula(1..=1000), "The damage that destroys one square. Weapons can deal it to a `solid` zone.";
            "hardness": Whole(COUNT), "What is taken off each blow at it.";
            "hurt_by": ByName(&Quantity), "The damage in an area that counts against it, as in `{fire: 50%}`.";
            "cover": Flag, "Whether it gives cover against attacks and areas that cross it.";
            "total_cover": Quantity, "So many feet of it stop attacks and powers altogether.";
            "clear": Flag, "Whether it is solid as force is: gazes pass it, and the incorporeal do not.";
            "spoiled_by_save": Flag, "Whether an enemy beside it stops it from forming, by making the power's save.";
            "steers": Quantity, "In a follow-up, the feet that it moves the zone of its casting towards where it is aimed.";
            "drifts": Quantity, "The feet that it moves each round, away from where it was made.";
            "struggle": Whole(COUNT), "Moving in it takes a full round and a Strength or Escape Artist check, for 5 feet for each 5 over this.";
            "excludes": List(&Tag), "A later zone of a power with one of these names or tags leaves its squares out, and what such a power later gives is suppressed in it.";
            "stops": List(&Tag), "Powers and zones with one of these names or tags do not cross it.";
            "easy_for": List(&Tag), "It is not difficult for a creature with one of these tags.";
            "reversed": Flag, "Whether its auras go out on the side of a wall's maker, or on the outside of a ring.";
            "released_by": Tag, "It comes only when damage of this type destroys a part of another zone of its power, within 10 feet of that part.";
            "triggers": List(&Map(&[&TRIGGERED])), "What it does on `enter`, `each_step`, `shot_through`, `each_round`, `ends` and `destroyed`.";
        }

        NEXT_POWER, "`then`": POWER {
            "others": Flag, "Whether its area spares the subject that it is centred on.";
        }
        GULLET, "`swallow`" {
            "ac": Whole(MODEST), "The Armor Class from within; by default as from outside.";
            "cut": Whole(1..=1000), "The damage from within that cuts a way out; by default none does.";
            "room": Whole(1..=1000), "How many Medium creatures it holds; by default 1.";
        }

        /// Each goes with one kind of effect.
        PARTICULARS {
            "count": DiceOrFormula, "How many are summoned, the most that `remove` ends, the Medium allies whom `teleport` takes along, or how often a `strike` that hits deals damage.";
            "attack": Whole(MODEST), "Added to the attack roll of a `strike`.";
            "of": List(&Tag), "`dispel` tries only what has one of these names or tags, and that even if it is `instant`.";
            "tagged": Tag, "`remove` or `dispel` ends only what also has this tag, such as `from_evil`.";
            "overflows": Flag, "Whether healing past its wounds becomes temporary hit points.";
            "directed": Flag, "Whether turning what is summoned on another foe takes a move action of its user's.";
            "called": Flag, "Whether what is summoned really comes, and so is bound by none of the rules for the summoned.";
            "new_save": Whole(MODEST), "`remove` ends each effect only if a new save against it is made, with this bonus.";
            "keeps_type": Flag, "Whether one who takes a `form` keeps its own type.";
            "takes_int": Flag, "Whether it takes the Intelligence of the `form`.";
            "not_made_of": List(&Tag), "It destroys no gear with one of these tags.";
            "collision": Dice, "What one who is pushed takes if something stops it short.";
            "save_if": Tag, "Only gear with this tag gets the save against `destroy`.";
            "by": Dice, "The damage that `destroy` deals to the piece, in place of ruining it outright.";
            "ignores_hardness": Flag, "Whether all of that counts.";
            "per_hit_die": Flag, "It heals so much for each of the subject's Hit Dice.";
            "at_most": Whole(1..=100), "The most decoys.";
            "made_of": List(&Tag), "It destroys only gear with one of these tags.";
        }

        ROLLED {
            "times": Formula(-100..=100), "Multiplies the dice.";
            "plus": Formula(MODEST), "Adds to the dice, after `times`.";
        }

        DAMAGING {
            "type": Tag, "The type of damage.";
            "share": Quantity, "How much of the roll counts, as in `50%`.";
            "physical": Flag, "Whether damage reduction counts.";
            "critical": Flag, "`false` if a critical hit does not double it.";
            "strength": Number, "The multiple of its user's Strength bonus that adds to damage.";
        }

        DRAINING {
            "user_temporary_hp": Whole(COUNT), "What its user gains for each negative level, or for ability damage.";
        }

        LASTING {
            "rounds": DiceOrFormula, "How long it lasts, as dice or a number; by default for good.";
            "rounds_longer": DiceOrFormula, "In place of `rounds`, how much longer it lasts than the effect before it.";
            "concentration": Flag, "It lasts while its user concentrates, and then for its `rounds`.";
            "instant": Flag, "Whether the magic is over at once, so that what it leaves cannot be dispelled.";
            "ends": Choice("ending", Ending::VARIANTS), "What ends it early.";
            "stacks": Flag, "Whether it adds to what an earlier use has left, and does not replace that.";
            "ends_for_all": Flag, "Whether its ending ends that casting on everyone.";
            "heal_dc": Formula(COUNT), "With `ends: healing`, the DC of first aid.";
            "wakes": Flag, "Whether an ally beside it can end it with a standard action.";
            "escape": Map(&[&ESCAPE]), "How it can break free.";
            "prevents": Formula(COUNT), "How much damage its `damage_reduction` or `resistances` stop before it ends.";
        }

        EFFECT, "an effect": CHANGES + TRAITS + ROLLED + DAMAGING + DRAINING + PARTICULARS + LASTING + FILTER {
            "when": Choice("result of a save", When::VARIANTS), "After which result of the save it happens; by default `failed`.";
            "requires": Text, "An expression that must hold of the user and the subject, as in `target.hp <= 50`.";
            "to_user": Flag, "Whether it happens to the user in place of the subject.";
            "despite": List(&Tag), "Tags of its power that a subject's immunity to does not stop this effect.";
            "of_damage": Quantity, "The share, as in `50%` or `1/3`, that adds to its dice, of the damage that the power has just dealt, or else that set it off.";
            "failed_by": Whole(COUNT), "It happens only if the save failed by so much.";
            "chance": Quantity, "It happens only so often, as in `50%`. The effects of one power divide one roll among them.";
            "cumulative": Flag, "Whether its `chance` counts once for each round of the fight so far.";
            "after": DiceOrFormula, "It happens only after so many rounds, and any save comes then.";
            "repeats": Formula(COUNT), "With `after`, how many times.";
            "helpful": Flag, "Whether it is meant for allies.";
        }

        ESCAPE, "`escape`" {
            "str": Whole(COUNT), "The DC of a Strength check.";
            "escape_artist": Whole(COUNT), "The DC of an Escape Artist check.";
            "int": Whole(COUNT), "In place of those, the DC of an Intelligence check, which one who is `untouchable` tries as each turn ends.";
            "grapple": Formula(MODEST), "In place of those, the bonus that opposes a grapple or Escape Artist check. With none of the three there is no check.";
            "action": Choice("kind of action", Effort::VARIANTS), "What it takes; by default `full_round`.";
            "moves": Flag, "Whether it can then move at half its speed.";
        }
    }
}

impl DefinitionReader<'_> {
    /// It is several changes if it names several abilities, weapons or resources.
    pub(super) fn changes(
        &self,
        name: &str,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<Vec<Formula<Change>>> {
        let Some((head, node)) = fields.one_of(&keys::CHANGES.names())? else {
            if !keys::TRAITS.names().iter().any(|key| fields.get(key).is_some()) {
                let help =
                    format!("give `bonuses` or one of `{}`", keys::CHANGES.names().join("`, `"));
                return Err(fields.node.fault("this effect does nothing").help(help));
            }
            let others = [&keys::ROLLED, &keys::DAMAGING, &keys::DRAINING, &keys::PARTICULARS]
                .map(Keys::names)
                .concat();
            fields.forbid(&others, "on an effect that gives traits")?;
            let traits = self.traits(name, fields, reader)?;
            return Ok(vec![Box::new(move |scale| Change::Traits(Box::new(traits(scale))))]);
        };
        // Each kind names the keys that may stand beside it.
        let allow = |groups: &[&Keys], own: &[&str]| {
            let all = [
                &keys::TRAITS,
                &keys::DAMAGING,
                &keys::DRAINING,
                &keys::ROLLED,
                &keys::LASTING,
                &keys::PARTICULARS,
            ];
            let others =
                all.into_iter().filter(|one| groups.iter().all(|group| group.name != one.name));
            let others: Vec<_> =
                others.flat_map(Keys::names).filter(|key| !own.contains(key)).collect();
            fields.forbid(&others, &format!("beside `{head}`"))
        };
        let dice = |node: &Node, more: &[&Keys]| {
            allow(&[more, &[&keys::ROLLED]].concat(), &[])
                .and_then(|()| amount(node, fields, reader))
        };
        let plain = |change| allow(&[], &[]).and(Ok(constant(change)));
        let with_traits = |own: &[&str]| {
            allow(&[&keys::TRAITS, &keys::LASTING], own)?;
            self.traits(name, fields, reader)
        };
        let lasting = |own: &[&str], make: Box<dyn Fn(Box<Traits>) -> Change + Send + Sync>| {
            let traits = with_traits(own)?;
            Checked::Ok(
                Box::new(move |scale: &Scale| make(Box::new(traits(scale)))) as Formula<Change>
            )
        };
        let each_ability = |make: fn(_, Dice) -> Change, more: &[&Keys]| {
            let change =
                |(ability, node)| Ok(rolled(dice(node, more)?, move |dice| make(ability, dice)));
            node.keyed("ability")?.into_iter().map(change).collect()
        };
        let creature =
            || self.source.find(Kind::Creatures, &node.name()?, node.origin).and(self.tag(node));
        if matches!(head, "cancel" | "split" | "teleport" | "control" | "pin" | "hold" | "release")
            && !(head == "cancel" && node.is("reflect"))
            && !node.flag()?
        {
            return Err(node
                .fault("this effect does nothing")
                .help("write `true`, or leave it out"));
        }

        Ok(vec![match head {
            "ability_damage" => {
                let lasts = fields.get("rounds").is_some();
                let more = if lasts { &keys::LASTING } else { &keys::DRAINING };
                return each_ability(Change::AbilityDamage, &[more]);
            }
            "ability_penalty" => {
                for (ability, node) in node.keyed::<Ability>("ability")? {
                    let Dice { count, sides, bonus } =
                        amount(node, fields, reader)?(&reader.at_rest);
                    self.bonus_totals.add(ability.stat(), count * sides + bonus.abs(), node)?;
                }
                return each_ability(Change::AbilityPenalty, &[&keys::LASTING]);
            }
            "damage" => {
                let dice = dice(node, &[&keys::DAMAGING])?;
                let kind = fields.or("type", Tag::UNTYPED, |node| self.damage_type_at(node))?;
                let physical = fields.flag("physical")?;
                let share = fields.or("share", 100, Node::percent)? as u8;
                let doubles = fields.or("critical", true, Node::flag)?;
                rolled(dice, move |dice| Change::Damage { dice, kind, physical, share, doubles })
            }
            "heal" => {
                allow(&[&keys::ROLLED], &["per_hit_die", "overflows"])?;
                let (per_hit_die, overflows) =
                    (fields.flag("per_hit_die")?, fields.flag("overflows")?);
                rolled(amount(node, fields, reader)?, move |dice| Change::Heal {
                    dice,
                    per_hit_die,
                    overflows,
                })
            }
            "temporary_hp" => rolled(dice(node, &[&keys::LASTING])?, Change::TemporaryHp),
            "negative_levels" => rolled(dice(node, &[&keys::DRAINING])?, Change::NegativeLevels),
            "condition" => {
                allow(&[&keys::LASTING], &[])?;
                constant(Change::Condition(self.condition(&node.name()?, node.origin)?))
            }
            "remove" => {
                allow(&[], &["count", "new_save", "tagged"])?;
                constant(Change::Remove(
                    self.tags(fields, head)?,
                    fields.maybe("count", |node| node.int(1..=100))?,
                ))
            }
            "maneuver" => plain(Change::Maneuver(fields.need_choice(head)?))?,
            "zone" => allow(&[&keys::LASTING], &[]).and_then(|()| self.zone(name, node, reader))?,
            "cancel" => plain(Change::Cancel { reflects: node.is("reflect") })?,
            "decoys" => {
                allow(&[&keys::ROLLED, &keys::LASTING], &["at_most"])?;
                let most = fields.int("at_most")?.unwrap_or(*fields.range("at_most").end());
                rolled(amount(node, fields, reader)?, move |dice| Change::Decoys { dice, most })
            }
            "summon" => {
                let (traits, creature) =
                    (with_traits(&["count", "directed", "called"])?, creature()?);
                let (directed, called) = (fields.flag("directed")?, fields.flag("called")?);
                let count =
                    fields.or("count", constant(Dice::flat(1)), |node| reader.dice(node))?;
                Box::new(move |scale| Change::Summon {
                    creature,
                    count: count(scale),
                    traits: Box::new(traits(scale)),
                    directed,
                    called,
                })
            }
            "lift" => {
                let feet = allow(&[], &[]).and_then(|()| reader.int(node, fields.range(head)))?;
                Box::new(move |scale| Change::Lift(feet(scale) / FEET_PER_SQUARE))
            }
            "pin" => plain(Change::Pin)?,
            "hold" => plain(Change::Hold)?,
            "release" => plain(Change::Release)?,
            "strike" => {
                allow(&[], &["attack", "count"])?;
                let (with, bonus) = (self.tag(node)?, fields.int("attack")?.unwrap_or(0));
                let count = fields.or("count", constant(1), |node| reader.int(node, 1..=20))?;
                Box::new(move |scale| Change::Strike { with, bonus, count: count(scale) })
            }
            "then" => allow(&[], &[]).and_then(|()| self.next_power(name, node, reader))?,
            "allows" => {
                let times = allow(&[&keys::LASTING], &[])
                    .and_then(|()| reader.int(node, fields.range(head)))?;
                Box::new(move |scale| Change::Allow(times(scale)))
            }
            "split" => plain(Change::Split)?,
            "dispel" => {
                let bonus = allow(&[], &["of", "tagged"])
                    .and_then(|()| reader.int(node, fields.range(head)))?;
                let tags = self.tags(fields, "of")?;
                Box::new(move |scale| Change::Dispel(bonus(scale), tags.clone()))
            }
            "teleport" => {
                allow(&[], &["count"])?;
                let room = fields.or("count", constant(0), |node| reader.int(node, 0..=100))?;
                Box::new(move |scale| Change::Teleport(room(scale)))
            }
            "push" | "pull" => {
                allow(&[&keys::ROLLED], &["collision"])?;
                let feet = match node.number() {
                    Ok(_) if fields.get("times").is_none() => {
                        constant(Dice::flat(node.feet_within(5..=1000)?))
                    }
                    _ => amount(node, fields, reader)?,
                };
                let (towards, collision) = (head == "pull", fields.maybe("collision", Node::dice)?);
                rolled(feet, move |feet| Change::Push { feet, towards, collision })
            }
            "grow" => {
                let body = Body::Grown(fields.need_int(head)?);
                lasting(&[], Box::new(move |traits| Change::Body(body, traits)))?
            }
            "form" => {
                let choices = FormChoices {
                    keeps_type: fields.flag("keeps_type")?,
                    takes_int: fields.flag("takes_int")?,
                };
                let body = Body::Of(creature()?, choices);
                lasting(
                    &["keeps_type", "takes_int"],
                    Box::new(move |traits| Change::Body(body, traits)),
                )?
            }
            "control" => lasting(&[], Box::new(Change::Control))?,
            "swallow" => {
                let inside = node.fields(&keys::GULLET)?;
                let room = inside.int("room")?.unwrap_or(1);
                let gullet = Gullet { ac: inside.int("ac")?, cut: inside.int("cut")?, room };
                lasting(&[], Box::new(move |traits| Change::Swallow(gullet, traits)))?
            }
            "destroy" => {
                allow(&[], &["made_of", "not_made_of", "save_if", "by", "ignores_hardness"])?;
                constant(Change::Destroy(Ruin {
                    gear: fields.need_choice(head)?,
                    made_of: self.tags(fields, "made_of")?,
                    not_made_of: self.tags(fields, "not_made_of")?,
                    damage: fields.maybe("by", Node::dice)?,
                    ignores_hardness: fields.flag("ignores_hardness")?,
                    save_if: fields.maybe("save_if", |node| self.tag(node))?,
                }))
            }
            "regrow" => {
                let change = |(weapon, count): (&str, &Node)| {
                    self.source.find(Kind::Weapons, weapon, count.key)?;
                    plain(Change::Regrow(
                        self.word(&canonical(weapon), count.key)?,
                        count.int(1..=20)?,
                    ))
                };
                return node.entries()?.map(change).collect();
            }
            "restore" => {
                let change = |(resource, node)| {
                    Ok(rolled(dice(node, &[])?, move |dice| Change::Restore(resource, dice)))
                };
                return self.by_resource(Some(node))?.into_iter().map(change).collect();
            }
            _ => unreachable!("`{head}` is among the kinds of effect, and is not read"),
        }])
    }
}

/// The dice in `node`, with their effect's `times`, `plus` and `strength`.
pub(super) fn amount(
    node: &Node,
    fields: Fields<'_>,
    reader: &FormulaReader,
) -> Checked<Formula<Dice>> {
    let times = reader.key_or(fields, "times", 1)?;
    let plus = reader.key_or(fields, "plus", 0)?;
    // A pool of Hit Dice has no such key.
    let halves = fields.node.get("strength").map_or(Ok(0), halves)?;
    if halves > 0 {
        reader.note(Ability::Str);
    }
    let dice = reader.dice(node)?;
    let total = move |scale: &Scale| {
        let strength = strength_damage(modifier(scale.scores[Ability::Str]), halves);
        dice(scale).times(times(scale).max(1)).plus(plus(scale) + strength).checked()
    };
    let at_rest = total(&reader.at_rest).map_err(|error| node.fault(error.to_string()))?;
    Ok(Box::new(move |scale| total(scale).unwrap_or(at_rest)))
}

fn rolled(
    dice: Formula<Dice>,
    change: impl Fn(Dice) -> Change + Send + Sync + 'static,
) -> Formula<Change> {
    Box::new(move |scale| change(dice(scale)))
}

/// Whether it is meant for allies, unless the effect says.
pub(super) fn is_helpful(change: &Change) -> bool {
    use Change::*;
    match change {
        Heal { .. } | TemporaryHp(_) | Remove(..) | Decoys { .. } | Summon { .. } | Teleport(_) => {
            true
        }
        Split | Regrow(..) | Restore(..) | Allow(_) => true,
        Then { power, .. } => !power.harms,
        Hold | Release | Strike { .. } => false,
        Body(body, _) => !matches!(body, self::Body::Grown(..0)),
        Traits(traits) => {
            traits.bonuses.iter().map(|bonus| bonus.amount).sum::<i32>() >= 0
                && traits.vulnerabilities.is_empty()
                && !traits.switches.iter().any(|switch| switch.is_hindrance())
        }
        Damage { .. }
        | Condition(_)
        | AbilityDamage(..)
        | AbilityPenalty(..)
        | NegativeLevels(_) => false,
        Maneuver(_)
        | Zone(_)
        | Cancel { .. }
        | Dispel(..)
        | Push { .. }
        | Lift(_)
        | Control(_)
        | Swallow(..)
        | Pin
        | Destroy(_) => false,
    }
}
