//! Keys, touches and gamepad buttons, as the commands that they stand for.

mod double_tap;
mod keys;
mod swipe;

pub(super) use double_tap::DoubleTapGuard;
pub(super) use keys::{Focus, Keymap, Press};
pub(super) use swipe::Swipe;
