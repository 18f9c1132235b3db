//! The `mazer` command.

// With its own copy of the unwinder, the command need not load libgcc_s at every start.
// Nothing is declared, so nothing here can be called wrongly.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    mazer::cli::main()
}
