//! One frame: platform events and input become actions, and then the state is drawn.

mod intents;

use std::{sync::Arc, time::Duration};

use egui::{Context, Event, Ui};

use super::{
    accessibility,
    announcer::Announcer,
    keys::{Focus, Press},
    layout::{self, Arrangement},
    look::{self, ThemeTransition},
    motion::{Motion, slowness},
    notice,
    sheets::Sheet,
    sounds::SoundPicker,
    swipe::Swipe,
    view::{Intent, View},
};
use crate::{
    app::{App, Event as AppEvent, Request, Services},
    platform::{
        AiHost, Clock, FileEvent, Files, IS_PAGE, Mirror, Sound, Speaker, SystemWatcher, network,
    },
    player::{Setting, WindowSize},
    session::GameAction,
    storage::{Saved, Wake},
};

/// How long a closing window waits for its last moves to reach the server.
const LAST_REQUESTS: Duration = Duration::from_secs(2);

pub(crate) struct Shell {
    pub(super) app: App,
    theme: ThemeTransition,
    motion: Motion,
    rival_motion: Motion,
    /// Only the last is shown; closing it goes back to the one before.
    sheets: Vec<Sheet>,
    /// Why the last request from that sheet failed.
    refusal: Option<String>,
    swipe: Swipe,
    /// As the last frame left it, since egui acts on Escape before we see it.
    focus: Focus,
    was_hidden: bool,
    /// As it was last saved from this window. Another window may have saved its own since.
    window_size: Option<WindowSize>,
    announcer: Announcer,
    sounds: SoundPicker,
    files: Files,
    /// Goes to the clipboard at the end of the frame.
    copied: Option<String>,
    devices: Devices,
}

/// What the shell can do without.
#[derive(Default)]
pub(super) struct Devices {
    speaker: Option<Speaker>,
    system: Option<SystemWatcher>,
    mirror: Option<Mirror>,
}

fn waker(ctx: &Context) -> Wake {
    let ctx = ctx.clone();
    Arc::new(move || ctx.request_repaint())
}

impl Shell {
    pub(crate) fn start(ctx: &Context, saved: Saved, request: Request) -> Self {
        let wake = waker(ctx);
        let devices = Devices {
            speaker: Some(Speaker::new()),
            system: Some(SystemWatcher::start(wake.clone())),
            mirror: Mirror::attach(wake.clone()),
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
        look::install(ctx);
        app.system = devices.system.as_ref().and_then(SystemWatcher::poll).unwrap_or(app.system);
        Self {
            theme: ThemeTransition::new(ctx, app.skin()),
            window_size: app.settings().window,
            app,
            motion: Motion::default(),
            rival_motion: Motion::default(),
            sheets: Vec::new(),
            refusal: None,
            swipe: Swipe::default(),
            focus: Focus::Board,
            was_hidden: false,
            announcer: Announcer::default(),
            sounds: SoundPicker::default(),
            files: Files::new(waker(ctx)),
            copied: None,
            devices,
        }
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
        self.read_input(ctx);
        self.fit_to_window(ctx);
        self.app.tick();
        self.follow_app(ctx);
        for intent in self.draw(ui) {
            self.carry_out(intent);
            ctx.request_repaint();
        }
        self.copied.take().into_iter().for_each(|text| ctx.copy_text(text));
        self.note_focus(ctx);
    }

    fn poll_platform(&mut self) {
        if let Some(preferences) = self.devices.system.as_ref().and_then(SystemWatcher::poll) {
            self.app.system = preferences;
        }
        for index in self.devices.mirror.as_ref().map(Mirror::take_presses).unwrap_or_default() {
            let (_, intent) = accessibility::buttons(&self.app).swap_remove(index);
            self.carry_out(intent);
        }
        while let Some(event) = self.files.poll() {
            // What was opened, or the notice, is behind any sheet.
            self.sheets.clear();
            match event {
                FileEvent::Read { name, import } => self.app.import(&name, import),
                FileEvent::Saved { name } => self.app.confirm(format!("Saved as {name}.")),
                FileEvent::Failed { name, cause } => self.app.notify(format!("{name}: {cause}")),
            }
        }
    }

    /// Acts on each event in turn, so that none is lost however many one frame brings.
    fn read_input(&mut self, ctx: &Context) {
        let (events, dropped) =
            ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        for event in &events {
            let intent = match *event {
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    let intent = Press { key, physical_key, modifiers, repeat }
                        .intent(self.focus, &self.app);
                    if key == egui::Key::Escape && self.focus == Focus::Control {
                        self.focus = Focus::Board;
                    }
                    intent
                }
                Event::WindowFocused(_) => {
                    self.app.exchange_changes();
                    None
                }
                _ if self.focus == Focus::TextField => None,
                Event::Paste(ref text) => Some(Intent::OpenText(text.clone())),
                Event::Copy => Some(Intent::CopyLink),
                _ if !self.sheets.is_empty() => None,
                _ => self.swipe.observe(ctx, event).map(|way| GameAction::Move(way).into()),
            };
            intent.into_iter().for_each(|intent| self.carry_out(intent));
        }
        dropped.iter().for_each(|file| self.files.read_dropped(&**file));
    }

    fn play(&mut self, sound: Option<Sound>) {
        let settings = self.app.settings();
        if let (Some(speaker), Some(sound), false) =
            (&mut self.devices.speaker, sound, settings.muted)
        {
            speaker.play(sound, settings.volume.gain());
        }
    }

    /// Animates, sounds and announces what has happened, and books the next tick.
    fn follow_app(&mut self, ctx: &Context) {
        let (events, now) = (self.app.take_events(), self.app.now());
        self.motion.set_time(now);
        self.rival_motion.set_time(now);
        for event in &events {
            let slowness = slowness(self.app.animation_speed());
            let is_rivals = matches!(event, AppEvent::RivalPlayed { .. });
            if is_rivals || *event == AppEvent::Switched {
                self.rival_motion.observe(event, slowness);
            }
            if !is_rivals {
                self.motion.observe(event, slowness);
            }
            let sound = self.sounds.pick(event, now).filter(|_| !is_hidden(ctx));
            self.play(sound);
            self.follow_online(ctx, event);
        }
        self.announcer.observe(&events, &self.app);
        if let Some(wait) = self.app.next_tick() {
            // egui takes a frame's time off the wait, and we would spin through the rest.
            ctx.request_repaint_after(
                wait + ctx.input(|it| Duration::from_secs_f32(it.predicted_dt)),
            );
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

    fn draw(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let ctx = &ui.ctx().clone();
        let slowness = slowness(self.app.animation_speed());
        self.theme.update(ctx, self.app.skin(), self.app.now(), slowness);
        // egui's own few animations, such as a sheet fading in, keep our pace.
        if ctx.global_style().animation_time != 0.1 * slowness {
            ctx.all_styles_mut(|style| style.animation_time = 0.1 * slowness);
        }
        if self.motion.is_running() || self.rival_motion.is_running() {
            ctx.request_repaint();
        }
        let (app, look, motion) = (&self.app, self.theme.look(), &self.motion);
        let is_compact = Arrangement::of(ui.max_rect().size()) != Arrangement::Wide;
        let mut view = View {
            app,
            look,
            motion,
            rival_motion: &self.rival_motion,
            is_compact,
            refusal: self.refusal.as_deref(),
            intents: Vec::new(),
        };
        self.announcer.expose(ui);
        layout::show(ui, &mut view);
        match self.sheets.last_mut() {
            Some(sheet) => sheet.show(ctx, &mut view),
            None => notice::show(ctx, &mut view),
        }
        view.intents
    }

    fn note_focus(&mut self, ctx: &Context) {
        let control_has_focus = ctx.memory(|memory| memory.focused().is_some());
        self.focus = match control_has_focus {
            true if ctx.text_edit_focused() => Focus::TextField,
            _ if !self.sheets.is_empty() => Focus::Sheet,
            true => Focus::Control,
            false => Focus::Board,
        };
        if let Some(mirror) = &mut self.devices.mirror {
            mirror.show(accessibility::tree(&self.app, self.announcer.text(), control_has_focus));
        }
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
            self.app.tick();
            self.follow_app(ctx);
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

    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
