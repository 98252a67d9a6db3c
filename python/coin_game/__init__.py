"""Two perfect players alternately take a coin from either end of a row. What does each get?

>>> solve([8, 15, 3, 7])
Scores(first=22, second=11)

A row is any sequence of integers, or one-dimensional NumPy, pandas or Arrow data. A contiguous
int64 array is never copied, and the GIL is released while the library works.

Results are exact, or there is an error: TypeError for floats, text, sets and dicts; ValueError for
missing values and the wrong number of dimensions; OverflowError for a coin or a result past int64.
"""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import byref, c_int32, c_int64, c_size_t
from typing import Literal, NamedTuple, SupportsIndex, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._convert import as_batch, as_row
from ._library import c, check

__all__ = [
    "Circle",
    "Scores",
    "best_move",
    "moves",
    "review",
    "solve",
    "solve_batch",
    "solve_circle",
]
__version__: str = c.coin_game_version().decode()

_Row = Union[ArrayLike, Iterable[SupportsIndex]]

_TO_LETTERS = bytes.maketrans(b"\0\1", b"LR")
_TO_SIDES = bytes.maketrans(b"LRlr", b"\0\1\0\1")


class Scores(NamedTuple):
    """What the players end up with.

    >>> scores = solve([1, 5, 2])
    >>> scores.margin, scores.winner
    (-2, 'second')
    """

    first: int
    second: int

    @property
    def margin(self) -> int:
        """The first player's total minus the second's."""
        return self.first - self.second

    @property
    def winner(self) -> Literal["first", "second"]:
        """The player with the larger total. A draw goes to the first."""
        return "first" if self.first >= self.second else "second"


class Circle(NamedTuple):
    """The totals on a circle, and the lowest index of a coin that is optimal to take first."""

    scores: Scores
    opening: int


def solve(row: _Row) -> Scores:
    """Both totals under perfect play.

    >>> first, second = solve(np.array([10, 20, 30]))
    >>> first
    40
    """
    coins, scores = as_row(row), (c_int64 * 2)()
    check(c.coin_game_solve(coins.ctypes.data, len(coins), scores))
    return Scores(*scores)


def best_move(row: _Row) -> Literal["L", "R"]:
    """An optimal first move. For a whole game use `moves`, which is linear.

    >>> best_move([8, 15, 3, 7])
    'R'
    """
    coins, side = as_row(row), c_int32()
    check(
        c.coin_game_best_move(coins.ctypes.data, len(coins), byref(side)),
        "an empty row has no move",
    )
    return "R" if side.value else "L"


def moves(row: _Row) -> str:
    """An optimal game, L or R for each turn. The last coin counts as left.

    >>> moves([8, 1, 2, 7])
    'LRRL'
    """
    coins = as_row(row)
    sides = np.empty(len(coins), np.uint8)
    check(c.coin_game_moves(coins.ctypes.data, len(coins), sides.ctypes.data))
    return sides.tobytes().translate(_TO_LETTERS).decode()


def review(row: _Row, line: str) -> NDArray[np.int64]:
    """For each move of a game or its start, how much less its player can be sure of after it than
    after the best move. `line` has L or R for each turn, in either case, as `moves` gives it.

    >>> review([8, 15, 3, 7], "LLRL").tolist()
    [7, 0, 0, 0]
    """
    if not isinstance(line, str):
        raise TypeError(f"the line is a string of L and R, not {type(line).__name__}")
    if wrong := line.lstrip("LRlr"):
        raise ValueError(f"turn {len(line) - len(wrong)}: {wrong[0]!r} is neither L nor R")
    coins, sides = as_row(row), line.encode().translate(_TO_SIDES)
    losses = np.empty(len(sides), np.int64)
    status = c.coin_game_review(
        coins.ctypes.data, len(coins), sides, len(sides), losses.ctypes.data
    )
    check(status, "there are more moves than coins")
    return losses


def solve_circle(row: _Row) -> Circle:
    """The game on a circle: the first player takes any coin, which leaves a row.

    >>> solve_circle([1, 100, 1])
    Circle(scores=Scores(first=101, second=1), opening=1)
    """
    coins, scores, opening = as_row(row), (c_int64 * 2)(), c_size_t()
    status = c.coin_game_solve_circle(coins.ctypes.data, len(coins), scores, byref(opening))
    check(status, "a circle needs at least one coin")
    return Circle(Scores(*scores), opening.value)


def solve_batch(rows: _Row | Iterable[_Row], offsets: _Row | None = None) -> NDArray[np.int64]:
    """Both totals of many rows, as an (n, 2) array.

    `rows` is a two-dimensional array, a DataFrame or Arrow table with a game in each row, a list
    of rows of any lengths, or an Arrow list array:

    >>> solve_batch([[10, 20, 30], [1, 5]]).tolist()
    [[40, 20], [5, 1]]

    With `offsets` it is all the values, and row r is rows[offsets[r]:offsets[r + 1]]:

    >>> solve_batch([10, 20, 30, 1, 5], offsets=[0, 3, 5]).tolist()
    [[40, 20], [5, 1]]
    """
    coins, bounds = as_batch(rows, offsets)
    scores, failed = np.empty((len(bounds) - 1, 2), np.int64), c_size_t()
    status = c.coin_game_solve_batch(
        coins.ctypes.data,
        len(coins),
        bounds.ctypes.data,
        len(scores),
        scores.ctypes.data,
        byref(failed),
    )
    check(
        status, "its offsets are negative, decrease or pass the last value", f"row {failed.value}: "
    )
    return scores
