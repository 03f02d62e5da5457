use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `work`, and turns a panic into its message, so that a fault in one game costs neither it nor any other.
///
/// `work` must change only what the caller throws away on failure.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        text.unwrap_or("an unknown fault").to_owned()
    })
}
