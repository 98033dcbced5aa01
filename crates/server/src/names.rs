//! What an account may be called.

use sqlx::AnyPool;
use twenty48_protocol::refusals;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::{GeneralSecurityProfile, general_security_profile::IdentifierType};

use super::{
    database::Write,
    error::{Error, Result},
};

const MAX_CHARS: usize = 24;

pub(super) struct Name {
    pub(super) shown: String,
    /// What an account is looked up by.
    pub(super) folded: String,
    pub(super) skeleton: String,
}

impl Name {
    /// No character is allowed that shows nothing, or could turn or break the text around it.
    pub(super) fn new(typed: &str) -> Result<Self> {
        let shown = tidy(typed);
        let is_allowed = |it: char| {
            it.is_alphanumeric()
                || it.is_ascii_graphic()
                || " ’".contains(it)
                || is_combining_mark(it)
        };
        if !shown.chars().any(|it| it.is_alphanumeric() && !is_combining_mark(it))
            || shown.chars().count() > MAX_CHARS
            || !without_joining_marks(&shown).chars().all(|it| is_allowed(it) && !is_invisible(it))
        {
            return Err(Error::invalid(refusals::bad_name(MAX_CHARS)));
        }
        Ok(Self { folded: fold(&shown), skeleton: skeleton(&shown), shown })
    }

    /// Why an account can't have this name, given that the database has refused it.
    pub(super) async fn conflict(&self, write: &mut Write) -> Result<Error> {
        let same = sqlx::query("SELECT id FROM accounts WHERE folded_name = $1").bind(&self.folded);
        Ok(Error::conflict(match same.fetch_optional(&mut **write).await? {
            Some(_) => refusals::name_taken(),
            None => refusals::name_looks_taken(),
        }))
    }
}

fn tidy(typed: &str) -> String {
    let normal: String = typed.nfkc().take(10 * MAX_CHARS).collect();
    Vec::from_iter(normal.split_whitespace()).join(" ")
}

/// Equal for names that differ only in case, spacing or the way a letter is encoded. It takes any
/// text, since an older account may have a name that would be refused today.
pub(super) fn fold(typed: &str) -> String {
    // Upper-casing first makes "ß" and "ss" compare equal. PostgreSQL takes no U+0000.
    tidy(typed)
        .to_lowercase()
        .to_uppercase()
        .to_lowercase()
        .replace('\0', "\u{fffd}")
        .nfkc()
        .collect()
}

/// Equal for names that look alike, by Unicode's list of confusable characters.
fn skeleton(shown: &str) -> String {
    fold(&String::from_iter(unicode_security::skeleton(&without_joining_marks(shown))))
}

/// Persian spells words with a zero-width non-joiner between two letters, where it does show.
fn without_joining_marks(name: &str) -> String {
    let is_arabic = |it: char| matches!(it, '\u{620}'..='\u{6d3}');
    let parts = Vec::from_iter(name.split('\u{200c}'));
    let is_spelling =
        parts.windows(2).all(|it| it[0].ends_with(is_arabic) && it[1].starts_with(is_arabic));
    if is_spelling { parts.concat() } else { name.into() }
}

fn is_invisible(character: char) -> bool {
    // Unicode doesn't class these as ignorable: two blank hieroglyphs, and a filler of Khitan.
    matches!(character, '\u{13441}' | '\u{13442}' | '\u{16fe4}')
        || character.identifier_type() == Some(IdentifierType::Default_Ignorable)
}

/// Gives accounts from before there were skeletons theirs. Of two that look alike, the older gets it.
pub(super) async fn add_skeletons(pool: &AnyPool) -> sqlx::Result<()> {
    let lacking =
        sqlx::query_as("SELECT id, name FROM accounts WHERE skeleton IS NULL ORDER BY id");
    let lacking: Vec<(i64, String)> = lacking.fetch_all(pool).await?;
    let mut write = pool.begin().await?;
    for (id, name) in lacking {
        let add = sqlx::query(
            "UPDATE accounts SET skeleton = $2
             WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM accounts WHERE skeleton = $2)",
        );
        add.bind(id).bind(skeleton(&name)).execute(&mut *write).await?;
    }
    write.commit().await
}
