"""The C interface, as include/coin_game.h declares it. ctypes releases the GIL for each call."""

import ctypes
import sys
from ctypes import c_char_p, c_int32, c_size_t, c_void_p
from pathlib import Path

_NAMES = {"win32": "coin_game.dll", "darwin": "libcoin_game.dylib"}
_ERRORS = {2: OverflowError, 4: MemoryError}

c = ctypes.CDLL(str(Path(__file__).with_name(_NAMES.get(sys.platform, "libcoin_game.so"))))
_row = (c_void_p, c_size_t)
c.coin_game_solve.argtypes = [*_row, c_void_p]
c.coin_game_best_move.argtypes = [*_row, c_void_p]
c.coin_game_moves.argtypes = [*_row, c_void_p]
c.coin_game_review.argtypes = [*_row, c_char_p, c_size_t, c_void_p]
c.coin_game_solve_circle.argtypes = [*_row, c_void_p, c_void_p]
c.coin_game_solve_batch.argtypes = [*_row, c_void_p, c_size_t, c_void_p, c_void_p]
c.coin_game_status_message.argtypes = [c_int32]
c.coin_game_status_message.restype = c_char_p
c.coin_game_version.restype = c_char_p


def check(status: int, if_invalid: str = "", where: str = "") -> None:
    """Raises for a status. `if_invalid` says what the call's one bad argument can be."""
    if status:
        error = _ERRORS.get(status, ValueError)
        message = c.coin_game_status_message(status).decode()
        raise error(where + (if_invalid if error is ValueError and if_invalid else message))
