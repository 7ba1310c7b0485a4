//! Reads a script: fixed initiative, rolls and orders.

use super::map::square_on;
use crate::load::archetypes::cues;
use std::collections::HashSet;

use super::sides::{member_at, member_called, read_height};
use crate::combat::{CombatantId, Command, Deed, Hold, Pace, Strike, Style};
use crate::encounter::{Member, Order, OrderAim, Route};
use crate::grid::{Map, Path, Space};
use crate::load::keys::{self, BARE_ORDERS};
use crate::load::text::suggest;
use crate::load::yaml::{Checked, Fault, Fields, Mention, Node, Value, all};
use crate::rules::{Creature, Form, Maneuver, Tag, WeaponSlot};

/// Gives the members their rolls and orders, and returns those who go first.
pub fn read_script(
    node: &Node,
    (map, ceiling): (&Map, i32),
    members: &mut [Member],
) -> Checked<Vec<CombatantId>> {
    let fields = node.fields(&keys::SCRIPT)?;
    let by_member = |key| {
        let mut named = HashSet::new();
        all(fields.maybe(key, Node::entries)?.into_iter().flatten().map(|(name, node)| {
            match member_called(members, name).map_err(|fault| fault.at(node.key))? {
                who if named.insert(who.index()) => Ok((who, node)),
                who => Err(node.key_fault(format!("{} is given twice", members[who.index()].name))),
            }
        }))
    };
    let (rolls, orders) = (by_member("rolls")?, by_member("orders")?);
    for (who, dice) in rolls {
        members[who.index()].rolls = all(dice.items().iter().map(|die| die.int(1..=20)))?;
    }
    for (who, rounds) in orders {
        for (round, list) in rounds.entries()? {
            let Ok(round @ 0..=10_000) = round.trim().parse() else {
                let message =
                    "orders go by the number of a round, from 0 for a surprise round to 10000";
                return Err(list.key_fault(message));
            };
            let reader = Orders { map, ceiling, members, creature: &members[who.index()].creature };
            let orders = all(list.mentions()?.iter().map(|mention| reader.order(mention)))?;
            if members[who.index()].orders.insert(round, orders).is_some() {
                return Err(list.key_fault(format!("round {round} is given twice")));
            }
        }
    }

    let mut first = Vec::new();
    for name in node.items_at("initiative") {
        let who = member_at(members, name)?;
        if first.contains(&who) {
            return Err(name.fault(format!("{} is in the order twice", members[who.index()].name)));
        }
        first.push(who);
    }
    Ok(first)
}

/// Reads the orders of one combatant.
struct Orders<'o> {
    map: &'o Map,
    /// In squares.
    ceiling: i32,
    members: &'o [Member],
    creature: &'o Creature,
}

impl Orders<'_> {
    fn order(&self, mention: &Mention<'_>) -> Checked<Order> {
        let verb = mention.name.as_str();
        let known = || keys::ORDER.names().into_iter().chain(BARE_ORDERS.iter().copied());
        if !known().any(|order| order == verb) {
            return Err(Fault::unknown("order", verb, known()).at(mention.origin));
        }
        let Some(node) = mention.details else { return bare_order(mention) };
        if BARE_ORDERS.contains(&verb) {
            return Err(node.fault(format!("`{verb}` takes nothing after it")));
        }
        let target = || member_at(self.members, node);
        let command = match verb {
            "attack" | "full_attack" | "charge" => return self.attack(verb, node),
            "move" if node.is_map() => {
                let fields = node.fields(&keys::FLIGHT_ORDER)?;
                let route = fields.maybe("to", |node| self.route(node))?;
                let height = fields.maybe("height", |node| read_height(node, self.ceiling))?;
                return Ok(Order::Fly {
                    route: route.unwrap_or(Route::Squares(Path::new())),
                    height,
                });
            }
            "tumble" => return self.movement(node, Pace::Tumble),
            "sunder" if node.list().is_ok() => {
                Command::Breach(square_on(self.map, node, self.map.bounds())?)
            }
            "sunder" => Command::Maneuver { maneuver: Maneuver::Sunder, target: target()? },
            "overrun" => Command::Maneuver { maneuver: Maneuver::Overrun, target: target()? },
            "feint" => Command::Maneuver { maneuver: Maneuver::Feint, target: target()? },
            "spring_attack" => Command::Spring(target()?),
            "move" => return self.movement(node, Pace::Walk),
            "step" => return self.movement(node, Pace::Step),
            "withdraw" => return self.movement(node, Pace::Withdraw),
            "run" => return self.movement(node, Pace::Run),
            "cast" | "use_item" | "use_special" => return self.usage(verb, node),
            "grapple" => return target().map(Order::Grapple),
            "coup_de_grace" => return target().map(Order::CoupDeGrace),
            "trip" => Command::Maneuver { maneuver: Maneuver::Trip, target: target()? },
            "disarm" => Command::Maneuver { maneuver: Maneuver::Disarm, target: target()? },
            "pin" => Command::Hold { hold: Hold::Pin, target: target()? },
            "stabilize" => Command::Stabilize(target()?),
            "ready" => self.readied(node)?,
            "delay" => Command::Delay(target()?),
            "load" => Command::Load(self.weapon(node)?),
            "fetch" => match self.usage(verb, node)? {
                Order::Use { power, .. } => Command::Fetch(power),
                other => return Ok(other),
            },
            "draw_weapon" => {
                let weapon = self.weapon(node)?;
                let ranged = self.creature.weapon(weapon).reach.is_none();
                Command::DrawWeapon(Strike { weapon, ranged })
            }
            "bull_rush" => {
                let long = as_map(node, "target");
                let fields = long.fields(&keys::PUSH_ORDER)?;
                let target = self.member(fields, "target")?;
                Command::BullRush { target, follow: fields.flag("follow")? }
            }
            "aid_another" => {
                let fields = node.fields(&keys::AID_ORDER)?;
                let (ally, enemy) = (self.member(fields, "ally")?, self.member(fields, "enemy")?);
                Command::Aid { ally, enemy, defend: fields.or("using", false, aids_defense)? }
            }
            _ => unreachable!("`{verb}` is among the keys of an order, and is not read"),
        };
        Ok(Order::Command(command))
    }

    fn member(&self, fields: Fields<'_>, key: &str) -> Checked<CombatantId> {
        member_at(self.members, fields.need(key)?)
    }

    fn weapon(&self, node: &Node) -> Checked<WeaponSlot> {
        let weapons = self.creature.weapons().map(|(slot, weapon)| (slot, weapon.name.as_str()));
        self.find("weapon", node, weapons.collect())
    }

    /// The slot of the `what` that `node` names, among those that the creature `has`.
    fn find<S: Copy>(&self, what: &str, node: &Node, has: Vec<(S, &str)>) -> Checked<S> {
        let name = node.name()?;
        has.iter().find(|(_, own)| *own == name).map(|&(slot, _)| slot).ok_or_else(|| {
            let fault = node.fault(format!("`{}` has no {what} `{name}`", self.creature.name));
            fault.maybe_help(suggest(&name, has.iter().map(|&(_, own)| own)))
        })
    }

    fn attack(&self, verb: &str, node: &Node) -> Checked<Order> {
        let long = as_map(node, "target");
        let fields = long.fields(&keys::ATTACK_ORDER)?;
        let target = self.member(fields, "target")?;
        let using = fields.maybe("using", |node| self.weapon(node))?;
        let style = match fields.one_of(&keys::STYLES.names())? {
            Some((key @ "power_attack", _)) => Style::Power(fields.need_int(key)?),
            Some((key @ "combat_expertise", _)) => Style::Expertise(fields.need_int(key)?),
            Some((_, defensively)) if defensively.flag()? => Style::Defensive,
            _ => Style::Plain,
        };
        if verb == "charge" {
            return Ok(Order::Charge { target, using, rush: fields.flag("bull_rush")?, style });
        }
        fields.forbid(&["bull_rush"], "except on a charge")?;
        Ok(Order::Attack { target, using, full: verb == "full_attack", style })
    }

    fn readied(&self, node: &Node) -> Checked<Command> {
        let long = as_map(node, "target");
        let fields = long.fields(&keys::READY_ORDER)?;
        let weapons = self.creature.weapons().map(|(weapon, own)| {
            (Deed::Strike(Strike { weapon, ranged: own.reach.is_none() }), own.name.as_str())
        });
        let powers =
            self.creature.powers().map(|(slot, own)| (Deed::Power(slot), own.name.as_str()));
        let deeds = Vec::from_iter(weapons.chain(powers));
        let deed = fields
            .or("using", deeds[0].0, |node| self.find("weapon or power", node, deeds.clone()))?;
        Ok(Command::Ready { deed, target: self.member(fields, "target")?, cues: cues(fields)? })
    }

    fn movement(&self, node: &Node, pace: Pace) -> Checked<Order> {
        Ok(Order::Move { route: self.route(node)?, pace })
    }

    fn route(&self, node: &Node) -> Checked<Route> {
        let square = |node| square_on(self.map, node, self.map.bounds());
        Ok(match node.list()? {
            squares @ [Node { value: Value::List(_), .. }, ..] => {
                Route::Squares(squares.iter().map(square).collect::<Checked<_>>()?)
            }
            _ => Route::Goal(square(node)?),
        })
    }

    /// An order to use a spell, a special or an item.
    fn usage(&self, verb: &str, node: &Node) -> Checked<Order> {
        let (what, keys, fits): (_, _, fn(Form) -> bool) = match verb {
            "cast" => ("spell", &keys::SPELL_ORDER, |form| form == Form::Spell),
            "use_special" => ("special", &keys::SPECIAL_ORDER, |form| {
                matches!(form, Form::Innate | Form::SpellLike)
            }),
            _ => ("item", &keys::ITEM_ORDER, Form::is_item),
        };
        let long = as_map(node, what);
        let fields = long.fields(keys)?;
        let powers = self.creature.powers().filter(|(_, power)| fits(power.form));
        let powers = powers.map(|(slot, power)| (slot, power.name.as_str()));
        let mut power = self.find(what, fields.need(what)?, powers.collect())?;
        if let Some(variant) = fields.get("variant") {
            let name = &self.creature.power(power).name;
            let all = self.creature.powers().filter(|(_, one)| one.name == *name);
            let all =
                all.filter_map(|(slot, one)| Some((slot, one.variant.as_ref()?.name.as_str())));
            power = self.find(&format!("variant of `{name}` called"), variant, all.collect())?;
        }
        if fields.get("at").is_none() {
            fields.forbid(&["to"], "without `at`")?;
        }
        let corners = Space { max: self.map.bounds().max.offset((1, 1)), ..self.map.bounds() };
        let order_aim = match fields.one_of(&keys::AIMS.names())? {
            Some(("at", start)) if let Some(end) = fields.get("to") => OrderAim::Row(
                square_on(self.map, start, self.map.bounds())?,
                square_on(self.map, end, self.map.bounds())?,
            ),
            Some(("at", square)) => OrderAim::At(square_on(self.map, square, corners)?),
            Some(("hold", hold)) if hold.flag()? => OrderAim::Hold,
            Some(("hold", _)) | None => OrderAim::Default,
            Some((_, targets)) => {
                let targets = targets.items().iter().map(|name| member_at(self.members, name));
                OrderAim::Targets(targets.collect::<Checked<_>>()?)
            }
        };
        Ok(Order::Use { power, order_aim, defensively: fields.flag("defensively")? })
    }
}

/// An order that is written with nothing after it.
fn bare_order(Mention { name: verb, origin, .. }: &Mention<'_>) -> Checked<Order> {
    match verb.as_str() {
        "stand_up" => Ok(Order::Command(Command::StandUp)),
        "total_defense" => Ok(Order::Command(Command::TotalDefense)),
        "escape" => Ok(Order::Command(Command::Escape)),
        "end_turn" => Ok(Order::Command(Command::EndTurn)),
        "concentrate" => Ok(Order::Command(Command::Concentrate)),
        "pick_up" => Ok(Order::PickUp),
        _ => Err(origin.fault(format!("`{verb}` needs to be told whom, what or where"))),
    }
}

/// Which of the two kinds of aid `node` names, as an archetype's `using` would.
fn aids_defense(node: &Node) -> Checked<bool> {
    let kinds @ [_, defense] =
        [Tag::AID_ATTACK, Tag::AID_DEFENSE].map(|tag| Tag::KNOWN[tag.index()]);
    match node.name()? {
        name if kinds.contains(&&*name) => Ok(name == defense),
        name => Err(Fault::unknown("kind of aid", &name, kinds).at(node.origin)),
    }
}

/// `NAME` as `{key: NAME}`; a map as it is.
fn as_map(node: &Node, key: &str) -> Node {
    let mut long = Node { key: node.key, ..Node::empty_map(node.origin) };
    long.put(key, node.clone());
    if node.is_map() { node.clone() } else { long }
}
