//! Each language's messages and fonts. The page downloads a file when it is first asked for.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    task::Poll,
};

use js_sys::Uint8Array;
use twenty48_save::{player::Language, storage::Wake};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn download(name: &str) -> Result<JsValue, JsValue>;
}

/// `Ready(None)` once the download has failed.
type File = Poll<Option<&'static [u8]>>;

pub(crate) struct LanguageFiles {
    files: RefCell<Vec<(String, Rc<Cell<File>>)>>,
    wake: Wake,
}

impl LanguageFiles {
    pub(crate) fn new(wake: Wake) -> Self {
        Self { files: RefCell::default(), wake }
    }

    pub(crate) fn messages(&self, language: Language) -> Poll<Option<&'static str>> {
        self.get(&format!("{language}.ftl")).map(|file| str::from_utf8(file?).ok())
    }

    pub(crate) fn font(&self, name: &str) -> File {
        self.get(name)
    }

    pub(crate) fn forget_failures(&self) {
        self.files.borrow_mut().retain(|(_, file)| !matches!(file.get(), Poll::Ready(None)));
    }

    fn get(&self, name: &str) -> File {
        if let Some((_, file)) = self.files.borrow().iter().find(|it| it.0 == name) {
            return file.get();
        }
        let (name, file, wake) =
            (name.to_owned(), Rc::new(Cell::new(Poll::Pending)), self.wake.clone());
        self.files.borrow_mut().push((name.clone(), Rc::clone(&file)));
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = download(&name).await.ok().map(Uint8Array::unchecked_from_js);
            // egui wants a font's bytes for as long as the program runs.
            file.set(Poll::Ready(bytes.map(|it| &*it.to_vec().leak())));
            wake();
        });
        Poll::Pending
    }
}
