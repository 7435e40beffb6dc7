"""The explorer on a pseudo-terminal: from a key to its frame, and its memory."""

import statistics

from terminal import DOWN, LEFT, RIGHT, UP, Explorer
from timing import line, titles

PRESSES = 12

# Each screen, and the keys that lead to it.
VIEWS = {
    "Shape": ["1"],
    "Shape, pinned": ["p", UP],
    "Shape, every lens": ["p", UP, *"bgaaa", "m", DOWN, "\r", "/<3400\r"],
    "Outcomes": ["2"],
    "Recurrence": ["3"],
    "Roll": ["5", "y"],
    "Trend": ["6"],
    "Tally": ["7"],
}


def presses(dice: str, setup: list[str], *series: list[str]) -> list[list[float]]:
    with Explorer([dice], 120, 40) as explorer:
        for key in setup:
            explorer.press(key)
        return [[explorer.press(key) for key in keys] for keys in series]


def median_and_worst(times: list[float]) -> str:
    return f"{statistics.median(times):.1f}, {max(times):.1f}"


def next_row() -> None:
    titles(1, "At 10000d6", "Median and worst, ms", "Target")
    for name, setup, key in (("↑", [], UP), ("→ in Trend", VIEWS["Trend"], RIGHT)):
        [times] = presses("10000d6", setup, [key] * PRESSES)
        line(name, median_and_worst(times), "16")


def keys() -> None:
    titles(1, "View", "1000d6, ↑", "1000d6, →", "10000d6, ↑", "10000d6, →")
    ups = {}
    for view, setup in VIEWS.items():
        # Going up and then down would find rows that are already counted.
        series = [UP] * PRESSES, [RIGHT] * PRESSES
        small, large = (presses(dice, setup, *series) for dice in ("1000d6", "10000d6"))
        ups[view] = statistics.median(large[0])
        line(view, *map(median_and_worst, small + large))
    ratio = ups["Shape, pinned"] / ups["Shape"]
    print(f"\nAt 10000d6, ↑ takes {ratio:.2f}× as long with a pin as without; the target is 1.5×.")

    [steps] = presses("39d6", ["4", ">"], [UP, DOWN] * (PRESSES // 2))
    print(f"In the Algorithm view, with 39d6 run to its end, n takes {median_and_worst(steps)} ms.")
    [moves] = presses("128509d6kh3", ["b"], [LEFT, RIGHT] * (PRESSES // 2))
    print(f"At 128509d6kh3 with the bell, the cursor takes {median_and_worst(moves)} ms.")
    with Explorer(["30000d6"], 120, 40) as explorer:
        explorer.press(UP, until=lambda: not explorer.is_settled())
        down = explorer.press(DOWN)
        explorer.press(UP, until=lambda: not explorer.is_settled())
        print(f"While 30001d6 is being counted, ↓ takes {down:.1f} ms", end=" ")
        print(f"and quitting {explorer.quit():.1f} ms.")


def memory() -> None:
    titles(1, "The explorer", "First 20 keys, MB", "Last 20 keys, MB", "Peak, MB", "Target")
    there_and_back = [UP] * 10 + [DOWN] * 10
    for name, dice, pressed, target in (
        ("10000d6, 100 changes of n", "10000d6", there_and_back * 5, "250"),
        ("The same with a pin, 40 changes", "10000d6", ["p", *there_and_back * 2], "250"),
        ("And in the Recurrence view", "10000d6", ["p", "3", *there_and_back * 2], "300"),
        ("1271d1000, then `p` `↓` `↓`", "1271d1000", ["p", DOWN, DOWN], "2 GiB"),
    ):
        with Explorer([dice], 120, 40) as explorer:
            sizes = []
            for key in pressed:
                explorer.press(key)
                sizes.append(explorer.megabytes("VmRSS"))
            figures = max(sizes[:20]), max(sizes[-20:]), explorer.megabytes("VmHWM")
            line(name, *(f"{megabytes:.0f}" for megabytes in figures), target)
