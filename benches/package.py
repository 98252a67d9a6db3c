"""package.py LAST_BUILD_DIR: times the installed package beside plain Python and the last release.

Prints as race.c does.
"""

import importlib.util
import os
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import coin_game
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
from coin_game import moves, moves_batch, review, review_batch, solve, solve_batch

ROUNDS, PASSES = (1, 1) if "BENCH_QUICK" in os.environ else (11, 5)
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


def load_last_release(build: Path) -> ModuleType:
    """Its package under another name, from its source and the library that was built there."""
    source = build.parent / "python/coin_game"
    spec = importlib.util.spec_from_file_location(
        "last", source / "__init__.py", submodule_search_locations=[str(source), str(build)]
    )
    assert spec and spec.loader
    package = sys.modules["last"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


LAST_RELEASE = load_last_release(Path(sys.argv[1]))

# A run of calls, as `map` takes it: a list for each argument, with an entry for each call.
Arguments = Sequence[Sequence[Any]]
# Its name, its function and its calls.
Peer = tuple[str, Callable[..., object], Arguments]


def race(table: Any, peer: Peer, jobs: Mapping[str, Arguments]) -> None:
    """The jobs, each named "call/input", share one time of the peer in each round."""

    def timed(function: Callable[..., object], arguments: Arguments) -> float:
        start = time.perf_counter_ns()
        for _ in map(function, *arguments):
            pass
        return float((time.perf_counter_ns() - start) / table.size)

    peers_name, peers_function, peers_arguments = peer
    for _ in range(ROUNDS):
        peers_time = min(timed(peers_function, peers_arguments) for _ in range(PASSES))
        for job, arguments in jobs.items():
            call, _form = job.split("/")
            # A long row takes several passes to settle in the cache, so the releases take turns.
            ours, last = [], []
            for _ in range(PASSES):
                ours.append(timed(getattr(coin_game, call), arguments))
                last.append(timed(getattr(LAST_RELEASE, call), arguments))
            for name, best in [("ours", min(ours)), ("last", min(last)), (peers_name, peers_time)]:
                print(job, table.shape[1], name, best)


def require(agrees: object) -> None:
    if not agrees:
        sys.exit("the package and its peer disagree")


def random_games(rows: int, length: int) -> Any:
    return np.random.default_rng(1).integers(1, 10**7, (rows, length), endpoint=True)


def single_calls(length: int) -> None:
    table = random_games(max(SINGLE_COINS // length, 1), length)
    rows = table.tolist()
    lines, totals = list(map(moves, rows)), list(map(by_stack, rows))
    forms = {
        "list": rows,
        "int64-array": list(table),
        "int32-array": list(table.astype(np.int32)),
        "Series": list(map(pd.Series, table)),
    }
    jobs: dict[str, Arguments] = {}
    for name, form in forms.items():
        require([solve(row).first for row in form] == totals)
        jobs[f"solve/{name}"] = [form]
        if name != "Series":
            jobs |= {f"{call}/{name}": [form] for call in ["best_move", "moves", "solve_circle"]}
            jobs[f"review/{name}"] = [form, lines]
    race(table, ("stack", by_stack, [rows]), jobs)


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
    jobs = {f"solve/{name}": [[form]] for name, form in forms.items()}
    race(table, ("stack", by_stack, [[coins]]), jobs)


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
    jobs = {f"solve_batch/{name}": [[form]] for name, form in forms.items()}
    race(table, ("stack", by_stack, [rows]), jobs)

    sides, lines = moves_batch(table), list(map(moves, rows))
    require(sides.tolist() == [[letter == "R" for letter in line] for line in lines])
    require(not review_batch(table, sides).any())
    race(table, ("loop", moves, [rows]), {"moves_batch/NumPy-array": [[table]]})
    race(table, ("loop", review, [rows, lines]), {"review_batch/NumPy-array": [[table], [sides]]})


if __name__ == "__main__":
    # An array of up to 4,096 coins is copied.
    for length in [10, 100, 1000, 4096, 4097, 10**6]:
        single_calls(length)
    labelled_rows()
    batches()
