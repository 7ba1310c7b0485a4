//! Damage before it is rolled. The roll and the odds both read it from here.

use std::hash::{Hash, Hasher};

use crate::combat::commands::Strike;
use smallvec::SmallVec;

use crate::combat::state::{Combatant, EffectState};
use crate::dice::Dice;
use crate::rules::{Tag, Traits, Weapon};

/// Enough to stop any roll.
const IMMUNE: i32 = i32::MAX / 2;

/// Damage of one type, with all that the target can do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet {
    pub dice: Dice,
    pub sneak_attack: Dice,
    pub kind: Tag,
    /// The percentage of the roll that counts.
    pub share: u8,
    pub halved: bool,
    /// Resistance or damage reduction.
    pub soak: i32,
    /// The origin of the power behind that, if it wears out.
    pub ward: Option<Tag>,
    pub vulnerable: bool,
    pub nonlethal: bool,
}

/// The small fields go in one word, which hashes faster.
impl Hash for Packet {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Packet { dice, sneak_attack, kind, share, halved, soak, ward, vulnerable, nonlethal } =
            *self;
        let small = u32::from_le_bytes([share, halved.into(), vulnerable.into(), nonlethal.into()]);
        (dice, sneak_attack, u64::from(small) << 32 | u64::from(soak.cast_unsigned()), kind, ward)
            .hash(state);
    }
}

/// All the damage of one blow.
pub type DamagePackets = SmallVec<[Packet; 2]>;

impl Packet {
    /// What a roll comes to: at least 1, then halved, then less resistance, then half as much again.
    pub fn dealt(&self, rolled: i32) -> i32 {
        let soaked = (self.after_save(rolled) - self.soak).max(0);
        if self.vulnerable { soaked * 3 / 2 } else { soaked }
    }

    pub fn meets_immunity(&self) -> bool {
        self.soak == IMMUNE
    }

    /// How much of a roll resistance or damage reduction stops.
    pub(super) fn prevented(&self, rolled: i32) -> i32 {
        self.after_save(rolled).min(self.soak)
    }

    fn after_save(&self, rolled: i32) -> i32 {
        let rolled = if self.share == 100 {
            rolled
        } else {
            (i64::from(rolled) * i64::from(self.share) / 100) as i32
        };
        if self.halved { rolled / 2 } else { rolled }.max(1)
    }
}

/// Roughly: dice count as their averages.
pub(in crate::combat) fn mean_of(packets: &[Packet]) -> f64 {
    let dealt = |packet: &Packet| {
        let rolled = packet.dice.mean() + packet.sneak_attack.mean();
        f64::from(packet.dealt(rolled.floor() as i32) + packet.dealt(rolled.ceil() as i32)) / 2.0
    };
    packets.iter().map(dealt).sum()
}

impl Combatant<'_> {
    /// Its defences that wear out, each with the points left in it and the origin of its power.
    fn wards(&self) -> impl Iterator<Item = (&Traits, i32, Tag)> {
        self.active_effects.iter().filter_map(|one| match (one.state, one.cause) {
            (EffectState::Ward(traits, points), Some(cause)) => {
                Some((traits, points, cause.power.origin))
            }
            _ => None,
        })
    }

    /// The first of a weapon's types of damage that it is not immune to, if there is one.
    #[inline]
    pub fn damage_type_from(&self, weapon: &Weapon) -> Tag {
        let mut others = weapon.other_damage_types.iter().copied();
        match self.is_immune(weapon.damage_type) {
            true => others.find(|&kind| !self.is_immune(kind)).unwrap_or(weapon.damage_type),
            false => weapon.damage_type,
        }
    }

    /// The own `dice` of one of its weapons, as `target` would take them.
    #[inline(always)]
    pub fn packet_of(&self, strike: Strike, dice: Dice, target: &Combatant<'_>) -> Packet {
        let weapon = self.weapon(strike.weapon);
        let (kind, nonlethal) = (target.damage_type_from(weapon), self.is_nonlethal_with(weapon));
        let is_rare =
            target.stats.has_wards && (self.stats.has_rare_parts || target.stats.has_rare_parts);
        match weapon.tags_against_reduction() {
            Some(own) if is_rare => {
                target.packet(dice, kind, Some(&self.all_tags(strike, own)), nonlethal)
            }
            own => target.packet(dice, kind, own, nonlethal),
        }
    }

    /// A weapon's `own` tags, and those that it has in this strike of its.
    #[cold]
    fn all_tags(&self, strike: Strike, own: &[Tag]) -> Vec<Tag> {
        let gained = self.enchantments(strike).flat_map(|one| &one.tags);
        own.iter().chain(gained).copied().chain((!strike.ranged).then_some(Tag::MELEE)).collect()
    }

    /// Damage as this target would take it. `weapon` has the tags that may get past its damage
    /// reduction, and is `None` for energy and spells, which always do.
    pub fn packet(&self, dice: Dice, kind: Tag, weapon: Option<&[Tag]>, nonlethal: bool) -> Packet {
        let mut packet = Packet {
            dice,
            sneak_attack: Dice::NONE,
            kind,
            share: 100,
            halved: false,
            soak: 0,
            ward: None,
            vulnerable: false,
            nonlethal,
        };
        if !self.stats.has_wards {
            return packet;
        }
        let any_of = |tags: &[Tag]| {
            tags.iter().any(|tag| *tag == kind || weapon.is_some_and(|own| own.contains(tag)))
        };
        let soak_of = |traits: &Traits| {
            let resistances = traits.resistances.iter().filter(|(against, _)| *against == kind);
            let reductions = traits
                .damage_reduction
                .iter()
                .filter(|r| (weapon.is_some() || r.is_hardness) && !any_of(&r.except));
            let resisted = resistances.map(|&(_, amount)| amount);
            resisted.chain(reductions.map(|r| r.amount)).fold(0, i32::max)
        };
        for traits in self.traits() {
            if !self.wards().any(|(ward, ..)| std::ptr::eq(ward, traits)) {
                packet.soak = packet.soak.max(soak_of(traits));
            }
            packet.vulnerable |= traits.vulnerabilities.contains(&kind);
            packet.halved |= traits.halves.contains(&kind);
            if traits.takes_half.contains(&kind) {
                packet.share = 50;
            }
            packet.nonlethal |= traits.regeneration.as_ref().is_some_and(|r| !any_of(&r.except));
        }
        for (traits, points_left, origin) in self.wards() {
            let soak = soak_of(traits).min(points_left);
            if soak > packet.soak {
                (packet.soak, packet.ward) = (soak, Some(origin));
            }
        }
        if self.is_immune(kind)
            || (weapon.is_some() && self.is_immune(Tag::WEAPON))
            || (nonlethal && self.is_immune(Tag::NONLETHAL))
        {
            (packet.soak, packet.ward) = (IMMUNE, None);
        }
        packet
    }
}
