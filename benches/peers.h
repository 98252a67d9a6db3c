/* What the library is timed against. The peers check no overflow and pay for no allocation. */
#include <stddef.h>
#include <stdint.h>

/* Room for the longest row, which is also enough for three of any row that a table takes. */
extern int64_t *workspace;

int64_t plain_sum(const int64_t *coins, size_t len);

/* The first player's total, by fusing peaks on a stack: O(n) time and memory. */
int64_t by_stack(const int64_t *coins, size_t len);
/* The winner, by that method in 64 bits and in 128. */
int winner_by_stack(const int64_t *coins, size_t len);
int winner_by_wide_stack(const int64_t *coins, size_t len);

/* By the textbook table, of which one row is kept: O(n^2) time. */
int64_t by_table(const int64_t *coins, size_t len);
void review_by_table(const int64_t *coins, size_t len, const uint8_t *sides, int64_t *losses);
int64_t circle_by_table(const int64_t *coins, size_t len);
