//! Argon2id, in a fixed amount of memory however many sign in at once.

use std::{
    hash::{BuildHasher, RandomState},
    ops::RangeInclusive,
    sync::Arc,
};

use argon2::{
    Algorithm, Argon2, Block, Params, Version,
    password_hash::{
        self,
        phc::{Output, PasswordHash, Salt},
    },
};
use tokio::sync::{Mutex, OwnedMutexGuard};
use twenty48_protocol::refusals;
use unicode_normalization::UnicodeNormalization;

use super::error::{Error, Result};

const LENGTHS: RangeInclusive<usize> = 8..=256;

/// Two blocks of 19 MB that are used again and again. If each hash allocated its own, the allocator
/// would keep hundreds of megabytes.
#[derive(Default)]
pub(super) struct Hasher {
    memories: [Arc<Mutex<Vec<Block>>>; 2],
    choice: RandomState,
}

/// The sole use of one of the hasher's blocks of memory.
pub(super) struct HashingPermit(OwnedMutexGuard<Vec<Block>>);

impl Hasher {
    /// One name's turns come one after another, so that guesses at it can't outrun their count.
    pub(super) async fn turn(&self, name: &str) -> HashingPermit {
        let index = self.choice.hash_one(name) as usize % self.memories.len();
        HashingPermit(Arc::clone(&self.memories[index]).lock_owned().await)
    }

    pub(super) async fn hash(&self, password: &str) -> Result<String> {
        let password = normal(password);
        if !LENGTHS.contains(&password.chars().count()) {
            let (least, most) = LENGTHS.into_inner();
            return Err(Error::invalid(refusals::bad_password(least, most)));
        }
        let mut hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: (&Params::default()).try_into().map_err(Error::internal)?,
            salt: Some(Salt::new(&rand::random::<[u8; 16]>()).map_err(Error::internal)?),
            hash: None,
        };
        hash.hash = Some(self.turn(&password).await.derive(password, hash.clone()).await?.1);
        Ok(hash.to_string())
    }
}

impl HashingPermit {
    pub(super) async fn verify(self, password: &str, hash: &str) -> Result<(Self, bool)> {
        let hash = PasswordHash::new(hash).map_err(Error::internal)?;
        let (turn, output) = self.derive(normal(password), hash.clone()).await?;
        // `Output` compares in constant time.
        Ok((turn, Some(output) == hash.hash))
    }

    /// Hashes `password` with the salt and the costs of `terms`. The turn lasts as long as the work,
    /// even if the request is given up.
    async fn derive(mut self, password: String, terms: PasswordHash) -> Result<(Self, Output)> {
        let work = move || -> password_hash::Result<_> {
            let (params, salt) =
                (Params::try_from(&terms)?, terms.salt.ok_or(password_hash::Error::SaltInvalid)?);
            let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
            self.0.resize(params.block_count(), Block::default());
            Argon2::from(params).hash_password_into_with_memory(
                password.as_bytes(),
                &salt,
                &mut output,
                &mut *self.0,
            )?;
            Ok((self, Output::new(&output)?))
        };
        tokio::task::spawn_blocking(work).await.map_err(Error::internal)?.map_err(Error::internal)
    }
}

/// Keyboards differ in how they encode an accent. Cut just past the limit.
fn normal(password: &str) -> String {
    password.nfkc().take(LENGTHS.end() + 1).collect()
}
