"""Turns a row as people have it into int64 values: exactly, or with an error that says where.

pandas, pyarrow and polars are no dependencies. Whoever has their data has already imported them.
"""

from __future__ import annotations

import ctypes
import functools
import operator
import reprlib
import struct
import sys
from array import array
from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._columns import coin_places

Int64s = NDArray[np.int64]
# From a value's index to the start of a message about it.
Where = Callable[[int], str]

_COIN: Where = "coin {}: ".format
# Up to this many coins, copying an array is quicker than checking its layout and taking its address.
_LONGEST_COPIED = 4096
_INT64 = np.dtype(np.int64)


def as_c_row(values: Any) -> tuple[object, int]:
    """A row's address and length, for a C call. The address keeps the memory alive."""
    # On a short list, one NumPy call would cost more than the whole game.
    if type(values) is list or type(values) is tuple:
        packed = _pack(values, _COIN)
        return packed, len(packed) // 8
    is_plain_row = type(values) is np.ndarray and values.ndim == 1
    if is_plain_row and len(values) <= _LONGEST_COPIED and values.dtype.kind == "i":
        return values.astype(_INT64, copy=False).tobytes(), len(values)
    coins = as_row(without_index(values))
    return address_of(coins), len(coins)


def address_of(values: NDArray[Any]) -> ctypes.c_void_p:
    """For a C call. The result keeps the array alive."""
    # Given `values.ctypes`, the call itself would run Python, and turn Ctrl-C into ArgumentError.
    return values.ctypes.data_as(ctypes.c_void_p)


def without_index(row: Any) -> Any:
    """A row of a frame has the names of its columns: as a Series' labels, or as a tuple's fields."""
    if isinstance(row, tuple):
        coin_places(getattr(row, "_fields", ()))  # no field can have a reserved name
    elif is_a(row, "pandas", "Series") and row.index.dtype.kind in "OUf":  # text, or a NaN
        if _may_hold_text(row.index):
            places = coin_places(row.index.tolist())
            return row if len(places) == len(row) else row.iloc[places]
        coin_places([row.index[0]] if len(row) else [])  # only text can be a reserved name
    return row


def _may_hold_text(index: Any) -> bool:
    labels = getattr(index, "categories", index)
    kinds = ("string", "mixed", "mixed-integer", "unknown-array")
    return bool(labels.nlevels == 1 and labels.inferred_type in kinds)


def as_row(values: Any, where: Where = _COIN, label: str = "") -> Int64s:
    """`label` starts a message that is about the row as a whole."""
    if type(values) is np.ndarray:
        pass
    elif is_a(values, "pandas", "Series", "Index") or is_a(
        values, "pandas.api.extensions", "ExtensionArray"
    ):
        values = _from_pandas(values, where)
    elif is_a(values, "pyarrow", "Array", "ChunkedArray"):
        values = _from_arrow(values, where)
    elif is_a(values, "polars", "Series"):
        values = _from_polars(values, where, label)
    elif has_columns(values):
        raise ValueError(f"{label}a row has one dimension, not 2")
    elif is_array(values):
        values = as_array(values)
    else:
        return from_objects(as_list(values, label), where)

    if values.ndim != 1:
        raise ValueError(f"{label}a row has one dimension, not {values.ndim}")
    return from_array(values, where)


def is_a(value: object, module: str, *classes: str) -> bool:
    loaded = sys.modules.get(module)
    # While another thread imports the module, a class may not exist yet. Nothing matches ().
    return loaded is not None and isinstance(
        value, tuple(getattr(loaded, name, ()) for name in classes)
    )


def is_array(value: object) -> bool:
    return hasattr(value, "__array__") or isinstance(value, (array, memoryview, ctypes.Array))


def as_array(values: Any) -> NDArray[Any]:
    """As NumPy converts it, but with any library's mask as one of numpy.ma's."""
    # Converted in chunks, an Arrow dictionary has real values in place of its nulls.
    if is_a(values, "pyarrow", "ChunkedArray") and values.null_count:
        values = values.combine_chunks()
    mask = getattr(values, "mask", None)
    if isinstance(mask, (np.ndarray, np.bool_, bool)):
        return np.ma.array(np.asarray(values), mask=mask)
    return np.asarray(values)


def wrapped_arrow(values: Any) -> Any:
    """The Arrow data in a pandas column or in its categories, or None."""
    dtype = getattr(values, "dtype", None)
    dtype = getattr(getattr(dtype, "categories", None), "dtype", dtype)
    return sys.modules["pyarrow"].array(values) if hasattr(dtype, "pyarrow_dtype") else None


def has_columns(value: object) -> bool:
    # These two offer their labels as attributes, and one may be "columns".
    return hasattr(value, "columns") and not (
        is_a(value, "pandas", "Series") or is_a(value, "xarray", "DataArray")
    )


def as_list(values: object, label: str = "") -> list[Any]:
    # These can be iterated, but not as numbers in an order.
    if isinstance(values, (str, bytes, bytearray, AbstractSet, Mapping)) or not isinstance(
        values, Iterable
    ):
        raise TypeError(f"{label}expected a sequence, not {type(values).__name__}")
    return list(values)


def refuse_nulls(values: Any, where: Where) -> None:
    """For an Arrow array or a polars Series."""
    if values.null_count() if is_a(values, "polars", "Series") else values.null_count:
        _refuse_missing(np.asarray(values.is_null()), where)


def _refuse_missing(missing: NDArray[np.bool_], where: Where) -> None:
    if missing.any():
        place, cause = where(int(missing.argmax())), "the value is missing (null, masked or NaN)"
        if place.split()[-2] == "coin":  # and not a turn, an offset or a whole row
            cause += "; a 0 would be a coin, so if the row has ended, leave the cell out"
        raise ValueError(place + cause)


def _from_arrow(values: Any, where: Where) -> NDArray[Any]:
    refuse_nulls(values, where)
    # An extension gives its integers another meaning, such as a date. A dictionary may hold one.
    for kind in [values.type, getattr(values.type, "value_type", None)]:
        if is_a(kind, "pyarrow", "BaseExtensionType") and len(values):
            raise TypeError(f"{where(0)}the values are {kind}, not integers")
    return np.asarray(values)


def _from_pandas(values: Any, where: Where) -> NDArray[Any]:
    values = getattr(values, "array", values)  # or NumPy's probing would hash a Series' labels
    if (arrow := wrapped_arrow(values)) is not None:
        return _from_arrow(arrow, where)
    _refuse_missing(np.asarray(sys.modules["pandas"].isna(values)), where)
    # Unless it is told the type, pandas may pass through floats.
    if is_a(values.dtype, "pandas", "SparseDtype"):
        return np.asarray(values, values.dtype.subtype)
    return np.asarray(values, getattr(values.dtype, "numpy_dtype", None))


def _from_polars(values: Any, where: Where, label: str) -> NDArray[Any]:
    refuse_nulls(values, where)
    if values.dtype.is_nested():
        raise ValueError(f"{label}a row has one dimension, not 2")
    # NumPy has no integers of 128 bits.
    if str(values.dtype) in ("Object", "Int128", "UInt128") or len(values) == 0:
        return from_objects(values.to_list(), where)
    if not values.dtype.is_integer():
        raise TypeError(f"{where(0)}the values are {values.dtype}, not integers")
    return np.asarray(values)


def from_objects(values: list[Any], where: Where = _COIN) -> Int64s:
    return np.frombuffer(_pack(values, where), np.int64)


@functools.lru_cache(maxsize=512)
def _packer(length: int) -> Callable[..., bytes]:
    return struct.Struct(f"{length}q").pack


def _pack(values: list[Any] | tuple[Any, ...], where: Where) -> bytes:
    try:
        return _packer(len(values))(*values)
    except (struct.error, TypeError):
        for index, value in enumerate(values):
            _check_object(value, where, index)
        raise


def _check_object(value: Any, where: Where, index: int) -> None:
    if isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) > 0:
        raise ValueError(f"{where(index)}there is one dimension too many") from None
    try:
        whole = operator.index(value)
    except TypeError:
        kind = type(value).__name__
        raise TypeError(f"{where(index)}{reprlib.repr(value)} is {kind}, not an integer") from None
    if not -(2**63) <= whole < 2**63:
        raise OverflowError(f"{where(index)}the value does not fit int64") from None


def from_array(values: NDArray[Any], where: Where) -> Int64s:
    """The values in C order. A contiguous int64 array is not copied."""
    if hasattr(values, "mask"):
        _refuse_missing(np.ma.getmaskarray(values), where)
        values = np.asarray(values)
    if values.size == 0:
        return np.empty(0, np.int64)
    if values.dtype == object:
        return from_objects(values.ravel().tolist(), where)
    if values.dtype.kind not in "iu":
        if values.dtype.kind == "f":
            _refuse_missing(np.isnan(values), where)
        kind = "text" if values.dtype.kind in "SUT" else values.dtype
        raise TypeError(f"{where(0)}the values are {kind}, not integers")
    if values.dtype.kind == "u" and values.itemsize == 8 and int(values.max()) >= 2**63:
        raise OverflowError(f"{where(int(values.argmax()))}the value does not fit int64")
    return np.require(values, np.int64, ["C", "A"]).reshape(-1)
