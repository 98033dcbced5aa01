//! The system's clipboard. egui has one too, but doesn't say when it fails.

use crate::platform::{ShareEvent, SharePicture};

/// Kept open, since on X11 the text is gone once its owner closes the clipboard.
#[derive(Default)]
pub(in crate::platform) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// A desktop has no share sheet.
    pub(in crate::platform) fn send(
        &mut self,
        text: String,
        _: Option<SharePicture>,
        done: impl FnOnce(ShareEvent),
    ) {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        let is_copied = self.0.as_mut().is_some_and(|it| it.set_text(&text).is_ok());
        done(if is_copied { ShareEvent::Copied } else { ShareEvent::Failed(text) });
    }
}
