"""Turns many rows into one int64 array and its offsets, with no Python loop where that can be."""

from __future__ import annotations

import contextlib
import functools
import importlib
import operator
import re
from typing import Any, NamedTuple

import numpy as np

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
    warn_if_first_label_is_unnamed,
    warn_if_unnamed,
    wrapped_arrow,
)

# What pandas calls an index without a name, when it stores one as a column.
_STORED_INDEX = re.compile(r"__index_level_\d+__")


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
    if is_a(rows, "pyarrow", "Array", "ChunkedArray") and hasattr(rows.type, "value_field"):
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
    if is_a(frame, "pandas", "DataFrame") and _has_one_integer_type(frame):
        warn_if_unnamed(frame.columns[0])
        return frame
    columns = []
    for place, (name, column) in enumerate(_coin_columns(frame)):
        if place == 0:
            warn_if_unnamed(name)
        columns.append(as_row(column, _in_column(name, f"{item} {place}"), f"column {name!r}: "))
    return np.array(columns, np.int64).reshape(len(columns), len(frame)).T


def _has_one_integer_type(frame: Any) -> bool:
    types = set(frame.dtypes)
    one_type = len(types) == 1 and all(isinstance(t, np.dtype) and t.kind in "iu" for t in types)
    return one_type and not any(map(_is_stored_index, frame.columns))


def _is_stored_index(name: object) -> bool:
    return isinstance(name, str) and _STORED_INDEX.fullmatch(name) is not None


def _coin_columns(frame: Any) -> list[tuple[Any, Any]]:
    """Each column with its name, apart from an index that pandas stored there."""
    # In pandas and Arrow two columns may share a name, so theirs are not looked up by it.
    if is_a(frame, "pandas", "DataFrame"):
        columns = list(frame.items())
    elif is_a(frame, "pyarrow", "Table", "RecordBatch"):
        index = (frame.schema.pandas_metadata or {}).get("index_columns", [])
        columns = [pair for pair in zip(frame.schema.names, frame.columns) if pair[0] not in index]
    else:
        columns = [(name, frame[name]) for name in frame.columns]
    return [(name, column) for name, column in columns if not _is_stored_index(name)]


def _in_column(name: object, place: str) -> Where:
    return lambda row: f"column {name!r}: row {row}, {place}: "


def _from_arrow_lists(lists: Any, item: str) -> Batch:
    # These two functions respect slices and chunks, for every kind of list.
    compute = importlib.import_module("pyarrow.compute")
    refuse_nulls(lists, "row {}: ".format)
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
    warn_if_first_label_is_unnamed(row)
    return as_row(row, lambda index: f"{label}{item} {index}: ", label)
