//! The addresses at which the server is reached.

use axum::http::Uri;
use std::fmt::{self, Display};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

/// The address of a folder on the web, spelled as browsers spell it.
#[derive(Clone)]
pub struct SiteUrl {
    pub(crate) host: String,
    /// The scheme, the host, and the port unless it is the scheme's default.
    pub(crate) origin: String,
    path: String,
}

impl FromStr for SiteUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected an address such as https://napkin.example";
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let (scheme, default_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(EXPECTED),
        };
        let authority = uri.authority().ok_or(EXPECTED)?;
        let (host, port) = (authority.host().to_ascii_lowercase(), authority.port_u16());
        let has_bad_port = port.is_none() && authority.as_str() != authority.host();
        if host.is_empty() || has_bad_port || text.contains(['*', '@', '?', '#']) {
            return Err(EXPECTED);
        }
        let origin = match port.filter(|&port| port != default_port) {
            Some(port) => format!("{scheme}://{host}:{port}"),
            None => format!("{scheme}://{host}"),
        };
        Ok(Self { host, origin, path: uri.path().trim_end_matches('/').into() })
    }
}

impl Display for SiteUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

/// Where this machine reaches a listener.
pub fn local_address(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, bound.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, bound.port()).into(),
        _ => bound,
    }
}

/// Where other machines reach a listener: through its proxy, and then on each network.
pub fn other_urls(public_url: Option<&SiteUrl>, bound: SocketAddr) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let direct = reachable(bound, interfaces.iter().map(if_addrs::Interface::ip));
    let direct = direct.iter().map(|address| format!("http://{address}/"));
    public_url.map(SiteUrl::to_string).into_iter().chain(direct).collect()
}

/// The addresses of a listener that is bound to every interface.
fn reachable(bound: SocketAddr, interfaces: impl Iterator<Item = IpAddr>) -> Vec<SocketAddr> {
    let is_served = |ip: &IpAddr| bound.ip().is_unspecified() && ip.is_ipv4() == bound.is_ipv4();
    // Browsers do not take the zone that a link-local IPv6 address needs.
    let needs_zone = |ip: &IpAddr| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    let usable = interfaces.filter(|ip| is_served(ip) && !ip.is_loopback() && !needs_zone(ip));
    usable.map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listener_on_every_interface_has_a_local_address_and_those_of_its_networks() {
        let interfaces = ["127.0.0.1", "192.0.2.7", "::1", "fe80::7", "2001:db8::7"];
        for (bound, expected) in [
            ("0.0.0.0:80", "[127.0.0.1:80, 192.0.2.7:80]"),
            ("[::]:80", "[[::1]:80, [2001:db8::7]:80]"),
            ("127.0.0.1:80", "[127.0.0.1:80]"),
            ("192.0.2.7:80", "[192.0.2.7:80]"),
        ] {
            let bound = bound.parse().unwrap();
            let mut all = vec![local_address(bound)];
            all.extend(reachable(bound, interfaces.iter().map(|ip| ip.parse().unwrap())));
            assert_eq!(format!("{all:?}"), expected);
        }
    }

    #[test]
    fn a_site_is_spelled_as_browsers_spell_it() {
        let spelled = |text: &str| text.parse::<SiteUrl>().map(|url| url.to_string());
        assert_eq!(spelled("HTTPS://A.example:443").unwrap(), "https://a.example/");
        assert_eq!(spelled("http://[::1]:443/Games/").unwrap(), "http://[::1]:443/Games/");
        for text in ["*", "null", "a.example", "ftp://a", "https://*.a", "https://a:99999"] {
            assert!(spelled(text).is_err(), "{text}");
        }
    }
}
