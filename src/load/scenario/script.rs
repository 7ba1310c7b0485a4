//! Reads a script: fixed initiative, rolls and orders.

use std::collections::HashSet;

use super::sides::{member_at, member_called};
use crate::combat::{CombatantId, Command, Hold, Pace, Strike, Style};
use crate::encounter::{Member, Order, OrderAim, Route};
use crate::grid::{Map, Square};
use crate::load::keys::{self, BARE_ORDERS, Keys};
use crate::load::text::suggest;
use crate::load::yaml::{Checked, Fault, Fields, Mention, Node, Value, all};
use crate::rules::{Creature, Form, Maneuver, Tag, WeaponSlot};

/// Gives the members their rolls and orders, and returns those who go first.
pub fn read_script(node: &Node, map: &Map, members: &mut [Member]) -> Checked<Vec<CombatantId>> {
    let fields = node.fields(&keys::SCRIPT)?;
    let by_member = |key| -> Checked<Vec<(CombatantId, &Node)>> {
        let entry = |(name, node): (&str, &'_ Node)| {
            member_called(members, name).map_err(|fault| fault.at(node.key))
        };
        fields.or(key, Vec::new(), |node| {
            let mut named = HashSet::new();
            all(node.entries()?.map(|(name, node)| match entry((name, node))? {
                who if named.insert(who.index()) => Ok((who, node)),
                who => Err(node.key_fault(format!("{} is given twice", members[who.index()].name))),
            }))
        })
    };
    let (rolls, orders) = (by_member("rolls")?, by_member("orders")?);
    for (who, dice) in rolls {
        members[who.index()].rolls = all(dice.items().iter().map(|die| die.int(1..=20)))?;
    }
    for (who, rounds) in orders {
        for (round, list) in rounds.entries()? {
            let round = round.trim().parse().ok().filter(|round| (0..=10_000).contains(round));
            let round = round.ok_or_else(|| {
                list.key_fault(
                    "orders go by the number of a round, from 0 for a surprise round to 10000",
                )
            })?;
            let reader = Orders { map, members, creature: &members[who.index()].creature };
            let orders = all(list.mentions()?.iter().map(|mention| reader.order(mention)))?;
            if members[who.index()].orders.insert(round, orders).is_some() {
                return Err(list.key_fault(format!("round {round} is given twice")));
            }
        }
    }

    let mut first = Vec::new();
    for name in fields.get("initiative").into_iter().flat_map(Node::items) {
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
    members: &'o [Member],
    creature: &'o Creature,
}

impl Orders<'_> {
    fn order(&self, mention: &Mention<'_>) -> Checked<Order> {
        let verb = mention.name.as_str();
        let known = || keys::ORDER.names().into_iter().chain(BARE_ORDERS.iter().copied());
        let node = match mention.details {
            _ if !known().any(|order| order == verb) => {
                return Err(Fault::unknown("order", verb, known()).at(mention.origin));
            }
            Some(details) if BARE_ORDERS.contains(&verb) => {
                return Err(details.fault(format!("`{verb}` takes nothing after it")));
            }
            Some(details) => details,
            None => {
                return Ok(match verb {
                    "stand_up" => Order::Command(Command::StandUp),
                    "total_defense" => Order::Command(Command::TotalDefense),
                    "escape" => Order::Command(Command::Escape),
                    "end_turn" => Order::Command(Command::EndTurn),
                    "pick_up" => Order::PickUp,
                    _ => {
                        return Err(Fault::new(format!(
                            "`{verb}` needs to be told whom, what or where"
                        ))
                        .at(mention.origin));
                    }
                });
            }
        };
        let target = || member_at(self.members, node);
        let command = match verb {
            "attack" | "full_attack" | "charge" => return self.attack(verb, node),
            "move" => return self.travel(node, Pace::Walk),
            "step" => return self.travel(node, Pace::Step),
            "withdraw" => return self.travel(node, Pace::Withdraw),
            "run" => return self.travel(node, Pace::Run),
            "cast" => {
                return self.usage(node, ("spell", &keys::SPELL_ORDER), |form| form == Form::Spell);
            }
            "use_item" => return self.usage(node, ("item", &keys::ITEM_ORDER), Form::is_item),
            "use_special" => {
                return self.usage(node, ("special", &keys::SPECIAL_ORDER), |form| {
                    matches!(form, Form::Innate | Form::SpellLike)
                });
            }
            "grapple" => return target().map(Order::Grapple),
            "coup_de_grace" => return target().map(Order::CoupDeGrace),
            "trip" => Command::Maneuver { maneuver: Maneuver::Trip, target: target()? },
            "disarm" => Command::Maneuver { maneuver: Maneuver::Disarm, target: target()? },
            "pin" => Command::Hold { hold: Hold::Pin, target: target()? },
            "stabilize" => Command::Stabilize(target()?),
            "load" => Command::Load(self.weapon(node)?),
            "fetch" => match self.usage(node, ("item", &keys::ITEM_ORDER), Form::is_item)? {
                Order::Use { power, .. } => Command::Fetch(power),
                other => return Ok(other),
            },
            "draw_weapon" => {
                let weapon = self.weapon(node)?;
                Command::DrawWeapon(Strike {
                    weapon,
                    ranged: self.creature.weapon(weapon).reach.is_none(),
                })
            }
            "bull_rush" => {
                let long = longhand(node, "target");
                let fields = long.fields(&keys::PUSH_ORDER)?;
                Command::BullRush {
                    target: self.member(fields, "target")?,
                    follow: fields.flag("follow")?,
                }
            }
            _ => {
                let fields = node.fields(&keys::AID_ORDER)?;
                Command::Aid {
                    ally: self.member(fields, "ally")?,
                    enemy: self.member(fields, "enemy")?,
                    defend: fields.or("using", false, aids_defense)?,
                }
            }
        };
        Ok(Order::Command(command))
    }

    fn member(&self, fields: Fields<'_>, key: &str) -> Checked<CombatantId> {
        member_at(self.members, fields.need(key)?)
    }

    fn weapon(&self, node: &Node) -> Checked<WeaponSlot> {
        let (name, weapons) = (node.name()?, self.creature.weapons());
        let found = weapons.clone().find(|(_, weapon)| weapon.name == name).map(|(slot, _)| slot);
        found.ok_or_else(|| {
            self.lacks("weapon", node, &name, weapons.map(|(_, weapon)| weapon.name.as_str()))
        })
    }

    fn lacks<'k>(
        &self,
        what: &str,
        node: &Node,
        name: &str,
        has: impl Iterator<Item = &'k str>,
    ) -> Fault {
        node.fault(format!("`{}` has no {what} `{name}`", self.creature.name))
            .maybe_help(suggest(name, has))
    }

    fn square(&self, node: &Node, bounds: crate::grid::Space) -> Checked<Square> {
        Some(node.square()?).filter(|&square| bounds.contains(square)).ok_or_else(|| {
            node.fault("this square is off the map")
                .help(format!("squares are [x, y], from [0, 0] to {}", self.map.bounds().max))
        })
    }

    fn attack(&self, verb: &str, node: &Node) -> Checked<Order> {
        let long = longhand(node, "target");
        let fields = long.fields(&keys::ATTACK_ORDER)?;
        let (target, using) =
            (self.member(fields, "target")?, fields.maybe("using", |node| self.weapon(node))?);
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

    fn travel(&self, node: &Node, pace: Pace) -> Checked<Order> {
        let square = |node| self.square(node, self.map.bounds());
        let route = match node.list()? {
            squares @ [Node { value: Value::List(_), .. }, ..] => {
                Route::Squares(squares.iter().map(square).collect::<Checked<_>>()?)
            }
            _ => Route::Goal(square(node)?),
        };
        Ok(Order::Move { route, pace })
    }

    fn usage(
        &self,
        node: &Node,
        (what, keys): (&str, &'static Keys),
        fits: impl Fn(Form) -> bool + Copy,
    ) -> Checked<Order> {
        let long = longhand(node, what);
        let fields = long.fields(keys)?;
        let (mention, powers) =
            (fields.need(what)?, self.creature.powers().filter(|(_, power)| fits(power.form)));
        let name = mention.name()?;
        let found = powers.clone().find(|(_, power)| power.name == name);
        let (power, _) = found.ok_or_else(|| {
            self.lacks(what, mention, &name, powers.map(|(_, power)| power.name.as_str()))
        })?;
        let corners =
            crate::grid::Space { max: self.map.bounds().max.offset((1, 1)), ..self.map.bounds() };
        let order_aim = match fields.one_of(&keys::AIMS.names())? {
            Some(("at", square)) => OrderAim::At(self.square(square, corners)?),
            Some(("hold", hold)) if hold.flag()? => OrderAim::Hold,
            Some(("hold", _)) | None => OrderAim::Default,
            Some((_, targets)) => OrderAim::Targets(
                targets
                    .items()
                    .iter()
                    .map(|name| member_at(self.members, name))
                    .collect::<Checked<_>>()?,
            ),
        };
        Ok(Order::Use { power, order_aim, defensively: fields.flag("defensively")? })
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
fn longhand(node: &Node, key: &str) -> Node {
    let mut long = Node { key: node.key, ..Node::empty_map(node.origin) };
    long.put(key, node.clone());
    if node.is_map() { node.clone() } else { long }
}
