//! On Linux, links the command at a fixed address.
//!
//! The loader otherwise patches some twenty pages of pointers at every start, nearly all for
//! decoders that a text maze never uses. The heap, the stack and the C library still move.

fn main() {
    let is = |key: &str, value: &str| {
        std::env::var(key).is_ok_and(|it| it.split(',').any(|it| it == value))
    };
    if is("CARGO_CFG_TARGET_OS", "linux")
        && is("CARGO_CFG_TARGET_ENV", "gnu")
        && !is("CARGO_CFG_TARGET_FEATURE", "crt-static")
    {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
