use serde_json::json;

use super::{DUEL, MELEE, number, replayed};
use crate::support::{assert_matches, json_output};

#[test]
fn each_measure_is_the_difference_between_two_batches() {
    let batch = |archetype| {
        json_output(&format!("batch {DUEL} -n 80 --set sides.axe.0.archetype={archetype}"))
    };
    let (before, after) = (batch("slugger"), batch("idle"));
    for (measure, field) in
        [("wins", "win_rate"), ("deaths", "mean_deaths"), ("hp_left", "mean_hp_left")]
    {
        let report = json_output(&format!(
            "compare {DUEL} --side axe --archetypes slugger,idle -n 80 --measure {measure}"
        ));
        let [before, after] = [&before, &after].map(|batch| number(&batch["sides"]["axe"][field]));
        assert_matches(
            &report["archetypes"]["idle"],
            json!({field: after, "difference": after - before}),
        );
    }
}

#[test]
fn fewer_deaths_are_better() {
    let line = format!(
        "compare {DUEL} --set creatures.swordsman.abilities.str=30 --set creatures.swordsman.hp=1"
    );
    let report = json_output(&format!(
        "{line} --side axe --archetypes idle,slugger --measure deaths -n 400"
    ));
    assert_matches(
        &report["archetypes"]["slugger"],
        json!({"difference": {"max": 0}, "verdict": "better"}),
    );
}

#[test]
fn the_named_fights_replay_as_told_even_for_one_of_a_crowd() {
    let report = json_output(
        "compare mirror --side west --who Swordsman_2 --archetypes mindless,average -n 40",
    );
    let challenger = &report["archetypes"]["average"];
    for (example, winners) in
        [("better_fight", ["west", "east"]), ("worse_fight", ["east", "west"])]
    {
        let ends = ["command", "baseline_command"].map(|key| replayed(&challenger[example][key]));
        assert_eq!(ends.map(|end| end["winner"].clone()), winners);
    }
}

#[test]
fn choices_are_those_of_the_combatants_who_were_cast() {
    let report = json_output(&format!(
        "compare {MELEE} --side axes --who Axeman_3 --archetypes idle,mindless -n 10"
    ));
    let batch = json_output(&format!("batch {MELEE} -n 10 --set sides.axes.2.archetype=mindless"));
    assert_eq!(
        report["archetypes"]["mindless"]["actions"],
        batch["combatants"]["Axeman 3"]["actions"]
    );
    assert_eq!(report["archetypes"]["idle"]["actions"], json!({}));
}

#[test]
fn a_search_for_a_verdict_ends_on_a_rout_and_on_equals() {
    let line =
        format!("compare {DUEL} --set sides.sword.0.archetype=idle --side axe --until-clear");
    let rout = json_output(&format!("{line} --archetypes idle,slugger"));
    let challenger = json!({"slugger": {"difference": 1, "verdict": "better"}});
    assert_matches(
        &rout,
        json!({"stopped_by": "clear", "fights": {"max": 64}, "archetypes": challenger}),
    );

    let equals = json_output(&format!("{line} --archetypes slugger,slugger"));
    let twin = json!({"slugger (2)": {"difference_ci95": [{"min": -0.01}, {"max": 0.01}], "verdict": "unclear"}});
    assert_matches(
        &equals,
        json!({"stopped_by": "precision", "fights": {"max": 1500}, "archetypes": twin}),
    );
}
