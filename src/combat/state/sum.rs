//! Modifiers added up, and itemised when someone will read them.

/// A total that can remember its parts. The odds and the roll are built by the same code, and only
/// a log pays for the list.
#[derive(Clone, Debug, Default)]
pub struct Sum<'a> {
    pub total: i32,
    #[expect(clippy::box_collection, reason = "a plain sum then fits in two registers")]
    parts: Option<Box<Vec<(&'a str, i32)>>>,
}

impl<'a> Sum<'a> {
    #[inline(always)]
    pub fn new(itemised: bool) -> Sum<'a> {
        Sum { total: 0, parts: itemised.then(Box::default) }
    }

    #[inline(always)]
    pub fn add(&mut self, label: &'a str, amount: i32) {
        self.total += amount;
        if let Some(parts) = &mut self.parts
            && amount != 0
        {
            note(parts, label, amount);
        }
    }

    #[inline(always)]
    pub fn add_if(&mut self, applies: bool, label: &'a str, amount: i32) {
        if applies {
            self.add(label, amount);
        }
    }

    #[inline(always)]
    pub fn is_itemised(&self) -> bool {
        self.parts.is_some()
    }

    pub fn parts(&self) -> &[(&'a str, i32)] {
        self.parts.as_deref().map_or(&[], Vec::as_slice)
    }
}

#[cold]
fn note<'a>(parts: &mut Vec<(&'a str, i32)>, label: &'a str, amount: i32) {
    parts.push((label, amount));
}

/// A d20 and what is added to it.
#[derive(Clone, Debug)]
pub struct Roll<'a> {
    pub die: i32,
    pub bonus: Sum<'a>,
}

impl Roll<'_> {
    pub fn total(&self) -> i32 {
        self.die + self.bonus.total
    }
}

/// Whether an attack or save succeeds: a 1 never does, and a 20 always.
pub fn succeeds(die: i32, bonus: i32, target: i32) -> bool {
    die >= least_die(bonus, target)
}

/// The lowest die with which an attack or save succeeds.
pub fn least_die(bonus: i32, target: i32) -> i32 {
    (target - bonus).clamp(2, 20)
}

/// The chance that a d20 shows at least `die`.
pub fn chance_of(die: i32) -> f64 {
    f64::from((21 - die).clamp(0, 20)) / 20.0
}
