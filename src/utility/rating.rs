//! Rates the actions of a collection, and picks down through its groups to one task.

use smallvec::SmallVec;

use super::{Action, ActionContext, Body, Collection, History, Input, Picker};

/// The ids of an action and of the groups that hold it, from the outermost.
pub type ActionPath = SmallVec<[usize; 4]>;

/// Why the collection itself makes an action unavailable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Barred {
    #[error("what it requires does not hold")]
    Requirement,
    #[error("none of its actions can be done and scores above 0")]
    NoChild,
    #[error("it is cooling down")]
    Cooldown,
}

/// Knows the world that the actions are done in.
pub trait ActionEvaluator<I: Input, T> {
    type Why: Copy + From<Barred>;

    fn round(&self) -> i32;

    fn history(&self, id: usize) -> History;

    /// Reads an input for a group.
    fn read(&self, action_context: &ActionContext<'_>, input: I) -> f64;

    /// The action that is likeliest to win. Rating it first lets more of the others be skipped.
    fn favorite(&self) -> Option<usize> {
        None
    }

    /// Whether a quick test shows that an action cannot reach `floor`.
    fn is_hopeless(&self, _id: usize, _floor: f64) -> bool {
        false
    }

    /// The score of an action's task, with its gate and its momentum. If it cannot reach `floor` it
    /// cannot be picked, and any lesser number will do.
    fn rate(
        &mut self,
        action: &Action<I, T>,
        task: &T,
        action_context: ActionContext<'_>,
        floor: Option<f64>,
    ) -> Result<f64, Self::Why>;
}

/// How each action of a collection has fared in one decision.
#[derive(Clone, Debug)]
pub struct Ratings<W> {
    /// `None` until it is rated.
    results: Vec<Option<Result<f64, W>>>,
    /// The same, as others read them.
    scores: Vec<f64>,
    /// The ids of those that have a result.
    rated: Vec<usize>,
    /// The place of the first of the best among the outermost actions, if any appeals.
    leader: Option<usize>,
    /// Whether even what cannot be picked is rated in full. That never changes the pick.
    exhaustive: bool,
}

impl<W> Default for Ratings<W> {
    fn default() -> Self {
        Ratings {
            results: Vec::new(),
            scores: Vec::new(),
            rated: Vec::new(),
            leader: None,
            exhaustive: false,
        }
    }
}

impl<W: Copy + From<Barred>> Ratings<W> {
    /// Forgets the last decision, for one among so many `actions`.
    #[inline(always)]
    pub fn reset(&mut self, actions: usize, exhaustive: bool) {
        if self.results.len() < actions {
            self.results.resize(actions, None);
            self.scores.resize(actions, 0.0);
        }
        while let Some(id) = self.rated.pop() {
            (self.results[id], self.scores[id]) = (None, 0.0);
        }
        self.exhaustive = exhaustive;
    }

    pub fn result(&self, id: usize) -> Result<f64, W> {
        self.results[id].unwrap_or(Ok(0.0))
    }

    /// Rates every action that could be picked.
    pub fn rate_all<I: Input, T>(
        &mut self,
        tree: &Collection<I, T>,
        evaluator: &mut impl ActionEvaluator<I, T, Why = W>,
    ) {
        self.leader = self.rate_siblings(tree, &tree.top, tree.pick, evaluator);
    }

    /// Gives the place of the first of the best of them.
    fn rate_siblings<I: Input, T>(
        &mut self,
        tree: &Collection<I, T>,
        ids: &[usize],
        picker: Picker,
        evaluator: &mut impl ActionEvaluator<I, T, Why = W>,
    ) -> Option<usize> {
        let (mut top_rank, mut top, mut band, mut leader) = (i32::MIN, 0.0, 0.0, None);
        let favorite =
            evaluator.favorite().and_then(|id| ids.iter().position(|&own| own == id)).unwrap_or(0);
        for turn in 0..ids.len() {
            let place = if turn == 0 { favorite } else { turn - usize::from(turn <= favorite) };
            let (id, action) = (ids[place], &tree.actions[ids[place]]);
            let floor = match action.rank {
                rank if rank == top_rank => band,
                rank if rank > top_rank => 0.0,
                _ => f64::INFINITY,
            };
            if !self.exhaustive && !action.is_read && evaluator.is_hopeless(id, floor) {
                continue;
            }
            self.rate(tree, action, Some(floor), evaluator);
            let score = self.scores[action.id];
            let wins_tie = || (action.rank, score) == (top_rank, top) && Some(place) < leader;
            if score > 0.0 && ((action.rank, score) > (top_rank, top) || wins_tie()) {
                (top_rank, top, band, leader) =
                    (action.rank, score, picker.floor(score), Some(place));
            }
        }
        leader
    }

    /// Rates one action, after all that its score depends on.
    pub fn rate<I: Input, T>(
        &mut self,
        tree: &Collection<I, T>,
        action: &Action<I, T>,
        floor: Option<f64>,
        evaluator: &mut impl ActionEvaluator<I, T, Why = W>,
    ) {
        if self.results[action.id].is_some() {
            return;
        }
        for &other in &action.reads {
            self.rate(tree, &tree.actions[other], None, evaluator);
        }
        if let Body::Group(children) = &action.body {
            self.rate_siblings(tree, children, action.pick, evaluator);
        }
        let action_context = self.action_context(tree, action, evaluator);
        let result = match &action.body {
            _ if action_context
                .history
                .rounds_since(action_context.round)
                .is_some_and(|since| (1..=action.cooldown).contains(&since)) =>
            {
                Err(Barred::Cooldown.into())
            }
            Body::Task(task) => evaluator.rate(
                action,
                task,
                action_context,
                floor.filter(|_| !self.exhaustive && !action.is_read),
            ),
            Body::Group(_)
                if action.gate().is_some_and(|gate| {
                    !gate.holds(&|input| evaluator.read(&action_context, input))
                }) =>
            {
                Err(Barred::Requirement.into())
            }
            Body::Group(_) if action_context.best_child <= 0.0 => Err(Barred::NoChild.into()),
            Body::Group(_) => Ok(action_context.with_momentum(
                action.score.value(&|input| evaluator.read(&action_context, input)),
            )),
        };
        (self.results[action.id], self.scores[action.id]) = (Some(result), result.unwrap_or(0.0));
        self.rated.push(action.id);
    }

    #[inline(always)]
    pub fn action_context<I: Input, T>(
        &self,
        tree: &Collection<I, T>,
        action: &Action<I, T>,
        evaluator: &impl ActionEvaluator<I, T, Why = W>,
    ) -> ActionContext<'_> {
        let (history, round) = (evaluator.history(action.id), evaluator.round());
        let is_running = history.rounds_since(round).is_some_and(|since| since <= 1);
        let best_child = if action.children().is_empty() {
            0.0
        } else {
            self.top_rank_scores(tree, action.children()).fold(0.0, f64::max)
        };
        ActionContext {
            history,
            round,
            best_child,
            scores: &self.scores,
            momentum: if is_running { action.momentum } else { 0.0 },
        }
    }

    /// What a picker sees of some siblings: the scores of the highest rank that has any above 0.
    #[inline]
    pub fn top_rank_scores<I: Input, T>(
        &self,
        tree: &Collection<I, T>,
        ids: &[usize],
    ) -> impl Iterator<Item = f64> + Clone {
        let rank =
            ids.iter().filter(|&&id| self.scores[id] > 0.0).map(|&id| tree.actions[id].rank).max();
        ids.iter()
            .map(move |&id| if Some(tree.actions[id].rank) == rank { self.scores[id] } else { 0.0 })
    }

    /// The chosen task and the groups above it, or nothing if no action appeals. `draw(n)` gives an
    /// even draw from `0..n`.
    #[inline]
    pub fn pick<I: Input, T>(
        &self,
        tree: &Collection<I, T>,
        draw: &mut impl FnMut(u32) -> u32,
    ) -> ActionPath {
        let (mut trail, mut siblings) = (ActionPath::new(), &tree.top[..]);
        let mut pick =
            |picker: Picker, ids| picker.pick(self.top_rank_scores(tree, ids), &mut *draw);
        let mut next =
            if tree.pick == Picker::Best { self.leader } else { pick(tree.pick, siblings) };
        while let Some(place) = next {
            let action = &tree.actions[siblings[place]];
            trail.push(action.id);
            siblings = action.children();
            next = if siblings.is_empty() { None } else { pick(action.pick, siblings) };
        }
        trail
    }
}
