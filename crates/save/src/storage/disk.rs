//! The save as a folder on disk, which a thread writes to and watches.

use std::{
    collections::BTreeSet,
    fs::{self, DirEntry, File},
    io::{self, ErrorKind, Read, Write as _},
    mem,
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant, SystemTime},
};

use atomic_write_file::AtomicWriteFile;
use twenty48_core::Cause;

use super::{
    Folder, FolderChanges, FolderEvent, Save, Saved, Wake, Write,
    format::{Damage, MAX_BYTES, SaveFile},
};
use crate::causes;

/// How often the folder's date is checked for other windows' writes.
const WATCH_EVERY: Duration = Duration::from_millis(500);

/// No write takes this long, so an older temporary file was left by a program that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(10);

/// Reads the save in `data_dir`, or else where this system keeps a program's data. It changes nothing.
pub fn open(data_dir: Option<PathBuf>) -> Saved {
    let standard = || Some(directories::ProjectDirs::from("", "", "twenty48")?.data_dir().into());
    let path = data_dir.or_else(standard).ok_or_else(causes::no_home_folder)?.join("saves");
    let mut files = Files { path: path.clone(), ..Files::default() };
    let listing = files.changes().map_err(|error| files.failure(&error))?;
    Ok(Save::new(listing, Disk { path, files, thread: None }))
}

#[derive(Default)]
struct Files {
    path: PathBuf,
    /// Those that this window has read or written.
    known: BTreeSet<String>,
    /// As of the last listing.
    temporary: Vec<DirEntry>,
    modified: Option<SystemTime>,
}

impl Files {
    fn modified(&self) -> Option<SystemTime> {
        fs::metadata(&self.path).and_then(|it| it.modified()).ok()
    }

    fn changes(&mut self) -> io::Result<FolderChanges> {
        // Another window may replace a file between the listing and the reading.
        const ATTEMPTS: usize = 5;
        let mut listing = FolderChanges::default();
        for _ in 0..ATTEMPTS {
            self.modified = self.modified();
            let names = self.list()?;
            listing.new.retain(|(name, _)| names.contains(name));
            listing.gone.extend(self.known.extract_if(.., |name| !names.contains(name)));
            for name in Vec::from_iter(names.difference(&self.known).cloned()) {
                let file = match read_text(&self.path.join(&name)) {
                    Err(error) if error.kind() == ErrorKind::NotFound => continue,
                    Err(error) => Err(Damage::Unreadable(error.to_string())),
                    Ok(text) => SaveFile::decode(&text),
                };
                self.known.insert(name.clone());
                listing.new.push((name, file));
            }
            if self.modified == self.modified() {
                break;
            }
        }
        Ok(listing)
    }

    fn list(&mut self) -> io::Result<BTreeSet<String>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            entries => entries?.collect::<io::Result<_>>()?,
        };
        self.temporary.clear();
        let mut names = BTreeSet::new();
        for entry in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            // An atomic write goes to `.NAME.ron.XXXXXX` first.
            if name.starts_with('.') {
                self.temporary.extend(name.contains(".ron.").then_some(entry));
            } else if name.ends_with(".ron") {
                names.insert(name);
            }
        }
        Ok(names)
    }

    fn remove_abandoned(&mut self) {
        let age = |it: &DirEntry| it.metadata().ok()?.modified().ok()?.elapsed().ok();
        for entry in self.temporary.extract_if(.., |it| age(it) > Some(ABANDONED_AFTER)) {
            _ = fs::remove_file(entry.path());
        }
    }

    fn apply(&mut self, write: &Write) -> io::Result<()> {
        for (name, content) in &write.add {
            // The folder may hold a server's token.
            let mut folder = fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
            folder.recursive(true).create(&self.path)?;
            let mut file = AtomicWriteFile::open(self.path.join(name))?;
            file.write_all(content.encode().as_bytes())?;
            file.commit()?;
            self.known.insert(name.clone());
        }
        for name in &write.remove {
            // Another window may have been first. A file that stays is read again, to no effect.
            _ = fs::remove_file(self.path.join(name));
            self.known.remove(name);
        }
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> Cause {
        Cause::untranslated(format!("{}: {error}", self.path.display()))
    }

    /// Serves requests until the window drops its end.
    fn serve(mut self, requests: &mpsc::Receiver<Request>, reply: impl Fn(FolderEvent)) {
        let mut next_check = Instant::now() + WATCH_EVERY;
        loop {
            self.remove_abandoned();
            match requests.recv_timeout(next_check.saturating_duration_since(Instant::now())) {
                Ok(Request::Write(write)) => {
                    let result = self.apply(&write).map_err(|error| self.failure(&error));
                    reply(FolderEvent::Written(write, result));
                }
                Ok(Request::Flush(done)) => drop(done),
                Ok(Request::Refresh) => self.report_changes(&reply),
                Err(RecvTimeoutError::Timeout) => {
                    next_check = Instant::now() + WATCH_EVERY;
                    if self.modified != self.modified() {
                        self.report_changes(&reply);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn report_changes(&mut self, reply: &impl Fn(FolderEvent)) {
        // If the folder can't be listed, the next write reports that.
        if let Some(listing) = self.changes().ok().filter(|listing| !listing.is_empty()) {
            reply(FolderEvent::Changed(listing));
        }
    }
}

/// Stops just past the limit, which decoding then reports.
fn read_text(path: &Path) -> io::Result<String> {
    io::read_to_string(File::open(path)?.take(MAX_BYTES as u64 + 1))
}

enum Request {
    Write(Write),
    Refresh,
    /// Dropped, which wakes its receiver, once all before it is done.
    Flush(mpsc::Sender<()>),
}

struct Disk {
    path: PathBuf,
    /// Handed to the thread when that starts.
    files: Files,
    thread: Option<(mpsc::Sender<Request>, mpsc::Receiver<FolderEvent>)>,
}

impl Disk {
    fn send(&self, request: Request) {
        if let Some((requests, _)) = &self.thread {
            _ = requests.send(request);
        }
    }
}

impl Folder for Disk {
    fn place(&self, name: &str) -> String {
        self.path.join(name).display().to_string()
    }

    fn start(&mut self, wake: Wake) {
        let ((requests, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        let files = mem::take(&mut self.files);
        thread::spawn(move || {
            files.serve(&inbox, |reply| {
                _ = outbox.send(reply);
                wake();
            });
        });
        self.thread = Some((requests, replies));
    }

    fn write(&mut self, write: Write) {
        self.send(Request::Write(write));
    }

    fn refresh(&mut self) {
        self.send(Request::Refresh);
    }

    fn flush(&mut self) {
        let (done, wait) = mpsc::channel();
        self.send(Request::Flush(done));
        _ = wait.recv();
    }

    fn poll(&mut self) -> Option<FolderEvent> {
        self.thread.as_ref()?.1.try_recv().ok()
    }
}
