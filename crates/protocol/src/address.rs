//! Where a server is, and the link to a match on it.

use std::{fmt, net::IpAddr, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use twenty48_core::{MatchCode, ParseError, causes, serde_as_text};

/// A server's URL, with no slash at its end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(String);

serde_as_text!(Address);

impl Address {
    /// Whether others on the way could read a password.
    pub fn is_exposed(&self) -> bool {
        self.0.strip_prefix("http://").map(host).is_some_and(|host| !is_loopback(host))
    }
}

/// Whether a host's name or address stands for this machine.
pub fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|it| it.to_canonical().is_loopback())
}

fn is_private(host: &str) -> bool {
    host.parse::<IpAddr>().is_ok_and(|address| match address.to_canonical() {
        IpAddr::V4(address) => address.is_private() || address.is_link_local(),
        IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
    })
}

fn host(authority_and_path: &str) -> &str {
    match authority_and_path.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => authority_and_path.split([':', '/']).next(),
    }
    .unwrap_or_default()
}

impl FromStr for Address {
    type Err = ParseError;

    /// As typed, or as copied from the address bar of the server's page.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let url = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
        let rest = rest.trim_end_matches("/index.html").trim_end_matches('/');
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority = authority.to_ascii_lowercase();
        let host = host(&authority);
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            // These hosts can hardly ever get a TLS certificate, so they default to plain HTTP.
            "" if is_loopback(host) || is_private(host) => "http",
            "" | "https" => "https",
            "http" => "http",
            _ => "",
        };
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._~:/[]%".contains(it);
        if scheme.is_empty() || host.is_empty() || rest.len() > 200 || !rest.chars().all(is_plain) {
            return Err(ParseError(causes::not_an_address(text)));
        }
        Ok(Self(format!("{scheme}://{authority}{path}")))
    }
}

impl fmt::Display for Address {
    /// The alternate form leaves the scheme out.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = self.0.split_once("://").filter(|_| f.alternate());
        f.write_str(short.map_or(&self.0, |(_, rest)| rest))
    }
}

/// A match's code, alone or in a link that names its server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: MatchCode,
    pub server: Option<Address>,
}

impl Invitation {
    /// It leads to `page`, or else to the page that the server has.
    pub fn link(code: MatchCode, server: &Address, page: Option<&str>) -> String {
        match page.filter(|page| page.parse().as_ref() != Ok(server)) {
            Some(page) => {
                let server = utf8_percent_encode(&server.0, NON_ALPHANUMERIC);
                format!("{page}?match={code}&server={server}")
            }
            None => format!("{server}/?match={code}"),
        }
    }

    /// The link in a message.
    pub fn find_link(text: &str) -> Option<&str> {
        let link = text.split_whitespace().find(|word| word.contains("?match="))?;
        Some(link.trim_matches(|it: char| !it.is_ascii_alphanumeric()))
    }
}

impl FromStr for Invitation {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let Some((page, query)) = Self::find_link(text).and_then(|link| link.split_once('?'))
        else {
            return Ok(Self { code: text.parse()?, server: None });
        };
        let value = |name| query.split(['&', '#']).find_map(|part| part.strip_prefix(name));
        let server = percent_decode_str(value("server=").unwrap_or(page)).decode_utf8_lossy();
        Ok(Self {
            code: value("match=").unwrap_or_default().parse()?,
            server: Some(server.parse()?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_as_people_type_it_is_the_same_server() {
        for (typed, clean, is_exposed) in [
            (" Example.ORG ", "https://example.org", false),
            ("HTTPS://example.org/2048/index.html?size=5#top", "https://example.org/2048", false),
            ("localhost:2048/", "http://localhost:2048", false),
            ("[::1]:2048", "http://[::1]:2048", false),
            ("192.168.1.5:2048", "http://192.168.1.5:2048", true),
            ("[fd00::5]", "http://[fd00::5]", true),
            ("192.0.2.1:2048", "https://192.0.2.1:2048", false),
            ("172.32.0.1", "https://172.32.0.1", false),
            ("[2001:db8::1]:2048", "https://[2001:db8::1]:2048", false),
            ("http://localhost.example.org", "http://localhost.example.org", true),
        ] {
            let address: Address = typed.parse().unwrap();
            assert_eq!((address.to_string().as_str(), address.is_exposed()), (clean, is_exposed));
        }
        for bad in ["", "https://", "ftp://example.org", "a b", "me@example.org", "a\r\nb: c"] {
            assert!(bad.parse::<Address>().unwrap_err().to_string().contains("server's address"));
        }
    }

    #[test]
    fn a_link_in_a_message_names_its_match_and_its_server() {
        let (code, server) = ("k7qm 2xwd".parse().unwrap(), "example.org/play".parse().unwrap());
        for page in [None, Some("https://example.org/play/"), Some("https://example.net/")] {
            let message = format!("Join me (<{}>).", Invitation::link(code, &server, page));
            assert_eq!(message.parse(), Ok(Invitation { code, server: Some(server.clone()) }));
        }
        assert_eq!("K7QM-2XWD\n".parse(), Ok(Invitation { code, server: None }));
        assert!("https://example.org/?match=K7QM".parse::<Invitation>().is_err());
    }
}
