//! One frame: platform events and input become actions, and then the state is drawn.

mod devices;
mod feedback;
mod input;
mod intents;
mod sheet_stack;

use std::{
    hash::{BuildHasher, Hash},
    mem::discriminant,
    task::Poll,
    time::Duration,
};

use egui::{Context, Ui};
use rustc_hash::FxBuildHasher;
use twenty48_core::Tile;
use twenty48_save::{
    player::{Language, Setting, WindowSize},
    storage::Saved,
    theme::ThemeChoice,
};

use super::{
    announcer,
    input::{DoubleTapGuard, Focus, Swipe},
    intent::Intent,
    layout::{self, Arrangement},
    localiser::{DownloadFailed, Localiser},
    look::{self, ThemeTransition},
    motion::slowness,
    screens,
    view::View,
};
use crate::{
    app::{App, Request, Services},
    effect::Event,
    notices::NoticeKind,
    platform::{
        AiHost, Clock, Files, IS_PAGE, LastGame, Page, PageState, Sharer, Speaker, SystemWatcher,
        network,
    },
    screens::Replay,
    text::Text,
};
pub(super) use devices::Devices;
use devices::Waker;
use feedback::Feedback;
use sheet_stack::SheetStack;

/// How long a closing window waits for its last moves to reach the server.
const LAST_REQUESTS: Duration = Duration::from_secs(2);

/// From this score on, a player has something to lose if the browser clears its storage.
const WORTH_KEEPING: u64 = 1_000;

/// A clock or a download in a panel may be this late while tiles move.
const LONGEST_RETAINED: Duration = Duration::from_millis(250);

pub(crate) struct Shell {
    pub(crate) app: App,
    theme: ThemeTransition,
    localiser: Localiser,
    feedback: Feedback,
    sheets: SheetStack,
    swipe: Swipe,
    /// As the last frame left it, since egui acts on Escape before we see it.
    focus: Focus,
    was_hidden: bool,
    /// When the whole screen was last laid out, unless that frame changed something.
    laid_out_at: Option<Duration>,
    /// As it was last saved from this window. Another window may have saved its own since.
    window_size: Option<WindowSize>,
    files: Files,
    devices: Devices,
}

impl Shell {
    pub(crate) fn start(ctx: &Context, saved: Saved, request: Request) -> Self {
        let waker = Waker::default();
        let wake = waker.wake();
        let devices = Devices {
            speaker: Some(Speaker::new()),
            system: Some(SystemWatcher::start(wake.clone())),
            sharer: Some(Sharer::new(wake.clone())),
            page: Page::start(wake.clone()),
            system_language: Some(Language::preferred(sys_locale::get_locales())),
            waker,
        };
        let services = Services {
            clock: Clock::real(),
            ai: AiHost::start(wake.clone()),
            transport: network(),
            seed: rand::random(),
            wake,
        };
        Self::new(ctx, App::new(saved, request, services), devices)
    }

    pub(super) fn new(ctx: &Context, mut app: App, devices: Devices) -> Self {
        app.set_system(devices.system.as_ref().and_then(SystemWatcher::poll).unwrap_or_default());
        let mut shell = Self {
            theme: ThemeTransition::new(app.skin()),
            localiser: Localiser::new(devices.waker.wake()),
            window_size: app.settings().window,
            app,
            feedback: Feedback::default(),
            sheets: SheetStack::default(),
            swipe: Swipe::default(),
            focus: Focus::Board,
            was_hidden: false,
            laid_out_at: None,
            files: Files::new(devices.waker.wake()),
            devices,
        };
        shell.attach(ctx);
        _ = shell.follow_language(ctx);
        shell.offer_restore();
        shell
    }

    /// An app that has its own storage starts without the games that were played in the browser.
    fn offer_restore(&mut self) {
        let is_empty = self.app.device().players().all(|(_, it)| it.collection.is_empty());
        let page = self.devices.page.as_ref();
        if is_empty && page.is_some_and(|page| page.app_has_own_storage() && page.is_installed()) {
            self.app.notify(NoticeKind::News, Text::AppStartsEmpty);
        }
    }

    /// Sets a context up for drawing. The page gets a new one whenever it has lost WebGL's.
    pub(crate) fn attach(&mut self, ctx: &Context) {
        self.devices.waker.attach(ctx);
        look::install(ctx);
        self.theme.look().apply(ctx);
        self.localiser.attach(ctx);
        if let Some(page) = &self.devices.page {
            page.attach(ctx);
        }
    }

    /// `Pending` while the player's language is on its way.
    pub(crate) fn follow_language(&mut self, ctx: &Context) -> Poll<()> {
        let wanted = self.app.settings().language.or(self.devices.system_language);
        self.localiser.update(ctx, wanted.unwrap_or(Language::English)).map(|outcome| {
            if let Err(DownloadFailed) = outcome {
                self.app.notify(NoticeKind::Failure, Text::LanguageFailed);
            }
        })
    }

    /// A hidden page may get no more frames, so it saves at once.
    pub(crate) fn set_visible(&mut self, is_visible: bool) {
        self.app.set_visible(is_visible);
        if !is_visible {
            self.app.save_now();
        }
    }

    pub(super) fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        _ = self.follow_language(ctx);
        self.read_input(ctx);
        self.fit_to_window(ctx);
        let has_news = self.advance(ctx);
        let only_tiles_move = !has_news && self.only_tiles_move(ctx);
        let intents = self.draw(ui, only_tiles_move);
        let has_acted = !intents.is_empty();
        if has_acted {
            let before = FxBuildHasher.hash_one(self.scene());
            intents.into_iter().for_each(|intent| self.carry_out(intent));
            if FxBuildHasher.hash_one(self.scene()) != before {
                DoubleTapGuard::note_new_screen(ctx);
            }
            ctx.request_repaint();
        }
        self.note_focus(ctx);
        if only_tiles_move {
            self.devices.page.iter().for_each(|page| page.keep_widgets(ctx));
        } else {
            self.laid_out_at = Some(self.app.now()).filter(|_| !has_acted);
            self.update_page();
        }
    }

    /// Whether the panels can be painted as they last were.
    fn only_tiles_move(&self, ctx: &Context) -> bool {
        // A desktop's screen reader takes a widget that is left out of a frame for gone.
        let has_reader =
            !IS_PAGE && ctx.accesskit_node_builder(egui::accesskit_root_id(), |_| ()).is_some();
        self.feedback.motion.is_running()
            && self.laid_out_at.is_some_and(|at| self.app.now() < at + LONGEST_RETAINED)
            && ctx.input(|input| input.events.is_empty() && !input.pointer.any_down())
            && ctx.current_pass_index() == 0
            && self.focus == Focus::Board
            && self.sheets.top().is_none()
            && self.app.current().outcome().is_none()
            && !(has_reader || self.theme.is_fading() || self.feedback.rival_motion.is_running())
    }

    /// All that decides which controls are where.
    fn scene(&self) -> impl Hash {
        let (app, settings) = (&self.app, self.app.settings());
        (
            (self.sheets.depth(), self.sheets.top().map(discriminant), app.shown().layout()),
            (app.current_game_ref(), app.current().outcome().is_some(), app.notice().is_some()),
            (settings.side_panels, settings.unfolded.len(), app.player().signed_in().is_some()),
        )
    }

    /// Lets time pass, shows what has happened, and books the next tick. Returns whether anything has.
    fn advance(&mut self, ctx: &Context) -> bool {
        self.app.tick();
        let mut events = self.app.take_events();
        self.guard_storage(&events);
        events.extend(self.app.take_events());
        self.feedback.observe(&events, &self.app, &mut self.devices, is_hidden(ctx));
        events.iter().for_each(|event| self.follow_online(ctx, event));
        if let Some(wait) =
            self.app.next_tick().into_iter().chain(self.feedback.next_change(self.app.now())).min()
        {
            // egui takes a frame's time off the wait, and we would spin through the rest.
            let frame = ctx.input(|it| Duration::from_secs_f32(it.predicted_dt));
            ctx.request_repaint_after(if wait.is_zero() { wait } else { wait + frame });
        }
        !events.is_empty()
    }

    /// Asks the browser to keep the save. If it won't, the player is told when the next game starts.
    fn guard_storage(&mut self, events: &[Event]) {
        let Some(page) = self.devices.page.as_ref().filter(|_| !events.is_empty()) else { return };
        if self.app.best().score().max(self.app.game().score()) >= WORTH_KEEPING {
            page.ask_to_keep_storage();
        }
        if events.iter().any(|it| matches!(it, Event::Switched))
            && self.app.player().signed_in().is_none()
            && page.take_storage_warning()
        {
            let text = match page.app_has_own_storage() {
                true => Text::BackUpBeforeInstalling,
                false => Text::StorageAtRisk,
            };
            self.app.notify(NoticeKind::News, text);
        }
    }

    fn fit_to_window(&mut self, ctx: &Context) {
        let size = ctx.viewport_rect().size() * ctx.zoom_factor();
        ctx.set_zoom_factor(layout::zoom_factor(size.round(), self.app.settings().zoom));

        let filling = ctx
            .input(|it| [it.viewport().maximized, it.viewport().fullscreen].contains(&Some(true)));
        let size = WindowSize(size.x.round() as u16, size.y.round() as u16);
        if !IS_PAGE && !filling && self.window_size.replace(size) != Some(size) {
            self.app.handle(Setting::Window(size));
        }
    }

    fn draw(&mut self, ui: &mut Ui, only_tiles_move: bool) -> Vec<Intent> {
        let ctx = &ui.ctx().clone();
        let slowness = slowness(self.app.animation_speed());
        self.theme.update(ctx, self.app.skin(), self.app.now(), slowness);
        // egui's own few animations, such as a sheet fading in, keep our pace.
        if ctx.global_style().animation_time != 0.1 * slowness {
            ctx.all_styles_mut(|style| style.animation_time = 0.1 * slowness);
        }
        let (sheet, refusal) = self.sheets.top_and_refusal();
        let mut view = View {
            app: &self.app,
            look: self.theme.look(),
            motion: &self.feedback.motion,
            rival_motion: &self.feedback.rival_motion,
            celebration: self.feedback.celebration.as_ref(),
            arrangement: Arrangement::of(ui.max_rect().size()),
            only_tiles_move,
            has_sheet: sheet.is_some(),
            page: self.devices.page.as_ref(),
            refusal,
            intents: Vec::new(),
        };
        self.feedback.announcer.expose(ui);
        screens::show(ui, &mut view);
        if let Some(sheet) = sheet {
            sheet.show(ctx, &mut view);
        }
        view.intents
    }

    fn note_focus(&mut self, ctx: &Context) {
        self.focus = match ctx.memory(|memory| memory.focused().is_some()) {
            true if !IS_PAGE && ctx.text_edit_focused() => Focus::TextField,
            true => Focus::Control,
            false => Focus::Board,
        };
    }

    fn update_page(&mut self) {
        let (Some(page), app) = (&mut self.devices.page, &self.app) else { return };
        page.show(PageState {
            board: app.shown().board(),
            game: last_game(app),
            summary: announcer::whole_summary(app),
            announcement: self.feedback.announcer.text(),
            skin: app.skin(),
            follows_system: app.settings().theme == ThemeChoice::System,
            is_playing: app.ai().is_playing() && !app.ai().is_paused()
                || app.shown().replay().is_some_and(Replay::is_playing),
            depth: app.shown().depth() + self.sheets.depth(),
        });
    }
}

fn last_game(app: &App) -> LastGame {
    let (game, settings) = (app.game(), app.settings());
    LastGame {
        columns: game.shape().cols(),
        cells: game.board().cells().iter().map(|cell| cell.map_or(0, Tile::exponent)).collect(),
        seed: game.dealer().seed.to_string(),
        moves: game.moves(),
        score: game.score(),
        best: app.best().score(),
        is_playable: game.contest().is_none()
            && app.current().outcome().is_none()
            && !app.ai().is_playing(),
        has_own_keys: !settings.keys.is_empty(),
        has_panels: settings.side_panels,
        is_animated: slowness(app.animation_speed()) > 0.0,
        zoom: settings.zoom.factor(),
    }
}

fn is_hidden(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().visible() == Some(false))
}

impl eframe::App for Shell {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.poll_platform();
        let hidden = is_hidden(ctx);
        if std::mem::replace(&mut self.was_hidden, hidden) != hidden {
            self.set_visible(!hidden);
        }
        // While hidden there is no new input and no `ui`, and the AI plays on.
        if hidden {
            self.advance(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.save_now();
        // A page's requests outlive it by themselves.
        let started = web_time::Instant::now();
        while self.app.send_last_changes() && !IS_PAGE && started.elapsed() < LAST_REQUESTS {
            std::thread::sleep(Duration::from_millis(10));
        }
        self.app.save_now();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.theme.look().page.to_normalized_gamma_f32()
    }
}
