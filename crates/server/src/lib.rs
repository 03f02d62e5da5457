//! Routes, seats and storage for play in the browser.
