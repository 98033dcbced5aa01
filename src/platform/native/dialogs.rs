//! The system's file dialogs. macOS wants each begun on the main thread; another waits for it.

use std::{
    io::Write,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use atomic_write_file::AtomicWriteFile;
use rfd::AsyncFileDialog;
use twenty48_save::exchange::Import;

use crate::{
    platform::files::{FileEvent, Reporter},
    text::Text,
};

const EXTENSIONS: [&str; 7] = ["2048", "vrs", "txt", "json", "csv", "tsv", "ron"];

pub(in crate::platform) fn open(reporter: Reporter) {
    let mut dialog = AsyncFileDialog::new();
    // On macOS rfd joins all filters into one list of endings, so "All files" would lift nothing.
    if !cfg!(target_os = "macos") {
        dialog = dialog.add_filter(Text::OurFiles, &EXTENSIONS).add_filter(Text::AllFiles, &["*"]);
    }
    let choice = dialog.pick_file();
    thread::spawn(move || wait_for(choice, &reporter).map(|file| read(file.path(), &reporter)));
}

pub(in crate::platform) fn read_dropped(file: &dyn egui::DroppedFile, reporter: Reporter) {
    let path = file.path().to_owned();
    thread::spawn(move || read(&path, &reporter));
}

pub(in crate::platform) fn save(name: &str, bytes: Vec<u8>, reporter: Reporter) {
    let choice = AsyncFileDialog::new().set_file_name(name).save_file();
    thread::spawn(move || {
        let Some(chosen) = wait_for(choice, &reporter) else { return };
        let write = || {
            let mut file = AtomicWriteFile::open(chosen.path())?;
            file.write_all(&bytes)?;
            file.commit()
        };
        let name = chosen.file_name();
        reporter.report(match write() {
            Ok(()) => FileEvent::Saved { name },
            Err(error) => FileEvent::Failed(Text::NotSaved { name, cause: error.into() }),
        });
    });
}

fn wait_for<T>(choice: impl Future<Output = Option<T>>, reporter: &Reporter) -> Option<T> {
    let opened = Instant::now();
    let chosen = pollster::block_on(choice);
    // rfd reports a dialog that never opened as one that was cancelled, but no person cancels this
    // quickly.
    if chosen.is_none() && opened.elapsed() < Duration::from_millis(300) {
        reporter.report(FileEvent::Failed(Text::NoFileDialog));
    }
    chosen
}

fn read(path: &Path, reporter: &Reporter) {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    reporter.report(FileEvent::Read { name, import: Import::from_path(path) });
}
