//! The site's engine: the host as WebAssembly, in a worker.
//!
//! The host's store answers at once and a browser's database does not. So `web/src/site/worker.ts` opens a transaction,
//! hands the [`Engine`] the rows that have changed, makes one call, and stores its edits before anyone sees the answer.

mod bots;
mod browser;
mod engine;
mod golden;
mod request;
mod routes;
mod rows;

pub use bots::Moved;
pub use engine::Engine;
pub use golden::golden_checksum;
pub use request::Answer;

// The marshal copies many states, and this is quicker at it than the usual allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
