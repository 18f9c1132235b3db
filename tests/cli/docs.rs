//! Runs each `console` block of the manual: a line after `$ ` is a command, and the rest is what
//! it prints.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::{Folder, MAZER, ROOT};

#[test]
fn the_examples_in_the_manual_print_what_they_show() {
    let path =
        format!("{}:{}", Path::new(MAZER).parent().unwrap().display(), env::var("PATH").unwrap());
    let pages = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in pages
        .filter(|page| page.extension().is_some_and(|it| it == "md"))
        .chain([Path::new(ROOT).join("README.md")])
    {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        for block in text.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0)
        {
            for example in block.split("\n$ ").skip(1) {
                let (command, want) = example.split_once('\n').unwrap_or((example, ""));
                let mut shell = Command::new("sh");
                shell
                    .args(["-c", &format!("exec 2>&1; {command}")])
                    .env("PATH", &path)
                    .current_dir(&folder.0);
                let got = String::from_utf8(shell.output().unwrap().stdout).unwrap();
                let tidy = |text: &str| {
                    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
                };
                assert_eq!(tidy(&got), tidy(want), "{}: {command}", page.display());
                examples += 1;
            }
        }
    }
    assert!(examples > 20);
}
