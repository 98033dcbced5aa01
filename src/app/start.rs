//! From a save and a request to a running application.

use twenty48_save::{
    exchange::{Import, Opening},
    player::Setting,
    storage::{Saved, Wake},
};

use super::{App, Call, EarlyGame, Request};
use crate::{
    coaching::{Ai, AiAction},
    effect::{Effect, Event},
    notices::NoticeKind,
    online::Input,
    platform::{AiHost, Clock, Http, Transport},
    play::{Aid, Session},
    saving::Saving,
    screens::ShowAnalysis,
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
    pub(crate) fn new(saved: Saved, mut request: Request, services: Services) -> Self {
        let Services { clock, ai, transport, seed, wake } = services;
        let (saving, mut device) = Saving::start(saved, wake.clone());

        if let (Opening::Position(board, _), true) = (request.opening, request.analyse) {
            (request.opening, request.limit) = Default::default();
            request.import = request.import.or(Some(Import::position(board)));
        }
        // A player's first game displaces none, so there is no offer to take it back.
        let mut opening = Some(request.opening);
        let session = Session::open(&mut device, seed, clock.now(), |seed| {
            let dealt = request.early_game.as_ref().and_then(EarlyGame::dealt);
            dealt
                .unwrap_or_else(|| opening.take().unwrap_or_default().new_game(request.limit, seed))
        });
        let mut app = Self {
            device,
            session,
            screens: Default::default(),
            ai: Ai::new(ai),
            online: Default::default(),
            preferences: Default::default(),
            saving,
            notices: Default::default(),
            http: Http::new(transport, wake),
            clock,
            events: vec![Event::Switched],
            is_visible: true,
        };
        request.early_game.iter().for_each(|early| app.catch_up(early));
        let effects = [
            request.language.map(|language| Effect::Then(Setting::Language(Some(language)).into())),
            opening
                .map(|opening| Effect::Then(Call::Open(Import::Opening(opening, request.limit)))),
            Some(Effect::Then(Call::PollSave)),
            request.complaint.map(|text| Effect::Notify(NoticeKind::Failure, text)),
            Some(Effect::Then(Call::Online(Input::Tick))),
            request.import.map(|import| Effect::Then(Call::Open(import))),
            Some(Effect::Then(Call::Online(Input::Tick))),
        ];
        app.run(effects.into_iter().flatten());
        if request.analyse && app.allows(ShowAnalysis::Shown) {
            app.handle(ShowAnalysis::Shown);
        } else if request.analyse {
            app.notify(NoticeKind::Failure, Text::NoAnalysisInContest);
        } else if request.ai && !app.current().allows_aid(Aid::Position) {
            app.confirm(Text::NoAiInContest);
        } else if request.ai && app.settings().strict {
            app.confirm(Text::NoAiWhenStrict);
        } else if request.ai {
            app.handle(AiAction::ToggleAutoplay);
        }
        app
    }
}
