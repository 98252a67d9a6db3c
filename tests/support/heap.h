/* Counts the library's allocations, and fails them on request. Link with --wrap for each function.
 * tests/guest/good_guest.sh shows that it imports no other way to get memory. */
#include <stdlib.h>

/* The allocation with the number `failing` fails, counting from 1. */
static int allocations, live_blocks, failing;
static size_t bytes_asked;

void *__real_malloc(size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size) {
    bytes_asked += size;
    void *block = ++allocations == failing ? NULL : __real_malloc(size);
    live_blocks += block != NULL;
    return block;
}

/* The library never grows a block. */
void *__wrap_realloc(void *block, size_t size) {
    (void)block, (void)size;
    abort();
}

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}
