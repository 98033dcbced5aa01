//! The open sheets. Only the top one is shown, and closing it goes back to the one under it.

use std::mem::discriminant;

use crate::ui::intent::Sheet;

#[derive(Default)]
pub(super) struct SheetStack {
    sheets: Vec<Sheet>,
    /// Why the last request from the top sheet failed.
    refusal: Option<String>,
}

impl SheetStack {
    pub(super) const fn depth(&self) -> usize {
        self.sheets.len()
    }

    pub(super) fn top(&self) -> Option<&Sheet> {
        self.sheets.last()
    }

    pub(super) fn top_and_refusal(&mut self) -> (Option<&mut Sheet>, Option<&str>) {
        (self.sheets.last_mut(), self.refusal.as_deref())
    }

    /// A sheet takes the place of an open one that is the same but for what was entered in it.
    pub(super) fn open(&mut self, sheet: Sheet) {
        let is_same = |top: &mut Sheet| {
            discriminant(top) == discriminant(&sheet) && top.title() == sheet.title()
        };
        self.sheets.pop_if(is_same);
        self.sheets.push(sheet);
        self.refusal = None;
    }

    pub(super) fn close(&mut self) {
        self.sheets.pop();
        self.refusal = None;
    }

    pub(super) fn close_all(&mut self) {
        *self = Self::default();
    }

    pub(super) fn set_refusal(&mut self, cause: Option<String>) {
        self.refusal = cause;
    }
}
