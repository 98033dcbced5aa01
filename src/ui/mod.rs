//! egui: input becomes actions, and the application's state becomes a picture.

mod announcer;
mod board;
mod celebration;
mod ending;
mod fonts;
mod footer;
mod header;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
mod input;
mod layout;
mod localiser;
mod look;
mod motion;
mod panels;
mod phrases;
mod pointers;
mod screens;
mod sheets;
mod shell;
mod sounds;
#[cfg(test)]
mod tests;
mod tiles;
mod view;
mod widgets;

#[cfg(not(target_arch = "wasm32"))]
pub use headless::Headless;
pub(crate) use shell::Shell;
