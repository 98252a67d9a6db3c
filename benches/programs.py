"""programs.py BUILD_DIR LAST_BUILD_DIR: times coin-game and its peer on the same files.

Prints as race.c does.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

VALUES = 10**7
ROUNDS = 1 if "BENCH_QUICK" in os.environ else 9


def main(build: Path, last: Path) -> None:
    programs = {"ours": build / "coin-game", "last": last / "coin-game", "reader": build / "reader"}
    values = np.random.default_rng(1).integers(1, 10**7, VALUES, endpoint=True)
    for length in [VALUES, 10]:
        with tempfile.TemporaryFile("w+") as file:
            print(VALUES // length, file=file)
            for row in values.reshape(-1, length).tolist():
                print(length, " ".join(map(str, row)), sep="\n", file=file)
            answers = set()
            for name, program in [*programs.items()] * ROUNDS:
                file.seek(0)
                start = time.perf_counter_ns()
                answers.add(subprocess.check_output([program], stdin=file))
                print("coin-game/random", length, name, (time.perf_counter_ns() - start) / VALUES)
            if len(answers) > 1:
                sys.exit("the programs disagree")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
