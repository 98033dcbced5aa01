//! All that players own, and the ways in which it is stored, synced and exchanged.
//!
//! A [`player::Device`] has settings and [`player::Player`]s. Each player has a
//! [`player::Collection`] of games and scores, whose copies merge. [`storage::open`] reads the device
//! from disk or from IndexedDB, and a [`storage::Saver`] writes what has changed. An
//! [`exchange::Import`] is a file, a link or a pasted text, checked whole before anything is taken
//! from it. A [`theme::Skin`] is a set of colours. Whatever is read
//! is upgraded from its [`DataVersion`].

pub mod causes;
pub mod exchange;
pub mod player;
pub mod storage;
pub mod theme;
mod versions;

pub use versions::DataVersion;

/// RON, on one line unless there is a `style`. It takes a trait object, or `ron` would be compiled
/// anew for every field of every type, and add much to the page's download.
fn to_ron(value: &dyn erased_serde::Serialize, style: Option<ron::ser::PrettyConfig>) -> String {
    let mut text = String::new();
    let written = ron::Serializer::new(&mut text, style)
        .and_then(|mut it| erased_serde::serialize(value, &mut it));
    written.expect("what is stored is plain data");
    text
}
