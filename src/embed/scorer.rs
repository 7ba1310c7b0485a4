//! The utility scorer by itself, on a game's own context.

use std::fmt;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::load::{Functions, GameInput, LoadError, standalone};
use crate::utility::{
    Action, ActionContext, ActionEvaluator, Barred, Collection, History, Ratings, finite,
};

type Reader<C> = Arc<dyn Fn(&C) -> f64 + Send + Sync>;

/// Chooses among actions that are written like an archetype's, from inputs that it reads of a `C`.
///
/// It remembers its choices, for momentum and cooldowns, so each creature wants a clone of its own.
///
/// ```
/// struct Otter { hunger: f64, weariness: f64, fish: f64 }
///
/// let mut scorer = skirmish::Scorer::builder()
///     .input("hunger", |otter: &Otter| otter.hunger)
///     .input("weariness", |otter| otter.weariness)
///     .input("fish", |otter| otter.fish)
///     .parse(
///         "
///         actions:
///           eat:
///             combine: multiply
///             inputs:
///               hungry: {value: hunger, normalize: {max: 100}}
///               has_food: {value: fish, normalize: boolean}
///           sleep:
///             inputs: {tired: {value: weariness, normalize: {max: 100}, curve: ease_in}}
///           go_fishing:
///             inputs: {short_of_food: {value: fish, normalize: {range: [4, 0]}, weight: 0.5}}
///         ",
///     )?;
///
/// let otter = Otter { hunger: 75.0, weariness: 50.0, fish: 2.0 };
/// assert_eq!(scorer.scores(&otter), [("eat", 0.75), ("sleep", 0.25), ("go_fishing", 0.25)]);
/// assert_eq!(scorer.choose(&otter), Some("eat"));
/// assert_eq!(scorer.choose(&Otter { fish: 0.0, ..otter }), Some("go_fishing"));
/// assert_eq!(scorer.choose(&Otter { weariness: 90.0, ..otter }), Some("sleep"));
/// # Ok::<(), skirmish::LoadError>(())
/// ```
pub struct Scorer<C> {
    actions: Arc<Collection<GameInput, ()>>,
    readers: Arc<[Reader<C>]>,
    histories: Vec<History>,
    /// The number of the coming choice, from 1.
    round: i32,
    random: ChaCha8Rng,
}

/// Gathers the inputs, normalizers and curves that a [`Scorer`]'s YAML may name.
#[must_use]
pub struct ScorerBuilder<C> {
    names: Vec<String>,
    readers: Vec<Reader<C>>,
    functions: Functions,
}

impl<C> ScorerBuilder<C> {
    /// Adds an input. Names and NaN are treated as by [`Loader::input`](crate::Loader::input).
    pub fn input(
        mut self,
        name: impl Into<String>,
        read: impl Fn(&C) -> f64 + Send + Sync + 'static,
    ) -> Self {
        self.names.push(name.into());
        self.readers.push(Arc::new(read));
        self
    }

    /// Adds a normalizer, for `normalize: NAME`.
    pub fn normalizer(
        mut self,
        name: &str,
        function: impl Fn(f64) -> f64 + Send + Sync + 'static,
    ) -> Self {
        self.functions.add_normalizer(name, function);
        self
    }

    /// Adds a curve, for `curve: NAME`.
    pub fn curve(
        mut self,
        name: &str,
        function: impl Fn(f64) -> f64 + Send + Sync + 'static,
    ) -> Self {
        self.functions.add_curve(name, function);
        self
    }

    /// Reads the `actions`, with any `pick`, `params`, shared `inputs` and `curves`.
    pub fn parse(self, yaml: &str) -> Result<Scorer<C>, LoadError> {
        let actions = standalone(yaml, self.names.iter().map(String::as_str), &self.functions)?;
        Ok(Scorer {
            histories: vec![History::default(); actions.actions.len()],
            actions: Arc::new(actions),
            readers: self.readers.into(),
            round: 1,
            random: ChaCha8Rng::seed_from_u64(0),
        })
    }
}

impl<C> Scorer<C> {
    /// Starts a scorer that has no inputs yet.
    pub fn builder() -> ScorerBuilder<C> {
        ScorerBuilder { names: Vec::new(), readers: Vec::new(), functions: Functions::default() }
    }

    /// Seeds the draws of its random pickers. The seed is 0 until then.
    pub fn seed(&mut self, seed: u64) {
        self.random = ChaCha8Rng::seed_from_u64(seed);
    }

    /// Picks an action, or none if none scores above 0. Each call counts as one round.
    pub fn choose(&mut self, context: &C) -> Option<&str> {
        let trail =
            self.rate(context).pick(&self.actions, &mut |size| self.random.random_range(0..size));
        trail.iter().for_each(|&id| self.histories[id].note(self.round));
        self.round = self.round.saturating_add(1);
        trail.last().map(|&id| self.actions.actions[id].name.as_str())
    }

    /// What each action and group scores now, in the order written. One that is barred scores 0.
    pub fn scores(&self, context: &C) -> Vec<(&str, f64)> {
        let ratings = self.rate(context);
        let score = |id| ratings.result(id).unwrap_or(0.0);
        self.actions.actions.iter().map(|action| (action.name.as_str(), score(action.id))).collect()
    }

    fn rate(&self, context: &C) -> Ratings<Barred> {
        let mut ratings = Ratings::default();
        ratings.reset(self.histories.len(), true);
        ratings.rate_all(&self.actions, &mut Evaluator { scorer: self, context });
        ratings
    }
}

struct Evaluator<'m, C> {
    scorer: &'m Scorer<C>,
    context: &'m C,
}

impl<C> ActionEvaluator<GameInput, ()> for Evaluator<'_, C> {
    type Why = Barred;

    fn round(&self) -> i32 {
        self.scorer.round
    }

    fn history(&self, id: usize) -> History {
        self.scorer.histories[id]
    }

    fn read(&self, action_context: &ActionContext<'_>, input: GameInput) -> f64 {
        match input {
            GameInput::Own(index) => finite(self.scorer.readers[index](self.context)),
            GameInput::Round => self.scorer.round.into(),
            GameInput::CollectionInput(input) => action_context.read(input),
        }
    }

    fn rate(
        &mut self,
        action: &Action<GameInput, ()>,
        (): &(),
        action_context: ActionContext<'_>,
        _: Option<f64>,
    ) -> Result<f64, Barred> {
        let read = |input| self.read(&action_context, input);
        if action.gate().is_some_and(|gate| !gate.holds(&read)) {
            return Err(Barred::Requirement);
        }
        Ok(action_context.with_momentum(action.score.value(&read)))
    }
}

impl<C> Clone for Scorer<C> {
    fn clone(&self) -> Self {
        Scorer {
            actions: Arc::clone(&self.actions),
            readers: Arc::clone(&self.readers),
            histories: self.histories.clone(),
            round: self.round,
            random: self.random.clone(),
        }
    }
}

impl<C> fmt::Debug for Scorer<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scorer").field("round", &self.round).finish_non_exhaustive()
    }
}

impl<C> fmt::Debug for ScorerBuilder<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ScorerBuilder").field("inputs", &self.names).finish_non_exhaustive()
    }
}
