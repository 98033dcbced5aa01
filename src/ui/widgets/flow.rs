//! Shares a width among controls, on as many lines as their texts need.

use egui::Rangef;

#[derive(Clone, Copy)]
pub(super) struct FlowItem {
    pub(super) width: f32,
    /// It takes a share of any room that is left.
    pub(super) grows: bool,
}

/// For each line, the span of each of its items, measured from the left.
pub(super) fn flow(items: &[FlowItem], room: f32, gap: f32) -> Vec<Vec<Rangef>> {
    let needed = |line: &[FlowItem]| line.iter().map(|it| it.width + gap).sum::<f32>() - gap;
    let mut lengths = (1..=items.len()).map(|lines| items.len().div_ceil(lines));
    let length = lengths.find(|&it| items.chunks(it).all(|line| needed(line) <= room)).unwrap_or(1);
    let spans = |line: &[FlowItem]| {
        let growing = || line.iter().filter(|it| it.grows);
        let (count, spare) = (growing().count() as f32, room - needed(line));
        let equal = (spare + growing().map(|it| it.width).sum::<f32>()) / count;
        let can_be_equal = growing().all(|it| it.width <= equal);
        let mut left = 0.0;
        Vec::from_iter(line.iter().map(|item| {
            let width = match item.grows {
                true if can_be_equal => equal,
                true => item.width + spare / count,
                false => item.width.min(room),
            };
            left += width + gap;
            Rangef::new(left - gap - width, left - gap)
        }))
    };
    items.chunks(length).map(spans).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widths(items: &[f32], room: f32) -> Vec<Vec<f32>> {
        let items = Vec::from_iter(items.iter().map(|&width| FlowItem { width, grows: true }));
        flow(&items, room, 10.0)
            .iter()
            .map(|line| line.iter().map(|it| it.span()).collect())
            .collect()
    }

    #[test]
    fn items_are_equal_where_they_can_be_and_wrap_where_they_must() {
        assert_eq!(widths(&[20.0, 40.0], 110.0), [[50.0, 50.0]]);
        assert_eq!(widths(&[20.0, 70.0], 110.0), [[25.0, 75.0]]);
        assert_eq!(widths(&[30.0; 4], 110.0), [[50.0, 50.0], [50.0, 50.0]]);
        assert_eq!(widths(&[200.0], 110.0), [[110.0]]);
    }
}
