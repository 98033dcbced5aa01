//! The browser's file picker and its downloads.

use gloo_events::EventListener;
use web_sys::{File, FileReader, HtmlAnchorElement, HtmlInputElement};

use super::create;
use crate::platform::files::{FileEvent, Reporter, too_large};

/// The extension is no filter here: phones grey out every file if they don't know it.
pub(in crate::platform) fn open(_extension: &str, limit: u64, reporter: Reporter) {
    let Some(input) = create::<HtmlInputElement>("input") else { return };
    input.set_type("file");
    let picker = input.clone();
    let on_change = move |_: &web_sys::Event| {
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            read(&file, limit, reporter);
        }
    };
    EventListener::once(&input, "change", on_change).forget();
    input.click();
}

pub(in crate::platform) fn read_dropped(
    file: &dyn egui::DroppedFile,
    limit: u64,
    reporter: Reporter,
) {
    if let Some(file) = file.web_file() {
        read(file, limit, reporter);
    }
}

pub(in crate::platform) fn save(name: &str, text: String, reporter: Reporter) {
    let Some(link) = create::<HtmlAnchorElement>("a") else { return };
    link.set_href(&format!(
        "data:application/octet-stream,{}",
        js_sys::encode_uri_component(&text)
    ));
    link.set_download(name);
    link.click();
    reporter.report(FileEvent::Saved { name: name.into() });
}

fn read(file: &File, limit: u64, reporter: Reporter) {
    let name = file.name();
    if file.size() > limit as f64 {
        return reporter.report_read(name, Err(too_large(limit)));
    }
    // Unlike `Blob.text`, this heeds a byte-order mark.
    let Ok(reader) = FileReader::new() else { return };
    _ = reader.read_as_text(file);
    let on_end = {
        let reader = reader.clone();
        move |_: &web_sys::Event| {
            let text = reader.result().ok().and_then(|result| result.as_string());
            reporter.report_read(name, text.ok_or_else(|| "the browser can't read it".into()));
        }
    };
    EventListener::once(&reader, "loadend", on_end).forget();
}
