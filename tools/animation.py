"""Films a solo game with the real bot, at a phone's width: `python -m tools.animation`.

It plays `fasttrack demo` in the Chromium that is on the PATH, and needs the extra `animation`.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ANIMATION = Path(__file__).parents[1] / "docs" / "playing.gif"
MOST_BYTES = 1_500_000
CHOICES_SHOWN = 5

_DEMO = "from bot.cli import main; main(['demo'])"
_LOOK_MS, _PRESS_MS, _END_MS = 1800, 500, 5000
_CHOICE = re.compile(r"^\W*[A-Z] · ")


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
                page = browser.new_page(viewport={"width": 390, "height": 844})
                page.goto(address)
                yield page
        finally:
            bot.terminate()
