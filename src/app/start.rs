//! From a save and a request to a running application.

use twenty48_save::{
    exchange::Import,
    player::{Device, Setting},
    storage::{Saved, Saver, Wake},
};

use super::{Action, App, Event, NoticeKind, Request, saving::failure_notice};
use crate::{
    coaching::Ai,
    online::Input,
    platform::{AiHost, Clock, Http, Transport},
    play::{Aid, Session},
    text::Text,
};

pub(crate) struct Services {
    pub(crate) clock: Clock,
    pub(crate) ai: AiHost,
    pub(crate) transport: Transport,
    /// All new games and their ids follow from this.
    pub(crate) seed: u64,
    pub(crate) wake: Wake,
}

impl App {
    pub(crate) fn new(saved: Saved, request: Request, services: Services) -> Self {
        let Services { clock, ai, transport, seed, wake } = services;
        let failure = saved.as_ref().err().map(failure_notice);
        let (saver, device) = saved.ok().map(|save| Saver::start(save, wake.clone())).unzip();
        let mut device: Device = device.unwrap_or_default();

        // A player's first game displaces none, so there is no offer to take it back.
        let mut opening = Some(request.opening);
        let session = Session::open(&mut device, seed, clock.now(), |seed| {
            opening.take().unwrap_or_default().new_game(request.limit, seed)
        });
        let mut app = Self {
            device,
            session,
            screen: Default::default(),
            ai: Ai::new(ai),
            online: Default::default(),
            saver,
            http: Http::new(transport, wake),
            clock,
            notices: Default::default(),
            events: vec![Event::Switched],
            system: Default::default(),
            is_visible: true,
            records_order: Default::default(),
            draft: None,
            theme_before_toggle: None,
            shows_engine_view: false,
        };
        request.language.into_iter().for_each(|it| app.set(Setting::Language(Some(it))));
        opening.into_iter().for_each(|opening| app.open(Import::Opening(opening, request.limit)));
        app.poll_saver();
        failure.into_iter().for_each(|text| app.notify(NoticeKind::Problem, text));
        request.complaint.into_iter().for_each(|text| app.notify(NoticeKind::Failure, text));
        app.step_online(Input::Tick);
        request.import.into_iter().for_each(|import| app.open(import));
        if request.ai && !app.allows_aid(Aid::Position) {
            app.confirm(Text::NoAiInContest);
        } else if request.ai && app.settings().strict {
            app.confirm(Text::NoAiWhenStrict);
        } else if request.ai {
            app.handle(Action::ToggleAi);
        }
        app
    }
}
