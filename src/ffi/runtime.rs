//! What the standard library would otherwise provide. Only CMake's build, with
//! `--cfg freestanding`, has this module, so it never reaches a Rust program.

use core::alloc::{GlobalAlloc, Layout};
use libc::{abort, c_void, free, malloc};

/// tests/guest/good_guest.sh shows that nothing leads here. Other compilers and flags may keep it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { abort() }
}

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

struct Malloc;

/// What every C library aligns its blocks to. On 32-bit x86, `i128` needs more.
const MALLOC_ALIGNMENT: usize = 2 * size_of::<usize>();

// SAFETY: each block is fresh, aligned and as large as was asked for, or NULL.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let aligned = layout.align() <= MALLOC_ALIGNMENT;
        // SAFETY: `malloc` takes any size.
        let start = unsafe { malloc(layout.size() + if aligned { 0 } else { layout.align() }) };
        if aligned || start.is_null() {
            return start.cast();
        }
        // SAFETY: this skips from `MALLOC_ALIGNMENT` to `layout.align()` of the spare bytes, which
        // is room for a pointer to the start.
        unsafe {
            let block = start.byte_add(layout.align() - (start.addr() & (layout.align() - 1)));
            block.cast::<*mut c_void>().sub(1).write(start);
            block.cast()
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` made the block, with this layout.
        unsafe {
            if layout.align() <= MALLOC_ALIGNMENT {
                free(block.cast());
            } else {
                free(block.cast::<*mut c_void>().sub(1).read());
            }
        }
    }
}
