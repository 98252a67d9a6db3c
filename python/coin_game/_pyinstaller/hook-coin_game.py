"""Has PyInstaller bundle the library, which no import leads it to."""

from coin_game._library import PATH

binaries = [(str(PATH), "coin_game")]
