"""Two perfect players alternately take a coin from either end of a row. What does each get?

>>> solve([8, 15, 3, 7])
Scores(first=22, second=11)

A row is any sequence of integers, or one-dimensional NumPy, pandas, Arrow or polars data. A
contiguous int64 array of more than 4,096 coins is never copied, and the GIL is released while the
library works.

Results are exact, or there is an error: TypeError for floats, text, sets, dicts, None in a list
and a missing line or letter of moves; ValueError for a masked, null or NaN entry in a numeric array,
for None in a pandas Series, for the wrong number of dimensions, and for a first column that may be
a saved index, such as "Unnamed: 0"; OverflowError for a coin or a result past int64.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from ctypes import byref, c_char, c_int32, c_int64, c_size_t
from struct import Struct
from typing import Any, Literal, NamedTuple, SupportsIndex, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._batches import Batch, as_batch
from ._library import BAD_OFFSETS, c, error
from ._lines import TO_LETTERS, as_line, as_sides
from ._rows import address_of, as_c_row

__all__ = [
    "Circle",
    "Scores",
    "best_move",
    "moves",
    "moves_batch",
    "review",
    "review_batch",
    "solve",
    "solve_batch",
    "solve_circle",
]
__version__: str = c.coin_game_version().decode()

_Row = Union[ArrayLike, Iterable[SupportsIndex]]
_Rows = Union[_Row, Iterable[_Row]]

_CScores = c_int64 * 2
_read_scores = Struct("2q").unpack
# The address of a writable buffer. An array's own `ctypes` takes longer than a short game.
_address: Callable[[Any], object] = (c_char * 0).from_buffer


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
    coins, length = as_c_row(row)
    scores = _CScores()
    if status := c.coin_game_solve(coins, length, scores):
        raise error(status)
    return tuple.__new__(Scores, _read_scores(scores))  # Scores() would add a Python call


def best_move(row: _Row) -> Literal["L", "R"]:
    """An optimal first move. For a whole game use `moves`, which is linear.

    >>> best_move([8, 15, 3, 7])
    'R'
    """
    coins, length = as_c_row(row)
    side = c_int32()
    if status := c.coin_game_best_move(coins, length, byref(side)):
        raise error(status, "an empty row has no move")
    return "R" if side.value else "L"


def moves(row: _Row) -> str:
    """An optimal game, L or R for each turn. The last coin counts as left.

    >>> moves([8, 1, 2, 7])
    'LRRL'
    """
    coins, length = as_c_row(row)
    sides = bytearray(length)
    if status := c.coin_game_moves(coins, length, _address(sides)):
        raise error(status)
    return sides.translate(TO_LETTERS).decode()


def review(row: _Row, line: str | _Row) -> NDArray[np.int64]:
    """What each move of a game, or of its start, lost: the best total that the player could reach
    before the move, minus the best after it.

    `line` has L or R for each turn, in either case, as a string or a sequence of letters; or 0 and
    1, as `moves_batch` gives them.

    >>> review([8, 15, 3, 7], "LLRL").tolist()
    [7, 0, 0, 0]
    >>> review([8, 15, 3, 7], [1, 0]).tolist()
    [0, 0]
    """
    sides = as_line(line)
    coins, length = as_c_row(row)
    losses = np.empty(len(sides), np.int64)
    if status := c.coin_game_review(coins, length, sides, len(sides), _address(losses)):
        raise error(status, "there are more moves than coins", "loss")
    return losses


def solve_circle(row: _Row) -> Circle:
    """The game on a circle: the first player takes any coin, which leaves a row.

    >>> solve_circle([1, 100, 1])
    Circle(scores=Scores(first=101, second=1), opening=1)
    """
    coins, length = as_c_row(row)
    scores, opening = _CScores(), c_size_t()
    if status := c.coin_game_solve_circle(coins, length, scores, byref(opening)):
        raise error(status, "a circle needs at least one coin")
    return tuple.__new__(Circle, (tuple.__new__(Scores, _read_scores(scores)), opening.value))


def solve_batch(rows: _Rows, offsets: _Row | None = None) -> NDArray[np.int64]:
    """Both totals of many rows, as an (n, 2) array.

    `rows` is a two-dimensional array, a frame with a game in each row, a list of rows of any
    lengths, or a column of lists:

    >>> solve_batch([[10, 20, 30], [1, 5]]).tolist()
    [[40, 20], [5, 1]]

    With `offsets` it is all the values, and row r is rows[offsets[r]:offsets[r + 1]]:

    >>> solve_batch([10, 20, 30, 1, 5], offsets=[0, 3, 5]).tolist()
    [[40, 20], [5, 1]]
    """
    batch = as_batch(rows, offsets)
    scores = np.empty((len(batch.bounds) - 1, 2), np.int64)
    _run(c.coin_game_solve_batch, batch, scores)
    return scores


def moves_batch(rows: _Rows, offsets: _Row | None = None) -> NDArray[np.uint8]:
    """An optimal game for each row, with 0 for left and 1 for right. It takes what `solve_batch` takes.

    For a two-dimensional array or a frame, the result has two dimensions:

    >>> moves_batch(np.array([[1, 5], [5, 1]])).tolist()
    [[1, 0], [0, 0]]

    Otherwise it is flat and laid out like the values, with 0 for a value that is in no row:

    >>> moves_batch([[1, 5], [1, 2, 4]]).tolist()
    [1, 0, 1, 1, 0]
    """
    batch = as_batch(rows, offsets)
    sides = np.zeros(batch.shape, np.uint8)
    _run(c.coin_game_moves_batch, batch, sides)
    return sides


def review_batch(
    rows: _Rows, lines: _Rows | Iterable[str], offsets: _Row | None = None
) -> NDArray[np.int64]:
    """What each move of each game lost, in the form that `moves_batch` gives.

    `lines` is an array in that form too, or a string of L and R for each row. Each line must be its
    row's whole game.

    >>> review_batch([[1, 5], [1, 2, 4]], ["LL", "RRL"]).tolist()
    [4, 0, 0, 0, 0]
    """
    batch = as_batch(rows, offsets)
    losses = np.zeros(batch.shape, np.int64)
    _run(c.coin_game_review_batch, batch, as_sides(lines, batch), losses, result="loss")
    return losses


def _run(
    function: Callable[..., int], batch: Batch, *arrays: NDArray[Any], result: str = "total"
) -> None:
    coins, bounds, _ = batch
    failed = c_size_t()
    addresses = map(address_of, arrays)
    if status := function(
        address_of(coins),
        len(coins),
        address_of(bounds),
        len(bounds) - 1,
        *addresses,
        byref(failed),
    ):
        raise error(status, BAD_OFFSETS, result, f"row {failed.value}: ")
