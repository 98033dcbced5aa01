//! The browser's file picker and its downloads.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use twenty48_core::Cause;
use twenty48_save::{
    causes,
    exchange::{Format, HEAD_BYTES, Import},
};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

use super::create;
use crate::{
    platform::files::{FileEvent, Reporter},
    text::Text,
};

/// Nothing tells a page that its download has been taken.
const DOWNLOAD_KEPT_MS: u32 = 60_000;

/// With no filter: phones grey out every file if they don't know an extension.
pub(in crate::platform) fn open(reporter: Reporter) {
    let Some(input) = create::<HtmlInputElement>("input") else { return };
    input.set_type("file");
    let picker = input.clone();
    let on_change = move |_: &web_sys::Event| {
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            spawn_local(read(file, reporter));
        }
    };
    EventListener::once(&input, "change", on_change).forget();
    input.click();
}

pub(in crate::platform) fn read_dropped(file: &dyn egui::DroppedFile, reporter: Reporter) {
    if let Some(file) = file.web_file() {
        spawn_local(read(file.clone(), reporter));
    }
}

pub(in crate::platform) fn save(name: &str, bytes: Vec<u8>, reporter: Reporter) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&*bytes)));
    let address = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).ok();
    let Some((link, address)) = create::<HtmlAnchorElement>("a").zip(address) else {
        let cause = causes::browser_refused();
        return reporter.report(FileEvent::Failed(Text::NotSaved { name: name.into(), cause }));
    };
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_KEPT_MS, move || _ = Url::revoke_object_url(&address)).forget();
    reporter.report(FileEvent::Saved { name: name.into() });
}

async fn read(file: File, reporter: Reporter) {
    let name = file.name();
    reporter.report(match import(&file).await {
        Some(import) => FileEvent::Read { name, import },
        None => FileEvent::Failed(Text::NotOpened { name, cause: causes::browser_refused() }),
    });
}

/// `None` if the browser won't read the file.
async fn import(file: &File) -> Option<Result<Import, Cause>> {
    let head = file.slice_with_i32_and_i32(0, HEAD_BYTES as i32).ok()?;
    let format = Format::of_file(&text(&head).await?, &bytes(&head).await?, file.size() as u64);
    let Ok(format) = format else { return format.err().map(Err) };
    let single_byte = format.single_byte_text(&bytes(file).await?);
    let text = if let Some(text) = single_byte { text } else { text(file).await? };
    Some(Import::parse(format, &text))
}

async fn bytes(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?).to_vec())
}

/// The browser decodes the text, since `encoding_rs` would add 100 kB to the page.
async fn text(blob: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text_with_label(blob, "utf-8").ok()?;
    JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await.ok()?;
    reader.result().ok()?.as_string()
}
