//! Shards, and runs that are cut short.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use super::{DUEL, assert_refused, printed};
use crate::support::{folder, skirmish};

fn shard(folder: &Path, job: &str, part: &str, name: &str) {
    fs::write(folder.join(name), printed(folder, &format!("{job} --shard {part}"))).unwrap();
}

#[test]
fn merged_shards_are_the_very_bytes_of_the_whole() {
    let folder = folder(&[]);
    let (folder, page) = (folder.path(), || fs::read(folder.path().join("page.html")).unwrap());
    for job in [
        "batch orc_raid -n 8 --seed 18446744073709551615 --find cast --limit 4".into(),
        format!("batch {DUEL} mirror -n 2"),
        format!(
            "compare {DUEL} {DUEL} --side axe --archetypes slugger,coward,idle --measure hp_left -n 50"
        ),
    ] {
        (1..=3).for_each(|part| shard(folder, &job, &format!("{part}/3"), &part.to_string()));
        for form in ["--format json", "--format csv", "--html @page.html"] {
            let whole = printed(folder, &format!("{job} {form} --threads 3"));
            let whole_page = form.contains("html").then(page);
            assert_eq!(printed(folder, &format!("merge @3 @1 @2 {form}")), whole, "{job}");
            assert!(whole_page.is_none_or(|whole| whole == page()), "{job}");
        }
    }
}

#[test]
fn merge_names_what_is_missing_repeated_or_from_another_job() {
    let (folder, job) = (folder(&[("empty", "")]), format!("batch {DUEL} -n 9"));
    let folder = folder.path();
    shard(folder, &job, "1/3", "one");
    shard(folder, &job, "2/3", "two");
    shard(folder, &format!("{job} --seed 1"), "3/3", "seeded");
    shard(folder, &format!("{job}0"), "3/3", "longer");
    shard(folder, &format!("{job} --set creatures.axeman.hp=9"), "3/3", "weaker");
    shard(folder, &job, "3/4", "finer");
    let two = fs::read_to_string(folder.join("two")).unwrap();
    fs::write(folder.join("copy"), &two).unwrap();
    fs::write(folder.join("edited"), two.replace("\"shard\":2", "\"shard\":3")).unwrap();
    fs::write(folder.join("cut"), &two[..200]).unwrap();
    fs::write(folder.join("whole"), printed(folder, &format!("{job} --format json"))).unwrap();

    assert_refused(folder, "merge @one @two", "shard 3/3 is missing");
    assert_refused(folder, "merge @two", "shards 1/3, 3/3 are missing");
    for (name, why) in [
        ("copy", "repeats shard 2"),
        ("seeded", "it has seed 1, not 0"),
        ("longer", "it has fights 90, not 9"),
        ("weaker", "scenarios, rules or archetypes differ"),
        ("finer", "it has shards 4, not 3"),
        ("edited", "has been changed"),
        ("cut", "cut short"),
        ("empty", "is empty"),
        ("whole", "is not a shard"),
        ("absent", "cannot be read"),
    ] {
        let line = format!("merge @one @two @{name}");
        assert_refused(folder, &line, why);
        assert_refused(folder, &line, &format!("{name}` "));
    }
}

#[test]
fn endless_rows_end_when_their_reader_does() {
    let arguments = ["batch", DUEL, "-n", "1000000000000", "--rows", "csv"];
    let mut child =
        skirmish(&arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(100).count(), 100);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// Linux shows when a process has played for a while, so that no test has to guess.
#[cfg(target_os = "linux")]
mod interrupted {
    use std::process::Command;

    use serde_json::{Value, json};

    use super::super::{document, number};
    use super::*;
    use crate::support::assert_matches;

    /// Sends Ctrl-C once the command has worked for so many `ticks` of 10 ms, and gives its report.
    fn interrupt(folder: &Path, line: &str, ticks: u64) -> String {
        let words =
            line.split(' ').map(|word| word.replace('@', &format!("{}/", folder.display())));
        let child =
            skirmish(&[]).args(words).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let field = |number: usize| {
            let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
            assert!(!stat.contains(") Z "), "`{line}` ended by itself");
            std::thread::sleep(std::time::Duration::from_millis(5));
            stat.split(' ').nth(number - 1).unwrap().parse::<u64>().unwrap()
        };
        let (user_ticks, caught_signals, ctrl_c) = (14, 34, 2);
        while field(caught_signals) & ctrl_c == 0 {}
        let started = field(user_ticks);
        while field(user_ticks) < started + ticks {}
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130), "{line}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn a_batch_reports_its_first_fights_and_a_shard_cannot_be_merged() {
        let (folder, endless) = (folder(&[]), format!("batch {DUEL} -n 1000000000000"));
        let partial: Value =
            interrupt(folder.path(), &format!("{endless} --format json"), 10).parse().unwrap();
        assert_matches(
            &partial,
            json!({"partial": true, "stopped_by": "interrupt", "fights": {"min": 1}}),
        );
        let whole =
            document(folder.path(), &format!("batch {DUEL} -n {}", number(&partial["fights"])));
        assert_eq!(
            (&partial["combatants"], &partial["notable"]),
            (&whole["combatants"], &whole["notable"])
        );

        fs::write(
            folder.path().join("shard"),
            interrupt(folder.path(), &format!("{endless} --shard 1/1"), 0),
        )
        .unwrap();
        assert_refused(folder.path(), "merge @shard", "was interrupted");
    }

    #[test]
    fn tune_keeps_its_best_so_far() {
        let folder = folder(&[]);
        let line = format!(
            "tune {DUEL} --side axe --archetype mindless --budget 1000000000 --out @t.yaml --format json"
        );
        // Until a generation has ended there is nothing to keep, and no file is written.
        let attempt = |ticks| {
            let report: Value = interrupt(folder.path(), &line, ticks).parse().unwrap();
            let has_begun = report["progress"] != json!([]);
            assert_eq!(folder.path().join("t.yaml").exists(), has_begun);
            has_begun.then_some(report)
        };
        let report = [0, 30, 150, 750].into_iter().find_map(attempt).unwrap();
        assert_matches(&report, json!({"partial": true, "test": null}));
        assert!(fs::read_to_string(folder.path().join("t.yaml")).unwrap().contains("best so far"));
        printed(folder.path(), "show archetype mindless_tuned --with @t.yaml");
    }
}
