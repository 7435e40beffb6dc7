"""The real program on a pseudo-terminal, with an emulator to read its screen."""

import fcntl
import os
import pty
import select
import struct
import termios
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

import pyte

ROOT = Path(__file__).resolve().parent.parent
BINARY = ROOT / "target/release/dicescope"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
FRAME_END = b"\x1b[?2026l"
PATIENCE = 60.0


class Explorer:
    """A running `dicescope`."""

    def __init__(self, args: list[str], columns: int, rows: int) -> None:
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
            environment = {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
            os.execve(BINARY, ["dicescope", "--seed", "1", *args], environment)
        self.press("")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.quit()

    def text(self) -> str:
        return "\n".join(self.screen.display)

    def is_settled(self) -> bool:
        return not any(word in self.text() for word in ("counting…", "comparing…"))

    def feed(self, output: bytes) -> None:
        self.stream.feed(output)

    def press(self, keys: str, until: Callable[[], bool] | None = None) -> float:
        """Send keys, and give the milliseconds to the end of the first frame that will do."""
        done = until or self.is_settled
        # A frame that is already waiting is no answer to these keys.
        while keys and select.select([self.fd], [], [], 0)[0]:
            self.feed(os.read(self.fd, 1 << 16))
        started = time.perf_counter()
        os.write(self.fd, keys.encode())
        while True:
            # The emulator is slow, so it runs only once the program has gone quiet.
            frames = self.read_frames()
            for ended, output in frames:
                self.feed(output)
                if done():
                    for _, later in (frame for frame in frames if frame[0] > ended):
                        self.feed(later)
                    return (ended - started) * 1000

    def read_frames(self) -> list[tuple[float, bytes]]:
        """Each frame until there is a pause, with the time at which it ended."""
        frames: list[tuple[float, bytes]] = []
        output = b""
        while select.select([self.fd], [], [], 0.08 if frames and not output else PATIENCE)[0]:
            output += os.read(self.fd, 1 << 16)
            if output.endswith(FRAME_END):
                frames.append((time.perf_counter(), output))
                output = b""
        if not frames:
            raise TimeoutError(self.text())
        return frames

    def megabytes(self, field: str) -> float:
        """`VmRSS` now, or `VmHWM` at its peak. Linux only."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) * 1024 / 1e6

    def quit(self) -> float:
        """Press Ctrl-C, and give the milliseconds until the process has ended."""
        if self.pid == 0:
            return 0.0
        started = time.perf_counter()
        os.write(self.fd, b"\x03")
        try:
            while os.read(self.fd, 1 << 16):
                pass
        except OSError:
            pass  # This is how Linux reports that the other end has closed.
        os.waitpid(self.pid, 0)
        os.close(self.fd)
        self.pid = 0
        return (time.perf_counter() - started) * 1000
