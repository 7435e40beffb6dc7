"""Builds dicescope, and measures it in milliseconds and megabytes."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context

from terminal import BINARY, ROOT

Timer = Callable[[], float]


def build() -> None:
    subprocess.check_call(["cargo", "build", "--locked", "--release"], cwd=ROOT)


@cache
def cold() -> str:
    """Builds the `cold` benchmark, and gives its path."""
    command = ["cargo", "bench", "--locked", "--no-run", "--bench", "cold", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(command, cwd=ROOT).splitlines())
    return str(next(m["executable"] for m in messages if m.get("target", {}).get("name") == "cold"))


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    _result = work()
    return (time.perf_counter() - started) * 1000


def process(*args: str) -> Timer:
    """Times a whole run of dicescope."""
    run = partial(subprocess.check_call, [BINARY, *args], stdout=subprocess.DEVNULL)
    return partial(milliseconds, run)


def row(pool: str) -> Timer:
    """Times the count of a whole row, inside a fresh process."""
    command = [cold(), pool]
    return lambda: float(subprocess.check_output(command))


def peer(work: Callable[[], object]) -> Timer:
    """Times some Python, inside a fresh process."""

    def timer() -> float:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            return fresh.submit(milliseconds, work).result()

    return timer


def in_turns(*timers: Timer, runs: int = 9, seconds: float = 5, pause: float = 0) -> list[float]:
    """The median of each timer, over so many rounds, or over three or more in so many seconds."""
    rounds: list[list[float]] = []
    deadline = time.perf_counter() + seconds
    while len(rounds) < runs and (len(rounds) < 3 or time.perf_counter() < deadline):
        rounds.append([])
        for timer in timers:
            time.sleep(pause)
            rounds[-1].append(timer())
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def time_and_memory(*args: str) -> tuple[float, float]:
    """The milliseconds and the peak megabytes of one run."""
    # A child's own peak would start from this process's size, so GNU time goes between.
    command = ["time", "--format=%M", str(BINARY), *args]
    started = time.perf_counter()
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return (time.perf_counter() - started) * 1000, int(result.stderr) * 1024 / 1e6


def output(*args: str) -> str:
    return subprocess.check_output([BINARY, *args], text=True, stderr=subprocess.DEVNULL)


def titles(words: int, *cells: str) -> None:
    """Starts a table whose first columns hold words, and the rest numbers."""
    line(*cells)
    print("|" + "---|" * words + "---:|" * (len(cells) - words))


def line(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
