//! Zeroed memory for large tables that are read at random.

use std::io;

#[cfg(not(target_arch = "wasm32"))]
pub type Pages = memmap2::MmapMut;
#[cfg(target_arch = "wasm32")]
pub type Pages = Vec<u8>;

#[cfg(not(target_arch = "wasm32"))]
pub fn zeroed(bytes: usize) -> io::Result<Pages> {
    let pages = Pages::map_anon(bytes)?;
    // Huge pages help, since on small ones nearly every read of a weight misses the TLB.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Ok(pages)
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn zeroed(bytes: usize) -> io::Result<Pages> {
    let mut pages = Vec::new();
    pages.try_reserve_exact(bytes)?;
    pages.resize(bytes, 0);
    Ok(pages)
}
