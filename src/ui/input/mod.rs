//! Keys, touches and gamepad buttons, and the commands that they stand for.

mod commands;
mod double_tap;
mod keys;
mod swipe;

pub(super) use commands::Command;
pub(super) use double_tap::DoubleTapGuard;
pub(super) use keys::{Focus, Keymap, Press};
pub(super) use swipe::Swipe;
