"""report.py BUILD_DIR CHART [PAGE]: runs the benchmarks, prints the tables and draws the chart.

With PAGE, the tables also replace those between its two markers.
"""

from __future__ import annotations

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median

import chart

MILLION = 10**6
MIXED = 0
MARKER = "<!-- scripts/bench -->\n"

# Nanoseconds per coin, by shape and length, then by contender: one for each round.
Race = dict[str, list[float]]
Times = dict[tuple[str, int], Race]


def measure(*command: str | Path) -> Times:
    """Runs a program that prints "shape length contender time" for each round."""
    times: Times = defaultdict(dict)
    for line in subprocess.check_output(command, text=True).splitlines():
        shape, length, contender, time = line.split()
        times[shape, int(length)].setdefault(contender, []).append(float(time))
    return times


def ratio(a: Sequence[float], b: Sequence[float]) -> float:
    """A busy neighbour comes and goes, so only times from the same round are compared."""
    return median(x / y for x, y in zip(a, b, strict=True))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [headings, ["---"] * len(headings), *rows])


def targets(times: Times, shapes: Sequence[str]) -> str:
    def ratios(a: str, b: str, among: Sequence[str], lengths: Sequence[int]) -> list[float]:
        return [ratio(times[shape, n][a], times[shape, n][b]) for shape in among for n in lengths]

    def growth(contender: str) -> list[float]:
        return [
            10 * ratio(times[s, MILLION][contender], times[s, 10**5][contender]) for s in shapes
        ]

    def at_most(limit: float, measured: list[float]) -> list[str]:
        return [f"≤ {limit}", f"{max(measured):.3g}" + " (missed)" * (max(measured) > limit)]

    def at_least(limit: float, measured: list[float]) -> list[str]:
        return [f"≥ {limit}", f"{min(measured):.3g}" + " (missed)" * (min(measured) < limit)]

    random, noise = ["random"], ["random", "signed"]
    regular = ["ascending", "descending", "equal", "mountain"]
    middling = [100, 128, 200, 1000, 10_000, MILLION]
    races = [
        (noise, "10^8", [10**8], "max", "sum", at_most, 1.25),
        (random, "10^6", [MILLION], "max", "sum", at_most, 1.25),
        (noise, "10^6", [MILLION], "stack", "max", at_least, 8),
        (random, "1,000", [1000], "stack", "max", at_least, 7),
        (["signed"], "1,000", [1000], "stack", "max", at_least, 4),
        (noise, "1,000", [1000], "table", "max", at_least, 100),
        (regular, "10^6", [MILLION], "stack", "max", at_least, 3),
        (shapes, "100 to 10^6", middling, "stack", "max", at_least, 1.25),
        (shapes, "10", [10], "stack", "max", at_least, 1),
        (noise, "10^6", [MILLION], "moves", "solve", at_most, 2),
        (noise, "10^6", [MILLION], "best_move", "solve", at_most, 1.1),
        (random, "10^5 × 10", [10], "stack", "batch", at_least, 4),
        (["large"], "10^5 × 10", [10], "stack", "batch", at_least, 2.5),
        (noise, "10^5 × 10", [10], "batch", "solve", at_most, 1),
        (random, "mixed, 1 to 100", [MIXED], "batch", "solve", at_most, 1),
        (random, "10^6", [MILLION], "review_by_sweeps", "review", at_least, 500),
        (random, "10^6", [MILLION], "circle_by_sweeps", "circle", at_least, 500),
        (["text"], "10^7", [10**7], "coin-game", "reader", at_most, 1.5),
        (["text"], "10^6 × 10", [10], "coin-game", "reader", at_most, 1.5),
        (["python"], "10^6 × 10", [10], "ctypes_loop", "numpy", at_least, 20),
        *(
            (["python"], "10^6 × 10", [10], form, "copy_and_numpy", at_most, 2)
            for form in ["frame", "nullable_frame", "arrow", "chunked_arrow"]
        ),
    ]
    rows = [
        [
            "every shape" if among is shapes else ", ".join(among),
            coins,
            f"{a} / {b}",
            *bound(limit, ratios(a, b, among, lengths)),
        ]
        for among, coins, lengths, a, b, bound, limit in races
    ]
    for who in ["review", "circle"]:
        rows.append(["every shape", "10^6 / 10^5", who, *at_most(25, growth(who))])
    return table(["rows", "coins", "ratio of times", "target", "worst measured"], rows)


def by_shape(times: Times, shapes: Sequence[str]) -> str:
    def cell(race: Race) -> str:
        return (
            f"{median(race['max']):.2f} ({ratio(race['stack'], race['max']):.1f}×)" if race else ""
        )

    lengths = sorted({length for (_, length), race in times.items() if "max" in race})
    return table(
        ["shape", *(f"{length:,}" for length in lengths)],
        ([shape, *(cell(times.get((shape, n), {})) for n in lengths)] for shape in shapes),
    )


def positions(times: Times, shapes: Sequence[str]) -> str:
    def spread(contender: str) -> str:
        measured = [median(times[shape, MILLION][contender]) for shape in shapes]
        return f"{min(measured):.0f} to {max(measured):.0f}"

    return (
        f"At 10^6 coins, a review takes {spread('review')} nanoseconds per coin by shape, "
        f"and a circle {spread('circle')}."
    )


def main(build: Path, picture: Path, page: Path | None = None) -> None:
    times = measure(build / "bench")
    times |= measure(sys.executable, Path(__file__).with_name("programs.py"), build)
    times |= measure(sys.executable, Path(__file__).with_name("package.py"))
    shapes = [shape for shape, length in times if length == MILLION]
    tables = (
        f"\n{targets(times, shapes)}\nNanoseconds per coin for `coin_game_max` by length of row, "
        f"and how many times faster it is than the stack:\n\n{by_shape(times, shapes)}\n"
        f"{positions(times, shapes)}\n\n"
    )
    print(tables + f"The chart is {picture}")

    groups = {
        s: [median(times[s, MILLION][who]) for who in ("max", "stack", "sum")] for s in shapes
    }
    title = "Nanoseconds per coin, on a row of a million (less is better)"
    picture.write_text(chart.bars(title, ["coin_game_max", "stack", "plain sum"], groups))
    if page:
        before, _, after = page.read_text(encoding="utf-8").split(MARKER)
        page.write_text(MARKER.join([before, tables, after]), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
