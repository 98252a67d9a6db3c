"""report.py BUILD_DIR LAST_BUILD_DIR CHART [PAGE]: runs the benchmarks, and prints the tables.

With PAGE, each table also replaces the text between the two markers of its name there.
"""

from __future__ import annotations

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median

import chart

MILLION = "1000000"

# Nanoseconds per coin for each contender, one for each round.
Race = dict[str, list[float]]
# By job, and then by shape and length.
Times = dict[str, dict[tuple[str, str], Race]]


def measure(*commands: Sequence[str | Path]) -> Times:
    """Runs programs that print "job/shape length contender time" for each round."""
    times: Times = defaultdict(lambda: defaultdict(dict))
    for command in commands:
        for line in subprocess.check_output(command, text=True).splitlines():
            job, shape, length, contender, time = line.replace("/", " ").split()
            times[job][shape, length].setdefault(contender, []).append(float(time))
    return times


def speed(race: Race, peer: str, contender: str = "ours") -> float:
    """A busy neighbour comes and goes, so only times from the same round are compared."""
    return median(x / y for x, y in zip(race[peer], race[contender], strict=True))


def figure(value: float) -> str:
    if value < 0.01:
        return f"{value:.5f}"
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def against(race: Race, peer: str, contender: str = "ours") -> str:
    """A loss is in bold."""
    ratio = speed(race, peer, contender)
    return f"**{figure(ratio)}×**" if round(ratio, 2) < 1 else f"{figure(ratio)}×"


def coins(length: str) -> str:
    return " to ".join(f"{int(part):,}" for part in length.split("-"))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [headings, ["---"] * len(headings), *rows])


def listing(
    times: Times, jobs: Sequence[str], peers: Sequence[str], shapes: Sequence[str] = ()
) -> str:
    """A line for each race of these jobs."""
    return table(
        ["call", "coins", "length", "ns per coin", *(f"against {peer}" for peer in peers)],
        (
            [
                job,
                shape,
                coins(length),
                figure(median(race["ours"])),
                *(against(race, peer) if peer in race else "" for peer in peers),
            ]
            for job in jobs
            for (shape, length), race in sorted(times[job].items(), key=lambda entry: entry[0][0])
            if not shapes or shape.removesuffix("-mirrored") in shapes
        ),
    )


def by_shape(times: Times) -> str:
    races, lengths = times["max"], ["10", "100", "1000", MILLION]
    shapes = [shape for shape, length in races if length == MILLION]
    return table(
        ["shape", *map(coins, lengths), "against last, at worst"],
        (
            [
                shape,
                *(against(races[shape, length], "stack") for length in lengths),
                against(
                    min((races[shape, n] for n in lengths), key=lambda race: speed(race, "last")),
                    "last",
                ),
            ]
            for shape in shapes
        ),
    )


def short_positions(times: Times, job: str) -> str:
    races = times[job]

    def cells(race: Race) -> list[str]:
        return [figure(median(race["ours"])), against(race, "table"), against(race, "last")]

    headings = ["ns per coin", "against table", "against last"]
    return table(
        ["length", *headings, *(f"large: {heading}" for heading in headings)],
        (
            [coins(n), *cells(races["random", n]), *cells(races["large", n])]
            for shape, n in races
            if shape == "random"
        ),
    )


def long_positions(times: Times) -> str:
    def row(job: str, length: str) -> list[str]:
        races = {shape: race for (shape, n), race in times[f"long_{job}"].items() if n == length}
        took = {shape: median(race["ours"]) for shape, race in races.items()}
        slowest = max(took, key=took.__getitem__)
        last = median(speed(race, "last") for race in races.values())
        return [
            job,
            coins(length),
            figure(took["random"]),
            against(races["random"], "sweeps"),
            f"{figure(took[slowest])} ({slowest})",
            f"{figure(last)}×",
        ]

    return table(
        [
            "call",
            "length",
            "ns per coin",
            "against sweeps",
            "ns for the slowest shape",
            "against last, median shape",
        ],
        (row(job, length) for job in ["review", "circle"] for length in ["100000", MILLION]),
    )


def python(times: Times) -> str:
    rows = [
        [
            name if job == "python" else f"solve_batch: {name.replace('-', ' ')}",
            coins(length),
            figure(median(race[name])),
            against(race, "stack", name),
        ]
        for job in ["python", "python_batch"]
        for (_, length), race in times[job].items()
        for name in race
        if name != "stack"
    ]
    (((_, length), games),) = times["python_games"].items()
    bulk = [
        [
            f"{call}_batch",
            coins(length),
            figure(median(games[f"{call}_batch"])),
            against(games, call, f"{call}_batch"),
        ]
        for call in ["moves", "review"]
    ]
    headings = ["call", "length", "ns per coin"]
    return (
        table([*headings, "against plain Python"], rows)
        + "\n"
        + table([*headings, "against loop"], bulk)
    )


def main(build: Path, last: Path, picture: Path, page: Path | None = None) -> None:
    here = Path(__file__).parent
    times = measure(
        [
            build / "bench",
            last / ("libcoin_game.dylib" if sys.platform == "darwin" else "libcoin_game.so"),
        ],
        [sys.executable, here / "programs.py", build, last],
        [sys.executable, here / "package.py"],
    )
    tables = {
        "lengths": listing(times, ["max"], ["stack", "sum", "last"], ["random", "signed"]),
        "textbook": listing(times, ["textbook"], ["table"]).replace("| textbook", "| max"),
        "shapes": by_shape(times),
        "moves": listing(times, ["moves", "best_move"], ["stack", "last"]),
        "batches": listing(
            times, ["batch", "moves_batch", "review_batch"], ["stack", "loop", "last"]
        ),
        "reviews": short_positions(times, "review"),
        "circles": short_positions(times, "circle"),
        "long positions": long_positions(times),
        "program": listing(times, ["text"], ["reader", "last"]).replace("| text", "| coin-game"),
        "python": python(times),
    }
    for name, text in tables.items():
        print(f"{name}\n\n{text}")
        if page:
            marker = f"<!-- {name} -->\n"
            before, _, after = page.read_text(encoding="utf-8").split(marker)
            page.write_text(marker.join([before, f"\n{text}\n", after]), encoding="utf-8")

    groups = {
        shape: [median(race[who]) for who in ("ours", "stack", "sum")]
        for (shape, length), race in times["max"].items()
        if length == MILLION
    }
    title = "Nanoseconds per coin, on a row of a million (less is better)"
    picture.write_text(chart.bars(title, ["coin_game", "stack", "plain sum"], groups))
    print(f"The chart is {picture}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
