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

#[test]
fn a_page_is_written_in_full_though_the_reader_has_gone() {
    let folder = folder(&[]);
    let (job, page) = (format!("batch {DUEL} -n 3000"), folder.path().join("page.html"));
    printed(folder.path(), &format!("{job} --html @page.html"));
    let whole = fs::read(&page).unwrap();
    for form in ["--rows csv", "--rows jsonl", "--format json"] {
        fs::remove_file(&page).unwrap();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = skirmish(&[]);
        command.args(format!("{job} {form} --html").split(' ')).arg(&page).stdout(writer);
        assert_eq!(command.output().unwrap().status.code(), Some(0), "{form}");
        assert!(fs::read(&page).unwrap() == whole, "{form}");
    }
}

/// Linux shows when a process has played for a while, so that no test has to guess.
#[cfg(target_os = "linux")]
mod interrupted {
    use std::process::{Child, Command};

    use serde_json::{Value, json};

    use super::super::{document, number};
    use super::*;
    use crate::support::{assert_matches, path};

    const HUP: u32 = 1;
    const INT: u32 = 2;
    const TERM: u32 = 15;

    /// A command that is under way.
    struct Job(Child);

    impl Job {
        /// Starts it with the signals as `env` has them under `setting`, and waits until it catches one.
        fn start(folder: &Path, line: &str, setting: &str, caught: u32) -> Job {
            let words =
                line.split(' ').map(|word| word.replace('@', &format!("{}/", folder.display())));
            let mut command = Command::new("env");
            command.args(setting.split(' ')).arg(env!("CARGO_BIN_EXE_skirmish")).args(words);
            command.current_dir(path("")).env("NO_COLOR", "1");
            let job = Job(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
            let caught_signals = 34;
            while job.field(caught_signals) & 1 << (caught - 1) == 0 {}
            job
        }

        fn field(&self, number: usize) -> u64 {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
            assert!(!stat.contains(") Z "), "it has ended");
            std::thread::sleep(std::time::Duration::from_millis(5));
            stat.split(' ').nth(number - 1).unwrap().parse().unwrap()
        }

        /// Waits until it has worked for so many more `ticks` of 10 ms.
        fn work(&self, ticks: u64) {
            let user_ticks = 14;
            let started = self.field(user_ticks);
            while self.field(user_ticks) < started + ticks {}
        }

        fn send(&self, signals: &[u32]) {
            let kills = signals.iter().map(|signal| format!("kill -{signal} {};", self.0.id()));
            let script = String::from_iter(kills);
            assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        }

        /// Sends the signal twice, as `timeout` does, and gives the report.
        fn stop(self, signal: u32) -> String {
            self.send(&[signal, signal]);
            let output = self.0.wait_with_output().unwrap();
            assert_eq!(output.status.code(), Some(128 + signal as i32));
            String::from_utf8(output.stdout).unwrap()
        }
    }

    fn signalled(folder: &Path, line: &str, ticks: u64, signal: u32) -> String {
        let job = Job::start(folder, line, "--default-signal", INT);
        job.work(ticks);
        job.stop(signal)
    }

    /// Sends Ctrl-C once the command has worked for so many `ticks`, and gives its report.
    fn interrupt(folder: &Path, line: &str, ticks: u64) -> String {
        signalled(folder, line, ticks, INT)
    }

    #[test]
    fn each_signal_gives_a_partial_report_and_the_command_that_gives_its_figures() {
        let folder = folder(&[]);
        for (signal, job) in [
            (TERM, format!("batch {DUEL}")),
            (HUP, format!("compare {DUEL} --side axe --archetypes slugger,coward")),
            (INT, format!("sweep {DUEL} --vary creatures.axeman.hp=5,9")),
            (TERM, format!("tournament {DUEL} --archetypes slugger,coward")),
        ] {
            let line = format!("{job} -n 1000000000000 --html @page.html");
            let partial = signalled(folder.path(), &line, 30, signal);
            let (report, command) = partial.split_once("\nTo reproduce this:\n  ").unwrap();
            assert!(command.starts_with("skirmish ") && !command.contains("1000000000000"));
            let again =
                printed(folder.path(), &command.trim()["skirmish ".len()..].replace('\'', ""));
            let marks = [
                ", interrupted: partial results",
                "This run was interrupted, so its results are partial.\n",
            ];
            assert_eq!(report.replace(marks[0], "").replace(marks[1], ""), again);
            let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
            let count = &command[command.find(" -n ").unwrap()..].trim_end();
            assert!(page.contains(&format!("{count}\"")), "{job}");
        }
    }

    #[test]
    fn a_signal_that_was_ignored_at_the_start_stays_so() {
        let (folder, line) = (folder(&[]), format!("batch {DUEL} -n 1000000000000"));
        let job =
            Job::start(folder.path(), &line, "--default-signal --ignore-signal=INT,HUP", TERM);
        job.work(5);
        job.send(&[INT, HUP]);
        job.work(20);
        assert!(job.stop(TERM).contains("partial results"));
    }

    #[test]
    fn a_fight_that_would_take_hours_is_abandoned_and_not_counted() {
        let folder = folder(&[(
            "siege.yaml",
            "
            creatures: {orc: {extends: orc, hp: 1000000}}
            map: 40x40
            max_rounds: 10000
            sides:
              west: [{creature: orc, count: 200, at: [5, 20]}]
              east: [{creature: orc, count: 200, at: [34, 20]}]
            expect: [{winner: west}]",
        )]);
        let report = interrupt(folder.path(), "batch @siege.yaml --format json", 20);
        assert_matches(&report.parse().unwrap(), json!({"partial": true, "fights": 0}));
        let verdict = interrupt(folder.path(), "test @siege.yaml", 50);
        assert!(
            verdict.ends_with("0 passed, 0 failed; interrupted before the rest\n"),
            "{verdict}"
        );
    }

    #[test]
    fn the_number_of_threads_comes_from_no_variable() {
        let (folder, line) = (folder(&[]), format!("batch {DUEL} -n 1000000000000"));
        let threads = |variable: &str| {
            let job =
                Job::start(folder.path(), &line, &format!("--default-signal {variable}"), INT);
            job.work(20);
            let thread_count = 20;
            let threads = job.field(thread_count);
            job.stop(INT);
            threads
        };
        assert_eq!(threads("RAYON_NUM_THREADS=1"), threads("RAYON_NUM_THREADS=7"));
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
