//! Why a decision went as it did: each rank, draw and tie on the way to the option that is taken.

use std::ptr;

use super::{Action, Decision, Picker, Scored};
use crate::report::text::{listed, number, short_percent, words};

/// How many of those who tie are named.
const NAMED_IN_A_TIE: usize = 4;

/// An action or a thing, as a picker sees it.
struct Rival {
    name: String,
    score: f64,
    in_band: bool,
}

impl Rival {
    fn of(action: &Action) -> Rival {
        Rival { name: words(&action.name), score: action.score, in_band: action.in_band }
    }

    /// `aid (125.49)`.
    fn scored(&self) -> String {
        format!("{} ({})", self.name, number(self.score))
    }
}

impl Decision {
    pub(crate) fn reasons(&self) -> Vec<String> {
        let is_overruled = self.look_ahead.first().is_some_and(|scored| !scored.chosen);
        let by_scores = if is_overruled { Vec::new() } else { self.reasons_by_scores() };
        by_scores.into_iter().chain(self.look_ahead_verdict()).collect()
    }

    fn reasons_by_scores(&self) -> Vec<String> {
        if let Some(why) = self.forced_by() {
            return vec![format!("It is taken whatever the scores, since {why}.")];
        }
        let (Some(_), Some(lineage)) = (self.band, self.lineage(&self.chosen)) else {
            return vec!["Nothing scores above 0.".to_owned()];
        };
        let (mut reasons, mut siblings, mut pick) = (Vec::new(), &self.actions, self.pick);
        for action in lineage {
            reasons.extend(among_actions(action, siblings, pick));
            if let Some(taken) = self.taken(action) {
                reasons.extend(among_things(taken, action));
                let targets = &self.drawn.as_ref().unwrap_or(&action.options).targets;
                reasons.extend(among_targets(taken, targets));
            }
            (siblings, pick) = (&action.children, action.pick);
        }
        reasons
    }

    /// What the score of the chosen action's best option is made of.
    pub(crate) fn breakdown(&self) -> Option<String> {
        let action = self.lineage(&self.chosen)?.pop().filter(|action| action.can_be_picked())?;
        let best = action.candidates.first().and_then(|best| best.intent.using.as_ref());
        let (name, parts) = (words(best.unwrap_or(&action.name)), action.parts(false).join(", "));
        Some(capital(&format!("{name} scores {} from {parts}.", number(action.score))))
    }
}

impl Action {
    /// How its best option came before the targets and squares that score the same.
    pub fn ties(&self) -> Vec<String> {
        let Some(best) = self.candidates.first() else { return Vec::new() };
        let squares = equals(best, &self.other_squares);
        let squares = (!squares.is_empty()).then(|| {
            let how = tie_break(best, &best.intent.from.to_string(), &squares);
            format!("Other squares score as much. {how}")
        });
        among_targets(best, &self.options.targets).into_iter().chain(squares).collect()
    }

    /// How its picker chooses among its things or its children.
    pub fn pick_rule(&self) -> String {
        let Some([least, most]) = self.band.map(|ends| ends.map(number)) else {
            return "Nothing scores above 0.".into();
        };
        let things = self.candidates.iter().filter(|one| one.in_band);
        let count = things.count() + self.children.iter().filter(|one| one.in_band).count();
        let how = match self.pick {
            Picker::Best => return "The highest score is taken.".into(),
            Picker::Within(share) => format!("evenly within {} of the best", short_percent(share)),
            Picker::Top(size) => format!("evenly from the top {size}"),
            Picker::Weighted => "in proportion to the scores".into(),
        };
        format!("Drawn {how}: {count} in the band from {least} to {most}.")
    }
}

fn among_actions(winner: &Action, siblings: &[Action], pick: Picker) -> Vec<String> {
    let others = siblings.iter().filter(|one| one.can_be_picked() && !ptr::eq(*one, winner));
    let (peers, outranked): (Vec<_>, Vec<_>) = others.partition(|one| one.rank == winner.rank);
    let [peers, outranked] =
        [peers, outranked].map(|some| some.into_iter().map(Rival::of).collect::<Vec<_>>());
    let (rank, winner) = (winner.rank, Rival::of(winner));
    let tied = peers.iter().filter(|one| one.score == winner.score).map(|one| one.name.clone());
    let tied: Vec<_> = tied.collect();

    let by_rank = highest(&outranked).filter(|one| one.score >= winner.score).map(|one| {
        format!("{} has rank {rank}, so it comes before {}.", winner.scored(), one.scored())
    });
    let by_score = match drawn(&winner, &peers, pick) {
        Some(draw) => Some(draw),
        None if !tied.is_empty() => {
            let tie = tie(winner.name.clone(), tied, winner.score);
            Some(format!("{tie} The tie goes to the one that is written first."))
        }
        None if by_rank.is_some() => None,
        None => Some(match highest(&peers).or(highest(&outranked)) {
            Some(second) => ahead(&winner, second),
            None => format!("only {} scores above 0.", winner.scored()),
        }),
    };
    by_rank.into_iter().chain(by_score).map(|reason| capital(&reason)).collect()
}

fn among_things(taken: &Scored, action: &Action) -> Option<String> {
    let name = |one: &Scored| {
        let same_name =
            action.candidates.iter().filter(|other| other.intent.using == one.intent.using);
        match &one.intent.using {
            Some(thing) if same_name.count() == 1 => words(thing),
            _ => format!("{} {}", one.intent.aim(), one.intent.place()),
        }
    };
    let rival = |one: &Scored| Rival { name: name(one), score: one.score, in_band: one.in_band };
    let others = action.candidates.iter().filter(|one| !ptr::eq(*one, taken));
    let (winner, rivals) = (rival(taken), others.clone().map(rival).collect::<Vec<_>>());
    let tied = equals(taken, others);
    Some(capital(&match drawn(&winner, &rivals, action.pick) {
        Some(draw) => draw,
        None if tied.is_empty() => ahead(&winner, highest(&rivals)?),
        None => {
            let how = tie_break(taken, &winner.name, &tied);
            format!("{} {how}", tie(winner.name, tied.into_iter().map(name).collect(), taken.score))
        }
    }))
}

fn among_targets(taken: &Scored, targets: &[Scored]) -> Option<String> {
    let (winner, using) = (taken.intent.target.as_ref()?, &taken.intent.using);
    let is_rival =
        |one: &&Scored| one.intent.using == *using && one.intent.target.as_ref() != Some(winner);
    let tied = equals(taken, targets.iter().filter(is_rival));
    let names = tied.iter().filter_map(|one| one.intent.target.clone()).collect();
    (!tied.is_empty()).then(|| {
        format!("{} {}", tie(winner.clone(), names, taken.score), tie_break(taken, winner, &tied))
    })
}

/// The first of the highest.
fn highest(rivals: &[Rival]) -> Option<&Rival> {
    rivals.iter().min_by(|one, other| other.score.total_cmp(&one.score))
}

fn equals<'s>(taken: &Scored, others: impl IntoIterator<Item = &'s Scored>) -> Vec<&'s Scored> {
    others.into_iter().filter(|one| one.score == taken.score).collect()
}

/// How chance picked the winner, if any of its rivals had a chance too.
fn drawn(winner: &Rival, rivals: &[Rival], pick: Picker) -> Option<String> {
    let count = 1 + rivals.iter().filter(|one| one.in_band).count();
    let better = highest(rivals).filter(|best| best.score > winner.score).map(Rival::scored);
    let standing = match &better {
        Some(best) => format!("though {best} scores highest"),
        None => "and scores highest".to_owned(),
    };
    let how = match (pick, better) {
        (Picker::Best, _) => return None,
        _ if count == 1 => return None,
        (Picker::Within(share), Some(best)) => format!("within {} of {best}", short_percent(share)),
        (Picker::Within(share), None) => {
            format!("from the {count} within {} of the best, {standing}", short_percent(share))
        }
        (Picker::Top(_), _) => format!("from the top {count}, {standing}"),
        (Picker::Weighted, _) => format!("from {count} in proportion to their scores, {standing}"),
    };
    Some(format!("{} was drawn {how}.", winner.scored()))
}

fn ahead(winner: &Rival, second: &Rival) -> String {
    // Scores that are rounded to one figure would pass for a tie.
    let is_close = number(winner.score) == number(second.score);
    let gap =
        if is_close { format!("{:.1e} ", winner.score - second.score) } else { String::new() };
    format!("{} scores highest, {gap}ahead of {}.", winner.scored(), second.scored())
}

/// `Hrolf and Brand both score 9.6.`
fn tie(winner: String, mut names: Vec<String>, score: f64) -> String {
    names.insert(0, winner);
    let count = names.len();
    if count > NAMED_IN_A_TIE {
        names.truncate(NAMED_IN_A_TIE - 1);
        names.push(format!("{} more", count - names.len()));
    }
    let all = if count == 2 { "both" } else { "all" };
    format!("{} {all} score {}.", listed(&names), number(score))
}

/// How the option that is `taken`, and goes by `name`, came before its equals.
fn tie_break(taken: &Scored, name: &str, equals: &[&Scored]) -> String {
    let as_near = equals.iter().filter(|one| one.feet == taken.feet).count();
    let went = format!("The tie went to {name}");
    let least = |feet| format!("the least movement ({feet} ft)");
    match taken.feet {
        None => format!("{went}, by the least movement or else by a seeded draw."),
        Some(feet) if as_near == 0 => format!("{went}, which takes {}.", least(feet)),
        Some(_) if as_near == equals.len() => {
            format!("They take the same movement, so the tie went to {name} by a seeded draw.")
        }
        Some(feet) => format!("{went}, by a seeded draw among those that take {}.", least(feet)),
    }
}

fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
