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


Run = Callable[[], object]


def race(table: Any, peer: str, peers_run: Run, jobs: Mapping[str, Run]) -> None:
    """The jobs, each named "call/input", share one run of the peer in each round."""

    def timed(run: Run) -> float:
        start = time.perf_counter_ns()
        run()
        return float((time.perf_counter_ns() - start) / table.size)

    for _ in range(ROUNDS):
        peers_time = timed(peers_run)
        for job, run in jobs.items():
            print(job, table.shape[1], "ours", timed(run))
            print(job, table.shape[1], peer, peers_time)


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

    def on_each(function: Callable[..., object], *more: list[str]) -> Run:
        def run() -> None:
            for _ in map(function, rows, *more):
                pass

        return run

    jobs = {
        f"{call.__name__}/list": on_each(call) for call in [solve, best_move, moves, solve_circle]
    }
    race(table, "stack", on_each(by_stack), {**jobs, "review/list": on_each(review, lines)})


def labelled_rows() -> None:
    """Labels of text must all be searched for a saved index. Of others, one is enough."""
    table = random_games(1, SINGLE_COINS)
    coins = table[0].tolist()
    forms = {
        "stacked-pandas-frame": pd.DataFrame(table.reshape(-1, 10)).stack(),
        "Series-with-text-labels": pd.Series(coins, [f"coin {n}" for n in range(len(coins))]),
    }
    for form in forms.values():
        require(solve(form).first == by_stack(coins))
    jobs = {f"solve/{name}": partial(solve, form) for name, form in forms.items()}
    race(table, "stack", partial(by_stack, coins), jobs)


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
    jobs = {f"solve_batch/{name}": partial(solve_batch, form) for name, form in forms.items()}
    race(table, "stack", lambda: list(map(by_stack, rows)), jobs)

    sides, lines = moves_batch(table), list(map(moves, rows))
    require(sides.tolist() == [[letter == "R" for letter in line] for line in lines])
    require(not review_batch(table, sides).any())
    moving, reviewing = partial(moves_batch, table), partial(review_batch, table, sides)
    race(table, "loop", lambda: list(map(moves, rows)), {"moves_batch/NumPy-array": moving})
    race(
        table,
        "loop",
        lambda: list(map(review, rows, lines)),
        {"review_batch/NumPy-array": reviewing},
    )


if __name__ == "__main__":
    for length in [10, 100, 1000]:
        single_calls(length)
    labelled_rows()
    batches()
