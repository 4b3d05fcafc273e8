//! Pages of words, with huge pages and prefetching. Look-ups are random, so they
//! wait on the cache and on page tables (docs/solving/results.md has the figures).
#![allow(unsafe_code)]

use std::alloc::{Layout, handle_alloc_error};
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub const PAGE_BYTES: usize = 2 << 20;
pub const PAGE_WORDS: usize = PAGE_BYTES / size_of::<AtomicU64>();

type Words = [AtomicU64; PAGE_WORDS];

/// Words that start as zeros. On Linux they take no memory until they are touched.
pub struct Page(NonNull<Words>);

// SAFETY: a page owns its words, as a `Box` would.
unsafe impl Send for Page {}
// SAFETY: the words are atomic.
unsafe impl Sync for Page {}

impl Page {
    /// A huge page is quicker, where the system has them, but is all in memory once it is touched.
    pub fn new(is_huge: bool) -> Self {
        let words = NonNull::new(system::map(is_huge).cast());
        Self(words.unwrap_or_else(|| handle_alloc_error(Layout::new::<Words>())))
    }
}

impl Deref for Page {
    type Target = Words;

    #[inline(always)]
    fn deref(&self) -> &Words {
        // SAFETY: the memory is aligned, started as zeros, and is the page's until it is dropped.
        unsafe { self.0.as_ref() }
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        // SAFETY: the pointer came from `map`, and nothing borrows the page any more.
        unsafe { system::unmap(self.0.as_ptr().cast()) }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use super::PAGE_BYTES;
    use libc::{MAP_ANONYMOUS, MAP_FAILED, MAP_PRIVATE, PROT_READ, PROT_WRITE};
    use std::ptr::null_mut;

    /// Maps twice a page, and keeps the part that is aligned as a huge page must be.
    pub fn map(is_huge: bool) -> *mut u8 {
        let (access, kind) = (PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS);
        let advice = if is_huge { libc::MADV_HUGEPAGE } else { libc::MADV_NOHUGEPAGE };
        // SAFETY: every range is part of the new mapping. Advice changes no contents.
        unsafe {
            let start = libc::mmap(null_mut(), 2 * PAGE_BYTES, access, kind, -1, 0);
            if start == MAP_FAILED {
                return null_mut();
            }
            let before = PAGE_BYTES - start.addr() % PAGE_BYTES;
            let page = start.byte_add(before);
            libc::munmap(start, before);
            if before < PAGE_BYTES {
                libc::munmap(page.byte_add(PAGE_BYTES), PAGE_BYTES - before);
            }
            libc::madvise(page, PAGE_BYTES, advice);
            page.cast()
        }
    }

    pub unsafe fn unmap(page: *mut u8) {
        // SAFETY: the caller gives up a page from `map`.
        unsafe { libc::munmap(page.cast(), PAGE_BYTES) };
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::alloc::{Layout, alloc_zeroed, dealloc};

    /// Aligned so that no bucket of the table lies across two cache lines.
    #[repr(align(64))]
    struct Aligned {
        _words: super::Words,
    }

    pub fn map(_is_huge: bool) -> *mut u8 {
        // SAFETY: the layout is not empty.
        unsafe { alloc_zeroed(Layout::new::<Aligned>()) }
    }

    pub unsafe fn unmap(page: *mut u8) {
        // SAFETY: the caller gives up a page from `map`.
        unsafe { dealloc(page, Layout::new::<Aligned>()) }
    }
}

/// Starts loading a word into the cache.
#[inline(always)]
pub fn prefetch(word: *const AtomicU64) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing that the program sees.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(word.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = word;
}

/// As [`prefetch`]. WebAssembly has no such instruction, but loads that nothing waits for overlap.
#[inline(always)]
pub fn prefetch_or_load(word: &AtomicU64) {
    match cfg!(target_arch = "wasm32") {
        true => _ = std::hint::black_box(word.load(Relaxed)),
        false => prefetch(word),
    }
}
