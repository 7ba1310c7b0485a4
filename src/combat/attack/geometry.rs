//! How an attacker and its target stand to each other and to everyone else.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::numbers::Attempt;
use crate::combat::commands::CombatantId;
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
}

impl AttackGeometry {
    /// The same from another distance.
    pub fn at(self, distance: i32) -> AttackGeometry {
        AttackGeometry { distance, ..self }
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

/// One word hashes several times faster than nine fields.
impl Hash for AttackGeometry {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { distance, flanking, covered, into_melee, denied_dex, dodged, held, aid } = *self;
        let truths = [flanking, covered, into_melee, denied_dex, dodged, held];
        let truths = truths.into_iter().fold(0, |bits, truth| bits << 1 | u8::from(truth));
        let rest = u32::from_le_bytes([truths, aid.0, aid.1, 0]);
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

    fn is_denied_dex_by(&self, attacker: CombatantId) -> bool {
        self.is_denied_dex() || (!self.grapplers.is_empty() && !self.grapplers.contains(&attacker))
    }
}

impl ActiveEffect<'_> {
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
        AttackGeometry {
            distance: self.map.distance(from, target.space),
            flanking: !ranged && self.flanks(me, from, target),
            covered: !ignores_cover
                && self.cover(me, from, target, target.space, ranged) != Cover::None,
            ..self.clear_geometry(me, target, ranged)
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
        let denied_dex = target.is_denied_dex_by(me.id);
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
        }
    }

    /// The cover that `target` in `space` has from `attacker` in `from`.
    #[inline]
    pub fn cover(
        &self,
        attacker: &Combatant<'a>,
        from: Space,
        target: &Combatant<'a>,
        space: Space,
        ranged: bool,
    ) -> Cover {
        if from.touches(space) && (!ranged || from.overlaps(space)) {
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
            self.threat(ally, target.space).is_some()
                || (ally.can_act() && self.threat(target, ally.space).is_some())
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
        let distance = || Some(self.map.distance(me.space, attacker.space));
        me.has(Switch::Dodge)
            && match me.last_target.filter(|&last| self[last].standing) {
                Some(last) => last == attacker.id,
                None => self.nearest_enemy(me, me.space) == distance(),
            }
    }
}
