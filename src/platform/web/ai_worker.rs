//! The page's end of the Web Worker. The other end is `launch/worker/`.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use twenty48_engine::{JobCommand, JobProgress};
use twenty48_save::storage::Wake;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

#[derive(Default)]
struct Inbox {
    up: Cell<bool>,
    reports: RefCell<Vec<JobProgress>>,
}

pub(crate) struct BackgroundAi {
    worker: Worker,
    inbox: Rc<Inbox>,
    _listeners: [EventListener; 2],
}

impl BackgroundAi {
    pub(crate) fn start(wake: Wake) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let script = super::element("game")?.get_attribute("data-worker")?;
        let worker = Worker::new_with_options(&script, &options).ok()?;
        let inbox = Rc::new(Inbox::default());
        // Any message shows that the worker is up. Its first is only for that, and holds no report.
        let _listeners = ["message", "error"].map(|kind| {
            let (inbox, wake) = (Rc::clone(&inbox), wake.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&worker, kind, options, move |event| {
                // A failure is dealt with here, and is no error of the page.
                event.prevent_default();
                let message = event.dyn_ref::<MessageEvent>();
                inbox.up.set(message.is_some());
                let bytes = message.map(|message| Uint8Array::new(&message.data()).to_vec());
                let report =
                    bytes.and_then(|bytes| postcard::from_bytes::<JobProgress>(&bytes).ok());
                inbox.reports.borrow_mut().extend(report);
                wake();
            })
        });
        Some(Self { worker, inbox, _listeners })
    }

    pub(crate) fn is_up(&self) -> bool {
        self.inbox.up.get()
    }

    pub(crate) fn send(&mut self, command: JobCommand) {
        let bytes = postcard::to_allocvec(&command).expect("a command is plain data");
        self.inbox.up.set(self.worker.post_message(&Uint8Array::from(&*bytes)).is_ok());
    }

    pub(crate) fn take_reports(&self) -> Vec<JobProgress> {
        self.inbox.reports.take()
    }
}
