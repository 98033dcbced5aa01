//! egui: input becomes actions, and the application's state becomes a picture.

mod accessibility;
mod announcer;
mod board;
mod footer;
mod header;
#[cfg(feature = "_bench")]
mod headless;
mod keys;
mod layout;
mod look;
mod motion;
mod notice;
mod overlay;
mod panels;
mod phrases;
mod pointers;
mod rival;
mod sheets;
mod shell;
mod sounds;
mod swipe;
mod table;
#[cfg(test)]
mod tests;
mod tiles;
mod view;
mod widgets;

#[cfg(feature = "_bench")]
pub use headless::Headless;
pub(crate) use shell::Shell;
