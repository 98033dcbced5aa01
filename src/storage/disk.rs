//! The native half: a file for each record, written on a thread of its own.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write as _},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use atomic_write_file::AtomicWriteFile;

use super::{
    Found, Outcome, Restored, Saved, StorageError, Wake, Write,
    format::{Damage, MAX_BYTES, SaveFile},
};

/// The folder of saves inside a data folder.
#[derive(Clone, Debug)]
pub(crate) struct Backend(PathBuf);

impl Backend {
    /// In `data_dir`, or else where this system keeps a program's data.
    pub(crate) fn new(data_dir: Option<PathBuf>) -> Result<Self, StorageError> {
        let standard =
            || Some(directories::ProjectDirs::from("", "", "twenty48")?.data_dir().into());
        let missing =
            || StorageError::Other("this account has no home folder; use --data-dir".into());
        Ok(Self(data_dir.or_else(standard).ok_or_else(missing)?.join("saves")))
    }

    pub(super) fn place(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    /// Reads every record, and changes none.
    pub(crate) fn restore(self) -> Saved {
        let mut found = Vec::new();
        // Another window may replace a record between the listing and the reading.
        const LISTINGS: usize = 5;
        for _ in 0..LISTINGS {
            if self.read_new(&mut found).map_err(|error| self.failure(&error))? {
                break;
            }
        }
        Ok((Restored::from_records(found, &self), self))
    }

    /// Adds the records that `found` lacks. Returns whether all that were listed were still there.
    fn read_new(&self, found: &mut Vec<Found>) -> io::Result<bool> {
        let listing = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
            listing => listing?.collect::<io::Result<Vec<_>>>()?,
        };
        let read_before = found.len();
        let mut complete = true;
        for entry in listing {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_record = name.ends_with(".ron") && !name.starts_with('.');
            if !is_record || found[..read_before].iter().any(|(known, _)| *known == name) {
                continue;
            }
            match read_text(&entry.path()) {
                Ok(text) => found.push((name, SaveFile::decode(&text))),
                Err(error) if error.kind() == ErrorKind::NotFound => complete = false,
                Err(error) => found.push((name, Err(Damage::Unreadable(error.to_string())))),
            }
        }
        Ok(complete)
    }

    fn apply(&self, write: &Write) -> io::Result<()> {
        if let Some((name, save)) = &write.add {
            // It may hold a server's token.
            let mut folder = fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
            folder.recursive(true).create(&self.0)?;
            let mut file = AtomicWriteFile::open(self.0.join(name))?;
            file.write_all(save.encode().as_bytes())?;
            file.commit()?;
        }
        for name in &write.remove {
            // Another window may have been first. What does stay is known to be obsolete.
            _ = fs::remove_file(self.0.join(name));
        }
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> StorageError {
        StorageError::Other(format!("{}: {error}", self.0.display()))
    }
}

/// Stops just past the limit, which decoding then reports.
fn read_text(path: &Path) -> io::Result<String> {
    io::read_to_string(File::open(path)?.take(MAX_BYTES as u64 + 1))
}

enum Request {
    Write(Box<Write>),
    /// Dropped, which wakes its receiver, once all before it is written.
    Flush(mpsc::Sender<()>),
}

pub(super) struct Writer {
    requests: mpsc::Sender<Request>,
    outcomes: mpsc::Receiver<Outcome>,
}

impl Writer {
    pub(super) fn start(backend: Backend, wake: Wake) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, outcomes) = mpsc::channel();
        thread::spawn(move || {
            for request in inbox {
                match request {
                    Request::Flush(done) => drop(done),
                    Request::Write(write) => {
                        let result = backend.apply(&write).map_err(|error| backend.failure(&error));
                        _ = outbox.send((*write, result));
                        wake();
                    }
                }
            }
        });
        Self { requests, outcomes }
    }

    pub(super) fn submit(&self, write: Write) {
        _ = self.requests.send(Request::Write(write.into()));
    }

    pub(super) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        _ = self.requests.send(Request::Flush(done));
        _ = wait.recv();
    }

    pub(super) fn poll(&self) -> Option<Outcome> {
        self.outcomes.try_recv().ok()
    }
}
