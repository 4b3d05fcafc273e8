//! The commands in the README and the manual, and the output that is shown with them.

use crate::{client, napkin, napkin_in};
use std::fs;

const README: &str = include_str!("../../README.md");

/// The blocks of code in one language.
fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

/// `...` stands for the rest of the output.
fn check_transcripts(page: &str) -> usize {
    let (folder, mut checked) = (tempfile::tempdir().unwrap(), 0);
    for exchange in blocks(page, "console").flat_map(|block| block.split("\n$ napkin ").skip(1)) {
        let (line, shown) = exchange.split_once('\n').unwrap();
        let run = napkin_in(folder.path(), &format!("{line} --quiet"), "");
        let printed = run.err + &run.out;
        match shown.trim_end().strip_suffix("...") {
            Some(start) => assert!(printed.starts_with(start), "{line}\n{printed}"),
            None => assert_eq!(printed.trim_end(), shown.trim_end(), "{line}"),
        }
        checked += 1;
    }
    checked
}

#[test]
fn commands_print_what_is_shown() {
    assert!(check_transcripts(README) >= 2);
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let pages = folders.filter_map(|entry| fs::read_dir(entry.unwrap().path()).ok()).flatten();
    let pages = pages.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
    assert!(pages.map(|page| check_transcripts(&page)).sum::<usize>() >= 1);
}

#[test]
fn the_first_command_serves_the_games() {
    let first = blocks(README, "sh\n").next().unwrap();
    let flags = first.strip_prefix("cargo run --release -- play").unwrap().split('#').next();
    assert_eq!(client::Server::start(flags.unwrap().trim()).get("/").0, 200);
}

#[test]
fn every_command_in_its_sentences_starts() {
    let prose = README.split("```").step_by(2);
    let quoted = prose.flat_map(|text| text.split('`').skip(1).step_by(2));
    let commands = Vec::from_iter(quoted.filter_map(|text| text.strip_prefix("napkin ")));
    for command in &commands {
        assert_eq!(napkin(&format!("{command} --help")).code, 0, "{command}");
    }
    assert!(!commands.is_empty());
}
