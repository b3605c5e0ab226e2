//! Which requests are for this server, and what its pages may do.

use std::net::IpAddr;
use std::str::FromStr;

use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::uri::{Authority, Uri};

/// The address at which a reverse proxy shows the server.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser writes it: `https://example.org`.
    origin: String,
    authority: Authority,
    path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        const HOW: &str = "give a whole address, such as https://kalah.example.org";
        let uri: Uri = text.trim().parse().map_err(|_| HOW)?;
        let (scheme, given) = uri.scheme_str().zip(uri.authority()).ok_or(HOW)?;
        let usual_port = match scheme {
            "https" => 443,
            "http" => 80,
            _ => return Err(HOW),
        };
        let port = given.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        let authority = given.host().to_lowercase() + &port.unwrap_or_default();
        Ok(PublicUrl {
            origin: format!("{scheme}://{authority}"),
            authority: authority.parse().map_err(|_| HOW)?,
            path: uri.path().trim_end_matches('/').to_owned(),
        })
    }
}

impl PublicUrl {
    /// With no slash at its end.
    pub fn base(&self) -> String {
        format!("{}{}", self.origin, self.path)
    }
}

/// By which names the server may be reached.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// Whether it listens on every network, and not on loopback alone.
    pub is_lan: bool,
    pub public_url: Option<PublicUrl>,
}

impl Reach {
    /// The request's host, if that is this server's. Any other name may be a stranger's that was pointed here.
    pub(super) fn host(&self, headers: &HeaderMap) -> Option<Authority> {
        let authority: Authority = headers.get(header::HOST)?.to_str().ok()?.parse().ok()?;
        let host = authority.host().to_lowercase();
        let is_ours = match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => self.is_lan || address.is_loopback(),
            Err(_) => host == "localhost",
        };
        let is_public = self.public_url.as_ref().is_some_and(|url| url.authority.host() == host);
        let is_plain = authority.as_str().len() == host.len() || authority.port_u16().is_some();
        ((is_ours || is_public) && is_plain && !authority.as_str().contains('@')).then_some(authority)
    }

    pub(super) fn is_own_origin(&self, origin: &HeaderValue, host: &Authority) -> bool {
        *origin == format!("http://{host}") || self.public_url.as_ref().is_some_and(|url| *origin == url.origin)
    }

    /// The headers of every response. Older Safaris do not count a socket as `'self'`, so its address is spelled out.
    pub(super) fn protections(&self, host: Option<&Authority>) -> Vec<(HeaderName, HeaderValue)> {
        let public = self.public_url.iter().map(|url| format!(" {}", url.origin.replacen("http", "ws", 1)));
        let sockets: String = host.iter().map(|host| format!(" ws://{host}")).chain(public).collect();
        let policy = format!(
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'{sockets}; \
             base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        );
        vec![
            (header::CONTENT_SECURITY_POLICY, policy.parse().expect("an authority is fit for a header")),
            (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
            // The key is in the address.
            (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
            (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        ]
    }
}
