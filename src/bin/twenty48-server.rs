//! Online play.

fn main() -> std::process::ExitCode {
    twenty48::run_server()
}
