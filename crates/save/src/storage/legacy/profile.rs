//! The settings and scores that a device had in versions 4 and earlier. Its leaderboard was shared
//! by all who had put a name to a result.

use std::collections::BTreeMap;

use serde::Deserialize;
use twenty48_core::{Depth, Evaluation, Mode, Shape, Timestamp};

use super::Record;
use crate::{
    player::{
        self, AnimationSpeed, Backup, Best, Bookmarks, Dailies, Delay, Entry, GameId, Item, Name,
        PlayerBackup, PlayerId, Preferences, Scores, Setting, SettingChanges, Stamp, Stamped,
        Volume, WindowSize, Zoom,
    },
    theme::{BuiltIn, Skin, ThemeChoice},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    saved_at: Timestamp,
    settings: Settings,
    bests: BTreeMap<Shape, Best>,
    #[serde(default)]
    leaderboard: BTreeMap<(Shape, Mode), Vec<HighScore>>,
    #[serde(default)]
    dailies: Dailies,
    bookmarks: Bookmarks,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    name: Name,
    theme: ThemeChoice,
    skin: Option<Skin>,
    ai_engine: Evaluation,
    ai_depth: Depth,
    ai_delay: Delay,
    hints: bool,
    animation: Option<AnimationSpeed>,
    muted: bool,
    volume: Volume,
    zoom: Zoom,
    window: Option<WindowSize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: Name::default(),
            theme: ThemeChoice::BuiltIn(BuiltIn::Light),
            skin: None,
            ai_engine: Evaluation::Learned,
            ai_depth: 3.into(),
            ai_delay: 120.into(),
            hints: false,
            animation: None,
            muted: false,
            volume: 60.into(),
            zoom: Zoom::NORMAL,
            window: None,
        }
    }
}

impl Settings {
    fn list(&self) -> Vec<Setting> {
        let mut list = vec![
            Setting::Theme(self.theme),
            Setting::AiEngine(self.ai_engine),
            Setting::AiDepth(self.ai_depth.into()),
            Setting::AiDelay(self.ai_delay),
            Setting::Hints(self.hints),
            Setting::Muted(self.muted),
            Setting::Volume(self.volume),
            Setting::Zoom(self.zoom),
        ];
        list.extend(self.skin.clone().map(Setting::Skin));
        list.extend(self.animation.map(Setting::Animation));
        list.extend(self.window.map(Setting::Window));
        list
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HighScore {
    game: GameId,
    name: Name,
    score: u64,
    assisted: bool,
    at: Timestamp,
}

impl Profile {
    /// A value that the player never changed loses to any other.
    fn stamp(&self, is_default: bool) -> Stamp {
        Stamp::at(if is_default { Timestamp(0) } else { self.saved_at })
    }

    fn settings(&self) -> SettingChanges {
        let defaults = Settings::default().list();
        let stamped = |setting| Stamped(self.stamp(defaults.contains(&setting)), setting);
        self.settings.list().into_iter().map(stamped).collect()
    }

    /// The items of the player called `own`, who also gets every score without a name, and then
    /// the scores of each other name.
    fn split(&self, own: &Name) -> (Vec<Item>, Vec<(Name, Scores)>) {
        let (mut ours, mut others) = (Scores::default(), BTreeMap::new());
        for (&(shape, mode), list) in &self.leaderboard {
            for &HighScore { game, ref name, score, assisted, at } in list {
                let entry = player::HighScore { score, assisted, at, game };
                if name.is_empty() || name.key() == own.key() {
                    ours.add_high_score(shape, mode, entry);
                    continue;
                }
                let (_, theirs): &mut (_, Scores) =
                    others.entry(name.key()).or_insert_with(|| (name.clone(), Default::default()));
                theirs.add_high_score(shape, mode, entry);
                let (unassisted, assisted) = if assisted { (0, score) } else { (score, 0) };
                if mode == Mode::Classic {
                    theirs.add_best(shape, Best { unassisted, assisted, ai: 0 });
                }
            }
        }
        for (&shape, &best) in &self.bests {
            ours.add_best(shape, best);
            // Versions 1 and 2 had bests, but no leaderboard.
            let mut listed = self.leaderboard.get(&(shape, Mode::Classic)).into_iter().flatten();
            let (score, assisted) = (best.score(), best.is_marked());
            if score > 0 && listed.all(|entry| entry.score < score) {
                let entry =
                    player::HighScore { score, assisted, at: Timestamp(0), game: GameId(0) };
                ours.add_high_score(shape, Mode::Classic, entry);
            }
        }
        (
            vec![Item::Scores(ours), Item::Dailies(self.dailies.clone())],
            others.into_values().collect(),
        )
    }

    /// What a cloud save held of the player called `own`.
    pub(in crate::storage) fn own_items(&self, own: &Name) -> Vec<Item> {
        self.split(own).0
    }

    pub(super) fn entries(self, account_name: &str) -> Vec<Entry> {
        let stamp = Stamp::at(self.saved_at);
        let name = Some(self.settings.name.clone()).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| account_name.to_owned().into());
        let (items, others) = self.split(&name);
        let named = |name: Name| player::Profile {
            name: Stamped(self.stamp(name.is_empty()), name),
            ..Default::default()
        };
        let item = |owner, item| Entry::Item { owner, synced: None, item };

        let mut entries = vec![
            Entry::Preferences(Preferences { settings: self.settings(), ..Preferences::default() }),
            Entry::Profile(
                PlayerId::FIRST,
                player::Profile {
                    bookmarks: Stamped(stamp, self.bookmarks.clone()),
                    ..named(name)
                },
            ),
        ];
        entries.extend(items.into_iter().map(|it| item(PlayerId::FIRST, it)));
        for (name, scores) in others {
            let id = PlayerId::derived_from(&name.key());
            entries.extend([Entry::Profile(id, named(name)), item(id, Item::Scores(scores))]);
        }
        entries
    }

    pub(crate) fn into_backup(self, games: Vec<Record>) -> Backup {
        let (name, current) = (self.settings.name.clone(), self.bookmarks.current);
        let (mut items, others) = self.split(&name);
        items.extend(games.into_iter().map(|record| Item::Game(record.into())));
        let others = others.into_iter().map(|(name, scores)| PlayerBackup {
            name,
            current: None,
            items: vec![Item::Scores(scores)],
        });
        let players = [PlayerBackup { name, current, items }].into_iter().chain(others);
        Backup { settings: self.settings(), players: players.collect() }
    }
}
