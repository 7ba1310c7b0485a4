//! A tree of scored actions, and what its owner remembers of choosing them.

use super::{Bounds, Expression, Input, Picker, Score};

/// What "never" reads as, in rounds.
const LONG_AGO: i32 = 10_000;

#[derive(Clone, Debug)]
pub enum Body<T> {
    Task(T),
    /// The ids of its actions.
    Group(Vec<usize>),
}

/// A thing to do, `T`, and how much it appeals.
#[derive(Clone, Debug)]
pub struct Action<I: Input, T> {
    pub name: String,
    /// Its place in [`Collection::actions`].
    pub id: usize,
    pub body: Body<T>,
    /// A gate that no score outvotes, with its text.
    pub requires: Option<(Expression<I>, String)>,
    pub score: Score<I>,
    /// Chooses among its children, or among whatever its task offers.
    pub pick: Picker,
    /// An action that scores above 0 beats all of a lower rank.
    pub rank: i32,
    /// Added to a score above 0 if it was chosen in this round or the last.
    pub momentum: f64,
    /// The rounds after its use in which it cannot be chosen.
    pub cooldown: i32,
    /// Whether a plan that it starts is seen through, whatever else comes to score more.
    pub commits: bool,
    /// The actions whose scores it reads. There is no cycle through these and groups' children.
    pub reads: Vec<usize>,
    /// Whether another action reads its score, which must then be worked out in full.
    pub is_read: bool,
}

impl<I: Input, T> Action<I, T> {
    /// A task by itself, which scores 0.
    pub fn bare(name: &str, id: usize, task: T) -> Action<I, T> {
        Action {
            name: name.to_owned(),
            id,
            body: Body::Task(task),
            requires: None,
            score: Score::new(0.0, Vec::new()),
            pick: Picker::Best,
            rank: 0,
            momentum: 0.0,
            cooldown: 0,
            commits: false,
            reads: Vec::new(),
            is_read: false,
        }
    }

    pub fn children(&self) -> &[usize] {
        match &self.body {
            Body::Group(children) => children,
            Body::Task(_) => &[],
        }
    }

    pub fn task(&self) -> Option<&T> {
        match &self.body {
            Body::Task(task) => Some(task),
            Body::Group(_) => None,
        }
    }

    pub fn gate(&self) -> Option<&Expression<I>> {
        self.requires.as_ref().map(|(gate, _)| gate)
    }
}

#[derive(Clone, Debug)]
pub struct Collection<I: Input, T> {
    /// All of them, groups and their children alike.
    pub actions: Vec<Action<I, T>>,
    /// The ids of those that are in no group, in the order written.
    pub top: Vec<usize>,
    pub pick: Picker,
}

impl<I: Input, T> Collection<I, T> {
    pub fn named(&self, name: &str) -> Option<&Action<I, T>> {
        self.actions.iter().find(|action| action.name == name)
    }

    /// An action's id after those of the groups that hold it, from the outermost.
    pub fn lineage(&self, id: usize) -> super::ActionPath {
        let parent = |&child: &usize| {
            self.actions.iter().position(|group| group.children().contains(&child))
        };
        let mut lineage: super::ActionPath = std::iter::successors(Some(id), parent).collect();
        lineage.reverse();
        lineage
    }
}

/// When an action has been chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct History {
    uses: u32,
    last_round: Option<i32>,
    /// How many rounds in a row, up to the last.
    streak: i32,
}

impl History {
    pub fn note(&mut self, round: i32) {
        self.uses = self.uses.saturating_add(1);
        match self.last_round.replace(round) {
            Some(last) if last == round => {}
            Some(last) if last == round - 1 => self.streak += 1,
            _ => self.streak = 1,
        }
    }

    pub(super) fn rounds_since(&self, round: i32) -> Option<i32> {
        self.last_round.map(|last| round - last)
    }
}

/// An input that the collection itself answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CollectionInput {
    Score(u32),
    BestChild,
    RoundsRunning,
    RoundsSinceUsed,
    Uses,
}

impl CollectionInput {
    /// The names of all but `Score`, which goes by `score.ACTION`.
    pub const NAMED: [(&str, CollectionInput); 4] = [
        ("best_child", CollectionInput::BestChild),
        ("action.rounds_running", CollectionInput::RoundsRunning),
        ("action.rounds_since_used", CollectionInput::RoundsSinceUsed),
        ("action.uses", CollectionInput::Uses),
    ];

    pub fn bounds(self) -> Bounds {
        if matches!(self, CollectionInput::Score(_)) { Bounds::ANY } else { Bounds::NOT_NEGATIVE }
    }
}

/// One action's place in a decision that is under way.
#[derive(Clone, Copy, Debug, Default)]
pub struct ActionContext<'s> {
    pub(super) history: History,
    pub(super) round: i32,
    pub(super) best_child: f64,
    /// By id, with 0 for what is unavailable.
    pub(super) scores: &'s [f64],
    /// What its momentum adds now.
    pub momentum: f64,
}

impl ActionContext<'_> {
    pub fn read(&self, input: CollectionInput) -> f64 {
        let since = self.history.rounds_since(self.round).unwrap_or(LONG_AGO);
        match input {
            CollectionInput::Score(id) => self.scores[id as usize],
            CollectionInput::BestChild => self.best_child,
            CollectionInput::RoundsRunning if since <= 1 => self.history.streak.into(),
            CollectionInput::RoundsRunning => 0.0,
            CollectionInput::RoundsSinceUsed => since.into(),
            CollectionInput::Uses => self.history.uses.into(),
        }
    }

    /// A score with its momentum, which cannot bring back an action that has been vetoed.
    pub fn with_momentum(&self, score: f64) -> f64 {
        if score > 0.0 { score + self.momentum } else { score }
    }
}
