"""The C interface, as include/coin_game.h declares it. ctypes releases the GIL for each call."""

import ctypes
import sys
from ctypes import c_char_p, c_size_t, c_void_p
from pathlib import Path

_NAME = {"win32": "coin_game.dll", "darwin": "libcoin_game.dylib"}.get(
    sys.platform, "libcoin_game.so"
)
_OVERFLOW, _OUT_OF_MEMORY = 2, 4
BAD_OFFSETS = "its offsets are negative, decrease or pass the last value"

# After `pip install -e`, the package has two folders: one for its source, and one for the library.
_places = [Path(folder, _NAME) for folder in sys.modules[__name__.rpartition(".")[0]].__path__]
PATH = next(filter(Path.exists, _places), _places[0])

c = ctypes.CDLL(str(PATH))
_row = (c_void_p, c_size_t)
_batch = (*_row, c_void_p, c_size_t)
c.coin_game_solve.argtypes = [*_row, c_void_p]
c.coin_game_best_move.argtypes = [*_row, c_void_p]
c.coin_game_moves.argtypes = [*_row, c_void_p]
c.coin_game_review.argtypes = [*_row, c_void_p, c_size_t, c_void_p]
c.coin_game_solve_circle.argtypes = [*_row, c_void_p, c_void_p]
c.coin_game_solve_batch.argtypes = [*_batch, c_void_p, c_void_p]
c.coin_game_moves_batch.argtypes = [*_batch, c_void_p, c_void_p]
c.coin_game_review_batch.argtypes = [*_batch, c_void_p, c_void_p, c_void_p]
c.coin_game_version.restype = c_char_p


def error(
    status: int, invalid: str = "invalid argument", result: str = "total", where: str = ""
) -> Exception:
    """`invalid` says what the call's one bad argument can be, and `result` what can overflow."""
    if status == _OVERFLOW:
        return OverflowError(f"{where}a {result} overflows 64 bits")
    if status == _OUT_OF_MEMORY:
        return MemoryError(f"{where}out of memory")
    return ValueError(where + invalid)
