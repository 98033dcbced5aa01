use std::time::Duration;

use web_time::{Instant, SystemTime, UNIX_EPOCH};

use crate::game::Timestamp;

#[derive(Clone, Debug)]
pub(crate) enum Clock {
    Real {
        started: Instant,
    },
    /// Stands still until a test moves it.
    #[cfg(test)]
    Manual(std::rc::Rc<std::cell::Cell<Duration>>),
}

impl Clock {
    pub(crate) fn real() -> Self {
        Self::Real { started: Instant::now() }
    }

    /// The time since the program started, which never runs backwards.
    pub(crate) fn elapsed(&self) -> Duration {
        match self {
            Self::Real { started } => started.elapsed(),
            #[cfg(test)]
            Self::Manual(time) => time.get(),
        }
    }

    pub(crate) fn timestamp(&self) -> Timestamp {
        let since_epoch = match self {
            Self::Real { .. } => SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default(),
            #[cfg(test)]
            Self::Manual(time) => time.get(),
        };
        Timestamp(since_epoch.as_millis() as u64)
    }
}
