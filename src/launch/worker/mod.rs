//! The Web Worker's end of the AI's jobs. The page's end is `platform/web/ai_worker.rs`.

mod weights;

use std::{cell::RefCell, rc::Rc, sync::atomic::AtomicBool};

use gloo_events::EventListener;
use js_sys::Uint8Array;
use twenty48_engine::{Download, Engine, JobCommand, JobProgress, JobRunner, Model};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

struct State {
    runner: JobRunner,
    /// The one download that is running or has failed. A failure is kept until the AI is stopped,
    /// so that it isn't retried at every move.
    download: Option<Download>,
}

impl State {
    /// Returns the file to start fetching, if the command needs one.
    fn handle(&mut self, command: JobCommand) -> Option<Model> {
        if command == JobCommand::Stop {
            self.download.take_if(|download| *download == Download::Failed);
        }
        self.runner.handle(command);
        self.next_download()
    }

    fn next_download(&mut self) -> Option<Model> {
        let model = self.runner.missing_model().filter(|_| self.download.is_none())?;
        self.download = Some(Download::Percent(0));
        Some(model)
    }

    fn work(&mut self) -> Option<JobProgress> {
        let wanted = self.runner.missing_model().is_some();
        let progress = self.runner.work(&AtomicBool::new(false))?;
        Some(JobProgress { download: self.download.filter(|_| wanted), ..progress })
    }
}

/// Answers the page's commands for as long as the worker lives.
#[doc(hidden)]
pub fn run_worker() {
    serve().unwrap_throw();
}

fn serve() -> Result<(), JsValue> {
    let page: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let state =
        Rc::new(RefCell::new(State { runner: JobRunner::new(Engine::classic()), download: None }));
    // Commands arrive only between tasks, so each stretch of work is a task of its own. A message
    // to oneself starts the next at once, where a timer would wait 4 ms.
    let nudges = MessageChannel::new()?;

    let (worker, reports, nudge) = (Rc::clone(&state), page.clone(), nudges.port2());
    EventListener::new(&nudges.port1(), "message", move |_| {
        let mut state = worker.borrow_mut();
        if let Some(progress) = state.work() {
            let bytes = postcard::to_allocvec(&progress).unwrap_throw();
            reports.post_message(&Uint8Array::from(&*bytes)).unwrap_throw();
        }
        if state.runner.is_busy() {
            nudge.post_message(&JsValue::NULL).unwrap_throw();
        }
    })
    .forget();
    nudges.port1().start();

    EventListener::new(&page, "message", move |event| {
        let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
        if !state.borrow().runner.is_busy() {
            nudges.port2().post_message(&JsValue::NULL).unwrap_throw();
        }
        if let Some(model) = state.borrow_mut().handle(postcard::from_bytes(&bytes).unwrap_throw())
        {
            wasm_bindgen_futures::spawn_local(weights::fetch(Rc::clone(&state), model));
        }
    })
    .forget();
    page.post_message(&Uint8Array::new_with_length(0))
}
