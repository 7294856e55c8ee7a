"""What is for one person alone: their settings, their games and their direct messages."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.posts.post import Button, Post, Style, Verb, in_rows, lit, order
from bot.session import clock
from bot.session.board import Reason
from bot.session.profile import Profile
from bot.session.state import Session
from bot.wording.names import FAULTS, colour_words, link, relative
from bot.wording.pages import PRIVACY

SWITCHES = {
    "reminders": ("Reminders", "one more ping before your time runs out"),
    "dms": ("Direct messages", "a copy of each ping in a game played over days"),
    "confirm": ("Confirm moves", "see the result privately before a move is made"),
    "flip_for_me": ("Flip for me", "the bot flips and rolls for you in live games"),
}
QUIET_HOURS_OFFER = (
    "Games played over days ping you when you have a choice. To keep your nights free of pings "
    "and deadlines, run `/fasttrack settings` with `time_zone` and `quiet_hours` (such as 22-8)."
)
MOST_GAMES_LISTED = 10

_CALLS = {
    Reason.TURN: "needs your choice",
    Reason.REMINDER: "is still waiting for you",
    Reason.WARNING: "will soon be closed",
    Reason.END: "is over",
}


def settings_page(profile: Profile, now: datetime) -> Post:
    lines = [
        "## Your settings",
        f"**Time zone:** {f'`{profile.zone}`' if profile.zone else 'not set'}",
        f"**Quiet hours:** {profile.quiet or 'none'}",
        "-# Change those two with this command's `time_zone` and `quiet_hours`.",
    ]
    buttons = []
    for name, (label, meaning) in SWITCHES.items():
        on = getattr(profile, name)
        lines.append(f"**{label}** ({'on' if on else 'off'}): {meaning}")
        turn = order(0, Verb.SETTING, name, int(not on))
        buttons.append(Button(f"{label}: {'on' if on else 'off'}", turn, lit(on)))
    if profile.away_at(now):
        lines.append(absence(profile, now))
    buttons.append(Button("Privacy", order(0, Verb.PRIVACY)))
    return Post("\n".join(lines), in_rows(buttons, 2))


def privacy_page(operator: str) -> Post:
    delete = Button("Delete my data", order(0, Verb.FORGET, 0), Style.RISKY)
    return Post(PRIVACY.format(operator), [[delete]])


def forget_question() -> Post:
    text = (
        "Delete your settings, and take your id and names out of every game and result, in every "
        "server? You resign your open games, which go on for the others. You cannot undo this."
    )
    yes = Button("Yes, delete it", order(0, Verb.FORGET, 1), Style.RISKY)
    return Post(text, [[yes, Button("Back", order(0, Verb.PRIVACY))]])


def absence(profile: Profile, now: datetime) -> str:
    if (away := profile.away_at(now)) is None:
        return "You are not away."
    meanwhile = (
        "the computer plays for you"
        if away.computer_plays
        else "your clocks are stopped (for 30 days a game in all, and then the computer plays)"
    )
    return (
        f"You are away, back {relative(away.until)}. Until then {meanwhile}. "
        "To return sooner, press **I'm back** on a board, or run `/fasttrack away days:0`."
    )


def games_page(sessions: Sequence[Session], user_id: int) -> Post:
    if not sessions:
        return Post("You are in no game. Open one with `/fasttrack new`.")

    def urgency(session: Session) -> tuple[bool, datetime]:
        never = datetime.max.replace(tzinfo=UTC)
        return not session.waits_for(user_id), clock.deadline(session) or never

    lines = [
        f"- {link(s.guild_id, s.channel_id, s.board.message_id)} game {s.id}: {_state(s, user_id)}"
        for s in sorted(sessions, key=urgency)[:MOST_GAMES_LISTED]
    ]
    if len(sessions) > len(lines):
        lines.append(f"-# And {len(sessions) - len(lines)} less pressing.")
    return Post("\n".join(["## Your games", *lines]))


def direct_message(session: Session, reason: Reason, message_id: int) -> str:
    due = clock.deadline(session)
    return (
        f"Fast Track game {session.id} {_CALLS[reason]}{f', due {relative(due)}' if due else ''}: "
        f"{link(session.guild_id, session.channel_id, message_id)}\n"
        "-# Turn these off with `/fasttrack settings` in the server."
    )


def _state(session: Session, user_id: int) -> str:
    trouble = session.board.trouble
    if trouble is not None and trouble.parked:
        return f"parked, as {FAULTS[trouble.fault]}"
    if session.snapshot is None:
        return "in the lobby"
    if session.halted:
        return "paused"
    due = None if session.live else clock.deadline(session)
    when = f", due {relative(due)}" if due else ""
    if session.waits_for(user_id):
        return f"**your turn**{when}"
    return f"waiting for {colour_words(session.game.waiting_for)}{when}"
