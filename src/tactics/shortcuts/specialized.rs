//! An archetype as one creature plays it, with all that no fight can change worked out.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

use super::action_bounds::ActionBounds;
use super::idle::is_idle;
use crate::combat::{Fight, Strike};
use crate::rules::{Creature, Effort, PowerSlot, Serial, Tag};
use crate::tactics::archetype::{
    Action, Archetype, CreatureFact, Input, OptionFact, PlaceFact, Scope, Task, Verb,
};
use crate::tactics::forecast::Thing;
use crate::tactics::input_reader::{InputReader, could_wield};
use crate::utility::{Body, Collection, Input as _};

/// The cache starts again when it holds this many specialized archetypes.
const ARCHETYPE_CACHE_CAPACITY: usize = 2048;

/// What a creature has that a task may use.
#[derive(Debug, Default)]
pub struct Repertoire {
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
    pub repertoire: Repertoire,
    /// The most that it could ever score.
    pub ceiling: f64,
    /// Whether its gate can be read before there is any option.
    pub gates_early: bool,
    pub reads_forecast: bool,
    pub reads_openings: bool,
    /// Whether all its options pass the gate and score alike.
    pub is_indifferent: bool,
    need: Need,
    pub action_bounds: RefCell<ActionBounds>,
    /// The sum of the scores with which it has won.
    merit: Cell<f64>,
}

#[derive(Debug)]
pub struct SpecializedArchetype {
    /// The archetype's actions under their own ids, each score a plain sum. Those that this creature
    /// could never pick are in no list.
    pub actions: Collection<Input, Task>,
    /// By action id.
    pub specialized_actions: Vec<SpecializedAction>,
    /// Whether any action has `commit: true`.
    pub commits: bool,
    /// The action of most merit. It orders the work, and never changes a pick.
    pub favorite: Cell<Option<usize>>,
    /// Keeps any other archetype from getting the address under which this is shelved.
    _archetype: Weak<Archetype>,
}

/// The specialized archetypes that one thread has needed.
#[derive(Debug, Default)]
pub struct ArchetypeCache {
    places: FxHashMap<Label, usize>,
    archetypes: Vec<SpecializedArchetype>,
    /// By combatant, the one that it last had.
    recent: Vec<Option<(Label, usize)>>,
}

/// The address of an archetype, and a creature.
type Label = (usize, Serial);

impl ArchetypeCache {
    /// The actor's specialized archetype.
    #[inline(always)]
    pub fn get(&mut self, archetype: &Arc<Archetype>, fight: &Fight<'_>) -> &SpecializedArchetype {
        let label = (Arc::as_ptr(archetype).addr(), fight.actor().creature.serial);
        let place = match self.recent.get(fight.actor().id.index()) {
            Some(&Some((last, place))) if last == label => place,
            _ => self.find(label, archetype, fight),
        };
        &self.archetypes[place]
    }

    #[inline(never)]
    fn find(&mut self, label: Label, archetype: &Arc<Archetype>, fight: &Fight<'_>) -> usize {
        let known = self.places.get(&label).copied();
        let place = known.unwrap_or_else(|| self.add(label, archetype, fight));
        self.recent.resize(fight.combatants().len(), None);
        self.recent[fight.actor().id.index()] = Some((label, place));
        place
    }

    #[cold]
    fn add(&mut self, label: Label, archetype: &Arc<Archetype>, fight: &Fight<'_>) -> usize {
        if self.archetypes.len() >= ARCHETYPE_CACHE_CAPACITY {
            *self = ArchetypeCache::default();
        }
        self.places.insert(label, self.archetypes.len());
        self.archetypes.push(SpecializedArchetype::new(archetype, fight));
        self.archetypes.len() - 1
    }
}

impl SpecializedArchetype {
    fn new(archetype: &Arc<Archetype>, fight: &Fight<'_>) -> SpecializedArchetype {
        use CreatureFact::{Feat, HitDice, IsCaster, Size, Tagged, Wields};
        let (reader, creature) = (InputReader::of(fight, fight.actor().id), fight.actor().creature);
        let known = |input| match input {
            Input::Own(Size | HitDice | Tagged(_) | Feat(_) | IsCaster) => Some(reader.read(input)),
            Input::Own(Wields(tag))
                if !creature.weapons.iter().any(|one| could_wield(one, tag)) =>
            {
                Some(0.0)
            }
            Input::Option(OptionFact::Place(PlaceFact::Squeezes)) if creature.size.span() == 1 => {
                Some(0.0)
            }
            _ => None,
        };
        let mut actions = archetype.actions.clone();
        for action in &mut actions.actions {
            action.score = action.score.given(&known);
            action.requires.iter_mut().for_each(|(gate, _)| *gate = gate.given(&known));
        }

        let specialized_actions: Vec<_> =
            actions.actions.iter().map(|action| SpecializedAction::new(action, creature)).collect();
        let is_live = |id: &usize| specialized_actions[*id].ceiling > 0.0;
        actions.top.retain(is_live);
        for action in &mut actions.actions {
            if let Body::Group(children) = &mut action.body {
                children.retain(is_live);
            }
        }
        SpecializedArchetype {
            commits: actions.actions.iter().any(|action| action.commits),
            actions,
            specialized_actions,
            favorite: Cell::new(None),
            _archetype: Arc::downgrade(archetype),
        }
    }

    /// Notes that an action has won with this score.
    pub fn credit(&self, id: usize, score: f64) {
        let merit = |id: usize| &self.specialized_actions[id].merit;
        merit(id).update(|merit| merit + score);
        if self.favorite.get().is_none_or(|favorite| merit(favorite) < merit(id)) {
            self.favorite.set(Some(id));
        }
    }
}

impl SpecializedAction {
    pub fn new(action: &Action, creature: &Creature) -> SpecializedAction {
        let (task, gate) = (action.task(), action.gate());
        let repertoire = task.map(|task| Repertoire::new(task, creature)).unwrap_or_default();
        let is_equipped = task.is_none_or(|task| match task.verb {
            Verb::Attack | Verb::Charge | Verb::CoupDeGrace => !repertoire.strikes.is_empty(),
            Verb::Cast | Verb::UseItem | Verb::UseSpecial => !repertoire.powers.is_empty(),
            _ => true,
        });
        let is_possible =
            is_equipped && gate.is_none_or(|gate| gate.bounds(&Input::bounds).may_hold());
        let ceiling = if is_possible { action.score.ceiling(&Input::bounds) } else { 0.0 };
        let (mut reads_forecast, mut reads_openings, mut is_indifferent) = (false, false, true);
        let mut look = |input: Input| {
            reads_forecast |= matches!(input, Input::Option(OptionFact::Forecast(_)));
            reads_openings |=
                matches!(input, Input::Option(OptionFact::Provokes | OptionFact::IncomingDamage));
            is_indifferent &= input.scope() <= Scope::Action;
        };
        action.score.inputs.each_input(&mut look);
        gate.into_iter().for_each(|gate| gate.each_input(&mut look));
        let is_slow = |&slot: &PowerSlot| {
            matches!(creature.power(slot).effort, Effort::Standard | Effort::FullRound)
        };
        SpecializedAction {
            need: task.map_or(Need::Nothing, |task| match task.verb {
                _ if !repertoire.powers.is_empty() && repertoire.powers.iter().all(is_slow) => {
                    Need::StandardAction
                }
                Verb::Grapple if !task.admits(|tag| tag == Tag::GRAB) => Need::Hold,
                verb => Need::Usual(verb),
            }),
            repertoire,
            reads_forecast,
            reads_openings,
            is_indifferent,
            ceiling: if ceiling > 0.0 { ceiling + action.momentum.max(0.0) } else { 0.0 },
            gates_early: gate.is_some_and(|gate| gate.scope() <= Scope::Action),
            action_bounds: RefCell::new(ActionBounds::new(action)),
            merit: Cell::new(0.0),
        }
    }

    /// Whether a glance shows that it has no option.
    #[inline(always)]
    pub fn is_idle(&self, fight: &Fight<'_>) -> bool {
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
            Need::Usual(verb) => is_idle(fight, verb),
        }
    }
}

impl Repertoire {
    fn new(task: &Task, creature: &Creature) -> Repertoire {
        let admits = |thing: Thing| task.admits(|tag| thing.is(creature, tag));
        let strikes = Strike::all(creature);
        let asked = |strike: Strike| {
            (strike, task.using.iter().any(|tag| creature.weapon(strike.weapon).tags.contains(tag)))
        };
        let powers = creature
            .powers()
            .filter(|(_, power)| power.is_active() && Verb::for_form(power.form) == task.verb);
        Repertoire {
            strikes: strikes.filter(|&strike| admits(Thing::Weapon(strike))).map(asked).collect(),
            powers: powers
                .map(|(slot, _)| slot)
                .filter(|&slot| admits(Thing::Power(slot)))
                .collect(),
        }
    }
}
