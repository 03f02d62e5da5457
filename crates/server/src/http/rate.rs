//! A bucket of requests for each address.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::app::locked;
use crate::error::{Problem, Result};

/// How far ahead of its rate an address may run.
const BURST: Duration = Duration::from_secs(10);
/// Programs on the server's own machine play as fast as they can.
const LOOPBACK_FACTOR: u32 = 100;

pub(crate) struct RateLimiter {
    rate: u32,
    /// For each address, when its bucket will be full again.
    full_at: Mutex<BTreeMap<IpAddr, Instant>>,
}

impl RateLimiter {
    pub(crate) fn new(rate: u32) -> RateLimiter {
        RateLimiter { rate: rate.max(1), full_at: Mutex::default() }
    }

    pub(crate) fn admit(&self, address: IpAddr) -> Result<()> {
        self.admit_at(address.to_canonical(), Instant::now())
    }

    fn admit_at(&self, address: IpAddr, now: Instant) -> Result<()> {
        let rate = self.rate.saturating_mul(if address.is_loopback() { LOOPBACK_FACTOR } else { 1 });
        let household = match address {
            IpAddr::V6(address) => IpAddr::V6(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64)),
            address => address,
        };
        let mut buckets = locked(&self.full_at);
        let full_at = buckets.entry(household).or_insert(now);
        let later = now.max(*full_at) + Duration::from_secs(1) / rate;
        if later > now + BURST {
            return Err(Problem::too_many(format!("one address may send {rate} requests a second; slow down")));
        }
        *full_at = later;
        Ok(())
    }

    pub(crate) fn tidy(&self) {
        let now = Instant::now();
        locked(&self.full_at).retain(|_, full_at| *full_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gets_its_burst_and_then_its_rate() {
        let (limiter, start) = (RateLimiter::new(4), Instant::now());
        let admitted = |address: &str, seconds| {
            let (address, now) = (address.parse().unwrap(), start + Duration::from_secs(seconds));
            (0..5000).filter(|_| limiter.admit_at(address, now).is_ok()).count()
        };
        assert_eq!([admitted("192.0.2.1", 0), admitted("192.0.2.1", 2), admitted("192.0.2.2", 2)], [40, 8, 40]);
        assert_eq!([admitted("2001:db8::1", 0), admitted("2001:db8::2", 0), admitted("127.0.0.1", 0)], [40, 0, 4000]);
    }
}
