use gloo_events::EventListener;
use twenty48_save::storage::Wake;
use web_sys::MediaQueryList;

use crate::platform::SystemPreferences;

/// Follows the system's preferences, through media queries.
pub(crate) struct SystemWatcher([Option<(MediaQueryList, EventListener)>; 2]);

impl SystemWatcher {
    pub(crate) fn start(wake: Wake) -> Self {
        Self(["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"].map(|query| {
            let query = web_sys::window()?.match_media(query).ok()??;
            let wake = wake.clone();
            let listener = EventListener::new(&query, "change", move |_| wake());
            Some((query, listener))
        }))
    }

    pub(crate) fn poll(&self) -> Option<SystemPreferences> {
        let [dark, reduced_motion] =
            self.0.each_ref().map(|query| Some(query.as_ref()?.0.matches()));
        Some(SystemPreferences { dark: dark?, reduced_motion: reduced_motion? })
    }
}
