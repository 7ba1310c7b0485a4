//! The whole state of a fight: a plain value that can be cloned between commands.

use std::ops::Index;

use super::active_effect::{CastingId, Moment, Zone};
use super::combatant::{Combatant, CombatantSetup, Presence};
use super::reserves::Reserves;
use super::signals::Signal;
use super::turn::{Readied, TriggerCount, Turn};
use crate::combat::commands::{Budget, CombatantId, Refusal};
use crate::dice::{FightSeed, Roller};
use crate::grid::{Locator, Map, Space, Square};
use crate::rules::{InputKey, Ruleset, Tag, Trigger};

/// Reads an input of archetypes about a power's owner and the other party, for a power that `requires` it.
pub type ReadInput = fn(InputKey, &Combatant<'_>, Option<&Combatant<'_>>) -> f64;

/// What no fight of a scenario changes.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub rules: &'a Ruleset,
    pub map: &'a Map,
    pub markers: &'a [(Tag, Space)],
    pub reserves: &'a Reserves,
    pub read_input: ReadInput,
}

#[derive(Clone, Debug)]
pub struct Fight<'a> {
    pub rules: &'a Ruleset,
    pub map: &'a Map,
    /// The places that the scenario has named.
    pub markers: &'a [(Tag, Space)],
    pub(in crate::combat) reserves: &'a Reserves,
    pub(in crate::combat) read_input: ReadInput,
    /// How many combatants it began with.
    pub(in crate::combat) members: usize,
    pub(in crate::combat) combatants: Vec<Combatant<'a>>,
    /// Of their spaces, by id.
    locator: Locator,
    pub(super) rollers: Vec<Roller<'a>>,
    pub(in crate::combat) order: Vec<CombatantId>,
    /// 0 is the surprise round.
    pub(in crate::combat) round: i32,
    /// The actor's place in the order.
    pub(in crate::combat) place: usize,
    pub(in crate::combat) turn: Turn,
    pub(in crate::combat) zones: Vec<Zone<'a>>,
    /// Those with a power that strikes whoever starts a turn nearby.
    pub(in crate::combat) radiating: Vec<CombatantId>,
    /// Nobody threatens farther than this, with any weapon.
    pub(in crate::combat) longest_reach: i32,
    /// Nothing runs out before this.
    pub(in crate::combat) next_expiry: Moment,
    /// The last round in which anyone rolled an attack or save, used a power or was hurt.
    pub(super) last_activity: i32,
    /// Whether anyone may have fallen, risen, come or gone since this was last asked.
    pub(in crate::combat) standing_changed: bool,
    /// Whether anyone has ever had a trigger, left the floor, gone unseen or been altered. Until then, nothing looks for any of that.
    pub(in crate::combat) is_unusual: bool,
    /// Whether there is fog, or anyone invisible.
    pub(in crate::combat) has_veils: bool,
    /// Whether anyone has ever had a trigger that goes off when it is approached.
    pub(in crate::combat) has_barriers: bool,
    last_casting: CastingId,
    /// Whether each casting has got past the spell resistance of each creature that it has met.
    pub(in crate::combat) resistance_checks: Vec<(CastingId, CombatantId, bool)>,
    /// Those who have died, and whose triggers have yet to go off.
    pub(in crate::combat) newly_dead: Vec<CombatantId>,
    pub(in crate::combat) trigger_count: TriggerCount,
    pub(in crate::combat) readied: Vec<Readied>,
    pub(super) signals: Vec<Signal>,
}

impl<'a> Fight<'a> {
    /// Puts the entrants on the map, flat-footed. They must fit where they stand.
    pub fn new(
        Setting { rules, map, markers, reserves, read_input }: Setting<'a>,
        setups: impl Iterator<Item = CombatantSetup<'a>> + Clone,
        fight_seed: FightSeed,
    ) -> Fight<'a> {
        let mut combatants = Vec::with_capacity(setups.size_hint().0);
        for (id, setup) in (0..).zip(setups.clone()) {
            let one =
                combatants.push_mut(Combatant::with_stats(rules, setup.creature, setup.rested));
            (one.id, one.name, one.side) = (CombatantId(id), setup.name, setup.side);
            one.place(map, setup.at);
            (one.home_side, one.last_known, one.height) = (setup.side, setup.at, setup.height);
            one.hp = setup.hp.unwrap_or(one.hp);
            (one.surprised, one.labels) = (setup.surprised, setup.labels);
            if setup.late {
                (one.presence, one.standing, one.in_fight) = (Presence::Awaited, false, false);
            }
            let due = one.due_conditions(&[]);
            if setup.hp.is_some() || setup.height != 0 || !one.set_conditions(due) {
                one.settle(&[]);
            }
        }
        let radiates = |one: &&Combatant<'_>| one.creature.triggers.contains(Trigger::Nearby);
        let reach = |one: &Combatant<'_>| one.creature.longest_reach();
        Fight {
            rules,
            map,
            markers,
            locator: Locator::new(map.bounds(), combatants.iter().map(|one| one.space)),
            rollers: setups.map(|setup| Roller::new(fight_seed, setup.identity)).collect(),
            order: combatants.iter().map(|combatant| combatant.id).collect(),
            round: 0,
            place: 0,
            turn: Turn::none(),
            zones: Vec::new(),
            radiating: combatants.iter().filter(radiates).map(|one| one.id).collect(),
            longest_reach: combatants.iter().map(reach).fold(0, i32::max),
            next_expiry: Moment::NEVER,
            last_activity: 0,
            standing_changed: true,
            reserves,
            read_input,
            members: combatants.len(),
            is_unusual: combatants.iter().any(|one| one.stats.is_unusual),
            has_veils: false,
            has_barriers: false,
            last_casting: CastingId::default(),
            resistance_checks: Vec::new(),
            newly_dead: Vec::new(),
            trigger_count: TriggerCount::default(),
            readied: Vec::new(),
            signals: Vec::new(),
            combatants,
        }
    }

    /// Adds a combatant that `parent` has brought in, and gives it the place in the order after that one's.
    pub(in crate::combat) fn add(
        &mut self,
        mut one: Combatant<'a>,
        parent: CombatantId,
    ) -> CombatantId {
        let id = CombatantId(self.combatants.len() as u16);
        let place = self.place_of(parent);
        self.order.insert(place + 1, id);
        self.place += usize::from(self.place > place);
        let make_way = |end: &mut Moment| end.make_way_after(place);
        self.ends()
            .chain(one.active_effects.iter_mut().map(|own| &mut own.until))
            .for_each(make_way);

        one.id = id;
        self.locator.push(one.space);
        self.rollers.push(self.rollers[parent.index()].for_newcomer(id.0.into()));
        self.combatants.push(one);
        self.note_body(id);
        (self.standing_changed, self.is_unusual) = (true, true);
        id
    }

    /// Each moment at which something is to end.
    fn ends(&mut self) -> impl Iterator<Item = &mut Moment> {
        let effects = self.combatants.iter_mut().flat_map(|one| &mut one.active_effects);
        let zones = self.zones.iter_mut().map(|zone| &mut zone.until);
        effects.map(|effect| &mut effect.until).chain(zones).chain([&mut self.next_expiry])
    }

    pub fn place_of(&self, who: CombatantId) -> usize {
        self.order.iter().position(|&other| other == who).unwrap_or(self.place)
    }

    /// Gives a combatant another place in the order. All that lasts still ends when it would have.
    pub(in crate::combat) fn move_in_order(&mut self, who: CombatantId, to: usize) {
        let from = self.place_of(who);
        self.order.remove(from);
        self.order.insert(to, who);
        self.ends().for_each(|end| end.allow_for_move(from, to));
    }

    /// Allows for the reach and the auras of a body that is new to the fight.
    pub(in crate::combat) fn note_body(&mut self, who: CombatantId) {
        let creature = self[who].creature;
        self.longest_reach = self.longest_reach.max(creature.longest_reach());
        if creature.triggers.contains(Trigger::Nearby) && !self.radiating.contains(&who) {
            self.radiating.push(who);
        }
    }

    pub(in crate::combat) fn new_casting(&mut self) -> CastingId {
        self.last_casting.0 += 1;
        self.last_casting
    }

    /// The place in the order whose turn is next, unless the round is over.
    pub fn next_place(&self) -> Option<usize> {
        Some(self.place + usize::from(!self.turn.is_put_off))
            .filter(|&next| next < self.order.len())
    }

    /// Whether the rules let anyone do this.
    #[inline]
    pub fn check_in_rules(&self, action: crate::rules::BasicAction) -> Result<(), Refusal> {
        self.rules.constants.basic_actions.contains(action).then_some(()).ok_or(Refusal::NotInRules)
    }

    pub fn has_veils(&self) -> bool {
        self.has_veils
    }

    pub fn is_unusual(&self) -> bool {
        self.is_unusual
    }

    pub fn round(&self) -> i32 {
        self.round
    }

    pub fn last_activity(&self) -> i32 {
        self.last_activity
    }

    /// Whether those who are in the fight may be others than when this was last asked.
    pub fn take_standing_changed(&mut self) -> bool {
        std::mem::take(&mut self.standing_changed)
    }

    pub fn combatants(&self) -> &[Combatant<'a>] {
        &self.combatants
    }

    /// The one whose turn it is.
    pub fn actor(&self) -> &Combatant<'a> {
        &self[self.turn.actor]
    }

    pub fn budget(&self) -> Budget {
        self.turn.budget
    }

    /// The enemies of `me` that are neither beaten nor hidden.
    pub fn enemies(&self, me: &Combatant<'_>) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        let side = me.side;
        self.combatants
            .iter()
            .filter(move |other| other.in_fight && other.side != side && !other.is_hidden)
    }

    /// The allies of `me` that are not beaten, without itself.
    pub fn allies(&self, me: &Combatant<'_>) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        let (id, side) = (me.id, me.side);
        self.combatants
            .iter()
            .filter(move |other| other.in_fight && other.side == side && other.id != id)
    }

    /// Everyone alive on the map.
    pub fn present(&self) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        self.combatants.iter().filter(|combatant| combatant.is_present())
    }

    /// Everyone whose space meets `area`, in whatever state. The area must be at least partly on the map.
    #[inline(always)]
    pub fn near(&self, area: Space) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        self.locator.meeting(area).map(|index| &self.combatants[index])
    }

    /// The distance from `space` to the nearest enemy of `me` that is not beaten, in squares.
    pub fn nearest_enemy(&self, me: &Combatant<'_>, space: Space) -> Option<i32> {
        let distances = self.enemies(me).map(|enemy| self.distance_to_go(me, space, enemy));
        Some(distances.fold(i32::MAX, i32::min)).filter(|&least| least < i32::MAX)
    }

    /// Fixes a combatant's next d20s.
    pub fn script_rolls(&mut self, who: CombatantId, rolls: &'a [i32]) {
        self.roller(who).script(rolls);
    }

    /// Gives everyone other dice from now on, and drops the scripted rolls.
    pub fn reseed(&mut self, fight_seed: FightSeed) {
        self.rollers.iter_mut().for_each(|roller| roller.reseed(fight_seed));
    }

    /// A number for breaking a tie of `who`'s on some `occasion` in this round.
    #[inline]
    pub fn tie_seed(&self, who: CombatantId, occasion: u64) -> u64 {
        self.rollers[who.index()].tie_seed(occasion << 16 | self.round as u64)
    }

    /// Someone other than the actor who is there to be acted on.
    #[inline]
    pub fn other(&self, id: CombatantId) -> Result<&Combatant<'a>, Refusal> {
        Some(&self[id])
            .filter(|one| one.is_present() && id != self.turn.actor)
            .ok_or(Refusal::NoTarget)
    }

    pub(in crate::combat) fn get_mut(&mut self, id: CombatantId) -> &mut Combatant<'a> {
        &mut self.combatants[id.index()]
    }

    /// Puts a combatant's top left on a square.
    pub(in crate::combat) fn put(&mut self, who: CombatantId, at: Square) {
        let one = &mut self.combatants[who.index()];
        let from = one.space;
        one.place(self.map, at);
        self.locator.shift(who.index(), from, one.space);
    }

    pub(in crate::combat) fn roller(&mut self, id: CombatantId) -> &mut Roller<'a> {
        &mut self.rollers[id.index()]
    }

    pub fn ids(&self) -> impl Iterator<Item = CombatantId> + use<> {
        (0..self.combatants.len() as u16).map(CombatantId)
    }

    pub(in crate::combat) fn note_fighting(&mut self, who: CombatantId) {
        self.get_mut(who).last_fought = Some(self.round);
    }

    pub(in crate::combat) fn note_activity(&mut self) {
        self.last_activity = self.round;
    }
}

impl<'a> Index<CombatantId> for Fight<'a> {
    type Output = Combatant<'a>;

    fn index(&self, id: CombatantId) -> &Combatant<'a> {
        &self.combatants[id.index()]
    }
}
