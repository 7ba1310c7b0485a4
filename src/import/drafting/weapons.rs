//! Drafts a creature's weapons from the attacks that it is printed with.

use indexmap::IndexSet;
use serde_json::{Map, Value, json};

use super::Drafter;
use super::body::{enhanced, enhancement, whole_squares};
use super::draft::{Draft, absorb, mention};
use super::scaling::printed_dice;
use crate::dice::Dice;
use crate::import::printed::attacks::Attack;
use crate::import::printed::block::Block;
use crate::import::printed::text::{regex, slug};
use crate::load::keys::MODEST;
use crate::load::layers::Kind;
use crate::load::yaml::Node;
use crate::sort::Sort;

/// In feet, for a missile of which the ruleset knows nothing.
const ASSUMED_INCREMENT: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Held,
    OffHand,
    Natural,
}

/// One of a creature's weapons.
#[derive(Debug)]
pub struct DraftWeapon {
    pub name: String,
    pub place: Place,
    /// How it is printed as being used.
    pub melee: bool,
    pub ranged: bool,
    /// Its dice without their bonus, if it does damage.
    pub dice: Option<Dice>,
    pub enhancement: Option<i32>,
    /// The most of it that go together.
    pub count: usize,
    pub threat: Option<i32>,
    pub multiplier: Option<i32>,
    /// What a hit does besides damage, as printed.
    pub riders: IndexSet<String>,
    pub changes: Map<String, Value>,
}

/// A printed attack, and the number of the weapon that makes it.
#[derive(Clone, Debug)]
pub struct Use {
    pub weapon: usize,
    pub ranged: bool,
    pub attack: Attack,
}

/// The two rows of attacks. Each full attack has its held weapon first.
#[derive(Debug, Default)]
pub struct Uses {
    pub lone: Vec<Use>,
    pub full: Vec<Vec<Use>>,
}

impl DraftWeapon {
    /// Its name, as a message has it.
    pub fn words(&self) -> String {
        self.name.replace('_', " ")
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.changes.insert(key.to_owned(), value.into());
    }

    pub fn add_rider(&mut self, special: &str) {
        absorb(&mut self.changes, &json!({"on_hit": [special]}));
    }

    /// Its name and changes, with those that a reader looks for first.
    pub fn mention(&self) -> Value {
        let mut changes: Vec<_> = self.changes.clone().into_iter().collect();
        changes.order_by_key(|(key, _)| match key.as_str() {
            "damage" => 0,
            "count" => 1,
            "bonuses" => 3,
            _ => 2,
        });
        mention(&self.name, &changes.into_iter().collect())
    }
}

impl Drafter {
    pub(super) fn weapon_key(&self, name: &str, key: &str) -> Option<&Node> {
        self.lookup(Kind::Weapons, name, key)
    }

    fn weapon_is(&self, name: &str, key: &str) -> bool {
        self.weapon_key(name, key).is_some_and(|node| node.flag() == Ok(true))
    }

    /// Whether the ruleset's weapon is for melee, and whether it has a range.
    fn modes(&self, name: &str) -> [bool; 2] {
        let has = |key| self.weapon_key(name, key).is_some();
        let melee = if has("melee") { self.weapon_is(name, "melee") } else { !has("projectile") };
        [melee, has("thrown") || has("projectile")]
    }

    /// The name of the creature's weapon that `words` mean, or else of the ruleset's.
    pub(super) fn weapon_called(&self, words: &str, draft: &Draft) -> Option<String> {
        let words = enhancement(words).1;
        let known = self.phrasebook.name_among(Kind::Weapons, &words).map(|(name, _)| name);
        let own = singular(&words);
        let names = || draft.weapons.iter().map(|weapon| weapon.name.as_str());
        let whole = names().find(|name| *name == own || Some(*name) == known);
        let part = || names().find(|name| name.split('_').any(|word| word == own));
        whole.or_else(part).or(known).map(str::to_owned)
    }

    /// The numbers of the creature's weapons that `words` mean.
    pub(super) fn weapons_called(&self, words: &str, draft: &Draft) -> Vec<usize> {
        let name = self.weapon_called(words, draft);
        draft.find(&|weapon| Some(&weapon.name) == name.as_ref())
    }

    pub(super) fn weapons(&mut self, block: &Block, draft: &mut Draft) -> Uses {
        let mut uses = Uses::default();
        let [lone, full] = [&block.attack, &block.full_attack].map(|row| self.rolled(row, draft));
        for choice in &full {
            let mut routine = Vec::from_iter(choice.iter().map(|one| self.add_attack(one, draft)));
            routine.order_by_key(|one| draft.weapons[one.weapon].place == Place::Natural);
            uses.full.push(routine);
        }
        uses.lone = lone.iter().flatten().map(|one| self.add_attack(one, draft)).collect();
        for choice in block.attack.iter().filter(|choice| choice.len() > 1) {
            let names: Vec<&str> = choice.iter().map(|attack| attack.name.as_str()).collect();
            draft.lacks(format!("{} as a standard action", names.join(" and ")));
        }
        self.fill_hands(&uses, draft);
        for (feet, words) in &block.weapon_reach {
            self.give_reach(*feet, words, block, draft);
        }
        for weapon in 0..draft.weapons.len() {
            self.complete(weapon, &uses, draft);
        }
        for Use { weapon, attack, .. } in uses.lone.iter().filter(|one| one.attack.count > 1) {
            let weapon = &mut draft.weapons[*weapon];
            let swings = attack.count * attack.bonuses.len();
            if weapon.place == Place::Natural && weapon.count == swings {
                absorb(&mut weapon.changes, &json!({"switches": ["all_at_once"]}));
            } else {
                draft.lacks(format!("{} {} as a standard action", attack.count, attack.name));
            }
        }
        uses
    }

    /// A row without its automatic attacks, which the draft takes.
    fn rolled(&self, row: &[Vec<Attack>], draft: &mut Draft) -> Vec<Vec<Attack>> {
        let mut row = row.to_vec();
        for choice in &mut row {
            let automatic = choice.extract_if(.., |one| self.automatic_entry(one).is_some());
            draft.automatic_attacks.extend(automatic);
            for one in choice.iter().filter(|one| one.bonuses.is_empty()) {
                draft.lacks(format!("{} attack (it is printed with no attack roll)", one.name));
            }
        }
        row.retain(|choice| !choice.is_empty());
        row
    }

    /// Drafts the attacks that its abilities give it, as if they stood in the Attack row.
    pub(super) fn added_attacks(&mut self, uses: &mut Uses, draft: &mut Draft) {
        for (name, figures) in draft.added_attacks.clone() {
            let bonus = figures["bonus"].as_i64().and_then(|bonus| bonus.try_into().ok());
            let Some(dice) = printed_dice(&figures["damage"])
                .filter(|_| bonus.is_none_or(|own| MODEST.contains(&own)))
            else {
                draft.lacks(format!("{name} (its figures are out of range)"));
                continue;
            };
            let (bonuses, damage) = (Vec::from_iter(bonus), vec![dice]);
            let attack =
                Attack { count: 1, name, bonuses, damage, has_effect: true, ..Attack::default() };
            let added = self.add_attack(&attack, draft);
            self.complete(added.weapon, uses, draft);
            uses.lone.push(added);
        }
    }

    /// The name for an attack's weapon, and the words before and after that name.
    fn weapon_for(&mut self, attack: &Attack, words: &str) -> (String, [String; 2]) {
        // A sonic lance is no lance.
        let fits = |(name, around): &(&str, [String; 2])| {
            let suits = attack.ranged.is_none_or(|ranged| self.modes(name)[usize::from(ranged)]);
            suits || around.concat().is_empty()
        };
        let known = self.phrasebook.name_among(Kind::Weapons, words);
        if let Some((name, around)) = known.filter(fits) {
            return (name.to_owned(), around);
        }
        let name =
            if attack.count > 1 || words.ends_with('s') { singular(words) } else { slug(words) };
        self.define(Kind::Weapons, &name, json!({"damage": "none"}));
        (name, Default::default())
    }

    /// Finds or adds the weapon that makes an attack.
    fn add_attack(&mut self, attack: &Attack, draft: &mut Draft) -> Use {
        let (enhancement, words) = enhancement(&attack.name);
        let (name, around) = self.weapon_for(attack, &words);
        let modes = self.modes(&name);
        let ranged = attack.ranged.unwrap_or(!modes[0]);
        let mut attack = attack.clone();
        let mut changes = enhanced(enhancement);
        if let Some(kind) = attack.damage_words.take_if(|words| self.is_damage(words)) {
            changes.insert("type".into(), slug(&kind).into());
        } else if let Some(words) = attack.damage_words.take() {
            // The dice are not damage, as in `1d4 Wisdom drain`.
            let dice = attack.damage.drain(..).next().unwrap_or_default();
            attack.riders.insert(0, format!("{dice} {words}"));
        }
        let bare = |own: &Dice| if own.count > 0 { own.plus(-own.bonus) } else { Dice::flat(1) };
        let dice = attack.damage.first().map(bare);

        let is_same = |weapon: &DraftWeapon| {
            let fits = modes == [true; 2] || if ranged { weapon.ranged } else { weapon.melee };
            let same_dice = weapon.dice == dice || !attack.has_effect;
            weapon.name == name && weapon.enhancement == enhancement && fits && same_dice
        };
        let index = draft.weapons.iter().position(is_same).unwrap_or(draft.weapons.len());
        if index == draft.weapons.len() {
            let is_manufactured = if self.new[Kind::Weapons].contains_key(&name) {
                enhancement.is_some() || attack.bonuses.len() > 1
            } else {
                !self.library.defaults.unarmed.is(&name) && !self.weapon_is(&name, "natural")
            };
            draft.weapons.push(DraftWeapon {
                name: name.clone(),
                place: if is_manufactured { Place::Held } else { Place::Natural },
                melee: false,
                ranged: false,
                dice,
                enhancement,
                count: 1,
                threat: None,
                multiplier: None,
                riders: IndexSet::new(),
                changes: Map::new(),
            });
            if !attack.has_effect {
                draft.lacks(format!("what a hit with its {words} does (not printed)"));
            }
        }
        self.qualities(&name, &around, &mut changes, draft);
        if let Some(rating) = attack.strength_rating {
            changes.insert("strength_rating".into(), rating.into());
        }
        if attack.touch && !self.weapon_is(&name, "touch") {
            changes.insert("touch".into(), true.into());
        }

        let weapon = &mut draft.weapons[index];
        absorb(&mut weapon.changes, &changes.into());
        (weapon.melee, weapon.ranged) = (weapon.melee || !ranged, weapon.ranged || ranged);
        weapon.threat = weapon.threat.or(attack.threat);
        weapon.multiplier = weapon.multiplier.or(attack.multiplier);
        weapon.count = weapon.count.max(attack.count);
        let extra = regex!(r"^(\d+(?:d\d+(?:\+\d+)?)?)(?: points? of)? ([a-z]+)(?: damage)?$");
        for rider in &attack.riders {
            match extra.captures(rider).map(|found| found.extract().1) {
                Some([dice, kind]) if self.is_damage(kind) && dice.parse::<Dice>().is_ok() => {
                    absorb(&mut weapon.changes, &json!({"extra_damage": {kind: dice}}));
                }
                _ => _ = weapon.riders.insert(rider.clone()),
            }
        }
        Use { weapon: index, ranged, attack }
    }

    /// Sees to it that the weapons of each full attack can be at hand together.
    fn fill_hands(&self, uses: &Uses, draft: &mut Draft) {
        let is_held = |weapon: &DraftWeapon| weapon.place != Place::Natural;
        let opening = uses.full.first().and_then(|routine| routine.first()).or(uses.lone.first());
        let in_hand = opening.map(|one| one.weapon).filter(|&own| is_held(&draft.weapons[own]));
        draft.starts_unarmed = in_hand.is_none() && draft.weapons.iter().any(is_held);

        for routine in &uses.full {
            let lead = routine[0].weapon;
            for one in routine.iter().filter(|one| one.weapon != lead) {
                let (other, all) = (one.weapon, &mut draft.weapons);
                let has_off_hand = all.iter().any(|weapon| weapon.place == Place::OffHand);
                let is_melee = |one: &Use| !one.ranged && self.modes(&all[one.weapon].name)[0];
                let leads_in_hand = Some(lead) == in_hand && all[lead].place == Place::Held;
                let is_pair = leads_in_hand && is_melee(&routine[0]) && is_melee(one);
                let third_hand = if Some(other) == in_hand { lead } else { other };
                match all[other].place {
                    Place::Held if is_pair && !has_off_hand => {
                        all[other].place = Place::OffHand;
                        for index in [lead, other] {
                            let grip = self.weapon_key(&all[index].name, "grip");
                            if grip.and_then(Node::as_text) == Some("two_handed") {
                                all[index].set("grip", "one_handed");
                            }
                        }
                    }
                    Place::OffHand if is_pair => {}
                    // A third hand is as good as a claw.
                    Place::Held | Place::OffHand => all[third_hand].place = Place::Natural,
                    Place::Natural => {
                        let holds = |index: usize| self.weapon_is(&all[index].name, "holds");
                        let hands_full = is_held(&all[lead]) || in_hand.is_some() && !holds(lead);
                        if hands_full && holds(other) {
                            all[other].set("holds", false);
                        }
                    }
                }
            }
        }
    }

    fn give_reach(&self, feet: i32, words: &str, block: &Block, draft: &mut Draft) {
        let named = self.weapons_called(words, draft);
        if named.is_empty() {
            draft.lacks(format!("a reach of {feet} ft. with {words}"));
        }
        for index in named {
            let weapon = &mut draft.weapons[index];
            let reach = self.weapon_key(&weapon.name, "reach").and_then(Node::as_text);
            let is_long = matches!(reach, Some("long" | "both"));
            if !is_long || block.reach.map(|reach| 2 * reach) != Some(feet) {
                weapon.set("reach", whole_squares(feet));
            }
        }
    }

    /// Writes the keys that a weapon needs to be used as it is printed.
    fn complete(&self, index: usize, uses: &Uses, draft: &mut Draft) {
        let weapon = &mut draft.weapons[index];
        let (name, words) = (weapon.name.clone(), weapon.words());
        let [melee, ranged] = self.modes(&name);
        let is_new = self.new[Kind::Weapons].contains_key(&name);
        if weapon.place == Place::Natural {
            weapon.set("damage", damage(weapon.dice));
            if weapon.count > 1 {
                weapon.set("count", weapon.count);
            }
            if draft.starts_unarmed && !self.weapon_is(&weapon.name, "natural") {
                weapon.set("natural", true);
            }
        }
        if weapon.melee && !melee {
            weapon.set("melee", true);
        }
        let shots = uses.full.iter().map(|routine| {
            let own = routine.iter().filter(|one| one.weapon == index && one.ranged);
            own.map(|one| one.attack.count * one.attack.bonuses.len()).sum::<usize>()
        });
        let shots = shots.max().unwrap_or(0);
        let has = |key| self.weapon_key(&name, key).is_some();
        if shots > 1 && has("reload") && !has("magazine") {
            weapon.set("reload", "free");
        } else if shots > 1 && has("thrown") && weapon.place == Place::Held {
            weapon.set("switches", json!(["quick_draw"]));
            if melee {
                weapon.set("count", shots);
            }
        }

        let lacks_type = is_new && weapon.dice.is_some() && !weapon.changes.contains_key("type");
        if weapon.ranged && !ranged {
            weapon.set("projectile", ASSUMED_INCREMENT);
            let remark = format!("increments of {ASSUMED_INCREMENT} ft. stand in");
            draft.lacks(format!("the range of its {words} ({remark})"));
        }
        let caveat = self.caveat(Kind::Weapons, &name);
        draft.missing.extend(caveat.map(|why| format!("{words} ({why})")));
        if lacks_type {
            draft.lacks(format!("the type of damage of its {words}"));
        }
    }
}

/// The value of a weapon's `damage`.
pub fn damage(dice: Option<Dice>) -> Value {
    match dice {
        Some(dice) if dice.count == 0 => dice.bonus.into(),
        Some(dice) => dice.to_string().into(),
        None => "none".into(),
    }
}

/// The value of `strength` for so many halves of the bonus.
pub fn multiple(halves: i32) -> Value {
    if halves % 2 == 0 { (halves / 2).into() } else { (f64::from(halves) / 2.0).into() }
}

/// The name for one of what `words` may be several of.
fn singular(words: &str) -> String {
    let name = slug(words);
    let one = name.strip_suffix('s').filter(|one| one.len() > 1 && !one.ends_with(['s', '_']));
    one.unwrap_or(&name).to_owned()
}
