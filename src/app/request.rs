//! What flags or URL parameters ask for at the start.

use twenty48_core::{Cause, Limit, causes};
use twenty48_protocol::Invitation;
use twenty48_save::{
    exchange::{Import, Opening},
    player::Language,
};

use super::EarlyGame;
use crate::{platform::page_server, text::Text};

#[derive(Debug, Default)]
pub(crate) struct Request {
    pub(crate) opening: Opening,
    /// Makes the opening a challenge.
    pub(crate) limit: Option<Limit>,
    pub(crate) import: Option<Import>,
    pub(crate) ai: bool,
    /// Shows the position, or whatever else is opened, on the analysis board.
    pub(crate) analyse: bool,
    pub(crate) language: Option<Language>,
    pub(crate) early_game: Option<EarlyGame>,
    /// Why a link was ignored.
    pub(crate) complaint: Option<Text>,
}

fn is_on(value: Option<String>, name: &str) -> Result<bool, Cause> {
    match value.as_deref() {
        Some("" | "1" | "true") => Ok(true),
        None | Some("0" | "false") => Ok(false),
        Some(other) => Err(causes::not_a_switch(other, name)),
    }
}

impl Request {
    /// One bad value voids the whole link: half of it could set the AI on the player's own game.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    pub(crate) fn from_parameters(take: impl Fn(&str) -> Option<String>) -> Self {
        let [code, server, daily, challenge, ai, analyse, language] =
            ["match", "server", "daily", "challenge", "ai", "analyse", "lang"].map(&take);
        let opening = Opening::from_parameters(take);
        let parse = || -> Result<Self, Cause> {
            let (opening, limit) = opening?;
            let import = challenge.as_deref().map(str::parse).transpose()?.map(Import::Challenge);
            let server = server.as_deref().map(str::parse).transpose()?.or_else(page_server);
            let code = code.as_deref().map(str::parse).transpose()?;
            let import =
                code.map(|code| Import::Invitation(Invitation { code, server })).or(import);
            let import = import.or(is_on(daily, "daily")?.then_some(Import::Daily));
            let (ai, analyse) = (is_on(ai, "ai")?, is_on(analyse, "analyse")?);
            let language = language.as_deref().map(str::parse).transpose()?;
            Ok(Self { opening, limit, import, ai, analyse, language, ..Self::default() })
        };
        parse().unwrap_or_else(|cause| Self {
            complaint: Some(Text::LinkIgnored { cause }),
            ..Self::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::Shape;

    use super::*;

    fn request(parameters: &[(&str, &str)]) -> Request {
        Request::from_parameters(|name| {
            parameters.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn parameters_open_a_game() {
        let opening = Opening::Seeded(Shape::new(5, 5).unwrap(), 42);
        let request = request(&[("size", "5"), ("seed", "42"), ("ai", "1")]);
        assert_eq!((request.opening, request.ai, request.complaint), (opening, true, None));
    }

    #[test]
    fn one_bad_value_voids_the_link_and_is_named() {
        for (bad, named) in [
            (("size", "9"), "\"9\" is not a size"),
            (("seed", "x"), "\"x\" is not a seed"),
            (("position", "12"), "\"12\" is not a position"),
            (("position", "1200"), "the size is 5x5, but the position is 2x2"),
            (("moves", "0"), "\"0\" is not a number of moves"),
            (("seconds", "1,5"), "\"1,5\" is not a number of seconds"),
            (("challenge", "2048c-4x4-100-0-4"), "cut short or changed"),
            (("match", "K7QM"), "\"K7QM\" is not a match code"),
            (("lang", "tlh"), "\"tlh\" is not a language"),
            (("daily", "2"), "\"2\" is not a value for daily"),
            (("ai", "maybe"), "\"maybe\" is not a value for ai"),
        ] {
            let request = request(&[bad, ("size", "5"), ("ai", "1")]);
            assert_eq!((request.opening, request.ai), (Opening::LastGame, false));
            assert!(request.complaint.unwrap().to_string().contains(named), "{named}");
        }
    }
}
