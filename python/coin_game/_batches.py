"""Turns many rows into one int64 array and its offsets, with no Python loop where that can be."""

from __future__ import annotations

import contextlib
import functools
import importlib
import operator
from typing import Any, NamedTuple

import numpy as np

from ._columns import arrow_index_places, coin_places
from ._rows import (
    Int64s,
    Where,
    as_array,
    as_list,
    as_row,
    from_array,
    from_objects,
    has_columns,
    is_a,
    is_array,
    refuse_nulls,
    without_index,
    wrapped_arrow,
)


class Batch(NamedTuple):
    values: Int64s
    # Row r is values[bounds[r]:bounds[r + 1]].
    bounds: Int64s
    # Of a result that has an entry for each value.
    shape: tuple[int, ...]


def as_batch(rows: Any, offsets: Any = None, item: str = "coin") -> Batch:
    """`item` is what a message calls one value of a row."""
    if offsets is not None:
        bounds = as_row(offsets, "offset {}: ".format)
        if len(bounds) == 0:
            raise ValueError("offsets needs one entry more than there are rows")
        return _flat(as_row(rows, in_rows(bounds, item)), bounds)

    if (arrow := wrapped_arrow(rows)) is not None:
        rows = arrow
    if is_a(rows, "pyarrow", "Array", "ChunkedArray"):
        refuse_nulls(rows, "row {}: ".format)
        if hasattr(rows.type, "value_field"):
            return _from_arrow_lists(rows, item)
    if is_a(rows, "polars", "Series") and rows.dtype.is_nested():
        if not is_a(rows.dtype, "polars", "Struct"):
            return _from_polars_lists(rows, item)
        rows = rows.struct.unnest()
    if has_columns(rows):
        rows = _from_frame(rows, item)

    if is_array(rows):
        rows = as_array(rows)
        if rows.ndim == 2:
            bounds = np.arange(len(rows) + 1, dtype=np.int64) * rows.shape[1]
            return Batch(from_array(rows, in_rows(bounds, item)), bounds, rows.shape)
        if rows.ndim != 1 or (rows.dtype != object and rows.size):
            raise ValueError(f"a batch has two dimensions, not {rows.ndim}; or give offsets")
        rows = rows.tolist()
    return _from_rows(as_list(rows), item)


def in_rows(bounds: Int64s, item: str) -> Where:
    def where(index: int) -> str:
        rows = np.flatnonzero((bounds[:-1] <= index) & (index < bounds[1:]))
        if len(rows) == 0:
            return f"value {index}: "
        return f"row {rows[0]}, {item} {index - bounds[rows[0]]}: "

    return where


def _flat(values: Int64s, bounds: Int64s) -> Batch:
    return Batch(values, bounds, values.shape)


def bounds_of(lengths: Any) -> Int64s:
    bounds = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, dtype=np.int64, out=bounds[1:])
    return bounds


def lengths_of(rows: list[Any]) -> Int64s:
    return np.fromiter(map(len, rows), np.int64, len(rows))


def _from_frame(frame: Any, item: str) -> Any:
    """Converting a frame whole would cast its columns to one type before we could check them."""
    if is_a(frame, "pandas", "DataFrame") and _is_plain(frame):
        return frame
    named = _named_columns(frame)
    columns = []
    for coin, place in enumerate(coin_places([name for name, _ in named])):
        name, column = named[place]
        columns.append(as_row(column, _in_column(name, f"{item} {coin}"), f"column {name!r}: "))
    return np.array(columns, np.int64).reshape(len(columns), len(frame)).T


def _is_plain(frame: Any) -> bool:
    """Whether all its columns are coins, of types that int64 holds."""
    types = set(frame.dtypes)
    fits = all(isinstance(t, np.dtype) and t.kind in "iu" and np.can_cast(t, "i8") for t in types)
    return fits and len(coin_places(frame.columns.tolist())) == frame.shape[1]


def _named_columns(frame: Any) -> list[tuple[Any, Any]]:
    """Each column with its name, apart from those that an Arrow table itself marks as an index."""
    # In pandas and Arrow two columns may share a name, so theirs are not looked up by it.
    if is_a(frame, "pandas", "DataFrame"):
        return list(frame.items())
    if is_a(frame, "pyarrow", "Table", "RecordBatch"):
        index = arrow_index_places(frame.schema.names, frame.schema.pandas_metadata or {})
        pairs = zip(frame.schema.names, frame.columns)
        return [pair for place, pair in enumerate(pairs) if place not in index]
    return [(name, frame[name]) for name in frame.columns]


def _in_column(name: object, place: str) -> Where:
    return lambda row: f"column {name!r}: row {row}, {place}: "


def _from_arrow_lists(lists: Any, item: str) -> Batch:
    # These two functions respect slices and chunks, for every kind of list.
    compute = importlib.import_module("pyarrow.compute")
    bounds = bounds_of(compute.list_value_length(lists).to_numpy())
    return _flat(as_row(compute.list_flatten(lists), in_rows(bounds, item)), bounds)


def _from_polars_lists(lists: Any, item: str) -> Batch:
    refuse_nulls(lists, "row {}: ".format)
    if is_a(lists.dtype, "polars", "Array"):
        lengths = np.full(len(lists), lists.dtype.size)
    else:
        lengths = lists.list.len().to_numpy()
    bounds = bounds_of(lengths)
    # In polars 1, an empty list explodes into a null.
    filled = lists.filter(type(lists)(lengths > 0))
    return _flat(as_row(filled.explode(), in_rows(bounds, item)), bounds)


def _from_rows(rows: list[Any], item: str) -> Batch:
    kinds = set(map(type, rows))
    # Rows of one kind are joined and converted at once. If that fails, the loop below says where.
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        if kinds <= {list, tuple}:
            joined: list[Any] = functools.reduce(operator.iadd, rows, [])
            return _flat(from_objects(joined), bounds_of(lengths_of(rows)))
        if kinds == {np.ndarray}:
            return _flat(as_row(np.concatenate(rows, casting="no")), bounds_of(lengths_of(rows)))
    parts = [_row_of_batch(row, f"row {index}: ", item) for index, row in enumerate(rows)]
    return _flat(np.concatenate(parts), bounds_of(lengths_of(parts)))


def _row_of_batch(row: Any, label: str, item: str) -> Int64s:
    if hasattr(row, "__index__") and not getattr(row, "ndim", 0):
        raise ValueError(f"{label}a batch has two dimensions, not 1; or give offsets")
    return as_row(without_index(row), lambda index: f"{label}{item} {index}: ", label)
