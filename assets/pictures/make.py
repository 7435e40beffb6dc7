"""Drives the real program on a pseudo-terminal, and paints what it shows."""

import contextlib
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont
from pyte.screens import Char
from terminal import BINARY, DOWN, FRAME_END, LEFT, UP, Explorer

HERE = Path(__file__).resolve().parent
COLUMNS, ROWS = 96, 28
WIDTH, HEIGHT, MARGIN = 10, 20, 12
FONTS = {
    bold: ImageFont.truetype(name, 16)
    for bold, name in ((False, "DejaVuSansMono.ttf"), (True, "DejaVuSansMono-Bold.ttf"))
}
PAPER, INK = "#14161b", "#dfe4ec"
# The program's colours, as the emulator names them.
COLOURS = (
    *("0087af", "005f87", "87afd7", "ff8700", "af5f00", "ffd787", "8a8a8a", "585858", "00af5f"),
    *("875faf", "5f87d7", "00afaf", "5faf5f", "afaf5f", "d75f87", "d75f5f"),
    *("d0d0d0", "ffffff", "000000"),
)
# The moving picture keeps one in so many of the program's frames, which are this far apart.
EVERY, FRAME_MILLISECONDS = 2, 30
END = "\x1b[F"
# Block and line characters are painted, as terminals do, so that they join up. Each is a list of
# rectangles in eighths of a cell: left, top, right, bottom.
UPWARD, DOWNWARD = (3.6, 0, 4.4, 4.2), (3.6, 3.8, 4.4, 8)
LEFTWARD, RIGHTWARD = (0, 3.8, 4.4, 4.2), (3.6, 3.8, 8, 4.2)
SHAPES: dict[str, list[tuple[float, float, float, float]]] = {
    **{block: [(0, 7 - i, 8, 8)] for i, block in enumerate("▁▂▃▄▅▆▇█")},
    "▔": [(0, 0, 8, 0.8)],
    "_": [(0, 7.6, 8, 8)],
    "▌": [(0, 0, 4, 8)],
    "━": [(0, 3.4, 8, 4.6)],
    "─": [LEFTWARD, RIGHTWARD],
    "│": [UPWARD, DOWNWARD],
    "╭": [DOWNWARD, RIGHTWARD],
    "╮": [DOWNWARD, LEFTWARD],
    "╰": [UPWARD, RIGHTWARD],
    "╯": [UPWARD, LEFTWARD],
    "┴": [UPWARD, LEFTWARD, RIGHTWARD],
}
# The column and row of each dot of a braille cell, from its lowest bit up.
DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
SHAPES |= {
    chr(0x2800 + bits): [
        (1 + 4 * x, 0.5 + 2 * y, 3.4 + 4 * x, 1.7 + 2 * y)
        for bit, (x, y) in enumerate(DOTS)
        if bits >> bit & 1
    ]
    for bits in range(256)
}


def swatches() -> Image.Image:
    """A few blends of each ink with the paper. One small palette keeps the files small."""
    paper = ImageColor.getrgb(PAPER)
    blends = [
        round(under + (over - under) * share)
        for ink in (PAPER, INK, *(f"#{colour}" for colour in COLOURS))
        for share in (1, 0.7, 0.4)
        for over, under in zip(ImageColor.getrgb(ink), paper, strict=True)
    ]
    image = Image.new("P", (1, 1))
    image.putpalette(blends)
    return image


SWATCHES = swatches()


class Camera(Explorer):
    def picture(self) -> Image.Image:
        size = (COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN)
        image = Image.new("RGB", size, PAPER)
        draw = ImageDraw.Draw(image)
        for row in range(ROWS):
            for column in range(COLUMNS):
                cell = self.screen.buffer[row][column]
                paint(draw, cell, MARGIN + column * WIDTH, MARGIN + row * HEIGHT)
        return image.quantize(palette=SWATCHES, dither=Image.Dither.NONE)

    def film(self, until: Callable[[], bool]) -> Iterator[Image.Image]:
        """Press Space, and take pictures of what plays until it has got so far."""
        os.write(self.fd, b" ")
        output, count = b"", 0
        while not until():
            while FRAME_END not in output:
                output += os.read(self.fd, 1 << 16)
            frame, output = output.split(FRAME_END, 1)
            self.feed(frame)
            count += 1
            if count % EVERY == 0 or until():
                yield self.picture()


def paint(draw: ImageDraw.ImageDraw, cell: Char, x: int, y: int) -> None:
    def fill(shape: tuple[float, float, float, float], colour: str) -> None:
        left, right = (x + round(edge * WIDTH / 8) for edge in shape[::2])
        top, bottom = (y + round(edge * HEIGHT / 8) for edge in shape[1::2])
        draw.rectangle((left, top, max(left, right - 1), max(top, bottom - 1)), colour)

    ink = f"#{cell.fg}" if cell.fg in COLOURS else INK
    paper = f"#{cell.bg}" if cell.bg in COLOURS else PAPER
    if cell.reverse:
        ink, paper = paper, ink
    if paper != PAPER:
        fill((0, 0, 8, 8), paper)
    for shape in SHAPES.get(cell.data, []) + (SHAPES["_"] if cell.underscore else []):
        fill(shape, ink)
    if cell.data not in SHAPES:
        draw.text((x, y), cell.data, ink, FONTS[cell.bold])


def still(name: str, args: list[str], keys: list[str], awaited: str = "") -> None:
    """The screen after `keys`, once it shows the `awaited` words."""
    with Camera(args, COLUMNS, ROWS) as camera:
        for key in keys:
            camera.press(key)
        if awaited not in camera.text():
            camera.press("", until=lambda: awaited in camera.text())
        camera.picture().save(HERE / f"{name}.png", optimize=True)


def animation() -> None:
    """Two dice, the copies that make three and four, and then the bell."""
    with Camera([], COLUMNS, ROWS) as camera:
        shots = [(camera.picture(), 1800)]
        camera.press("3")
        shots.append((camera.picture(), 1200))
        film = camera.film(until=lambda: "= 14 " in camera.text() and "from" in camera.text())
        shots += [(picture, EVERY * FRAME_MILLISECONDS) for picture in film]
        shots.append((camera.picture(), 2000))
    # The first explorer has played on while its pictures were painted.
    with Camera(["4d6"], COLUMNS, ROWS) as camera:
        for key, milliseconds in [*[(UP, 260)] * 8, ("b", 2000)]:
            camera.press(key)
            shots.append((camera.picture(), milliseconds))
    frames, durations = zip(*shots, strict=True)
    frames[0].save(
        HERE / "tour.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )


def main() -> None:
    animation()
    still("bell", ["12d{1:8,2:4,3..6}"], ["b"])
    still("outcomes", [], ["2", "/", "7 given any 6\r"])
    still("recurrence", ["3d6"], ["3", LEFT])
    still("algorithm", ["3d6"], ["4", "x", DOWN * 7, "\r", END])
    still("roll", ["d6"], ["5", "m", DOWN * 6, "\r", "y", "y", "y"])
    still("race", [], ["5", "m", END, "\r", "y"])
    still("trend", ["4d6"], ["6", "/", "any 6\r"], awaited="passes a half")
    # After the first group's last count, the second group's column opens by itself.
    counts = [0, 3, 2, 6, 4, 9, 3, 6, 4, 1, 2, 2, 1, 2, 6, 4, 7, 6, 6, 1, 4, 1]
    typed = [f"{count}\r" for count in counts]
    # The Tally view saves what is typed, in the folder that it runs in.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        still("tally", [], ["7", "e", *typed, "\x1b"])
    skewed = [f"{n}d{{1:8,2:4,3..6}}" for n in (1, 2, 5, 30)]
    slide = ["--panels", "--axis", "standardised", "--bell", "--lang", "en"]
    subprocess.check_call([BINARY, "plot", *skewed, *slide, "-o", HERE / "chart.svg"])


if __name__ == "__main__":
    main()
