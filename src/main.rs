//! The `mazer` command.

fn main() -> std::process::ExitCode {
    mazer::cli::main()
}
