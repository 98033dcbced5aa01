use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use twenty48_core::{Evaluation, SearchDepth, Timestamp, sort_by_key};

use super::{Stamp, Stamped};
use crate::{
    player::Language,
    theme::{BuiltIn, Skin, ThemeChoice},
};

/// The keys that the player has chosen, by the names of the command and of the key.
pub type KeyBindings = BTreeMap<String, String>;

/// A part of the screen that stays folded until the player asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Section {
    AiOptions,
    MoveValues,
    Grades,
    ContestOptions,
    Splits,
    BoardSize,
    Theme,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: ThemeChoice,
    pub skin: Option<Skin>,
    /// On boards that have a network.
    pub ai_engine: Evaluation,
    pub ai_depth: SearchDepth,
    pub ai_pace: Pace,
    /// Between the moves of a steady pace.
    pub ai_delay: Delay,
    /// A hint is shown for every move.
    pub hints: bool,
    /// A drill grades each move as it is made, and not only at the end.
    pub drill_feedback: bool,
    /// Until the player chooses, the system's wish for reduced motion decides.
    pub(crate) animation: Option<AnimationSpeed>,
    pub muted: bool,
    pub volume: Volume,
    pub zoom: Zoom,
    pub window: Option<WindowSize>,
    /// Undo, hints and the AI are off.
    pub strict: bool,
    pub clock: bool,
    pub vibration: bool,
    pub side_panels: bool,
    pub unfolded: BTreeSet<Section>,
    pub keys: KeyBindings,
    /// `None` follows the system.
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            skin: None,
            ai_engine: Evaluation::Learned,
            ai_depth: SearchDepth::Auto,
            ai_pace: Pace::Auto,
            ai_delay: Delay(120),
            hints: false,
            drill_feedback: true,
            animation: None,
            muted: false,
            volume: Volume(60),
            zoom: Zoom::NORMAL,
            window: None,
            strict: false,
            clock: true,
            vibration: true,
            side_panels: true,
            unfolded: BTreeSet::new(),
            keys: KeyBindings::new(),
            language: None,
        }
    }
}

/// One change to the settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setting {
    Theme(ThemeChoice),
    Skin(Skin),
    AiEngine(Evaluation),
    AiDepth(SearchDepth),
    /// It makes the pace steady too.
    AiDelay(Delay),
    AiPace(Pace),
    Hints(bool),
    DrillFeedback(bool),
    Animation(AnimationSpeed),
    Muted(bool),
    Volume(Volume),
    Zoom(Zoom),
    Window(WindowSize),
    Strict(bool),
    Clock(bool),
    Vibration(bool),
    SidePanels(bool),
    Unfolded(BTreeSet<Section>),
    Keys(KeyBindings),
    Language(Option<Language>),
}

/// The last change to each setting, the oldest first. Two copies merge setting by setting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SettingChanges(Vec<Stamped<Setting>>);

impl SettingChanges {
    /// A skin is put to use too, and setting the volume unmutes.
    pub(super) fn set(&mut self, setting: Setting, now: Timestamp) {
        let implied = match setting {
            Setting::Skin(_) => Some(Setting::Theme(ThemeChoice::Custom)),
            Setting::Volume(_) => Some(Setting::Muted(false)),
            _ => None,
        };
        let stamp = self.0.last().map_or(Stamp::default(), |last| last.0).next(now);
        self.merge(implied.into_iter().chain([setting]).map(|it| Stamped(stamp, it)).collect());
    }

    pub(super) fn merge(&mut self, other: Self) {
        for theirs in other.0 {
            let kind = mem::discriminant(theirs.get());
            match self.0.iter_mut().find(|ours| mem::discriminant(ours.get()) == kind) {
                Some(ours) => ours.merge(theirs),
                None => self.0.push(theirs),
            }
        }
        sort_by_key(&mut self.0, |change| change.0);
    }

    /// Takes from a backup the settings that were never chosen here.
    pub(super) fn add_missing(&mut self, mut other: Self) {
        let kind = |change: &Stamped<Setting>| mem::discriminant(change.get());
        other.0.retain(|theirs| self.0.iter().all(|ours| kind(ours) != kind(theirs)));
        self.merge(other);
    }

    /// Without the window's size, and without hints, which would mark a game if they came on unasked.
    pub(super) fn portable(&self) -> Self {
        let is_portable =
            |it: &&Stamped<Setting>| !matches!(it.get(), Setting::Window(_) | Setting::Hints(_));
        self.0.iter().filter(is_portable).cloned().collect()
    }

    pub(super) fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        self.0.iter().for_each(|change| settings.apply(change.get().clone()));
        settings
    }
}

impl FromIterator<Stamped<Setting>> for SettingChanges {
    fn from_iter<I: IntoIterator<Item = Stamped<Setting>>>(changes: I) -> Self {
        Self(changes.into_iter().collect())
    }
}

impl Settings {
    pub fn skin_in_use(&self, is_system_dark: bool) -> &Skin {
        match (self.theme, &self.skin) {
            (ThemeChoice::Custom, Some(skin)) => skin,
            (ThemeChoice::BuiltIn(theme), _) => theme.skin(),
            (ThemeChoice::System, _) if is_system_dark => BuiltIn::Dark.skin(),
            (ThemeChoice::System | ThemeChoice::Custom, _) => BuiltIn::Light.skin(),
        }
    }

    pub fn animation_in_use(&self, wants_reduced_motion: bool) -> AnimationSpeed {
        let default =
            if wants_reduced_motion { AnimationSpeed::Off } else { AnimationSpeed::Normal };
        self.animation.unwrap_or(default)
    }

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Skin(skin) => self.skin = Some(skin),
            Setting::AiEngine(engine) => self.ai_engine = engine,
            Setting::AiDepth(depth) => self.ai_depth = depth,
            Setting::AiDelay(delay) => (self.ai_pace, self.ai_delay) = (Pace::Steady, delay),
            Setting::AiPace(pace) => self.ai_pace = pace,
            Setting::Hints(on) => self.hints = on,
            Setting::DrillFeedback(on) => self.drill_feedback = on,
            Setting::Animation(speed) => self.animation = Some(speed),
            Setting::Muted(muted) => self.muted = muted,
            Setting::Volume(volume) => self.volume = volume,
            Setting::Zoom(zoom) => self.zoom = zoom,
            Setting::Window(size) => self.window = Some(size),
            Setting::Strict(on) => self.strict = on,
            Setting::Clock(on) => self.clock = on,
            Setting::Vibration(on) => self.vibration = on,
            Setting::SidePanels(on) => self.side_panels = on,
            Setting::Unfolded(sections) => self.unfolded = sections,
            Setting::Keys(keys) => self.keys = keys,
            Setting::Language(language) => self.language = language,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnimationSpeed {
    Off,
    Fast,
    Normal,
    Slow,
}

/// How fast the AI plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// Fast while it is safe, and slow in danger and before a large merge.
    Auto,
    Steady,
    Fastest,
}

/// In points at a zoom of 100%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize(pub u16, pub u16);

/// A number that is held to its range, also when it comes from an edited save.
macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident, $min:literal..=$max:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(from = "u16", into = "u16")]
        pub struct $name(u16);

        impl $name {
            pub const RANGE: std::ops::RangeInclusive<u16> = $min..=$max;
        }

        impl From<u16> for $name {
            fn from(number: u16) -> Self {
                Self(number.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
            }
        }

        impl From<$name> for u16 {
            fn from(bounded: $name) -> Self {
                bounded.0
            }
        }
    };
}

bounded! {
    /// The time from one of the AI's moves to the next, in milliseconds.
    Delay, 0..=500
}

bounded! {
    /// In per cent.
    Volume, 0..=100
}

bounded! {
    /// The size of the interface, in per cent.
    Zoom, 80..=200
}

impl Delay {
    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.into())
    }
}

impl Volume {
    /// Squared, since the ear hears ratios.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl Zoom {
    pub const NORMAL: Self = Self(100);
    pub const STEPS: [Self; 5] = [Self(80), Self::NORMAL, Self(125), Self(150), Self(200)];

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub fn larger(self) -> Self {
        Self::STEPS.into_iter().find(|&step| step > self).unwrap_or(self)
    }

    pub fn smaller(self) -> Self {
        Self::STEPS.into_iter().rfind(|&step| step < self).unwrap_or(self)
    }
}
