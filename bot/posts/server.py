"""Pages about a whole server: its figures, and what its managers set and see."""

from collections.abc import Iterator, Sequence

from bot.posts.post import SHARE, Button, Post, Style, Verb, in_rows, order
from bot.session.base import mention
from bot.session.server import ServerSettings
from bot.session.standings import Standing, leaderboard
from bot.session.state import Session
from bot.wording.names import PACE_NAMES, RULE_SET_NAMES, clock_name, counted, duration

LEADERS_SHOWN = 10
RIVALS_SHOWN = 5
GAMES_A_PAGE = 10


def stats_page(table: dict[int, Standing], user_id: int, asker: int) -> Post:
    leaders = leaderboard(table)
    lines = [f"## Fast Track here: {mention(user_id)}", *_own_lines(table, user_id, asker)]
    if user_id in leaders:
        lines.append(f"**Rating:** {table[user_id].rating}, number {leaders.index(user_id) + 1}")
    lines.append("### Leaderboard")
    lines += [
        f"{place}. {mention(leader)} **{table[leader].rating}**, "
        f"{counted(table[leader].rated_games, 'rated game')}"
        for place, leader in enumerate(leaders[:LEADERS_SHOWN], 1)
    ] or ["No rated game has finished yet. The lobby says whether a game will be rated."]
    return Post("\n".join(lines), [[SHARE]])


def _own_lines(table: dict[int, Standing], user_id: int, asker: int) -> Iterator[str]:
    if (own := table.get(user_id)) is None:
        yield "No finished game yet."
        return
    yield f"**Games:** {own.games} · **Wins:** {own.wins} · **Captures:** {own.captures}"
    if own.usual_seconds is not None:
        yield f"**Usual time to move:** {duration(own.usual_seconds)}"
    rivals = sorted(own.met, key=lambda rival: (rival != asker, -own.met[rival]))
    for rival in [rival for rival in rivals if rival > 0][:RIVALS_SHOWN]:
        score = f"{own.beat[rival]} to {table[rival].beat[user_id]}"
        yield f"- Against {mention(rival)}: {score}, in {counted(own.met[rival], 'game')}"


def server_settings_page(settings: ServerSettings) -> Post:
    defaults = settings.defaults
    return Post(
        "## This server's settings\n"
        f"**Default rules:** {RULE_SET_NAMES[defaults.rules]}\n"
        f"**Default pace:** {PACE_NAMES[defaults.pace]}\n"
        f"**Default clock:** {clock_name(defaults.clock_hours)}\n"
        f"**Games may be opened in:** {settings.channel_list}\n"
        f"**Always use threads:** {'yes' if settings.always_threads else 'no'}\n"
        "-# Change them with this command's options. Games that are under way go on as they are."
    )


def server_games_page(sessions: Sequence[Session], total: int, page: int) -> Post:
    if not total:
        return Post("No game is open in this server.")
    lines = [f"## {counted(total, 'open game')}", *map(_game_line, sessions)]
    rows = in_rows(Button(f"End {s.id}", order(s.id, Verb.END, 0), Style.RISKY) for s in sessions)
    pages = -(-total // GAMES_A_PAGE)
    if pages > 1:
        rows.append([Button("Others", order(0, Verb.SERVER_GAMES, (page + 1) % pages))])
    return Post("\n".join(lines), rows)


def end_question(session: Session) -> Post:
    yes = Button("Yes, end it", order(session.id, Verb.END, 1), Style.RISKY)
    back = Button("Back", order(0, Verb.SERVER_GAMES, 0))
    return Post(f"End this game, with no winner?\n{_game_line(session)}", [[yes, back]])


def _game_line(session: Session) -> str:
    stage = "a lobby" if session.snapshot is None else PACE_NAMES[session.options.pace].lower()
    people = " ".join(map(mention, session.people[:4])) + " …" * (len(session.people) > 4)
    return f"- Game {session.id} in <#{session.channel_id}>, {stage}: {people}"
