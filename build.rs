//! Links the command so that it starts sooner on Linux. Most mazes are small, and take less time
//! to solve than the command takes to load.

use std::path::Path;
use std::process::Command;

/// It lists the functions that a plain `solve` runs, so that they lie on a few pages.
const LINKER_SCRIPT: &str = "src/bin/mazer/first_functions.ld";

fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

fn main() {
    println!("cargo::rerun-if-changed={LINKER_SCRIPT}");
    if setting("CARGO_CFG_TARGET_OS") != "linux" || !cfg!(feature = "cli") {
        return;
    }
    let is_static = setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if setting("TARGET").ends_with("-gnu") && !is_static {
        // The command gets its own copy of GCC's unwinder, since loading that library would take a
        // twentieth of its time. Rust names the shared one first, so the linker takes nothing from
        // the archive unless it is told to take all of it.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
    let script = format!("-T{}/{LINKER_SCRIPT}", setting("CARGO_MANIFEST_DIR"));
    if linker_accepts(&script) {
        println!("cargo::rustc-link-arg-bins={script}");
    }
}

/// Links an empty program as the command will be linked. GNU ld and LLD can add a script to their
/// own, but others, such as gold, can't.
fn linker_accepts(argument: &str) -> bool {
    let folder = setting("OUT_DIR");
    let source = Path::new(&folder).join("empty.rs");
    std::fs::write(&source, "fn main() {}").expect("Cargo has made the folder");
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg(source).args(["--out-dir", &folder, "--target", &setting("TARGET")]);
    rustc.args(std::env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.arg(format!("-Clink-arg={argument}")).output().is_ok_and(|run| run.status.success())
}
