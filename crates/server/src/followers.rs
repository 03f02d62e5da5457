//! How many may follow games live. Each link has places of its own, so that no crowd keeps a player from his seat.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use michaelmas_game::wording::thousands;
use michaelmas_host::open_game::Role;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::app::locked;
use crate::error::{Problem, Result};
use crate::store::role_number;

const MOST_BY_ONE_LINK: usize = 500;
/// Of onlookers, and as many again of players.
const MOST_IN_ALL: u32 = 10_000;

/// A game's id and a role's number.
type Link = (String, i64);
type Counts = Arc<Mutex<BTreeMap<Link, usize>>>;

pub(crate) struct Followers {
    by_link: Counts,
    onlookers: Arc<Semaphore>,
    players: Arc<Semaphore>,
}

/// Held for as long as one follows.
pub(crate) struct Admission {
    by_link: Counts,
    link: Link,
    _among_all: OwnedSemaphorePermit,
}

impl Followers {
    pub(crate) fn new() -> Followers {
        let places = || Arc::new(Semaphore::new(MOST_IN_ALL as usize));
        Followers { by_link: Counts::default(), onlookers: places(), players: places() }
    }

    pub(crate) fn admit(&self, game: &str, role: Role) -> Result<Admission> {
        let (all, who) =
            if role == Role::Onlooker { (&self.onlookers, "onlookers") } else { (&self.players, "players") };
        let full = |_| Problem::too_many(format!("at most {} {who} may follow games live", thousands(MOST_IN_ALL)));
        let _among_all = all.clone().try_acquire_owned().map_err(full)?;
        let (link, mut by_link) = ((game.to_owned(), role_number(role)), locked(&self.by_link));
        let count = by_link.entry(link.clone()).or_default();
        if *count == MOST_BY_ONE_LINK {
            return Err(Problem::too_many(format!("at most {MOST_BY_ONE_LINK} may follow a game live by one link")));
        }
        *count += 1;
        Ok(Admission { by_link: self.by_link.clone(), link, _among_all })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut by_link = locked(&self.by_link);
        match by_link.get_mut(&self.link) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(by_link.remove(&self.link)),
        }
    }
}

#[cfg(test)]
mod tests {
    use michaelmas_game::Side;

    use super::*;

    #[test]
    fn a_server_full_of_onlookers_still_admits_its_players() {
        let followers = Followers::new();
        let onlooker = |number: u32| followers.admit(&(number % 40).to_string(), Role::Onlooker).ok();
        let crowd: Vec<_> = (0..11_000).filter_map(onlooker).collect();
        assert_eq!(crowd.len(), 10_000);
        assert!(followers.admit("0", Role::Seat(Side(0))).is_ok() && followers.admit("0", Role::Host).is_ok());
        drop(crowd);
        assert!(locked(&followers.by_link).is_empty() && onlooker(0).is_some());
    }
}
