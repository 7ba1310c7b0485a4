//! What one combatant could do to another in its next turn, wherever that one stood.

use std::cell::{LazyCell, OnceCell};

use smallvec::SmallVec;

use crate::combat::attack::{AttackGeometry, Attempt};
use crate::combat::commands::{CombatantId, Strike, Style, Swing};
use crate::combat::state::{Combatant, Fight};
use crate::grid::{Distances, Footing, Shape, Space};
use crate::rules::{BasicAction, Switch, Trigger};

/// The mean damage of one kind of attack, in melee or at range.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harm {
    /// Of one attack, of a charge, and of a full attack.
    pub single: f64,
    pub charge: f64,
    pub full: f64,
    /// In squares.
    pub range: i32,
}

/// One attacker, as it bears on one victim.
pub struct Menace<'a> {
    attacker: CombatantId,
    melee: Harm,
    /// With a weapon, and with a power.
    ranged: [Harm; 2],
    routes: OnceCell<Distances<'a>>,
    /// Where a move in each straight line would take the attacker.
    vantages: OnceCell<SmallVec<[Space; 8]>>,
}

impl<'a> Fight<'a> {
    /// With the best of the weapons that `attacker` has, in melee or at range.
    pub fn harm_by_weapons(
        &self,
        (attacker, victim): (&Combatant<'a>, &Combatant<'a>),
        ranged: bool,
        geometry: AttackGeometry,
    ) -> Harm {
        let mean = |swing: Swing, charging| {
            let (style, geometry) = (Style::Plain, Some(geometry));
            self.mean_damage(&Attempt {
                style,
                charging,
                geometry,
                ..Attempt::new(attacker, swing, victim.id)
            })
        };
        let harm = |strike: Strike| {
            let single = mean(attacker.swing(strike), false);
            let full = attacker.routine(strike, true).into_iter().map(|one| mean(one, false)).sum();
            let charge = match attacker.has(Switch::Pounce) {
                _ if ranged => 0.0,
                true => full,
                false => mean(attacker.swing(strike), true),
            };
            let is_whole = attacker.swings_at_once(strike);
            let is_at_hand =
                attacker.is_at_hand(strike.weapon) && (!ranged || attacker.shoots_freely(strike));
            Harm {
                single: if is_whole { full } else { single },
                charge,
                full: if is_at_hand { full } else { single },
                range: attacker.range(strike),
            }
        };
        let strikes = attacker.usable_strikes(ranged).map(harm);
        let best = strikes.max_by(|one, other| one.full.total_cmp(&other.full)).unwrap_or_default();
        // A swarm has no attack, and hurts those whom it ends its turn among.
        let auras = attacker
            .triggered(Trigger::TurnEnd)
            .into_iter()
            .filter(|_| !ranged && attacker.has(Switch::Swarm));
        let more: f64 = auras.map(|aura| self.mean_harm(attacker, aura.power, victim)).sum();
        if more > 0.0 { Harm { single: more, charge: more, full: more, range: 0 } } else { best }
    }

    /// With the mightiest of the wounding powers that `attacker` has left.
    pub fn harm_by_powers(&self, attacker: &Combatant<'a>, victim: &Combatant<'a>) -> Harm {
        let mut slots = attacker.usual_might().wounding_powers.iter();
        let is_left = |slot: &&_| {
            attacker.check_available(**slot, self.round + 1).is_ok()
                && attacker.check_castable(attacker.power(**slot)).is_ok()
        };
        slots.find(is_left).map_or_else(Harm::default, |&slot| {
            let power = attacker.power(slot);
            let damage = self.mean_harm(attacker, power, victim) * f64::from(power.shots.max(1));
            Harm { single: damage, charge: 0.0, full: damage, range: attacker.range_with(power) }
        })
    }

    /// Whether `one` could make an attack on `foe` in its next turn, with what it has in hand.
    pub fn could_strike(&self, one: &Combatant<'a>, foe: &Combatant<'a>) -> bool {
        let harm = |ranged| {
            let at_hand = one.usable_strikes(ranged).filter(|strike| one.is_at_hand(strike.weapon));
            let range = at_hand.map(|strike| one.range(strike)).max();
            range.map_or_else(Harm::default, |range| Harm {
                single: 1.0,
                charge: 1.0,
                full: 1.0,
                range,
            })
        };
        Menace::new(one.id, harm(false), [harm(true), Harm::default()]).to(self, foe, foe.space)
            > 0.0
    }
}

impl Combatant<'_> {
    /// Those that it has left, in hand or not. A bare fist counts only if it has no weapon in hand.
    pub fn usable_strikes(&self, ranged: bool) -> impl Iterator<Item = Strike> {
        Strike::all(self.creature).filter(move |&strike| {
            strike.ranged == ranged
                && !self.has(Switch::NoAttacks)
                && !self.is_rake(strike)
                && self.readying_weapon(strike).is_ok()
                && !(self.wielded().is_some() && self.provokes_from_target(strike))
        })
    }

    fn actions_a_turn(&self) -> i32 {
        if self.has(Switch::SingleAction) { 1 } else { self.rules.constants.actions.into() }
    }

    /// What is left of some `harm` of its own if it has first to go so many squares.
    fn harm_after_moving(&self, harm: Harm, squares: i32) -> f64 {
        let (rules, stride, actions) =
            (&self.rules.constants, self.stride(), self.actions_a_turn());
        let moves = match squares {
            0 => 0,
            _ if stride == 0 => return 0.0,
            1 if rules.five_foot_step && stride > 1 => 0,
            _ => (squares + stride - 1) / stride,
        };
        let singles =
            harm.single * f64::from((actions - moves).clamp(0, rules.standard_actions.into()));
        if moves == 0 && actions > 1 { singles.max(harm.full) } else { singles }
    }
}

impl<'a> Menace<'a> {
    pub fn new(attacker: CombatantId, melee: Harm, ranged: [Harm; 2]) -> Menace<'a> {
        Menace { attacker, melee, ranged, routes: OnceCell::new(), vantages: OnceCell::new() }
    }

    /// The most that the attacker could do to its victim in `space`, if no other creature were in the way.
    pub fn to(&self, fight: &Fight<'a>, victim: &Combatant<'a>, space: Space) -> f64 {
        let attacker = &fight[self.attacker];
        let distance =
            fight.map.distance_with_rise(attacker.space, space, victim.rise_to(attacker));
        let sees_now =
            LazyCell::new(|| fight.has_line((attacker, attacker.space), (victim, space)));
        // Nothing but a wall is taken to hide the victim from everywhere.
        let sees_after_a_move = |&from: &Space| {
            fight.map.in_sight(from, space)
                && !fight
                    .walls()
                    .any(|wall| wall.comes_between((from, attacker.height), (space, victim.height)))
        };

        let mut most = 0.0;
        if self.melee.full > 0.0 && fight.could_close_with(attacker, victim) {
            let straight = (distance - self.melee.range).max(0);
            if straight <= attacker.stride() * attacker.actions_a_turn() {
                let to_go = self.by_route(fight, victim, space).max(straight);
                most = attacker.harm_after_moving(self.melee, to_go);
                if most < self.melee.charge
                    && to_go >= 2
                    && to_go <= straight + 1
                    && fight
                        .check_in_rules(BasicAction::Charge)
                        .and(attacker.check_nimble())
                        .is_ok()
                    && *sees_now
                {
                    most = self.melee.charge;
                }
            }
        }
        for harm in self.ranged {
            let to_go = (distance - harm.range).max(0);
            let [in_the_open, round_a_corner] =
                [to_go, to_go.max(2)].map(|squares| attacker.harm_after_moving(harm, squares));
            if in_the_open > most && *sees_now {
                most = in_the_open;
            } else if round_a_corner > most && self.vantages(fight).iter().any(sees_after_a_move) {
                most = round_a_corner;
            }
        }
        most
    }

    /// The squares that the attacker has to go, which are taken to be as many as its victim would have to.
    fn by_route(&self, fight: &Fight<'a>, victim: &Combatant<'a>, space: Space) -> i32 {
        let attacker = &fight[self.attacker];
        if attacker.gait().footing == Footing::Phases || attacker.height | victim.height != 0 {
            return 0;
        }
        let routes =
            self.routes.get_or_init(|| fight.routes(victim, attacker.space, self.melee.range));
        let blocked = if attacker.gait().flies() { 0 } else { i32::MAX / 2 };
        routes.by_route(space.min).map_or(blocked, |halves| halves / 2)
    }

    fn vantages(&self, fight: &Fight<'a>) -> &[Space] {
        let (map, attacker) = (fight.map, &fight[self.attacker]);
        self.vantages.get_or_init(|| {
            let farthest = |step| {
                let (mut at, mut left, mut space) = (attacker.at, 2 * attacker.stride(), None);
                while let Some((cost, next, _)) =
                    map.step(attacker.gait(), at, at.offset(step)).filter(|next| next.0 <= left + 1)
                {
                    (at, left, space) = (at.offset(step), left - cost, Some(next));
                }
                space
            };
            Shape::COMPASS.into_iter().filter_map(farthest).collect()
        })
    }
}
