//! Large pages of memory, for the tables that a search reads all over.
//!
//! With small pages the processor must look up nearly every address anew.

/// An empty list with room for `count` items, in large pages where the system grants them.
pub fn list_for<T>(count: usize) -> Vec<T> {
    let mut list = Vec::with_capacity(count);
    ask_for_large(&mut list);
    list
}

/// Asks that the unused room of `list` be in large pages. A refusal costs only a little speed.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn ask_for_large<T>(list: &mut Vec<T>) {
    use rustix::mm::{Advice, madvise};
    const LARGE_PAGE: usize = 2 << 20;

    let room = list.spare_capacity_mut();
    let start = room.as_mut_ptr().cast::<u8>();
    let before_first_page = start.align_offset(LARGE_PAGE);
    let whole_pages = size_of_val(room).saturating_sub(before_first_page) / LARGE_PAGE;
    if whole_pages == 0 {
        return;
    }
    let first_page = start.wrapping_add(before_first_page);
    // SAFETY: the pages lie within the list's own room, and this advice changes none of their contents.
    let _ = unsafe { madvise(first_page.cast(), whole_pages * LARGE_PAGE, Advice::LinuxHugepage) };
}

/// Other systems give large pages only to programs with special rights, or by themselves.
#[cfg(not(target_os = "linux"))]
pub fn ask_for_large<T>(_list: &mut Vec<T>) {}
