//! The squares that the actor could act from, found once for a decision and only when needed.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::ops::RangeInclusive;

use enum_map::{Enum, EnumMap};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::odds_source::{OddsSource, menace};
use super::stakes::{Stakes, Standing};
use crate::combat::{
    Attempt, Blows, Combatant, CombatantId, DamageOdds, EscapeRoute, Fight, Menace, Pace,
    Provocation, ReachableSquares, Strike,
};
use crate::grid::{Arrival, FEET_PER_SQUARE, Path, Space, Square};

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
    /// By the option's own command, to this height.
    Flight(i32),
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

/// The memory that floods are worked out in, which is kept from decision to decision.
pub type Floods = EnumMap<Range, RefCell<ReachableSquares>>;

/// What all the options of one decision share. The fight cannot change while this exists.
pub struct DecisionContext<'g, 'a> {
    pub fight: &'g Fight<'a>,
    /// Breaks this decision's ties.
    pub tie_seed: u64,
    pub odds: &'g dyn OddsSource,
    floods: &'g Floods,
    stride: OnceCell<i32>,
    flooded: EnumMap<Range, Cell<bool>>,
    steps: OnceCell<SmallVec<[Destination; 8]>>,
    escape_route: OnceCell<EscapeRoute<'a>>,
    ready_enemies: OnceCell<SmallVec<[CombatantId; 8]>>,
    opportunity_damage: RefCell<SmallVec<[(CombatantId, f64); 4]>>,
    zone_damage: RefCell<Vec<(Destination, f64)>>,
    standing: OnceCell<Standing>,
    menaces: OnceCell<Vec<Menace<'a>>>,
    /// By square, at the actor's own height.
    dangers: RefCell<FxHashMap<Square, f64>>,
}

impl<'g, 'a> DecisionContext<'g, 'a> {
    pub fn new(
        fight: &'g Fight<'a>,
        floods: &'g Floods,
        odds: &'g dyn OddsSource,
        tie_seed: u64,
    ) -> DecisionContext<'g, 'a> {
        DecisionContext {
            fight,
            tie_seed,
            odds,
            floods,
            stride: OnceCell::new(),
            flooded: EnumMap::default(),
            steps: OnceCell::new(),
            escape_route: OnceCell::new(),
            ready_enemies: OnceCell::new(),
            zone_damage: RefCell::default(),
            standing: OnceCell::new(),
            menaces: OnceCell::new(),
            dangers: RefCell::default(),
            opportunity_damage: RefCell::default(),
        }
    }

    /// What some `blows` are likely to do to `target` as it is now.
    pub fn damage_odds(&self, blows: &Blows, target: CombatantId) -> DamageOdds {
        self.odds.of_blows(blows, self.fight[target].hp_to_drop())
    }

    /// The one who is deciding.
    pub fn me(&self) -> &'g Combatant<'a> {
        self.fight.actor()
    }

    /// Asks something of the actor at the height of a destination.
    #[inline]
    pub fn at<T>(&self, destination: &Destination, ask: impl Fn(&Combatant<'a>) -> T) -> T {
        match destination.travel {
            Travel::Flight(height) => ask(&self.me().at_height(height)),
            _ => ask(self.me()),
        }
    }

    pub fn here(&self) -> Destination {
        let me = self.fight.actor();
        Destination { at: me.at, space: me.space, travel: Travel::Stay, feet: 0 }
    }

    /// The actor gone straight to `at`, if it fits there.
    pub fn straight(&self, at: Square, pace: Pace) -> Option<Destination> {
        let (map, me) = (self.fight.map, self.fight.actor());
        let feet = map.distance(me.at.into(), at.into()) * FEET_PER_SQUARE;
        let (space, travel) = (map.space(me.gait(), at)?, Travel::Straight(pace));
        Some(Destination { at, space, travel, feet })
    }

    pub fn steps(&self) -> &[Destination] {
        self.steps.get_or_init(|| {
            let mut steps = SmallVec::new();
            let (travel, feet) = (Travel::Straight(Pace::Step), FEET_PER_SQUARE);
            self.fight.each_step(|at, space| steps.push(Destination { at, space, travel, feet }));
            steps
        })
    }

    /// Those who get an attack of opportunity if the actor leaves its square.
    pub fn ready_enemies(&self) -> &[CombatantId] {
        self.ready_enemies.get_or_init(|| self.fight.provoked_by_leaving())
    }

    /// The mean damage that zones would do to the actor on its way to a destination and there.
    pub fn zone_damage(&self, to: &Destination) -> f64 {
        if self.fight.zones().iter().all(|zone| zone.ground.triggers.is_empty()) {
            return 0.0;
        }
        let known =
            self.zone_damage.borrow().iter().find(|(own, _)| own == to).map(|known| known.1);
        known.unwrap_or_else(|| {
            let path = self.route(to).map(|(path, _)| path).unwrap_or_default();
            let damage = self.at(to, |me| self.fight.zone_damage(me, &path, to.space));
            self.zone_damage.borrow_mut().push((*to, damage));
            damage
        })
    }

    /// The mean damage of `enemy`'s attack of opportunity on the actor.
    pub fn opportunity_damage(&self, enemy: CombatantId) -> f64 {
        let mut known = self.opportunity_damage.borrow_mut();
        known.iter().find(|(id, _)| *id == enemy).map(|(_, damage)| *damage).unwrap_or_else(|| {
            let (fight, enemy) = (self.fight, &self.fight[enemy]);
            let damage = enemy.opportunity_weapon().map_or(0.0, |weapon| {
                let attempt =
                    Attempt::new(enemy, enemy.swing(Strike::melee(weapon)), fight.actor().id);
                let attempt = Attempt { opportunity: Some(Provocation::Moving), ..attempt };
                self.odds.of_opportunity(fight, &attempt)
                    * f64::from(enemy.swings_in_an_opportunity(weapon))
            });
            known.push((enemy.id, damage));
            damage
        })
    }

    pub fn standing(&self) -> &Standing {
        self.standing.get_or_init(|| Standing::of(self.fight, self.me()))
    }

    pub fn stakes(&self, subject: CombatantId) -> Stakes {
        self.standing().stakes(self.me(), &self.fight[subject])
    }

    /// The mean damage that the actor's enemies could do to it at a destination.
    pub fn danger(&self, to: &Destination) -> f64 {
        let (fight, me) = (self.fight, self.me());
        let menaces = self.menaces.get_or_init(|| {
            let weapons = |enemy| {
                move |ranged, geometry| self.odds.of_weapons(fight, enemy, ranged, geometry)
            };
            let enemies = fight.enemies(me).filter(|enemy| enemy.can_act());
            enemies.map(|enemy| menace(fight, (enemy, me), weapons(enemy.id))).collect()
        });
        let work_out =
            || self.at(to, |me| menaces.iter().map(|one| one.to(fight, me, to.space)).sum());
        match to.travel {
            Travel::Flight(_) => work_out(),
            _ => *self.dangers.borrow_mut().entry(to.at).or_insert_with(work_out),
        }
    }

    pub fn escape_route(&self) -> &EscapeRoute<'a> {
        self.escape_route.get_or_init(|| self.fight.escape_route(self.fight.actor()))
    }

    /// How many squares the actor can cover with this much of its turn.
    fn squares(&self, range: Range) -> i32 {
        let (fight, stride) = (self.fight, self.fight.actor().stride());
        match range {
            Range::Withdrawal => fight.check_withdraw().map_or(0, |(_, squares)| squares),
            Range::OneMove => fight.squares_left(stride)[0],
            Range::WholeTurn => fight.squares_left(stride)[1],
        }
    }

    fn reach(&self, range: Range) -> Ref<'g, ReachableSquares> {
        if !self.flooded[range].replace(true) {
            let (squares, withdrawing) = (self.squares(range), range == Range::Withdrawal);
            self.floods[range].borrow_mut().survey(self.fight, squares, withdrawing, self.tie_seed);
        }
        self.floods[range].borrow()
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
        self.reach(range).each_arrival(area, |arrival| {
            if let Some(space) = fight.map.space_unchecked(gait, arrival.at) {
                let feet = fight.squares_for(arrival.cost) * FEET_PER_SQUARE;
                let travel = Travel::Route(range, arrival);
                visit(Destination { at: arrival.at, space, travel, feet });
            }
        });
    }

    /// The top left squares from which the actor would be within `range` squares of `target`.
    pub fn around(&self, target: Space, range: i32) -> Space {
        target.grown(range).anchors(self.fight.actor().gait().span)
    }

    /// How many squares away a destination can be: a move if it `walks`, else a step at most.
    #[inline]
    pub fn movement_left(&self, walks: bool) -> i32 {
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
            (self.fight.actor(), self.distances(target, self.movement_left(walks)).into_inner());
        let band =
            move |farthest| (farthest >= least).then(|| (me.band(strike, farthest), farthest));
        std::iter::successors(band(range.min(most)), move |&(nearest, _)| band(nearest - 1))
    }

    /// Whether any square of `area` could be such a destination.
    pub fn could_get_to(&self, area: Space, walks: bool) -> bool {
        self.fight.map.distance(self.fight.actor().at.into(), area) <= self.movement_left(walks)
    }

    /// The enemies that are not beaten and could be within `range` squares of such a destination.
    pub fn enemies_within(
        &self,
        range: i32,
        walks: bool,
    ) -> impl Iterator<Item = &'g Combatant<'a>> + use<'g, 'a> {
        let (fight, me, movement_left) =
            (self.fight, self.fight.actor(), self.movement_left(walks));
        let reach = Space::new(me.at, me.gait().span).grown(range);
        let is_near = move |one: &&Combatant<'_>| {
            one.is_in_fight()
                && one.opposes(me)
                && fight.map.distance(reach, one.space) <= movement_left
        };
        fight.near(reach.grown(movement_left)).filter(is_near)
    }

    /// Visits each square of `area` that is a step away.
    pub fn each_step(&self, area: Space, visit: impl FnMut(Destination)) {
        self.steps_near(area).iter().filter(|step| area.contains(step.at)).copied().for_each(visit);
    }

    /// Visits each square of `area` that is a move away. Nobody walks to where it could step.
    pub fn each_longer_walk(&self, area: Space, mut visit: impl FnMut(Destination)) {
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
            Travel::Stay | Travel::Flight(_) => None,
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
    pub fn provoked(&self, destination: &Destination) -> SmallVec<[CombatantId; 8]> {
        match destination.travel {
            _ if destination.is_safe() => SmallVec::new(),
            Travel::Route(range, arrival) => self.reach(range).provoked(arrival).collect(),
            Travel::Flight(_) => self.ready_enemies().into(),
            Travel::Stay | Travel::Straight(_) => {
                self.fight.provoked_along(self.fight.actor().at.line_to(destination.at))
            }
        }
    }
}
