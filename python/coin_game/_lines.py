"""Lines of play: L and R for people, and the bytes 0 and 1 for the library."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._batches import Batch, as_batch, bounds_of, in_rows, lengths_of
from ._library import BAD_OFFSETS
from ._rows import Int64s, Where, as_array, as_list, as_row, has_columns, is_array, without_index

TO_LETTERS = bytes.maketrans(b"\0\1", b"LR")
_TO_SIDES = bytes.maketrans(b"LRlr", b"\0\1\0\1")
_TURN: Where = "turn {}: ".format


def as_line(line: Any) -> bytes:
    """The sides of one game, or of its start."""
    if isinstance(line, str):
        return _from_letters(line, _TURN)
    line = list(line) if isinstance(line, (bytes, bytearray)) else without_index(line)
    turns = as_array(line) if is_array(line) else as_list(line, "the line: ")
    if _has_text(turns):
        return _from_letters(_spell(turns, ""), _TURN)
    # An array is passed as it came, since as_array drops the Arrow types that as_row refuses.
    sides = as_row(line if is_array(line) else turns, _TURN, "the line: ")
    _require_sides(sides, _TURN)
    return sides.astype(np.uint8).tobytes()


def _spell(line: Any, label: str) -> str:
    """Joins a sequence of letters."""
    letters = as_list(line, label)
    for turn, letter in enumerate(letters):
        if not isinstance(letter, str) or len(letter) != 1:
            raise TypeError(f"{label}{_TURN(turn)}{letter!r} is not a letter")
    return "".join(letters)


def _from_letters(line: str, where: Where) -> bytes:
    if wrong := line.lstrip("LRlr"):
        raise ValueError(f"{where(len(line) - len(wrong))}{wrong[0]!r} is neither L nor R")
    return line.encode().translate(_TO_SIDES)


def as_sides(lines: Any, batch: Batch) -> NDArray[np.uint8]:
    """A whole game for each row, laid out like the batch's values."""
    bounds, sides = batch.bounds, np.zeros(len(batch.values), np.uint8)
    starts, stops = bounds[:-1], bounds[1:]
    if (bad := (starts < 0) | (stops < starts) | (stops > len(sides))).any():
        raise ValueError(f"row {bad.argmax()}: {BAD_OFFSETS}")

    sides[bounds[0] : bounds[-1]] = _turns(lines, bounds, batch.shape)
    return sides


def _turns(lines: Any, bounds: Int64s, shape: tuple[int, ...]) -> NDArray[Any]:
    """The turns of all the rows, end to end. A bad turn is named before a bad length."""
    # What moves_batch gives needs no wider copy.
    if type(lines) is np.ndarray and lines.dtype == np.uint8 and lines.shape == shape:
        return _from_flat(lines.reshape(-1), bounds, lines.size)

    if not has_columns(lines):
        lines = as_array(lines) if is_array(lines) else as_list(lines, "lines: ")
        is_flat = np.ndim(lines[0]) == 0 if len(lines) else np.ndim(lines) == 1
        if _has_text(lines if is_flat else next(filter(np.size, lines), ())):
            return _from_texts(as_list(lines), bounds)
        if is_flat:
            return _from_flat(as_row(lines, in_rows(bounds, "turn")), bounds, int(np.prod(shape)))

    games = as_batch(lines, item="turn")
    _require_sides(games.values, in_rows(games.bounds, "turn"))
    _require_whole_games(np.diff(games.bounds), bounds)
    return games.values


def _from_texts(lines: list[Any], bounds: Int64s) -> NDArray[np.uint8]:
    texts = [
        line if isinstance(line, str) else _spell(line, f"row {row}: ")
        for row, line in enumerate(lines)
    ]
    lengths = lengths_of(texts)
    turns = _from_letters("".join(texts), in_rows(bounds_of(lengths), "turn"))
    _require_whole_games(lengths, bounds)
    return np.frombuffer(turns, np.uint8)


def _from_flat(sides: NDArray[Any], bounds: Int64s, values: int) -> NDArray[Any]:
    turns = sides[bounds[0] : bounds[-1]]
    _require_sides(turns, in_rows(bounds - bounds[0], "turn"))
    if len(sides) != values:
        _require_whole_games(np.diff(bounds.clip(max=len(sides))), bounds)
        raise ValueError(f"got {_count(len(sides), 'side')} for {_count(values, 'value')}")
    return turns


def _has_text(values: Any) -> bool:
    if isinstance(values, np.ndarray) and (values.ndim != 1 or values.dtype.kind not in "OUT"):
        return False
    kinds = set(map(type, values)) if isinstance(values, Iterable) else set()
    return any(issubclass(kind, str) for kind in kinds)


def _require_sides(turns: NDArray[Any], where: Where) -> None:
    if len(turns) and (turns.min() < 0 or turns.max() > 1):
        index = int(((turns < 0) | (turns > 1)).argmax())
        raise ValueError(f"{where(index)}{turns[index]} is neither 0 (left) nor 1 (right)")


def _require_whole_games(turns: Int64s, bounds: Int64s) -> None:
    coins = np.diff(bounds)
    if len(turns) != len(coins):
        row = min(len(turns), len(coins))
        raise ValueError(
            f"row {row}: got {_count(len(turns), 'line')} for {_count(len(coins), 'row')}"
        )
    if (wrong := turns != coins).any():
        row = int(wrong.argmax())
        moves = _count(turns[row], "move")
        raise ValueError(f"row {row}: the line has {moves} for {_count(coins[row], 'coin')}")


def _count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
