"""Draws the hard cases, to be looked at: `python -m tools.gallery`."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from engine.rules import Rules
from engine.rulesets import MAGNETIC
from render import draw_board, draw_replay
from tools.scenes import FINALS, PLAYERS, SCENES, moving, record_of

PHONE, GAP, COLUMNS = 272, 12, 5
DARK, LIGHT = "#313338", "#ffffff"  # Discord's themes
DOCS = Path(__file__).parents[1] / "docs"

# Red and green as one, which is roughly how they look without green cones.
RED_GREEN = (0.37, 0.86, -0.23, 0, 0.28, 0.67, 0.05, 0, -0.01, 0.04, 0.97, 0)


def on_phone(png: bytes) -> Image.Image:
    picture = Image.open(BytesIO(png)).convert("RGB")
    size = PHONE, round(picture.height * PHONE / picture.width)
    return picture.resize(size, Image.Resampling.LANCZOS)


def sheet(pictures: Sequence[Image.Image], background: str) -> Image.Image:
    across, down = PHONE + GAP, max(picture.height for picture in pictures) + GAP
    rows = ceil(len(pictures) / COLUMNS)
    page = Image.new("RGB", (COLUMNS * across + GAP, rows * down + GAP), background)
    for number, picture in enumerate(pictures):
        row, column = divmod(number, COLUMNS)
        page.paste(picture, (GAP + column * across, GAP + row * down))
    return page


def draw_gallery(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    game = record_of(Rules.seating(MAGNETIC, 4))
    pngs = {name: draw_board(scene()) for name, scene in SCENES.items()}
    pngs |= {name: final() for name, final in FINALS.items()}
    small = {name: on_phone(png) for name, png in pngs.items()}
    for name, png in pngs.items():
        (folder / f"{name}.png").write_bytes(png)
        small[name].save(folder / f"{name}-{PHONE}.png")
    dark = sheet(list(small.values()), DARK)
    dark.save(folder / "all-dark.png")
    dark.convert("L").save(folder / "all-grey.png")
    dark.convert("RGB", RED_GREEN).save(folder / "all-red-green.png")
    sheet(list(small.values()), LIGHT).save(folder / "all-light.png")
    (folder / "moving.gif").write_bytes(moving(game))
    (folder / "replay.gif").write_bytes(draw_replay(game, PLAYERS))


def main(
    folder: Annotated[Path, typer.Argument()] = Path("gallery"),
    cover: Annotated[bool, typer.Option(help="Redraw the pictures in docs instead.")] = False,
) -> None:
    """Draw the gallery of hard cases."""
    if cover:
        (DOCS / "board.png").write_bytes(draw_board(SCENES["four-arms"]()))
        (DOCS / "result.png").write_bytes(FINALS["final-of-four"]())
    else:
        draw_gallery(folder)
    print(DOCS if cover else folder)


if __name__ == "__main__":
    typer.run(main)
