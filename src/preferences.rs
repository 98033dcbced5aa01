//! Changing the settings, and what they come to on this system.

use twenty48_core::Timestamp;
use twenty48_save::{
    player::{AnimationSpeed, Device, Setting, Settings},
    theme::{BuiltIn, Skin, ThemeChoice},
};

use crate::platform::SystemPreferences;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SettingAction {
    Set(Setting),
    /// A second press in a row goes back to whichever theme the first one left.
    ToggleDark,
    ToggleMute,
}

#[derive(Default)]
pub(crate) struct Preferences {
    pub(crate) system: SystemPreferences,
    theme_before_toggle: Option<ThemeChoice>,
}

impl Preferences {
    pub(crate) fn skin<'a>(&self, settings: &'a Settings) -> &'a Skin {
        settings.skin_in_use(self.system.dark)
    }

    pub(crate) fn animation_speed(&self, settings: &Settings) -> AnimationSpeed {
        settings.animation_in_use(self.system.reduced_motion)
    }

    pub(crate) fn act(&mut self, action: SettingAction, device: &mut Device, now: Timestamp) {
        let settings = device.settings();
        let setting = match action {
            SettingAction::Set(setting) => {
                let is_theme = matches!(setting, Setting::Theme(_) | Setting::Skin(_));
                self.theme_before_toggle.take_if(|_| is_theme);
                setting
            }
            SettingAction::ToggleDark => {
                let opposite =
                    if self.skin(settings).is_dark() { BuiltIn::Light } else { BuiltIn::Dark };
                let back = self.theme_before_toggle.take();
                self.theme_before_toggle = back.is_none().then_some(settings.theme);
                Setting::Theme(back.unwrap_or(ThemeChoice::BuiltIn(opposite)))
            }
            SettingAction::ToggleMute => Setting::Muted(!settings.muted),
        };
        device.set(setting, now);
    }
}
