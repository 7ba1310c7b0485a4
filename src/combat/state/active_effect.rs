//! Effects that stay on a combatant or on the ground for some time.

use super::combatant::Combatant;
use super::fight::Fight;
use crate::combat::commands::CombatantId;
use crate::grid::{Corner, Shape, Space, Square};
use crate::rules::{
    Ability, Change, ConditionId, Effect, Ending, Ground, Power, Switch, Tag, Traits,
};

/// The start of one turn. What lasts some rounds ends just before the same place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    round: i32,
    place: usize,
}

impl Moment {
    pub const NEVER: Moment = Moment { round: i32::MAX, place: 0 };

    /// So many rounds later, or with `None` never.
    pub fn after(self, rounds: Option<i32>) -> Moment {
        let round = rounds.and_then(|rounds| self.round.checked_add(rounds));
        round.map_or(Moment::NEVER, |round| Moment { round, ..self })
    }

    /// Makes it the same moment once someone has joined the order just after this `place`.
    pub fn make_way_after(&mut self, place: usize) {
        self.place += usize::from(self.place > place);
    }

    /// Makes it the same moment once someone has gone from one place in the order to another.
    pub fn allow_for_move(&mut self, from: usize, to: usize) {
        if (from + 1..=to).contains(&self.place) {
            self.place -= 1;
        } else if to < from && (to..=from).contains(&self.place) && *self != Moment::NEVER {
            self.place += 1;
        }
    }

    /// Whether it comes no later than in this round.
    pub fn is_by(self, round: i32) -> bool {
        self.round <= round
    }
}

/// What something leaves on a combatant.
#[derive(Clone, Copy, Debug)]
pub enum EffectState<'a> {
    Condition(ConditionId),
    Traits(&'a Traits),
    /// Traits that end once they have prevented so much more damage.
    Ward(&'a Traits, i32),
    Penalty(Ability, i32),
    TemporaryHp(i32),
    /// A delayed effect, which happens when this runs out.
    Pending {
        /// How often it is still to happen.
        times: i32,
        /// If it hurts every round, by how much it last did.
        last_damage: i32,
    },
    /// It has faced a power that tries each creature only once.
    Faced {
        cancelled: bool,
    },
    /// A condition or traits that do nothing for now.
    Suppressed,
    /// Images that attacks may strike in its place.
    Decoys(i32),
    /// It may use the follow-ups of a power so many more times.
    Allowed(i32),
    /// It has no Dexterity bonus against the next melee attack of its source.
    Feinted,
    /// An ally's help with its next attack on `enemy`, or against that enemy's next attack.
    Aid {
        enemy: CombatantId,
        defend: bool,
    },
}

/// Tells one use of a power from all others in a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CastingId(pub u32);

/// The power behind something that lasts.
#[derive(Clone, Copy, Debug)]
pub struct Cause<'a> {
    pub power: &'a Power,
    /// Which of the power's effects.
    pub index: usize,
    pub dc: i32,
    pub casting: CastingId,
}

#[derive(Clone, Copy, Debug)]
pub struct ActiveEffect<'a> {
    pub state: EffectState<'a>,
    pub source: Option<CombatantId>,
    pub cause: Option<Cause<'a>>,
    pub until: Moment,
}

impl<'a> ActiveEffect<'a> {
    /// One that comes from a rule, and not from a power.
    pub fn new(state: EffectState<'a>, source: Option<CombatantId>, until: Moment) -> Self {
        ActiveEffect { state, source, cause: None, until }
    }

    pub fn effect(&self) -> Option<&'a Effect> {
        self.cause.map(|cause| &cause.power.effects[cause.index])
    }

    /// The kind of effect behind it, while it is in force.
    pub fn change(&self) -> Option<&'a Change> {
        self.effect().filter(|_| self.is_in_force()).map(|effect| &effect.change)
    }

    pub fn is_of(&self, casting: CastingId) -> bool {
        self.cause.is_some_and(|cause| cause.casting == casting)
    }

    /// Whether it holds its bearer fast in the zone of a casting.
    pub fn binds_to(&self, casting: CastingId) -> bool {
        self.is_of(casting) && self.effect().is_some_and(|effect| effect.escape.is_some())
    }

    pub fn is_condition(&self, condition: ConditionId) -> bool {
        matches!(self.state, EffectState::Condition(own) if own == condition)
    }

    /// Whether it is in force, and not just a note of something past or to come.
    pub fn is_in_force(&self) -> bool {
        !matches!(
            self.state,
            EffectState::Pending { .. } | EffectState::Faced { .. } | EffectState::Suppressed
        )
    }

    /// Whether it comes from this spell or special, from whoever.
    pub fn is_from(&self, power: &Power) -> bool {
        self.cause.is_some_and(|own| own.power.origin == power.origin)
    }

    /// Whether it is this effect of this spell or special, from whoever.
    pub fn comes_from(&self, power: &Power, index: usize) -> bool {
        let is_it = |own: Cause<'_>| {
            let kind = |power: &Power| {
                (
                    power.tags.contains(&Tag::SPELL),
                    power.effects.get(index).map(|effect| match effect.change {
                        Change::Condition(condition) => Ok(condition),
                        ref change => Err(std::mem::discriminant(change)),
                    }),
                )
            };
            (own.index, own.power.part, own.power.trigger) == (index, power.part, power.trigger)
                && kind(own.power) == kind(power)
                && !own.power.adds_to(power, index)
        };
        self.is_in_force() && self.is_from(power) && self.cause.is_some_and(is_it)
    }

    pub fn ends_on(&self, ending: Ending) -> bool {
        self.is_in_force() && self.effect().is_some_and(|effect| effect.ends == Some(ending))
    }

    /// The name under which its coming and going is told, if no condition tells it.
    pub fn title(&self) -> Option<&'a str> {
        let told = matches!(
            self.state,
            EffectState::Traits(_)
                | EffectState::Ward(..)
                | EffectState::Penalty(..)
                | EffectState::TemporaryHp(_)
                | EffectState::Decoys(_)
                | EffectState::Allowed(_)
        );
        // Those have events of their own.
        let is_plain = self
            .change()
            .is_none_or(|change| matches!(change, Change::Body(..)) || !change.alters());
        self.cause.filter(|_| told && is_plain).map(|cause| cause.power.name.as_str())
    }
}

/// What a power has laid over the map.
#[derive(Clone, Debug)]
pub struct Zone<'a> {
    pub ground: &'a Ground,
    /// These two are the area that it was laid over.
    pub origin: Corner,
    pub shape: Shape,
    /// Those that it fills, row by row, each with the damage that it has taken there.
    pub squares: Vec<(Square, i32)>,
    /// A rectangle that holds them.
    pub extent: Space,
    pub source: CombatantId,
    /// Where that one stood. A wall's heat goes out on its other side.
    pub made_from: Space,
    pub cause: Cause<'a>,
    pub until: Moment,
}

/// A casting that lasts for as long as its user keeps its mind on it.
#[derive(Clone, Copy, Debug)]
pub struct Concentration<'a> {
    pub power: &'a Power,
    pub casting: CastingId,
    /// The last in which it was kept up.
    pub round: i32,
}

impl Combatant<'_> {
    pub fn temporary_hp(&self) -> i32 {
        let points = |effect: &ActiveEffect<'_>| match effect.state {
            EffectState::TemporaryHp(points) => points,
            _ => 0,
        };
        self.active_effects.iter().map(points).sum()
    }

    pub fn decoys(&self) -> i32 {
        let count = |one: &ActiveEffect<'_>| {
            if let EffectState::Decoys(count) = one.state { count } else { 0 }
        };
        self.active_effects.iter().map(count).sum()
    }

    /// Whether it is down, afraid or unable to act, and will get over that by `last_round`.
    pub fn will_recover(&self, last_round: i32) -> bool {
        let wears_off = |effect: &ActiveEffect<'_>| {
            matches!(effect.state, EffectState::Condition(condition) if !condition.is_posture())
                && effect.until.is_by(last_round)
        };
        let is_hindered = self.has(Switch::Flees) || !self.can_act();
        self.in_fight
            && (!self.standing || (is_hindered && self.active_effects.iter().any(wears_off)))
    }

    pub fn is_under_tag(&self, tag: Tag) -> bool {
        let counts = |one: &&ActiveEffect<'_>| !matches!(one.state, EffectState::Faced { .. });
        self.active_effects
            .iter()
            .filter(counts)
            .filter_map(|one| one.cause)
            .any(|cause| cause.power.tags.contains(&tag))
    }

    pub fn has_effect_named(&self, title: &str) -> bool {
        self.active_effects.iter().any(|effect| effect.title() == Some(title))
    }
}

impl Fight<'_> {
    /// The present turn. Before the fight starts, that is the top of round 1.
    pub fn now(&self) -> Moment {
        let started = self.round > 0 || self.combatants.iter().any(|one| one.has_acted);
        Moment { round: if started { self.round } else { 1 }, place: self.place }
    }

    pub fn turn_start(&self) -> Moment {
        Moment { round: self.round, place: self.place }
    }

    /// Whether someone's wounds, a condition or a delayed effect will change things by `last_round`
    /// with nobody acting.
    pub fn is_unsettled(&self, last_round: i32) -> bool {
        let due = |effect: &ActiveEffect<'_>| {
            let matters = match effect.state {
                EffectState::Condition(condition) => !condition.is_posture(),
                EffectState::Pending { .. } => true,
                _ => false,
            };
            matters && effect.until.is_by(last_round)
        };
        self.present().any(|one| self.is_changing(one) || one.active_effects.iter().any(due))
    }
}
