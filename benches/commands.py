"""Whole commands, against their own targets."""

import random
import tempfile
from pathlib import Path

from timing import in_turns, line, process, row, time_and_memory, titles


def dropping() -> None:
    titles(1, "Work", "`2000d6`, ms", "`2000d6dl1`, ms", "Ratio", "Target")
    pools = ["2000d6", "2000d6dl1"]
    for name, timers in (
        ("Row", [row(pool) for pool in pools]),
        ("`prob`", [process("prob", pool, "--at-most", "7000") for pool in pools]),
    ):
        plain, dropped = in_turns(*timers)
        line(name, f"{plain:.1f}", f"{dropped:.1f}", f"{dropped / plain:.1f}×", "20×")


def commands() -> None:
    cases = [
        ("prob 10000d6 --at-most 35000", "25 MB"),
        ("stats 10000d6", "25 MB"),
        ("table 10000d6 --format csv", "25 MB"),
        ("prob 100000d6 --at-most 350000", "10 s, 100 MB"),
        ("stats 100000d6", "10 s, 100 MB"),
        ("stats 100d{0,1,2,5,10,1000000}", "10 s"),
        ("stats 131d{1,2,3,100000}", "10 s"),
        ("stats 452d{0,1,1000000}", "10 s"),
        ("stats 397d{0:0.9,1:0.09,1000000:0.01}", "10 s"),
        ("stats 100d20kh50+3083d6", "10 s"),
        ("sweep d6 --to 1000 --question >=3500", "2 s"),
        ("fit 2d6 million-rolls.csv", "1 s"),
        ("plot 2d6 3d6 --bell -o chart.png", "1 s"),
    ]
    titles(1, "Command", "Seconds", "Peak, MB", "Target")
    with tempfile.TemporaryDirectory() as folder:
        throw = random.Random(1654).randint
        rolls = (f"{throw(1, 6) + throw(1, 6)}\n" for _ in range(1_000_000))
        Path(folder, "million-rolls.csv").write_text("sum\n" + "".join(rolls))
        for command, target in cases:
            args = [f"{folder}/{w}" if w.endswith((".csv", ".png")) else w for w in command.split()]
            runs = [time_and_memory(*args)]
            if runs[0][0] < 1000:
                runs += [time_and_memory(*args) for _ in range(4)]
            time, megabytes = sorted(runs)[len(runs) // 2]
            line(f"`{command}`", f"{time / 1000:.2f}", f"{megabytes:.0f}", target)
