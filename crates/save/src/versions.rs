//! The versions of stored data, and the one chain of upgrades that the save, files and the cloud
//! save all go through.
//!
//! To raise the version, add a line to [`VERSIONS`], and freeze a save, a cloud save and any new
//! kind of file in `tests/fixtures`. A new field takes `#[serde(default)]`, and the line's upgrade
//! fills it in where that default is wrong.

use twenty48_core::Timestamp;

use crate::player::{Account, Entry, Item};

/// One way in which players' data has been written.
struct Line {
    /// Its number in game files and backups. Its number in the save and the cloud save is its place
    /// in the list.
    files: Option<u32>,
    layout: Layout,
}

enum Layout {
    /// `storage::legacy` reads these, and converts them to the first layout with items.
    OnePlayer,
    /// With the upgrade from the version before.
    Items(Upgrade),
}

/// What makes each kind of data of one version fit the next.
#[derive(Clone, Copy)]
struct Upgrade {
    item: fn(&mut Item),
    account: fn(&mut Account),
}

const UNCHANGED: Upgrade = Upgrade { item: |_| {}, account: |_| {} };

const VERSIONS: &[Line] = &[
    Line { files: None, layout: Layout::OnePlayer },
    Line { files: Some(1), layout: Layout::OnePlayer },
    Line { files: Some(2), layout: Layout::OnePlayer },
    Line { files: Some(3), layout: Layout::OnePlayer },
    Line { files: Some(4), layout: Layout::Items(UNCHANGED) },
    Line { files: Some(5), layout: Layout::Items(TO_SIXTH) },
    Line { files: Some(6), layout: Layout::Items(UNCHANGED) },
];

const TO_SIXTH: Upgrade = Upgrade {
    item: |item| {
        if let Item::Learning(learning) = item {
            learning.keep_lessons_done();
        }
    },
    // Reading the cloud save anew finds the copies for old programs, and the games that were cut short.
    account: |account| account.cloud.restart(Timestamp(0)),
};

/// A version that this release can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataVersion(usize);

impl DataVersion {
    /// What this release writes.
    pub const CURRENT: Self = Self(VERSIONS.len() - 1);
    /// What `storage::legacy` converts from.
    pub(crate) const OLDEST: Self = Self(0);

    /// `None` for a newer release's.
    pub(crate) fn of_save(number: u32) -> Option<Self> {
        Some(Self(number.saturating_sub(1) as usize)).filter(|version| version.0 < VERSIONS.len())
    }

    /// `None` for a newer release's.
    pub(crate) fn of_file(number: u32) -> Option<Self> {
        VERSIONS.iter().position(|line| line.files >= Some(number)).map(Self)
    }

    /// Its number in the save and the cloud save.
    pub const fn in_save(self) -> u32 {
        self.0 as u32 + 1
    }

    /// Its number in game files and backups.
    pub fn in_files(self) -> u32 {
        VERSIONS[..=self.0].iter().rev().find_map(|line| line.files).unwrap_or(1)
    }

    pub(crate) const fn has_one_player(self) -> bool {
        matches!(VERSIONS[self.0].layout, Layout::OnePlayer)
    }

    fn upgrades(self) -> impl Iterator<Item = Upgrade> {
        VERSIONS[self.0 + 1..].iter().filter_map(|line| match line.layout {
            Layout::OnePlayer => None,
            Layout::Items(upgrade) => Some(upgrade),
        })
    }

    /// Brings an item of this version up to date.
    pub(crate) fn upgrade_item(self, item: &mut Item) {
        self.upgrades().for_each(|upgrade| (upgrade.item)(item));
    }

    pub(crate) fn upgrade_entry(self, entry: &mut Entry) {
        match entry {
            Entry::Item { item, .. } => self.upgrade_item(item),
            Entry::Account(_, account) => {
                self.upgrades().for_each(|upgrade| (upgrade.account)(account))
            }
            Entry::Preferences(_) | Entry::Profile(..) => {}
        }
    }
}
