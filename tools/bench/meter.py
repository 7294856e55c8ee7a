"""`fasttrack run` with a meter on it. This imports nothing that would add to the bot's memory."""

import sqlite3
from ctypes import Structure, c_double, c_long
from pathlib import Path
from time import thread_time
from typing import Any
from unittest.mock import patch

import render
from tools.redirect import run_fasttrack


class Meter(Structure):
    """Running totals, in memory that the bot shares with the benchmark."""

    _fields_ = (("statements", c_long), ("drawing_seconds", c_double))


def run_metered(meter: Meter, url: str, token: str, folder: Path) -> None:
    connect, draw_board = sqlite3.connect, render.draw_board

    def count(statement: str) -> None:
        meter.statements += 1

    def traced_connect(*arguments: Any, **options: Any) -> sqlite3.Connection:
        connection: sqlite3.Connection = connect(*arguments, **options)
        connection.set_trace_callback(count)
        return connection

    def timed_draw_board(view: render.View) -> bytes:
        began = thread_time()
        picture = draw_board(view)
        meter.drawing_seconds += thread_time() - began
        return picture

    # The bot's screens are imported only after this, so they take the timed function.
    with patch("sqlite3.connect", traced_connect), patch("render.draw_board", timed_draw_board):
        run_fasttrack(url, token, folder, "run.log", ["run"])
