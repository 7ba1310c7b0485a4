//! Every kind of file is read in the encodings that people save it in.

use std::fs;

use encoding_rs::{Encoding, WINDOWS_1252};
use rayon::prelude::*;
use skirmish::{Loader, Log};

use crate::support::{folder, output_in, path, play};

fn first_name(file: &std::path::Path) -> String {
    let events = play(&Loader::new().load(file).unwrap(), 0, 0, Log::Events);
    events[0]["roster"][0]["name"].as_str().unwrap().to_owned()
}

fn fight(name: &str) -> String {
    format!(
        "map: 3x1\nsides:\n  a:\n  - name: {name}\n    creature: orc\n    at: [0, 0]\n  b: [{{creature: orc, at: [2, 0]}}]\n"
    )
}

fn saved(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding.encode(text);
    assert!(!is_lossy, "{text}");
    bytes.into()
}

#[test]
fn the_stored_files_give_their_names() {
    assert_eq!(first_name(&path("tests/input/cyrillic_code_page.yaml")), "Старый воин с топором");
    assert_eq!(first_name(&path("tests/input/escaped_emoji.json")), "Mara 🐉");
}

#[test]
fn one_western_name_is_enough_to_tell_windows_1252() {
    let names = "Loïc|Zoë|Éowyn|Ægir|Bjørn|Åsa|Muñoz|João|Weiß|Jürgen|François|Þórr|Guðrún|Cœur|Niccolò|\
                 Drizzt Do’Urden|Orc – chief|“Red”|Orc ×2|Ogre ½|Khazad-dûm|Šárka|Ö";
    Vec::from_iter(names.split('|')).par_iter().for_each(|name| {
        let folder = folder(&[]);
        let file = folder.path().join("f.yaml");
        fs::write(&file, saved(&fight(name), WINDOWS_1252)).unwrap();
        assert_eq!(first_name(&file), *name);
    });
}

#[test]
fn a_shard_and_a_log_are_read_as_a_scenario_is() {
    let folder = folder(&[("f.yaml", &fight("Loïc"))]);
    let (folder, file) = (folder.path(), folder.path().join("saved"));
    for (writes, reads) in [
        ("batch f.yaml -n 3 --shard 1/1", "merge saved --format json"),
        ("run f.yaml --format jsonl", "view saved --html page.html"),
    ] {
        let text = output_in(folder, writes);
        assert!(text.contains("Loïc"), "{text}");
        let marked = format!("\u{feff}{text}");
        let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let result = |bytes: Vec<u8>| {
            fs::write(&file, bytes).unwrap();
            (output_in(folder, reads), fs::read(folder.join("page.html")).ok())
        };
        let clean = result(text.clone().into());
        for bytes in [
            marked.clone().into(),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            saved(&text, WINDOWS_1252),
        ] {
            assert!(result(bytes) == clean, "{reads}");
        }
    }
}
