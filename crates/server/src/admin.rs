//! The commands for whoever runs the server. They work on the database, also while it is served.

use std::{error::Error, io::Write as _, path::PathBuf};

use clap::Subcommand;
use twenty48_core::Day;

use super::{
    accounts, backup,
    database::{Database, IfMissing, Write},
    lists,
    location::Location,
    names::{self, Name},
    now,
    passwords::Hasher,
    sessions, timestamp,
};

type AdminResult<T> = Result<T, Box<dyn Error>>;

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(flatten)]
    Other(DatabaseCommand),
    /// Fill a new database from a backup
    Restore { file: PathBuf },
}

// These open the database first, while `restore` first checks its file.
#[derive(Subcommand)]
pub(super) enum DatabaseCommand {
    /// List the accounts
    List,
    /// Create an account, also while registration is closed, and print its password
    Add { name: String },
    /// Change an account's name
    Rename { name: String, new_name: String },
    /// Sign an account out, keep it out, and take it off the leaderboards
    Ban { name: String },
    /// Let a banned account back in, with its places on the leaderboards
    Unban { name: String },
    /// Delete an account, with its results, its cloud save and its seats in matches
    Delete { name: String },
    /// Give an account a new password, print that, and sign the account out everywhere
    ResetPassword { name: String },
    /// List an account's results
    Results { name: String },
    /// Remove a result; the account's next best takes its place on the leaderboards
    RemoveResult { id: i64 },
    /// Write a backup to a file, replacing any that is there
    Backup { file: PathBuf },
}

impl Command {
    pub(super) async fn run(self, location: &Location) -> AdminResult<()> {
        let report = match self {
            Self::Restore { file } => {
                backup::restore(&file, location).await?;
                format!("Restored {}. Every player has to sign in again.", file.display())
            }
            Self::Other(command) => {
                let database = Database::open(location, command.if_missing()).await?;
                let report = command.run(&database).await;
                database.close().await;
                report?
            }
        };
        match writeln!(std::io::stdout(), "{report}") {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}

impl DatabaseCommand {
    /// A mistyped path must not pass for a server with no accounts.
    const fn if_missing(&self) -> IfMissing {
        if matches!(self, Self::Add { .. }) { IfMissing::Create } else { IfMissing::Fail }
    }

    async fn run(self, database: &Database) -> AdminResult<String> {
        Ok(match self {
            Self::List => list(database).await?,
            Self::Add { name } => add(database, &name).await?,
            Self::Rename { name, new_name } => rename(database, &name, &new_name).await?,
            Self::Ban { name } => set_ban(database, &name, Some(now())).await?,
            Self::Unban { name } => set_ban(database, &name, None).await?,
            Self::Delete { name } => delete(database, &name).await?,
            Self::ResetPassword { name } => reset_password(database, &name).await?,
            Self::Results { name } => results(database, &name).await?,
            Self::RemoveResult { id } => remove_result(database, id).await?,
            Self::Backup { file } => {
                backup::take(database, &file).await?;
                format!("Wrote {}.", file.display())
            }
        })
    }
}

/// A transaction that waits for the account's own, with the account's id and its name as shown.
async fn lock(database: &Database, name: &str) -> AdminResult<(Write, i64, String)> {
    let mut write = database.writers.begin().await?;
    let lock = sqlx::query_as(
        "UPDATE accounts SET created_at = created_at WHERE folded_name = $1 RETURNING id, name",
    );
    let found = lock.bind(names::fold(name)).fetch_optional(&mut *write).await?;
    let (id, name) = found.ok_or_else(|| format!("no account is called {name:?}"))?;
    Ok((write, id, name))
}

async fn sign_out(write: &mut Write, account: i64) -> AdminResult<()> {
    sqlx::query("DELETE FROM sessions WHERE account = $1")
        .bind(account)
        .execute(&mut **write)
        .await?;
    Ok(())
}

/// The password and its hash.
async fn new_password() -> AdminResult<(String, String)> {
    let password = sessions::hex(&rand::random::<[u8; 8]>());
    let hash = Hasher::default().hash(&password).await?;
    Ok((password, hash))
}

async fn list(database: &Database) -> AdminResult<String> {
    let accounts: Vec<(i64, i64, i64, Option<i64>, String)> = sqlx::query_as(
        "SELECT created_at, (SELECT COUNT(*) FROM results WHERE account = accounts.id),
             save_bytes + game_bytes, banned_at, name
         FROM accounts ORDER BY id",
    )
    .fetch_all(&database.readers)
    .await?;
    let lines = accounts.into_iter().map(|(created_at, results, bytes, banned_at, name)| {
        let (day, banned) = (Day::of(timestamp(created_at)), banned_at.map_or("no", |_| "yes"));
        format!("\n{day}  {results:>7}  {:>6}  {banned:<6}  {name}", bytes >> 10)
    });
    Ok("Created     Results      kB  Banned  Name".to_owned() + &String::from_iter(lines))
}

async fn add(database: &Database, name: &str) -> AdminResult<String> {
    let (name, (password, hash)) = (Name::new(name)?, new_password().await?);
    let mut write = database.writers.begin().await?;
    accounts::create(&mut write, &name, hash).await?;
    write.commit().await?;
    Ok(format!("Added {}, with the password {password}", name.shown))
}

async fn rename(database: &Database, name: &str, new_name: &str) -> AdminResult<String> {
    let (new, (mut write, id, old)) = (Name::new(new_name)?, lock(database, name).await?);
    let rename = sqlx::query(
        "UPDATE accounts SET name = $2, folded_name = $3, skeleton = $4 WHERE id = $1 AND NOT EXISTS
             (SELECT 1 FROM accounts WHERE id <> $1 AND (folded_name = $3 OR skeleton = $4))",
    );
    let rename = rename.bind(id).bind(&new.shown).bind(&new.folded).bind(&new.skeleton);
    if rename.execute(&mut *write).await?.rows_affected() == 0 {
        return Err(new.conflict(&mut write).await?.into());
    }
    lists::recompute(&mut write, id).await?;
    // A device learns its account's name when it signs in.
    sign_out(&mut write, id).await?;
    write.commit().await?;
    Ok(format!("Renamed {old} to {}, who has to sign in again under that name.", new.shown))
}

async fn set_ban(database: &Database, name: &str, banned_at: Option<i64>) -> AdminResult<String> {
    let (mut write, id, name) = lock(database, name).await?;
    let ban = sqlx::query("UPDATE accounts SET banned_at = $2 WHERE id = $1");
    ban.bind(id).bind(banned_at).execute(&mut *write).await?;
    if banned_at.is_some() {
        sign_out(&mut write, id).await?;
    }
    lists::recompute(&mut write, id).await?;
    write.commit().await?;
    Ok(format!("{name} is {}.", banned_at.map_or("not banned", |_| "banned")))
}

async fn delete(database: &Database, name: &str) -> AdminResult<String> {
    let (write, id, name) = lock(database, name).await?;
    accounts::erase(database, write, id).await?;
    Ok(format!("Deleted {name}."))
}

async fn reset_password(database: &Database, name: &str) -> AdminResult<String> {
    let ((password, hash), (mut write, id, name)) =
        (new_password().await?, lock(database, name).await?);
    let reset = sqlx::query("UPDATE accounts SET password_hash = $2 WHERE id = $1");
    reset.bind(id).bind(hash).execute(&mut *write).await?;
    sign_out(&mut write, id).await?;
    write.commit().await?;
    Ok(format!("{name} now has the password {password}"))
}

async fn results(database: &Database, name: &str) -> AdminResult<String> {
    let (mut write, id, _) = lock(database, name).await?;
    let results = sqlx::query_as(
        "SELECT id, day, score, size, mode FROM results WHERE account = $1 ORDER BY id",
    );
    let results: Vec<(i64, i64, i64, String, String)> =
        results.bind(id).fetch_all(&mut *write).await?;
    let lines = results.into_iter().map(|(id, day, score, size, mode)| {
        format!("\n{id:>8}  {}  {score:>9}  {size} {mode}", Day(day as u16))
    });
    Ok("      Id  Day             Score  Game".to_owned() + &String::from_iter(lines))
}

async fn remove_result(database: &Database, result: i64) -> AdminResult<String> {
    let owner = sqlx::query_scalar(
        "SELECT name FROM results JOIN accounts ON accounts.id = account WHERE results.id = $1",
    );
    let owner: Option<String> = owner.bind(result).fetch_optional(&database.readers).await?;
    let owner = owner.ok_or_else(|| format!("no result has the id {result}"))?;
    let (mut write, id, name) = lock(database, &owner).await?;
    for sql in [
        "INSERT INTO removed_results (account, seed) SELECT account, seed FROM results WHERE id = $1",
        "DELETE FROM results WHERE id = $1",
    ] {
        sqlx::query(sql).bind(result).execute(&mut *write).await?;
    }
    lists::recompute(&mut write, id).await?;
    write.commit().await?;
    Ok(format!("Removed result {result} of {name}."))
}
