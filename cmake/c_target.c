/* Says what a C or C++ compiler builds for, in the words of `rustc --print cfg`. Target.cmake
 * compiles this and reads the text out of the result. What is not known here is left out. */

#if defined __x86_64__ || defined _M_X64
#define ARCH "x86_64"
#elif defined __i386__ || defined _M_IX86
#define ARCH "x86"
#elif defined __aarch64__ || defined _M_ARM64
#define ARCH "aarch64"
#elif defined __arm__ || defined _M_ARM
#define ARCH "arm"
#elif defined __riscv && __riscv_xlen == 64
#define ARCH "riscv64"
#elif defined __powerpc64__
#define ARCH "powerpc64"
#elif defined __s390x__
#define ARCH "s390x"
#endif

#ifdef __linux__
#include <limits.h> /* any header of glibc's defines __GLIBC__ */
#endif

const char facts[] = "coin_game_c_target:"
#ifdef ARCH
                     " target_arch=" ARCH
#endif

#if defined __BYTE_ORDER__ && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
                     " target_endian=big"
#else
                     " target_endian=little"
#endif

#if defined _MSC_VER
                     " target_os=windows target_env=msvc"
#elif defined _WIN32
                     " target_os=windows target_env=gnu"
#elif defined __APPLE__
                     " target_vendor=apple"
#elif defined __ANDROID__
                     " target_os=android"
#elif defined __FreeBSD__
                     " target_os=freebsd"
#elif defined __UCLIBC__ || defined __OHOS__
                     " target_os=linux"
#elif defined __linux__ && defined __GLIBC__
                     " target_os=linux target_env=gnu"
#elif defined __linux__
                     " target_os=linux target_env=musl"
#endif

#if defined __linux__ && defined __ARM_PCS_VFP
                     " target_abi=eabihf"
#elif defined __linux__ && defined __arm__
                     " target_abi=eabi"
#elif defined __APPLE_EMBEDDED_SIMULATOR__
                     " target_abi=sim"
#endif

/* Not among Rust's facts. Its plain "arm" is ARMv6. */
#if defined __arm__ && __ARM_ARCH >= 7
                     " armv7"
#elif defined __arm__ && __ARM_ARCH < 6
                     " armv5"
#endif
                     "\n";

/* This use keeps the text through every optimisation. */
int main(int argc, char **argv) {
    (void)argv;
    return facts[argc];
}
