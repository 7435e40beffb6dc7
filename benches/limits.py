"""Holds the limits against the real cost, by running the largest work of each kind."""

import re
import shlex
import subprocess
import sys
import tempfile

from terminal import BINARY
from timing import line, titles

MOST_SECONDS = 120
# The limit, and what the program itself takes.
MOST_MEBIBYTES = 1024 + 16

# Pools whose whole row is counted. `N` is searched for.
POOLS = [
    "Nd6",
    "1dN",
    "Nd{1..5,6:3}",
    "Nd4+900d6+900d8+900d10+900d12+900d20",
    "Nd{0:12345678901234567891,1:87654321098765432109}",
    "Nd{0,1,1000000}",
    "Nd{0,1,2,5,10,1000000}",
    "Nd{1,10,1000,100000,10000000,1000000000}",
    "Nd6dl1",
    "Nd20dl5",
    "Nd100dl50",
    "3dNdl1",
    "Nd1000kh3",
    "Nd1000kh100",
    "Nd6+100d20kh50",
    "Nd20kh10dh2",
    "Nd10kh50cs>=8",
    "1dN*1d1000",
]

QUESTIONS = [
    ("Nd6", "any 6"),
    ("Nd6", "any 1 and any 6"),
    ("Nd6", "any 1 and any 2 and any 3 and any 4 and any 5 and any 6"),
    ("Nd1000", "any 1 and any 500"),
    ("Nd6", "same"),
    ("Nd365", "different"),
    ("Nd365", "three of a kind"),
    ("1dN", "any 6"),
    ("1dN", "prime"),
    ("2dN", "first > second"),
    ("Nd6", "at least 50 sixes"),
    ("Nd6", "exactly 50 sixes and exactly 50 ones"),
    ("Nd6", "same or any 6"),
    ("Nd6", "even given any 6"),
    ("Nd6", "even given first 6"),
    ("Nd6", "even given any 1 and any 6"),
    ("Nd100", "even given any 6"),
    ("Nd6kh3", "even given any 6"),
    ("Nd6dl1", "even given any 1"),
    ("Nd6", "even and same"),
    ("Nd365", "even and different"),
    ("Nd6", "even and at least 50 sixes"),
    ("Nd6", "even given exactly 100 even"),
    ("Nd6kh3", "even and at least 20 sixes"),
    ("Nd6", "even given 50 of a kind"),
    ("Nd365", "even given three of a kind"),
    ("Nd6", "even given first > second"),
    ("1dN", "even given any 6"),
    ("1dN*1d1000", "even given first > second"),
    ("Nd{1,10,1000,100000,10000000,1000000000}", "even given any 1"),
]

KINDS = [
    *(f"plot '{pool}' -o {{folder}}/chart.svg" for pool in POOLS),
    *(f"prob '{pool}' --question '{question}'" for pool, question in QUESTIONS),
    "table Nd6 --format csv",
    "table Nd6dl1",
    "table 1dN --format json",
    "table 1dN --format csv --digits 1000",
    "roll 1dN --times 100000000",
    "stats Nd20",
    "stats 1dN",
    "stats 2dN",
    "sweep d1 --to N",
    "sweep d6 --to N",
    "sweep d6 --to N --question 'any 6'",
    "sweep d365 --to N --question different",
    "reach d1 N",
    "reach d{1,3,5,7,9,11,13} N",
]


def offer(kind: str, refusal: str) -> int:
    """The `N` that a refusal says would fit."""
    before = next(word for word in shlex.split(kind) if "N" in word).split("N")[0]
    found = re.search(rf"(?:; |to ){re.escape(before)}(\d+)\S* would fit", refusal)
    return int(found[1]) if found else sys.exit(f"{kind}: {refusal}")


def largest(kind: str, folder: str) -> tuple[str, float, float]:
    """Takes the program's offers until one is accepted. Gives it, its CPU seconds and its MiB."""
    n = 999_999_999_999 if "dN" in kind or " N" in kind else 99_999_999
    while True:
        command = kind.replace("N", str(n))
        words = shlex.split(command.replace("{folder}", folder))
        timed = ["time", "--format=%U %S %M", str(BINARY), "--lang", "en", *words]
        result = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        # That a condition can't happen is found only by doing the work.
        if result.returncode == 0 or "can't happen" in result.stderr:
            user, system, kibibytes = map(float, result.stderr.split()[-3:])
            return command.replace("{folder}/", ""), user + system, kibibytes / 1024
        n = offer(kind, result.stderr)


def limits(words: list[str]) -> None:
    """Runs the kinds that contain any of `words`, or all of them."""
    titles(1, "Largest accepted", "CPU seconds", "Peak, MiB")
    past = []
    with tempfile.TemporaryDirectory() as folder:
        for kind in KINDS:
            if not words or any(word in kind for word in words):
                command, seconds, mebibytes = largest(kind, folder)
                line(f"`{command}`", f"{seconds:.1f}", f"{mebibytes:.0f}")
                if seconds > MOST_SECONDS or mebibytes > MOST_MEBIBYTES:
                    past.append(command)
    if past:
        sys.exit(f"accepted, but past the limits: {'; '.join(past)}")
