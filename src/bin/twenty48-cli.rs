//! The engine, headless.

fn main() -> std::process::ExitCode {
    twenty48::run_cli()
}
