"""Times the installed Python package beside plain Python. Prints as race.c does."""

import os
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
from coin_game import (
    best_move,
    moves,
    moves_batch,
    review,
    review_batch,
    solve,
    solve_batch,
    solve_circle,
)

ROUNDS = 1 if "BENCH_QUICK" in os.environ else 11
BATCH_ROWS, BATCH_LENGTH, SINGLE_COINS = 10**5, 10, 10**5


def by_stack(coins: Sequence[int]) -> int:
    """The first player's total by the stack method, as peers.c has it."""
    valley: list[int] = []
    for coin in coins:
        while len(valley) > 1 and valley[-2] <= valley[-1] >= coin:
            coin += -valley.pop() + valley.pop()
        valley.append(coin)
    # Taking the larger end of a valley, again and again, takes its coins from the largest down.
    valley.sort(reverse=True)
    return (sum(coins) + sum(valley[::2]) - sum(valley[1::2])) // 2


def race(name: str, table: Any, field: Mapping[str, Callable[[], object]]) -> None:
    for _ in range(ROUNDS):
        for contender, run in field.items():
            start = time.perf_counter_ns()
            run()
            print(
                f"{name}/random",
                table.shape[1],
                contender,
                (time.perf_counter_ns() - start) / table.size,
            )


def require(agrees: object) -> None:
    if not agrees:
        sys.exit("the package and its peer disagree")


def random_games(rows: int, length: int) -> Any:
    return np.random.default_rng(1).integers(1, 10**7, (rows, length), endpoint=True)


def single_calls(length: int) -> None:
    table = random_games(SINGLE_COINS // length, length)
    rows = table.tolist()
    lines = list(map(moves, rows))
    require([solve(row).first for row in rows] == list(map(by_stack, rows)))

    def on_each(function: Callable[..., object], *more: list[str]) -> Callable[[], None]:
        def run() -> None:
            for _ in map(function, rows, *more):
                pass

        return run

    calls = {call.__name__: on_each(call) for call in [solve, best_move, moves, solve_circle]}
    race("python", table, {"stack": on_each(by_stack), **calls, "review": on_each(review, lines)})


def batches() -> None:
    table = random_games(BATCH_ROWS, BATCH_LENGTH)
    rows, frame = table.tolist(), pd.DataFrame(table)
    lists = pa.ListArray.from_arrays(np.arange(0, table.size + 1, BATCH_LENGTH), table.ravel())
    forms = {
        "list-of-lists": rows,
        "pandas-column-of-lists": pd.Series(rows),
        "pandas-column-of-arrays": pd.Series(list(table)),
        "NumPy-array": table,
        "pandas-frame": frame,
        "nullable-pandas-frame": frame.astype("Int64"),
        "Arrow-lists": lists,
        "chunked-Arrow-lists": pa.chunked_array(
            [lists[r : r + 1000] for r in range(0, BATCH_ROWS, 1000)]
        ),
        "polars-frame": pl.DataFrame(table),
        "polars-List-column": pl.Series(lists),
        "polars-Array-column": pl.Series(table),
    }
    totals = list(map(by_stack, rows))
    for form in forms.values():
        require(solve_batch(form)[:, 0].tolist() == totals)
    calls = {name: partial(solve_batch, form) for name, form in forms.items()}
    race("python_batch", table, {"stack": lambda: list(map(by_stack, rows)), **calls})

    sides, lines = moves_batch(table), list(map(moves, rows))
    require(sides.tolist() == [[letter == "R" for letter in line] for line in lines])
    require(not review_batch(table, sides).any())
    games: dict[str, Callable[[], object]] = {
        "moves": lambda: list(map(moves, rows)),
        "moves_batch": lambda: moves_batch(table),
        "review": lambda: list(map(review, rows, lines)),
        "review_batch": lambda: review_batch(table, sides),
    }
    race("python_games", table, games)


if __name__ == "__main__":
    for length in [10, 100, 1000]:
        single_calls(length)
    batches()
