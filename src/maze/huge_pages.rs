//! Asks Linux to back big buffers with huge pages.
//!
//! Page faults and TLB misses are otherwise a large share of a search on a big maze;
//! `docs/performance.md` has the gain.

#![allow(unsafe_code)]

/// Call it before the buffer's memory is first written.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn prefer_huge_pages<T>(buffer: &Vec<T>) {
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 4 << 10;
        const HUGE_PAGE: usize = 2 << 20;

        let bytes = buffer.capacity() * size_of::<T>();
        if bytes >= 2 * HUGE_PAGE {
            // Advice on part of a mapping would split it, and `realloc` could no longer move it.
            let slack = buffer.as_ptr().addr() % PAGE;
            let first_page = buffer.as_ptr().wrapping_byte_sub(slack).cast_mut().cast();
            // SAFETY: `MADV_HUGEPAGE` neither reads, writes nor unmaps memory, and the range
            // covers only pages that hold part of `buffer`. A refusal just loses the gain.
            unsafe { libc::madvise(first_page, bytes + slack, libc::MADV_HUGEPAGE) };
        }
    }
}
