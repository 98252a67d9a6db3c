"""coin-game reads what the usual tools write for plain coins. BUILD_DIR has the program."""

import csv
import io
import json
import os
import random
import subprocess
import sys
import unittest
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from coin_game import solve

PROGRAM = Path(os.environ["BUILD_DIR"], "coin-game")


def saved(save, *arguments, **options):
    file = io.StringIO()
    save(file, *arguments, **options)
    return file.getvalue()


def by_csv(file, rows, **options):
    csv.writer(file, **options).writerows(rows)


def ragged_texts(rows):
    yield str(rows)
    yield "\n".join(map(str, rows))
    for gap in [" ", ",", ", ", "\t", ";"]:
        yield "\n".join(gap.join(map(str, row)) for row in rows)
    for options in [{}, {"separators": ",:"}, {"indent": 2}, {"indent": "\t"}]:
        yield json.dumps(rows, **options)
    for options in [{}, {"dialect": "excel-tab"}, {"quoting": csv.QUOTE_ALL}]:
        yield saved(by_csv, rows, **options)
    # pandas fills short rows with NaN, which turns their columns into floats.
    for gap in ",;\t":
        yield pd.DataFrame(map(pd.Series, rows)).to_csv(sep=gap, header=False, index=False)


def table_texts(rows, float_columns):
    frame = pd.DataFrame(rows).astype(dict.fromkeys(float_columns, float))
    for gap in " ,;\t":
        yield frame.to_csv(sep=gap, header=False, index=False)
        yield saved(np.savetxt, rows, delimiter=gap)
        yield saved(np.savetxt, rows, delimiter=gap, fmt="%d", header="A,B,C")
    yield frame.to_json(orient="values")
    yield pd.DataFrame(rows).to_string(header=False, index=False)
    printed = partial(np.array2string, threshold=sys.maxsize)
    for gap in [" ", ",", ", "]:
        yield printed(np.array(rows), separator=gap)
        yield "\n".join(printed(np.array(row), separator=gap) for row in rows)


class Writers(unittest.TestCase):
    def expect_exact(self, rows, texts):
        expected = "".join("{} {}\n".format(*solve(row)) for row in rows)
        for text in texts:
            command = [PROGRAM, "--layout", "list", "--print", "both"]
            done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
            self.assertEqual((done.returncode, done.stdout, done.stderr), (0, expected, ""), text)

    def test_plain_coins_are_read_exactly(self):
        generator = random.Random(30)
        for digits in [1, 2, 3, 3, 4, 7, 15]:
            for lowest in [0, -1]:

                def row(length, digits=digits, lowest=lowest):
                    bounds = [10 ** generator.randint(1, digits) for _ in range(length)]
                    return [generator.randrange(lowest * bound, bound) for bound in bounds]

                # A first line of one coin may be a count, which the manual says is in doubt.
                rows = [row(2), *(row(generator.randint(1, 12)) for _ in range(20))]
                self.expect_exact(rows, ragged_texts(rows))
                for length in [1, 2, 5, 40]:
                    rows = [row(length) for _ in range(20)]
                    float_columns = generator.sample(range(length), (length + 1) // 2)
                    self.expect_exact(rows, table_texts(rows, float_columns))


if __name__ == "__main__":
    unittest.main()
