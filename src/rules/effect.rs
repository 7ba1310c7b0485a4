//! What a power can do to one subject.

use std::ops::RangeInclusive;

use strum::{EnumString, VariantNames};

use super::{
    Ability, ConditionId, Effort, Power, Requirement, Size, Switch, Tag, Toughness, Traits,
};
use crate::dice::Dice;

/// Who can be affected.
#[derive(Clone, Debug)]
pub struct Filter {
    /// Tags or conditions that the target must all have.
    pub only: Vec<Tag>,
    pub except: Vec<Tag>,
    pub hit_dice: RangeInclusive<i32>,
    pub max_size: Size,
    /// The least Intelligence, or 0 if the mindless will do.
    pub min_int: i32,
}

/// After which result of a save an effect happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum When {
    Failed,
    Saved,
    Always,
}

/// What ends an effect before its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// The bearer takes damage.
    Damage,
    /// The bearer makes a new save, which takes its turn.
    Save,
    /// The source moves up to within 10 feet.
    Approach,
    /// The bearer has made one attack, of any kind.
    Attack,
    /// The bearer has made one attack roll.
    AttackRoll,
    /// The bearer has rolled one attack, save or check.
    Roll,
    /// The same, but of checks only an opposed one counts.
    Contest,
    /// The bearer is cured of any damage, or is given first aid.
    Healing,
    /// A power cures the bearer of any damage.
    Cure,
    /// The bearer casts a spell.
    Casting,
}

impl Ending {
    /// Whether it comes with the first attack or roll of its bearer's.
    pub fn is_by_a_deed(self) -> bool {
        matches!(self, Ending::Attack | Ending::AttackRoll | Ending::Roll | Ending::Contest)
    }
}

/// What breaks free of an effect.
#[derive(Clone, Copy, Debug)]
pub struct Escape {
    pub effort: Effort,
    pub check: EscapeCheck,
    /// Whether it can then move at half its speed, as a part of the same action.
    pub moves: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum EscapeCheck {
    None,
    /// Either check, against its DC.
    Against {
        strength: i32,
        escape_artist: i32,
    },
    /// A grapple or Escape Artist check, opposed with this bonus.
    Grapple(i32),
    /// An Intelligence check against this DC, which one who is out of the fight tries as each turn ends.
    Intelligence(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Maneuver {
    Trip,
    Grapple,
    Disarm,
    Sunder,
    Overrun,
    Feint,
}

/// The body that a creature takes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// Its own, so many sizes larger.
    Grown(i32),
    /// That of the creature with this name.
    Of(Tag, FormChoices),
}

/// Where a change of form departs from the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormChoices {
    /// Whether its type stays, and so does its having no Constitution.
    pub keeps_type: bool,
    pub takes_int: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Gear {
    /// The suit, or else the shield.
    Armor,
    Shield,
    /// The one in hand.
    Weapon,
    /// The first of those that it has.
    Any,
}

/// Which piece of a creature's gear a power ruins.
#[derive(Clone, Debug)]
pub struct Ruin {
    pub gear: Gear,
    /// It has one of these tags, unless there are none.
    pub made_of: Vec<Tag>,
    pub not_made_of: Vec<Tag>,
    /// Only a piece with this tag gets the power's save.
    pub save_if: Option<Tag>,
    /// What the piece takes, if it is not ruined outright.
    pub damage: Option<Dice>,
    pub ignores_hardness: bool,
}

/// What a creature that swallows others is like from within.
#[derive(Clone, Copy, Debug)]
pub struct Gullet {
    /// Its Armor Class, if not the same as from outside.
    pub ac: Option<i32>,
    /// The damage that cuts a way out, if any does.
    pub cut: Option<i32>,
    /// How many Medium creatures it holds.
    pub room: i32,
}

/// What a power lays over the map.
#[derive(Clone, Debug, Default)]
pub struct Ground {
    pub difficult: bool,
    /// For whoever is in it.
    pub condition: Option<ConditionId>,
    /// Whether it hides those who are in it or beyond it.
    pub fog: bool,
    /// Whether it is a wall that nothing gets through.
    pub solid: bool,
    /// In squares.
    pub height: i32,
    pub triggers: Vec<Power>,
    /// Whether it is only the outermost squares of its area.
    pub ring: bool,
    /// What it takes to destroy one of its squares, if anything can.
    pub toughness: Option<Toughness>,
    /// The types of damage that hurt it when they fill an area, each with the percentage that counts.
    pub hurt_by: Vec<(Tag, i32)>,
    /// Whether it gives cover, and through how many of its squares nothing can be aimed.
    pub cover: bool,
    pub total_cover: Option<i32>,
    /// Whether gazes pass it though it is solid, and the incorporeal do not.
    pub clear: bool,
    /// Whether an enemy beside it can stop it from forming, with the power's save.
    pub spoiled_by_save: bool,
    /// The squares that it moves each round, away from where it was made.
    pub drifts: i32,
    /// If not 0 it is no new zone: it moves its casting's zone up to so many squares towards where it is aimed.
    pub steers: i32,
    /// Getting through it takes a full round and a check, which gives a square for each 5 over this.
    pub struggle: Option<i32>,
    /// A later zone of a power with one of these tags leaves its squares out, and a later effect is suppressed in it.
    pub excludes: Vec<Tag>,
    /// Powers with one of these tags do not cross it.
    pub stops: Vec<Tag>,
    /// It is not difficult for a creature with one of these tags.
    pub easy_for: Vec<Tag>,
    /// Whether its auras go out on the other side.
    pub reversed: bool,
    /// It comes only when damage of this type destroys a part of another zone of its casting.
    pub released_by: Option<Tag>,
}

/// What happens to a target. Those that have [`Traits`] give them for as long as they last.
#[derive(Clone, Debug)]
pub enum Change {
    /// Damage reduction counts against it only if it is `physical`.
    Damage {
        dice: Dice,
        kind: Tag,
        physical: bool,
        /// The percentage of the roll that counts.
        share: u8,
        /// Whether a critical hit doubles it.
        doubles: bool,
    },
    /// Once, or for each of the subject's Hit Dice.
    Heal {
        dice: Dice,
        per_hit_die: bool,
        /// Whether what it has no wounds for becomes temporary hit points.
        overflows: bool,
    },
    TemporaryHp(Dice),
    Condition(ConditionId),
    Traits(Box<Traits>),
    AbilityDamage(Ability, Dice),
    AbilityPenalty(Ability, Dice),
    NegativeLevels(Dice),
    /// Ends the effects that are one of these conditions or come from a power with one of these tags.
    /// With a count, it ends no more than that many, the oldest first.
    Remove(Vec<Tag>, Option<i32>),
    /// A free attempt that needs no touch attack and provokes nothing.
    Maneuver(Maneuver),
    Zone(Box<Ground>),
    /// What set the trigger off does not happen. A power that it `reflects` goes at its user.
    Cancel {
        reflects: bool,
    },
    /// Images that attacks may strike in its place.
    Decoys {
        dice: Dice,
        most: i32,
    },
    /// So many of the creature with this name join the user's side.
    Summon {
        creature: Tag,
        count: Dice,
        traits: Box<Traits>,
        /// Whether turning one on another foe takes a move action of the user's.
        directed: bool,
        /// Whether it really comes, and so is bound by none of the rules for the summoned.
        called: bool,
    },
    /// It becomes two, each with half its hit points.
    Split,
    /// A check with this bonus against the spells on it, or if there are tags, against whatever has one.
    Dispel(i32, Vec<Tag>),
    /// The user goes to the square that is aimed at, with up to so many of the allies who are beside it.
    Teleport(i32),
    /// It is moved straight away from the user, or `towards` it.
    /// If something stops it short, it takes the dice of a `collision`.
    Push {
        feet: Dice,
        towards: bool,
        collision: Option<Dice>,
    },
    /// It goes so many squares up, or if they are negative, down.
    Lift(i32),
    Body(Body, Box<Traits>),
    /// It fights for the user's side.
    Control(Box<Traits>),
    /// It is inside the user.
    Swallow(Gullet, Box<Traits>),
    /// The user holds and pins it, with no check.
    Pin,
    /// The user holds it, with no check.
    Hold,
    /// The user lets go of it.
    Release,
    /// A free attack with the user's first weapon that has this tag. A hit deals its damage `count` times.
    Strike {
        with: Tag,
        bonus: i32,
        count: i32,
    },
    /// Another power goes off on the subject, or around it and if `spares_subject`, on at most so many others.
    Then {
        power: Box<Power>,
        spares_subject: bool,
        most: usize,
    },
    /// The user may use the power's follow-ups so many times.
    Allow(i32),
    /// Ruins a piece of its gear.
    Destroy(Ruin),
    /// It has so many more of the natural weapon with this name.
    Regrow(Tag, i32),
    /// It gains so much of a resource.
    Restore(Tag, Dice),
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dependence {
    Nothing,
    /// Its subject's.
    Wounds,
    Fight,
}

impl Change {
    /// What it gives its subject for as long as it lasts.
    pub fn traits(&self) -> Option<&Traits> {
        use Change::{Body, Control, Summon, Swallow};
        let (Change::Traits(traits)
        | Summon { traits, .. }
        | Body(_, traits)
        | Control(traits)
        | Swallow(_, traits)) = self
        else {
            return None;
        };
        Some(traits)
    }

    /// The powers that are written inside it.
    pub fn parts_mut(&mut self) -> &mut [Power] {
        use Change::{Body, Control, Summon, Swallow};
        match self {
            Change::Traits(traits)
            | Summon { traits, .. }
            | Body(_, traits)
            | Control(traits)
            | Swallow(_, traits) => &mut traits.triggers,
            Change::Zone(ground) => &mut ground.triggers,
            Change::Then { power, .. } => std::slice::from_mut(power),
            _ => &mut [],
        }
    }

    /// Whether it decides its subject's body, its side, or where it is, for as long as it lasts.
    pub fn alters(&self) -> bool {
        self.traits().is_some() && !matches!(self, Change::Traits(_))
    }

    /// What its worth to the AI depends on, besides the sheets of its user and its subject.
    pub fn dependence(&self) -> Dependence {
        use Change::*;
        match self {
            Traits(traits)
                if traits.has_rare_parts
                    || !traits.resistances.is_empty()
                    || !traits.immunities.is_empty()
                    || !traits.damage_reduction.is_empty()
                    || traits.bonuses.iter().any(|bonus| bonus.against.is_some())
                    || !traits.switches.is_disjoint(
                        Switch::Invisible | Switch::SeesInvisible | Switch::Outlined,
                    ) =>
            {
                Dependence::Fight
            }
            Hold
            | Release
            | Strike { .. }
            | Then { .. }
            | Allow(_)
            | Dispel(..)
            | Restore(..)
            | Body(..)
            | Swallow(..)
            | Pin
            | Summon { .. }
            | Teleport(_)
            | Lift(_)
            | Push { .. } => Dependence::Fight,
            TemporaryHp(_) => Dependence::Wounds,
            Damage { .. }
            | Heal { .. }
            | Condition(_)
            | Traits(_)
            | Remove(..)
            | Maneuver(_)
            | Zone(_) => Dependence::Nothing,
            AbilityDamage(..) | AbilityPenalty(..) | NegativeLevels(_) => Dependence::Nothing,
            Cancel { .. } | Decoys { .. } | Split | Control(_) | Destroy(_) | Regrow(..) => {
                Dependence::Nothing
            }
        }
    }

    /// Whether it happens at the place that is aimed at, and to nobody in particular.
    pub fn is_placed(&self) -> bool {
        matches!(self, Change::Zone(_) | Change::Summon { .. } | Change::Teleport(_))
    }
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub change: Change,
    pub helpful: bool,
    pub filter: Filter,
    pub requires: Option<Requirement>,
    /// Whether it happens to the power's user, once for each subject.
    pub to_user: bool,
    /// The tags of its power that an immunity to does not stop it.
    pub despite: Vec<Tag>,
    /// The share of the damage at hand that adds to its dice, out of [`Effect::WHOLE`].
    pub of_damage: i32,
    pub when: When,
    /// By how much the save must have failed.
    pub failed_by: i32,
    /// The rolls of a d100 on which it happens, if not on all. The effects of one power share the roll.
    pub chance: Option<RangeInclusive<i32>>,
    /// Whether those rolls count once for each round of the fight so far.
    pub is_cumulative: bool,
    /// How long it lasts; `None` is for good.
    pub rounds: Option<Dice>,
    /// Whether those rounds are on top of the time of the effect before it.
    pub lasts_longer: bool,
    /// Whether they start only when its user stops concentrating.
    pub concentration: bool,
    /// Whether the magic is over at once, so that what it leaves cannot be dispelled.
    pub instant: bool,
    pub ends: Option<Ending>,
    /// Whether its ending ends its casting on everyone.
    pub ends_for_all: bool,
    /// The DC of first aid that ends it, if not the usual.
    pub heal_dc: Option<i32>,
    /// Of a removal: each effect is ended only by a new save against it, with this bonus.
    pub new_save: Option<i32>,
    /// Of a removal or a dispelling: it ends only what comes from a power with this tag.
    pub tagged: Option<Tag>,
    /// Whether it adds to what an earlier use has left, and does not replace that.
    pub stacks: bool,
    /// Whether an ally can end it with a standard action.
    pub wakes: bool,
    /// How much damage its resistances and damage reduction stop before it ends.
    pub prevents: Option<i32>,
    pub escape: Option<Escape>,
    /// It happens only after so many rounds, with a new save.
    pub after: Option<Dice>,
    /// How many times a delayed effect happens, `after` rounds apart.
    pub repeats: i32,
    /// The temporary hit points that the user gains for each negative level, or for ability damage.
    pub user_temporary_hp: i32,
}

impl Effect {
    /// Both thirds and percentages divide it.
    pub const WHOLE: i32 = 300;

    pub fn share_of(&self, damage: i32) -> i32 {
        (i64::from(damage) * i64::from(self.of_damage) / i64::from(Effect::WHOLE)) as i32
    }

    pub fn dependence(&self) -> Dependence {
        match self.change {
            _ if self.ends.is_some_and(Ending::is_by_a_deed) || self.requires.is_some() => {
                Dependence::Fight
            }
            Change::Damage { .. } if self.after.is_some() => Dependence::Wounds,
            ref change => change.dependence(),
        }
    }

    /// Whether a removal or a dispelling may end what comes from this power.
    pub fn may_end(&self, power: Option<&Power>) -> bool {
        self.tagged.is_none_or(|tag| power.is_some_and(|power| power.tags.contains(&tag)))
    }

    pub fn follows(&self, saved: bool) -> bool {
        self.when == When::Always || (self.when == When::Saved) == saved
    }

    /// Whether it is one of those that this roll of a d100 brings about.
    pub fn happens_on(&self, roll: i32) -> bool {
        self.chance.as_ref().is_none_or(|rolls| rolls.contains(&roll))
    }

    /// The chance that it happens, once the power has got as far as a save that is made with this chance.
    pub fn likelihood(&self, saves: f64) -> f64 {
        let after = |saved, chance| if self.follows(saved) { chance } else { 0.0 };
        let rolls = self.chance.as_ref().map_or(100, |rolls| rolls.end() + 1 - rolls.start());
        (after(true, saves) + after(false, 1.0 - saves)) * (f64::from(rolls) / 100.0)
    }
}
