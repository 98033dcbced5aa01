//! Keeps the save up to date, and tells the player what goes wrong with it.

use std::time::Duration;

use twenty48_core::Cause;
use twenty48_save::{
    player::Device,
    storage::{SaveEvent, Saved, Saver, Wake},
};

use crate::{
    effect::{Effect, Effects},
    notices::NoticeKind,
    text::Text,
};

pub(crate) struct Saving {
    /// `None` where storage can't even be opened.
    saver: Option<Saver>,
    /// Why it can't, until the player has been told.
    failure: Option<Cause>,
    unconfirmed: Option<Unconfirmed>,
}

/// News that is true only once the writes under way have ended.
struct Unconfirmed {
    text: Text,
    writes: usize,
}

impl Saving {
    pub(crate) fn start(saved: Saved, wake: Wake) -> (Self, Device) {
        let failure = saved.as_ref().err().cloned();
        let (saver, device) = saved.ok().map(|save| Saver::start(save, wake)).unzip();
        (Self { saver, failure, unconfirmed: None }, device.unwrap_or_default())
    }

    /// Takes in what other windows have saved, and how this one's writes ended.
    pub(crate) fn poll<A>(&mut self, device: &mut Device, now: Duration, effects: &mut Effects<A>) {
        let events = self.saver.as_mut().map(|saver| saver.poll(device, now)).unwrap_or_default();
        for event in events.into_iter().chain(self.failure.take().map(SaveEvent::Failing)) {
            effects.push(match event {
                SaveEvent::Failing(cause) => {
                    Effect::Notify(NoticeKind::Problem, Text::NotSaving { cause })
                }
                SaveEvent::Recovered(cause) => Effect::Withdraw(Text::NotSaving { cause }),
                SaveEvent::SetAside(cause) => {
                    Effect::Notify(NoticeKind::Problem, Text::Because { cause })
                }
            });
        }
        self.report_progress(effects);
    }

    /// Saves at once, and gives the player `text` when all of that is stored.
    pub(crate) fn confirm_when_stored<A>(
        &mut self,
        text: Text,
        device: &mut Device,
        now: Duration,
        effects: &mut Effects<A>,
    ) {
        let Some(saver) = &mut self.saver else {
            return effects.notify(NoticeKind::Failure, Text::OnlyUntilClosed);
        };
        saver.save(device, now);
        let writes = saver.unfinished_writes().unwrap_or(0);
        self.unconfirmed = Some(Unconfirmed { text, writes });
        self.report_progress(effects);
    }

    fn report_progress<A>(&mut self, effects: &mut Effects<A>) {
        let (Some(saver), Some(Unconfirmed { writes, .. })) = (&self.saver, &self.unconfirmed)
        else {
            return;
        };
        let left = saver.unfinished_writes();
        let percent = |left| (100 * writes.saturating_sub(left) / left.max(*writes)) as u64;
        let progress = left.filter(|&left| left > 0).map(percent);
        effects.push(Effect::Progress(progress.map(|percent| Text::Storing { percent })));
        if let Some(Unconfirmed { text, .. }) = self.unconfirmed.take_if(|_| left == Some(0)) {
            effects.notify(NoticeKind::News, text);
        }
    }

    /// Whether the save has all that `device` has.
    pub(crate) fn is_up_to_date(&self, device: &Device) -> bool {
        self.saver.as_ref().is_some_and(|saver| saver.is_up_to_date(device))
    }

    pub(crate) fn next_tick(&self, device: &Device) -> Option<Duration> {
        self.saver.as_ref()?.next_save(device)
    }

    pub(crate) fn save_when_due(&mut self, device: &mut Device, now: Duration) {
        if self.next_tick(device).is_some_and(|due| due <= now)
            && let Some(saver) = &mut self.saver
        {
            saver.save(device, now);
        }
    }

    /// Saves at once, and looks for what other windows have saved.
    pub(crate) fn exchange(&mut self, device: &mut Device, now: Duration) {
        if let Some(saver) = &mut self.saver {
            saver.save(device, now);
            saver.refresh();
        }
    }

    /// Finishes every write, as far as the platform lets a closing program.
    pub(crate) fn flush(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.flush();
        }
    }
}
