//! Backups. One of either kind of database is a SQLite file, which can be restored into either kind.

use std::{
    error::Error,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use sqlx::{
    AnyConnection, AssertSqlSafe, ConnectOptions, Connection, Row, any::AnyRow,
    sqlite::SqliteConnectOptions,
};
use tokio_stream::StreamExt;

use super::{
    database::{Database, IfMissing},
    location::{Location, create_private},
};

/// Each comes after those that it refers to. Sessions are left out: a device that has to sign in
/// again compares all its games anew, and sends what a restored server lacks.
const TABLES: [&str; 9] = [
    "accounts",
    "seeds",
    "results",
    "removed_results",
    "standings",
    "lists",
    "save_items",
    "matches",
    "seats",
];

const ROWS_PER_INSERT: usize = 100;

async fn open_file(file: &Path, if_missing: IfMissing) -> Result<Database, Box<dyn Error>> {
    Ok(Database::open(&Location::of_file(file)?, if_missing).await?)
}

/// An earlier file of that name is replaced, but only by a whole backup.
pub(super) async fn take(database: &Database, file: &Path) -> Result<(), Box<dyn Error>> {
    if !database.is_postgres() {
        let own = sqlx::query_scalar("SELECT file FROM pragma_database_list WHERE name = 'main'");
        let own: String = own.fetch_one(&database.readers).await?;
        if file.canonicalize().ok() == Some(Path::new(&own).canonicalize()?) {
            return Err("that file is the database itself".into());
        }
    }
    let beside = |ending| PathBuf::from(format!("{}.{ending}", file.display()));
    for leftover in ["part", "part-wal", "part-shm"].map(beside) {
        match fs::remove_file(leftover) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error)?,
            _ => {}
        }
    }
    let backup = open_file(&beside("part"), IfMissing::Create).await?;
    copy(database, &backup, &backup).await?;
    backup.checkpoint().await?;
    backup.close().await;
    Ok(fs::rename(beside("part"), file)?)
}

/// Checks the file before it touches the database, and never writes to the file.
pub(super) async fn restore(file: &Path, into: &Location) -> Result<(), Box<dyn Error>> {
    // A backup from an earlier release has to be migrated, so all work is done on a copy.
    let folder = tempfile::tempdir()?;
    let own_copy = folder.path().join("backup.db");
    let refuse = |cause| format!("{} can't be restored: {cause}", file.display());
    copy_and_check(file, &own_copy).await.map_err(refuse)?;
    let backup = open_file(&own_copy, IfMissing::Fail).await.map_err(refuse)?;

    let database = Database::open(into, IfMissing::Create).await?;
    let any_account = sqlx::query("SELECT id FROM accounts LIMIT 1");
    if any_account.fetch_optional(&database.readers).await?.is_some() {
        return Err("the database has accounts already; restore into a new one".into());
    }
    copy(&backup, &database, &backup).await?;
    backup.close().await;
    database.close().await;
    Ok(())
}

async fn copy_and_check(file: &Path, own_copy: &Path) -> Result<(), Box<dyn Error>> {
    io::copy(&mut File::open(file)?, &mut create_private(own_copy)?)?;
    // A database that was copied by hand may have its latest writes in a log beside it.
    let log_of = |file: &Path| PathBuf::from(format!("{}-wal", file.display()));
    if log_of(file).try_exists()? {
        io::copy(&mut File::open(log_of(file))?, &mut create_private(&log_of(own_copy))?)?;
    }
    let mut connection = SqliteConnectOptions::new().filename(own_copy).connect().await?;
    let verdict: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await?;
    let tables =
        "SELECT COUNT(*) FROM sqlite_schema WHERE name IN ('_sqlx_migrations', 'standings')";
    let tables: i64 = sqlx::query_scalar(tables).fetch_one(&mut connection).await?;
    connection.close().await?;
    match (verdict.as_str(), tables) {
        ("ok", 2) => Ok(()),
        ("ok", _) => Err("it is empty, or not a backup of twenty48".into()),
        _ => Err("it is damaged".into()),
    }
}

/// Copies one moment of `from`, all or nothing. The SQLite one of the two says what columns there are.
async fn copy(from: &Database, to: &Database, sqlite: &Database) -> sqlx::Result<()> {
    let (mut read, mut write) = (from.readers.begin().await?, to.writers.begin().await?);
    if from.is_postgres() {
        sqlx::raw_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            .execute(&mut *read)
            .await?;
    }
    for name in TABLES {
        // A match refers to its rematch, which may come later. That column follows at the end.
        let columns =
            sqlx::query_as("SELECT name, type FROM pragma_table_info($1) WHERE name <> 'rematch'");
        let table = Table { name, columns: columns.bind(name).fetch_all(&sqlite.readers).await? };
        let select = format!("SELECT {} FROM {name}", table.column_names());
        let (mut rows, mut batch) =
            (sqlx::query(AssertSqlSafe(select)).fetch(&mut *read), Vec::new());
        while let Some(row) = rows.try_next().await? {
            batch.push(row);
            if batch.len() == ROWS_PER_INSERT {
                table.insert(&mut write, std::mem::take(&mut batch)).await?;
            }
        }
        table.insert(&mut write, batch).await?;
    }
    let rematches = sqlx::query_as("SELECT code, rematch FROM matches WHERE rematch IS NOT NULL");
    let rematches: Vec<(String, String)> = rematches.fetch_all(&mut *read).await?;
    for (code, rematch) in rematches {
        let link = sqlx::query("UPDATE matches SET rematch = $2 WHERE code = $1");
        link.bind(code).bind(rematch).execute(&mut *write).await?;
    }
    if to.is_postgres() {
        // Rows that bring their own ids don't move the counters on.
        let counters =
            "SELECT setval(pg_get_serial_sequence('accounts', 'id'), MAX(id)) FROM accounts;
            SELECT setval(pg_get_serial_sequence('results', 'id'), MAX(id)) FROM results";
        sqlx::raw_sql(counters).execute(&mut *write).await?;
    }
    write.commit().await
}

struct Table {
    name: &'static str,
    /// Each one's name and type, which is `TEXT` or an integer.
    columns: Vec<(String, String)>,
}

impl Table {
    fn column_names(&self) -> String {
        Vec::from_iter(self.columns.iter().map(|it| it.0.as_str())).join(", ")
    }

    async fn insert(&self, writer: &mut AnyConnection, rows: Vec<AnyRow>) -> sqlx::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        let width = self.columns.len();
        let marks = Vec::from_iter((1..=rows.len() * width).map(|number| format!("${number}")));
        let values = Vec::from_iter(marks.chunks(width).map(|row| row.join(", "))).join("), (");
        let sql = format!("INSERT INTO {} ({}) VALUES ({values})", self.name, self.column_names());
        let mut insert = sqlx::query(AssertSqlSafe(sql));
        for row in &rows {
            for (index, (_, kind)) in self.columns.iter().enumerate() {
                insert = match kind.as_str() {
                    "TEXT" => insert.bind(row.try_get::<Option<String>, _>(index)?),
                    _ => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                };
            }
        }
        insert.execute(writer).await.map(drop)
    }
}
