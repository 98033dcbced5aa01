//! The settings, and what follows from them and the system's own.

use super::App;
use crate::{
    player::{AnimationSpeed, Setting, Settings},
    theme::{BuiltIn, Skin, ThemeChoice},
};

impl App {
    pub(crate) const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn skin(&self) -> &Skin {
        match (self.settings.theme, &self.settings.skin) {
            (ThemeChoice::Custom, Some(skin)) => skin,
            (ThemeChoice::BuiltIn(theme), _) => theme.skin(),
            (ThemeChoice::System, _) if self.system.dark => BuiltIn::Dark.skin(),
            (ThemeChoice::System | ThemeChoice::Custom, _) => BuiltIn::Light.skin(),
        }
    }

    pub(crate) fn animation_speed(&self) -> AnimationSpeed {
        let default =
            if self.system.reduced_motion { AnimationSpeed::Off } else { AnimationSpeed::Normal };
        self.settings.animation.unwrap_or(default)
    }

    /// The second press in a row goes back to whichever theme the first one left.
    pub(super) fn toggle_dark(&mut self) {
        let opposite = if self.skin().is_dark() { BuiltIn::Light } else { BuiltIn::Dark };
        let (left, back) = (self.settings.theme, self.theme_before_toggle);
        self.set(Setting::Theme(back.unwrap_or(ThemeChoice::BuiltIn(opposite))));
        self.theme_before_toggle = back.is_none().then_some(left);
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.theme_before_toggle
            .take_if(|_| matches!(setting, Setting::Theme(_) | Setting::Skin(_)));
        let concerns_ai =
            matches!(setting, Setting::AiEngine(_) | Setting::AiDepth(_) | Setting::AiDelay(_));
        self.settings.apply(setting);
        self.saver.profile_changed = true;
        if concerns_ai {
            self.ai.restart_autoplay();
        }
    }
}
