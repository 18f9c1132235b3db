//! Links the command with its own copy of GCC's unwinder, as Rust does for a static build.
//!
//! Loading that library at each start would take a twentieth of the time that a small maze needs.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name| std::env::var(name).unwrap_or_default();
    let is_static = setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if setting("TARGET").ends_with("-linux-gnu") && !is_static {
        // Rust names the shared library first, so the linker takes nothing from the archive unless
        // it is told to take all of it.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}
