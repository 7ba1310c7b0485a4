//! Reach, threatened squares, flanking, and who could make an attack of opportunity.

use enumset::EnumSet;

use crate::combat::commands::CombatantId;
use crate::combat::state::{Combatant, Fight, PendingSpell};
use crate::grid::{Cover, Map, Space};
use crate::rules::{Ability, ConditionId, Stat, Switch, Weapon, WeaponKind, WeaponSlot};

impl Weapon {
    /// Whether it can strike `target` in melee from `from` and so many squares up or down, walls aside.
    #[inline(always)]
    pub fn reaches(&self, map: &Map, from: Space, target: Space, rise: i32) -> bool {
        let within = |reach| map.within_reach(from, target, rise, reach);
        match self.reach {
            Some((None, 1)) => from.touches(target) && rise <= 1,
            Some((beyond, up_to)) => within(up_to) && !beyond.is_some_and(within),
            None => false,
        }
    }
}

impl<'a> Combatant<'a> {
    /// The weapons that it threatens with, the one that it would choose first.
    pub fn threatening_weapons(
        &self,
        switches: EnumSet<Switch>,
    ) -> impl Iterator<Item = (WeaponSlot, &'a Weapon)> {
        let armed = switches.contains(Switch::ImprovedUnarmedStrike) || self.holds_charge();
        self.creature.weapons().filter(move |&(slot, weapon)| {
            let counts = match weapon.kind {
                WeaponKind::Unarmed => armed,
                WeaponKind::ShieldBash => false,
                _ => weapon.threatens && !weapon.switches.contains(Switch::Rake),
            };
            counts && weapon.reach.is_some() && self.is_at_hand(slot)
        })
    }

    pub fn opportunity_weapon(&self) -> Option<WeaponSlot> {
        self.stats.opportunity_weapon
    }

    /// Whether it would threaten `target` from `from`, walls aside.
    pub fn would_threaten(&self, map: &Map, from: Space, target: &Combatant<'_>) -> bool {
        self.threatening_weapons(self.stats.switches)
            .any(|(_, weapon)| weapon.reaches(map, from, target.space, self.rise_to(target)))
    }

    pub fn holds_charge(&self) -> bool {
        matches!(self.pending_spell, Some(PendingSpell::Charge(_)))
    }

    pub fn threat_range(&self, switches: EnumSet<Switch>) -> Option<i32> {
        if !switches.is_disjoint(Switch::NoActions | Switch::NoThreat | Switch::NoAttacks)
            || self.height < 0
        {
            return None;
        }
        self.threatening_weapons(switches).filter_map(|(_, weapon)| Some(weapon.reach?.1)).max()
    }

    /// The squares beyond which it threatens nothing.
    pub fn threat_bounds(&self) -> Option<Space> {
        let busy = matches!(self.pending_spell, Some(PendingSpell::Casting(_)));
        let range = self.stats.threat_range.filter(|_| self.standing && !busy)?;
        Some(self.space.grown(range))
    }

    /// How many more attacks of opportunity it may make before its next turn.
    pub fn opportunities_left(&self) -> i32 {
        let reflexes = self.has(Switch::CombatReflexes);
        if self.has(Switch::NoOpportunities) || (self.is(ConditionId::FLAT_FOOTED) && !reflexes) {
            return 0;
        }
        let extra = if reflexes { self.stats.modifiers[Ability::Dex].max(0) } else { 0 };
        1 + extra - self.opportunities_taken
    }
}

impl<'a> Fight<'a> {
    /// The weapon with which `attacker` threatens `other` in `space`, if it does.
    #[inline]
    pub fn threat(
        &self,
        attacker: &Combatant<'a>,
        other: &Combatant<'a>,
        space: Space,
    ) -> Option<WeaponSlot> {
        attacker.threat_bounds().filter(|bounds| bounds.overlaps(space))?;
        self.threat_nearby(attacker, other, space)
    }

    pub fn threatens(&self, attacker: &Combatant<'a>, other: &Combatant<'a>) -> bool {
        self.threat(attacker, other, other.space).is_some()
    }

    fn threat_nearby(
        &self,
        attacker: &Combatant<'a>,
        other: &Combatant<'a>,
        space: Space,
    ) -> Option<WeaponSlot> {
        let rise = attacker.rise_to(other);
        let reaches = |&slot: &WeaponSlot| {
            attacker.weapon(slot).reaches(self.map, attacker.space, space, rise)
        };
        let weapons = || attacker.threatening_weapons(attacker.stats.switches);
        let any = || weapons().map(|(slot, _)| slot).find(reaches);
        let slot = attacker.opportunity_weapon().filter(reaches).or_else(any)?;
        (self.has_line((attacker, attacker.space), (other, space))
            && !other.has(Switch::Untouchable))
        .then_some(slot)
    }

    /// The enemies of `me` that would threaten it in `space`, as far as it knows of them.
    pub fn threats_to(
        &self,
        me: &Combatant<'a>,
        space: Space,
    ) -> impl Iterator<Item = &Combatant<'a>> {
        self.near(space.grown(self.longest_reach)).filter(move |one| {
            one.opposes(me) && self.threat(one, me, space).is_some() && !one.is_hidden
        })
    }

    /// The weapon with which `attacker` could really make an attack of opportunity on `mover` in
    /// `space`.
    #[inline]
    pub fn opportunity(
        &self,
        attacker: &Combatant<'a>,
        mover: &Combatant<'a>,
        space: Space,
    ) -> Option<WeaponSlot> {
        self.threat(attacker, mover, space).filter(|_| {
            attacker.opportunities_left() > 0
                && (!attacker.has(Switch::SingleMinded) || attacker.last_target == Some(mover.id))
                && self.sees_from((attacker, attacker.space), (mover, space))
                && self.cover(attacker, attacker.space, mover, space, false) == Cover::None
        })
    }

    /// Whether `attacker` could make one on `mover` anywhere within its [`Combatant::threat_bounds`], so
    /// that no square needs asking about.
    pub(super) fn watches_all_round(
        &self,
        attacker: &Combatant<'a>,
        mover: &Combatant<'a>,
    ) -> bool {
        attacker.stats.threat_range == Some(1)
            && !self.is_unusual
            && attacker
                .opportunity_weapon()
                .is_some_and(|slot| attacker.weapon(slot).reach == Some((None, 1)))
            && !self.map.has_walls_in(attacker.space.grown(mover.gait().span))
            && self.opportunity(attacker, mover, attacker.space).is_some()
    }

    /// The enemies who could make one on `me` in `space`, as far as it knows of them.
    pub fn ready_enemies(
        &self,
        me: &Combatant<'a>,
        space: Space,
    ) -> impl Iterator<Item = &Combatant<'a>> {
        self.near(space.grown(self.longest_reach)).filter(move |one| {
            one.opposes(me) && self.opportunity(one, me, space).is_some() && !one.is_hidden
        })
    }

    /// Whether some ally of `attacker` is near enough to `target` to flank it from any square.
    pub fn could_flank(&self, attacker: &Combatant<'a>, target: CombatantId) -> bool {
        let space = self[target].space;
        self.near(space.grown(self.longest_reach)).any(|one| {
            !one.opposes(attacker)
                && one.id != attacker.id
                && one.threat_bounds().is_some_and(|bounds| bounds.overlaps(space))
        })
    }

    /// The spaces of those with whom `attacker` could flank `target`.
    #[inline(always)]
    pub fn partners(
        &self,
        attacker: &Combatant<'a>,
        target: &Combatant<'a>,
    ) -> impl Iterator<Item = Space> {
        let near = self.near(target.space.grown(self.longest_reach));
        let allies = near.filter(move |one| !one.opposes(attacker) && one.id != attacker.id);
        allies.filter(move |ally| self.helps_flank(ally, attacker, target)).map(|ally| ally.space)
    }

    fn helps_flank(
        &self,
        ally: &Combatant<'a>,
        attacker: &Combatant<'a>,
        target: &Combatant<'a>,
    ) -> bool {
        (!target.has(Switch::Unflankable)
            || (1..=attacker.stats.totals[Stat::FlankingLevel])
                .contains(&target.stats.totals[Stat::UnflankableBelow]))
            && attacker.creature.reach > 0
            && !attacker.has(Switch::Untouchable)
            && self.threatens(ally, target)
    }

    /// Whether two enemies threaten `me` from opposite sides, whether or not it can be flanked.
    pub fn is_between_enemies(&self, me: &Combatant<'a>) -> bool {
        let around = || self.threats_to(me, me.space).map(|one| one.space);
        around().any(|one| around().any(|other| me.space.lies_between(one, other)))
    }

    /// Whether `attacker` would flank `target` from `from`.
    #[inline(always)]
    pub fn flanks(&self, attacker: &Combatant<'a>, from: Space, target: &Combatant<'a>) -> bool {
        self.partners(attacker, target).any(|partner| target.space.lies_between(from, partner))
    }
}
