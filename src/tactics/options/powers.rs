//! The options of spells, items and specials, but for their areas.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::group_queue::{GroupKind, QueuedGroup};
use super::{OptionLister, Unavailable};
use crate::combat::{Aim, Combatant, CombatantId, Command, Fight, Readying};
use crate::dice::mix;
use crate::grid::Space;
use crate::rules::{Affects, Change, Effort, Form, Power, PowerSlot};
use crate::sort::Sort;
use crate::tactics::forecast::{
    AttackOrigin, Choice, DecisionContext, Destination, Forecast, Means,
};
use crate::tactics::shortcuts::{
    ForecastBounds, GroupBound, GroupSquares, OptionGroup, PowerGroup, SquareBound,
};

/// A power that fits into the turn, and what using it involves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Usage {
    pub slot: PowerSlot,
    pub fetch: Option<(PowerSlot, Effort)>,
    /// The height that an area is aimed at.
    pub level: i32,
    pub may_walk: bool,
    /// Whether it would be cast defensively where it provokes.
    may_defend: bool,
}

impl Usage {
    /// The forecast bounds of a use that has this `forecast` if it is got off, plainly or defensively.
    pub fn forecast_bounds(
        self,
        context: &DecisionContext<'_, '_>,
        forecast: Forecast,
    ) -> ForecastBounds {
        ForecastBounds::cast(context, (self.slot, self.may_defend), forecast)
    }
}

impl<'a> OptionLister<'_, '_, 'a> {
    pub(in crate::tactics) fn powers(&mut self) -> Result<(), Unavailable> {
        let (me, details) = (self.me, self.pruner.specialized);
        let is_next =
            |slot: &PowerSlot| me.finished_spell().is_none_or(|finished| finished == *slot);
        for slot in details.usable.powers.iter().copied().filter(is_next) {
            if let Some(usage) = self.usage(slot, false) {
                match me.power(slot).affects {
                    Affects::Wall(_) | Affects::Place | Affects::Trample(_) => self.places(usage),
                    _ if me.power(slot).is_placed() => self.places(usage),
                    Affects::User => self.enqueue_uses(usage, me),
                    Affects::Touch | Affects::Ray | Affects::Target | Affects::Gaze(_) => {
                        self.targeted(usage)
                    }
                    Affects::Burst(_) | Affects::Spread(_) | Affects::Cylinder(_) => {
                        self.at_each_level(usage, Self::enqueue_blasts)
                    }
                    Affects::Aura(_) => self.enqueue_emanations(usage),
                    Affects::Cone(_) | Affects::HalfCircle(_) | Affects::Line(_) => {
                        self.at_each_level(usage, Self::enqueue_emanations)
                    }
                }
            }
            self.note_reason(Unavailable::NobodyInReach);
        }
        Ok(())
    }

    /// Lists an area at each height that has someone whom it is meant for.
    #[inline(always)]
    fn at_each_level(&mut self, usage: Usage, list: fn(&mut Self, Usage)) {
        if !self.fight.is_unusual() {
            return list(self, usage);
        }
        let mut levels: SmallVec<[i32; 8]> =
            meant(self.fight, self.me.power(usage.slot)).map(|one| one.height.max(0)).collect();
        levels.sort_unstable();
        levels.dedup();
        levels.into_iter().for_each(|level| list(self, Usage { level, ..usage }));
    }

    fn usage(&mut self, slot: PowerSlot, on_another: bool) -> Option<Usage> {
        let (fight, budget) = (self.fight, self.fight.budget());
        let (readying, effort) = self.unless_refused(fight.check_power(slot, on_another))?;
        let fits = |left| readying.after(left)?.spend(effort);
        let fitting = fits(budget);
        // With a single action a turn, getting an item out is this turn's whole work.
        if fitting.is_err()
            && budget.is_restricted()
            && readying.fetch.is_some()
            && readying.after(budget).is_ok()
        {
            let fetching =
                Choice::moving(self.context.here()).on(self.me.id).using(Means::Power(slot));
            self.offer(Choice { readying, ..fetching });
        }
        self.unless_refused(fitting)?;
        let may_walk =
            self.me.finished_spell().is_none() && fight.after_walking(1).and_then(fits).is_ok();
        let may_defend = self.me.power(slot).form.is_cast() && fight.use_provokes(slot);
        Some(Usage { slot, fetch: readying.fetch, level: 0, may_walk, may_defend })
    }

    /// A spell that has to be aimed at once is aimed from where its caster stands.
    fn allows_destination(&self, destination: &Destination) -> bool {
        destination.feet == 0 || self.me.finished_spell().is_none()
    }

    pub(super) fn offer_use(
        &mut self,
        usage: Usage,
        (destination, known): (Destination, Option<SquareBound>),
        (aim, target): (&Aim, CombatantId),
        forecast: &OnceCell<Forecast>,
    ) {
        if !self.allows_destination(&destination)
            || (destination.feet > 0 && self.me.power(usage.slot).least_subjects > 0)
        {
            return;
        }
        let exposed = usage.may_defend
            && self.fight.ready_enemies(self.me, destination.space).next().is_some();
        for defensively in [false, true].into_iter().take(1 + usize::from(exposed)) {
            let choice = Choice {
                destination,
                means: Some(Means::Power(usage.slot)),
                target: Some(target),
                readying: Readying { fetch: usage.fetch, ..Readying::default() },
                command: Some(Command::Use { power: usage.slot, aim: aim.clone(), defensively }),
            };
            self.offer_with(choice, forecast, known);
        }
    }

    pub(super) fn nearest_meant(
        &self,
        power: &Power,
        subjects: impl Iterator<Item = CombatantId>,
    ) -> Option<CombatantId> {
        let meant =
            subjects.map(|id| &self.fight[id]).filter(|one| is_meant_for(self.fight, power, one));
        let nearness = |one: &&Combatant<'_>| {
            let distance = self.fight.map.distance(self.me.space, one.space);
            (distance, mix(self.context.tie_seed, one.id.0.into()))
        };
        meant.min_by_key(nearness).map(|one| one.id)
    }

    /// Bounds the scores of the uses of a power on any of some `targets`.
    pub(super) fn bound_of(
        &mut self,
        usage: Usage,
        targets: &[CombatantId],
        forecast_bounds: &dyn Fn() -> ForecastBounds,
    ) -> Option<GroupBound> {
        self.pruner
            .bound(OptionGroup::new(Some(Means::Power(usage.slot)), targets), forecast_bounds)
    }

    fn targeted(&mut self, own: Usage) {
        let (fight, me, power) = (self.fight, self.me, self.me.power(own.slot));
        let on_another = match power.form {
            Form::Potion if fight.present().all(|one| one.can_act() || one.opposes(me)) => None,
            Form::Potion => self.usage(own.slot, true),
            _ => Some(own),
        };
        let range = if power.affects == Affects::Touch { me.creature.reach } else { power.range };
        let farthest = range + self.context.movement_left(true) + 2 * me.gait().span;
        for one in fight.present() {
            // Whom a power that both helps and harms is meant for takes longest to tell, so that comes last.
            if (if one.opposes(me) { power.harms && one.is_in_fight() } else { power.helps })
                && fight.map.distance(me.space, one.space) <= farthest
                && (power.helps != power.harms || is_meant_for(fight, power, one))
                && let Some(usage) = (if one.id == me.id { Some(own) } else { on_another })
            {
                self.enqueue_uses(usage, one);
                if power.shots > 1
                    && one.opposes(me)
                    && f64::from(one.hp_to_drop())
                        <= power.rough_damage() * f64::from(power.shots - 1)
                {
                    self.share_shots(usage, one);
                }
            }
        }
    }

    /// Offers as many missiles or rays as should drop `first` at it, and the rest at the next weakest enemies.
    #[cold]
    fn share_shots(&mut self, usage: Usage, first: &Combatant<'a>) {
        let (fight, me, power) = (self.fight, self.me, self.me.power(usage.slot));
        let mut others: SmallVec<[_; 16]> =
            fight.enemies(me).filter(|one| one.id != first.id && one.is_standing()).collect();
        others.order_by_key(|one| one.hp_to_drop());
        let mut targets = SmallVec::<[CombatantId; 8]>::new();
        for one in std::iter::once(first).chain(others) {
            let (before, needed) = (
                targets.len(),
                (f64::from(one.hp_to_drop().max(1)) / power.rough_damage()).ceil() as usize,
            );
            targets.extend(std::iter::repeat_n(one.id, needed.min(power.shots as usize - before)));
            if fight.check_aim(power, me.space, &Aim::Creatures(targets.clone())).is_err() {
                targets.truncate(before);
            }
        }
        if targets.first() == Some(&first.id) && targets.last() != Some(&first.id) {
            self.offer_use(
                usage,
                (self.context.here(), None),
                (&Aim::Creatures(targets), first.id),
                &OnceCell::new(),
            );
        }
    }

    /// The squares from which a power might reach `target`.
    #[inline]
    fn area_for(&self, power: &Power, target: &Combatant<'a>) -> Space {
        match power.affects {
            _ if target.id == self.me.id => self.fight.map.bounds(),
            Affects::Touch => self.context.around(target.space, self.me.creature.reach),
            _ => self.context.around(target.space, power.range),
        }
    }

    fn enqueue_uses(&mut self, usage: Usage, target: &Combatant<'a>) {
        let (fight, me, context) = (self.fight, self.me, self.context);
        let power = me.power(usage.slot);
        let gap = fight.map.distance(me.at.into(), self.area_for(power, target));
        let ways = [
            gap <= context.movement_left(false),
            usage.may_walk && gap <= context.movement_left(true),
        ];
        if ways == [false; 2] {
            return;
        }
        let (slot, best) =
            (usage.slot, AttackOrigin::Best(context.movement_left(usage.may_walk).max(1)));
        let bound = if power.targets == 1
            && !power.depends_on_the_fight()
            && !(power.rolls_to_hit() && fight.has_veils())
        {
            let geometry = fight.roll_for(power, target).map(|roll| best.geometry(context, roll));
            let only_wounds = target.opposes(me)
                && power.dispels.is_empty()
                && power
                    .effects
                    .iter()
                    .all(|one| matches!(one.change, Change::Damage { .. }) && one.after.is_none());
            let stakes = (!only_wounds).then(|| context.stakes(target.id));
            let options = PowerGroup { slot, may_defend: usage.may_defend, geometry, stakes };
            self.pruner.cached_bound((Means::Power(slot), target.id, true), &options)
        } else {
            self.bound_of(usage, &[target.id], &|| match &aim_at(context, power, target) {
                aim if takes_a_roll(fight, power, aim) => ForecastBounds::Unknown,
                aim => {
                    let forecast = Forecast::of_power(context, slot, (me.space, aim), best);
                    usage.forecast_bounds(context, forecast)
                }
            })
        };
        if let Some(bound) = bound {
            self.enqueue_ways(GroupKind::Use(usage, target.id), bound, ways);
        }
    }

    /// Bounds the scores of a ray again, by every geometry that it could have. Bounds that are right to the last bit
    /// tell a tie from a gain, and so rule out the squares that are only farther off.
    fn bound_of_ray(
        &mut self,
        usage: Usage,
        (aim, target): (&Aim, CombatantId),
        walks: bool,
    ) -> Option<(GroupBound, f64, bool)> {
        let (fight, me, context) = (self.fight, self.me, self.context);
        let (power, clear) =
            (me.power(usage.slot), context.odds.best_geometry(fight, target, true));
        let strike = fight.roll_for(power, &fight[target])?.swing.strike;
        let bands = context.bands((strike, power.range), &fight[target], walks);
        let geometries =
            bands.flat_map(|(nearest, _)| [clear.at(nearest), clear.at(nearest).covered()]);
        let forecast = |geometry| {
            Forecast::of_power(context, usage.slot, (me.space, aim), AttackOrigin::Given(geometry))
        };
        let forecast_bounds = geometries
            .map(|geometry| usage.forecast_bounds(context, forecast(geometry)))
            .reduce(ForecastBounds::or)?;
        let bound = self.bound_of(usage, &[target], &|| forecast_bounds)?;
        Some((bound, self.pruner.ceiling(bound, GroupSquares::of(walks))?, walks))
    }

    #[inline(never)]
    pub(super) fn uses_on(&mut self, queued: &QueuedGroup, usage: Usage, target: CombatantId) {
        let (fight, power) = (self.fight, self.me.power(usage.slot));
        let (aim, steady) = (&aim_at(self.context, power, &fight[target]), OnceCell::new());
        let rolls = takes_a_roll(fight, power, aim);
        let is_lone_ray = rolls
            && !fight.has_veils()
            && power.affects == Affects::Ray
            && power.targets == 1
            && self.me.rise_to(&fight[target]) == 0;
        let promising = match is_lone_ray && self.reads_odds() {
            true => self.bound_of_ray(usage, (aim, target), queued.walks),
            false => Some(queued.bounds()),
        };
        let Some(promising) = promising else { return };
        let area = self.area_for(power, &fight[target]);
        self.each_promising_destination(promising, area, |lister, destination, known| {
            if fight.check_aim(power, destination.space, aim).is_ok() {
                let forecast = if rolls { &OnceCell::new() } else { &steady };
                lister.offer_use(usage, (destination, known), (aim, target), forecast);
            }
        });
    }
}

/// Aims at `first`, and at as many as the power allows of the nearest others like it.
fn aim_at<'a>(context: &DecisionContext<'_, 'a>, power: &Power, first: &Combatant<'a>) -> Aim {
    let (fight, me) = (context.fight, context.fight.actor());
    if power.affects == Affects::User {
        return Aim::Unaimed;
    }
    let mut targets = SmallVec::new();
    targets.push(first.id);
    if power.targets > 1 {
        let alike = |one: &&Combatant<'a>| {
            one.id != first.id
                && is_meant_for(fight, power, one)
                && fight.affects(me, power, one)
                && !one.is_under(power)
        };
        let mut others: SmallVec<[_; 16]> = fight.present().filter(alike).collect();
        others.order_by_key(|one| {
            (fight.map.distance(first.space, one.space), mix(context.tie_seed, one.id.0.into()))
        });
        for other in others {
            targets.push(other.id);
            if fight.check_aim(power, me.space, &Aim::Creatures(targets.clone())).is_err() {
                targets.pop();
            }
        }
    }
    Aim::Creatures(targets)
}

/// Whether an aim takes an attack roll, so that its odds differ from square to square.
fn takes_a_roll<'a>(fight: &Fight<'a>, power: &'a Power, aim: &Aim) -> bool {
    let rolls = |&target: &CombatantId| fight.roll_for(power, &fight[target]).is_some();
    power.rolls_to_hit() && matches!(aim, Aim::Creatures(targets) if targets.iter().any(rolls))
}

/// All those present whom the actor's `power` [is meant for](is_meant_for).
pub(super) fn meant<'f, 'a>(
    fight: &'f Fight<'a>,
    power: &'f Power,
) -> impl Iterator<Item = &'f Combatant<'a>> {
    fight.present().filter(move |one| is_meant_for(fight, power, one))
}

/// Whether the actor's `power` is meant for someone like `one`: harm for enemies, and help for allies.
#[inline]
pub(super) fn is_meant_for<'a>(fight: &Fight<'a>, power: &Power, one: &Combatant<'a>) -> bool {
    let is_enemy = one.opposes(fight.actor());
    let helps =
        || if power.helps && power.harms { would_help(fight, power, one) } else { power.helps };
    (!is_enemy || (one.is_in_fight() && !one.is_hidden)) && helps() != is_enemy
}

/// A power that does both goes by the first of its effects that can touch `one`.
fn would_help<'a>(fight: &Fight<'a>, power: &Power, one: &Combatant<'a>) -> bool {
    let first = fight.effects_on(fight.actor(), power, one).next();
    let first = first.map_or(&power.effects[0], |(_, effect)| effect);
    // Dispelling is for friend and foe alike.
    if let Change::Dispel(..) = first.change { !one.opposes(fight.actor()) } else { first.helpful }
}
