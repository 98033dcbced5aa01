//! The system's file dialogs. macOS wants each begun on the main thread; another waits for it.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use atomic_write_file::AtomicWriteFile;
use rfd::AsyncFileDialog;

use crate::platform::files::{FileEvent, Reporter, too_large};

pub(in crate::platform) fn open(extension: &str, limit: u64, reporter: Reporter) {
    let dialog = AsyncFileDialog::new().add_filter(extension, &[extension]);
    let choice = dialog.add_filter("All files", &["*"]).pick_file();
    thread::spawn(move || {
        wait_for(choice, &reporter).map(|file| read(file.path(), limit, &reporter))
    });
}

pub(in crate::platform) fn read_dropped(
    file: &dyn egui::DroppedFile,
    limit: u64,
    reporter: Reporter,
) {
    let path = file.path().to_owned();
    thread::spawn(move || read(&path, limit, &reporter));
}

pub(in crate::platform) fn save(name: &str, text: String, reporter: Reporter) {
    let choice = AsyncFileDialog::new().set_file_name(name).save_file();
    thread::spawn(move || {
        let Some(chosen) = wait_for(choice, &reporter) else { return };
        let write = || {
            let mut file = AtomicWriteFile::open(chosen.path())?;
            file.write_all(text.as_bytes())?;
            file.commit()
        };
        let name = chosen.file_name();
        reporter.report(match write() {
            Ok(()) => FileEvent::Saved { name },
            Err(error) => FileEvent::Failed { name, cause: error.to_string() },
        });
    });
}

fn wait_for<T>(choice: impl Future<Output = Option<T>>, reporter: &Reporter) -> Option<T> {
    let opened = Instant::now();
    let chosen = pollster::block_on(choice);
    // rfd reports a dialog that never opened as one that was cancelled, but no hand is this quick.
    if chosen.is_none() && opened.elapsed() < Duration::from_millis(300) {
        let cause =
            "on Linux that needs xdg-desktop-portal or zenity. A file can also be dropped here.";
        reporter.report(FileEvent::Failed {
            name: "No file dialog opened".into(),
            cause: cause.into(),
        });
    }
    chosen
}

fn read(path: &Path, limit: u64, reporter: &Reporter) {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    reporter.report_read(name, read_text(path, limit).map_err(|error| error.to_string()));
}

fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(too_large(limit)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_the_same_text_however_it_was_saved_up_to_the_limit() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = |bytes: Vec<u8>| {
            std::fs::write(&file, bytes).unwrap();
            read_text(file.path(), 1024).map_err(|error| error.to_string())
        };
        let marked = "\u{feff}café";
        for bytes in [
            "café".into(),
            marked.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(read(bytes), Ok("café".into()));
        }
        assert_eq!(read(vec![b' '; 1025]), Err("it is over the limit of 1 KB".into()));
    }
}
