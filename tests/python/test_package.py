"""The Python package on lists and NumPy arrays."""

import array
import ctypes
import doctest
import inspect
import itertools
import random
import re
import sys
import tempfile
import threading
import tracemalloc
import types
import unittest
import weakref
from pathlib import Path
from unittest import mock

import coin_game
import numpy as np
from coin_game import (
    _rows,
    best_move,
    moves,
    moves_batch,
    review,
    review_batch,
    solve,
    solve_batch,
    solve_circle,
)

PAGE = (Path(__file__).parents[2] / "docs/languages.md").read_text(encoding="utf-8")
MAX = 2**63 - 1
ROW = np.array([10, 20, 30])


def load_tests(_loader, tests, _pattern):
    tests.addTests(doctest.DocTestSuite(coin_game))
    return tests


class OtherMasked:
    """An array of another library's, which NumPy converts without its mask."""

    def __init__(self, data, mask):
        self.data, self.mask = np.array(data), np.array(mask, bool)

    def __array__(self, dtype=None, copy=None):
        return self.data


class Rows(unittest.TestCase):
    def test_known_rows(self):
        for line in (Path(__file__).parents[1] / "support/known.tsv").read_text().splitlines():
            if not line.startswith("#"):
                first, second, *row = map(int, line.split())
                if min(first, second) < -MAX - 1:
                    self.assertRaisesRegex(OverflowError, "overflows", solve, row)
                    continue
                scores = solve(row)
                self.assertEqual((*scores, scores.margin), (first, second, first - second))
                self.assertEqual(scores.winner, "second" if first < second else "first")
                self.assertEqual(review(row, moves(row).lower()).tolist(), [0] * len(row))

    def test_other_integers_are_converted(self):
        for row in [
            *(ROW.astype(kind) for kind in ["i1", "u1", "i4", "u8", ">i8", ">u8", object]),
            np.frombuffer(b"\0" + ROW.astype("i8").tobytes(), np.int64, offset=1),
            np.array([10, 99, 20, 99, 30])[::2],
            np.array([30, 20, 10])[::-1],
            np.ma.array(ROW, mask=False),
            OtherMasked(ROW, [0, 0, 0]),
            array.array("h", ROW),
            (ctypes.c_int16 * 3)(*ROW),
            (ctypes.c_uint64.__ctype_be__ * 3)(*ROW),
            (10, 20, 30),
            range(10, 31, 10),
            iter([np.uint64(10), 20, np.int8(30)]),
        ]:
            self.assertEqual(solve(row), (40, 20), row)
        self.assertEqual((solve(np.array([])), moves([])), ((0, 0), ""))
        self.assertEqual(solve(np.array([MAX, 1], "u8")), (MAX, 1))

    def test_each_layout_on_both_sides_of_the_longest_copied_array(self):
        generator = np.random.default_rng(4)
        for length, bits in itertools.product([0, 1, 10, 4096, 4097], [8, 16, 32, 64]):
            limit = 2 ** min(bits - 1, 54)
            row = generator.integers(-limit, limit, length, f"int{bits}")
            expected = solve(row.tolist()), moves(row.tolist())
            for form in [
                row,
                row.astype(row.dtype.newbyteorder()),
                row.repeat(2)[::2],
                row[::-1].copy()[::-1],
                np.frombuffer(b"\0" + row.tobytes(), row.dtype, offset=1),
            ]:
                self.assertEqual((solve(form), moves(form)), expected, (length, form.dtype))

    def test_only_a_short_int64_array_is_copied(self):
        longest = int(re.search(r"more than ([\d,]+) coins", PAGE)[1].replace(",", ""))
        for length, is_copied in [(longest, True), (longest + 1, False)]:
            row = np.ones(length, np.int64)
            solve(row)  # a first call may import a module
            tracemalloc.start()
            solve(row)
            _, peak = tracemalloc.get_traced_memory()
            tracemalloc.stop()
            self.assertEqual(peak >= row.nbytes, is_copied, length)

    def test_each_function_refuses_what_is_not_exact(self):
        for row, error, cause in [
            ([1, 2.0], TypeError, "coin 1: 2.0 is float"),
            (np.array([1.0]), TypeError, "float64"),
            (np.array([True]), TypeError, "bool"),
            ((ctypes.c_double * 1)(1), TypeError, "float64"),
            (np.array([1], "m8[s]"), TypeError, "timedelta"),
            (np.array(["1"]), TypeError, "text"),
            ([1, None], TypeError, "coin 1: None"),
            *((row, TypeError, type(row).__name__) for row in ["12", b"12", {1}, {1: 2}, 5, None]),
            ([-1, MAX + 1], OverflowError, "coin 1: .*int64"),
            ([-MAX - 2], OverflowError, "coin 0: .*int64"),
            (np.array([0, MAX + 1], "u8"), OverflowError, "coin 1: .*int64"),
            (np.ma.array([1, 2], mask=[0, 1]), ValueError, "coin 1: .*masked"),
            (OtherMasked([1, 2], [0, 1]), ValueError, "coin 1: .*masked"),
            ([[1, 2]], ValueError, "dimension"),
            (np.ones((2, 2), int), ValueError, "one dimension, not 2"),
            (np.int64(5), ValueError, "one dimension, not 0"),
        ]:
            for function in [solve, best_move, moves, solve_circle, lambda row: review(row, "L")]:
                self.assertRaisesRegex(error, cause, function, row)

    def test_other_mistakes(self):
        self.assertRaisesRegex(ValueError, "empty", best_move, [])
        self.assertRaisesRegex(ValueError, "at least one", solve_circle, [])
        self.assertRaisesRegex(ValueError, "more moves", review, [1], "LL")
        self.assertRaisesRegex(ValueError, "turn 1: '.x01'", review, [1, 2], "L\1")
        self.assertRaisesRegex(ValueError, "turn 1: 'X'", review, [1], "LX")
        self.assertRaisesRegex(ValueError, "turn 1: 'X'", review, [1], ["L", "X"])
        for wrong in ["LR", "", 0, None]:
            self.assertRaisesRegex(TypeError, "turn 1: .* letter", review, [1] * 3, ["L", wrong])
        self.assertRaisesRegex(ValueError, "turn 1: 256 is neither", review, [1], [0, 256])
        self.assertRaisesRegex(ValueError, "turn 0: -1 is neither", review, [1], [-1])
        self.assertRaisesRegex(TypeError, "turn 1: 1.0 is float", review, [1, 2], [0, 1.0])
        self.assertRaisesRegex(TypeError, "the line: .*NoneType", review, [1, 2], None)
        self.assertRaisesRegex(ValueError, "the line: .*not 0", review, [1], np.array("L"))
        self.assertRaisesRegex(OverflowError, "a loss overflows", review, [-MAX, MAX], "L")
        self.assertEqual(review([1, 2], "").tolist(), [])

    def test_a_library_that_another_thread_is_still_importing(self):
        for name in ["pandas", "pandas.api.extensions", "pyarrow", "polars"]:
            with self.subTest(name), mock.patch.dict(sys.modules, {name: types.ModuleType(name)}):
                self.assertEqual(solve(ROW), (40, 20))
                self.assertEqual(solve(range(4)), (4, 2))
                self.assertEqual(solve_batch(np.array([ROW])).tolist(), [[40, 20]])
                self.assertEqual(review_batch([ROW], ["LLL"]).tolist(), [10, 10, 0])

    def test_an_address_keeps_its_array_alive(self):
        copy = ROW.copy()
        watched, address = weakref.ref(copy), _rows.address_of(copy)
        del copy
        self.assertIsNotNone(watched())
        self.assertEqual(ctypes.c_int64.from_address(address.value).value, 10)

    def test_the_gil_is_released(self):
        row, done = np.arange(10**6), []
        worker = threading.Thread(target=lambda: done.append(solve_circle(row)))
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)  # so this thread runs again only if the other lets go
        worker.start()
        self.assertEqual(done, [])
        worker.join()
        self.assertEqual(done[0].scores.winner, "first")


class Interrupts(unittest.TestCase):
    def interrupt(self, step, function, *arguments):
        """Raises at that step of the call's Python code, as Ctrl-C may. False if it has no such step."""
        steps = itertools.count()

        def trace(frame, _event, _argument):
            # A generator is traced as it is discarded too, where no signal is handled.
            if not frame.f_code.co_flags & inspect.CO_GENERATOR and next(steps) == step:
                raise KeyboardInterrupt
            return trace

        sys.settrace(trace)
        try:
            function(*arguments)
        except KeyboardInterrupt:
            return True
        finally:
            sys.settrace(None)
        self.assertLessEqual(next(steps), step, "the interrupt was swallowed")
        return False

    def test_ctrl_c_comes_through_at_every_step(self):
        singles = [(solve,), (best_move,), (moves,), (solve_circle,), (review, "L")]
        rows = [[10, 20, 30], ROW, ROW.astype("u8"), np.arange(5000)]
        calls = [(function, row, *more) for function, *more in singles for row in rows]
        for batch in [[[10, 20, 30]], np.array([ROW])]:
            calls += [(solve_batch, batch), (moves_batch, batch), (review_batch, batch, ["LLL"])]
        for call in calls:
            with self.subTest(call):
                step = 0
                while self.interrupt(step, *call):
                    step += 1
                self.assertGreater(step, 0)


class Batches(unittest.TestCase):
    def test_each_form(self):
        table = np.random.default_rng(1).integers(0, 99, (50, 7))
        expected = [list(solve(row)) for row in table]
        forms = [table, np.asfortranarray(table), table.astype(">u2"), table.astype(object)]
        forms.append(np.ctypeslib.as_ctypes(table))
        forms.append([row.astype(["u8", "i1"][r % 2]) for r, row in enumerate(table)])
        for rows in [*forms, table.tolist(), list(table), map(tuple, table)]:
            scores = solve_batch(rows)
            self.assertEqual((scores.dtype, scores.tolist()), (np.int64, expected))
        self.assertEqual(solve_batch(table[::2, :]).tolist(), expected[::2])
        self.assertEqual(solve_batch(table.ravel(), range(7, 351, 7)).tolist(), expected[1:])
        self.assertEqual(solve_batch([[], [7], ROW]).tolist(), [[0, 0], [7, 0], [40, 20]])
        self.assertEqual(solve_batch(np.empty((2, 0), int)).tolist(), [[0, 0]] * 2)
        for nothing in [solve_batch([]), solve_batch(np.empty((0, 3))), solve_batch([], [0])]:
            self.assertEqual(nothing.shape, (0, 2))

    def test_errors_name_the_row(self):
        for arguments, error, cause in [
            ([[[1], [2, 0.5]]], TypeError, "row 1: coin 1: 0.5 is float"),
            ([[[1], "12"]], TypeError, "row 1: .*str"),
            ([[[1], {2}]], TypeError, "row 1: .*set"),
            ([[[1], [MAX + 1]]], OverflowError, "row 1: coin 0"),
            ([[ROW, ROW > 0]], TypeError, "row 1: .*bool"),
            ([[ROW, np.ma.array(ROW, mask=True)]], ValueError, "row 1: .*masked"),
            ([[np.ones((2, 2), int)] * 2], ValueError, "row 0: .*dimension"),
            ([[[1], [MAX] * 3]], OverflowError, "row 1: a total overflows"),
            ([np.array([[1, 2], [MAX + 1, 3]], "u8", order="F")], OverflowError, "row 1, coin 0"),
            ([np.ma.array([[1, 2], [3, 4]], mask=[[0, 0], [0, 1]])], ValueError, "row 1, coin 1"),
            ([OtherMasked([[1, 2]], [[0, 1]])], ValueError, "row 0, coin 1: .*masked"),
            ([np.array([[1], [np.nan]])], ValueError, "row 1, coin 0: .*NaN"),
            ([[1, 2, None], [0, 2, 2, 3]], TypeError, "row 2, coin 0"),
            ([[1, 2, 3], [0, 2, 4]], ValueError, "row 1: its offsets"),
            ([[1], [0, 1.0]], TypeError, "offset 1"),
            ([[1], []], ValueError, "one entry more"),
            ([[1, 2]], ValueError, "two dimensions, not 1"),
            ([ROW], ValueError, "two dimensions, not 1"),
            ([np.ones((1, 1, 1), int)], ValueError, "two dimensions, not 3"),
            ([[[[1]]]], ValueError, "row 0: .*dimension"),
            ([{(1, 2)}], TypeError, "set"),
        ]:
            self.assertRaisesRegex(error, cause, solve_batch, *arguments)

    def test_the_callers_own_error_comes_through(self):
        def row():
            yield len(b"\xff".decode())

        self.assertRaises(UnicodeDecodeError, solve_batch, [[1], row()])

    def test_a_mapped_file_is_not_copied(self):
        with tempfile.NamedTemporaryFile() as file:
            np.arange(10**6, dtype=np.int64).tofile(file.name)
            row = np.memmap(file.name, np.int64, mode="r")
            tracemalloc.start()
            self.addCleanup(tracemalloc.stop)
            self.assertEqual(solve(row), (250000000000, 249999500000))
            self.assertEqual(solve_batch(row.reshape(1000, -1))[0].tolist(), [250000, 249500])
            self.assertLess(tracemalloc.get_traced_memory()[1], row.nbytes / 10)


class Games(unittest.TestCase):
    def test_each_game_is_as_it_would_be_alone(self):
        generator = np.random.default_rng(2)
        rows = [generator.integers(-99, 99, length).tolist() for length in range(80)]
        played = [generator.integers(0, 2, len(row)) for row in rows]
        lines = ["".join("LR"[side] for side in sides) for sides in played]
        best = moves_batch(rows)
        self.assertEqual(best.dtype, np.uint8)
        self.assertEqual("".join("LR"[side] for side in best), "".join(map(moves, rows)))
        expected = np.concatenate(list(map(review, rows, lines))).tolist()
        flat = np.concatenate(played)
        for form in [
            lines,
            map(str.lower, lines),
            np.array(lines),
            map(list, lines),
            played,
            flat,
            flat.tolist(),
            flat.astype("u1"),
        ]:
            losses = review_batch(rows, form)
            self.assertEqual((losses.dtype, losses.tolist()), (np.int64, expected))

    def test_one_game_as_sides_or_letters(self):
        sides, letters = [0, 0, 1, 0], list("LlRL")
        for form in [
            *[sides, iter(sides), bytes(sides), np.uint8(sides), np.array(sides, ">i4")],
            *[letters, iter(letters), tuple(letters), np.array(letters)],
        ]:
            self.assertEqual(review([8, 15, 3, 7], form).tolist(), [7, 0, 0, 0])
        self.assertEqual(review(ROW, moves_batch([ROW])).tolist(), [0, 0, 0])

    def test_the_recipe_for_margins(self):
        recipe = {"review": review}
        exec(re.search(r"^def margins.*?\n\n", PAGE, re.MULTILINE | re.DOTALL)[0], recipe)  # noqa: S102
        generator = random.Random(3)
        for length in range(80):
            row = [generator.randint(-(2**55), 2**55) for _ in range(length)]
            line = "".join(generator.choices("LR", k=length))
            positions = [
                row[line[:turn].count("L") : length - line[:turn].count("R")]
                for turn in range(length)
            ]
            self.assertEqual(
                recipe["margins"](row, line), [solve(rest).margin for rest in positions]
            )

    def test_the_result_is_laid_out_like_the_input(self):
        table = np.asfortranarray([[1, 5], [7, 1], [1, 3]])
        self.assertEqual(moves_batch(table).tolist(), [[1, 0], [0, 0], [1, 0]])
        sides = np.asfortranarray([[0, 1], [1, 0], [1, 1]], "u1")
        for lines in [["LR", "RL", "RR"], sides, sides.astype(int), sides.tolist()]:
            self.assertEqual(review_batch(table, lines).tolist(), [[4, 0], [6, 0], [0, 0]])
        values, offsets = [9, 1, 5, 1, 7, 9], [1, 3, 5]
        self.assertEqual(moves_batch(values, offsets).tolist(), [0, 1, 0, 1, 0, 0])
        for lines in [["LL", "RL"], [7, 0, 0, 1, 0, 7], np.uint8([7, 0, 0, 1, 0, 7])]:
            self.assertEqual(review_batch(values, lines, offsets).tolist(), [0, 4, 0, 0, 0, 0])
        for empty, lines, shape in [
            ([], [], (0,)),
            ([[]], [""], (0,)),
            (np.empty((0, 3), int), [], (0, 3)),
            (np.empty((0, 3), int), np.empty(0, "U3"), (0, 3)),
            *((np.empty((0, 3), int), np.empty((0, 3), kind), (0, 3)) for kind in ["i8", "U1"]),
            ([], np.empty((0, 3), "u1"), (0,)),
        ]:
            self.assertEqual(moves_batch(empty).shape, shape)
            self.assertEqual(review_batch(empty, lines).shape, shape)

    def test_errors_name_the_row(self):
        for lines, error, cause in [
            (["L", "L"], ValueError, "row 1: the line has 1 move for 2 coins"),
            (["LL", "L"], ValueError, "row 0: the line has 2 moves for 1 coin$"),
            (["L"], ValueError, "row 1: got 1 line for 2 rows"),
            (np.empty((0, 3), int), ValueError, "row 0: got 0 lines for 2 rows"),
            (np.empty((0, 3, 3), int), ValueError, "two dimensions, not 3"),
            (["L", "Lé"], ValueError, "row 1, turn 1: 'é'"),
            (["LLX", "L"], ValueError, "row 0, turn 2: 'X'"),
            ([[0, 0], [2]], ValueError, "row 1, turn 0: 2"),
            ([[0], [0, 0.5]], TypeError, "row 1: turn 1: .*float"),
            (np.ones((2, 2)), TypeError, "row 0, turn 0: .*float"),
            (OtherMasked([0, 0, 0], [0, 0, 1]), ValueError, "row 1, turn 1: .*masked"),
            (["L", None], TypeError, "row 1: .*NoneType"),
            ([[], 0], ValueError, "row 1: a batch has two dimensions"),
            ("LLL", TypeError, "lines: .*str"),
            ([[0], [0]], ValueError, "row 1: the line has 1 move "),
            ([0, 0], ValueError, "row 1: the line has 1 move "),
            ([0, 0, 0, 0], ValueError, "4 sides for 3 values"),
            ([0, 256, 0], ValueError, "row 1, turn 0: 256"),
            (np.uint8([0, 0, 2]), ValueError, "row 1, turn 1: 2"),
            ([0, 0, 1.0], TypeError, "row 1, turn 1: .*float"),
        ]:
            self.assertRaisesRegex(error, cause, review_batch, [[1], [2, 3]], lines)
        self.assertRaisesRegex(
            OverflowError, "row 1: a loss", review_batch, [[1], [-MAX, MAX]], ["L", "LL"]
        )
        self.assertRaisesRegex(ValueError, "row 1: its offsets", moves_batch, [1], [0, 1, 2])
        self.assertRaisesRegex(
            ValueError, "row 1: its offsets", review_batch, [1], ["L", "L"], [0, 1, 2]
        )


if __name__ == "__main__":
    unittest.main()
