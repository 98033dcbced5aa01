use std::sync::mpsc;

use mundy::{Interest, Preferences, Subscription};
use twenty48_save::storage::Wake;

use crate::platform::SystemPreferences;

/// Follows the system's preferences. winit knows nothing of motion, nor of dark mode on X11.
pub(crate) struct SystemWatcher {
    changes: mpsc::Receiver<SystemPreferences>,
    _subscription: Subscription,
}

impl SystemWatcher {
    pub(crate) fn start(wake: Wake) -> Self {
        let (sender, changes) = mpsc::channel();
        let interest = Interest::ColorScheme | Interest::ReducedMotion;
        let _subscription = Preferences::subscribe(interest, move |preferences| {
            _ = sender.send(SystemPreferences {
                dark: preferences.color_scheme.is_dark(),
                reduced_motion: preferences.reduced_motion.is_reduce(),
            });
            wake();
        });
        Self { changes, _subscription }
    }

    pub(crate) fn poll(&self) -> Option<SystemPreferences> {
        self.changes.try_iter().last()
    }
}
