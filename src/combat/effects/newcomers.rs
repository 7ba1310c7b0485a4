//! Combatants that join a fight, by being summoned or by splitting.

use super::worth::HORIZON;
use crate::combat::commands::{Aim, CombatantId};
use crate::combat::powers::Casting;
use crate::combat::state::{
    Act, ActiveEffect, Combatant, EffectState, Event, Fight, Instrument, MOST_NEWCOMERS, Moment,
    Newcomer, Occasion, Referee,
};
use crate::dice::Dice;
use crate::grid::{Space, Square};
use crate::rules::{Change, ConditionId, Switch, Tag, Traits, Trigger};

impl<'a> Fight<'a> {
    fn is_full(&self) -> bool {
        self.combatants.len() >= self.members + MOST_NEWCOMERS
    }

    /// What it deals in the rounds that matter and a part of what it can take, on the scale of a foe's lost use.
    pub(super) fn newcomer_worth(&self, name: Tag) -> f64 {
        let Some((_, Newcomer { creature, rested, .. })) =
            self.reserves.newcomer(name).filter(|_| !self.is_full())
        else {
            return 0.0;
        };
        let one = Combatant::with_stats(self.rules, creature, rested);
        let can_fight = self.enemies(self.actor()).any(|foe| {
            self.can_hurt(&one, foe)
                && (one.might(true) > 0.0
                    || foe.height < creature.span + creature.reach
                    || creature.fly().is_some())
        });
        let shields = if one.has(Switch::Untouchable) { 0.0 } else { f64::from(one.hp) / 4.0 };
        f64::from(can_fight) * (one.might(false).max(one.might(true)) * (HORIZON - 1.0) + shields)
            / 2.0
    }
}

impl<'a> Referee<'_, 'a> {
    /// Puts `one` on the free square nearest to `near`, on the side of its `parent`, and next after that one in the order.
    fn bring_in(
        &mut self,
        mut one: Combatant<'a>,
        (parent, newcomer): (CombatantId, Option<usize>),
        near: Square,
    ) -> Option<CombatantId> {
        let (_, kind) = self.reserves.newcomer(one.creature.tags[0])?;
        let before = self.combatants[self.members..]
            .iter()
            .filter(|other| other.own_creature().serial == kind.creature.serial)
            .count();
        if self.is_full() {
            self.announce(parent, Act::NewcomerLimit, None, None);
            return None;
        }
        one.id = CombatantId(self.combatants.len() as u16);
        // Even those who may share squares come side by side.
        let is_clear = |at| {
            let space = Space::new(at, one.gait().span);
            let is_sibling = |other: &Combatant<'_>| {
                other.is_present() && other.creature.serial == one.creature.serial
            };
            self.fits(&one, at)
                && !self.combatants[self.members..]
                    .iter()
                    .any(|other| is_sibling(other) && other.space.overlaps(space))
        };
        let at = self.nearest_square(&one, (near, parent), &is_clear)?;
        one.place(self.map, at);
        (one.name, one.last_known, one.has_acted) = (&kind.names[before], at, true);
        (one.side, one.home_side) = (self[parent].side, self[parent].side);
        one.settle(&self.zones);
        let id = self.add(one, parent);
        self.reactions.joins(id, parent, newcomer);
        self.note_activity();
        Some(id)
    }

    fn introduce(&mut self, actor: CombatantId, newcomer: Option<usize>, ids: &[CombatantId]) {
        if !ids.is_empty() {
            let roster = ids.iter().map(|&id| self[id].clone()).collect();
            self.emit(Event::Summon { actor, newcomer, roster });
        }
    }

    pub(super) fn summon(
        &mut self,
        casting: &Casting<'a>,
        index: usize,
        (name, count, traits): (Tag, Dice, &'a Traits),
        aim: &Aim,
    ) {
        let (user, rules) = (casting.user, self.rules);
        let Some((place, Newcomer { creature, rested, .. })) =
            self.reserves.newcomer(name).filter(|_| !self[user].is_summoned)
        else {
            return;
        };
        let near = match aim {
            Aim::Creatures(targets) => self[targets[0]].at,
            _ => self.squares_of(aim).first().copied().unwrap_or(self[user].at),
        };
        let change = &casting.power.effects[index].change;
        let is_summoned = !matches!(change, Change::Summon { called: true, .. });
        let is_directed = matches!(change, Change::Summon { directed: true, .. });
        let one = Combatant { is_summoned, ..Combatant::with_stats(rules, creature, rested) };
        let count = self.roller(user).roll(count);
        let ids = Vec::from_iter(
            (0..count).map_while(|_| self.bring_in(one.clone(), (user, Some(place)), near)),
        );
        self.introduce(user, Some(place), &ids);
        let until = self.end_of(casting, &casting.power.effects[index], self.now());
        ids.into_iter().for_each(|id| {
            if is_summoned || is_directed || until != Moment::NEVER || !traits.is_empty() {
                self.attach(id, casting.leaves(index, EffectState::Traits(traits), until));
            }
            self.fire(user, Occasion::with(Trigger::Summons, id, Instrument::Power(casting.power)));
        });
    }

    /// Says whether one who is summoned can attack `target` as a new foe. If it is `directed`, its summoner must see that
    /// foe and give up a move action. If its spell allows spell resistance, failing against that ends it.
    #[cold]
    pub(in crate::combat) fn is_sent_at(&mut self, who: CombatantId, target: CombatantId) -> bool {
        let summoning = self[who].active_effects.iter().find(|one| one.is_summoning()).copied();
        let Some(effect @ ActiveEffect { source: Some(user), cause: Some(cause), .. }) = summoning
        else {
            return true;
        };
        let is_directed = matches!(effect.change(), Some(Change::Summon { directed: true, .. }));
        if is_directed
            && (!self.sees(&self[user], &self[target])
                || self[user].is(ConditionId::UNCONSCIOUS)
                || self.distance(&self[user], self[user].space, &self[target]) > cause.power.range)
        {
            // It goes back to its summoner.
            self.free_square_near(&self[who], self[user].at, who)
                .into_iter()
                .for_each(|at| self.shift(who, at));
            self.turn.over = true;
            return false;
        } else if self[who].last_target == Some(target) {
            return true;
        }
        if is_directed && self[who].last_target.is_some() {
            let summoner = &self[user];
            if !summoner.can_act()
                || summoner.owes_a_move
                || !self.has_line_to(summoner, summoner.space, &self[target])
            {
                self.turn.over = true;
                return false;
            }
            self.get_mut(user).owes_a_move = true;
            self.announce(user, Act::Direct, Some(&cause.power.name), Some(target));
            self.turn.swings.clear();
        }
        let (resistance, mut casting) =
            (self[target].resistance_to(cause.power, user), Casting::new(&self[user], cause.power));
        casting.inherit(cause);
        let is_resisted = cause.power.spell_resistance
            && resistance > 0
            && !self.overcomes(&casting, target, resistance);
        self.detach(who, |one| is_resisted && one.is_summoning());
        !is_resisted
    }

    /// Each half has half of its hit points, and can have no more.
    pub(super) fn split(&mut self, who: CombatantId) {
        let whole = &self[who];
        let Some((_, Newcomer { creature, rested, .. })) =
            self.reserves.newcomer(whole.own_creature().tags[0])
        else {
            return;
        };
        let (hp, mut half) = (whole.hp / 2, Combatant::with_stats(self.rules, creature, rested));
        half.limit_hp_to(hp);
        half.is_summoned = whole.is_summoned;
        let summoning = whole.active_effects.iter().find(|one| one.is_summoning()).copied();
        let Some(id) = self.bring_in(half, (who, None), self[who].at) else { return };
        self.get_mut(who).limit_hp_to(hp);
        self.introduce(who, None, &[id]);
        self.emit(Event::MaxHpChanged { target: who, hp, max_hp: hp });
        summoning.into_iter().for_each(|effect| self.attach(id, effect));
        self.refresh(who);
    }
}

impl Combatant<'_> {
    fn limit_hp_to(&mut self, hp: i32) {
        self.stats.hp_adjustment += hp - self.stats.max_hp;
        (self.hp, self.stats.max_hp) = (hp, hp);
    }
}
