//! Every input, as one row. `list inputs`, the docs, name checking and pruning all come from here.

use super::position::*;
use super::reader::InputReader;
use super::row::Kind::{Amount, Chance, Feet, Fraction, Number, Size, Truth};
use super::row::Source::*;
use super::row::{Bounded, InputRow, Word, row};
use crate::combat::{self, Attempt, BURROWED, Combatant, Pace, Strike};
use crate::grid::FEET_PER_SQUARE;
use crate::rules::{
    self, Ability, Effort, Locomotion, Switch, Tag, Weapon, WeaponKind, WeaponSlot,
};
use crate::tactics::forecast::{
    self, DecisionContext, Figure, Force, Means, Travel, inflicts, strength,
};
use crate::utility::CollectionInput;

#[rustfmt::skip]
pub static INPUTS: &[InputRow] = &[
    row("round", Amount, Fight(|fight, _, _| fight.round().into()),
        "The round, from 1. A surprise round is 0."),
    row("allies.standing", Amount, Fight(|fight, me, _| count(fight.allies(me))),
        "Its allies who are not beaten, without itself."),
    row("enemies.standing", Amount, Fight(|fight, me, _| count(fight.enemies(me))),
        "Its enemies who are neither beaten nor hidden."),
    row("enemies.active", Amount, Fight(|fight, me, _| count(fight.enemies(me).filter(|one| one.can_act()))),
        "Those of them who can act, as the sleeping and stunned cannot."),
    row("enemies.hidden", Amount, Fight(|fight, me, _| count(fight.hidden_enemies(me))),
        "Its enemies that nobody on its side can see, hear or otherwise place. No option has one as its target."),
    row("enemies.out_of_reach", Truth, Fight(|fight, me, _| are_out_of_reach(fight, me).into()),
        "Some enemy is known, and all are where it cannot strike in melee, however it moves: too high, or with no route to them."),
    row("enemies.invulnerable", Truth, Fight(|fight, me, _| are_invulnerable(fight, me).into()),
        "Some enemy is known, and `target.can_be_hurt` holds for none."),
    row("allies.in_reach", Amount, Fight(|fight, me, _| allies_in_reach(fight, me)),
        "Its allies who could strike an enemy on their next turn with what they have in hand, by a move or a charge if need be."),
    row("allies.strength", Amount, Fight(|fight, me, _| Force::ours(fight, me).strength),
        "The sum over its side, with itself, of the root of `might` times `hp`. The stronger side is likely to win."),
    row("enemies.strength", Amount, Fight(|fight, me, _| Force::theirs(fight, me).strength),
        "The same for its enemies, hidden or not."),
    row("allies.might_at_range", Amount, Fight(|fight, me, _| Force::ours(fight, me).might_at_range),
        "The sum of `might_at_range` over its side, with itself. The side with more can afford to wait."),
    row("enemies.might_at_range", Amount, Fight(|fight, me, _| Force::theirs(fight, me).might_at_range),
        "The same for its enemies."),
    row("signal.NAME", Truth, Fight(|fight, me, word| fight.hears(me, word.tag()).into()),
        "An ally other than itself has chosen an action with `signals: NAME`, or a trigger has sent it, in this round or the last."),

    row("self.hp", Number, State(|one, _| hp(one)),
        "Hit points, less nonlethal damage."),
    row("self.current_hp", Number, State(|one, _| (one.hp + one.temporary_hp()).into()),
        "Hit points with the temporary ones, whatever its nonlethal damage."),
    row("self.max_hp", Number, State(|one, _| one.stats.max_hp.into()),
        "Hit points when unhurt."),
    row("self.hp_fraction", Fraction, State(|one, _| (hp(one) / f64::from(one.stats.max_hp.max(1))).clamp(0.0, 1.0)),
        "`hp` over `max_hp`, from 0 to 1."),
    row("self.str", Amount, State(|one, _| score(one, Ability::Str)),
        "Strength now; 0 with no score."),
    row("self.dex", Amount, State(|one, _| score(one, Ability::Dex)),
        "Dexterity now."),
    row("self.con", Amount, State(|one, _| score(one, Ability::Con)),
        "Constitution now."),
    row("self.int", Amount, State(|one, _| score(one, Ability::Int)),
        "Intelligence now."),
    row("self.wis", Amount, State(|one, _| score(one, Ability::Wis)),
        "Wisdom now."),
    row("self.cha", Amount, State(|one, _| score(one, Ability::Cha)),
        "Charisma now."),
    row("self.size", Size, Creature(|creature, _| creature.size.steps().into()),
        "Size, in steps from `medium`; compare it with `small`, `large` and so on."),
    row("self.hit_dice", Amount, Creature(|creature, _| creature.level.into()),
        "The number of Hit Dice."),
    row("self.speed", Feet, State(|one, _| feet(one.stats.speed)),
        "Speed now."),
    row("self.ac", Number, State(|one, _| one.printed_ac()[0].into()),
        "Armor Class against an ordinary melee attack."),
    row("self.grapple", Number, State(|one, _| one.grapple(false).total.into()),
        "The bonus on grapple checks."),
    row("self.sneak_attack", Amount, State(|one, _| one.stats.sneak_attack.mean()),
        "The mean damage of its sneak attack."),
    row("self.might", Amount, State(|one, _| one.usual_might().overall * one.fitness()),
        "Roughly its damage in a round to a foe of its own level, by weapons or powers; half if it flees or cannot see or attack, and a quarter if it cannot act."),
    row("self.might_in_melee", Amount, State(|one, _| one.usual_might().in_melee * one.fitness()),
        "The same with its best melee weapon, in hand or not."),
    row("self.might_at_range", Amount, State(|one, _| one.usual_might().at_range * one.fitness()),
        "The same with its shots, and with its powers that go farther than it could charge."),
    row("self.height", Number, State(|one, _| feet(one.height.max(BURROWED))),
        "How many feet it is above the floor; -5 if it has burrowed or is inside another."),
    row("self.can_fly", Truth, State(|one, _| one.can(Locomotion::Fly).into()),
        "Has a flying speed now."),
    row("self.out_of_reach", Truth, Situation(|fight, one, _| is_out_of_reach(fight, one).into()),
        "Is at a height that no enemy could strike in melee, however it moved."),
    row("self.range", Feet, Situation(|fight, one, _| feet(fight.range_of(one))),
        "The farthest that the shots and powers that it has ready do harm; a weapon counts to two fifths of its limit."),
    row("self.is_hidden", Truth, State(|one, _| one.is_hidden.into()),
        "Its enemies do not know where it is."),
    row("self.loses_by_attacking", Truth, State(|one, _| one.loses_by_attacking().into()),
        "An attack would end something that protects it, such as invisibility."),
    row("self.in_fog", Truth, Situation(|fight, one, _| fight.is_in_fog(one).into()),
        "Stands in a zone that hides it."),
    row("self.fast_healing", Amount, State(|one, _| one.traits().map(|traits| traits.fast_healing).fold(0, i32::max).into()),
        "The hit points that it regains each round."),
    row("self.under.NAME_OR_TAG", Truth, State(|one, word| one.is_under_tag(word.tag()).into()),
        "Something from such a spell or special is on it, or is yet to happen to it."),
    row("self.sees_invisible", Truth, State(|one, _| one.sees_invisible().into()),
        "Sees what is invisible, by any means."),
    row("self.has_free_hand", Truth, State(|one, _| one.has_free_hand().into()),
        "Has a hand with neither a weapon nor a shield in it."),
    row("self.is_summoned", Truth, State(|one, _| one.is_summoned.into()),
        "Was summoned into the fight."),
    row("self.is_swallowed", Truth, State(|one, _| one.host.is_some().into()),
        "Is inside another creature."),
    row("self.is_controlled", Truth, State(|one, _| (one.side != one.home_side).into()),
        "Is made to fight for a side that is not its own."),
    row("self.resource.NAME", Amount, Situation(|_, one, word| one.resource(word.tag()).into()),
        "What it has left of one of the ruleset's resources."),
    row("self.is.CONDITION", Truth, State(|one, word| one.is(word.condition()).into()),
        "Has the condition, or one that includes it."),
    row("self.tagged.NAME_OR_TAG", Truth, State(|one, word| one.is_tagged(word.tag()).into()),
        "Is this creature or type, has this tag, or has this `name` in the scenario."),
    row("self.ranks.SKILL", Amount, State(|one, word| one.ranks_in(word.tag()).max(0).into()),
        "Its ranks in one of the ruleset's own skills, such as `balance`."),
    row("self.feat.FEAT", Truth, Creature(|creature, word| creature.feats.contains(&word.tag()).into()),
        "Has the feat."),
    row("self.items.NAME_OR_TAG", Amount, Situation(|_, one, word| one.items(word.tag()).into()),
        "How many such items are left; a wand counts its charges."),
    row("self.wields.NAME_OR_TAG", Truth, State(|one, word| wields(one, word.tag()).into()),
        "Has such a weapon in hand, or as a natural weapon. A fist does not count.")
        .zero_unless(|creature, word| creature.weapons.iter().any(|one| counts_as(one, word.tag()))),
    row("self.holds_weapon", Truth, State(|one, _| one.wielded().is_some().into()),
        "Has a weapon in hand that it could lose."),
    row("self.ready.NAME_OR_TAG", Truth, Situation(|fight, one, word| has_ready(fight, one, word.tag()).into()),
        "Has such a special or spell, recharged and not used up."),
    row("self.is_caster", Truth, Creature(|creature, _| creature.is_caster.into()),
        "Casts spells."),
    row("self.is_casting", Truth, State(|one, _| one.is_casting().into()),
        "Has begun a spell that takes a round, which a blow may spoil."),
    row("self.is_beaten", Truth, Situation(|_, one, _| (!one.is_in_fight() && !one.is_awaited()).into()),
        "Is out of the fight, as the dying are. One who will soon have regenerated is not."),
    row("self.rises_in", Amount, State(|one, _| one.rises_in().map_or(ENDLESS, f64::from)),
        "The rounds until regeneration or fast healing has it on its feet; 0 if it is, and 10000 if it is beaten."),
    row("self.has_left", Truth, Situation(|_, one, _| one.has_left().into()),
        "Has gone by an exit."),
    row("self.x", Amount, Situation(|_, one, _| one.at.x.into()),
        "The column of its top left square."),
    row("self.y", Amount, Situation(|_, one, _| one.at.y.into()),
        "The row of its top left square."),
    row("self.is_fleeing", Truth, State(|one, _| one.has(Switch::Flees).into()),
        "Has a condition that makes it flee, such as `frightened` or `turned`."),
    row("self.nearest_enemy", Feet, Situation(|fight, one, _| nearest_enemy(fight, one, one.space)),
        "The distance to its nearest enemy who is not beaten."),
    row("self.threatened_by", Amount, Situation(|fight, one, _| count(fight.threats_to(one, one.space))),
        "How many of its enemies threaten it."),
    row("self.reached_by", Amount, Situation(|fight, one, _| enemies_within_moves(fight, (one, one.space), 1)),
        "As `option.reached_by`, where it stands."),
    row("self.charged_by", Amount, Situation(|fight, one, _| enemies_within_moves(fight, (one, one.space), 2)),
        "As `option.charged_by`, where it stands."),
    row("self.danger", Amount, Appraisal(danger),
        "As `option.danger`, where it stands."),
    row("self.cover", Fraction, Situation(|fight, one, _| cover(fight, one, one.space)),
        "As `option.cover`, where it stands."),
    row("self.seen_by", Amount, Situation(|fight, one, _| seen_by(fight, one, one.space)),
        "As `option.seen_by`, where it stands."),
    row("self.nearest_ally", Feet, Situation(|fight, one, _| nearest_ally(fight, one, one.space)),
        "As `option.nearest_ally`, where it stands."),
    row("self.allies_near", Amount, Situation(|fight, one, _| allies_near(fight, one, one.space)),
        "As `option.allies_near`, where it stands."),
    row("self.distance_to.NAME_OR_TAG", Feet, Situation(|fight, one, word| distance_to(fight, one, one.space, word.tag())),
        "As `option.distance_to`, where it stands."),
    row("self.screens.NAME_OR_TAG", Truth, Situation(|fight, one, word| screens(fight, one, one.space, word.tag()).into()),
        "As `option.screens`, where it stands."),
    row("self.screened", Truth, Situation(|fight, one, _| is_screened(fight, one, one.space).into()),
        "As `option.screened`, where it stands."),
    row("self.room", Fraction, Situation(|fight, one, _| room(fight, one.space)),
        "As `option.room`, where it stands."),
    row("self.flanks", Truth, Situation(|fight, one, _| fight.enemies(one).any(|enemy| flanks_from(fight, (one, one.space), enemy)).into()),
        "Flanks some enemy where it stands."),
    row("self.squeezes", Truth, Situation(|_, one, _| one.gait().is_squeezed(one.space).into()),
        "Is in a gap too narrow for it."),
    row("self.snared", Truth, Situation(|fight, one, _| fight.snares(one, one.space).into()),
        "As `option.snared`, where it stands."),
    row("self.distance_from_fear", Feet, Situation(|fight, one, _| feet(fight.escape_route(one).distance(one.at) / 2)),
        "As `option.distance_from_fear`, where it stands."),

    row("target.distance", Feet, Target(distance),
        "The distance to the target before moving; for `approach` and `run`, by route."),
    row("target.is_ally", Truth, Relation(|me, target| (!me.opposes(target)).into()),
        "Is on the same side, or is itself."),
    row("target.can_be_hurt", Truth, Target(|reader, target| reader.fight.can_hurt(reader.me, target).into()),
        "Some weapon or power that the one deciding has left could get past its immunities and wards."),
    row("target.is_self", Truth, Relation(|me, target| (me.id == target.id).into()),
        "Is the one deciding."),
    row("target.is_last_target", Truth, Target(|reader, target| (reader.me.last_target == Some(target.id)).into()),
        "Is the enemy that it last went for."),
    row("target.damage_per_round", Amount, Target(damage_per_round),
        "The mean damage of the target's full attack on the one deciding."),
    row("target.threat", Chance, Target(threat),
        "The target's share of `enemies.strength`; 0 for an ally."),
    row("target.engaged_by", Amount, Target(|reader, target| count(reader.fight.threats_to(target, target.space).filter(|one| one.id != reader.me.id))),
        "How many of the target's enemies threaten it, without the one deciding."),

    row("action.rounds_running", Amount, History(CollectionInput::RoundsRunning),
        "How many rounds in a row it has chosen this action, up to this one or the last."),
    row("action.rounds_since_used", Amount, History(CollectionInput::RoundsSinceUsed),
        "Rounds since it last chose this action; 10000 if it never has."),
    row("action.uses", Amount, History(CollectionInput::Uses),
        "How often it has chosen this action in this fight."),
    row("turn.actions_left", Amount, Turn(|budget| budget.actions().into()),
        "How many of the turn's actions are left; in the SRD's rules it has two."),
    row("turn.move_left", Feet, Fight(|fight, _, _| feet(fight.move_left())),
        "What is left of a move that Flyby Attack or Spring Attack has split."),
    row("turn.must_keep_flying", Truth, Fight(|fight, _, _| fight.must_keep_flying().into()),
        "It is on the wing and cannot hover, and will land unless it moves or keeps a move action."),
    row("turn.standard_left", Truth, Turn(|budget| budget.spend(Effort::Standard).is_ok().into()),
        "The turn's standard action is still to be taken."),
    row("best_child", Amount, History(CollectionInput::BestChild),
        "In a group, the score of its best action."),
    row("score.ACTION", Number, Archetype,
        "Another action's score in this decision; 0 if it is unavailable."),
    row("params.NAME", Number, Archetype,
        "One of the archetype's `params`."),

    row("option.using.NAME_OR_TAG", Truth, Used(|creature, means, word| means.is(creature, word.tag()).into()),
        "Uses such a weapon, spell, item or special. An attack is also `melee` or `ranged`."),
    row("option.provokes", Truth, Choice(Bounded::ByOpportunityAttackers, provokes),
        "Gives an attack of opportunity that an enemy could really take."),
    row("option.incoming_damage", Amount, Choice(Bounded::ByOpportunityDamage, incoming_damage),
        "The mean damage of the attacks of opportunity that it gives, of zones on its way, and of what answers its blows."),
    row("option.flanks", Truth, Choice(Bounded::ByFlanking, flanks),
        "Ends flanking its target; with no target, any enemy."),
    row("option.feet_moved", Feet, Place(|_, to, _| to.feet.into()),
        "How far it moves.")
        .at_least_after_a_walk(FEET_PER_SQUARE as f64),
    row("option.steps", Truth, Place(|_, to, _| (to.travel == Travel::Straight(Pace::Step)).into()),
        "Takes a five-foot step, after which it cannot move again this turn."),
    row("option.squeezes", Truth, Place(|context, to, _| context.me().gait().is_squeezed(to.space).into()),
        "Ends in a gap too narrow for it.")
        .zero_unless(|creature, _| creature.span > 1),
    row("option.nearest_enemy", Feet, Place(|context, to, _| context.at(to, |me| nearest_enemy(context.fight, me, to.space))),
        "The distance from where it ends to the nearest enemy who is not beaten."),
    row("option.threatened_by", Amount, Place(|context, to, _| context.at(to, |me| count(context.fight.threats_to(me, to.space)))),
        "How many enemies threaten where it ends."),
    row("option.reached_by", Amount, Place(|context, to, _| context.at(to, |me| enemies_within_moves(context.fight, (me, to.space), 1))),
        "How many enemies are within a move and their reach of where it ends, as the crow flies."),
    row("option.charged_by", Amount, Place(|context, to, _| context.at(to, |me| enemies_within_moves(context.fight, (me, to.space), 2))),
        "The same within two moves, as for a charge."),
    row("option.danger", Amount, Place(|context, to, _| context.danger(to)),
        "The mean damage that its enemies could do to it where it ends, before its next turn, if each did its worst and no creature were in the way."),
    row("option.cover", Fraction, Place(|context, to, _| context.at(to, |me| cover(context.fight, me, to.space))),
        "The share of its enemies from whose shots it has cover where it ends, behind walls or creatures."),
    row("option.seen_by", Amount, Place(|context, to, _| context.at(to, |me| seen_by(context.fight, me, to.space))),
        "How many enemies can see it where it ends."),
    row("option.nearest_ally", Feet, Place(|context, to, _| context.at(to, |me| nearest_ally(context.fight, me, to.space))),
        "The distance from where it ends to the nearest standing ally; 10000 with none."),
    row("option.allies_near", Amount, Place(|context, to, _| context.at(to, |me| allies_near(context.fight, me, to.space))),
        "How many standing allies are within 15 feet of where it ends."),
    row("option.distance_to.NAME_OR_TAG", Feet, Place(|context, to, word| context.at(to, |me| distance_to(context.fight, me, to.space, word.tag()))),
        "The distance by route from where it ends to the nearest such marker, or other combatant who is alive and not hidden; 0 on a marker, 5 beside a combatant, and 10000 with none."),
    row("option.screens.NAME_OR_TAG", Truth, Place(|context, to, word| screens(context.fight, context.me(), to.space, word.tag()).into()),
        "Ends on or beside the straight way between such an ally and the enemy nearest to that ally."),
    row("option.screened", Truth, Place(|context, to, _| is_screened(context.fight, context.me(), to.space).into()),
        "A standing ally is on or beside the straight way between where it ends and the enemy nearest to there."),
    row("option.room", Fraction, Place(|context, to, _| room(context.fight, to.space)),
        "The share of the squares within 15 feet of where it ends that are not wall; about a third in a corner."),
    row("option.height", Number, Place(|context, to, _| context.at(to, |me| feet(me.height.max(BURROWED)))),
        "Its `height` where it ends."),
    row("option.out_of_reach", Truth, Place(|context, to, _| context.at(to, |me| is_out_of_reach(context.fight, me).into())),
        "Ends at a height that no enemy could strike in melee."),
    row("option.x", Amount, Place(|_, to, _| to.at.x.into()),
        "The column where it ends."),
    row("option.y", Amount, Place(|_, to, _| to.at.y.into()),
        "The row where it ends."),
    row("option.snared", Truth, Choice(Bounded::ByZones, |context, choice, _| context.at(&choice.destination, |me| context.fight.snares(me, choice.destination.space).into())),
        "Ends in an area such as a web, which gives it a new condition or goes off on it each round."),
    row("option.distance_from_fear", Feet, Place(|context, to, _| feet(context.escape_route().distance(to.at) / 2)),
        "The distance by route from where it ends to the source of its fear, or else the nearest enemy."),
    row("option.drops_weapon", Truth, Choice(Bounded::Never, |context, choice, _| choice.drops_weapon(context.me()).into()),
        "Drops or throws away the weapon in hand."),
    row("option.defensively", Truth, Choice(Bounded::Never, |_, choice, _| choice.is_defensive().into()),
        "Casts defensively, fights defensively or uses Combat Expertise."),
    row("option.lasts", Amount, Supply(lasts),
        "The mean rounds that the longest timed effect of its power lasts, or 10000 if none is timed."),
    row("option.is_free", Truth, Supply(is_free),
        "Uses a power that takes no action."),
    row("option.hit_chance", Chance, Forecast(Figure::HitChance),
        "The chance that its first attack roll hits; 1 for a power that needs none."),
    row("option.success_chance", Chance, Forecast(Figure::SuccessChance),
        "The chance that it works in full, through every roll and save."),
    row("option.expected_damage", Amount, Forecast(Figure::ExpectedDamage),
        "This turn's mean damage to enemies, up to what would drop each."),
    row("option.kill_chance", Chance, Forecast(Figure::KillChance),
        "The best chance that its damage drops any one enemy."),
    row("option.healing", Amount, Forecast(Figure::Healing),
        "The mean hit points that it restores to allies, up to their wounds."),
    row("option.control", Number, Forecast(Figure::Control),
        "What its conditions and penalties on enemies, and the walls and creatures that it brings, are worth in hit points."),
    row("option.support", Amount, Forecast(Figure::Support),
        "What its bonuses and cures for allies are worth, in hit points."),
    row("option.friendly_harm", Amount, Forecast(Figure::FriendlyHarm),
        "Its mean damage and control on allies, in hit points."),
    row("option.enemies_hit", Amount, Forecast(Figure::EnemiesHit),
        "How many standing enemies it can harm."),
    row("option.allies_harmed", Amount, Forecast(Figure::AlliesHarmed),
        "How many allies it can harm, itself included."),
    row("option.allies_helped", Amount, Forecast(Figure::AlliesHelped),
        "How many allies gain from it, itself included."),
    row("option.inflicts.CONDITION", Amount, Choice(Bounded::Never, |context, choice, word| inflicts(context.fight, choice, word.condition()) as f64),
        "How many enemies it can give the condition, if it works."),
    row("option.is_futile", Truth, Choice(Bounded::Never, |context, choice, _| choice.is_futile(context.fight).into()),
        "Its weapon could do nothing to its target, whatever it rolled."),
    row("option.redundant", Truth, Forecast(Figure::Redundant),
        "Would change nothing: all that it gives is in force, or has nothing to mend."),
    row("option.cost", Amount, Supply(cost),
        "The share that it takes of each resource that one turn does not refill, added up."),
    row("option.attacks_lost", Amount, Choice(Bounded::Never, |context, choice, _| choice.attacks_lost(context.fight)),
        "Roughly the damage that it could deal with the standard actions that this takes after the first. It is 0 where a turn has one."),
    row("option.spell_level", Amount, Used(spell_level),
        "The level of the spell, also in an item."),
    row("option.uses_left", Amount, Supply(uses_left),
        "Castings, doses, charges or shots left before this one; 10000 if unlimited."),
];

fn hp(one: &Combatant<'_>) -> f64 {
    f64::from(one.hp - one.nonlethal)
}

fn score(one: &Combatant<'_>, ability: Ability) -> f64 {
    one.stats.abilities[ability].unwrap_or(0).into()
}

fn wields(one: &Combatant<'_>, tag: Tag) -> bool {
    one.creature.weapons().any(|(slot, weapon)| one.is_at_hand(slot) && counts_as(weapon, tag))
}

/// Whether `wields` holds for this name or tag while `weapon` is at hand.
fn counts_as(weapon: &Weapon, tag: Tag) -> bool {
    let kind = if weapon.reach.is_some() { Tag::MELEE } else { Tag::RANGED };
    !matches!(weapon.kind, WeaponKind::Unarmed | WeaponKind::ShieldBash)
        && (kind == tag || weapon.tags.contains(&tag))
}

fn has_ready(fight: &combat::Fight<'_>, one: &Combatant<'_>, tag: Tag) -> bool {
    let mut such = one.creature.powers().filter(|(_, power)| power.tags.contains(&tag));
    such.any(|(slot, _)| one.check_available(slot, fight.round()).is_ok())
}

fn distance(reader: &InputReader<'_, '_>, target: &Combatant<'_>) -> f64 {
    let (fight, me) = (reader.fight, reader.me);
    feet(match reader.is_closing {
        true => 1 + fight.routes(me, target.space, 1).from(me.at) / 2,
        false => fight.distance_to_go(me, me.space, target),
    })
}

fn damage_per_round(reader: &InputReader<'_, '_>, target: &Combatant<'_>) -> f64 {
    let (me, weapon) = (reader.me, target.wielded().unwrap_or(WeaponSlot(0)));
    let weapon = if target.is_at_hand(weapon) { weapon } else { target.creature.unarmed() };
    let strike = Strike { weapon, ranged: target.weapon(weapon).reach.is_none() };
    // As if from beside it, where neither range nor cover counts.
    let attempt = |swing| Attempt { from: me.space, ..Attempt::new(target, swing, me.id) };
    let swings = target.routine(strike, true).into_iter();
    swings.map(|one| reader.fight.mean_damage(&attempt(one))).sum()
}

fn threat(reader: &InputReader<'_, '_>, target: &Combatant<'_>) -> f64 {
    let (fight, me) = (reader.fight, reader.me);
    let all = reader
        .context
        .map_or_else(|| Force::theirs(fight, me), |context| context.standing().theirs);
    if target.opposes(me) && target.is_in_fight() && all.strength > 0.0 {
        (strength(target) / all.strength).min(1.0)
    } else {
        0.0
    }
}

fn provokes(context: &DecisionContext<'_, '_>, choice: &forecast::Choice, _: Word) -> f64 {
    let mut any = false;
    choice.each_provoked(context, |_, _| any = true);
    any.into()
}

fn incoming_damage(context: &DecisionContext<'_, '_>, choice: &forecast::Choice, _: Word) -> f64 {
    let mut damage = if context.fight.is_unusual() { choice.hazard(context) } else { 0.0 };
    choice.each_provoked(context, |enemy, chance| {
        damage += chance * context.opportunity_damage(enemy)
    });
    damage
}

fn flanks(context: &DecisionContext<'_, '_>, choice: &forecast::Choice, _: Word) -> f64 {
    let (fight, me, space) = (context.fight, context.me(), choice.destination.space);
    let flanks = |enemy: &Combatant<'_>| flanks_from(fight, (me, space), enemy);
    match (choice.means, choice.target) {
        (Some(Means::Weapon(Strike { ranged: true, .. })), _) => 0.0,
        (_, Some(target)) => flanks(&fight[target]).into(),
        (_, None) => fight.enemies(me).any(flanks).into(),
    }
}

fn spell_level(creature: &rules::Creature, means: Means, _: Word) -> f64 {
    if let Means::Power(slot) = means { creature.power(slot).spell_level.into() } else { 0.0 }
}

fn is_free(fight: &combat::Fight<'_>, means: Option<Means>) -> f64 {
    let Some(Means::Power(slot)) = means else { return 0.0 };
    (fight.actor().power(slot).effort == Effort::Free).into()
}

fn lasts(fight: &combat::Fight<'_>, means: Option<Means>) -> f64 {
    let Some(Means::Power(slot)) = means else { return ENDLESS };
    let effects = fight.actor().power(slot).effects.iter().filter(|effect| !effect.concentration);
    effects
        .filter_map(|effect| Some(effect.rounds?.mean().max(0.0)))
        .reduce(f64::max)
        .unwrap_or(ENDLESS)
}

fn cost(fight: &combat::Fight<'_>, means: Option<Means>) -> f64 {
    let Some(Means::Power(slot)) = means else { return 0.0 };
    let me = fight.actor();
    let share = |&(name, cost): &(Tag, u32)| {
        let most = me.resource(name) + me.resource_spent(name);
        let refills =
            fight.rules.resources.iter().any(|one| one.name == name && one.regains >= most);
        if refills { 0.0 } else { f64::from(cost) / f64::from(most) }
    };
    me.power(slot).costs.iter().map(share).sum()
}

fn uses_left(fight: &combat::Fight<'_>, means: Option<Means>) -> f64 {
    let left = match means {
        Some(Means::Power(slot)) => fight.actor().uses_left(slot),
        Some(Means::Weapon(strike)) if strike.ranged => fight.actor().supply(strike.weapon),
        _ => None,
    };
    left.map_or(ENDLESS, f64::from)
}
