"""Times dicescope beside FLINT and icepool, checks that they agree, and prints Markdown."""

import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import flint
import icepool  # type: ignore[import-untyped]
from terminal import BINARY, DOWN, RIGHT, ROOT, UP, Explorer

RUNS = 15

# Each pool, its dice as (count, weights from face 1 up), and the ratio to reach.
Dice = list[tuple[int, list[int]]]
POOLS: list[tuple[str, Dice, int]] = [
    ("10000d6", [(10000, [1] * 6)], 2),
    ("3000d20", [(3000, [1] * 20)], 5),
    ("1000d100", [(1000, [1] * 100)], 20),
    ("2000d6+2000d8", [(2000, [1] * 6), (2000, [1] * 8)], 10),
    ("8000d{1..5,6:3}", [(8000, [1, 1, 1, 1, 1, 3])], 2),
]


def flint_row(dice: Dice) -> flint.fmpz_poly:
    powers = [flint.fmpz_poly(weights) ** count for count, weights in dice]
    return math.prod(powers[1:], start=powers[0])


def time_flint(dice: Dice) -> float:
    started = time.perf_counter()
    _row = flint_row(dice)
    return (time.perf_counter() - started) * 1000


def icepool_row() -> list[int]:
    return list(icepool.d(20).highest(100, 50).quantities())


def time_icepool() -> float:
    started = time.perf_counter()
    _row = icepool_row()
    return (time.perf_counter() - started) * 1000


def in_fresh_process(timer: Callable[..., float], *args: object) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(timer, *args).result()


def build() -> str:
    """Builds the program and the `cold` benchmark, and gives the path of the latter."""
    command = ["cargo", "bench", "--locked", "--no-run", "--bench", "cold", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(command, cwd=ROOT).splitlines())
    cold = next(m["executable"] for m in messages if m.get("target", {}).get("name") == "cold")
    subprocess.check_call(["cargo", "build", "--locked", "--release"], cwd=ROOT)
    return str(cold)


def run(*args: str) -> float:
    """The milliseconds of a whole process."""
    started = time.perf_counter()
    subprocess.check_call([BINARY, *args], stdout=subprocess.DEVNULL)
    return (time.perf_counter() - started) * 1000


def peak_megabytes(*args: str) -> float:
    # A child's own peak would start from this process's size, so GNU time goes between.
    command = ["time", "--format=%M", str(BINARY), *args]
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(result.stderr) * 1024 / 1e6


def our_counts(pool: str) -> Iterator[str]:
    command = [str(BINARY), "table", pool, "--format", "csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        lines = iter(process.stdout or [])
        next(lines)
        yield from (line.split(",")[1] for line in lines)


def check(pool: str, expected: Iterator[str]) -> None:
    if not all(ours == theirs for ours, theirs in zip(our_counts(pool), expected, strict=True)):
        sys.exit(f"{pool}: the counts disagree")


def rows(cold: str) -> None:
    print("| Pool | Peer, ms | Row, ms | Ratio | `prob`, ms | Ratio | Target |")
    print("|---|---:|---:|---:|---:|---:|---:|")

    def report(pool: str, middle: int, target: int, peer: Callable[[], float]) -> None:
        runs = [
            (
                peer(),
                float(subprocess.check_output([cold, pool])),
                run("prob", pool, "--at-most", str(middle)),
            )
            for _ in range(RUNS)
        ]
        theirs, row, whole = map(statistics.median, zip(*runs, strict=True))
        times = f"{row:.1f} | {theirs / row:.1f}× | {whole:.1f} | {theirs / whole:.1f}×"
        print(f"| `{pool}` | {theirs:.0f} | {times} | {target}× |", flush=True)

    for pool, dice, target in POOLS:
        middle = sum(count * (len(weights) + 1) for count, weights in dice) // 2
        report(pool, middle, target, partial(in_fresh_process, time_flint, dice))
    report("100d20kh50", 750, 50, partial(in_fresh_process, time_icepool))


def agreement() -> None:
    for pool, dice, _ in POOLS:
        check(pool, map(str, flint_row(dice).coeffs()))
    check("100d20kh50", map(str, icepool_row()))
    print("Every count of every row agrees with the peer's.")


def keys() -> None:
    print("| Dice | View | Key | Median, ms | Worst, ms |\n|---|---|---|---:|---:|")
    lenses = ["p", UP, "b", "g", "m", "a", "a", "a", "e", "/", "<", "3", "4", "0", "0", "\r"]
    views = {"Shape": ["1"], "Shape, every lens": lenses, "Outcomes": ["2"], "Recurrence": ["3"]}
    cases = [(dice, *view) for dice in ("1000d6", "10000d6") for view in views.items()]
    cases += [("39d6", "Algorithm, at its end", ["4", ">"])]
    cases += [(dice, "Roll", ["5", "y"]) for dice in ("1000d6", "10000d6")]
    for dice, view, setup in sorted(cases, key=lambda case: len(case[0])):
        with Explorer([dice], 120, 40) as explorer:
            for key in setup:
                explorer.press(key)
            # Going up and then down would find rows that are already counted.
            steps = [UP, DOWN] * 10 if view.startswith("Algorithm") else [UP] * 20
            for name, presses in (("↑", steps), ("→", [RIGHT] * 20)):
                if name == "→" and setup is lenses:
                    explorer.press("e")
                times = [explorer.press(key) for key in presses]
                figures = f"{statistics.median(times):.1f} | {max(times):.1f}"
                print(f"| `{dice}` | {view} | {name} | {figures} |", flush=True)

    with Explorer(["30000d6"], 120, 40) as explorer:
        explorer.press(UP, until=lambda: not explorer.is_settled())
        down = explorer.press(DOWN)
        explorer.press(UP, until=lambda: not explorer.is_settled())
        print(f"\nWhile 30001d6 is being counted, ↓ takes {down:.1f} ms", end=" ")
        print(f"and quitting {explorer.quit():.1f} ms.")


def memory() -> None:
    print("| Work | Peak, MB |\n|---|---:|")
    for args in (
        ["prob", "10000d6", "--at-most", "35000"],
        ["table", "10000d6", "--format", "csv"],
    ):
        print(f"| `{' '.join(args)}` | {peak_megabytes(*args):.0f} |", flush=True)
    for view, setup in (("Shape", "1"), ("Shape, pinned", "p"), ("Recurrence, pinned", "p3")):
        with Explorer(["10000d6"], 120, 40) as explorer:
            explorer.press(setup)
            sizes = []
            for change in range(1000 if view == "Shape" else 100):
                explorer.press(UP if change % 20 < 10 else DOWN)
                sizes.append(explorer.megabytes("VmRSS"))
            growth = f"{max(sizes[:20]):.0f} MB at first, {max(sizes[-20:]):.0f} at last"
            name = f"Explorer, {view}: {len(sizes)} changes of n ({growth})"
            print(f"| {name} | {explorer.megabytes('VmHWM'):.0f} |", flush=True)


def main() -> None:
    sys.set_int_max_str_digits(0)
    cold = build()
    parts = {"rows": lambda: rows(cold), "agreement": agreement, "keys": keys, "memory": memory}
    for name in sys.argv[1:] or parts:
        print(f"\n## {name}\n")
        parts[name]()


if __name__ == "__main__":
    main()
