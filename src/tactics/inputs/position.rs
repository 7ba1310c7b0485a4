//! What can be said of a combatant in some space, whether it is there or only might be.

use super::reader::InputReader;
use crate::combat::{Combatant, Fight};
use crate::grid::{Cover, FEET_PER_SQUARE, Space};
use crate::rules::{ConditionId, Tag};
use crate::tactics::forecast::menace;

/// What a count or distance reads as when there is no end to it.
pub const ENDLESS: f64 = 10_000.0;
/// How far around a square its room is measured and its allies are counted, in squares.
const NEAR: i32 = 3;

pub fn count(items: impl Iterator) -> f64 {
    items.count() as f64
}

pub fn feet(squares: i32) -> f64 {
    f64::from(squares * FEET_PER_SQUARE)
}

pub fn nearest_enemy(fight: &Fight<'_>, one: &Combatant<'_>, space: Space) -> f64 {
    fight.nearest_enemy(one, space).map_or(ENDLESS, feet)
}

pub fn room(fight: &Fight<'_>, space: Space) -> f64 {
    fight.map.open_share(space.grown(NEAR))
}

pub fn is_out_of_reach(fight: &Fight<'_>, one: &Combatant<'_>) -> bool {
    one.height != 0 && !fight.enemies(one).any(|enemy| fight.could_close_with(enemy, one))
}

pub fn are_out_of_reach(fight: &Fight<'_>, me: &Combatant<'_>) -> bool {
    let has_route = |enemy: &Combatant<'_>| {
        let reach = me.melee_reach().max(1);
        me.space.touches(enemy.space)
            || me.height != 0
            || fight.map.distances(me.gait(), enemy.space, reach).by_route(me.at).is_some()
    };
    let mut enemies = fight.enemies(me).peekable();
    enemies.peek().is_some()
        && !enemies.any(|enemy| fight.could_close_with(me, enemy) && has_route(enemy))
}

pub fn are_invulnerable(fight: &Fight<'_>, me: &Combatant<'_>) -> bool {
    let (me, mut enemies) = (&fight[me.id], fight.enemies(me).peekable());
    enemies.peek().is_some() && !enemies.any(|enemy| fight.can_hurt(me, enemy))
}

/// How many of its enemies could act, and get within their reach of `space` in so many `moves`.
pub fn enemies_within_moves(
    fight: &Fight<'_>,
    (me, space): (&Combatant<'_>, Space),
    moves: i32,
) -> f64 {
    count(fight.enemies(me).filter(|enemy| {
        let reach = space.grown(enemy.melee_reach());
        enemy.can_act()
            && fight.map.distance(enemy.space, reach) <= moves * enemy.stride()
            && fight.could_close_with(enemy, me)
    }))
}

pub fn allies_in_reach(fight: &Fight<'_>, me: &Combatant<'_>) -> f64 {
    let allies = fight.allies(me).filter(|ally| ally.can_act());
    count(allies.filter(|ally| fight.enemies(me).any(|enemy| fight.could_strike(ally, enemy))))
}

pub fn danger(reader: &InputReader<'_, '_>, one: &Combatant<'_>) -> f64 {
    let (fight, one) = (reader.fight, &reader.fight[one.id]);
    if let Some(context) = reader.context.filter(|context| context.me().id == one.id) {
        return context.danger(&context.here());
    }
    let of_enemy = |enemy| {
        let weapons = |ranged, geometry| fight.harm_by_weapons((enemy, one), ranged, geometry);
        menace(fight, (enemy, one), weapons).to(fight, one, one.space)
    };
    fight.enemies(one).filter(|enemy| enemy.can_act()).map(of_enemy).sum()
}

pub fn flanks_from(
    fight: &Fight<'_>,
    (me, space): (&Combatant<'_>, Space),
    enemy: &Combatant<'_>,
) -> bool {
    enemy.opposes(me)
        && fight.flanks(me, space, enemy)
        && me.would_threaten(fight.map, space, enemy)
}

pub fn cover(fight: &Fight<'_>, me: &Combatant<'_>, space: Space) -> f64 {
    let covers = |enemy: &&Combatant<'_>| {
        !fight.has_line((enemy, enemy.space), (me, space))
            || fight.cover(enemy, enemy.space, me, space, true) != Cover::None
    };
    count(fight.enemies(me).filter(covers)) / count(fight.enemies(me)).max(1.0)
}

pub fn seen_by(fight: &Fight<'_>, me: &Combatant<'_>, space: Space) -> f64 {
    count(fight.enemies(me).filter(|enemy| {
        !enemy.is(ConditionId::UNCONSCIOUS)
            && fight.has_line((enemy, enemy.space), (me, space))
            && fight.sees_from((enemy, enemy.space), (me, space))
    }))
}

/// To each standing ally, in squares.
fn distances_to_allies(
    fight: &Fight<'_>,
    me: &Combatant<'_>,
    space: Space,
) -> impl Iterator<Item = i32> {
    let allies = fight.allies(me).filter(|ally| ally.is_standing());
    allies.map(move |ally| fight.distance_to_go(me, space, ally))
}

pub fn nearest_ally(fight: &Fight<'_>, me: &Combatant<'_>, space: Space) -> f64 {
    distances_to_allies(fight, me, space).min().map_or(ENDLESS, feet)
}

pub fn allies_near(fight: &Fight<'_>, me: &Combatant<'_>, space: Space) -> f64 {
    count(distances_to_allies(fight, me, space).filter(|&distance| distance <= NEAR))
}

pub fn distance_to(fight: &Fight<'_>, me: &Combatant<'_>, space: Space, name: Tag) -> f64 {
    let route = |goal, margin| margin + fight.routes(me, goal, margin).from(space.min) / 2;
    let markers = fight.markers.iter().filter(|marker| marker.0 == name);
    let others = fight.present().filter(|one| {
        one.id != me.id && one.is_tagged(name) && !(one.is_hidden && one.opposes(me))
    });
    let distances =
        markers.map(|marker| route(marker.1, 0)).chain(others.map(|one| route(one.space, 1)));
    distances.min().filter(|_| !me.is_awaited() && !me.has_left()).map_or(ENDLESS, feet)
}

/// Whether `screen` lies between `space` and the enemy of `me` that is nearest to there.
fn is_before(fight: &Fight<'_>, me: &Combatant<'_>, screen: Space, space: Space) -> bool {
    let nearest = fight
        .enemies(me)
        .map(|enemy| enemy.space)
        .min_by_key(|&enemy| fight.map.distance(space, enemy));
    nearest.is_some_and(|enemy| screen.is_on_the_way(space, enemy))
}

pub fn screens(fight: &Fight<'_>, me: &Combatant<'_>, space: Space, name: Tag) -> bool {
    let mut wards =
        fight.present().filter(|one| one.id != me.id && !one.opposes(me) && one.is_tagged(name));
    wards.any(|ward| is_before(fight, me, space, ward.space))
}

pub fn is_screened(fight: &Fight<'_>, me: &Combatant<'_>, space: Space) -> bool {
    fight.allies(me).any(|ally| ally.is_standing() && is_before(fight, me, ally.space, space))
}
