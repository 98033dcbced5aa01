use std::{cell::RefCell, process::ExitCode, rc::Rc};

use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use twenty48_save::storage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlCanvasElement, Url, Window};

use crate::{
    app::{EarlyGame, Request},
    ui::Shell,
};

const LANGUAGE_POLL_MILLIS: u32 = 20;
/// A graphics driver that has just failed needs a moment.
const RESTART_MILLIS: u32 = 500;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Puts a new canvas in the place of the last one, whose context may be lost for good.
    #[wasm_bindgen(js_name = freshCanvas)]
    fn fresh_canvas() -> HtmlCanvasElement;

    /// Takes the loading screen away. The promise is fulfilled when WebGL's context is lost.
    #[wasm_bindgen(js_name = showUntilContextIsLost)]
    fn show_until_context_is_lost() -> js_sys::Promise;

    /// What the first stage has been played to, as [`EarlyGame::parse`] reads it.
    #[wasm_bindgen(js_name = earlyGame)]
    fn early_game() -> Option<String>;

    /// Fulfilled when no swipe on the first stage is under way.
    #[wasm_bindgen(js_name = swipeEnded)]
    fn swipe_ended() -> js_sys::Promise;

    /// The first stage takes no more moves. Returns its game, if it was taking any.
    #[wasm_bindgen(js_name = stopFirstStage)]
    fn stop_first_stage() -> Option<String>;

    #[wasm_bindgen(js_name = reportNoWebGl)]
    fn report_no_webgl();
}

/// The shell, as an app that eframe may drop without taking the game with it.
#[derive(Clone)]
struct SharedShell(Rc<RefCell<Shell>>);

impl eframe::App for SharedShell {
    fn logic(&mut self, ctx: &egui::Context, frame: &mut eframe::Frame) {
        self.0.borrow_mut().logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.0.borrow_mut().ui(ui, frame);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.0.borrow().clear_color(visuals)
    }
}

/// Runs the game, with this process's arguments or this page's URL parameters.
pub fn run_window() -> ExitCode {
    wasm_bindgen_futures::spawn_local(async { run().await.unwrap_throw() });
    ExitCode::SUCCESS
}

async fn run() -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("no window")?;
    let (saved, unseen) = (storage::open().await, egui::Context::default());
    let early_game = early_game().as_deref().and_then(EarlyGame::parse);
    let mut shell =
        Shell::start(&unseen, saved, Request { early_game, ..take_parameters(&window)? });
    while shell.follow_language(&unseen).is_pending() {
        TimeoutFuture::new(LANGUAGE_POLL_MILLIS).await;
    }
    let shell = SharedShell(Rc::new(shell.into()));
    save_when_hidden(&window, &shell)?;

    let (runner, mut has_drawn) = (eframe::WebRunner::new(), false);
    loop {
        let (options, app) =
            (eframe::WebOptions { dithering: false, ..Default::default() }, shell.clone());
        let create: eframe::AppCreator<'_> = Box::new(move |creation| {
            app.0.borrow_mut().attach(&creation.egui_ctx);
            Ok(Box::new(app))
        });
        JsFuture::from(swipe_ended()).await?;
        if runner.start(fresh_canvas(), options, create).await.is_ok() {
            has_drawn = true;
            if let Some(early) = stop_first_stage().as_deref().and_then(EarlyGame::parse) {
                shell.0.borrow_mut().app.catch_up(&early);
            }
            JsFuture::from(show_until_context_is_lost()).await?;
            shell.0.borrow_mut().set_visible(false);
            runner.destroy();
        } else {
            report_no_webgl();
        }
        if !has_drawn {
            return Ok(());
        }
        TimeoutFuture::new(RESTART_MILLIS).await;
        shell.0.borrow_mut().set_visible(window.document().is_some_and(|it| !it.hidden()));
    }
}

/// No frame is promised after either of these events, so saving can't wait for one.
fn save_when_hidden(window: &Window, shell: &SharedShell) -> Result<(), JsValue> {
    let document = window.document().ok_or("no document")?;
    for (target, event) in [(document.as_ref(), "visibilitychange"), (window.as_ref(), "pagehide")]
    {
        let (shell, document) = (shell.clone(), document.clone());
        let save = move |event: &web_sys::Event| {
            if let Ok(mut shell) = shell.0.try_borrow_mut() {
                shell.set_visible(!document.hidden() && event.type_() != "pagehide");
            }
        };
        EventListener::new(target, event, save).forget();
    }
    Ok(())
}

/// Takes our parameters out of the address, so that a reload resumes the game.
fn take_parameters(window: &Window) -> Result<Request, JsValue> {
    let url = Url::new(&window.location().href()?)?;
    let parameters = url.search_params();
    let request =
        Request::from_parameters(|name| parameters.get(name).inspect(|_| parameters.delete(name)));
    // A sandboxed frame may refuse, and then the parameters just stay.
    let history = window.history()?;
    _ = history.replace_state_with_url(&history.state()?, "", Some(&url.href()));
    Ok(request)
}
