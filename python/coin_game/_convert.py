"""Turns what people have into contiguous int64 arrays: exactly, or with an error that says where.

pandas and pyarrow are no dependencies. Whoever has their data has already imported them.
"""

from __future__ import annotations

import importlib
import operator
import reprlib
import sys
from array import array
from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any

import numpy as np
from numpy.typing import NDArray

Int64s = NDArray[np.int64]
# From a value's index to the start of a message about it.
Where = Callable[[int], str]


def as_row(values: Any, where: Where = "coin {}: ".format) -> Int64s:
    if _is_a(values, "pandas", "Series", "Index") or _is_a(
        values, "pandas.api.extensions", "ExtensionArray"
    ):
        _refuse_missing(np.asarray(sys.modules["pandas"].isna(values)), where)
        values = np.asarray(values, getattr(values.dtype, "numpy_dtype", None))
    elif _is_a(values, "pyarrow", "Array", "ChunkedArray"):
        _refuse_nulls(values, where)
    elif not _is_array(values):
        return _from_objects(_as_list(values), where)

    values = np.asanyarray(values)
    if values.ndim != 1:
        raise ValueError(f"a row has one dimension, not {values.ndim}")
    return _from_array(values, where)


def as_batch(rows: Any, offsets: Any) -> tuple[Int64s, Int64s]:
    """All the values, and where each row starts and stops in them."""
    if offsets is not None:
        bounds = as_row(offsets, "offset {}: ".format)
        if len(bounds) == 0:
            raise ValueError("offsets needs one entry more than there are rows")
        return as_row(rows, _in_rows(bounds)), bounds
    if _is_a(rows, "pandas", "Series") and hasattr(rows.dtype, "pyarrow_dtype"):
        rows = sys.modules["pyarrow"].array(rows)
    if _is_a(rows, "pyarrow", "Array", "ChunkedArray") and hasattr(rows.type, "value_field"):
        return _from_arrow_lists(rows)
    if _is_a(rows, "pyarrow", "Table", "RecordBatch"):
        rows = _from_columns(rows.columns, len(rows))
    elif _is_a(rows, "pandas", "DataFrame") and not _has_one_integer_type(rows):
        rows = _from_columns([column for _, column in rows.items()], len(rows))

    if _is_array(rows):
        rows = np.asanyarray(rows)
        if rows.ndim == 2:
            bounds = np.arange(len(rows) + 1, dtype=np.int64) * rows.shape[1]
            return _from_array(rows, _in_rows(bounds)), bounds
        if rows.ndim != 1 or (rows.dtype != object and rows.size):
            raise ValueError(f"a batch has two dimensions, not {rows.ndim}; or give offsets")
    return _from_rows(_as_list(rows))


def _is_a(value: object, module: str, *classes: str) -> bool:
    loaded = sys.modules.get(module)
    return loaded is not None and isinstance(
        value, tuple(getattr(loaded, name) for name in classes)
    )


def _is_array(value: object) -> bool:
    return hasattr(value, "__array__") or isinstance(value, (array, memoryview))


def _as_list(values: object) -> list[Any]:
    # These can be iterated, but not as numbers in an order.
    if isinstance(values, (str, bytes, bytearray, AbstractSet, Mapping)) or not isinstance(
        values, Iterable
    ):
        raise TypeError(f"expected a sequence, not {type(values).__name__}")
    return list(values)


def _in_rows(bounds: Int64s) -> Where:
    def where(index: int) -> str:
        rows = np.flatnonzero((bounds[:-1] <= index) & (index < bounds[1:]))
        return (
            f"row {rows[0]}, coin {index - bounds[rows[0]]}: " if len(rows) else f"value {index}: "
        )

    return where


def _refuse_missing(missing: NDArray[np.bool_], where: Where) -> None:
    if missing.any():
        raise ValueError(
            f"{where(int(missing.argmax()))}the value is missing (null, masked or NaN)"
        )


def _refuse_nulls(values: Any, where: Where) -> None:
    if values.null_count:
        _refuse_missing(np.asarray(values.is_null()), where)


def _from_objects(values: list[Any], where: Where) -> Int64s:
    try:
        return np.asarray(array("q", values), np.int64)
    except (TypeError, OverflowError):
        for index, value in enumerate(values):
            _check_object(value, where(index))
        raise


def _check_object(value: Any, where: str) -> None:
    if isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) > 0:
        raise ValueError(f"{where}there is one dimension too many") from None
    try:
        whole = operator.index(value)
    except TypeError:
        raise TypeError(
            f"{where}{reprlib.repr(value)} is {type(value).__name__}, not an integer"
        ) from None
    if not -(2**63) <= whole < 2**63:
        raise OverflowError(f"{where}the value does not fit int64") from None


def _from_array(values: NDArray[Any], where: Where) -> Int64s:
    """The values in C order. A contiguous int64 array is not copied."""
    if _is_a(values, "numpy.ma", "MaskedArray"):
        _refuse_missing(np.ma.getmaskarray(values), where)
    values = np.asarray(values)
    if values.size == 0:
        return np.empty(0, np.int64)
    if values.dtype == object:
        return _from_objects(values.ravel().tolist(), where)
    if values.dtype.kind not in "iu":
        if values.dtype.kind == "f":
            _refuse_missing(np.isnan(values), where)
        kind = "text" if values.dtype.kind in "SUT" else values.dtype
        raise TypeError(f"{where(0)}the values are {kind}, not integers")
    if not np.can_cast(values.dtype, np.int64) and int(values.max()) >= 2**63:
        raise OverflowError(f"{where(int(values.argmax()))}the value does not fit int64")
    return np.require(values, np.int64, ["C", "A"]).reshape(-1)


def _has_one_integer_type(frame: Any) -> bool:
    """Otherwise pandas would look for a common type, and for int64 and uint64 that is float64."""
    types = set(frame.dtypes)
    return len(types) == 1 and all(isinstance(t, np.dtype) and t.kind in "iu" for t in types)


def _from_columns(columns: list[Any], rows: int) -> Int64s:
    converted = [as_row(column, f"row {{}}, coin {k}: ".format) for k, column in enumerate(columns)]
    return np.array(converted, np.int64).reshape(len(columns), rows).T


def _from_rows(rows: list[Any]) -> tuple[Int64s, Int64s]:
    parts = [np.empty(0, np.int64)]
    for index, row in enumerate(rows):
        try:
            if hasattr(row, "__index__") and not getattr(row, "ndim", 0):
                raise ValueError("a batch has two dimensions, not 1; or give offsets")
            parts.append(as_row(row))
        except (TypeError, ValueError, OverflowError) as error:
            raise type(error)(f"row {index}: {error}") from None
    return np.concatenate(parts), np.cumsum([len(part) for part in parts], dtype=np.int64)


def _from_arrow_lists(lists: Any) -> tuple[Int64s, Int64s]:
    # These two functions respect slices and chunks, for every kind of list.
    compute = importlib.import_module("pyarrow.compute")
    _refuse_nulls(lists, "row {}: ".format)
    bounds = np.zeros(len(lists) + 1, np.int64)
    np.cumsum(compute.list_value_length(lists).to_numpy(), dtype=np.int64, out=bounds[1:])
    return as_row(compute.list_flatten(lists), _in_rows(bounds)), bounds
