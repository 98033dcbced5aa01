//! Argon2id, on threads of its own.

use std::ops::RangeInclusive;

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::oneshot;
use unicode_normalization::UnicodeNormalization;

use super::error::{Error, Result};

const LENGTHS: RangeInclusive<usize> = 8..=256;

/// Each takes 19 MB, so this bounds the memory however many sign in at once.
const THREADS: usize = 2;

pub(super) struct Hasher(ThreadPool);

impl Hasher {
    pub(super) fn new() -> Result<Self, ThreadPoolBuildError> {
        ThreadPoolBuilder::new().num_threads(THREADS).build().map(Self)
    }

    pub(super) async fn hash(&self, password: &str) -> Result<String> {
        let password = normal(password);
        if !LENGTHS.contains(&password.chars().count()) {
            let (least, most) = LENGTHS.into_inner();
            return Err(Error::invalid(format!("A password has {least} to {most} characters.")));
        }
        let hash = self.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hash.map_err(Error::internal)?.to_string())
    }

    pub(super) async fn verify(&self, password: &str, hash: &str) -> Result<bool> {
        let (password, hash) =
            (normal(password), PasswordHash::new(hash).map_err(Error::internal)?);
        self.run(move || Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
            .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let (sender, outcome) = oneshot::channel();
        self.0.spawn(move || {
            // The request may have timed out in the queue.
            if !sender.is_closed() {
                _ = sender.send(work());
            }
        });
        outcome.await.map_err(Error::internal)
    }
}

/// Keyboards differ in how they encode an accent. Cut just past the limit.
fn normal(password: &str) -> String {
    password.nfkc().take(LENGTHS.end() + 1).collect()
}
