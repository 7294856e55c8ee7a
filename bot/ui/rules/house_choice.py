"""Finding rules by a name or a code, and refusing those that cannot be played."""

from contextlib import suppress
from hashlib import sha256

from bot.people.saved_rules import SavedRules, name_key
from bot.refusal import Refusal
from bot.session.table_view import GameView, LobbyView
from bot.ui.request import Request
from bot.ui.rules.packed_rules import Draft
from bot.ui.rules.rule_words import change_words, code_refusal, quoted_text
from bot.ui.words import Words, languages, words_in
from engine.codes import BadCode, read_rule_set
from engine.presets import PRESETS
from engine.rules import Rules
from engine.rulesets import RULE_SETS, RuleSet
from render.catalogue import unaccented

RulesList = tuple[SavedRules, ...]


async def rules_here(request: Request) -> Rules | None:
    """Those of the game that the button names, or else of this channel's game or league."""
    view = await request.view() if request.game_id else await request.view_here()
    if isinstance(view, LobbyView | GameView):
        return view.rules
    with suppress(Refusal):
        season = (await request.services.leagues.latest_at(request.origin.place)).season
        if season.open:
            return season.plan.rules
    return None


async def default_rule_set(request: Request) -> RuleSet:
    return (await request.services.servers.settings(request.guild_id)).defaults.rule_set


async def saved_lists(request: Request) -> tuple[RulesList, RulesList]:
    """The rules that this person has saved, and those that their server has."""
    settings = await request.services.servers.settings(request.guild_id)
    return request.profile.saved_rules, settings.saved_rules


def built_in(t: Words) -> list[SavedRules]:
    """The rule sets and the presets, by their titles."""
    return [
        *(SavedRules(t(f"rule-set-{name}"), name) for name in RULE_SETS),
        *(SavedRules(t(f"preset-{preset.key}"), preset.code) for preset in PRESETS),
    ]


def built_in_code(t: Words, text: str) -> str | None:
    """The code of a rule set or preset, from its title in any language or a key such as `wahoo`."""
    names = [each for words in (t, *map(words_in, languages())) for each in built_in(words)]
    names += (SavedRules(preset.key, preset.code) for preset in PRESETS)
    wanted = unaccented(name_key(text))
    return next((each.code for each in names if unaccented(name_key(each.name)) == wanted), None)


def name_tag(name: str) -> str:
    """A short hash of a name, for a button's id, which has no room for the name itself."""
    return sha256(name_key(name).encode()).hexdigest()[:8]


async def with_name(request: Request, draft: Draft, tag: str = "") -> Draft:
    """The draft, with a name that the person, or else their server, has saved its rules under."""
    own, servers = await saved_lists(request)
    same = (draft.rule_set.code, draft.house)
    names = [each.name for each in (*own, *servers) if (each.code, each.house) == same]
    best = min(names, key=lambda name: name_tag(name) != tag, default="")
    return draft._replace(name=draft.name or best)


async def resolve_house(request: Request, text: str) -> Draft:
    """The person's own saved rules of this name, or the server's, or a preset, or a code."""
    own, servers = await saved_lists(request)
    for saved in (*own, *servers):
        if name_key(saved.name) == name_key(text):
            return Draft.of(saved)
    # A code that is copied from a message comes with the backticks that were round it.
    typed = text.strip().strip("`")
    code = built_in_code(request.t, text) or typed
    try:
        return Draft(read_rule_set(code))
    except BadCode as error:
        if error.fault == "name" and "=" not in code:
            raise Refusal("no-such-rules", name=quoted_text(typed)) from None
        raise code_refusal(error) from None


async def suggest_rules(request: Request, typed: str) -> list[str]:
    """Names of rules. A name is its own value, so it means the same if it is typed or edited."""
    own, servers = await saved_lists(request)
    names: dict[str, str] = {}
    for each in [*own, *servers, *built_in(request.t)]:
        if unaccented(name_key(typed)) in unaccented(name_key(each.name)):
            names.setdefault(name_key(each.name), each.name)
    return list(names.values())


async def check_finishes(request: Request, rules: Rules) -> None:
    if not (tried := await request.games.trials.of(request.guild_id, rules)).finishes:
        change = change_words(request.t, rules.rule_set, tried.cause)
        raise Refusal("rules-do-not-finish", players=len(rules.colours), change=change)
