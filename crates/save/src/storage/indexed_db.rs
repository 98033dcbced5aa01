//! The save as an IndexedDB object store, with the text of each file under its name.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::{BTreeSet, VecDeque},
    rc::Rc,
};

use gloo_events::EventListener;
use idb::{
    Database, ObjectStore, TransactionMode,
    builder::{DatabaseBuilder, ObjectStoreBuilder},
};
use js_sys::Promise;
use twenty48_core::{Cause, set_of};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, Event, IdbTransaction};

use super::{
    Folder, FolderChanges, FolderEvent, Save, Saved, Wake, Write,
    format::{Damage, SaveFile},
    journal::{EncodedWrite, Journal},
};
use crate::causes;

const DATABASE: &str = "twenty48";
const SAVES: &str = "saves";

/// The browser's own text is a dump of a script object, which tells a player nothing.
fn blocked(_: idb::Error) -> Cause {
    causes::browser_blocked()
}

async fn connect() -> Result<Database, idb::Error> {
    DatabaseBuilder::new(DATABASE).add_object_store(ObjectStoreBuilder::new(SAVES)).build().await
}

/// Reads the save, after finishing the writes of pages that closed too soon.
pub async fn open() -> Saved {
    let (is_reconnecting, known, waiting, running, replies, wake) = Default::default();
    let (database, tabs, journal) = (
        connect().await.map_err(blocked)?.into(),
        BroadcastChannel::new(DATABASE).ok(),
        Journal::new(),
    );
    let files =
        Files { database, is_reconnecting, tabs, known, waiting, running, journal, replies, wake };
    files.finish_journals().await;

    let read_all = async {
        let store = files.store()?;
        Ok((store.get_all_keys(None, None)?.await?, store.get_all(None, None)?.await?))
    };
    let (names, values) = read_all.await.map_err(blocked)?;
    let new =
        names.iter().zip(&values).filter_map(|(name, value)| files.read(name.as_string()?, value));
    let listing = FolderChanges { new: new.collect(), ..FolderChanges::default() };
    Ok(Save::new(listing, Rc::new(files)))
}

/// Deletes nothing until each put has succeeded. On a closing page Safari drops the puts and yet
/// commits the deletes, which would leave neither the old file nor the new one.
async fn apply(store: &ObjectStore, write: &EncodedWrite) -> Result<(), idb::Error> {
    for (name, text) in &write.add {
        store.put(&text.into(), Some(&name.into()))?.await?;
    }
    write.remove.iter().try_for_each(|name| store.delete(JsValue::from(name)).map(drop))
}

struct Files {
    database: RefCell<Database>,
    is_reconnecting: Cell<bool>,
    /// A message here tells the other tabs that this one has written.
    tabs: Option<BroadcastChannel>,
    /// The files that this tab has read or written.
    known: RefCell<BTreeSet<String>>,
    waiting: RefCell<Vec<Write>>,
    /// The writes whose transactions have yet to end, oldest first.
    running: RefCell<Vec<Rc<EncodedWrite>>>,
    journal: Journal,
    replies: RefCell<VecDeque<FolderEvent>>,
    wake: OnceCell<Wake>,
}

impl Files {
    fn store(&self) -> Result<ObjectStore, idb::Error> {
        self.database.borrow().transaction(&[SAVES], TransactionMode::ReadOnly)?.object_store(SAVES)
    }

    /// `None` for a file that is known already.
    fn read(&self, name: String, value: &JsValue) -> Option<(String, Result<SaveFile, Damage>)> {
        self.known.borrow_mut().insert(name.clone()).then(|| {
            let text = value.as_string().ok_or_else(|| Damage::Unreadable("not text".into()));
            (name, text.and_then(|text| SaveFile::decode(&text)))
        })
    }

    /// All in one transaction, which sees the writes that began before it and no later ones.
    async fn changes(&self) -> Result<FolderChanges, idb::Error> {
        let (store, before) = (self.store()?, self.known.borrow().clone());
        let keys = store.get_all_keys(None, None)?.await?;
        let names = set_of(keys.iter().filter_map(JsValue::as_string));
        let is_wiped = names.is_empty() && !before.is_empty();
        let mut listing = FolderChanges { is_wiped, ..FolderChanges::default() };
        for name in names.difference(&before) {
            let value = store.get(JsValue::from(name))?.await?;
            listing.new.extend(value.and_then(|value| self.read(name.clone(), &value)));
        }
        let gone = before.difference(&names).filter(|&name| self.known.borrow_mut().remove(name));
        listing.gone = gone.cloned().collect();
        Ok(listing)
    }

    /// Runs `work` in one transaction, which takes its place in the order now and not when the
    /// result is awaited.
    fn transact<W: AsyncFnOnce(&ObjectStore) -> Result<(), idb::Error>>(
        &self,
        work: W,
    ) -> impl Future<Output = Result<(), Cause>> + use<W> {
        let transaction = self.database.borrow().transaction(&[SAVES], TransactionMode::ReadWrite);
        async move {
            let transaction = transaction.map_err(blocked)?;
            let worked = work(&transaction.object_store(SAVES).map_err(blocked)?).await;
            outcome(transaction).await?;
            worked.map_err(blocked)
        }
    }

    /// Carries out the writes of pages that closed too soon.
    async fn finish_journals(&self) {
        for journal in Journal::all() {
            let writes = journal.read().unwrap_or_default();
            let finished = self.transact(async |store| {
                let keys = store.get_all_keys(None, None)?.await?;
                let names = Vec::from_iter(keys.iter().filter_map(JsValue::as_string));
                for write in writes.iter().filter(|it| it.is_due(&names)) {
                    apply(store, write).await?;
                }
                Ok(())
            });
            // After a failure the journal stays for the next time.
            if finished.await.is_ok() {
                journal.clear();
            }
        }
    }

    /// A browser may close the connection at any time. This then opens another, and goes on with
    /// the work that was waiting.
    fn is_connected(self: &Rc<Self>) -> bool {
        if self.is_reconnecting.get() || self.store().is_ok() {
            return !self.is_reconnecting.get();
        }
        self.is_reconnecting.set(true);
        let files = self.clone();
        spawn_local(async move {
            if let Ok(database) = connect().await {
                files.database.replace(database);
                files.report_changes().await;
            }
            files.is_reconnecting.set(false);
            files.begin_waiting();
        });
        false
    }

    async fn report_changes(&self) {
        self.finish_journals().await;
        // If the store can't be read, the next write reports that.
        if let Some(listing) = self.changes().await.ok().filter(|listing| !listing.is_empty()) {
            self.reply(FolderEvent::Changed(listing));
        }
    }

    fn begin_if_connected(self: &Rc<Self>) {
        if self.is_connected() {
            self.begin_waiting();
        }
    }

    fn begin_waiting(self: &Rc<Self>) {
        let mut writes = self.waiting.take().into_iter().peekable();
        while let Some(write) = writes.next() {
            let encoded = Rc::new(EncodedWrite::from(&write));
            self.running.borrow_mut().push(encoded.clone());
            self.known.borrow_mut().extend(encoded.add.iter().map(|(name, _)| name.clone()));
            let (files, is_last, copy) = (self.clone(), writes.peek().is_none(), encoded.clone());
            let written = self.transact(async move |store| apply(store, &copy).await);
            spawn_local(async move {
                let result = written.await;
                files.running.borrow_mut().retain(|it| !Rc::ptr_eq(it, &encoded));
                if result.is_ok() {
                    write.remove.iter().for_each(|name| _ = files.known.borrow_mut().remove(name));
                    if files.running.borrow().is_empty() {
                        files.journal.clear();
                    }
                }
                files.reply(FolderEvent::Written(write, result));
                if let Some(tabs) = files.tabs.as_ref().filter(|_| is_last) {
                    _ = tabs.post_message(&JsValue::NULL);
                }
            });
        }
    }

    fn reply(&self, reply: FolderEvent) {
        self.replies.borrow_mut().push_back(reply);
        if let Some(wake) = self.wake.get() {
            wake();
        }
    }
}

/// `idb`'s own future ends at a request's error, before the transaction knows why it is aborted.
async fn outcome(transaction: idb::Transaction) -> Result<(), Cause> {
    let transaction = IdbTransaction::from(transaction);
    let ending = Promise::new(&mut |resolve, _| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&resolve));
    });
    let event = JsFuture::from(ending).await.map(Event::from);
    match transaction.error() {
        _ if event.is_ok_and(|event| event.type_() == "complete") => Ok(()),
        Some(error) if error.name() == "QuotaExceededError" => Err(causes::browser_full()),
        _ => Err(causes::browser_blocked()),
    }
}

impl Folder for Rc<Files> {
    fn place(&self, name: &str) -> String {
        format!("IndexedDB/{DATABASE}/{name}")
    }

    fn start(&mut self, wake: Wake) {
        _ = self.wake.set(wake);
        if let Some(tabs) = &self.tabs {
            let mut files = self.clone();
            EventListener::new(tabs, "message", move |_| files.refresh()).forget();
        }
    }

    fn write(&mut self, write: Write) {
        self.waiting.borrow_mut().push(write);
        // A timer runs after the frame is drawn; a future would run before.
        let files = self.clone();
        gloo_timers::callback::Timeout::new(0, move || files.begin_if_connected()).forget();
    }

    fn refresh(&mut self) {
        if self.is_connected() {
            let files = self.clone();
            spawn_local(async move { files.report_changes().await });
        }
    }

    fn flush(&mut self) {
        self.begin_if_connected();
        let mut unfinished = self.running.borrow().clone();
        unfinished.extend(self.waiting.borrow().iter().map(|write| Rc::new(write.into())));
        if !unfinished.is_empty() {
            self.journal.keep(&unfinished);
        }
    }

    fn poll(&mut self) -> Option<FolderEvent> {
        self.replies.borrow_mut().pop_front()
    }
}
