//! The entry points of the window, the page and the page's worker.

#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
mod desktop;
#[cfg(all(feature = "gui", target_arch = "wasm32"))]
mod page;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
mod worker;

#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
pub use desktop::run_window;
#[cfg(all(feature = "gui", target_arch = "wasm32"))]
pub use page::run_window;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
pub use worker::run_worker;
