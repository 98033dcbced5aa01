//! Where the database is, and keeping others from reading it there.

use std::{env, fs::File, io, path::Path, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::postgres::PgConnectOptions;
use twenty48_protocol::is_loopback;

/// A database's URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Location {
    Sqlite(String),
    Postgres(String),
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':') {
            // Each connection would have a database of its own.
            Some(("sqlite", file)) if file.contains(":memory:") || file.contains("mode=memory") => {
                Err("the database must be a file")
            }
            Some(("sqlite", _)) => Ok(Self::Sqlite(url.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(with_default_tls(url))),
            _ => Err("use sqlite://FILE or postgres://USER@HOST/DATABASE"),
        }
    }
}

impl Location {
    pub(super) fn of_file(file: &Path) -> Result<Self, &'static str> {
        let path = file.to_str().ok_or("the path isn't Unicode")?;
        Ok(Self::Sqlite(format!("sqlite://{}", utf8_percent_encode(path, NON_ALPHANUMERIC))))
    }
}

pub(super) fn with_parameter(url: &str, parameter: &str) -> String {
    format!("{url}{}{parameter}", if url.contains('?') { '&' } else { '?' })
}

/// Left to itself, sqlx checks no certificate, and goes on in the clear if the server offers no TLS.
fn with_default_tls(url: &str) -> String {
    let mut parameters = url.split(['?', '&']).skip(1);
    let is_chosen = env::var_os("PGSSLMODE").is_some()
        || parameters.any(|it| it.starts_with("sslmode=") || it.starts_with("ssl-mode="));
    let is_local = url.parse::<PgConnectOptions>().is_ok_and(|options| {
        let host = options.get_host();
        options.get_socket().is_some() || host.starts_with('/') || is_loopback(host)
    });
    if is_chosen || is_local { url.into() } else { with_parameter(url, "sslmode=verify-full") }
}

/// A new file that only this user can read. SQLite gives the files beside a database the same rights.
pub(super) fn create_private(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(file)
}

/// Closes a SQLite database that everyone can read, as earlier releases left it. One that is shared
/// only with a group was set up so on purpose.
#[cfg(unix)]
pub(super) fn make_private(database: &Path) {
    use std::{fs, os::unix::fs::PermissionsExt};

    for ending in ["", "-wal", "-shm"] {
        let file = format!("{}{ending}", database.display());
        if fs::metadata(&file).is_ok_and(|it| it.permissions().mode() & 0o004 != 0)
            && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(0o600))
        {
            tracing::warn!(%error, file, "every user can read the database");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_on_another_host_needs_verified_tls_unless_its_url_says_otherwise() {
        for (url, added) in [
            ("postgres://me:pw@db.example.org/games", "?sslmode=verify-full"),
            ("postgres://10.0.0.5/games?application_name=a", "&sslmode=verify-full"),
            ("postgres://localhost/games?host=db.example.org", "&sslmode=verify-full"),
            ("postgres://db.example.org/games?sslmode=disable", ""),
            ("postgres://me@127.0.0.1:5432/games", ""),
            ("postgres://[::1]/games", ""),
            ("postgres:///games?host=/run/postgresql", ""),
        ] {
            assert_eq!(url.parse(), Ok(Location::Postgres(format!("{url}{added}"))));
        }
    }
}
