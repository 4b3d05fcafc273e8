//! How much each address may ask for. A whole school may be behind one.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

/// How many at once, and how many more each second.
const REQUESTS: Rate = Rate { burst: 10_000.0, refill: 2000.0 };
const NEW_ROOMS: Rate = Rate { burst: 3000.0, refill: 1.0 };
const WRONG_CODES: Rate = Rate { burst: 60.0, refill: 1.0 };
const STREAMS: usize = 4000;
/// When this many addresses are known, those that have all their quotas back are forgotten.
const FEWEST_TO_FORGET: usize = 1024;

#[derive(Clone, Copy)]
struct Rate {
    burst: f64,
    refill: f64,
}

/// A token bucket.
pub struct Bucket {
    rate: Rate,
    level: f64,
    at: Instant,
}

impl Bucket {
    fn new(rate: Rate) -> Self {
        Self { rate, level: rate.burst, at: Instant::now() }
    }

    fn level(&self) -> f64 {
        self.rate.burst.min(self.level + self.rate.refill * self.at.elapsed().as_secs_f64())
    }

    pub fn is_empty(&self) -> bool {
        self.level() < 1.0
    }

    /// Takes nothing, and returns false, if it holds fewer.
    pub fn take(&mut self, count: usize) -> bool {
        let left = self.level() - count as f64;
        if left >= 0.0 {
            (self.level, self.at) = (left, Instant::now());
        }
        left >= 0.0
    }
}

pub struct Quota {
    pub requests: Bucket,
    pub new_rooms: Bucket,
    pub wrong_codes: Bucket,
    streams: Arc<Semaphore>,
}

impl Quota {
    fn new() -> Self {
        let [requests, new_rooms, wrong_codes] =
            [REQUESTS, NEW_ROOMS, WRONG_CODES].map(Bucket::new);
        Self { requests, new_rooms, wrong_codes, streams: Arc::new(Semaphore::new(STREAMS)) }
    }

    pub fn take_stream(&self) -> Option<OwnedSemaphorePermit> {
        self.streams.clone().try_acquire_owned().ok()
    }

    fn is_whole(&self) -> bool {
        let buckets = [&self.requests, &self.new_rooms, &self.wrong_codes];
        self.streams.available_permits() == STREAMS
            && buckets.iter().all(|bucket| bucket.level() == bucket.rate.burst)
    }
}

#[derive(Default)]
pub struct Quotas(Mutex<Addresses>);

#[derive(Default)]
struct Addresses {
    quotas: HashMap<IpAddr, Quota>,
    /// How many were left when some were last forgotten.
    kept: usize,
}

impl Quotas {
    pub fn with<T>(&self, address: IpAddr, work: impl FnOnce(&mut Quota) -> T) -> T {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if all.quotas.len() >= FEWEST_TO_FORGET.max(2 * all.kept) {
            all.quotas.retain(|_, quota| !quota.is_whole());
            all.kept = all.quotas.len();
        }
        work(all.quotas.entry(network(address)).or_insert_with(Quota::new))
    }
}

/// One IPv6 subscriber has at least the 2⁶⁴ addresses of a network.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[tokio::test(start_paused = true)]
    async fn a_network_has_one_quota_which_comes_back_with_time() {
        let quotas = Quotas::default();
        let guess =
            |address: &str| quotas.with(address.parse().unwrap(), |own| own.wrong_codes.take(1));
        assert_eq!((0..99).filter(|host| guess(&format!("2001:db8::{host}"))).count(), 60);
        assert!(guess("2001:db8:0:1::1") && guess("192.0.2.1"));
        tokio::time::advance(Duration::from_millis(2500)).await;
        assert_eq!((0..99).filter(|_| guess("2001:db8::1")).count(), 2);

        for host in 0..3000 {
            quotas.with(IpAddr::V4(host.into()), |_| ());
        }
        assert!(quotas.0.lock().unwrap().quotas.len() <= FEWEST_TO_FORGET);
        assert!(!guess("2001:db8::1"));
    }
}
