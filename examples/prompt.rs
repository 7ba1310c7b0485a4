//! A person plays one side at the prompt, and archetypes play the rest.
//!
//! ```sh
//! cargo run --example prompt -- [SCENARIO [SIDE [SEED]]]
//! ```

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use serde_json::Value;
use skirmish::{Fight, Loader, Scenario, Step};

const SCENARIO: &str = "
name: Orcs in the ruin
map: |
  ............
  ...#....~~..
  ...#....~...
  .......#....
  ............
sides:
  party:
    - {name: Hrolf, creature: barbarian_5, at: [1, 2]}
    - {name: Ember, creature: sorcerer_5, at: [0, 3]}
  raiders:
    - {creature: ogre, at: [10, 3]}
    - {creature: orc, count: 3, at: [10, 0]}
";

/// There is one of these for every square in reach, so they are typed and not listed.
const MOVES: [&str; 2] = ["move", "withdraw"];

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match play(&mut io::stdout()) {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn play(out: &mut impl Write) -> Fallible {
    let mut arguments = std::env::args().skip(1);
    let scenario = match arguments.next() {
        Some(path) => Loader::new().load(path)?,
        None => Loader::new().parse(SCENARIO)?,
    };
    let sides: Vec<_> = scenario.sides().collect();
    let side = arguments.next().map_or(Some(0), |name| sides.iter().position(|side| *side == name));
    let side = side.ok_or_else(|| format!("the sides are {}", sides.join(" and ")))?;
    let seed = arguments.next().map_or(Ok(1), |seed| seed.parse());
    let seed = seed.map_err(|_| "the seed must be a whole number")?;

    let mut fight = Fight::new(&scenario, seed, 0);
    let mine = fight.combatants().filter(|one| one.side() == side);
    for name in mine.map(|one| one.name().to_owned()).collect::<Vec<_>>() {
        fight.control(&name)?;
    }
    writeln!(out, "{}. You play {}.", scenario.name(), sides[side])?;

    loop {
        let step = fight.step();
        for event in fight.take_events() {
            if let Some(line) = narrate(event.kind(), &event.json().parse()?) {
                writeln!(out, "{line}")?;
            }
        }
        match step {
            Step::Over(_) => return Ok(()),
            Step::Waiting => {
                draw(out, &scenario, &fight, side)?;
                if !ask(out, &mut fight)? {
                    return Ok(());
                }
            }
            _ => {}
        }
    }
}

/// Has the player make one decision. Says whether they want to go on.
fn ask(out: &mut impl Write, fight: &mut Fight) -> Fallible<bool> {
    let name = fight.waiting().ok_or("nobody is waiting")?.name().to_owned();
    let (moves, menu): (Vec<_>, Vec<_>) =
        fight.commands().into_iter().partition(|command| MOVES.contains(&command.verb()));
    for (number, command) in (1..).zip(&menu) {
        writeln!(out, "{number:4}. {command}")?;
    }
    let verbs = MOVES.iter().filter(|verb| moves.iter().any(|command| command.verb() == **verb));
    let typed: String = verbs.map(|verb| format!("`{verb} X Y`, ")).collect();
    writeln!(out, "Type a number, {typed}`auto` or `quit`.")?;

    loop {
        write!(out, "{name}> ")?;
        out.flush()?;
        let Some(line) = io::stdin().lines().next().transpose()? else {
            writeln!(out)?;
            return Ok(false);
        };
        let command = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["quit"] => return Ok(false),
            ["auto"] => return Ok(fight.delegate().map(|()| true)?),
            [number] => number.parse::<usize>().ok().and_then(|n| menu.get(n.checked_sub(1)?)),
            [verb, x, y] => moves.iter().find(|command| {
                command.verb() == verb && command.square().map(Ok) == [x, y].map(str::parse)
            }),
            _ => None,
        };
        match command {
            Some(command) => return Ok(fight.perform(command).map(|()| true)?),
            None => writeln!(out, "{name} cannot do that now.")?,
        }
    }
}

/// Draws the map, with the player's side in capitals.
fn draw(out: &mut impl Write, scenario: &Scenario, fight: &Fight, side: usize) -> Fallible {
    let mut rows: Vec<Vec<char>> = scenario.map().map(|row| row.chars().collect()).collect();
    let mut legend = Vec::new();
    for (one, letter) in fight.combatants().zip(('a'..='z').cycle()) {
        if !one.is_standing() {
            continue;
        }
        let letter = if one.side() == side { letter.to_ascii_uppercase() } else { letter };
        let span = one.span() as usize;
        let [x, y] = one.at().map(|along| along as usize);
        for row in rows.iter_mut().skip(y).take(span) {
            row.iter_mut().skip(x).take(span).for_each(|square| *square = letter);
        }
        let conditions: String = one.conditions().map(|name| format!(", {name}")).collect();
        let (name, hp, max_hp) = (one.name(), one.hp(), one.max_hp());
        legend.push(format!("{letter}  {name} at [{x}, {y}], {hp}/{max_hp} hp{conditions}"));
    }

    let columns = 0..rows.first().map_or(0, Vec::len);
    writeln!(out, "\n   {}", columns.map(|x| format!("{x:3}")).collect::<String>())?;
    for (y, row) in rows.iter().enumerate() {
        let squares: String = row.iter().map(|square| format!("{square:>3}")).collect();
        writeln!(out, "{y:3}{squares}")?;
    }
    Ok(writeln!(out, "\n{}\n", legend.join("\n"))?)
}

/// A line for each event that is worth one. `docs/events.md` lists their fields.
fn narrate(kind: &str, event: &Value) -> Option<String> {
    let text = |key: &str| event[key].as_str().unwrap_or_default();
    let either = |key: &str, yes, no| if event[key] == true { yes } else { no };
    let (actor, target, amount, hp) =
        (text("actor"), text("target"), &event["amount"], &event["hp"]);
    Some(match kind {
        "round" => format!("\n== Round {} ==", event["round"]),
        "arrive" => format!("{actor} arrives."),
        "move" => format!("{actor} moves to [{}, {}].", event["to"][0], event["to"][1]),
        "attack" => format!(
            "{actor} {} {target} with {}{}.",
            either("hit", either("critical", "critically hits", "hits"), "misses"),
            text("using"),
            either("opportunity", " (attack of opportunity)", ""),
        ),
        "cast" => format!("{actor} casts {}.", text("spell")),
        "use_item" => format!("{actor} uses {}.", text("item")),
        "use_special" => format!("{actor} uses {}.", text("special")),
        "save" => format!("  {actor} {} the save.", either("success", "makes", "fails")),
        "check" | "contest" => {
            format!(
                "  {actor} {} the {} check.",
                either("success", "makes", "fails"),
                text("check")
            )
        }
        "damage" => format!("  {target} takes {amount} damage ({hp} hp)."),
        "heal" => format!("  {target} regains {amount} ({hp} hp)."),
        "unaffected" => format!("  {target} is unaffected."),
        "condition" if event["implied"] == false && text("condition") != "flat_footed" => {
            format!("  {target} is {}{}.", either("active", "", "no longer "), text("condition"))
        }
        "end" => match event["winner"].as_str() {
            Some(winner) => format!("\nThe winner: {winner}."),
            None => "\nIt is a draw.".to_owned(),
        },
        // The plain deeds, such as `charge`, `drop` and `stand_up`.
        _ if event.get("using").is_some() => {
            let words = [&kind.replace('_', " "), text("using"), target];
            let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
            format!("{actor}: {}.", words.join(", "))
        }
        _ => return None,
    })
}
