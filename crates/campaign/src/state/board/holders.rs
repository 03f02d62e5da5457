use std::ops::Deref;

use michaelmas_game::{MOST_SIDES, Side};

use crate::FortressId;

/// The holder of each fortress. Bots ask for a house's fiefs all the time, so those are kept as well.
#[derive(Clone, Debug, PartialEq)]
pub struct Holders {
    holders: Vec<Option<Side>>,
    /// House by house, and where each house's begin.
    fiefs: Vec<FortressId>,
    starts: [usize; MOST_SIDES + 1],
}

impl Holders {
    pub(crate) fn new(holders: Vec<Option<Side>>) -> Holders {
        let (mut fiefs, mut starts) = (Vec::new(), [0; MOST_SIDES + 1]);
        for house in Side::all(MOST_SIDES) {
            fiefs.extend(FortressId::all(holders.len()).filter(|fortress| holders[fortress.index()] == Some(house)));
            starts[house.index() + 1] = fiefs.len();
        }
        Holders { holders, fiefs, starts }
    }

    pub fn set(&mut self, fortress: FortressId, holder: Option<Side>) {
        self.holders[fortress.index()] = holder;
        *self = Holders::new(std::mem::take(&mut self.holders));
    }

    #[inline]
    pub(crate) fn fiefs(&self, house: Side) -> &[FortressId] {
        &self.fiefs[self.starts[house.index()]..self.starts[house.index() + 1]]
    }
}

impl Deref for Holders {
    type Target = [Option<Side>];

    fn deref(&self) -> &[Option<Side>] {
        &self.holders
    }
}
