//! All that depends on the CPU: choosing the vector path at run time, and prefetching.
//!
//! Only AVX2 and NEON ship. On any other CPU the scalar code does it all.

use fearless_simd::Simd;

/// Where a solver gets its vectors. Tests put other paths in the place of [`ThisCpu`].
pub trait Cpu: Copy {
    type Vectors: Simd;

    /// Proof that the vector path can run.
    fn vectors(self) -> Option<Self::Vectors>;
}

#[derive(Clone, Copy)]
pub struct ThisCpu;

impl Cpu for ThisCpu {
    type Vectors = Vectors;

    #[inline(always)]
    fn vectors(self) -> Option<Vectors> {
        detect()
    }
}

/// For code that should carry no trace of the vector path.
#[derive(Clone, Copy)]
pub struct Scalar;

impl Cpu for Scalar {
    type Vectors = Vectors;

    #[inline(always)]
    fn vectors(self) -> Option<Vectors> {
        None
    }
}

#[cfg(target_arch = "x86_64")]
pub type Vectors = fearless_simd::Avx2;
#[cfg(target_arch = "aarch64")]
pub type Vectors = fearless_simd::Neon;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub type Vectors = fearless_simd::Fallback;

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn detect() -> Option<Vectors> {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
    const UNKNOWN: u8 = 2;
    // Threads that race here all store the same answer.
    static SUPPORTED: AtomicU8 = AtomicU8::new(UNKNOWN);
    let mut supported = SUPPORTED.load(Relaxed);
    if supported == UNKNOWN {
        supported = has_x86_64_v3().into();
        SUPPORTED.store(supported, Relaxed);
    }
    // SAFETY: the CPU has every feature that `assume_supported` lists.
    (supported != 0).then(|| unsafe { Vectors::assume_supported() })
}

/// Asks the CPU itself, since the usual macro needs the standard library.
#[cfg(target_arch = "x86_64")]
#[cold]
fn has_x86_64_v3() -> bool {
    use core::arch::x86_64::{__cpuid_count, _xgetbv};
    #[allow(unused_unsafe)] // only older compilers need it
    // SAFETY: every x86-64 has CPUID.
    let leaf = |number| unsafe { __cpuid_count(number, 0) };
    let has = |register: u32, bits: &[u32]| bits.iter().all(|bit| register >> bit & 1 == 1);
    leaf(0).eax >= 7
        // SSE3, SSSE3, FMA, CMPXCHG16B, SSE4.1, SSE4.2, MOVBE, POPCNT, XSAVE, OSXSAVE, AVX, F16C
        && has(leaf(1).ecx, &[0, 9, 12, 13, 19, 20, 22, 23, 26, 27, 28, 29])
        && has(leaf(7).ebx, &[3, 5, 8]) // BMI1, AVX2, BMI2
        && has(leaf(0x8000_0001).ecx, &[5]) // LZCNT
        // SAFETY: OSXSAVE allows XGETBV, which says whether the system saves the vector registers.
        && has(unsafe { _xgetbv(0) } as u32, &[1, 2])
}

#[cfg(target_arch = "aarch64")]
fn detect() -> Option<Vectors> {
    fearless_simd::Level::baseline().as_neon()
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn detect() -> Option<Vectors> {
    None
}

pub const CACHE_LINE_COINS: usize = 8;

/// Asks for `data` to be brought into the cache.
#[inline(always)]
pub fn prefetch<T>(data: &T) {
    prefetch_address(data);
}

/// A prefetch is only a hint, which never faults, so the address may be anything. On x86-64, a row
/// of 10^8 coins takes twice as long without this.
#[inline(always)]
pub fn prefetch_address<T>(_address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch has no effect that a program can observe.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every AArch64 has PRFM, which changes no register, flag or memory.
    unsafe {
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(nostack, readonly, preserves_flags));
    }
}

/// The vector code on plain arrays, so that the tests mean something on every CPU.
#[cfg(test)]
#[derive(Clone, Copy)]
pub struct Emulated;

#[cfg(test)]
impl Cpu for Emulated {
    type Vectors = fearless_simd::Fallback;

    fn vectors(self) -> Option<Self::Vectors> {
        Some(Self::Vectors::new())
    }
}
