//! Changes the language once its messages and fonts are here. The page has to download them.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::Poll,
};

use egui::{Context, FallbackRequest, Ui};
use twenty48_save::{player::Language, storage::Wake};

use super::fonts::{self, Font, RIGHT_TO_LEFT};
use crate::{
    platform::{IS_PAGE, LanguageFiles},
    text::{self, Writing},
};

pub(super) struct DownloadFailed;

pub(super) struct Localiser {
    files: LanguageFiles,
    /// The latest language's first. Earlier ones stay, since their text shows for one more frame.
    extra_fonts: Vec<Font>,
    /// Set when such a letter is laid out without its font.
    met_right_to_left: Arc<AtomicBool>,
    wants_right_to_left: bool,
    /// It isn't tried again until the player asks.
    failed: Option<Language>,
}

impl Localiser {
    pub(super) fn new(wake: Wake) -> Self {
        Self {
            files: LanguageFiles::new(wake),
            extra_fonts: Vec::new(),
            met_right_to_left: Arc::default(),
            // The window has the font built in, so it need not wait for a name that needs it.
            wants_right_to_left: !IS_PAGE,
            failed: None,
        }
    }

    pub(super) fn attach(&self, ctx: &Context) {
        fonts::install(ctx, &self.extra_fonts);
        // egui asks its providers about each character that no font has.
        let met = Arc::clone(&self.met_right_to_left);
        ctx.add_font_provider(Arc::new(move |request: &FallbackRequest<'_>| {
            met.fetch_or(request.cluster.starts_with(fonts::is_right_to_left), Relaxed);
            None
        }));
        // A provider runs while the context is locked, so it can't ask for a frame itself.
        let met = Arc::clone(&self.met_right_to_left);
        let ask_for_frame = move |ui: &mut Ui| {
            if met.load(Relaxed) {
                ui.ctx().request_repaint();
            }
        };
        ctx.on_end_pass("right-to-left", Arc::new(ask_for_frame));
    }

    pub(super) fn retry(&mut self) {
        self.failed = None;
        self.files.forget_failures();
    }

    /// `Pending` while the change is under way. A failure is reported once.
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        wanted: Language,
    ) -> Poll<Result<(), DownloadFailed>> {
        self.wants_right_to_left |= self.met_right_to_left.swap(false, Relaxed);
        if self.wants_right_to_left
            && let Poll::Ready(font) = self.files.font(RIGHT_TO_LEFT)
        {
            self.wants_right_to_left = false;
            self.put_first(ctx, Vec::from_iter(font.map(|it| (RIGHT_TO_LEFT, it))));
        }
        if wanted == text::language() || self.failed == Some(wanted) {
            return Poll::Ready(Ok(()));
        }
        self.change_to(ctx, wanted)
            .map(|outcome| outcome.inspect_err(|_| self.failed = Some(wanted)))
    }

    fn change_to(&mut self, ctx: &Context, language: Language) -> Poll<Result<(), DownloadFailed>> {
        // All are asked for before any is waited for.
        let messages = (language != Language::English).then(|| self.files.messages(language));
        let fonts =
            Vec::from_iter(Writing::of(language).fonts.iter().map(|&it| (it, self.files.font(it))));
        let mut arrived = Vec::new();
        for (name, font) in fonts {
            arrived.push((name, std::task::ready!(font).ok_or(DownloadFailed)?));
        }
        let messages = match messages {
            Some(messages) => Some(std::task::ready!(messages).ok_or(DownloadFailed)?),
            None => None,
        };
        if self.put_first(ctx, arrived) && ctx.cumulative_pass_nr() > 0 {
            return Poll::Pending;
        }
        text::set_language(language, messages);
        Poll::Ready(Ok(()))
    }

    /// Returns whether that changed the fonts.
    fn put_first(&mut self, ctx: &Context, fonts: Vec<Font>) -> bool {
        let present = self.extra_fonts.iter().take(fonts.len());
        if present.map(|it| it.0).eq(fonts.iter().map(|it| it.0)) {
            return false;
        }
        self.extra_fonts.retain(|old| fonts.iter().all(|new| new.0 != old.0));
        self.extra_fonts.splice(..0, fonts);
        fonts::install(ctx, &self.extra_fonts);
        ctx.request_repaint();
        true
    }
}
