//! Reads the inputs.

use std::cell::OnceCell;

use crate::combat::{Attempt, Combatant, CombatantId, Fight, Pace, Strike};
use crate::grid::{FEET_PER_SQUARE, Space};
use crate::rules::{Effort, Switch, Tag, Weapon, WeaponKind, WeaponSlot};
use crate::tactics::archetype::{
    CreatureFact, FightFact, Input, OptionFact, OwnInput, PlaceFact, Scope, TargetFact, TurnFact,
};
use crate::tactics::forecast::{
    AttackOrigin, Choice, DecisionContext, Destination, Forecast, Thing, Travel, inflicts,
};
use crate::utility::{ActionContext, Bounds, Input as _, finite};

/// What a count or distance reads as when there is no end to it.
const ENDLESS: i32 = 10_000;
/// How far around a square its room is measured, in squares.
const ROOM: i32 = 3;

/// An option, with what it takes to read its inputs.
#[derive(Clone, Copy)]
pub struct OptionContext<'s, 'a> {
    pub choice: &'s Choice,
    pub context: &'s DecisionContext<'s, 'a>,
    /// Filled on first use. Options that differ only in their square may share one.
    pub forecast: &'s OnceCell<Forecast>,
}

/// All that is known when an expression is read. An input that needs more reads as 0.
#[derive(Clone, Copy)]
pub struct InputReader<'s, 'a> {
    pub(super) fight: &'s Fight<'a>,
    pub(super) me: &'s Combatant<'a>,
    pub(super) action_context: Option<&'s ActionContext<'s>>,
    pub(super) own: &'s [OwnInput],
    pub(super) target: Option<CombatantId>,
    /// Whether it is closing in on the target, which then is as far away as the route to it.
    pub(super) is_closing: bool,
    pub(super) option_context: Option<OptionContext<'s, 'a>>,
}

impl<'s, 'a> InputReader<'s, 'a> {
    /// The fight as one combatant sees it.
    pub fn of(fight: &'s Fight<'a>, who: CombatantId) -> InputReader<'s, 'a> {
        InputReader {
            fight,
            me: &fight[who],
            action_context: None,
            own: &[],
            target: None,
            is_closing: false,
            option_context: None,
        }
    }

    pub(super) fn considering(self, option_context: OptionContext<'s, 'a>) -> InputReader<'s, 'a> {
        let Choice { target, thing, ref deed, .. } = *option_context.choice;
        InputReader {
            target,
            is_closing: deed.is_none() && thing.is_none(),
            option_context: Some(option_context),
            ..self
        }
    }

    /// A score with the momentum of the action that is being scored.
    pub(super) fn carry(&self, score: f64) -> f64 {
        self.action_context.map_or(score, |action_context| action_context.carry(score))
    }

    pub fn read(&self, input: Input) -> f64 {
        let target = || self.target.map(|target| &self.fight[target]);
        match input {
            Input::Fight(FightFact::Round) => self.fight.round().into(),
            Input::Fight(FightFact::AlliesStanding) => self.fight.allies(self.me).count() as f64,
            Input::Fight(FightFact::EnemiesStanding) => self.fight.enemies(self.me).count() as f64,
            Input::Fight(FightFact::EnemiesActive) => {
                self.fight.enemies(self.me).filter(|one| one.can_act()).count() as f64
            }
            Input::Fight(FightFact::SideStanding(side)) => self
                .fight
                .combatants()
                .iter()
                .filter(|one| one.side == side && one.is_in_fight())
                .count() as f64,
            Input::Own(fact) => self.of_creature(self.me, fact),
            Input::Targets(fact) => target().map_or(0.0, |target| self.of_creature(target, fact)),
            Input::Target(fact) => target().map_or(0.0, |target| self.of_target(target, fact)),
            Input::Named(who, fact) => self.of_creature(&self.fight[who], fact),
            Input::Recall(recall) => {
                self.action_context.map_or(0.0, |action_context| action_context.read(recall))
            }
            Input::Turn(TurnFact::ActionsLeft) => self.fight.budget().actions().into(),
            Input::Turn(TurnFact::StandardLeft) => {
                self.fight.budget().spend(Effort::Standard).is_ok().into()
            }
            Input::Custom(index) => {
                let from = self
                    .option_context
                    .map_or(self.me.at, |option_context| option_context.choice.destination.at);
                finite((self.own[index as usize].read)(self.fight, self.me.id, self.target, from))
            }
            Input::Option(fact) => self
                .option_context
                .as_ref()
                .map_or(0.0, |option_context| self.of_option(option_context, fact)),
        }
    }

    /// An input's value if it needs no more than is `known`, or else all that it could be.
    pub(super) fn bound(&self, input: Input, known: Scope) -> Bounds {
        match input {
            _ if input.scope() <= known => Bounds::exactly(self.read(input)),
            Input::Option(OptionFact::Snared) if !self.fight.has_zones() => Bounds::exactly(0.0),
            _ => input.bounds(),
        }
    }

    #[inline(always)]
    pub(super) fn of_creature(&self, one: &Combatant<'a>, fact: CreatureFact) -> f64 {
        let (fight, creature) = (self.fight, one.creature);
        let hp = || f64::from(one.hp - one.nonlethal);
        match fact {
            CreatureFact::Hp => hp(),
            CreatureFact::MaxHp => one.stats.max_hp.into(),
            CreatureFact::HpFraction => (hp() / f64::from(one.stats.max_hp.max(1))).clamp(0.0, 1.0),
            CreatureFact::Score(ability) => one.stats.abilities[ability].unwrap_or(0).into(),
            CreatureFact::Size => creature.size.steps().into(),
            CreatureFact::HitDice => creature.level.into(),
            CreatureFact::Speed => feet(one.stats.speed),
            CreatureFact::Ac => apart(|| one.printed_ac()[0]),
            CreatureFact::Grapple => apart(|| one.grapple(false).total),
            CreatureFact::Is(condition) => one.is(condition).into(),
            CreatureFact::Tagged(tag) => apart(|| creature.tags.contains(&tag)),
            CreatureFact::Feat(feat) => apart(|| creature.feats.contains(&feat)),
            CreatureFact::Items(tag) => apart(|| one.items(tag)),
            CreatureFact::Wields(tag) => apart(|| {
                let mut weapons = creature.weapons();
                weapons.any(|(slot, weapon)| one.is_at_hand(slot) && could_wield(weapon, tag))
            }),
            CreatureFact::Ready(tag) => apart(|| {
                let mut such = creature.powers().filter(|(_, power)| power.tags.contains(&tag));
                such.any(|(slot, _)| one.check_available(slot, fight.round()).is_ok())
            }),
            CreatureFact::IsCaster => creature.is_caster.into(),
            CreatureFact::IsBeaten => (!one.is_in_fight() && !one.is_awaited()).into(),
            CreatureFact::RisesIn => one.rises_in().unwrap_or(ENDLESS).into(),
            CreatureFact::HasLeft => one.has_left().into(),
            CreatureFact::X => one.at.x.into(),
            CreatureFact::Y => one.at.y.into(),
            CreatureFact::IsFleeing => one.has(Switch::Flees).into(),
            CreatureFact::NearestEnemy => apart(|| self.nearest_enemy(one, one.space)),
            CreatureFact::ThreatenedBy => apart(|| fight.threats_to(one, one.space).count() as f64),
        }
    }

    pub(super) fn of_target(&self, target: &Combatant<'a>, fact: TargetFact) -> f64 {
        let (fight, me) = (self.fight, self.me);
        match fact {
            TargetFact::Distance if self.is_closing => {
                feet(1 + fight.map.distances(me.gait(), target.space, 1).from(me.at) / 2)
            }
            TargetFact::Distance => feet(fight.map.distance(me.space, target.space)),
            TargetFact::IsAlly => (!me.opposes(target)).into(),
            TargetFact::IsSelf => (me.id == target.id).into(),
            TargetFact::IsLastTarget => (me.last_target == Some(target.id)).into(),
            TargetFact::DamagePerRound => {
                let weapon = target.wielded().unwrap_or(WeaponSlot(0));
                let weapon =
                    if target.is_at_hand(weapon) { weapon } else { target.creature.unarmed() };
                let swings = target.routine(
                    Strike { weapon, ranged: target.weapon(weapon).reach.is_none() },
                    true,
                );
                // As if from beside it, where neither range nor cover counts.
                let attempt =
                    |swing| Attempt { from: me.space, ..Attempt::new(target, swing, me.id) };
                swings.into_iter().map(|swing| fight.mean_damage(&attempt(swing))).sum()
            }
            TargetFact::EngagedBy => {
                fight.threats_to(target, target.space).filter(|one| one.id != me.id).count() as f64
            }
        }
    }

    fn of_option(&self, option_context: &OptionContext<'s, 'a>, fact: OptionFact) -> f64 {
        let (fight, me) = (self.fight, self.me);
        let OptionContext { choice, context, forecast } = *option_context;
        let space = choice.destination.space;
        match fact {
            OptionFact::Using(_)
            | OptionFact::SpellLevel
            | OptionFact::UsesLeft
            | OptionFact::IsFree => self.of_thing(choice.thing, fact),
            OptionFact::Provokes => {
                let mut any = false;
                choice.each_opening(context, |_| any = true);
                any.into()
            }
            OptionFact::IncomingDamage => {
                let mut damage = 0.0;
                choice.each_opening(context, |guard| damage += context.opportunity_damage(guard));
                damage
            }
            OptionFact::Flanks => {
                let flanks = |enemy: &Combatant<'a>| {
                    enemy.opposes(me)
                        && fight.flanks(me, space, enemy)
                        && me.would_threaten(fight.map, space, enemy.space)
                };
                match (choice.thing, choice.target) {
                    (Some(Thing::Weapon(Strike { ranged: true, .. })), _) => 0.0,
                    (_, Some(target)) => flanks(&fight[target]).into(),
                    (_, None) => fight.enemies(me).any(flanks).into(),
                }
            }
            OptionFact::Snared => fight.snares(me, space).into(),
            OptionFact::Place(fact) => self.of_place(context, &choice.destination, fact),
            OptionFact::DropsWeapon => choice.drops_weapon(me).into(),
            OptionFact::Defensively => choice.is_defensive().into(),
            OptionFact::Inflicts(condition) => inflicts(fight, choice, condition) as f64,
            OptionFact::Forecast(figure) => forecast
                .get_or_init(|| Forecast::of(context, choice, AttackOrigin::From(space)))
                .read(figure, context, choice),
        }
    }

    pub(super) fn of_place(
        &self,
        context: &DecisionContext<'_, 'a>,
        destination: &Destination,
        fact: PlaceFact,
    ) -> f64 {
        match fact {
            PlaceFact::Squeezes => self.me.gait().is_squeezed(destination.space).into(),
            PlaceFact::Steps => (destination.travel == Travel::Straight(Pace::Step)).into(),
            PlaceFact::FeetMoved => destination.feet.into(),
            PlaceFact::NearestEnemy => self.nearest_enemy(self.me, destination.space),
            PlaceFact::ThreatenedBy => {
                self.fight.threats_to(self.me, destination.space).count() as f64
            }
            PlaceFact::DistanceFromFear => {
                feet(context.escape_route().distance(destination.at) / 2)
            }
            PlaceFact::ReachedBy => self.enemies_within_moves(destination.space, 1),
            PlaceFact::ChargedBy => self.enemies_within_moves(destination.space, 2),
            PlaceFact::Room => self.fight.map.open_share(destination.space.grown(ROOM)),
            PlaceFact::X => destination.at.x.into(),
            PlaceFact::Y => destination.at.y.into(),
        }
    }

    /// How many enemies could act, and get within their reach of `space` in so many `moves`.
    fn enemies_within_moves(&self, space: Space, moves: i32) -> f64 {
        let is_near = |enemy: &&Combatant<'a>| {
            let reach = enemy.stats.threat_range.unwrap_or(enemy.creature.reach);
            enemy.can_act()
                && self.fight.map.distance(enemy.space, space.grown(reach))
                    <= moves * enemy.stride()
        };
        self.fight.enemies(self.me).filter(is_near).count() as f64
    }

    fn nearest_enemy(&self, one: &Combatant<'a>, space: Space) -> f64 {
        self.fight.nearest_enemy(one, space).map_or(ENDLESS.into(), feet)
    }

    /// An input of an option that depends only on what it uses.
    pub(super) fn of_thing(&self, thing: Option<Thing>, fact: OptionFact) -> f64 {
        let me = self.me;
        let limited = |left: Option<u32>| left.map_or(ENDLESS.into(), f64::from);
        match (fact, thing) {
            (OptionFact::Using(tag), Some(thing)) => thing.is(me.creature, tag).into(),
            (OptionFact::SpellLevel, Some(Thing::Power(slot))) => me.power(slot).spell_level.into(),
            (OptionFact::IsFree, Some(Thing::Power(slot))) => self
                .fight
                .check_power(slot, false)
                .is_ok_and(|(_, effort)| effort == Effort::Free)
                .into(),
            (OptionFact::UsesLeft, Some(Thing::Power(slot))) => limited(me.uses_left(slot)),
            (OptionFact::UsesLeft, Some(Thing::Weapon(strike))) if strike.ranged => {
                limited(me.supply(strike.weapon))
            }
            (OptionFact::UsesLeft, _) => limited(None),
            _ => 0.0,
        }
    }
}

/// Reads a costly input out of line, so that the cheap ones do not pay for its registers.
#[inline(never)]
fn apart<T: Into<f64>>(read: impl FnOnce() -> T) -> f64 {
    read().into()
}

fn feet(squares: i32) -> f64 {
    f64::from(squares * FEET_PER_SQUARE)
}

/// Whether `wields` holds for this name or tag while `weapon` is at hand.
pub(super) fn could_wield(weapon: &Weapon, tag: Tag) -> bool {
    let kind = if weapon.reach.is_some() { Tag::MELEE } else { Tag::RANGED };
    !matches!(weapon.kind, WeaponKind::Unarmed | WeaponKind::ShieldBash)
        && (kind == tag || weapon.tags.contains(&tag))
}
