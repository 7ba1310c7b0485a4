//! The command line that gives a result again.

use crate::report::shell::shell_word;

/// The flags that change how a report is worked out or shown, and not what it says.
const INCIDENTAL_FLAGS: [&str; 6] =
    ["--threads", "--format", "--table", "--html", "--shard", "--rows"];

/// This program's command line, without the [`INCIDENTAL_FLAGS`]. With `fights`, it plays only so many.
pub fn command_line(fights: Option<u64>) -> String {
    rewritten(std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()), fights)
}

fn rewritten(mut words: impl Iterator<Item = String>, fights: Option<u64>) -> String {
    let (mut line, mut after_flags) = (vec!["skirmish".to_owned()], None);
    while let Some(word) = words.next() {
        let flag = word.split('=').next().unwrap_or_default();
        let is_count = fights.is_some() && (flag == "--fights" || flag.starts_with("-n"));
        if word == "--" {
            after_flags = Some(word);
            break;
        } else if !is_count && !INCIDENTAL_FLAGS.contains(&flag) {
            line.push(shell_word(&word));
        } else if word == "-n" || (word.starts_with("--") && !word.contains('=')) {
            words.next();
        }
    }
    line.extend(fights.map(|fights| format!("-n {fights}")));
    line.extend(after_flags.into_iter().chain(words).map(|word| shell_word(&word)));
    line.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_fights_is_replaced_however_it_was_written() {
        let again = |line: &str| rewritten(line.split(' ').map(str::to_owned), Some(7));
        for count in ["-n 99", "-n99", "-n=99", "--fights 99", "--fights=99", "--threads 2"] {
            assert_eq!(
                again(&format!("batch {count} a --seed 3")),
                "skirmish batch a --seed 3 -n 7"
            );
        }
        assert_eq!(again("batch -n 99 -- -name --html"), "skirmish batch -n 7 -- -name --html");
    }
}
