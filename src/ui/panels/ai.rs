//! The AI's controls and, while it plays, what it thinks.

use egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::{
    ai::{Analysis, Depth, Download, Evaluation, Side},
    app::{Action, App, Readout},
    formats::with_separators,
    player::{Delay, Setting},
    rules::Direction,
    ui::{
        look::{Look, Weight},
        view::View,
        widgets::{Button, Segment, Slider, heading, note, segmented},
    },
};

pub(in crate::ui) const fn ai_button_label(app: &App) -> &'static str {
    if app.is_ai_running() { "Stop AI" } else { "Run AI" }
}

pub(in crate::ui) fn ai(ui: &mut Ui, view: &mut View<'_>) {
    let (app, look, settings) = (view.app, view.look, view.app.settings());
    let shape = app.game().shape();
    view.button(ui, Button::new(ai_button_label(app)).primary().tip("P"), Action::ToggleAi);
    if Side::of(shape).is_some() {
        let engines = [("Learned", Evaluation::Learned), ("Classic", Evaluation::Classic)]
            .map(|(name, it)| Segment::new(name, it == settings.ai_engine, Setting::AiEngine(it)));
        view.intents.extend(segmented(ui, look, engines));
    }
    ui.add_space(4.0);

    let range = Depth::MIN.get().into()..=Depth::MAX.get().into();
    let depth = Slider {
        label: "Search depth",
        value: settings.ai_depth.get().into(),
        range,
        step: 1,
        unit: "",
    };
    if let Some(depth) = depth.show(ui, look) {
        view.intend(Setting::AiDepth((depth as u8).into()));
    }
    let value = settings.ai_delay.into();
    let delay = Slider { label: "Delay", value, range: Delay::RANGE, step: 10, unit: " ms" };
    if let Some(delay) = delay.show(ui, look) {
        view.intend(Setting::AiDelay(delay.into()));
    }
    match app.best().ai {
        0 => note(ui, look, "The AI's points never count as yours."),
        best => note(ui, look, format!("The AI's best on {shape:#}: {}", with_separators(best))),
    }

    // A scope of its own, so that its coming and going renumbers nothing after it.
    ui.scope(|ui| app.ai_readout().into_iter().for_each(|readout| thinking(ui, view, readout)));
}

fn thinking(ui: &mut Ui, view: &View<'_>, readout: &Readout) {
    let Readout { analysis, download, moves_per_second } = *readout;
    heading(ui, view.look, "Its last move");
    ui.spacing_mut().item_spacing.y = 4.0;
    for direction in Direction::ALL {
        comparison(ui, view.look, &analysis, direction);
    }
    let engine = match analysis.evaluation {
        Evaluation::Learned => "Learned",
        Evaluation::Classic => "Classic",
    };
    let pace =
        moves_per_second.map_or(String::new(), |it| format!(" · {} moves/s", with_separators(it)));
    ui.add_space(2.0);
    note(ui, view.look, format!("{engine} · depth {}{pace}", analysis.depth()));
    let reason = match download {
        _ if view.app.is_ai_hurried() => "With no background worker, the AI looks less far.".into(),
        Some(Download::Percent(percent)) => format!("Fetching the learned engine: {percent}%"),
        Some(Download::Failed) => "The learned engine is missing or damaged.".into(),
        None => return,
    };
    note(ui, view.look, reason);
}

/// A direction, a bar, and how much of the best move's value it gives up.
fn comparison(ui: &mut Ui, look: &Look, analysis: &Analysis, direction: Direction) {
    let is_best = analysis.best() == Some(direction);
    let best_value = analysis.best().and_then(|best| analysis.value(best));
    let loss = analysis
        .value(direction)
        .zip(best_value)
        .map(|(value, best)| (best - value) / best.max(1.0));
    let verdict = match loss.map(|loss| 100.0 * loss) {
        _ if is_best => "best".into(),
        None => "blocked".into(),
        Some(..0.005) => "as good".into(),
        Some(percent @ ..0.995) => format!("−{percent:.2}%"),
        Some(percent @ ..9.95) => format!("−{percent:.1}%"),
        Some(percent) => format!("−{percent:.0}%"),
    };
    let name = format!("{direction:?}");
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {verdict}")));

    let (painter, font) = (ui.painter(), Weight::Regular.at(14.0));
    painter.text(rect.left_center(), Align2::LEFT_CENTER, &name, font.clone(), look.text);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, &verdict, font, look.dim_text);
    let rail =
        Rect::from_x_y_ranges(rect.left() + 54.0..=rect.right() - 66.0, rect.y_range().shrink(5.0));
    painter.rect(rail, 5.0, look.control, look.edge, StrokeKind::Inside);
    if let Some(loss) = loss {
        // Most losses are a fraction of a per cent. The root makes those visible.
        let length = (rail.width() / (1.0 + 5.0 * loss.sqrt())).max(rail.height());
        let colour = if is_best { look.accent } else { look.dim_text.gamma_multiply(0.55) };
        painter.rect_filled(rail.with_max_x(rail.left() + length), 5.0, colour);
    }
}
