/* Loads the library again and again. Each time many threads race to make the first call, which
 * checks the CPU; and each time unloading leaves nothing behind. */
#include "../support/check.h"
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>

enum { THREADS = 16, WARM_UP = 10, LOADS = 50, LEN = 1000 };

static int64_t coins[LEN];
static pthread_barrier_t start;
static int64_t (*first_total)(const int64_t *, size_t);

static void *first_call(void *result) {
    pthread_barrier_wait(&start);
    *(int64_t *)result = first_total(coins, LEN);
    return NULL;
}

static void load_race_unload(const char *path) {
    void *library = dlopen(path, RTLD_NOW);
    CHECK(library);
    *(void **)&first_total = dlsym(library, "coin_game_max");
    CHECK(first_total);

    pthread_t threads[THREADS];
    int64_t results[THREADS];
    for (int t = 0; t < THREADS; t++)
        CHECK(pthread_create(&threads[t], NULL, first_call, &results[t]) == 0);
    for (int t = 0; t < THREADS; t++) {
        CHECK(pthread_join(threads[t], NULL) == 0);
        CHECK(results[t] == (LEN / 2) * (LEN / 2 + 1)); /* 2 + 4 + ... + LEN */
    }
    CHECK(dlclose(library) == 0);
}

/* musl never unloads a library, and has no count of its heap. */
static size_t heap_after_unloading(const char *path) {
#ifdef __GLIBC__
    CHECK(!dlopen(path, RTLD_NOW | RTLD_NOLOAD));
    return mallinfo2().uordblks;
#else
    (void)path;
    return 0;
#endif
}

int main(int argc, char **argv) {
    CHECK(argc == 2 && pthread_barrier_init(&start, NULL, THREADS) == 0);
    for (int i = 0; i < LEN; i++) coins[i] = i + 1;

    /* The C library keeps caches of its own, which the first loads fill. */
    for (int i = 0; i < WARM_UP; i++) load_race_unload(argv[1]);
    size_t heap_in_use = heap_after_unloading(argv[1]);
    for (int i = 0; i < LOADS; i++) load_race_unload(argv[1]);
    CHECK(heap_after_unloading(argv[1]) < heap_in_use + LOADS);
}
