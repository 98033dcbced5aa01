//! All of the settings.

use egui::Ui;
use twenty48_save::{
    player::{AnimationSpeed, Language, Setting, Volume, Zoom},
    theme::{BuiltIn, ThemeChoice},
};

use crate::{
    platform::Page,
    text::{self, Text, Writing},
    transfer::Export,
    ui::{
        intent::{Command, Intent, Sheet},
        view::{Button, Row, View},
        widgets::{Icon, Segment, Slider, is_touch},
    },
};

pub(super) fn settings(ui: &mut Ui, view: &mut View<'_>) {
    let settings = view.app.settings();
    view.group(ui, |ui, view| {
        view.row(ui, Row::new(Text::Help, Sheet::Help).icon(Icon::Question));
        if !is_touch(ui) || view.is_wide() {
            view.row(ui, Row::new(Text::Keys, Sheet::Keys).icon(Icon::Keyboard));
        }
        view.row(ui, Row::new(Text::OpenAndBackUp, Sheet::files()).icon(Icon::Folder));
        let language = Row::new(Text::Language, Sheet::Language).icon(Icon::Globe);
        view.row(ui, language.value(Writing::of(text::language()).own_name));
    });
    view.heading(ui, Text::Play);
    view.group(ui, |ui, view| {
        let strict =
            Row::new(Text::Strict, Setting::Strict(!settings.strict)).detail(Text::StrictLine);
        view.row(ui, strict.switch(settings.strict));
        view.row(
            ui,
            Row::new(Text::ShowClock, Setting::Clock(!settings.clock)).switch(settings.clock),
        );
        view.row(
            ui,
            Row::new(Text::HintEveryMove, Command::HintEveryMove)
                .switch(settings.hints && !settings.strict),
        );
    });
    view.heading(ui, Text::Sound);
    view.group(ui, sound);
    appearance(ui, view);
}

pub(super) fn languages(ui: &mut Ui, view: &mut View<'_>) {
    let chosen = view.app.settings().language;
    view.group(ui, |ui, view| {
        for language in [None].into_iter().chain(Language::ALL.iter().copied().map(Some)) {
            let name =
                language.map_or(Text::SystemTheme.into(), |it| Writing::of(it).own_name.to_owned());
            view.row(
                ui,
                Row::new(name, Setting::Language(language)).quiet().choice(language == chosen),
            );
        }
    });
}

fn sound(ui: &mut Ui, view: &mut View<'_>) {
    let settings = view.app.settings();
    view.row(ui, Row::new(Text::Sound, Command::Mute).switch(!settings.muted));
    if view.page.is_some_and(Page::can_vibrate) {
        view.row(
            ui,
            Row::new(Text::Vibration, Setting::Vibration(!settings.vibration))
                .switch(settings.vibration),
        );
    }
    let value: u16 = settings.volume.into();
    let slider = Slider { label: Text::Volume, value, range: Volume::RANGE, step: 5 };
    if let Some(volume) = slider.show(ui, view, Text::Percent { percent: value.into() }) {
        view.intend(Setting::Volume(volume.into()));
    }
}

fn appearance(ui: &mut Ui, view: &mut View<'_>) {
    use AnimationSpeed::*;
    let (settings, speed) = (view.app.settings(), view.app.animation_speed());
    view.heading(ui, Text::Theme);
    let themes = [ThemeChoice::System].into_iter().chain(BuiltIn::ALL.map(ThemeChoice::BuiltIn));
    let themes = themes.chain(settings.skin.as_ref().map(|_| ThemeChoice::Custom));
    view.choose(
        ui,
        themes.map(|it| Segment::new(text::theme(it), it == settings.theme, Setting::Theme(it))),
    );
    view.heading(ui, Text::Animation);
    view.choose(
        ui,
        [Off, Fast, Normal, Slow]
            .map(|it| Segment::new(text::animation(it), it == speed, Setting::Animation(it))),
    );
    view.heading(ui, Text::Zoom);
    let label = |zoom: Zoom| Text::Percent { percent: u16::from(zoom).into() };
    view.choose(
        ui,
        Zoom::STEPS.map(|it| Segment::new(label(it), it == settings.zoom, Setting::Zoom(it))),
    );
    if ui.ctx().zoom_factor() < settings.zoom.factor() {
        view.note(ui, Text::ZoomLimit { percent: (100.0 * ui.ctx().zoom_factor()).round() as u64 });
    }
    view.heading(ui, Text::YourSkin);
    view.note(ui, Text::SkinAdvice);
    view.buttons(
        ui,
        [
            Button::new(Text::ExportTheme, Intent::Export(Export::Skin)),
            Button::new(Text::LoadSkin, Intent::OpenFile),
        ],
    );
}
