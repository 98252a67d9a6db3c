//! All that differs between operating systems.

use core::ffi::c_int;

// These two numbers are the same on each system that `set_errno` lists.
pub const EINVAL: c_int = 22;
pub const ERANGE: c_int = 34;

/// Does nothing on any other system. Bare WebAssembly, for one, has no `errno`.
#[rustfmt::skip]
pub fn set_errno(_code: c_int) {
    #[cfg(any(
        target_os = "linux", target_os = "android", windows, target_vendor = "apple",
        target_os = "freebsd", target_os = "netbsd", target_os = "openbsd", target_os = "illumos",
    ))]
    {
        unsafe extern "C" {
            #[cfg_attr(target_os = "linux", link_name = "__errno_location")]
            #[cfg_attr(windows, link_name = "_errno")]
            #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__error")]
            #[cfg_attr(any(target_os = "android", target_os = "netbsd", target_os = "openbsd"), link_name = "__errno")]
            #[cfg_attr(target_os = "illumos", link_name = "___errno")]
            safe fn errno() -> *mut c_int;
        }
        // SAFETY: the C library keeps a valid errno for each thread.
        unsafe { *errno() = _code };
    }
}

// Rust's precompiled `core` names this part of the unwinder, though nothing here unwinds. A build
// with less optimisation keeps the name, and would not load. Defined in Rust, it would be exported.
#[cfg(all(freestanding, target_vendor = "apple"))]
core::arch::global_asm!(
    ".private_extern _rust_eh_personality\n.weak_definition _rust_eh_personality\n_rust_eh_personality: nop"
);
#[cfg(all(freestanding, not(target_vendor = "apple"), not(target_env = "msvc")))]
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "x86",
    target_arch = "aarch64",
    target_arch = "arm",
    target_arch = "riscv64"
))]
core::arch::global_asm!(".weak rust_eh_personality\nrust_eh_personality: nop");
