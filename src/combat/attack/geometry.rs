//! How an attacker and its target stand to each other and to everyone else.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::numbers::Attempt;
use crate::combat::commands::CombatantId;
use crate::combat::movement::Sight;
use crate::combat::state::{ActiveEffect, Combatant, EffectState, Fight};
use crate::grid::{Cover, Space, Square};
use crate::rules::{ConditionId, Switch};

/// All that the odds of an attack depend on, besides the swing and the two combatants themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackGeometry {
    /// In squares.
    pub distance: i32,
    pub flanking: bool,
    pub(in crate::combat) covered: bool,
    /// Whether a shot is hampered by an ally of the shooter's.
    pub(super) into_melee: bool,
    pub(in crate::combat) denied_dex: bool,
    pub(super) dodged: bool,
    /// Whether the two are in a grapple.
    pub(in crate::combat) held: bool,
    /// How many allies help the attack, and how many the defense.
    pub(in crate::combat) aid: (u8, u8),
    /// How well the attacker makes out its target.
    pub(in crate::combat) sight: Sight,
    /// Whether the target cannot see the attacker, though it is not blind.
    pub(super) is_unseen: bool,
    /// Whether the target is taken to have been tripped by then.
    pub(super) is_tripped: bool,
}

impl AttackGeometry {
    /// The same from another distance.
    pub fn at(self, distance: i32) -> AttackGeometry {
        AttackGeometry { distance, ..self }
    }

    /// The same once the target is prone.
    pub fn tripped(self) -> AttackGeometry {
        AttackGeometry { is_tripped: true, ..self }
    }

    /// The same with cover.
    pub fn covered(self) -> AttackGeometry {
        AttackGeometry { covered: true, ..self }
    }

    /// The same without its cover, if it has any.
    pub fn uncovered(self) -> Option<AttackGeometry> {
        self.covered.then_some(AttackGeometry { covered: false, ..self })
    }
}

/// One word hashes several times faster than all those fields.
impl Hash for AttackGeometry {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            distance,
            flanking,
            covered,
            into_melee,
            denied_dex,
            dodged,
            held,
            aid,
            sight,
            is_unseen,
            is_tripped,
        } = *self;
        let truths =
            [flanking, covered, into_melee, denied_dex, dodged, held, is_unseen, is_tripped];
        let truths = truths.into_iter().fold(0, |bits, truth| bits << 1 | u8::from(truth));
        let rest = u32::from_le_bytes([truths, aid.0, aid.1, sight as u8]);
        state.write_u64(u64::from(rest) << 32 | u64::from(distance.cast_unsigned()));
    }
}

impl Combatant<'_> {
    fn aid_against(&self, foe: CombatantId, defending: bool) -> u8 {
        let aids = self.active_effects.iter().filter(|effect| effect.is_aid(foe, defending));
        aids.fold(0, |count, _| count.saturating_add(1))
    }

    /// Whether it has no Dexterity bonus to AC against anyone.
    pub fn is_denied_dex(&self) -> bool {
        self.has(Switch::LosesDex)
            || (self.is(ConditionId::FLAT_FOOTED) && !self.has(Switch::UncannyDodge))
    }

    /// Whether it has fallen for a feint of `attacker`'s.
    fn is_off_guard(&self, attacker: &Combatant<'_>, ranged: bool) -> bool {
        !ranged && self.active_effects.iter().any(|one| one.is_feint_by(attacker.id))
    }

    fn is_denied_dex_by(&self, attacker: CombatantId) -> bool {
        self.is_denied_dex() || (!self.grapplers.is_empty() && !self.grapplers.contains(&attacker))
    }
}

impl ActiveEffect<'_> {
    pub(super) fn is_feint_by(&self, foe: CombatantId) -> bool {
        matches!(self.state, EffectState::Feinted) && self.source == Some(foe)
    }

    pub(super) fn is_aid(&self, foe: CombatantId, defending: bool) -> bool {
        matches!(self.state, EffectState::Aid { enemy, defend } if enemy == foe && defend == defending)
    }
}

impl<'a> Fight<'a> {
    #[inline]
    pub fn geometry(&self, attempt: &Attempt) -> AttackGeometry {
        attempt.geometry.unwrap_or_else(|| self.work_out_geometry(attempt))
    }

    fn work_out_geometry(&self, attempt: &Attempt) -> AttackGeometry {
        let (me, target, from) = (&self[attempt.attacker], &self[attempt.target], attempt.from);
        let ranged = attempt.swing.strike.ranged;
        // Cover forbids an attack of opportunity, so one that is made never faces any.
        let ignores_cover =
            attempt.opportunity.is_some() || (ranged && me.has(Switch::ImprovedPreciseShot));
        let clear = self.clear_geometry(me, target, ranged);
        AttackGeometry {
            distance: self.distance(me, from, target),
            flanking: !ranged && self.flanks(me, from, target),
            covered: !ignores_cover
                && self.cover(me, from, target, target.space, ranged) != Cover::None,
            ..if self.is_unusual {
                self.with_sight(clear, (me, from), target, ranged)
            } else {
                clear
            }
        }
    }

    fn with_sight(
        &self,
        geometry: AttackGeometry,
        attacker: (&Combatant<'a>, Space),
        target: &Combatant<'a>,
        ranged: bool,
    ) -> AttackGeometry {
        let flickers = attacker.0.has(Switch::StrikesUnseen)
            && !target.has(Switch::StrikesUnseen)
            && !target.sees_invisible();
        let seen = self.sight((target, target.space), attacker);
        let is_unseen = (seen == Sight::Lost || (flickers && seen != Sight::Sensed))
            && !target.has(Switch::Blind)
            && (ranged || !target.has(Switch::BlindFight));
        let denied_dex = geometry.denied_dex || (is_unseen && !target.has(Switch::UncannyDodge));
        let sight = self.sight(attacker, (target, target.space));
        AttackGeometry {
            sight,
            is_unseen,
            denied_dex,
            dodged: geometry.dodged && !denied_dex,
            ..geometry
        }
    }

    /// The geometry from no distance, with neither cover nor a flank.
    #[inline(always)]
    pub fn clear_geometry(
        &self,
        me: &Combatant<'a>,
        target: &Combatant<'a>,
        ranged: bool,
    ) -> AttackGeometry {
        let denied_dex =
            target.is_denied_dex_by(me.id) || (self.is_unusual && target.is_off_guard(me, ranged));
        AttackGeometry {
            distance: 0,
            flanking: false,
            covered: false,
            into_melee: ranged
                && !me.has(Switch::PreciseShot)
                && self.is_in_melee_with_ally(me, target),
            denied_dex,
            dodged: !denied_dex && self.dodges(target, me),
            held: target.grapplers.contains(&me.id),
            aid: (me.aid_against(target.id, false), target.aid_against(me.id, true)),
            sight: if self.is_unusual {
                self.sight((me, target.space), (target, target.space))
            } else {
                Sight::Clear
            },
            is_unseen: false,
            is_tripped: false,
        }
    }

    /// The cover that `target` in `space` has from `attacker` in `from`.
    #[inline(always)]
    pub fn cover(
        &self,
        attacker: &Combatant<'a>,
        from: Space,
        target: &Combatant<'a>,
        space: Space,
        ranged: bool,
    ) -> Cover {
        if self.has_cover_between((from, attacker.height), (space, target.height)) {
            Cover::Hard
        } else if attacker.height | target.height != 0 && !from.touches(space) {
            // Creatures are in the way only along the floor.
            self.map.cover_from_afar(from, space, &[])
        } else if from.touches(space) && (!ranged || from.overlaps(space)) {
            self.map.cover_at_hand(from, space)
        } else {
            self.cover_from_afar((attacker.id, from), (target.id, space))
        }
    }

    fn cover_from_afar(
        &self,
        (attacker, from): (CombatantId, Space),
        (target, space): (CombatantId, Space),
    ) -> Cover {
        let in_the_way = |one: &&Combatant<'_>| {
            one.is_in_the_way()
                && one.height == 0
                && one.space.may_come_between(from, space)
                && ![attacker, target].contains(&one.id)
                && !one.space.overlaps(space)
                && !one.space.overlaps(from)
        };
        let mut bystanders = SmallVec::<[Space; 64]>::new();
        self.near(from.hull(space)).filter(in_the_way).for_each(|one| bystanders.push(one.space));
        self.map.cover_from_afar(from, space, &bystanders)
    }

    /// Whether `target` is in melee with an ally of `me`, with no part of it clear of them all.
    fn is_in_melee_with_ally(&self, me: &Combatant<'a>, target: &Combatant<'a>) -> bool {
        let engaged = |ally: &Combatant<'a>| {
            self.threatens(ally, target)
                || (ally.can_act() && self.threatens(target, ally))
                || ally.grapplers.contains(&target.id)
        };
        let beside = target.space.grown(1);
        let near = self.near(beside).filter(|one| {
            one.standing && one.id != me.id && !one.opposes(me) && one.opposes(target)
        });
        let is_beside_one = |part: Square| near.clone().any(|ally| ally.space.touches(part.into()));
        near.clone().any(engaged) && target.space.squares().all(is_beside_one)
    }

    /// Dodge is against the foe that it last went for, or with none standing, the nearest.
    fn dodges(&self, me: &Combatant<'a>, attacker: &Combatant<'a>) -> bool {
        let distance = || Some(self.distance_to_go(me, me.space, attacker));
        me.has(Switch::Dodge)
            && match me.last_target.filter(|&last| self[last].standing) {
                Some(last) => last == attacker.id,
                None => self.nearest_enemy(me, me.space) == distance(),
            }
    }
}
