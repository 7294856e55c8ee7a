"""Asking somebody where they are, after they first join a game over days."""

from tests.bot.ui.club import answer, answers, labels
from tests.bot.ui.wording import says, t

ASK = "Set my time zone"


async def question(club):
    await club.lobby(1, pace="days")
    return await club.press(club.bob, "Join")


async def reply(club, page, place):
    return await club.press(club.bob, ASK, {t("reminders-zone"): place}, on=page)


async def hours(club):
    games = club.env.bot.runtime.games
    profile = (await games.load(1)).world.profiles[club.bob.id]
    return profile.zone, profile.quiet and f"{profile.quiet.start:%H}-{profile.quiet.end:%H}"


async def test_it_is_asked_once_in_private_and_joining_does_not_wait_for_it(club):
    opened = answers(await club.run(club.ann, "new", pace="days"))
    joined = await club.press(club.bob, "Join")

    assert says(opened[-1], "zone-question")
    assert says(joined, "zone-question")
    assert not any(says(each, "zone-question") for each in club.posts())
    assert await club.press(club.ann, "Start") is None
    assert club.awaited

    club.channel = club.guild.create_text_channel("second")
    assert len(answers(await club.run(club.ann, "new", pace="days"))) == 1
    assert await club.press(club.bob, "Join") is None


async def test_it_is_not_asked_at_a_live_table_or_of_somebody_who_has_said(club):
    await club.run(club.cat, "settings", time_zone="Tokyo")
    await club.lobby(1)
    assert await club.press(club.bob, "Join") is None

    assert says(await club.press(club.ann, "Over days instead"), "zone-question")
    assert await club.press(club.cat, "Join") is None


async def test_one_answer_sets_the_zone_and_a_nights_quiet_hours(club):
    told = await reply(club, await question(club), " tokyo ")

    assert says(told, "night-is-set", start="22:00", end="08:00")
    assert "Tokyo" in told.content
    assert await hours(club) == ("Asia/Tokyo", "22-08")


async def test_quiet_hours_that_were_set_meanwhile_are_kept(club):
    page = await question(club)
    await club.run(club.bob, "settings", time_zone="Paris", quiet_hours="23-6")
    await reply(club, page, "Tokyo")
    assert await hours(club) == ("Asia/Tokyo", "23-06")


async def test_an_unclear_place_is_asked_about_and_the_choice_sets_both(club):
    which = await reply(club, await question(club), "Australia")
    assert not any(await hours(club))

    await club.press(club.bob, next(each for each in labels(which) if "Perth" in each), on=which)

    assert await hours(club) == ("Australia/Perth", "22-08")


async def test_an_unknown_place_sets_nothing_and_can_be_put_right(club):
    told = await reply(club, await question(club), "Qqqzzzx")
    assert not any(await hours(club))

    await club.press(club.bob, t("button-other-place"), {t("reminders-zone"): "Tokyo"}, on=told)

    assert await hours(club) == ("Asia/Tokyo", "22-08")
    assert "Tokyo" in answer(await club.run(club.bob, "settings")).content
