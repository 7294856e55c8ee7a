"""The buttons of private pages that change no game."""

import discord

from bot.chat.orders import Orders, one_of, whole_number
from bot.chat.visit import Visit
from bot.posts import lookups
from bot.posts.personal import SWITCHES, forget_question, privacy_page, settings_page
from bot.posts.picture import players
from bot.posts.post import SHARE, Post, Verb
from bot.posts.tutorial import lesson_page, tried_page
from bot.session.base import Refusal, mention
from bot.wording.fairness import fair_draws
from bot.wording.lessons import LESSONS
from engine.internal import RuleSet, read_rule_set

orders = Orders()


def _place(text: str) -> str:
    return text if text in ("latest", "mine") else str(whole_number(text))


def _lesson(text: str) -> int:
    return range(len(LESSONS)).index(whole_number(text))


@orders.on(Verb.LESSON, _lesson, str, whole_number)
async def lesson(visit: Visit, index: int, picked: str, page: int) -> None:
    await visit.show(lesson_page(index, picked, page))


@orders.on(Verb.TRY, _lesson, str)
async def try_move(visit: Visit, index: int, text: str) -> None:
    await visit.show(tried_page(index, text))


@orders.on(Verb.FAIR)
async def fair(visit: Visit) -> None:
    await visit.show(Post(fair_draws((await visit.look()).proof), [[SHARE]]))


@orders.on(Verb.PRIVACY)
async def privacy(visit: Visit) -> None:
    application = visit.interaction.client.application
    assert application is not None
    owner = (application.team and application.team.owner) or application.owner
    await visit.show(privacy_page(mention(owner.id)))


@orders.on(Verb.FORGET, whole_number)
async def forget(visit: Visit, confirmed: int) -> None:
    if not confirmed:
        await visit.show(forget_question())
        return
    await visit.archive.forget(visit.person)
    await visit.show("Your data is deleted. Messages already posted stay in Discord.")


@orders.on(Verb.HISTORY, _place, str)
async def history(visit: Visit, place: str, _button: str) -> None:
    session = await visit.look()
    story = await visit.host.story(session)
    await visit.show(lookups.history_page(session, story, place, visit.person.id))


@orders.on(Verb.REPLAY)
async def replay(visit: Visit) -> None:
    session = await visit.look()
    record = lookups.record_of(session, await visit.host.story(session))
    with visit.services.replays.place_for(visit.person.id):
        await visit.show("Making the replay. A long game takes a little while…")
        gif = await visit.services.replays.make(record, players(session))
    await visit.show(lookups.replay_page(session, gif))


@orders.on(Verb.EXPORT)
async def export(visit: Visit) -> None:
    session = await visit.look()
    await visit.show(lookups.export(session, await visit.host.story(session)))


@orders.on(Verb.RULES, read_rule_set, str)
async def rules(visit: Visit, rule_set: RuleSet, page: str) -> None:
    session = await visit.look() if visit.game_id else None
    await visit.show(lookups.rules_page(rule_set, session, rulings=page == "rulings"))


@orders.on(Verb.SETTING, one_of(SWITCHES), whole_number)
async def setting(visit: Visit, name: str, on: int) -> None:
    async with visit.host.changing_profile(visit.person.id) as profile:
        setattr(profile, name, bool(on))
    await visit.show(settings_page(profile, visit.host.now()))


@orders.on(Verb.SHARE)
async def share(visit: Visit) -> None:
    """Post the pressed page for everybody, as it stands."""
    interaction = visit.interaction
    rights, page = interaction.permissions, interaction.message
    in_thread = isinstance(interaction.channel, discord.Thread)
    if page is None or not (rights.send_messages_in_threads if in_thread else rights.send_messages):
        raise Refusal("You cannot post in this channel, so I cannot share that for you.")
    files = [await attachment.to_file() for attachment in page.attachments]
    text = f"{page.content}\n-# Shared by {visit.person.mention}"
    await interaction.followup.send(text, files=files)
    await visit.dismiss()


@orders.on(Verb.DISMISS)
async def dismiss(visit: Visit) -> None:
    await visit.dismiss()
