//! egui: input becomes actions, and the application's state becomes a picture.
//!
//! Each layer uses only those before it: `look` and `widgets`, which know nothing of the application;
//! `intent` and `input`; `view`; `board` and `panels`; `screens` and `sheets`; and the `shell`, which
//! runs a frame.

mod announcer;
mod board;
mod board_picture;
mod celebration;
mod ending;
mod fonts;
mod footer;
mod header;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
mod input;
mod intent;
mod layout;
mod localiser;
mod look;
mod medal;
mod motion;
mod panels;
mod phrases;
mod pointers;
mod retained;
mod screens;
mod share_picture;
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
