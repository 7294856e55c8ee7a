"""Films a solo game with the real bot, at a phone's width: `python -m tools.animation`.

It plays `fasttrack demo` in the Chromium that is on the PATH, and needs the extra `animation`.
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
from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

ANIMATION = Path(__file__).parents[1] / "docs" / "playing.gif"
MOST_BYTES = 1_500_000
CHOICES_SHOWN = 5

_DEMO = "from bot.cli import main; main(['demo'])"
_LOOK_MS, _PRESS_MS, _END_MS = 1800, 500, 5000
_CHOICE = re.compile(r"^\W*[A-Z] · ")
_TEMPTING = re.compile("home|captures|💥|[Rr]ide|[Ee]nter")
_SETTLED = """() => simcordPreview.ready && !simcordPreview.pendingAction
    && [...document.images].every(image => image.complete)"""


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
                page = browser.new_page(viewport={"width": 390, "height": 900})
                page.goto(address)
                yield page
        finally:
            bot.terminate()


def film(page: Page) -> list[Frame]:
    """The command, the lobby, a run of choices from the middle of the game, and the end."""
    page.set_default_timeout(60_000)
    buttons = page.locator("#channel-message-list").get_by_role("button", disabled=False)
    page.locator("#channel-composer-input").press_sequentially("/fasttrack new")
    page.locator("#command-picker-listbox").get_by_role("option").first.click()
    opening = [Frame(_shot(page), _LOOK_MS // 2)]
    page.locator("#channel-composer button:visible").last.click()
    opening += _press(page, buttons.filter(has_text="Play now"))
    choice, rematch = buttons.filter(has_text=_CHOICE), buttons.filter(has_text="Rematch")
    choices = []
    while True:
        choice.or_(rematch).first.wait_for()
        if rematch.count():
            break
        tempting = choice.filter(has_text=_TEMPTING)
        choices.append(_press(page, (tempting if tempting.count() else choice).first))
    middle = choices[len(choices) // 3 :][:CHOICES_SHOWN]
    return [*opening, *chain(*middle), Frame(_shot(page), _END_MS)]


def _press(page: Page, button: Locator) -> list[Frame]:
    """The page as it asks, and again with a ring round the button that answers."""
    button.wait_for()
    asked, said = _shot(page), page.locator("#channel-message-list").inner_text()
    button.evaluate("button => button.style.outline = '3px solid white'")
    frames = [Frame(asked, _LOOK_MS), Frame(_shot(page), _PRESS_MS)]
    button.click()
    expect(page.locator("#channel-message-list")).not_to_have_text(
        said, use_inner_text=True, timeout=60_000
    )
    return frames


def _shot(page: Page) -> Image.Image:
    page.wait_for_function(_SETTLED)
    # A phone has no pointer or focus to light things up.
    page.mouse.move(0, 0)
    page.locator("#channel-message-list :focus").evaluate_all("all => all.forEach(e => e.blur())")
    page.locator("#channel-timeline").evaluate("list => list.scrollTop = list.scrollHeight")
    return Image.open(BytesIO(page.locator("#channel-layout").screenshot())).convert("RGB")


def as_gif(frames: Sequence[Frame]) -> bytes:
    """Colours are chosen for all the frames at once, so that the background does not flicker."""
    width, height = frames[0].picture.size
    strip = Image.new("RGB", (width, height * len(frames)))
    tops = range(0, strip.height, height)
    for top, frame in zip(tops, frames, strict=True):
        strip.paste(frame.picture, (0, top))
    strip = strip.quantize(method=Image.Quantize.FASTOCTREE)
    first, *rest = (strip.crop((0, top, width, top + height)) for top in tops)
    gif, times = BytesIO(), [frame.milliseconds for frame in frames]
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=times, loop=0)
    return gif.getvalue()


def main(out: Annotated[Path, typer.Argument()] = ANIMATION) -> None:
    """Film a solo game in the demo."""
    chromium = shutil.which("chromium") or sys.exit("chromium is not on the PATH")
    with demo(chromium) as page:
        gif = as_gif(film(page))
    if len(gif) > MOST_BYTES:
        sys.exit(f"the animation has {len(gif)} bytes, and may have {MOST_BYTES}")
    out.write_bytes(gif)
    print(out)


if __name__ == "__main__":
    typer.run(main)
