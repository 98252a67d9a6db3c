"""The Python package on pandas, Arrow, polars and xarray data."""

import datetime
import io
import re
import sys
import tempfile
import tracemalloc
import unittest
import warnings
import weakref
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.compute
import pyarrow.csv
import pyarrow.parquet as pq
import xarray as xr
from coin_game import _columns, moves, moves_batch, review, review_batch, solve, solve_batch

PAGE = (Path(__file__).parents[2] / "docs/languages.md").read_text(encoding="utf-8")
MAX = 2**63 - 1
ROWS = [[10, 20, 30], [1, 5, 2], [8, 1, 2], [0, 0, 7]]
SCORES = [[40, 20], [3, 5], [9, 2], [7, 0]]
PANDAS_TYPES = ["int64", "uint8", "Int32", "UInt64", "int64[pyarrow]", "category", object]
# The oldest supported libraries cannot make some of the inputs.
OLDEST = pl.__version__ == "1.0.0"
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
    yield pd.Series(rows)
    yield pd.Series(list(np.array(rows)))
    frame = pl.DataFrame(rows, orient="row")
    yield from [frame, frame.cast({"column_0": pl.UInt64}), frame.to_struct()]
    for kind in [pl.List(pl.Int32), pl.Array(pl.UInt64, 3)]:
        lists = pl.Series([[9, 9, 9], *rows, None], dtype=kind)[1:-1]
        yield from [lists, pl.concat([lists[:1], lists[1:]], rechunk=False)]


class UnknownFrame:
    """Like most frames, it casts its columns to one type when it is converted whole."""

    def __init__(self, **columns):
        self.columns = columns

    def __len__(self):
        return len(self.columns["a"])

    def __getitem__(self, name):
        return np.array(self.columns[name])

    def __array__(self, dtype=None, copy=None):
        return np.column_stack(list(self.columns.values()))


class Frames(unittest.TestCase):
    def setUp(self):
        # pyarrow says that it turns names into text, which is how a coin gets its index's name.
        warnings.filterwarnings("ignore", "The DataFrame has")

    def test_rows(self):
        for row in [
            *(pd.Series(ROWS[0], index=[5, 3, 1], dtype=kind) for kind in PANDAS_TYPES),
            pd.Index(ROWS[0]),
            pd.array(ROWS[0]),
            pa.array([None, *ROWS[0]], pa.int16())[1:],
            pa.array(ROWS[0]).dictionary_encode(),
            pa.chunked_array([[10], [20, 30]]),
            pd.Series(ROWS[0], index=["rows", "columns", "cells"]),
            xr.DataArray(ROWS[0], dims=["columns"]),
            *(
                pl.Series(ROWS[0], dtype=kind)
                for kind in [pl.UInt8, pl.Int64 if OLDEST else pl.Int128, pl.Object]
            ),
        ]:
            self.assertEqual(solve(row), (40, 20), row)

    def test_batches(self):
        labelled = xr.DataArray(ROWS, dims=["rows", "columns"])
        series = pd.Series(ROWS, index=["rows", "columns", "cells", "more"])
        for rows in [*batches(ROWS), pd.DataFrame(ROWS, dtype=object), labelled, series]:
            self.assertEqual(solve_batch(rows).tolist(), SCORES, rows)
        for column in [pa.array, pl.Series]:
            self.assertEqual(
                solve_batch(column([[], [7], [1, 5]])).tolist(), [[0, 0], [7, 0], [5, 1]]
            )
        self.assertEqual(solve_batch(pl.Series([[], []])).tolist(), [[0, 0]] * 2)
        self.assertEqual(solve_batch(pa.chunked_array([], LIST_TYPES[0])).shape, (0, 2))
        self.assertEqual(solve_batch(pd.DataFrame(index=[0, 1])).tolist(), [[0, 0]] * 2)

    def test_the_recipe_for_one_coin_on_each_line(self):
        frame = pd.DataFrame({"game": list("ababb"), "coin": [1, 10, 2**53 + 1, 20, 30]})
        recipe = re.search(r"the easy way is `(.*?)`", PAGE)[1]
        scores = eval(recipe, {"solve_batch": solve_batch, "frame": frame})
        self.assertEqual(scores.tolist(), [[2**53 + 1, 1], [40, 20]])

    def test_columns_of_two_types_do_not_pass_through_floats(self):
        frame = pd.DataFrame({"a": np.array([2**53 + 1], "u8"), "b": np.array([-1], "i8")})
        sparse = frame.astype({"a": "Sparse[uint64]"})
        for rows in [frame, sparse, pl.from_pandas(frame), UnknownFrame(**frame)]:
            self.assertEqual(solve_batch(rows).tolist(), [[2**53 + 1, -1]])
        narrow = pd.DataFrame({"a": np.uint32([2**32 - 1]), "b": np.int64([2**53 + 1])})
        self.assertEqual(solve_batch(narrow).tolist(), [[2**53 + 1, 2**32 - 1]])
        self.assertEqual(solve(pd.arrays.SparseArray(np.uint64([0, 2**53 + 1]))), (2**53 + 1, 0))

    def test_a_stored_index_is_no_coin(self):
        frame = pd.DataFrame([[1, 5, 2], [9, 1, 4], [3, 3, 3]], columns=list("abc")).iloc[[1, 2, 0]]
        file = io.BytesIO()
        frame.to_parquet(file)
        stored = frame.rename_axis("__index_level_0__").reset_index()
        for rows in [
            pa.table(frame),
            pa.record_batch(frame),
            pa.table(frame.rename_axis("game")),
            pa.table(frame.set_axis(pd.MultiIndex.from_arrays([[4, 5, 6], list("xyz")]))),
            pq.read_table(file),
            pl.read_parquet(file.getvalue()),
            pl.from_pandas(frame.assign(__null_dask_index__=100)),
            stored,
            [row for _, row in stored.iterrows()],
        ]:
            self.assertEqual(solve_batch(rows).tolist(), [[10, 4], [6, 3], [3, 5]], rows)
        self.assertEqual(solve(stored.iloc[0]), (10, 4))
        self.assertEqual(review([1, 5], pd.Series({"__index_level_0__": 1, "a": 0})).tolist(), [4])

    def test_a_coin_may_have_the_name_of_an_arrow_tables_index(self):
        frame = pd.DataFrame([[6, 9, 2], [1, 5, 2], [9, 1, 4]])
        tables = [
            convert(indexed)
            for convert in [pa.table, pa.record_batch]
            for indexed in [
                frame.set_index(0, drop=False),
                frame.set_index([2, 1], drop=False),
                frame.set_axis(pd.MultiIndex.from_arrays([[5, 7, 6]] * 2, names=[9, 9])),
                frame.set_axis(pd.Index([50, 70, 60], name=1)),
                frame.set_axis(pd.Index([50, 70, 60], name="1")),
                frame.set_axis([0, "0", "c"], axis=1).set_index(0, drop=False),
            ]
        ]
        scores = [[8, 9], [3, 5], [10, 4]]
        for table in tables:
            self.assertEqual(solve_batch(table).tolist(), scores, table)

    def test_a_changed_arrow_table_is_refused_if_a_coin_has_its_indexs_name(self):
        frame = pd.DataFrame([[6, 9, 2], [1, 5, 2], [9, 1, 4]], pd.Index([50, 70, 60], name=0))
        for convert in [pa.table, pa.record_batch]:
            shared, apart = convert(frame), convert(frame[[0, 1]].rename_axis("c"))
            for table, coins in [
                (shared.select([3, 0, 1, 2]), [1, 2, 3]),
                (shared.select([1, 3, 2, 0]), [3, 0, 2]),
                (shared.remove_column(3), [0, 1, 2]),
                (apart.append_column("c", pa.array([2, 2, 4])), [0, 1, 3]),
                (apart.add_column(2, "c", pa.array([2, 2, 4])), [0, 1, 2]),
            ]:
                with self.assertRaisesRegex(ValueError, r"by position, and pass np\.asarray\(\)"):
                    solve_batch(table)
                scores = solve_batch(np.asarray(table.select(coins))).tolist()
                self.assertEqual(scores, [[8, 9], [3, 5], [10, 4]], table)
            self.assertRaisesRegex(ValueError, "'0' may be", solve_batch, shared.remove_column(0))

    def test_a_schema_that_moves_the_index_is_refused(self):
        frame = pd.DataFrame([[1, 5, 2]], pd.Index([100], name="id"), list("abc"))
        schema = pa.schema((name, pa.int64()) for name in ["id", "a", "b", "c"])
        table = pa.Table.from_pandas(frame, schema)
        self.assertRaisesRegex(ValueError, "by position", solve_batch, table)
        self.assertEqual(solve_batch(np.asarray(table.select([1, 2, 3]))).tolist(), [[3, 5]])

    def test_a_changed_arrow_table_is_read_if_no_coin_has_its_indexs_name(self):
        frame = pd.DataFrame([[6, 9, 2], [1, 5, 2], [9, 1, 4]], [50, 70, 60])
        table, unnamed = pa.table(frame.rename_axis("game")), pa.table(frame)
        namesakes = pa.table(frame.reindex(columns=range(4), fill_value=0).rename_axis(3))
        two_levels = pa.table(frame.set_index(frame.index, append=True).rename_axis([9, 9]))
        for rows in [
            table.select([3, 0, 1, 2]),
            table.remove_column(3),
            table.remove_column(2).append_column("d", table["2"]),
            unnamed.append_column("__index_level_0__", unnamed["0"]),
            namesakes.select([0, 1, 2]),
            two_levels.select([3, 4, 0, 1, 2]),
        ]:
            self.assertEqual(solve_batch(rows).tolist(), [[8, 9], [3, 5], [10, 4]], rows)

    def test_a_reserved_label_is_found_in_any_index_that_holds_text(self):
        names = ["a", "b", "__index_level_0__"]
        coded = pd.arrays.ArrowExtensionArray(pa.array(names).dictionary_encode())
        kinds = [object, "string", "category", pd.ArrowDtype(pa.string())]
        indexes = [pd.Index(names, dtype=kind) for kind in kinds]
        for index in [*indexes, coded, [0, 1, names[2]], [0.5, (1,), names[2]]]:
            self.assertEqual(solve(pd.Series([1, 5, 100], index)), (5, 1), index)

    def test_labels_that_are_not_text_are_not_listed(self):
        coins = np.ones(10**5, np.int64)
        numbers, times = np.arange(len(coins)), pd.date_range("2020", periods=len(coins), freq="s")
        for index in [
            pd.DataFrame(coins.reshape(-1, 4)).stack().index,
            pd.MultiIndex.from_product([times, ["a"]]),
            times.to_period("s"),
            times.date,
            pd.interval_range(0, len(coins)),
            pd.CategoricalIndex(numbers),
            numbers / 2,
        ]:
            row = pd.Series(coins, index)
            tracemalloc.start()
            scores, (_, peak) = solve(row), tracemalloc.get_traced_memory()
            tracemalloc.stop()
            self.assertEqual(scores, (50_000, 50_000))
            self.assertLess(peak, coins.nbytes, index)
            self.assertEqual(solve(row.iloc[:0]), (0, 0))

    def test_a_proxy_is_read_as_its_frame(self):
        table = pa.table(pd.DataFrame([[8, 15, 3, 7]], index=[100], columns=list("abcd")))
        self.assertEqual(solve_batch(weakref.proxy(table)).tolist(), [[22, 11]])
        mixed = pl.DataFrame({"a": [1], "b": [True]})
        self.assertRaisesRegex(TypeError, "column 'b'", solve_batch, weakref.proxy(mixed))

    def test_a_first_column_with_a_made_up_name_is_refused(self):
        frame = pd.DataFrame([[8, 15, 3, 7]], index=[100], columns=list("abcd"))
        two_headings = pd.concat({"top": frame}, axis=1)
        text, tall_text = (saved.to_csv().encode() for saved in [frame, two_headings])
        read = [pd.read_csv(io.BytesIO(text)), pd.read_csv(io.BytesIO(tall_text), header=[0, 1])]
        names = [None, "__UNNAMED__0", "unnamed_0", "column0", "column00", "column_0", "_c0"]
        read += [read[0].rename(columns={"Unnamed: 0": name}) for name in names]
        read += [pd.read_csv(io.StringIO(read[0].to_csv())), frame.reset_index()]
        read += [frame.set_axis([np.nan, 0, 1, 2], axis=1)]
        advice = "first column.*drop it.*to_numpy"
        for rows in [
            *read,
            *(saved.astype("Int64") for saved in read),
            *([saved.iloc[0]] for saved in read),
            *map(pa.table, read[:2]),
            pl.read_csv(text),
            pl.from_pandas(frame, include_index=True),
            pyarrow.csv.read_csv(io.BytesIO(text)),
            two_headings.reset_index(),
            frame.set_axis(pd.MultiIndex.from_arrays([["index", "a", "b", "c"]]), axis=1),
            frame.rename(columns={"a": "index"}).reset_index(),  # as level_0
            frame.set_axis(["column0", "column1", "a", "b"], axis=1),  # an index of two levels
            frame.set_axis(["__index_level_0__", "index", "a", "b"], axis=1),
            frame.itertuples(),
            read[0].itertuples(index=False),
        ]:
            self.assertRaisesRegex(ValueError, advice, solve_batch, rows)
        for row in [*(saved.iloc[0] for saved in read), *frame.itertuples()]:
            self.assertRaisesRegex(ValueError, advice, solve, row)

    def test_the_advice_about_an_index_is_right(self):
        frame = pd.DataFrame([[8, 15, 3, 7]], index=[100], columns=list("abcd"))
        text = frame.to_csv().encode()
        two_levels = frame.set_axis(pd.MultiIndex.from_tuples([(1, 2)], names=[None, "day"]))
        for rows, drop in [
            (pd.read_csv(io.BytesIO(text)), lambda rows: rows.drop(columns="Unnamed: 0")),
            (pl.read_csv(text), lambda rows: rows.drop(rows.columns[0])),
            (pyarrow.csv.read_csv(io.BytesIO(text)), lambda rows: rows.remove_column(0)),
            (two_levels.reset_index(), lambda rows: rows.drop(columns=["level_0", "day"])),
            (list(frame.itertuples()), lambda rows: [row[1:] for row in rows]),
        ]:
            self.assertRaisesRegex(ValueError, "drop it and any other index", solve_batch, rows)
            self.assertEqual(solve_batch(drop(rows)).tolist(), [[22, 11]], rows)

        coins = frame.rename(columns={"a": "none"})
        advice = r"all coins, pass their \.to_numpy\(\) or np\.asarray\(\)"
        tuples = list(coins.itertuples(index=False))
        for rows in [coins, pl.from_pandas(coins), pa.table(coins.to_dict("list")), tuples]:
            self.assertRaisesRegex(ValueError, advice, solve_batch, rows)
            plain = rows.to_numpy() if hasattr(rows, "to_numpy") else np.asarray(rows)
            self.assertEqual(solve_batch(plain).tolist(), [[22, 11]], rows)
        self.assertRaisesRegex(ValueError, advice, solve, coins.iloc[0])
        self.assertEqual(solve(coins.iloc[0].to_numpy()), (22, 11))

    def test_any_other_column_is_a_coin(self):
        frame = pd.DataFrame([[8, 15, 3, 7]], index=["index"])
        for names in [
            range(4),
            ["my_unnamed_3", "index", "", "None"],
            ["index_a", "b", "c", "d"],
            ["column0", "column1", "column2", "column3"],
            pd.MultiIndex.from_product([[""], range(4)]),
        ]:
            named = frame.set_axis(names, axis=1)
            for rows in [named, named.astype("Int64"), [named.iloc[0]]]:
                self.assertEqual(solve_batch(rows).tolist(), [[22, 11]], names)
        self.assertEqual(solve_batch(frame.itertuples(index=False)).tolist(), [[22, 11]])

    def test_selecting_the_coins_leaves_out_an_id_a_total_and_a_partition(self):
        coins = ["a", "b", "c", "d"]
        saved = pd.DataFrame([[17, 8, 15, 3, 7, 33, 90]], columns=["id", *coins, "total", "day"])
        with tempfile.TemporaryDirectory() as folder:
            saved.to_parquet(folder, partition_cols=["day"])
            frame, table = pd.read_parquet(folder), pq.read_table(folder)
            polars_frame = pl.read_parquet(folder)
        for rows in [frame, table, polars_frame]:
            self.assertEqual(solve_batch(rows).sum(), saved.to_numpy().sum())
        for rows in [frame[coins], table.select(coins), polars_frame[coins]]:
            self.assertEqual(solve_batch(rows).tolist(), [[22, 11]])

    def test_the_docs_list_the_names(self):
        table = PAGE.split("| name | from |")[1].split("\n\n")[0]
        cells = "".join(line.split("|")[1] for line in table.splitlines()[2:])
        listed = {name.strip('"').lower() for name in re.findall("`(.*?)`", cells)}
        self.assertEqual(listed, _columns.RESERVED | _columns.MADE_UP | _columns.NUMBERED)

    def test_an_arrow_extension_is_refused_in_any_wrapping(self):
        periods = pa.array(pd.Series(pd.period_range("2020", periods=2, freq="D")))
        wrapped = pd.arrays.ArrowExtensionArray(periods)
        coded = [pa.DictionaryArray.from_arrays([0, 1], periods)]
        if not OLDEST:
            coded.append(pd.Categorical.from_codes([0, 1], pd.Index(wrapped)))
        for row in [wrapped, pd.Series(wrapped), pd.Index(wrapped), *coded]:
            self.assertRaisesRegex(TypeError, "period", solve, row)
            self.assertRaisesRegex(TypeError, "period", review, [1, 5], row)
        lists = pd.arrays.ArrowExtensionArray(pa.ListArray.from_arrays([0, 2], periods))
        for rows in [pd.DataFrame({"a": wrapped}), [wrapped], lists, pd.Series(lists)]:
            self.assertRaisesRegex(TypeError, "period", solve_batch, rows)

    def test_a_column_of_another_type_is_named(self):
        day = datetime.date(2020, 1, 1)
        others = [
            True,
            day,
            datetime.time(1),
            datetime.timedelta(1),
            pd.Timestamp(day),
            pd.Period(day, "D"),
        ]
        for other in others:
            frame = pd.DataFrame({"a": [1], "{b}": [other]})
            forms = [frame, pa.table(frame)]
            if not (OLDEST and isinstance(other, pd.Period)):
                forms += [pl.from_pandas(frame), pl.from_pandas(frame).to_struct()]
            for rows in forms:
                self.assertRaisesRegex(TypeError, "column '{b}'", solve_batch, rows)
        self.assertRaisesRegex(TypeError, "column 'b'", solve_batch, UnknownFrame(a=[1], b=[True]))

    def test_whole_games(self):
        lines = list(map(moves, ROWS))
        for rows in batches(ROWS):
            sides = moves_batch(rows)
            is_frame = hasattr(rows, "columns") or isinstance(
                getattr(rows, "dtype", None), pl.Struct
            )
            self.assertEqual(sides.shape, (4, 3) if is_frame else (12,))
            self.assertEqual("".join("LR"[side] for side in sides.flat), "".join(lines))
            self.assertFalse(review_batch(rows, sides).any())
        sides = sides.reshape(4, 3)
        for form in [
            pd.Series(lines, index=[3, 2, 1, 0]),
            pa.array(lines),
            pl.Series(lines),
            pl.Series(list(map(list, lines))),
            [pd.Series(list(line)) for line in lines],
            pd.DataFrame(sides),
            pl.Series(sides),
        ]:
            self.assertEqual(review_batch(ROWS, form).tolist(), [0] * 12)
        for column in [pd.Series, pa.array, pl.Series]:
            self.assertEqual(review([8, 15, 3, 7], column(list("LLRL"))).tolist(), [7, 0, 0, 0])
        halves = pd.DataFrame(sides / 2)
        self.assertRaisesRegex(TypeError, "row 0, turn 0", review_batch, ROWS, halves)

    def test_a_null_is_an_error_in_every_encoding(self):
        for values, error in [(["LL", None], TypeError), ([0, 0, 0, None], ValueError)]:
            plain = pa.array(values)
            encodings = [
                plain,
                plain.dictionary_encode(),
                plain.dictionary_encode(null_encoding="encode"),
                pyarrow.compute.run_end_encode(plain),
            ]
            for lines in [*encodings, *(pa.chunked_array([e[:1], e[1:]]) for e in encodings)]:
                self.assertRaisesRegex(error, "row 1", review_batch, [[1, 5], [1, 5]], lines)
        rows = pa.chunked_array([pa.DictionaryArray.from_arrays([0, None], [[1, 5]])])
        self.assertRaisesRegex(ValueError, "row 1: .*null", solve_batch, rows)

    def test_only_a_missing_coin_is_to_be_left_out(self):
        text, advice = (
            b"8,15,3,7\n1,5,2,\n",
            "row 1, coin 3: .* 0 would be a coin.*leave the cell out",
        )
        frame = pd.read_csv(io.BytesIO(text), header=None)
        for rows in [frame, pa.table(frame), pl.read_csv(text, has_header=False), frame.to_numpy()]:
            self.assertRaisesRegex(ValueError, advice, solve_batch, rows)
        rows = [row.dropna().astype(int) for _, row in frame.iterrows()]
        self.assertEqual(solve_batch(rows).tolist(), [[22, 11], [3, 5]])
        gap = pa.array([0, None])
        self.assertRaisesRegex(ValueError, r"turn 1: .*NaN\)$", review, [1, 5], gap)
        self.assertRaisesRegex(ValueError, r"offset 1: .*NaN\)$", solve_batch, [1, 5], gap)
        self.assertRaisesRegex(ValueError, r"row 1: .*NaN\)$", solve_batch, pa.array([[1], None]))
        self.assertRaisesRegex(TypeError, "turn 1", review, [1, 5], pa.array(["L", None]))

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
            (solve, pd.Series([1, None], dtype=object), ValueError, "coin 1: .*missing"),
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
            (solve_batch, pd.DataFrame({"a": [MAX + 1]}), OverflowError, "column 'a': row 0"),
            (solve_batch, pd.Series([1, 2]), ValueError, "two dimensions"),
            (solve_batch, pa.array([1, 2]), ValueError, "two dimensions"),
            (solve_batch, pa.array([[1], None]), ValueError, "row 1: .*null"),
            (solve_batch, with_null, ValueError, "row 2, coin 1: .*null"),
            (solve_batch, pa.array([[], [1.0]]), TypeError, "row 1, coin 0: .*float64"),
            (solve_batch, pa.array([[[1]]]), ValueError, "dimension"),
            (solve, pl.DataFrame({"a": [1]}), ValueError, "one dimension, not 2"),
            (solve, pl.Series([1, None]), ValueError, "coin 1: .*null"),
            (solve_batch, pl.Series([1, 2]), ValueError, "two dimensions"),
            (solve_batch, pl.Series([[1], None]), ValueError, "row 1: .*null"),
            (solve_batch, pl.Series([[1], [], [3, None]]), ValueError, "row 2, coin 1: .*null"),
            (solve_batch, pl.Series([[True]]), TypeError, "row 0, coin 0: .*Boolean"),
            (solve_batch, pl.Series([[[1]]]), ValueError, "dimension"),
        ]:
            self.assertRaisesRegex(error, cause, function, data)


if __name__ == "__main__":
    unittest.main()
