"""The Python package on pandas and Arrow data."""

import sys
import unittest

import numpy as np
import pandas as pd
import pyarrow as pa
from coin_game import solve, solve_batch

MAX = 2**63 - 1
ROWS = [[10, 20, 30], [1, 5, 2], [8, 1, 2], [0, 0, 7]]
SCORES = [[40, 20], [3, 5], [9, 2], [7, 0]]
PANDAS_TYPES = ["int64", "uint8", "Int32", "UInt64", "int64[pyarrow]", "category", object]
LIST_TYPES = [
    pa.list_(pa.int32()),
    pa.large_list(pa.int64()),
    pa.list_(pa.uint64(), 3),
    pa.list_view(pa.int8()),
]


def batches(rows):
    """The same rows in each form that needs no Python loop."""
    frame = pd.DataFrame(rows, columns=[7, 7, 9])
    yield from (frame.astype(kind) for kind in PANDAS_TYPES if kind is not object)
    yield pa.table(list(zip(*rows)), names=["a", "b", "c"])
    for kind in LIST_TYPES:
        lists = pa.array([[9, 9, 9], *rows, None], kind)[1:-1]
        yield from [lists, pa.chunked_array([lists[:1], lists[1:1], lists[1:]])]
    yield pd.Series(rows, dtype=pd.ArrowDtype(LIST_TYPES[0]))


class Frames(unittest.TestCase):
    def test_rows(self):
        for row in [
            *(pd.Series(ROWS[0], index=[5, 3, 1], dtype=kind) for kind in PANDAS_TYPES),
            pd.Index(ROWS[0]),
            pd.array(ROWS[0]),
            pa.array([None, *ROWS[0]], pa.int16())[1:],
            pa.array(ROWS[0]).dictionary_encode(),
            pa.chunked_array([[10], [20, 30]]),
        ]:
            self.assertEqual(solve(row), (40, 20), row)

    def test_batches(self):
        for rows in [*batches(ROWS), pd.Series(ROWS), pd.DataFrame(ROWS, dtype=object)]:
            self.assertEqual(solve_batch(rows).tolist(), SCORES, rows)
        self.assertEqual(
            solve_batch(pa.array([[], [7], [1, 5]])).tolist(), [[0, 0], [7, 0], [5, 1]]
        )
        self.assertEqual(solve_batch(pa.chunked_array([], LIST_TYPES[0])).shape, (0, 2))
        self.assertEqual(solve_batch(pd.DataFrame(index=[0, 1])).tolist(), [[0, 0]] * 2)

    def test_columns_of_two_types_do_not_pass_through_floats(self):
        frame = pd.DataFrame({"a": np.array([2**53 + 1], "u8"), "b": np.array([-1], "i8")})
        self.assertEqual(solve_batch(frame).tolist(), [[2**53 + 1, -1]])

    def test_no_python_loop(self):
        def calls(rows):
            events = []
            sys.setprofile(lambda *_: events.append(None))
            solve_batch(rows)
            sys.setprofile(None)
            return len(events)

        for few, many in zip(batches(ROWS), batches(ROWS * 500)):
            self.assertLess(calls(many), calls(few) + 500, few)

    def test_refusals(self):
        with_null = pa.chunked_array([[[1]], [[2], [3, None]]])
        for function, data, error, cause in [
            (solve, pd.DataFrame(ROWS), ValueError, "one dimension, not 2"),
            (solve, pd.Series([1, None], dtype="Int64"), ValueError, "coin 1: .*missing"),
            (solve, pd.Series([1.0]), TypeError, "float64"),
            (solve, pd.Series(["1"]), TypeError, "coin 0: '1' is str"),
            (solve, pa.array([1, None]), ValueError, "coin 1: .*null"),
            (solve, pa.array(ROWS), ValueError, "dimension"),
            (
                solve_batch,
                pd.DataFrame([[1, 2], [3, None]]),
                ValueError,
                "row 1, coin 1: .*missing",
            ),
            (solve_batch, pd.DataFrame([[1, 2.5]]), TypeError, "row 0, coin 1: .*float64"),
            (solve_batch, pd.DataFrame([[1, 1], [1, MAX + 1]]), OverflowError, "row 1, coin 1"),
            (solve_batch, pd.Series([1, 2]), ValueError, "two dimensions"),
            (solve_batch, pa.array([1, 2]), ValueError, "two dimensions"),
            (solve_batch, pa.array([[1], None]), ValueError, "row 1: .*null"),
            (solve_batch, with_null, ValueError, "row 2, coin 1: .*null"),
            (solve_batch, pa.array([[], [1.0]]), TypeError, "row 1, coin 0: .*float64"),
            (solve_batch, pa.array([[[1]]]), ValueError, "dimension"),
        ]:
            self.assertRaisesRegex(error, cause, function, data)


if __name__ == "__main__":
    unittest.main()
