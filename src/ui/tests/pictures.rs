//! A picture of every scene, at three sizes and in light and dark, compared with the one in
//! `tests/snapshots`. `scripts/update-pictures` replaces those that differ.

use egui_kittest::{SnapshotOptions, SnapshotResults, try_image_snapshot_options};
use image::RgbaImage;

use super::{rasteriser, scenes::SCENES, *};
use crate::platform::SystemPreferences;

const MARGIN: u32 = 12;

fn picture(window: &mut Window) -> RgbaImage {
    let sizes = [PHONE, SMALL_LAPTOP, DESKTOP];
    let (width, row_height) =
        (sizes.iter().map(|it| it.x as u32 + MARGIN).sum(), PHONE.y as u32 + MARGIN);
    let mut picture = RgbaImage::from_pixel(width, 2 * row_height, [128, 128, 128, 255].into());
    for (row, dark) in [(0, false), (1, true)] {
        window.ui.state_mut().app.set_system(SystemPreferences { dark, reduced_motion: true });
        let mut left = 0;
        for size in sizes {
            window.resize(size);
            let ctx = &window.ui.ctx;
            // What is behind a sheet has a picture of its own, and would only make this one larger.
            let open_sheet = ctx.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id));
            let area = ctx.content_rect().intersect(open_sheet.unwrap_or(egui::Rect::EVERYTHING));
            rasteriser::paint(
                ctx,
                window.ui.output(),
                area,
                &mut picture,
                [left, row * row_height],
            );
            left += size.x as u32 + MARGIN;
        }
    }
    picture
}

#[test]
fn every_screen_and_sheet_looks_as_it_did() {
    let mut results = SnapshotResults::new();
    for (name, set_up) in SCENES {
        let image = picture(&mut Window::of_scene(*set_up));
        results.add(try_image_snapshot_options(&image, *name, &SnapshotOptions::new()));
    }
    results.unwrap();
}
