/* Loads a library, and fails if that changes the floating-point mode. For glibc on x86. */
#include "../support/check.h"
#include <dlfcn.h>
#include <fpu_control.h>
#include <xmmintrin.h>

static void load_and_unload(const char *path, fpu_control_t precision) {
    fpu_control_t x87_before = (fpu_control_t)((_FPU_DEFAULT & ~_FPU_EXTENDED) | precision);
    _FPU_SETCW(x87_before);
    unsigned sse_before = _mm_getcsr();

    void *library = dlopen(path, RTLD_NOW);
    CHECK(library);

    fpu_control_t x87_after;
    _FPU_GETCW(x87_after);
    CHECK(x87_after == x87_before);
    CHECK(_mm_getcsr() == sse_before);
    CHECK(dlclose(library) == 0);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    /* A library that sets a precision shows only in a host that had another. */
    load_and_unload(argv[1], _FPU_EXTENDED);
    load_and_unload(argv[1], _FPU_DOUBLE);
}
