"""compare.py COIN_GAME COMMAND...: the library and the proved sweep agree on seeded rows."""

import random
import subprocess
import sys
from collections.abc import Iterator


def rows(rng: random.Random) -> Iterator[list[int]]:
    # The longer ones reach the vector path, and the larger ones 128 bits.
    for length in [*range(1, 60), 127, 128, 129, 300, 1_001, 2_500]:
        for bound in [2, 5, 10**7, 2**61]:
            noise = [rng.randrange(bound) for _ in range(length)]
            yield noise
            yield [coin - bound // 2 for coin in noise]
            yield sorted(noise)
            yield [coin + abs(2 * i - length) * bound // length for i, coin in enumerate(noise)]


def main(program: str, proved: list[str]) -> None:
    cases = list(rows(random.Random(1)))
    text = "".join(" ".join(map(str, row)) + "\n" for row in cases)

    def run(*command: str) -> list[str]:
        return subprocess.check_output(command, input=text, text=True).splitlines()

    # The margin is printed even where a total does not fit 64 bits.
    margins = map(int, run(program, "--layout=list", "--print=margin"))
    lines = run(program, "--layout=list", "--print=moves")
    answers = iter(run(*proved))
    for row, margin, line in zip(cases, margins, lines, strict=True):
        totals = f"{(sum(row) + margin) // 2} {(sum(row) - margin) // 2}"
        ours = [totals, totals, line]
        # The library calls the last coin left, whichever end the sweep takes it from.
        theirs = [next(answers), next(answers), next(answers)[:-1] + "L"]
        if ours != theirs:
            sys.exit(f"On {row} the library gives {ours}, and the proved sweep {theirs}.")
    print(f"The library and the proved sweep give the same totals and moves on {len(cases)} rows.")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
