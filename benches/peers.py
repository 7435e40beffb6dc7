"""dicescope beside FLINT and icepool: how fast, and whether they agree."""

import json
import math
import re
import sys
from collections.abc import Callable
from functools import partial

import flint
import icepool  # type: ignore[import-untyped]
from timing import in_turns, line, output, peer, process, row, titles

# The faces as they are written, and their weights from face 1 up.
Die = tuple[str, list[int]]
Dice = list[tuple[int, Die]]


def fair(sides: int) -> Die:
    return str(sides), [1] * sides


PLAIN: Dice = [(10000, fair(6))]
LOADED: Dice = [(8000, ("{1..5,6:3}", [1, 1, 1, 1, 1, 3]))]

# Each pool, and how many times faster than FLINT `prob` is to be.
POOLS: list[tuple[Dice, int]] = [
    (PLAIN, 10),
    ([(3000, fair(20))], 5),
    ([(1000, fair(100))], 20),
    ([(2000, fair(6)), (2000, fair(8))], 10),
    (LOADED, 8),
]


def notation(dice: Dice) -> str:
    return "+".join(f"{count}d{faces}" for count, (faces, _) in dice)


def middle(dice: Dice) -> str:
    """The sum that is furthest from both ends of the row."""
    return str(sum(count * (len(weights) + 1) for count, (_, weights) in dice) // 2)


def flint_row(dice: Dice) -> flint.fmpz_poly:
    powers = [flint.fmpz_poly(weights) ** count for count, (_, weights) in dice]
    return math.prod(powers[1:], start=powers[0])


def flint_table(dice: Dice) -> list[str]:
    return [str(count) for count in flint_row(dice).coeffs()]


def kept_half() -> icepool.Die:
    return icepool.d(20).highest(100, 50)


def exploding() -> icepool.Die:
    return 50 @ icepool.d(6).explode(depth=9)


def exploding_kept() -> icepool.Die:
    return icepool.d(10).explode(depth=9).highest(20, 5)


def product() -> icepool.Die:
    return icepool.d(1000) * icepool.d(1000)


# Each pool, the same in icepool, and what is asked of the row.
GAMES: list[tuple[str, Callable[[], icepool.Die], str]] = [
    ("100d20kh50", kept_half, "50×"),
    ("50d6!", exploding, "100×"),
    ("20d10!!kh5", exploding_kept, "10×"),
    ("d1000*d1000", product, "1,000 ms"),
]


def targets() -> None:
    titles(2, "Command", "Beside", "Theirs, ms", "Ours, ms", "Ratio", "Target")
    plain, loaded = (f"prob {notation(dice)} --at-most {middle(dice)}" for dice in (PLAIN, LOADED))
    # The counts at the high end are longer, so the most work lies above the middle.
    dearest = f"prob {notation(LOADED)} --at-most 30300"
    cases: list[tuple[str, str, Callable[[], object], str]] = [
        ("table 10000d6 --format csv", "FLINT", partial(flint_table, PLAIN), "3×"),
        (plain, "FLINT", partial(flint_row, PLAIN), "10×"),
        (loaded, "FLINT", partial(flint_row, LOADED), "8×"),
        (dearest, "FLINT", partial(flint_row, LOADED), ""),
        ("stats 50d6!", "icepool", exploding, ""),
        ("stats 20d10!!kh5", "icepool", exploding_kept, ""),
    ]
    for command, name, work, target in cases:
        theirs, ours = in_turns(peer(work), process(*command.split()))
        line(f"`{command}`", name, f"{theirs:.0f}", f"{ours:.1f}", f"{theirs / ours:.1f}×", target)


def rows() -> None:
    titles(1, "Pool", "FLINT, ms", "Row, ms", "Ratio", "`prob`, ms", "Ratio", "Target")
    for dice, target in POOLS:
        pool = notation(dice)
        prob = process("prob", pool, "--at-most", middle(dice))
        theirs, *ours = in_turns(peer(partial(flint_row, dice)), row(pool), prob, seconds=8)
        cells = [cell for time in ours for cell in (f"{time:.1f}", f"{theirs / time:.1f}×")]
        line(f"`{pool}`", f"{theirs:.0f}", *cells, f"{target}×")


def pause() -> None:
    """A virtual machine hands idle pages back to its host, which slows whatever needs many."""
    titles(1, "After a pause of 3 s", "FLINT, ms", "`prob`, ms", "Ratio", "Target")
    prob = process("prob", notation(LOADED), "--at-most", middle(LOADED))
    theirs, ours = in_turns(peer(partial(flint_row, LOADED)), prob, runs=3, pause=3)
    line(f"`{notation(LOADED)}`", f"{theirs:.0f}", f"{ours:.1f}", f"{theirs / ours:.1f}×", "4×")


def games() -> None:
    titles(1, "Pool", "icepool, ms", "Row, ms", "Ratio", "Target")
    for pool, die, target in GAMES:
        theirs, ours = in_turns(peer(die), row(pool))
        line(f"`{pool}`", f"{theirs:.0f}", f"{ours:.2f}", f"{theirs / ours:.0f}×", target)


def our_counts(pool: str) -> list[int]:
    lines = output("table", pool, "--format", "csv").splitlines()
    return [int(cells.split(",")[1]) for cells in lines[1:]]


def our_ways(pool: str, at_most: str) -> int:
    return int(json.loads(output("prob", pool, "--at-most", at_most, "--format", "json"))["ways"])


def check(pool: str, agrees: bool) -> None:
    if not agrees:
        sys.exit(f"{pool}: the counts disagree")


def de_moivre(n: int, k: int, at_most: int) -> int:
    """Σ (−1)ⁱ · C(n, i) · C(at_most − i·k, n), with each term made from the one before."""
    ways, term = flint.fmpz(0), flint.fmpz.bin_uiui(at_most, n)
    for i, top in enumerate(range(at_most, n - 1, -k)):
        ways += term
        term = term * ((i - n) * math.perm(top - n, k)) // ((i + 1) * math.perm(top, k))
    return int(ways)


def agreement() -> None:
    for dice, _ in POOLS:
        lowest = sum(count for count, _ in dice)
        theirs = sum(flint_row(dice).coeffs()[: int(middle(dice)) - lowest + 1])
        check(notation(dice), our_ways(notation(dice), middle(dice)) == int(theirs))
        fewer = [(count // 4, die) for count, die in dice]
        check(notation(fewer), our_counts(notation(fewer)) == flint_row(fewer).coeffs())
    print(
        "FLINT agrees on each `prob`, and on every count of each pool with a quarter of the dice."
    )
    for pool, die, _ in GAMES:
        # icepool stops a die after nine explosions.
        stopped = re.sub("!+", r"\g<0>depth9", pool)
        ours, counts = our_counts(stopped), die().quantities()
        scale, their_scale = sum(ours), sum(counts)
        check(pool, [ways * their_scale for ways in ours] == [ways * scale for ways in counts])
    print("icepool agrees on every chance of each of its pools.")
    check("100000d6", our_ways("100000d6", "349500") == de_moivre(100000, 6, 349500))
    print("De Moivre's formula agrees on `prob 100000d6 --at-most 349500`.")
