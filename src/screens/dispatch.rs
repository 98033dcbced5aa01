//! The list of screens, and the passing of each action to its screen.

use std::{mem, time::Duration};

use twenty48_core::Game;

use super::*;
use crate::effect::Event;

/// Each line has a screen's state, the request that opens it, and its actions.
macro_rules! screens {
    ($($screen:ident: $request:ident, $action:ident;)*) => {
        #[derive(Default)]
        pub(crate) enum Screen {
            #[default]
            Game,
            $($screen(Box<$screen>)),*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum ScreenAction {
            ShowGame,
            $($request($request), $screen($action)),*
        }

        $(
            impl From<$request> for ScreenAction {
                fn from(request: $request) -> Self {
                    Self::$request(request)
                }
            }

            impl From<$action> for ScreenAction {
                fn from(action: $action) -> Self {
                    Self::$screen(action)
                }
            }
        )*

        impl ScreenAction {
            pub(crate) const fn opens_screen(&self) -> bool {
                matches!(self, Self::ShowGame $(| Self::$request(_))*)
            }
        }

        impl Screen {
            pub(super) fn content(&self) -> Option<&dyn ScreenContent> {
                match self {
                    Self::Game => None,
                    $(Self::$screen(screen) => Some(&**screen)),*
                }
            }

            fn content_mut(&mut self) -> Option<&mut dyn ScreenContent> {
                match self {
                    Self::Game => None,
                    $(Self::$screen(screen) => Some(&mut **screen)),*
                }
            }
        }

        impl Screens {
            pub(crate) fn allows(&self, action: &ScreenAction, context: Context<'_>) -> bool {
                match (action, &self.showing) {
                    (ScreenAction::ShowGame, _) => true,
                    $(
                        (ScreenAction::$request(request), _) => $screen::may_open(request, context),
                        (ScreenAction::$screen(action), Screen::$screen(screen)) => {
                            screen.allows(action, context)
                        }
                    )*
                    _ => false,
                }
            }

            pub(crate) fn act(&mut self, action: ScreenAction, context: &mut ContextMut<'_>) {
                match (action, &mut self.showing) {
                    (ScreenAction::ShowGame, Screen::Game) => {}
                    (ScreenAction::ShowGame, _) => self.show(Screen::Game, context),
                    $(
                        (ScreenAction::$request(request), _) => {
                            let before = self.before(context.read(), |screen| match screen {
                                Screen::$screen(screen) => Some(&**screen),
                                _ => None,
                            });
                            if let Some(screen) = $screen::open(request, before, context) {
                                self.show(Screen::$screen(screen.into()), context);
                            }
                        }
                        (ScreenAction::$screen(action), Screen::$screen(screen)) => {
                            screen.act(action, context)
                        }
                    )*
                    _ => {}
                }
            }
        }
    };
}

screens! {
    AnalysisBoard: ShowAnalysis, AnalysisAction;
    Drill: ShowDrill, DrillAction;
    Exercise: ShowExercise, ExerciseAction;
    Records: ShowRecords, RecordsAction;
    Replay: ShowReplay, ReplayAction;
}

#[derive(Default)]
pub(crate) struct Screens {
    showing: Screen,
    /// The last of each kind, as the player left it.
    left: Vec<Screen>,
}

impl Screens {
    pub(crate) const fn showing(&self) -> &Screen {
        &self.showing
    }

    fn before<'a, S>(
        &'a self,
        context: Context<'_>,
        of_kind: fn(&Screen) -> Option<&S>,
    ) -> Before<'a, S> {
        let shown = Shown::new(&self.showing, context);
        Before {
            last: of_kind(&self.showing).or_else(|| self.left.iter().find_map(of_kind)),
            is_showing: of_kind(&self.showing).is_some(),
            game: shown.game_to_analyse(),
            record: shown.record(),
        }
    }

    /// Ends whatever was going on for the screen before.
    fn show(&mut self, screen: Screen, context: &mut ContextMut<'_>) {
        context.ai.leave_screen(&mut context.effects);
        context.current.session.forget_deleted();
        let left = mem::replace(&mut self.showing, screen);
        self.left.retain(|other| mem::discriminant(other) != mem::discriminant(&left));
        self.left.push(left);
        context.effects.event(Event::Shown);
    }

    /// Shows a game that isn't among the player's.
    pub(crate) fn watch(&mut self, game: Game, context: &mut ContextMut<'_>) {
        self.show(Screen::Replay(Replay::new(None, game).into()), context);
    }

    /// Shows a board that was opened.
    pub(crate) fn analyse(&mut self, game: Game, context: &mut ContextMut<'_>) {
        let before = self.before(context.read(), |screen| match screen {
            Screen::AnalysisBoard(screen) => Some(&**screen),
            _ => None,
        });
        let screen = AnalysisBoard::new(game, 0, None, before.last, context);
        self.show(Screen::AnalysisBoard(screen.into()), context);
    }

    pub(crate) fn update(&mut self, context: &mut ContextMut<'_>) {
        if let Some(screen) = self.showing.content_mut() {
            screen.update(context);
        }
    }

    pub(crate) fn tick(&mut self, context: &mut ContextMut<'_>) {
        if let Some(screen) = self.showing.content_mut() {
            screen.tick(context);
        }
    }

    pub(crate) fn next_tick(&self) -> Option<Duration> {
        self.showing.content()?.next_tick()
    }
}
