//! A moment at which triggers can go off, and what it is about.

use super::active_effect::CastingId;
use crate::combat::commands::CombatantId;
use crate::rules::{Affects, Change, Form, Power, Tag, Trigger, Weapon, WeaponKind};

/// What a blow or some other deed is done with.
#[derive(Clone, Copy, Debug)]
pub enum Instrument<'a> {
    Nothing,
    Weapon {
        weapon: &'a Weapon,
        ranged: bool,
    },
    Power(&'a Power),
    /// A way to use a hold, such as `pin`.
    Hold(Tag),
}

impl<'a> Instrument<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Instrument::Weapon { weapon, .. } => &weapon.name,
            Instrument::Power(power) => &power.name,
            Instrument::Nothing | Instrument::Hold(_) => "the blow",
        }
    }

    /// Whether a word names it, its kind, or a type of damage that it deals.
    pub fn is(self, tag: Tag) -> bool {
        match self {
            Instrument::Nothing => false,
            Instrument::Hold(way) => way == tag,
            Instrument::Weapon { weapon, ranged } => match tag {
                Tag::WEAPON => true,
                Tag::MELEE | Tag::RANGED => ranged == (tag == Tag::RANGED),
                Tag::NATURAL => matches!(weapon.kind, WeaponKind::Natural(_) | WeaponKind::Unarmed),
                Tag::HELD => weapon.kind == WeaponKind::Held,
                Tag::PRIMARY => weapon.natural().is_some_and(|natural| natural.primary),
                Tag::LONG_REACH => {
                    weapon.natural().is_none()
                        && weapon.reach.is_some_and(|reach| reach.0.is_some())
                }
                _ => {
                    weapon.tags.contains(&tag)
                        || weapon.extra_damage.iter().any(|extra| extra.0 == tag)
                }
            },
            Instrument::Power(power) => {
                match tag {
                    Tag::SPECIAL => matches!(power.form, Form::Innate | Form::SpellLike),
                    Tag::MELEE => power.affects == Affects::Touch,
                    Tag::RAY | Tag::RANGED => {
                        let is_missile = tag == Tag::RAY && power.tags.contains(&Tag::MISSILE);
                        (power.affects == Affects::Ray && !is_missile) || power.tags.contains(&tag)
                    }
                    Tag::LINE => matches!(power.affects, Affects::Line(_)),
                    Tag::CONE => matches!(power.affects, Affects::Cone(_)),
                    Tag::AREA => {
                        power.affects.covers_ground()
                            || matches!(power.affects, Affects::Aura(_))
                            || power.trigger.is_for_zones()
                            || power.tags.contains(&Tag::AREA)
                    }
                    _ => power.tags.contains(&tag)
                        || power.has(
                            |change| matches!(*change, Change::Damage { kind, .. } if kind == tag),
                        ),
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Occasion<'a> {
    pub trigger: Trigger,
    /// The other party, such as the attacker to one who is struck.
    pub other: Option<CombatantId>,
    pub using: Instrument<'a>,
    pub damage: i32,
    pub is_critical: bool,
    pub is_sneak_attack: bool,
    pub is_cancelled: bool,
    pub is_approaching: bool,
    /// Who gave the trigger that is being tried.
    pub giver: Option<CombatantId>,
    /// The one that a save has failed against.
    pub casting: Option<CastingId>,
}

impl<'a> Occasion<'a> {
    #[inline(always)]
    pub fn alone(trigger: Trigger) -> Occasion<'a> {
        Occasion {
            trigger,
            other: None,
            using: Instrument::Nothing,
            damage: 0,
            is_critical: false,
            is_sneak_attack: false,
            is_cancelled: false,
            is_approaching: false,
            giver: None,
            casting: None,
        }
    }

    #[inline(always)]
    pub fn with(trigger: Trigger, other: CombatantId, using: Instrument<'a>) -> Occasion<'a> {
        Occasion { other: Some(other), using, ..Occasion::alone(trigger) }
    }
}
