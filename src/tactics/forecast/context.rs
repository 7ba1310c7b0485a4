//! The squares that the actor could act from, found once for a decision and only when needed.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::ops::RangeInclusive;

use enum_map::{Enum, EnumMap};
use smallvec::SmallVec;

use super::decision_cache::DecisionCache;
use super::powers::{PowerForecast, SubjectForecast};
use crate::combat::{
    AttackGeometry, Attempt, Cache, CacheKey, Combatant, CombatantId, DamageOdds, EscapeRoute,
    Fight, OddsCalculator, Pace, Provocation, ReachableSquares, Strike,
};
use crate::grid::{Arrival, FEET_PER_SQUARE, Path, Space, Square};
use crate::rules::PowerSlot;

/// How much of the turn a flood may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Range {
    OneMove,
    WholeTurn,
    Withdrawal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Stay,
    Route(Range, Arrival),
    /// A step, a run, a charge, or the one square that anyone can crawl.
    Straight(Pace),
}

/// A square, and how the actor gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    pub at: Square,
    pub space: Space,
    pub travel: Travel,
    pub feet: i32,
}

impl Destination {
    /// Whether getting there takes an action.
    pub fn is_walked(&self) -> bool {
        !matches!(self.travel, Travel::Stay | Travel::Straight(Pace::Step))
    }

    /// Whether it is plain that getting there gives no attack of opportunity.
    pub fn is_safe(&self) -> bool {
        match self.travel {
            Travel::Route(_, arrival) => arrival.threats == 0,
            _ => !self.is_walked(),
        }
    }
}

/// What stands for a combatant, as the actor sees it, in a question about odds.
#[derive(Clone, Copy, Debug)]
pub struct CacheKeys {
    pub sheet: CacheKey,
    /// Its sheet and its wounds.
    pub state: CacheKey,
}

/// The actor's own part in the odds of a power.
#[derive(Clone, Copy, Debug)]
pub struct Delivery {
    /// See [`Combatant::power_key`].
    pub cache_key: CacheKey,
    /// Of getting it off, plainly and defensively.
    pub chances: [f64; 2],
}

/// Memory that is kept from decision to decision.
#[derive(Debug, Default)]
pub struct Buffers {
    floods: EnumMap<Range, RefCell<ReachableSquares>>,
    pub odds: RefCell<OddsCalculator>,
    /// The first swing's chance to hit, and what the oddsmaker knows the blows by.
    pub sequences: RefCell<Cache<(f64, CacheKey)>>,
    pub shares: RefCell<Cache<SubjectForecast>>,
    pub power_forecasts: RefCell<Cache<Option<PowerForecast>>>,
    /// The chances of contact and success, and the toll.
    pub maneuvers: RefCell<Cache<(f64, f64, DamageOdds)>>,
    opportunities: RefCell<Cache<f64>>,
    known_deliveries: RefCell<Cache<Delivery>>,
    /// Of each combatant in the area of one power, in the open and sheltered.
    pub area_shares: DecisionCache<SubjectForecast>,
    /// Of each combatant.
    cache_keys: DecisionCache<CacheKeys>,
    /// The best that the actor might have on each, in melee and at range.
    geometries: [DecisionCache<AttackGeometry>; 2],
    /// Of each of its powers.
    deliveries: DecisionCache<Delivery>,
    decisions: Cell<u64>,
}

pub struct DecisionContext<'g, 'a> {
    pub fight: &'g Fight<'a>,
    /// No other decision with these buffers has the same.
    pub number: u64,
    /// Breaks this decision's ties.
    pub lot: u64,
    pub buffers: &'g Buffers,
    /// Whether odds may be recalled from other decisions.
    pub recalls: bool,
    own_key: OnceCell<CacheKey>,
    stride: OnceCell<i32>,
    flooded: EnumMap<Range, Cell<bool>>,
    steps: OnceCell<SmallVec<[Destination; 8]>>,
    escape_route: OnceCell<EscapeRoute<'a>>,
    watchers: OnceCell<SmallVec<[CombatantId; 8]>>,
    opportunity_damage: RefCell<SmallVec<[(CombatantId, f64); 4]>>,
}

impl<'g, 'a> DecisionContext<'g, 'a> {
    pub fn new(
        fight: &'g Fight<'a>,
        buffers: &'g Buffers,
        lot: u64,
        recalls: bool,
    ) -> DecisionContext<'g, 'a> {
        buffers.decisions.update(|count| count + 1);
        DecisionContext {
            fight,
            number: buffers.decisions.get(),
            lot,
            buffers,
            recalls,
            own_key: OnceCell::new(),
            stride: OnceCell::new(),
            flooded: EnumMap::default(),
            steps: OnceCell::new(),
            escape_route: OnceCell::new(),
            watchers: OnceCell::new(),
            opportunity_damage: RefCell::default(),
        }
    }

    /// The answer to a `question`, which must stand for all that the answer depends on.
    #[inline(always)]
    pub fn recall<T: Copy>(
        &self,
        cache: &RefCell<Cache<T>>,
        question: CacheKey,
        work_out: impl FnOnce() -> T,
    ) -> T {
        if self.recalls { cache.borrow_mut().recall(question, work_out) } else { work_out() }
    }

    #[inline]
    pub fn own_key(&self) -> CacheKey {
        *self.own_key.get_or_init(|| self.fight.actor().cache_key().and(self.fight.actor().style()))
    }

    #[inline]
    pub fn cache_keys(&self, who: CombatantId) -> CacheKeys {
        self.buffers.cache_keys.get(self.number, who.index(), || {
            let (me, one) = (self.fight.actor(), &self.fight[who]);
            let sheet =
                one.cache_key().and(u8::from(one.id == me.id) << 1 | u8::from(one.opposes(me)));
            CacheKeys { sheet, state: sheet.and((one.hp, one.nonlethal)) }
        })
    }

    /// Stands for the sheets of the actor and an `other`.
    #[inline]
    pub fn key_with(&self, other: CombatantId) -> CacheKey {
        self.own_key().and(self.cache_keys(other).sheet)
    }

    /// The actor's geometry on `target` from no distance, with no cover, and with a flank if it could get one.
    #[inline]
    pub fn best_geometry(&self, target: CombatantId, ranged: bool) -> AttackGeometry {
        let (fight, geometries) = (self.fight, &self.buffers.geometries[usize::from(ranged)]);
        geometries.get(self.number, target.index(), || {
            let mut best = fight.clear_geometry(fight.actor(), &fight[target], ranged);
            best.flanking = !ranged && fight.could_flank(fight.actor(), target);
            best
        })
    }

    #[inline]
    pub fn delivery(&self, slot: PowerSlot) -> Delivery {
        self.buffers.deliveries.get(self.number, slot.0.into(), || {
            let me = self.fight.actor();
            let question = self.own_key().and((slot, me.pending_spell() == Some(slot)));
            self.recall(&self.buffers.known_deliveries, question, || Delivery {
                cache_key: me.power_key(slot),
                chances: [false, true].map(|defensively| me.casting_chance(slot, defensively)),
            })
        })
    }

    pub fn here(&self) -> Destination {
        let me = self.fight.actor();
        Destination { at: me.at, space: me.space, travel: Travel::Stay, feet: 0 }
    }

    /// The actor gone straight to `at`, if it fits there.
    pub fn straight(&self, at: Square, pace: Pace) -> Option<Destination> {
        let (map, me) = (self.fight.map, self.fight.actor());
        let feet = map.distance(me.at.into(), at.into()) * FEET_PER_SQUARE;
        Some(Destination {
            at,
            space: map.space(me.gait(), at)?,
            travel: Travel::Straight(pace),
            feet,
        })
    }

    pub fn steps(&self) -> &[Destination] {
        self.steps.get_or_init(|| {
            let mut steps = SmallVec::new();
            self.fight.each_step(|at, space| {
                steps.push(Destination {
                    at,
                    space,
                    travel: Travel::Straight(Pace::Step),
                    feet: FEET_PER_SQUARE,
                });
            });
            steps
        })
    }

    /// Those who get an attack of opportunity if the actor leaves its square.
    pub fn watchers(&self) -> &[CombatantId] {
        self.watchers.get_or_init(|| self.fight.guards_here())
    }

    /// The mean damage of `guard`'s attack of opportunity on the actor.
    pub fn opportunity_damage(&self, guard: CombatantId) -> f64 {
        let mut known = self.opportunity_damage.borrow_mut();
        known.iter().find(|(id, _)| *id == guard).map(|(_, damage)| *damage).unwrap_or_else(|| {
            let (fight, guard) = (self.fight, &self.fight[guard]);
            let damage = guard.first_guard().map_or(0.0, |weapon| {
                let attempt =
                    Attempt::new(guard, guard.swing(Strike::melee(weapon)), fight.actor().id);
                let attempt = Attempt { opportunity: Some(Provocation::Moving), ..attempt };
                let geometry = Some(fight.geometry(&attempt));
                let work_out = || fight.mean_damage(&Attempt { geometry, ..attempt });
                let question = self.key_with(guard.id).and((weapon, geometry, attempt.style));
                self.recall(&self.buffers.opportunities, question, work_out)
            });
            known.push((guard.id, damage));
            damage
        })
    }

    pub fn escape_route(&self) -> &EscapeRoute<'a> {
        self.escape_route.get_or_init(|| self.fight.escape_route(self.fight.actor()))
    }

    /// How many squares the actor can cover with this much of its turn.
    fn squares(&self, range: Range) -> i32 {
        let (fight, stride) = (self.fight, self.fight.actor().stride());
        match range {
            Range::Withdrawal => fight.check_withdraw().map_or(0, |(_, squares)| squares),
            _ if fight.after_walking(1).is_err() => 0,
            Range::OneMove => stride,
            Range::WholeTurn => stride * fight.budget().actions(),
        }
    }

    fn reach(&self, range: Range) -> Ref<'g, ReachableSquares> {
        if !self.flooded[range].replace(true) {
            let withdrawing = range == Range::Withdrawal;
            self.buffers.floods[range].borrow_mut().survey(
                self.fight,
                self.squares(range),
                withdrawing,
                self.lot,
            );
        }
        self.buffers.floods[range].borrow()
    }

    /// Visits each square of `area` where a move can end.
    pub fn each_walk(&self, range: Range, area: Space, mut visit: impl FnMut(Destination)) {
        let (fight, me, squares) = (self.fight, self.fight.actor(), self.squares(range));
        if squares == 0 || fight.map.distance(me.at.into(), area) > squares {
            return;
        }
        let (gait, same_as_one_move) =
            (me.gait(), range == Range::WholeTurn && squares == me.stride());
        let range = if same_as_one_move { Range::OneMove } else { range };
        self.reach(range).arrivals(area).for_each(|arrival| {
            if let Some(space) = fight.map.space_unchecked(gait, arrival.at) {
                let feet = fight.squares_for(arrival.cost) * FEET_PER_SQUARE;
                visit(Destination {
                    at: arrival.at,
                    space,
                    travel: Travel::Route(range, arrival),
                    feet,
                });
            }
        });
    }

    /// The top left squares from which the actor would be within `range` squares of `target`.
    pub fn around(&self, target: Space, range: i32) -> Space {
        target.grown(range).anchors(self.fight.actor().gait().span)
    }

    /// How many squares away a destination can be: a move if it `walks`, else a step at most.
    #[inline]
    pub fn leeway(&self, walks: bool) -> i32 {
        match walks {
            true => *self.stride.get_or_init(|| self.squares(Range::OneMove)),
            false => self.fight.budget().can_step().into(),
        }
    }

    /// How far `target` could be once the actor has `moved` up to so many squares.
    pub fn distances(&self, target: &Combatant<'a>, moved: i32) -> RangeInclusive<i32> {
        let me = self.fight.actor();
        // Half squares round down, and a big creature's edge shifts when it squeezes.
        let (now, change) =
            (self.fight.map.distance(me.space, target.space), moved + 2 * me.gait().span);
        (now - change).max(0)..=now + change
    }

    /// The nearest and farthest of each band of distances, within `range`, from which it could shoot at
    /// `target` with the same odds.
    pub fn bands(
        &self,
        (strike, range): (Strike, i32),
        target: &Combatant<'a>,
        walks: bool,
    ) -> impl Iterator<Item = (i32, i32)> + use<'g, 'a> {
        let (me, (least, most)) =
            (self.fight.actor(), self.distances(target, self.leeway(walks)).into_inner());
        let band =
            move |farthest| (farthest >= least).then(|| (me.band(strike, farthest), farthest));
        std::iter::successors(band(range.min(most)), move |&(nearest, _)| band(nearest - 1))
    }

    /// Whether any square of `area` could be such a destination.
    pub fn could_get_to(&self, area: Space, walks: bool) -> bool {
        self.fight.map.distance(self.fight.actor().at.into(), area) <= self.leeway(walks)
    }

    /// The enemies that are not beaten and could be within `range` squares of such a destination.
    pub fn enemies_within(
        &self,
        range: i32,
        walks: bool,
    ) -> impl Iterator<Item = &'g Combatant<'a>> + use<'g, 'a> {
        let (fight, me, leeway) = (self.fight, self.fight.actor(), self.leeway(walks));
        let reach = Space::new(me.at, me.gait().span).grown(range);
        let is_near = move |one: &&Combatant<'_>| {
            one.is_in_fight() && one.opposes(me) && fight.map.distance(reach, one.space) <= leeway
        };
        fight.near(reach.grown(leeway)).filter(is_near)
    }

    /// Visits each square of `area` that is a step away.
    pub fn each_step(&self, area: Space, visit: impl FnMut(Destination)) {
        self.steps_near(area).iter().filter(|step| area.contains(step.at)).copied().for_each(visit);
    }

    /// Visits each square of `area` that is a move away. Nobody walks to where it could step.
    pub fn each_stroll(&self, area: Space, mut visit: impl FnMut(Destination)) {
        let beside = Space::from(self.fight.actor().at).grown(1);
        self.each_walk(Range::OneMove, area, |walk| {
            if !beside.contains(walk.at)
                || self.steps_near(area).iter().all(|step| step.at != walk.at)
            {
                visit(walk);
            }
        });
    }

    /// Visits where it stands and each step, as far as they are in `area`.
    pub fn each_near_destination(&self, area: Space, mut visit: impl FnMut(Destination)) {
        if area.contains(self.fight.actor().at) {
            visit(self.here());
        }
        self.each_step(area, visit);
    }

    fn steps_near(&self, area: Space) -> &[Destination] {
        let may_step = self.fight.budget().can_step() && area.touches(self.fight.actor().at.into());
        if may_step { self.steps() } else { &[] }
    }

    /// The path and pace that lead to a destination, if it takes any moving.
    pub fn route(&self, destination: &Destination) -> Option<(Path, Pace)> {
        match destination.travel {
            Travel::Stay => None,
            Travel::Route(Range::Withdrawal, arrival) => {
                Some((self.reach(Range::Withdrawal).path(arrival), Pace::Withdraw))
            }
            Travel::Route(range, arrival) => Some((self.reach(range).path(arrival), Pace::Walk)),
            Travel::Straight(pace) => {
                Some((self.fight.actor().at.line_to(destination.at).collect(), pace))
            }
        }
    }

    /// Those who get an attack of opportunity on the way to a destination.
    pub fn guards(&self, destination: &Destination) -> SmallVec<[CombatantId; 8]> {
        match destination.travel {
            _ if destination.is_safe() => SmallVec::new(),
            Travel::Route(range, arrival) => self.reach(range).guards(arrival).collect(),
            Travel::Stay | Travel::Straight(_) => {
                self.fight.guards_along(self.fight.actor().at.line_to(destination.at))
            }
        }
    }
}
