"""Every command and private page, and their refusals."""

from tests.bot.ui.club import ADD_COMPUTER, LEAVE
from tests.bot.ui.rules.test_learning import RIGHT_ANSWERS
from tests.transcripts.script import HOUR, MINUTE, controls, labels

TUTORIAL = [["A · Forward 6", "Try again", *RIGHT_ANSWERS[0]], *RIGHT_ANSWERS[1:]]


def registered(club):
    """The commands as Discord holds them."""
    (body,) = [request.json for request in club.env.http_requests if request.method == "PUT"]
    return body


def described(command, depth=0):
    limits = ("required", "autocomplete", "min_value", "max_value", "min_length", "max_length")
    keys = ("type", *limits, "default_member_permissions", "contexts", "channel_types")
    facts = " ".join(f"{key}={command[key]}" for key in keys if command.get(key) not in (None, []))
    yield f"{'  ' * depth}{command['name']}: {command['description']} ({facts})"
    for choice in command.get("choices", ()):
        yield f"{'  ' * depth}  [{choice['name']}] {choice['value']}"
    for option in command.get("options", ()):
        yield from described(option, depth + 1)


async def test_commands(script, club):
    for command in registered(club):
        for line in described(command):
            script.recorder.write(line)
    script.heading("With no game")
    for command in ("board", "export", "games", "stats"):
        await script.run(club.ann, command)
    await script.run(club.ann, "play", action="flip")
    await script.suggestions(club.ann)
    await script.run(club.ann, "away", days=0)
    await script.press(club.ann, "Share", on=await script.run(club.ann, "stats"))
    script.check()


async def test_lobby(script, club):
    ann, bob, cat, dan, _ = club.members
    await script.run(ann, "new")
    await script.press(ann, "Start")
    for label in ("Add a player", "Options", "Join", "Join", "Start", "Options"):
        await script.press(bob, label)
    await script.press(ann, *ADD_COMPUTER)
    await script.press(ann, "Over days instead")
    await script.press(ann, "Options", "Pace and hints", {"After the game": ["Keep playing"]})
    await script.press(ann, "Options", "Teams and seats", {"Teams": "2 v 2"})
    await script.press(ann, "Start")
    await script.pick(ann, await script.press(ann, "Add a player"), cat, dan)
    await script.pick(ann, await script.press(ann, "Add a player"), cat)
    await script.press(ann, "Options", "Rules", "Marbles and board", {})
    await script.press(bob, "Options", "My team and colour", {"Team": "Team 1"})
    await script.press(ann, "Add a player", "A guest on my phone", {"Guest's name": "Gran"})
    form = await script.press(ann, "Options", "Teams and seats")
    bobs = [each for each in form.options("Remove from the lobby") if "bob" in each]
    await script.press(ann, {"Computers": "Easy", "Remove from the lobby": bobs}, on=form)
    await script.press(bob, "Join")
    await script.run(cat, "board", text=True)
    await script.run(ann, "games")
    await script.press(cat, "Join")
    await script.press(ann, *LEAVE)
    await script.press(club.mod, "Options", "Close the lobby", "Yes, close it")
    script.heading("A busy channel, a thread, and lobbies that nobody uses")
    await script.run(ann, "new", rules="classic")
    await script.press(bob, "Open mine in a thread", on=await script.run(bob, "new"))
    script.go_to(club.channel.threads[0])
    await script.run(cat, "new", thread=True)
    await script.wait(HOUR + 1)
    script.check()


async def test_getting_a_game(script, club):
    ann, bob, cat, dan, eve = club.members
    games = club.channel
    await script.run(ann, "new", players=3, invite=bob)
    await script.wait(HOUR + 1)
    script.go_to("chat")
    await script.press(cat, "Join ann", on=await script.run(cat, "games"))
    await script.run(dan, "new")
    await script.press(dan, "Play now")
    script.heading("Dan's game alone steps aside")
    await script.run(eve, "new")
    await script.wait(5 * MINUTE + 1)
    await script.run(eve, "new")
    await script.press(dan, "Game 2", "Flip", on=await script.run(dan, "games"))
    script.go_to(games)
    await script.press(bob, "Join")
    script.check()


async def test_tutorial(script, club):
    ann = club.ann
    page = await script.press(ann, "Learn", on=await script.run(ann, "help"))
    for presses in TUTORIAL:
        page = await script.press(ann, *presses, on=page)
        page = await script.press(ann, labels(page)[0], on=page)
    script.check()


async def test_rules(script, club):
    ann = club.ann
    page = await script.run(ann, "rules")
    path = ("Rulings", "Roll two dice", "Rulings", "Hand of five cards", "Rulings")
    await script.press(ann, *path, on=page)
    commands = next(each for each in registered(club) if each["name"] == "fasttrack")["options"]
    (topic,) = next(each for each in commands if each["name"] == "rules")["options"]
    for choice in topic["choices"]:
        page = await script.run(ann, "rules", topic=choice["value"])
    await script.press(ann, "Share", on=page)
    await script.lobby(rules="classic", choose=[("No centre",), ("Quick",)])
    await script.run(ann, "rules")
    script.check()


async def test_look_ups(script, club):
    ann, eve = club.ann, club.eve
    await script.start(pace="days", choose=[("Quick",)])
    await script.reach(ann)
    await script.step()
    for member in (script.awaited[0], eve):
        await script.run(member, "board", text=True)
    path = ("First", "Forward", "Back", "Latest")
    await script.press(ann, "History", *path)
    await script.press(eve, "More", "Fair draws", "Export the record", "Share")
    await script.press(club.mod, "More")
    script.go_to("short")
    await script.start()
    await script.step()
    await script.press(eve, "History", "Replay")
    await script.run(ann, "games")
    script.check()


async def test_settings(script, club):
    ann = club.ann
    await script.suggestions(ann, "new y", "settings", "time_zone")
    await script.run(ann, "settings", quiet_hours="22-8")
    await script.run(ann, "settings", time_zone="Narnia")
    await script.run(ann, "settings", time_zone="UTC", quiet_hours="18-8")
    await script.run(ann, "settings", time_zone="UTC", quiet_hours="soon")
    page = await script.run(ann, "settings", time_zone="berlin", quiet_hours="10PM - 8am")
    await script.press(
        ann,
        "Reminders and quiet hours",
        {"Reminders": "Never"},
        "Privacy",
        "Delete my data",
        "Back",
        on=page,
    )
    await script.run(ann, "settings", quiet_hours="off")
    script.check()


async def test_admin(script, club):
    boss, games = script.manager(), club.channel
    await script.admin(boss, "games")
    await script.admin(boss, "settings")
    await script.start()
    await script.admin(boss, "settings", rules="dice", pace="days", clock=48)
    await script.admin(boss, "settings", allow_channel=games, always_threads=True)
    await script.run(club.cat, "new")
    script.go_to("office")
    await script.run(club.cat, "new")
    page = await script.admin(boss, "games")
    path = ("End 1", "Back", "End 1", "Yes, end it", "End 2", "Yes, end it")
    await script.press(boss, *path, on=page)
    await script.admin(boss, "settings", remove_channel=games)
    await script.admin(boss, "settings", allow_all=True, always_threads=False)
    script.check()


async def test_refusals(script, club):
    ann, bob = club.ann, club.bob
    await script.start()
    flip = controls(script.board)[0]["custom_id"]
    await script.press(ann, "Flip")
    await script.press(club.eve, "Flip")
    await script.run(ann, "play", action="flip")
    await script.run(club.eve, "play", action="flip")
    for action in (
        "dance",
        "ft:1:move:2:R9-R12",
        "ft:1:draw:2:R",
        "ft:1:throw:1:B:rock",
        "ft:1:hint:2",
        "ft:1:draw",
        "ft:1:resign",
        "ft:99:draw:2:",
        flip,
        flip,
    ):
        await script.run(bob, "play", action=action)
    with script.unrecorded("the board is posted afresh five times"):
        for _ in range(5):
            await script.run(bob, "board")
    await script.run(bob, "board")
    script.go_to("no-files")
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.set_permissions(club.guild.me, attach_files=False, send_messages=False)
    await club.env.settle()
    await script.run(ann, "new")
    await script.run(ann, "play", action=flip)
    script.check()
