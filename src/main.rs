//! The game, as a window or as a page.

// No console window opens beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    twenty48::run_window()
}
