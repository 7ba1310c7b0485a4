//! An archetype as one creature plays it, with all that no fight can change worked out.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::action_bounds::ActionBounds;
use crate::combat::{Combatant, Fight, Strike};
use crate::rules::{ConditionId, Creature, Effort, Power, PowerSlot, Serial, Switch, Tag};
use crate::tactics::archetype::{Action, Archetype, Task};
use crate::tactics::forecast::Means;
use crate::tactics::inputs::{Bounded, Input, Scope, Source, Whose};
use crate::tactics::verb::Verb;
use crate::utility::{Body, Bounds, Collection, Expression, Input as _};

/// The cache starts again when it holds this many specialized archetypes.
const ARCHETYPE_CACHE_CAPACITY: usize = 2048;

/// What a creature has that a task may use.
#[derive(Debug, Default)]
pub struct Usable {
    /// Each with whether `using` asks for its weapon.
    pub strikes: Vec<(Strike, bool)>,
    pub powers: Vec<PowerSlot>,
}

/// What an action cannot do without.
#[derive(Clone, Copy, Debug)]
enum Need {
    /// It is a group.
    Nothing,
    /// It uses powers, of which none takes less than that.
    StandardAction,
    /// It grapples, but may not start to.
    Hold,
    /// Whatever its verb does.
    Usual(Verb),
}

/// What is known of one action before any fight.
#[derive(Debug)]
pub struct SpecializedAction {
    pub usable: Usable,
    /// The most that it could ever score.
    pub ceiling: f64,
    /// Whether its gate can be read before there is any option.
    pub gates_early: bool,
    /// If not, the parts of it that can.
    pub early_conditions: Vec<Expression<Input>>,
    pub reads_forecast: bool,
    pub reads_provoking: bool,
    /// Whether its gate lets nothing through but a five-foot step.
    pub only_steps: bool,
    /// Whether all its options pass the gate and score alike.
    pub is_indifferent: bool,
    need: Need,
    pub action_bounds: RefCell<ActionBounds>,
    /// The sum of the scores with which it has won.
    total_score: Cell<f64>,
}

#[derive(Debug)]
pub struct SpecializedArchetype {
    /// The archetype's actions under their own ids, each score a plain sum. Those that this creature
    /// could never pick are in no list.
    pub actions: Collection<Input, Task>,
    /// By action id.
    pub details: Vec<SpecializedAction>,
    /// Whether any action has `commit: true`.
    pub commits: bool,
    /// The action with the highest total of winning scores. It orders the work, and never changes a pick.
    pub favorite: Cell<Option<usize>>,
}

/// The specialized archetypes that one thread has needed.
#[derive(Debug, Default)]
pub struct ArchetypeCache {
    places: FxHashMap<Key, usize>,
    archetypes: Vec<SpecializedArchetype>,
    /// By combatant, the one that it last had.
    recent: Vec<Option<(Key, usize)>>,
}

/// An archetype and a creature.
type Key = (Serial, Serial);

impl ArchetypeCache {
    /// The actor's specialized archetype.
    #[inline(always)]
    pub fn get(&mut self, archetype: &Archetype, fight: &Fight<'_>) -> &SpecializedArchetype {
        let key = (archetype.serial, fight.actor().creature.serial);
        let place = match self.recent.get(fight.actor().id.index()) {
            Some(&Some((last, place))) if last == key => place,
            _ => self.find(key, archetype, fight),
        };
        &self.archetypes[place]
    }

    #[inline(never)]
    fn find(&mut self, key: Key, archetype: &Archetype, fight: &Fight<'_>) -> usize {
        let known = self.places.get(&key).copied();
        let place = known.unwrap_or_else(|| self.add(key, archetype, fight));
        self.recent.resize(fight.combatants().len(), None);
        self.recent[fight.actor().id.index()] = Some((key, place));
        place
    }

    #[cold]
    fn add(&mut self, key: Key, archetype: &Archetype, fight: &Fight<'_>) -> usize {
        if self.archetypes.len() >= ARCHETYPE_CACHE_CAPACITY {
            *self = ArchetypeCache::default();
        }
        self.places.insert(key, self.archetypes.len());
        self.archetypes.push(SpecializedArchetype::new(archetype, fight.actor().creature));
        self.archetypes.len() - 1
    }
}

impl SpecializedArchetype {
    fn new(archetype: &Archetype, creature: &Creature) -> SpecializedArchetype {
        let known = |input| {
            let Input::Listed(row, Whose::Own, word) = input else { return None };
            match row.source {
                Source::Creature(read) => Some(read(creature, word)),
                _ => (!(row.applies_to)(creature, word)).then_some(0.0),
            }
        };
        let mut actions = archetype.actions.clone();
        for action in &mut actions.actions {
            action.score = action.score.given(&known);
            action.requires.iter_mut().for_each(|(gate, _)| *gate = gate.given(&known));
        }

        let details: Vec<_> =
            actions.actions.iter().map(|action| SpecializedAction::new(action, creature)).collect();
        let is_live = |id: &usize| details[*id].ceiling > 0.0;
        actions.top.retain(is_live);
        for action in &mut actions.actions {
            if let Body::Group(children) = &mut action.body {
                children.retain(is_live);
            }
        }
        let commits = actions.actions.iter().any(|action| action.commits);
        SpecializedArchetype { commits, actions, details, favorite: Cell::new(None) }
    }

    /// Notes that an action has won with this score.
    pub fn note_win(&self, id: usize, score: f64) {
        let total_score = |id: usize| &self.details[id].total_score;
        total_score(id).update(|total_score| total_score + score);
        if self.favorite.get().is_none_or(|favorite| total_score(favorite) < total_score(id)) {
            self.favorite.set(Some(id));
        }
    }
}

impl SpecializedAction {
    pub fn new(action: &Action, creature: &Creature) -> SpecializedAction {
        let (task, gate) = (action.task(), action.gate());
        let usable = task.map(|task| Usable::new(task, creature)).unwrap_or_default();
        let is_equipped = task.is_none_or(|task| match task.verb {
            Verb::Attack | Verb::Charge | Verb::CoupDeGrace => !usable.strikes.is_empty(),
            Verb::Cast | Verb::UseItem | Verb::UseSpecial => !usable.powers.is_empty(),
            Verb::Concentrate => {
                creature
                    .powers
                    .iter()
                    .any(|power| power.effects.iter().any(|effect| effect.concentration))
                    || creature.traits.has_rare_parts
            }
            _ => true,
        });
        let is_possible =
            is_equipped && gate.is_none_or(|gate| gate.bounds(&Input::bounds).may_hold());
        let ceiling = if is_possible { action.score.ceiling(&Input::bounds) } else { 0.0 };
        let (mut reads_forecast, mut reads_provoking, mut is_indifferent) = (false, false, true);
        let mut look = |input: Input| {
            reads_forecast |= matches!(input.source(), Some(Source::Forecast(_)));
            if let Some(Source::Choice(bounded, _)) = input.source() {
                use Bounded::{ByOpportunityAttackers, ByOpportunityDamage};
                reads_provoking |= matches!(bounded, ByOpportunityAttackers | ByOpportunityDamage);
            }
            is_indifferent &= input.scope() <= Scope::Action;
        };
        action.score.inputs.each_input(&mut look);
        gate.into_iter().for_each(|gate| gate.each_input(&mut look));
        let is_slow = |&slot: &PowerSlot| {
            matches!(
                creature.power(slot).effort,
                Effort::Standard | Effort::FullRound | Effort::Several(_)
            )
        };
        SpecializedAction {
            need: task.map_or(Need::Nothing, |task| match task.verb {
                _ if !usable.powers.is_empty() && usable.powers.iter().all(is_slow) => {
                    Need::StandardAction
                }
                Verb::Grapple if !task.admits(|tag| tag == Tag::GRAB) => Need::Hold,
                verb => Need::Usual(verb),
            }),
            usable,
            reads_forecast,
            reads_provoking,
            only_steps: gate.is_some_and(|gate| !gate.bounds(&unless_it_steps).may_hold()),
            is_indifferent,
            ceiling: if ceiling > 0.0 { ceiling + action.momentum.max(0.0) } else { 0.0 },
            gates_early: gate.is_some_and(|gate| gate.scope() <= Scope::Action),
            early_conditions: gate
                .filter(|gate| gate.scope() > Scope::Action)
                .iter()
                .flat_map(|gate| gate.conditions())
                .filter(|part| part.scope() <= Scope::Action)
                .cloned()
                .collect(),
            action_bounds: RefCell::new(ActionBounds::new(action)),
            total_score: Cell::new(0.0),
        }
    }

    /// Whether a quick test shows that it has no option.
    #[inline(always)]
    pub fn has_no_option(&self, fight: &Fight<'_>) -> bool {
        match self.need {
            Need::Nothing => false,
            Need::StandardAction => {
                // With a single action a turn, there may still be time to get an item out.
                let budget = fight.budget();
                let may_fetch = budget.is_restricted() && budget.actions() > 0;
                budget.spend(Effort::Standard).is_err()
                    && !may_fetch
                    && fight.actor().pending_spell().is_none()
            }
            Need::Hold => fight.actor().grapplers.is_empty(),
            Need::Usual(verb) => has_no_option(fight, verb),
        }
    }
}

impl Usable {
    fn new(task: &Task, creature: &Creature) -> Usable {
        let admits = |means: Means| task.admits(|tag| means.is(creature, tag));
        let strikes = Strike::all(creature);
        let asked = |strike: Strike| {
            (strike, task.using.iter().any(|tag| creature.weapon(strike.weapon).tags.contains(tag)))
        };
        let suits = |power: &Power| {
            power.is_active()
                && (Verb::for_form(power.form) == task.verb
                    || (task.verb == Verb::Ready && power.harms))
        };
        let powers = creature.powers().filter(|(_, power)| suits(power)).map(|(slot, _)| slot);
        Usable {
            strikes: strikes.filter(|&strike| admits(Means::Weapon(strike))).map(asked).collect(),
            powers: powers.filter(|&slot| admits(Means::Power(slot))).collect(),
        }
    }
}

/// Whether a quick test shows that a verb has no option. Most of an archetype's have none at any time.
#[inline(always)]
fn has_no_option(fight: &Fight<'_>, verb: Verb) -> bool {
    let (me, budget) = (fight.actor(), fight.budget());
    let spent = |effort| budget.spend(effort).is_err();
    match verb {
        Verb::Attack => {
            spent(Effort::Standard)
                && fight.swings_left().next().is_none()
                && me.needs_no_readying()
        }
        Verb::Ready
        | Verb::Charge
        | Verb::BullRush
        | Verb::TotalDefense
        | Verb::AidAnother
        | Verb::Stabilize => spent(Effort::Standard),
        Verb::CoupDeGrace => {
            spent(Effort::FullRound) || !fight.combatants().iter().any(|one| is_at_mercy(one, me))
        }
        Verb::Run => !budget.is_whole(),
        Verb::Delay => !budget.is_unused(),
        Verb::Trip | Verb::Grapple | Verb::Disarm | Verb::Sunder => spent(fight.maneuver_effort()),
        Verb::Overrun | Verb::Feint => budget.actions() == 0,
        Verb::Fly => !me.stats.has_rare_parts,
        Verb::Concentrate => me.concentrates_on().is_none(),
        Verb::Cast | Verb::UseItem | Verb::UseSpecial => me.creature.powers.is_empty(),
        Verb::StandUp => !me.is(ConditionId::PRONE),
        Verb::Escape => me.grapplers.is_empty() && me.active_effects.is_empty(),
        Verb::PickUp => me.creature.weapons().all(|(slot, _)| me.dropped_at(slot).is_none()),
        Verb::Approach => budget.actions() == 0 && fight.move_left() == 0,
        Verb::Move | Verb::Follow => {
            budget.actions() == 0 && fight.move_left() == 0 && !budget.can_step()
        }
        Verb::Withdraw | Verb::Flee | Verb::EndTurn => false,
    }
}

fn unless_it_steps(input: Input) -> Bounds {
    if input.row().is_some_and(|row| row.name == "option.steps") {
        Bounds::exactly(0.0)
    } else {
        input.bounds()
    }
}

pub fn is_at_mercy(one: &Combatant<'_>, me: &Combatant<'_>) -> bool {
    one.has(Switch::Helpless) && one.is_present() && one.opposes(me) && !one.has(Switch::Beaten)
}
