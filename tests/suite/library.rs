//! A game's use of the library: stepping a fight, commanding in it, and adding to the scorer.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use skirmish::{Command, Event, Fight, FightError, Loader, Log, Outcome, Scenario, Scorer, Step};

use crate::support::{OGRE_DUEL, assert_matches, events_of, play};

fn parsed(events: &[Event]) -> Vec<Value> {
    events.iter().map(|event| serde_json::from_str(event.json()).unwrap()).collect()
}

fn control_all(fight: &mut Fight) {
    for name in fight.combatants().map(|one| one.name().to_owned()).collect::<Vec<_>>() {
        fight.control(&name).unwrap();
    }
}

/// Steps until the fight waits or is over.
fn settle(fight: &mut Fight) -> Step {
    std::iter::repeat_with(|| fight.step()).find(|step| *step != Step::Going).unwrap()
}

/// Plays to the end, delegating every decision that the fight waits for.
fn finish(fight: &mut Fight) -> Outcome {
    loop {
        match settle(fight) {
            Step::Over(outcome) => return outcome,
            _ => fight.delegate().unwrap(),
        }
    }
}

fn waiting_for_grak(scenario: &Scenario) -> Fight {
    let mut fight = Fight::new(scenario, 1, 0);
    fight.control("Grak").unwrap();
    assert_eq!(settle(&mut fight), Step::Waiting);
    fight.take_events();
    fight
}

fn move_to(fight: &Fight, square: [i32; 2]) -> Command {
    let mut commands = fight.commands().into_iter();
    commands.find(|command| command.verb() == "move" && command.square() == square).unwrap()
}

#[test]
fn stepping_and_delegating_give_the_logged_fight() {
    for name in ["orc_raid", "ambush", "crypt"] {
        let scenario = Loader::new().load(name).unwrap();
        for (log, controlled) in
            [(Log::Events, false), (Log::Events, true), (Log::Explained, false)]
        {
            let mut written = Vec::new();
            let outcome = scenario.write_log(3, 7, log, &mut written).unwrap();

            let mut fight = Fight::new(&scenario, 3, 7);
            fight.set_log(log);
            if controlled {
                control_all(&mut fight);
            }
            assert_eq!(finish(&mut fight), outcome);
            assert_eq!(fight.step(), Step::Over(outcome));
            assert_eq!(fight.round(), outcome.rounds());

            let events = fight.take_events();
            let lines = str::from_utf8(&written).unwrap().lines();
            assert!(events.iter().map(Event::json).eq(lines), "{name} differs with {log:?}");
            for (event, fields) in events.iter().zip(parsed(&events)) {
                assert_matches(&fields, json!({"event": event.kind(), "round": event.round()}));
            }
            assert!(fight.take_events().is_empty());
        }
    }
}

#[test]
fn a_controlled_combatant_waits_and_does_as_it_is_told() {
    let scenario = Loader::new().parse(OGRE_DUEL).unwrap();
    let mut fight = waiting_for_grak(&scenario);
    assert_eq!(fight.step(), Step::Waiting);
    assert!(fight.take_events().is_empty());

    let walk = move_to(&fight, [4, 1]);
    assert_eq!(walk.to_string(), "move to [4, 1]");
    fight.perform(&walk).unwrap();
    assert_eq!(fight.waiting().map(|one| (one.name(), one.at())), Some(("Grak", [4, 1])));

    let commands = fight.commands();
    let attack = commands.iter().find(|command| command.verb() == "attack").unwrap();
    assert_eq!((attack.using(), attack.target()), (Some("greatclub"), Some("Ug")));
    assert_eq!(attack.to_string(), "attack Ug with greatclub");
    fight.perform(attack).unwrap();
    let events = parsed(&fight.take_events());
    assert_matches(
        events_of(&events, "attack").next().unwrap(),
        json!({"actor": "Grak", "target": "Ug", "using": "greatclub"}),
    );
}

#[test]
fn a_game_can_draw_the_map_and_those_on_it() {
    let yaml = "
        map: ['..#.....', '...~....', '.......>']
        sides:
          ogres: [{creature: ogre, at: [0, 0]}]
          orcs:
            - {creature: orc, at: [7, 0]}
            - {creature: orc, at: [6, 0], hp: -5}
            - {creature: orc, at: [5, 0], arrives: round > 5}
    ";
    let scenario = Loader::new().parse(yaml).unwrap();
    assert!(scenario.map().eq(["..#.....", "...~....", ".......>"]));
    let fight = Fight::new(&scenario, 1, 0);
    let seen: Vec<_> =
        fight.combatants().map(|one| (one.span(), one.is_on_map(), one.is_standing())).collect();
    assert_eq!(seen, [(2, true, true), (1, true, true), (1, true, false), (1, false, false)]);
}

#[test]
fn commands_come_in_every_style_and_with_every_weapon() {
    let scenario = Loader::new()
        .set("sides.orcs.0.at=[2, 0]")
        .set("creatures.ogre.feats=[power_attack]")
        .parse(OGRE_DUEL)
        .unwrap();
    let labels: BTreeSet<_> =
        waiting_for_grak(&scenario).commands().iter().map(Command::to_string).collect();
    for ending in
        ["greatclub", "greatclub (power attack 3)", "greatclub (defensively)", "unarmed_strike"]
    {
        assert!(labels.contains(&format!("attack Ug with {ending}")), "{ending}: {labels:#?}");
    }
}

#[test]
fn a_command_says_how_it_is_done() {
    let loader = Loader::new()
        .set("sides.orcs.0.at=[2, 0]")
        .set("creatures.ogre.weapons=[spear]")
        .set("creatures.ogre.feats=[power_attack, combat_expertise]");
    let scenario = loader.parse(OGRE_DUEL).unwrap();
    let commands = waiting_for_grak(&scenario).commands();
    for (label, manner) in [
        ("attack Ug with spear", (None, false, false, 0, 0)),
        ("attack Ug with spear (ranged)", (None, true, false, 0, 0)),
        ("attack Ug with spear (ranged, defensively)", (None, true, true, 0, 0)),
        ("attack Ug with spear (power attack 2)", (None, false, false, 2, 0)),
        ("attack Ug with spear (combat expertise 3)", (None, false, false, 0, 3)),
        ("move to [0, 1] (five-foot step)", (Some("step"), false, false, 0, 0)),
        ("move to [4, 1]", (Some("walk"), false, false, 0, 0)),
    ] {
        let one = commands.iter().find(|one| one.to_string() == label).expect(label);
        let feats = (one.power_attack(), one.combat_expertise());
        assert_eq!((one.pace(), one.is_ranged(), one.is_defensive(), feats.0, feats.1), manner);
    }
}

#[test]
fn a_spell_is_cast_as_its_command_says() {
    let yaml = "
        map: 9x7
        script: {initiative: [Troll 1, Grak]}
        creatures:
          mage:
            hit_dice: 5d4
            hp: 100
            skills: {concentration: 60}
            caster: {level: 5, ability: int}
            spells: {burning_hands: 1, fireball: 1, haste: 1}
        sides:
          a: [{name: Grak, creature: mage, at: [0, 3]}, {creature: orc, at: [0, 0]}]
          b: [{creature: troll, at: [1, 3], archetype: idle}, {creature: orc, at: [7, 6]}]
    ";
    let scenario = Loader::new().parse(yaml).unwrap();
    let (fight, mut seen) = (waiting_for_grak(&scenario), BTreeSet::new());
    for command in fight.commands().iter().filter(|one| one.verb() == "cast") {
        let mut trial = fight.clone();
        trial.perform(command).unwrap();
        let (events, area) = (parsed(&trial.take_events()), Vec::from_iter(command.area()));
        let cast = events_of(&events, "cast").next().unwrap();
        assert_matches(cast, json!({"area": area, "defensively": command.is_defensive()}));
        let targets = Vec::from_iter(command.target().into_iter().chain(command.other_targets()));
        assert!(!area.is_empty() || cast["targets"] == json!(targets), "{command}: {cast}");
        seen.extend([
            (!area.is_empty()).then_some("area"),
            command.is_defensive().then_some("defensively"),
            (targets.len() > 1).then_some("several"),
        ]);
    }
    assert!(seen.into_iter().flatten().eq(["area", "defensively", "several"]));
}

/// All that a game can read of a command but its label.
fn parts(one: &Command) -> Value {
    let aim = json!([Vec::from_iter(one.other_targets()), Vec::from_iter(one.area())]);
    let style = (one.is_ranged(), one.is_defensive(), one.power_attack(), one.combat_expertise());
    json!([one.verb(), one.using(), one.target(), one.square(), one.pace(), aim, style])
}

#[test]
fn saved_indexes_replay_a_fight_and_commands_that_read_alike_do_alike() {
    let play = |name: &str, pick: &mut dyn FnMut(&Fight, &[Command]) -> usize| {
        let scenario = Loader::new().set("max_rounds=4").load(name).unwrap();
        let mut fight = Fight::new(&scenario, 5, 0);
        control_all(&mut fight);
        while settle(&mut fight) == Step::Waiting {
            let commands = fight.commands();
            fight.perform(&commands[pick(&fight, &commands)]).unwrap();
        }
        fight.take_events()
    };
    for name in ["orc_raid", "dragon"] {
        let (mut random, mut saved) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
        let first = play(name, &mut |fight, commands| {
            let events = |command| {
                let mut trial = fight.clone();
                trial.perform(command).unwrap();
                trial.take_events()
            };
            let mut alike = BTreeMap::new();
            for command in commands {
                if let Some(twin) = alike.insert(parts(command).to_string(), command) {
                    assert!(events(twin) == events(command), "`{twin}` and `{command}` in {name}");
                }
            }
            let index = random.random_range(0..commands.len());
            saved.push(index);
            index
        });
        let replay = || play(name, &mut |_, _| saved.remove(0));
        assert!(first == std::thread::scope(|scope| scope.spawn(replay).join().unwrap()));
    }
}

#[test]
fn stale_and_foreign_commands_change_nothing() {
    let scenario = Loader::new().parse(OGRE_DUEL).unwrap();
    let (mut fight, mut other) = (waiting_for_grak(&scenario), waiting_for_grak(&scenario));
    let (first, second) = (move_to(&fight, [2, 0]), move_to(&fight, [3, 0]));
    assert_eq!(other.perform(&first), Err(FightError::StaleCommand));
    assert!(other.take_events().is_empty());

    // A clone takes the same commands, until the two part ways.
    let mut clone = fight.clone();
    clone.perform(&second).unwrap();
    fight.perform(&first).unwrap();
    fight.take_events();
    assert_eq!(fight.perform(&second), Err(FightError::StaleCommand));
    assert_eq!(fight.perform(&move_to(&clone, [0, 0])), Err(FightError::StaleCommand));
    assert!(fight.take_events().is_empty());

    // One swing leaves the ogre a move.
    let beside = Loader::new().set("sides.orcs.0.at=[2, 0]").set("creatures.orc.hp=500");
    let scenario = beside.parse(OGRE_DUEL).unwrap();
    let mut fight = waiting_for_grak(&scenario);
    let back = move_to(&fight, [0, 1]);
    fight.delegate().unwrap();
    assert_eq!(fight.perform(&back), Err(FightError::StaleCommand));
}

#[test]
fn only_the_controlled_take_commands() {
    let scenario = Loader::new().parse(OGRE_DUEL).unwrap();
    let mut fight = waiting_for_grak(&scenario);
    assert_eq!(fight.control("Gark"), Err(FightError::UnknownCombatant("Gark".into())));

    let walk = move_to(&fight, [2, 0]);
    fight.release("Grak").unwrap();
    assert!(fight.waiting().is_none() && fight.commands().is_empty());
    assert_eq!(fight.perform(&walk), Err(FightError::NotWaiting));
    assert_eq!(fight.delegate(), Err(FightError::NotWaiting));
    assert_eq!(settle(&mut fight), Step::Over(scenario.play(1, 0)));
}

#[test]
fn a_fight_that_is_over_has_its_outcome_and_waits_for_nothing() {
    let scenario = Loader::new().parse(OGRE_DUEL).unwrap();
    let mut fight = waiting_for_grak(&scenario);
    let walk = move_to(&fight, [2, 0]);
    assert_eq!(fight.outcome(), None);
    let outcome = finish(&mut fight);
    assert_eq!((fight.outcome(), outcome.draw()), (Some(outcome), None));
    assert_eq!(fight.perform(&walk), Err(FightError::NotWaiting));
    assert_eq!(Fight::new(&scenario, 1, 0).perform(&walk), Err(FightError::NotWaiting));

    assert_eq!(fight.combatant("Ug").map(|one| one.creature()), Some("orc"));
    assert!(fight.combatant("orc").is_none());
}

#[test]
fn an_outcome_names_its_draw_as_the_log_does() {
    let idle = Loader::new().set("sides.ogres.0.archetype=idle").set("sides.orcs.0.archetype=idle");
    for (loader, kind) in [(idle.clone(), "standoff"), (idle.set("max_rounds=1"), "round_limit")] {
        let scenario = loader.parse(OGRE_DUEL).unwrap();
        assert_eq!(scenario.play(1, 0).draw(), Some(kind));
        assert_eq!(play(&scenario, 1, 0, Log::Events).last().unwrap()["draw"], kind);
    }
}

#[test]
fn one_who_must_flee_may_stay_only_when_cornered() {
    let verbs = |map: &str| {
        let yaml = format!(
            "
            map: {map}
            script: {{initiative: [Grak]}}
            sides:
              a: [{{name: Grak, creature: orc, at: [1, 0], conditions: [frightened]}}]
              b: [{{creature: orc, at: [0, 0], archetype: idle}}]
            "
        );
        let scenario = Loader::new().parse(&yaml).unwrap();
        let commands = waiting_for_grak(&scenario).commands();
        commands.iter().map(|command| command.verb().to_owned()).collect::<BTreeSet<_>>()
    };
    let free = verbs("9x1");
    assert!(free.contains("flee") && !free.contains("end_turn"), "{free:?}");
    assert!(verbs("2x1").contains("end_turn"));
}

/// At each decision one command of every verb and thing is tried on a clone, and one is played.
#[test]
fn listed_commands_are_accepted_in_random_play() {
    let mut tried = BTreeSet::new();
    let names =
        ["orc_raid", "ambush", "crypt", "dragon", "owlbear_den", "medusa_lair", "wolf_pack"];
    for (seed, name) in (0..).zip(names) {
        let scenario = Loader::new().load(name).unwrap();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut fight = Fight::new(&scenario, seed, 0);
        control_all(&mut fight);
        while settle(&mut fight) == Step::Waiting && fight.round() <= 8 {
            fight.take_events();
            let commands = fight.commands();
            let mut kinds = BTreeMap::<_, Vec<_>>::new();
            for command in &commands {
                kinds.entry((command.verb(), command.using())).or_default().push(command);
            }
            let sample: Vec<_> =
                kinds.values().map(|kind| *kind.choose(&mut random).unwrap()).collect();
            for command in &sample {
                let mut trial = fight.clone();
                trial.perform(command).unwrap();
                let events = trial.take_events();
                let refusal = events.iter().find(|event| event.kind() == "refused");
                assert_eq!(refusal, None, "`{command}` in round {} of {name}", fight.round());
                tried.insert(command.verb().to_owned());
            }
            fight.perform(sample.choose(&mut random).expect("there is always a command")).unwrap();
        }
    }
    for verb in ["attack", "charge", "cast", "use_item", "use_special", "grapple", "stand_up"] {
        assert!(tried.contains(verb), "`{verb}` never came up");
    }
}

/// Whom an ogre between two orcs strikes first, when it scores its targets by `input`.
fn first_target(loader: Loader, input: &str) -> Value {
    let yaml = format!(
        "
        map: 4x2
        script: {{initiative: [Grak]}}
        archetypes:
          picky:
            actions:
              attack: {{using: melee, base: 100, inputs: {{taste: {input}}}}}
        sides:
          ogres: [{{name: Grak, creature: ogre, at: [1, 0], archetype: picky}}]
          orcs:
            - {{name: Weak, creature: orc, at: [0, 0], hp: 1}}
            - {{name: Hale, creature: orc, at: [3, 0], hp: 4}}
        "
    );
    let events = play(&loader.parse(&yaml).unwrap(), 1, 0, Log::Events);
    events_of(&events, "attack").next().unwrap()["target"].clone()
}

#[test]
fn a_registered_input_changes_a_decision() {
    for name in ["Weak", "Hale"] {
        let loader = Loader::new().input("grudge", move |option| {
            let is_foe = option.target().is_some_and(|target| target.name() == name);
            f64::from(option.actor().name() == "Grak" && is_foe)
        });
        assert_eq!(first_target(loader, "{value: grudge, weight: 50}"), name);
    }
}

#[test]
fn a_registered_normalizer_changes_a_decision() {
    let input = "{value: target.hp, normalize: own, weight: 50}";
    assert_eq!(first_target(Loader::new().normalizer("own", |hp| hp / 4.0), input), "Hale");
    assert_eq!(first_target(Loader::new().normalizer("own", |hp| 1.0 / hp), input), "Weak");
}

#[test]
fn a_registered_curve_changes_a_decision() {
    let input = "{value: target.hp, normalize: {max: 4}, curve: own, weight: 50}";
    assert_eq!(first_target(Loader::new().curve("own", |x| x), input), "Hale");
    assert_eq!(first_target(Loader::new().curve("own", |x| 1.0 - x), input), "Weak");
}

#[test]
fn the_last_registration_overrides_a_built_in_input_and_nan_is_zero() {
    let input = "{value: target.hp, weight: 10}";
    let prefers = |name: &'static str, otherwise: f64| {
        move |option: &skirmish::Consideration<'_>| {
            if option.target().is_some_and(|one| one.name() == name) { 1.0 } else { otherwise }
        }
    };
    assert_eq!(first_target(Loader::new(), input), "Hale");
    for otherwise in [0.0, f64::NAN] {
        let loader = Loader::new().input("target.hp", prefers("Hale", 0.0));
        let loader = loader.input("target.hp", prefers("Weak", otherwise));
        assert_eq!(first_target(loader, input), "Weak");
    }
}

#[test]
fn a_name_that_no_file_could_use_is_refused() {
    let errors = |name: &str| {
        let (scorer, yaml) = (Scorer::<()>::builder, "actions: {rest: {base: 1}}");
        [
            ("an input", Loader::new().input(name, |_| 0.0).parse(OGRE_DUEL).err()),
            ("a normalizer", Loader::new().normalizer(name, f64::abs).parse(OGRE_DUEL).err()),
            ("a curve", Loader::new().curve(name, f64::abs).parse(OGRE_DUEL).err()),
            ("an input", scorer().input(name, |()| 0.0).parse(yaml).err()),
            ("a normalizer", scorer().normalizer(name, f64::abs).parse(yaml).err()),
            ("a curve", scorer().curve(name, f64::abs).parse(yaml).err()),
        ]
    };
    let long = "x".repeat(201);
    for name in ["true", "my mark", "", " x", "a-b", "2nd", "Min", "(x)", "params.x", &long] {
        for (what, error) in errors(name) {
            let error = error.expect(name);
            let wanted = format!("error: `{name}` cannot be the name of {what}\n");
            assert!(error.to_string().starts_with(&wanted), "{error}");
            assert_eq!(format!("{error:?}"), error.to_string());
        }
    }
    assert!(format!("{:?}", errors("my mark")[0]).contains("call it `my_mark`"));
    for name in ["my.mark", "Größe", "minimum"] {
        assert!(errors(name).iter().all(|(_, error)| error.is_none()), "{name}");
    }
}

#[test]
fn a_registered_input_outside_an_archetype_is_said_to_be_out_of_place() {
    for name in ["marked", "my.mark", "ug.marked"] {
        for setting in [
            format!("triggers=[{{when: {name}, end: draw}}]"),
            format!("sides.orcs.0.arrives={name}"),
        ] {
            let error =
                Loader::new().input(name, |_| 1.0).set(setting).parse(OGRE_DUEL).unwrap_err();
            for words in [&format!("`{name}` cannot be read here"), "only an archetype can read"] {
                assert!(error.to_string().contains(words), "{error}");
            }
        }
    }
}

#[test]
fn a_fight_can_go_on_in_another_thread() {
    let scenario = Loader::new().load("mirror").unwrap();
    let mut fight = Fight::new(&scenario, 3, 4);
    (0..5).for_each(|_| _ = fight.step());
    let finish = move || loop {
        if let Step::Over(outcome) = fight.step() {
            return outcome;
        }
    };
    let outcome = std::thread::scope(|scope| scope.spawn(finish).join().unwrap());
    assert_eq!(outcome, scenario.play(3, 4));
}

#[test]
fn typed_events_say_what_their_json_says() {
    use skirmish::events::EventData;

    let scenario = Loader::new().load("orc_raid").unwrap();
    let mut fight = Fight::new(&scenario, 3, 0);
    while !matches!(fight.step(), Step::Over(_)) {}
    let (mut attacks, mut wounds) = (0, 0);
    for event in fight.take_events() {
        let json: serde_json::Value = serde_json::from_str(event.json()).unwrap();
        match event.data() {
            EventData::Attack(attack) => {
                assert_eq!(
                    (&json["event"], &json["actor"]),
                    (&"attack".into(), &attack.actor.as_str().into())
                );
                assert_eq!(
                    attack.bonus,
                    attack.modifiers.iter().map(|one| one.amount).sum::<i32>()
                );
                assert_eq!(json["hit"], attack.hit);
                attacks += 1;
            }
            EventData::Damage(damage) => {
                assert_eq!(json["amount"], damage.amount);
                wounds += 1;
            }
            _ => assert!(!["attack", "damage"].contains(&event.kind())),
        }
    }
    assert!(attacks > 0 && wounds > 0);
}

#[test]
fn a_fight_outlives_its_scenario_and_crosses_threads() {
    let expected = Loader::new().parse(OGRE_DUEL).unwrap().play(1, 0);
    let mut fight = Fight::new(&Loader::new().parse(OGRE_DUEL).unwrap(), 1, 0);
    assert_eq!(fight.scenario().play(1, 0), expected);
    assert_eq!(std::thread::spawn(move || finish(&mut fight)).join().unwrap(), expected);
}

#[test]
fn a_scenario_is_freed_with_its_last_fight() {
    let held = std::sync::Arc::new(());
    let inside = std::sync::Arc::clone(&held);
    let loader = Loader::new().input("held", move |_| std::sync::Arc::strong_count(&inside) as f64);
    let fight = Fight::new(&loader.parse(OGRE_DUEL).unwrap(), 1, 0);
    drop(loader);
    assert_eq!(std::sync::Arc::strong_count(&held), 2);
    drop(fight);
    assert_eq!(std::sync::Arc::strong_count(&held), 1);
}

#[test]
fn a_fork_has_fresh_dice_and_leaves_the_fight_alone() {
    let scripted = Loader::new().set("script.rolls.Grak=[20, 20, 20]").parse(OGRE_DUEL).unwrap();
    let events = |mut fight: Fight| (finish(&mut fight), fight.take_events()).1;
    let (fight, plain) =
        (waiting_for_grak(&scripted), waiting_for_grak(&Loader::new().parse(OGRE_DUEL).unwrap()));
    let real = events(fight.clone());

    let forks = Vec::from_iter((0..8).map(|seed| events(fight.fork(seed))));
    assert!(forks.iter().any(|fork| *fork != forks[0]) && forks.iter().any(|fork| *fork != real));
    assert_eq!(forks, Vec::from_iter((0..8).map(|seed| events(plain.fork(seed)))));
    fight.fork(0).perform(&move_to(&fight, [1, 1])).unwrap();
    assert_eq!(events(fight), real);
}

#[test]
fn an_input_sees_the_verb() {
    let loader =
        Loader::new().input("guarded", |option| f64::from(option.verb() == Some("total_defense")));
    let actions = "{approach: {base: 2, inputs: {mine: {use: mine}}}, guard: {do: total_defense, base: 1, inputs: {mine: {use: mine}}}}";
    let archetype = format!(
        "archetypes: {{wary: {{inputs: {{mine: {{value: guarded, weight: 5}}}}, actions: {actions}}}}}"
    );
    let scenario = loader
        .set("sides.ogres.0.archetype=wary")
        .parse(&format!("{OGRE_DUEL}{archetype}"))
        .unwrap();
    let decision: Value = waiting_for_grak(&scenario).explain().unwrap().json().parse().unwrap();
    assert_matches(
        &decision,
        json!({"chosen": "guard", "actions": [{"score": 2}, {"score": 6}, {}]}),
    );
}
