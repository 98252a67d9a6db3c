//! What the C boundary needs from each operating system.

pub enum Errno {
    Invalid,
    OutOfRange,
}

/// Does nothing on a system that is not listed. Bare WebAssembly, for one, has no `errno`.
#[rustfmt::skip]
pub fn set_errno(_cause: Errno) {
    #[cfg(any(
        target_os = "linux", target_os = "android", windows, target_vendor = "apple",
        target_os = "freebsd", target_os = "netbsd", target_os = "openbsd", target_os = "illumos",
    ))]
    {
        #[cfg(target_os = "linux")]
        use libc::__errno_location as errno;
        #[cfg(any(target_vendor = "apple", target_os = "freebsd"))]
        use libc::__error as errno;
        #[cfg(any(target_os = "android", target_os = "netbsd", target_os = "openbsd"))]
        use libc::__errno as errno;
        #[cfg(target_os = "illumos")]
        use libc::___errno as errno;
        // The libc crate lacks this one.
        #[cfg(windows)]
        unsafe extern "C" {
            #[link_name = "_errno"]
            fn errno() -> *mut libc::c_int;
        }

        let code = match _cause {
            Errno::OutOfRange => libc::ERANGE,
            Errno::Invalid => libc::EINVAL,
        };
        // SAFETY: the C library keeps a valid errno for each thread.
        unsafe { *errno() = code };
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
