//! Reads numbers that may be written in terms of their owner's levels and abilities.

use std::cell::Cell;
use std::ops::RangeInclusive;

use enumset::EnumSet;

use crate::dice::Dice;
use crate::load::text::suggest;
use crate::load::yaml::{Checked, Fields, Node, round_down};
use crate::rules::{Ability, Scale, Scaling, modifier};
use crate::utility::{Expression, Input};

/// A value for an owner of any levels and abilities.
pub type Formula<T> = Box<dyn Fn(&Scale) -> T + Send + Sync>;

pub fn constant<T: Clone + Send + Sync + 'static>(value: T) -> Formula<T> {
    Box::new(move |_| value.clone())
}

#[derive(Clone, Copy)]
enum Variable {
    CasterLevel,
    HitDice,
    BaseAttack,
    Bulk,
    Modifier(Ability),
}

const VARIABLES: [(&str, Variable); 10] = [
    ("caster_level", Variable::CasterLevel),
    ("hit_dice", Variable::HitDice),
    ("base_attack", Variable::BaseAttack),
    ("size_mod", Variable::Bulk),
    ("str_mod", Variable::Modifier(Ability::Str)),
    ("dex_mod", Variable::Modifier(Ability::Dex)),
    ("con_mod", Variable::Modifier(Ability::Con)),
    ("int_mod", Variable::Modifier(Ability::Int)),
    ("wis_mod", Variable::Modifier(Ability::Wis)),
    ("cha_mod", Variable::Modifier(Ability::Cha)),
];

impl Input for Variable {
    type Scope = ();
    fn scope(self) {}
}

impl Variable {
    fn value(self, scale: &Scale) -> f64 {
        f64::from(match self {
            Variable::CasterLevel => scale.caster_level,
            Variable::BaseAttack => scale.base_attack,
            Variable::HitDice => scale.hit_dice,
            Variable::Bulk => scale.size.bulk(),
            Variable::Modifier(ability) => modifier(scale.scores[ability]),
        })
    }
}

/// Checks formulas against their owner at rest, and notes what they depend on.
pub struct FormulaReader {
    pub at_rest: Scale,
    abilities: Cell<EnumSet<Ability>>,
    varies: Cell<bool>,
    /// The ability that `casting_mod` stands for.
    pub casts_with: Ability,
    /// How many powers it has read that are parts of another.
    parts: Cell<u8>,
}

impl FormulaReader {
    pub fn new(at_rest: Scale) -> FormulaReader {
        FormulaReader {
            at_rest,
            abilities: Cell::default(),
            varies: Cell::default(),
            casts_with: Ability::Cha,
            parts: Cell::default(),
        }
    }

    /// A whole number, or an expression that is rounded down to one. It must be in `range` at rest,
    /// and is kept there in a fight.
    pub fn int(&self, node: &Node, range: RangeInclusive<i32>) -> Checked<Formula<i32>> {
        if node.as_text().is_some_and(|text| text.parse::<f64>().is_ok() || has_bare_share(text)) {
            return node.int(range).map(constant);
        }
        let expression =
            node.expression(&|name| match VARIABLES.iter().find(|one| one.0 == name) {
                Some(&(_, variable)) => Ok(Expression::Input(variable)),
                None if name == "casting_mod" => {
                    Ok(Expression::Input(Variable::Modifier(self.casts_with)))
                }
                None => Err((
                    format!("unknown name `{name}`"),
                    suggest(name, VARIABLES.map(|one| one.0)),
                )),
            })?;
        let value = expression.value(&|variable| variable.value(&self.at_rest));
        // With no name to scale by, `1/2` and `3/2` are shares too.
        if value.fract() != 0.0 && value.abs() < 2.0 && !node.text()?.contains(char::is_alphabetic)
        {
            return node.int(range).map(constant);
        }
        node.within(value, range.clone())?;
        expression.each_input(&mut |variable| match variable {
            Variable::Modifier(ability) => self.note(ability),
            Variable::BaseAttack | Variable::Bulk => {}
            Variable::CasterLevel | Variable::HitDice => self.varies.set(true),
        });
        Ok(Box::new(move |scale| {
            let number = expression.value(&|variable| variable.value(scale));
            (round_down(number) as i32).clamp(*range.start(), *range.end())
        }))
    }

    /// The same under a `key`, whose declaration gives the range.
    pub fn key(&self, fields: Fields<'_>, key: &str) -> Checked<Option<Formula<i32>>> {
        fields.maybe(key, |node| self.int(node, fields.range(key)))
    }

    pub fn key_or(&self, fields: Fields<'_>, key: &str, default: i32) -> Checked<Formula<i32>> {
        Ok(self.key(fields, key)?.unwrap_or_else(|| constant(default)))
    }

    /// The same for a number that is settled before the fight.
    pub fn key_at_rest(owner: &Scale, fields: Fields<'_>, key: &str) -> Checked<Option<i32>> {
        Ok(FormulaReader::new(*owner).key(fields, key)?.map(|formula| formula(owner)))
    }

    /// Dice, or an expression.
    pub fn dice(&self, node: &Node) -> Checked<Formula<Dice>> {
        let looks_like_dice = |text: &str| {
            let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
            rest.strip_prefix(['d', 'D'])
                .is_some_and(|sides| !sides.starts_with(char::is_alphabetic))
        };
        if node.as_text().is_some_and(looks_like_dice) {
            return node.dice().map(constant);
        }
        let number = self.int(node, 0..=100_000)?;
        Ok(Box::new(move |scale| Dice::flat(number(scale))))
    }

    /// Notes that something read so far depends on `ability`.
    pub fn note(&self, ability: Ability) {
        self.abilities.set(self.abilities.get() | ability);
        self.varies.set(true);
    }

    /// Numbers one more part of a power, from 1.
    pub fn count_part(&self) -> u8 {
        self.parts.update(|parts| parts % 200 + 1);
        self.parts.get()
    }

    /// Whether anything read so far can change in a fight.
    pub fn varies(&self) -> bool {
        self.varies.get()
    }

    /// The versions of a value that `rescale` works out from the formulas read so far.
    pub fn scaling<T>(
        &self,
        rescale: impl Fn(&T, &Scale) -> T + Send + Sync + 'static,
    ) -> Scaling<T> {
        Scaling::new(self.at_rest, self.abilities.get(), Box::new(rescale))
    }
}

/// Whether an expression has a percentage that is not a share of anything, as it is in `50% * hit_dice`.
fn has_bare_share(text: &str) -> bool {
    let is_bare = |term: &str| term.contains('%') && !term.contains(['*', '×', '/', '÷']);
    if text.contains('(') { is_bare(text) } else { text.split(['+', '-']).any(is_bare) }
}
