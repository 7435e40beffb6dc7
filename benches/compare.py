"""Runs the named parts of the benchmark, or all of them, and prints Markdown."""

import sys

import commands
import limits
import peers
import screens
import timing


def targets() -> None:
    """The few figures that matter most, in about a minute."""
    peers.targets()
    print()
    screens.next_row()


PARTS = {
    "targets": targets,
    "rows": peers.rows,
    "pause": peers.pause,
    "dropping": commands.dropping,
    "games": peers.games,
    "commands": commands.commands,
    "agreement": peers.agreement,
    "keys": screens.keys,
    "memory": screens.memory,
}


def main() -> None:
    names = sys.argv[1:] or list(PARTS)
    if names[0] == "limits":
        timing.build()
        return limits.limits(names[1:])
    if unknown := [name for name in names if name not in PARTS]:
        sys.exit(f"no part is called {unknown[0]}; there are: {' '.join(PARTS)}")
    sys.set_int_max_str_digits(0)
    timing.build()
    for name in names:
        print(f"\n## {name}\n", flush=True)
        PARTS[name]()


if __name__ == "__main__":
    main()
