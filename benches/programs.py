"""programs.py BUILD_DIR LAST_BUILD_DIR: times coin-game, its peer and the last release.

Prints as race.c does.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

QUICK = "BENCH_QUICK" in os.environ
VALUES = 10**6 if QUICK else 10**7
ROUNDS = 1 if QUICK else 11
RANGES = {"random": (1, 10**7), "signed": (-(10**9), 10**9), "small": (1, 100), "digit": (1, 9)}

Command = Sequence[str | Path]


def random_rows(shape: str, length: int) -> list[str]:
    """Each row as text, with a space between its coins."""
    size = (max(VALUES // length, 1), length)
    table = np.random.default_rng(1).integers(*RANGES[shape], size, endpoint=True)
    return [" ".join(map(str, row)) for row in table.tolist()]


def race(job: str, length: int, lines: Iterable[str], commands: Mapping[str, Command]) -> None:
    with tempfile.TemporaryFile("w+") as file:
        file.writelines(f"{line}\n" for line in lines)
        answers = set()
        for name, command in [*commands.items()] * ROUNDS:
            file.seek(0)
            start = time.perf_counter_ns()
            answer = subprocess.check_output(command, stdin=file)
            print(job, length, name, (time.perf_counter_ns() - start) / max(VALUES, length))
            answers.add(answer)
        if len(answers) > 1:
            sys.exit("the programs disagree")


def main(build: Path, last: Path) -> None:
    def releases(*options: str | Path) -> dict[str, Command]:
        return {"ours": [build / "coin-game", *options], "last": [last / "coin-game", *options]}

    for shape, length in [
        ("small", 10),
        ("random", 10),
        ("random", 1000),
        ("signed", 5000),
        ("random", 10**7),
    ]:
        rows = random_rows(shape, length)
        cases = [str(len(rows)), *(f"{length}\n{row}" for row in rows)]
        race(f"coin-game/{shape}", length, cases, {**releases(), "reader": [build / "reader"]})

    # Reading eight bytes at once gains the least here.
    race("list-with-spaces/digit", 1000, random_rows("digit", 1000), releases("--layout=list"))

    for length in [10, 1000]:
        rows = [row.replace(" ", ",") for row in random_rows("random", length)]
        race("list-with-commas/random", length, rows, releases("--layout=list"))
        with tempfile.NamedTemporaryFile() as games:
            turns = np.random.default_rng(2).choice([b"L", b"R"], (len(rows), length))
            Path(games.name).write_bytes(b"\n".join(game.tobytes() for game in turns))
            grading = releases("--layout=list", "--print=losses", "--replay", games.name)
            race("print-losses/random", length, rows, grading)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
