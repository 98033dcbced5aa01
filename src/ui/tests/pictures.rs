//! A picture of every scene, at three sizes and in light and dark, compared with the one in
//! `tests/snapshots`. `scripts/update-pictures` replaces those that differ.

use egui_kittest::{SnapshotOptions, SnapshotResults, try_image_snapshot_options};
use image::RgbaImage;

use super::{rasteriser, scenes::SCENES, *};
use crate::platform::SystemPreferences;

const MARGIN: u32 = 12;

fn contact_sheet(window: &mut Window) -> RgbaImage {
    let sizes = [PHONE, SMALL_LAPTOP, DESKTOP];
    let (width, row_height) =
        (sizes.iter().map(|it| it.x as u32 + MARGIN).sum(), PHONE.y as u32 + MARGIN);
    let mut sheet = RgbaImage::from_pixel(width, 2 * row_height, [128, 128, 128, 255].into());
    for (row, dark) in [(0, false), (1, true)] {
        window.ui.state_mut().app.system = SystemPreferences { dark, reduced_motion: true };
        let mut left = 0;
        for size in sizes {
            window.resize(size);
            rasteriser::paint(
                &window.ui.ctx,
                window.ui.output(),
                &mut sheet,
                [left, row * row_height],
            );
            left += size.x as u32 + MARGIN;
        }
    }
    sheet
}

#[test]
fn every_screen_and_sheet_looks_as_it_did() {
    let mut results = SnapshotResults::new();
    for (name, set_up) in SCENES {
        let sheet = contact_sheet(&mut Window::of_scene(*set_up));
        results.add(try_image_snapshot_options(&sheet, *name, &SnapshotOptions::new()));
    }
    results.unwrap();
}
