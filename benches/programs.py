"""programs.py BUILD_DIR: times coin-game and its peer on the same files. Prints as bench.c does."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

VALUES = 10**7


def main(build: Path) -> None:
    values = np.random.default_rng(1).integers(1, 10**7, VALUES, endpoint=True)
    for length in [VALUES, 10]:
        with tempfile.TemporaryFile("w+") as file:
            print(VALUES // length, file=file)
            for row in values.reshape(-1, length).tolist():
                print(length, " ".join(map(str, row)), sep="\n", file=file)
            answers = set()
            for program in ["coin-game", "reader"] * 9:
                file.seek(0)
                start = time.perf_counter_ns()
                answers.add(subprocess.check_output([build / program], stdin=file))
                print("text", length, program, (time.perf_counter_ns() - start) / VALUES)
            if len(answers) > 1:
                sys.exit("the programs disagree")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
