//! Where the other devices on a network find the server.

use std::net::{IpAddr, SocketAddr};

/// How the names begin of the bridges and tunnels that containers, virtual machines and VPNs make.
const VIRTUAL: [&str; 11] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "zt"];

/// The addresses at which `listening` can be reached from another device, the likeliest first.
pub(crate) fn urls(listening: SocketAddr) -> Vec<String> {
    let own = || {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        interfaces.filter(|it| it.oper_status != if_addrs::IfOperStatus::Down).map(|it| (it.ip(), it.name)).collect()
    };
    let ips = if listening.ip().is_unspecified() { own() } else { vec![(listening.ip(), String::new())] };
    among(ips, listening)
}

fn among(mut ips: Vec<(IpAddr, String)>, listening: SocketAddr) -> Vec<String> {
    ips.retain(|(ip, _)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => listening.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    ips.sort_by_key(|(ip, name)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        (is_virtual, !matches!(ip, IpAddr::V4(ip) if ip.is_private()), ip.is_ipv6())
    });
    ips.into_iter().map(|(ip, _)| format!("http://{}", SocketAddr::new(ip, listening.port()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_of_the_clubs_network_comes_before_a_containers() {
        let laptop = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("169.254.3.4", "eth0"),
            ("fe80::1", "wlan0"),
            ("fd00::7", "wlan0"),
            ("192.168.1.20", "wlan0"),
        ];
        let urls = |listening: &str| {
            among(laptop.map(|(ip, name)| (ip.parse().unwrap(), name.into())).into(), listening.parse().unwrap())
        };
        assert_eq!(urls("0.0.0.0:1066"), ["http://192.168.1.20:1066", "http://172.17.0.1:1066"]);
        assert_eq!(urls("[::]:80"), ["http://192.168.1.20:80", "http://[fd00::7]:80", "http://172.17.0.1:80"]);
    }

    #[test]
    fn a_server_at_one_address_is_found_there_unless_that_is_loopback() {
        assert_eq!(urls("10.0.0.5:1066".parse().unwrap()), ["http://10.0.0.5:1066"]);
        assert!(urls("127.0.0.1:1066".parse().unwrap()).is_empty());
    }
}
