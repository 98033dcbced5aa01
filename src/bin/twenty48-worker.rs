//! The page's Web Worker. It has nothing to do anywhere else.

fn main() {
    #[cfg(target_arch = "wasm32")]
    twenty48::run_worker();
}
