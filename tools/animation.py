"""Films a solo game with the real bot, at a phone's width: `python -m tools.animation`.

It plays `fasttrack demo` in the Chromium that is on the PATH, and needs the extra `animation`.
Besides the README's film, it saves the lobby and the turn that docs/playing.md shows.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from PIL import Image, ImageSequence
from playwright.sync_api import Locator, Page, expect, sync_playwright

from render.motion import MOST_MS

DOCS = Path(__file__).parents[1] / "docs"
MOST_BYTES = 1_500_000
CHOICES_SHOWN = 3

_DEMO = "from bot.cli import main; main(['demo'])"
_LOOK_MS, _PRESS_MS, _END_MS = 1500, 500, 5000
_AVATAR_WIDTH = 62  # pixels, of the margin beside a message
_CHOICE = re.compile(r"^\W*[A-Z] · ")
_TEMPTING = re.compile("home|captures|💥|[Rr]ide|[Ee]nter")
_SETTLED = """() => simcordPreview.ready && !simcordPreview.pendingAction
    && [...document.images].every(image => image.complete)"""
_FETCH = """async image => [...new Uint8Array(await (await fetch(image.src)).arrayBuffer())]"""


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int


@contextmanager
def demo(chromium: str) -> Iterator[Page]:
    with subprocess.Popen([sys.executable, "-c", _DEMO], stdout=subprocess.PIPE, text=True) as bot:
        try:
            assert bot.stdout is not None
            address = bot.stdout.readline().strip()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium)
                page = browser.new_page(viewport={"width": 390, "height": 900}, bypass_csp=True)
                page.goto(address)
                yield page
        finally:
            bot.terminate()


def film(page: Page, folder: Path) -> list[Frame]:
    """The command, the lobby, the starting board, the liveliest run of choices, and the end."""
    page.set_default_timeout(60_000)
    messages = page.locator("#channel-message-list")
    buttons = messages.get_by_role("button", disabled=False)
    page.locator("#channel-composer-input").press_sequentially("/fasttrack new")
    page.locator("#command-picker-listbox").get_by_role("option").first.click()
    opening = [Frame(_shot(page), _LOOK_MS // 2)]
    page.locator("#channel-composer button:visible").last.click()
    buttons.filter(has_text="Play now").wait_for()
    _save_still(page, folder / "lobby.png")
    for label in ("Play now", "Flip"):
        opening += _press(page, buttons.filter(has_text=label))
    choice, rematch = buttons.filter(has_text=_CHOICE), buttons.filter(has_text="Rematch")
    choices, captures, best = [], [], (0, 0)
    while True:
        choice.or_(rematch).first.wait_for()
        if rematch.count():
            break
        tempting = choice.filter(has_text=_TEMPTING)
        captures.append("💥" in messages.inner_text())
        if (interest := (min(choice.count(), 3), tempting.count())) > best:
            best = interest
            _save_still(page, folder / "turn.png")
        choices.append(_press(page, (tempting if tempting.count() else choice).first))
    first = max(range(len(choices)), key=lambda n: sum(captures[n : n + CHOICES_SHOWN]))
    return [*opening, *chain(*choices[first:][:CHOICES_SHOWN]), *_watch(page, _END_MS)]


def _save_still(page: Page, file: Path) -> None:
    """The message with the board, once its picture has come to rest."""
    page.wait_for_timeout(MOST_MS)
    _shot(page)
    boards = page.locator("#channel-message-list > *", has=page.locator("img[alt*='.']"))
    still = Image.open(BytesIO(boards.last.screenshot()))
    still.crop((_AVATAR_WIDTH, 0, *still.size)).save(file)


def _press(page: Page, button: Locator) -> list[Frame]:
    """The page as it plays and asks, and again with a ring round the button that answers."""
    button.wait_for()
    frames, said = _watch(page, _LOOK_MS), page.locator("#channel-message-list").inner_text()
    button.evaluate("button => button.style.outline = '3px solid white'")
    frames += _watch(page, _PRESS_MS)[-1:]
    button.click()
    expect(page.locator("#channel-message-list")).not_to_have_text(
        said, use_inner_text=True, timeout=60_000
    )
    return frames


def _watch(page: Page, rest_ms: int) -> list[Frame]:
    """Screenshots are too slow to film a GIF, so its own frames are laid over one."""
    shot, pictures = _shot(page), page.locator("#channel-message-list img[alt*='.']")
    if not pictures.count():
        return [Frame(shot, rest_ms)]
    box, whole = pictures.last.bounding_box(), page.locator("#channel-layout").bounding_box()
    assert box is not None
    assert whole is not None
    corner = round(box["x"] - whole["x"]), round(box["y"] - whole["y"])
    size, frames = (round(box["width"]), round(box["height"])), []
    for each in ImageSequence.Iterator(Image.open(BytesIO(bytes(pictures.last.evaluate(_FETCH))))):
        shot.paste(each.convert("RGB").resize(size, Image.Resampling.LANCZOS), corner)
        frames.append(Frame(shot.copy(), each.info.get("duration", 0)))
    return [*frames[1:-1], frames[-1]._replace(milliseconds=rest_ms)]


def _shot(page: Page) -> Image.Image:
    page.wait_for_function(_SETTLED)
    # A phone has no pointer or focus to light things up.
    page.mouse.move(0, 0)
    page.locator("#channel-message-list :focus").evaluate_all("all => all.forEach(e => e.blur())")
    page.locator("#channel-timeline").evaluate("list => list.scrollTop = list.scrollHeight")
    return Image.open(BytesIO(page.locator("#channel-layout").screenshot())).convert("RGB")


def as_gif(frames: Sequence[Frame]) -> bytes:
    """Colours are chosen once, from frames all through it, so that nothing flickers."""
    (width, height), sample = frames[0].picture.size, frames[::-8]
    strip = Image.new("RGB", (width, height * len(sample)))
    for number, frame in enumerate(sample):
        strip.paste(frame.picture, (0, number * height))
    colours = strip.quantize(255, method=Image.Quantize.FASTOCTREE)
    first, *rest = (f.picture.quantize(palette=colours, dither=Image.Dither.NONE) for f in frames)
    gif, times = BytesIO(), [frame.milliseconds for frame in frames]
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=times, loop=0)
    return gif.getvalue()


def main(folder: Annotated[Path, typer.Argument()] = DOCS) -> None:
    """Film a solo game in the demo."""
    chromium = shutil.which("chromium") or sys.exit("chromium is not on the PATH")
    with demo(chromium) as page:
        gif = as_gif(film(page, folder))
    if len(gif) > MOST_BYTES:
        sys.exit(f"the animation has {len(gif)} bytes, and may have {MOST_BYTES}")
    (folder / "playing.gif").write_bytes(gif)


if __name__ == "__main__":
    typer.run(main)
