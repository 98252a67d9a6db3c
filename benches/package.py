"""Times the installed Python package on a million ten-coin games. Prints as bench.c does."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
from coin_game import solve_batch
from coin_game._library import c

ROWS, LENGTH, LOOPED_ROWS = 10**6, 10, 10**4


def main() -> None:
    table = np.random.default_rng(1).integers(1, 10**7, (ROWS, LENGTH), endpoint=True)
    lists = pa.ListArray.from_arrays(np.arange(0, table.size + 1, LENGTH), table.ravel())
    frame = pd.DataFrame(table)
    forms = {
        "numpy": table,
        "frame": frame,
        "nullable_frame": frame.astype("Int64"),
        "arrow": lists,
        "chunked_arrow": pa.chunked_array([lists[r : r + 1000] for r in range(0, ROWS, 1000)]),
    }

    def report(name: str, run: Callable[[], object], rows: int = ROWS) -> None:
        start = time.perf_counter_ns()
        run()
        print("python", LENGTH, name, (time.perf_counter_ns() - start) / (rows * LENGTH))

    # Bare calls on raw addresses, which is as cheap as a loop in Python can be.
    scores = np.empty(2, np.int64)
    coins, output, stride = table.ctypes.data, scores.ctypes.data, table.strides[0]

    def loop() -> None:
        for row in range(LOOPED_ROWS):
            c.coin_game_solve(coins + stride * row, LENGTH, output)

    for _ in range(15):
        report("copy_and_numpy", lambda: (table.copy(), solve_batch(table)))
        report("ctypes_loop", loop, LOOPED_ROWS)
        for name, rows in forms.items():
            report(name, partial(solve_batch, rows))


if __name__ == "__main__":
    main()
