//! Runs each `console` block of the manual: a line after `$ ` is a command, and the rest is what
//! it prints.

use std::fs;
use std::path::Path;

use crate::{Folder, ROOT};

/// Each command, with what it prints.
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap_or((example, "")))
}

fn tidy(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

#[test]
fn the_examples_in_the_manual_print_what_they_show() {
    let docs = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|page| page.extension().is_some_and(|it| it == "md"));
    let mut count = 0;
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
        let folder = Folder::new();
        for (command, want) in examples(&fs::read_to_string(&page).unwrap()) {
            assert_eq!(tidy(&folder.shell(command)), tidy(want), "{}: {command}", page.display());
            count += 1;
        }
    }
    assert!(count > 20);
}
