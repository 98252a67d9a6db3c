"""The Python example never lets the library misread an array."""

import unittest

import numpy as np
from example import CoinGameError, as_int64s, moves, solve, solve_batch


class Arrays(unittest.TestCase):
    def test_contiguous_int64_is_not_copied(self):
        row = np.arange(10, dtype=np.int64)
        row.flags.writeable = False
        self.assertTrue(np.shares_memory(as_int64s(row), row))
        self.assertEqual(solve(row), (25, 20))

    def test_other_integer_arrays_are_converted(self):
        row = np.array([10, 20, 30], dtype=np.int64)
        misaligned = np.frombuffer(b"\0" + row.tobytes(), np.int64, offset=1)
        for other in [row.astype("i4"), row.astype("u1"), row.astype(">i8"), misaligned]:
            self.assertEqual(solve(other), (40, 20))
        self.assertEqual(solve(np.array([10, 99, 20, 99, 30])[::2]), (40, 20))
        self.assertEqual(moves(row[::-1]), "LLL")
        self.assertEqual((solve([]), moves([])), ((0, 0), ""))

    def test_lossy_input_is_refused(self):
        masked = np.ma.array([1, 2], mask=[True, False])
        arrays = [np.array([1.5]), np.array([2**63], "u8"), np.ones((2, 2), "i8"), masked]
        for bad in [*arrays, [1.5], [2**63], ["1"]]:
            with self.subTest(bad), self.assertRaises((TypeError, ValueError, OverflowError)):
                solve(bad)

    def test_a_batch_names_the_row_at_fault(self):
        with self.assertRaisesRegex(CoinGameError, "row 1: invalid argument"):
            solve_batch([1, 2, 3], [0, 2, 4])
        self.assertEqual(solve_batch([], []).shape, (0, 2))


unittest.main()
