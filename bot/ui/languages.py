"""Who reads which language. Where nothing is chosen it is `default`, the host's language."""

from bot.people.profile import Profile
from bot.service.servers import Servers
from bot.session.options import Options
from bot.ui.words import Words, languages, nearest, words_in


def language_names() -> dict[str, str]:
    """Each language's own name for itself, by its tag."""
    return {tag: words_in(tag)("language-name") for tag in languages()}


def own_words(default: Words, profile: Profile, locale: str | None = None) -> Words:
    """The words for a private page. `locale` is Discord's, if the person has just used it."""
    return first_of(default, profile.language, locale or profile.locale)


async def channel_words(default: Words, servers: Servers, guild_id: int, options: Options) -> Words:
    """The words for the public messages of the game or the league that has these options."""
    if language := nearest(options.language):
        return words_in(language)
    return first_of(default, (await servers.settings(guild_id)).language)


def first_of(default: Words, *tags: str | None) -> Words:
    return next(map(words_in, filter(None, map(nearest, tags))), default)
