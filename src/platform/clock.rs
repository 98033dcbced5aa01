use std::time::Duration;

use time::{OffsetDateTime, UtcOffset};
use twenty48_core::Timestamp;
use web_time::{Instant, SystemTime, UNIX_EPOCH};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    /// Since the program started. It never runs backwards.
    pub(crate) elapsed: Duration,
    pub(crate) timestamp: Timestamp,
}

#[derive(Clone, Debug)]
pub(crate) enum Clock {
    Real {
        started: Instant,
    },
    /// Stands still until a test moves it, an hour east of Greenwich.
    #[cfg(test)]
    Manual(std::rc::Rc<std::cell::Cell<Duration>>),
}

impl Clock {
    pub(crate) fn real() -> Self {
        Self::Real { started: Instant::now() }
    }

    pub(crate) fn local_time(&self, time: Timestamp) -> Option<time::Time> {
        let time = OffsetDateTime::from_unix_timestamp((time.0 / 1000).try_into().ok()?).ok()?;
        let offset = match self {
            Self::Real { .. } => UtcOffset::local_offset_at(time).ok()?,
            #[cfg(test)]
            Self::Manual(_) => UtcOffset::from_hms(1, 0, 0).ok()?,
        };
        Some(time.checked_to_offset(offset)?.time())
    }

    pub(crate) fn now(&self) -> Now {
        let (elapsed, since_epoch) = match self {
            Self::Real { started } => (
                started.elapsed(),
                SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default(),
            ),
            #[cfg(test)]
            Self::Manual(time) => (time.get(), time.get()),
        };
        Now { elapsed, timestamp: Timestamp(since_epoch.as_millis() as u64) }
    }
}
