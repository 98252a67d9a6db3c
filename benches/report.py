"""report.py BUILD_DIR LAST_BUILD_DIR CHART [PAGE]: runs the benchmarks, and prints the tables.

First comes every race, and then the tables of docs/benchmarks.md. With PAGE, each of those also
replaces the text between the two markers of its name there.
"""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path
from statistics import median

import chart

MILLION = "1000000"
PEERS = ["stack", "sum", "table", "loop", "sweeps", "reader", "last"]
# The reviews and circles on which the textbook's table is right.
SHAPES_FOR_TABLE = ["small", "random", "contest", "large", "huge"]

# Nanoseconds per coin for each contender, one for each round.
Race = dict[str, list[float]]
# By job, shape and length.
Times = dict[tuple[str, str, str], Race]


def measure(*commands: Sequence[str | Path]) -> Times:
    """Runs programs that print "job/shape length contender time" for each round."""
    times: Times = {}
    for command in commands:
        for line in subprocess.check_output(command, text=True).splitlines():
            job, shape, length, contender, time = line.replace("/", " ").split()
            times.setdefault((job, shape, length), {}).setdefault(contender, []).append(float(time))
    return times


def figure(value: float) -> str:
    if value < 0.01:
        return f"{value:.5f}"
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def lead(race: Race, peer: str) -> float:
    """A busy neighbour comes and goes, so only times of one round are compared."""
    return median(x / y for x, y in zip(race[peer], race["ours"], strict=True))


def against(race: Race, peer: str) -> str:
    """A loss is in bold."""
    if peer not in race:
        return ""
    ratio = lead(race, peer)
    return f"**{figure(ratio)}×**" if round(ratio, 2) < 1 else f"{figure(ratio)}×"


def coins(length: str) -> str:
    return " to ".join(f"{int(part):,}" for part in length.split("-"))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [headings, ["---"] * len(headings), *rows])


def listing(races: Times, peers: Sequence[str]) -> str:
    return table(
        ["call", "input", "length", "ns per coin", *(f"against {peer}" for peer in peers)],
        (
            [
                job,
                shape,
                coins(length),
                figure(median(race["ours"])),
                *(against(race, peer) for peer in peers),
            ]
            for (job, shape, length), race in races.items()
        ),
    )


def chosen(times: Times, *choices: str) -> Times:
    """A choice is a job, a shape and some lengths, such as "max random 10 100"."""
    return {
        (job, shape, length): times[job, shape, length]
        for job, shape, *lengths in map(str.split, choices)
        for length in lengths
    }


def long_rows(times: Times, wanted_job: str) -> dict[str, Race]:
    """That job's races on a million coins, by shape."""
    return {
        shape: race
        for (job, shape, length), race in times.items()
        if (job, length) == (wanted_job, MILLION)
    }


def by_shape(times: Times) -> str:
    lengths = ["10", "100", "1000", MILLION]
    rows = (
        [shape, *(against(times["max", shape, length], "stack") for length in lengths)]
        for shape in long_rows(times, "max")
    )
    return table(["shape", *map(coins, lengths)], rows)


def short_positions(times: Times, job: str) -> str:
    shapes = [*SHAPES_FOR_TABLE, "far-apart"]
    rows = (
        [
            coins(length),
            *(against(times.get((job, shape, length), {}), "table") for shape in shapes),
        ]
        for length in ["1", "4", "10", "17", "25", "65", "100", "200", "500", "1000", "5000"]
    )
    return table([f"{job}: length", *shapes], rows)


def worst_positions(times: Times) -> str:
    """Of every length that was timed: where the peer is right, and where it is not."""
    worst: Times = {}
    for shapes, job in product([SHAPES_FOR_TABLE, ["far-apart"]], ["review", "circle"]):
        races = (key for key in times if key[0] == job and key[1] in shapes)
        key = min(races, key=lambda key: lead(times[key], "table"))
        worst[key] = times[key]
    return listing(worst, ["table"])


def long_positions(times: Times) -> str:
    choices = []
    for job in ["long_review", "long_circle"]:
        took = {shape: median(race["ours"]) for shape, race in long_rows(times, job).items()}
        slowest = max(took, key=took.__getitem__)
        choices += [f"{job} random {MILLION}", f"{job} {slowest} {MILLION}"]
    return listing(chosen(times, *choices), ["sweeps"]).replace("long_", "")


def python_arrays(times: Times) -> str:
    calls = ["solve", "best_move", "moves", "review", "solve_circle"]
    jobs = {call: (call, "int64-array") for call in calls}
    jobs |= {"solve, int32": ("solve", "int32-array"), "solve, Series": ("solve", "Series")}
    rows = (
        [
            coins(length),
            *(against(times[call, form, length], "stack") for call, form in jobs.values()),
        ]
        for length in ["10", "100", "1000", "4096", "4097", MILLION]
    )
    return table(["length", *jobs], rows)


def page_tables(times: Times) -> dict[str, str]:
    def some(peers: str, *choices: str) -> str:
        return listing(chosen(times, *choices), peers.split())

    return {
        "lengths": some("stack sum", f"max random 1 2 4 10 100 1000 {MILLION} 100000000"),
        "textbook": some("table", "textbook random 1000").replace("textbook", "max"),
        "shapes": by_shape(times),
        "moves": some("stack", f"moves random 10 100 {MILLION}", "best_move random 10 1000"),
        "batches": some(
            "stack loop",
            "batch random 2 10 1-16 1-100",
            "batch large 10 20",
            "moves_batch random 10",
            "review_batch random 10",
        ),
        "short reviews": short_positions(times, "review"),
        "short circles": short_positions(times, "circle"),
        "worst positions": worst_positions(times),
        "long positions": long_positions(times),
        "program": some(
            "reader",
            "coin-game small 10",
            "coin-game random 10 1000 10000000",
            "coin-game signed 5000",
            "list-with-spaces digit 1000",
            "list-with-commas random 10 1000",
            "print-losses random 10 1000",
        ),
        "python": some(
            "stack loop",
            "solve list 10 1000",
            "solve int64-array 10 1000",
            "solve stacked-pandas-frame 100000",
            "solve Series-with-text-labels 100000",
            "review list 10 1000",
            "solve_circle list 10",
            *(
                f"solve_batch {form} 10"
                for form in [
                    "list-of-lists",
                    "NumPy-array",
                    "pandas-frame",
                    "Arrow-lists",
                    "polars-frame",
                ]
            ),
            "moves_batch NumPy-array 10",
            "review_batch NumPy-array 10",
        ),
        "python arrays": python_arrays(times),
    }


def main(build: Path, last: Path, picture: Path, page: Path | None = None) -> None:
    here = Path(__file__).parent
    times = measure(
        [
            build / "bench",
            last / ("libcoin_game.dylib" if sys.platform == "darwin" else "libcoin_game.so"),
        ],
        [sys.executable, here / "programs.py", build, last],
        [sys.executable, here / "package.py", last],
    )
    print(f"every race\n\n{listing(times, PEERS)}")
    for name, text in page_tables(times).items():
        print(f"{name}\n\n{text}")
        if page:
            marker = f"<!-- {name} -->\n"
            before, _, after = page.read_text(encoding="utf-8").split(marker)
            page.write_text(marker.join([before, f"\n{text}\n", after]), encoding="utf-8")

    groups = {
        shape: [median(race[who]) for who in ("ours", "stack", "sum")]
        for shape, race in long_rows(times, "max").items()
    }
    title = "Nanoseconds per coin, on a row of a million (less is better)"
    picture.write_text(chart.bars(title, ["coin_game", "stack", "plain sum"], groups))
    print(f"The chart is {picture}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
