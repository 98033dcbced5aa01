//! The web half: an IndexedDB object store with the text of each record under its name.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use idb::{
    Database, TransactionMode,
    builder::{DatabaseBuilder, ObjectStoreBuilder},
};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, IdbTransaction};

use super::{
    Outcome, Restored, Saved, StorageError, Wake, Write,
    format::{Damage, SaveFile},
};

const DATABASE: &str = "twenty48";
const SAVES: &str = "saves";

#[derive(Clone, Debug)]
pub(crate) struct Backend(Rc<Database>);

impl From<idb::Error> for StorageError {
    fn from(_: idb::Error) -> Self {
        // The browser's own text is a dump of a script object, which tells a player nothing.
        Self::Other("this browser's storage is blocked".into())
    }
}

impl Backend {
    pub(crate) async fn open() -> Result<Self, StorageError> {
        let builder =
            DatabaseBuilder::new(DATABASE).add_object_store(ObjectStoreBuilder::new(SAVES));
        Ok(Self(builder.build().await?.into()))
    }

    pub(super) fn place(&self, name: &str) -> String {
        format!("{name} in this browser's storage")
    }

    /// Reads every record, and changes none.
    pub(crate) async fn restore(self) -> Saved {
        let store = self.0.transaction(&[SAVES], TransactionMode::ReadOnly)?.object_store(SAVES)?;
        let names = store.get_all_keys(None, None)?.await?;
        let values = store.get_all(None, None)?.await?;
        let found = names.iter().zip(&values).filter_map(|(name, value)| {
            let text = value.as_string().ok_or_else(|| Damage::Unreadable("not text".into()));
            Some((name.as_string()?, text.and_then(|text| SaveFile::decode(&text))))
        });
        Ok((Restored::from_records(found.collect(), &self), self))
    }

    /// Hands the whole write over at once, so that it is carried out even if the page closes now.
    fn begin(&self, write: &Write) -> Result<idb::Transaction, idb::Error> {
        let transaction = self.0.transaction(&[SAVES], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(SAVES)?;
        if let Some((name, save)) = &write.add {
            store.put(&save.encode().into(), Some(&name.into()))?;
        }
        for name in &write.remove {
            store.delete(JsValue::from(name))?;
        }
        transaction.commit()
    }
}

/// `idb`'s own future ends at a request's error, before the transaction knows why it is aborted.
async fn outcome(transaction: idb::Transaction) -> Result<(), StorageError> {
    let transaction = IdbTransaction::from(transaction);
    let ending = Promise::new(&mut |resolve, _| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&resolve));
    });
    let event = JsFuture::from(ending).await.map(Event::from);
    match transaction.error() {
        _ if event.is_ok_and(|event| event.type_() == "complete") => Ok(()),
        Some(error) if error.name() == "QuotaExceededError" => Err(StorageError::BrowserFull),
        _ => Err(idb::Error::TransactionCommitError(JsValue::NULL).into()),
    }
}

struct Queues {
    backend: Backend,
    wake: Wake,
    waiting: RefCell<Vec<Write>>,
    outcomes: RefCell<VecDeque<Outcome>>,
}

#[derive(Clone)]
pub(super) struct Writer(Rc<Queues>);

impl Writer {
    pub(super) fn start(backend: Backend, wake: Wake) -> Self {
        Self(Rc::new(Queues {
            backend,
            wake,
            waiting: RefCell::default(),
            outcomes: RefCell::default(),
        }))
    }

    pub(super) fn submit(&self, write: Write) {
        self.0.waiting.borrow_mut().push(write);
        // A timer runs after the frame is drawn; a future would run before.
        let writer = self.clone();
        gloo_timers::callback::Timeout::new(0, move || writer.flush()).forget();
    }

    pub(super) fn flush(&self) {
        for write in self.0.waiting.take() {
            let transaction = self.0.backend.begin(&write);
            let queues = Rc::clone(&self.0);
            spawn_local(async move {
                let result = async { outcome(transaction?).await }.await;
                queues.outcomes.borrow_mut().push_back((write, result));
                (queues.wake)();
            });
        }
    }

    pub(super) fn poll(&self) -> Option<Outcome> {
        self.0.outcomes.borrow_mut().pop_front()
    }
}
