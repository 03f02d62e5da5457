//! Lets whoever runs a search pause it or end it, without the bot or its callers knowing.

use std::cell::RefCell;

type GoOn = Box<dyn FnMut() -> bool>;

thread_local! {
    static GO_ON: RefCell<Option<GoOn>> = const { RefCell::new(None) };
}

/// Does `work`, in which any search calls `go_on` between two of the games that it imagines.
///
/// It may block for as long as it likes, which changes no choice. Once it gives false the search ends at once, and its
/// choice must be thrown away.
pub fn interruptibly<T>(go_on: GoOn, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<GoOn>);
    impl Drop for Restore {
        fn drop(&mut self) {
            GO_ON.set(self.0.take());
        }
    }
    let _restore = Restore(GO_ON.replace(Some(go_on)));
    work()
}

pub(crate) fn may_go_on() -> bool {
    GO_ON.with_borrow_mut(|go_on| go_on.as_mut().is_none_or(|go_on| go_on()))
}
