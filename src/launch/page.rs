use std::process::ExitCode;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Url, Window};

use crate::{app::Request, storage, text::Text, ui::Shell};

#[wasm_bindgen]
extern "C" {
    /// In `index.html`: takes the loading indicator away, or says what went wrong instead.
    #[wasm_bindgen(js_name = finishLoading)]
    fn finish_loading(problem: Option<&str>);
}

/// Runs the game, with this process's arguments or this page's URL parameters.
pub fn run_window() -> ExitCode {
    wasm_bindgen_futures::spawn_local(async {
        finish_loading(start().await.err().map(|_| Text::NoWebGl.to_string()).as_deref());
    });
    ExitCode::SUCCESS
}

async fn start() -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("no window")?;
    let document = window.document().ok_or("no document")?;
    let canvas = document.get_element_by_id("game").ok_or("no canvas")?.dyn_into()?;
    let saved = storage::open().await;
    let request = take_parameters(&window)?;

    let runner = eframe::WebRunner::new();
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    let create: eframe::AppCreator<'_> =
        Box::new(|creation| Ok(Box::new(Shell::start(&creation.egui_ctx, saved, request))));
    runner.start(canvas, options, create).await?;

    // No frame is promised after either event, so saving can't wait for one.
    for (target, event) in [(document.as_ref(), "visibilitychange"), (window.as_ref(), "pagehide")]
    {
        let (runner, document) = (runner.clone(), document.clone());
        let save = move |event: &web_sys::Event| {
            _ = runner
                .app_mut::<Shell>()
                .map(|mut it| it.set_visible(!document.hidden() && event.type_() != "pagehide"))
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
