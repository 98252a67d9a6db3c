"""Which columns are coins. docs/languages.md has these lists too. # stands for any number."""

import re
from collections.abc import Sequence
from typing import Any

# A library keeps these names for an index.
RESERVED = {"__index_level_#__", "__null_dask_index__"}
# A reader gives these to a column with no name, which is most often a saved index.
MADE_UP = {
    *["", "none", "nan", "index", "level_#"],
    *["unnamed: #", "unnamed: #.#", "unnamed: #_level_#", "unnamed_#", "__unnamed__#"],
}
# So it does these, but also to every column of a file with no heading.
NUMBERED = {"column#", "column_#", "_c#", "_#"}


def coin_places(names: Sequence[object]) -> list[int]:
    """The places of the columns that are coins. Refuses a first one that may be an index."""
    places = [place for place, name in enumerate(names) if not _is_reserved(name)]
    if places:
        first = names[places[0]]
        forms = (_form(names[place]) for place in places)
        if _is_made_up(first) or (_form(first) in NUMBERED and not NUMBERED.issuperset(forms)):
            raise ValueError(
                f"the first column or label, {first!r}, may be a saved index: if it is, drop it and "
                "any other index; if the values are all coins, pass their .to_numpy() or np.asarray()"
            )
    return places


def arrow_index_places(names: list[str], saved: dict[str, Any]) -> Sequence[int]:
    """The places of an Arrow table's index. `saved` is what pandas noted of the table it made."""
    index = [name for name in saved.get("index_columns", []) if name in names]
    saved_names = [column.get("field_name") for column in saved.get("columns", [])]
    for name in index:
        has_namesake = max(names.count(name), saved_names.count(name)) > index.count(name)
        if has_namesake and not _is_reserved(name):
            if names != saved_names:
                raise ValueError(
                    f"column {name!r} may be the index or a coin: select the coins by position, "
                    "and pass np.asarray() of that"
                )
            return range(len(names) - len(index), len(names))  # pandas puts the index last
    return [place for place, name in enumerate(names) if name in index]


def _form(name: object) -> str:
    return re.sub(r"\d+", "#", str(name).lower())


def _is_reserved(name: object) -> bool:
    # The prefix is tested first only for speed: a row can have a million labels.
    return isinstance(name, str) and name.startswith("__") and _form(name) in RESERVED


def _is_made_up(name: object) -> bool:
    # Several rows of headings give a tuple of names, or in Arrow its text: "('index', '')".
    levels = _form(name).strip("(),").split(", ")
    return all(level.strip("' ") in MADE_UP for level in levels)
