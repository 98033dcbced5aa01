//! Sets back the times that a clock which is ahead has given to items. Of two copies the later wins, so
//! those would win over every change until that time had come.

use std::time::Duration;

use twenty48_core::Timestamp;
use twenty48_save::player::{Collection, Item, ItemKey};

/// Clocks differ a little, and a reply takes time.
const TOLERANCE: Duration = Duration::from_secs(30);

/// The server's clock, as a reply showed it at a time by this device's.
#[derive(Clone, Copy)]
pub(super) struct ClockReading {
    pub(super) server: Timestamp,
    pub(super) device: Timestamp,
}

/// The server's time at one moment.
#[derive(Clone, Copy)]
pub(super) struct ServerTime {
    now: Timestamp,
    /// How far this device's clock is ahead.
    lead: Duration,
    /// The latest time in the items that this device has seen.
    seen: Timestamp,
}

impl ServerTime {
    pub(super) fn new(reading: ClockReading, device_now: Timestamp, seen: Timestamp) -> Self {
        let now = reading.server.plus(device_now.since(reading.device));
        Self {
            now,
            lead: reading.device.since(reading.server),
            seen: seen.min(now.plus(TOLERANCE / 2)),
        }
    }

    const fn limit(self) -> Timestamp {
        self.now.plus(TOLERANCE)
    }

    /// A change made here goes back to when it was really made, which was after all that had been seen.
    pub(super) fn correct_own(self, collection: &mut Collection, key: ItemKey) {
        collection.set_back(key, self.limit(), |time| {
            self.seen.next(time.minus(self.lead).min(self.now))
        });
    }

    /// Corrects both copies of an item that is about to be merged.
    pub(super) fn correct_both(self, collection: &mut Collection, theirs: &mut Item) {
        // When it was really made is unknown, so it counts as just before any change from now on.
        let just_before = self.now.minus(Duration::from_millis(1));
        theirs.change_times(|time| if time > self.limit() { just_before } else { time });
        match collection.synced_in(theirs.key()) {
            // Ours is a copy that the cloud save once had, and theirs came after it.
            Some(_) => {
                collection.set_back(theirs.key(), self.limit(), |_| self.seen.min(just_before))
            }
            None => self.correct_own(collection, theirs.key()),
        }
    }
}
